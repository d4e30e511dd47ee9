//! The text tables and the summary line of `zuma batch`.

use zuma_core::text::{counted, thousands};
use zuma_tools::{
    agent::Player,
    batch::{BatchRow, CheckResult, FoundInputs, RowOutcome, StudentMark},
};

use crate::cli::output::aligned_table;

fn outcome_name(outcome: RowOutcome) -> &'static str {
    match outcome {
        RowOutcome::Won => "won",
        RowOutcome::Lost => "lost",
        RowOutcome::Unfinished => "unfinished",
        RowOutcome::Error => "error",
    }
}

pub(super) fn player_name(player: &Player) -> String {
    match player {
        Player::Bot(skill) => format!("{skill} bot"),
        Player::Agent(_) => player.to_string(),
    }
}

/// The DETAILS column: whichever figures the row has.
fn details(row: &BatchRow) -> String {
    let game = row.game.clone().unwrap_or_default();
    let figures = [
        row.variant.as_ref().and_then(|variant| variant.set.clone()),
        row.trial.as_ref().map(|trial| match game.seed {
            Some(seed) => format!("{}, seed {seed}", player_name(&trial.player)),
            None => format!(
                "{} wins {}/{}",
                player_name(&trial.player),
                trial.wins(),
                trial.games.len()
            ),
        }),
        game.stars.filter(|&stars| stars > 0).map(|stars| counted(stars, "star")),
        row.shot.map(|shot| format!("shot {shot}")),
        row.balls_left.map(|balls| format!("{} left", counted(balls, "ball"))),
        row.score.map(|score| format!("score {}", thousands(score))),
        row.seconds.map(|seconds| format!("{seconds:.1} s")),
        row.cells_from_pit.map(|cells| format!("{} from the pit", counted(cells, "cell"))),
    ];
    figures.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The table with a line for each row.
pub(super) fn of_files(rows: &[BatchRow]) -> String {
    let line = |row: &BatchRow| {
        let note = match (row.check, &row.message) {
            (Some(CheckResult::Fail), Some(message)) => format!("FAIL: {message}"),
            (_, Some(message)) => message.clone(),
            (Some(_), None) => "ok".to_owned(),
            (None, None) => String::new(),
        };
        [row.file.clone(), outcome_name(row.outcome).to_owned(), details(row), note]
    };
    let notes = if rows.iter().any(|row| row.check.is_some()) {
        "CHECK"
    } else if rows.iter().any(|row| row.message.is_some()) {
        "CAUSE"
    } else {
        ""
    };
    aligned_table(["FILE", "OUTCOME", "DETAILS", notes], rows.iter().map(line))
}

/// The last line, which counts the outcomes and the checks.
pub(super) fn summary(rows: &[BatchRow], found: &FoundInputs) -> String {
    let outcomes: Vec<_> = rows.iter().flat_map(BatchRow::outcomes).collect();
    let [won, lost, unfinished, bad] =
        [RowOutcome::Won, RowOutcome::Lost, RowOutcome::Unfinished, RowOutcome::Error]
            .map(|wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count());
    let [passed, failed] = [CheckResult::Pass, CheckResult::Fail]
        .map(|result| rows.iter().filter(|row| row.check == Some(result)).count());
    let checks = if passed + failed > 0 {
        format!("; checks: {passed} right, {failed} wrong")
    } else {
        String::new()
    };
    let (mut files, others) =
        (counted(found.inputs.len(), "file"), counted(found.passed_over, "other file"));
    if outcomes.len() > found.inputs.len() {
        let unplayed =
            rows.iter().filter(|row| row.outcome == RowOutcome::Error && row.trial.is_none());
        files = format!("{files}, {}", counted(outcomes.len() - unplayed.count(), "game"));
    }
    format!(
        "{files}: {won} won, {lost} lost, {unfinished} unfinished, {bad} bad{checks}; {others} passed over"
    )
}

/// The table with a line for each student. The best reading is the interpretation of the contest's
/// rules under which the student passes the most files.
pub(super) fn of_class(marks: &[StudentMark]) -> String {
    let line = |mark: &StudentMark| {
        [
            mark.student.clone(),
            format!("{}/{}", mark.passed, mark.total),
            format!("{}/{} with {}", mark.passed_with_best_reading, mark.total, mark.best_reading),
            mark.first_failure.clone().unwrap_or_default(),
        ]
    };
    aligned_table(["STUDENT", "PASSED", "BEST READING", "FIRST FAILURE"], marks.iter().map(line))
}
