//! Tests that measure the mixer's output, and check the notation of every tune.

use zuma_core::level::{MediaFile, MediaKind};

use super::{
    Cue, Mixer, SoundEffect, Tune, notation,
    sfx::HIGHEST_RISE,
    signal::{FRAMES_PER_SECOND, Pitch, fast_sine},
    tunes,
};

type StereoFrame = [f32; 2];

const TUNES: [Tune; 13] = {
    use Tune::*;
    [
        Title,
        Jungle,
        Desert,
        Frost,
        Ember,
        Reef,
        Temple,
        Boss,
        Finale,
        Puzzle,
        Expedition,
        Shop,
        Tune::Versus,
    ]
};
const JUNGLE: Cue = Cue::Music(Some(Tune::Jungle));

fn every_effect() -> impl Iterator<Item = SoundEffect> {
    use SoundEffect::*;
    let shots = [Fire, Swap, Hop, Wedge, Miss, GapClosed, Bonus, GemAppears, Gem, GatesClose];
    let powers = [Bomb, Slow, Reverse, Wipe, PowerAppears, WeaponLoaded, Cannon, Zap];
    let events =
        [Warning, Heartbeat, Rush, Roll, Won, Lost, Hover, Click, Undo, Shutter, Achievement];
    let numbered = [0, u8::MAX].map(|number| {
        [
            Clear { rise: number },
            CountTick { rise: number },
            Star { index: number },
            Medal(zuma_core::level::Medal::ALL[usize::from(number.min(2))]),
            Multiplier { times: number },
        ]
    });
    let hazards = {
        use super::HazardSound::*;
        [StoneCrumble, IceCrack, FuseTick, FuseBlast, TideTurn, MirrorBounce].map(Hazard)
    };
    let charms = {
        use super::CharmSound::*;
        let motifs = zuma_core::charm::CharmFamily::ALL.map(Acts);
        Vec::from_iter(motifs.into_iter().chain([Darts, Push, Stop, Burn, Paint]).map(Charm))
    };
    let runs = {
        use super::RunSound::*;
        [Deal, Take, GiveUp, GemSpent, Refuse, Footsteps, LifeLost, ShopBell, Gong].map(Run)
    };
    let matches = {
        use super::VersusSound::*;
        use zuma_core::game::AttackKind::*;
        let others =
            [Joined, RoundBegins, Sent, Arrived, Cancelled, TargetAppeared, TempoRose, Knockout];
        Vec::from_iter([Balls, Stones, Surge].map(Landed).into_iter().chain(others).map(Versus))
    };
    let bosses = {
        use super::{BossSound::*, RoarPitch::*};
        use zuma_core::level::Attack::*;
        let strikes = [Web, Stone, Frost, Fuse, Ink].map(AttackLands);
        let moves = [Roar(High), Roar(Middle), Roar(Low), AttackWarning, Dig, Flap];
        moves
            .into_iter()
            .chain(strikes)
            .chain([AttackStopped, Fury, Hurt, Wound, Deflect, Heal, InkCleared, Defeat])
            .map(SoundEffect::Boss)
            .collect::<Vec<_>>()
    };
    [&shots[..], &hazards, &charms, &bosses, &runs, &powers, &events, numbered.as_flattened()]
        .concat()
        .into_iter()
        .chain(matches)
}

fn play(effect: SoundEffect) -> Cue {
    Cue::Play { effect, pan: 0.0 }
}

fn volumes(music: f32, effects: f32) -> Cue {
    Cue::Volumes { music, effects }
}

/// Gives the mixer `cues`, and returns its next `seconds` of sound.
fn record(mixer: &mut Mixer, cues: &[Cue], seconds: f32) -> Vec<StereoFrame> {
    cues.iter().for_each(|cue| mixer.cue(cue.clone()));
    let mut frames = vec![[f32::NAN; 2]; (seconds * FRAMES_PER_SECOND) as usize];
    mixer.fill(&mut frames);
    assert!(frames.as_flattened().iter().all(|s| s.is_finite()));
    frames
}

fn record_new_mixer(cues: &[Cue], seconds: f32) -> Vec<StereoFrame> {
    record(&mut Mixer::default(), cues, seconds)
}

fn peak(frames: &[StereoFrame]) -> f32 {
    let samples = frames.as_flattened().iter();
    samples.fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn rms(frames: &[StereoFrame]) -> f32 {
    let energy: f32 = frames.as_flattened().iter().map(|s| s * s).sum();
    (energy / (2 * frames.len()) as f32).sqrt()
}

/// The magnitude of one frequency in the left channel.
fn strength_at(frames: &[StereoFrame], pitch: Pitch) -> f32 {
    let step = pitch.hertz() / FRAMES_PER_SECOND;
    let correlation = |phase: f32| -> f32 {
        let timed = frames.iter().enumerate();
        timed.map(|(at, frame)| frame[0] * fast_sine(phase + step * at as f32)).sum()
    };
    correlation(0.0).hypot(correlation(0.25))
}

#[test]
fn the_mixer_can_move_to_the_audio_thread() {
    fn is_shareable(_: impl Send + Sync) {}
    is_shareable(Mixer::default());
}

#[test]
fn every_effect_is_audible_has_no_offset_and_ends() {
    for effect in every_effect() {
        let mut mixer = Mixer::default();
        let sound = record(&mut mixer, &[play(effect)], 6.0);
        let offset = sound.iter().map(|frame| frame[0]).sum::<f32>() / sound.len() as f32;
        assert!(peak(&sound) > 0.04, "{effect:?} is too faint");
        assert!(offset.abs() < 1e-4, "{effect:?} has an offset");
        let tail = &sound[3 * FRAMES_PER_SECOND as usize..];
        assert!(peak(tail) < 0.003, "{effect:?} rings too long");
        let end = record(&mut mixer, &[], 0.1);
        assert_eq!(peak(&end), 0.0, "{effect:?} goes on");
    }
}

#[test]
fn all_effects_at_once_never_clip() {
    let links = (0..=u8::MAX).map(|link| SoundEffect::Clear { rise: link });
    let mut cues: Vec<_> = every_effect().chain(links).map(play).collect();
    cues.extend([JUNGLE, Cue::Tension(1.0)]);
    let mut mixer = Mixer::default();
    for _ in 0..20 {
        let loudest = peak(&record(&mut mixer, &cues, 0.03));
        assert!((0.1..0.9).contains(&loudest), "{loudest}");
    }
}

#[test]
fn each_link_of_a_chain_reaction_sounds_higher_than_the_last() {
    let strongest_pitch = |link| {
        let sound = record_new_mixer(&[play(SoundEffect::Clear { rise: link })], 0.15);
        (60..110_u8).max_by_key(|&pitch| strength_at(&sound, Pitch(pitch.into())) as u32)
    };
    let pitches: Vec<_> = (0..=HIGHEST_RISE).map(strongest_pitch).collect();
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
}

#[test]
fn tension_makes_every_tune_louder_but_keeps_it_under_the_effects() {
    let clear = rms(&record_new_mixer(&[play(SoundEffect::Clear { rise: 0 })], 0.2));
    for tune in TUNES {
        let [calm, tense] = [0.0, 1.0].map(|tension| {
            let mut mixer = Mixer::default();
            record(&mut mixer, &[Cue::Tension(tension)], 1.5);
            rms(&record(&mut mixer, &[Cue::Music(Some(tune))], 2.5))
        });
        assert!(calm > 0.015, "{tune:?}: {calm}");
        assert!(tense > calm * 1.05, "{tune:?}: {calm}, then {tense}");
        assert!(tense < clear / 2.0, "{tune:?}: {tense} against {clear}");
    }
}

#[test]
fn the_sound_does_not_depend_on_how_many_frames_are_filled_at_once() {
    let cut_into = |size: usize| {
        let mut mixer = Mixer::default();
        let mut frames = vec![[0.0; 2]; 20_004];
        let cues = [JUNGLE, play(SoundEffect::Bomb), volumes(0.5, 0.2), JUNGLE];
        for (cue, stretch) in cues.into_iter().zip(frames.chunks_mut(5_001)) {
            mixer.cue(cue);
            stretch.chunks_mut(size).for_each(|block| mixer.fill(block));
        }
        frames
    };
    let whole = cut_into(5_001);
    assert!([1, 31, 735].into_iter().all(|size| cut_into(size) == whole));
}

#[test]
fn volume_zero_silences_new_and_playing_sounds() {
    let muted = [JUNGLE, play(SoundEffect::Won), volumes(0.0, 0.0)];
    assert_eq!(peak(&record_new_mixer(&muted, 0.3)), 0.0);
    let mut mixer = Mixer::default();
    record(&mut mixer, &muted[..2], 0.3);
    record(&mut mixer, &muted[2..], 0.04);
    assert_eq!(peak(&record(&mut mixer, &[], 0.3)), 0.0);
    assert!(peak(&record(&mut mixer, &[volumes(1.0, 0.0)], 0.3)) > 0.01);
}

#[test]
fn cueing_the_same_tune_changes_nothing_and_cueing_none_fades_it_out() {
    let mut mixer = Mixer::default();
    let halves = [0; 2].map(|_| record(&mut mixer, &[JUNGLE], 0.5));
    assert!(halves.concat() == record_new_mixer(&[JUNGLE], 1.0));
    assert!(peak(&record(&mut mixer, &[Cue::Music(None)], 3.6)) > 0.01);
    assert_eq!(peak(&record(&mut mixer, &[], 0.1)), 0.0);
}

#[test]
fn pan_picks_a_side_and_numbers_out_of_range_are_clamped() {
    let effect = SoundEffect::Wedge;
    let sound = record_new_mixer(&[Cue::Play { effect, pan: -1.0 }], 0.1);
    let [left, right] = [0, 1].map(|side| sound.iter().map(|f| f[side].abs()).sum::<f32>());
    assert!(left > 2.0 * right);
    for number in [f32::NAN, f32::INFINITY, -7.0] {
        let shot = Cue::Play { effect, pan: number };
        let cues = [JUNGLE, shot, Cue::Tension(number), volumes(number, number)];
        assert!(peak(&record_new_mixer(&cues, 0.1)) < 0.9);
    }
}

#[test]
fn every_tune_is_long_and_its_notation_is_valid() {
    for tune in TUNES {
        let composition = tunes::composition(tune);
        let bars: usize = composition.verses.iter().map(|verse| verse.section.bars()).sum();
        assert!(bars as f32 * composition.bar_seconds() > 80.0, "{tune:?}");
        for verse in composition.verses {
            let section = verse.section;
            assert_eq!(section.melody.split('|').count(), section.bars());
            let parts = verse.backing.iter().chain(composition.tension_parts);
            for line in parts.map(|p| p.line).chain([section.melody, section.chords]) {
                assert_valid_notation(line);
            }
        }
    }
}

/// All bars of a line must have equally many words, and every word must be known.
fn assert_valid_notation(line: &str) {
    let mut bar_lengths = line.split('|').map(|bar| bar.split_whitespace().count());
    let first = bar_lengths.next();
    assert!(bar_lengths.all(|words| Some(words) == first), "{line}");
    for word in line.split([' ', '\n', '|', '+']) {
        let is_known = matches!(word, "" | "." | "-") || notation::parse_degree(word).is_some();
        assert!(is_known, "{word} in {line}");
    }
}

/// The cue for a file that holds a steady tone of 440 Hz.
fn tone_file(name: &str) -> Cue {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-3/levels/art");
    let bytes = std::fs::read(format!("{folder}/{name}")).unwrap();
    let mut file = MediaFile::new(name, MediaKind::Music).unwrap();
    file.set_contents(zuma_tools::media::check(MediaKind::Music, bytes).unwrap());
    Cue::MusicFile(file.into())
}

#[test]
fn a_music_file_of_any_rate_loops_at_its_own_pitch_without_a_gap() {
    const SECONDS: f32 = 7.0;
    for name in ["tone.ogg", "tone.mp3", "tone.wav"] {
        let sound = record_new_mixer(&[tone_file(name)], SECONDS);
        let cycles = sound.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
        assert!((cycles as f32 / SECONDS - 440.0).abs() < 3.0, "{name}: {cycles}");
        // The limiter delays the start.
        let quietest = sound.chunks_exact(441).skip(1).map(rms).fold(f32::MAX, f32::min);
        assert!(quietest > rms(&sound) / 2.0, "{name}: {quietest}");
    }
}

#[test]
fn a_music_file_takes_the_tunes_place_and_obeys_the_volume() {
    let alone = rms(&record_new_mixer(&[tone_file("tone.wav")], 1.0));
    let mut mixer = Mixer::default();
    record(&mut mixer, &[JUNGLE], 1.0);
    record(&mut mixer, &[tone_file("tone.wav")], 3.0);
    let halved = rms(&record(&mut mixer, &[volumes(0.5, 1.0)], 1.0));
    assert!((halved / alone - 0.5).abs() < 0.02, "{halved} of {alone}");
    record(&mut mixer, &[Cue::Music(None)], 1.0);
    assert!(peak(&record(&mut mixer, &[], 0.5)) < 1e-4);
}
