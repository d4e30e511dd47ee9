//! The words and figures of a game's result.

use zuma_core::{
    game::{Progress, ScoreVersion, Steps},
    level::{Goal, Theme},
    rules::Outcome,
    sim::{arcade::Arcade, turns::Turns},
};

use crate::{
    app::ActiveGame,
    campaign::{self, Entry},
    locale::{Phrase, phrase},
    screens::play::{Session, Tally},
    view::art::ink::Ink,
};

pub(super) struct Report {
    pub heading: (Phrase, Ink),
    /// Each a name and its figure.
    pub lines: Vec<(Phrase, Figure)>,
    pub total: Option<u32>,
    /// The world whose pit has had the last word.
    pub lost_in: Option<Theme>,
    pub notes: Vec<Phrase>,
    /// Whether there is a best shot to save.
    pub has_cleared: bool,
}

#[derive(Clone)]
pub(super) enum Figure {
    Points(u32),
    Words(Phrase),
}

impl Report {
    pub fn of(active: &ActiveGame, session: &Session, progress: &Progress) -> Option<Self> {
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
        let (tally, scale) = (session.tally.unwrap_or_default(), active.header.game.scale());
        report
            .notes
            .extend(active.stage.clone().map(|stage| phrase!("result-stage", stage = stage)));
        if let Some(stars) = tally.stars {
            let kept = stars.max(tally.stars_before);
            let next = game.config.level.stars.get(usize::from(kept) - 1);
            report.notes.extend(next.map(|&score| phrase!("result-next-star", score = score)));
        }
        match campaign::key_of(&active.header) {
            Some(key) => report.add_records(&key, tally, scale, progress),
            None => report.notes.push(phrase!("result-sets-no-best")),
        }
        Some(report)
    }

    fn add_records(&mut self, key: &str, tally: Tally, scale: ScoreVersion, progress: &Progress) {
        let records = progress.on(scale);
        let beaten = records.won.get(key).filter(|_| !tally.is_record).map(|best| best.score);
        let scores = records.scores(key).iter().copied().chain(beaten).map(Phrase::number);
        let scores = scores
            .reduce(|earlier, score| phrase!("result-best-and", earlier = earlier, score = score));
        self.notes.extend(scores.map(|scores| phrase!("result-best", scores = scores)));
        self.notes.extend((scale == ScoreVersion::Old).then(|| phrase!("result-old-scale")));
        if let Some(Entry::Level(index)) = Entry::of_key(key)
            && tally.stars_before < campaign::STARS_FOR_CHALLENGE
            && Entry::Challenge(index).is_open(progress)
        {
            self.notes.push(phrase!("result-challenge-opened"));
        }
    }

    fn of_arcade(game: &Arcade, is_won: bool) -> Self {
        let (score, level) = (game.score, &game.config.level);
        let chains = match score.longest_chain {
            0 | 1 => phrase!("result-chains"),
            longest => phrase!("result-chains-longest", longest = longest),
        };
        let par = Steps::seconds(level.par.into()).clock();
        // A kind of points that the level offers has its row even when it earned none.
        let rows = [
            (phrase!("result-balls"), score.balls, true),
            (chains, score.links, true),
            (phrase!("result-streaks"), score.streaks, false),
            (phrase!("result-gaps"), score.gaps, true),
            (phrase!("result-gems"), score.gems, !level.gems.is_empty()),
            (phrase!("result-banks"), score.banks, !level.mirrors.is_empty()),
            (phrase!("result-fuses"), score.fuses, level.coats.fuse > 0),
            (phrase!("result-boss"), score.boss, level.boss.is_some()),
            (phrase!("result-spare-track"), score.spare_track, is_won),
            (phrase!("result-spare-time", par = par), score.spare_time, is_won && level.par > 0),
        ];
        let shown = rows.into_iter().filter(|&(_, points, is_offered)| points > 0 || is_offered);
        let time =
            game.simulation.ending().map_or(game.simulation.now(), |ending| ending.at).clock();
        let (shots, clears) = (game.shooter.shots, score.clearing_shots);
        Self {
            heading: match (is_won, level.goal) {
                (true, Goal::Timed(_)) => (phrase!("result-time-is-up"), Ink::GOLD),
                (true, Goal::Boss) => (phrase!("result-boss-beaten"), Ink::GOLD),
                (true, _) => (phrase!("result-level-cleared"), Ink::GOLD),
                (_, Goal::Survive) => (phrase!("result-game-over"), Ink::GOLD),
                _ => (phrase!("result-into-the-pit"), Ink::RED),
            },
            lines: shown.map(|(name, points, _)| (name, Figure::Points(points))).collect(),
            total: Some(score.total()),
            lost_in: (!is_won).then_some(level.theme),
            notes: vec![phrase!("result-figures", time = time, shots = shots, clears = clears)],
            has_cleared: score.balls > 0,
        }
    }

    fn of_turns(turns: &Turns, outcome: Option<Outcome>, par: Option<u32>) -> Self {
        let shot = Phrase::verbatim(turns.last_shot());
        let (heading, first, second) = match outcome {
            Some(Outcome::Won) => ((phrase!("result-board-cleared"), Ink::GOLD), 0, shot),
            Some(Outcome::Lost) => ((phrase!("result-over-the-edge"), Ink::RED), -1, shot),
            None => {
                ((phrase!("result-out-of-shots"), Ink::CREAM), 1, phrase!("result-board-above"))
            }
        };
        let mut lines = vec![[phrase!("result-shots-fired"), Phrase::number(turns.fired)]];
        match par {
            Some(par) => lines.push([phrase!("result-par"), Phrase::number(par)]),
            None => lines.extend([
                [phrase!("result-first-line"), Phrase::verbatim(first)],
                [phrase!("result-second-line"), second],
            ]),
        }
        let mut events = turns.history.iter().flat_map(|turn| &turn.events);
        let has_cleared = events.any(|event| event.vanished().next().is_some());
        let lines = lines.into_iter().map(|[name, words]| (name, Figure::Words(words))).collect();
        Self { heading, lines, total: None, lost_in: None, notes: Vec::new(), has_cleared }
    }
}
