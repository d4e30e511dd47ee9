//! What a press takes hold of, or begins, with each tool.

use std::collections::BTreeSet;

use bevy_math::{DVec2, dvec2};
use zuma_core::{formats::level::LevelData, track::Path};

use super::{
    Design, EditParts, EditStretches, Handle, Part, Press, Tool, Toolbox, arrange::bounds,
    crossings, gesture::Kind, outline::Node,
};

impl Toolbox {
    /// The box round a selection that can be scaled by its corners, and the knob that turns it.
    pub fn frame(&self, keys: &LevelData, reach: f64) -> Option<([DVec2; 4], DVec2)> {
        let has_shape = self.selection.len() > 1 && self.tool == Tool::Select;
        let [min, max] = bounds(keys, &self.selection).filter(|_| has_shape)?;
        let (min, max) = (min - 2.2 * reach, max + 2.2 * reach);
        let corners = [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)];
        Some((corners, dvec2(max.x + 2.2 * reach, min.midpoint(max).y)))
    }

    /// The places midway between two points, where a press adds one.
    pub fn midpoints(&self, keys: &LevelData, reach: f64) -> Vec<(Part, Node)> {
        let grows = |part: &Part| self.tool.takes(*part) && !matches!(part, Part::Mirror(_));
        let of_part = |part| {
            let outline = keys.outline(part);
            (1..keys.points(part).len()).filter_map(move |number| {
                let [from, middle] =
                    [0.0, 0.5].map(|share| outline.at_number(number as f64 + share));
                (middle?.length - from?.length > 2.0 * reach).then_some((part, middle?))
            })
        };
        keys.parts().filter(grows).flat_map(of_part).collect()
    }

    /// Of what is already there.
    pub(super) fn take_hold(
        &mut self,
        design: &Design,
        keys: &mut LevelData,
        press: Press,
    ) -> Option<Kind> {
        let is_near = |point: DVec2| point.distance(press.at) <= press.reach;
        if let Some(handle) = self.handle_at(keys, press.at, press.reach) {
            if press.extends && self.selection.remove(&handle) {
                return Some(Kind::Click);
            } else if !press.extends && !self.selection.contains(&handle) {
                self.selection.clear();
            }
            self.selection.insert(handle);
            return keys.point(handle).map(Kind::Move);
        }
        match self.frame(keys, press.reach) {
            Some((_, knob)) if is_near(knob) => return Some(Kind::Turn),
            Some((corners, _)) if corners.into_iter().any(is_near) => return Some(Kind::Scale),
            _ => {}
        }
        if matches!(self.tool, Tool::Select | Tool::Bridge)
            && let Some(crossing) =
                crossings(keys).into_iter().find(|it| it.at.distance(press.at) <= 1.5 * press.reach)
        {
            keys.flip(crossing, &design.level);
            return Some(Kind::Click);
        }
        let midpoint =
            self.midpoints(keys, press.reach).into_iter().find(|(_, node)| is_near(node.at));
        let on_line = || {
            self.line_at(keys, press)
                .filter(|_| self.tool == Tool::Points && self.open_end(keys).is_none())
        };
        let (part, node) = midpoint.or_else(on_line)?;
        self.selection = BTreeSet::from([self.insert(keys, part, node.number, node.at)?]);
        Some(Kind::Move(node.at))
    }

    /// The line under the pointer, among the tracks alone for a tool that takes no points.
    fn line_at(&self, keys: &LevelData, press: Press) -> Option<(Part, Node)> {
        let covers = matches!(self.tool, Tool::Tunnel | Tool::Bridge);
        let parts = keys
            .parts()
            .filter(|&part| self.tool.takes(part) || (covers && matches!(part, Part::Track(_))));
        let places = parts.filter_map(|part| Some((part, keys.outline(part).nearest(press.at)?)));
        let nearest =
            places.min_by(|a, b| a.1.at.distance(press.at).total_cmp(&b.1.at.distance(press.at)));
        nearest.filter(|(_, node)| {
            node.at.distance(press.at) <= press.reach.max(Path::HALF_WIDTH.as_units().into())
        })
    }

    /// The selected end of a line, which the points tool goes on from.
    pub fn open_end(&self, keys: &LevelData) -> Option<Handle> {
        let is_end = |it: &Handle| it.index == 0 || it.index + 1 == keys.points(it.part).len();
        self.selected_point()
            .filter(|it| self.tool == Tool::Points && self.tool.takes(it.part) && is_end(it))
    }

    /// Something new.
    pub(super) fn begin(&mut self, keys: &mut LevelData, press: Press) -> Kind {
        let at = self.snapped(keys, press.at);
        let placed = match (self.tool, self.line_at(keys, press), self.open_end(keys)) {
            (Tool::Select, line, _) => {
                let kept = if press.extends {
                    std::mem::take(&mut self.selection)
                } else {
                    BTreeSet::new()
                };
                self.selection.clear();
                line.inspect(|&(part, _)| self.select_part(keys, part));
                let first = self.selection.first().and_then(|&it| keys.point(it));
                self.selection.extend(kept);
                return first.map_or(Kind::Marquee, Kind::Move);
            }
            (Tool::Draw | Tool::Rail, ..) => return Kind::Stroke(vec![press.at]),
            (Tool::Tunnel | Tool::Bridge, Some((part @ Part::Track(track), from)), _) => {
                return Kind::Cover { track, outline: keys.outline(part), from, to: from };
            }
            (.., Some(end)) => {
                let count = keys.points(end.part).len();
                self.insert(
                    keys,
                    end.part,
                    if end.index + 1 == count { count as f64 } else { 0.0 },
                    at,
                )
            }
            _ => self.place(keys, at),
        };
        self.selection = placed.into_iter().collect();
        match self.tool {
            Tool::Mirror => Kind::NewMirror,
            Tool::Pool => Kind::NewPool,
            _ => Kind::Move(at),
        }
    }
}
