//! Turns the UI nodes that Bevy has extracted into quads.
//!
//! Bevy's one UI shader samples a texture and measures three rounded boxes in every pixel, also in
//! the empty middle of a border. Here only the strips along a box's edges are measured.

use bevy::{
    math::Affine2,
    prelude::*,
    render::{render_asset::RenderAssets, texture::GpuImage},
    ui_render::{ExtractedGlyph, ExtractedUiItem, ExtractedUiNode, NodeType, shader_flags},
};

use super::quad::{Paint, Quad, RoundedBox};

/// A box whose plain middle has fewer pixels than this is one quad, because each further draw call
/// costs about as much as shading that many.
const MIN_MIDDLE_PIXELS: f32 = 1200.0;
/// The width of a box's anti-aliased edge, in pixels.
const SOFT_EDGE: f32 = 1.0;

/// Appends a node's quads. It returns `None`, and appends nothing, for the rare nodes that are left
/// to Bevy: rounded images, outer colours, and nodes that are both rotated and clipped.
pub(super) fn add(
    node: &ExtractedUiNode,
    glyphs: &[ExtractedGlyph],
    images: &RenderAssets<GpuImage>,
    quads: &mut Vec<Quad>,
) -> Option<()> {
    let mut writer = QuadWriter::new(node.transform, node.clip, quads)?;
    match node.item {
        ExtractedUiItem::Glyphs { ref range } => {
            for glyph in glyphs.get(range.clone())? {
                let area = Rect::from_center_size(glyph.translation, glyph.rect.size());
                writer.image(area, node.image, glyph.rect, glyph.color);
            }
        }
        ExtractedUiItem::Node { color, rect, border_radius, border, node_type, .. }
            if node.image == AssetId::default() =>
        {
            let sides = match node_type {
                NodeType::Rect => Vec4::ZERO,
                NodeType::Border(flags) => border_sides(flags),
                NodeType::Inverted => return None,
            };
            let (start, end) = (border.min_inset, border.max_inset);
            let shape = RoundedBox {
                part: Rect::from_center_size(Vec2::ZERO, rect.size()),
                half_size: rect.half_size(),
                radii: Vec4::from_array(border_radius.into()),
                border: vec4(start.x, start.y, end.x, end.y),
                sides,
            };
            writer.rounded_box(shape, color);
        }
        ExtractedUiItem::Node {
            color, rect, atlas_scaling, flip_x, flip_y, border_radius, ..
        } => {
            if border_radius != ResolvedBorderRadius::ZERO {
                return None;
            }
            let whole = Rect { min: Vec2::ZERO, max: images.get(node.image)?.size_2d().as_vec2() };
            let Rect { min, max } = atlas_scaling
                .map_or(whole, |scaling| Rect { min: rect.min / scaling, max: rect.max / scaling });
            let flip = BVec2::new(flip_x, flip_y);
            let texels =
                Rect { min: Vec2::select(flip, max, min), max: Vec2::select(flip, min, max) };
            writer.image(
                Rect::from_center_size(Vec2::ZERO, rect.size()),
                node.image,
                texels,
                color,
            );
        }
    }
    Some(())
}

fn border_sides(flags: u32) -> Vec4 {
    use shader_flags::{BORDER_BOTTOM, BORDER_LEFT, BORDER_RIGHT, BORDER_TOP};
    let sides = [BORDER_LEFT, BORDER_TOP, BORDER_RIGHT, BORDER_BOTTOM];
    sides.map(|side| f32::from(flags & side != 0)).into()
}

/// Clips and places one node's quads. Rectangles are in pixels from the node's centre.
struct QuadWriter<'a> {
    transform: Affine2,
    clip: Option<Rect>,
    quads: &'a mut Vec<Quad>,
}

impl<'a> QuadWriter<'a> {
    /// `clip` is in pixels of the canvas. `None` if it is not a rectangle in the node's own space.
    fn new(transform: Affine2, clip: Option<Rect>, quads: &'a mut Vec<Quad>) -> Option<Self> {
        let (x_axis, y_axis) = (transform.matrix2.x_axis, transform.matrix2.y_axis);
        let scale = vec2(x_axis.x, y_axis.y);
        let is_upright = x_axis.y == 0.0 && y_axis.x == 0.0 && scale.min_element() > 0.0;
        if clip.is_some() && !is_upright {
            return None;
        }
        // A clip that is open on one axis is infinite there, which a matrix would turn into NaN.
        let to_node = |pixel: Vec2| (pixel - transform.translation) / scale;
        let clip = clip.map(|clip| Rect { min: to_node(clip.min), max: to_node(clip.max) });
        Some(Self { transform, clip, quads })
    }

    /// Adds the unclipped part of `area`, with the paint that `paint_of` gives for that part.
    fn push(&mut self, area: Rect, colour: LinearRgba, paint_of: impl FnOnce(Rect) -> Paint) {
        let part = self.clip.map_or(area, |clip| area.intersect(clip));
        if !part.is_empty() {
            let placement = self.transform * Quad::covering(part);
            self.quads.push(Quad { placement, colour, paint: paint_of(part) });
        }
    }

    fn image(&mut self, area: Rect, image: AssetId<Image>, texels: Rect, colour: LinearRgba) {
        let texel_at = |point: Vec2| texels.min + (point - area.min) / area.size() * texels.size();
        self.push(area, colour, |part| Paint::Image {
            image,
            texels: Some(Rect { min: texel_at(part.min), max: texel_at(part.max) }),
        });
    }

    /// A large box becomes four strips along its edges. Its middle is a plain fill, or is left out
    /// of a border.
    fn rounded_box(&mut self, shape: RoundedBox, colour: LinearRgba) {
        let (whole, border) = (shape.part, shape.border);
        let paint_of = |part| Paint::RoundedBox(RoundedBox { part, ..shape });
        // The corners lie in the strips at the two ends of the box's longer side.
        let longer_side = if whole.width() > whole.height() { Vec2::X } else { Vec2::Y };
        let margin = longer_side * shape.radii.max_element() + SOFT_EDGE;
        let middle =
            Rect { min: whole.min + border.xy() + margin, max: whole.max - border.zw() - margin };
        if middle.is_empty() || middle.size().element_product() < MIN_MIDDLE_PIXELS {
            return self.push(whole, colour, paint_of);
        }
        if shape.sides == Vec4::ZERO {
            self.push(middle, colour, |_| Paint::Fill);
        }
        for strip in [
            Rect::new(whole.min.x, whole.min.y, whole.max.x, middle.min.y),
            Rect::new(whole.min.x, middle.min.y, middle.min.x, middle.max.y),
            Rect::new(middle.max.x, middle.min.y, whole.max.x, middle.max.y),
            Rect::new(whole.min.x, middle.max.y, whole.max.x, whole.max.y),
        ] {
            self.push(strip, colour, paint_of);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Vec2 = vec2(400.0, 200.0);

    fn box_quads(sides: Vec4, clip: Option<Rect>) -> Vec<Quad> {
        let shape = RoundedBox {
            part: Rect::from_center_size(Vec2::ZERO, SIZE),
            half_size: SIZE / 2.0,
            radii: Vec4::splat(8.0),
            border: Vec4::splat(3.0),
            sides,
        };
        let (mut quads, transform) = (Vec::new(), Affine2::from_translation(SIZE / 2.0));
        QuadWriter::new(transform, clip, &mut quads).unwrap().rounded_box(shape, LinearRgba::WHITE);
        quads
    }

    fn pixels(quads: &[Quad]) -> f32 {
        quads.iter().map(|quad| quad.placement.matrix2.determinant()).sum()
    }

    #[test]
    fn a_background_covers_each_pixel_once_and_a_border_leaves_out_the_middle() {
        assert_eq!(pixels(&box_quads(Vec4::ZERO, None)), SIZE.element_product());
        assert!(pixels(&box_quads(Vec4::ONE, None)) < SIZE.element_product() / 7.0);
    }

    #[test]
    fn a_clip_that_is_open_on_one_axis_cuts_only_the_other() {
        let clip = Rect::new(f32::NEG_INFINITY, 0.0, f32::INFINITY, 50.0);
        assert_eq!(pixels(&box_quads(Vec4::ZERO, Some(clip))), SIZE.x * 50.0);
    }

    #[test]
    fn a_clipped_mirrored_image_shows_the_matching_texels() {
        let (mut quads, clip) = (Vec::new(), Rect::new(0.0, 0.0, 25.0, 100.0));
        let mirrored = Rect { min: vec2(8.0, 0.0), max: vec2(0.0, 8.0) };
        let mut writer = QuadWriter::new(Affine2::IDENTITY, Some(clip), &mut quads).unwrap();
        writer.image(Rect::new(0.0, 0.0, 100.0, 100.0), default(), mirrored, LinearRgba::WHITE);
        let texels = Some(Rect { min: vec2(8.0, 0.0), max: vec2(6.0, 8.0) });
        assert_eq!(quads[0].paint, Paint::Image { image: default(), texels });
    }
}
