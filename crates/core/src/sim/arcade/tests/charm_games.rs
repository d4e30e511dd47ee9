//! Tests that play whole games with charms: the shipped ones, and random combinations of every
//! trigger, effect and modifier.

use std::sync::Arc;

use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::test_game::TestGame;
use crate::{
    bot::{Bot, Skill},
    charm::{Charm, CharmCatalogue, CharmFamily, CharmRule, Trigger},
    game::{GameHeader, Order, Replay, Setup, SimVersion, Steps},
    level::Level,
    rng::Rng,
    sim::{SimEvent, Simulation, arcade::charms::MAX_ACTS_PER_SHOT, replay::Playback},
    testing::{any_level, random_orders_v2},
};

const EVERY_KEYWORD: &[u8] = include_bytes!("../../../../../../tests/fixtures/charms-1.toml");
const RECORDED: &str = include_str!("../../../../../../tests/fixtures/charms.replay");

/// A fast spiral with gems, on which shots through gaps are common.
const SPIRAL: &str = "version = 3\nsimulation = 3\nname = 'Spiral'\nshooter = [800, 470]\n\
    tempo = 2.6\ncolours = 5\nendless = true\ngems = [[200, 40], [1400, 40], [1560, 700]]\n\
    [[track]]\ncorners = 120\npoints = [[-60, 130], [1480, 130], [1480, 800], [150, 800], \
    [150, 270], [1300, 270], [1300, 660], [400, 660]]";

fn charms_of(catalogue: &CharmCatalogue) -> Vec<Charm> {
    catalogue.entries().iter().map(|entry| entry.charm.clone()).collect()
}

/// A shipped charm, or one that pairs any trigger with any effect, and acts each time.
fn any_charm() -> impl Strategy<Value = Charm> {
    let parts = charms_of(&CharmCatalogue::parse(EVERY_KEYWORD).unwrap());
    let rules = Vec::from_iter(parts.iter().flat_map(|charm| charm.rules.clone()));
    let modifiers = Vec::from_iter(parts.iter().flat_map(|charm| charm.modifiers.clone()));
    let rule = (select(rules.clone()), select(rules)).prop_map(|(one, other)| CharmRule {
        every: 1,
        effect: other.effect,
        ..one
    });
    let made_up = (prop::collection::vec(rule, 1..=3), prop::option::of(select(modifiers)))
        .prop_map(|(rules, modifier)| Charm {
            id: "made-up".to_owned(),
            family: CharmFamily::Risk,
            modifiers: Vec::from_iter(modifier),
            rules,
        });
    prop_oneof![select(charms_of(CharmCatalogue::built_in())), made_up]
}

fn any_game() -> impl Strategy<Value = (Level, Vec<Charm>)> {
    let level = any_level().prop_map(|level| Level { version: SimVersion::V3, ..level });
    (level, prop::collection::vec(any_charm(), 1..=Charm::MAX_HELD / 2))
}

/// The expert's orders, with `noise` percent of random ones mixed in.
fn wild_player(seed: u32, noise: u32) -> impl FnMut(&Simulation) -> Vec<Order> {
    let (mut bot, mut rng) = (Bot::new(Skill::Expert, seed), Rng::new(seed.into(), 0));
    move |simulation| [bot.orders(simulation), random_orders_v2(&mut rng, noise)].concat()
}

fn effects_in(events: &[SimEvent]) -> usize {
    let is_effect =
        |event: &&SimEvent| matches!(event, SimEvent::CharmActed(it) if it.effect.is_some());
    events.iter().filter(is_effect).count()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::with_cases(48) })]

    #[test]
    fn charms_keep_the_chains_whole_and_come_to_rest_without_shots(
        (level, mut charms) in any_game(),
        noise in 0..12_u32,
    ) {
        // A rule that counts seconds acts for ever by design.
        charms.iter_mut().for_each(|charm| charm.rules.retain(|rule| rule.when != Trigger::Second));
        let rules: usize = charms.iter().map(|charm| charm.rules.len()).sum();
        let mut player = wild_player(level.seed, noise);
        let mut test = TestGame::with_charms(level, &charms);
        let (mut effects, mut shots) = (0, 0);
        while test.outcome().is_none() && test.simulation.now() < Steps::seconds(60) {
            let is_playing = test.simulation.now() < Steps::seconds(30);
            test.step(&if is_playing { player(&test.simulation) } else { Vec::new() });
            let events = test.simulation.events();
            effects += effects_in(events);
            shots += usize::from(events.contains(&SimEvent::Fired));
            prop_assert!(effects <= (shots + 1) * rules * MAX_ACTS_PER_SHOT as usize);
        }
    }

    #[test]
    fn seeking_in_a_saved_game_with_charms_equals_playing_through(
        (level, charms) in any_game(),
        noise in 0..12_u32,
        seeks in prop::collection::vec(any::<Index>(), 8),
    ) {
        let mut player = wild_player(level.seed, noise);
        let mut header = GameHeader::for_level(Arc::new(level));
        header.setup = header.setup.with_charms(charms);
        let (mut simulation, mut replay) = (Simulation::new(&header.setup), Replay::new(header));
        let mut seen = vec![(simulation.state_check(), Vec::new())];
        while simulation.ending().is_none() && simulation.now() < Steps::seconds(40) {
            simulation.step_recorded(&player(&simulation), &mut replay);
            seen.push((simulation.state_check(), simulation.events().to_vec()));
        }
        simulation.add_final_check(&mut replay);
        let saved = Replay::parse(replay.to_string().as_bytes()).unwrap();
        prop_assert!(saved == replay);
        let playback = Playback::new(Arc::new(saved), &mut simulation).unwrap();
        for seek in seeks {
            let to = seek.index(seen.len());
            playback.seek(&mut simulation, Steps(to as u32));
            prop_assert_eq!(simulation.state_check(), seen[to].0);
            for (check, events) in seen[to + 1..].iter().take(60) {
                playback.advance(&mut simulation);
                prop_assert_eq!((simulation.state_check(), simulation.events()), (*check, &events[..]));
            }
        }
    }
}

/// Whether, on this seed, every rule of the charm acts, and the same orders give another game
/// without the charm.
fn acts_and_matters(charm: &Charm, level: &Arc<Level>, seed: u32) -> bool {
    let plain = Setup::arcade_with_seed(seed, level.clone());
    let mut without = Simulation::new(&plain);
    let mut with = Simulation::new(&plain.with_charms([charm.clone()]));
    let mut bot = Bot::new(Skill::Average, seed);
    let mut unseen = Vec::from_iter(charm.rules.iter().map(|rule| Some(rule.effect)));
    unseen.extend(charm.modifiers.first().map(|_| None));
    let mut has_mattered = false;
    while with.ending().is_none() && with.now() < Steps::seconds(300) {
        let orders = bot.orders(&with);
        with.step(&orders);
        if !has_mattered {
            without.step(&orders);
            let others = with.events().iter().filter(|it| !matches!(it, SimEvent::CharmActed(_)));
            // The bot does not try a swap that is forbidden, so the rule itself must count.
            has_mattered = others.ne(without.events())
                || with.gems() != without.gems()
                || with.arcade().is_some_and(|game| !game.config.rules.can_swap);
        }
        for event in with.events() {
            if let SimEvent::CharmActed(act) = event {
                unseen.retain(|effect| *effect != act.effect);
            }
        }
        if has_mattered && unseen.is_empty() {
            return true;
        }
    }
    false
}

#[test]
fn every_shipped_charm_acts_and_changes_the_game() {
    let level = Arc::new(Level::parse(SPIRAL.as_bytes()).unwrap());
    let mut idle = charms_of(CharmCatalogue::built_in());
    idle.retain(|charm| !(0..24).any(|seed| acts_and_matters(charm, &level, seed)));
    assert_eq!(Vec::from_iter(idle.iter().map(|charm| &charm.id)), Vec::<&String>::new());
}

#[test]
fn a_recording_with_every_keyword_still_plays_as_it_did() {
    let replay = Replay::parse(RECORDED.as_bytes()).unwrap();
    let every_keyword = charms_of(&CharmCatalogue::parse(EVERY_KEYWORD).unwrap());
    assert_eq!(replay.header.setup.charms(), every_keyword);
    assert_eq!(Simulation::default().verify(&replay), Ok(()));
}

#[test]
fn a_replay_with_charms_outside_the_limits_is_refused() {
    let extra = r#"{"id":"a","family":"risk","modifiers":["no-swap"]},"#;
    let too_many = format!(r#""charms":[{}"#, extra.repeat(Charm::MAX_HELD));
    for (old, new, reason) in [
        (r#""simulation":3"#, r#""simulation":2"#, "more charms than"),
        (r#""charms":["#, too_many.as_str(), "more charms than"),
        (r#"{"shards":3}"#, r#"{"shards":200}"#, "`shards` must be from 1 to 12"),
        (r#""id":"rules-1""#, r#""id":"../x""#, "small letters"),
    ] {
        let problem = Replay::parse(RECORDED.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert!(problem.to_string().contains(reason), "{problem}");
    }
}
