//! Parses the text notation that tunes are written in.
//!
//! `|` separates bars, and a bar's words share its time equally. A word is `.` (rest),
//! `-` (hold) or scale degrees `1` to `7` joined by `+`. After each of them, `'` and `,` move it an
//! octave up and down, `!` accents it and `?` softens it.

/// The notes in one octave of a scale.
pub(super) const DEGREES: i32 = 7;
/// The factors by which `!` and `?` change a note's velocity.
const ACCENT: f32 = 1.35;
const SOFT: f32 = 0.5;

/// A note within its bar. `start` and `length` are shares of the bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WrittenNote {
    pub start: f32,
    pub length: f32,
    /// Scale steps above the note that the line counts from.
    pub steps: i32,
    /// A gain, which is 1 for a plain note.
    pub velocity: f32,
}

/// The notes in one bar of a line. A line with fewer bars repeats.
pub(super) fn notes_in_bar(line: &str, bar: usize) -> impl Iterator<Item = WrittenNote> {
    let text = line.split('|').cycle().nth(bar).unwrap_or_default();
    let words = text.split_whitespace();
    let slot = 1.0 / words.clone().count() as f32;
    words.clone().enumerate().flat_map(move |(index, word)| {
        let following = words.clone().skip(index + 1);
        let holds = following.take_while(|&word| word == "-").count();
        let degrees = word.split('+').filter_map(parse_degree);
        degrees.map(move |(steps, velocity)| WrittenNote {
            start: index as f32 * slot,
            length: (1 + holds) as f32 * slot,
            steps,
            velocity,
        })
    })
}

/// The steps and velocity of a word such as `5,!`, or `None` if it is not a note.
pub(super) fn parse_degree(word: &str) -> Option<(i32, f32)> {
    let mut signs = word.chars();
    let mut steps = "1234567".find(signs.next()?)? as i32;
    let mut velocity = 1.0;
    for sign in signs {
        match sign {
            '\'' => steps += DEGREES,
            ',' => steps -= DEGREES,
            '!' => velocity *= ACCENT,
            '?' => velocity *= SOFT,
            _ => return None,
        }
    }
    Some((steps, velocity))
}

#[cfg(test)]
mod tests {
    use super::notes_in_bar;

    #[test]
    fn reads_holds_rests_chords_and_octaves_in_a_repeating_line() {
        let read: Vec<_> = notes_in_bar("1 | 5,? - . 1+3'", 3)
            .map(|note| (note.start, note.length, note.steps, note.velocity))
            .collect();
        let chord = [(0.75, 0.25, 0, 1.0), (0.75, 0.25, 9, 1.0)];
        assert_eq!(read, [(0.0, 0.5, -3, 0.5), chord[0], chord[1]]);
    }
}
