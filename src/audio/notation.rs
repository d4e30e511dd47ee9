//! Reads the text that tunes are written in.
//!
//! `|` separates bars, and a bar's words share its time equally. A word is `.` (rest),
//! `-` (hold) or scale degrees `1` to `7` joined by `+`. After a degree, `'` and `,` move it an
//! octave up and down, `!` accents it and `?` softens it.

pub(super) const DEGREES: i32 = 7;

/// A written note; times are in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark {
    pub start: f32,
    pub length: f32,
    /// Scale steps above the reference note.
    pub steps: i32,
    pub force: f32,
}

/// The notes in one bar of a line, which repeats when it runs out.
pub(super) fn marks(line: &str, bar: usize) -> impl Iterator<Item = Mark> {
    let text = line.split('|').cycle().nth(bar).unwrap_or_default();
    let words = text.split_whitespace();
    let slot = 1.0 / words.clone().count() as f32;
    words.clone().enumerate().flat_map(move |(index, word)| {
        let following = words.clone().skip(index + 1);
        let holds = following.take_while(|&word| word == "-").count();
        let degrees = word.split('+').filter_map(degree);
        degrees.map(move |(steps, force)| Mark {
            start: index as f32 * slot,
            length: (1 + holds) as f32 * slot,
            steps,
            force,
        })
    })
}

/// The steps and force of a word such as `5,!`.
pub(super) fn degree(word: &str) -> Option<(i32, f32)> {
    let mut signs = word.chars();
    let mut steps = "1234567".find(signs.next()?)? as i32;
    let mut force = 1.0;
    for sign in signs {
        match sign {
            '\'' => steps += DEGREES,
            ',' => steps -= DEGREES,
            '!' => force *= 1.35,
            '?' => force *= 0.5,
            _ => return None,
        }
    }
    Some((steps, force))
}

#[cfg(test)]
mod tests {
    use super::marks;

    #[test]
    fn reads_holds_rests_chords_and_octaves_in_a_repeating_line() {
        let read: Vec<_> = marks("1 | 5,? - . 1+3'", 3)
            .map(|mark| (mark.start, mark.length, mark.steps, mark.force))
            .collect();
        let chord = [(0.75, 0.25, 0, 1.0), (0.75, 0.25, 9, 1.0)];
        assert_eq!(read, [(0.0, 0.5, -3, 0.5), chord[0], chord[1]]);
    }
}
