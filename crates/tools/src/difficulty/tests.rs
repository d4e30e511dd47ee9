//! The verdict and the tuning, on a level that is quick to play.

use super::*;

fn level(keys: &str) -> Level {
    let track = "balls = 30\npoints = [[100, 250], [800, 150], [1500, 250]]";
    let text = format!("version = 2\nname = 'A'\nshooter = [800, 600]\n{keys}\n[[track]]\n{track}");
    Level::parse(text.as_bytes()).unwrap()
}

fn verdict_on(level: Level) -> Verdict {
    PlaytestRunner::default().verdict(Arc::new(level), &SKILLS, |_| {}).unwrap()
}

#[test]
fn a_slow_level_is_gentle_and_a_racing_one_is_lost_before_its_pit() {
    let slow = verdict_on(level("tempo = 0.3\ncolours = 3"));
    assert!(slow.is_complete() && !slow.fails_check());
    assert_eq!(slow.difficulty(), Some(Difficulty::Gentle));
    assert!(slow.time(Skill::Expert) < slow.time(Skill::Novice));

    let racing = verdict_on(level("tempo = 10\ncolours = 6\nquota = 90000"));
    assert_eq!((racing.difficulty(), racing.fails_check()), (None, true));
    let pit = racing.level.tracks[0].path.end();
    assert_eq!(racing.losses().filter(|&(track, lost)| track == 0 && lost.1 == pit).count(), 36);
}

#[test]
fn tuning_reaches_the_win_rate_with_stars_that_the_expert_earns() {
    let (level, mut last) = (level(""), 0);
    for percent in [92, 50, 17] {
        let rate = WinRate { skill: Skill::Average, percent };
        let Tuned { tempo: Some(tempo), par: Some(par), stars: Some(stars) } =
            tune(&PlaytestRunner::default(), &level, Some(rate), |_| {}).unwrap()
        else {
            panic!("a key was not set");
        };
        let verdict = verdict_on(Level { tempo, par, stars, ..level.clone() });
        let (wins, wanted) =
            (verdict.wins(Skill::Average), (usize::from(percent) * SEEDS + 50) / 100);
        assert!((wanted..=wanted + 3).contains(&wins), "{wins} wins for {percent}%");
        assert!(tempo > std::mem::replace(&mut last, tempo) && !verdict.fails_check());
        assert!(stars[0] < stars[1] && verdict.games(Skill::Expert).any(|game| game.stars == 3));
    }
}

#[test]
fn a_level_that_no_bot_wins_is_not_tuned_and_a_dropped_sitting_ends() {
    let hopeless = level("tempo = 10\ncolours = 6\nquota = 90000");
    assert_eq!(tune(&PlaytestRunner::default(), &hopeless, None, |_| {}), None);

    let (sender, ended) = std::sync::mpsc::channel();
    let (go, wait) = std::sync::mpsc::channel();
    let sitting = PlaytestTask::<()>::begin(move |jury, _| {
        wait.recv().unwrap();
        sender.send(jury.verdict(Arc::new(level("")), &SKILLS, |_| {}).is_none()).unwrap();
    });
    sitting.pause(true);
    go.send(()).unwrap();
    drop(sitting);
    assert!(ended.recv().unwrap());
}
