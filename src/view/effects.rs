//! Shards, rings, arcs and floating words. Each is a function of the game's time alone.

use std::f32::consts::{PI, TAU};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Cues,
    art::{atlas::Piece, balls::tint, ink::Ink, picture::smooth},
    figures::Ball,
    painter::{Layer, Painter},
};
use crate::{
    app::{
        ActiveGame, AppSystems, Audience, ViewOptions,
        canvas::{Canvas, SIZE},
    },
    game::Steps,
    locale::{Locale, Phrase},
    rng::Rng,
    sound,
};

const WARM: Color = Color::srgb(1.0, 0.86, 0.5);
/// How far floating words rise.
const RISE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>().add_systems(
        Update,
        (sweep.in_set(AppSystems::Prepare), draw.in_set(AppSystems::Draw).in_set(Drawing)),
    );
}

/// Effects are drawn after the games, so that two runs stack their sprites alike.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Drawing;

pub(super) enum Shape {
    /// A ball that the rules have cleared. It waits for its link, and then bursts.
    Burst(Ball),
    Wave {
        at: Vec2,
        width: f32,
        colour: Color,
    },
    Sparks {
        at: Vec2,
        reach: f32,
    },
    /// Lightning between the two rows of a link.
    Arc {
        from: Vec2,
        to: Vec2,
    },
    Words {
        image: Handle<Image>,
        size: Vec2,
        at: Vec2,
    },
}

struct Effect {
    shape: Shape,
    starts: Steps,
    seed: u64,
}

/// In the order of their making, so that two runs draw the same frames.
#[derive(Resource, Default)]
pub(super) struct Effects(Vec<Effect>);

/// How a game's view turns an event into things to see and hear.
#[derive(SystemParam)]
pub(super) struct EffectSpawner<'w> {
    effects: ResMut<'w, Effects>,
    cues: ResMut<'w, Cues>,
    images: ResMut<'w, Assets<Image>>,
    canvas: Res<'w, Canvas>,
    locale: Res<'w, Locale>,
    active: Res<'w, ActiveGame>,
}

impl EffectSpawner<'_> {
    pub fn add(&mut self, starts: Steps, shape: Shape) {
        let earlier =
            self.effects.0.iter().rev().take_while(|effect| effect.starts == starts).count();
        self.effects.0.push(Effect {
            shape,
            starts,
            seed: u64::from(starts.0) << 16 | earlier as u64,
        });
    }

    pub fn sound(&mut self, starts: Steps, effect: sound::Effect, at: Vec2) {
        self.cues.play_at(effect, self.active.field_view().to_screen(at), starts);
    }

    /// Words that rise from a point. They stay on the field, and step aside for earlier words.
    pub fn words(&mut self, starts: Steps, words: &Phrase, ink: Ink, em: f32, at: Vec2) {
        if self.active.audience == Audience::Backdrop {
            return;
        }
        // Words are of one size on the screen, however large the field.
        let view = self.active.field_view();
        let picture = ink.letter(&self.locale.text(words), em * self.canvas.scale());
        let size = picture.size.as_vec2() / self.canvas.scale();
        let at = view.to_screen(at).min(SIZE - size / 2.0).max(size / 2.0 + vec2(0.0, 124.0));
        let aside = if at.y > SIZE.y * 0.7 { -8.0 } else { 8.0 };
        let (mut at, size) = (view.to_field(at), size / view.zoom);
        let is_taken = |at: Vec2| {
            self.effects.0.iter().any(|effect| match effect.shape {
                Shape::Words { at: other, size: its, .. }
                    if effect.starts.0.abs_diff(starts.0) < 50 =>
                {
                    let reach = (size + its) * vec2(0.56, 0.45);
                    // The earlier words have risen by then, so the room above them is not free.
                    let above = if at.y < other.y { RISE } else { 0.0 };
                    (at - other).abs().cmplt(reach + vec2(0.0, above)).all()
                }
                _ => false,
            })
        };
        while is_taken(at) {
            at.y += aside;
        }
        let image = self.images.add(picture.into_image());
        self.add(starts, Shape::Words { image, size, at });
    }
}

impl Shape {
    fn seconds(&self) -> f32 {
        match self {
            Self::Burst(_) | Self::Sparks { .. } => 0.55,
            Self::Wave { .. } => 0.42,
            Self::Arc { .. } => 0.26,
            Self::Words { .. } => 1.15,
        }
    }
}

fn sweep(active: Res<ActiveGame>, mut effects: ResMut<Effects>, mut cues: ResMut<Cues>) {
    effects.0.retain(|effect| {
        !active.has_jumped && active.since(effect.starts) < effect.shape.seconds()
    });
    if active.has_jumped {
        cues.drop_waiting();
    }
}

fn draw(
    active: Res<ActiveGame>,
    options: Res<ViewOptions>,
    effects: Res<Effects>,
    mut painter: ResMut<Painter>,
) {
    let is_calm = options.reduced_motion;
    for Effect { shape, starts, seed } in &effects.0 {
        let (age, mut rng) = (active.since(*starts) / shape.seconds(), Rng::new(*seed, 0));
        match *shape {
            Shape::Burst(ball) if age < 0.0 => painter.ball(ball),
            _ if !(0.0..1.0).contains(&age) => {}
            Shape::Burst(ball) => painter.burst(ball, age, if is_calm { 0 } else { 7 }, &mut rng),
            Shape::Wave { .. } | Shape::Sparks { .. } if is_calm => {}
            Shape::Wave { at, width, colour } => {
                painter
                    .piece(Layer::Effects, Piece::Wave, at)
                    .wide(width * (0.25 + 0.75 * slowing(age)))
                    .tinted(colour)
                    .faded(1.0 - age);
            }
            Shape::Sparks { at, reach } => {
                for _ in 0..8 {
                    let flight =
                        Vec2::from_angle(rng.between(0.0, TAU)) * reach * rng.between(0.4, 1.0);
                    let size = rng.between(0.35, 0.8) * (1.0 - age);
                    painter
                        .piece(Layer::Effects, Piece::Sparkle, at + flight * slowing(age))
                        .scaled(size)
                        .tinted(WARM);
                }
            }
            Shape::Arc { from, to } => painter.arc(from, to, age, &mut rng),
            Shape::Words { ref image, size, at } => {
                let pop = if is_calm {
                    1.0
                } else {
                    (0.6 + 0.4 * smooth(0.0, 0.08, age)) * (1.0 + 0.18 * smooth(0.2, 0.08, age))
                };
                let risen = if is_calm { 0.0 } else { RISE * slowing(age) };
                painter
                    .image(Layer::Lettering, image.clone(), at - vec2(0.0, risen), size * pop)
                    .faded(smooth(1.0, 0.72, age));
            }
        }
    }
}

/// Fast at first, at rest in the end.
fn slowing(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

impl Painter {
    fn burst(&mut self, ball: Ball, age: f32, shards: u32, rng: &mut Rng) {
        let (pitch, colour) = (self.pitch(), tint(ball.colour));
        let alpha = smooth(0.24, 0.04, age);
        self.ball(Ball { size: 1.0 + age, tint: Color::linear_rgba(2.2, 2.2, 2.2, alpha), ..ball });
        self.piece(Layer::Effects, Piece::Glow, ball.at)
            .wide(pitch * (1.7 + age))
            .tinted(colour.lighter(0.12))
            .faded(smooth(0.8, 0.1, age));
        for _ in 0..shards {
            let flight = Vec2::from_angle(rng.between(0.0, TAU)) * pitch * rng.between(0.6, 1.9);
            let at = ball.at + flight * (0.15 + slowing(age)) + vec2(0.0, pitch * 0.5 * age * age);
            let (size, spin) =
                (rng.between(0.6, 1.3) * smooth(1.0, 0.45, age), rng.between(-9.0, 9.0));
            let colour = colour.mix(&Color::WHITE, rng.between(0.0, 0.4));
            self.piece(Layer::Effects, Piece::Shard, at)
                .scaled(size)
                .turned(spin * (0.4 + age))
                .tinted(colour);
        }
    }

    fn arc(&mut self, from: Vec2, to: Vec2, age: f32, rng: &mut Rng) {
        let joints = (from.distance(to) / 20.0).clamp(4.0, 40.0) as u32;
        let side = (to - from).perp().normalize_or_zero();
        let bow = if side.y > 0.0 { -side } else { side } * (from.distance(to) * 0.22).min(90.0);
        let mut last = from;
        for joint in 1..=joints {
            let t = joint as f32 / joints as f32;
            let next = from.lerp(to, t) + (bow + side * rng.between(-11.0, 11.0)) * (t * PI).sin();
            for (piece, stretch, width, colour) in
                [(Piece::Glow, 3.0, 44.0, WARM), (Piece::Solid, 1.06, 3.0, Color::WHITE)]
            {
                let size = vec2(last.distance(next) * stretch, width);
                let angle = (next - last).to_angle();
                self.piece(Layer::Effects, piece, last.midpoint(next))
                    .sized(size)
                    .turned(angle)
                    .tinted(colour)
                    .faded(smooth(1.0, 0.4, age));
            }
            last = next;
        }
    }
}
