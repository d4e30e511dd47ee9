//! The program in a real window on a display of its own, with real clicks and keys.

use std::{
    cell::Cell,
    collections::BTreeMap,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(75);

/// How xdotool finds the game's window.
pub const ZUMA: &str = "--name ^Zuma$";

#[track_caller]
pub fn wait_for(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A child that does not outlive a failed test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Process {
    pub fn signal(&self, name: &str) {
        let id = self.0.id().to_string();
        let status = Command::new("sh").args(["-c", "kill -s \"$0\" \"$1\"", name, &id]).status();
        assert!(status.unwrap().success() || thread::panicking());
    }

    /// Its resident memory.
    pub fn megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1000.0
    }
}

/// One line of the program's frame log.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Frame {
    /// The menu, or else the activity.
    pub screen: String,
    /// Its board is drawn, and it takes input.
    pub is_ready: bool,
    /// A new picture of the ground is on its way.
    #[allow(dead_code, reason = "the benchmark reads it")]
    pub is_baking: bool,
    pub step: u32,
    pub score: u32,
    /// In the game's own systems.
    #[allow(dead_code, reason = "the benchmark reads it")]
    pub micros: u64,
    pub focus: Option<String>,
    /// How many are drawn, across and down.
    pub pixels: [u32; 2],
    /// The middle and the size, in pixels, of each control and message, by its name.
    pub boxes: BTreeMap<String, [f32; 4]>,
    #[serde(skip, default = "Instant::now")]
    pub arrived: Instant,
}

impl Frame {
    pub fn has(&self, name: &str) -> bool {
        self.boxes.contains_key(name)
    }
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
    pub fn open(&self, command: Command) -> Game<'_> {
        let game = self.start(command);
        self.fill();
        game
    }

    pub fn fill(&self) {
        let [width, height] = self.size;
        self.on_window(ZUMA, &format!("windowsize {width} {height} windowmove 0 0 windowfocus"));
    }

    /// Waits for the window that `search` finds, and has xdotool act on it. Its own wait has no end.
    pub fn on_window(&self, search: &str, acts: &str) -> String {
        let search = format!("search --onlyvisible {search}");
        wait_for(&search, || self.command("xdotool", &search).output().unwrap().status.success());
        self.ask("xdotool", &format!("{search} {acts}"))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Starts the program, and leaves its window as it makes it.
    pub fn start(&self, mut command: Command) -> Game<'_> {
        command.env("DISPLAY", self.name());
        self.follow(command)
    }

    /// Starts the program with no X display, on a Wayland compositor that fills this one.
    pub fn open_on_wayland(&self, mut command: Command, runtime: &Path) -> (Game<'_>, Process) {
        let [width, height] = self.size;
        let options = format!(
            "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --socket=wayland-test --width={width} --height={height}"
        );
        let mut weston = self.command("weston", &options);
        let weston = weston.env("XDG_RUNTIME_DIR", runtime).stderr(Stdio::null()).spawn();
        let weston = Process(weston.expect("this needs weston, which scripts/test installs"));
        self.on_window("--class Weston", "windowfocus");
        wait_for("the compositor", || runtime.join("wayland-test").exists());
        command.env("XDG_RUNTIME_DIR", runtime).env("WAYLAND_DISPLAY", "wayland-test");
        (self.follow(command), weston)
    }

    fn follow(&self, mut command: Command) -> Game<'_> {
        command.env("ZUMA_FRAME_LOG", "/dev/stdout");
        let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let (log, (sender, frames)) = (BufReader::new(process.0.stdout.take().unwrap()), channel());
        thread::spawn(move || {
            log.lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()).ok())
        });
        let game = Game { desktop: self, process, frames, presses: Cell::new(0) };
        // The window has fitted itself to the display by its third frame.
        (0..3).for_each(|_| _ = game.until("the first frames", |_| true));
        game
    }

    /// A program on this display. Spaces part the arguments.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.name);
        command
    }

    /// What a program prints on this display.
    pub fn ask(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output();
        let output =
            output.unwrap_or_else(|_| panic!("this needs {program}, which scripts/test installs"));
        assert!(output.status.success(), "{program} {arguments}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn xdotool(&self, words: &str) {
        self.ask("xdotool", words);
    }
}

impl Drop for Desktop {
    /// Asked to go, the server removes its socket; killed, it would not.
    fn drop(&mut self) {
        self.server.signal("TERM");
        _ = self.server.0.wait();
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    frames: Receiver<Frame>,
    presses: Cell<usize>,
}

impl Game<'_> {
    /// The first frame from now on for which `holds`.
    #[track_caller]
    pub fn until(&self, what: &str, holds: impl FnMut(&Frame) -> bool) -> Frame {
        self.until_within(PATIENCE, what, holds)
    }

    #[track_caller]
    pub fn until_within(
        &self,
        patience: Duration,
        what: &str,
        mut holds: impl FnMut(&Frame) -> bool,
    ) -> Frame {
        let (deadline, mut last) = (Instant::now() + patience, None);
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

    /// The next frame, with any that have not been read yet left out.
    #[track_caller]
    pub fn latest(&self) -> Frame {
        self.frames.try_iter().for_each(drop);
        self.until("a frame", |_| true)
    }

    /// Waits until a screen has been drawn for a few new frames, so that it is laid out.
    #[track_caller]
    pub fn shows(&self, screen: &str) -> Frame {
        self.frames.try_iter().for_each(drop);
        let mut frames = 0;
        self.until(screen, |frame| {
            frames = if frame.screen == screen && frame.is_ready { frames + 1 } else { 0 };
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

    /// Waits until a control has stood still for a few new frames, and gives the pixel at a share of its width.
    #[track_caller]
    fn find(&self, name: &str) -> impl Fn(f32) -> String + use<> {
        self.frames.try_iter().for_each(drop);
        let (mut last, mut frames) = (None, 0);
        let frame = self.until(name, |frame| {
            let found = frame.boxes.get(name).copied().filter(|_| frame.is_ready);
            frames = if found.is_some() && std::mem::replace(&mut last, found) == found {
                frames + 1
            } else {
                0
            };
            frames == 3
        });
        let [x, y, width, _] = frame.boxes[name];
        move |share| format!("{:.0} {y:.0}", x + (share - 0.5) * width)
    }

    /// Clicks the control of this name, once it is there.
    #[track_caller]
    pub fn press(&self, name: &str) {
        // Never twice on one spot, which could be taken for a double click.
        let share = [0.3, 0.5, 0.7][self.presses.replace(self.presses.get() + 1) % 3];
        self.press_at(name, share);
    }

    /// Clicks it at a share of its width.
    #[track_caller]
    pub fn press_at(&self, name: &str, share: f32) {
        self.desktop.xdotool(&format!("mousemove {} click 1", self.find(name)(share)));
    }

    pub fn drag(&self, name: &str, from: f32, to: f32) {
        let at = self.find(name);
        self.desktop.xdotool(&format!(
            "mousemove {} mousedown 1 mousemove {} mouseup 1",
            at(from),
            at(to)
        ));
        _ = self.find(name);
    }

    /// Drags through points that are shares of a node's width and height.
    pub fn stroke(&self, name: &str, points: &[[f32; 2]]) {
        _ = self.find(name);
        let [x, y, width, height] = self.until(name, |frame| frame.has(name)).boxes[name];
        let to = |[across, down]: &[f32; 2]| {
            format!("mousemove {:.0} {:.0}", x + (across - 0.5) * width, y + (down - 0.5) * height)
        };
        let moves: Vec<_> = points.iter().map(to).collect();
        self.desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", moves[0], moves.join(" ")));
        _ = self.find(name);
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desktop.xdotool(&format!("search {ZUMA} windowsize {width} {height}"));
    }

    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}"));
    }

    /// Waits for the program to end well by itself, and returns what it said on standard error.
    pub fn ends(self) -> String {
        self.ends_with(0)
    }

    pub fn ends_with(mut self, code: i32) -> String {
        wait_for("the program to end", || self.process.0.try_wait().unwrap().is_some());
        let said = std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap();
        assert_eq!(self.process.0.wait().unwrap().code(), Some(code), "{said}");
        said
    }
}
