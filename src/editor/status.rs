//! The messages that the editor shows in its status line, as data and in the player's language.

use std::path::PathBuf;

use zuma_core::{bot::Skill, formats::Problem};
use zuma_tools::storage::{FileError, printable_path};

use crate::locale::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StatusMessage {
    Saved(PathBuf),
    /// Saved over another program's version, which is kept at this path.
    SavedOverOtherVersion(PathBuf),
    SaveFailed(FileError),
    /// A copy with this name has been saved.
    Duplicated(String),
    DeleteFailed(FileError),
    /// A picture or a piece of music has been copied to this path.
    Imported(PathBuf),
    ImportFailed(FileError),
    NoFileChosen,
    /// A picture or a piece of music was dropped on a puzzle.
    OnlyForLevels,
    TemplateSaved(PathBuf),
    AutosaveFailed(FileError),
    Reloaded,
    /// Loaded another program's version. The unsaved work is kept at this path.
    ReloadedOverOwnVersion(PathBuf),
    ReloadFailed(FileError),
    /// Unreadable lines of the file became comments. Holds the first one's fault.
    LinesCommentedOut(Problem),
    /// An edit needed the newest version of the level format.
    VersionUpgraded,
    EditRefused(Problem),
    CannotPlay,
    Tuned {
        /// In hundredths of a cell a second.
        tempo: u16,
        par_seconds: u16,
        /// The scores for two stars and for three.
        stars: [u32; 2],
    },
    TuningFailed,
    MakingSurprise,
    /// A generated level has replaced the level.
    Surprised,
}

impl From<StatusMessage> for Phrase {
    fn from(message: StatusMessage) -> Self {
        use StatusMessage::*;
        match message {
            Saved(path) => phrase!("editor-saved", path = printable_path(&path)),
            SavedOverOtherVersion(path) => {
                phrase!("conflict-kept-theirs", path = printable_path(&path))
            }
            SaveFailed(error) => phrase!("editor-not-saved", cause = Phrase::from(error)),
            Duplicated(name) => phrase!("editor-duplicated", name = Phrase::quoted(&name)),
            DeleteFailed(error) => phrase!("editor-not-deleted", cause = Phrase::from(error)),
            Imported(path) => phrase!("editor-imported", path = printable_path(&path)),
            ImportFailed(error) => phrase!("editor-not-imported", cause = Phrase::from(error)),
            NoFileChosen => phrase!("editor-no-file"),
            OnlyForLevels => phrase!("editor-only-levels"),
            TemplateSaved(path) => phrase!("template-saved", path = printable_path(&path)),
            AutosaveFailed(error) => phrase!("editor-no-autosave", cause = Phrase::from(error)),
            Reloaded => phrase!("editor-reloaded"),
            ReloadedOverOwnVersion(path) => {
                phrase!("conflict-kept-mine", path = printable_path(&path))
            }
            ReloadFailed(error) => phrase!("editor-not-reloaded", cause = Phrase::from(error)),
            LinesCommentedOut(fault) => {
                phrase!("editor-commented-out", cause = Phrase::from(fault))
            }
            VersionUpgraded => phrase!("editor-upgraded"),
            EditRefused(problem) => phrase!("editor-not-changed", cause = Phrase::from(problem)),
            CannotPlay => phrase!("editor-cannot-play"),
            Tuned { tempo, par_seconds, stars: [two, three] } => phrase!(
                "editor-tuned",
                tempo = tempo_text(tempo),
                par = u32::from(par_seconds),
                two = two,
                three = three,
            ),
            MakingSurprise => phrase!("editor-surprising"),
            Surprised => phrase!("editor-surprised"),
            TuningFailed => phrase!("editor-not-tuned"),
        }
    }
}

/// A tempo as a level file writes it, such as `1.6`.
pub(super) fn tempo_text(hundredths: u16) -> String {
    (f64::from(hundredths) / 100.0).to_string()
}

pub(super) fn bot_name(skill: Skill) -> Phrase {
    match skill {
        Skill::Novice => phrase!("bot-novice"),
        Skill::Average => phrase!("bot-average"),
        Skill::Expert => phrase!("bot-expert"),
    }
}
