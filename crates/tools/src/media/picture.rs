//! Checks and decodes a level's picture. Its format is told by its contents and not by its name,
//! because browsers save many a PNG as `.jpg`.

use std::{
    io::Cursor,
    panic::{AssertUnwindSafe, catch_unwind},
};

use bevy_math::{UVec2, Vec2, uvec2, vec2};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage, imageops};
use resvg::tiny_skia::{ColorU8, IntSize, Pixmap, Transform};
use zuma_core::level::{MediaFault, MediaKind};

use super::{damaged, svg};

/// The most pixels that a picture may have across, and down.
pub const MAX_PICTURE_SIDE: u32 = 4096;
/// An SVG is drawn with no more pixels than a 4K screen has.
const MAX_SVG_PIXELS: f32 = 3840.0 * 2160.0;
/// To check an SVG it is drawn once, at this size.
const TRIAL_PIXELS: Vec2 = vec2(64.0, 36.0);

pub(super) fn check(bytes: &[u8]) -> Result<(), MediaFault> {
    match raster_format(bytes) {
        Some(format) => decode_raster(bytes, format).map(drop),
        None => decode_picture(bytes, TRIAL_PIXELS).map(drop),
    }
}

/// The whole picture in its own proportions, and just large enough to cover `pixels`. A PNG or a
/// JPEG is never enlarged.
pub fn decode_picture(bytes: &[u8], pixels: Vec2) -> Result<Pixmap, MediaFault> {
    let scaled = |size: Vec2, max_scale: f32| {
        let scale = (pixels / size).max_element().min(max_scale);
        (size * scale).round().as_uvec2().max(UVec2::ONE)
    };
    let no_size = || damaged("it has no size");
    if let Some(format) = raster_format(bytes) {
        let mut image = premultiplied(decode_raster(bytes, format)?.into_rgba8());
        let own_size = uvec2(image.width(), image.height());
        let size = scaled(own_size.as_vec2(), 1.0);
        if size != own_size {
            image = imageops::resize(&image, size.x, size.y, imageops::Triangle);
        }
        let size = IntSize::from_wh(size.x, size.y).ok_or_else(no_size)?;
        return Pixmap::from_vec(image.into_raw(), size).ok_or_else(no_size);
    }
    let tree = svg::parse(bytes)?;
    let own_size = vec2(tree.size().width(), tree.size().height());
    let max_scale = (MAX_PICTURE_SIDE as f32 / own_size.max_element())
        .min((MAX_SVG_PIXELS / own_size.element_product()).sqrt());
    let size = scaled(own_size, max_scale);
    let mut pixmap = Pixmap::new(size.x, size.y).ok_or_else(no_size)?;
    let scale = size.as_vec2() / own_size;
    let draw =
        || resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    // The renderer asserts things that a faulty file can make false. The known cases are refused
    // above, and any other must not end the game.
    catch_unwind(AssertUnwindSafe(draw)).map_err(|_| damaged("it cannot be drawn"))?;
    Ok(pixmap)
}

fn raster_format(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok()
}

/// Reads the size from the header, and decodes only a picture that is within the limit. A photo is
/// turned upright.
fn decode_raster(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, MediaFault> {
    if !matches!(format, ImageFormat::Png | ImageFormat::Jpeg) {
        return Err(MediaFault::WrongFormat(MediaKind::Picture));
    }
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_PICTURE_SIDE {
        let [width, height, max_side] = [width, height, MAX_PICTURE_SIDE].map(u64::from);
        return Err(MediaFault::TooManyPixels { width, height, max_side });
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// Scaling straight alpha would bleed the colours of transparent pixels into their neighbours.
fn premultiplied(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        let colour = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        pixel.0 = [colour.red(), colour.green(), colour.blue(), alpha];
    }
    image
}
