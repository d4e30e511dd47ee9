// Draws images, plain fills, glows and rounded boxes. `src/app/render/draw_list.rs` writes the vertices.

struct Quad {
    // The top left corner in clip space, and a rounded box's half size in pixels.
    @location(0) corner: vec4<f32>,
    // The top edge and the left edge, in clip space.
    @location(1) edges: vec4<f32>,
    @location(2) colour: vec4<f32>,
    // At the top left and the bottom right. For a rounded box they are pixels from its centre.
    @location(3) uv: vec4<f32>,
    @location(4) radii: vec4<f32>,
    @location(5) border: vec4<f32>,
    @location(6) sides: vec4<f32>,
}

// `linear` saves a software renderer the division that perspective needs.
struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(linear) uv: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@group(0) @binding(0) var quad_texture: texture_2d<f32>;
@group(0) @binding(1) var quad_sampler: sampler;

fn corner_of(quad: Quad, index: u32) -> Varyings {
    let corner = vec2(f32(index & 1u), f32((index >> 1u) & 1u));
    let position = quad.corner.xy + corner.x * quad.edges.xy + corner.y * quad.edges.zw;
    return Varyings(vec4(position, 0.0, 1.0), mix(quad.uv.xy, quad.uv.zw, corner), quad.colour);
}

@vertex
fn vertex(quad: Quad, @builtin(vertex_index) index: u32) -> Varyings {
    return corner_of(quad, index);
}

@fragment
fn image(in: Varyings) -> @location(0) vec4<f32> {
    return in.colour * textureSample(quad_texture, quad_sampler, in.uv);
}

// For the sprite atlas. A software renderer filters plain bytes faster than it decodes four
// texels from sRGB, so the colour is decoded after it was filtered.
@fragment
fn undecoded_image(in: Varyings) -> @location(0) vec4<f32> {
    let texel = textureSample(quad_texture, quad_sampler, in.uv);
    let c = texel.rgb;
    // This polynomial follows sRGB's power curve to a third of an 8-bit step.
    let curve = ((0.32907 * c + 0.65831) * c + 0.01348) * c + 0.0016;
    return in.colour * vec4(select(curve, c / 12.92, c <= vec3(0.04)), texel.a);
}

@fragment
fn opaque_image(in: Varyings) -> @location(0) vec4<f32> {
    return vec4(in.colour.rgb * textureSample(quad_texture, quad_sampler, in.uv).rgb, 1.0);
}

@fragment
fn fill(in: Varyings) -> @location(0) vec4<f32> {
    return in.colour;
}

// `src/view/art/atlas.rs` bakes these two shapes by the same formulas, for small sprites.
@fragment
fn glow(in: Varyings) -> @location(0) vec4<f32> {
    let strength = 1.0 - smoothstep(0.0, 1.0, length(in.uv));
    return vec4(in.colour.rgb, in.colour.a * strength * strength);
}

@fragment
fn soft_line(in: Varyings) -> @location(0) vec4<f32> {
    return vec4(in.colour.rgb, in.colour.a * (1.0 - smoothstep(0.0, 1.0, abs(in.uv.y))));
}

// A box has an outer outline, and an inner one inside its border. Lengths are in pixels.
struct BoxVaryings {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(linear) point: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
    // The half sizes of the outer and the inner outline.
    @location(2) @interpolate(flat) half_sizes: vec4<f32>,
    @location(3) @interpolate(flat) outer_radii: vec4<f32>,
    @location(4) @interpolate(flat) inner_radii: vec4<f32>,
    @location(5) @interpolate(flat) inner_centre: vec2<f32>,
    // For the left, top, right and bottom: one over the border's width, and 1 if it is drawn.
    @location(6) @interpolate(flat) per_width: vec4<f32>,
    @location(7) @interpolate(flat) sides: vec4<f32>,
}

const THINNEST_BORDER: f32 = 1e-6;
const FAR_AWAY: f32 = 1e20;

@vertex
fn box_vertex(quad: Quad, @builtin(vertex_index) index: u32) -> BoxVaryings {
    let corner = corner_of(quad, index);
    let border = quad.border;
    let inner_half = quad.corner.zw - 0.5 * (border.xy + border.zw);
    let inner_radii = max(quad.radii - max(border.xzzx, border.yyww), vec4(0.0));
    return BoxVaryings(
        corner.position,
        corner.uv,
        corner.colour,
        vec4(quad.corner.zw, inner_half),
        quad.radii,
        min(inner_radii, vec4(min(inner_half.x, inner_half.y))),
        0.5 * (border.xy - border.zw),
        1.0 / max(border, vec4(THINNEST_BORDER)),
        quad.sides,
    );
}

// The signed distance from a rounded box's outline. `radii` run clockwise from the top left.
fn box_distance(point: vec2<f32>, half_size: vec2<f32>, radii: vec4<f32>) -> f32 {
    let pair = select(radii.xy, radii.wz, point.y > 0.0);
    let radius = select(pair.x, pair.y, point.x > 0.0);
    let beyond = abs(point) - half_size + radius;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

fn smallest(values: vec4<f32>) -> f32 {
    return min(min(values.x, values.y), min(values.z, values.w));
}

@fragment
fn rounded_box(in: BoxVaryings) -> @location(0) vec4<f32> {
    let outer = box_distance(in.point, in.half_sizes.xy, in.outer_radii);
    let inner = box_distance(in.point - in.inner_centre, in.half_sizes.zw, in.inner_radii);
    // A pixel of the border belongs to the side that is the fewest border widths away.
    let to_sides = (in.half_sizes.xyxy + vec4(in.point, -in.point)) * in.per_width;
    let to_drawn_side = smallest(select(vec4(FAR_AWAY), to_sides, in.sides > vec4(0.5)));
    let is_on_border = to_drawn_side <= smallest(to_sides) && outer < inner;
    let border = select(0.0, saturate(0.5 - max(outer, -inner)), is_on_border);
    let coverage = select(border, saturate(0.5 - inner), all(in.sides < vec4(0.5)));
    return vec4(in.colour.rgb, in.colour.a * coverage);
}
