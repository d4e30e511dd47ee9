//! Small shapes, each about one unit large: the balls' symbols, power-ups and buttons.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tiny_skia::PathBuilder;
use zuma_core::level::Power;

use super::{ink::Ink, picture::Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Triangle,
    Ring,
    Star,
    Square,
    Plus,
    Diamond,
    Sparkle,
    Power(Power),
    Lock,
    Play,
    Pause,
    StepBack,
    StepOn,
    ShotBack,
    ShotOn,
    Minus,
}

/// Points on a circle, from the top, whose radii take turns.
fn spokes(count: usize, radii: &[f32]) -> Vec<[f32; 2]> {
    let point = |index: usize| {
        Vec2::from_angle(TAU * index as f32 / count as f32).rotate(Vec2::NEG_Y)
            * radii[index % radii.len()]
    };
    (0..count).map(|index| point(index).to_array()).collect()
}

fn bar(left: f32, top: f32, right: f32, bottom: f32) -> Vec<[f32; 2]> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

fn arrowhead(base: f32, tip: f32, half: f32) -> Vec<[f32; 2]> {
    vec![[base, -half], [tip, 0.0], [base, half]]
}

fn moved(polygon: Vec<[f32; 2]>, dx: f32, dy: f32) -> Vec<[f32; 2]> {
    polygon.into_iter().map(|[x, y]| [x + dx, y + dy]).collect()
}

/// A polygon that winds the other way is a hole.
fn hole(polygon: Vec<[f32; 2]>) -> Vec<[f32; 2]> {
    polygon.into_iter().rev().collect()
}

impl Icon {
    fn polygons(self) -> Vec<Vec<[f32; 2]>> {
        let disc = |radius| spokes(40, &[radius]);
        match self {
            Self::Triangle => vec![moved(spokes(3, &[0.56]), 0.0, 0.06)],
            Self::Ring => vec![disc(0.48), hole(disc(0.25))],
            Self::Star => vec![moved(spokes(10, &[0.58, 0.27]), 0.0, 0.03)],
            Self::Square => vec![bar(-0.37, -0.37, 0.37, 0.37)],
            Self::Plus => vec![bar(-0.48, -0.15, 0.48, 0.15), bar(-0.15, -0.48, 0.15, 0.48)],
            Self::Minus => vec![bar(-0.48, -0.15, 0.48, 0.15)],
            Self::Diamond => vec![spokes(4, &[0.56, 0.42])],
            Self::Sparkle => vec![spokes(8, &[0.5, 0.11])],
            Self::Power(Power::Bomb) => vec![
                moved(disc(0.36), -0.08, 0.12),
                vec![[0.0, -0.15], [0.22, -0.36], [0.34, -0.24], [0.14, 0.0]],
                moved(spokes(8, &[0.2, 0.07]), 0.36, -0.38),
            ],
            Self::Power(Power::Slow) => {
                vec![vec![
                    [-0.36, -0.46],
                    [0.36, -0.46],
                    [0.07, 0.0],
                    [0.36, 0.46],
                    [-0.36, 0.46],
                    [-0.07, 0.0],
                ]]
            }
            Self::Power(Power::Reverse) => {
                vec![arrowhead(-0.02, -0.52, 0.38), arrowhead(0.42, -0.08, 0.38)]
            }
            Self::Power(Power::Wipe) => {
                vec![vec![
                    [0.16, -0.55],
                    [0.08, -0.1],
                    [0.36, -0.1],
                    [-0.16, 0.55],
                    [-0.08, 0.1],
                    [-0.36, 0.1],
                ]]
            }
            Self::Power(Power::Cannon) => [(-0.36, -0.08), (0.0, -0.3), (0.36, -0.08)]
                .into_iter()
                .map(|(x, y)| moved(disc(0.17), x, y))
                .chain([vec![[-0.2, 0.1], [0.2, 0.1], [0.0, 0.52]]])
                .collect(),
            Self::Power(Power::Beam) => vec![
                disc(0.42),
                hole(disc(0.3)),
                bar(-0.56, -0.05, 0.56, 0.05),
                bar(-0.05, -0.56, 0.05, 0.56),
            ],
            Self::Power(Power::Wild) => spokes(5, &[0.34])
                .into_iter()
                .map(|[x, y]| moved(disc(0.17), x, y + 0.02))
                .collect(),
            Self::Power(Power::Lightning) => [-0.22, 0.22]
                .map(|x| {
                    moved(
                        vec![
                            [0.12, -0.52],
                            [0.03, -0.08],
                            [0.21, -0.08],
                            [-0.12, 0.52],
                            [-0.03, 0.08],
                            [-0.21, 0.08],
                        ],
                        x,
                        0.0,
                    )
                })
                .into(),
            Self::Lock => vec![
                bar(-0.38, -0.08, 0.38, 0.48),
                moved(disc(0.29), 0.0, -0.2),
                hole(moved(disc(0.16), 0.0, -0.2)),
            ],
            Self::Play => vec![arrowhead(-0.32, 0.46, 0.46)],
            Self::Pause => vec![bar(-0.36, -0.42, -0.1, 0.42), bar(0.1, -0.42, 0.36, 0.42)],
            Self::StepBack => vec![arrowhead(0.1, -0.42, 0.36), bar(0.24, -0.36, 0.42, 0.36)],
            Self::StepOn => vec![arrowhead(-0.1, 0.42, 0.36), bar(-0.42, -0.36, -0.24, 0.36)],
            Self::ShotBack => vec![
                bar(-0.56, -0.38, -0.42, 0.38),
                arrowhead(0.05, -0.42, 0.38),
                arrowhead(0.52, 0.05, 0.38),
            ],
            Self::ShotOn => vec![
                bar(0.42, -0.38, 0.56, 0.38),
                arrowhead(-0.05, 0.42, 0.38),
                arrowhead(-0.52, -0.05, 0.38),
            ],
        }
    }

    pub fn draw(self, ink: Ink, pixels: f32) -> Picture {
        let mut path = PathBuilder::new();
        for polygon in self.polygons() {
            path.move_to(polygon[0][0], polygon[0][1]);
            polygon[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
            path.close();
        }
        ink.draw(path, pixels)
    }
}
