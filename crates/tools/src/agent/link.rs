//! An agent's process. A thread does the talking, so that no pipe can hold the game up.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{ChildStdin, ChildStdout, Command, Stdio},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use zuma_core::text::printable;

use super::AgentCommand;
use crate::storage::{
    child::{Child, how_it_ended},
    lock,
};

const LONGEST_LINE: u64 = 1 << 16;
/// From the closing of its input or output to its end.
const TIME_TO_END: Duration = Duration::from_secs(1);

enum Letter {
    Tell(String),
    Ask(String),
}

pub(super) struct Link {
    child: Child,
    letters: Sender<Letter>,
    /// In a lock only so that a resource can hold it.
    answers: Mutex<Receiver<Vec<u8>>>,
    time: Duration,
    /// When the question that is still open was put.
    asked_at: Option<Instant>,
}

impl Link {
    pub fn start(command: &AgentCommand, greeting: String) -> Result<Self, String> {
        let (program, arguments) = command.words.split_first().ok_or("it names no program")?;
        let mut process = Command::new(program);
        process.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let refusal = |error| format!("cannot start {}: {error}", printable(program));
        let mut child = Child::start(&mut process).map_err(refusal)?;
        let (input, output) = child.take_pipes().ok_or("it has no pipes")?;
        let ((letters, to_deliver), (received, answers)) = (mpsc::channel(), mpsc::channel());
        _ = letters.send(Letter::Tell(greeting));
        thread::Builder::new()
            .spawn(move || talk(input, output, &to_deliver, &received))
            .map_err(refusal)?;
        Ok(Self { child, letters, answers: answers.into(), time: command.time, asked_at: None })
    }

    /// Puts the question unless it is open, and waits up to `patience` for the answer.
    pub fn ask(
        &mut self,
        question: impl FnOnce() -> String,
        patience: Duration,
    ) -> Result<Option<Vec<u8>>, String> {
        let asked_at = *self.asked_at.get_or_insert_with(|| {
            _ = self.letters.send(Letter::Ask(question()));
            Instant::now()
        });
        let left = self.time.saturating_sub(asked_at.elapsed());
        let answer = lock(&self.answers).recv_timeout(left.min(patience));
        match answer {
            Ok(line) if line.len() as u64 > LONGEST_LINE => {
                Err(format!("it wrote a line of more than {} KiB", LONGEST_LINE >> 10))
            }
            Ok(line) => {
                self.asked_at = None;
                Ok(Some(line))
            }
            Err(RecvTimeoutError::Timeout) if patience < left => Ok(None),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "it gave no answer in {} s; it must read each line, and flush each of its own",
                self.time.as_secs_f32()
            )),
            Err(RecvTimeoutError::Disconnected) => {
                Err(match self.child.wait(TIME_TO_END, || false) {
                    Some(status) => {
                        format!("it ended with {} before the game did", how_it_ended(status))
                    }
                    None => "it closed its standard output".to_owned(),
                })
            }
        }
    }

    pub fn close(self, farewell: String) {
        let Self { mut child, letters, .. } = self;
        _ = letters.send(Letter::Tell(farewell));
        drop(letters);
        child.wait(TIME_TO_END, || false);
    }
}

fn talk(
    mut input: ChildStdin,
    output: ChildStdout,
    letters: &Receiver<Letter>,
    answers: &Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for letter in letters {
        let (Letter::Tell(line) | Letter::Ask(line)) = &letter;
        // What a program wrote before it stopped reading still tells what went wrong.
        _ = input.write_all(line.as_bytes());
        if let Letter::Ask(_) = letter {
            let mut answer = Vec::new();
            let read = output.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut answer);
            if !matches!(read, Ok(1..)) || answers.send(answer).is_err() {
                return;
            }
        }
    }
}
