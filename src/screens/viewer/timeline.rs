//! The replay viewer's timeline: a slider over the replay's steps, with a tick at each chain
//! reaction.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::game::Steps;

use super::{clip, state::Viewer};
use crate::{
    app::{Active, AppSystems, ShownGame},
    locale::Phrase,
    ui::{
        navigation::Activity,
        widgets::{ValueChange, observe, set_slider, slider},
    },
    view::ui_style::{self, label, row},
};

/// How far the Left and Right keys seek.
const KEY_STEP: Steps = Steps::seconds(2);
/// The timeline is divided into this many slots, and chain reactions in one slot share a tick.
const TICK_SLOTS: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_timeline.in_set(AppSystems::Present).run_if(in_state(Activity::Watch)),
    );
}

#[derive(Component)]
struct Timeline;

#[derive(Component)]
struct ClockLabel;

#[derive(Component)]
struct Playhead;

pub(super) fn spawn_timeline(parent: &mut ChildSpawnerCommands, viewer: &Viewer) {
    let playback = &viewer.playback;
    let chains = playback.highlights.iter().filter(|highlight| highlight.links > 0);
    let mut ticks: Vec<_> =
        chains.map(|chain| (viewer.fraction(chain.from) * TICK_SLOTS).floor()).collect();
    ticks.dedup();
    let vertical_mark = |width: f32, overhang: f32| Node {
        position_type: PositionType::Absolute,
        top: px(-overhang),
        bottom: px(-overhang),
        width: px(width),
        margin: UiRect::left(px(-width / 2.0)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let time_node = || Node { min_width: px(66), ..row(0.0) };
    let bar =
        slider(Name::new("timeline"), 1352.0, 0.0..=playback.end().0 as f32, KEY_STEP.0 as f32);

    parent.spawn(row(26.0)).with_children(|line| {
        line.spawn((time_node(), children![(ClockLabel, label(default(), 22.0, ui_style::CREAM))]));
        line.spawn(Node::default()).with_children(|track| {
            track.spawn((bar, Timeline, AutoFocus, observe(seek_to_slider))).with_children(|bar| {
                for tick in ticks {
                    let left = percent(100.0 * tick / TICK_SLOTS);
                    bar.spawn((
                        Node { left, ..vertical_mark(5.0, -6.0) },
                        BackgroundColor(ui_style::GOLD),
                    ));
                }
            });
            clip::spawn_clip_handles(track);
            track.spawn((Playhead, vertical_mark(6.0, 6.0), BackgroundColor(ui_style::CREAM)));
        });
        let length = Phrase::verbatim(playback.end().format_clock());
        line.spawn((time_node(), children![label(length, 22.0, ui_style::MUTED)]));
    });
}

fn seek_to_slider(
    change: On<ValueChange<f32>>,
    viewer: Res<Viewer>,
    mut active: Active<&mut ShownGame>,
) {
    viewer.seek(&mut active, Steps(change.value.round() as u32));
}

fn update_timeline(
    mut commands: Commands,
    (viewer, active): (Res<Viewer>, Active<&ShownGame>),
    timeline: Single<Entity, With<Timeline>>,
    mut clock: Single<&mut Phrase, With<ClockLabel>>,
    mut playhead: Single<&mut Node, With<Playhead>>,
) {
    let now = active.simulation().now();
    set_slider(&mut commands, *timeline, now.0 as f32);
    clock.set_if_neq(Phrase::verbatim(now.format_clock()));
    ui_style::set_length(
        &mut playhead,
        |node| &mut node.left,
        percent(100.0 * viewer.fraction(now)),
    );
}
