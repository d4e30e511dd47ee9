//! "Carving" turns the flat shapes of an SVG drawing into lit solids with shadows. The drawing is
//! rotated before it is lit, so it matches the ground's light at any angle.
//!
//! Each child of a group whose id names a style is one [`Solid`]. Other shapes are not drawn.
//!
//! This is for sprites, and the ground lights its own solids. A rig is a creature's drawing, whose top groups are
//! parts that each turn about a joint, the group's origin.

use bevy::prelude::*;
use resvg::usvg::Group;
use tiny_skia::Transform;

use super::{
    drawing::{Drawing, MAX_SIDE},
    picture::Picture,
    solid::{Solid, solids_in},
    surface::TO_LIGHT,
};

/// Empty pixels around a solid's shadow, which finding its height map relies on.
const BORDER_PIXELS: f32 = 3.0;

/// Where a drawing is carved into a picture.
#[derive(Clone, Copy)]
pub(super) struct CarvingPlacement {
    /// The pixel position of the centre of the drawing's page.
    pub centre: Vec2,
    pub scale: f32,
    /// In radians, clockwise.
    pub angle: f32,
}

impl CarvingPlacement {
    /// From the units of the drawing's page to pixels.
    pub fn transform(self, drawing: &Drawing) -> Transform {
        let page_centre = drawing.size() / 2.0;
        Transform::from_translate(self.centre.x, self.centre.y)
            .pre_rotate(self.angle.to_degrees())
            .pre_scale(self.scale, self.scale)
            .pre_translate(-page_centre.x, -page_centre.y)
    }
}

/// The pictures of a drawing's solids from the back to the front, each with the pixel of its
/// centre.
pub(super) struct CarvedSolids(Vec<(Picture, IVec2)>);

impl CarvedSolids {
    pub fn overlay_on(&self, picture: &mut Picture) {
        for (solid, centre) in &self.0 {
            picture.overlay(solid, *centre);
        }
    }
}

/// Carves a whole drawing in the ground's light.
pub(super) fn carve(drawing: &Drawing, placement: CarvingPlacement) -> CarvedSolids {
    carve_all(
        &solids_in(drawing.tree().root(), Transform::identity()),
        placement.transform(drawing),
        placement.scale,
        TO_LIGHT,
    )
}

/// Carves a whole drawing into a picture of its page.
pub(super) fn carve_page(drawing: &Drawing, scale: f32) -> Picture {
    let mut picture = Picture::transparent(Picture::size_for(drawing.size(), scale));
    let placement = CarvingPlacement { centre: picture.size.as_vec2() / 2.0, scale, angle: 0.0 };
    carve(drawing, placement).overlay_on(&mut picture);
    picture
}

/// What a part of a rig covers, shadows included, measured from its joint.
pub(super) fn part_bounds(part: &Group) -> Rect {
    let solids = solids_from_joint(part);
    let bounds = solids.iter().filter_map(|solid| solid.bounds(Transform::identity(), 1.0));
    bounds.reduce(|all, next| all.union(next)).unwrap_or_default()
}

/// Carves a part of a rig into a picture that its `bounds` fill.
pub(super) fn carve_part(part: &Group, bounds: Rect, scale: f32, to_light: Vec3) -> Picture {
    let mut picture = Picture::transparent(Picture::size_for(bounds.size(), scale));
    let stretch = picture.size.as_vec2() / bounds.size();
    let to_pixels =
        Transform::from_scale(stretch.x, stretch.y).pre_translate(-bounds.min.x, -bounds.min.y);
    carve_all(&solids_from_joint(part), to_pixels, scale, to_light).overlay_on(&mut picture);
    picture
}

fn carve_all(solids: &[Solid], to_pixels: Transform, scale: f32, to_light: Vec3) -> CarvedSolids {
    CarvedSolids(
        solids.iter().filter_map(|solid| solid.carve(to_pixels, scale, to_light)).collect(),
    )
}

fn solids_from_joint(part: &Group) -> Vec<Solid<'_>> {
    solids_in(part, part.transform().invert().unwrap_or_default())
}

impl Solid<'_> {
    /// The pixels that the solid and its shadow or halo cover. `None` if it is too large to carve.
    fn bounds(&self, to_pixels: Transform, scale: f32) -> Option<Rect> {
        let rect = self.shape_bounds(to_pixels)?;
        let is_too_large = rect.size().max_element() > MAX_SIDE * scale;
        (!is_too_large).then(|| rect.inflate(self.style.margin() * scale + BORDER_PIXELS))
    }

    /// The solid's picture, and the pixel that the picture's centre belongs on.
    fn carve(&self, to_pixels: Transform, scale: f32, to_light: Vec3) -> Option<(Picture, IVec2)> {
        let bounds = self.bounds(to_pixels, scale)?;
        let (corner, size) = (bounds.min.floor(), bounds.size().ceil().as_uvec2() + 1);
        let flat = self.render(to_pixels, corner.as_ivec2(), size)?;
        Some((self.style.shade(&flat, scale, to_light), corner.as_ivec2() + size.as_ivec2() / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rotated_solid_is_still_lit_from_the_top_left_and_casts_its_shadow_to_the_bottom_right() {
        let knob = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
            <g id="knob_round-20"><circle r="20" fill="gray"/></g></svg>"#;
        let knob = Drawing::from_svg(knob).unwrap();
        for angle in [0.0, 2.0, 3.5] {
            let mut picture = Picture::transparent(UVec2::splat(100));
            let placement = CarvingPlacement { centre: Vec2::splat(50.0), scale: 1.0, angle };
            carve(&knob, placement).overlay_on(&mut picture);
            let red = |diagonal| picture.pixel(UVec2::splat(diagonal))[0];
            let alpha = |diagonal| picture.pixel(UVec2::splat(diagonal))[3];
            assert!(red(40) > red(60) + 30);
            assert!(alpha(33) < 20 && alpha(66) > 80);
        }
    }
}
