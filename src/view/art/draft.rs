//! When a large picture is first baked as a draft, at a low resolution, and how each is sampled.

use bevy::{image::ImageSampler, prelude::*};

/// The resolution at which a much larger window first shows a new ground or backdrop.
pub(crate) const FIRST_DRAFT: Vec2 = vec2(1280.0, 720.0);
/// A draft is worth baking only if the real scale is more than this many times the draft's.
pub(crate) const MIN_SAVING: f32 = 1.6;

/// The scale at which `size` units have as many pixels as a window of `pixels`. `None` if that saves
/// little time against the real `scale`.
pub(crate) fn draft_scale(size: Vec2, scale: f32, pixels: Vec2) -> Option<f32> {
    let lower = (pixels.element_product() / size.element_product()).sqrt();
    (scale > MIN_SAVING * lower).then_some(lower)
}

/// An exact picture has one texel per pixel. Filtering it would change nothing, and be slow on a
/// software renderer.
pub(crate) fn sampler(is_exact: bool) -> ImageSampler {
    if is_exact { ImageSampler::nearest() } else { ImageSampler::linear() }
}
