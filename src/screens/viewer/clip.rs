//! The clip that is marked for export: its handles on the timeline, its times, and its buttons.

use bevy::prelude::*;
use zuma_core::game::Steps;

use super::{
    Viewer,
    timeline::{Timeline, share},
};
use crate::{
    app::{ActiveGame, AppSystems, canvas::Canvas},
    locale::{Phrase, phrase},
    ui::{
        input::Action,
        navigation::Activity,
        widgets::{Activate, emits, observe, small_button},
    },
    view::theme::{self, label, row},
};

/// A handle's width. It stands outside the clip, so two of them never meet.
const HANDLE: f32 = 20.0;
const SHORTEST: Steps = Steps(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(AppSystems::Present).run_if(in_state(Activity::Watch)));
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    In,
    Out,
}

#[derive(Component)]
enum Mark {
    Handle(End),
    /// What the clip leaves out, on one side.
    Shade(End),
    /// The rim between the handles.
    Frame,
    Clear,
}

#[derive(Component)]
struct Times;

/// Over the timeline, in a parent that is as large as it.
pub(super) fn spawn_marks(track: &mut ChildSpawnerCommands) {
    let over = |overhang: f32| Node {
        position_type: PositionType::Absolute,
        top: px(-overhang),
        bottom: px(-overhang),
        ..row(3.0)
    };
    let rim = Node { border: UiRect::vertical(px(3)), ..over(3.0) };
    track.spawn((Mark::Frame, rim, BorderColor::all(theme::GOLD)));
    for (end, name) in [(End::In, "clip-start"), (End::Out, "clip-end")] {
        track.spawn((Mark::Shade(end), over(0.0), BackgroundColor(theme::NIGHT.with_alpha(0.85))));
        let (margin, border_radius) = match end {
            End::In => (UiRect::left(px(-HANDLE)), BorderRadius::left(px(9))),
            End::Out => (UiRect::ZERO, BorderRadius::right(px(9))),
        };
        let grip =
            || (Node { width: px(2), height: px(16), ..default() }, BackgroundColor(theme::NIGHT));
        track.spawn((
            (Mark::Handle(end), Name::new(name), Pickable::default(), observe(drag)),
            Node { width: px(HANDLE), margin, border_radius, ..over(3.0) },
            (BackgroundColor(theme::GOLD), ZIndex(1)),
            children![grip(), grip()],
        ));
    }
}

pub(super) fn buttons() -> impl Bundle {
    let clear = |_: On<Activate>, mut viewer: ResMut<Viewer>| {
        viewer.marks = (Steps::ZERO, viewer.playback.end())
    };
    let times = (Times, label(default(), 20.0, theme::GOLD));
    (
        Node { width: px(540), justify_content: JustifyContent::Start, ..row(8.0) },
        children![
            small_button(phrase!("mark-in"), emits(Action::MarkIn)),
            small_button(phrase!("mark-out"), emits(Action::MarkOut)),
            (Node { min_width: px(250), ..row(0.0) }, children![times]),
            (small_button(phrase!("clip-clear"), clear), Mark::Clear),
        ],
    )
}

/// The picture follows the handle, to show the frame that the clip will begin or end on.
fn drag(
    drag: On<Pointer<Drag>>,
    (marks, canvas): (Query<&Mark>, Res<Canvas>),
    timeline: Single<(&ComputedNode, &UiGlobalTransform), With<Timeline>>,
    (mut viewer, mut active): (ResMut<Viewer>, ResMut<ActiveGame>),
) {
    let Ok(&Mark::Handle(end)) = marks.get(drag.entity) else { return };
    let (node, place) = *timeline;
    let inwards = if end == End::In { HANDLE } else { -HANDLE } / 2.0 * canvas.scale();
    let pixel = drag.pointer_location.position.x * canvas.scale_factor + inwards;
    let share = ((pixel - place.translation.x) / node.size().x + 0.5).clamp(0.0, 1.0);
    let last = viewer.playback.end();
    let (step, (from, to)) = (Steps((share * last.0 as f32).round() as u32), &mut viewer.marks);
    let moved = match end {
        End::In => {
            *from = step.min(*to - SHORTEST);
            *from
        }
        End::Out => {
            *to = step.max(*from + SHORTEST).min(last);
            *to
        }
    };
    viewer.is_paused = true;
    viewer.seek(&mut active, moved);
}

/// To a tenth of a second.
fn exact_clock(steps: Steps) -> String {
    format!("{}.{}", steps.clock(), steps.0 % Steps::PER_SECOND * 10 / Steps::PER_SECOND)
}

fn follow(
    viewer: Res<Viewer>,
    mut marks: Query<(&Mark, &mut Node)>,
    mut times: Single<&mut Phrase, With<Times>>,
) {
    let ((from, to), last) = (viewer.marks, viewer.playback.end());
    let along = |step| percent(100.0 * share(&viewer.playback, step));
    for (mark, mut node) in &mut marks {
        let (left, width) = match mark {
            Mark::Handle(End::In) => (from, px(HANDLE)),
            Mark::Handle(End::Out) => (to, px(HANDLE)),
            Mark::Shade(End::In) => (Steps::ZERO, along(from)),
            Mark::Shade(End::Out) => (to, along(last - to)),
            Mark::Frame => (from, along(viewer.clip().map_or(Steps::ZERO, |_| to - from))),
            Mark::Clear => {
                theme::reveal(&mut node, viewer.clip().is_some());
                continue;
            }
        };
        theme::resize(&mut node, |node| &mut node.left, along(left));
        theme::resize(&mut node, |node| &mut node.width, width);
    }
    times.set_if_neq(match viewer.clip() {
        Some(_) => {
            let seconds = format!("{:.1}", (to - from).as_seconds());
            phrase!("clip-times", from = exact_clock(from), to = exact_clock(to), seconds = seconds)
        }
        None => phrase!("export-whole-game"),
    });
}
