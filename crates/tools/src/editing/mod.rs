//! The model of the level and puzzle editor: everything that it does, without a window.
//!
//! A [`Project`] is the open file with its undo history. To edit a level, change a copy of its
//! `LevelData`, directly or through a [`Toolbox`] or a [`Gesture`], and give that copy to
//! [`Project::set_level_data`]. Positions and distances are in field units, the coordinates of
//! level files, with `y` down.

mod advice;
mod autosave;
mod crossing_switch;
mod crossings;
mod curve_fit;
mod edited_level;
mod gesture;
mod goal;
mod history;
mod hit_test;
mod media_slot;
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
    advice::{Advice, BotRecord, Remedy},
    autosave::{Autosave, RecoveredWork},
    crossing_switch::CrossingSwitch,
    crossings::{TrackCrossing, find_crossings},
    edited_level::EditedLevel,
    gesture::{Gesture, GesturePreview},
    goal::{EditGoal, GoalKind},
    history::{HistoryStep, UndoGroup},
    hit_test::{PointerPress, SelectionFrame},
    media_slot::MediaSlot,
    objects::{EditObjects, FieldObject, PointId},
    polyline::{Polyline, PolylinePoint},
    project::{
        MAX_NAME_CHARACTERS, Project, ProjectContent, ProjectKind, SaveError, delete_file,
        deleted_files, restore_file,
    },
    puzzle::{Brush, EditPuzzle},
    stretches::StretchKind,
    symmetry::Symmetry,
    tool::Tool,
    toolbox::{GRID_SPACING, Toolbox},
};
