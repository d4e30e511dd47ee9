//! The limits on a pack's size, which keep a stranger's pack from filling the memory.

use crate::storage::PackError;

/// Folders and files of any kind count too.
pub(super) const MAX_FILES: usize = 2000;
/// Applies to a zip both as it is and unpacked.
pub(super) const MAX_BYTES: u64 = 32 << 20;

/// Adds up what a pack holds.
#[derive(Default)]
pub(super) struct SizeCounter {
    files: usize,
    bytes: u64,
}

impl SizeCounter {
    /// Fails once either total is past its limit.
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
