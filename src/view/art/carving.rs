//! Flat SVG drawings made solid, so that they are lit and shadowed like the ground however they turn.
//!
//! Each child of a group that names a [`Material`] is one solid. `docs/art.md` has the names.

use bevy::prelude::*;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Group, Node, Tree},
};

use super::{material::Material, picture::Picture, svg::Svg};

/// How a drawing is seen.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// Pixels to one of its units.
    pub scale: f32,
    /// Clockwise.
    pub turn: f32,
    pub lamp: Vec3,
}

/// One shape of a drawing, with what puts it in its place there.
struct Solid<'a> {
    node: &'a Node,
    transform: Transform,
    material: Material,
}

impl Solid<'_> {
    /// A hidden group within it is passed over.
    fn all_in(group: &Group, transform: Transform) -> Vec<Solid<'_>> {
        let (transform, material) =
            (transform.pre_concat(group.transform()), Material::named(group.id()));
        let solids = group.children().iter().flat_map(|node| match (material, node) {
            (Some(material), _) => vec![Solid { node, transform, material }],
            (None, Node::Group(inner)) if inner.opacity().get() > 0.0 => {
                Self::all_in(inner, transform)
            }
            (None, _) => Vec::new(),
        });
        solids.collect()
    }

    /// With its shadow or its halo, in the units that `view` maps to, `scale` to each of its own.
    fn bounds(&self, view: Transform, scale: f32) -> Option<Rect> {
        let transform = view.pre_concat(self.transform);
        let bounds = match self.node {
            Node::Group(group) => {
                group.stroke_bounding_box().transform(transform.pre_concat(group.transform()))
            }
            node => node.stroke_bounding_box().transform(transform),
        }?;
        let rect = Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
        Some(rect.inflate(self.material.reach() * scale + 3.0))
    }

    /// Its picture, and the pixel of the view that its middle is on.
    fn carve(&self, view: Transform, pose: Pose) -> Option<(Picture, IVec2)> {
        let bounds = self.bounds(view, pose.scale)?;
        let (corner, size) = (bounds.min.floor(), bounds.size().ceil().as_uvec2() + 1);
        let mut paint = Pixmap::new(size.x, size.y)?;
        // `render_node` moves the node's own corner to the origin, which this undoes.
        let own = self.node.abs_layer_bounding_box()?;
        let transform = view.post_translate(-corner.x, -corner.y).pre_concat(self.transform);
        resvg::render_node(
            self.node,
            transform.pre_translate(own.x(), own.y()),
            &mut paint.as_mut(),
        )?;
        Some((
            self.material.light(&paint, pose.scale, pose.lamp),
            corner.as_ivec2() + size.as_ivec2() / 2,
        ))
    }
}

/// A drawing that has been read. Its origin is the middle of its page.
pub(super) struct Carving(Tree);

impl Carving {
    pub fn of(svg: Svg) -> Self {
        Self(svg.tree())
    }

    pub fn extent(&self) -> Vec2 {
        vec2(self.0.size().width(), self.0.size().height())
    }

    /// What to stamp, and where, for the drawing's origin to lie on a point given in pixels.
    pub fn pictures(&self, origin: Vec2, pose: Pose) -> Vec<(Picture, IVec2)> {
        let view = Transform::from_translate(origin.x, origin.y)
            .pre_rotate(pose.turn.to_degrees())
            .pre_scale(pose.scale, pose.scale);
        let to_middle = Transform::from_translate(-self.extent().x / 2.0, -self.extent().y / 2.0);
        Solid::all_in(self.0.root(), to_middle)
            .iter()
            .filter_map(|solid| solid.carve(view, pose))
            .collect()
    }
}

fn solids_from_joint(part: &Group) -> Vec<Solid<'_>> {
    Solid::all_in(part, part.transform().invert().unwrap_or_default())
}

/// What a part of a creature covers, from its joint.
pub(super) fn bounds(part: &Group) -> Rect {
    let solids = solids_from_joint(part);
    let bounds = solids.iter().filter_map(|solid| solid.bounds(Transform::identity(), 1.0));
    bounds.reduce(|a, b| a.union(b)).unwrap_or_default()
}

/// A part of a creature, in a picture that its `bounds` fill.
pub(super) fn part(part: &Group, bounds: Rect, scale: f32, lamp: Vec3) -> Picture {
    let mut picture = Picture::blank(Picture::pixels_for(bounds.size(), scale));
    let stretch = picture.size.as_vec2() / bounds.size();
    let view =
        Transform::from_scale(stretch.x, stretch.y).pre_translate(-bounds.min.x, -bounds.min.y);
    let carve = |solid: &Solid| solid.carve(view, Pose { scale, turn: 0.0, lamp });
    for (solid, middle) in solids_from_joint(part).iter().filter_map(carve) {
        picture.stamp_at(&solid, middle);
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::relief::LAMP;

    #[test]
    fn a_turned_solid_is_still_lit_from_the_top_left_and_throws_its_shadow_away() {
        let knob =
            Carving::of(Svg(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
            <g id="knob_round-20"><circle r="20" fill="gray"/></g></svg>"#));
        for turn in [0.0, 2.0, 3.5] {
            let mut picture = Picture::blank(UVec2::splat(100));
            let pose = Pose { scale: 1.0, turn, lamp: LAMP };
            for (solid, middle) in knob.pictures(Vec2::splat(50.0), pose) {
                picture.stamp_at(&solid, middle);
            }
            let down_the_diagonal = |step: usize| picture.pixels[step * 101];
            assert!(down_the_diagonal(40)[0] > down_the_diagonal(60)[0] + 30);
            assert!(down_the_diagonal(33)[3] < 20 && down_the_diagonal(66)[3] > 80);
        }
    }
}
