//! `zuma render A OUT --against B`: two arcade games in one picture, on one clock.

use std::path::Path;

use zuma_core::{
    game::{PlayerName, Replay, Steps},
    rules::Ruleset,
    versus::MatchReplay,
};
use zuma_tools::storage::{
    FileError,
    read::{self, FileKind},
};

use super::{cuts::end_on_result_card, job::RenderJob, options::RenderOptions};
use crate::{
    cli::{Failure, source},
    locale::{Phrase, phrase},
    video::{SideBySide, VideoGame, VideoPart},
};

const NEEDS_ARCADE_REPLAYS: &str = "--against compares two replays of arcade games";

/// A best shot or a reel is chosen from the first game, and any other clip lasts as long as the
/// longer game.
pub(super) fn render_against(
    files: [&Path; 2],
    out: &Path,
    options: &RenderOptions,
) -> Result<(), Failure> {
    let job = RenderJob::new(out, options)?;
    let mut games = [arcade_game(files[0], &job)?, arcade_game(files[1], &job)?];
    let longer = usize::from(games[1].playback.end() > games[0].playback.end());
    let cut_from = if options.selects_shots() { 0 } else { longer };
    let cuts = options.selected_cuts(&job.spec, &games[cut_from].playback);
    let mut cuts = cuts.map_err(|cause| FileError::in_english(files[cut_from], cause))?;
    if options.result {
        end_on_result_card(&mut cuts, job.spec.format, games[longer].playback.end());
    }
    let names = [0, 1].map(|index| player_name(&games[index].playback.replay, files[index], index));
    let caption = options.caption_lines();
    let side_by_side = SideBySide::arrange(&mut games, names, &caption, &job.spec);
    let part = VideoPart { games: games.into(), cuts, caption };
    job.render(vec![part], |app, games| side_by_side.set_up(app, games))
}

fn arcade_game(file: &Path, job: &RenderJob) -> Result<VideoGame, FileError> {
    let refusal = || FileError::in_english(file, NEEDS_ARCADE_REPLAYS);
    let bytes = read::game_file(file)?;
    if matches!(FileKind::of(file), FileKind::Level | FileKind::Run)
        || MatchReplay::has_signature(&bytes)
    {
        return Err(refusal());
    }
    let replay = source::replay_in(file, &bytes, Ruleset::default(), Steps::ZERO)?;
    if replay.header.setup.is_arcade() { job.game(file, replay.into()) } else { Err(refusal()) }
}

/// The name in the replay, or else the file's name if that is short enough, or else a number.
fn player_name(replay: &Replay, file: &Path, index: usize) -> Phrase {
    let name = replay.player.clone().or_else(|| PlayerName::new(file.file_stem()?.to_str()?));
    name.as_ref().map_or_else(|| phrase!("race-player", number = index + 1), Phrase::from)
}
