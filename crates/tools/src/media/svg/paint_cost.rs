//! Refuses an SVG that would take too much time or memory to draw. The cost is estimated in layers
//! of paint: filling the whole picture once costs 1, whatever size it is drawn at.

use resvg::{
    tiny_skia::{Rect, Transform},
    usvg::{Group, Node, Paint, Path, Pattern, Tree, filter::Kind},
};
use zuma_core::level::{MediaFault, SvgMeasure};

use super::too_complex;

const MAX_COST: usize = 500;
/// The cost of an outline that is as long as the picture is wide.
const OUTLINE_COST: f32 = 0.005;
const DASH_COST: f32 = 0.001;
/// A blur, or one octave of noise, costs this many plain fills.
const FILTER_STEP_COST: f32 = 8.0;
/// Nothing counts as smaller than this share of the picture.
const MIN_SIZE: f32 = 0.001;
/// The renderer cuts a buffer down to five times the picture's width and height.
const MAX_BUFFER_SIDE: f32 = 5.0;

pub(super) fn check(tree: &Tree) -> Result<(), MediaFault> {
    let to_unit_square =
        Transform::from_scale(1.0 / tree.size().width(), 1.0 / tree.size().height());
    let target = Target { transform: to_unit_square, area: 1.0, open_buffers: 0.0 };
    let mut cost = Cost(0.0);
    cost.add_group(tree.root(), target).ok_or_else(|| too_complex(SvgMeasure::Paint, MAX_COST))
}

/// What is being drawn into.
#[derive(Clone, Copy)]
struct Target {
    /// Maps the whole picture to a square with sides of 1.
    transform: Transform,
    area: f32,
    /// The area of the buffers that are in memory at this point.
    open_buffers: f32,
}

impl Target {
    fn transformed(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// A filter over a region that had to be cut down makes the renderer panic.
    fn fits_in_a_buffer(self, bounds: Rect) -> bool {
        let margin = (MAX_BUFFER_SIDE - 1.0) / 2.0;
        bounds.transform(self.transform).is_some_and(|it| {
            it.left().min(it.top()) > -margin && it.right().max(it.bottom()) < 1.0 + margin
        })
    }

    fn area_of(self, bounds: Rect) -> f32 {
        let side = |length: f32| length.min(MAX_BUFFER_SIDE);
        bounds.transform(self.transform).map_or(0.0, |it| side(it.width()) * side(it.height()))
    }
}

/// The cost so far. Its methods return `None` as soon as it is past the limit.
struct Cost(f32);

impl Cost {
    fn add(&mut self, cost: f32) -> Option<()> {
        self.0 += cost;
        (self.0 <= MAX_COST as f32).then_some(())
    }

    /// Adds `count` buffers of `area`. A buffer costs more the more there are in memory with it, so
    /// that the one limit bounds the memory too.
    fn add_buffers(&mut self, target: Target, area: f32, count: usize) -> Option<Target> {
        let added = area * count as f32;
        let open_buffers = target.open_buffers + added;
        self.add(added * (1.0 + 2.0 * open_buffers))?;
        Some(Target { area, open_buffers, ..target })
    }

    fn add_group(&mut self, group: &Group, target: Target) -> Option<()> {
        let mut target = target.transformed(group.transform());
        if group.should_isolate() {
            let bounds = group.layer_bounding_box().to_rect();
            if !group.filters().is_empty() && !target.fits_in_a_buffer(bounds) {
                return None;
            }
            let area = target.area_of(bounds);
            let steps = || group.filters().iter().flat_map(|filter| filter.primitives());
            target = self.add_buffers(target, area, 1 + steps().count())?;
            for step in steps() {
                let passes = match step.kind() {
                    Kind::Turbulence(noise) => noise.num_octaves() as f32,
                    Kind::Merge(merge) => merge.inputs().len() as f32 / FILTER_STEP_COST,
                    _ => 1.0,
                };
                // Even a tiny filter takes time for each of its passes.
                self.add(passes * FILTER_STEP_COST * area.max(MIN_SIZE))?;
            }
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            let buffer = self.add_buffers(target, target.area, 1)?;
            self.add_group(clip.root(), buffer.transformed(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            target = self.add_buffers(target, target.area, 1)?;
            self.add_group(mask.root(), target)?;
        }
        group.children().iter().try_for_each(|child| match child {
            Node::Group(group) => self.add_group(group, target),
            Node::Path(path) => self.add_path(path, target),
            Node::Image(_) | Node::Text(_) => Some(()),
        })
    }

    fn add_path(&mut self, path: &Path, target: Target) -> Option<()> {
        // The control points' polygon is at least as long as the curve.
        let length: f32 = path.data().points().windows(2).map(|it| it[0].distance(it[1])).sum();
        let (scale_x, scale_y) = target.transform.get_scale();
        let scale = scale_x.max(scale_y);
        let bounds = target.area_of(path.stroke_bounding_box()).min(target.area);
        let segments = path.data().len() as f32;
        self.add(OUTLINE_COST * (length * scale).min(segments * MAX_BUFFER_SIDE))?;
        if let Some(fill) = path.fill() {
            self.add(bounds)?;
            self.add_paint(fill.paint(), target)?;
        }
        if let Some(stroke) = path.stroke() {
            let width = stroke.width().get() * scale;
            let dashes = stroke
                .dasharray()
                .map_or(0.0, |lengths| length * lengths.len() as f32 / lengths.iter().sum::<f32>());
            self.add(bounds.min((length * scale + width) * width))?;
            self.add(dashes * DASH_COST + (dashes + segments) * OUTLINE_COST * width.min(1.0))?;
            self.add_paint(stroke.paint(), target)?;
        }
        Some(())
    }

    fn add_paint(&mut self, paint: &Paint, target: Target) -> Option<()> {
        match paint {
            Paint::Pattern(pattern) => self.add_pattern(pattern, target),
            Paint::Color(_) | Paint::LinearGradient(_) | Paint::RadialGradient(_) => Some(()),
        }
    }

    /// A pattern's tile is drawn whole for each shape, however large the tile is.
    fn add_pattern(&mut self, pattern: &Pattern, target: Target) -> Option<()> {
        let (scale_x, scale_y) = target.transformed(pattern.transform()).transform.get_scale();
        // A tile is at least a pixel wide, so a very long one is never cheap.
        let side = |length: f32| length.max(MIN_SIZE);
        let area = side(pattern.rect().width() * scale_x) * side(pattern.rect().height() * scale_y);
        let tile = self.add_buffers(target, area, 1)?;
        self.add_group(
            pattern.root(),
            Target { transform: Transform::from_scale(scale_x, scale_y), ..tile },
        )
    }
}
