//! The commands that open the game's window: `zuma` alone, `zuma play FILE` and `zuma watch FILE`.
//!
//! FILE is an arcade level, a replay, or a contest file: a board and its shots, played turn by turn.
//! The *readings* are the flags that choose among the ways to read the contest's rules.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use zuma_core::{bot::Skill, game::Replay};
use zuma_tools::{
    agent::Player,
    packs::{Collection, header_of_file},
    storage::{
        AtomicFile, FileError, FileOperation,
        pack::Pack,
        printable_path,
        read::{self, FileKind},
        signals,
        user::{Profile, RecordTarget, ReplayFolder, ReplayLibrary, UserFolders, back_up},
    },
    versus::net::Invitation,
};

use super::{Exit, Failure, ReadingFlags, agent::AgentFlags, render, source, terminal};
use crate::{
    locale::Locale,
    screens,
    ui::launch::{Launch, LaunchOptions, NextGame, NextReplay},
    video::{self, Format},
};

#[derive(Args)]
pub(super) struct PlayArgs {
    /// A contest file, played turn by turn, an arcade level (.toml), loaded again when it is
    /// saved, or a pack: a folder, or a .zip, which is installed
    file: PathBuf,
    /// Also write the game to a .replay, .gif or .mp4, or a turn-based game's shots to a .in
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Watch the bot play an arcade level, over and over
    #[arg(long, value_name = "SKILL", conflicts_with = "agent", value_enum)]
    bot: Option<Skill>,
    #[command(flatten)]
    agent: AgentFlags,
    #[command(flatten)]
    readings: ReadingFlags,
}

#[derive(Args)]
pub(super) struct WatchArgs {
    /// A replay of a game or a Versus match, an Expedition run, or a contest file with its own shots
    #[arg(required_unless_present = "last", conflicts_with = "last")]
    file: Option<PathBuf>,
    /// The newest recording
    #[arg(long)]
    last: bool,
    #[command(flatten)]
    readings: ReadingFlags,
}

/// Runs the window, and then `after`. If a signal closed the window, the process then ends with
/// that signal.
pub(super) fn open_window(
    launch: Option<Launch>,
    after: impl FnOnce() -> Result<(), Failure> + Clone + Send + Sync + 'static,
) -> Result<Exit, Failure> {
    // `screens::run` calls this copy if the system ends the program before it can return.
    let after_forced_exit = after.clone();
    let after_forced_exit = move || report_failure(after_forced_exit());
    let (window_result, signal) =
        signals::while_window_is_open(|| screens::run(launch, after_forced_exit));
    let result = window_result.map_err(Failure::because).and_then(|()| after());
    if let Some(signal) = signal {
        report_failure(result);
        signal.end_process();
    }
    result.map(|()| Exit::Success)
}

/// Prints a failure that cannot be returned, because the process ends before `main` does.
fn report_failure(result: Result<(), Failure>) {
    if let Err(failure) = result {
        failure.report();
    }
}

pub(super) fn open_title_screen() -> Result<Exit, Failure> {
    open_window(None, || Ok(()))
}

/// `zuma versus --host`, or `--join` with its invitation.
pub(super) fn versus(invitation: Option<Invitation>) -> Result<Exit, Failure> {
    open_window(Some(invitation.map_or(Launch::Host, Launch::Join)), || Ok(()))
}

/// `zuma play`: opens a pack of levels, or starts a game of one level or contest file. When the
/// window has closed, it finishes the file that `--record` named.
pub(super) fn play(arguments: PlayArgs) -> Result<Exit, Failure> {
    let PlayArgs { file, record, bot, agent, readings } = arguments;
    let bot = bot.map(Player::Bot).or(agent.player()?);

    if Pack::is_folder_or_zip(&file) {
        if record.is_some() || bot.is_some() {
            return Err(FileError::in_english(
                &file,
                "--record and --bot take one level, not a pack",
            )
            .into());
        }
        let pack = Collection::open(&file)?;
        let pack = if file.is_dir() { pack } else { pack.install(&UserFolders::of_user())? };
        return open_window(Some(Launch::Pack(pack)), || Ok(()));
    }
    if matches!(FileKind::of(&file), FileKind::Replay | FileKind::Run) {
        return Err(FileError::in_english(
            &file,
            "it is a replay: `zuma watch` shows it, and can take over from any moment",
        )
        .into());
    }
    let header = header_of_file(&file, &read::game_file(&file)?, readings.into())?;
    let is_arcade = header.setup.is_arcade();
    if bot.is_some() && !is_arcade {
        return Err(FileError::in_english(
            &file,
            "the bot plays arcade levels, and so does an agent; `zuma solve` solves a contest file",
        )
        .into());
    }
    if let Some(out) = &record {
        check_record_path(out, &file, is_arcade)?;
    }
    // The target is a shared handle: the window gives it the game, and it keeps the file up to date.
    let record_target = record.clone().map(RecordTarget::new);
    let options = LaunchOptions {
        source: is_arcade.then_some(file),
        record_to: record_target.clone(),
        bot,
        ..LaunchOptions::default()
    };
    // The window fills this shared cell if an agent breaks off the game.
    let failure = options.failure.clone();
    // The closure runs after the window has closed.
    open_window(Some(NextGame::new(header, options).into()), move || {
        // `None` without `--record`, or if there was no game to record.
        let played_game = record_target.map(RecordTarget::finish).transpose()?.flatten();
        if let Some(cause) = failure.get() {
            return Err(Failure::because(cause));
        }
        // A `--record` file that is a replay is complete by now. A video is made only at the end.
        let video_path = record.filter(|out| Format::of(out).is_some());
        match (video_path, played_game) {
            (Some(out), Some((replay, replay_path))) => render_recorded(&out, replay, replay_path),
            _ => Ok(()),
        }
    })
}

/// Renders the played game to the video that `--record` named. The replay's path is printed first,
/// in case the rendering is interrupted too. A replay that has no path yet is saved among the recent
/// ones.
fn render_recorded(
    out: &Path,
    replay: Replay,
    replay_path: Option<PathBuf>,
) -> Result<(), Failure> {
    let store = || {
        ReplayLibrary::new(&UserFolders::of_user())
            .add(ReplayFolder::Recent, &replay.header.title, &replay)
            .ok()
    };
    let replay_note =
        replay_path.or_else(store).map(|path| format!("; its replay is {}", printable_path(&path)));
    // An existing video may be of any game, so it is kept under another name.
    if let Some(aside) = back_up(out)? {
        terminal::print_to_stderr(format_args!(
            "The older {} is kept as {}",
            printable_path(out),
            printable_path(&aside)
        ));
    }
    terminal::print_to_stderr(format_args!(
        "Rendering {}{}",
        printable_path(out),
        replay_note.unwrap_or_default()
    ));
    let settings = Profile::open(UserFolders::of_user()).settings();
    let options = render::RenderOptions::from_settings(&settings, out);
    // There is no input file for errors to name, so they name the video.
    render::render(out, replay, out, &options)
}

/// Checks that the `--record` file can be written, so that the player hears of a problem before
/// playing.
fn check_record_path(out: &Path, played: &Path, is_arcade: bool) -> Result<(), Failure> {
    let refuse = |cause| Err(FileError::in_english(out, cause).into());
    if let (Ok(out), Ok(played)) = (out.canonicalize(), played.canonicalize())
        && out == played
    {
        return refuse("it is the file that is being played");
    }
    match read::extension(out).as_str() {
        "in" if is_arcade => {
            return refuse("only a turn-based game can be written as a contest file");
        }
        "in" | "replay" | "gif" => {}
        "mp4" => video::require_ffmpeg().map_err(Failure::because)?,
        _ => return refuse("--record writes .replay, .gif, .mp4 or .in"),
    }
    AtomicFile::new(out).map_err(|error| FileError::io(out, FileOperation::Write, &error))?;
    Ok(())
}

/// `zuma watch`: checks that a replay plays as it was recorded, and then shows it.
pub(super) fn watch(arguments: WatchArgs) -> Result<Exit, Failure> {
    let file = arguments.file.map_or_else(source::newest, Ok)?;
    if FileKind::of(&file) == FileKind::Level {
        return Err(FileError::in_english(
            &file,
            "it is a level: `zuma play FILE --bot expert` shows the bot playing it",
        )
        .into());
    }
    if FileKind::of(&file) == FileKind::Run {
        // Reading it here first gives a damaged file's error its line and its exact cause.
        read::run(&file)?;
        let next = NextReplay::of_run(&file)
            .map_err(|cause| FileError::in_english(&file, Locale::default().text(&cause)))?;
        return open_window(Some(next.into()), || Ok(()));
    }
    if read::is_match(&file) {
        let next = NextReplay::of_match(read::match_replay(&file)?.into())
            .map_err(|cause| FileError::in_english(&file, Locale::default().text(&cause)))?;
        return open_window(Some(next.into()), || Ok(()));
    }
    let replay = source::replay(&file, arguments.readings.into(), Default::default())?;
    let next = NextReplay::verified(Arc::new(replay))
        .map_err(|desync| source::desync_error(&file, &desync))?;
    open_window(Some(next.into()), || Ok(()))
}
