//! [`Solid`], one shape of a carved SVG drawing with the style that raises it.

use bevy::prelude::*;
use resvg::usvg::{Group, Node};
use tiny_skia::{Pixmap, Transform};

use super::solid_style::SolidStyle;

/// The id of the group that holds a scene's subject.
const SUBJECT_ID: &str = "subject";

#[derive(Clone, Copy)]
pub(super) struct Solid<'a> {
    node: &'a Node,
    /// The combined transforms of the groups around the shape.
    transform: Transform,
    pub style: SolidStyle,
    /// Whether the shape is part of a scene's subject, which a level's own landmarks replace.
    pub is_in_subject: bool,
}

/// The solids in a group and its subgroups. A subgroup whose opacity is 0 is skipped.
pub(super) fn solids_in(group: &Group, outer: Transform) -> Vec<Solid<'_>> {
    let transform = outer.pre_concat(group.transform());
    let style = SolidStyle::from_group_id(group.id());
    let solids = group.children().iter().flat_map(|node| match (style, node) {
        (Some(style), _) => vec![Solid { node, transform, style, is_in_subject: false }],
        (None, Node::Group(inner)) if inner.opacity().get() > 0.0 => solids_in(inner, transform),
        (None, _) => Vec::new(),
    });
    let is_subject = group.id() == SUBJECT_ID;
    solids
        .map(|solid| Solid { is_in_subject: solid.is_in_subject || is_subject, ..solid })
        .collect()
}

impl Solid<'_> {
    /// From the shape's own coordinates to pixels, given the transform of its drawing's page.
    pub fn shape_transform(&self, to_pixels: Transform) -> Transform {
        let transform = to_pixels.pre_concat(self.transform);
        match self.node {
            Node::Group(group) => transform.pre_concat(group.transform()),
            _ => transform,
        }
    }

    /// The pixels that the shape covers.
    pub fn shape_bounds(&self, to_pixels: Transform) -> Option<Rect> {
        let bounds = match self.node {
            Node::Group(group) => group.stroke_bounding_box(),
            node => node.stroke_bounding_box(),
        };
        let bounds = bounds.transform(self.shape_transform(to_pixels))?;
        Some(Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom()))
    }

    /// The shape in its flat colours, on the `size` pixels that begin at `corner`.
    pub fn render(&self, to_pixels: Transform, corner: IVec2, size: UVec2) -> Option<Pixmap> {
        let mut flat = Pixmap::new(size.x, size.y)?;
        // `render_node` moves the node's corner to the origin, which the last translation undoes.
        let node_bounds = self.node.abs_layer_bounding_box()?;
        let transform = to_pixels
            .post_translate(-corner.x as f32, -corner.y as f32)
            .pre_concat(self.transform)
            .pre_translate(node_bounds.x(), node_bounds.y());
        resvg::render_node(self.node, transform, &mut flat.as_mut())?;
        Some(flat)
    }
}
