//! The sprite atlas: all of a game's small pictures in one texture, so that they draw as one batch.
//!
//! To bake the atlas is to render every piece and pack them together. Field units are the level's
//! own coordinates, and a cell is the space that one ball takes on a track or a board. A [`Prop`]
//! is an SVG drawing that is used whole, and a [`Rig`] is a creature's drawing that is split into
//! moving parts.

use bevy::{platform::collections::HashMap, prelude::*};
use rayon::prelude::*;
use zuma_core::{
    level::{BossKind, Theme, Weapon},
    rules::Colour,
    track::BALL_DIAMETER,
};

use super::{
    art_assets::ArtAssets,
    balls::{self, BALL_WIDTH},
    board_tiles, gem,
    icons::Icon,
    math::smoothstep,
    outline_style::OutlineStyle,
    picture::Picture,
    props::Prop,
    rig::Rig,
    shelf_packing,
    texture_limit::TextureLimit,
};

/// The font size of [`AtlasPiece::ScoreDigit`], in field units.
pub(crate) const SCORE_DIGIT_EM: f32 = 68.0;
/// The most shots that the beam holds, which is the largest number that a sprite shows.
const MAX_SMALL_NUMBER: u8 = 12;
/// The factor by which the scale drops each time that the atlas proves too large for the adapter.
const SHRINK_STEP: f32 = 0.7;

// The sizes of the pieces, in cells.
const COLOUR_SYMBOL_WIDTH: f32 = 0.3;
const SMALL_NUMBER_EM: f32 = 0.42;
const CHARM_WIDTH: f32 = 1.9;
const RING_WIDTH: f32 = 1.25;
const SHOCKWAVE_WIDTH: f32 = 3.0;
const DOT_WIDTH: f32 = 0.25;
const OUTLINED_DOT_WIDTH: f32 = 0.38;
const SPARKLE_WIDTH: f32 = 0.8;
const ARROW_WIDTH: f32 = 0.3;

/// The middle of a ring's line and half its thickness, as shares of the picture's radius.
const RING_RADIUS: f32 = 0.91;
const RING_HALF_THICKNESS: f32 = 0.055;
/// A pool is shown much larger than its drawing, so it is rendered this many times as large.
const POOL_OVERSAMPLING: f32 = 1.6;
const SHARED_PIT_OVERSAMPLING: f32 = 1.7;
// These two pieces are always stretched, so their size in texels is fixed.
const SOFT_LINE_TEXELS: f32 = 32.0;
const SOLID_TEXELS: f32 = 2.0;

/// One picture in the atlas. The shapes from `Glow` on are white or cream, and meant to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AtlasPiece {
    /// A colour's symbol alone, for a ball that shows a power-up's icon.
    ColourSymbol(Colour),
    WeaponOrb(Weapon),
    Gem,
    /// One cell of the turn-based board.
    BoardTile,
    /// The rounded left end of the turn-based board.
    BoardEnd,
    /// A number from 0 to [`MAX_SMALL_NUMBER`].
    SmallNumber(u8),
    /// A large golden digit, a plus sign or a times sign.
    ScoreDigit(char),
    Prop(Prop),
    /// One of the game's charms, by its index.
    Charm(usize),
    /// One of a rig's parts, by its index.
    RigPart(Rig, usize),
    Glow,
    Ring,
    Shockwave,
    Dot,
    /// A white dot on a wider black one, which a tint leaves black.
    OutlinedDot,
    Sparkle,
    Arrow,
    /// A length of a horizontal line with soft edges.
    SoftLine,
    /// A filled square.
    Solid,
}

/// Everything that an atlas's pictures depend on.
#[derive(Clone, PartialEq)]
pub(crate) struct AtlasSpec {
    pub art: ArtAssets,
    /// Texels per field unit.
    pub scale: f32,
    /// A cell's length in field units.
    pub cell_size: f32,
    pub theme: Theme,
    pub shooter: Rig,
    /// Bosses and pools are large, so only the atlas of a level that has them holds them.
    pub boss: Option<BossKind>,
    pub has_pools: bool,
    /// A pit that several tracks share is shown larger, and so needs more texels.
    pub has_shared_pit: bool,
    /// The asset paths of the drawings of the game's charms.
    pub charms: Vec<String>,
}

/// A baked atlas that is not on the GPU yet.
pub(in crate::view) struct AtlasPicture {
    /// The spec that was asked for, with a lower scale if the adapter's texture limit required it.
    pub spec: AtlasSpec,
    pub picture: Picture,
    /// Where each piece lies, in texels.
    pub rects: HashMap<AtlasPiece, Rect>,
}

impl AtlasPicture {
    /// Renders and packs all pieces, again at a lower scale until they fit into one texture.
    pub(super) fn bake(mut spec: AtlasSpec, limit: TextureLimit) -> Self {
        let pieces = spec.pieces();
        loop {
            let pictures: Vec<_> = pieces.par_iter().map(|&piece| spec.render(piece)).collect();
            if let Some((picture, places)) = shelf_packing::pack(&pictures, limit) {
                let rects = pieces.into_iter().zip(places.iter().map(URect::as_rect)).collect();
                return Self { spec, picture, rects };
            }
            spec.scale *= SHRINK_STEP;
        }
    }
}

impl AtlasSpec {
    fn pieces(&self) -> Vec<AtlasPiece> {
        let mut pieces = vec![
            AtlasPiece::Gem,
            AtlasPiece::BoardTile,
            AtlasPiece::BoardEnd,
            AtlasPiece::Glow,
            AtlasPiece::Ring,
        ];
        pieces.extend([
            AtlasPiece::Shockwave,
            AtlasPiece::Dot,
            AtlasPiece::OutlinedDot,
            AtlasPiece::Sparkle,
            AtlasPiece::Arrow,
        ]);
        pieces.extend([AtlasPiece::SoftLine, AtlasPiece::Solid]);
        pieces.extend(Colour::ALL.map(AtlasPiece::ColourSymbol));
        pieces.extend(Weapon::ALL.map(AtlasPiece::WeaponOrb));
        pieces.extend((0..=MAX_SMALL_NUMBER).map(AtlasPiece::SmallNumber));
        pieces.extend("+×0123456789".chars().map(AtlasPiece::ScoreDigit));
        pieces.extend((0..self.charms.len()).map(AtlasPiece::Charm));
        let props = Prop::ALL.iter().copied().filter(|prop| self.has_pools || !prop.is_pool());
        pieces.extend(props.map(AtlasPiece::Prop));
        let creatures = [self.shooter, Rig::Pit(self.theme), Rig::Animal(self.theme)];
        for rig in self.boss.into_iter().flat_map(Rig::of_boss).copied().chain(creatures) {
            pieces.extend(
                (0..self.art.rig_parts(rig).len()).map(|index| AtlasPiece::RigPart(rig, index)),
            );
        }
        pieces
    }

    fn render(&self, piece: AtlasPiece) -> Picture {
        let cell = self.cell_size * self.scale;
        // Drawings are made for the arcade's balls, and shrink with the cells of a long board.
        let drawing_scale = cell / BALL_DIAMETER.as_units();
        match piece {
            AtlasPiece::ColourSymbol(colour) => {
                balls::colour_symbol(colour, cell * COLOUR_SYMBOL_WIDTH)
            }
            AtlasPiece::WeaponOrb(weapon) => balls::weapon_orb(weapon, cell * BALL_WIDTH),
            AtlasPiece::Gem => gem::picture(drawing_scale),
            AtlasPiece::Charm(index) => {
                self.art.carved_picture_within(&self.charms[index], cell * CHARM_WIDTH)
            }
            AtlasPiece::BoardTile => board_tiles::cell(cell),
            AtlasPiece::BoardEnd => board_tiles::left_end(cell),
            AtlasPiece::SmallNumber(number) => {
                OutlineStyle::CREAM.render_text(&number.to_string(), cell * SMALL_NUMBER_EM)
            }
            AtlasPiece::ScoreDigit(digit) => {
                OutlineStyle::GOLD.render_text(&digit.to_string(), SCORE_DIGIT_EM * self.scale)
            }
            AtlasPiece::Prop(prop) => {
                let oversampling = if prop.is_pool() { POOL_OVERSAMPLING } else { 1.0 };
                self.art.drawing(prop.path()).render(oversampling * drawing_scale)
            }
            AtlasPiece::RigPart(rig, index) => {
                let is_enlarged = self.has_shared_pit && matches!(rig, Rig::Pit(_));
                let oversampling = if is_enlarged { SHARED_PIT_OVERSAMPLING } else { 1.0 };
                self.art.rig_parts(rig)[index].render(oversampling * drawing_scale)
            }
            AtlasPiece::Glow => radial(cell, |radius| smoothstep(1.0, 0.0, radius).powi(2)),
            AtlasPiece::Ring => ring(cell * RING_WIDTH),
            AtlasPiece::Shockwave => radial(cell * SHOCKWAVE_WIDTH, |radius| {
                let (sharp_front, soft_tail) =
                    (smoothstep(0.98, 0.94, radius), smoothstep(0.68, 0.97, radius).powi(4));
                sharp_front * soft_tail
            }),
            AtlasPiece::Dot => radial(cell * DOT_WIDTH, dot_alpha),
            AtlasPiece::OutlinedDot => outlined_dot(cell * OUTLINED_DOT_WIDTH),
            AtlasPiece::Sparkle => Icon::Sparkle.render(OutlineStyle::WHITE, cell * SPARKLE_WIDTH),
            AtlasPiece::Arrow => Icon::Play.render(OutlineStyle::CREAM, cell * ARROW_WIDTH),
            AtlasPiece::SoftLine => Picture::from_fn(Vec2::ONE, SOFT_LINE_TEXELS, |point| {
                Vec3::ONE.extend(smoothstep(0.5, 0.0, point.y.abs()))
            }),
            AtlasPiece::Solid => Picture::from_fn(Vec2::ONE, SOLID_TEXELS, |_| Vec4::ONE),
        }
    }
}

/// A white round shape, `pixels` wide. `alpha` is given 0 at the centre and 1 at the rim.
fn radial(pixels: f32, alpha: impl Fn(f32) -> f32) -> Picture {
    Picture::from_fn(Vec2::ONE, pixels, |point| Vec3::ONE.extend(alpha(point.length() * 2.0)))
}

fn dot_alpha(radius: f32) -> f32 {
    smoothstep(0.95, 0.6, radius)
}

fn outlined_dot(pixels: f32) -> Picture {
    const OUTLINE_ALPHA: f32 = 0.9;
    Picture::from_fn(Vec2::ONE, pixels, |point| {
        let radius = point.length() * 2.0;
        let white = dot_alpha(radius * OUTLINED_DOT_WIDTH / DOT_WIDTH);
        Vec3::splat(white).extend(OUTLINE_ALPHA.lerp(1.0, white) * dot_alpha(radius))
    })
}

fn ring(pixels: f32) -> Picture {
    radial(pixels, |radius| {
        let half_pixels_inside = (RING_HALF_THICKNESS - (radius - RING_RADIUS).abs()) * pixels;
        smoothstep(-1.0, 1.0, half_pixels_inside)
    })
}
