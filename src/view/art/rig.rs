//! The drawings of the bosses and other creatures, taken apart so that they can move.
//!
//! Each group at the top of such a file is one part. Its `translate` is its joint, and its id says
//! what it is, which of its kind, and on which side: `leg-2-left`. The file's middle is the body's.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Group, Node},
};
use zuma_core::level::{BossKind, Theme};

use super::{
    carving::{self, Carving, Pose},
    picture::Picture,
    relief::LAMP,
    svg::{self, Svg, svg},
};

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
    /// It faces `x`.
    Scarab,
    /// Its mouth is on the middle, and its chin points along `y`.
    Pit(Theme),
    /// It faces `x`.
    Animal(Theme),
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
    lamp: Option<Vec3>,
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
        macro_rules! of_world {
            ($theme:expr, $folder:literal) => {
                match $theme {
                    Theme::Jungle => svg!(concat!($folder, "/jungle")),
                    Theme::Desert => svg!(concat!($folder, "/desert")),
                    Theme::Frost => svg!(concat!($folder, "/frost")),
                    Theme::Ember => svg!(concat!($folder, "/ember")),
                    Theme::Reef => svg!(concat!($folder, "/reef")),
                    Theme::Temple => svg!(concat!($folder, "/temple")),
                }
            };
        }

        match self {
            Self::Spider => svg!("bosses/spider"),
            Self::Scorpion => svg!("bosses/scorpion"),
            Self::Owl => svg!("bosses/owl"),
            Self::RedDragon => svg!("bosses/dragon-red"),
            Self::BlueDragon => svg!("bosses/dragon-blue"),
            Self::Octopus => svg!("bosses/octopus"),
            Self::OctopusArm => svg!("bosses/octopus-arm"),
            Self::Moth => svg!("bosses/moth"),
            Self::Scarab => svg!("shooter/scarab"),
            Self::Pit(theme) => of_world!(theme, "pits"),
            Self::Animal(theme) => of_world!(theme, "animals"),
        }
    }

    /// For one that is carved. Its pictures turn, so the lamp hangs high.
    fn lamp(self) -> Option<Vec3> {
        match self {
            Self::Pit(_) => Some(vec3(-0.15, -0.56, 0.81)),
            Self::Scarab | Self::Animal(_) => Some(vec3(0.5, -0.16, 0.85)),
            _ => None,
        }
    }

    /// One that is carved, whole and at rest.
    pub fn picture(self, scale: f32) -> Picture {
        let mut picture =
            Picture::blank(Picture::pixels_for(Carving::of(self.svg()).extent(), scale));
        let middle = picture.size.as_vec2() / 2.0;
        self.stamp(&mut picture, middle, scale, 0.0);
        picture
    }

    /// Stamps one that is carved, at rest, with its middle on a pixel.
    pub(super) fn stamp(self, picture: &mut Picture, middle: Vec2, scale: f32, turn: f32) {
        for (solid, at) in
            Carving::of(self.svg()).pictures(middle, Pose { scale, turn, lamp: LAMP })
        {
            picture.stamp_at(&solid, at);
        }
    }

    /// From the back to the front.
    pub fn parts(self) -> &'static [Part] {
        static READ: Mutex<Vec<(Rig, &[Part])>> = Mutex::new(Vec::new());
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, parts)) = read.iter().find(|(rig, _)| *rig == self) {
            return parts;
        }
        read.push_mut((self, parts_of(self.svg().tree().root(), self.lamp()).leak())).1
    }
}

fn parts_of(group: &Group, lamp: Option<Vec3>) -> Vec<Part> {
    let parts = group.children().iter().flat_map(|node| match node {
        // The parser wraps a file's content in a group of its own.
        Node::Group(inner) if inner.id().is_empty() => parts_of(inner, lamp),
        Node::Group(inner) => vec![Part::of(node, inner, lamp)],
        _ => Vec::new(),
    });
    parts.collect()
}

impl Part {
    fn of(node: &Node, group: &Group, lamp: Option<Vec3>) -> Self {
        let (words, bounds) = (Vec::from_iter(group.id().split('-')), group.layer_bounding_box());
        Self {
            name: words[0].to_owned(),
            number: words.iter().find_map(|word| word.parse().ok()).unwrap_or(0),
            side: f32::from(words.contains(&"right")) - f32::from(words.contains(&"left")),
            joint: vec2(group.transform().tx, group.transform().ty),
            bounds: if lamp.is_some() {
                carving::bounds(group)
            } else {
                Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom())
                    .inflate(MARGIN)
            },
            node: node.clone(),
            lamp,
        }
    }

    pub(super) fn draw(&self, scale: f32) -> Picture {
        let size = Picture::pixels_for(self.bounds.size(), scale);
        if let (Some(lamp), Node::Group(group)) = (self.lamp, &self.node) {
            return carving::part(group, self.bounds, scale, lamp);
        }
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
    fn the_scarab_and_every_worlds_creatures_have_the_parts_that_move() {
        use Theme::*;
        let has = |rig: Rig, names: &str| {
            let drawn =
                rig.parts().iter().filter(|it| it.draw(0.5).pixels.iter().any(|it| it[3] > 99));
            let mut drawn = Vec::from_iter(drawn.map(|part| part.name.as_str()));
            drawn.dedup();
            assert_eq!(drawn.join(" "), names, "{rig:?}");
        };
        has(Rig::Scarab, "leg wing abdomen horn case head pupils lids brows sweat");
        for theme in [Jungle, Desert, Frost, Ember, Reef, Temple] {
            has(Rig::Pit(theme), "body jaw face glare");
            has(Rig::Animal(theme), "limbs trunk");
        }
    }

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
