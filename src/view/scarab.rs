//! The shooter, as both games show it.

use bevy::prelude::*;

use super::{
    art::{atlas::Piece, picture::smooth},
    figures::Ball,
    painter::{Layer, Painter},
};
use crate::{rules::Colour, track::BALL};

/// From the scarab's centre to the ball in its horns.
pub(super) const MUZZLE: f32 = 44.0;

/// The shooter at one moment.
pub(super) struct Scarab {
    pub at: Vec2,
    /// In a hop, from 0 to 1.
    pub height: f32,
    pub aim: f32,
    pub loaded: Option<Colour>,
    pub next: Option<Colour>,
    /// Seconds since its last shot and its last swap.
    pub since_shot: f32,
    pub since_swap: f32,
    /// Any clock, for blinking.
    pub seconds: f32,
}

impl Painter {
    pub fn scarab(&mut self, scarab: &Scarab) {
        const RELOAD: f32 = 0.15;
        const SOCKET: f32 = -27.0;
        const NEXT_SIZE: f32 = 0.62;
        let near = 1.0 + 0.35 * scarab.height;
        let zoom = near * self.pitch() / BALL.as_units();
        let forward = Vec2::from_angle(scarab.aim) * zoom;
        let recoil =
            11.0 * smooth(0.0, 0.035, scarab.since_shot) * smooth(0.22, 0.035, scarab.since_shot);
        let at = scarab.at - forward * recoil - vec2(0.0, 46.0 * scarab.height);
        self.piece(Layer::Guide, Piece::Glow, scarab.at)
            .wide(220.0)
            .tinted(Color::BLACK)
            .faded(scarab.height);
        let is_blinking = scarab.seconds.rem_euclid(3.7) > 3.58;
        self.piece(Layer::Shooter, Piece::Shooter { is_blinking }, at)
            .scaled(near)
            .turned(scarab.aim);

        // After a shot or a swap, the next ball rolls from the back into the horns.
        let (loading, swapping) =
            (smooth(0.0, RELOAD, scarab.since_shot), smooth(0.0, RELOAD, scarab.since_swap));
        let mut hold = |colour: Option<Colour>, forward_by: f32, grown: f32| {
            let Some(colour) = colour else { return };
            let offset = SOCKET.lerp(MUZZLE, forward_by);
            let size = NEXT_SIZE.lerp(1.0, forward_by) * grown * near;
            self.ball(Ball {
                heading: scarab.aim,
                rolled: forward_by,
                size,
                ..Ball::new(colour, at + forward * offset, Layer::Shooter)
            });
        };
        hold(scarab.next, 1.0 - swapping, loading);
        hold(scarab.loaded, loading.min(swapping), 1.0);
    }
}
