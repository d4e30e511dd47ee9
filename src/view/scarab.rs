//! The shooter, as both games show it.

use std::f32::consts::PI;

use bevy::{math::Affine2, prelude::*};
use zuma_core::rules::Colour;

use super::{
    art::{atlas::Piece, picture::smooth, rig::Rig},
    figures::Ball,
    painter::{Layer, Painter},
};

/// From the scarab's centre to the ball in its horns.
pub(super) const MUZZLE: f32 = 44.0;

/// The shooter at one moment.
pub(crate) struct Scarab {
    pub at: Vec2,
    /// In a hop, from 0 to 1.
    pub height: f32,
    pub aim: f32,
    pub loaded: Option<Colour>,
    pub next: Option<Colour>,
    /// Seconds since its last shot and its last swap.
    pub since_shot: f32,
    pub since_swap: f32,
    /// Any clock, for breathing and blinking.
    pub seconds: f32,
    pub mood: Mood,
}

/// How the scarab feels. Each share is from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mood {
    /// What it watches, if not its aim.
    pub watches: Option<Vec2>,
    pub fear: f32,
    pub flinch: f32,
    pub cheer: f32,
    /// With reduced motion it takes each pose, but does not shake in it.
    pub is_still: bool,
}

impl Painter {
    pub fn scarab(&mut self, scarab: &Scarab) {
        const RELOAD: f32 = 0.15;
        const SOCKET: f32 = -27.0;
        const NEXT_SIZE: f32 = 0.62;
        let near = 1.0 + 0.35 * scarab.height;
        let zoom = near * self.zoom();
        let forward = Vec2::from_angle(scarab.aim) * zoom;
        let recoil =
            11.0 * smooth(0.0, 0.035, scarab.since_shot) * smooth(0.22, 0.035, scarab.since_shot);
        let at = scarab.at - forward * recoil - vec2(0.0, 46.0 * scarab.height);
        self.piece(Layer::Guide, Piece::Glow, scarab.at)
            .with_width(220.0)
            .tinted(Color::BLACK)
            .faded(scarab.height);
        self.scarab_body(
            scarab,
            Affine2::from_scale_angle_translation(Vec2::splat(zoom), scarab.aim, at),
        );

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

    /// The balls that it holds keep still whatever it does, so that its aim can be read.
    fn scarab_body(&mut self, scarab: &Scarab, body: Affine2) {
        let Mood { watches, fear, flinch, cheer, is_still } = scarab.mood;
        let wave = |pace: f32, phase: f32| {
            if is_still { 0.0 } else { (scarab.seconds * pace + phase).sin() }
        };
        let breath = wave(2.2, 0.0).lerp(wave(11.0, 0.0), fear);
        let swell = 1.0 + 0.018 * breath + 0.08 * cheer - 0.09 * flinch;
        let wobble = 0.035 * fear * wave(43.0, 0.0) + 0.1 * cheer * wave(13.0, 0.0);
        let body =
            body * Affine2::from_scale_angle_translation(Vec2::splat(swell), wobble, Vec2::ZERO);
        let (flight, spat) = (cheer.max(scarab.height), smooth(0.2, 0.03, scarab.since_shot));
        // Its feet step as it turns or glides, three at a time.
        let stride = scarab.aim * 7.0 + scarab.at.element_sum() / 14.0;
        let watched = watches.map(|point| body.inverse().transform_point2(point));
        let gaze = watched.map_or(Vec2::X, Vec2::normalize_or_zero).lerp(Vec2::X, spat);
        let is_blinking = scarab.seconds.rem_euclid(3.7) > 3.58 && fear < 0.5;
        let flung = if is_still { 0.3 } else { (scarab.seconds * 2.2).fract() };

        self.creature(Layer::Shooter, Rig::Scarab, body, |part| {
            let turned = |angle: f32| Affine2::from_angle(angle * part.side);
            let (moved, still) = (Affine2::from_translation, Affine2::IDENTITY);
            match part.name.as_str() {
                "leg" => {
                    let (pair, scrabble) = (f32::from(part.number), fear.max(cheer));
                    let step =
                        0.13 * (stride + pair * PI).sin() + 0.2 * scrabble * wave(19.0, pair * PI);
                    let tuck = 0.5 * flinch.max(scarab.height) + 0.025 * breath;
                    (turned(step * part.side + tuck + 0.2 * fear * (pair - 2.0)), 1.0)
                }
                "wing" => (turned(-flight * (0.6 + 0.14 * wave(50.0, 0.0))), flight * 4.0),
                "case" => (turned(-(0.02 + 0.02 * breath + 0.14 * fear).max(flight * 1.15)), 1.0),
                "horn" => {
                    (turned(0.2 * spat.max(cheer) + 0.06 * fear * (1.0 + wave(31.0, 0.0))), 1.0)
                }
                "pupils" => {
                    (moved(gaze * 4.0 + fear * vec2(wave(37.0, 0.0), wave(29.0, 1.0))), 1.0)
                }
                "lids" => (still, f32::from(is_blinking || flinch.max(cheer) > 0.4)),
                "brows" => (still, 2.0 * fear.max(flinch)),
                "sweat" => (
                    moved(Vec2::NEG_X * 22.0 * flung),
                    smooth(0.3, 0.6, fear) * smooth(1.0, 0.6, flung),
                ),
                _ => (still, 1.0),
            }
        });
    }
}
