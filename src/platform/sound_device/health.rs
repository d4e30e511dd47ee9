//! Decides from the errors of a sound stream whether it has to be opened again.
//!
//! Most errors cost one period of sound at most. But cpal does not always say which: after a
//! `BackendError`, an ALSA stream plays on, and a Windows one has ended.

use std::time::{Duration, Instant};

use rodio::cpal::ErrorKind;

/// Errors older than this are forgotten.
const ERROR_MEMORY: Duration = Duration::from_secs(5);
/// This many underruns within that time show that the buffer is too short.
const MAX_UNDERRUNS: usize = 4;
/// This many errors of any kind within that time show that the device no longer works.
const MAX_ERRORS: usize = 100;

/// Why a stream has to be opened again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StreamFault {
    /// The device has gone, has stopped, or is no longer the system's default.
    DeviceLost,
    BufferTooShort,
}

/// The recent errors of one stream.
pub(super) struct StreamHealth {
    has_longer_buffer: bool,
    errors: Vec<(ErrorKind, Instant)>,
}

impl StreamHealth {
    /// `has_longer_buffer` says whether there is a longer buffer left to try.
    pub fn new(has_longer_buffer: bool) -> Self {
        Self { has_longer_buffer, errors: Vec::new() }
    }

    pub fn record_error(&mut self, error: ErrorKind, now: Instant) -> Option<StreamFault> {
        use ErrorKind::*;
        match error {
            DeviceNotAvailable | HostUnavailable | StreamInvalidated => {
                return Some(StreamFault::DeviceLost);
            }
            // These two only inform: the sound goes on without a gap.
            DeviceChanged | RealtimeDenied => return None,
            _ => self.errors.push((error, now)),
        }
        self.errors.retain(|&(_, time)| now - time < ERROR_MEMORY);
        let underruns = self.errors.iter().filter(|&&(kind, _)| kind == Xrun).count();
        if self.has_longer_buffer && underruns >= MAX_UNDERRUNS {
            return Some(StreamFault::BufferTooShort);
        }
        (self.errors.len() >= MAX_ERRORS).then_some(StreamFault::DeviceLost)
    }

    /// The fault of a stream that has asked for no sound for a while. Without an error it is only
    /// waiting, for example for a wireless speaker to wake.
    pub fn record_stall(&self) -> Option<StreamFault> {
        (!self.errors.is_empty()).then_some(StreamFault::DeviceLost)
    }
}

#[cfg(test)]
mod tests {
    use super::{ErrorKind::*, StreamFault::*, *};

    /// The first fault of a stream that reports these errors, `millis_apart` from each other.
    fn fault(errors: &[ErrorKind], millis_apart: u64, can_grow: bool) -> Option<StreamFault> {
        let (mut health, mut now) = (StreamHealth::new(can_grow), Instant::now());
        errors.iter().find_map(|&error| {
            now += Duration::from_millis(millis_apart);
            health.record_error(error, now)
        })
    }

    #[test]
    fn harmless_errors_leave_a_stream_playing() {
        assert_eq!(fault(&[BackendError, Xrun, DeviceBusy, BackendError], 1, true), None);
        assert_eq!(fault(&[[DeviceChanged, RealtimeDenied]; 200].concat(), 1, true), None);
        assert_eq!(fault(&[[Xrun, BackendError]; 200].concat(), 1000, true), None);
    }

    #[test]
    fn frequent_underruns_ask_for_a_longer_buffer_while_there_is_one() {
        assert_eq!(fault(&[Xrun; 4], 1000, true), Some(BufferTooShort));
        assert_eq!(fault(&[Xrun; 200], 1000, false), None);
    }

    #[test]
    fn a_device_is_lost_when_it_says_so_only_fails_or_stops_after_an_error() {
        for error in [DeviceNotAvailable, HostUnavailable, StreamInvalidated] {
            assert_eq!(fault(&[error], 1, true), Some(DeviceLost));
        }
        assert_eq!(fault(&[BackendError; 100], 5, true), Some(DeviceLost));
        assert_eq!(fault(&[Xrun; 100], 5, false), Some(DeviceLost));
        let mut health = StreamHealth::new(true);
        assert_eq!(health.record_stall(), None);
        health.record_error(BackendError, Instant::now());
        assert_eq!(health.record_stall(), Some(DeviceLost));
    }
}
