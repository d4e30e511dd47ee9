//! The replay viewer's control bar: the timeline, the playback and speed buttons, Export, Race, Take
//! over and Close.

use bevy::prelude::*;
use zuma_core::game::Setup;
use zuma_tools::storage::user::RivalKind;

use super::{clip, state::Viewer, timeline::spawn_timeline};
use crate::{
    app::{Active, AppSystems, ShownGame},
    locale::{Phrase, phrase},
    screens::exports::{ExportedRound, Exports, OpenExportDialog},
    ui::{
        input::Action,
        launch::{NextGame, Playlist, PlaylistContent},
        navigation::{Activity, Menu, Navigator},
        rival::RaceOffer,
        toasts::Toasts,
        widgets::{
            Activate, BackButton, blank_button, emit_action, icon, icon_button, small_button,
            spawn_screen,
        },
    },
    view::{
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, rounded_panel, row},
    },
};

/// The bar's height. The game is drawn above the bar, so nothing is hidden.
pub(super) const HEIGHT: f32 = 124.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::None), spawn_control_bar.run_if(in_state(Activity::Watch)))
        .add_systems(
            Update,
            (update_playback_controls, update_export_button)
                .in_set(AppSystems::Present)
                .run_if(in_state(Activity::Watch)),
        );
}

/// Marks the two icons of the pause button, of which one is shown at a time.
#[derive(Component)]
enum ShownWhile {
    Paused,
    Playing,
}

#[derive(Component)]
struct SpeedLabel;

#[derive(Component)]
struct OpenExportButton;

fn spawn_control_bar(mut commands: Commands, viewer: Res<Viewer>) {
    let bar_node = Node {
        position_type: PositionType::Absolute,
        bottom: px(4),
        height: px(HEIGHT - 4.0),
        padding: UiRect::horizontal(px(18)),
        ..column(12.0)
    };
    let button_row =
        Node { width: percent(100), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        screen.spawn(rounded_panel(bar_node)).with_children(|bar| {
            spawn_timeline(bar, &viewer);
            bar.spawn((
                button_row,
                children![
                    playback_buttons(),
                    speed_buttons(),
                    clip::clip_buttons(),
                    exit_buttons(&viewer.playback.replay.header.setup)
                ],
            ));
        });
    });
}

fn playback_buttons() -> impl Bundle {
    let wide = Node { width: px(76), height: px(52), border_radius: BorderRadius::MAX, ..row(0.0) };
    let pause = (
        blank_button(Name::new("pause"), wide, emit_action(Action::TogglePause)),
        children![
            (icon(Icon::Play, OutlineStyle::BUTTON_ICON, 22.0), ShownWhile::Paused),
            (icon(Icon::Pause, OutlineStyle::BUTTON_ICON, 22.0), ShownWhile::Playing),
        ],
    );
    (
        row(8.0),
        children![
            icon_button("shot-back", Icon::PreviousShot, emit_action(Action::SeekShot(-1))),
            icon_button("step-back", Icon::StepBack, emit_action(Action::SeekStep(-1))),
            pause,
            icon_button("step-on", Icon::StepForward, emit_action(Action::SeekStep(1))),
            icon_button("shot-on", Icon::NextShot, emit_action(Action::SeekShot(1))),
        ],
    )
}

fn speed_buttons() -> impl Bundle {
    let speed_label = (SpeedLabel, label(default(), 22.0, ui_style::CREAM));
    (
        row(4.0),
        children![
            icon_button("slower", Icon::Minus, emit_action(Action::ChangeSpeed(-1))),
            (Node { min_width: px(66), ..row(0.0) }, children![speed_label]),
            icon_button("faster", Icon::Plus, emit_action(Action::ChangeSpeed(1))),
        ],
    )
}

fn open_export_dialog(
    _: On<Activate>,
    mut commands: Commands,
    mut viewer: ResMut<Viewer>,
    playlist: Option<Res<Playlist>>,
) {
    let round = playlist.and_then(|playlist| match &playlist.content {
        PlaylistContent::Match(of) => Some(ExportedRound { of: of.clone(), index: playlist.index }),
        PlaylistContent::Run { .. } => None,
    });
    let mut fields = round.iter().flat_map(|it| &it.of.rounds).flat_map(|it| &it.fields);
    let has_highlights = !viewer.playback.highlights.is_empty() || fields.any(|it| it.score() > 0);
    viewer.is_paused = true;
    commands.trigger(OpenExportDialog {
        replay: viewer.playback.replay.clone(),
        round,
        marks: viewer.clip(),
        has_highlights,
    });
}

fn offer_race(
    _: On<Activate>,
    (mut commands, mut navigator): (Commands, Navigator),
    mut viewer: ResMut<Viewer>,
) {
    viewer.is_paused = true;
    let replay = viewer.playback.replay.clone();
    commands.insert_resource(RaceOffer { replay, kind: RivalKind::Recording });
    navigator.open(Menu::Race);
}

fn exit_buttons(setup: &Setup) -> impl Bundle + use<> {
    // One field of a Versus round cannot be played without the other.
    let can_play = setup.versus().is_none();
    let can_race = can_play && setup.is_arcade();
    let close = |_: On<Activate>, mut navigator: Navigator| navigator.return_to_origin();
    (
        row(8.0),
        Children::spawn((
            Spawn((small_button(phrase!("export"), open_export_dialog), OpenExportButton)),
            SpawnIter(can_race.then(|| small_button(phrase!("race"), offer_race)).into_iter()),
            SpawnIter(can_play.then(|| small_button(phrase!("take-over"), take_over)).into_iter()),
            Spawn((small_button(phrase!("close"), close), BackButton)),
        )),
    )
}

/// Lets the player play on from the replay's current step, in a game that earns no progress.
fn take_over(
    _: On<Activate>,
    (viewer, active): (Res<Viewer>, Active<&ShownGame>),
    mut navigator: Navigator,
    mut toasts: ResMut<Toasts>,
) {
    match active.simulation().ending() {
        Some(_) => toasts.add(phrase!("take-over-too-late")),
        None => {
            navigator.launch(NextGame::taken_over(&viewer.playback, active.simulation()));
            toasts.add(phrase!("take-over-sets-no-score"));
        }
    }
}

fn update_export_button(
    exports: Res<Exports>,
    button: Single<&Children, With<OpenExportButton>>,
    mut labels: Query<&mut Phrase>,
) {
    if let Ok(mut label) = labels.get_mut(button[0]) {
        label.set_if_neq(match exports.progress() {
            Some(done) => phrase!("export-running", percent = u32::from(done.0)),
            None => phrase!("export"),
        });
    }
}

fn update_playback_controls(
    viewer: Res<Viewer>,
    mut icons: Query<(&ShownWhile, &mut Node)>,
    mut speed: Single<&mut Phrase, With<SpeedLabel>>,
) {
    for (shown_while, mut node) in &mut icons {
        let is_shown = match shown_while {
            ShownWhile::Paused => viewer.is_paused,
            ShownWhile::Playing => !viewer.is_paused,
        };
        ui_style::set_shown(&mut node, is_shown);
    }
    let factor = 1_u32 << viewer.speed_exponent.abs();
    speed.set_if_neq(match viewer.speed_exponent {
        0.. => phrase!("speed-faster", factor = factor),
        _ => phrase!("speed-slower", factor = factor),
    });
}
