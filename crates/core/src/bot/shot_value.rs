//! How much the bot values a shot into a chain.
//!
//! The values are the bot's own, and have nothing to do with the game's points.
//!
//! A chain rolls from the gate, where its track starts, to the pit, where a ball loses the game.
//! The board is the chain as the rules see it: a row of cells. A clear bursts matching balls, and a
//! link is each further clear in the chain reaction that follows.

use super::{
    charm_value::{CharmOutlook, ForeseenClear},
    clear_forecast::{Clear, Forecast, Forecasts},
    shooter_pose::ShooterPose,
};
use crate::{
    level::Weapon,
    rules::{Board, Cell, Colour, Shot, Span},
    sim::arcade::{ArcadeState, BossFight, Chain, ChainBall, PendingAttack, Powers},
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

/// Values the shots of one moment of a game.
pub(super) struct ShotValues<'a> {
    pub game: &'a ArcadeState<'a>,
    boards: Vec<&'a Board>,
    powers: Option<&'a Powers>,
    pending_attack: Option<&'a PendingAttack>,
    charms: Option<CharmOutlook<'a>>,
    forecasts: Forecasts,
}

impl<'a> ShotValues<'a> {
    pub fn new(game: &'a ArcadeState<'a>) -> Self {
        let fight = game.simulation.resource::<BossFight>();
        Self {
            game,
            boards: game.simulation.boards().collect(),
            powers: game.simulation.resource(),
            pending_attack: fight.and_then(|fight| fight.pending_attack.as_ref()),
            charms: CharmOutlook::of(game),
            forecasts: Forecasts::default(),
        }
    }

    /// One side of the ball at `index` of a track's chain.
    #[inline]
    pub fn placement(&self, track: usize, index: usize, is_ahead: bool) -> ShotPlacement<'_> {
        let (chain, board, charms) = (self.game.chains[track], self.boards[track], self.charms);
        let cell = chain.cell_beside(index, is_ahead);
        let neighbours = board.around(cell);
        ShotPlacement { values: self, chain, index, is_ahead, board, cell, neighbours, charms }
    }

    /// Where a shot from `pose` would land if the balls stood still. `None` if it hits no ball.
    pub fn landing(&self, pose: ShooterPose) -> Option<ShotPlacement<'_>> {
        let place = pose.predict_hit(self.game)?.insertion_point()?;
        let index = self.game.chains[place.track].index_of(place.ball)?;
        let charms = self.charms.map(|it| it.along(self.game, &pose.predict_flight(self.game)));
        Some(ShotPlacement { charms, ..self.placement(place.track, index, place.is_ahead) })
    }
}

/// A place where a shot could enter a chain.
#[derive(Clone, Copy)]
pub(super) struct ShotPlacement<'a> {
    values: &'a ShotValues<'a>,
    pub chain: &'a Chain,
    /// The index of the ball that the shot hits.
    index: usize,
    /// Whether the shot hits that ball's side towards the pit.
    pub is_ahead: bool,
    pub board: &'a Board,
    /// The cell that the shot lands on.
    cell: Cell,
    /// The balls on the cell behind that, on it, and on the cell beyond it.
    neighbours: [Option<Colour>; 3],
    /// With the route by which the shot comes.
    charms: Option<CharmOutlook<'a>>,
}

impl ShotPlacement<'_> {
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
        Shot { colour, cell: self.cell }
    }

    /// The value of firing `colour`, or the loaded weapon, here. At most `max_links` links of a
    /// chain reaction count.
    #[inline]
    pub fn value(&self, colour: Colour, max_links: u32) -> i32 {
        let turns_wild = self.charms.is_some_and(|charms| charms.turns_wild());
        match self.values.game.shooter.weapon().or(turns_wild.then_some(Weapon::Wild)) {
            None => self.value_of_ball(colour, colour, max_links),
            Some(weapon) => self.value_of_weapon(weapon, colour, max_links),
        }
    }

    fn value_of_weapon(&self, weapon: Weapon, colour: Colour, max_links: u32) -> i32 {
        let hit = self.ball();
        match weapon {
            Weapon::Wild => {
                self.value_of_ball(hit.matching_colour().unwrap_or(colour), colour, max_links)
            }
            Weapon::Lightning => {
                let is_alike = |ball: &&ChainBall| ball.board_colour() == hit.board_colour();
                BALL_VALUE * self.chain.balls.iter().filter(is_alike).count() as i32
            }
            Weapon::Cannon | Weapon::Beam => {
                let [behind, ahead] =
                    [hit.cell.left(), hit.cell.right()].map(|cell| self.board.get(cell));
                // Removing a ball from between two of another colour lets those two meet.
                let makes_pair = max_links > 0
                    && behind.is_some()
                    && behind == ahead
                    && behind != Some(hit.board_colour());
                BALL_VALUE
                    + self.urgency_value()
                    + self.special_balls_value(Span { first: hit.cell, last: hit.cell })
                    + if makes_pair { PAIR_VALUE } else { 0 }
            }
        }
    }

    /// Grows in proportion to how far along its track the ball that is hit has come.
    fn urgency_value(&self) -> i32 {
        MAX_URGENCY_VALUE * self.ball().pos.0 / self.chain.path().end().0
    }

    /// The value of inserting a ball of `colour` here. `held_colour` is the colour that it had in
    /// the shooter.
    #[inline]
    fn value_of_ball(&self, colour: Colour, held_colour: Colour, max_links: u32) -> i32 {
        let [behind, pushed, beyond] = self.neighbours;
        if behind == Some(colour) || pushed.or(beyond) == Some(colour) {
            if self.may_clear(colour) {
                self.value_by_forecast(colour, held_colour, max_links)
            } else {
                PAIR_VALUE
            }
        } else if pushed.is_some() && behind == pushed {
            SPLIT_PAIR_VALUE
        } else {
            0
        }
    }

    /// A cheap test that rules out most shots before they are tried on a copy of the board.
    #[inline]
    pub fn may_clear(&self, colour: Colour) -> bool {
        let size = self.values.game.config.rules.shot_match;
        self.board.may_clear(self.shot(colour), size, self.neighbours)
    }

    /// The value of a ball that comes to lie beside one of its colour, and may clear.
    #[inline(never)]
    fn value_by_forecast(&self, colour: Colour, held_colour: Colour, max_links: u32) -> i32 {
        let (shot, ShotValues { game, forecasts, .. }) = (self.shot(colour), self.values);
        let (board, rules) = ((self.chain.track, self.board), &game.config.rules);
        match forecasts.of(board, shot, rules, max_links, |cells| self.special_balls_value(cells)) {
            Forecast::Wedges => PAIR_VALUE,
            Forecast::CracksIce => CRACK_VALUE + self.urgency_value(),
            Forecast::Clears(clear) => self.value_of_clear(shot, held_colour, clear),
        }
    }

    fn value_of_clear(&self, shot: Shot, held_colour: Colour, clear: Clear) -> i32 {
        let for_charms = self.charms.map_or(0, |charms| {
            charms.value(&ForeseenClear {
                colour: shot.colour,
                held_colour,
                at: self.ball().point,
                balls: self.run_length_with(shot),
                links: clear.links,
                is_cut_off: self.chain.is_cut_off(self.index),
                balls_ahead: self.chain.balls.len() - 1 - self.index,
            })
        });
        CLEAR_VALUE
            + BALL_VALUE * clear.balls as i32
            + LINK_VALUE * clear.links as i32
            + if clear.leaves_pair { PAIR_VALUE / 2 } else { 0 }
            + clear.special_value
            + for_charms
            + self.urgency_value()
    }

    /// The length of the row of one colour that `shot` would be part of.
    pub fn run_length_with(&self, Shot { colour, cell }: Shot) -> u32 {
        let matches = |&cell: &u32| self.board.get(Cell(cell)) == Some(colour);
        let first_ahead = cell.0 + u32::from(self.board.get(cell).is_none());
        let behind = (1..cell.0).rev().take_while(matches).count();
        (behind + 1 + (first_ahead..).take_while(matches).count()) as u32
    }

    /// The extra value of the power-ups, fuses and attacked balls on some cells.
    fn special_balls_value(&self, Span { first, last }: Span) -> i32 {
        let (track, ShotValues { powers, pending_attack, .. }) = (self.chain.track, self.values);
        let extra_value = |ball: &ChainBall| {
            let has_power = powers.is_some_and(|powers| powers.mark_on(track, ball).is_some());
            let is_attacked =
                pending_attack.is_some_and(|attack| attack.balls.contains(&(track, ball.id)));
            POWER_VALUE * i32::from(has_power)
                + FUSE_VALUE * i32::from(ball.has_fuse())
                + ATTACKED_BALL_VALUE * i32::from(is_attacked)
        };
        // The cells are near the ball that is hit, so the search starts there.
        let (behind, ahead) = self.chain.balls.split_at(self.index);
        let behind = behind.iter().rev().take_while(|ball| ball.cell >= first);
        let ahead = ahead.iter().take_while(|ball| ball.cell <= last);
        let cleared = behind.chain(ahead).filter(|ball| (first..=last).contains(&ball.cell));
        cleared.map(extra_value).sum()
    }
}
