//! [`Desktop`]: a virtual X display, and starting programs on it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{ChildGuard, GAME_WINDOW, GameWindow, wait_for};

/// A virtual X display without a window manager.
///
/// Software rendering takes every core, so only one exists at a time: [`Desktop::new`] waits until
/// the last one is dropped.
pub struct Desktop {
    /// The value of `DISPLAY`, such as `:1`.
    name: String,
    pub(super) size: [f32; 2],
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
        GameWindow::spawn(self, command)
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
        (GameWindow::spawn(self, command), weston)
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
