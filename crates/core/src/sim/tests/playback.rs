//! Tests of recording, verifying and seeking in replays.

use std::sync::Arc;

use proptest::{prelude::*, sample::Index};

use crate::{
    bot::{Bot, Skill},
    game::{Check, Contest, GameHeader, Order, Replay, Setup, SimVersion, Steps},
    rng::Rng,
    rules::{Colour, Outcome, Ruleset, Shot},
    sim::{
        SimEvent, Simulation,
        replay::{Playback, record_contest},
        state::CurrentStep,
    },
    testing::{
        any_boss_level_v3, any_level, arcade_levels, levels_in, random_orders, random_orders_v2,
    },
};

const CONTEST: &[u8] = b"30 9 6\nCAABBACCD\nD 3\nA 6\nB 8\nC 1\nD 20\nA 9\n";

fn header(setup: Setup) -> GameHeader {
    GameHeader { title: "Test".to_owned(), mode_key: None, setup }
}

fn turns(contest: &[u8]) -> Setup {
    Setup::turns(Arc::new(Contest::parse(contest).unwrap()), Ruleset::default())
}

/// A replay, with the state and the events after each of its steps.
struct RecordedGame {
    replay: Replay,
    seen: Vec<(Check, Vec<SimEvent>)>,
}

/// Records `steps` steps of the expert bot, with `noise` percent of random orders mixed in.
fn record(game: Setup, seed: u32, noise: u32, steps: u32) -> RecordedGame {
    let mut simulation = Simulation::new(&game);
    let random_orders =
        if game.version() == SimVersion::V1 { random_orders } else { random_orders_v2 };
    let (mut bot, mut rng) = (Bot::new(Skill::Expert, seed), Rng::new(seed.into(), 0));
    let (mut replay, mut seen) =
        (Replay::new(header(game)), vec![(simulation.state_check(), vec![])]);
    for _ in 0..steps {
        let orders = [bot.orders(&simulation), random_orders(&mut rng, noise)].concat();
        simulation.step_recorded(&orders, &mut replay);
        seen.push((simulation.state_check(), simulation.events().to_vec()));
    }
    simulation.add_final_check(&mut replay);
    RecordedGame { replay, seen }
}

/// A replay of the expert bot on the campaign's first level.
fn first_level(steps: u32) -> Replay {
    record(Setup::arcade(Arc::new(arcade_levels().remove(0))), 1, 0, steps).replay
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let levels: Vec<_> = arcade_levels().into_iter().map(Arc::new).collect();
    let samples: Vec<_> = levels_in("samples").into_iter().map(Arc::new).collect();
    prop_oneof![
        2 => prop::sample::select(levels).prop_map(Setup::arcade),
        2 => prop::sample::select(samples).prop_map(Setup::arcade),
        1 => Just(turns(CONTEST)),
        3 => any_boss_level_v3().prop_map(Arc::new).prop_map(Setup::arcade),
        5 => any_level().prop_map(Arc::new).prop_map(Setup::arcade),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::with_cases(120) })]

    #[test]
    fn seeking_in_a_saved_replay_equals_playing_through(
        game in any_setup(),
        seed: u32,
        noise in 0..4_u32,
        steps in 1..4000_u32,
        seeks in prop::collection::vec(any::<Index>(), 12),
    ) {
        let RecordedGame { replay, seen } = record(game, seed, noise, steps);
        let saved = Replay::parse(replay.to_string().as_bytes()).unwrap();
        assert!(saved == replay);
        let mut simulation = Simulation::default();
        let playback = Playback::new(Arc::new(saved), &mut simulation).unwrap();
        for seek in seeks {
            let to = seek.index(replay.length().0 as usize + 1);
            playback.seek(&mut simulation, Steps(to as u32));
            assert_eq!(simulation.state_check(), seen[to].0);
            for (check, events) in seen[to + 1..=replay.length().0 as usize].iter().take(40) {
                playback.advance(&mut simulation);
                assert_eq!((simulation.state_check(), simulation.events()), (*check, &events[..]));
            }
        }
    }

    #[test]
    fn a_game_taken_over_at_any_step_verifies(game in any_setup(), seed: u32, at in 0..900_u32) {
        let mut simulation = Simulation::default();
        let replay = Arc::new(record(game, seed, 2, 900).replay);
        let playback = Playback::new(replay, &mut simulation).unwrap();
        playback.seek(&mut simulation, Steps(at));
        let (mut replay, mut rng) = (playback.replay_so_far(&simulation), Rng::new(1, 1));
        for _ in 0..200 {
            simulation.step_recorded(&random_orders(&mut rng, 5), &mut replay);
        }
        simulation.add_final_check(&mut replay);
        let saved = Replay::parse(replay.to_string().as_bytes()).unwrap();
        assert_eq!(Simulation::default().verify(&saved), Ok(()));
    }
}

#[test]
fn a_replay_that_differs_fails_at_the_first_check_that_shows_it() {
    let desync_after = |change: fn(&mut Replay)| {
        let mut replay = first_level(600);
        change(&mut replay);
        Simulation::default().verify(&replay).unwrap_err().to_string()
    };
    let score = desync_after(|replay| replay.checks[1].score = 70);
    assert_eq!(score, "at step 60 (1.0 s) the score is 0, but the replay says 70");
    let outcome = desync_after(|replay| replay.checks[2].outcome = Some(Outcome::Won));
    assert_eq!(outcome, "at step 90 (1.5 s) the game is going on, but the replay says won");
    let orders = desync_after(|replay| {
        replay.discard_orders_after(Steps(4));
        replay.add_order(Steps(5), Order::Fire);
    });
    assert!(orders.starts_with("at step 30 (0.5 s) the checksum is "), "{orders}");
}

#[test]
fn an_arcade_replay_stops_where_its_game_ends() {
    let replay = first_level(9000);
    let mut simulation = Simulation::default();
    simulation.verify(&replay).unwrap();
    assert_eq!(
        simulation.ending().map(|ending| (ending.outcome, ending.at)),
        Some((Outcome::Won, replay.length()))
    );
}

#[test]
fn the_best_clip_surrounds_the_highest_scoring_shot() {
    let mut simulation = Simulation::default();
    let playback = Playback::new(Arc::new(first_level(9000)), &mut simulation).unwrap();
    let best = playback.highlights.iter().map(|highlight| highlight.points).max().unwrap();
    let (from, to) = playback.best_clip().unwrap();
    let [before, after] = [from, to].map(|step| {
        playback.seek(&mut simulation, step);
        simulation.score()
    });
    let shot = playback.best_shot().unwrap();
    assert!(after - before >= best && shot.points == best);
    assert_eq!((shot.from - from, to - shot.to), (Steps::seconds(2), Steps::seconds(2)));
    assert_eq!(shot.hits.iter().map(|hit| hit.step).max(), Some(shot.to));
}

#[test]
fn a_recorded_contest_file_ends_with_its_own_answer() {
    for text in
        [CONTEST, b"12 5 2\nAABBA\nB 4\nA 1\n", b"6 3 4\nABC\nD 1\nD 1\nD 6\nD 6\n", b"5 0 0"]
    {
        let mut simulation = Simulation::default();
        simulation.verify(&record_contest(header(turns(text)))).unwrap();
        let answer = crate::sim::Runner::default()
            .run_with_ruleset(&Contest::parse(text).unwrap(), Ruleset::default());
        assert_eq!(simulation.take_answer().unwrap().to_string(), answer.to_string());
    }
}

#[test]
fn three_minutes_with_a_mouse_that_never_rests_are_under_100_kb() {
    let game = Setup::arcade(Arc::new(arcade_levels().pop().unwrap()));
    let (mut simulation, mut replay) = (Simulation::new(&game), Replay::new(header(game)));
    let (mut bot, mut rng) = (Bot::new(Skill::Expert, 1), Rng::new(1, 0));
    while simulation.now() < Steps::seconds(180) {
        let mut orders = bot.orders(&simulation);
        if orders.is_empty() {
            let aim = simulation.arcade().unwrap().shooter.aim;
            orders.push(Order::Aim(aim.turned(rng.below(600) as i32 - 300)));
        }
        simulation.step_recorded(&orders, &mut replay);
    }
    assert_eq!(replay.length(), Steps::seconds(180));
    assert!(replay.to_string().len() < 100_000);
}

#[test]
fn the_longest_contest_file_is_recorded_to_its_last_shot() {
    // Twenty balls of one colour land behind the group, and then the twenty before them are
    // cleared.
    let mut board = Contest::parse(b"10000 2 0\nAA").unwrap().board();
    let mut text = "10000 2 100000\nAA\n".to_owned();
    for turn in 0..100_000 {
        let [ahead, behind] = [0, 1].map(|next| Colour::ALL[(turn / 21 + next) % 2]);
        let shot = match turn % 21 {
            20 => Shot { colour: ahead, cell: board.balls().last().unwrap().0.right() },
            _ => Shot { colour: behind, cell: board.balls().next().unwrap().0 },
        };
        board.play_with_ruleset(shot, Ruleset::default(), &mut |_| {});
        text += &format!("{} {}\n", shot.colour, shot.cell);
    }
    let replay = record_contest(header(turns(text.as_bytes())));
    assert_eq!((replay.score(), replay.outcome()), (100_000, None));
}

#[test]
fn a_flood_of_swaps_is_neither_queued_nor_kept_in_a_snapshot() {
    let game = Setup::arcade(Arc::new(arcade_levels().remove(0)));
    let (mut simulation, swaps) = (Simulation::new(&game), vec![Order::Swap; 100_000]);
    // The second shot waits for the reload, and the swaps after it wait too.
    simulation.step(&[&swaps[..], &[Order::Fire; 2], &swaps].concat());
    assert_eq!(simulation.backlog_length(), 1);
    simulation.restore(&simulation.snapshot());
    assert_eq!(simulation.world.resource::<CurrentStep>().orders.iter().count(), 0);
    (0..20).for_each(|_| simulation.step(&[]));
    assert_eq!(simulation.arcade().unwrap().shooter.swaps, 200_000);
}

#[test]
fn snapshots_copy_no_more_of_a_backlog_than_the_replay_has_steps() {
    let level = Setup::arcade(Arc::new(arcade_levels().remove(0)));
    for game in [level, turns(CONTEST)] {
        let (mut simulation, mut replay) = (Simulation::new(&game), Replay::new(header(game)));
        simulation.step_recorded(&vec![Order::Fire; 50_000], &mut replay);
        (0..2000).for_each(|_| simulation.step_recorded(&[], &mut replay));
        let playback = Playback::new(Arc::new(replay), &mut simulation).unwrap();
        assert_eq!(playback.snapshot_count(), 1);
        playback.seek(&mut simulation, Steps(300));
        assert_eq!(simulation.state_check(), playback.replay.checks[9]);
    }
}
