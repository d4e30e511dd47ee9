//! Runs the program in a real window on a virtual X display, and operates it with `xdotool`.
//!
//! Tests see what the window shows through its frame log, a line of JSON for each frame, which
//! `ZUMA_FRAME_LOG` turns on. The window benchmark shares this file.

use std::{
    cell::Cell,
    collections::BTreeMap,
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, channel},
    },
    thread,
    time::{Duration, Instant},
};

/// How long any wait may last. Only a hung program takes this long.
const TIMEOUT: Duration = Duration::from_secs(75);

/// The arguments with which `xdotool search` finds the game's window.
pub const GAME_WINDOW: &str = "--name ^Zuma$";

/// Polls until `condition` holds. `what` names it in the message of a timeout.
#[track_caller]
pub fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIMEOUT;
    while !condition() {
        assert!(Instant::now() < deadline, "timed out waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// The manifest of lavapipe, Mesa's software Vulkan driver.
pub fn software_driver() -> PathBuf {
    let manifests = fs::read_dir("/usr/share/vulkan/icd.d").into_iter().flatten().flatten();
    let names = ["lvp_icd.json".to_owned(), format!("lvp_icd.{}.json", std::env::consts::ARCH)];
    let mut lavapipe = manifests.filter(|file| names.iter().any(|name| file.file_name() == **name));
    lavapipe.next().expect("this needs mesa-vulkan-drivers, which scripts/test installs").path()
}

/// Lets `command` see only the Vulkan drivers with these manifests.
pub fn set_vulkan_drivers(command: &mut Command, manifests: &[PathBuf]) {
    let list = std::env::join_paths(manifests).unwrap();
    // Older Vulkan loaders know only the second name.
    command.env("VK_DRIVER_FILES", &list).env("VK_ICD_FILENAMES", &list);
    for name in ["VK_ADD_DRIVER_FILES", "WGPU_BACKEND", "WGPU_ADAPTER_NAME"] {
        command.env_remove(name);
    }
}

/// A child process that is killed when this is dropped, so it does not outlive a failed test.
pub struct ChildGuard(pub Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl ChildGuard {
    /// Sends a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let id = self.0.id().to_string();
        let status = Command::new("sh").args(["-c", "kill -s \"$0\" \"$1\"", name, &id]).status();
        assert!(status.unwrap().success() || thread::panicking());
    }

    pub fn resident_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1000.0
    }
}

/// One line of the program's frame log.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Frame {
    /// The name of the open `Menu`, or of the `Activity` if no menu is open.
    pub screen: String,
    /// Whether the screen has all of its pictures and input is accepted.
    pub is_ready: bool,
    /// Whether a picture is being rendered in the background.
    pub is_baking: bool,
    /// The simulation's step, of which there are 60 a second.
    pub step: u32,
    /// The points of an arcade game, or the shots fired in a turn-based one.
    pub score: u32,
    /// The microseconds that the game's own systems took.
    #[allow(dead_code, reason = "the benchmark reads it")]
    pub micros: u64,
    /// The name of the focused control.
    pub focus: Option<String>,
    /// The width and height of the canvas, which a low quality makes smaller than the window.
    pub pixels: [u32; 2],
    /// Each named control and toast, with its centre's x and y, its width and its height in pixels.
    pub boxes: BTreeMap<String, [f32; 4]>,
    /// When the line was read.
    #[serde(skip, default = "Instant::now")]
    pub arrived: Instant,
}

impl Frame {
    /// Whether a control or a toast of this name is shown.
    pub fn has(&self, name: &str) -> bool {
        self.boxes.contains_key(name)
    }
}

/// A virtual X display without a window manager.
///
/// Software rendering takes every core, so only one exists at a time: [`Desktop::new`] waits until
/// the last one is dropped.
pub struct Desktop {
    /// The value of `DISPLAY`, such as `:1`.
    name: String,
    size: [f32; 2],
    server: ChildGuard,
    _exclusive: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Self {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _exclusive = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
            .arg(format!("{width}x{height}x24"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = ChildGuard(server.expect("this needs Xvfb, which scripts/test installs"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let name = format!(":{}", number.expect("Xvfb started").unwrap());
        Self { name, size: [width as f32, height as f32], server, _exclusive }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Starts the program, and makes its window fill the display and take the keys.
    pub fn open(&self, command: Command) -> GameWindow<'_> {
        let game = self.open_unmaximised(command);
        self.maximise_game_window();
        game
    }

    /// Starts the program, and makes its window fill the left half of the display (0) or the right
    /// one (1). It gets no focus, and so never confines the pointer.
    pub fn open_in_half(&self, command: Command, half: u8) -> GameWindow<'_> {
        let mut game = self.open_unmaximised(command);
        let [width, height] = [self.size[0] / 2.0, self.size[1]];
        (game.left, game.size) = (f32::from(half) * width, [width, height]);
        let commands = format!("windowsize {width} {height} windowmove {} 0", game.left);
        self.xdotool_on_window(
            &format!("--all --pid {} {GAME_WINDOW}", game.process.0.id()),
            &commands,
        );
        game
    }

    /// Starts the program, and leaves its window where and as large as the program makes it.
    pub fn open_unmaximised(&self, mut command: Command) -> GameWindow<'_> {
        command.env("DISPLAY", self.name());
        self.spawn_game(command)
    }

    /// Starts the program with no X display, on a Wayland compositor that fills this display.
    /// Returns the compositor too.
    pub fn open_on_wayland(
        &self,
        mut command: Command,
        runtime: &Path,
    ) -> (GameWindow<'_>, ChildGuard) {
        let [width, height] = self.size;
        let options = format!(
            "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config \
             --socket=wayland-test --width={width} --height={height}"
        );
        let mut weston = self.command("weston", &options);
        let weston = weston.env("XDG_RUNTIME_DIR", runtime).stderr(Stdio::null()).spawn();
        let weston = ChildGuard(weston.expect("this needs weston, which scripts/test installs"));
        self.xdotool_on_window("--class Weston", "windowfocus");
        wait_for("the compositor", || runtime.join("wayland-test").exists());
        command.env("XDG_RUNTIME_DIR", runtime).env("WAYLAND_DISPLAY", "wayland-test");
        (self.spawn_game(command), weston)
    }

    fn spawn_game(&self, mut command: Command) -> GameWindow<'_> {
        // The machine's own graphics card may be unable to present to a virtual display.
        if !command.get_envs().any(|(name, _)| name == "VK_DRIVER_FILES") {
            set_vulkan_drivers(&mut command, &[software_driver()]);
        }
        command.env("ZUMA_FRAME_LOG", "/dev/stdout");
        let mut process = ChildGuard(command.stdout(Stdio::piped()).spawn().unwrap());
        let log = BufReader::new(process.0.stdout.take().unwrap());
        let (sender, frames) = channel();
        thread::spawn(move || {
            let mut lines = log.lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()).ok())
        });
        let game = GameWindow {
            desktop: self,
            left: 0.0,
            size: self.size,
            process,
            frames,
            click_count: Cell::new(0),
        };
        // The window has fitted itself to the display by its third frame.
        for _ in 0..3 {
            game.wait_until("the first frames", |_| true);
        }
        game
    }

    /// Makes the game's window fill the display, and gives it the focus.
    pub fn maximise_game_window(&self) {
        let [width, height] = self.size;
        let commands = format!("windowsize {width} {height} windowmove 0 0 windowfocus");
        self.xdotool_on_window(GAME_WINDOW, &commands);
    }

    /// A command that runs a program on this display. `arguments` is split at spaces.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.name);
        command
    }

    /// Runs a program on this display, and returns its standard output.
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output();
        let output =
            output.unwrap_or_else(|_| panic!("this needs {program}, which scripts/test installs"));
        assert!(output.status.success(), "{program} {arguments}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn xdotool(&self, commands: &str) {
        self.run("xdotool", commands);
    }

    /// Waits for the window that `search` finds, runs `commands` on it, and returns their output.
    pub fn xdotool_on_window(&self, search: &str, commands: &str) -> String {
        // Not `search --sync`, which has no timeout.
        let search = format!("search --onlyvisible {search}");
        wait_for(&search, || self.command("xdotool", &search).output().unwrap().status.success());
        self.run("xdotool", &format!("{search} {commands}"))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // On `TERM` the server removes its socket. If it were killed, it would leave that behind.
        self.server.signal("TERM");
        _ = self.server.0.wait();
    }
}

/// The running program. Dropping this kills it.
pub struct GameWindow<'a> {
    desktop: &'a Desktop,
    /// Where the window is on the display, and its size, in pixels.
    left: f32,
    size: [f32; 2],
    pub process: ChildGuard,
    frames: Receiver<Frame>,
    /// How many controls have been clicked.
    click_count: Cell<usize>,
}

impl GameWindow<'_> {
    /// Returns the first unread frame that meets `condition`. `what` names it in the message of a
    /// timeout.
    #[track_caller]
    pub fn wait_until(&self, what: &str, condition: impl FnMut(&Frame) -> bool) -> Frame {
        self.wait_until_with_timeout(TIMEOUT, what, condition)
    }

    #[track_caller]
    pub fn wait_until_with_timeout(
        &self,
        timeout: Duration,
        what: &str,
        mut condition: impl FnMut(&Frame) -> bool,
    ) -> Frame {
        let (deadline, mut last) = (Instant::now() + timeout, None);
        while let Ok(frame) =
            self.frames.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if condition(&frame) {
                return frame;
            }
            last = Some(frame);
        }
        panic!("timed out waiting for {what}; the last frame was {last:?}");
    }

    pub fn skip_unread_frames(&self) {
        self.frames.try_iter().for_each(drop);
    }

    /// Skips the unread frames, and returns the next one that is drawn.
    #[track_caller]
    pub fn next_frame(&self) -> Frame {
        self.skip_unread_frames();
        self.wait_until("a frame", |_| true)
    }

    /// Waits until a screen has been drawn for a few new frames, so that it is laid out.
    #[track_caller]
    pub fn wait_for_screen(&self, screen: &str) -> Frame {
        self.skip_unread_frames();
        let mut frames = 0;
        self.wait_until(screen, |frame| {
            frames = if frame.screen == screen && frame.is_ready { frames + 1 } else { 0 };
            frames == 4
        })
    }

    /// Waits until a control has stood still for a few new frames, and returns its box.
    #[track_caller]
    fn wait_for_control(&self, name: &str) -> [f32; 4] {
        self.skip_unread_frames();
        let (mut last_box, mut still_frames) = (None, 0);
        let frame = self.wait_until(name, |frame| {
            let found = frame.boxes.get(name).copied().filter(|_| frame.is_ready);
            let is_still = found.is_some() && std::mem::replace(&mut last_box, found) == found;
            still_frames = if is_still { still_frames + 1 } else { 0 };
            still_frames == 3
        });
        let [x, y, width, height] = frame.boxes[name];
        [self.left + x, y, width, height]
    }

    /// Clicks at a point of the 1600 by 900 screen that the game is laid out on.
    pub fn click_at(&self, x: f32, y: f32) {
        let [width, height] = self.size;
        let scale = (width / 1600.0).min(height / 900.0);
        let (x, y) = (width / 2.0 + (x - 800.0) * scale, height / 2.0 + (y - 450.0) * scale);
        self.desktop.xdotool(&format!("mousemove {:.0} {y:.0} click 1", self.left + x));
    }

    /// Waits for the control of this name, and clicks it.
    #[track_caller]
    pub fn click_control(&self, name: &str) {
        // Two clicks in a row on one spot could be taken for a double click.
        let count = self.click_count.replace(self.click_count.get() + 1);
        self.click_control_at(name, [0.3, 0.5, 0.7][count % 3]);
    }

    /// Clicks a control at a share of its width, from 0 at the left to 1.
    #[track_caller]
    pub fn click_control_at(&self, name: &str, share: f32) {
        let mouse_move = mouse_move_within(self.wait_for_control(name), [share, 0.5]);
        self.desktop.xdotool(&format!("{mouse_move} click 1"));
    }

    /// Drags along a control, from one share of its width to another.
    pub fn drag(&self, name: &str, from: f32, to: f32) {
        self.drag_through(name, &[[from, 0.5], [to, 0.5]]);
    }

    /// Drags through points that are shares of a node's width and height.
    pub fn drag_through(&self, name: &str, points: &[[f32; 2]]) {
        let node = self.wait_for_control(name);
        let moves: Vec<_> = points.iter().map(|&point| mouse_move_within(node, point)).collect();
        self.desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", moves[0], moves.join(" ")));
        self.wait_for_control(name);
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desktop.xdotool(&format!("search {GAME_WINDOW} windowsize {width} {height}"));
    }

    /// Presses keys in turn, such as `"Down ctrl+z Return"`.
    pub fn press_keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}"));
    }

    /// Waits for the program to exit with code 0, and returns its standard error.
    pub fn wait_for_exit(self) -> String {
        self.wait_for_exit_code(0)
    }

    pub fn wait_for_exit_code(mut self, code: i32) -> String {
        wait_for("the program to exit", || self.process.0.try_wait().unwrap().is_some());
        let stderr = std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap();
        assert_eq!(self.process.0.wait().unwrap().code(), Some(code), "{stderr}");
        stderr
    }
}

/// The `xdotool` command that moves the mouse to these shares of a box's width and height.
fn mouse_move_within([x, y, width, height]: [f32; 4], [across, down]: [f32; 2]) -> String {
    format!("mousemove {:.0} {:.0}", x + (across - 0.5) * width, y + (down - 0.5) * height)
}
