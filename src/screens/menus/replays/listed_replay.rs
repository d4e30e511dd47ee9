//! [`ListedReplay`]: a recording in the Replays menu, and what its row says about it.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use zuma_core::{
    game::{Replay, Setup},
    rules::Outcome,
    versus::{MatchReplay, Side},
};
use zuma_tools::storage::{FileError, read};

use crate::{
    locale::{Phrase, phrase},
    screens::menus::common::{board_preview, preview, preview_frame},
    ui::{launch::NextReplay, navigation::Navigator, widgets::carving},
    view::contestant_name,
};

/// In letters of ordinary width.
const TITLE_ROOM: usize = 28;

#[derive(Clone)]
pub(super) enum ListedReplay {
    Game(Arc<Replay>),
    Match(Arc<MatchReplay>),
}

/// The columns of a row.
#[derive(Default)]
pub(super) struct ReplaySummary {
    pub number: Phrase,
    pub title: Phrase,
    pub result: Phrase,
    pub is_won: bool,
    pub score: Phrase,
    pub length: Phrase,
}

impl ListedReplay {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Ok(match read::is_match(path) {
            true => Self::Match(read::match_replay(path)?.into()),
            false => Self::Game(read::replay(path)?.into()),
        })
    }

    pub fn watch(&self, navigator: &mut Navigator) {
        match self.clone() {
            Self::Game(replay) => navigator.watch(replay),
            Self::Match(replay) => navigator.load(|| NextReplay::of_match(replay).map(Into::into)),
        }
    }

    pub fn spawn_thumbnail(&self, row: &mut ChildSpawnerCommands, width: f32) {
        match self {
            Self::Game(replay) => match &replay.header.setup {
                Setup::Arcade { level, .. } => row.spawn(preview(level.clone(), width)),
                Setup::Turns { contest, .. } => row.spawn((
                    preview_frame(width),
                    children![board_preview(contest.clone(), 16.0, vec2(width - 6.0, 50.0))],
                )),
            },
            Self::Match(_) => {
                row.spawn((preview_frame(width), children![carving("art/modes/versus.svg", 0.6)]))
            }
        };
    }

    pub fn summary(&self) -> ReplaySummary {
        match self {
            Self::Game(replay) => summary_of_game(replay),
            Self::Match(replay) => summary_of_match(replay),
        }
    }
}

fn summary_of_game(replay: &Replay) -> ReplaySummary {
    ReplaySummary {
        number: Phrase::Verbatim(replay.header.number()),
        title: Phrase::title(&replay.header.title, TITLE_ROOM),
        result: match replay.outcome() {
            Some(Outcome::Won) => phrase!("replay-won"),
            Some(Outcome::Lost) => phrase!("replay-lost"),
            None if replay.can_continue() => phrase!("replay-unfinished"),
            None => phrase!("replay-out-of-shots"),
        },
        is_won: replay.outcome() == Some(Outcome::Won),
        score: match replay.header.setup.is_arcade() {
            true => Phrase::number(replay.score()),
            false => phrase!("shots", shots = replay.score()),
        },
        length: Phrase::Verbatim(replay.length().format_clock()),
    }
}

/// Both computers keep the same file, so it does not say which side was this player's.
fn summary_of_match(replay: &MatchReplay) -> ReplaySummary {
    /// The room for each of the two names, in letters of ordinary width.
    const NAME_ROOM: usize = 12;
    let [left, right] = Side::BOTH.map(|side| {
        match contestant_name(&replay.setup.contestants[side.index()], side) {
            Phrase::UserName { text, .. } => Phrase::UserName { text, room: NAME_ROOM },
            name => name,
        }
    });
    let [left_wins, right_wins] = Side::BOTH.map(|side| replay.wins(side));
    ReplaySummary {
        title: match (&replay.title, replay.setup.contestants[Side::Right.index()].boss) {
            (Some(title), _) => Phrase::title(title, TITLE_ROOM),
            // A boss's name leaves no room for the player's.
            (None, Some(_)) => right,
            (None, None) => phrase!("versus-against", left = left, right = right),
        },
        result: match replay.winner() {
            Some(_) => phrase!("versus"),
            None => phrase!("replay-unfinished"),
        },
        score: Phrase::Verbatim(format!("{left_wins} : {right_wins}")),
        length: Phrase::Verbatim(replay.length().format_clock()),
        ..default()
    }
}
