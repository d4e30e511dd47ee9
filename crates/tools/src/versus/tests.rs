//! Tests of the built-in data, and of the bots' matches.

use std::path::Path;

use zuma_core::{
    bot::{Skill, Tactics},
    level::{BossKind, Theme},
    sim::Simulation,
    versus::{MatchSetup, Side},
};

use super::{BotMatch, BotPlayer, LiveMatch, Seat, VersusData, built_in};
use crate::storage::{
    read,
    user::{Profile, ReplayFolder, UserFolders},
};

/// A match whose rounds are short, by rules that tuning never changes.
pub(super) fn short_match(seed: u32) -> MatchSetup {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/versus-1");
    let data = VersusData::read(Some(&folder)).unwrap();
    MatchSetup::new(data.tracks[0].clone(), seed, data.rules, Default::default())
}

#[test]
fn each_world_has_a_track_and_a_boss_with_a_way_of_its_own() {
    let VersusData { tracks, ladder, .. } = built_in();
    assert_eq!(Vec::from_iter(tracks.iter().map(|track| track.theme)), Theme::ALL);
    assert!(tracks.iter().all(|track| track.field == tracks[0].field));
    let rungs = ladder.iter().map(|rung| (rung.boss, rung.track));
    assert!(rungs.eq(BossKind::ALL.into_iter().zip(0..)));
    for (index, rung) in ladder.iter().enumerate() {
        assert!(ladder[..index].iter().all(|other| other.bot.tactics != rung.bot.tactics));
    }
}

#[test]
fn a_bot_that_plays_for_attacks_earns_more_of_them() {
    let data = built_in();
    let bots = [data.attacker, Tactics::default()]
        .map(|tactics| BotPlayer { skill: Skill::Expert, tactics });
    let setup = MatchSetup::new(data.tracks[0].clone(), 1, data.rules.clone(), Default::default());
    let played = BotMatch::play(setup, bots, &mut Default::default());
    let [attacker, survivor] = [0, 1].map(|side| {
        let earned =
            played.rounds.iter().map(|it| it.sent[side].iter().sum::<u32>() + it.cancelled[side]);
        earned.sum::<u32>()
    });
    assert!(attacker > survivor, "{attacker} against {survivor}");
}

#[test]
fn a_recording_grows_with_the_match_is_never_offered_to_continue_and_can_be_renamed() {
    let home = tempfile::tempdir().unwrap();
    let folders = UserFolders { config: home.path().to_owned(), data: home.path().to_owned() };
    let profile = Profile::open(folders);
    let bot = Seat::Bot(BotPlayer { skill: Skill::Expert, tactics: Tactics::default() });
    let mut live = LiveMatch::new(short_match(1), [Seat::Local, bot]);
    live.record_in(&profile);
    let recorded = || {
        profile.flush();
        read::match_replay(&profile.library.newest().unwrap()).unwrap()
    };
    while let Some(headers) = live.next_round() {
        let mut fields = headers.map(|header| Simulation::new(&header.setup));
        let mut tick = |live: &mut LiveMatch| {
            live.tick(&mut Default::default(), |side, step| step(&mut fields[side.index()]))
        };
        assert!(!tick(&mut live), "the round must wait until it is on screen");
        live.ready();
        while live.round_winner().is_none() {
            assert!(tick(&mut live));
        }
        assert_eq!(recorded(), *live.replay());
    }
    assert_eq!(recorded().winner(), Some(Side::Right));
    assert!(profile.progress().unfinished.is_empty());
    let kept = live.keep().unwrap().unwrap();
    assert_eq!(profile.library.list(ReplayFolder::Kept)[0].0, kept);

    profile.library.rename(&kept, "The final").unwrap();
    let renamed = read::match_replay(&profile.library.list(ReplayFolder::Kept)[0].0).unwrap();
    assert_eq!((renamed.title.as_deref(), renamed.verify()), (Some("The final"), Ok(())));
    assert_eq!(renamed.rounds, live.replay().rounds);
}
