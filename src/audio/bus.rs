//! A mixer bus, which gives the music or the sound effects their reverb and volume.

use super::{
    reverb::{Reverb, ReverbSettings},
    signal::{BLOCK_SECONDS, OnePole, SILENCE, SampleBlock, SmoothedValue, ramp},
};

const VOLUME_CHANGE_SECONDS: f32 = 0.03;
/// A high-pass filter removes what lies below this frequency, and any constant offset.
const RUMBLE_HERTZ: f32 = 25.0;

pub(super) struct Bus {
    reverb: Reverb,
    rumble_filters: [OnePole; 2],
    volume: SmoothedValue,
    /// How long the reverb stays audible after the last input.
    tail_seconds: f32,
    /// What remains of that time. At zero the bus sleeps, and costs nothing.
    tail_left: f32,
}

impl Bus {
    pub fn new(reverb: ReverbSettings) -> Self {
        Self {
            reverb: Reverb::new(reverb),
            rumble_filters: [OnePole::new(RUMBLE_HERTZ); 2],
            volume: SmoothedValue::new(1.0),
            // By then the reverb has fallen by 90 dB.
            tail_seconds: reverb.decay_seconds * 1.5,
            tail_left: 0.0,
        }
    }

    pub fn set_volume(&mut self, volume: f32) {
        self.volume.target = volume;
        if self.is_asleep() {
            self.volume.value = volume;
        }
    }

    pub fn is_muted(&self) -> bool {
        self.volume.value == 0.0 && self.volume.target == 0.0
    }

    fn is_asleep(&self) -> bool {
        self.tail_left <= 0.0
    }

    /// Adds one block of the bus's output to `mix`. A source is `None` while it does not play.
    /// `recorded` is sound that has its own reverb, and gets none here.
    pub fn add_to(
        &mut self,
        mix: &mut SampleBlock,
        source: Option<SampleBlock>,
        recorded: Option<SampleBlock>,
    ) {
        if source.is_some() || recorded.is_some() {
            self.tail_left = self.tail_seconds;
        }
        let volume = self.volume.value;
        self.volume.advance(VOLUME_CHANGE_SECONDS);
        if self.is_asleep() {
            return;
        }
        self.tail_left -= BLOCK_SECONDS;
        let mut block = source.unwrap_or(SILENCE);
        self.reverb.apply(&mut block);
        if let Some(recorded) = recorded {
            add(&mut block, &recorded);
        }
        let [left_filter, right_filter] = &mut self.rumble_filters;
        for [left, right] in &mut block {
            *left = left_filter.high_pass(*left);
            *right = right_filter.high_pass(*right);
        }
        ramp(&mut block, volume, self.volume.value);
        add(mix, &block);
    }
}

fn add(mix: &mut SampleBlock, block: &SampleBlock) {
    for (mixed, sample) in mix.as_flattened_mut().iter_mut().zip(block.as_flattened()) {
        *mixed += sample;
    }
}
