//! The model of the level and puzzle editor: everything that it does, without a window.
//!
//! A [`Project`] is the open file with its undo history. To edit a level, change a copy of its
//! `LevelData`, directly or through a [`Toolbox`] or a [`Gesture`], and give that copy to
//! [`Project::set_level_data`]. Positions and distances are in field units, the coordinates of
//! level files, with `y` down.

mod autosave;
mod crossings;
mod curve_fit;
mod edited_level;
mod gesture;
mod goal;
mod history;
mod hit_test;
mod objects;
mod placement;
mod polyline;
mod project;
mod puzzle;
mod stretches;
mod symmetry;
#[cfg(test)]
mod tests;
mod tool;
mod toolbox;
mod transform;

pub use self::{
    autosave::{Autosave, RecoveredWork},
    crossings::{TrackCrossing, find_crossings},
    edited_level::EditedLevel,
    gesture::{Gesture, GesturePreview},
    goal::{EditGoal, GoalKind},
    history::{HistoryStep, UndoGroup},
    hit_test::{PointerPress, SelectionFrame},
    objects::{EditObjects, FieldObject, PointId},
    polyline::{Polyline, PolylinePoint},
    project::{Project, ProjectContent, ProjectKind, SaveError},
    puzzle::{Brush, EditPuzzle},
    stretches::StretchKind,
    symmetry::Symmetry,
    tool::Tool,
    toolbox::{GRID_SPACING, Toolbox},
};
