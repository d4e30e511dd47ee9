//! Works out in the background what the export dialog's choices would give: the cuts, the camera's
//! path, the length and about the size.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use zuma_core::{
    game::{Replay, Steps},
    rules::Outcome,
    versus::MatchReplay,
};
use zuma_tools::storage::user::Profile;

use super::settings::{ExportPart, ExportSettings};
use crate::{
    app::AppSystems,
    locale::{Locale, Phrase},
    platform::window::IdleTimer,
    ui::{
        launch::{played_rounds, recorded_fields},
        navigation::Menu,
    },
    video::{
        CameraPlan, Cut, FileSize, Footage, ReelLimit, VideoGame, VideoSpec, add_result_card,
        caption_height, match_reel_cuts, reel_cuts, round_of_best_shot,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (start_planning.run_if(in_state(Menu::Export)), finish_planning).chain();
    app.init_resource::<Planning>().add_systems(Update, systems.in_set(AppSystems::Step));
}

/// Trigger this event to open the export dialog for a replay.
#[derive(Event, Clone)]
pub(crate) struct OpenExportDialog {
    pub replay: Arc<Replay>,
    /// Set if the replay is one field of a Versus round.
    pub round: Option<ExportedRound>,
    /// The first and last step of the marked clip, or `None` for the whole game.
    pub marks: Option<(Steps, Steps)>,
    /// Whether any shot of the replay cleared balls. Without one there are no highlights to offer.
    pub has_highlights: bool,
}

/// The Versus match that is exported, and its round that the viewer shows.
#[derive(Clone)]
pub(crate) struct ExportedRound {
    pub of: Arc<MatchReplay>,
    /// Counted from 0.
    pub index: usize,
}

/// The outcome that a result card would show. A Versus match's card is that of its winner.
pub(super) fn card_outcome(replay: &Replay, round: Option<&ExportedRound>) -> Option<Outcome> {
    match round {
        Some(round) => round.of.winner().map(|_| Outcome::Won),
        None => replay.outcome(),
    }
}

/// The event that opened the dialog.
#[derive(Resource)]
pub(super) struct ExportRequest(pub OpenExportDialog);

/// What the dialog's choices give. It lags behind them for a moment, and is missing at first.
#[derive(Resource)]
pub(crate) struct ExportPlan {
    /// Of a Versus match, only those in the round that the viewer shows.
    pub cuts: Vec<Cut>,
    pub camera: CameraPlan,
    pub(super) seconds: f64,
    /// At the chosen size and frame rate, whatever the limit.
    pub(super) estimated_size: FileSize,
}

#[derive(Resource, Default)]
struct Planning(Option<Task<Option<ExportPlan>>>);

fn start_planning(
    (request, settings): (Res<ExportRequest>, Res<ExportSettings>),
    (profile, locale): (Res<Profile>, Res<Locale>),
    mut planning: ResMut<Planning>,
) {
    if request.is_changed() || settings.is_changed() {
        let (request, settings) = (request.0.clone(), settings.clone());
        let spec = settings.spec(&profile.settings());
        let caption = (!settings.caption.is_empty()).then(|| Phrase::verbatim(&settings.caption));
        let footer = caption_height(caption.as_slice(), spec.canvas(), &locale);
        let task = async move { ExportPlan::new(request, &settings, &spec, footer) };
        planning.0 = Some(AsyncComputeTaskPool::get().spawn(task));
    }
}

fn finish_planning(
    mut commands: Commands,
    mut planning: ResMut<Planning>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    let Some(task) = &mut planning.0 else { return };
    idle_timer.reset();
    if let Some(plan) = check_ready(task) {
        plan.into_iter().for_each(|plan| commands.insert_resource(plan));
        planning.0 = None;
    }
}

impl ExportPlan {
    fn new(
        request: OpenExportDialog,
        settings: &ExportSettings,
        spec: &VideoSpec,
        footer: f32,
    ) -> Option<Self> {
        let has_result_card =
            settings.ends_on_card(card_outcome(&request.replay, request.round.as_ref()));
        let limit = settings.length.map(|seconds| ReelLimit {
            seconds: seconds.into(),
            pace: spec.pace,
            has_result_card,
        });
        if let (Some(round), None) = (&request.round, settings.marks_in_use(request.marks)) {
            let mut cuts = match_cuts(&round.of, settings.part, limit, has_result_card)?;
            let seconds = spec.pace.seconds(cuts.iter().flatten());
            let footage = Footage { seconds, is_arcade: true, camera_motion: None };
            return Some(Self {
                cuts: std::mem::take(cuts.get_mut(round.index)?),
                camera: CameraPlan::STILL,
                seconds,
                estimated_size: footage.estimated_size(spec.format, spec.resolution()),
            });
        }
        let mut game = VideoGame::new(request.replay).ok()?;
        let playback = &game.playback;
        let mut cuts = match settings.part {
            ExportPart::Clip => {
                let (from, to) = request.marks.unwrap_or((Steps::ZERO, playback.end()));
                vec![Cut::between(from, to)]
            }
            ExportPart::BestShot => vec![Cut::of_best_shot(playback)?],
            ExportPart::Highlights => reel_cuts(playback, limit),
        };
        if has_result_card {
            add_result_card(&mut cuts, playback.end());
        }
        let camera = match request.round {
            Some(_) => CameraPlan::STILL,
            None => CameraPlan::new(&mut game, &cuts, spec, footer),
        };
        let (seconds, is_arcade) = (spec.pace.seconds(&cuts), game.game.is_arcade());
        let footage = Footage { seconds, is_arcade, camera_motion: camera.moving_share(&cuts) };
        let estimated_size = footage.estimated_size(spec.format, spec.resolution());
        Some(Self { cuts, camera, seconds, estimated_size })
    }
}

/// The cuts in each round of a match, as `zuma render` makes them.
fn match_cuts(
    replay: &MatchReplay,
    part: ExportPart,
    limit: Option<ReelLimit>,
    has_result_card: bool,
) -> Option<Vec<Vec<Cut>>> {
    let fields = (0..played_rounds(replay)).map(|round| recorded_fields(replay, round).ok());
    let fields: Vec<_> = fields.collect::<Option<_>>()?;
    let rounds = Vec::from_iter(fields.iter().map(|[(_, longer), _]| longer));
    let mut last_shown = rounds.len().checked_sub(1)?;
    let mut cuts = match part {
        ExportPart::Clip => {
            rounds.iter().map(|round| vec![Cut::between(Steps::ZERO, round.end())]).collect()
        }
        ExportPart::Highlights => match_reel_cuts(&rounds, limit),
        ExportPart::BestShot => {
            last_shown = round_of_best_shot(&rounds)?;
            let mut cuts = vec![Vec::new(); rounds.len()];
            cuts[last_shown].push(Cut::of_best_shot(rounds[last_shown])?);
            cuts
        }
    };
    if has_result_card {
        add_result_card(&mut cuts[last_shown], rounds[last_shown].end());
    }
    Some(cuts)
}
