//! Edits a puzzle: its title, its row of balls, and the colours of its shots.
//!
//! A puzzle is a turn-based board in the programming contest's input format, so it is a
//! [`Contest`]. Its title is `Name: lesson`, where the optional lesson says what the puzzle
//! teaches.

use zuma_core::{
    game::Contest,
    rules::{Cell, Colour, Shot},
};

/// What a click does to a ball or a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Paint(Colour),
    /// Removes it, and closes the gap.
    Erase,
}

impl Brush {
    /// Paints or erases the colour at `index`. Painting past the end extends the row up to there.
    fn apply(self, row: &mut Vec<Colour>, index: usize) {
        match self {
            Self::Paint(colour) if index < row.len() => row[index] = colour,
            Self::Paint(colour) => row.resize(index + 1, colour),
            Self::Erase if index < row.len() => _ = row.remove(index),
            Self::Erase => {}
        }
    }
}

pub trait EditPuzzle {
    fn set_name(&mut self, name: &str);

    fn set_lesson(&mut self, lesson: &str);

    /// Other colours make the old shots' cells meaningless, so those are then forgotten.
    fn set_shot_colours(&mut self, colours: Vec<Colour>);

    fn paint_ball(&mut self, cell: Cell, brush: Brush);

    /// `index` counts the shots from 0.
    fn paint_shot(&mut self, index: usize, brush: Brush);
}

impl EditPuzzle for Contest {
    fn set_name(&mut self, name: &str) {
        self.title = title(name, self.name_and_lesson().1.unwrap_or_default());
    }

    fn set_lesson(&mut self, lesson: &str) {
        self.title = title(self.name_and_lesson().0.unwrap_or_default(), lesson);
    }

    fn set_shot_colours(&mut self, colours: Vec<Colour>) {
        if self.shot_colours() != colours {
            self.shots = colours.into_iter().map(|colour| Shot { colour, cell: Cell(1) }).collect();
        }
    }

    fn paint_ball(&mut self, cell: Cell, brush: Brush) {
        brush.apply(&mut self.balls, cell.0 as usize - 1);
    }

    fn paint_shot(&mut self, index: usize, brush: Brush) {
        let mut colours = self.shot_colours();
        brush.apply(&mut colours, index);
        self.set_shot_colours(colours);
    }
}

/// The title line of a contest file. It cannot hold `#`, which would start a comment, and without
/// a letter it would not be read as a title.
fn title(name: &str, lesson: &str) -> Option<String> {
    let [name, lesson] = [name, lesson].map(|text| text.replace('#', "").trim().to_owned());
    let title = if lesson.is_empty() { name } else { format!("{name}: {lesson}") };
    title.contains(char::is_alphabetic).then_some(title)
}
