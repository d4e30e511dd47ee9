//! `zuma render` of a Versus match: its rounds in a row, or one of them, with both fields in the
//! picture.

use std::{num::NonZeroUsize, path::Path};

use bevy::math::Rect;
use zuma_core::{
    game::Steps,
    sim::replay::Playback,
    versus::{MatchReplay, Side},
};
use zuma_tools::storage::FileError;

use super::{
    cuts::{DEFAULT_STILL_TIME, end_on_result_card},
    job::RenderJob,
    options::RenderOptions,
};
use crate::{
    app::{HudOptions, Viewport},
    cli::{Failure, source},
    locale::Locale,
    ui::launch::{played_rounds, recorded_fields},
    video::{
        Cut, Format, MAX_CAPTION_FOOTER, MatchBand, VideoGame, VideoPart, VideoSpec,
        caption_height, match_card, match_reel_cuts, round_of_best_shot,
    },
};

/// `round` is counted from 1. Shots are chosen from the field that lasts longer.
pub(super) fn render_match(
    file: &Path,
    replay: &MatchReplay,
    round: Option<NonZeroUsize>,
    out: &Path,
    options: &RenderOptions,
) -> Result<(), Failure> {
    let refuse = |cause: String| Failure::from(FileError::in_english(file, cause));
    let (job, count) = (RenderJob::new(out, options)?, played_rounds(replay));
    replay.verify().map_err(|mismatch| {
        refuse(format!("the match does not play as it was recorded: {mismatch}"))
    })?;
    let rounds = match round.map(NonZeroUsize::get) {
        _ if options.result && replay.winner().is_none() => {
            return Err(refuse("the match was not finished, so it has no result card".into()));
        }
        _ if count == 0 => return Err(refuse("no round of the match has been played".into())),
        Some(number) if number > count => {
            return Err(refuse(format!("it has no round {number}: it has {count}")));
        }
        Some(number) => number - 1..number,
        None => 0..count,
    };
    let parts = rounds.map(|round| uncut_round(file, replay, round, options, &job.spec));
    let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
    if options.best {
        let best = round_of_best_shot(&Vec::from_iter(parts.iter().map(playback_of)));
        parts = Vec::from_iter(best.map(|round| parts.swap_remove(round)));
    }
    match &mut parts[..] {
        [first, others @ ..] if others.is_empty() || options.shot.is_some() => {
            first.cuts = options.selected_cuts(&job.spec, playback_of(first)).map_err(refuse)?;
        }
        all if options.highlights || options.length.is_some() => {
            let rounds = Vec::from_iter(all.iter().map(playback_of));
            let cuts = match_reel_cuts(&rounds, options.reel_limit(&job.spec));
            all.iter_mut().zip(cuts).for_each(|(part, cuts)| part.cuts = cuts);
        }
        all => cut_by_time(all, options, job.spec.format),
    }
    let has_card = options.result && parts.iter().any(|part| !part.cuts.is_empty());
    if let Some((last, earlier)) = parts.split_last_mut().filter(|_| has_card) {
        let end = playback_of(last).end();
        end_on_result_card(&mut last.cuts, job.spec.format, end);
        if job.spec.format == Format::Png {
            earlier.iter_mut().for_each(|part| part.cuts.clear());
        }
    }
    let length: u32 = parts.iter().map(|part| playback_of(part).end().0).sum();
    parts.retain(|part| !part.cuts.is_empty());
    if parts.is_empty() {
        let seconds = Steps(length).as_seconds();
        return Err(refuse(format!("these options select nothing of its {seconds:.1} s")));
    }
    let card = match_card(replay);
    let band = MatchBand::of(&job.spec, height_of_caption(options, &job.spec));
    job.render(parts, |app, _| {
        card.into_iter().for_each(|card| _ = app.insert_resource(card));
        band.into_iter().for_each(|band| _ = app.world_mut().spawn(band.bundle(replay)));
    })
}

fn height_of_caption(options: &RenderOptions, spec: &VideoSpec) -> f32 {
    caption_height(&options.caption_lines(), spec.canvas(), &Locale::new(spec.style.language))
}

fn playback_of(part: &VideoPart) -> &Playback {
    &part.games[0].playback
}

fn uncut_round(
    file: &Path,
    replay: &MatchReplay,
    round: usize,
    options: &RenderOptions,
    spec: &VideoSpec,
) -> Result<VideoPart, FileError> {
    let (caption, caption_height) = (options.caption_lines(), height_of_caption(options, spec));
    let fields =
        recorded_fields(replay, round).map_err(|desync| source::desync_error(file, &desync))?;
    let games = fields.map(|(game, playback)| {
        let side = game.standing.as_ref().map_or(Side::Left, |standing| standing.side);
        let viewport = viewport_of(side, spec, caption_height);
        VideoGame { game, playback, viewport, hud: HudOptions::default() }
    });
    Ok(VideoPart { games: games.into(), cuts: Vec::new(), caption })
}

/// The fields are side by side, except in an upright frame, where the left one is on top. A square
/// frame has room for the caption below them anyway.
fn viewport_of(side: Side, spec: &VideoSpec, caption_height: f32) -> Viewport {
    let footer = caption_height.min(MAX_CAPTION_FOOTER);
    let (beside, top) = (Viewport::of_side(side), side.index() as f32 / 2.0);
    if let Some(band) = MatchBand::of(spec, caption_height) {
        Viewport { area: band.above(beside.area), ..beside }
    } else if spec.size.y > spec.size.x {
        let footer = if side == Side::Right { footer } else { 0.0 };
        Viewport { area: Rect::new(0.0, top, 1.0, top + 0.5), footer, ..beside }
    } else {
        Viewport { footer: if spec.size.x > spec.size.y { footer } else { 0.0 }, ..beside }
    }
}

/// Cuts by `--at`, `--from` and `--to`, whose times run on from round to round.
fn cut_by_time(parts: &mut [VideoPart], options: &RenderOptions, format: Format) {
    let (from, to) = match format {
        Format::Png => {
            let at = options.at.unwrap_or(DEFAULT_STILL_TIME);
            (at, at + Steps(1))
        }
        Format::Gif | Format::Mp4 => {
            (options.from.unwrap_or_default(), options.to.unwrap_or(Steps(u32::MAX)))
        }
    };
    let mut start = Steps::ZERO;
    for part in parts {
        let end = start + playback_of(part).end();
        let (from, to) = (from.max(start), to.min(end));
        part.cuts.extend((from < to).then(|| Cut::between(from - start, to - start)));
        start = end;
    }
}
