//! [`Validator`] checks a level's values and collects their flaws, the mistakes in its file.
//!
//! A check that fails records a flaw and returns `None`. The caller then drops the value or takes
//! a default, and goes on, so that one pass finds every flaw and still gives a level to look at.

use std::ops::RangeInclusive;

use super::{
    Figure, Flaw, FlawKind, LevelPart, LimitedList, Located, Numbers, PairForm,
    keep_clear::KeepClear,
};
use crate::{
    sim_version::SimVersion,
    text::is_visible_line,
    track::{Field, Point, Xy},
};

/// The longest that a level's name, its author's or its boss's may be.
pub(super) const MAX_NAME_CHARACTERS: usize = 28;

pub(super) struct Validator {
    /// Whose limits and defaults apply.
    pub version: SimVersion,
    /// The field that points must lie on.
    pub field: Field,
    /// What to check against the tracks, once their paths have been computed.
    pub keep_clear: Vec<KeepClear>,
    flaws: Vec<Flaw>,
    part: LevelPart,
}

impl Validator {
    pub fn new(version: SimVersion) -> Self {
        Self {
            version,
            field: Field::STANDARD,
            keep_clear: Vec::new(),
            flaws: Vec::new(),
            part: LevelPart::General,
        }
    }

    pub fn take_flaws(&mut self) -> Vec<Flaw> {
        std::mem::take(&mut self.flaws)
    }

    /// Checks everything in [`Self::keep_clear`] against the points of the tracks and the shooter.
    pub fn check_kept_clear(&mut self, obstacles: &[Point]) {
        self.flaws.extend(self.keep_clear.iter().filter_map(|object| object.check(obstacles)));
    }

    /// Sets the part of the level that the next flaws are in.
    pub fn begin(&mut self, part: LevelPart) {
        self.part = part;
    }

    /// Records a flaw in `value`. `near` is where to show it on the field.
    pub fn report<T>(&mut self, value: &Located<T>, near: Option<Point>, kind: FlawKind) {
        self.flaws.push(Flaw::new(kind, self.part, value.span.clone(), near));
    }

    /// Records a flaw in `value` unless `holds`.
    pub fn require<T>(&mut self, holds: bool, value: &Located<T>, kind: FlawKind) -> Option<()> {
        if !holds {
            self.report(value, None, kind);
        }
        holds.then_some(())
    }

    /// [`Self::require`] for a flaw that has a place on the field.
    pub fn require_at<T>(
        &mut self,
        holds: bool,
        value: &Located<T>,
        near: Point,
        kind: FlawKind,
    ) -> Option<()> {
        if !holds {
            self.report(value, Some(near), kind);
        }
        holds.then_some(())
    }

    /// The number of the optional key `key`. `None` if it is missing or outside `range`.
    pub fn number<Parsed: Copy, T: TryFrom<Parsed> + Into<f64> + PartialOrd>(
        &mut self,
        key: &'static str,
        parsed: &Option<Located<Parsed>>,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let parsed = parsed.as_ref()?;
        let number = T::try_from(parsed.value).ok().filter(|number| range.contains(number));
        if number.is_none() {
            let (min, max) = range.into_inner();
            let (min, max) = (Figure(min.into()), Figure(max.into()));
            self.report(parsed, None, FlawKind::OutOfRange { key, min, max });
        }
        number
    }

    /// The first `max` entries of a list. Any more are one flaw, and are not looked at.
    pub fn at_most<'a, T>(
        &mut self,
        max: usize,
        list: LimitedList,
        entries: &'a [Located<T>],
    ) -> &'a [Located<T>] {
        if let Some(first_extra) = entries.get(max) {
            self.report(first_extra, None, FlawKind::TooMany { list, max, count: entries.len() });
        }
        &entries[..entries.len().min(max)]
    }

    pub fn pair<T: Copy>(&mut self, numbers: &Numbers<T>, form: PairForm) -> Option<[T; 2]> {
        let pair = numbers.value.as_slice().try_into().ok();
        self.require(pair.is_some(), numbers, FlawKind::NotAPair(form))?;
        pair
    }

    /// An `[x, y]` that is on the field, or at most `margin` field units off it.
    pub fn xy(&mut self, numbers: &Numbers, margin: i32) -> Option<Xy> {
        let [x, y] = self.pair(numbers, PairForm::Point)?;
        let field = self.field;
        let allowed = |side: i32| f64::from(-margin)..=f64::from(side + margin);
        let is_allowed = allowed(field.width).contains(&x) && allowed(field.height).contains(&y);
        let kind = match margin {
            0 => FlawKind::PointOffField { field },
            _ => FlawKind::PointFarOffField { margin, field },
        };
        self.require_at(is_allowed, numbers, Point::from_units([x, y]), kind)?;
        Some([x, y])
    }

    /// An `[x, y]` that is on the field.
    pub fn point(&mut self, numbers: &Numbers) -> Option<Point> {
        self.xy(numbers, 0).map(Point::from_units)
    }

    /// One trimmed line of at most `max` visible characters. It is returned even with a flaw.
    pub fn line(&mut self, text: &Located<String>, max: usize) -> String {
        let line = text.value.trim();
        self.require(is_visible_line(line, max), text, FlawKind::NotOneLine { max });
        line.to_owned()
    }
}
