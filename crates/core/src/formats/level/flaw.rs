//! What is wrong with a level, gathered so that one look shows all of it.

use std::{
    fmt::Display,
    ops::{Range, RangeInclusive},
};

use toml::Spanned;

use crate::{
    text::is_visible_line,
    track::{Field, Point},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub cause: String,
    /// The bytes of the document's text that it is about.
    pub span: Range<usize>,
    /// Its place on the field, if it has one.
    pub near: Option<Point>,
}

/// A list, not an array: TOML would drop a third number in silence.
pub(super) type Pair<T> = Spanned<Vec<T>>;

/// Checks values. One that fails is noted and gives `None`, and the checking goes on.
#[derive(Default)]
pub(super) struct Flaws(pub Vec<Flaw>);

impl Flaws {
    pub fn add<T>(&mut self, value: &Spanned<T>, near: Option<Point>, cause: impl Display) {
        self.0.push(Flaw { cause: cause.to_string(), span: value.span(), near });
    }

    pub fn require<T>(
        &mut self,
        holds: bool,
        value: &Spanned<T>,
        cause: impl Display,
    ) -> Option<()> {
        if !holds {
            self.add(value, None, cause);
        }
        holds.then_some(())
    }

    /// The same, for a flaw that has a place on the field.
    pub fn require_at<T>(
        &mut self,
        holds: bool,
        value: &Spanned<T>,
        near: Point,
        cause: impl Display,
    ) -> Option<()> {
        if !holds {
            self.add(value, Some(near), cause);
        }
        holds.then_some(())
    }

    /// An optional number that must lie in a range.
    pub fn within<Raw: Copy, T: TryFrom<Raw> + PartialOrd + Display>(
        &mut self,
        key: &str,
        value: &Option<Spanned<Raw>>,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let value = value.as_ref()?;
        let number = T::try_from(*value.get_ref()).ok().filter(|number| range.contains(number));
        let cause = format_args!("`{key}` must be from {} to {}", range.start(), range.end());
        self.require(number.is_some(), value, cause).and(number)
    }

    /// A list, cut to its limit.
    pub fn at_most<'a, T>(
        &mut self,
        most: usize,
        what: &str,
        list: &'a [Spanned<T>],
    ) -> &'a [Spanned<T>] {
        if let Some(extra) = list.get(most) {
            self.add(extra, None, format!("a level has up to {most} {what}, not {}", list.len()));
        }
        &list[..list.len().min(most)]
    }

    pub fn pair<T: Copy>(&mut self, value: &Pair<T>, form: &str) -> Option<[T; 2]> {
        let pair = value.get_ref().as_slice().try_into().ok();
        self.require(pair.is_some(), value, format_args!("expected two numbers: {form}")).and(pair)
    }

    /// A point on the field, or at most `margin` off it.
    pub fn point(
        &mut self,
        value: &Pair<f64>,
        Field { width, height }: Field,
        margin: i32,
    ) -> Option<[f64; 2]> {
        let [x, y] = self.pair(value, "[x, y]")?;
        let along = |side: i32| f64::from(-margin)..=f64::from(side + margin);
        let how = if margin > 0 { format!("more than {margin} off") } else { "off".to_owned() };
        let cause =
            format_args!("this point is {how} the field, which is {width} wide and {height} high");
        let is_within = along(width).contains(&x) && along(height).contains(&y);
        self.require_at(is_within, value, Point::from_units([x, y]), cause).map(|()| [x, y])
    }

    pub fn line(&mut self, value: &Spanned<String>, longest: usize) -> String {
        let line = value.get_ref().trim();
        let cause = format_args!(
            "this must be one line of 1 to {longest} characters, none of them invisible"
        );
        self.require(is_visible_line(line, longest), value, cause);
        line.to_owned()
    }
}
