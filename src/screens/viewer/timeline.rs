//! The viewer's timeline: a slider over the replay's steps, with its chain reactions.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::{game::Steps, sim::replay::Playback};

use super::{Viewer, clip};
use crate::{
    app::{ActiveGame, AppSystems},
    locale::Phrase,
    ui::{
        navigation::Activity,
        widgets::{ValueChange, observe, set_slider, slider},
    },
    view::theme::{self, label, row},
};

/// What Left and Right move by.
const NOTCH: Steps = Steps::seconds(2);
/// Chain reactions that are nearer than one part in so many share a tick.
const TICKS: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(AppSystems::Present).run_if(in_state(Activity::Watch)));
}

#[derive(Component)]
pub(super) struct Timeline;

#[derive(Component)]
struct Clock;

#[derive(Component)]
struct Playhead;

pub(super) fn share(playback: &Playback, step: Steps) -> f32 {
    step.0 as f32 / playback.end().0.max(1) as f32
}

pub(super) fn spawn_timeline(parent: &mut ChildSpawnerCommands, playback: &Playback) {
    let chains = playback.highlights.iter().filter(|highlight| highlight.links > 0);
    let mut ticks: Vec<_> = chains.map(|it| (share(playback, it.from) * TICKS).floor()).collect();
    ticks.dedup();
    let upright = |width: f32, overhang: f32| Node {
        position_type: PositionType::Absolute,
        top: px(-overhang),
        bottom: px(-overhang),
        width: px(width),
        margin: UiRect::left(px(-width / 2.0)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let time = || Node { min_width: px(66), ..row(0.0) };
    let bar = slider(Name::new("timeline"), 1352.0, 0.0..=playback.end().0 as f32, NOTCH.0 as f32);

    parent.spawn(row(26.0)).with_children(|line| {
        line.spawn((time(), children![(Clock, label(default(), 22.0, theme::CREAM))]));
        line.spawn(Node::default()).with_children(|track| {
            track.spawn((bar, Timeline, AutoFocus, observe(seek))).with_children(|bar| {
                for tick in ticks {
                    let left = percent(100.0 * tick / TICKS);
                    bar.spawn((Node { left, ..upright(5.0, -6.0) }, BackgroundColor(theme::GOLD)));
                }
            });
            clip::spawn_marks(track);
            track.spawn((Playhead, upright(6.0, 6.0), BackgroundColor(theme::CREAM)));
        });
        let length = Phrase::verbatim(playback.end().clock());
        line.spawn((time(), children![label(length, 22.0, theme::MUTED)]));
    });
}

fn seek(change: On<ValueChange<f32>>, viewer: Res<Viewer>, mut active: ResMut<ActiveGame>) {
    viewer.seek(&mut active, Steps(change.value.round() as u32));
}

fn follow(
    mut commands: Commands,
    (viewer, active): (Res<Viewer>, Res<ActiveGame>),
    timeline: Single<Entity, With<Timeline>>,
    mut clock: Single<&mut Phrase, With<Clock>>,
    mut playhead: Single<&mut Node, With<Playhead>>,
) {
    let now = active.simulation().now();
    set_slider(&mut commands, *timeline, now.0 as f32);
    clock.set_if_neq(Phrase::verbatim(now.clock()));
    theme::resize(
        &mut playhead,
        |node| &mut node.left,
        percent(100.0 * share(&viewer.playback, now)),
    );
}
