//! The window itself: whether one can open, its size and mode, the pointer, and idling.

use std::{panic, time::Duration};

use bevy::{
    prelude::*,
    window::{
        CursorGrabMode, CursorIcon, CursorOptions, Monitor, MonitorSelection, PrimaryWindow,
        SystemCursorIcon, WindowMode, WindowResizeConstraints,
    },
    winit::{UpdateMode, WinitSettings},
};

use super::{Screen, Session, Viewer, input::Input, profile::Profile, ui::Toasts};
use crate::{
    formats::{profile::Settings, text::printable},
    view::{
        Frame, Scenery, Stage,
        canvas::{self, Canvas},
        graphics,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn(canvas::camera());
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    app.world_mut().spawn((Curtain, whole, BackgroundColor(Color::BLACK), GlobalZIndex(-1)));
    app.add_systems(
        Update,
        (
            (fit_monitor.run_if(run_once), measure).chain().in_set(Frame::Measure),
            (follow_settings, hold_pointer, lift_curtain, idle).in_set(Frame::Present),
        ),
    );
}

/// An app with Bevy's plugins and a window, or what to do if there cannot be one.
pub(super) fn app(settings: &Settings) -> Result<App, String> {
    // Held until the window has its own: an X server resets when its last client leaves.
    let _connection = require_display()?;
    graphics::require_adapter()?;
    super::speakers::silence_alsa();
    let window = Window {
        title: "Zuma".to_owned(),
        name: Some("zuma".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 480.0,
            min_height: 270.0,
            ..default()
        },
        mode: mode(settings),
        ..default()
    };
    // The window system loads its libraries by name, and panics if one is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(
            graphics::plugins().set(WindowPlugin { primary_window: Some(window), ..default() }),
        );
        app
    });
    panic::set_hook(hook);
    built.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        format!(
            "cannot open a window: {}\nOn Debian and Ubuntu, `sudo apt install libxkbcommon-x11-0 libxcursor1 \
             libxi6 libx11-xcb1 mesa-vulkan-drivers` brings what it needs",
            printable(cause.unwrap_or("the window system failed"))
        )
    })
}

#[cfg(target_os = "linux")]
fn require_display() -> Result<impl Sized, String> {
    x11rb::connect(None).map_err(|error| {
        format!(
            "found no display to open a window on ({}). Start it from a desktop with X11 or XWayland. \
             `zuma FILE`, `zuma batch` and `zuma render` need none",
            printable(&error.to_string())
        )
    })
}

#[cfg(not(target_os = "linux"))]
fn require_display() -> Result<impl Sized, String> {
    Ok(())
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

/// Shrinks the first window if the monitor is smaller.
fn fit_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let size = window.physical_size().as_vec2();
    let fits =
        monitors.iter().map(|monitor| (monitor.physical_size().as_vec2() / size).min_element());
    if let Some(share) = fits.reduce(f32::max).filter(|share| (0.1..1.0).contains(share)) {
        let size = (size * share).round().as_uvec2();
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn measure(window: Single<&Window, With<PrimaryWindow>>, mut canvas: ResMut<Canvas>) {
    // A minimised window has no size.
    if window.physical_size().min_element() > 0 {
        canvas.set_if_neq(Canvas {
            pixels: window.physical_size(),
            scale_factor: window.scale_factor(),
        });
    }
}

fn follow_settings(profile: Res<Profile>, window: Single<&mut Window, With<PrimaryWindow>>) {
    window
        .into_inner()
        .map_unchanged(|window| &mut window.mode)
        .set_if_neq(mode(&profile.settings));
}

/// Lets a new board fade in.
#[derive(Component)]
struct Curtain;

fn lift_curtain(
    mut curtain: Single<&mut BackgroundColor, With<Curtain>>,
    scenery: Res<Scenery>,
    time: Res<Time>,
) {
    let alpha = if scenery.is_ready() {
        (curtain.0.alpha() - 4.0 * time.delta_secs()).max(0.0)
    } else {
        1.0
    };
    curtain.set_if_neq(BackgroundColor(Color::BLACK.with_alpha(alpha)));
}

/// In the arcade a click beside the window would cost the game.
fn hold_pointer(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    stage: Res<Stage>,
    window: Single<(Entity, &Window, &mut CursorOptions), With<PrimaryWindow>>,
    mut was_held: Local<bool>,
) {
    let (entity, window, mut cursor) = window.into_inner();
    let is_held = *screen == Screen::Playing
        && stage.is_arcade()
        && window.focused
        && window.cursor_position().is_some();
    if std::mem::replace(&mut *was_held, is_held) != is_held {
        cursor.grab_mode = if is_held { CursorGrabMode::Confined } else { CursorGrabMode::None };
        let icon = if is_held { SystemCursorIcon::Crosshair } else { SystemCursorIcon::Default };
        commands.entity(entity).insert(CursorIcon::from(icon));
    }
}

/// A paused game, and a menu in the background, draw a frame only when something happens.
fn idle(
    screen: Res<State<Screen>>,
    (session, viewer, stage): (Option<Res<Session>>, Option<Res<Viewer>>, Res<Stage>),
    window: Single<&Window, With<PrimaryWindow>>,
    (input, toasts, scenery, canvas): (Res<Input>, Res<Toasts>, Res<Scenery>, Res<Canvas>),
    gamepads: Query<(), With<Gamepad>>,
    time: Res<Time<Real>>,
    mut last_stir: Local<Duration>,
    mut winit: ResMut<WinitSettings>,
) {
    let is_moving = match screen.get() {
        Screen::Playing => {
            window.focused
                || stage
                    .simulation()
                    .turns()
                    .is_none_or(|turns| !turns.is_still(stage.simulation().now()))
        }
        Screen::Watching => viewer.is_some_and(|viewer| !viewer.is_paused),
        _ => session.is_none() && window.focused,
    };
    if is_moving
        || screen.is_changed()
        || input.is_stirring()
        || toasts.is_changed()
        || canvas.is_changed()
        || scenery.is_baking()
    {
        *last_stir = time.elapsed();
    }
    // A gamepad wakes nobody, so it is asked.
    let wait = Duration::from_millis(if gamepads.is_empty() { 1000 } else { 100 });
    let is_idle = time.elapsed() - *last_stir > Duration::from_secs(3);
    let mode = if is_idle { UpdateMode::reactive_low_power(wait) } else { UpdateMode::Continuous };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
