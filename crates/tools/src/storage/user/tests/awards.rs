//! Tests that leaving, killing and continuing a game neither undoes it nor counts it twice.

use zuma_core::{
    awards::{MarathonRun, Measure, Tally},
    game::{MarathonKind, Setup, Steps},
    rules::Outcome,
};

use super::*;

/// A game as the window plays it. Dropping it without a [`save`](Self::save) is a kill.
struct Playing {
    profile: Profile,
    simulation: Simulation,
    replay: Replay,
    awards: GameAwards,
    recording: Recording,
}

impl Playing {
    fn open(profile: Profile, replay: Replay, continues: Option<PathBuf>) -> Self {
        let (mut simulation, mut tally) = (Simulation::default(), Tally::default());
        simulation.verify_with(&replay, |step| tally.observe(step)).unwrap();
        let awards = GameAwards::begin(&replay, tally, &profile).unwrap();
        let recording = record(&profile, &replay, continues);
        Self { profile, simulation, replay, awards, recording }
    }

    /// Starts a new run of a marathon, whose first stage is here the campaign's first level.
    fn marathon(home: &Home, kind: MarathonKind, seed: u32) -> Self {
        let header = first_level().with_mode(kind.first_stage());
        let setup = Setup::arcade_with_seed(seed, header.setup.level().unwrap().clone());
        Self::open(home.open(), Replay::new(GameHeader { setup, ..header }), None)
    }

    /// Plays until `until` or the game's end. Without a bot, nobody shoots.
    fn play(&mut self, mut bot: Option<Bot>, until: Steps) {
        while self.simulation.now() < until && self.simulation.ending().is_none() {
            let orders = bot.as_mut().map(|bot| bot.orders(&self.simulation)).unwrap_or_default();
            self.simulation.step_recorded(&orders, &mut self.replay);
            self.awards.tally.observe(&self.simulation);
        }
        self.recording.append_new_lines(&self.replay);
        self.profile.flush();
    }

    fn save(mut self) -> Replay {
        self.awards.save(&self.replay, &self.profile);
        self.awards.grant_achievements(&self.replay.header, &self.profile);
        self.profile.flush();
        self.replay
    }
}

fn expert() -> Option<Bot> {
    Some(Bot::new(Skill::Expert, 1))
}

fn latest_run(home: &Home, kind: MarathonKind) -> MarathonRun {
    home.open().awards().marathon(kind).latest.clone().unwrap()
}

#[test]
fn a_continued_game_counts_once_in_the_statistics_and_in_its_run() {
    let (home, kind) = (Home::new(), MarathonKind::Gauntlet);
    let mut game = Playing::marathon(&home, kind, 5);
    game.play(expert(), Steps::seconds(12));
    game.save();

    let unfinished = home.open().settle_marathon(kind).unwrap();
    let mut game = Playing::open(home.open(), unfinished.replay, Some(unfinished.path));
    game.play(expert(), Replay::MAX_LENGTH);
    let shots = game.simulation.arcade().unwrap().shooter.shots;
    let (replay, awards) = (game.save(), home.open().awards());
    assert_eq!(replay.outcome(), Some(Outcome::Won));
    assert_eq!(
        [Measure::Wins, Measure::Steps, Measure::Shots].map(|it| awards.statistics.get(it)),
        [1, replay.length().0, shots].map(u64::from)
    );
    let run = latest_run(&home, kind);
    assert_eq!((run.splits.len(), run.total.score, run.game_under_way), (1, replay.score(), None));
    assert!(awards.earned_count() > 0);
}

#[test]
fn a_loss_counts_although_the_program_was_killed_before_it_saved_the_run() {
    let (home, kind) = (Home::new(), MarathonKind::Gauntlet);
    Playing::marathon(&home, kind, 5).play(None, Replay::MAX_LENGTH);
    let profile = home.open();
    assert!(profile.settle_marathon(kind).is_none());
    assert_eq!(profile.awards().marathon(kind).under_way(), None);
}

#[test]
fn deleting_the_recording_of_a_fight_loses_it_and_keeps_its_time() {
    let (home, kind) = (Home::new(), MarathonKind::BossRush);
    let mut game = Playing::marathon(&home, kind, 5);
    game.play(None, Steps::seconds(8));
    game.save();
    let profile = home.open();
    fs::remove_file(profile.settle_marathon(kind).unwrap().path).unwrap();
    for _ in 0..2 {
        assert!(profile.settle_marathon(kind).is_none());
    }
    let run = latest_run(&home, kind);
    assert_eq!((run.losses, run.total.time), (1, Steps::seconds(8)));
}

#[test]
fn the_game_of_a_run_that_was_given_up_counts_for_nothing_in_the_new_run() {
    let (home, kind) = (Home::new(), MarathonKind::BossRush);
    let mut old_game = Playing::marathon(&home, kind, 5);
    old_game.play(expert(), Steps::seconds(8));
    let new_run = MarathonRun::new(kind, 900, jiff::civil::date(2026, 12, 25));
    let (profile, started) = (home.open(), new_run.clone());
    assert_eq!(profile.unfinished().len(), 1);
    profile.change_awards(move |awards| awards.marathon_mut(kind).start(started.clone()));
    profile.flush();
    assert!(profile.unfinished().is_empty());
    old_game.play(expert(), Replay::MAX_LENGTH);
    old_game.save();
    assert_eq!(latest_run(&home, kind), new_run);
}
