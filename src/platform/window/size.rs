//! The window's size and position, full screen and vertical sync: applies the settings, and saves
//! the size that the player drags the window to.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{Monitor, MonitorSelection, OnMonitor, PresentMode, PrimaryMonitor, WindowMode},
};
use zuma_core::game::Settings;
use zuma_tools::storage::user::Profile;

use super::work_area::work_area;
use crate::app::AppSystems;

/// The smallest size that the window can be dragged to, in logical pixels.
pub(super) const MIN_SIZE: Vec2 = vec2(480.0, 270.0);
/// The most that a title bar and borders add to the size, in logical pixels.
const DECORATION_SIZE: Vec2 = vec2(16.0, 44.0);
const MAX_SIZE: Vec2 = Vec2::splat(8192.0);
/// The size until the player has chosen one.
const DEFAULT_SIZE: [u16; 2] = [1280, 720];
/// A new size is saved when it has not changed for this long, and so the drag is over.
const SAVE_DELAY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        place_and_show_window.run_if(run_once).before(AppSystems::Measure),
        // The first frame is always windowed, so that there is a size and a position to return to
        // from full screen. Bevy gives winit neither for a window that starts in full screen.
        apply_window_settings.run_if(not(run_once)).in_set(AppSystems::Present),
        save_window_size.run_if(resource_exists::<LastWindowSize>).in_set(AppSystems::Present),
    );
    app.add_systems(Update, systems).add_observer(detach_from_monitor);
}

/// The size to open the window with, in logical pixels.
pub(crate) fn saved_size(settings: &Settings) -> Vec2 {
    Vec2::from(settings.window_size.unwrap_or(DEFAULT_SIZE).map(f32::from))
        .clamp(MIN_SIZE, MAX_SIZE)
}

/// Centres a window of `size` in `room`. One that is too large shrinks, and keeps its shape.
fn fit_into(size: Vec2, room: IRect) -> IRect {
    let size = (size * (room.size().as_vec2() / size).min_element().min(1.0)).round().as_ivec2();
    let min = room.min + (room.size() - size) / 2;
    IRect { min, max: min + size }
}

/// A Wayland compositor places and limits a window itself, and reports only a rounded scale for
/// its monitors.
fn is_placed_by_compositor() -> bool {
    #[cfg(target_os = "linux")]
    return super::environment::has_wayland();
    #[cfg(not(target_os = "linux"))]
    false
}

/// Fits the window into the main monitor's work area, and shows it.
fn place_and_show_window(
    mut commands: Commands,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    profile: Res<Profile>,
    mut window: Single<&mut Window>,
) {
    let usable = monitors.iter().filter(|(monitor, _)| monitor.physical_size().min_element() > 0);
    if let Some((monitor, _)) = usable.max_by_key(|&(_, is_primary)| is_primary)
        && !is_placed_by_compositor()
    {
        let (min, scale) = (monitor.physical_position, monitor.scale_factor as f32);
        let whole = IRect { min, max: min + monitor.physical_size().as_ivec2() };
        let (area, decoration) =
            work_area(whole).map_or((whole, Vec2::ZERO), |area| (area, DECORATION_SIZE));
        // A window's position includes its title bar and borders, but its size does not.
        let room = IRect { max: area.max - (decoration * scale).as_ivec2(), ..area };
        let inside = fit_into(saved_size(&profile.settings()) * scale, room);
        let size = inside.size().as_vec2() / scale;
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::At(inside.min);
    }
    window.visible = true;
    commands.insert_resource(LastWindowSize { size: window.size(), changed_at: None });
}

/// The window's last size while it was not in full screen.
#[derive(Resource)]
struct LastWindowSize {
    size: Vec2,
    /// When the size changed, in real time, if it has not been saved since.
    changed_at: Option<Duration>,
}

fn save_window_size(
    window: Single<&Window>,
    (profile, time): (Res<Profile>, Res<Time<Real>>),
    mut last: ResMut<LastWindowSize>,
) {
    let (size, now) = (window.size(), time.elapsed());
    // A minimised window has no size. After full screen a window briefly keeps the monitor's size,
    // which is another reason to wait before saving.
    if window.mode != WindowMode::Windowed || size.cmplt(MIN_SIZE - 1.0).any() {
        last.changed_at = None;
    } else if !size.abs_diff_eq(last.size, 1.0) {
        *last = LastWindowSize { size, changed_at: Some(now) };
    } else if last.changed_at.take_if(|time| now - *time >= SAVE_DELAY).is_some() {
        profile.change_settings(move |settings| {
            settings.window_size = Some(size.round().as_u16vec2().into())
        });
    }
}

/// Bevy would despawn the window with its monitor, when that is unplugged or a laptop's lid closes.
fn detach_from_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

fn apply_window_settings(profile: Res<Profile>, window: Single<&mut Window>) {
    let (settings, mut window) = (profile.settings(), window.into_inner());
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    // Not `AutoVsync`, which prefers `FifoRelaxed`, and so tears whenever a frame is late.
    let present_mode = if settings.vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync };
    window.reborrow().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
    window.map_unchanged(|window| &mut window.present_mode).set_if_neq(present_mode);
}

#[cfg(test)]
mod tests {
    use zuma_tools::storage::user::UserFolders;

    use super::*;

    #[test]
    fn the_first_window_is_centred_and_keeps_its_shape_on_a_laptop() {
        let size = vec2(1280.0, 720.0);
        assert_eq!(fit_into(size, IRect::new(0, 40, 1920, 1080)), IRect::new(320, 200, 1600, 920));
        assert_eq!(fit_into(size, IRect::new(0, 0, 1366, 675)), IRect::new(83, 0, 1283, 675));
    }

    #[test]
    fn vertical_sync_uses_the_mode_that_never_tears() {
        let home = tempfile::tempdir().unwrap();
        let mut world = World::new();
        let folders = UserFolders { config: home.path().into(), data: home.path().into() };
        world.insert_resource(Profile::open(folders));
        let window = Window { present_mode: PresentMode::AutoNoVsync, ..default() };
        let window = world.spawn(window).id();
        world.run_system_cached(apply_window_settings).unwrap();
        assert_eq!(world.get::<Window>(window).unwrap().present_mode, PresentMode::Fifo);
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        let mut world = World::new();
        world.add_observer(detach_from_monitor);
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        world.flush();
        assert!(world.get::<Window>(window).is_some());
    }
}
