//! [`Link`]: a TCP connection that carries [`Message`]s, within the limits of size, rate and silence.
//!
//! One thread reads and another writes, so the caller never blocks, and the other side hears from
//! this one even while the window is busy.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpStream},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    NetError,
    message::{GREETING, Message, VERSION},
};
use crate::storage::lock;

/// The other side is given up once it has sent no whole message for this long.
pub(super) const MAX_SILENCE: Duration = Duration::from_secs(10);
const PING_INTERVAL: Duration = Duration::from_secs(1);
/// How long a closed link goes on reading. To close a socket with unread data would reset the
/// connection, and the other side might lose the last messages.
const LINGER: Duration = Duration::from_secs(1);
/// The limit for the greeting and the first message, which anyone can send without the code.
const MAX_FIRST_LINE_BYTES: u64 = 2 << 10;
/// Only an offer, which holds a level, comes near this.
pub(super) const MAX_LINE_BYTES: u64 = 256 << 10;
/// The reader waits while this many messages have not been taken.
const MAX_UNREAD_MESSAGES: usize = 1024;

pub(super) struct Link {
    outgoing: Sender<Message>,
    /// The mutex only makes the link `Sync`.
    incoming: Mutex<Receiver<Result<Message, NetError>>>,
    last_heard: Instant,
}

impl Link {
    /// Greets the other side, and begins to read. Dropping the link closes the connection, after
    /// what has been sent.
    pub fn open(stream: TcpStream) -> io::Result<Self> {
        // On some systems an accepted socket does not block, like its listener.
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(MAX_SILENCE))?;
        let reading = stream.try_clone()?;
        let (outgoing, to_write) = mpsc::channel();
        let (was_read, incoming) = mpsc::sync_channel(MAX_UNREAD_MESSAGES);
        let thread = |name: &str| thread::Builder::new().name(name.to_owned());
        thread("network writer").spawn(move || write_until_closed(&stream, &to_write))?;
        thread("network reader").spawn(move || read_until_closed(&reading, &was_read))?;
        Ok(Self { outgoing, incoming: incoming.into(), last_heard: Instant::now() })
    }

    pub fn send(&self, message: Message) {
        // If the writer has stopped, the reader reports the lost connection.
        _ = self.outgoing.send(message);
    }

    /// The next message other than a ping, if one has arrived.
    pub fn receive(&mut self) -> Result<Option<Message>, NetError> {
        loop {
            let message = match lock(&self.incoming).try_recv() {
                Ok(message) => message?,
                Err(TryRecvError::Disconnected) => return Err(NetError::Lost),
                Err(TryRecvError::Empty) if self.last_heard.elapsed() > MAX_SILENCE => {
                    return Err(NetError::Silence);
                }
                Err(TryRecvError::Empty) => return Ok(None),
            };
            self.last_heard = Instant::now();
            if message != Message::Ping {
                return Ok(Some(message));
            }
        }
    }
}

fn write_until_closed(mut stream: &TcpStream, messages: &Receiver<Message>) {
    let mut write_all = || -> io::Result<()> {
        stream.write_all(format!("{GREETING}{VERSION}\n").as_bytes())?;
        loop {
            let message = match messages.recv_timeout(PING_INTERVAL) {
                Ok(message) => message,
                Err(RecvTimeoutError::Timeout) => Message::Ping,
                Err(RecvTimeoutError::Disconnected) => return stream.shutdown(Shutdown::Write),
            };
            stream.write_all((serde_json::to_string(&message)? + "\n").as_bytes())?;
        }
    };
    if write_all().is_ok() {
        thread::sleep(LINGER);
    }
    // This ends the reader too. It fails only if the connection is gone already.
    _ = stream.shutdown(Shutdown::Both);
}

fn read_until_closed(stream: &TcpStream, messages: &SyncSender<Result<Message, NetError>>) {
    let mut lines = LineReader { source: BufReader::new(stream), budget: RateBudget::full() };
    let mut read_all = || -> Result<(), NetError> {
        check_greeting(&lines.next(MAX_FIRST_LINE_BYTES)?)?;
        let mut limit = MAX_FIRST_LINE_BYTES;
        loop {
            let message = serde_json::from_slice(&lines.next(limit)?);
            let message = message.map_err(|_| NetError::Garbage)?;
            if message != Message::Ping {
                limit = MAX_LINE_BYTES;
            }
            if messages.send(Ok(message)).is_err() {
                return Ok(());
            }
        }
    };
    if let Err(error) = read_all() {
        _ = messages.send(Err(error));
    }
    // See `LINGER`.
    _ = io::copy(&mut lines.source.take(MAX_LINE_BYTES), &mut io::sink());
}

fn check_greeting(line: &[u8]) -> Result<(), NetError> {
    let version = str::from_utf8(line).ok().and_then(|line| line.strip_prefix(GREETING));
    match version.and_then(|version| version.trim_end().parse().ok()) {
        Some(VERSION) => Ok(()),
        Some(theirs) => Err(NetError::OtherVersion { theirs, ours: VERSION }),
        None => Err(NetError::Garbage),
    }
}

struct LineReader<'a> {
    source: BufReader<&'a TcpStream>,
    budget: RateBudget,
}

impl LineReader<'_> {
    /// A whole line of at most `limit` bytes, with its line end.
    fn next(&mut self, limit: u64) -> Result<Vec<u8>, NetError> {
        let mut line = Vec::new();
        let result = (&mut self.source).take(limit).read_until(b'\n', &mut line);
        match result.map_err(|_| NetError::Lost)? as u64 {
            length if line.ends_with(b"\n") => self.budget.spend(length).map(|()| line),
            length if length == limit => Err(NetError::TooLarge),
            _ => Err(NetError::Lost),
        }
    }
}

/// A token bucket of bytes. A player needs an eighth of its rate.
struct RateBudget {
    bytes: u64,
    filled_at: Instant,
}

impl RateBudget {
    const BYTES_PER_SECOND: u64 = 128 << 10;
    const MAX_BYTES: u64 = 1 << 20;
    /// A shorter message counts as this long, which limits the number of messages too.
    const MIN_MESSAGE_BYTES: u64 = 256;

    fn full() -> Self {
        Self { bytes: Self::MAX_BYTES, filled_at: Instant::now() }
    }

    fn spend(&mut self, bytes: u64) -> Result<(), NetError> {
        let since = std::mem::replace(&mut self.filled_at, Instant::now()).elapsed();
        let gained = (since.as_secs_f64() * Self::BYTES_PER_SECOND as f64) as u64;
        let available = self.bytes.saturating_add(gained).min(Self::MAX_BYTES);
        let left = available.checked_sub(bytes.max(Self::MIN_MESSAGE_BYTES));
        self.bytes = left.ok_or(NetError::TooFast)?;
        Ok(())
    }
}
