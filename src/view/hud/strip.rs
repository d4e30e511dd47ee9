//! [`Strip`], a UI node that shows a long carved drawing at any width without stretching it.

use std::borrow::Cow;

use bevy::{asset::AssetEventSystems, platform::collections::HashMap, prelude::*, ui::UiSystems};

use crate::{
    app::canvas::Canvas,
    view::art::{ArtAssets, hud_pictures, picture::Picture},
};

pub(super) fn plugin(app: &mut App) {
    // Between the layout and the upload of new images, so that no frame shows a strip at an old size.
    app.add_systems(PostUpdate, cut_strips.after(UiSystems::Layout).before(AssetEventSystems));
}

/// Fills its node with a drawing that is scaled to the node's height. Whatever is too long is cut out
/// just before the drawing's right end.
#[derive(Component)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(super) struct Strip {
    path: Cow<'static, str>,
    /// The size in pixels that the node's image was made for.
    size: UVec2,
}

impl Strip {
    pub fn new(path: impl Into<Cow<'static, str>>) -> Self {
        Self { path: path.into(), size: UVec2::ZERO }
    }
}

/// Drawings at their full length, by their path and their height in pixels.
type CarvedStrips = HashMap<(Cow<'static, str>, u32), Picture>;

fn cut_strips(
    (art, canvas): (Res<ArtAssets>, Res<Canvas>),
    mut strips: Query<(&mut Strip, &ComputedNode, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    mut carved: Local<CarvedStrips>,
) {
    if art.is_changed() || canvas.is_changed() {
        carved.clear();
    }
    // Equal strips share an image, and so are drawn in one batch.
    let mut cut = HashMap::new();
    for (mut strip, node, mut image_node) in &mut strips {
        let size = node.size.round().as_uvec2();
        if size.min_element() == 0 {
            continue;
        }
        if size != strip.size || art.is_changed() {
            let image = cut.entry((strip.path.clone(), size)).or_insert_with(|| {
                let whole = carved
                    .entry((strip.path.clone(), size.y))
                    .or_insert_with(|| hud_pictures::strip(art.drawing(&strip.path), size.y));
                images.add(hud_pictures::shortened(whole, size.x).into_image())
            });
            image_node.image = image.clone();
            strip.size = size;
        }
    }
}
