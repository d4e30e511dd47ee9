//! The words and the button about a marathon's run that its menu and its results screen share.

use bevy::prelude::*;
use zuma_core::{awards::MarathonRun, game::MarathonKind};
use zuma_tools::storage::user::Profile;

use crate::{
    locale::{Phrase, phrase},
    screens::menus::unfinished::continue_game,
    ui::{launch::NextGame, navigation::Navigator, widgets::Activate},
};

pub(super) fn marathon_name(kind: MarathonKind) -> Phrase {
    match kind {
        MarathonKind::BossRush => phrase!("boss-rush"),
        MarathonKind::Gauntlet => phrase!("gauntlet"),
    }
}

/// The figure that a run is played for: the Boss Rush's time, or the gauntlet's points.
pub(super) fn main_figure(run: &MarathonRun) -> Phrase {
    match run.kind {
        MarathonKind::BossRush => Phrase::verbatim(run.total.time.format_stopwatch()),
        MarathonKind::Gauntlet => Phrase::number(run.total.score),
    }
}

/// The Boss Rush's losses, or how far the gauntlet came.
pub(super) fn second_figure(run: &MarathonRun) -> Phrase {
    match run.kind {
        MarathonKind::BossRush => phrase!("marathon-losses", losses = run.losses),
        MarathonKind::Gauntlet => {
            phrase!("marathon-distance", won = run.splits.len(), all = run.kind.stage_count())
        }
    }
}

/// An observer for a button that goes on with the latest run. A game that has begun is continued,
/// and never started again.
pub(super) fn continues_run(kind: MarathonKind) -> impl Fn(On<Activate>, Res<Profile>, Navigator) {
    move |_, profile, mut navigator| {
        if let Some(game) = profile.settle_marathon(kind) {
            return continue_game(game.path, &mut navigator);
        }
        let next = profile.awards().marathon(kind).under_way().and_then(MarathonRun::next_game);
        if let Some(game) = next.and_then(|(mode, seed)| NextGame::with_seed(mode, seed)) {
            navigator.launch(game);
        }
    }
}
