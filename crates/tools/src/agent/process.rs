//! The process of an agent, an outside program that plays a level. A thread writes to it and reads
//! from it, so that a full or silent pipe never blocks the game.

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
    child::{ChildProcess, describe_exit},
    lock,
};

const MAX_LINE_BYTES: u64 = 1 << 16;
/// How long the process gets to exit after its input or output has closed.
const EXIT_TIME: Duration = Duration::from_secs(1);

/// A line for the agent. Only a question is answered.
enum OutgoingLine {
    Notice(String),
    Question(String),
}

pub(super) struct AgentProcess {
    child: ChildProcess,
    outgoing: Sender<OutgoingLine>,
    /// A `Receiver` is not `Sync`, and the mutex lets a Bevy resource hold one.
    answers: Mutex<Receiver<Vec<u8>>>,
    /// The time limit for each answer.
    time_limit: Duration,
    /// When the question that is still unanswered was sent.
    asked_at: Option<Instant>,
}

impl AgentProcess {
    pub fn start(command: &AgentCommand, start_message: String) -> Result<Self, String> {
        let (program, arguments) = command.words.split_first().ok_or("it names no program")?;
        let mut process = Command::new(program);
        process.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let start_error = |error| format!("cannot start {}: {error}", printable(program));
        let mut child = ChildProcess::start(&mut process).map_err(start_error)?;
        let (input, output) = child.take_pipes().ok_or("it has no pipes")?;
        let ((outgoing, to_send), (received, answers)) = (mpsc::channel(), mpsc::channel());
        _ = outgoing.send(OutgoingLine::Notice(start_message));
        thread::Builder::new()
            .spawn(move || exchange_lines(input, output, &to_send, &received))
            .map_err(start_error)?;
        Ok(Self {
            child,
            outgoing,
            answers: answers.into(),
            time_limit: command.time_limit,
            asked_at: None,
        })
    }

    /// Sends the question, unless it is already waiting for its answer, and waits up to `max_wait`.
    /// Returns `None` if there is no answer yet, but the agent still has time.
    pub fn ask(
        &mut self,
        question: impl FnOnce() -> String,
        max_wait: Duration,
    ) -> Result<Option<Vec<u8>>, String> {
        let asked_at = *self.asked_at.get_or_insert_with(|| {
            _ = self.outgoing.send(OutgoingLine::Question(question()));
            Instant::now()
        });
        let time_left = self.time_limit.saturating_sub(asked_at.elapsed());
        let answer = lock(&self.answers).recv_timeout(time_left.min(max_wait));
        match answer {
            Ok(line) if line.len() as u64 > MAX_LINE_BYTES => {
                Err(format!("it wrote a line of more than {} KiB", MAX_LINE_BYTES >> 10))
            }
            Ok(line) => {
                self.asked_at = None;
                Ok(Some(line))
            }
            Err(RecvTimeoutError::Timeout) if max_wait < time_left => Ok(None),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "it gave no answer in {} s; it must read each line, and flush each of its own",
                self.time_limit.as_secs_f32()
            )),
            Err(RecvTimeoutError::Disconnected) => {
                Err(match self.child.wait(EXIT_TIME, || false) {
                    Some(status) => {
                        format!("it ended with {} before the game did", describe_exit(status))
                    }
                    None => "it closed its standard output".to_owned(),
                })
            }
        }
    }

    /// Sends the last message, and gives the process a moment to exit before it is killed.
    pub fn close(self, end_message: String) {
        let Self { mut child, outgoing, .. } = self;
        _ = outgoing.send(OutgoingLine::Notice(end_message));
        drop(outgoing);
        child.wait(EXIT_TIME, || false);
    }
}

/// The thread's loop: writes each message, and reads one line after each question.
fn exchange_lines(
    mut input: ChildStdin,
    output: ChildStdout,
    outgoing: &Receiver<OutgoingLine>,
    answers: &Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for message in outgoing {
        let (OutgoingLine::Notice(line) | OutgoingLine::Question(line)) = &message;
        // A failed write is ignored, since what the program wrote before it stopped reading tells
        // more.
        _ = input.write_all(line.as_bytes());
        if let OutgoingLine::Question(_) = message {
            let mut answer = Vec::new();
            let read = output.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut answer);
            if !matches!(read, Ok(1..)) || answers.send(answer).is_err() {
                return;
            }
        }
    }
}
