//! [`Icon`], the one-colour shapes on balls, power-ups and buttons.
//!
//! Each is a list of polygons about one unit across, centred on the origin, with `y` pointing down.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tiny_skia::PathBuilder;
use zuma_core::level::Power;

use super::{outline_style::OutlineStyle, picture::Picture};

const CIRCLE_CORNERS: usize = 40;

const HOURGLASS: [[f32; 2]; 6] =
    [[-0.36, -0.46], [0.36, -0.46], [0.07, 0.0], [0.36, 0.46], [-0.36, 0.46], [-0.07, 0.0]];
const WIDE_BOLT: [[f32; 2]; 6] =
    [[0.16, -0.55], [0.08, -0.1], [0.36, -0.1], [-0.16, 0.55], [-0.08, 0.1], [-0.36, 0.1]];
const NARROW_BOLT: [[f32; 2]; 6] =
    [[0.12, -0.52], [0.03, -0.08], [0.21, -0.08], [-0.12, 0.52], [-0.03, 0.08], [-0.21, 0.08]];
const BOMB_NECK: [[f32; 2]; 4] = [[0.0, -0.15], [0.22, -0.36], [0.34, -0.24], [0.14, 0.0]];
const CANNON_MUZZLE: [[f32; 2]; 3] = [[-0.2, 0.1], [0.2, 0.1], [0.0, 0.52]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Triangle,
    Ring,
    Star,
    Square,
    Plus,
    Minus,
    Cross,
    Diamond,
    Sparkle,
    Power(Power),
    Lock,
    Play,
    Pause,
    StepBack,
    StepForward,
    PreviousShot,
    NextShot,
}

impl Icon {
    /// Renders the icon about `pixels` wide.
    pub(in crate::view) fn render(self, style: OutlineStyle, pixels: f32) -> Picture {
        let mut path = PathBuilder::new();
        for IconPolygon(corners) in self.polygons() {
            path.move_to(corners[0].x, corners[0].y);
            corners[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
            path.close();
        }
        style.render_shape(path, pixels)
    }

    fn polygons(self) -> Vec<IconPolygon> {
        match self {
            Self::Triangle => vec![star(3, &[0.56]).at(0.0, 0.06)],
            Self::Ring => vec![circle(0.48), circle(0.25).hole()],
            Self::Star => vec![star(10, &[0.58, 0.27]).at(0.0, 0.03)],
            Self::Square => vec![rectangle(0.74, 0.74)],
            Self::Plus => vec![rectangle(0.96, 0.3), rectangle(0.3, 0.96)],
            Self::Minus => vec![rectangle(0.96, 0.3)],
            Self::Cross => {
                let turn = |IconPolygon(corners)| {
                    IconPolygon(corners.into_iter().map(|it| Rot2::FRAC_PI_4 * it).collect())
                };
                Self::Plus.polygons().into_iter().map(turn).collect()
            }
            Self::Diamond => vec![star(4, &[0.56, 0.42])],
            Self::Sparkle => vec![star(8, &[0.5, 0.11])],
            Self::Power(power) => power_polygons(power),
            Self::Lock => {
                let body = rectangle(0.76, 0.56).at(0.0, 0.2);
                let shackle = [circle(0.29), circle(0.16).hole()].map(|it| it.at(0.0, -0.2));
                [body].into_iter().chain(shackle).collect()
            }
            Self::Play => vec![arrowhead(-0.32, 0.46, 0.92)],
            Self::Pause => [-0.23, 0.23].map(|x| rectangle(0.26, 0.84).at(x, 0.0)).into(),
            Self::StepBack => {
                vec![arrowhead(0.1, -0.42, 0.72), rectangle(0.18, 0.72).at(0.33, 0.0)]
            }
            Self::StepForward => {
                vec![arrowhead(-0.1, 0.42, 0.72), rectangle(0.18, 0.72).at(-0.33, 0.0)]
            }
            Self::PreviousShot => vec![
                rectangle(0.14, 0.76).at(-0.49, 0.0),
                arrowhead(0.05, -0.42, 0.76),
                arrowhead(0.52, 0.05, 0.76),
            ],
            Self::NextShot => vec![
                rectangle(0.14, 0.76).at(0.49, 0.0),
                arrowhead(-0.05, 0.42, 0.76),
                arrowhead(-0.52, -0.05, 0.76),
            ],
        }
    }
}

fn power_polygons(power: Power) -> Vec<IconPolygon> {
    match power {
        Power::Bomb => {
            let (body, spark) =
                (circle(0.36).at(-0.08, 0.12), star(8, &[0.2, 0.07]).at(0.36, -0.38));
            vec![body, polygon(&BOMB_NECK), spark]
        }
        Power::Slow => vec![polygon(&HOURGLASS)],
        Power::Reverse => vec![arrowhead(-0.02, -0.52, 0.76), arrowhead(0.42, -0.08, 0.76)],
        Power::Wipe => vec![polygon(&WIDE_BOLT)],
        Power::Cannon => {
            let shot = |x, y| circle(0.17).at(x, y);
            vec![shot(-0.36, -0.08), shot(0.0, -0.3), shot(0.36, -0.08), polygon(&CANNON_MUZZLE)]
        }
        Power::Beam => {
            vec![circle(0.42), circle(0.3).hole(), rectangle(1.12, 0.1), rectangle(0.1, 1.12)]
        }
        Power::Wild => {
            let IconPolygon(petal_centres) = star(5, &[0.34]).at(0.0, 0.02);
            petal_centres.iter().map(|centre| circle(0.17).at(centre.x, centre.y)).collect()
        }
        Power::Lightning => [-0.22, 0.22].map(|x| polygon(&NARROW_BOLT).at(x, 0.0)).into(),
    }
}

/// A closed outline, by its corners.
struct IconPolygon(Vec<Vec2>);

impl IconPolygon {
    /// Moves the polygon's origin to a point.
    fn at(self, x: f32, y: f32) -> Self {
        Self(self.0.into_iter().map(|corner| corner + vec2(x, y)).collect())
    }

    /// Reverses the winding, which makes the polygon a hole in the one around it.
    fn hole(self) -> Self {
        Self(self.0.into_iter().rev().collect())
    }
}

fn polygon(corners: &[[f32; 2]]) -> IconPolygon {
    IconPolygon(corners.iter().copied().map(Vec2::from).collect())
}

/// Evenly spaced corners, clockwise from the top, which take their distances from `radii` in turn.
fn star(corners: usize, radii: &[f32]) -> IconPolygon {
    let corner = |index: usize| {
        let direction = Vec2::from_angle(TAU * index as f32 / corners as f32).rotate(Vec2::NEG_Y);
        direction * radii[index % radii.len()]
    };
    IconPolygon((0..corners).map(corner).collect())
}

fn circle(radius: f32) -> IconPolygon {
    star(CIRCLE_CORNERS, &[radius])
}

fn rectangle(width: f32, height: f32) -> IconPolygon {
    let (x, y) = (width / 2.0, height / 2.0);
    polygon(&[[-x, -y], [x, -y], [x, y], [-x, y]])
}

/// A triangle that points left or right, from an upright base at `base_x` to a tip at `tip_x`.
fn arrowhead(base_x: f32, tip_x: f32, height: f32) -> IconPolygon {
    polygon(&[[base_x, -height / 2.0], [tip_x, 0.0], [base_x, height / 2.0]])
}
