//! The window's size and place, full screen, and vertical sync.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{Monitor, MonitorSelection, OnMonitor, PresentMode, PrimaryMonitor, WindowMode},
};
use zuma_core::game::Settings;
use zuma_tools::storage::user::Profile;

use super::work_area;
use crate::{
    app::AppSystems,
    ui::input::{Action, on_action},
};

/// In logical pixels.
pub(super) const LEAST: Vec2 = vec2(480.0, 270.0);
/// What a title bar and borders add, at most.
const FRAME: Vec2 = vec2(16.0, 44.0);
const FIRST: [u16; 2] = [1280, 720];
/// A drag is over when the size has stayed for this long.
const SETTLED: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        place.run_if(run_once).before(AppSystems::Measure),
        toggle_full_screen.in_set(AppSystems::Act).run_if(on_action(Action::FullScreen)),
        (follow_settings, remember.run_if(resource_exists::<Seen>)).in_set(AppSystems::Present),
    );
    app.add_systems(Update, systems).add_observer(outlive_monitor);
}

pub(super) fn wanted(settings: &Settings) -> Vec2 {
    Vec2::from(settings.window_size.unwrap_or(FIRST).map(f32::from))
        .clamp(LEAST, Vec2::splat(8192.0))
}

pub(super) fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

/// A window of `size` in the middle of `room`, in the same shape and no larger than that.
fn fitted(size: Vec2, room: IRect) -> IRect {
    let size = (size * (room.size().as_vec2() / size).min_element().min(1.0)).round().as_ivec2();
    let min = room.min + (room.size() - size) / 2;
    IRect { min, max: min + size }
}

/// A Wayland compositor places and bounds a window itself, and rounds the scale that it tells of.
fn is_placed_for_us() -> bool {
    #[cfg(target_os = "linux")]
    return super::environment::has_wayland();
    #[cfg(not(target_os = "linux"))]
    false
}

fn place(
    mut commands: Commands,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    profile: Res<Profile>,
    mut window: Single<&mut Window>,
) {
    let real = monitors.iter().filter(|(monitor, _)| monitor.physical_size().min_element() > 0);
    if let Some((monitor, _)) = real.max_by_key(|&(_, is_primary)| is_primary)
        && window.mode == WindowMode::Windowed
        && !is_placed_for_us()
    {
        let (min, scale) = (monitor.physical_position, monitor.scale_factor as f32);
        let whole = IRect { min, max: min + monitor.physical_size().as_ivec2() };
        let (area, frame) = work_area::of(whole).map_or((whole, Vec2::ZERO), |area| (area, FRAME));
        // A position is that of the frame's corner, and a size that of its inside.
        let room = IRect { max: area.max - (frame * scale).as_ivec2(), ..area };
        let inside = fitted(wanted(&profile.settings()) * scale, room);
        let size = inside.size().as_vec2() / scale;
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::At(inside.min);
    }
    window.visible = true;
    commands.insert_resource(Seen { size: window.size(), changed_at: None });
}

/// The window's last size, and since when it has had one that is not yet saved.
#[derive(Resource)]
struct Seen {
    size: Vec2,
    changed_at: Option<Duration>,
}

fn remember(
    window: Single<&Window>,
    (profile, time): (Res<Profile>, Res<Time<Real>>),
    mut seen: ResMut<Seen>,
) {
    let (size, now) = (window.size(), time.elapsed());
    // A minimised window has no size. Leaving full screen passes through the monitor's.
    if window.mode != WindowMode::Windowed || size.cmplt(LEAST - 1.0).any() {
        seen.changed_at = None;
    } else if !size.abs_diff_eq(seen.size, 1.0) {
        *seen = Seen { size, changed_at: Some(now) };
    } else if seen.changed_at.take_if(|at| now - *at >= SETTLED).is_some() {
        profile.change_settings(move |it| it.window_size = Some(size.round().as_u16vec2().into()));
    }
}

/// Bevy despawns a window with its monitor, which is unplugged or under a closed lid.
fn outlive_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

fn toggle_full_screen(profile: Res<Profile>) {
    let wanted = !profile.settings().full_screen;
    profile.change_settings(move |settings| settings.full_screen = wanted);
}

fn follow_settings(profile: Res<Profile>, window: Single<&mut Window>) {
    let (settings, mut window) = (profile.settings(), window.into_inner());
    let present = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    window.reborrow().map_unchanged(|window| &mut window.mode).set_if_neq(mode(&settings));
    window.map_unchanged(|window| &mut window.present_mode).set_if_neq(present);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_is_centred_and_keeps_its_shape_on_a_laptop() {
        let size = vec2(1280.0, 720.0);
        assert_eq!(fitted(size, IRect::new(0, 40, 1920, 1080)), IRect::new(320, 200, 1600, 920));
        assert_eq!(fitted(size, IRect::new(0, 0, 1366, 675)), IRect::new(83, 0, 1283, 675));
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        let mut world = World::new();
        world.add_observer(outlive_monitor);
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        world.flush();
        assert!(world.get::<Window>(window).is_some());
    }
}
