//! Draws the animals that circle in a level's free corners. The theme gives their drawing and how
//! they move. They are drawn below the balls, so they never hide one.
//!
//! An [`AnimalArea`] is one such corner: a circle in which a group of animals follows its leader. A
//! stroke is one beat of an animal's wings or limbs.

use std::f32::consts::TAU;

use bevy::{math::Affine2, prelude::*};

use crate::{
    app::Games,
    view::{
        art::{
            ground::AnimalArea,
            rig::Rig,
            theme_style::{AnimalMotion, AnimalStyle},
        },
        painter::{Layer, Painter},
        scenery::Scenery,
    },
};

/// Each area's clock is this far ahead of the last one's, so that no two move in step.
const SECONDS_BETWEEN_AREAS: f32 = 17.3;
/// How quickly a darting animal alternates between dashing and stopping, in radians a second.
const DART_RATE: f32 = 1.5;

// The path around an area, in field units.
const PATH_INSET: f32 = 10.0;
const MIN_PATH_RADIUS: f32 = 24.0;
/// The path's radius swings about this share of its largest.
const MEAN_PATH_RADIUS: f32 = 0.8;
const SWINGS_PER_LAP: f32 = 1.7;
/// An animal faces the point of its path that is this far ahead.
const LOOK_AHEAD: f32 = 4.0;

// How each member of a group differs from the one before it.
const FOLLOWER_DISTANCE: f32 = 34.0;
const FOLLOWER_STROKE_LAG: f32 = 0.3;
const FOLLOWER_MAX_ASIDE: f32 = 20.0;
/// About a third of a turn, which puts the second and the third member on opposite sides.
const FOLLOWER_SIDE_ANGLE: f32 = 2.1;

/// The mean span of flapping wings, as a share of their drawn span.
const MEAN_WING_SPAN: f32 = 0.68;
// In radians. The body swings against its wagging limbs.
const WAG_ANGLE: f32 = 0.32;
const BODY_WAG_ANGLE: f32 = -0.08;

pub(super) fn draw(mut games: Games<(&Scenery, &mut Painter)>) {
    for (frame, (scenery, mut painter)) in games.iter_mut() {
        let Some(theme) = painter.theme_style() else { continue };
        for (index, &area) in (0_u8..).zip(scenery.animal_areas()) {
            let seconds = frame.animation_seconds() + SECONDS_BETWEEN_AREAS * f32::from(index);
            let direction = if index % 2 == 0 { 1.0 } else { -1.0 };
            draw_group(&mut painter, &theme.animal, area, seconds, direction);
        }
    }
}

/// `direction` is 1 for a group that circles clockwise, and -1 for one that goes the other way.
fn draw_group(
    painter: &mut Painter,
    style: &AnimalStyle,
    area: AnimalArea,
    seconds: f32,
    direction: f32,
) {
    // This clock speeds up and slows down, and at full darting it stands still now and then.
    let active_seconds = seconds + *style.darting * (seconds * DART_RATE).sin() / DART_RATE;
    for member in (0..style.group).map(f32::from) {
        let distance = direction * (active_seconds * *style.speed - FOLLOWER_DISTANCE * member);
        let position = point_on_path(area, distance, member);
        let ahead = point_on_path(area, distance + direction * LOOK_AHEAD, member);
        let stroke = ((active_seconds * *style.strokes + member * FOLLOWER_STROKE_LAG) * TAU).sin();
        let (body_wag, limbs) = match style.motion {
            AnimalMotion::Flap => {
                (0.0, Affine2::from_scale(vec2(1.0, MEAN_WING_SPAN.lerp(1.0, stroke))))
            }
            AnimalMotion::Wag => (BODY_WAG_ANGLE * stroke, Affine2::from_angle(WAG_ANGLE * stroke)),
        };
        let angle = (ahead - position).to_angle() + body_wag;
        let body = Affine2::from_scale_angle_translation(Vec2::splat(*style.size), angle, position);
        painter.creature(Layer::GroundObjects, Rig::Animal(painter.theme()), body, |part| {
            (if part.name == "limbs" { limbs } else { Affine2::IDENTITY }, 1.0)
        });
    }
}

/// Where a group's `member` is after `distance` units of a wavering circle within an area.
fn point_on_path(area: AnimalArea, distance: f32, member: f32) -> Vec2 {
    let max_radius = (area.radius - PATH_INSET).max(MIN_PATH_RADIUS);
    let angle = distance / max_radius;
    let radius = max_radius * MEAN_PATH_RADIUS.lerp(1.0, (angle * SWINGS_PER_LAP).sin());
    let aside = FOLLOWER_MAX_ASIDE * (member * FOLLOWER_SIDE_ANGLE).sin();
    area.centre + Vec2::from_angle(angle) * (radius + aside)
}
