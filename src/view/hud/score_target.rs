//! The score that the HUD shows as the next one worth reaching.

use zuma_core::{
    game::Steps,
    level::{Medal, MedalScores},
};

use crate::locale::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ScoreTarget {
    /// `count` stars are won at `score`. The star before them came at `previous_score`.
    Stars { count: u8, previous_score: u32, score: u32 },
    /// `medal` is earned at `score`, and the one before it at `previous_score`.
    Medal { medal: Medal, previous_score: u32, score: u32 },
    /// The player's best score.
    Record(u32),
    /// The times of a Boss Rush: at this fight's start, now, and when the best run had won it.
    Split { start: Steps, now: Steps, best: Steps },
}

impl ScoreTarget {
    /// Any win gives the first star, so a level has scores only for the second and the third.
    pub fn next_star([second, third]: [u32; 2], current: u32) -> Self {
        if current < second {
            Self::Stars { count: 2, previous_score: 0, score: second }
        } else {
            Self::Stars { count: 3, previous_score: second, score: third }
        }
    }

    /// The next medal. After gold comes the player's `record`, if that is higher.
    pub fn next_medal(scores: MedalScores, record: Option<u32>, current: u32) -> Self {
        let earned = scores.earned_by(current);
        let previous_score = earned.map_or(0, |earned| scores.needed_for(earned));
        match (Medal::after(earned), record) {
            (None, Some(record)) if record > previous_score => Self::Record(record),
            (next, _) => {
                let medal = next.unwrap_or(Medal::Gold);
                Self::Medal { medal, previous_score, score: scores.needed_for(medal) }
            }
        }
    }

    /// How full the target's bar is at the `current` score, from 0 to 1.
    pub fn bar_share(self, current: u32) -> f32 {
        let (start, end) = match self {
            Self::Stars { previous_score, score, .. }
            | Self::Medal { previous_score, score, .. } => (previous_score, score),
            Self::Record(score) => (0, score),
            // The bar empties as the best run's time runs out.
            Self::Split { start, now, best } => {
                return ((best - now).0 as f32 / (best - start).0.max(1) as f32).min(1.0);
            }
        };
        if current >= end {
            1.0
        } else {
            current.saturating_sub(start) as f32 / end.saturating_sub(start) as f32
        }
    }

    /// The text above the bar. There is none once the last star or medal is won.
    pub fn phrase(self, current: u32) -> Option<Phrase> {
        match self {
            Self::Stars { score, .. } | Self::Medal { score, .. } => {
                (current < score).then(|| Phrase::number(score))
            }
            Self::Record(best) if current > best => Some(phrase!("hud-new-best")),
            Self::Record(best) => Some(phrase!("hud-best", score = best)),
            Self::Split { best, .. } => Some(phrase!("hud-best-split", time = best.format_clock())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stars_bar_starts_at_the_score_of_the_star_before_it() {
        let shares = [0, 500, 1000, 2500, 9000]
            .map(|score| ScoreTarget::next_star([1000, 3000], score).bar_share(score));
        assert_eq!(shares, [0.0, 0.5, 0.0, 0.75, 1.0]);
        assert_eq!(ScoreTarget::next_star([0, 0], 0).bar_share(0), 1.0);
    }

    #[test]
    fn the_target_is_each_medal_in_turn_and_then_a_higher_record() {
        let shares = |record| {
            [50, 100, 300, 400].map(|score| {
                ScoreTarget::next_medal(MedalScores([100, 200, 400]), record, score)
                    .bar_share(score)
            })
        };
        assert_eq!(shares(Some(150)), [0.5, 0.0, 0.5, 1.0]);
        assert_eq!(shares(Some(1600)), [0.5, 0.0, 0.5, 0.25]);
    }
}
