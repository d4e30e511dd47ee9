//! Floods everything that lies below a scene's liquid level with water, ice, lava or fog.

use bevy::prelude::*;

use super::{
    coarse_grid::CoarseGrid,
    height_map::{GroundPoint, HeightMap},
};
use crate::view::art::{
    math::{mix, smoothstep, wave},
    noise::{fractal_noise, value_noise, voronoi},
    scene_style::{Finish, LiquidKind, LiquidStyle},
};

// In field units.
const GRID_STEP: f32 = 3.0;
/// How far foam reaches from a shore, or from anything that stands in the liquid.
const SHORE_WIDTH: f32 = 22.0;
/// How far above water the ground looks wet.
const WET_HEIGHT: f32 = 4.0;

const NO_BREAKERS: f32 = 0.0;
const FULL_BREAKERS: f32 = 1.0;

/// A point under the liquid.
struct Flooded<'a> {
    style: &'a LiquidStyle,
    point: Vec2,
    bottom: GroundPoint,
    depth: f32,
    /// How much of the bottom is hidden, from 0 to 1.
    murk: f32,
    /// From 0 in open liquid to 1 at a shore.
    shore: f32,
    seed: u32,
}

pub(super) fn flood(map: &mut HeightMap, style: &LiquidStyle, seed: u32) {
    let level = *style.level;
    let land =
        CoarseGrid::new(map.area, GRID_STEP, |point| f32::from(map.at(point).height > level));
    let land = land.blurred(SHORE_WIDTH);
    map.paint(|ground, point| {
        let depth = level - ground.height - 0.4 * ground.bump;
        if matches!(style.kind, LiquidKind::Water | LiquidKind::Surf) && depth > -WET_HEIGHT {
            let wetness = smoothstep(-WET_HEIGHT, 0.0, depth);
            ground.colour *= mix(1.0, 0.62, wetness);
            ground.gloss = ground.gloss.max(0.3 * wetness);
        }
        let bottom = *ground;
        ground.cover(smoothstep(0.0, 0.7, depth), || {
            let murk = depth * depth / (depth * depth + style.clarity.powi(2));
            let shore = (2.0 * land.at(point)).min(1.0);
            let flooded = Flooded { style, point, bottom, depth, murk, shore, seed };
            let surface = match style.kind {
                LiquidKind::Water => flooded.water(NO_BREAKERS),
                LiquidKind::Surf => flooded.water(FULL_BREAKERS),
                LiquidKind::Ice => flooded.ice(),
                LiquidKind::Lava => flooded.lava(),
                LiquidKind::Fog => return flooded.fog(),
            };
            GroundPoint { height: level, shade: bottom.shade, ..surface }
        });
    });
}

impl Flooded<'_> {
    /// The bottom, as it is seen through the liquid.
    fn body_colour(&self) -> Vec3 {
        let LiquidStyle { shallow, deep, .. } = *self.style;
        let tint = *shallow / shallow.max_element().max(0.01);
        let shallows = (self.bottom.colour * tint * 1.4).lerp(*shallow, mix(0.25, 0.8, self.murk));
        shallows.lerp(*deep, self.murk)
    }

    /// `surf` is the strength of the breakers, from 0 to 1.
    fn water(&self, surf: f32) -> GroundPoint {
        let Self { point, seed, shore, .. } = *self;
        let swell = fractal_noise(point / vec2(74.0, 46.0), seed + 60);
        let swirled = point + vec2(46.0, -34.0) * swell;
        let ripples = value_noise(swirled / vec2(19.0, 10.0), seed + 63);
        let to_net = voronoi(swirled / 36.0 + 0.22 * ripples, 0.9, seed + 64).to_border;
        let caustics = smoothstep(0.13, 0.0, to_net).powi(2)
            * (1.0 - self.murk)
            * smoothstep(0.35, 0.8, swell);
        let colour =
            self.body_colour() * (mix(0.75, 1.25, swell) + 1.1 * caustics + 0.25 * (ripples - 0.5));

        // Foam is a net of bubbles, whose threads thicken until they close.
        let breaker = wave(self.depth / 11.0 + 1.6 * swell).powi(3) * (1.0 - self.murk * self.murk);
        let amount = (shore * shore * mix(0.5, 1.2, swell)).max(surf * breaker * 1.5 * swell);
        let bubbles = value_noise(swirled / 4.5, seed + 66);
        let foam =
            smoothstep(0.0, 0.25, amount - 0.22 - 1.1 * to_net * (1.0 - amount) - 0.3 * bubbles);
        let mut water =
            GroundPoint::new(colour.lerp(*self.style.shore, 0.85 * foam), Finish::Glossy);
        water.bump =
            4.5 * swell + 1.1 * ripples + 0.6 * foam + 0.4 * self.bottom.bump * (1.0 - self.murk)
                - 3.0;
        water.gloss *= 1.0 - foam;
        water.glow = 0.12 * (1.0 - foam) + self.bottom.glow * (1.0 - self.murk);
        water
    }

    fn ice(&self) -> GroundPoint {
        let Self { point, seed, .. } = *self;
        let haze = fractal_noise(vec2(0.8, 0.6).rotate(point) / vec2(170.0, 50.0), seed + 60);
        let jagged = point + 9.0 * value_noise(point / 24.0, seed + 63);
        let (sheet, shard) =
            (voronoi(jagged / 170.0, 0.95, seed + 64), voronoi(jagged / 52.0, 0.95, seed + 66));
        // A crack is a white line, and a pale plane that goes down into the ice on one side of it.
        let plane =
            smoothstep(0.09, 0.0, sheet.to_border) * f32::from(sheet.offset.x > -sheet.offset.y);
        let cracks = smoothstep(0.009, 0.0, sheet.to_border) * 0.6
            + smoothstep(0.022, 0.0, shard.to_border) * smoothstep(0.45, 0.75, haze) * 0.35;
        let rime = smoothstep(0.25, 1.0, self.shore * mix(0.6, 1.5, haze))
            + 0.3 * smoothstep(0.5, 0.85, haze);
        let colour = self.body_colour().lerp(*self.style.shallow, 0.4 * plane);
        let colour = colour.lerp(*self.style.shore, (0.7 * cracks + 0.7 * rime).min(1.0));
        let glow = 0.1 + self.bottom.glow * (1.0 - self.murk);
        GroundPoint { bump: haze - 0.5 * cracks, glow, ..GroundPoint::new(colour, Finish::Glossy) }
    }

    /// Molten rock with plates of crust, which close up towards the shore.
    fn lava(&self) -> GroundPoint {
        let Self { point, seed, .. } = *self;
        let flow = fractal_noise(point / 150.0, seed + 60);
        let swirled = point + vec2(110.0, -90.0) * flow;
        let streaks = fractal_noise(swirled / vec2(46.0, 13.0), seed + 63);
        let to_gap = voronoi(swirled / 52.0, 0.9, seed + 66).to_border + 0.1 * (streaks - 0.5);
        let melt = smoothstep(0.42, 0.85, flow + 0.16 * self.murk - 0.35 * self.shore);
        let gap_width = mix(0.015, 0.5, melt * melt);
        let crust = smoothstep(gap_width - 0.03, gap_width + mix(0.06, 0.3, melt), to_gap);
        let heat = melt * smoothstep(0.25, 0.9, streaks + 0.6 * (gap_width - to_gap));
        // The crust is still red hot at its edges, and wrinkled where it has been pushed together.
        let cooled = smoothstep(-0.03, mix(0.1, 0.5, melt), to_gap - gap_width);
        let wrinkles = fractal_noise(swirled / vec2(14.0, 6.0), seed + 68);
        let molten = self.style.shallow.lerp(*self.style.deep, heat * heat);
        let embers = (*self.style.shallow * vec3(0.3, 0.1, 0.1))
            .lerp(*self.style.shore * mix(0.4, 1.7, wrinkles), cooled);
        let mut lava = GroundPoint::new(molten.lerp(embers, crust), Finish::Matte);
        lava.glow = mix(mix(0.55, 1.2, heat.max(0.7 * flow)), 0.8 * (1.0 - cooled), crust);
        lava.bump = 3.0 * cooled + crust * 2.4 * wrinkles - 4.0;
        lava
    }

    /// Keeps the bottom's shape, so that a drop's walls fade into the depth.
    fn fog(&self) -> GroundPoint {
        let billows = fractal_noise(self.point / 140.0, self.seed + 60);
        let fog = self.style.deep.lerp(*self.style.shore, smoothstep(0.42, 0.85, billows));
        let walls = self.bottom.colour.lerp(*self.style.shallow, smoothstep(0.0, 0.4, self.murk));
        let (bump, glow) = (self.bottom.bump * (1.0 - self.murk), self.murk * self.murk * 0.9);
        GroundPoint { colour: walls.lerp(fog, self.murk), bump, glow, gloss: 0.0, ..self.bottom }
    }
}
