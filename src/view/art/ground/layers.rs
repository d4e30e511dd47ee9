//! [`GroundLayers`] builds a ground picture's height map from the bottom up, and lights it.

use bevy::prelude::*;

use super::{
    bake_area::BakeArea,
    coarse_grid::CoarseGrid,
    height_map::HeightMap,
    light_map::LightMap,
    lighting,
    liquid::flood,
    ornaments,
    placed_drawing::PlacedDrawing,
    solids::SolidPainter,
    terrain::paint_terrain,
    texture::TextureContext,
    track::{Foundation, Structures},
    track_index::{Stretch, TrackIndex},
};
use crate::view::art::{
    art_assets::ArtAssets,
    drawing::Drawing,
    picture::Picture,
    scene_style::{ScatterStyle, SceneStyle},
};

// In field units.
const DISTANCE_STEP: f32 = 4.0;
/// The creases in the distance from the track are rounded off over this radius.
const DISTANCE_BLUR: f32 = 10.0;
/// Ornaments do not grow on a solid of the scene's drawing that changes the height by more.
const MAX_ORNAMENT_RISE: f32 = 3.0;
/// Floating ornaments need liquid of this depth.
const MIN_FLOATING_DEPTH: f32 = 4.0;

/// Everything that one ground picture is made from.
pub(super) struct GroundLayers<'a> {
    pub art: &'a ArtAssets,
    /// The scene's name.
    pub scene: &'a str,
    pub area: BakeArea,
    /// The rectangle that the scene's drawing is scaled to cover.
    pub field: Rect,
    /// Whether the group `subject` of the scene's drawing is shown.
    pub has_subject: bool,
    pub landmarks: Vec<PlacedDrawing<'a>>,
    /// The lines that the terrain and its patterns follow.
    pub course: Vec<Stretch>,
    pub structures: Structures,
    /// A point's distance from whatever ornaments must not cover.
    pub clearance: &'a dyn Fn(Vec2) -> f32,
    /// Without scenery there are only the structures, on a transparent background.
    pub has_scenery: bool,
}

/// What a scattered ornament rests on.
#[derive(Clone, Copy, PartialEq)]
enum Support {
    Ground,
    Liquid,
}

impl<'a> GroundLayers<'a> {
    /// The lit picture, and the map that it shows.
    pub fn render(mut self) -> (Picture, HeightMap) {
        let (area, scene, seed) = (self.area, self.art.scene(self.scene), noise_seed(self.scene));
        let course = TrackIndex::new(std::mem::take(&mut self.course), area, f32::MAX);
        // Without a track, the patterns run across the picture.
        let distance = |point: Vec2| {
            course.nearest(point).map_or(point.y - self.field.min.y, |near| near.distance)
        };
        let distances = CoarseGrid::new(area, DISTANCE_STEP, distance).blurred(DISTANCE_BLUR);
        let textures = TextureContext { track: &course, distances: &distances, seed };
        let solids = SolidPainter {
            textures: &textures,
            liquid_level: scene.liquid.as_ref().map(|liquid| *liquid.level),
            shadow_per_height: scene.light.shadow_per_height(),
        };
        let drawing = self.art.drawing(&scene.drawing).for_one_use();
        let landscape = self.landscape(&drawing);

        let mut map = HeightMap::new(area);
        if self.has_scenery {
            let floating = self.paint_land(&mut map, scene, &solids, landscape);
            let foundation = Foundation::under(&map, scene);
            if let Some(liquid) = &scene.liquid {
                flood(&mut map, liquid, seed);
                solids.paint(&mut map, &floating);
            }
            self.structures.paint(&mut map, scene, &textures, &foundation);
            if let Some(style) = &scene.overhang {
                let overhang =
                    ornaments::overhang(self.art, style, area, seed + 90, self.clearance);
                solids.paint(&mut map, &overhang);
            }
        } else {
            let foundation = Foundation::under(&map, scene);
            self.structures.paint(&mut map, scene, &textures, &foundation);
        }
        let light_map = LightMap::new(&map, &scene.light, landscape, seed);
        (lighting::light(&map, &scene.light, &light_map), map)
    }

    /// The scene's drawing, scaled to cover the field.
    fn landscape<'d>(&self, drawing: &'d Drawing) -> PlacedDrawing<'d> {
        let size = (self.field.size() / drawing.size()).max_element();
        PlacedDrawing {
            has_subject: self.has_subject,
            ..PlacedDrawing::new(drawing, self.field.center(), size, 0.0)
        }
    }

    /// Paints the terrain and all that stands on it. Returns the ornaments that will float, whose
    /// places depend on the depth before the flood.
    fn paint_land(
        &self,
        map: &mut HeightMap,
        scene: &SceneStyle,
        solids: &SolidPainter,
        landscape: PlacedDrawing,
    ) -> Vec<PlacedDrawing<'_>> {
        paint_terrain(map, scene, solids.textures);
        let bare = CoarseGrid::new(self.area, DISTANCE_STEP, |point| map.at(point).height);
        solids.paint(map, &[landscape]);
        solids.paint(map, &self.landmarks);
        let [standing, floating] = [Support::Ground, Support::Liquid]
            .map(|support| self.scatter(scene, map, &bare, solids.textures, support));
        solids.paint(map, &standing);
        floating
    }

    /// Places the ornaments that rest on `support`. `bare` holds the terrain's own heights, by which
    /// ornaments keep off the solids of the drawings.
    fn scatter(
        &self,
        scene: &SceneStyle,
        map: &HeightMap,
        bare: &CoarseGrid,
        textures: &TextureContext,
        support: Support,
    ) -> Vec<PlacedDrawing<'_>> {
        let liquid_level = scene.liquid.as_ref().map_or(f32::MIN, |liquid| *liquid.level);
        let is_afloat = support == Support::Liquid;
        let styles = (0..).zip(&scene.scatter).filter(|(_, style)| style.afloat == is_afloat);
        let scatter = |(index, style): (u32, &ScatterStyle)| {
            ornaments::scatter(
                self.art,
                style,
                self.area,
                textures.seed + 100 + 7 * index,
                |point| {
                    let (height, distance) = (map.at(point).height, textures.distances.at(point));
                    let has_footing = if is_afloat {
                        height < liquid_level - MIN_FLOATING_DEPTH
                    } else {
                        height > liquid_level && (height - bare.at(point)).abs() < MAX_ORNAMENT_RISE
                    };
                    let is_within =
                        style.within.is_none_or(|[near, far]| (*near..=*far).contains(&distance));
                    (has_footing && is_within).then(|| (self.clearance)(point))
                },
            )
        };
        styles.flat_map(scatter).collect()
    }
}

/// The first of the noise seeds of a scene. It follows from the name, so that a scene looks the
/// same in every game.
fn noise_seed(scene_name: &str) -> u32 {
    const DISTINCT_GROUNDS: u32 = 1009;
    // Each layer adds a small number to the seed, so two grounds' seeds must be far apart.
    const SEEDS_PER_GROUND: u32 = 400;
    scene_name.bytes().fold(0, |seed, byte| (seed * 31 + u32::from(byte)) % DISTINCT_GROUNDS)
        * SEEDS_PER_GROUND
}
