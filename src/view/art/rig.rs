//! The bosses' drawings, taken apart so that they can move.
//!
//! Each group at the top of such a file is one part. Its `translate` is its joint, and its id says
//! what it is, which of its kind, and on which side: `leg-2-left`. The file's middle is the body's.

use std::sync::OnceLock;

use bevy::prelude::*;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Group, Node},
};

use super::{
    picture::Picture,
    svg::{self, Svg, svg},
};
use crate::game::BossKind;

/// Room round a part for its soft edge.
const MARGIN: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rig {
    Spider,
    Scorpion,
    Owl,
    RedDragon,
    BlueDragon,
    Octopus,
    OctopusArm,
    Moth,
}

pub(crate) struct Part {
    /// The first word of its id.
    pub name: String,
    /// The number in its id, or 0.
    pub number: u8,
    /// -1 on the left, 1 on the right, and otherwise 0.
    pub side: f32,
    /// From the file's middle.
    pub joint: Vec2,
    /// Its picture's, from the joint.
    pub bounds: Rect,
    node: Node,
}

impl Rig {
    /// One for each of a boss's bodies, and then any others that it needs.
    pub fn of(kind: BossKind) -> &'static [Self] {
        match kind {
            BossKind::Spider => &[Self::Spider],
            BossKind::Scorpion => &[Self::Scorpion],
            BossKind::Owl => &[Self::Owl],
            BossKind::Dragons => &[Self::RedDragon, Self::BlueDragon],
            BossKind::Octopus => &[Self::Octopus, Self::OctopusArm],
            BossKind::Moth => &[Self::Moth],
        }
    }

    fn svg(self) -> Svg {
        match self {
            Self::Spider => svg!("bosses/spider"),
            Self::Scorpion => svg!("bosses/scorpion"),
            Self::Owl => svg!("bosses/owl"),
            Self::RedDragon => svg!("bosses/dragon-red"),
            Self::BlueDragon => svg!("bosses/dragon-blue"),
            Self::Octopus => svg!("bosses/octopus"),
            Self::OctopusArm => svg!("bosses/octopus-arm"),
            Self::Moth => svg!("bosses/moth"),
        }
    }

    /// From the back to the front.
    pub fn parts(self) -> &'static [Part] {
        static PARTS: [OnceLock<Vec<Part>>; Rig::Moth as usize + 1] =
            [const { OnceLock::new() }; _];
        PARTS[self as usize].get_or_init(|| parts_of(self.svg().tree().root()))
    }
}

fn parts_of(group: &Group) -> Vec<Part> {
    let parts = group.children().iter().flat_map(|node| match node {
        // The parser wraps a file's content in a group of its own.
        Node::Group(inner) if inner.id().is_empty() => parts_of(inner),
        Node::Group(inner) => vec![Part::of(node, inner)],
        _ => Vec::new(),
    });
    parts.collect()
}

impl Part {
    fn of(node: &Node, group: &Group) -> Self {
        let (words, bounds) = (Vec::from_iter(group.id().split('-')), group.layer_bounding_box());
        Self {
            name: words[0].to_owned(),
            number: words.iter().find_map(|word| word.parse().ok()).unwrap_or(0),
            side: f32::from(words.contains(&"right")) - f32::from(words.contains(&"left")),
            joint: vec2(group.transform().tx, group.transform().ty),
            bounds: Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom())
                .inflate(MARGIN),
            node: node.clone(),
        }
    }

    pub(super) fn draw(&self, scale: f32) -> Picture {
        let size = Picture::pixels_for(self.bounds.size(), scale);
        let mut pixmap = Pixmap::new(size.x, size.y).expect("a picture has at least one pixel");
        // The renderer moves the node's corner to the origin, which this takes back.
        let corner =
            self.node.abs_layer_bounding_box().map_or(Vec2::ZERO, |it| vec2(it.x(), it.y()));
        let (stretch, shift) =
            (size.as_vec2() / self.bounds.size(), corner - self.joint - self.bounds.min);
        let transform = Transform::from_scale(stretch.x, stretch.y).pre_translate(shift.x, shift.y);
        resvg::render_node(&self.node, transform, &mut pixmap.as_mut());
        svg::picture(&pixmap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_boss_has_a_face_and_each_part_fits_its_picture() {
        use BossKind::*;
        for kind in [Spider, Scorpion, Owl, Dragons, Octopus, Moth] {
            for rig in &Rig::of(kind)[..kind.bodies()] {
                let count = |name| rig.parts().iter().filter(|part| part.name == name).count();
                assert_eq!(["eye", "pupil", "brow", "mouth"].map(count), [2, 2, 2, 1], "{rig:?}");
            }
            for part in Rig::of(kind).iter().flat_map(|rig| rig.parts()) {
                let Picture { size, pixels } = part.draw(1.0);
                let rows = Vec::from_iter(pixels.chunks(size.x as usize));
                let edges = rows.iter().flat_map(|row| [row[0], row[row.len() - 1]]);
                let mut edges = edges.chain([rows[0], rows[rows.len() - 1]].concat());
                assert!(pixels.iter().any(|pixel| pixel[3] == 255), "{kind:?} {}", part.name);
                assert!(edges.all(|pixel| pixel[3] == 0), "{kind:?} {}", part.name);
            }
        }
    }
}
