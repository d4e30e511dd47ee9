//! Keeping the system's sound device open, with the shortest buffer that it keeps up with.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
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

use super::{Speakers, hush_this_thread, stream::Stream};

/// Frames in a period, of which a device holds two. The last leaves it to the device.
const BUFFERS: [BufferSize; 5] = {
    use BufferSize::*;
    [Fixed(256), Fixed(448), Fixed(1024), Fixed(2048), Default]
};
/// How often it looks for a new device.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// So many gaps in the sound, within this time, show that the buffer is too short.
const TOO_MANY_GAPS: (usize, Duration) = (4, Duration::from_secs(5));

/// Why a stream is given up.
#[derive(Debug, PartialEq)]
enum End {
    /// Its device has gone, or is no longer the system's choice.
    Lost,
    Stutters,
}

/// The thread lasts as long as the program.
pub(super) fn keep_open(speakers: Speakers) {
    thread::spawn(move || {
        let mut shortest = 0;
        loop {
            hush_this_thread();
            shortest = play(&speakers, shortest).unwrap_or_else(|| {
                thread::sleep(LOOK_EVERY);
                0
            });
        }
    });
}

/// Plays for as long as one stream lasts. Gives the longer buffer to try, if that is what it takes.
fn play(speakers: &Speakers, shortest: usize) -> Option<usize> {
    let host = cpal::default_host();
    let device = host.default_output_device()?;
    let (sender, errors) = sync_channel(16);
    let opens = |index: usize| Some((index, open(&device, BUFFERS[index], sender.clone())?));
    let (index, sink) = (shortest..BUFFERS.len()).find_map(opens)?;
    sink.mixer().add(Stream::new(speakers.clone()));
    let id = device.id().ok();
    let is_chosen = || host.default_output_device().and_then(|it| it.id().ok()) == id;
    loop {
        match watch(&errors, is_chosen) {
            End::Lost => return None,
            End::Stutters if index + 1 < BUFFERS.len() => return Some(index + 1),
            End::Stutters => {}
        }
    }
}

fn open(
    device: &cpal::Device,
    buffer: BufferSize,
    errors: SyncSender<ErrorKind>,
) -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_device(device.clone()).ok()?.with_buffer_size(buffer);
    let builder = builder.with_error_callback(move |error| _ = errors.try_send(error.kind()));
    // The fallback tries the device's other formats, with its own buffer.
    let opened = if buffer == BufferSize::Default {
        builder.open_sink_or_fallback()
    } else {
        builder.open_stream()
    };
    let mut sink = opened.ok()?;
    sink.log_on_drop(false);
    Some(sink)
}

fn watch(errors: &Receiver<ErrorKind>, is_chosen: impl Fn() -> bool) -> End {
    let (mut gaps, (most, within)) = (Vec::new(), TOO_MANY_GAPS);
    while gaps.len() < most {
        match errors.recv_timeout(LOOK_EVERY) {
            Ok(ErrorKind::Xrun) => gaps.push(Instant::now()),
            Err(RecvTimeoutError::Timeout) if is_chosen() => {}
            _ => return End::Lost,
        }
        gaps.retain(|at| at.elapsed() < within);
    }
    End::Stutters
}

#[cfg(test)]
mod tests {
    use super::{super::stream::BLOCK, *};

    #[test]
    fn the_first_two_buffers_are_under_25_ms_late_at_either_usual_rate() {
        for buffer in &BUFFERS[..2] {
            let BufferSize::Fixed(period) = *buffer else { panic!("{buffer:?}") };
            assert!((2 * period + BLOCK as u32) * 1000 / 44_100 < 25);
        }
    }

    #[test]
    fn a_stream_ends_when_it_stutters_is_unplugged_or_another_is_chosen() {
        let after = |errors: &[ErrorKind], is_chosen| {
            let (sender, receiver) = sync_channel(16);
            errors.iter().for_each(|error| sender.send(*error).unwrap());
            watch(&receiver, || is_chosen)
        };
        let (gap, gone) = (ErrorKind::Xrun, ErrorKind::DeviceNotAvailable);
        assert_eq!(after(&vec![gap; 4], true), End::Stutters);
        assert_eq!(after(&[gap, gone], true), End::Lost);
        assert_eq!(after(&[], false), End::Lost);
    }
}
