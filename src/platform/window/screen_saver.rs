//! Keeps the screen on during a game and a replay, which a gamepad or nobody's hand drives.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    app::AppSystems,
    ui::navigation::{Activity, Menu},
};

const REASON: &str = "A game is being played or watched";
/// Less than the shortest wait that a screen saver has.
const RENEW_EVERY: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(AppSystems::Present));
}

/// The thread ends when its sender is dropped. It is one because the desktop may be slow to answer.
fn follow(
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    mut holder: Local<Option<Sender<()>>>,
) {
    if !matches!(activity.get(), Activity::Play | Activity::Watch) || *menu != Menu::None {
        *holder = None;
    } else if holder.is_none() {
        let (sender, receiver) = channel();
        thread::spawn(move || hold(&receiver));
        *holder = Some(sender);
    }
}

fn hold(until_dropped: &Receiver<()>) {
    let inhibitor = inhibit();
    loop {
        #[cfg(target_os = "linux")]
        if inhibitor.is_none() {
            reset_x11_timer();
        }
        if until_dropped.recv_timeout(RENEW_EVERY) != Err(RecvTimeoutError::Timeout) {
            return drop(inhibitor);
        }
    }
}

/// The desktop lets go when the connection closes.
#[cfg(target_os = "linux")]
fn inhibit() -> Option<impl Sized> {
    const SERVICE: Option<&str> = Some("org.freedesktop.ScreenSaver");
    let bus = zbus::blocking::Connection::session().ok()?;
    bus.call_method(SERVICE, "/org/freedesktop/ScreenSaver", SERVICE, "Inhibit", &("Zuma", REASON))
        .ok()?;
    Some(bus)
}

/// A bare window manager has no such service.
#[cfg(target_os = "linux")]
fn reset_x11_timer() -> Option<()> {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    x11rb::connect(None).ok()?.0.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
}

#[cfg(not(target_os = "linux"))]
fn inhibit() -> Option<impl Sized> {
    keepawake::Builder::default().display(true).app_name("Zuma").reason(REASON).create().ok()
}
