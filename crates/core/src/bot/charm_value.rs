//! How the bot plays to its charms: it prefers the clearing shots that they count, and looks for
//! the routes on which a ball turns wild.

use crate::{
    charm::{ClearingShot, Trigger},
    level::{Mount, Weapon},
    rules::Colour,
    sim::arcade::{ArcadeConfig, ArcadeState, Charms, FlightSegment, Shooter},
    track::Point,
};

/// For a shot that makes a charm act, on the scale of `shot_value.rs`. A shot that only brings that
/// nearer gets its share.
const ACT_VALUE: i32 = 60;

/// What a shot meets on its way, as far as a charm cares.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    is_through_gap: bool,
    is_banked: bool,
    /// Where the shot is fired from, once that is known.
    from: Option<Point>,
}

/// What the bot knows of the charms in a game that has some.
#[derive(Clone, Copy)]
pub(super) struct CharmOutlook<'a> {
    charms: &'a Charms,
    config: &'a ArcadeConfig,
    shooter: &'a Shooter,
    route: Route,
}

/// What the bot foresees of a clearing shot.
pub(super) struct ForeseenClear {
    pub colour: Colour,
    /// The colour of the ball that is fired, which differs from `colour` for a wild one.
    pub held_colour: Colour,
    pub at: Point,
    pub balls: u32,
    pub links: u32,
    pub is_cut_off: bool,
    pub balls_ahead: usize,
}

impl<'a> CharmOutlook<'a> {
    /// For a straight shot. `None` in a game without charms.
    pub fn of(game: &ArcadeState<'a>) -> Option<Self> {
        let (config, shooter) = (game.config, game.shooter);
        let charms = config.has_charms().then(|| game.simulation.resource())??;
        Some(Self { charms, config, shooter, route: Route::default() })
    }

    /// Whether a plain ball arrives as a wild one.
    pub fn turns_wild(&self) -> bool {
        self.config.rules.turns_wild(self.route.is_through_gap, self.route.is_banked)
    }

    fn cares_about_gaps(&self) -> bool {
        let mut rules = self.charms.held.iter().flat_map(|charm| &charm.rules);
        self.config.rules.is_wild_through_gap
            || rules.any(|rule| matches!(rule.when, Trigger::GapClear | Trigger::PastGap))
    }

    /// This outlook for a shot that flies along `flight`.
    pub fn along(self, game: &ArcadeState<'_>, flight: &[FlightSegment]) -> Self {
        let is_through_gap = self.cares_about_gaps() && game.flies_through_gap(flight);
        let from = flight.first().map(|segment| segment.ray.from);
        Self { route: Route { is_through_gap, is_banked: flight.len() > 1, from }, ..self }
    }

    /// This outlook for each route to `point` that a charm rewards. A route may yet be blocked.
    pub fn special_routes(
        self,
        game: &ArcadeState<'_>,
        point: Point,
    ) -> impl Iterator<Item = Self> {
        let crosses_gap = |&from: &Point| game.crosses_gap(from, point);
        let has_gap_route = self.cares_about_gaps()
            && match &self.config.level.mount {
                Mount::Rail(_) => crosses_gap(&self.firing_point(point)),
                mount => mount.pads().iter().any(crosses_gap),
            };
        let routes = [
            has_gap_route.then_some(Route { is_through_gap: true, ..Route::default() }),
            (self.config.rules.is_wild_off_mirror)
                .then_some(Route { is_banked: true, ..Route::default() }),
        ];
        routes.into_iter().flatten().map(move |route| Self { route, ..self })
    }

    /// About where the shooter would stand for a shot at `point`.
    fn firing_point(&self, point: Point) -> Point {
        let rail = self.config.level.mount.rail();
        rail.map_or(self.shooter.point, |rail| rail.point(rail.nearest(point)))
    }

    /// What the charms add to the value of a clearing shot.
    pub fn value(&self, clear: &ForeseenClear) -> i32 {
        let is_wild = self.turns_wild() || self.shooter.weapon() == Some(Weapon::Wild);
        let shot = ClearingShot {
            colour: clear.colour,
            balls: clear.balls,
            is_through_gap: self.route.is_through_gap,
            distance: self
                .route
                .from
                .unwrap_or_else(|| self.firing_point(clear.at))
                .distance(clear.at),
            is_cut_off: clear.is_cut_off,
            balls_ahead: clear.balls_ahead,
            is_wild,
            is_every_colour: is_wild && self.charms.is_wild_every_colour(),
            was_swapped_in: clear.held_colour != self.shooter.loaded || self.shooter.is_swapped(),
            repeats_colour: self.charms.cleared_colour == Some(clear.colour),
        };
        let values = self.charms.advanced_by(shot, clear.links).map(|(effect, shots_needed)| {
            ACT_VALUE / shots_needed as i32 * if effect.is_harmful() { -1 } else { 1 }
        });
        values.sum()
    }
}
