//! [`Structures`], everything that is built for a game: the track with its crossings, bridges and
//! roofs, the shooter's platforms or rail, and the ground under the pits.
//!
//! All of them are made of the scene's track materials. Each is written like a fragment shader,
//! which changes one [`GroundPoint`]. Lengths and heights are in field units.

mod channel;
mod edge;
mod mount;
mod roof;

use bevy::prelude::*;

pub(super) use self::mount::PLATFORM_RADIUS;
use super::{
    bake_area::BakeArea,
    coarse_grid::CoarseGrid,
    height_map::{GroundPoint, HeightMap},
    texture::{TextureContext, TexturePoint},
    track_index::{NearTrack, Stretch, TrackIndex},
};
use crate::view::art::{
    math::{pixel_coverage, smoothstep},
    scene_style::{Material, SceneStyle, TrackShape, TrackStyle},
};

/// Nothing that is painted along a track reaches further from its centre line.
const REACH: f32 = 72.0;
const FOUNDATION_STEP: f32 = 8.0;
/// A track's height is the mean of the ground within this radius.
const GRADE_RADIUS: f32 = 64.0;
/// A crossing begins about this far before the shore.
const CROSSING_LEAD: f32 = 30.0;
/// Ground that is lower than this needs a crossing, even if it is dry.
const DROP_HEIGHT: f32 = -18.0;
/// A track crosses where more than this share of the ground around it is liquid or a drop.
const CROSSING_SHARE: f32 = 0.22;
const BRIDGE_HEIGHT: f32 = 26.0;
/// The distance from each end over which a bridge climbs.
const RAMP_LENGTH: f32 = 90.0;
/// The distance between the bars under a track. Lashings and bands line up with them.
const SLEEPER_SPACING: f32 = 78.0;

#[derive(Default)]
pub(super) struct Structures {
    pub tracks: Option<TrackIndex>,
    pub bridges: Option<TrackIndex>,
    pub tunnels: Option<TrackIndex>,
    /// The roofs over the tracks' starts, which hide new balls.
    pub gates: Option<TrackIndex>,
    pub rail: Option<TrackIndex>,
    pub platforms: Vec<Vec2>,
    pub pits: Vec<Vec2>,
}

/// What the structures stand on.
pub(super) struct Foundation {
    heights: CoarseGrid,
    /// The share of the ground nearby that is liquid or a drop.
    drops: CoarseGrid,
}

impl Foundation {
    /// Measures the ground, which must not be flooded yet.
    pub fn under(map: &HeightMap, scene: &SceneStyle) -> Self {
        let drop_height =
            scene.liquid.as_ref().map_or(DROP_HEIGHT, |liquid| liquid.level.max(DROP_HEIGHT));
        let heights =
            CoarseGrid::new(map.area, FOUNDATION_STEP, |point| map.at(point).height.max(0.0));
        let drops = CoarseGrid::new(map.area, FOUNDATION_STEP, |point| {
            f32::from(map.at(point).height < drop_height)
        });
        Self { heights: heights.blurred(GRADE_RADIUS), drops: drops.blurred(CROSSING_LEAD) }
    }
}

/// Paints one pixel in one track style.
#[derive(Clone, Copy)]
struct TrackPainter<'a> {
    style: &'a TrackStyle,
    textures: &'a TextureContext<'a>,
    /// The pixel's point of the field.
    point: Vec2,
    /// The height that the structure stands at.
    base: f32,
    /// Pixels per field unit.
    scale: f32,
}

impl Structures {
    /// Indexes stretches for one of the fields of [`Structures`]. `None` if there are none.
    pub fn index(
        stretches: impl IntoIterator<Item = Stretch>,
        area: BakeArea,
    ) -> Option<TrackIndex> {
        let stretches = Vec::from_iter(stretches);
        (!stretches.is_empty()).then(|| TrackIndex::new(stretches, area, REACH))
    }

    /// Paints every structure, from the lowest to the highest.
    pub fn paint(
        &self,
        map: &mut HeightMap,
        scene: &SceneStyle,
        textures: &TextureContext,
        foundation: &Foundation,
    ) {
        let (crossing, scale) =
            (scene.crossing.unwrap_or_else(|| carried(scene.track)), map.area.scale);
        let is_crossing = |centre: Vec2| foundation.drops.at(centre) > CROSSING_SHARE;
        map.paint(|ground, point| {
            let painter = |style, centre: Vec2| TrackPainter {
                style,
                textures,
                point,
                base: foundation.heights.at(centre),
                scale,
            };
            let nearest = |index: &Option<TrackIndex>| {
                let near = index.as_ref()?.nearest(point).filter(|near| near.distance < REACH)?;
                Some((near, point - near.offset))
            };
            for &pit in &self.pits {
                painter(&scene.track, pit).pit_ground(ground, point - pit);
            }
            if let Some((near, centre)) = nearest(&self.tracks) {
                if is_crossing(centre) {
                    painter(&crossing, centre).crossing(ground, near);
                } else {
                    painter(&scene.track, centre).channel(ground, near);
                }
            }
            if let Some((near, centre)) = nearest(&self.rail) {
                painter(&crossing, centre).rail(ground, near);
            }
            for &platform in &self.platforms {
                painter(&scene.track, platform).platform(ground, point - platform);
            }
            if let Some((near, centre)) = nearest(&self.tunnels) {
                painter(&scene.track, centre).tunnel(ground, near);
            }
            if let Some((near, centre)) = nearest(&self.gates) {
                painter(&scene.track, centre).gate(ground, near);
            }
            if let Some((near, centre)) = nearest(&self.bridges) {
                let mut painter = painter(&crossing, centre);
                painter.base += BRIDGE_HEIGHT * smoothstep(0.0, RAMP_LENGTH, near.to_nearer_end());
                painter.bridge(ground, near);
            }
        });
    }
}

/// A track's materials in a shape that can stand above the ground.
fn carried(track: TrackStyle) -> TrackStyle {
    match track.shape {
        TrackShape::Dug | TrackShape::Boulders => TrackStyle { shape: TrackShape::Kerbs, ..track },
        _ => track,
    }
}

impl TrackPainter<'_> {
    /// The share of the pixel that a shape covers, given the signed distance from its edge.
    fn coverage(&self, distance: f32) -> f32 {
        pixel_coverage(distance, self.scale)
    }

    /// A material `height` above the base. Its grain runs along `on_object.x`.
    fn material(&self, material: &Material, on_object: Vec2, height: f32) -> GroundPoint {
        let at = TexturePoint { on_field: self.point, on_object, inside: on_object.y };
        self.textures.paint(material, at).at_height(self.base + height)
    }

    /// Cuts away the ground that is higher than the base, in a bank that rises from `past_edge` 0.
    fn cut_into(&self, ground: &mut GroundPoint, past_edge: f32) {
        const BANK_WIDTH: f32 = 30.0;
        let kept = smoothstep(0.0, BANK_WIDTH, past_edge);
        ground.height = ground.height.min(self.base.lerp(ground.height, kept));
    }
}

/// The coordinates in which a texture runs along the track.
fn on_track(near: NearTrack) -> Vec2 {
    vec2(near.along, near.across)
}
