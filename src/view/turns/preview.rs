//! What the next shot would do, worked out by the rules on a copy of the board.

use bevy::prelude::*;
use zuma_core::rules::{Board, Cell, Event, Outcome, Ruleset, Shot, Span};

use crate::{
    app::{Active, ShownGame},
    locale::{Phrase, phrase},
};

#[derive(Resource, Default)]
pub(crate) struct Preview {
    /// There is none while a turn is shown.
    pub forecast: Option<Forecast>,
}

impl Preview {
    /// How the shot that is aimed would end the game.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.forecast.as_ref()?.outcome
    }
}

pub(crate) struct Forecast {
    pub shot: Shot,
    /// The balls that roll first, and the board once they have.
    pub rolling: Option<Span>,
    pub rolled: Board,
    /// Those of the impact, and the board that they leave.
    pub events: Vec<Event>,
    pub after: Board,
    pub outcome: Option<Outcome>,
}

impl Forecast {
    pub fn new(board: &Board, shot: Shot, readings: Ruleset) -> Self {
        let (mut rolled, mut rolling, mut events) = (board.clone(), None, Vec::new());
        rolled.begin_turn(readings, &mut |event| {
            if let Event::Rolled { group } = event {
                rolling = Some(group);
            }
        });
        let mut after = rolled.clone();
        let outcome = after.end_turn(shot, readings, &mut |event| events.push(event));
        Self { shot, rolling, rolled, events, after, outcome }
    }

    /// Where the ball that is on `cell` after the roll stands before it.
    pub fn origin(&self, cell: Cell) -> Cell {
        self.rolling.filter(|group| group.contains(cell.left())).map_or(cell, |_| cell.left())
    }

    pub fn clears(&self, cell: Cell) -> bool {
        self.events.iter().any(|event| event.vanished().any(|row| row.contains(cell)))
    }

    pub fn pushes(&self, cell: Cell) -> bool {
        matches!(self.events.first(), Some(Event::Wedged { pushed, .. }) if pushed.contains(cell))
    }

    pub fn sentence(&self) -> Phrase {
        let Shot { colour, cell } = self.shot;
        let balls = |is_link: bool| -> u32 {
            let events = self.events.iter().filter(|event| event.is_link() == is_link);
            events.flat_map(|event| event.vanished()).map(|row| row.count()).sum()
        };
        let cleared = phrase!("balls", balls = balls(false));
        let action = match self.events.first() {
            None => return phrase!("forecast-fatal-roll"),
            Some(Event::Wedged { pushed, .. }) => {
                phrase!("forecast-wedges", pushed = phrase!("balls", balls = pushed.count()))
            }
            Some(Event::Landed { .. }) => phrase!("forecast-lands"),
            Some(Event::Missed { .. }) => phrase!("forecast-misses"),
            Some(_) if balls(true) == 0 => phrase!("forecast-clears", cleared = cleared),
            Some(_) => phrase!("forecast-chains", cleared = cleared, more = balls(true)),
        };
        let (cell, colour) = (cell.to_string(), colour.to_string());
        let forecast = phrase!("forecast", cell = cell, colour = colour, action = action);
        match self.outcome {
            Some(Outcome::Won) => phrase!("forecast-wins", forecast = forecast),
            Some(Outcome::Lost) => phrase!("forecast-loses", forecast = forecast),
            None => forecast,
        }
    }
}

pub(super) fn work_out(active: Active<&ShownGame>, mut preview: ResMut<Preview>) {
    let simulation = active.simulation();
    let Some((turns, board)) = simulation.turns_and_board() else { return };
    let next = turns.remaining().first().filter(|_| simulation.ending().is_none());

    preview.forecast = next.filter(|_| turns.is_still(simulation.now())).map(|&colour| {
        Forecast::new(board, Shot { colour, cell: turns.pointed }, simulation.readings())
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Locale;
    use zuma_core::rules::Colour;

    #[test]
    fn the_forecast_says_what_the_rules_will_do() {
        for (board, cell, said) in [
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
            let shot = Shot { colour: Colour::B, cell: Cell(cell) };
            let forecast = Forecast::new(&board.parse().unwrap(), shot, default());
            assert_eq!(Locale::default().text(&forecast.sentence()), said);
        }
    }

    #[test]
    fn the_forecast_knows_where_each_ball_comes_from_and_what_becomes_of_it() {
        let forecast = |colour| {
            Forecast::new(&"ABB..C..".parse().unwrap(), Shot { colour, cell: Cell(3) }, default())
        };
        let (clearing, wedging, cells) =
            (forecast(Colour::B), forecast(Colour::D), [2, 3, 4, 6].map(Cell));
        assert_eq!(cells.map(|cell| clearing.origin(cell).0), [1, 2, 3, 6]);
        assert_eq!(cells.map(|cell| clearing.clears(cell)), [false, true, true, false]);
        assert_eq!(cells.map(|cell| wedging.pushes(cell)), [false, true, true, false]);
    }
}
