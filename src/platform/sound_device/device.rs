//! The thread that keeps the system's default sound device open, with the shortest buffer that the
//! machine keeps up with. It opens a device again whenever one is lost, plugged in or chosen.

use std::{
    sync::{
        atomic::Ordering,
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, BufferSize, ErrorKind,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::{
    health::{StreamFault, StreamHealth},
    source::{MixerSource, SharedMixer, mute_alsa_errors_on_this_thread},
};

/// The sizes to try, shortest first, in frames per period. A device buffers two periods.
const BUFFER_SIZES: [BufferSize; 5] = {
    use BufferSize::*;
    [Fixed(256), Fixed(448), Fixed(1024), Fixed(2048), Default]
};
/// How often the thread looks for a new default device, and checks that the stream still plays.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// How many errors may wait for the thread. Any more are dropped.
const ERROR_QUEUE_LENGTH: usize = 128;

/// Starts the thread, which runs until the program ends. After a buffer that was too short it tries
/// the next size at once. After any other fault it waits, and starts again from the shortest.
pub(super) fn spawn_device_thread(mixer: SharedMixer) {
    thread::spawn(move || {
        let mut first_size = 0;
        loop {
            mute_alsa_errors_on_this_thread();
            first_size = play_until_fault(&mixer, first_size).unwrap_or_else(|| {
                thread::sleep(CHECK_INTERVAL);
                0
            });
        }
    });
}

/// Plays one stream, with the first of the [`BUFFER_SIZES`] from index `first_size` that the device
/// accepts. Returns the next index if that buffer was too short, and `None` without a device.
fn play_until_fault(mixer: &SharedMixer, first_size: usize) -> Option<usize> {
    let host = cpal::default_host();
    let device = host.default_output_device()?;
    let (sender, errors) = sync_channel(ERROR_QUEUE_LENGTH);
    let (size, sink) = (first_size..BUFFER_SIZES.len())
        .find_map(|size| Some((size, open_sink(&device, BUFFER_SIZES[size], sender.clone())?)))?;
    let source = MixerSource::new(mixer.clone(), sink.config().channel_count());
    let has_played = source.has_played.clone();
    sink.mixer().add(source);

    let id = device.id().ok();
    let fault = wait_for_fault(
        &errors,
        StreamHealth::new(size + 1 < BUFFER_SIZES.len()),
        || host.default_output_device().and_then(|default| default.id().ok()) == id,
        || has_played.swap(false, Ordering::Relaxed),
    );
    (fault == StreamFault::BufferTooShort).then_some(size + 1)
}

fn open_sink(
    device: &cpal::Device,
    size: BufferSize,
    errors: SyncSender<ErrorKind>,
) -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_device(device.clone()).ok()?.with_buffer_size(size);
    let builder = builder.with_error_callback(move |error| _ = errors.try_send(error.kind()));
    // Rodio's fallback tries the device's other sample formats, but ignores the buffer size.
    let opened = if size == BufferSize::Default {
        builder.open_sink_or_fallback()
    } else {
        builder.open_stream()
    };
    let mut sink = opened.ok()?;
    sink.log_on_drop(false);
    Some(sink)
}

/// Blocks while the stream is healthy. `has_played` says whether it played since the last call.
fn wait_for_fault(
    errors: &Receiver<ErrorKind>,
    mut health: StreamHealth,
    is_default_device: impl Fn() -> bool,
    has_played: impl Fn() -> bool,
) -> StreamFault {
    let mut last_check = Instant::now();
    loop {
        let fault = match errors.recv_timeout(CHECK_INTERVAL.saturating_sub(last_check.elapsed())) {
            Ok(error) => health.record_error(error, Instant::now()),
            Err(RecvTimeoutError::Timeout) if is_default_device() => {
                last_check = Instant::now();
                if has_played() { None } else { health.record_stall() }
            }
            Err(_) => Some(StreamFault::DeviceLost),
        };
        if let Some(fault) = fault {
            return fault;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::source::CHUNK_FRAMES, *};

    #[test]
    fn the_first_two_buffers_are_under_25_ms_late_at_either_usual_rate() {
        for size in &BUFFER_SIZES[..2] {
            let BufferSize::Fixed(period) = *size else { panic!("{size:?}") };
            assert!((2 * period + CHUNK_FRAMES as u32) * 1000 / 44_100 < 25);
        }
    }

    #[test]
    fn a_stream_ends_when_it_stutters_stops_is_unplugged_or_is_no_longer_the_default() {
        use {ErrorKind::*, StreamFault::*};
        let fault = |errors: &[ErrorKind], is_default, has_played| {
            let (sender, receiver) = sync_channel(ERROR_QUEUE_LENGTH);
            errors.iter().for_each(|error| sender.send(*error).unwrap());
            wait_for_fault(&receiver, StreamHealth::new(true), || is_default, || has_played)
        };
        assert_eq!(fault(&[BackendError, Xrun, Xrun, Xrun, Xrun], true, true), BufferTooShort);
        assert_eq!(fault(&[BackendError], true, false), DeviceLost);
        assert_eq!(fault(&[Xrun, DeviceNotAvailable], true, true), DeviceLost);
        assert_eq!(fault(&[], false, true), DeviceLost);
    }
}
