//! Which stretches of a replay the flags of `zuma render` select.

use zuma_core::{game::Steps, rules::Outcome, sim::replay::Playback};

use super::options::RenderOptions;
use crate::video::{
    Cut, Format, RESULT_CARD_LENGTH, ReelLimit, VideoSpec, add_result_card, reel_cuts,
};

/// The moment that a PNG of an arcade game shows by default, when the chain has rushed in.
pub(super) const DEFAULT_STILL_TIME: Steps = Steps::seconds(7);
/// A PNG of the best shot is taken this long after its biggest hit, to show the burst.
const BEST_STILL_DELAY: Steps = Steps(6);
const NO_BEST_SHOT: &str = "no shot in it cleared anything, so it has no best shot";

/// Adds the result card of games that are over at `end`. A PNG shows the card alone.
pub(super) fn end_on_result_card(cuts: &mut Vec<Cut>, format: Format, end: Steps) {
    add_result_card(cuts, end);
    if format == Format::Png {
        let card_at_rest = end + RESULT_CARD_LENGTH;
        *cuts = vec![Cut::between(card_at_rest, card_at_rest)];
    }
}

impl RenderOptions {
    /// The cuts that these options select from a replay, or why it has none.
    pub(super) fn cuts(&self, spec: &VideoSpec, playback: &Playback) -> Result<Vec<Cut>, String> {
        let mut cuts = self.selected_cuts(spec, playback)?;
        if self.result {
            if playback.replay.outcome() != Some(Outcome::Won) {
                return Err("the game was not won, so it has no result card".to_owned());
            }
            end_on_result_card(&mut cuts, spec.format, playback.end());
        }
        Ok(cuts)
    }

    /// Whether the cuts are chosen by what the shots scored, and not by the clock.
    pub(super) fn selects_shots(&self) -> bool {
        self.best || self.highlights || self.length.is_some()
    }

    /// Like [`cuts`](Self::cuts), without the result card.
    pub(super) fn selected_cuts(
        &self,
        spec: &VideoSpec,
        playback: &Playback,
    ) -> Result<Vec<Cut>, String> {
        Ok(if self.highlights || self.length.is_some() {
            self.reel(spec, playback)?
        } else if self.best {
            let mut cut = Cut::of_best_shot(playback).ok_or(NO_BEST_SHOT)?;
            if let Some(hit) = cut.biggest_hit().filter(|_| spec.format == Format::Png) {
                cut.from = (hit + BEST_STILL_DELAY).min(cut.to);
            }
            vec![cut]
        } else {
            let (from, to) = self.selected_steps(spec.format, playback)?;
            vec![Cut::between(from, to)]
        })
    }

    pub(super) fn reel_limit(&self, spec: &VideoSpec) -> Option<ReelLimit> {
        self.length.map(|seconds| ReelLimit {
            seconds,
            pace: spec.pace,
            has_result_card: self.result,
        })
    }

    fn reel(&self, spec: &VideoSpec, playback: &Playback) -> Result<Vec<Cut>, String> {
        match reel_cuts(playback, self.reel_limit(spec)) {
            cuts if !cuts.is_empty() => Ok(cuts),
            _ if playback.highlights.is_empty() => {
                Err("no shot in it cleared anything, so it has no highlights".to_owned())
            }
            _ if self.result => {
                Err("--length leaves no time for a shot before the result card".to_owned())
            }
            _ => Err("--length leaves no time for a shot".to_owned()),
        }
    }

    /// The first and last step of the replay that the options select. A PNG shows the first.
    fn selected_steps(
        &self,
        format: Format,
        playback: &Playback,
    ) -> Result<(Steps, Steps), String> {
        let (end, is_arcade) = (playback.end(), playback.replay.header.setup.is_arcade());
        let (from, to) = match (self.shot, format) {
            (Some(_), _) if is_arcade => {
                return Err("--shot is for a contest file or a turn-based replay".to_owned());
            }
            (Some(shot), _) => {
                let missing =
                    || format!("it has no shot {shot}: the game fires {}", playback.shots.len());
                (*playback.shots.get(shot.get() - 1).ok_or_else(missing)?, end)
            }
            (_, Format::Png) if is_arcade => (self.at.unwrap_or(DEFAULT_STILL_TIME.min(end)), end),
            (_, Format::Png) => (self.at.unwrap_or_default(), end),
            _ => (self.from.unwrap_or_default(), self.to.unwrap_or(end).min(end)),
        };
        let [start, stop, length] = [from, to, end].map(Steps::as_seconds);
        if from > end {
            return Err(format!(
                "it is only {length:.1} s long, so there is nothing at {start:.1} s"
            ));
        }
        if from >= to && format != Format::Png {
            return Err(format!("there is nothing between {start:.1} s and {stop:.1} s"));
        }
        Ok((from, to))
    }
}
