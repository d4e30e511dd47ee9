//! The path from music or effects to the mix: reverb, rumble filter and volume.

use super::{
    reverb::Reverb,
    signal::{BLOCK_SECONDS, Block, Glide, OnePole, SILENCE, ramp},
};

const VOLUME_GLIDE_SECONDS: f32 = 0.03;
const RUMBLE_HERTZ: f32 = 25.0;

pub(super) struct Bus {
    reverb: Reverb,
    rumble_filters: [OnePole; 2],
    volume: Glide,
    tail_seconds: f32,
    /// At zero the bus sleeps and costs nothing.
    tail_left: f32,
}

impl Bus {
    pub fn new(reverb_ring: f32, reverb_wet: f32) -> Self {
        Self {
            reverb: Reverb::new(reverb_ring, reverb_wet),
            rumble_filters: [OnePole::new(RUMBLE_HERTZ); 2],
            volume: Glide::at(1.0),
            // By then the reverb has fallen by 90 dB.
            tail_seconds: reverb_ring * 1.5,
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

    /// `source` is `None` while nothing plays into the bus.
    pub fn add_to(&mut self, mix: &mut Block, source: Option<Block>) {
        if source.is_some() {
            self.tail_left = self.tail_seconds;
        }
        let volume = self.volume.value;
        self.volume.advance(VOLUME_GLIDE_SECONDS);
        if self.is_asleep() {
            return;
        }
        self.tail_left -= BLOCK_SECONDS;
        let mut block = source.unwrap_or(SILENCE);
        self.reverb.apply(&mut block);
        let [left_filter, right_filter] = &mut self.rumble_filters;
        for [left, right] in &mut block {
            *left = left_filter.high_pass(*left);
            *right = right_filter.high_pass(*right);
        }
        ramp(&mut block, volume, self.volume.value);
        for (mixed, sample) in mix.as_flattened_mut().iter_mut().zip(block.as_flattened()) {
            *mixed += sample;
        }
    }
}
