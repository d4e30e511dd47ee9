//! What the next shot would do, worked out by the rules on a copy of the board.

use bevy::prelude::*;

use crate::{
    app::{ActiveGame, BoardLayout, ViewOptions},
    locale::{Phrase, phrase},
    rules::{Board, Cell, Event, Outcome, Ruleset, Shot},
    view::{
        art::{atlas::Piece, balls::tint},
        figures::Ball,
        painter::{Layer, Painter},
        theme,
    },
};

#[derive(Resource, Default)]
pub(crate) struct Preview {
    /// There is none while a turn is shown.
    pub forecast: Option<Forecast>,
    /// Whether the game takes another shot.
    pub is_wanted: bool,
}

pub(crate) struct Forecast {
    pub shot: Shot,
    rolled: Board,
    /// Those of the impact.
    events: Vec<Event>,
    pub outcome: Option<Outcome>,
}

impl Forecast {
    fn new(board: &Board, shot: Shot, readings: Ruleset) -> Self {
        let (mut rolled, mut events) = (board.clone(), Vec::new());
        rolled.begin_turn(readings, &mut |_| {});
        let outcome = rolled.clone().end_turn(shot, readings, &mut |event| events.push(event));
        Self { shot, rolled, events, outcome }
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

pub(super) fn work_out(active: Res<ActiveGame>, mut preview: ResMut<Preview>) {
    let simulation = active.simulation();
    let Some((turns, board)) = simulation.turns_and_board() else { return };
    let next = turns.remaining().first().filter(|_| simulation.ending().is_none());
    preview.is_wanted = next.is_some();
    preview.forecast = next.filter(|_| turns.is_still(simulation.now())).map(|&colour| {
        Forecast::new(board, Shot { colour, cell: turns.pointed }, simulation.readings())
    });
}

pub(super) fn draw(
    active: Res<ActiveGame>,
    options: Res<ViewOptions>,
    layout: Res<BoardLayout>,
    preview: Res<Preview>,
    time: Res<Time>,
    mut painter: ResMut<Painter>,
) {
    let Some((_, board)) = active.simulation().turns_and_board().filter(|_| preview.is_wanted)
    else {
        return;
    };
    let pitch = layout.pitch;
    let at = |cell: Cell| vec2(layout.x(cell.0 as f32), BoardLayout::PREVIEW);

    let (first, last) = (*layout.visible().start(), board.length().min(*layout.visible().end()));
    let lane = Rect::from_corners(at(Cell(first)), at(Cell(last))).inflate(pitch * 0.55);
    painter.rect(Layer::Fittings, lane.inflate(1.5), theme::TRIM.darker(0.2));
    painter.rect(Layer::Fittings, lane, theme::NIGHT);
    for cell in first..=last {
        painter
            .piece(Layer::Fittings, Piece::Dot, at(Cell(cell)))
            .wide(9.0)
            .tinted(theme::CREAM)
            .faded(0.22);
    }
    let Some(Forecast { shot, rolled, events, outcome }) = &preview.forecast else { return };
    let seconds = if options.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
    let column = |cell: Cell| {
        Rect::new(
            at(cell).x - pitch / 2.0,
            BoardLayout::BOARD - pitch * 0.53,
            at(cell).x + pitch / 2.0,
            BoardLayout::PREVIEW + pitch * 0.55,
        )
    };
    let accent = if *outcome == Some(Outcome::Lost) { theme::ALARM } else { theme::GOLD };
    painter.rect(Layer::Shadows, column(shot.cell), accent.with_alpha(0.1));
    if let Some(cell) = active.suggested {
        painter.rect(
            Layer::Shadows,
            column(cell),
            theme::MINT.with_alpha(0.2 + 0.08 * (seconds * 5.0).sin()),
        );
        painter
            .piece(Layer::Guide, Piece::Arrow, at(cell) + vec2(0.0, pitch * 0.9))
            .scaled(1.6)
            .turned(-90_f32.to_radians())
            .tinted(theme::MINT);
    }

    for (cell, colour) in
        layout.visible().filter_map(|cell| Some((Cell(cell), rolled.get(Cell(cell))?)))
    {
        let vanishes = events.iter().any(|event| event.vanished().any(|row| row.contains(cell)));
        let is_pushed = events
            .iter()
            .any(|event| matches!(event, Event::Wedged { pushed, .. } if pushed.contains(cell)));
        if vanishes {
            painter
                .piece(Layer::Shadows, Piece::Glow, at(cell))
                .wide(pitch * 2.0)
                .tinted(theme::GOLD)
                .faded(0.8 + 0.2 * (seconds * 6.0).sin());
        }
        let (size, light) = if vanishes { (0.84, 1.15) } else { (0.74, 0.5) };
        painter.ball(Ball {
            size,
            tint: Color::linear_rgb(light, light, light),
            ..Ball::new(colour, at(cell), Layer::Balls)
        });
        if is_pushed {
            painter
                .piece(Layer::Guide, Piece::Arrow, at(cell) + vec2(pitch * 0.5, 0.0))
                .scaled(0.7);
        }
    }
    if let Some(Event::Landed { .. }) = events.first() {
        painter.ball(Ball { size: 0.74, ..Ball::new(shot.colour, at(shot.cell), Layer::Balls) });
    }
    painter.piece(Layer::Guide, Piece::Ring, at(shot.cell)).wide(pitch * 1.04).tinted(accent);
    let muzzle = vec2(layout.shooter, BoardLayout::RAIL - pitch * 1.3);
    painter.dots(
        muzzle,
        at(shot.cell) + vec2(0.0, pitch * 0.45),
        tint(shot.colour).mix(&Color::WHITE, 0.45),
        seconds,
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{locale::Locale, rules::Colour};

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
}
