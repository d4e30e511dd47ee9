//! What an event leaves to be seen. Each effect is a function of the game's time alone.

mod debris;
mod light;
mod words;

use bevy::{ecs::system::SystemParam, prelude::*};
use zuma_core::{game::Steps, rng::Rng, sim::SimEvent};

pub(crate) use self::debris::BURST_SECONDS;
use self::words::{Lettering, Tally};
use super::{Cues, art::props::Prop, figures::Ball, painter::Painter};
use crate::{
    app::{Active, AppSystems, ShownGame, ViewOptions, Viewport, canvas::Canvas},
    audio,
    locale::Locale,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Effects>().add_systems(
        Update,
        (sweep.in_set(AppSystems::Prepare), draw.in_set(AppSystems::Draw).in_set(Drawing)),
    );
}

/// Effects are drawn after the games, so that two runs stack their sprites alike.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Drawing;

pub(crate) enum Shape {
    /// A ball that the rules have cleared. It waits for its link, and then bursts.
    Burst(Ball),
    Wave {
        at: Vec2,
        width: f32,
        colour: Color,
    },
    Flash {
        at: Vec2,
        width: f32,
        colour: Color,
    },
    Sparks {
        at: Vec2,
        reach: f32,
    },
    /// Drawings that fly apart, and fall.
    Scatter {
        prop: Prop,
        at: Vec2,
        reach: f32,
        count: u8,
        colour: Color,
    },
    Smoke {
        at: Vec2,
        reach: f32,
        colour: Color,
    },
    /// Fire, smoke, and a scorch on the ground.
    Blast {
        at: Vec2,
        reach: f32,
    },
    /// Lightning between the two rows of a link.
    Arc {
        from: Vec2,
        to: Vec2,
    },
    /// Forked lightning.
    Bolt {
        from: Vec2,
        to: Vec2,
        colour: Color,
    },
    Ray {
        from: Vec2,
        to: Vec2,
        colour: Color,
    },
    /// The field shakes by so many units of the screen.
    Jolt(f32),
    Words(Lettering),
    Tally(Tally),
}

struct Effect {
    shape: Shape,
    starts: Steps,
    seed: u64,
}

/// In the order of their making, so that two runs draw the same frames.
#[derive(Resource, Default)]
pub(crate) struct Effects(Vec<Effect>);

/// How a game's view turns an event into things to see and hear.
#[derive(SystemParam)]
pub(crate) struct EffectSpawner<'w, 's> {
    viewport: Active<'w, 's, &'static Viewport>,
    effects: ResMut<'w, Effects>,
    cues: ResMut<'w, Cues>,
    images: ResMut<'w, Assets<Image>>,
    canvas: Res<'w, Canvas>,
    locale: Res<'w, Locale>,
    active: Active<'w, 's, &'static ShownGame>,
}

impl EffectSpawner<'_, '_> {
    pub fn add(&mut self, starts: Steps, shape: Shape) {
        let earlier = self.effects.0.iter().filter(|effect| effect.starts == starts).count();
        let seed = u64::from(starts.0) << 16 | earlier as u64;
        self.effects.0.push(Effect { shape, starts, seed });
    }

    pub fn sound(&mut self, starts: Steps, effect: audio::Effect, at: Vec2) {
        self.cues.play_at(effect, self.viewport.field_view(&self.active).to_screen(at), starts);
    }

    /// All that happened in one of this frame's steps.
    pub fn events_of(&self, step: Steps) -> impl Iterator<Item = &SimEvent> {
        self.active.new_events().iter().filter(move |it| it.0 == step).map(|it| &it.1)
    }
}

impl Shape {
    /// None outlasts the run-up that a video takes before its first frame.
    fn seconds(&self) -> f32 {
        match self {
            Self::Flash { .. } => 0.22,
            Self::Arc { .. } | Self::Jolt(_) => 0.3,
            Self::Wave { .. } | Self::Ray { .. } => 0.42,
            Self::Sparks { .. } | Self::Bolt { .. } => 0.55,
            Self::Burst(_) | Self::Scatter { .. } | Self::Smoke { .. } => BURST_SECONDS,
            Self::Words(_) | Self::Tally(_) => 1.15,
            Self::Blast { .. } => 1.8,
        }
    }
}

fn sweep(active: Active<&ShownGame>, mut effects: ResMut<Effects>, mut cues: ResMut<Cues>) {
    effects.0.retain(|effect| {
        !active.has_jumped && active.seconds_since(effect.starts) < effect.shape.seconds()
    });
    if active.has_jumped {
        cues.drop_waiting();
    }
}

/// How far an effect has come, and its own chance.
pub(crate) struct Moment {
    /// From 0 to 1.
    pub age: f32,
    pub rng: Rng,
    /// Motion is reduced.
    pub is_calm: bool,
}

fn draw(
    viewport: Active<&Viewport>,
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    effects: Res<Effects>,
    mut painter: Active<&mut Painter>,
) {
    let is_calm = options.reduced_motion;
    for Effect { shape, starts, seed } in &effects.0 {
        let age = active.seconds_since(*starts) / shape.seconds();
        let moment = Moment { age, rng: Rng::new(*seed, 0), is_calm };
        match *shape {
            Shape::Burst(ball) if age < 0.0 => painter.ball(ball),
            _ if !(0.0..1.0).contains(&age) => {}
            Shape::Burst(ball) => painter.burst(ball, moment),
            Shape::Blast { at, reach } => painter.blast(at, reach, moment),
            Shape::Arc { from, to } => painter.arc(from, to, moment),
            Shape::Bolt { from, to, colour } => painter.bolt(from, to, colour, moment),
            Shape::Ray { from, to, colour } => painter.ray(from, to, colour, 1.0 - age),
            Shape::Words(ref words) => painter.words(words, moment),
            Shape::Tally(ref tally) => {
                painter.tally(tally, &active, viewport.field_view(&active).zoom, moment)
            }
            _ if is_calm => {}
            Shape::Wave { at, width, colour } => painter.wave(at, width, colour, age),
            Shape::Flash { at, width, colour } => painter.flash(at, width, colour, moment),
            Shape::Sparks { at, reach } => painter.sparks(at, reach, moment),
            Shape::Scatter { prop, at, reach, count, colour } => {
                painter.scatter(prop, at, (reach, count), colour, moment);
            }
            Shape::Smoke { at, reach, colour } => painter.smoke(at, (reach, 7), colour, moment),
            Shape::Jolt(strength) => painter.jolt(strength, age),
        }
    }
}

/// Fast at first, at rest in the end.
pub(crate) fn slowing(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}
