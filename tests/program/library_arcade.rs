//! `zuma::arcade`, as a program written against a release uses it.

use std::{error::Error, fmt::Debug, hash::Hash};

use zuma::{
    arcade::{
        Attack, BonusKind, BossKind, Bot, BurstCause, Coat, Event, Game, Goal, Layout, Level,
        Observation, Order, OrderError, Power, Skill, Snapshot,
    },
    rules::Outcome,
};

use crate::support::{FIXTURES, Folder};

fn is_value<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_error<T: Error + Clone + PartialEq + Send + Sync + 'static>() {}
fn is_shareable<T: Debug + Send + Sync + 'static>() {}

/// These hold if they compile.
const _: &[fn()] = &[
    is_value::<(Level, Layout, Observation, Event, Order)>,
    is_key::<(Attack, BonusKind, BossKind, BurstCause, Coat, Goal, Power, Skill)>,
    is_error::<OrderError>,
    is_shareable::<(Game, Snapshot, Bot)>,
];

fn fixture_file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FIXTURES}/version-2/levels/{name}.toml")).unwrap()
}

fn fixture(name: &str) -> Level {
    Level::parse(&fixture_file(name)).unwrap()
}

/// Lets a new expert play until the game ends or reaches `last_step`, and returns the events.
fn play(game: &mut Game, bot_seed: u32, last_step: u32) -> Vec<Event> {
    let (mut bot, mut events) = (Bot::new(Skill::Expert, bot_seed), Vec::new());
    while game.outcome().is_none() && game.steps() < last_step {
        let orders = bot.orders(game);
        game.step(&orders).unwrap();
        events.extend(game.events());
    }
    events
}

#[test]
fn the_bot_plays_the_game_that_it_plays_in_a_batch_on_every_mount() {
    for name in ["rules", "rail", "pads"] {
        let folder = Folder::with(&[]);
        folder.write("a.toml", fixture_file(name));
        folder.run("batch a.toml --out out").exits(0);
        let level = fixture(name);
        let mut game = Game::new(&level, level.seed());
        play(&mut game, level.seed(), u32::MAX);
        let batch_replay = folder.read(&format!("out/{}", folder.list("out")[0]));
        assert!(game.replay() == batch_replay, "the replays of {name} differ");
    }
}

#[test]
fn the_events_account_for_the_points_and_the_end() {
    let level = Level::campaign("1-1").unwrap();
    let mut game = Game::new(&level, 1);
    let points = |event: &Event| match *event {
        Event::Burst { points, .. } | Event::Bonus { points, .. } => points,
        _ => 0,
    };
    let earned: u32 = play(&mut game, 1, 1200).iter().map(points).sum();
    assert!(earned > 0 && earned == game.score(), "{earned} of {}", game.score());

    let events = play(&mut game, 1, u32::MAX);
    assert!(events.iter().any(|it| matches!(it, Event::Ended { outcome: Outcome::Won, .. })));
    assert_eq!(game.observe().balls_left, Some(0));
    assert_eq!(game.step(&[]), Err(OrderError::GameOver));
}

#[test]
fn a_restored_game_goes_on_as_the_original_and_keeps_its_replay() {
    let mut game = Game::new(&fixture("octopus"), 5);
    play(&mut game, 1, 700);
    let (snapshot, seen) = (game.snapshot(), game.observe());
    let events = play(&mut game, 2, 1511);

    let mut other = Game::new(&Level::generate(3), 9);
    play(&mut other, 1, 300);
    other.restore(&snapshot);
    assert_eq!((other.observe(), other.layout()), (seen, game.layout()));
    assert_eq!(play(&mut other, 2, 1511), events);
    assert_eq!((other.observe(), other.replay()), (game.observe(), game.replay()));

    let folder = Folder::with(&[]);
    folder.write("a.replay", other.replay());
    folder.run("batch a.replay --json").exits(0).prints(&format!("\"score\":{},", game.score()));
}

#[test]
fn a_reset_game_is_a_new_one() {
    let mut game = Game::new(&fixture("everything"), 1);
    for name in ["everything", "dragons", "rail"] {
        play(&mut game, 1, 500);
        game.reset(&fixture(name), 2);
        let mut new = Game::new(&fixture(name), 2);
        assert_eq!((game.events().count(), game.observe()), (0, new.observe()));
        assert_eq!(play(&mut game, 1, 400), play(&mut new, 1, 400));
        assert_eq!(game.replay(), new.replay());
    }
}

#[test]
fn an_aim_after_a_hop_is_measured_from_the_new_pad() {
    let mut game = Game::new(&fixture("pads"), 1);
    let [x, y] = game.layout().pads.unwrap()[1];
    game.step(&[Order::Hop(1), Order::Aim([x, y + 100.0]), Order::Fire]).unwrap();
    let shooter = game.observe().shooter;
    assert_eq!((shooter.pad, shooter.angle.round(), shooter.queued), (Some(1), 90.0, 1));
}

#[test]
fn an_order_that_does_not_fit_is_refused_and_changes_nothing() {
    let glide = |pos| Order::Glide { pos, facing: [0.0, 0.0] };
    for (level, order, error) in [
        ("rules", Order::Hop(0), OrderError::NoSuchPad(0)),
        ("pads", Order::Hop(256), OrderError::NoSuchPad(256)),
        ("pads", glide(1.0), OrderError::NoRail),
        ("rail", Order::Angle(0.0), OrderError::AngleOnRail),
        ("rail", glide(f64::NAN), OrderError::NotFinite),
        ("rules", Order::Angle(f64::INFINITY), OrderError::NotFinite),
        ("rules", Order::Aim([0.0, f64::NAN]), OrderError::NotFinite),
        ("rail", Order::Aim([0.0, -1e9]), OrderError::OffField([0.0, -1e9])),
    ] {
        let mut game = Game::new(&fixture(level), 1);
        let before = (game.observe(), game.replay());
        assert_eq!(game.step(&[Order::Fire, order]), Err(error));
        assert_eq!((game.observe(), game.replay()), before);
    }
}

#[test]
fn levels_come_from_the_campaign_a_seed_or_a_file() {
    let names = Vec::from_iter(Level::campaign_names());
    assert_eq!((names[0], names[9], names[10]), ("1-1", "1-10", "2-1"));
    assert!(names.len() > 60 && names.iter().all(|name| Level::campaign(name).is_some()));
    assert_eq!(Level::campaign("1-1.toml"), None);
    assert_eq!(Game::new(&Level::campaign("endless").unwrap(), 1).layout().goal, Goal::Endless);

    assert_eq!(Level::generate(1), Level::generate(1));
    assert_ne!(Level::generate(1), Level::generate(2));

    assert_eq!(Level::parse(b"version = 2\nname = [").unwrap_err().line(), Some(2));
    let too_large = Level::parse(&vec![b'#'; 2 << 20]).unwrap_err();
    assert_eq!(too_large.to_string(), "it is larger than the limit of 1 MiB");
}
