//! The words and figures of a game's result.

use crate::{
    campaign::{self, Entry},
    game::{Goal, Progress, Steps},
    locale::{Phrase, phrase},
    rules::Outcome,
    sim::{Simulation, arcade::Arcade, turns::Turns},
    view::art::ink::Ink,
};

pub(super) struct Report {
    pub heading: (Phrase, Ink),
    /// Each a name and its figure.
    pub lines: Vec<[Phrase; 2]>,
    pub total: Option<u32>,
    pub notes: Vec<Phrase>,
    /// Whether there is a best shot to save.
    pub has_cleared: bool,
}

impl Report {
    pub fn of(simulation: &Simulation, entry: Option<Entry>, progress: &Progress) -> Option<Self> {
        let outcome = simulation.ending().map(|ending| ending.outcome);
        match simulation.arcade() {
            Some(game) => Some(Self::of_arcade(&game, outcome, entry, progress)),
            None => Some(Self::of_turns(simulation.turns()?, outcome, entry)),
        }
    }

    fn of_arcade(
        game: &Arcade,
        outcome: Option<Outcome>,
        entry: Option<Entry>,
        progress: &Progress,
    ) -> Self {
        let (score, level, is_won) =
            (game.score, &game.config.level, outcome == Some(Outcome::Won));
        let chains = match score.longest_chain {
            0 | 1 => phrase!("result-chains"),
            longest => phrase!("result-chains-longest", longest = longest),
        };
        let mut lines = vec![(phrase!("result-balls"), score.balls), (chains, score.links)];
        if game.config.physics.scoring.streak_from.is_some() {
            lines.push((phrase!("result-streaks"), score.streaks));
        }
        lines.push((phrase!("result-gaps"), score.gaps));
        if !level.gems.is_empty() {
            lines.push((phrase!("result-gems"), score.gems));
        }
        let time =
            game.simulation.ending().map_or(game.simulation.now(), |ending| ending.at).clock();
        let (shots, clears) = (game.shooter.shots, score.clearing_shots);
        let mut notes =
            vec![phrase!("result-figures", time = time, shots = shots, clears = clears)];
        if is_won {
            let par = Steps::seconds(level.par.into()).clock();
            lines.push((phrase!("result-spare-track"), score.spare_track));
            if level.par > 0 {
                lines.push((phrase!("result-spare-time", par = par), score.spare_time));
            }
            let next_star = level.stars.into_iter().find(|&needed| score.total() < needed);
            notes.extend(next_star.map(|needed| phrase!("result-next-star", score = needed)));
        }
        notes.extend(match entry {
            None => Some(phrase!("result-sets-no-best")),
            Some(Entry::Endless) => {
                let scores = progress.endless.iter().copied().map(Phrase::number);
                scores
                    .reduce(|earlier, score| {
                        phrase!("result-best-and", earlier = earlier, score = score)
                    })
                    .map(|scores| phrase!("result-best", scores = scores))
            }
            Some(_) => None,
        });
        let line = |(name, points): (Phrase, u32)| [name, phrase!("points", points = points)];
        Self {
            heading: match (is_won, level.goal) {
                (true, Goal::Timed(_)) => (phrase!("result-time-is-up"), Ink::GOLD),
                (true, _) => (phrase!("result-level-cleared"), Ink::GOLD),
                (_, Goal::Survive) => (phrase!("result-game-over"), Ink::GOLD),
                _ => (phrase!("result-into-the-pit"), Ink::RED),
            },
            lines: lines.into_iter().map(line).collect(),
            total: Some(score.total()),
            notes,
            has_cleared: score.balls > 0,
        }
    }

    fn of_turns(turns: &Turns, outcome: Option<Outcome>, entry: Option<Entry>) -> Self {
        let shot = Phrase::verbatim(turns.fired);
        let (heading, first, second) = match outcome {
            Some(Outcome::Won) => ((phrase!("result-board-cleared"), Ink::GOLD), 0, shot),
            Some(Outcome::Lost) => ((phrase!("result-over-the-edge"), Ink::RED), -1, shot),
            None => {
                ((phrase!("result-out-of-shots"), Ink::CREAM), 1, phrase!("result-board-above"))
            }
        };
        let mut lines = vec![[phrase!("result-shots-fired"), Phrase::number(turns.fired)]];
        match entry {
            Some(Entry::Puzzle(index)) => {
                lines.push([phrase!("result-par"), Phrase::number(campaign::puzzle(index).par)]);
            }
            _ => lines.extend([
                [phrase!("result-first-line"), Phrase::verbatim(first)],
                [phrase!("result-second-line"), second],
            ]),
        }
        let mut events = turns.history.iter().flat_map(|turn| &turn.events);
        let has_cleared = events.any(|event| event.vanished().next().is_some());
        Self { heading, lines, total: None, notes: Vec::new(), has_cleared }
    }
}
