//! Tracks that wind through the whole field like the path of a labyrinth.

use super::grid_walk::GridWalk;
use crate::{
    generator::{
        dice::Dice,
        geometry::{Flip, on_oval, point, steps},
        sketch::Sketch,
    },
    rng::Rng,
};

const FLIPS: [Flip; 3] = [Flip::LeftRight, Flip::LeftRight, Flip::HalfTurn];

pub(super) fn square(rng: &mut Rng) -> Sketch {
    on_grid(GridWalk { flip: rng.one_of(&FLIPS), is_joined: true, may_cross: false }, rng)
}

pub(super) fn woven(rng: &mut Rng) -> Sketch {
    on_grid(GridWalk { flip: rng.one_of(&FLIPS), is_joined: true, may_cross: true }, rng)
}

pub(super) fn turned_pair(rng: &mut Rng) -> Sketch {
    on_grid(GridWalk { flip: Flip::HalfTurn, is_joined: false, may_cross: rng.percent(30) }, rng)
}

pub(super) fn mirrored_pair(rng: &mut Rng) -> Sketch {
    on_grid(GridWalk { flip: Flip::LeftRight, is_joined: false, may_cross: rng.percent(50) }, rng)
}

/// A walk and its image. The grid may be square, slanted, or bent like a barrel.
fn on_grid(walk: GridWalk, rng: &mut Rng) -> Sketch {
    let half = Sketch::new(walk.points(rng), Some(rng.one_of(&[62, 80, 110, 200])));
    let sketch = if walk.is_joined {
        half.reversed().joined_to_image(walk.flip)
    } else {
        half.with_image(walk.flip)
    };
    if rng.percent(30) {
        let bend = rng.range(12..=20);
        let barrel = |x: i32, y: i32| {
            let (across, down) = (x / 7, y * 100 / 340);
            point(
                x - x * down * down / 10_000 * bend / 100,
                y - y * across * across / 10_000 * bend / 75,
            )
        };
        return Sketch { corners: Some(400), ..sketch }.warped(barrel).fitted();
    }
    let slant = rng.sometimes(25, 15..=30);
    let slanted = |x: i32, y: i32| match walk.flip {
        Flip::HalfTurn => point(x + y * slant / 100, y),
        _ => point(x + x * y * slant / 68_000, y),
    };
    sketch.without_straight_points().warped(slanted).fitted()
}

/// Two rings round the shooter, which are joined by one hairpin bend or by two.
pub(super) fn round(rng: &mut Rng) -> Sketch {
    let (outer, inner) = ([700, 340], [rng.range(440..=520), rng.range(165..=185)]);
    let (bulge, opening) = (rng.one_of(&[0, 4, 9]), 90 * rng.range(0..=3));
    let opens_sideways = opening % 180 == 0;
    // In degrees: half the width of the opening, and how far a bend reaches into it.
    let (gap, bend) =
        if opens_sideways { (rng.range(36..=44), 20) } else { (rng.range(22..=30), 10) };
    let at = |radii: [i32; 2], degrees: i32| on_oval(radii, bulge, opening + degrees);
    let arc =
        |radii: [i32; 2], from: i32, to: i32| steps(from, to, 28).map(move |it| at(radii, it));
    let between = [0, 1].map(|axis| (outer[axis] + inner[axis]) / 2);
    if rng.percent(50) {
        let way_out = arc(outer, gap, 360 - gap).chain([at(between, 360 - gap + bend)]);
        return Sketch::new(way_out.chain(arc(inner, 360 - gap, rng.range(gap..=150))), None)
            .fitted();
    }
    let half = arc(inner, rng.range(115..=150), gap).chain([at(between, gap - bend)]);
    Sketch::new(half.chain(arc(outer, gap, 180)), None)
        .joined_to_image(if opens_sideways { Flip::TopBottom } else { Flip::LeftRight })
        .fitted()
}
