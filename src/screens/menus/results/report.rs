//! Works out what the results screen says about a finished game: its heading, score rows and notes.
//!
//! An arcade game runs in real time, and is lost when the balls reach the pit at the track's end. A
//! turn-based game is a puzzle, or a board from a programming contest's input file. Par is the time
//! to beat in the first kind, and the fewest shots that win in a puzzle.

use zuma_core::{
    game::{DailyHistory, GameMode, Progress, ScoreVersion, Steps},
    level::{Goal, Medal, MedalScores, Theme},
    rules::Outcome,
    sim::{arcade::ArcadeState, turns::TurnState},
};

use crate::{
    app::{ShownGame, endless_stage_name},
    campaign,
    locale::{Phrase, phrase},
    screens::play::{Session, SessionResult},
    view::art::outline_style::OutlineStyle,
};

pub(super) struct ResultsReport {
    pub heading: (Phrase, OutlineStyle),
    /// The rows of the score table, each a label and a value.
    pub rows: Vec<(Phrase, RowValue)>,
    /// The score of an arcade game.
    pub total: Option<u32>,
    /// The scores that earn medals, in a mode that has them.
    pub medals: Option<MedalScores>,
    /// For a lost arcade game without medals, the theme whose pit creature is shown.
    pub pit_theme: Option<Theme>,
    pub notes: Vec<Phrase>,
    /// Whether any shot cleared balls. If none did, there is no best shot to export.
    pub has_cleared: bool,
}

#[derive(Clone)]
pub(super) enum RowValue {
    Points(u32),
    Words(Phrase),
}

impl ResultsReport {
    /// The report of the game on screen, with the notes that depend on the player's progress.
    pub fn of(active: &ShownGame, session: &Session, progress: &Progress) -> Option<Self> {
        let simulation = active.simulation();
        let outcome = simulation.ending().map(|ending| ending.outcome);
        let Some(game) = simulation.arcade() else {
            let par = campaign::puzzle_of(&active.header).map(|puzzle| puzzle.par);
            let mut report = Self::of_turns(simulation.turns()?, outcome, par);
            let is_capped = session.was_hinted && par.is_some() && outcome == Some(Outcome::Won);
            report.notes.extend(is_capped.then(|| phrase!("result-hinted")));
            return Some(report);
        };
        let mut report = Self::of_arcade(&game, outcome == Some(Outcome::Won));
        let (result, score_version) =
            (session.result.unwrap_or_default(), active.header.score_version());
        report.notes.extend(
            endless_stage_name(active.simulation())
                .map(|stage| phrase!("result-stage", stage = stage)),
        );
        report.notes.extend(result.easier_try.map(|_| phrase!("result-easier-offer")));
        if result.stars.is_some() && campaign::is_easier_try(&active.header) {
            report.notes.push(phrase!("result-easier-won"));
        } else if let Some(stars) = result.stars {
            let best_stars = stars.max(result.stars_before);
            let next = game.config.level.star_scores.get(usize::from(best_stars) - 1);
            report.notes.extend(next.map(|&score| phrase!("result-next-star", score = score)));
        }
        if let Some(medals) = campaign::medal_scores_of_game(&active.header) {
            report.add_medals(medals, game.score.total());
        }
        match active.header.mode() {
            Some(mode) => report.add_record_notes(mode, result, score_version, progress),
            None => report.notes.push(phrase!("result-sets-no-best")),
        }
        Some(report)
    }

    /// The medals take the pit's place, because a lost game earns them too.
    fn add_medals(&mut self, medals: MedalScores, score: u32) {
        (self.medals, self.pit_theme) = (Some(medals), None);
        if let Some(next) = Medal::after(medals.earned_by(score)) {
            self.notes.push(phrase!("result-next-medal", points = medals.needed_for(next) - score));
        }
    }

    /// Adds the notes about the best scores, an older scoring or level, the Daily's streak, and a
    /// Challenge that this game unlocked.
    fn add_record_notes(
        &mut self,
        mode: GameMode,
        result: SessionResult,
        score_version: ScoreVersion,
        progress: &Progress,
    ) {
        let records = progress.records(score_version);
        let standing_record = records
            .won
            .get(&mode.progress_key())
            .filter(|_| !result.is_record)
            .map(|best| best.score);
        let scores =
            records.scores(mode).iter().copied().chain(standing_record).map(Phrase::number);
        let scores = scores
            .reduce(|earlier, score| phrase!("result-best-and", earlier = earlier, score = score));
        self.notes.extend(scores.map(|scores| phrase!("result-best", scores = scores)));
        self.notes.extend(match score_version {
            ScoreVersion::V1 => Some(phrase!("result-old-scale")),
            ScoreVersion::V2 => Some(phrase!("result-earlier-level")),
            ScoreVersion::Current => None,
        });
        if matches!(mode, GameMode::Daily(_)) {
            let days = DailyHistory::of(progress).streak(campaign::today());
            self.notes.extend((days > 1).then(|| phrase!("result-streak", days = days)));
        }
        if let GameMode::Level(id) = mode
            && result.stars_before < campaign::STARS_FOR_CHALLENGE
            && campaign::is_unlocked(GameMode::Challenge(id), progress)
        {
            self.notes.push(phrase!("result-challenge-opened"));
        }
    }

    fn of_arcade(game: &ArcadeState, is_won: bool) -> Self {
        let (score, level) = (game.score, &game.config.level);
        let chains = match score.longest_chain {
            0 | 1 => phrase!("result-chains"),
            longest => phrase!("result-chains-longest", longest = longest),
        };
        let par = Steps::seconds(level.par_seconds.into()).format_clock();
        // Each has a label, its points, and whether the level offers such points. A row that is
        // offered is shown even with 0 points.
        let point_sources = [
            (phrase!("result-balls"), score.balls, true),
            (chains, score.links, true),
            (phrase!("result-streaks"), score.streaks, false),
            (phrase!("result-gaps"), score.gaps, true),
            (phrase!("result-gems"), score.gems, !level.gems.is_empty()),
            (phrase!("result-banks"), score.banks, !level.mirrors.is_empty()),
            (phrase!("result-fuses"), score.fuses, level.modifier_shares.fuse > 0),
            (phrase!("result-boss"), score.boss, level.boss.is_some()),
            (phrase!("result-spare-track"), score.spare_track, is_won),
            (
                phrase!("result-spare-time", par = par),
                score.spare_time,
                is_won && level.par_seconds > 0,
            ),
        ];
        let shown =
            point_sources.into_iter().filter(|&(_, points, is_offered)| points > 0 || is_offered);
        let time = game
            .simulation
            .ending()
            .map_or(game.simulation.now(), |ending| ending.at)
            .format_clock();
        let (shots, clears) = (game.shooter.shots, score.clearing_shots);
        Self {
            heading: match (is_won, level.goal) {
                (true, Goal::Timed(_)) => (phrase!("result-time-is-up"), OutlineStyle::GOLD),
                (true, Goal::Boss) => (phrase!("result-boss-beaten"), OutlineStyle::GOLD),
                (true, _) => (phrase!("result-level-cleared"), OutlineStyle::GOLD),
                (_, Goal::Survive) => (phrase!("result-game-over"), OutlineStyle::GOLD),
                _ => (phrase!("result-into-the-pit"), OutlineStyle::RED),
            },
            rows: shown.map(|(name, points, _)| (name, RowValue::Points(points))).collect(),
            total: Some(score.total()),
            medals: None,
            pit_theme: (!is_won).then_some(level.theme),
            notes: vec![phrase!("result-figures", time = time, shots = shots, clears = clears)],
            has_cleared: score.balls > 0,
        }
    }

    /// The report of a turn-based game. One without a `par` shows the two lines of the contest's
    /// answer: 0, -1 or 1 for won, lost or out of shots, and then the last shot's number or the
    /// board.
    fn of_turns(turns: &TurnState, outcome: Option<Outcome>, par: Option<u32>) -> Self {
        let shot = Phrase::verbatim(turns.last_shot());
        let (heading, first_line, second_line) = match outcome {
            Some(Outcome::Won) => ((phrase!("result-board-cleared"), OutlineStyle::GOLD), 0, shot),
            Some(Outcome::Lost) => ((phrase!("result-over-the-edge"), OutlineStyle::RED), -1, shot),
            None => (
                (phrase!("result-out-of-shots"), OutlineStyle::CREAM),
                1,
                phrase!("result-board-above"),
            ),
        };
        let mut rows = vec![[phrase!("result-shots-fired"), Phrase::number(turns.fired)]];
        match par {
            Some(par) => rows.push([phrase!("result-par"), Phrase::number(par)]),
            None => rows.extend([
                [phrase!("result-first-line"), Phrase::verbatim(first_line)],
                [phrase!("result-second-line"), second_line],
            ]),
        }
        let mut events = turns.history.iter().flat_map(|turn| &turn.events);
        let has_cleared = events.any(|event| event.vanished_rows().next().is_some());
        let rows = rows.into_iter().map(|[name, words]| (name, RowValue::Words(words))).collect();
        Self {
            heading,
            rows,
            total: None,
            medals: None,
            pit_theme: None,
            notes: Vec::new(),
            has_cleared,
        }
    }
}
