//! Marking a clip for export in the replay viewer: two handles on the timeline, and the In, Out and
//! Clear buttons.

use bevy::prelude::*;
use zuma_core::game::Steps;

use super::state::Viewer;
use crate::{
    app::{Active, AppSystems, ShownGame, canvas::Canvas},
    locale::{Phrase, phrase},
    ui::{
        input::Action,
        navigation::Activity,
        widgets::{Activate, emit_action, icon_button, observe, small_button},
    },
    view::{
        art::icons::Icon,
        ui_style::{self, label, row},
    },
};

/// Each handle stands outside the clip, so the two never overlap.
const HANDLE_WIDTH: f32 = 20.0;
const SHORTEST_CLIP: Steps = Steps(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_clip_nodes.in_set(AppSystems::Present).run_if(in_state(Activity::Watch)),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum ClipEnd {
    In,
    Out,
}

#[derive(Component)]
enum ClipNode {
    Handle(ClipEnd),
    /// Dims the part of the timeline that the clip leaves out at one end.
    Shade(ClipEnd),
    /// The gold border between the handles.
    Frame,
    ClearButton,
}

#[derive(Component)]
struct ClipTimesLabel;

/// Spawns the handles, shades and frame into `track`, which must be exactly as large as the
/// timeline.
pub(super) fn spawn_clip_handles(track: &mut ChildSpawnerCommands) {
    let overlay_node = |overhang: f32| Node {
        position_type: PositionType::Absolute,
        top: px(-overhang),
        bottom: px(-overhang),
        ..row(3.0)
    };
    let rim = Node { border: UiRect::vertical(px(3)), ..overlay_node(3.0) };
    track.spawn((ClipNode::Frame, rim, BorderColor::all(ui_style::GOLD)));
    for (end, name) in [(ClipEnd::In, "clip-start"), (ClipEnd::Out, "clip-end")] {
        track.spawn((
            ClipNode::Shade(end),
            overlay_node(0.0),
            BackgroundColor(ui_style::PANEL_FILL.with_alpha(0.85)),
        ));
        let (margin, border_radius) = match end {
            ClipEnd::In => (UiRect::left(px(-HANDLE_WIDTH)), BorderRadius::left(px(9))),
            ClipEnd::Out => (UiRect::ZERO, BorderRadius::right(px(9))),
        };
        let grip = || {
            (
                Node { width: px(2), height: px(16), ..default() },
                BackgroundColor(ui_style::PANEL_FILL),
            )
        };
        track.spawn((
            (ClipNode::Handle(end), Name::new(name), Pickable::default(), observe(drag_handle)),
            Node { width: px(HANDLE_WIDTH), margin, border_radius, ..overlay_node(3.0) },
            (BackgroundColor(ui_style::GOLD), ZIndex(1)),
            children![grip(), grip()],
        ));
    }
}

pub(super) fn clip_buttons() -> impl Bundle {
    let clear = |_: On<Activate>, mut viewer: ResMut<Viewer>| {
        viewer.marks = (Steps::ZERO, viewer.playback.end())
    };
    let times = (ClipTimesLabel, label(default(), 19.0, ui_style::GOLD));
    (
        Node { width: px(410), justify_content: JustifyContent::Start, ..row(8.0) },
        children![
            small_button(phrase!("mark-in"), emit_action(Action::MarkIn)),
            small_button(phrase!("mark-out"), emit_action(Action::MarkOut)),
            (Node { min_width: px(160), ..row(0.0) }, children![times]),
            (icon_button("clip-clear", Icon::Cross, clear), ClipNode::ClearButton),
        ],
    )
}

/// Moves one end of the clip, and seeks there to show the frame that the clip will begin or end on.
fn drag_handle(
    drag: On<Pointer<Drag>>,
    (clip_nodes, canvas): (Query<(&ClipNode, &ChildOf)>, Res<Canvas>),
    layouts: Query<(&ComputedNode, &UiGlobalTransform)>,
    (mut viewer, mut active): (ResMut<Viewer>, Active<&mut ShownGame>),
) {
    let Ok((&ClipNode::Handle(end), track)) = clip_nodes.get(drag.entity) else { return };
    let Ok((node, transform)) = layouts.get(track.parent()) else { return };
    // The pointer holds the handle's middle, so the clip's end is half a handle further in.
    let inwards =
        if end == ClipEnd::In { HANDLE_WIDTH } else { -HANDLE_WIDTH } / 2.0 * canvas.scale();
    let pixel = drag.pointer_location.position.x * canvas.scale_factor + inwards;
    let fraction = ((pixel - transform.translation.x) / node.size().x + 0.5).clamp(0.0, 1.0);
    let last = viewer.playback.end();
    let (step, (from, to)) = (Steps((fraction * last.0 as f32).round() as u32), &mut viewer.marks);
    let moved = match end {
        ClipEnd::In => {
            *from = step.min(*to - SHORTEST_CLIP);
            *from
        }
        ClipEnd::Out => {
            *to = step.max(*from + SHORTEST_CLIP).min(last);
            *to
        }
    };
    viewer.is_paused = true;
    viewer.seek(&mut active, moved);
}

/// Formats a time to a tenth of a second, such as "1:05.3".
fn exact_clock(steps: Steps) -> String {
    format!("{}.{}", steps.format_clock(), steps.0 % Steps::PER_SECOND * 10 / Steps::PER_SECOND)
}

fn update_clip_nodes(
    viewer: Res<Viewer>,
    mut clip_nodes: Query<(&ClipNode, &mut Node)>,
    mut times: Single<&mut Phrase, With<ClipTimesLabel>>,
) {
    let ((from, to), last) = (viewer.marks, viewer.playback.end());
    let percent_of = |step| percent(100.0 * viewer.fraction(step));
    for (kind, mut node) in &mut clip_nodes {
        let (left, width) = match kind {
            ClipNode::Handle(ClipEnd::In) => (from, px(HANDLE_WIDTH)),
            ClipNode::Handle(ClipEnd::Out) => (to, px(HANDLE_WIDTH)),
            ClipNode::Shade(ClipEnd::In) => (Steps::ZERO, percent_of(from)),
            ClipNode::Shade(ClipEnd::Out) => (to, percent_of(last - to)),
            ClipNode::Frame => (from, percent_of(viewer.clip().map_or(Steps::ZERO, |_| to - from))),
            ClipNode::ClearButton => {
                ui_style::set_shown(&mut node, viewer.clip().is_some());
                continue;
            }
        };
        ui_style::set_length(&mut node, |node| &mut node.left, percent_of(left));
        ui_style::set_length(&mut node, |node| &mut node.width, width);
    }
    times.set_if_neq(match viewer.clip() {
        Some(_) => {
            let seconds = Phrase::decimal((to - from).as_seconds().into());
            phrase!("clip-times", from = exact_clock(from), to = exact_clock(to), seconds = seconds)
        }
        None => phrase!("export-whole-game"),
    });
}
