//! All the small pictures in one texture, so that a frame's sprites are one batch.

use bevy::{platform::collections::HashMap, prelude::*};
use rayon::prelude::*;
use zuma_core::{
    level::{BossKind, Power, Theme, Weapon},
    rules::Colour,
    track::BALL,
};

use super::{
    balls::{self, PATTERN_FRAMES},
    fittings::{self, round},
    gem,
    icons::Icon,
    ink::Ink,
    picture::{Picture, smooth},
    props::Prop,
    rig::Rig,
};

/// The size that numerals are drawn for.
pub(crate) const NUMERAL_EM: f32 = 68.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Ball(Colour),
    Pattern(u8),
    Badge(Power),
    Orb(Weapon),

    Gem,
    Tile,
    Stop,
    /// Up to 12, the most shots that the beam holds.
    Digit(u8),
    /// A large golden digit, or a plus.
    Numeral(char),
    Prop(Prop),
    /// One of a rig's parts, by its index.
    Part(Rig, usize),
    Glow,
    Ring,
    Wave,
    Dot,
    Sparkle,
    Arrow,
    /// A length of a soft line.
    Streak,
    Solid,
}

/// What an atlas is drawn for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub scale: f32,
    /// A cell's length in field units.
    pub pitch: f32,
    pub is_lettered: bool,
    pub theme: Theme,
    /// What is large is drawn only for a level that has it.
    pub boss: Option<BossKind>,
    pub has_pools: bool,
}

impl Piece {
    fn all(style: Style) -> Vec<Self> {
        let mut all = vec![Self::Tile, Self::Stop, Self::Glow, Self::Ring, Self::Wave, Self::Dot];
        all.extend([Self::Sparkle, Self::Arrow, Self::Streak, Self::Solid, Self::Gem]);

        all.extend(Colour::ALL.map(Self::Ball));
        all.extend(Power::ALL.map(Self::Badge));
        all.extend(Weapon::ALL.map(Self::Orb));
        all.extend((0..PATTERN_FRAMES).map(Self::Pattern));

        all.extend((0..=12).map(Self::Digit));
        all.extend("+0123456789".chars().map(Self::Numeral));
        let props = Prop::ALL.iter().copied().filter(|prop| style.has_pools || !prop.is_pool());
        all.extend(props.map(Self::Prop));
        let creatures = [Rig::Scarab, Rig::Pit(style.theme), Rig::Animal(style.theme)];
        for &rig in style.boss.map_or(&[][..], Rig::of).iter().chain(&creatures) {
            all.extend((0..rig.parts().len()).map(|index| Self::Part(rig, index)));
        }
        all
    }

    fn draw(self, Style { scale, pitch, is_lettered, .. }: Style) -> Picture {
        let (cell, white) = (pitch * scale, Ink::plain(0xFFFFFF));
        // Touching balls keep a hair apart, as their chord on a bend is shorter than a cell.
        let (ball, zoom) = (cell * 0.975, cell / BALL.as_units());
        match self {
            Self::Ball(colour) => balls::body(colour, ball, is_lettered),
            Self::Pattern(frame) => balls::pattern(frame, ball),
            Self::Badge(power) => balls::badge(power, cell * 0.66),
            Self::Orb(weapon) => balls::orb(weapon, ball),

            Self::Gem => gem::picture(zoom),
            Self::Tile => fittings::tile(cell),
            Self::Stop => fittings::stop(cell),
            Self::Digit(digit) => Ink::CREAM.letter(&digit.to_string(), cell * 0.42),
            Self::Glow => round(cell, |reach| smooth(1.0, 0.0, reach).powi(2)),
            Self::Ring => round(cell * 1.25, |reach| {
                smooth(0.0, 2.0, (0.055 - (reach - 0.91).abs()) * cell * 1.25 + 1.0)
            }),
            Self::Wave => round(cell * 3.0, |reach| {
                smooth(0.98, 0.94, reach) * smooth(0.68, 0.97, reach).powi(4)
            }),
            Self::Dot => round(cell * 0.25, |reach| smooth(0.95, 0.6, reach)),
            Self::Numeral(sign) => Ink::GOLD.letter(&sign.to_string(), NUMERAL_EM * scale),
            Self::Prop(prop) => prop.svg().draw(if prop.is_pool() { 1.6 * zoom } else { zoom }),
            Self::Part(rig, index) => rig.parts()[index].draw(zoom),
            Self::Streak => Picture::paint(Vec2::ONE, 32.0, |point| {
                Vec3::ONE.extend(smooth(0.5, 0.0, point.y.abs()))
            }),
            Self::Sparkle => Icon::Sparkle.draw(white, cell * 0.8),
            Self::Arrow => Icon::Play.draw(Ink::CREAM, cell * 0.3),
            Self::Solid => Picture::paint(Vec2::ONE, 2.0, |_| Vec4::ONE),
        }
    }
}

/// The texture, and where each piece is in it.
pub(crate) fn bake(style: Style) -> (Picture, HashMap<Piece, Rect>) {
    let mut pieces: Vec<_> =
        Piece::all(style).into_par_iter().map(|piece| (piece, piece.draw(style))).collect();
    pieces.sort_by_key(|(_, picture)| std::cmp::Reverse(picture.size.y));
    // Shelves, tallest first, with a border round each piece that repeats its edge.
    let width = 6 * (pieces[0].1.size.max_element() + 2);
    let (mut places, mut next, mut height) = (Vec::new(), UVec2::ZERO, 0);
    for (_, picture) in &pieces {
        if next.x + picture.size.x + 2 > width {
            next = uvec2(0, height);
        }
        places.push(next);
        height = height.max(next.y + picture.size.y + 2);
        next.x += picture.size.x + 2;
    }
    let (mut atlas, mut rects) = (Picture::blank(uvec2(width, height)), HashMap::new());
    for ((piece, picture), corner) in pieces.into_iter().zip(places) {
        for y in 0..picture.size.y + 2 {
            for x in 0..picture.size.x + 2 {
                let from = uvec2(x, y).clamp(UVec2::ONE, picture.size) - 1;
                atlas.pixels[((corner.y + y) * width + corner.x + x) as usize] =
                    picture.pixels[(from.y * picture.size.x + from.x) as usize];
            }
        }
        rects.insert(
            piece,
            Rect::from_corners((corner + 1).as_vec2(), (corner + 1 + picture.size).as_vec2()),
        );
    }
    (atlas, rects)
}
