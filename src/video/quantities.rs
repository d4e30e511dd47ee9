//! The units in which a poster gives a video's size and loudness.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The size of a file, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct FileSize(pub u64);

impl FileSize {
    /// Sites mean either this or 2^20 by a megabyte, and the smaller one suits both.
    const MEGABYTE: f64 = 1e6;

    pub fn from_megabytes(megabytes: f64) -> Self {
        Self((megabytes * Self::MEGABYTE).round() as u64)
    }

    pub fn as_megabytes(self) -> f64 {
        self.0 as f64 / Self::MEGABYTE
    }

    pub fn as_bytes(self) -> f64 {
        self.0 as f64
    }
}

impl fmt::Display for FileSize {
    /// In megabytes, rounded up to a hundredth.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const HUNDREDTH: u64 = 10_000;
        write!(formatter, "{} MB", Self(self.0.next_multiple_of(HUNDREDTH)).as_megabytes())
    }
}

/// Integrated loudness, as EBU R 128 measures it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lufs(pub f64);

impl Lufs {
    /// What video sites play their clips at.
    pub const FOR_POSTING: Self = Self(-14.0);
}
