//! Holds off the screen saver while [`KeepScreenOn`] asks for it.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::app::AppSystems;

const REASON: &str = "A game is being played or watched";
/// Shorter than the shortest delay that a screen saver can be set to.
const RESET_INTERVAL: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeepScreenOn>()
        .add_systems(Update, update_inhibitor_thread.in_set(AppSystems::Present));
}

/// Whether the screen is to stay on although no key is pressed and the mouse lies still.
#[derive(Resource, Default)]
pub(crate) struct KeepScreenOn(pub bool);

/// The desktop may be slow to answer, so a thread asks it. Dropping the sender ends the thread.
fn update_inhibitor_thread(
    keep_screen_on: Res<KeepScreenOn>,
    mut thread_handle: Local<Option<Sender<()>>>,
) {
    if !keep_screen_on.0 {
        *thread_handle = None;
    } else if thread_handle.is_none() {
        let (sender, receiver) = channel();
        thread::spawn(move || inhibit_until_disconnected(&receiver));
        *thread_handle = Some(sender);
    }
}

fn inhibit_until_disconnected(receiver: &Receiver<()>) {
    let inhibitor = inhibit();
    loop {
        #[cfg(target_os = "linux")]
        if inhibitor.is_none() {
            reset_x11_timer();
        }
        if receiver.recv_timeout(RESET_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return drop(inhibitor);
        }
    }
}

/// Asks the desktop over D-Bus. The request holds until the returned connection is dropped.
#[cfg(target_os = "linux")]
fn inhibit() -> Option<impl Sized> {
    const SERVICE: Option<&str> = Some("org.freedesktop.ScreenSaver");
    let bus = zbus::blocking::Connection::session().ok()?;
    bus.call_method(SERVICE, "/org/freedesktop/ScreenSaver", SERVICE, "Inhibit", &("Zuma", REASON))
        .ok()?;
    Some(bus)
}

/// For a bare X11 window manager, which has no screen saver service on D-Bus.
#[cfg(target_os = "linux")]
fn reset_x11_timer() -> Option<()> {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    x11rb::connect(None).ok()?.0.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
}

#[cfg(not(target_os = "linux"))]
fn inhibit() -> Option<impl Sized> {
    keepawake::Builder::default().display(true).app_name("Zuma").reason(REASON).create().ok()
}
