//! Finds the answer in the standard output of a program that also prints prompts or a farewell.

/// The last two lines of `output` that have an answer's form. A prompt has no line end of its own,
/// so it may stand before the outcome.
pub(super) fn find(output: &[u8]) -> Option<Vec<u8>> {
    let lines = output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
    lines.windows(2).rev().find_map(|pair| {
        let outcome = pair[0].rsplit(|byte| !byte.is_ascii_digit() && *byte != b'-').next()?;
        let is_answer = match outcome {
            b"0" | b"-1" => pair[1].iter().all(u8::is_ascii_digit),
            b"1" => pair[1].iter().all(|cell| matches!(cell, b'.' | b'A'..=b'F')),
            _ => false,
        };
        is_answer.then(|| [outcome, b"\n", pair[1], b"\n"].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_between_prompts_and_a_farewell() {
        for (output, answer) in [
            ("Shot 1: Shot 2: -1\r\n1\r\n\r\nPress Enter", Some("-1\n1\n")),
            ("Balls:\n1\n..AB.\nBye\n", Some("1\n..AB.\n")),
            ("-1\n3\n1\n..AB.\n", Some("1\n..AB.\n")),
            ("Cells: 10\n4\n", None),
            ("1\n4\n", None),
        ] {
            assert_eq!(find(output.as_bytes()).as_deref(), answer.map(str::as_bytes), "{output}");
        }
    }
}
