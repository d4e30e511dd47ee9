//! What the editor advises when the bots lose.

use zuma_core::bot::Skill;

use super::*;
use crate::difficulty::{PlaytestResults, PlaytestRunner, SEEDS};

fn editor_with(keys: &str) -> TestEditor {
    let track = "balls = 30\npoints = [[100, 250], [800, 150], [1500, 250]]";
    let keys = format!("version = 2\nname = 'A'\nshooter = [800, 600]\n{keys}");
    TestEditor::with_text(&format!("{keys}\n[[track]]\n{track}"))
}

fn playtest(editor: &TestEditor) -> PlaytestResults {
    let level = editor.level().playable().unwrap().clone();
    PlaytestRunner::default().playtest(level, &Skill::ALL, |_| {}).unwrap()
}

#[test]
fn every_advised_remedy_brings_the_wins_that_it_promises() {
    let mut editor = editor_with("tempo = 2.2\ncolours = 6\nrepeat = 20");
    let advice = Advice::new(&playtest(&editor)).unwrap();
    let advice = advice.try_remedies(&PlaytestRunner::default(), editor.level(), |_| {}).unwrap();
    assert!(advice.is_complete && advice.record.wins < SEEDS, "{advice:?}");
    assert!(advice.remedies.iter().any(|(_, it)| it.wins > advice.record.wins), "{advice:?}");

    for (remedy, promised) in advice.remedies {
        assert!(![Remedy::NoTide, Remedy::NoTunnels].contains(&remedy), "the level has neither");
        let baked = editor.level().baked.clone();
        editor.edit(|_, data| remedy.apply_to(data, &baked));
        assert_eq!(editor.level().baked.tempo, baked.tempo);
        assert_eq!(playtest(&editor).wins(advice.skill), promised.wins, "{remedy:?}");
        editor.project.step_history(HistoryStep::Undo);
    }
}

#[test]
fn the_advice_names_the_track_on_which_games_are_lost() {
    let mut editor = editor_with("tempo = 1.5\ncolours = 6");
    editor.drag(Tool::Draw, &[[100.0, 800.0], [750.0, 800.0]]);
    assert_eq!(Advice::new(&playtest(&editor)).unwrap().losing_track, 1);
}

#[test]
fn a_level_that_is_never_lost_gets_no_advice() {
    assert_eq!(Advice::new(&playtest(&editor_with("tempo = 0.2\ncolours = 2"))), None);
}
