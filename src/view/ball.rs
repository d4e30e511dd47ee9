//! Draws one ball: a carved sphere that tumbles as it rolls, with any coat of ice, stone or a fuse.
//!
//! A cell is a length of one ball's diameter.

use std::f32::consts::FRAC_PI_2;

use bevy::{asset::uuid_handle, prelude::*};
use zuma_core::{level::Power, rules::Colour, sim::arcade::BallModifier};

use super::{
    art::{
        ball_symbols::{self, BallSymbol},
        balls::{BALL_WIDTH, ball_tint, inlay_tint},
        props::Prop,
    },
    painter::{BallStyle, Layer, Painter},
};
use crate::app::{AppSystems, ShownGame, ViewOptions, render::BallPaint};

const SYMBOLS: Handle<Image> = uuid_handle!("0b9c5f0e-3d52-4c7a-a6f1-7e2d8c41b935");

/// A ball has four faces, and turns by one for each cell that it rolls. That is a little less than
/// a real ball would, and leaves a symbol on top of each ball that rests on a turn-based board.
const RADIANS_PER_CELL: f32 = FRAC_PI_2;

/// The opacity of the shadow at the foot of a ball that touches the ground.
const CONTACT_SHADOW: f32 = 0.8;
/// The shadow of a ball in flight, in cells from the ball, and its width.
const SHOT_SHADOW_OFFSET: Vec2 = vec2(0.15, 0.2);
const SHOT_SHADOW_WIDTH: f32 = 1.7;

const STONE_COLOUR: Color = Color::srgb(0.62, 0.57, 0.5);
/// A stone rocks by this many radians each way, instead of rolling.
const STONE_ROCKING: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, bake_symbols)
        .add_systems(Update, choose_ball_styles.in_set(AppSystems::Prepare));
}

fn bake_symbols(mut images: ResMut<Assets<Image>>) {
    images.insert(&SYMBOLS, ball_symbols::image()).expect("a fixed id is always valid");
}

fn choose_ball_styles(mut games: Query<(&ShownGame, &mut Painter)>, options: Res<ViewOptions>) {
    for (game, mut painter) in &mut games {
        let is_lettered = game.is_lettered(&options);
        painter.ball_style = BallStyle { is_lettered, is_upright: options.has_upright_symbols };
    }
}

/// How one ball looks in this frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BallSprite {
    pub colour: Colour,
    pub coat: Option<BallModifier>,
    /// A ball with a power-up is luminous, and holds that power's icon upright.
    pub power: Option<Power>,
    pub position: Vec2,
    /// The direction in which the ball rolls, in radians.
    pub heading: f32,
    /// The distance that the ball has rolled, from which alone follows how far it has turned.
    pub cells_rolled: f32,
    /// 1 is a diameter of one cell.
    pub scale: f32,
    /// Multiplies the ball's colours and opacity.
    pub tint: Color,
    /// How thickly the ball is coated in the amber of the Slow power-up, from 0 to 1.
    pub amber: f32,
    pub layer: Layer,
}

impl BallSprite {
    /// A plain ball of full size that has not rolled.
    pub fn new(colour: Colour, position: Vec2, layer: Layer) -> Self {
        Self {
            colour,
            coat: None,
            power: None,
            position,
            heading: 0.0,
            cells_rolled: 0.0,
            scale: 1.0,
            tint: Color::WHITE,
            amber: 0.0,
            layer,
        }
    }

    /// The colour of the shards when this ball bursts.
    pub fn shard_colour(self) -> Color {
        if self.coat == Some(BallModifier::Stone) { STONE_COLOUR } else { ball_tint(self.colour) }
    }

    fn paint(self, style: BallStyle) -> BallPaint {
        let (symbol, inlay) = match self.power {
            Some(power) => (BallSymbol::Power(power), Color::WHITE),
            None if style.is_lettered => (BallSymbol::Letter(self.colour), inlay_tint(self.colour)),
            None => (BallSymbol::Shape(self.colour), inlay_tint(self.colour)),
        };
        let is_upright = style.is_upright || self.power.is_some();
        BallPaint {
            symbols: SYMBOLS.id(),
            symbol: symbol.texels(),
            heading: Vec2::from_angle(self.heading),
            roll: if is_upright { 0.0 } else { self.cells_rolled * RADIANS_PER_CELL },
            body: ball_tint(self.colour).to_linear().to_vec3(),
            inlay: inlay.to_linear().to_vec3(),
            radiance: self.power.is_some().into(),
            amber: self.amber,
            shadow: if self.layer == Layer::Shots { 0.0 } else { CONTACT_SHADOW },
        }
    }
}

impl Painter {
    /// Draws the ball with its shadow and its coat. A stone is drawn instead of the ball.
    pub fn ball(&mut self, ball: BallSprite) {
        let width = self.cell_size() * ball.scale;
        if ball.layer == Layer::Shots {
            let position = ball.position + SHOT_SHADOW_OFFSET * self.cell_size();
            self.glow(Layer::Markers, position, width * SHOT_SHADOW_WIDTH, Color::BLACK)
                .faded(ball.tint.alpha());
        }
        if ball.coat == Some(BallModifier::Stone) {
            let angle = STONE_ROCKING * (ball.cells_rolled * RADIANS_PER_CELL).sin();
            self.prop(ball.layer, Prop::Stone, ball.position)
                .scaled(ball.scale)
                .rotated(angle)
                .tinted(ball.tint);
            return;
        }
        self.sphere(ball.layer, ball.paint(self.ball_style), ball.position, width * BALL_WIDTH)
            .tinted(ball.tint);
        let coat = match ball.coat {
            Some(BallModifier::Ice) => Prop::Ice,
            Some(BallModifier::Cracked) => Prop::CrackedIce,
            Some(BallModifier::Fuse(_)) => Prop::Fuse,
            Some(BallModifier::Stone) | None => return,
        };
        self.prop(ball.layer, coat, ball.position).scaled(ball.scale).tinted(ball.tint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolled(cells_rolled: f32) -> BallSprite {
        BallSprite { cells_rolled, ..BallSprite::new(Colour::A, Vec2::ZERO, Layer::Balls) }
    }

    #[test]
    fn a_ball_turns_by_the_distance_rolled_unless_its_symbol_is_kept_upright() {
        let (tumbling, upright) =
            (BallStyle::default(), BallStyle { is_upright: true, ..default() });
        for heading in [0.0, 2.0] {
            let ball = BallSprite { heading, ..rolled(2.5) };
            assert_eq!(ball.paint(tumbling).roll, 2.5 * FRAC_PI_2);
            assert_eq!(ball.paint(upright).roll, 0.0);
        }
    }

    #[test]
    fn a_power_up_changes_the_symbol_and_keeps_the_colour() {
        let plain = rolled(0.4).paint(default());
        for power in Power::ALL {
            let paint = BallSprite { power: Some(power), ..rolled(0.4) }.paint(default());
            assert_ne!(paint.symbol, plain.symbol);
            assert_eq!((paint.body, paint.roll, paint.radiance), (plain.body, 0.0, 1.0));
        }
    }
}
