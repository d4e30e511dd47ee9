//! [`GameAwards`] enters the game that is being played in the player's awards: its achievements,
//! its share of the statistics, and its result in a marathon's run.

use jiff::{Zoned, civil::Date};
use zuma_core::{
    awards::{Achievement, Figures, GameFacts, MarathonRun, MarathonStanding, RunTotal, Tally},
    formats::DerivedTitle,
    game::{GameHeader, GameMode, Replay, Setup, Steps},
};

use super::Profile;

/// A killed program loses at most about this much of a game from the statistics.
const SAVE_INTERVAL: Steps = Steps::seconds(10);

pub struct GameAwards {
    /// Whoever steps the game has this observe each step.
    pub tally: Tally,
    /// `Some` for a game of a marathon.
    pub standing: Option<MarathonStanding>,
    mode: GameMode,
    /// The part of the tally that is in the statistics.
    counted: Figures,
    saved_at: Option<Steps>,
}

impl GameAwards {
    /// `replay` is empty for a new game, and `tally` has followed it to its end. The statistics
    /// have that part already. A new first game of a marathon starts a new run.
    ///
    /// `None` for a game without a mode, such as one that was taken over from a replay.
    pub fn begin(replay: &Replay, tally: Tally, profile: &Profile) -> Option<Self> {
        let (header, mode) = (&replay.header, replay.header.mode()?);
        if let (GameMode::Marathon { kind, stage: 0 }, &Setup::Arcade { seed, .. }) =
            (mode, &header.setup)
            && replay.length() == Steps::ZERO
            && profile.awards().is_outdated(header)
        {
            let run = MarathonRun::new(kind, seed, today());
            profile.change_awards(move |awards| awards.marathon_mut(kind).start(run.clone()));
        }
        let standing =
            mode.marathon().and_then(|kind| profile.awards().marathon(kind).standing(header));
        Some(Self { counted: tally.figures.clone(), tally, standing, mode, saved_at: None })
    }

    /// Whether it is time to [`save`](Self::save) a game that is at step `now`.
    pub fn is_save_due(&self, replay: &Replay, now: Steps) -> bool {
        replay.length() == now && self.saved_at.is_none_or(|at| now >= at + SAVE_INTERVAL)
    }

    /// Saves what the game has gained since the last call. `replay` must have been recorded up to
    /// the tally's step, because Continue would otherwise play some steps again, and count them twice.
    pub fn save(&mut self, replay: &Replay, profile: &Profile) {
        if self.saved_at.replace(replay.length()) == Some(replay.length()) {
            return;
        }
        let (mode, now, today) = (self.mode, self.tally.figures.clone(), today());
        let counted = std::mem::replace(&mut self.counted, now.clone());
        let (header, outcome) = (replay.header.clone(), replay.outcome());
        let so_far = RunTotal { time: replay.length(), score: replay.score() };
        profile.change_awards(move |awards| {
            awards.statistics.add(mode, &counted, &now, today);
            if let Some(kind) = mode.marathon() {
                awards.marathon_mut(kind).record_game(&header, so_far, outcome);
            }
        });
    }

    /// Gives the player the achievements that the game has newly earned, and returns them. An easier
    /// try earns none.
    pub fn grant_achievements(
        &self,
        header: &GameHeader,
        profile: &Profile,
    ) -> Vec<&'static Achievement> {
        if let Some(DerivedTitle::Easier(_)) = DerivedTitle::parse(&header.title) {
            return Vec::new();
        }
        let awards = profile.awards();
        let run = header.marathon().and_then(|kind| awards.marathon(kind).latest.as_ref());
        let earned = awards.newly_earned(GameFacts { header, figures: &self.tally.figures, run });
        for &achievement in &earned {
            let today = today();
            profile.change_awards(move |awards| {
                awards.earned.entry(achievement.id.clone()).or_insert(today);
            });
        }
        earned
    }
}

fn today() -> Date {
    Zoned::now().date()
}
