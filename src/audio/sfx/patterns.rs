//! Series of notes that several sound effects are built from.

use crate::audio::{
    signal::Xorshift,
    timbre::{Instrument, Note},
};

/// The MIDI pitch `steps` up the C major pentatonic scale from G4, which suits the tunes' keys.
pub(super) fn pentatonic(steps: u8) -> f32 {
    const G4: f32 = 67.0;
    const SEMITONES: [f32; 5] = [0.0, 2.0, 5.0, 7.0, 9.0];
    let (octave, degree) = (steps / 5, steps % 5);
    G4 + f32::from(octave) * 12.0 + SEMITONES[usize::from(degree)]
}

/// One note for each MIDI pitch, `gap` seconds apart, panned from left to right.
pub(super) fn arpeggio(
    instrument: &'static Instrument,
    pitches: &'static [f32],
    level: f32,
    gap: f32,
) -> impl Iterator<Item = Note> {
    const PAN_RANGE: f32 = 0.6;
    pitches.iter().enumerate().map(move |(index, &pitch)| {
        let pan = PAN_RANGE * (index as f32 + 0.5) / pitches.len() as f32 - PAN_RANGE / 2.0;
        instrument.note(pitch, level).delayed(gap * index as f32).panned(pan)
    })
}

/// `count` irregular copies of `template`, like marbles that knock together. They are spread over
/// the template's length, follow its slide in pitch, and grow quieter.
pub(super) fn clatter(
    template: Note,
    count: u8,
    random: &mut Xorshift,
) -> impl Iterator<Item = Note> {
    /// As a share of the gap between two notes.
    const TIME_JITTER: f32 = 0.4;
    /// In semitones.
    const PITCH_JITTER: f32 = 2.5;
    const PAN_JITTER: f32 = 0.5;
    /// The share of its level that the clatter has lost at its end.
    const FADE: f32 = 0.7;
    (0..count).map(move |index| {
        let progress = (f32::from(index) + TIME_JITTER * random.signed().abs()) / f32::from(count);
        let pitch = template.pitch.up(template.slide * progress + PITCH_JITTER * random.signed());
        let note = template.instrument.note(pitch.0, template.level * (1.0 - FADE * progress));
        let delay = template.delay + template.length * progress;
        note.delayed(delay).panned(PAN_JITTER * random.signed())
    })
}
