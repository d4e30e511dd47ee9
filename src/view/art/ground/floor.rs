//! Each world's floor and palette.

use bevy::prelude::*;
use zuma_core::level::Theme;

use crate::view::art::{
    noise::{cell_of, clouds, hash, noise, slab},
    picture::{dome, rgb, smooth},
    relief::Surface,
};

/// The materials that a world's track, dais and bridges are built of.
pub(super) struct Masonry {
    pub stone: Vec3,
    pub groove: Vec3,
    pub inlay: Vec3,
    pub deck: Vec3,
    /// Whether its tunnels are hollow logs.
    pub has_logs: bool,
}

pub(super) const fn masonry(theme: Theme) -> Masonry {
    let [stone, groove, inlay, deck] = match theme {
        Theme::Jungle => [0xB29C70, 0x30352F, 0x17786A, 0x8A5A32],
        Theme::Desert => [0xE6D3AC, 0x4A3226, 0x1C8FA6, 0x9A5B38],
        Theme::Frost => [0xB4C6DC, 0x1E2A42, 0x3D6FC2, 0x6B5A58],
        Theme::Ember => [0x94705A, 0x221A1C, 0x8E2A18, 0x5A565E],
        Theme::Reef => [0xF2CDB8, 0x1C3440, 0xC8604E, 0x8C7A62],
        Theme::Temple => [0xA9A6BC, 0x22242C, 0xB8382C, 0x96302A],
    };
    Masonry {
        stone: rgb(stone),
        groove: rgb(groove),
        inlay: rgb(inlay),
        deck: rgb(deck),
        has_logs: matches!(theme, Theme::Jungle),
    }
}

pub(super) fn floor(theme: Theme, point: Vec2, salt: u32) -> Surface {
    let rough = clouds(point / 17.0, salt + 10);
    let grain = noise(vec2(0.33, 0.21).rotate(point), salt + 13);
    let patch = clouds(point / 230.0, salt + 14);
    let sample = Sample { point, salt, rough, grain, patch };
    match theme {
        Theme::Jungle => sample.flagstones(),
        Theme::Desert => sample.courtyard(),
        Theme::Frost => sample.ice(),
        Theme::Ember => sample.basalt(),
        Theme::Reef => sample.seabed(),
        Theme::Temple => sample.tiles(),
    }
}

/// A point with the three sizes of noise that every floor uses.
struct Sample {
    point: Vec2,
    salt: u32,
    rough: f32,
    grain: f32,
    patch: f32,
}

impl Sample {
    /// Old flagstones, with moss that spreads from their joints.
    fn flagstones(&self) -> Surface {
        let Self { point, salt, rough, grain, patch } = *self;
        let stone = slab(point / 104.0 + (patch - 0.5) * 0.8, 0.62, salt);
        let edge = stone.edge * 104.0 + (rough - 0.5) * 4.0;
        let (face, tone) = (smooth(0.5, 7.0, edge), hash(stone.id, salt + 2));
        let colour = rgb(0x2C5A5A).lerp(rgb(0x47706A), tone)
            * (0.7 + 0.5 * rough + 0.1 * grain)
            * (0.18 + 0.82 * smooth(0.5, 4.0, edge));
        let tilt = stone.offset.dot(vec2(tone - 0.5, hash(stone.id, salt + 3) - 0.5)) * 9.0;
        let mut surface =
            Surface::glossy(colour, face * (4.0 + tilt) + 2.2 * rough + 0.25 * grain, 0.05);
        let moss = smooth(
            0.62,
            0.72,
            patch + 0.30 * (rough - 0.5) + 0.16 * smooth(15.0, 0.0, edge) + 0.07 * grain,
        );
        let colour = rgb(0x22491C).lerp(rgb(0x548230), rough * grain * 1.5) * (0.6 + 0.4 * face);
        surface.lay(moss, || Surface::matt(colour, 2.5 + 2.0 * face + 3.0 * rough + 0.9 * grain));
        surface
    }

    /// Sandstone paving with a few glazed tiles, under drifting dunes.
    fn courtyard(&self) -> Surface {
        let Self { point, salt, rough, grain, patch } = *self;
        let turned = Vec2::from_angle(std::f32::consts::FRAC_PI_4).rotate(point) / 74.0;
        let tile = cell_of(turned);
        let within = (turned - tile.as_vec2() - 0.5).abs();
        let edge = (0.5 - within.max_element()) * 74.0 + (rough - 0.5) * 3.0;
        let tone = hash(tile, salt);
        let mut colour = rgb(0x96603A).lerp(rgb(0xB07C4A), tone);
        let mut height = 3.0 * smooth(0.5, 5.0, edge) + 1.4 * rough + 0.2 * grain;
        if tile.x.rem_euclid(3) == 0 && tile.y.rem_euclid(3) == 0 {
            let star = smooth(0.0, 0.02, 0.3 - within.max_element() - 1.4 * within.min_element());
            let area = smooth(0.02, 0.008, (within.max_element() - 0.35).abs());
            colour = colour.lerp(rgb(0x3C7F80), star.max(area) * 0.85);
            height -= star.max(area) * 0.7;
        }
        let mut surface = Surface::matt(
            colour * (0.75 + 0.45 * rough) * (0.35 + 0.65 * smooth(0.3, 3.0, edge)),
            height,
        );
        let depth = patch + 0.1 * (rough - 0.5) + 0.05 * smooth(6.0, 0.0, edge);
        surface.lay(smooth(0.50, 0.60, depth), || {
            let ripple = ((point.x * 0.4 + point.y) / 4.2 + patch * 46.0 + rough * 1.2).sin();
            Surface::matt(
                rgb(0xC4965A) * (0.92 + 0.14 * grain),
                3.5 + 60.0 * (patch - 0.55) + 0.75 * ripple + 0.15 * grain,
            )
        });
        surface
    }

    /// A cracked frozen lake, and snow drifts.
    fn ice(&self) -> Surface {
        let Self { point, salt, rough, grain, patch } = *self;
        let sheet = slab(point / 170.0 + (rough - 0.5) * 0.035, 0.7, salt);
        let shard = slab(point / 58.0 + (rough - 0.5) * 0.08, 0.7, salt + 4);
        let edge = sheet.edge * 170.0;
        let depth = hash(sheet.id, salt + 2) * 0.5 + hash(shard.id, salt + 3) * 0.16 + rough * 0.2;
        let frost = 0.55 * smooth(2.2, 0.0, edge)
            + 0.12 * smooth(20.0, 0.0, edge)
            + 0.2 * smooth(0.028, 0.0, shard.edge) * rough;
        let colour = rgb(0x173E6C).lerp(rgb(0x3582AE), depth).lerp(rgb(0xB8E4F6), frost);
        let mut surface = Surface::glossy(colour, 1.6 * smooth(0.0, 4.0, edge) + 0.7 * rough, 0.22);
        let drift = patch + 0.09 * (rough - 0.5) + 0.012 * grain;
        surface.darken(0.3 * smooth(0.52, 0.58, drift));
        surface.lay(smooth(0.565, 0.595, drift), || {
            Surface::glossy(
                rgb(0xAEC4E2) * (0.95 + 0.08 * grain),
                9.0 * smooth(0.55, 0.68, drift) + 30.0 * (patch - 0.55) + 0.25 * grain,
                0.1,
            )
        });
        surface
    }

    /// Rippled sand under shallow water, with shelves of old coral and the weed that fringes them.
    fn seabed(&self) -> Surface {
        let Self { point, salt, rough, grain, patch } = *self;
        let ripple = ((point.y - point.x * 0.3) / 5.0 + patch * 38.0 + rough * 1.6).sin();
        let sand = rgb(0x2A8FA0).lerp(rgb(0x8CC8B0), smooth(0.2, 0.56, patch));
        let mut surface = Surface::matt(
            sand * (0.88 + 0.2 * grain),
            0.85 * ripple + 26.0 * patch - 13.0 + 0.2 * grain,
        );
        let shelf = patch + 0.1 * (rough - 0.5);
        surface.darken(0.4 * smooth(0.6, 0.67, shelf));
        surface.lay(smooth(0.65, 0.68, shelf + 0.02 * grain), || {
            let head = slab(point / 23.0 + rough * 0.5, 0.75, salt);
            let (tone, swell) = (hash(head.id, salt + 2), dome(1.0 - (head.edge * 2.6).min(1.0)));
            let kind = noise(point / 70.0, salt + 5) + 0.25 * (tone - 0.5);
            let colour = rgb(0x3A8478)
                .lerp(rgb(0x5C84A0), smooth(0.3, 0.5, kind))
                .lerp(rgb(0xAC8C9C), smooth(0.55, 0.75, kind));
            Surface::matt(
                colour * (0.6 + 0.4 * swell) * (0.8 + 0.4 * grain),
                3.0 + 2.6 * swell + 0.9 * grain,
            )
        });
        surface
    }

    /// Polished eight-sided slates with brass studs between them, and drifts of fallen petals.
    fn tiles(&self) -> Surface {
        const TILE: f32 = 92.0;
        let Self { point, salt, rough, grain, patch } = *self;
        let tile = cell_of(point / TILE);
        let within = (point - (tile.as_vec2() + 0.5) * TILE).abs();
        let to_corner = (TILE * 0.8 - within.element_sum()) * 0.707;
        let edge = to_corner.abs().min(if to_corner > 0.0 {
            TILE / 2.0 - within.max_element()
        } else {
            TILE
        });
        let tone = hash(tile, salt);
        let (colour, carved) = if to_corner < 0.0 {
            (rgb(0x22283C).lerp(rgb(0x9A8050), smooth(7.0, 8.0, edge)), -smooth(6.0, 12.0, edge))
        } else {
            let petal = (within.to_angle() * 4.0).cos().abs();
            let rosette = smooth(
                1.8,
                0.6,
                (within.length() - 17.0 - 9.0 * petal).abs().min((within.length() - 8.0).abs()),
            );
            let vein = smooth(
                0.02,
                0.0,
                (noise(point / 60.0 + rough * 0.5 + tone * 40.0, salt + 4) - 0.5).abs(),
            );
            let line =
                smooth(1.6, 0.5, (edge - 9.0).abs()).max(if tone > 0.72 { rosette } else { 0.0 });
            (
                rgb(0x2A3650).lerp(rgb(0x3E4A66), hash(tile, salt + 1))
                    * (1.0 + 0.35 * vein - 0.25 * line),
                line,
            )
        };
        let mut surface = Surface::glossy(
            colour * (0.8 + 0.4 * rough) * (0.25 + 0.75 * smooth(0.3, 2.4, edge)),
            3.0 * smooth(0.3, 4.0, edge) + 0.8 * rough + 0.1 * grain - 0.9 * carved,
            0.12,
        );
        let (plot, drift) = (cell_of(point / 15.0), smooth(0.54, 0.78, patch));
        if hash(plot, salt + 6) < 0.004 + 0.5 * drift {
            let own = vec2(hash(plot, salt + 7), hash(plot, salt + 8)) - 0.5;
            let from =
                own.normalize_or(Vec2::X).rotate(point - (plot.as_vec2() + 0.5) * 15.0 - own * 5.0);
            let reach = (from / vec2(4.8, 2.8)).length();
            surface.lay(smooth(1.1, 0.8, reach), || {
                Surface::matt(rgb(0xB07898) * (0.9 + own.x), 4.0 + dome(reach))
            });
        }
        surface
    }

    /// Basalt columns, with lava in some of the joints.
    fn basalt(&self) -> Surface {
        let Self { point, salt, rough, grain, patch } = *self;
        let column = slab(point / vec2(80.0, 70.0), 0.24, salt);
        let edge = column.edge * 74.0 + (rough - 0.5) * 4.0;
        let (face, tone, heat) =
            (smooth(1.0, 7.0, edge), hash(column.id, salt + 2), smooth(0.46, 0.76, patch));
        let colour = rgb(0x35303C).lerp(rgb(0x554850), tone)
            * (0.7 + 0.5 * rough + 0.12 * grain)
            * (0.15 + 0.85 * smooth(0.5, 4.0, edge));
        let lava = smooth(1.2 + 3.2 * heat, 0.4, edge) * heat * (0.5 + rough);
        Surface {
            glow: rgb(0xF04A0C) * lava
                + rgb(0xFFC84A) * 0.5 * lava.powi(3)
                + rgb(0x70200A) * heat * smooth(20.0, 0.0, edge) * 0.55,
            ..Surface::glossy(colour, face * (3.5 + 3.0 * tone) + 2.4 * rough + 0.3 * grain, 0.08)
        }
    }
}
