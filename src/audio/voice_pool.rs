//! A pool with a bounded number of voices, which plays each note once its delay has passed.

use super::{
    signal::{BLOCK_SECONDS, SampleBlock, Xorshift},
    timbre::Note,
    voice::Voice,
};

/// Beyond this many voices a new note steals the faintest one, which fades out.
const POLYPHONY: usize = 40;
/// Leaves room for stolen voices to fade. Beyond this many, a new note is dropped.
const MAX_VOICES: usize = POLYPHONY + 16;
/// The most notes that can wait for their delay. Further ones are dropped.
const MAX_WAITING: usize = 256;

pub(super) struct VoicePool {
    waiting: Vec<Note>,
    voices: Vec<Voice>,
    random: Xorshift,
}

impl Default for VoicePool {
    fn default() -> Self {
        Self {
            waiting: Vec::with_capacity(MAX_WAITING),
            voices: Vec::with_capacity(MAX_VOICES),
            random: Xorshift::default(),
        }
    }
}

impl VoicePool {
    pub fn play(&mut self, note: Note) {
        if self.waiting.len() < MAX_WAITING {
            self.waiting.push(note);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.voices.is_empty()
    }

    /// Starts the notes that are due, and adds one block of every voice to `block`.
    pub fn add_to(&mut self, block: &mut SampleBlock) {
        self.waiting.retain_mut(|note| {
            note.delay -= BLOCK_SECONDS;
            let is_due = note.delay < 0.0;
            if is_due && self.voices.len() < MAX_VOICES {
                steal_faintest_if_full(&mut self.voices);
                self.voices.push(Voice::new(*note, self.random.fork()));
            }
            !is_due
        });
        self.voices.retain_mut(|voice| {
            voice.add_to(block);
            !voice.is_over()
        });
    }
}

fn steal_faintest_if_full(voices: &mut [Voice]) {
    if voices.iter().filter(|voice| !voice.is_stolen()).count() < POLYPHONY {
        return;
    }
    let sounding = voices.iter_mut().filter(|voice| !voice.is_stolen());
    if let Some(faintest) =
        sounding.min_by(|a, b| a.remaining_level().total_cmp(&b.remaining_level()))
    {
        faintest.steal();
    }
}
