//! Opens a level, puzzle, replay or pack that is dropped on the window. Dailies go into their
//! day's table.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use zuma_core::{game::GameMode, level::MediaKind, rules::Ruleset};
use zuma_tools::{
    editing::Project,
    packs::{Collection, find_replay_media, header_of_file},
    storage::{
        pack::Pack,
        printable_path,
        read::{self, FileKind},
        user::{DailyTable, Profile, TableRefusal, UserFolders},
    },
};

use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        launch::{Launch, LaunchOptions, NextGame, NextReplay, daily_table},
        navigation::{Activity, Navigator},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_dropped_files.in_set(AppSystems::Act));
}

/// Opens the dropped files in the background.
fn handle_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    (activity, profile): (Res<State<Activity>>, Res<Profile>),
    mut navigator: Navigator,
) {
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let mut paths: Vec<_> = paths.collect();
    let (profile, is_editing) = (profile.clone(), *activity == Activity::Edit);
    // The editor imports pictures and music by itself.
    paths.retain(|path| !is_editing || MediaKind::of(&path.to_string_lossy()).is_none());
    let Some(last) = paths.last().cloned() else { return };
    navigator.load(move || launch_for_files(&paths, &last, &profile, is_editing));
}

/// Every pack among `paths` is installed, and every Daily goes into its table. That table is shown,
/// or else the `last` of the files is opened.
fn launch_for_files(
    paths: &[PathBuf],
    last: &Path,
    profile: &Profile,
    is_editing: bool,
) -> Result<Launch, Phrase> {
    let table = add_to_daily_tables(paths, profile);
    let unopened = paths.iter().filter(|&path| table.is_some() || path != last);
    for pack in unopened.filter(|path| Pack::is_folder_or_zip(path)) {
        launch_for_file(pack, &profile.folders, false)?;
    }
    match table {
        Some(table) => Ok(Launch::DailyTable(table.into())),
        None => launch_for_file(last, &profile.folders, is_editing),
    }
}

/// Returns the table of the last whole and genuine Daily among `paths`, which also lists the replays
/// that no table took. `None` if there is no such Daily.
fn add_to_daily_tables(paths: &[PathBuf], profile: &Profile) -> Option<DailyTable> {
    use TableRefusal::{File, NotGenuine, OutOfStep, Unfinished};
    let (mut tables, mut refused, mut last_day) = (BTreeMap::new(), Vec::new(), None);
    for path in paths.iter().filter(|path| FileKind::of(path) == FileKind::Replay) {
        let added = read::replay(path).map_err(File).and_then(|replay| {
            let Some(GameMode::Daily(day)) = replay.header.mode() else { return Err(NotGenuine) };
            let added = tables.entry(day).or_insert_with(|| daily_table(day, profile)).add(replay);
            if !matches!(added, Err(NotGenuine | Unfinished | OutOfStep(_))) {
                last_day = Some(day);
            }
            added
        });
        refused.extend(added.err().map(|refusal| (path.clone(), refusal)));
    }
    let mut table = tables.remove(&last_day?)?;
    table.refused.append(&mut refused);
    Some(table)
}

/// Chooses the screen for a file. A pack (a folder or zip of levels and puzzles) is installed and
/// shown, and a replay is watched. A level or a puzzle goes to the editor if that is open, and so
/// does a level with flaws. Otherwise it is played.
fn launch_for_file(path: &Path, folders: &UserFolders, is_editing: bool) -> Result<Launch, Phrase> {
    if Pack::is_folder_or_zip(path) {
        return Ok(Launch::Pack(Collection::open(path)?.install(folders)?));
    }
    match FileKind::of(path) {
        FileKind::Replay if read::is_match(path) => {
            NextReplay::of_match(read::match_replay(path)?.into()).map(Into::into)
        }
        FileKind::Replay => {
            let mut replay = read::replay(path)?;
            find_replay_media(&mut replay.header, Some(path), folders);
            let next = NextReplay::verified(Arc::new(replay));
            next.map(Into::into).map_err(|desync| {
                phrase!("error-in-file", file = printable_path(path), cause = Phrase::from(desync))
            })
        }
        FileKind::Run => NextReplay::of_run(path).map(Into::into),
        _ if is_editing => Ok(Project::open(path)?.into()),
        // A header holds all that is needed to start the game. The ruleset settles the ambiguous
        // rules of a turn-based game.
        kind => match header_of_file(path, &read::game_file(path)?, Ruleset::default()) {
            Ok(header) => {
                let source = (kind == FileKind::Level).then(|| path.to_owned());
                Ok(NextGame::new(header, LaunchOptions { source, ..default() }).into())
            }
            Err(error) if kind == FileKind::Level => {
                Project::open(path).map(Into::into).map_err(|_| error.into())
            }
            Err(error) => Err(error.into()),
        },
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn each_kind_of_file_opens_where_it_belongs() {
        let home = tempfile::tempdir().unwrap();
        let folders =
            UserFolders { config: home.path().join("config"), data: home.path().join("data") };
        let level = include_str!("../../tests/fixtures/level.toml");
        let opened = |name: &str, text: &str, is_editing| {
            fs::create_dir_all(home.path().join("pack")).unwrap();
            fs::write(home.path().join(name), text).unwrap();
            match launch_for_file(
                &home.path().join(name.split('/').next().unwrap()),
                &folders,
                is_editing,
            ) {
                Ok(Launch::Play(_)) => "play",
                Ok(Launch::Watch(_)) => "watch",
                Ok(Launch::Edit(_)) => "edit",
                Ok(Launch::Pack(_)) => "pack",
                Ok(Launch::DailyTable(_)) => "table",
                Ok(Launch::Host | Launch::Join(_)) => "versus",
                Err(_) => "refused",
            }
        };
        assert_eq!(
            [false, true].map(|is_editing| opened("a.toml", level, is_editing)),
            ["play", "edit"]
        );
        assert_eq!(opened("a.toml", &level.replace("tempo = 1.4", "tempo = 99"), false), "edit");
        assert_eq!(opened("a.in", "12 5 1\nAABBA\nB 4\n", false), "play");
        assert_eq!(
            opened("a.replay", include_str!("../../tests/fixtures/won.replay"), true),
            "watch"
        );
        assert_eq!(opened("pack/a.toml", level, false), "pack");
        assert_eq!(opened("a.png", "no game", false), "refused");
        assert_eq!(folders.packs().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_genuine_daily_opens_its_table_and_any_other_replay_the_viewer() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().to_owned();
        let profile = Profile::open(UserFolders { config: folder.clone(), data: folder });
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let [genuine, earlier, level] =
            ["dailies/signed.replay", "daily.replay", "won.replay"].map(|it| fixtures.join(it));
        let dropped = |paths: &[&PathBuf]| {
            let paths = Vec::from_iter(paths.iter().copied().cloned());
            launch_for_files(&paths, paths.last().unwrap(), &profile, false)
        };
        assert!(matches!(dropped(&[&level, &earlier]), Ok(Launch::Watch(_))));
        assert!(!profile.folders.daily_tables().exists());
        let Ok(Launch::DailyTable(table)) = dropped(&[&genuine, &earlier, &genuine]) else {
            panic!("no table");
        };
        let names = table.rows.iter().map(|row| row.replay.player.as_ref().unwrap().as_str());
        assert_eq!(Vec::from_iter(names), ["Zsófi"]);
        assert_eq!(table.refused, [(earlier, TableRefusal::NotGenuine)]);
    }
}
