//! [`Rig`], the drawings of creatures that are split into parts so that they can be animated.
//!
//! Each outermost group of such an SVG file is one part. The group's `translate` is the part's
//! joint, and its id gives a name, a number and a side, as in `leg-2-left`.
//!
//! A boss's parts are drawn flat. The others are carved: raised into lit solids with shadows.

use bevy::prelude::*;
use resvg::usvg::{Group, Node};
use tiny_skia::{Pixmap, Transform};
use zuma_core::level::{BossKind, Theme};

use super::{
    carving::{self, CarvingPlacement},
    drawing::{Drawing, MAX_SIDE},
    picture::Picture,
    theme_style::ThemeStyle,
};

/// Units around a flat part that are left for its anti-aliased edge.
const FLAT_PART_MARGIN: f32 = 2.0;
// The directions to the light that is baked into carved parts. The sprites rotate with their
// light, so it is nearer overhead than the ground's.
const PIT_LIGHT: Vec3 = vec3(-0.15, -0.56, 0.81);
const WALKER_LIGHT: Vec3 = vec3(0.5, -0.16, 0.85);
/// The furthest that a pit leans towards its track, in radians. Any further and it stops looking
/// like a face.
const MAX_PIT_LEAN: f32 = 0.6;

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
    /// The shooter, drawn facing right.
    Scarab,
    /// The creature at the end of a track, drawn with its mouth at the origin and its chin down.
    Pit(Theme),
    /// The animal that wanders on free ground, drawn facing right.
    Animal(Theme),
}

/// One moving part of a rig.
pub(crate) struct RigPart {
    /// The first word of the group's id.
    pub name: String,
    /// The number in the group's id, or 0.
    pub number: u8,
    /// -1 on the left, 1 on the right, and otherwise 0.
    pub side: f32,
    /// The point that the part rotates about, measured from the drawing's origin.
    pub joint: Vec2,
    /// What the part's picture covers, measured from the joint.
    pub bounds: Rect,
    node: Node,
    /// The direction to the light if the part is carved, and `None` if it is drawn flat.
    light: Option<Vec3>,
}

/// The rotation of a pit into which balls roll at `heading`. It leans its chin towards the track.
pub(crate) fn pit_angle(heading: f32) -> f32 {
    MAX_PIT_LEAN * heading.cos()
}

impl Rig {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let bosses = BossKind::ALL.into_iter().flat_map(Self::of_boss).copied();
        let themed =
            Theme::ALL.into_iter().flat_map(|theme| [Self::Pit(theme), Self::Animal(theme)]);
        bosses.chain(themed).chain([Self::Scarab])
    }

    /// A rig for each of a boss's bodies, followed by any others that the boss needs.
    pub fn of_boss(kind: BossKind) -> &'static [Self] {
        match kind {
            BossKind::Spider => &[Self::Spider],
            BossKind::Scorpion => &[Self::Scorpion],
            BossKind::Owl => &[Self::Owl],
            BossKind::Dragons => &[Self::RedDragon, Self::BlueDragon],
            BossKind::Octopus => &[Self::Octopus, Self::OctopusArm],
            BossKind::Moth => &[Self::Moth],
        }
    }

    /// The asset path of the rig's drawing.
    pub(super) fn path<'a>(self, style_of: impl Fn(Theme) -> &'a ThemeStyle) -> &'a str {
        match self {
            Self::Spider => "art/bosses/spider.svg",
            Self::Scorpion => "art/bosses/scorpion.svg",
            Self::Owl => "art/bosses/owl.svg",
            Self::RedDragon => "art/bosses/dragon-red.svg",
            Self::BlueDragon => "art/bosses/dragon-blue.svg",
            Self::Octopus => "art/bosses/octopus.svg",
            Self::OctopusArm => "art/bosses/octopus-arm.svg",
            Self::Moth => "art/bosses/moth.svg",
            Self::Scarab => "art/shooter/scarab.svg",
            Self::Pit(theme) => &style_of(theme).pit,
            Self::Animal(theme) => &style_of(theme).animal.drawing,
        }
    }

    /// The direction to the light for a carved rig. Bosses are drawn flat, and have none.
    fn light(self) -> Option<Vec3> {
        match self {
            Self::Pit(_) => Some(PIT_LIGHT),
            Self::Scarab | Self::Animal(_) => Some(WALKER_LIGHT),
            _ => None,
        }
    }

    /// Renders this rig's `drawing` whole and at rest.
    pub(super) fn render(self, drawing: &Drawing, scale: f32) -> Picture {
        if self.light().is_none() {
            return drawing.render(scale);
        }
        let mut picture = Picture::transparent(Picture::size_for(drawing.size(), scale));
        let centre = picture.size.as_vec2() / 2.0;
        carving::carve(drawing, CarvingPlacement { centre, scale, angle: 0.0 })
            .overlay_on(&mut picture);
        picture
    }

    /// Splits this rig's `drawing` into its parts, from the back to the front.
    pub(super) fn split(self, drawing: &Drawing) -> Vec<RigPart> {
        parts_in(drawing.tree().root(), self.light())
    }
}

fn parts_in(parent: &Group, light: Option<Vec3>) -> Vec<RigPart> {
    let parts = parent.children().iter().flat_map(|node| match node {
        // The parser wraps a file's content in a group without an id.
        Node::Group(group) if group.id().is_empty() => parts_in(group, light),
        Node::Group(group) => vec![RigPart::new(node, group, light)],
        _ => Vec::new(),
    });
    parts.collect()
}

impl RigPart {
    fn new(node: &Node, group: &Group, light: Option<Vec3>) -> Self {
        let words = Vec::from_iter(group.id().split('-'));
        let bounds = if light.is_some() {
            carving::part_bounds(group)
        } else {
            let bounds = group.layer_bounding_box();
            Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom())
                .inflate(FLAT_PART_MARGIN)
        };
        Self {
            name: words[0].to_owned(),
            number: words.iter().find_map(|word| word.parse().ok()).unwrap_or(0),
            side: f32::from(words.contains(&"right")) - f32::from(words.contains(&"left")),
            joint: vec2(group.transform().tx, group.transform().ty),
            bounds: bounds.intersect(Rect::from_center_size(Vec2::ZERO, Vec2::splat(MAX_SIDE))),
            node: node.clone(),
            light,
        }
    }

    /// Renders the part into a picture that its `bounds` fill.
    pub(super) fn render(&self, scale: f32) -> Picture {
        match (self.light, &self.node) {
            (Some(light), Node::Group(group)) => {
                carving::carve_part(group, self.bounds, scale, light)
            }
            _ => self.render_flat(scale),
        }
    }

    fn render_flat(&self, scale: f32) -> Picture {
        let size = Picture::size_for(self.bounds.size(), scale);
        let mut pixmap = Pixmap::new(size.x, size.y).expect("a picture has at least one pixel");
        // `render_node` moves the node's corner to the origin, which the shift undoes.
        let node_bounds = self.node.abs_layer_bounding_box();
        let corner = node_bounds.map_or(Vec2::ZERO, |bounds| vec2(bounds.x(), bounds.y()));
        let shift = corner - self.joint - self.bounds.min;
        let stretch = size.as_vec2() / self.bounds.size();
        let transform = Transform::from_scale(stretch.x, stretch.y).pre_translate(shift.x, shift.y);
        resvg::render_node(&self.node, transform, &mut pixmap.as_mut());
        Picture::from_pixmap(&pixmap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::ArtAssets;

    /// The names of the parts that draw something, without repeats.
    fn visible_part_names(rig: Rig) -> String {
        let art = ArtAssets::for_tests();
        let is_visible =
            |part: &&RigPart| part.render(0.5).pixels.iter().any(|pixel| pixel[3] > 99);
        let visible = art.rig_parts(rig).iter().filter(is_visible);
        let mut names = Vec::from_iter(visible.map(|part| part.name.as_str()));
        names.dedup();
        names.join(" ")
    }

    #[test]
    fn the_scarab_and_every_themes_creatures_have_the_parts_that_are_animated() {
        let scarab = "leg wing abdomen horn case head pupils lids brows sweat";
        assert_eq!(visible_part_names(Rig::Scarab), scarab);
        for theme in Theme::ALL {
            assert_eq!(visible_part_names(Rig::Pit(theme)), "body jaw face glare", "{theme:?}");
            assert_eq!(visible_part_names(Rig::Animal(theme)), "limbs trunk", "{theme:?}");
        }
    }

    #[test]
    fn every_boss_has_a_face() {
        let art = ArtAssets::for_tests();
        for &rig in
            BossKind::ALL.into_iter().flat_map(|kind| &Rig::of_boss(kind)[..kind.body_count()])
        {
            let count = |name| art.rig_parts(rig).iter().filter(|part| part.name == name).count();
            assert_eq!(["eye", "pupil", "brow", "mouth"].map(count), [2, 2, 2, 1], "{rig:?}");
        }
    }

    #[test]
    fn no_part_of_a_boss_is_cut_off_by_its_picture() {
        let art = ArtAssets::for_tests();
        for &rig in BossKind::ALL.into_iter().flat_map(Rig::of_boss) {
            for part in art.rig_parts(rig).iter() {
                let picture = part.render(1.0);
                let is_on_edge =
                    |at: UVec2| at.min_element() == 0 || (at + 1).cmpeq(picture.size).any();
                let name = &part.name;
                assert!(picture.pixels.iter().any(|pixel| pixel[3] == 255), "{rig:?} {name}");
                assert!(!picture.visible_pixels().any(|(at, _)| is_on_edge(at)), "{rig:?} {name}");
            }
        }
    }

    #[test]
    fn a_part_with_nothing_to_carve_is_one_transparent_pixel() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">
            <g id="jaw"><circle r="4"/></g></svg>"#;
        let parts = Rig::Scarab.split(&Drawing::from_svg(svg).unwrap());
        assert!(parts[0].render(1.0) == Picture::transparent(UVec2::ONE));
    }
}
