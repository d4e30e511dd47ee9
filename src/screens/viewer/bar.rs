//! The viewer's bar and its buttons.

use bevy::prelude::*;

use super::{Viewer, timeline::spawn_timeline};
use crate::{
    app::{ActiveGame, AppSystems},
    locale::{Phrase, phrase},
    screens::{
        NextGame,
        exports::{ExportClip, Part},
        input::Action,
        navigation::{Activity, Menu, Navigator},
        toasts::Toasts,
        widgets::{
            Activate, BackButton, emits, icon, icon_button, small_button, spawn_screen, tile,
        },
    },
    view::{
        art::{icons::Icon, ink::Ink},
        theme::{self, column, label, plate, row},
    },
};

/// It covers part of the track, so it goes even during a pause, before the window begins to idle.
const LINGER_SECONDS: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::None), spawn.run_if(in_state(Activity::Watch)))
        .add_systems(Update, follow.in_set(AppSystems::Present).run_if(in_state(Activity::Watch)));
}

/// A node that is not always shown.
#[derive(Component)]
enum ShownWhile {
    Touched,
    Paused,
    Playing,
}

#[derive(Component)]
struct SpeedLabel;

fn spawn(mut commands: Commands, viewer: Res<Viewer>) {
    let place = Node {
        position_type: PositionType::Absolute,
        bottom: px(12),
        padding: UiRect::axes(px(22), px(14)),
        ..column(10.0)
    };
    let spread =
        Node { width: percent(100), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        screen.spawn((plate(place), ShownWhile::Touched)).with_children(|bar| {
            spawn_timeline(bar, &viewer.playback);
            bar.spawn((spread, children![transport(), speed(), clip(), ways_out()]));
        });
    });
}

fn transport() -> impl Bundle {
    let wide = Node { width: px(76), height: px(52), border_radius: BorderRadius::MAX, ..row(0.0) };
    let pause = (
        tile(Name::new("pause"), wide, emits(Action::TogglePause)),
        children![
            (icon(Icon::Play, Ink::GLYPH, 22.0), ShownWhile::Paused),
            (icon(Icon::Pause, Ink::GLYPH, 22.0), ShownWhile::Playing),
        ],
    );
    (
        row(8.0),
        children![
            icon_button("shot-back", Icon::ShotBack, emits(Action::SeekShot(-1))),
            icon_button("step-back", Icon::StepBack, emits(Action::SeekStep(-1))),
            pause,
            icon_button("step-on", Icon::StepOn, emits(Action::SeekStep(1))),
            icon_button("shot-on", Icon::ShotOn, emits(Action::SeekShot(1))),
        ],
    )
}

fn speed() -> impl Bundle {
    let figure = (SpeedLabel, label(default(), 22.0, theme::CREAM));
    (
        row(4.0),
        children![
            icon_button("slower", Icon::Minus, emits(Action::Speed(-1))),
            (Node { min_width: px(66), ..row(0.0) }, children![figure]),
            icon_button("faster", Icon::Plus, emits(Action::Speed(1))),
        ],
    )
}

fn clip() -> impl Bundle {
    let export = |extension| {
        move |_: On<Activate>, mut commands: Commands, viewer: Res<Viewer>| {
            let (replay, (from, to)) = (viewer.playback.replay.clone(), viewer.marks);
            commands.trigger(ExportClip { replay, part: Part::Between(from, to), extension });
        }
    };
    (
        row(8.0),
        children![
            small_button(phrase!("mark-in"), emits(Action::MarkIn)),
            small_button(phrase!("mark-out"), emits(Action::MarkOut)),
            small_button(phrase!("save-gif"), export("gif")),
            small_button(phrase!("save-mp4"), export("mp4")),
        ],
    )
}

fn ways_out() -> impl Bundle {
    let close = |_: On<Activate>, mut navigator: Navigator| navigator.return_to_origin();
    (
        row(8.0),
        children![
            small_button(phrase!("take-over"), take_over),
            (small_button(phrase!("close"), close), BackButton),
        ],
    )
}

fn take_over(
    _: On<Activate>,
    (viewer, active): (Res<Viewer>, Res<ActiveGame>),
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

fn follow(
    (viewer, active): (Res<Viewer>, Res<ActiveGame>),
    mut parts: Query<(&ShownWhile, &mut Node)>,
    mut speed: Single<&mut Phrase, With<SpeedLabel>>,
) {
    let is_at_end = active.simulation().now() == viewer.playback.end();
    for (part, mut node) in &mut parts {
        let is_shown = match part {
            ShownWhile::Touched => viewer.untouched < LINGER_SECONDS || is_at_end,
            ShownWhile::Paused => viewer.is_paused,
            ShownWhile::Playing => !viewer.is_paused,
        };
        theme::reveal(&mut node, is_shown);
    }
    let factor = 1_u32 << viewer.speed.abs();
    speed.set_if_neq(match viewer.speed {
        0.. => phrase!("speed-faster", factor = factor),
        _ => phrase!("speed-slower", factor = factor),
    });
}
