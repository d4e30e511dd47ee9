//! `zuma render` of an Expedition run: a reel of each game's best shot, or one game alone.

use std::{cmp::Reverse, num::NonZeroUsize, path::Path};

use zuma_core::{
    expedition::RunGame,
    game::Steps,
    sim::{Simulation, replay::Playback},
};
use zuma_tools::storage::{FileError, read};

use super::{job::RenderJob, options::RenderOptions};
use crate::{
    cli::Failure,
    locale::{Phrase, run_end_caption, run_game_caption},
    video::{Cut, Format, ReelLimit, VideoPart},
};

/// How much of the last game's end the reel shows.
const ENDING: Steps = Steps::seconds(5);

pub(super) fn render_run(
    file: &Path,
    game: Option<NonZeroUsize>,
    out: &Path,
    options: &RenderOptions,
) -> Result<(), Failure> {
    let refuse = |cause: String| Failure::from(FileError::in_english(file, cause));
    let (job, log) = (RenderJob::new(out, options)?, read::run(file)?);
    log.verify(&mut Simulation::default()).map_err(|mismatch| refuse(mismatch.to_string()))?;
    let mut games = log.history();
    if let Some(number) = game {
        let missing = || refuse(format!("it has no game {number}: it has {}", games.len()));
        let game = games.get(number.get() - 1).ok_or_else(missing)?;
        return job.render(vec![job.part(file, game.replay.clone())?], |_, _| {});
    }
    let has_times = options.from.or(options.to).is_some();
    if job.spec.format == Format::Png || has_times || options.best || options.result {
        return Err(refuse(
            "a run becomes a reel: for a .png, --from, --to, --best or --result, choose a game with --game".into(),
        ));
    }
    games.retain(|game| game.replay.length() > Steps::ZERO);
    let last = games.last().ok_or_else(|| refuse("no game of the run has been played".into()))?;

    let part = |game: &RunGame, story: Vec<Phrase>, cut: fn(&Playback) -> Cut| {
        let game = job.game(file, game.replay.clone())?;
        let mut caption = options.caption_lines();
        caption.extend(story.into_iter().filter(|_| !options.no_hud));
        Ok::<_, Failure>(VideoPart { cuts: vec![cut(&game.playback)], games: vec![game], caption })
    };
    let parts = games.iter().map(|game| part(game, run_game_caption(game), best_shot));
    let parts = parts.chain([part(last, run_end_caption(log.run()), ending)]);
    let parts = edit(parts.collect::<Result<_, _>>()?, options.reel_limit(&job.spec));
    if parts.is_empty() {
        return Err(refuse("--length leaves no time for a shot".into()));
    }
    job.render(parts, |_, _| {})
}

fn best_shot(playback: &Playback) -> Cut {
    Cut::of_best_shot(playback).unwrap_or_else(|| ending(playback))
}

fn ending(playback: &Playback) -> Cut {
    Cut::between((playback.end() - ENDING).max(playback.start()), playback.end())
}

/// Slows the best shot down, and keeps the parts that fit `limit`: that shot's first, then the run's
/// end, which is the last part, and then the others by their points.
fn edit(parts: Vec<VideoPart>, limit: Option<ReelLimit>) -> Vec<VideoPart> {
    let mut ranked = Vec::from_iter(parts.into_iter().enumerate());
    let Some(mut ending) = ranked.pop() else { return Vec::new() };
    // A best shot in the last game's last seconds is shown once, as a part of the run's end.
    if let Some((_, last)) = ranked.pop_if(|(_, last)| last.cuts[0].to > ending.1.cuts[0].from) {
        ending.1.cuts[0] = Cut { to: ending.1.cuts[0].to, ..last.cuts[0].clone() };
    }
    let points = |part: &VideoPart| part.cuts[0].shots.first().map(|shot| shot.points);
    ranked.sort_by_key(|(_, part)| Reverse(points(part)));
    let has_better = ranked.first().is_some_and(|(_, best)| points(best) > points(&ending.1));
    ranked.insert(usize::from(has_better), ending);
    ranked[0].1.cuts[0].slow_down();
    if let Some(limit) = limit {
        let mut kept = Vec::new();
        ranked.retain_mut(|(_, part)| {
            let (cut, end) = (&mut part.cuts[0], part.games[0].playback.end());
            if kept.is_empty()
                && !limit.admits(std::slice::from_ref(cut), end)
                && let Some(shorter) = limit.shorten(cut, end)
            {
                *cut = shorter;
            }
            let fits = limit.pace.seconds(kept.iter().chain([&*cut])) <= limit.seconds;
            kept.extend(fits.then(|| cut.clone()));
            fits
        });
    }
    ranked.sort_by_key(|&(place, _)| place);
    ranked.into_iter().map(|(_, part)| part).collect()
}
