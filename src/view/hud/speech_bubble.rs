//! The bubble in which a boss speaks: as the fight begins, as each later phase does, and when it is
//! beaten. It comes from the boss's portrait in the HUD, so it never hides a ball or any points.
//! Lengths are screen units.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use zuma_core::{
    level::{Boss, BossKind},
    sim::arcade::BossFight,
};

use super::{
    boss_phrases,
    labels::HudLabel,
    layout::{HudLayout, PLATE_HEIGHT},
    sections::HudSection,
    state::HudState,
    title_card,
};
use crate::{
    app::{GameFrame, Games},
    locale::Phrase,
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

/// The first line starts just before the title card has gone.
const FIRST_LINE_START: f32 = title_card::SECONDS - 0.3;
/// Seconds from the hit that ends a phase to the next phase's line.
const PHASE_LINE_DELAY: f32 = 0.7;
const PHASE_LINE_SECONDS: f32 = 3.0;
const DEFEAT_LINE_SECONDS: f32 = 2.4;
/// The bubble's scale, by the seconds since its line began or until it ends.
const OPENING: Ramp = Ramp::up(0.0, 0.14);
/// A node's transform must stay invertible.
const MIN_SCALE: f32 = 0.01;

#[derive(Component)]
pub(super) struct SpeechBubble;

/// What a boss is saying.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Speech {
    boss: BossKind,
    /// The phase that the line opens, or `Boss::PHASES` for the line of defeat.
    line: usize,
    /// The game's seconds between which the line is shown.
    start: f32,
    end: f32,
}

impl Speech {
    /// A boss speaks only while it is shielded or beaten, when the player has time to read.
    pub fn of(frame: &GameFrame) -> Option<Self> {
        let fight = frame.simulation().resource::<BossFight>()?;
        let shield_after_a_hit = frame.simulation().arcade()?.config.physics.bosses.shield_duration;
        let (line, start, end) = match fight.hurt_at {
            None => (0, FIRST_LINE_START, fight.shielded_until.as_seconds()),
            Some(hit) if fight.hearts == 0 => {
                (Boss::PHASES, hit.as_seconds(), hit.as_seconds() + DEFEAT_LINE_SECONDS)
            }
            // A hit that ends a phase gives a longer shield than any other.
            Some(hit) if fight.shielded_until > hit + shield_after_a_hit => {
                let start = hit.as_seconds() + PHASE_LINE_DELAY;
                (fight.phase(), start, start + PHASE_LINE_SECONDS)
            }
            Some(_) => return None,
        };
        let speech = Self { boss: fight.boss.kind, line, start, end };
        (start..end).contains(&frame.seconds()).then_some(speech)
    }

    pub fn phrase(self) -> Phrase {
        boss_phrases::line(self.boss, self.line)
    }
}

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
