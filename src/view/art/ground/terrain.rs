//! Paints the bare ground of a scene: its heights and its layers of material. Both follow the
//! distance from the track, so that banks, shores and paving run beside any track.

use bevy::prelude::*;

use super::{
    bake_area::BakeArea,
    coarse_grid::CoarseGrid,
    height_map::HeightMap,
    texture::{TextureContext, TexturePoint},
};
use crate::view::art::{
    math::{mix, smoothstep},
    noise::fractal_noise,
    scene_style::{LayerStyle, SceneStyle, TerrainStyle},
};

// In field units.
const GRID_STEP: f32 = 3.0;
const HILL_SIZE: f32 = 260.0;
const WANDER_SIZE: f32 = 150.0;
const CRAG_SIZE: f32 = 30.0;
/// Within this distance of the track, the terrain is as its profile says.
const CALM_DISTANCE: f32 = 46.0;
/// The size of the noise that frays a layer's edge, and how far it moves that edge.
const FRAY_SIZE: f32 = 20.0;
const FRAY_WIDTH: f32 = 34.0;
/// The width of a layer's edge when it is crisp, and when it is softest.
const EDGE_WIDTHS: [f32; 2] = [1.5, 60.0];
/// Turns a difference in height into a distance on a typical slope.
const RUN_PER_RISE: f32 = 3.0;
/// How far a layer stands above the one below it.
const LAYER_THICKNESS: f32 = 1.5;

/// The bare ground at one point.
#[derive(Clone, Copy)]
struct TerrainPoint {
    /// The distance from the track, with the terrain's `wander` added.
    distance: f32,
    height: f32,
}

/// A grid of [`TerrainPoint`]s, which are stored as vectors so that they can be interpolated.
struct TerrainShape(CoarseGrid<Vec2>);

impl TerrainShape {
    #[inline]
    fn at(&self, point: Vec2) -> TerrainPoint {
        let Vec2 { x: distance, y: height } = self.0.at(point);
        TerrainPoint { distance, height }
    }

    fn new(area: BakeArea, terrain: &TerrainStyle, context: &TextureContext) -> Self {
        let seed = context.seed;
        let wandering = |point: Vec2| {
            let distance = context.distances.at(point);
            let noise = fractal_noise(point / WANDER_SIZE, seed + 30) - 0.5
                + 0.25 * (fractal_noise(point / CRAG_SIZE, seed + 33) - 0.5);
            let freedom = smoothstep(CALM_DISTANCE, 2.5 * CALM_DISTANCE, distance);
            distance + 3.0 * noise * *terrain.wander * freedom
        };
        Self(CoarseGrid::new(area, GRID_STEP, |point| {
            let distance = wandering(point);
            let hills = (fractal_noise(point / HILL_SIZE, seed + 36) - 0.5) * 2.0 * *terrain.hills;
            let freedom = smoothstep(0.0, 3.0 * CALM_DISTANCE, distance);
            vec2(distance, profile_height(terrain, distance) + hills * freedom)
        }))
    }
}

pub(super) fn paint_terrain(map: &mut HeightMap, scene: &SceneStyle, context: &TextureContext) {
    let seed = context.seed;
    let shape = TerrainShape::new(map.area, &scene.terrain, context);
    let margins = Vec::from_iter((0..).zip(&scene.layers[1..]).map(|(index, layer)| {
        let margin_at = |point| margin(layer, point, shape.at(point), seed + 40 + 3 * index);
        (layer, CoarseGrid::new(map.area, 2.0 * GRID_STEP, margin_at))
    }));

    map.paint(|ground, point| {
        let coverage = |(layer, margins): &(&LayerStyle, CoarseGrid)| {
            let (margin, width) =
                (margins.at(point), mix(EDGE_WIDTHS[0], EDGE_WIDTHS[1], *layer.soft));
            if margin.abs() > width + FRAY_WIDTH {
                return f32::from(margin > 0.0);
            }
            let fray = (fractal_noise(point / FRAY_SIZE, seed + 27) - 0.5) * FRAY_WIDTH;
            smoothstep(-width, width, margin + fray)
        };
        // The layers below one that covers the point are not computed.
        let top_whole =
            margins.iter().rposition(|layer| coverage(layer) >= 1.0).map_or(0, |it| it + 1);
        let at = TexturePoint::on_ground(point);
        let paint = |index: usize| {
            let mut layer = context.paint(&scene.layers[index].material, at);
            layer.bump += index as f32 * LAYER_THICKNESS;
            layer
        };
        *ground = paint(top_whole);
        for (index, layer) in margins.iter().enumerate().skip(top_whole) {
            ground.cover(coverage(layer), || paint(index + 1));
        }
        ground.height = shape.at(point).height;
    });
}

fn profile_height(terrain: &TerrainStyle, distance: f32) -> f32 {
    let first = terrain.profile.first().map_or(0.0, |&(_, height)| *height);
    terrain.profile.array_windows().fold(first, |height, &[(near, from), (far, to)]| {
        height + (*to - *from) * smoothstep(*near, far.max(*near + 1.0), distance)
    })
}

/// Roughly how far a point is inside the region of a layer. Negative outside.
fn margin(layer: &LayerStyle, point: Vec2, terrain: TerrainPoint, seed: u32) -> f32 {
    const EVERYWHERE: f32 = 1000.0;
    // A range of distances that starts at 0 has no edge there.
    let within = layer.within.map(|[near, far]| {
        (*far - terrain.distance).min(if *near > 0.0 {
            terrain.distance - *near
        } else {
            EVERYWHERE
        })
    });
    let heights = layer
        .heights
        .map(|[low, high]| (terrain.height - *low).min(*high - terrain.height) * RUN_PER_RISE);
    // The noise lies mostly between 0.2 and 0.8.
    let patches = layer.patches.map(|(share, size)| {
        (mix(0.25, 0.75, *share) - fractal_noise(point / *size, seed)) * *size * 1.5
    });
    [within, heights, patches].into_iter().flatten().fold(EVERYWHERE, f32::min)
}
