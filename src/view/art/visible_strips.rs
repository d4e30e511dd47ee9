//! Cuts a picture that is mostly transparent into the strips that hold something, because a
//! software renderer takes as long over a transparent pixel as over any other.

use bevy::prelude::*;

use super::picture::Picture;

/// A strip is this many texels high, and a multiple of it long.
const TILE: u32 = 16;

/// Rectangles, in texels, that cover each visible texel once.
pub(super) fn visible_strips(picture: &Picture) -> Vec<Rect> {
    let tiles = (picture.size + TILE - 1) / TILE;
    let mut is_visible = vec![false; tiles.element_product() as usize];
    for (position, _) in picture.visible_pixels() {
        is_visible[(position.y / TILE * tiles.x + position.x / TILE) as usize] = true;
    }
    let mut strips = Vec::new();
    for (y, row) in (0..).zip(is_visible.chunks(tiles.x as usize)) {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let start = uvec2(x, y) * TILE;
            x += run.len() as u32;
            if run[0] {
                let end = (uvec2(x, y + 1) * TILE).min(picture.size);
                strips.push(URect::from_corners(start, end).as_rect());
            }
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_tiles_join_and_the_last_ends_at_the_pictures_edge() {
        let mut picture = Picture::transparent(uvec2(70, 20));
        for position in [uvec2(3, 3), uvec2(20, 15), uvec2(69, 19)] {
            *picture.pixel_mut(position) = [0, 0, 0, 1];
        }
        let expected = [Rect::new(0.0, 0.0, 32.0, 16.0), Rect::new(64.0, 16.0, 70.0, 20.0)];
        assert_eq!(visible_strips(&picture), expected);
    }
}
