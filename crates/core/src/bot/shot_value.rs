//! How much the bot values a shot into a chain. The rules play the shot on a copy of the board, and
//! the bot adds up as much of the result as its skill foresees.
//!
//! The values are the bot's own, and have nothing to do with the game's points.
//!
//! A chain rolls from the gate, where its track starts, to the pit, where a ball loses the game.
//! The board is the chain as the rules see it: a row of cells. A clear bursts matching balls, and a
//! link is each further clear in the chain reaction that follows.

use super::{
    charm_value::{CharmOutlook, ForeseenClear},
    shooter_pose::ShooterPose,
};
use crate::{
    level::Weapon,
    rules::{Board, Cell, Colour, Event, Shot},
    sim::arcade::{ArcadeRules, ArcadeState, BossFight, Chain, ChainBall, PendingAttack, Powers},
};

/// For any shot that clears.
pub(super) const CLEAR_VALUE: i32 = 100;
/// For each ball that bursts.
const BALL_VALUE: i32 = 10;
/// For each link of a chain reaction.
const LINK_VALUE: i32 = 70;
/// For bursting a ball with a power-up.
const POWER_VALUE: i32 = 60;
/// For bursting a ball with a fuse, which would push the chain forward when it burns down.
const FUSE_VALUE: i32 = 80;
/// For bursting a ball that a boss has announced an attack on.
const ATTACKED_BALL_VALUE: i32 = 25;
/// For cracking ice, after which the next shot there clears.
const CRACK_VALUE: i32 = 75;
/// For putting two balls of one colour side by side.
const PAIR_VALUE: i32 = 40;
/// For wedging a ball between two balls of another colour.
const SPLIT_PAIR_VALUE: i32 = -30;
/// For removing balls right at the pit. It falls to 0 at the gate.
const MAX_URGENCY_VALUE: i32 = 50;

/// A place where a shot could enter a chain, with all that is needed to value a shot there.
#[derive(Clone, Copy)]
pub(super) struct ShotPlacement<'a> {
    pub chain: &'a Chain,
    /// The index of the ball that the shot hits.
    index: usize,
    /// Whether the shot hits that ball's side towards the pit.
    pub is_ahead: bool,
    pub board: &'a Board,
    powers: Option<&'a Powers>,
    pending_attack: Option<&'a PendingAttack>,
    /// The weapon that the shooter would fire in place of a ball.
    weapon: Option<Weapon>,
    rules: &'a ArcadeRules,
    charms: Option<CharmOutlook<'a>>,
}

/// The value of firing `colour` from `pose` if the balls stood still. `None` if that hits no ball.
pub(super) fn value_from_pose(
    game: &ArcadeState<'_>,
    pose: ShooterPose,
    colour: Colour,
    max_links: u32,
) -> Option<i32> {
    let place = pose.predict_hit(game)?.insertion_point()?;
    let (chain, board) = game.chains_and_boards().nth(place.track)?;
    let placement = ShotPlacement {
        index: chain.index_of(place.ball)?,
        is_ahead: place.is_ahead,
        charms: CharmOutlook::of(game).map(|charms| charms.along(game, &pose.predict_flight(game))),
        ..ShotPlacement::hindmost(game, chain, board)
    };
    Some(placement.value(colour, max_links))
}

impl<'a> ShotPlacement<'a> {
    /// The place behind a chain's first ball.
    fn hindmost(game: &ArcadeState<'a>, chain: &'a Chain, board: &'a Board) -> Self {
        let fight = game.simulation.resource::<BossFight>();
        Self {
            chain,
            index: 0,
            is_ahead: false,
            board,
            powers: game.simulation.resource(),
            pending_attack: fight.and_then(|fight| fight.pending_attack.as_ref()),
            weapon: game.shooter.weapon(),
            rules: &game.config.rules,
            charms: CharmOutlook::of(game),
        }
    }

    /// Both sides of every ball of every chain.
    pub fn all(game: &ArcadeState<'a>) -> impl Iterator<Item = Self> {
        game.chains_and_boards().flat_map(move |(chain, board)| {
            let hindmost = Self::hindmost(game, chain, board);
            let both_sides =
                move |index| [false, true].map(|is_ahead| Self { index, is_ahead, ..hindmost });
            (0..chain.balls.len()).flat_map(both_sides)
        })
    }

    /// This place once more for each route to it that a charm rewards.
    pub fn by_special_routes(self, game: &ArcadeState<'_>) -> impl Iterator<Item = Self> {
        let point = self.ball().point;
        let routes = self.charms.into_iter().flat_map(move |it| it.special_routes(game, point));
        routes.map(move |charms| Self { charms: Some(charms), ..self })
    }

    /// The ball that the shot hits.
    pub fn ball(&self) -> &ChainBall {
        &self.chain.balls[self.index]
    }

    /// A ball of `colour` that is fired here, as the rules see it.
    pub fn shot(&self, colour: Colour) -> Shot {
        Shot { colour, cell: self.chain.cell_beside(self.index, self.is_ahead) }
    }

    /// The value of firing `colour`, or the loaded weapon, here. At most `max_links` links of a
    /// chain reaction count.
    pub fn value(&self, colour: Colour, max_links: u32) -> i32 {
        let hit = self.ball();
        let turns_wild = self.charms.is_some_and(|charms| charms.turns_wild());
        match self.weapon.or(turns_wild.then_some(Weapon::Wild)) {
            None => self.value_of_ball(colour, colour, max_links),
            Some(Weapon::Wild) => {
                self.value_of_ball(hit.matching_colour().unwrap_or(colour), colour, max_links)
            }
            Some(Weapon::Lightning) => {
                let is_alike = |ball: &&ChainBall| ball.board_colour() == hit.board_colour();
                BALL_VALUE * self.chain.balls.iter().filter(is_alike).count() as i32
            }
            Some(Weapon::Cannon | Weapon::Beam) => {
                let [behind, ahead] =
                    [hit.cell.left(), hit.cell.right()].map(|cell| self.board.get(cell));
                // Removing a ball from between two of another colour lets those two meet.
                let makes_pair = max_links > 0
                    && behind.is_some()
                    && behind == ahead
                    && behind != Some(hit.board_colour());
                BALL_VALUE
                    + self.urgency_value()
                    + self.special_balls_value(hit.cell, hit.cell)
                    + if makes_pair { PAIR_VALUE } else { 0 }
            }
        }
    }

    /// Grows in proportion to how far along its track the ball that is hit has come.
    fn urgency_value(&self) -> i32 {
        MAX_URGENCY_VALUE * self.ball().pos.0 / self.chain.path().end().0
    }

    /// The value of inserting a ball of `colour` here, found by trying it on a copy of the board.
    /// `held_colour` is the colour that it had in the shooter.
    fn value_of_ball(&self, colour: Colour, held_colour: Colour, max_links: u32) -> i32 {
        let shot = self.shot(colour);
        if !self.board.may_clear(shot, self.rules.shot_match) {
            return self.value_of_wedging(shot);
        }
        let mut board = self.board.clone();
        let mut forecast = ClearForecast::new(shot.cell, max_links);
        let ArcadeRules { shot_match, gap_match, .. } = *self.rules;
        board.arcade_impact(shot, shot_match, &mut |event| forecast.add_impact_event(event));
        if forecast.balls == 0 {
            let has_cracked_ice = board.frozen_count() < self.board.frozen_count();
            return if has_cracked_ice {
                CRACK_VALUE + self.urgency_value()
            } else {
                self.value_of_wedging(shot)
            };
        }
        let special_balls = self.special_balls_value(forecast.first, forecast.last);
        // The new gap may close by itself and clear again, which counts as a further link.
        let mut gap = shot.cell;
        while forecast.links_left > 0 {
            let balls_before = forecast.balls;
            let Some(closed_at) =
                board.close_gap(gap, gap_match, &mut |event| forecast.add_link(event))
            else {
                break;
            };
            if forecast.balls == balls_before {
                // Nothing cleared, but the two balls that met are a new pair.
                forecast.value += PAIR_VALUE / 2;
                break;
            }
            gap = closed_at;
        }
        let for_charms = self.charms.map_or(0, |charms| {
            charms.value(&ForeseenClear {
                colour,
                held_colour,
                at: self.ball().point,
                balls: self.run_length_with(shot),
                links: max_links - forecast.links_left,
                is_cut_off: self.chain.is_cut_off(self.index),
                balls_ahead: self.chain.balls.len() - 1 - self.index,
            })
        });
        let for_balls = BALL_VALUE * forecast.balls as i32 + special_balls;
        forecast.value + for_balls + for_charms + self.urgency_value()
    }

    /// The length of the row of one colour that `shot` would be part of.
    pub fn run_length_with(&self, Shot { colour, cell }: Shot) -> u32 {
        let matches = |&cell: &u32| self.board.get(Cell(cell)) == Some(colour);
        let first_ahead = cell.0 + u32::from(self.board.get(cell).is_none());
        let behind = (1..cell.0).rev().take_while(matches).count();
        (behind + 1 + (first_ahead..).take_while(matches).count()) as u32
    }

    /// The value of a shot that clears nothing: it makes a pair, splits one, or does neither.
    fn value_of_wedging(&self, shot: Shot) -> i32 {
        let (behind, pushed) = (self.board.get(shot.cell.left()), self.board.get(shot.cell));
        let ahead = pushed.or_else(|| self.board.get(shot.cell.right()));
        if [behind, ahead].contains(&Some(shot.colour)) {
            PAIR_VALUE
        } else if pushed.is_some() && behind == pushed {
            SPLIT_PAIR_VALUE
        } else {
            0
        }
    }

    /// The extra value of the power-ups, fuses and attacked balls on the cells `first..=last`.
    fn special_balls_value(&self, first: Cell, last: Cell) -> i32 {
        let track = self.chain.track;
        let extra_value = |ball: &ChainBall| {
            let has_power = self.powers.is_some_and(|powers| powers.mark_on(track, ball).is_some());
            let is_attacked =
                self.pending_attack.is_some_and(|attack| attack.balls.contains(&(track, ball.id)));
            POWER_VALUE * i32::from(has_power)
                + FUSE_VALUE * i32::from(ball.has_fuse())
                + ATTACKED_BALL_VALUE * i32::from(is_attacked)
        };
        let from = self.chain.balls.partition_point(|ball| ball.cell < first);
        self.chain.balls[from..].iter().take_while(|ball| ball.cell <= last).map(extra_value).sum()
    }
}

/// What the bot expects a clearing shot to do, added up from the rules' events.
struct ClearForecast {
    /// The value of the clear and its links, without that of the balls.
    value: i32,
    /// How many balls burst.
    balls: u32,
    /// The first cell that is cleared.
    first: Cell,
    /// The last cell that is cleared.
    last: Cell,
    /// How many more links the bot can foresee.
    links_left: u32,
}

impl ClearForecast {
    fn new(cell: Cell, max_links: u32) -> Self {
        Self { value: CLEAR_VALUE, balls: 0, first: cell, last: cell, links_left: max_links }
    }

    fn add_impact_event(&mut self, event: Event) {
        match event {
            Event::Chained { .. } => self.add_link(event),
            _ => self.add_balls(event),
        }
    }

    /// Counts a clear that follows the shot's own, if the bot can foresee one more. Crumbling
    /// stones are no link.
    fn add_link(&mut self, event: Event) {
        if let Event::Cleared { colour: Colour::STONE, .. } = event {
            self.add_balls(event);
        } else if self.links_left > 0 {
            self.links_left -= 1;
            self.value += LINK_VALUE;
            self.add_balls(event);
        }
    }

    fn add_balls(&mut self, event: Event) {
        for row in event.vanished_rows() {
            self.balls += row.count();
            self.first = self.first.min(row.first);
            self.last = self.last.max(row.last);
        }
    }
}
