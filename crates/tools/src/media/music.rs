//! Checks and decodes a level's music. It stays compressed in memory, and is decoded as it plays.

use std::{io::Cursor, ops::RangeInclusive, sync::Arc};

use symphonia::core::{
    codecs::audio::{AudioDecoder, AudioDecoderOptions},
    errors::Error,
    formats::{FormatOptions, FormatReader, TrackType, probe::Hint},
    io::{MediaSourceStream, MediaSourceStreamOptions},
    meta::MetadataOptions,
    packet::Packet,
};
use zuma_core::level::{MediaFault, MediaKind};

use super::damaged;

const MAX_MINUTES: u64 = 10;
const SAMPLE_RATES: RangeInclusive<u32> = 8_000..=192_000;
const CHANNELS: RangeInclusive<usize> = 1..=2;
/// After this many packets in a row without sound, the music counts as over.
const MAX_FAILED_PACKETS: usize = 32;

/// Adds up the lengths of the packets, because the length that a file states may be missing or
/// false. Only then is the first sound decoded.
pub(super) fn check(bytes: &Arc<[u8]>) -> Result<(), MediaFault> {
    let mut music = MusicDecoder::new(bytes.clone())?;
    let (mut frames, max_frames) = (0, MAX_MINUTES * 60 * u64::from(music.sample_rate));
    while let Some(packet) = music.next_packet() {
        frames = packet.dur.get().saturating_add(frames);
        if frames > max_frames {
            return Err(MediaFault::TooLong { limit_minutes: MAX_MINUTES });
        }
    }
    let has_sound = MusicDecoder::new(bytes.clone())?.append_next(&mut Vec::new());
    if has_sound { Ok(()) } else { Err(damaged("it holds no sound")) }
}

/// Decodes an Ogg Vorbis, MP3 or WAV file from its start, a packet at a time.
pub struct MusicDecoder {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track_id: u32,
    sample_rate: u32,
    /// The latest packet's samples, with the channels interleaved.
    samples: Vec<f32>,
}

impl MusicDecoder {
    pub fn new(bytes: Arc<[u8]>) -> Result<Self, MediaFault> {
        let wrong_format = || MediaFault::WrongFormat(MediaKind::Music);
        let fault = |error| match error {
            Error::Unsupported(_) => wrong_format(),
            error => damaged(error),
        };
        let source = Box::new(Cursor::new(bytes));
        let stream = MediaSourceStream::new(source, MediaSourceStreamOptions::default());
        let reader = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, FormatOptions::default(), MetadataOptions::default())
            .map_err(fault)?;
        let track = reader.default_track(TrackType::Audio).ok_or_else(wrong_format)?;
        let codec =
            track.codec_params.as_ref().and_then(|it| it.audio()).ok_or_else(wrong_format)?;

        let channels = codec.channels.as_ref().map_or(0, |channels| channels.count());
        let sample_rate = codec.sample_rate.unwrap_or(0);
        if !CHANNELS.contains(&channels) || !SAMPLE_RATES.contains(&sample_rate) {
            let (min_rate, max_rate) = SAMPLE_RATES.into_inner();
            return Err(MediaFault::SoundLayout { min_rate, max_rate });
        }
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(codec, &AudioDecoderOptions::default())
            .map_err(fault)?;
        Ok(Self { track_id: track.id, reader, decoder, sample_rate, samples: Vec::new() })
    }

    /// Stereo frames a second.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Appends at least one stereo frame, or returns false at the end. A damaged packet is skipped.
    pub fn append_next(&mut self, frames: &mut Vec<[f32; 2]>) -> bool {
        for _ in 0..MAX_FAILED_PACKETS {
            let Some(packet) = self.next_packet() else { break };
            let Ok(sound) = self.decoder.decode(&packet) else { continue };
            let channels = sound.num_planes();
            if sound.is_empty() || !CHANNELS.contains(&channels) {
                continue;
            }
            sound.copy_to_vec_interleaved(&mut self.samples);
            // A WAV of floats can hold anything, and one NaN would silence the mixer for good.
            let safe = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
            let stereo = |frame: &[f32]| [frame[0], frame[channels - 1]].map(safe);
            frames.extend(self.samples.chunks_exact(channels).map(stereo));
            return true;
        }
        false
    }

    /// `None` at the end, and where the file is cut short.
    fn next_packet(&mut self) -> Option<Packet> {
        let mut packets = std::iter::from_fn(|| self.reader.next_packet().ok().flatten());
        packets.find(|packet| packet.track_id == self.track_id)
    }
}
