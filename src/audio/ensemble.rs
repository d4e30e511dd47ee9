//! A bounded set of sounding voices, and the notes that wait for their turn.

use super::{
    instrument::Note,
    signal::{BLOCK_SECONDS, Block, Random},
    voice::Voice,
};

/// Beyond this many voices a new note chokes the faintest one.
const POLYPHONY: usize = 40;
/// Leaves room for choked voices to fade.
const MAX_VOICES: usize = POLYPHONY + 16;
const MAX_WAITING: usize = 256;

pub(super) struct Ensemble {
    waiting: Vec<Note>,
    voices: Vec<Voice>,
    random: Random,
}

impl Default for Ensemble {
    fn default() -> Self {
        Self {
            waiting: Vec::with_capacity(MAX_WAITING),
            voices: Vec::with_capacity(MAX_VOICES),
            random: Random::default(),
        }
    }
}

impl Ensemble {
    pub fn play(&mut self, note: Note) {
        if self.waiting.len() < MAX_WAITING {
            self.waiting.push(note);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.voices.is_empty()
    }

    pub fn add_to(&mut self, block: &mut Block) {
        self.waiting.retain_mut(|note| {
            note.delay -= BLOCK_SECONDS;
            let is_due = note.delay < 0.0;
            if is_due && self.voices.len() < MAX_VOICES {
                make_room(&mut self.voices);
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

fn make_room(voices: &mut [Voice]) {
    if voices.iter().filter(|voice| !voice.is_choked()).count() < POLYPHONY {
        return;
    }
    let sounding = voices.iter_mut().filter(|voice| !voice.is_choked());
    if let Some(faintest) = sounding.min_by(|a, b| a.strength().total_cmp(&b.strength())) {
        faintest.choke();
    }
}
