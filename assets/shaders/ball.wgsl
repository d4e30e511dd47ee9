// Draws a ball: a polished stone with four carved faces round it, each inlaid with its symbol.
//
// The stone turns about the axis across its heading, while the light stays at the top left.
// Lengths are in ball radii, with `y` pointing down and `z` towards the viewer. Colours are linear.
// `BallPaint` in `src/app/render/quad.rs` describes a ball's values.

struct Quad {
    // The top left corner in clip space, and the heading, whose length is the radius in pixels.
    @location(0) corner_and_heading: vec4<f32>,
    @location(1) edges: vec4<f32>,
    @location(2) tint: vec4<f32>,
    @location(3) symbol_uv: vec4<f32>,
    @location(4) extent: vec4<f32>,
    @location(5) body_and_roll: vec4<f32>,
    @location(6) inlay_and_radiance: vec4<f32>,
    @location(7) amber_and_shadow: vec2<f32>,
}

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(linear) point: vec2<f32>,
    // The heading, and the cosine and sine of the nearest face's angle from the top.
    @location(1) @interpolate(flat) heading_and_turn: vec4<f32>,
    // The texture coordinates of the symbol's centre, and how they change in one radius.
    @location(2) @interpolate(flat) symbol_uv: vec4<f32>,
    @location(3) @interpolate(flat) tint: vec4<f32>,
    @location(4) @interpolate(flat) body_and_pixels: vec4<f32>,
    @location(5) @interpolate(flat) inlay_and_radiance: vec4<f32>,
    @location(6) @interpolate(flat) amber_and_shadow: vec2<f32>,
}

@group(0) @binding(0) var symbols: texture_2d<f32>;
@group(0) @binding(1) var symbols_sampler: sampler;

// `src/view/art/ball_symbols.rs` bakes the texture with the same two numbers.
const SYMBOL_HALF_SIZE: f32 = 0.8;
const SYMBOL_DISTANCE_REACH: f32 = 0.2;

const FACE_ANGLE: f32 = 1.5707964;
// The groove round each face, and the one round each end of the axis.
const FACE_RADIUS: f32 = 0.69;
const CAP_HEIGHT: f32 = 0.86;
const GROOVE_HALF_WIDTH: f32 = 0.065;
// The width of the inlay's sloping edge, and of the groove that it is set into.
const BEVEL: f32 = 0.085;
const SETTING: f32 = 0.1;

const TO_LIGHT = vec3(-0.46, -0.6, 0.654);
// The normal at which the light is mirrored towards the viewer, pushed out to clear the symbol.
const HIGHLIGHT = vec3(-0.44, -0.57, 0.694);
// Light that enters the stone at the top left leaves it here.
const GLOW = vec3(0.46, 0.62, 0.636);
const WARM_SHADE = vec3(1.0, 0.88, 1.0);
const AMBER = vec3(1.0, 0.42, 0.02);
const SHADOW_CENTRE = vec2(0.13, 0.19);
const SHADOW_RADIUS: f32 = 1.11;

@vertex
fn vertex(ball: Quad, @builtin(vertex_index) index: u32) -> Varyings {
    let corner = vec2(f32(index & 1u), f32((index >> 1u) & 1u));
    let position = ball.corner_and_heading.xy + corner.x * ball.edges.xy + corner.y * ball.edges.zw;
    let pixels = length(ball.corner_and_heading.zw);
    let roll = ball.body_and_roll.w;
    let turn = roll - round(roll / FACE_ANGLE) * FACE_ANGLE;
    let uv = ball.symbol_uv;
    return Varyings(
        vec4(position, 0.0, 1.0),
        mix(ball.extent.xy, ball.extent.zw, corner),
        vec4(ball.corner_and_heading.zw / max(pixels, 1e-6), cos(turn), sin(turn)),
        0.5 * vec4(uv.xy + uv.zw, (uv.zw - uv.xy) / SYMBOL_HALF_SIZE),
        ball.tint,
        vec4(ball.body_and_roll.rgb, pixels),
        ball.inlay_and_radiance,
        ball.amber_and_shadow,
    );
}

// 0 at `start` and 1 at `end`.
fn ramp(start: f32, end: f32, value: f32) -> f32 {
    return saturate((value - start) * (1.0 / (end - start)));
}

fn squared(value: f32) -> f32 {
    return value * value;
}

// Where a point of the sphere lies on its nearest face, as if that face were on top. The result is
// along the screen's axes, so a symbol is upright at any heading, and a square is never a diamond.
fn face_point(sphere: vec3<f32>, heading: vec2<f32>, turn: vec2<f32>) -> vec2<f32> {
    let ahead = dot(sphere.xy, heading);
    let along = ahead * turn.x - sphere.z * turn.y;
    let up = ahead * turn.y + sphere.z * turn.x;
    let on_face = select(along, select(up, -up, along > 0.0), abs(along) > up);
    return sphere.xy + heading * (on_face - ahead);
}

fn shade_ball(in: Varyings, radiance: f32, amber: f32) -> vec4<f32> {
    let body = in.body_and_pixels.rgb;
    let pixels = in.body_and_pixels.w;
    let heading = in.heading_and_turn.xy;
    let radius_squared = dot(in.point, in.point);
    let sphere = vec3(in.point, sqrt(max(1.0 - radius_squared, 0.0)));
    let coverage = saturate(0.5 + 0.5 * (1.0 - radius_squared) * pixels);

    // The carving gives a slope, which tilts the normal, and a depth, which keeps light out.
    let face = face_point(sphere, heading, in.heading_and_turn.zw);
    let within = clamp(face, vec2(-0.98 * SYMBOL_HALF_SIZE), vec2(0.98 * SYMBOL_HALF_SIZE));
    let texel = textureSample(symbols, symbols_sampler, in.symbol_uv.xy + within * in.symbol_uv.zw);
    let outside = (2.0 * texel.r - 1.0) * SYMBOL_DISTANCE_REACH;
    // Symbols fade towards the rim, where they would blur the ball's outline and its colour.
    let shown = ramp(0.28, 0.56, sphere.z - 0.16 * radiance);
    let inlay = saturate(0.5 - outside * pixels * sphere.z) * shown;
    let setting = ramp(SETTING, 0.0, outside) * shown;
    let symbol_slope = mix(-0.7 * setting, 0.9 * ramp(-BEVEL, 0.0, outside), inlay);

    let axis = vec2(-heading.y, heading.x);
    let height = dot(in.point, axis);
    let across_ring = (dot(face, face) - FACE_RADIUS * FACE_RADIUS) * (0.5 / FACE_RADIUS / GROOVE_HALF_WIDTH);
    let across_cap = (abs(height) - CAP_HEIGHT) * (1.5 / GROOVE_HALF_WIDTH);
    let carved = 1.0 - radiance;
    let ring = saturate(1.0 - across_ring * across_ring) * carved;
    let cap = saturate(1.0 - across_cap * across_cap) * carved;
    let slope = (2.0 * texel.gb - 1.0) * symbol_slope - face * (2.2 * across_ring * ring)
        - axis * (1.6 * height * across_cap * cap);
    let normal = normalize(vec3(sphere.xy + slope * sphere.z, sphere.z + 1e-3));
    let depth = max(0.6 * max(ring, cap), 0.85 * setting);

    let direct = squared(0.5 + 0.5 * dot(normal, TO_LIGHT));
    let glow = squared(ramp(0.62, 1.0, dot(normal, GLOW)));
    let rim = squared(1.0 - sphere.z);
    let shade = (0.14 + 1.2 * direct * direct + 0.95 * glow) * (1.0 - 0.85 * rim);
    // A power-up is dark at its heart, where its symbol shines, and bright towards its rim.
    let shine = 0.14 + 1.4 * ramp(0.2, 0.8, radius_squared) - 1.1 * rim;
    let light = mix(shade, shine, radiance) * (1.0 - depth);
    // Shade deepens the hue as it does in a gem, so that yellow turns amber and not olive.
    let stone = body * mix(body * WARM_SHADE, vec3(1.0), saturate(0.25 + light)) * light + 0.04 * glow;
    let metal = in.inlay_and_radiance.rgb * mix(0.16 + 1.15 * direct, 0.85 + 0.4 * direct, radiance);

    let facing = dot(normal, HIGHLIGHT);
    let gloss = 1.1 * squared(ramp(0.955, 0.988, facing)) + 0.08 * squared(ramp(0.72, 1.0, facing));
    let coat = amber * ramp(0.7, 0.9, radius_squared);
    let surface = mix(mix(stone, metal, inlay), AMBER * (0.45 + direct + glow), coat);
    let colour = surface + gloss * (1.0 - 0.8 * depth * (1.0 - inlay));

    let from_shadow = in.point - SHADOW_CENTRE;
    let shadow = ramp(SHADOW_RADIUS * SHADOW_RADIUS, 0.62, dot(from_shadow, from_shadow));
    let alpha = mix(shadow * in.amber_and_shadow.y, 1.0, coverage);
    return vec4(min(colour * in.tint.rgb, vec3(1.0)) * coverage, alpha) * in.tint.a;
}

@fragment
fn any_ball(in: Varyings) -> @location(0) vec4<f32> {
    return shade_ball(in, in.inlay_and_radiance.w, in.amber_and_shadow.x);
}

// Nearly every ball is plain. With the two constants, the compiler leaves their terms out.
@fragment
fn plain_ball(in: Varyings) -> @location(0) vec4<f32> {
    return shade_ball(in, 0.0, 0.0);
}
