//! `zuma render` of an Expedition run: a reel of each game's best shot, or one game alone.

use std::{num::NonZeroUsize, path::Path, sync::Arc};

use zuma_core::{
    expedition::RunGame,
    game::Steps,
    sim::{Simulation, replay::Playback},
};
use zuma_tools::storage::{FileError, read};

use super::{RenderOptions, render};
use crate::{
    app::{Audience, ShownGame},
    cli::{Failure, source},
    locale::{Phrase, run_end_caption, run_game_caption},
    video::{self, Format, ReelPart},
};

/// How much of the last game's end the reel shows.
const ENDING: Steps = Steps::seconds(5);

pub(super) fn render_run(
    file: &Path,
    game: Option<NonZeroUsize>,
    out: &Path,
    mut options: RenderOptions,
    format: Format,
) -> Result<(), Failure> {
    let refuse = |cause: String| Failure::from(FileError::in_english(file, cause));
    let log = read::run(file)?;
    log.verify(&mut Simulation::default()).map_err(|mismatch| refuse(mismatch.to_string()))?;
    let mut games = log.history();
    if let Some(number) = game {
        let missing = || refuse(format!("it has no game {number}: it has {}", games.len()));
        let game = games.get(number.get() - 1).ok_or_else(missing)?;
        return render(file, Arc::unwrap_or_clone(game.replay.clone()), out, &options, None);
    }
    let has_times = options.from.or(options.to).is_some();
    if format == Format::Png || has_times || options.best || options.result {
        return Err(refuse(
            "a run becomes a reel: for a .png, --from, --to, --best or --result, choose a game with --game".into(),
        ));
    }
    // The cuts are chosen below, whether or not `--highlights` asks for them.
    options.highlights = false;
    games.retain(|game| game.replay.length() > Steps::ZERO);
    let last = games.last().ok_or_else(|| refuse("no game of the run has been played".into()))?;

    let part = |game: &RunGame, caption: Vec<Phrase>, cut: fn(&Playback) -> (Steps, Steps)| {
        let mut shown = ShownGame::new(game.replay.header.clone(), Audience::Spectator);
        let playback = shown
            .jump(|simulation| Playback::new(game.replay.clone(), simulation))
            .map_err(|desync| source::desync_error(file, &desync))?;
        let mut clip = options.clip(format, &playback).map_err(refuse)?;
        (clip.cuts, clip.style.fades_at_ends) = (vec![cut(&playback)], true);
        let caption = if options.no_hud { Vec::new() } else { caption };
        Ok::<_, Failure>(ReelPart { game: shown, playback, clip, caption })
    };
    let parts = games.iter().map(|game| part(game, run_game_caption(game), best_shot));
    let parts = parts.chain([part(last, run_end_caption(log.run()), ending)]);
    let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
    let frames = parts.iter().map(|part| part.clip.frames()).sum();
    options.with_progress(frames, |on_frame| video::render_reel(parts, out, on_frame))
}

fn best_shot(playback: &Playback) -> (Steps, Steps) {
    playback.best_clip().unwrap_or_else(|| ending(playback))
}

fn ending(playback: &Playback) -> (Steps, Steps) {
    ((playback.end() - ENDING).max(playback.start()), playback.end())
}
