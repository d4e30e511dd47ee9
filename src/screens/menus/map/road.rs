//! The road through a world. It is read from the landscape, so that an artist can move it.

use std::sync::OnceLock;

use bevy::prelude::*;
use resvg::{
    tiny_skia::Point,
    usvg::{Node, Options, Tree},
};

use crate::{campaign::WORLDS, screens::menus::worlds::world};

/// Curves from the screen's edge to the first stop, from stop to stop, and on to the gate.
pub(super) struct Road(Vec<CubicSegment<Vec2>>);

impl Road {
    pub fn of(index: usize) -> &'static Self {
        static READ: [OnceLock<Road>; WORLDS.len()] = [const { OnceLock::new() }; WORLDS.len()];
        READ[index]
            .get_or_init(|| Self::read(world(index).landscape.0).expect("the roads are tested"))
    }

    fn read(landscape: &str) -> Option<Self> {
        let tree = Tree::from_str(landscape, &Options::default()).ok()?;
        let Node::Path(path) = tree.node_by_id("paving")? else { return None };
        let points = path.data().points().iter().map(|&Point { x, y }| vec2(x, y));
        let points: Vec<_> = points.collect();
        let curve = |at: &[Vec2]| CubicSegment::new_bezier([at[0], at[1], at[2], at[3]]);
        Some(Self(points.windows(4).step_by(3).map(curve).collect()))
    }

    /// The point and the direction so many curves along.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let index = (along as usize).min(self.0.len() - 1);
        let (curve, share) = (self.0[index], along - index as f32);
        (curve.position(share), curve.velocity(share))
    }

    /// By its place in the world, from 0. After the last comes the gate.
    pub fn stop(&self, place: usize) -> Vec2 {
        self.at(place as f32 + 1.0).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::LEVELS_PER_WORLD;

    #[test]
    fn every_road_has_its_stops_apart_and_clear_of_the_heading_and_the_card() {
        let room = Rect::new(60.0, 300.0, 1540.0, 640.0);
        for road in (0..WORLDS.len()).map(Road::of) {
            assert_eq!(road.0.len(), LEVELS_PER_WORLD + 1);
            for place in 0..LEVELS_PER_WORLD {
                let (stop, next) = (road.stop(place), road.stop(place + 1));
                assert!(
                    room.contains(stop) && next.x > stop.x && stop.distance(next) > 130.0,
                    "{stop}"
                );
            }
        }
    }
}
