//! Finds the rectangles in which a frame differs from the one before, so that a target that keeps
//! its pixels is redrawn only there. That leaves out the editor's panels, and most of a HUD.

use std::hash::BuildHasher;

use bevy::{platform::hash::FixedHasher, prelude::*};

use super::{
    draw_list::{shading, vertex},
    quad::ClippedQuad,
};

/// Frames are compared in squares of this many pixels.
const TILE_SIDE: u32 = 16;
/// Each rectangle costs a copy and some draw calls. More than this are replaced by one round them.
const MAX_RECTANGLES: usize = 64;

/// The pixels of the camera's target that this frame changes, as rectangles that do not overlap.
/// `None` if it may change any.
#[derive(Resource, Default)]
pub(crate) struct Damage(pub(super) Option<Vec<URect>>);

impl Damage {
    /// One rectangle round all that changes. `None` if anything may.
    pub fn bounds(&self) -> Option<URect> {
        let rectangles = self.0.as_ref()?.iter().copied();
        Some(rectangles.reduce(|all, area| all.union(area)).unwrap_or_default())
    }

    /// Calls `draw` with each part of a quad that must be drawn again.
    pub(super) fn for_each_part(&self, clipped: ClippedQuad, mut draw: impl FnMut(ClippedQuad)) {
        let Some(rectangles) = &self.0 else { return draw(clipped) };
        let (pixels, count) = (clipped.pixels(), |area: URect| area.size().element_product());
        let touched = || rectangles.iter().filter(|it| !it.intersect(pixels).is_empty());
        let damaged: u32 = touched().map(|it| count(it.intersect(pixels))).sum();
        // A quad that keeps its scissor rectangle stays in one draw call with its neighbours.
        if damaged > 0 && damaged == count(pixels) {
            return draw(clipped);
        }
        for rectangle in touched() {
            draw(ClippedQuad { scissor: rectangle.intersect(clipped.scissor), ..clipped });
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Tile {
    /// Of all the quads that touch the tile, in their order.
    hash: u64,
    has_ui: bool,
    /// Set under what Bevy draws, which cannot be compared.
    is_unknown: bool,
}

/// What a frame shows in each of its tiles, row by row.
pub(super) struct FrameTiles {
    canvas: URect,
    columns: u32,
    tiles: Vec<Tile>,
}

impl FrameTiles {
    /// `unknown` are the areas in which something besides these quads is drawn.
    pub fn new(
        size: UVec2,
        sprites: &[ClippedQuad],
        ui: &[ClippedQuad],
        unknown: &[URect],
    ) -> Self {
        let grid = size.map(|pixels| pixels.div_ceil(TILE_SIDE));
        let mut frame = Self {
            canvas: URect::from_corners(UVec2::ZERO, size),
            columns: grid.x,
            tiles: vec![Tile::default(); grid.element_product() as usize],
        };
        for (quads, is_ui) in [(sprites, false), (ui, true)] {
            for clipped @ ClippedQuad { quad, scissor } in quads {
                let bits = vertex(quad, size.as_vec2(), Vec2::ONE).map(|it| it.map(f32::to_bits));
                let paint = (shading(quad), quad.paint.image());
                let hash = FixedHasher.hash_one((bits, paint, scissor));
                frame.change(clipped.pixels(), |tile| {
                    tile.hash = FixedHasher.hash_one((tile.hash, hash));
                    tile.has_ui |= is_ui;
                });
            }
        }
        unknown.iter().for_each(|&area| frame.change(area, |tile| tile.is_unknown = true));
        frame
    }

    fn change(&mut self, pixels: URect, change: impl Fn(&mut Tile)) {
        let pixels = pixels.intersect(self.canvas);
        if pixels.is_empty() {
            return;
        }
        let (first, last) = (pixels.min / TILE_SIDE, (pixels.max - 1) / TILE_SIDE);
        for row in first.y..=last.y {
            let [from, to] = [first.x, last.x].map(|column| self.index(uvec2(column, row)));
            self.tiles[from..=to].iter_mut().for_each(&change);
        }
    }

    fn index(&self, tile: UVec2) -> usize {
        (tile.y * self.columns + tile.x) as usize
    }

    /// The rectangle round the tiles that differ from those of `before`, without its unchanged tiles
    /// that hold UI. Other unchanged tiles cost less to draw again than to leave out. `None` if the
    /// frames differ in size.
    pub fn damage_since(&self, before: &Self) -> Option<Vec<URect>> {
        if self.canvas != before.canvas {
            return None;
        }
        let differs = |index: usize| {
            let (old, new) = (before.tiles[index], self.tiles[index]);
            old.hash != new.hash || old.is_unknown || new.is_unknown
        };
        let changed = (0..self.tiles.len() as u32).filter(|&index| differs(index as usize));
        let changed = changed.map(|index| uvec2(index % self.columns, index / self.columns));
        let changed = changed.map(|min| URect { min, max: min + 1 });
        let Some(bounds) = changed.reduce(|all, tile| all.union(tile)) else {
            return Some(Vec::new());
        };
        let is_redrawn = |tile| differs(self.index(tile)) || !self.tiles[self.index(tile)].has_ui;
        let to_pixels = |tiles: URect| {
            URect { min: tiles.min * TILE_SIDE, max: tiles.max * TILE_SIDE }.intersect(self.canvas)
        };
        let rectangles = rectangles_of(bounds, is_redrawn).unwrap_or_else(|| vec![bounds]);
        Some(rectangles.into_iter().map(to_pixels).collect())
    }
}

/// Covers the tiles in `bounds` that `is_wanted` picks. `None` if that takes too many rectangles.
fn rectangles_of(bounds: URect, is_wanted: impl Fn(UVec2) -> bool) -> Option<Vec<URect>> {
    let mut rectangles = Vec::<URect>::new();
    for row in bounds.min.y..bounds.max.y {
        let (mut columns, is_wanted) = (bounds.min.x..bounds.max.x, |x| is_wanted(uvec2(x, row)));
        while let Some(left) = columns.find(|&x| is_wanted(x)) {
            let right = columns.find(|&x| !is_wanted(x)).unwrap_or(bounds.max.x);
            let is_above = |it: &&mut URect| (it.min.x, it.max) == (left, uvec2(right, row));
            match rectangles.iter_mut().find(is_above) {
                Some(above) => above.max.y += 1,
                None => rectangles.push(URect::new(left, row, right, row + 1)),
            }
        }
        if rectangles.len() > MAX_RECTANGLES {
            return None;
        }
    }
    Some(rectangles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::render::{Paint, Quad};

    const SIZE: UVec2 = uvec2(100, 100);

    /// A square of 10 pixels in the second row of tiles.
    fn square(x: f32) -> ClippedQuad {
        let placement = Quad::covering(Rect::new(x, 20.0, x + 10.0, 30.0));
        let quad = Quad { placement, colour: LinearRgba::WHITE, paint: Paint::Fill };
        ClippedQuad { quad, scissor: URect::from_corners(UVec2::ZERO, SIZE) }
    }

    fn frame(sprites: &[f32], ui: &[f32]) -> FrameTiles {
        let squares = |places: &[f32]| Vec::from_iter(places.iter().copied().map(square));
        FrameTiles::new(SIZE, &squares(sprites), &squares(ui), &[])
    }

    fn damage(before: &[f32], now: &[f32]) -> Vec<URect> {
        frame(now, &[]).damage_since(&frame(before, &[])).unwrap()
    }

    fn columns(left: u32, right: u32) -> URect {
        URect::new(left, 16, right, 32)
    }

    #[test]
    fn an_unchanged_frame_has_no_damage() {
        assert_eq!(damage(&[0.0, 40.0], &[0.0, 40.0]), []);
    }

    #[test]
    fn a_moved_quad_damages_the_tiles_of_its_old_and_its_new_place() {
        assert_eq!(damage(&[0.0, 34.0, 80.0], &[0.0, 45.5, 80.0]), [columns(32, 64)]);
    }

    #[test]
    fn quads_that_go_or_swap_are_damage_within_the_canvas() {
        assert_eq!(damage(&[0.0, 97.0, 97.0], &[0.0, 97.0]), [columns(96, 100)]);
        assert_eq!(damage(&[-5.0, 2.0, 80.0], &[2.0, -5.0, 80.0]), [columns(0, 16)]);
    }

    #[test]
    fn ui_between_two_changes_is_left_out_unless_something_moves_under_it() {
        let damage = |now: &[f32]| frame(now, &[34.0]).damage_since(&frame(&[], &[34.0])).unwrap();
        assert_eq!(damage(&[0.0, 82.0]), [columns(0, 32), columns(48, 96)]);
        assert_eq!(damage(&[0.0, 33.0, 82.0]), [columns(0, 96)]);
    }

    #[test]
    fn what_bevy_draws_is_damage_in_its_frame_and_in_the_next() {
        let with_button = FrameTiles::new(SIZE, &[], &[], &[URect::new(20, 20, 40, 40)]);
        let tiles = [URect::new(16, 16, 48, 48)];
        assert_eq!(with_button.damage_since(&with_button).unwrap(), tiles);
        assert_eq!(frame(&[], &[]).damage_since(&with_button).unwrap(), tiles);
    }

    #[test]
    fn a_quad_is_drawn_whole_in_parts_or_not_at_all() {
        let damage = Damage(Some(vec![columns(0, 16), columns(16, 32), columns(48, 64)]));
        let scissors = |x: f32| {
            let mut scissors = Vec::new();
            damage.for_each_part(square(x), |part| scissors.push(part.scissor));
            scissors
        };
        assert_eq!(scissors(10.0), [square(10.0).scissor]);
        assert_eq!(scissors(28.0), [columns(16, 32)]);
        assert_eq!(scissors(34.0), []);
    }
}
