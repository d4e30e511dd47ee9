//! An image node whose picture takes longer than a frame to draw. The picture is drawn in the
//! background, again whenever the window's scale or the art changes, and fades in when it is first
//! ready.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    app::{AppSystems, canvas::Canvas},
    platform::window::IdleTimer,
    view::art::{ArtAssets, TextureLimit, picture::Picture},
};

const FADE_SECONDS: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_async_images.in_set(AppSystems::Finish));
}

#[derive(Component)]
struct AsyncImage {
    draw: Arc<dyn Fn(&ArtAssets, f32) -> Picture + Send + Sync>,
    /// The art and the scale that the latest task was started with.
    inputs: Option<(ArtAssets, f32)>,
    task: Option<Task<Picture>>,
    has_picture: bool,
}

/// An image that is stretched over its node. `draw` is given the art, and the number of pixels per
/// UI unit.
pub(crate) fn async_image(
    draw: impl Fn(&ArtAssets, f32) -> Picture + Send + Sync + 'static,
) -> impl Bundle {
    (
        AsyncImage { draw: Arc::new(draw), inputs: None, task: None, has_picture: false },
        ImageNode::default()
            .with_color(Color::WHITE.with_alpha(0.0))
            .with_mode(NodeImageMode::Stretch),
    )
}

/// Shows each finished picture, and starts a new task where the art or the scale has changed. An
/// image has one task at a time, so resizing the window does not pile them up.
fn update_async_images(
    (canvas, time): (Res<Canvas>, Res<Time<Real>>),
    (art, limit): (Res<ArtAssets>, Res<TextureLimit>),
    mut async_images: Query<(&mut AsyncImage, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    let inputs = (art.clone(), canvas.scale());
    for (mut image, mut node) in &mut async_images {
        if let Some(picture) = image.task.as_mut().and_then(check_ready) {
            node.image = images.add(picture.into_image());
            (image.task, image.has_picture) = (None, true);
        }
        if image.task.is_none() && image.inputs.as_ref() != Some(&inputs) {
            image.inputs = Some(inputs.clone());
            let (draw, (art, scale), limit) = (image.draw.clone(), inputs.clone(), *limit);
            let render = async move { limit.render_to_fit(scale, |scale| draw(&art, scale)) };
            // In the compute pool the task would queue behind the rendering of a level's ground.
            image.task = Some(IoTaskPool::get().spawn(render));
        }
        let alpha = node.color.alpha();
        if image.has_picture && alpha < 1.0 {
            node.color.set_alpha((alpha + time.delta_secs() / FADE_SECONDS).min(1.0));
        }
        if image.task.is_some() {
            idle_timer.reset();
        }
    }
}
