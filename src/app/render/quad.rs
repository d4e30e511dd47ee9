//! [`Quad`], the one thing that the renderer draws, and [`SpriteQuads`], through which the view
//! hands it a frame's sprites.

use bevy::{math::Affine2, prelude::*};

/// This frame's sprites of all games, from the back to the front. The renderer empties the list.
#[derive(Resource, Default)]
pub(crate) struct SpriteQuads(pub Vec<GameQuads>);

/// One game's sprites, from the back to the front.
pub(crate) struct GameQuads {
    /// The pixels of the canvas outside which nothing is drawn.
    pub scissor: URect,
    pub quads: Vec<Quad>,
    /// Keeps the quads' images loaded until they are drawn.
    #[expect(dead_code, reason = "the handles are only held")]
    pub images: Vec<Handle<Image>>,
}

/// A parallelogram on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quad {
    /// Maps the square from (0, 0) to (1, 1) to pixels of the canvas, with `y` pointing down.
    pub placement: Affine2,
    /// Multiplies the paint's colours and opacity.
    pub colour: LinearRgba,
    pub paint: Paint,
}

impl Quad {
    /// The placement of a quad that covers `rect`.
    pub fn covering(rect: Rect) -> Affine2 {
        Affine2::from_mat2_translation(Mat2::from_diagonal(rect.size()), rect.min)
    }
}

/// A rectangle round all the pixels that a quad with this placement touches.
pub(super) fn pixels_round(placement: Affine2) -> URect {
    let (centre, edges) = (placement.transform_point2(Vec2::splat(0.5)), placement.matrix2);
    let reach = (edges.x_axis.abs() + edges.y_axis.abs()) / 2.0;
    URect { min: (centre - reach).as_uvec2(), max: (centre + reach).ceil().as_uvec2() }
}

/// A quad, with the pixels of the canvas outside which it is not drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ClippedQuad {
    pub quad: Quad,
    pub scissor: URect,
}

impl ClippedQuad {
    /// A rectangle round all the pixels that the quad may change.
    pub fn pixels(&self) -> URect {
        pixels_round(self.quad.placement).intersect(self.scissor)
    }

    /// By how many whole pixels this quad lies beside `other`, if that is their only difference.
    pub fn shift_from(&self, other: &Self) -> Option<IVec2> {
        const ROUNDING_ERROR: f32 = 0.01;
        let mut moved = other.quad;
        moved.placement.translation = self.quad.placement.translation;
        let shift = moved.placement.translation - other.quad.placement.translation;
        let is_whole = shift.abs_diff_eq(shift.round(), ROUNDING_ERROR);
        (moved == self.quad && is_whole).then(|| shift.round().as_ivec2())
    }
}

/// What fills a quad. Each kind has a fragment shader of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    /// An image, or the part of it in `texels`. A `min` beyond its `max` mirrors the image.
    Image {
        image: AssetId<Image>,
        texels: Option<Rect>,
    },
    /// Like `Image`, but it replaces what lies under it. Its image's texels must never change.
    OpaqueImage {
        image: AssetId<Image>,
        texels: Option<Rect>,
    },
    /// The quad's colour alone.
    Fill,
    Soft(SoftShape),
    RoundedBox(RoundedBox),
    Ball(BallPaint),
}

impl Paint {
    /// The image that the paint samples. A paint that samples none gives Bevy's default image.
    pub(super) fn image(&self) -> AssetId<Image> {
        match *self {
            Self::Image { image, .. } | Self::OpaqueImage { image, .. } => image,
            Self::Fill | Self::Soft(_) | Self::RoundedBox(_) => default(),
            Self::Ball(ball) => ball.symbols,
        }
    }
}

/// A shape that fades out towards the quad's edges. The shader works it out, in less than half the
/// time that a software renderer takes to sample its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SoftShape {
    /// Fades from the centre.
    Glow,
    /// Fades from the horizontal middle line.
    Line,
}

impl SoftShape {
    /// What the quad spans, in units in which the shape fades to nothing at a distance of 1. A glow is
    /// invisible well before that.
    pub fn extent(self) -> Rect {
        let reach = match self {
            Self::Glow => 0.9,
            Self::Line => 1.0,
        };
        Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(reach))
    }
}

/// A part of a box with rounded corners, or of its border. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundedBox {
    /// The part that the quad shows, measured from the box's centre.
    pub part: Rect,
    pub half_size: Vec2,
    /// Clockwise from the top left corner.
    pub radii: Vec4,
    /// The border's width on the left, top, right and bottom.
    pub border: Vec4,
    /// 1 for each side of the border that is drawn, in the same order. If all are 0, the area
    /// inside the border is drawn.
    pub sides: Vec4,
}

/// A lit sphere with a carved symbol and a shadow, which `assets/shaders/ball.wgsl` draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BallPaint {
    /// The texture of the symbols' distance fields, and this ball's square in it, in texels.
    pub symbols: AssetId<Image>,
    pub symbol: Rect,
    /// The direction in which the ball rolls, as a unit vector.
    pub heading: Vec2,
    /// How far the ball has turned, in radians.
    pub roll: f32,
    /// The linear colours of the stone, and of the symbol that is set into it.
    pub body: Vec3,
    pub inlay: Vec3,
    /// How thickly the ball's rim is coated in amber, from 0 to 1.
    pub amber: f32,
    /// From 0 for a carved stone to 1 for the luminous glass of a power-up.
    pub radiance: f32,
    /// The opacity of the shadow at the ball's foot.
    pub shadow: f32,
}

impl BallPaint {
    /// What the quad spans, in radii from the ball's centre. The shadow falls to the lower right.
    pub const EXTENT: Rect = Rect { min: vec2(-1.04, -1.04), max: vec2(1.24, 1.3) };
}
