//! Keeps a screen out of sight until all of its pictures are there: each game's scenery, and every
//! [`AsyncImage`].
//!
//! Meanwhile the window holds its last frame. It has none at the start of the program and after a
//! resize, and then shows a splash screen.

use bevy::prelude::*;

use super::{
    navigation::Activity,
    widgets::{AsyncImage, AsyncImageSystems, PictureRenderer, fill_parent, heading},
};
use crate::{
    app::{AppSystems, ScreenLoading, canvas::Canvas},
    locale::phrase,
    view::{Scenery, art::outline_style::OutlineStyle, ui_style},
};

const SPLASH_COLOUR: Color = Color::srgb(0.04, 0.17, 0.16);
const SPLASH_FONT_SIZE: f32 = 110.0;
/// The splash is drawn in this many frames while the window appears. After that it is only renewed
/// once in so many frames, which leaves the CPU to the missing pictures.
const SPLASH_FIRST_FRAMES: u32 = 4;
const SPLASH_RENEWAL_FRAMES: u32 = 15;
/// In front of every menu, and behind the toasts.
const SPLASH_Z_INDEX: (GlobalZIndex, ZIndex) = (GlobalZIndex(2), ZIndex(-1));

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        Splash,
        fill_parent(),
        BackgroundColor(SPLASH_COLOUR),
        SPLASH_Z_INDEX,
        children![heading(phrase!("game-name"), OutlineStyle::GOLD, SPLASH_FONT_SIZE)],
    ));
    app.add_systems(Update, update_loading.in_set(AppSystems::Finish).after(AsyncImageSystems));
}

#[derive(Component)]
struct Splash;

#[derive(Default)]
struct FrameHistory {
    /// Whether the window shows a whole screen, drawn at its present size.
    has_frame: bool,
    lacked_picture: bool,
    /// How many frames have passed since the window last had a whole screen or another size.
    splash_frames: u32,
}

fn update_loading(
    (sceneries, activity): (Query<&Scenery>, Res<State<Activity>>),
    (images, renderer): (Query<&AsyncImage>, Res<PictureRenderer>),
    canvas: Res<Canvas>,
    mut loading: ResMut<ScreenLoading>,
    mut splash: Single<&mut Node, With<Splash>>,
    mut history: Local<FrameHistory>,
) {
    // Behind the title's menus no game is drawn.
    let lacks_scenery = *activity != Activity::Title && !sceneries.iter().all(Scenery::is_ready);
    let lacks_picture = lacks_scenery || images.iter().any(AsyncImage::is_blank);
    // One more frame lets the nodes that waited for the last picture be laid out.
    let is_incomplete =
        std::mem::replace(&mut history.lacked_picture, lacks_picture) || lacks_picture;
    history.has_frame = !is_incomplete || (history.has_frame && !canvas.is_changed());
    let is_counting = !history.has_frame && !canvas.is_changed();
    history.splash_frames = if is_counting { history.splash_frames + 1 } else { 0 };
    let is_splash_due = history.splash_frames < SPLASH_FIRST_FRAMES
        || history.splash_frames.is_multiple_of(SPLASH_RENEWAL_FRAMES);
    ui_style::set_shown(&mut splash, !history.has_frame);
    *loading = ScreenLoading {
        is_incomplete,
        is_frame_held: is_incomplete && (history.has_frame || !is_splash_due),
        is_baking: sceneries.iter().any(Scenery::is_baking) || renderer.is_busy(),
    };
}
