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
    ui::navigation::Menu,
    video::{
        CameraPlan, Cut, FileSize, Footage, ReelLimit, VideoGame, VideoSpec, add_result_card,
        caption_height, reel_cuts,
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

/// The round of a Versus match whose two fields are exported.
#[derive(Clone)]
pub(crate) struct ExportedRound {
    pub of: Arc<MatchReplay>,
    /// Counted from 0.
    pub index: usize,
}

/// The outcome that a result card would show. One round of a Versus match gets no card.
pub(super) fn card_outcome(replay: &Replay) -> Option<Outcome> {
    replay.outcome().filter(|_| replay.header.setup.versus().is_none())
}

/// The event that opened the dialog.
#[derive(Resource)]
pub(super) struct ExportRequest(pub OpenExportDialog);

/// What the dialog's choices give. It lags behind them for a moment, and is missing at first.
#[derive(Resource)]
pub(crate) struct ExportPlan {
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
        let has_result_card = settings.ends_on_card(card_outcome(&request.replay));
        let mut game = VideoGame::new(request.replay).ok()?;
        let playback = &game.playback;
        let mut cuts = match settings.part {
            ExportPart::Clip => {
                let (from, to) = request.marks.unwrap_or((Steps::ZERO, playback.end()));
                vec![Cut::between(from, to)]
            }
            ExportPart::BestShot => vec![Cut::of_best_shot(playback)?],
            ExportPart::Highlights => {
                let limit = |seconds: u32| ReelLimit {
                    seconds: seconds.into(),
                    pace: spec.pace,
                    has_result_card,
                };
                reel_cuts(playback, settings.length.map(limit))
            }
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
