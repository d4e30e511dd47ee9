//! Pictures that take too long to draw within a frame. Each fades in when it is ready.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    app::{AppSystems, canvas::Canvas},
    platform::window::KeepAwake,
    view::art::picture::Picture,
};

const FADE_SECONDS: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(AppSystems::Finish));
}

#[derive(Component)]
struct Painting {
    draw: Arc<dyn Fn(f32) -> Picture + Send + Sync>,
    /// The scale that it was last begun for.
    scale: Option<f32>,
    task: Option<Task<Picture>>,
    is_there: bool,
}

/// It fills its node. `draw` is given the pixels to a unit.
pub(crate) fn painting(draw: impl Fn(f32) -> Picture + Send + Sync + 'static) -> impl Bundle {
    (
        Painting { draw: Arc::new(draw), scale: None, task: None, is_there: false },
        ImageNode::default()
            .with_color(Color::WHITE.with_alpha(0.0))
            .with_mode(NodeImageMode::Stretch),
    )
}

fn paint(
    (canvas, time): (Res<Canvas>, Res<Time<Real>>),
    mut paintings: Query<(&mut Painting, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<KeepAwake>,
) {
    let scale = canvas.scale();
    for (mut painting, mut node) in &mut paintings {
        if let Some(picture) = painting.task.as_mut().and_then(check_ready) {
            node.image = images.add(picture.into_image());
            (painting.task, painting.is_there) = (None, true);
        }
        if painting.task.is_none() && painting.scale.replace(scale) != Some(scale) {
            let draw = painting.draw.clone();
            // In the pool for computing it would wait for the ground behind the menu.
            painting.task = Some(IoTaskPool::get().spawn(async move { draw(scale) }));
        }
        let alpha = node.color.alpha();
        if painting.is_there && alpha < 1.0 {
            node.color.set_alpha((alpha + time.delta_secs() / FADE_SECONDS).min(1.0));
        }
        if painting.task.is_some() {
            awake.renew();
        }
    }
}
