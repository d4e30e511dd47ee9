//! Packs many small pictures into one texture, in rows ("shelves") from the tallest to the lowest.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{picture::Picture, texture_limit::TextureLimit};

/// Each picture's edge is repeated this many texels outwards, so that filtering does not blend in
/// its neighbour.
const BORDER: u32 = 1;
/// The texture is as wide as this many of its largest picture, which leaves it roughly square.
const LARGEST_PER_ROW: u32 = 6;

/// The texture, and each picture's place in it. `None` if the pictures do not fit within `limit`.
pub(super) fn pack(pictures: &[Picture], limit: TextureLimit) -> Option<(Picture, Vec<URect>)> {
    let sizes = Vec::from_iter(pictures.iter().map(|picture| picture.size + 2 * BORDER));
    let largest = sizes.iter().map(|size| size.max_element()).max()?;
    if largest > limit.0 {
        return None;
    }
    let (size, corners) = [(LARGEST_PER_ROW * largest).min(limit.0), limit.0]
        .into_iter()
        .map(|width| arrange(&sizes, width))
        .find(|(size, _)| size.y <= limit.0)?;

    let (mut texture, mut places) = (Picture::transparent(size), Vec::new());
    for (picture, corner) in pictures.iter().zip(corners) {
        copy_with_border(picture, &mut texture, corner);
        places.push(URect::from_corners(corner + BORDER, corner + BORDER + picture.size));
    }
    Some((texture, places))
}

/// The size of a texture of this width that holds all `sizes`, and the top left corner of each.
fn arrange(sizes: &[UVec2], width: u32) -> (UVec2, Vec<UVec2>) {
    let mut tallest_first = Vec::from_iter(0..sizes.len());
    tallest_first.sort_by_key(|&index| Reverse(sizes[index].y));
    let (mut corners, mut next, mut height) = (vec![UVec2::ZERO; sizes.len()], UVec2::ZERO, 0);
    for index in tallest_first {
        if next.x + sizes[index].x > width {
            next = uvec2(0, height);
        }
        corners[index] = next;
        height = height.max(next.y + sizes[index].y);
        next.x += sizes[index].x;
    }
    (uvec2(width, height), corners)
}

fn copy_with_border(picture: &Picture, texture: &mut Picture, corner: UVec2) {
    for y in 0..picture.size.y + 2 * BORDER {
        for x in 0..picture.size.x + 2 * BORDER {
            let source = uvec2(x, y).saturating_sub(UVec2::splat(BORDER)).min(picture.size - 1);
            *texture.pixel_mut(corner + uvec2(x, y)) = picture.pixel(source);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_picture_arrives_whole_even_beside_a_much_wider_one() {
        let filled = |(shade, size): (u8, [u32; 2])| Picture {
            size: size.into(),
            pixels: vec![[shade; 4]; (size[0] * size[1]) as usize],
        };
        let pictures = Vec::from_iter((1..).zip([[3, 9], [200, 2], [1, 1], [8, 8]]).map(filled));
        let (texture, places) = pack(&pictures, TextureLimit(202)).unwrap();
        for (picture, place) in pictures.iter().zip(places) {
            let copied = texture.visible_pixels().filter(|(_, pixel)| *pixel == picture.pixels[0]);
            assert_eq!(copied.count() as u32, (picture.size + 2 * BORDER).element_product());
            assert_eq!((texture.pixel(place.min), place.size()), (picture.pixels[0], picture.size));
        }
        assert!(pack(&pictures, TextureLimit(201)).is_none());
    }
}
