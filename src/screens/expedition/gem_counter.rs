//! A number of gems that counts towards its new value, with a tick for each step.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, ViewOptions},
    audio::{RunSound, SoundEffect},
    locale::Phrase,
    platform::window::IdleTimer,
    view::{
        SoundQueue,
        ui_style::{self, label},
    },
};

const SECONDS_PER_TICK: f32 = 0.07;
/// A tick covers this share of what is left to count, and at least one gem.
const TICK_DIVISOR: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_gems.in_set(AppSystems::Present));
}

#[derive(Component)]
pub(super) struct GemCounter {
    pub target: u32,
    shown: u32,
    seconds_to_tick: f32,
    /// The ticks since the counter last stood still. Each sounds higher than the one before.
    ticks: u8,
}

/// A label that shows `from`, and counts to `target` after `delay` seconds.
pub(super) fn gem_counter(from: u32, target: u32, delay: f32, font_size: f32) -> impl Bundle {
    (
        GemCounter { target, shown: from, seconds_to_tick: delay, ticks: 0 },
        label(Phrase::number(from), font_size, ui_style::CREAM),
    )
}

fn count_gems(
    mut counters: Query<(&mut GemCounter, &mut Phrase)>,
    (time, options): (Res<Time>, Res<ViewOptions>),
    (mut sounds, mut idle_timer): (ResMut<SoundQueue>, ResMut<IdleTimer>),
) {
    for (mut counter, mut number) in counters.iter_mut().filter(|(it, _)| it.shown != it.target) {
        idle_timer.reset();
        counter.seconds_to_tick -= time.delta_secs();
        if counter.seconds_to_tick > 0.0 {
            continue;
        }
        let left = counter.shown.abs_diff(counter.target);
        let step = if options.reduced_motion { left } else { (left / TICK_DIVISOR).max(1) };
        if counter.target > counter.shown {
            counter.shown += step;
            sounds.play(SoundEffect::CountTick { rise: counter.ticks });
        } else {
            counter.shown -= step;
            sounds.play(SoundEffect::Run(RunSound::GemSpent));
        }
        counter.ticks = if step == left { 0 } else { counter.ticks.saturating_add(1) };
        counter.seconds_to_tick = SECONDS_PER_TICK;
        *number = Phrase::number(counter.shown);
    }
}
