//! [`GameWindow`]: the running program, with its frames and the clicks and keys that operate it.

use std::{
    cell::Cell,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use super::{
    ChildGuard, Desktop, Frame, GAME_WINDOW, TIMEOUT, set_vulkan_drivers, software_driver, wait_for,
};

/// The running program. Dropping this kills it.
pub struct GameWindow<'a> {
    desktop: &'a Desktop,
    /// Where the window is on the display, and its size, in pixels.
    pub(super) left: f32,
    pub(super) size: [f32; 2],
    pub process: ChildGuard,
    frames: Receiver<Frame>,
    /// How many controls have been clicked.
    click_count: Cell<usize>,
}

impl<'a> GameWindow<'a> {
    pub(super) fn spawn(desktop: &'a Desktop, mut command: Command) -> Self {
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
        let game = Self {
            desktop,
            left: 0.0,
            size: desktop.size,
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
