//! The limits on the size of a pack (a folder or zip of levels and puzzles), which keep an
//! untrusted pack from filling the memory.

use crate::storage::PackError;

/// The most entries in a pack. Folders, and files that are not levels or puzzles, count too.
pub(super) const MAX_FILES: usize = 2000;
/// The most bytes in a pack. A zip must be within this both compressed and unpacked.
pub(super) const MAX_BYTES: u64 = 32 << 20;

/// Adds up a pack's entries and bytes.
#[derive(Default)]
pub(crate) struct SizeCounter {
    files: usize,
    bytes: u64,
}

impl SizeCounter {
    /// Adds to both totals, and fails once either is past its limit.
    pub fn add(&mut self, files: usize, bytes: u64) -> Result<(), PackError> {
        self.files += files;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.files > MAX_FILES {
            Err(PackError::TooManyFiles { limit: MAX_FILES })
        } else if self.bytes > MAX_BYTES {
            Err(PackError::TooLarge { limit_mib: MAX_BYTES >> 20 })
        } else {
            Ok(())
        }
    }
}
