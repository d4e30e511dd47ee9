//! A gesture from its press to its release, and the keys that it makes on the way.

use bevy_math::{DMat2, DVec2};
use zuma_core::{
    formats::level::{LevelData, NumberKey},
    track::Path,
};

use super::{
    Design, EditParts, EditStretches, Outline, Tool, Toolbox,
    arrange::{about, bounds, transform},
    fit::fit,
    outline::Node,
};

/// How far off the field the pointer can take a point.
const OFF_FIELD: f64 = 300.0;
/// A drag along a track looks no farther than this from where it was, so it takes no turn at a crossing.
const STRIDE: f64 = 260.0;
const SHORTEST_COVER: f64 = 30.0;
const SHORTEST_MIRROR: f64 = 80.0;
/// With the grid on, a turn goes by steps of this many degrees.
const TURN_STEP: f64 = 15.0;

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub at: DVec2,
    /// How far from a point it still takes hold of it.
    pub reach: f64,
    /// It adds to the selection.
    pub extends: bool,
}

pub(super) struct Gesture {
    press: Press,
    kind: Kind,
    /// The keys after the press, which each move of the pointer changes afresh.
    base: LevelData,
    result: LevelData,
    to: DVec2,
    /// A hand that only clicks moves nothing.
    has_moved: bool,
}

pub(super) enum Kind {
    /// The press did it all.
    Click,
    /// With the point that snaps to the grid.
    Move(DVec2),
    Scale,
    Turn,
    Marquee,
    Stroke(Vec<DVec2>),
    Cover {
        track: usize,
        outline: Outline,
        from: Node,
        to: Node,
    },
    NewMirror,
    NewPool,
}

/// What a gesture shows besides its result.
pub enum Guide<'a> {
    Marquee([DVec2; 2]),
    Stroke(&'a [DVec2]),
}

impl Toolbox {
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// The keys as they would be if the gesture ended now.
    pub fn pending(&self) -> Option<&LevelData> {
        self.gesture.as_ref().map(|gesture| &gesture.result)
    }

    pub fn guide(&self) -> Option<Guide<'_>> {
        let gesture = self.gesture.as_ref()?;
        match &gesture.kind {
            Kind::Marquee => Some(Guide::Marquee([gesture.press.at, gesture.to])),
            Kind::Stroke(stroke) => Some(Guide::Stroke(stroke)),
            _ => None,
        }
    }

    pub fn cancel(&mut self) {
        self.gesture = None;
    }

    pub fn press(&mut self, design: &Design, press: Press) {
        let press = Press { at: within_reach(&design.keys, press.at), ..press };
        let mut base = design.keys.clone();
        let kind = self
            .take_hold(design, &mut base, press)
            .unwrap_or_else(|| self.begin(&mut base, press));
        let result = base.clone();
        self.gesture = Some(Gesture { press, kind, base, result, to: press.at, has_moved: false });
    }

    pub fn drag(&mut self, to: DVec2) {
        let Some(mut gesture) = self.gesture.take() else { return };
        gesture.to = within_reach(&gesture.base, to);
        gesture.has_moved |= gesture.to.distance(gesture.press.at) > gesture.press.reach / 3.0;
        if gesture.has_moved {
            self.follow(&mut gesture);
        }
        self.gesture = Some(gesture);
    }

    fn follow(&self, Gesture { press, kind, base, result, to, .. }: &mut Gesture) {
        let middle = bounds(base, &self.selection).map_or(press.at, |[min, max]| min.midpoint(max));
        let reshape =
            |matrix| transform(base, &self.selection, self.symmetry, about(middle, matrix));
        match kind {
            Kind::Click | Kind::Marquee => {}
            Kind::Move(point) => {
                *result = self.moved(base, self.snapped(base, *point + *to - press.at) - *point)
            }
            Kind::Scale => {
                let factor = (to.distance(middle) / press.at.distance(middle)).max(0.1);
                *result = reshape(DMat2::IDENTITY * factor);
            }
            Kind::Turn => {
                let step = if self.snaps { TURN_STEP } else { 1.0 };
                let degrees = (*to - middle).to_angle().to_degrees()
                    - (press.at - middle).to_angle().to_degrees();
                *result =
                    reshape(DMat2::from_angle(((degrees / step).round() * step).to_radians()));
            }
            Kind::Stroke(stroke) => stroke.push(*to),
            Kind::Cover { track, outline, from, to: end } => {
                let near =
                    outline.nearest_where(*to, |node| (node.length - end.length).abs() < STRIDE);
                let is_on_track = |node: &Node| {
                    node.at.distance(*to) < 2.0 * f64::from(Path::HALF_WIDTH.as_units())
                };
                *end = near.filter(is_on_track).or_else(|| outline.nearest(*to)).unwrap_or(*end);
                *result = base.clone();
                if (end.length - from.length).abs() >= SHORTEST_COVER {
                    result.cover(*track, [from.number, end.number], self.tool == Tool::Tunnel);
                }
            }
            Kind::NewMirror => self.end_mirror(base, result, self.snapped(base, *to)),
            Kind::NewPool => {
                let Some((pool, tide)) = self.selected_point().zip(result.tide.as_mut()) else {
                    return;
                };
                let (least, most) = NumberKey::PoolRadius(pool.index).range().into_inner();
                let pools = [pool].into_iter().chain(self.symmetry.twin(base, pool));
                pools.for_each(|pool| {
                    tide.pools[pool.index][2] = to.distance(middle).clamp(least, most).round()
                });
            }
        }
    }

    /// A new mirror's two ends, and its image's, are in one place in `base`.
    fn end_mirror(&self, base: &LevelData, result: &mut LevelData, at: DVec2) {
        let Some(end) = self.selected_point() else { return };
        result.set_point(end, at);
        let twin = self.symmetry.twin(base, end).filter(|twin| twin.part != end.part);
        twin.zip(self.symmetry.image(base, at))
            .inspect(|&(twin, at)| result.set_point(twin.part.handle(1), at));
    }

    /// The keys that the gesture has made.
    pub fn release(&mut self) -> Option<LevelData> {
        let Gesture { press, kind, base, mut result, to, has_moved } = self.gesture.take()?;
        match kind {
            Kind::Marquee => {
                let (min, max) = (press.at.min(to), press.at.max(to));
                let inside =
                    result.handles().filter(|(_, at)| at.cmpge(min).all() && at.cmple(max).all());
                self.selection.extend(inside.map(|(handle, _)| handle));
            }
            Kind::Stroke(stroke) => {
                let mut points = fit(&stroke);
                points
                    .iter_mut()
                    .for_each(|point| *point = self.snapped(&base, (*point).into()).to_array());
                points.dedup();
                (points.len() > 1).then(|| self.add_stroke(&mut result, points))?;
            }
            Kind::Cover { track, from, .. } if !has_moved => {
                result.uncover(track, from.number, self.tool == Tool::Tunnel)
            }
            Kind::NewMirror if to.distance(press.at) < SHORTEST_MIRROR => {
                let way = (to - press.at).try_normalize().filter(|_| has_moved).unwrap_or(DVec2::Y);
                self.end_mirror(
                    &base,
                    &mut result,
                    self.snapped(&base, press.at + way * 2.0 * SHORTEST_MIRROR),
                );
            }
            _ => {}
        }
        Some(result)
    }
}

fn within_reach(keys: &LevelData, at: DVec2) -> DVec2 {
    at.clamp(DVec2::splat(-OFF_FIELD), keys.size() + OFF_FIELD)
}
