//! The part of the main monitor that no task bar or dock covers. winit gives only the whole.

use bevy::prelude::*;

/// In physical pixels. `None` without a window manager, where there are neither bars nor frames.
pub(super) fn of(monitor: IRect) -> Option<IRect> {
    Some(of_system(monitor)?.intersect(monitor)).filter(|area| area.size().min_element() > 200)
}

/// For a system that does not tell: bars take about a twentieth at each end.
#[cfg(not(windows))]
fn guessed(monitor: IRect) -> IRect {
    IRect::from_center_size(monitor.center(), monitor.size() * 9 / 10)
}

#[cfg(target_os = "linux")]
fn of_system(monitor: IRect) -> Option<IRect> {
    use x11rb::{
        connection::Connection,
        protocol::xproto::{AtomEnum, ConnectionExt},
    };
    if super::environment::has_wayland() {
        return Some(guessed(monitor));
    }
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots.get(screen)?.root;
    let name = server.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let area =
        server.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    let [x, y, width, height] =
        Vec::from_iter(area.value32()?.map(u32::cast_signed)).try_into().ok()?;
    Some(IRect::new(x, y, x + width, y + height))
}

#[cfg(windows)]
fn of_system(monitor: IRect) -> Option<IRect> {
    use winsafe::{HMONITOR, POINT, co::MONITOR};
    let middle = POINT { x: monitor.center().x, y: monitor.center().y };
    let area =
        HMONITOR::MonitorFromPoint(middle, MONITOR::DEFAULTTOPRIMARY).GetMonitorInfo().ok()?.rcWork;
    Some(IRect::new(area.left, area.top, area.right, area.bottom))
}

#[cfg(not(any(windows, target_os = "linux")))]
fn of_system(monitor: IRect) -> Option<IRect> {
    Some(guessed(monitor))
}
