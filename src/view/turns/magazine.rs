//! Draws a turn-based game's magazine: the row of coming shots along the bottom of the screen.

use bevy::prelude::*;

use super::turn_timeline::seconds_since_last_shot;
use crate::{
    app::{BoardLayout, Games},
    view::{
        animation::Ramp,
        art::atlas::AtlasPiece,
        ball::BallSprite,
        painter::{Layer, Painter},
        ui_style,
    },
};

const MAX_BALLS: usize = 14;
/// The first ball's centre, from the visible screen's top left. The HUD's count is left of it.
const FIRST_SLOT: Vec2 = vec2(240.0, 844.0);
const SLOT_WIDTH: f32 = 50.0;
const BALL_WIDTH: f32 = 44.0;
/// The ring round the next shot.
const RING_WIDTH: f32 = 56.0;
/// How many slots the balls are right of their places, by the seconds since a shot.
const SLIDE: Ramp = Ramp::down(0.0, 0.25);
/// The dots that stand for more balls than fit, in slots from the first empty slot.
const ELLIPSIS_DOTS: [f32; 3] = [-0.2, 0.08, 0.36];
const ELLIPSIS_DOT_WIDTH: f32 = 9.0;

/// Draws as many of the remaining shots as fit. They slide one slot left after each shot.
pub(super) fn draw(mut games: Games<(&BoardLayout, &mut Painter)>) {
    for (frame, (layout, mut painter)) in games.iter_mut().filter(|(frame, _)| frame.hud.is_shown) {
        let Some(turns) = frame.simulation().turns() else { continue };
        let (remaining, screen) = (turns.remaining(), frame.canvas.visible_screen());
        let centre_of =
            |slot: f32| screen.min + FIRST_SLOT + vec2(SLOT_WIDTH * slot, -frame.viewport.footer);
        let slots = MAX_BALLS.min(((screen.max.x - centre_of(1.0).x) / SLOT_WIDTH) as usize);

        let slide = SLIDE.at(seconds_since_last_shot(&frame));
        for (index, &colour) in remaining.iter().take(slots).enumerate() {
            let slot = index as f32 + slide;
            // This layer gives the balls a shadow.
            let ball = BallSprite::new(colour, centre_of(slot), Layer::BridgeBalls);
            painter.ball(BallSprite {
                scale: BALL_WIDTH / layout.cell_width,
                cells_rolled: slot,
                ..ball
            });
        }
        if !remaining.is_empty() {
            painter
                .piece(Layer::Markers, AtlasPiece::Ring, centre_of(0.0))
                .with_width(RING_WIDTH)
                .tinted(ui_style::GOLD);
        }
        if remaining.len() > slots {
            for offset in ELLIPSIS_DOTS {
                let position = centre_of(slots as f32 + offset);
                painter
                    .piece(Layer::Markers, AtlasPiece::Dot, position)
                    .with_width(ELLIPSIS_DOT_WIDTH);
            }
        }
    }
}
