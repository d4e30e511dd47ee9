//! [`Located`]: an unchecked value of a level, with its place in the level file.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

/// A value, and the bytes of the level file that a flaw in it points at.
#[derive(Default, Deserialize)]
#[serde(from = "Spanned<T>")]
pub(crate) struct Located<T> {
    pub value: T,
    pub span: Range<usize>,
}

/// A few numbers that belong together, such as `[x, y]`. It is a `Vec` and not an array so that a
/// wrong count is a flaw: reading an array, TOML would drop a third number in silence.
pub(crate) type Numbers<T = f64> = Located<Vec<T>>;

/// A list of `[x, y]`, in a level file's units, in which a ball is 52 across.
pub(crate) type PointList = Located<Vec<Numbers>>;

impl<T> Located<T> {
    /// A value that does not come from a level file, such as a replay's.
    pub fn nowhere(value: T) -> Self {
        Self { value, span: 0..0 }
    }
}

impl<T> From<Spanned<T>> for Located<T> {
    fn from(spanned: Spanned<T>) -> Self {
        Self { span: spanned.span(), value: spanned.into_inner() }
    }
}
