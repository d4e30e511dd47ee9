//! How the parts of a menu arrive, leave and stir. With reduced motion each is simply in its place.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, ViewOptions},
    audio::Effect,
    platform::window::KeepAwake,
    view::Cues,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (travel, stir).in_set(AppSystems::Finish));
}

/// A node's way to its place in the layout, or away from it.
#[derive(Component)]
pub(crate) struct Motion {
    /// The offset and the scale at the end that is not its place.
    far: (Vec2, f32),
    is_leaving: bool,
    ease: EaseFunction,
    seconds: f32,
    /// Negative while it waits.
    age: f32,
    sound: Option<Effect>,
}

impl Motion {
    fn arrive(far: (Vec2, f32), ease: EaseFunction, seconds: f32) -> Self {
        Self { far, is_leaving: false, ease, seconds, age: 0.0, sound: None }
    }

    pub fn slide_from(x: f32, y: f32) -> Self {
        Self::arrive((vec2(x, y), 1.0), EaseFunction::CubicOut, 0.28)
    }

    /// It grows out of nothing, a little too far.
    pub fn pop() -> Self {
        Self::arrive((Vec2::ZERO, 0.05), EaseFunction::BackOut, 0.35)
    }

    /// It falls onto the screen, and bounces.
    pub fn land() -> Self {
        Self::arrive((vec2(0.0, -50.0), 2.8), EaseFunction::BounceOut, 0.5)
    }

    pub fn slide_away(x: f32, seconds: f32) -> Self {
        let there = Self::arrive((vec2(x, 0.0), 1.0), EaseFunction::CubicInOut, seconds);
        Self { is_leaving: true, ..there }
    }

    /// What arrives is unseen until then.
    pub fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }

    /// It is heard as the node sets out.
    pub fn with_sound(self, sound: Effect) -> Self {
        Self { sound: Some(sound), ..self }
    }
}

fn travel(
    mut commands: Commands,
    mut nodes: Query<(Entity, &mut Motion, &mut UiTransform, &mut Visibility)>,
    (time, options): (Res<Time>, Res<ViewOptions>),
    (mut cues, mut awake): (ResMut<Cues>, ResMut<KeepAwake>),
) {
    for (entity, mut motion, mut transform, mut visibility) in &mut nodes {
        awake.renew();
        // The frame that made the node may have been a long one.
        motion.age += if motion.is_added() { 0.0 } else { time.delta_secs() };
        let has_set_out = motion.age >= 0.0;
        if let Some(sound) = motion.sound.take_if(|_| has_set_out) {
            cues.play(sound);
        }
        let is_seen = has_set_out || motion.is_leaving;
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
        let is_over = has_set_out && (options.reduced_motion || motion.age >= motion.seconds);
        let done =
            if is_over { 1.0 } else { motion.ease.sample_clamped(motion.age / motion.seconds) };
        let away = if motion.is_leaving { done } else { 1.0 - done };
        let (offset, scale) = motion.far;
        transform.translation = Val2::px(offset.x * away, offset.y * away);
        transform.scale = Vec2::splat(1.0.lerp(scale, away));
        if is_over {
            commands.entity(entity).try_remove::<Motion>();
        }
    }
}

/// What a node does for as long as it is there.
#[derive(Component)]
pub(crate) enum IdleAnimation {
    Spin,
    /// Nodes of different phases are out of step.
    Bob {
        phase: f32,
    },
}

fn stir(
    mut nodes: Query<(&IdleAnimation, &mut UiTransform)>,
    time: Res<Time>,
    options: Res<ViewOptions>,
) {
    let seconds = time.elapsed_secs_wrapped();
    for (stir, mut transform) in nodes.iter_mut().filter(|_| !options.reduced_motion) {
        match stir {
            IdleAnimation::Spin => transform.rotation = Rot2::degrees(12.0 * seconds),
            IdleAnimation::Bob { phase } => {
                transform.translation.y = px(5.0 * (2.2 * seconds + phase).sin())
            }
        }
    }
}
