//! [`Rig`], the drawings of creatures that are split into parts so that they can be animated.
//!
//! Each outermost group of such an SVG file is one part. The group's `translate` is the part's
//! joint, and its id gives a name, a number and a side, as in `leg-2-left`.
//!
//! The parts are carved: raised into lit solids with shadows. A boss also gets a part that its
//! drawing lacks, the shadow that its whole body casts on the ground.

use bevy::prelude::*;
use resvg::usvg::{Group, Node};
use zuma_core::{
    game::GameMode,
    level::{BossKind, Theme},
    versus::Side,
};

use super::{
    carving,
    drawing::{Drawing, MAX_SIDE},
    float_grid::FloatGrid,
    picture::Picture,
    surface::TO_LIGHT,
    theme_style::ThemeStyle,
};
use crate::app::ShownGame;

// The directions to the light that is baked into the parts. These sprites rotate with their light,
// so it is nearer overhead than the ground's.
const WALKER_LIGHT: Vec3 = vec3(0.5, -0.16, 0.85);
const BOSS_LIGHT: Vec3 = vec3(-0.4, -0.4, 0.825);
/// How far a boss's cast shadow is blurred, in units.
const SHADOW_BLUR: f32 = 7.0;
/// A blurred picture needs only this share of the others' pixels in each direction.
const SHADOW_RESOLUTION: f32 = 0.6;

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
    // An Expedition's other shooters, which have the same parts.
    AmberScarab,
    LapisScarab,
    RubyScarab,
    /// The hole at the end of a track, drawn around the origin.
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
    source: PartSource,
}

enum PartSource {
    Carved {
        group: Box<Group>,
        to_light: Vec3,
    },
    /// The blurred outline of a whole drawing.
    Shadow(Drawing),
}

impl Rig {
    /// In the order of the scarabs in an Expedition's rules.
    const SCARABS: [Self; 4] =
        [Self::Scarab, Self::AmberScarab, Self::LapisScarab, Self::RubyScarab];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let bosses = BossKind::ALL.into_iter().flat_map(Self::of_boss).copied();
        let themed =
            Theme::ALL.into_iter().flat_map(|theme| [Self::Pit(theme), Self::Animal(theme)]);
        bosses.chain(themed).chain(Self::SCARABS)
    }

    /// The scarab at `index` of an Expedition's rules. One that this release lacks looks like the
    /// first.
    pub fn scarab(index: usize) -> Self {
        Self::SCARABS.get(index).copied().unwrap_or(Self::Scarab)
    }

    pub fn shooter_of(game: &ShownGame) -> Self {
        match (&game.standing, game.header.mode()) {
            (Some(standing), _) => Self::scarab_of_side(standing.side),
            (_, Some(GameMode::Expedition { scarab, .. })) => Self::scarab(scarab),
            _ => Self::Scarab,
        }
    }

    /// The shooter of one side of a Versus match.
    pub fn scarab_of_side(side: Side) -> Self {
        match side {
            Side::Left => Self::Scarab,
            Side::Right => Self::RubyScarab,
        }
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
            Self::AmberScarab => "art/shooter/scarab-amber.svg",
            Self::LapisScarab => "art/shooter/scarab-lapis.svg",
            Self::RubyScarab => "art/shooter/scarab-ruby.svg",
            Self::Pit(theme) => &style_of(theme).pit,
            Self::Animal(theme) => &style_of(theme).animal.drawing,
        }
    }

    fn direction_to_light(self) -> Vec3 {
        match self {
            Self::Pit(_) => TO_LIGHT,
            Self::Animal(_) => WALKER_LIGHT,
            _ if Self::SCARABS.contains(&self) => WALKER_LIGHT,
            _ => BOSS_LIGHT,
        }
    }

    fn is_boss_body(self) -> bool {
        BossKind::ALL
            .into_iter()
            .any(|kind| Self::of_boss(kind)[..kind.body_count()].contains(&self))
    }

    /// Splits this rig's `drawing` into its parts, from the back to the front.
    pub(super) fn split(self, drawing: &Drawing) -> Vec<RigPart> {
        let shadow = self.is_boss_body().then(|| RigPart::shadow_of(drawing));
        let parts = parts_in(drawing.tree().root(), self.direction_to_light());
        shadow.into_iter().chain(parts).collect()
    }
}

fn parts_in(parent: &Group, to_light: Vec3) -> Vec<RigPart> {
    let parts = parent.children().iter().flat_map(|node| match node {
        // The parser wraps a file's content in a group without an id.
        Node::Group(group) if group.id().is_empty() => parts_in(group, to_light),
        Node::Group(group) => vec![RigPart::carved(group, to_light)],
        _ => Vec::new(),
    });
    parts.collect()
}

impl RigPart {
    /// The name of the part that is a boss's cast shadow.
    pub const SHADOW: &str = "shadow";

    fn carved(group: &Group, to_light: Vec3) -> Self {
        let words = Vec::from_iter(group.id().split('-'));
        let largest = Rect::from_center_size(Vec2::ZERO, Vec2::splat(MAX_SIDE));
        Self {
            name: words[0].to_owned(),
            number: words.iter().find_map(|word| word.parse().ok()).unwrap_or(0),
            side: f32::from(words.contains(&"right")) - f32::from(words.contains(&"left")),
            joint: vec2(group.transform().tx, group.transform().ty),
            bounds: carving::part_bounds(group).intersect(largest),
            source: PartSource::Carved { group: Box::new(group.clone()), to_light },
        }
    }

    /// The drawing's origin must be at the centre of its page.
    fn shadow_of(drawing: &Drawing) -> Self {
        Self {
            name: Self::SHADOW.to_owned(),
            number: 0,
            side: 0.0,
            joint: Vec2::ZERO,
            bounds: Rect::from_center_size(Vec2::ZERO, drawing.size()),
            source: PartSource::Shadow(drawing.clone()),
        }
    }

    /// Renders the part into a picture that its `bounds` fill.
    pub(super) fn render(&self, scale: f32) -> Picture {
        match &self.source {
            PartSource::Carved { group, to_light } => {
                carving::carve_part(group, self.bounds, scale, *to_light)
            }
            PartSource::Shadow(drawing) => blurred_outline(drawing, scale * SHADOW_RESOLUTION),
        }
    }
}

/// Black wherever the drawing has any shape.
fn blurred_outline(drawing: &Drawing, scale: f32) -> Picture {
    let Picture { size, pixels } = drawing.render(scale);
    let alphas = FloatGrid::new(size.x, pixels.iter().map(|&[.., alpha]| f32::from(alpha)));
    let alphas = alphas.blurred(SHADOW_BLUR * scale);
    let pixel = |index: u32| {
        [0, 0, 0, alphas.get(uvec2(index % size.x, index / size.x).as_ivec2()).round() as u8]
    };
    Picture { size, pixels: (0..size.element_product()).map(pixel).collect() }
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
        assert_eq!(Rig::SCARABS.map(visible_part_names), [scarab; 4]);
        for theme in Theme::ALL {
            assert_eq!(visible_part_names(Rig::Pit(theme)), "hole glare jaw rim", "{theme:?}");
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
