//! The program in a real window on a display of its own, with real clicks and keys.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(75);

/// A child that does not outlive a failed test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// One line of the program's frame log.
#[derive(Clone, Debug)]
pub struct Frame {
    pub screen: String,
    pub is_drawn: bool,
    pub step: u32,
    pub score: u32,
    /// The time in the game's own systems, and when the line arrived.
    pub cost: (Duration, Instant),
}

pub struct Desktop {
    name: String,
    size: [f32; 2],
    server: Process,
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
            .arg(format!("{width}x{height}x24"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("this needs Xvfb, which scripts/test installs"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let name = format!(":{}", number.expect("Xvfb started").unwrap());
        Self { name, size: [width as f32, height as f32], server }
    }

    /// Starts the program, and makes its window fill the display and take the keys.
    pub fn open(&self, mut command: Command) -> Game<'_> {
        command.env("DISPLAY", &self.name).env("ZUMA_FRAME_LOG", "/dev/stdout");
        let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let (log, (sender, frames)) = (BufReader::new(process.0.stdout.take().unwrap()), channel());
        thread::spawn(move || {
            log.lines().map_while(Result::ok).try_for_each(|line| {
                let words: Vec<_> = line.split(' ').collect();
                let [step, score, micros] = [2, 3, 4].map(|word| words[word].parse().unwrap());
                let cost = (Duration::from_micros(u64::from(micros)), Instant::now());
                sender.send(Frame {
                    screen: words[0].into(),
                    is_drawn: words[1] == "true",
                    step,
                    score,
                    cost,
                })
            })
        });
        let game = Game { desktop: self, process, frames };
        // The window has fitted itself to the display by its third frame.
        (0..3).for_each(|_| _ = game.until("the first frames", |_| true));
        let [width, height] = self.size;
        self.xdotool(&format!("search --sync --onlyvisible --name ^Zuma$ windowsize {width} {height} windowmove 0 0 windowfocus"));
        game
    }

    pub fn xdotool(&self, words: &str) {
        let status =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.name).status();
        assert!(
            status.expect("this needs xdotool, which scripts/test installs").success(),
            "xdotool {words}"
        );
    }
}

impl Drop for Desktop {
    /// Asked to go, the server removes its socket; killed, it would not.
    fn drop(&mut self) {
        let id = self.server.0.id().to_string();
        if Command::new("sh")
            .args(["-c", "kill \"$0\"", &id])
            .status()
            .is_ok_and(|status| status.success())
        {
            _ = self.server.0.wait();
        }
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    frames: Receiver<Frame>,
}

impl Game<'_> {
    /// The first frame from now on for which `holds`.
    #[track_caller]
    pub fn until(&self, what: &str, mut holds: impl FnMut(&Frame) -> bool) -> Frame {
        let (deadline, mut last) = (Instant::now() + PATIENCE, None);
        while let Ok(frame) =
            self.frames.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if holds(&frame) {
                return frame;
            }
            last = Some(frame);
        }
        panic!("waited in vain for {what}; the last frame was {last:?}");
    }

    /// Waits until a screen has been drawn for a few new frames, so that it is laid out.
    #[track_caller]
    pub fn shows(&self, screen: &str) -> Frame {
        self.frames.try_iter().for_each(drop);
        let mut frames = 0;
        self.until(screen, |frame| {
            frames = if frame.screen == screen && frame.is_drawn { frames + 1 } else { 0 };
            frames == 4
        })
    }

    /// Clicks at a point of the 1600 by 900 field.
    pub fn click(&self, x: f32, y: f32) {
        let [width, height] = self.desktop.size;
        let scale = (width / 1600.0).min(height / 900.0);
        let (x, y) = (width / 2.0 + (x - 800.0) * scale, height / 2.0 + (y - 450.0) * scale);
        self.desktop.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    }

    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}"));
    }

    /// Waits for the program to end well by itself, and returns what it said on standard error.
    pub fn ends(mut self) -> String {
        let deadline = Instant::now() + PATIENCE;
        while self.process.0.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "the program did not end");
            thread::sleep(Duration::from_millis(50));
        }
        let said = std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap();
        assert!(self.process.0.wait().unwrap().success(), "{said}");
        said
    }
}
