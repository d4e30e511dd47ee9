//! Draws the shooter of both kinds of game: a scarab, with one ball in its horns and the next on
//! its back. Lengths are field units at the arcade's ball size.

mod body;

use bevy::{math::Affine2, prelude::*};
use zuma_core::rules::Colour;

use super::{
    animation::{Envelope, Ramp},
    ball::BallSprite,
    painter::{Layer, Painter},
};

/// From the scarab's centre to the ball in its horns.
pub(super) const MUZZLE_DISTANCE: f32 = 44.0;
/// From the scarab's centre to the ball on its back, which lies behind the centre.
const NEXT_BALL_DISTANCE: f32 = -27.0;
const NEXT_BALL_SCALE: f32 = 0.62;
/// The place and the size of a third ball, which the scarab drags behind it.
const THIRD_BALL_DISTANCE: f32 = -62.0;
const THIRD_BALL_SCALE: f32 = 0.52;
/// How far a ball has rolled from the back into the horns, by the seconds since a shot or a swap.
const RELOAD: Ramp = Ramp::up(0.0, 0.15);

const RECOIL_DISTANCE: f32 = 11.0;
/// The share of the recoil's distance, by the seconds since a shot.
const RECOIL: Envelope = Envelope { rise: Ramp::up(0.0, 0.035), fall: Ramp::down(0.035, 0.22) };

/// How far up the screen the top of a hop is.
const HOP_LIFT: f32 = 46.0;
/// The share by which the scarab looks larger at the top of a hop, being nearer to the eye.
const HOP_GROWTH: f32 = 0.35;
const HOP_SHADOW_WIDTH: f32 = 220.0;

/// How the scarab looks in this frame.
pub(crate) struct ScarabPose {
    pub position: Vec2,
    /// From 0, on the ground, to 1, at the top of a hop between two pads.
    pub hop_height: f32,
    /// The direction of its next shot, in radians.
    pub aim: f32,
    /// The ball in its horns.
    pub loaded: Option<Colour>,
    /// The ball on its back.
    pub next: Option<Colour>,
    /// The ball behind it, which only a charm gives it.
    pub third: Option<Colour>,
    pub seconds_since_shot: f32,
    pub seconds_since_swap: f32,
    /// The time of any running clock, which drives breathing and blinking.
    pub seconds: f32,
    pub mood: ScarabMood,
}

/// The scarab's expression. Each feeling has a strength from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct ScarabMood {
    /// The point that its eyes follow. With `None` they follow its aim.
    pub looks_at: Option<Vec2>,
    /// Makes it pant, tremble and sweat.
    pub fear: f32,
    /// Makes it shrink, shut its eyes and pull in its legs.
    pub flinch: f32,
    /// Makes it spread its wings and wiggle.
    pub cheer: f32,
    /// Keeps each expression's pose, but leaves out the trembling and wiggling.
    pub reduced_motion: bool,
}

impl Painter {
    /// Draws the scarab's shadow during a hop, its body with any recoil, and its two balls.
    pub fn scarab(&mut self, pose: &ScarabPose) {
        self.glow(Layer::Markers, pose.position, HOP_SHADOW_WIDTH, Color::BLACK)
            .faded(pose.hop_height);

        let hop_scale = 1.0 + HOP_GROWTH * pose.hop_height;
        let scale = hop_scale * self.creature_scale();
        let forward = Vec2::from_angle(pose.aim) * scale;
        let recoil = RECOIL_DISTANCE * RECOIL.at(pose.seconds_since_shot);
        let centre = pose.position - forward * recoil - Vec2::Y * HOP_LIFT * pose.hop_height;
        let to_field = Affine2::from_scale_angle_translation(Vec2::splat(scale), pose.aim, centre);
        body::draw(self, pose, to_field);

        // The balls do not tremble with the body, so that the player can read the aim from them.
        // `progress` is 0 for a ball on the back, and 1 for one in the horns.
        let held_ball = |colour: Colour, progress: f32, growth: f32| {
            let position = centre + forward * NEXT_BALL_DISTANCE.lerp(MUZZLE_DISTANCE, progress);
            BallSprite {
                heading: pose.aim,
                cells_rolled: progress,
                scale: NEXT_BALL_SCALE.lerp(1.0, progress) * growth * hop_scale,
                ..BallSprite::new(colour, position, Layer::Shooter)
            }
        };
        let (reloaded, swapped) =
            (RELOAD.at(pose.seconds_since_shot), RELOAD.at(pose.seconds_since_swap));
        if let Some(colour) = pose.third {
            let position = centre + forward * MUZZLE_DISTANCE.lerp(THIRD_BALL_DISTANCE, swapped);
            let scale = THIRD_BALL_SCALE * reloaded * hop_scale;
            self.ball(BallSprite { position, scale, ..held_ball(colour, 0.0, 1.0) });
        }
        if let Some(colour) = pose.next {
            // With three balls, it is the third that a swap takes from the horns.
            let progress = if pose.third.is_some() { 0.0 } else { 1.0 - swapped };
            self.ball(held_ball(colour, progress, reloaded));
        }
        if let Some(colour) = pose.loaded {
            self.ball(held_ball(colour, reloaded.min(swapped), 1.0));
        }
    }
}
