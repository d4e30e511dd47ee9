//! The animals that live in a level's free corners.

use std::f32::consts::TAU;

use bevy::{math::Affine2, prelude::*};
use zuma_core::{game::Steps, level::Theme};

use crate::{
    app::{Active, ShownGame, ViewOptions},
    view::{
        Scenery,
        art::{ground::AnimalArea, rig::Rig},
        painter::{Layer, Painter},
    },
};

struct SkillParams {
    /// How many go about together.
    company: u8,
    /// In field units a second.
    speed: f32,
    /// From 0, an even pace, to 1, a dash and a stop by turns.
    darting: f32,
    /// Wing beats or tail wags a second.
    beats: f32,
    has_wings: bool,
    size: f32,
}

fn habits(theme: Theme) -> SkillParams {
    let walker = SkillParams {
        company: 1,
        speed: 30.0,
        darting: 1.0,
        beats: 2.4,
        has_wings: false,
        size: 0.95,
    };
    match theme {
        Theme::Jungle => {
            SkillParams { speed: 42.0, darting: 0.4, has_wings: true, size: 0.72, ..walker }
        }
        Theme::Desert | Theme::Ember => walker,
        Theme::Frost => SkillParams { speed: 36.0, darting: 0.7, beats: 1.2, ..walker },
        Theme::Reef => SkillParams { company: 3, speed: 40.0, darting: 0.4, size: 0.72, ..walker },
        Theme::Temple => {
            SkillParams { darting: 0.0, beats: 0.8, has_wings: true, size: 0.8, ..walker }
        }
    }
}

/// A point of a wavering round of a haunt, after `gone` units of the way.
fn wander(haunt: AnimalArea, gone: f32, lane: f32) -> Vec2 {
    let reach = (haunt.radius - 10.0).max(24.0);
    let angle = gone / reach;
    // Those that follow keep to either side of the first.
    let aside = 20.0 * (lane * 2.1).sin();
    haunt.at + Vec2::from_angle(angle) * (reach * (0.8 + 0.2 * (angle * 1.7).sin()) + aside)
}

/// They keep below the balls, so that they never hide one.
pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    scenery: Active<&Scenery>,
    mut painter: Active<&mut Painter>,
) {
    let (animal, habits) = (Rig::Animal(painter.theme()), habits(painter.theme()));
    let seconds = if options.reduced_motion { 0.0 } else { active.seconds_since(Steps::ZERO) };
    for (index, &haunt) in (0_u8..).zip(scenery.haunts()) {
        let (own, way) =
            (seconds + 17.3 * f32::from(index), if index % 2 == 0 { 1.0 } else { -1.0 });
        let busy = own + habits.darting * (own * 1.5).sin() / 1.5;
        for lane in (0..habits.company).map(f32::from) {
            let gone = way * (busy * habits.speed - 34.0 * lane);
            let at = wander(haunt, gone, lane);
            let heading = (wander(haunt, gone + way * 4.0, lane) - at).to_angle();
            let stroke = ((busy * habits.beats + lane * 0.3) * TAU).sin();
            let (sway, limbs) = if habits.has_wings {
                (0.0, Affine2::from_scale(vec2(1.0, 0.68 + 0.32 * stroke)))
            } else {
                (-0.08 * stroke, Affine2::from_angle(0.32 * stroke))
            };
            let pose =
                Affine2::from_scale_angle_translation(Vec2::splat(habits.size), heading + sway, at);
            painter.creature(Layer::GroundObjects, animal, pose, |part| {
                (if part.name == "limbs" { limbs } else { Affine2::IDENTITY }, 1.0)
            });
        }
    }
}
