//! The road across a world's map. It is read from the path with the id `paving` in the map's
//! SVG file, so an artist who moves that path moves the level buttons too.

use bevy::prelude::*;

use crate::{
    app::canvas::SCREEN_SIZE, campaign, screens::menus::worlds::map_scene, view::art::ArtAssets,
};

/// One Bézier curve from the screen's edge to the first level, one from each level to the next, and
/// one from the last level to the gate that leads to the next world.
#[derive(Component)]
pub(super) struct Road(Vec<CubicSegment<Vec2>>);

impl Road {
    /// A map whose path is missing or too short gets a straight road across the screen.
    pub fn of_world(art: &ArtAssets, world: usize) -> Self {
        let curve_count = campaign::worlds()[world].level_count() + 1;
        let road = Self::as_drawn(art, world);
        if road.0.len() >= curve_count { road } else { Self::straight(curve_count) }
    }

    fn as_drawn(art: &ArtAssets, world: usize) -> Self {
        Self(art.drawing(&art.scene(&map_scene(world)).drawing).road())
    }

    fn straight(curve_count: usize) -> Self {
        let last = 3 * curve_count;
        let point = |index: usize| SCREEN_SIZE * vec2(index as f32 / last as f32, 0.5);
        let curve = |curve: usize| std::array::from_fn(|index| point(3 * curve + index));
        Self((0..curve_count).map(curve).map(CubicSegment::new_bezier).collect())
    }

    /// The position and the direction at `along`, which counts curves from the road's start.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let index = (along as usize).min(self.0.len() - 1);
        let (curve, share) = (self.0[index], along - index as f32);
        (curve.position(share), curve.velocity(share))
    }

    /// The position of a level, by its place in the world from 0. The place after the last is the
    /// gate.
    pub fn level_position(&self, place: usize) -> Vec2 {
        self.at(place as f32 + 1.0).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_has_room_for_buttons(road: &Road, level_count: usize) {
        let below_heading_and_above_card = Rect::new(60.0, 300.0, 1540.0, 640.0);
        assert_eq!(road.0.len(), level_count + 1);
        for place in 0..level_count {
            let (position, next) = (road.level_position(place), road.level_position(place + 1));
            assert!(below_heading_and_above_card.contains(position), "{position}");
            assert!(next.x > position.x && position.distance(next) > 130.0, "{position}");
        }
    }

    #[test]
    fn every_map_has_a_road_with_room_for_its_level_buttons() {
        let art = ArtAssets::for_tests();
        for (index, world) in campaign::worlds().iter().enumerate() {
            assert_has_room_for_buttons(&Road::as_drawn(&art, index), world.level_count());
        }
    }

    #[test]
    fn the_straight_road_has_room_for_them_too() {
        assert_has_room_for_buttons(&Road::straight(11), 10);
    }
}
