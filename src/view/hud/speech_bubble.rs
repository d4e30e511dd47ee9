//! The bubble in which a boss speaks. It comes from the boss's portrait in the HUD, so it never hides
//! a ball or any points.
//! Lengths are screen units.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::{
    labels::HudLabel,
    layout::{HudLayout, PLATE_HEIGHT},
    sections::HudSection,
    state::HudState,
};
use crate::{
    app::Games,
    view::{animation::Ramp, game_ui::UiOf, ui_style},
};

const SIDE_PADDING: f32 = 16.0;
const FONT_SIZE: f32 = 21.0;
const CORNER_RADIUS: f32 = 18.0;
/// The tail is a square that stands on a corner, half hidden by the bubble.
const TAIL_SIZE: f32 = 16.0;
const GAP_FROM_PLATE: f32 = 16.0;
/// In a close-up the bubble is above the plate, with its tail this far from its left end.
const CLOSE_UP_TAIL_LEFT: f32 = 22.0;

/// The bubble's scale, by the seconds since its line began or until it ends.
const OPENING: Ramp = Ramp::up(0.0, 0.14);
/// A node's transform must stay invertible.
const MIN_SCALE: f32 = 0.01;

#[derive(Component)]
pub(super) struct SpeechBubble;

/// The bubble, as a child of the boss's plate. It takes the title's place.
pub(super) fn bubble(layout: HudLayout) -> impl Bundle {
    let mut node = Node {
        position_type: PositionType::Absolute,
        height: layout.px(PLATE_HEIGHT),
        padding: UiRect::horizontal(layout.px(SIDE_PADDING)),
        border_radius: BorderRadius::all(layout.px(CORNER_RADIUS)),
        ..layout.row(0.0)
    };
    let (side, half_out) = (layout.px(TAIL_SIZE), layout.px(-TAIL_SIZE / 2.0));
    let mut tail =
        Node { position_type: PositionType::Absolute, width: side, height: side, ..default() };
    if layout.is_close_up() {
        (node.left, node.bottom, node.margin.bottom) =
            (Val::ZERO, percent(100), px(GAP_FROM_PLATE));
        (tail.left, tail.bottom) = (px(CLOSE_UP_TAIL_LEFT), half_out);
    } else {
        (node.right, node.margin.right) = (percent(100), layout.px(GAP_FROM_PLATE));
        tail.right = half_out;
    }
    let fill = BackgroundColor(ui_style::CREAM);
    let tail = (tail, fill, UiTransform::from_rotation(Rot2::radians(FRAC_PI_4)));
    let text = layout.text(HudLabel::Speech, FONT_SIZE, ui_style::PANEL_FILL);
    (SpeechBubble, HudSection::Speech, node, fill, children![tail, text])
}

/// Opens each bubble as its line begins, and closes it as the line ends.
pub(super) fn animate_bubbles(
    games: Games<()>,
    states: Query<&HudState>,
    mut bubbles: Query<(&UiOf, &mut UiTransform), With<SpeechBubble>>,
) {
    for (&UiOf(game), mut transform) in &mut bubbles {
        let speech = states.get(game).ok().and_then(|state| state.speech);
        let Some((speech, frame)) = speech.zip(games.frame(game)) else { continue };
        let open =
            OPENING.at(frame.seconds() - speech.start) * OPENING.at(speech.end - frame.seconds());
        let scale = if frame.options.reduced_motion { 1.0 } else { open.max(MIN_SCALE) };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
    }
}
