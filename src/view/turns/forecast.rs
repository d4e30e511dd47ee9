//! Works out what a shot would do, by playing it on a copy of the board, and puts that into words.
//!
//! A turn begins with the roll, in which a group of balls moves one cell towards the pit at the
//! board's end. Then comes the shot's impact, which may set off a chain reaction of several links.

use bevy::prelude::*;
use zuma_core::{
    rules::{Board, Cell, Event, Outcome, Ruleset, Shot, Span},
    sim::Simulation,
};

use crate::{
    app::ShownGame,
    locale::{Phrase, phrase},
};

/// The forecast for the cell that a turn-based game's shooter points at. It is `None` while a turn
/// is being animated, when no shot can follow, and for an arcade game.
#[derive(Component, Default)]
pub(in crate::view) struct AimedShot(pub Option<ShotForecast>);

impl AimedShot {
    /// How the shot would end the game, if it would.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.0.as_ref()?.outcome
    }
}

/// The course of one turn: first the roll, and then the shot's impact.
pub(in crate::view) struct ShotForecast {
    pub shot: Shot,
    /// The cells of the balls that roll, before they do.
    rolling_group: Option<Span>,
    pub after_roll: Board,
    /// Empty if the roll already loses the game.
    pub impact_events: Vec<Event>,
    pub after_impact: Board,
    pub outcome: Option<Outcome>,
}

impl ShotForecast {
    pub fn new(board: &Board, shot: Shot, rules: Ruleset) -> Self {
        let mut after_roll = board.clone();
        let mut rolling_group = None;
        after_roll.begin_turn(rules, &mut |event| {
            if let Event::Rolled { group } = event {
                rolling_group = Some(group);
            }
        });
        let mut after_impact = after_roll.clone();
        let mut impact_events = Vec::new();
        let outcome = after_impact.end_turn(shot, rules, &mut |event| impact_events.push(event));
        Self { shot, rolling_group, after_roll, impact_events, after_impact, outcome }
    }

    /// Where the ball that is on `cell` after the roll stands before it.
    pub fn cell_before_roll(&self, cell: Cell) -> Cell {
        let has_rolled = self.rolling_group.is_some_and(|group| group.contains(cell.left()));
        if has_rolled { cell.left() } else { cell }
    }

    /// Whether the ball that is on `cell` after the roll vanishes.
    pub fn clears(&self, cell: Cell) -> bool {
        self.impact_events.iter().any(|event| event.vanished_rows().any(|row| row.contains(cell)))
    }

    /// Whether the shot pushes on the ball that is on `cell` after the roll.
    pub fn pushes(&self, cell: Cell) -> bool {
        let impact = self.impact_events.first();
        matches!(impact, Some(Event::Wedged { pushed, .. }) if pushed.contains(cell))
    }

    /// Such as "Cell 4: B lands on the empty cell".
    pub fn sentence(&self) -> Phrase {
        let Some(impact) = self.impact_events.first() else {
            return phrase!("forecast-fatal-roll");
        };
        let action = match impact {
            Event::Wedged { pushed, .. } => {
                phrase!("forecast-wedges", pushed = phrase!("balls", balls = pushed.count()))
            }
            Event::Landed { .. } => phrase!("forecast-lands"),
            Event::Missed { .. } => phrase!("forecast-misses"),
            _ => self.clearing_phrase(),
        };
        let (cell, colour) = (self.shot.cell.to_string(), self.shot.colour.to_string());
        let forecast = phrase!("forecast", cell = cell, colour = colour, action = action);
        match self.outcome {
            Some(Outcome::Won) => phrase!("forecast-wins", forecast = forecast),
            Some(Outcome::Lost) => phrase!("forecast-loses", forecast = forecast),
            None => forecast,
        }
    }

    /// Says how many balls the shot itself clears, and how many its chain reaction does.
    fn clearing_phrase(&self) -> Phrase {
        let (mut by_shot, mut by_chain) = (0_u32, 0_u32);
        for event in &self.impact_events {
            let count: u32 = event.vanished_rows().map(|row| row.count()).sum();
            if event.is_link() {
                by_chain += count;
            } else {
                by_shot += count;
            }
        }
        let cleared = phrase!("balls", balls = by_shot);
        match by_chain {
            0 => phrase!("forecast-clears", cleared = cleared),
            more => phrase!("forecast-chains", cleared = cleared, more = more),
        }
    }
}

/// Updates each game's [`AimedShot`], under the variant of the rules that the game is played by.
pub(super) fn forecast_aimed_shots(mut games: Query<(&ShownGame, &mut AimedShot)>) {
    for (game, mut aimed_shot) in &mut games {
        aimed_shot.0 = forecast_aimed_shot(game.simulation());
    }
}

fn forecast_aimed_shot(simulation: &Simulation) -> Option<ShotForecast> {
    let (turns, board) = simulation.turns_and_board()?;
    let shot = Shot { colour: *turns.remaining().first()?, cell: turns.selected_cell };
    let can_fire = simulation.ending().is_none() && turns.is_still(simulation.now());
    can_fire.then(|| ShotForecast::new(board, shot, simulation.readings()))
}

#[cfg(test)]
mod tests {
    use zuma_core::rules::Colour;

    use super::*;
    use crate::locale::Locale;

    fn forecast(board: &str, colour: Colour, cell: u32) -> ShotForecast {
        ShotForecast::new(&board.parse().unwrap(), Shot { colour, cell: Cell(cell) }, default())
    }

    #[test]
    fn the_forecast_says_what_the_rules_will_do() {
        for (board, cell, expected) in [
            (
                "CAABBACC..",
                5,
                "Cell 5: B clears 2 balls, and a chain reaction takes 6 more. That wins!",
            ),
            ("ACA..", 3, "Cell 3: B wedges in and pushes 2 balls. That reaches the edge!"),
            ("AC....", 4, "Cell 4: B lands on the empty cell"),
            ("AC....", 5, "Cell 5: B touches nothing and is gone"),
            ("ABB.", 3, "The next roll takes a ball to the edge, wherever you shoot"),
        ] {
            let sentence = forecast(board, Colour::B, cell).sentence();
            assert_eq!(Locale::default().text(&sentence), expected);
        }
    }

    #[test]
    fn the_forecast_knows_where_each_ball_comes_from_and_what_becomes_of_it() {
        let clearing = forecast("ABB..C..", Colour::B, 3);
        let wedging = forecast("ABB..C..", Colour::D, 3);
        let cells = [2, 3, 4, 6].map(Cell);
        assert_eq!(cells.map(|cell| clearing.cell_before_roll(cell).0), [1, 2, 3, 6]);
        assert_eq!(cells.map(|cell| clearing.clears(cell)), [false, true, true, false]);
        assert_eq!(cells.map(|cell| wedging.pushes(cell)), [false, true, true, false]);
    }
}
