//! Finds the part of a monitor that no task bar or dock covers. winit only knows the whole monitor.

use bevy::prelude::*;

/// A work area whose width or height is no more than this, in pixels, is taken for a mistake.
const IMPLAUSIBLE_PIXELS: i32 = 200;

/// The work area in physical pixels. It is `None` without a window manager, where there are neither
/// task bars nor title bars.
pub(super) fn work_area(monitor: IRect) -> Option<IRect> {
    Some(system_work_area(monitor)?.intersect(monitor))
        .filter(|area| area.size().min_element() > IMPLAUSIBLE_PIXELS)
}

/// For a system that cannot be asked: bars take about a twentieth of the monitor at each edge.
#[cfg(not(windows))]
fn estimate(monitor: IRect) -> IRect {
    IRect::from_center_size(monitor.center(), monitor.size() * 9 / 10)
}

#[cfg(target_os = "linux")]
fn system_work_area(monitor: IRect) -> Option<IRect> {
    use x11rb::{
        connection::Connection,
        protocol::xproto::{AtomEnum, ConnectionExt},
    };
    if super::environment::has_wayland() {
        return Some(estimate(monitor));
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
fn system_work_area(monitor: IRect) -> Option<IRect> {
    use winsafe::{HMONITOR, POINT, co::MONITOR};
    let middle = POINT { x: monitor.center().x, y: monitor.center().y };
    let area =
        HMONITOR::MonitorFromPoint(middle, MONITOR::DEFAULTTOPRIMARY).GetMonitorInfo().ok()?.rcWork;
    Some(IRect::new(area.left, area.top, area.right, area.bottom))
}

#[cfg(not(any(windows, target_os = "linux")))]
fn system_work_area(monitor: IRect) -> Option<IRect> {
    Some(estimate(monitor))
}
