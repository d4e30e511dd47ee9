//! Tests of playtests and of tuning, on a level that is quick to play.

use std::sync::Arc;

use zuma_core::level::Level;

use super::*;

fn level(keys: &str) -> Level {
    let track = "balls = 30\npoints = [[100, 250], [800, 150], [1500, 250]]";
    let text = format!("version = 2\nname = 'A'\nshooter = [800, 600]\n{keys}\n[[track]]\n{track}");
    Level::parse(text.as_bytes()).unwrap()
}

fn playtest(level: Level) -> PlaytestResults {
    PlaytestRunner::default().playtest(Arc::new(level), &Skill::ALL, |_| {}).unwrap()
}

#[test]
fn a_slow_level_is_gentle_and_a_racing_one_is_lost_before_its_pit() {
    let slow = playtest(level("tempo = 0.3\ncolours = 3"));
    assert!(slow.is_complete() && !slow.fails_check());
    assert_eq!(slow.difficulty(), Some(Difficulty::Gentle));
    assert!(slow.median_length(Skill::Expert) < slow.median_length(Skill::Novice));

    let racing = playtest(level("tempo = 10\ncolours = 6\nquota = 90000"));
    assert_eq!((racing.difficulty(), racing.fails_check()), (None, true));
    let pit = racing.level.tracks[0].path.end();
    assert_eq!(racing.losses().filter(|&(track, lost)| track == 0 && lost.1 == pit).count(), 36);
}

#[test]
fn tuning_reaches_the_win_rate_with_stars_that_the_expert_earns() {
    let (level, mut previous_tempo) = (level(""), 0);
    for percent in [92, 50, 17] {
        let rate = WinRate { skill: Skill::Average, percent };
        let TunedValues { tempo: Some(tempo), par: Some(par), stars: Some(stars) } =
            tune(&PlaytestRunner::default(), &level, Some(rate), |_| {}).unwrap()
        else {
            panic!("a key was not set");
        };
        let results =
            playtest(Level { tempo, par_seconds: par, star_scores: stars, ..level.clone() });
        let (wins, wanted) =
            (results.wins(Skill::Average), (usize::from(percent) * SEEDS + 50) / 100);
        assert!((wanted..=wanted + 3).contains(&wins), "{wins} wins for {percent}%");
        assert!(tempo > previous_tempo && !results.fails_check());
        assert!(stars[0] < stars[1] && results.games(Skill::Expert).any(|game| game.stars == 3));
        previous_tempo = tempo;
    }
}

#[test]
fn a_level_that_no_bot_wins_is_not_tuned() {
    let hopeless = level("tempo = 10\ncolours = 6\nquota = 90000");
    assert_eq!(tune(&PlaytestRunner::default(), &hopeless, None, |_| {}), None);
}

#[test]
fn dropping_a_paused_task_cancels_its_playtest() {
    let (sender, ended) = std::sync::mpsc::channel();
    let (go, wait) = std::sync::mpsc::channel();
    let task = PlaytestTask::<()>::spawn(move |runner, _| {
        wait.recv().unwrap();
        sender.send(runner.playtest(Arc::new(level("")), &Skill::ALL, |_| {}).is_none()).unwrap();
    });
    task.set_paused(true);
    go.send(()).unwrap();
    drop(task);
    assert!(ended.recv().unwrap());
}
