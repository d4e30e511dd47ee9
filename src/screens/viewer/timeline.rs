//! The viewer's timeline: a slider over the replay's steps, with its chain reactions and the clip.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::Viewer;
use crate::{
    app::{ActiveGame, AppSystems},
    game::Steps,
    locale::Phrase,
    screens::{
        navigation::Activity,
        widgets::{ValueChange, observe, set_slider, slider},
    },
    sim::replay::Playback,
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
struct Timeline;

#[derive(Component)]
struct Clock;

#[derive(Component)]
enum Marker {
    Now,
    Clip,
}

fn share(playback: &Playback, step: Steps) -> f32 {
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
    let clip = Node { top: px(-11), height: px(5), ..upright(0.0, 0.0) };
    let time = || Node { min_width: px(66), ..row(0.0) };
    let bar = slider(Name::new("timeline"), 1364.0, 0.0..=playback.end().0 as f32, NOTCH.0 as f32);

    parent.spawn(row(16.0)).with_children(|line| {
        line.spawn((time(), children![(Clock, label(default(), 22.0, theme::CREAM))]));
        line.spawn((bar, Timeline, AutoFocus, observe(seek))).with_children(|bar| {
            for tick in ticks {
                let left = percent(100.0 * tick / TICKS);
                bar.spawn((Node { left, ..upright(5.0, -6.0) }, BackgroundColor(theme::GOLD)));
            }
            bar.spawn((Marker::Clip, clip, BackgroundColor(theme::ALARM)));
            bar.spawn((Marker::Now, upright(8.0, 6.0), BackgroundColor(theme::CREAM)));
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
    mut markers: Query<(&Marker, &mut Node)>,
) {
    let (now, (from, to)) = (active.simulation().now(), viewer.marks);
    set_slider(&mut commands, *timeline, now.0 as f32);
    clock.set_if_neq(Phrase::verbatim(now.clock()));
    let along = |step| percent(100.0 * share(&viewer.playback, step));
    for (marker, mut node) in &mut markers {
        match marker {
            Marker::Now => theme::resize(&mut node, |node| &mut node.left, along(now)),
            Marker::Clip => {
                theme::reveal(&mut node, to - from < viewer.playback.end());
                theme::resize(&mut node, |node| &mut node.left, along(from));
                theme::resize(&mut node, |node| &mut node.width, along(to - from));
            }
        }
    }
}
