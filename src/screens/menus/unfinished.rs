//! The buttons that continue a game: the title's one for the newest, and a menu that lists them all.
//!
//! Each group of modes, a `ContinueSlot`, keeps one unfinished game. An Expedition's run counts as one
//! more.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use zuma_core::{
    expedition::Run,
    game::{ContinueSlot, MarathonKind},
};
use zuma_tools::storage::user::{Profile, UnfinishedGame};

use super::{
    bake_ahead::BakeAhead,
    common::{button_column, go_back},
};
use crate::{
    locale::{Phrase, phrase},
    ui::{
        launch::NextGame,
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, PrimaryButton, button, open_menu, small_button, spawn_panel,
        },
    },
    view::ui_style::{self, label},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Unfinished), spawn_unfinished_menu);
}

/// Something that can be continued.
pub(super) enum Unfinished {
    Game(Box<UnfinishedGame>),
    /// An Expedition's run, with its description.
    Run(Phrase),
}

impl Unfinished {
    /// The one that was played last comes first.
    pub fn all(profile: &Profile) -> Vec<Self> {
        let saved_at = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let (games, runs) = (profile.unfinished(), profile.expeditions());
        let run_file =
            runs.records().current.as_ref().map(|it| profile.folders.expeditions().join(it));
        let run_saved_at = run_file.as_deref().and_then(saved_at);
        let newer = games.iter().take_while(|game| saved_at(&game.path) > run_saved_at).count();
        let mut all = Vec::from_iter(games.into_iter().map(|game| Self::Game(game.into())));
        if let Some(run) = runs.run().filter(|run| run.outcome().is_none()) {
            all.insert(newer, Self::Run(describe_run(&run)));
        }
        all
    }
}

fn spawn_unfinished_menu(mut commands: Commands, profile: Res<Profile>) {
    spawn_panel(&mut commands, Menu::Unfinished, phrase!("unfinished-games"), |panel| {
        panel.spawn(Node { min_width: px(520), ..button_column() }).with_children(|buttons| {
            for (index, game) in Unfinished::all(&profile).into_iter().enumerate() {
                spawn_continue_button(buttons, game, None).insert_if(PrimaryButton, || index == 0);
            }
        });
        panel.spawn((small_button(phrase!("back"), go_back), BackButton));
    });
}

/// Spawns the button that resumes an unfinished game. It describes the game, below `heading` if
/// there is one.
pub(super) fn spawn_continue_button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    unfinished: Unfinished,
    heading: Option<Phrase>,
) -> EntityCommands<'a> {
    let first_line = |description: &Phrase| heading.as_ref().unwrap_or(description).clone();
    let (mut button, description) = match unfinished {
        Unfinished::Game(game) => {
            let description = describe(&game);
            let bake_ahead = BakeAhead::Other(game.replay.header.clone());
            let resume = move |_: On<Activate>, mut navigator: Navigator| {
                continue_game(game.path.clone(), &mut navigator);
            };
            (parent.spawn((button(first_line(&description), resume), bake_ahead)), description)
        }
        Unfinished::Run(description) => {
            (parent.spawn(button(first_line(&description), open_menu(Menu::Run))), description)
        }
    };
    button.insert(description.name());
    if heading.is_some() {
        button.with_child(label(description, 20.0, ui_style::GOLD));
    }
    button
}

/// Loads the recording at `path` in the background, and goes on with its game.
pub(super) fn continue_game(path: PathBuf, navigator: &mut Navigator) {
    navigator.load(move || match NextGame::continued(path) {
        Ok(next) => Ok(next.into()),
        Err(cause) => Err(phrase!("continue-failed", cause = cause)),
    });
}

pub(crate) fn describe_run(run: &Run) -> Phrase {
    phrase!("continue-expedition", act = run.act() + 1)
}

fn describe(game: &UnfinishedGame) -> Phrase {
    let header = &game.replay.header;
    let (number, title) = (header.number(), Phrase::title(&header.title, 20));
    match header.continue_slot() {
        ContinueSlot::Adventure => phrase!("continue-levels", number = number, title = title),
        ContinueSlot::Hard => phrase!("continue-hard", number = number),
        ContinueSlot::Challenge => phrase!("continue-challenge", number = number),
        ContinueSlot::Daily => phrase!("continue-daily", title = title),
        ContinueSlot::Puzzles => phrase!("continue-puzzles", number = number),
        ContinueSlot::Endless => phrase!("continue-endless", score = game.replay.score()),
        ContinueSlot::Marathon(MarathonKind::BossRush) => {
            phrase!("continue-boss-rush", number = number)
        }
        ContinueSlot::Marathon(MarathonKind::Gauntlet) => {
            phrase!("continue-gauntlet", number = number)
        }
        ContinueSlot::Expedition | ContinueSlot::Other => phrase!("continue-other", title = title),
    }
}
