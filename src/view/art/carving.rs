//! Flat SVG drawings made solid, so that they are lit and shadowed like the ground however they turn.
//!
//! A group's id says what each of its children becomes: `trunk_round-30_rough`. `docs/art.md` has
//! the words.

use bevy::prelude::*;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Group, Node, Tree},
};

use super::{
    noise::clouds,
    picture::{Picture, dome, encode, rgb},
    plane::Plane,
    relief::Surface,
    svg::Svg,
};

/// How far a glow reaches, in the drawing's units.
const HALO: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Domed, up to this radius.
    Round(f32),
    /// With plane facets, up to this far in.
    Cut(f32),
    /// Level on top, and this thick.
    Slab(f32),
    /// A hollow this deep.
    Sunk(f32),
    /// Paint on what lies under it.
    Flat,
    /// A light of its own.
    Glow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Material {
    form: Form,
    is_rough: bool,
    is_glossy: bool,
}

impl Material {
    fn named(id: &str) -> Option<Self> {
        let form = |word: &str| {
            let (name, size) = word.split_once('-').unwrap_or((word, ""));
            match (name, size.parse()) {
                ("round", Ok(size)) => Some(Form::Round(size)),
                ("cut", Ok(size)) => Some(Form::Cut(size)),
                ("slab", Ok(size)) => Some(Form::Slab(size)),
                ("sunk", Ok(size)) => Some(Form::Sunk(size)),
                ("flat", _) => Some(Form::Flat),
                ("glow", _) => Some(Form::Glow),
                _ => None,
            }
        };
        let words = || id.split('_').skip(1);
        Some(Self {
            form: words().find_map(form)?,
            is_rough: words().any(|word| word == "rough"),
            is_glossy: words().any(|word| word == "glossy"),
        })
    }

    /// How far its shadow falls, in the drawing's units.
    fn throw(self) -> f32 {
        match self.form {
            Form::Round(size) | Form::Cut(size) => 1.0 + 0.4 * size.min(24.0),
            Form::Slab(size) | Form::Sunk(size) => size,
            Form::Flat | Form::Glow => 0.0,
        }
    }

    /// In pixels, of which `scale` make a unit.
    fn heights(self, mask: &Plane, scale: f32) -> Option<Plane> {
        let rounded = |radius: f32| {
            let inset = mask.clone().inset();
            let radius = (radius * scale).min(inset.highest()).max(0.5);
            let height = |inset: f32| 0.85 * radius * dome(1.0 - (inset / radius).min(1.0));
            let heights = inset.map(height);
            if radius > 3.0 { heights.blurred(radius / 4.0) } else { heights }
        };
        match self.form {
            Form::Round(radius) => Some(rounded(radius)),
            Form::Slab(thickness) => Some(rounded(1.2 + thickness / 5.0)),
            Form::Cut(reach) => {
                Some(mask.clone().inset().map(|inset| 0.8 * inset.min(reach * scale)))
            }
            Form::Sunk(_) | Form::Flat | Form::Glow => None,
        }
    }
}

/// How a drawing is seen.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// Pixels to one of its units.
    pub scale: f32,
    /// Clockwise.
    pub turn: f32,
    pub lamp: Vec3,
}

/// One shape of a drawing, with what puts it in its place there.
struct Solid<'a> {
    node: &'a Node,
    transform: Transform,
    material: Material,
}

impl Solid<'_> {
    fn all_in<'a>(group: &'a Group, transform: Transform, solids: &mut Vec<Solid<'a>>) {
        let transform = transform.pre_concat(group.transform());
        for node in group.children() {
            match (Material::named(group.id()), node) {
                (Some(material), _) => solids.push(Solid { node, transform, material }),
                (None, Node::Group(inner)) => Self::all_in(inner, transform, solids),
                (None, _) => {}
            }
        }
    }

    /// With its shadow or its halo, in the units that `view` maps to, `scale` to each of its own.
    fn bounds(&self, view: Transform, scale: f32) -> Option<Rect> {
        let transform = view.pre_concat(self.transform);
        let bounds = match self.node {
            Node::Group(group) => {
                group.stroke_bounding_box().transform(transform.pre_concat(group.transform()))
            }
            node => node.stroke_bounding_box().transform(transform),
        }?;
        let reach = match self.material.form {
            Form::Glow => HALO,
            Form::Sunk(_) => 0.0,
            _ => 1.8 * self.material.throw(),
        };
        let rect = Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
        Some(rect.inflate(reach * scale + 3.0))
    }

    /// Its picture, and the pixel of the view that its middle is on.
    fn carve(&self, view: Transform, pose: Pose) -> Option<(Picture, IVec2)> {
        let bounds = self.bounds(view, pose.scale)?;
        let (corner, size) = (bounds.min.floor(), bounds.size().ceil().as_uvec2() + 1);
        let mut paint = Pixmap::new(size.x, size.y)?;
        // `render_node` moves the node's own corner to the origin, which this undoes.
        let own = self.node.abs_layer_bounding_box()?;
        let transform = view.post_translate(-corner.x, -corner.y).pre_concat(self.transform);
        resvg::render_node(
            self.node,
            transform.pre_translate(own.x(), own.y()),
            &mut paint.as_mut(),
        )?;
        Some((light(&paint, self.material, pose), corner.as_ivec2() + size.as_ivec2() / 2))
    }
}

fn light(paint: &Pixmap, material: Material, Pose { scale, lamp, .. }: Pose) -> Picture {
    let size = uvec2(paint.width(), paint.height());
    let mask = Plane::new(size.x, paint.pixels().iter().map(|it| f32::from(it.alpha()) / 255.0));
    let heights = material.heights(&mask, scale);
    let (throw, is_glowing) = (material.throw() * scale, material.form == Form::Glow);
    let spread = (material.form != Form::Flat)
        .then(|| mask.clone().blurred(if is_glowing { HALO * scale } else { throw * 0.9 }));
    let fall = (-lamp.xy() * throw * 1.15).round().as_ivec2();
    let colour_of = |index: usize| {
        let pixel = paint.pixels()[index].demultiply();
        rgb(u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]))
    };
    let halo = if is_glowing {
        let painted = (0..paint.pixels().len()).filter(|&index| paint.pixels()[index].alpha() > 0);
        let sum: Vec3 = painted.map(colour_of).sum();
        sum / sum.max_element().max(1e-6)
    } else {
        Vec3::ZERO
    };
    let pixel = |index: u32| {
        let at = uvec2(index % size.x, index / size.x).as_ivec2();
        let shade = spread.as_ref().map_or(0.0, |spread| spread.at(at - fall));
        let under = if matches!(material.form, Form::Sunk(_)) { 0.0 } else { 0.6 * shade };
        let coverage = mask.at(at);
        if coverage == 0.0 {
            return encode(halo.extend(under));
        }
        let gloss = if material.is_glossy { 0.7 } else { 0.05 };
        let mut surface = Surface::glossy(colour_of(index as usize), 0.0, gloss);
        let mut slope = heights.as_ref().map_or(Vec2::ZERO, |heights| heights.slope(at));
        if material.is_rough {
            let [here, further] =
                [0.0, 1.2].map(|step| clouds((at.as_vec2() / scale + step) / 8.0, 5));
            surface.colour *= 0.72 + 0.56 * here;
            slope += (further - here) * 1.5;
        }
        if let Form::Sunk(_) = material.form {
            surface.darken(0.85 * (1.0 - shade));
        }
        let lit = if is_glowing { surface.colour } else { surface.lit(slope, lamp).truncate() };
        let alpha = under.lerp(1.0, coverage);
        encode(halo.lerp(lit, (coverage / alpha).powi(2)).extend(alpha))
    };
    Picture { size, pixels: (0..size.element_product()).map(pixel).collect() }
}

/// A drawing that has been read. Its origin is the middle of its page.
pub(super) struct Carving(Tree);

impl Carving {
    pub fn of(svg: Svg) -> Self {
        Self(svg.tree())
    }

    pub fn extent(&self) -> Vec2 {
        vec2(self.0.size().width(), self.0.size().height())
    }

    /// Those of one part, by its group's id, or those of all the parts that are not hidden.
    fn solids(&self, part: Option<&str>) -> Vec<Solid<'_>> {
        let mut group = self.0.root();
        let mut transform =
            Transform::from_translate(-self.extent().x / 2.0, -self.extent().y / 2.0);
        // The view box becomes a nameless group round everything.
        while let [Node::Group(only)] = group.children()
            && only.id().is_empty()
        {
            (group, transform) = (only, transform.pre_concat(only.transform()));
        }
        let mut solids = Vec::new();
        for node in group.children() {
            if let Node::Group(inner) = node
                && part.map_or(inner.opacity().get() > 0.0, |part| part == inner.id())
            {
                Solid::all_in(inner, transform, &mut solids);
            }
        }
        solids
    }

    /// Where a part is in the drawing.
    pub fn bounds(&self, part: &str) -> Rect {
        let solids = self.solids(Some(part));
        let bounds = solids.iter().filter_map(|solid| solid.bounds(Transform::identity(), 1.0));
        bounds.reduce(|a, b| a.union(b)).unwrap_or_default()
    }

    /// A part alone and unturned, in the middle of its picture.
    pub fn part(&self, part: &str, scale: f32, lamp: Vec3) -> Picture {
        let bounds = self.bounds(part);
        let mut picture = Picture::blank(Picture::pixels_for(bounds.size(), scale));
        let origin = picture.size.as_vec2() / 2.0 - bounds.center() * scale;
        for (solid, middle) in self.pictures(Some(part), origin, Pose { scale, turn: 0.0, lamp }) {
            picture.stamp_at(&solid, middle);
        }
        picture
    }

    /// What to stamp, and where, for the drawing's origin to lie on a point given in pixels.
    pub fn pictures(&self, part: Option<&str>, origin: Vec2, pose: Pose) -> Vec<(Picture, IVec2)> {
        let view = Transform::from_translate(origin.x, origin.y)
            .pre_rotate(pose.turn.to_degrees())
            .pre_scale(pose.scale, pose.scale);
        self.solids(part).iter().filter_map(|solid| solid.carve(view, pose)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::relief::LAMP;

    #[test]
    fn a_turned_solid_is_still_lit_from_the_top_left_and_throws_its_shadow_away() {
        let knob =
            Carving::of(Svg(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
            <g id="knob_round-20"><circle r="20" fill="gray"/></g></svg>"#));
        for turn in [0.0, 2.0, 3.5] {
            let mut picture = Picture::blank(UVec2::splat(100));
            let pose = Pose { scale: 1.0, turn, lamp: LAMP };
            for (solid, middle) in knob.pictures(None, Vec2::splat(50.0), pose) {
                picture.stamp_at(&solid, middle);
            }
            let down_the_diagonal = |step: usize| picture.pixels[step * 101];
            assert!(down_the_diagonal(40)[0] > down_the_diagonal(60)[0] + 30);
            assert!(down_the_diagonal(33)[3] < 20 && down_the_diagonal(66)[3] > 80);
        }
    }
}
