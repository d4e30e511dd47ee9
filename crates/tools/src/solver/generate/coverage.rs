//! Finds which branches of the rules a contest file takes. The generator uses this to cover them
//! all, and the judge to name the rule that a program gets wrong.
//!
//! A contest file gives a row of balls and a list of shots. In each turn the leftmost group of
//! touching balls rolls one cell right. Then comes the impact of the missile, the ball that is
//! shot: it clears a block (a run of its colour), wedges in and pushes balls right, lands beside a
//! ball, or misses. Balls of one colour around a new gap may vanish too, each time as one link of a
//! chain reaction. A ball at the right edge is fatal.
//!
//! The rules are ambiguous, and a reading ([`Ruleset`]) is one way to settle them.

use std::collections::BTreeSet;

use zuma_core::{
    game::Contest,
    rules::{Block, Board, Cell, ChainSides, Event, Match, Outcome, Ruleset, Shot, Span},
};

use super::roll;

/// One way in which the rules can go. [`Branch::ALL`] describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Branch {
    Won,
    Lost,
    Unfinished,
    NoBalls,
    NoShots,
    StartsAtEdge,
    ShotsAfterEnd,
    GroupStands,
    GroupsJoin,
    ColoursMeet,
    FatalRoll,
    BlockHit,
    BlockOnLeft,
    BlockOnRight,
    TwoBlocks,
    Chain,
    LongChain,
    TwoAcrossGap,
    ThreeOnOneSide,
    OlderGap,
    Wedge,
    WedgeAtOwnColour,
    PushStops,
    Landing,
    LandingBehind,
    LandingAtBlock,
    Miss,
    FatalImpact,
}

impl Branch {
    /// Each branch with its name, except for an empty board, of which the problem says nothing.
    pub const ALL: [(Self, &str); 27] = [
        (Self::Won, "won"),
        (Self::Lost, "lost"),
        (Self::Unfinished, "unfinished"),
        (Self::NoShots, "there is no shot"),
        (Self::StartsAtEdge, "a ball starts on the last cell"),
        (Self::ShotsAfterEnd, "shots follow the end"),
        (Self::GroupStands, "a group stands while another rolls"),
        (Self::GroupsJoin, "a roll joins two groups"),
        (Self::ColoursMeet, "three of a colour roll together and stay"),
        (Self::FatalRoll, "a roll reaches the last cell"),
        (Self::BlockHit, "a block is hit"),
        (Self::BlockOnLeft, "a block left of the hit ball vanishes"),
        (Self::BlockOnRight, "a block right of the hit ball vanishes"),
        (Self::TwoBlocks, "one shot takes two blocks"),
        (Self::Chain, "chain reaction"),
        (Self::LongChain, "chain reaction of several links"),
        (Self::TwoAcrossGap, "two across the gap are too few"),
        (Self::ThreeOnOneSide, "three on one side of the gap stay"),
        (Self::OlderGap, "a chain reaction does not cross an older gap"),
        (Self::Wedge, "the missile wedges in"),
        (Self::WedgeAtOwnColour, "it wedges in at a ball of its colour"),
        (Self::PushStops, "a push stops at an empty cell"),
        (Self::Landing, "the missile lands on an empty cell"),
        (Self::LandingBehind, "it lands behind the first ball"),
        (Self::LandingAtBlock, "it lands by a block of its colour, which stays"),
        (Self::Miss, "the missile misses"),
        (Self::FatalImpact, "an impact reaches the last cell"),
    ];

    /// The branch's name as a clause that can follow "where".
    pub fn clause(self) -> &'static str {
        match self {
            Self::Won => "the game is won",
            Self::Lost => "the game is lost",
            Self::Unfinished => "the game is unfinished",
            Self::NoBalls => "the board starts empty",
            Self::Chain => "there is a chain reaction",
            Self::LongChain => "there is a chain reaction of several links",
            Self::WedgeAtOwnColour => "the missile wedges in at a ball of its colour",
            Self::LandingBehind => "the missile lands behind the first ball",
            Self::LandingAtBlock => "the missile lands by a block of its colour, which stays",
            _ => Self::ALL.iter().find(|(branch, _)| *branch == self).map_or("", |(_, name)| name),
        }
    }

    /// Whether the rule exists under `readings`.
    pub fn exists_under(self, readings: Ruleset) -> bool {
        self != Self::ThreeOnOneSide || readings.chain == ChainSides::Both
    }

    /// Whether a file can take it on a turn that all readings play alike.
    pub fn can_be_agreed(self) -> bool {
        use Branch::*;
        !matches!(
            self,
            StartsAtEdge | BlockOnLeft | BlockOnRight | TwoBlocks | WedgeAtOwnColour | FatalImpact
        )
    }

    /// Whether a file on which the readings differ can take it under `readings`.
    pub fn can_be_disputed(self, Ruleset { matching, block, .. }: Ruleset) -> bool {
        match self {
            Self::BlockOnLeft => matching != Match::Hit,
            Self::BlockOnRight | Self::TwoBlocks => matching == Match::Adjacent,
            Self::WedgeAtOwnColour => block == Block::Two || matching == Match::Hit,
            _ => true,
        }
    }
}

/// The branches that a file takes.
pub fn branches(contest: &Contest, readings: Ruleset) -> BTreeSet<Branch> {
    let mut recorder = BranchRecorder { board: contest.board(), taken: BTreeSet::new() };
    recorder.record_if(Branch::NoBalls, contest.balls.is_empty());
    recorder.record_if(Branch::NoShots, contest.shots.is_empty());
    recorder.record_if(Branch::StartsAtEdge, recorder.is_on_last_cell());
    for &shot in &contest.shots {
        if recorder.board.outcome(readings.edge).is_some() {
            recorder.taken.insert(Branch::ShotsAfterEnd);
            break;
        }
        recorder.turn(shot, readings);
    }
    recorder.taken.insert(match recorder.board.outcome(readings.edge) {
        Some(Outcome::Won) => Branch::Won,
        Some(Outcome::Lost) => Branch::Lost,
        None => Branch::Unfinished,
    });
    recorder.taken
}

/// Plays a file's turns, and collects the branches that they take.
struct BranchRecorder {
    board: Board,
    taken: BTreeSet<Branch>,
}

impl BranchRecorder {
    fn record_if(&mut self, branch: Branch, is_taken: bool) {
        if is_taken {
            self.taken.insert(branch);
        }
    }

    fn is_on_last_cell(&self) -> bool {
        self.board.get(Cell(self.board.length())).is_some()
    }

    /// Whether all these cells hold balls of one colour.
    fn have_one_colour<const N: usize>(&self, cells: [Cell; N]) -> bool {
        let balls = cells.map(|cell| self.board.get(cell));
        balls.iter().all(|ball| ball.is_some() && *ball == balls[0])
    }

    fn turn(&mut self, shot: Shot, readings: Ruleset) {
        let rolled = roll(&mut self.board);
        self.roll(rolled);
        let (was_on_last_cell, mut events) = (self.is_on_last_cell(), Vec::new());
        self.board.end_turn(shot, readings, &mut |event| events.push(event));
        if events.is_empty() {
            return;
        }
        self.record_if(Branch::FatalImpact, !was_on_last_cell && self.is_on_last_cell());
        self.impact(shot.cell, &events, rolled.first);
    }

    /// Records the branches of a roll, which has left the moved balls on `group`.
    fn roll(&mut self, group: Span) {
        let (front, ahead) = (group.last, group.last.right());
        self.record_if(Branch::GroupStands, group.count() < self.board.ball_count());
        self.record_if(Branch::GroupsJoin, self.board.get(ahead).is_some());
        let thirds = [front.left(), ahead.right()];
        let meet = thirds.into_iter().any(|third| self.have_one_colour([front, ahead, third]));
        self.record_if(Branch::ColoursMeet, meet);
        self.record_if(Branch::FatalRoll, front.0 == self.board.length());
    }

    /// Records the branches of a shot at `cell`, from its events and the board that it left.
    fn impact(&mut self, cell: Cell, events: &[Event], first_ball: Cell) {
        let (left, right) = (cell.left(), cell.right());
        // Each cleared block leaves a gap, and each link of a chain reaction widens it.
        let (mut gaps, mut links) = (Vec::new(), 0);
        for &event in events {
            match event {
                Event::Cleared { block, .. } => {
                    self.record_if(Branch::BlockHit, block.contains(cell));
                    self.record_if(Branch::BlockOnLeft, block.last < cell);
                    self.record_if(Branch::BlockOnRight, block.first > cell);
                    gaps.push(block);
                }
                Event::Chained { left, right, .. } => {
                    links += 1;
                    gaps[0] = Span { first: left.first, last: right.last };
                }
                Event::ChainedAlone { row, .. } => {
                    links += 1;
                    gaps[0] = Span {
                        first: gaps[0].first.min(row.first),
                        last: gaps[0].last.max(row.last),
                    };
                }
                Event::Wedged { pushed, .. } => {
                    self.taken.insert(Branch::Wedge);
                    let is_own =
                        self.have_one_colour([cell, left]) || self.have_one_colour([cell, right]);
                    self.record_if(Branch::WedgeAtOwnColour, is_own);
                    let unmoved = self.board.get(Cell(pushed.last.0 + 2));
                    self.record_if(Branch::PushStops, unmoved.is_some());
                }
                Event::Landed { .. } => {
                    self.taken.insert(Branch::Landing);
                    self.record_if(Branch::LandingBehind, cell < first_ball);
                    let rows = [[cell, left, left.left()], [cell, right, right.right()]];
                    let is_at_block = rows.into_iter().any(|row| self.have_one_colour(row));
                    self.record_if(Branch::LandingAtBlock, is_at_block);
                }
                Event::Missed { .. } => self.record_if(Branch::Miss, true),
                _ => {}
            }
        }
        self.record_if(Branch::Chain, links > 0);
        self.record_if(Branch::LongChain, links > 1);
        self.record_if(Branch::TwoBlocks, gaps.len() > 1);
        if let [gap] = gaps[..] {
            self.chain_end(gap.first.left(), gap.last.right());
        }
    }

    /// Records why the chain reaction stopped at the gap between `left` and `right`.
    fn chain_end(&mut self, left: Cell, right: Cell) {
        self.record_if(Branch::TwoAcrossGap, self.have_one_colour([left, right]));
        let step_left: fn(Cell) -> Cell = Cell::left;
        for (near, far, outwards) in [(left, right, step_left), (right, left, Cell::right)] {
            let (second, third) = (outwards(near), outwards(outwards(near)));
            let is_three = self.have_one_colour([near, second, third]);
            self.record_if(Branch::ThreeOnOneSide, is_three && self.board.get(far).is_some());
            let is_gap = self.board.get(near).is_none();
            self.record_if(Branch::OlderGap, is_gap && self.have_one_colour([far, second, third]));
        }
    }
}
