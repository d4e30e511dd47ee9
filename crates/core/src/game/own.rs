//! How a level or a puzzle that is not built in is known to progress and to its replays.

use super::Header;

/// The fingerprint of its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContentHash(pub u64);

impl ContentHash {
    /// Its name in stored progress.
    pub fn key(self) -> String {
        format!("own-{:016x}", self.0)
    }

    /// What a puzzle's header holds, so that a game that is continued has its par.
    pub fn key_with_par(self, par: u32) -> String {
        format!("{}-{par}", self.key())
    }
}

impl Header {
    fn own_word(&self, index: usize) -> Option<&str> {
        self.campaign.as_deref()?.strip_prefix("own-")?.split('-').nth(index)
    }

    pub fn own(&self) -> Option<ContentHash> {
        u64::from_str_radix(self.own_word(0)?, 16).ok().map(ContentHash)
    }

    pub fn own_par(&self) -> Option<u32> {
        self.own_word(1)?.parse().ok()
    }
}
