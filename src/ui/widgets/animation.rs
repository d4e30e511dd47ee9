//! Animations of menu nodes: a [`NodeAnimation`] as a node enters or leaves, and an endless
//! [`IdleAnimation`]. With the "reduced motion" setting, nodes jump to where they end up.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, ViewOptions},
    audio::SoundEffect,
    platform::window::IdleTimer,
    view::SoundQueue,
};

const SPIN_DEGREES_PER_SECOND: f32 = 12.0;
/// How far a bobbing node moves up and down, in UI units.
const BOB_HEIGHT: f32 = 5.0;
const BOB_RADIANS_PER_SECOND: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_node_animations, update_idle_animations).in_set(AppSystems::Finish),
    );
}

/// Moves and scales a node into its place in the layout, or out of it. The component is removed
/// when the animation ends.
#[derive(Component)]
pub(crate) struct NodeAnimation {
    /// The offset from its place at which an entering node starts, or a leaving node ends.
    offset: Vec2,
    /// The node's scale at that offset.
    scale: f32,
    /// The node's rotation at that offset. With `None`, the animation leaves the rotation alone.
    degrees: Option<f32>,
    is_leaving: bool,
    ease: EaseFunction,
    seconds: f32,
    /// Seconds since the animation started, and negative during its delay.
    elapsed: f32,
    sound: Option<SoundEffect>,
}

impl NodeAnimation {
    fn entering(offset: Vec2, scale: f32, ease: EaseFunction, seconds: f32) -> Self {
        Self {
            offset,
            scale,
            degrees: None,
            is_leaving: false,
            ease,
            seconds,
            elapsed: 0.0,
            sound: None,
        }
    }

    pub fn slide_from(x: f32, y: f32) -> Self {
        Self::entering(vec2(x, y), 1.0, EaseFunction::CubicOut, 0.28)
    }

    /// Grows the node from almost nothing, with a slight overshoot.
    pub fn pop_in() -> Self {
        Self::entering(Vec2::ZERO, 0.05, EaseFunction::BackOut, 0.35)
    }

    /// Drops the node onto the screen with a bounce.
    pub fn drop_in() -> Self {
        Self::entering(vec2(0.0, -50.0), 2.8, EaseFunction::BounceOut, 0.5)
    }

    /// Slides the node sideways, and then hides it.
    pub fn slide_away(x: f32, seconds: f32) -> Self {
        let animation = Self::entering(vec2(x, 0.0), 1.0, EaseFunction::CubicInOut, seconds);
        Self { is_leaving: true, ..animation }
    }

    /// Carries the node to its place from `offset`, where it has this `scale`.
    pub fn fly_from(offset: Vec2, scale: f32) -> Self {
        Self::entering(offset, scale, EaseFunction::CubicOut, 0.45)
    }

    /// Shakes the node from side to side, as a head is shaken.
    pub fn shake() -> Self {
        Self::entering(vec2(36.0, 0.0), 1.0, EaseFunction::ElasticOut, 0.6).turning(3.0)
    }

    /// Lets the node tumble off the bottom of the screen, and then hides it.
    pub fn drop_away() -> Self {
        let animation = Self::entering(vec2(40.0, 1000.0), 0.8, EaseFunction::QuadraticIn, 0.55);
        Self { is_leaving: true, ..animation.turning(25.0) }
    }

    /// Shrinks the node to almost nothing, and then hides it.
    pub fn shrink_away() -> Self {
        Self { is_leaving: true, ..Self::entering(Vec2::ZERO, 0.05, EaseFunction::BackIn, 0.25) }
    }

    /// Turns the node by so many `degrees` where it is furthest from its place.
    pub fn turning(self, degrees: f32) -> Self {
        Self { degrees: Some(degrees), ..self }
    }

    /// Makes the animation take `seconds`, and start and end gently.
    pub fn slowed_to(self, seconds: f32) -> Self {
        Self { seconds, ease: EaseFunction::SineInOut, ..self }
    }

    /// Delays the animation. An entering node is hidden during the delay.
    pub fn after(self, seconds: f32) -> Self {
        Self { elapsed: -seconds, ..self }
    }

    /// Plays a sound when the animation starts.
    pub fn with_sound(self, sound: SoundEffect) -> Self {
        Self { sound: Some(sound), ..self }
    }
}

fn update_node_animations(
    mut commands: Commands,
    mut nodes: Query<(Entity, &mut NodeAnimation, &mut UiTransform, &mut Visibility)>,
    (time, options): (Res<Time>, Res<ViewOptions>),
    (mut sounds, mut idle_timer): (ResMut<SoundQueue>, ResMut<IdleTimer>),
) {
    for (entity, mut animation, mut transform, mut visibility) in &mut nodes {
        // Tells the window that frames are still needed, although there may be no input.
        idle_timer.reset();
        // The first frame is not counted, because spawning a menu can make it a long one.
        animation.elapsed += if animation.is_added() { 0.0 } else { time.delta_secs() };
        let has_started = animation.elapsed >= 0.0;
        if let Some(sound) = animation.sound.take_if(|_| has_started) {
            sounds.play(sound);
        }
        let is_over =
            has_started && (options.reduced_motion || animation.elapsed >= animation.seconds);
        let is_visible = if animation.is_leaving { !is_over } else { has_started };
        visibility.set_if_neq(if is_visible { Visibility::Inherited } else { Visibility::Hidden });
        let progress = if is_over {
            1.0
        } else {
            animation.ease.sample_clamped(animation.elapsed / animation.seconds)
        };
        let displacement = if animation.is_leaving { progress } else { 1.0 - progress };
        let NodeAnimation { offset, scale, .. } = *animation;
        transform.translation = Val2::px(offset.x * displacement, offset.y * displacement);
        transform.scale = Vec2::splat(1.0.lerp(scale, displacement));
        if let Some(degrees) = animation.degrees {
            transform.rotation = Rot2::degrees(degrees * displacement);
        }
        if is_over {
            commands.entity(entity).try_remove::<NodeAnimation>();
        }
    }
}

/// An animation that runs for as long as its node exists.
#[derive(Component)]
pub(crate) enum IdleAnimation {
    Spin,
    /// Moves the node gently up and down. `phase`, in radians, keeps several nodes out of step.
    Bob {
        phase: f32,
    },
}

fn update_idle_animations(
    mut nodes: Query<(&IdleAnimation, &mut UiTransform)>,
    time: Res<Time>,
    options: Res<ViewOptions>,
) {
    let seconds = time.elapsed_secs_wrapped();
    for (animation, mut transform) in nodes.iter_mut().filter(|_| !options.reduced_motion) {
        match animation {
            IdleAnimation::Spin => {
                transform.rotation = Rot2::degrees(SPIN_DEGREES_PER_SECOND * seconds)
            }
            IdleAnimation::Bob { phase } => {
                transform.translation.y =
                    px(BOB_HEIGHT * (BOB_RADIANS_PER_SECOND * seconds + phase).sin())
            }
        }
    }
}
