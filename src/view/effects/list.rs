//! The component that holds one game's running effects and its scheduled sounds.
//!
//! Times are steps of the simulation. A seek is a jump to another moment of the game, as in a
//! replay.

use bevy::prelude::*;
use zuma_core::{game::Steps, rng::Rng};

use super::{
    progress::EffectProgress,
    text::{FloatingText, PointsPopup, TEXT_SECONDS},
    visual::Visual,
};
use crate::{
    app::{GameFrame, ShownGame},
    audio::Cue,
    view::{animation::Ramp, painter::Painter},
};

/// The share of a popup's points that the HUD's score still lacks, by seconds since it appeared.
const POINTS_PENDING: Ramp = Ramp::down(0.0, 0.14);

#[derive(Component, Default)]
pub(crate) struct Effects {
    /// In the order in which they were added, so that every run draws the same frames.
    pub(super) running: Vec<RunningEffect>,
    /// Sounds that wait for the game to reach their step.
    pub(super) sounds: Vec<(Steps, Cue)>,
}

pub(super) struct RunningEffect {
    pub kind: EffectKind,
    /// The step at which the effect begins, which may lie in the future.
    pub starts: Steps,
    seed: u64,
}

pub(super) enum EffectKind {
    Visual(Visual),
    Text(FloatingText),
    Points(PointsPopup),
}

impl EffectKind {
    fn seconds(&self) -> f32 {
        match self {
            Self::Visual(visual) => visual.seconds(),
            Self::Text(_) | Self::Points(_) => TEXT_SECONDS,
        }
    }
}

impl Effects {
    /// Points that the simulation has awarded, and that the HUD's score should not show yet,
    /// because their popups are still to appear.
    pub fn pending_points(&self, game: &ShownGame) -> u32 {
        let pending = self.running.iter().map(|effect| match &effect.kind {
            EffectKind::Points(popup) => {
                popup.points as f32 * POINTS_PENDING.at(game.seconds_since(effect.starts))
            }
            EffectKind::Visual(_) | EffectKind::Text(_) => 0.0,
        });
        pending.sum::<f32>() as u32
    }

    /// Drops the sounds that are scheduled but have not begun.
    pub fn cancel_sounds(&mut self) {
        self.sounds.clear();
    }

    pub(super) fn push(&mut self, starts: Steps, kind: EffectKind) {
        // The seed is made of the step and the effect's place within it. A counter would differ
        // after a seek.
        let place = self.running.iter().filter(|effect| effect.starts == starts).count();
        let seed = u64::from(starts.0) << u16::BITS | place as u64;
        self.running.push(RunningEffect { kind, starts, seed });
    }

    /// After a seek or a new game, every effect counts as finished.
    pub(super) fn remove_finished(&mut self, game: &ShownGame) {
        if game.has_jumped {
            self.running.clear();
            self.cancel_sounds();
        }
        self.running.retain(|effect| game.seconds_since(effect.starts) < effect.kind.seconds());
    }

    pub(super) fn take_due_sounds(&mut self, now: Steps) -> impl Iterator<Item = (Steps, Cue)> {
        self.sounds.extract_if(.., move |(step, _)| *step <= now)
    }

    /// Draws each effect as it looks at the game's time, with its random numbers seeded anew.
    pub(super) fn draw(&self, frame: &GameFrame, painter: &mut Painter) {
        for RunningEffect { kind, starts, seed } in &self.running {
            let progress = EffectProgress {
                age: frame.seconds_since(*starts) / kind.seconds(),
                rng: Rng::new(*seed, 0),
                reduced_motion: frame.options.reduced_motion,
            };
            match kind {
                // The simulation has removed the ball already, so it is drawn here until it bursts.
                EffectKind::Visual(Visual::Burst(ball)) if progress.age < 0.0 => {
                    painter.ball(*ball)
                }
                _ if !progress.is_running() => {}
                EffectKind::Visual(visual) => visual.draw(painter, progress),
                EffectKind::Text(text) => text.draw(frame, painter, &progress),
                EffectKind::Points(popup) => popup.draw(frame, painter, &progress),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::game::GameHeader;

    use super::*;
    use crate::{app::Audience, campaign};

    fn shown_game() -> ShownGame {
        ShownGame::new(
            GameHeader::for_level(campaign::level_at(default()).clone()),
            Audience::Player,
        )
    }

    fn shake_and_sound_at(step: Steps) -> Effects {
        let mut effects = Effects::default();
        effects.push(step, EffectKind::Visual(Visual::Shake { strength: 1.0 }));
        effects.sounds.push((step, Cue::Music(None)));
        effects
    }

    #[test]
    fn a_sound_is_due_once_when_its_step_is_reached() {
        let mut effects = shake_and_sound_at(Steps(5));
        let due = [4, 5, 6].map(|now| effects.take_due_sounds(Steps(now)).count());
        assert_eq!(due, [0, 1, 0]);
    }

    #[test]
    fn a_seek_drops_effects_and_sounds_that_are_still_to_come() {
        let (mut game, mut effects) = (shown_game(), shake_and_sound_at(Steps(5)));
        game.has_jumped = false;
        effects.remove_finished(&game);
        assert_eq!((effects.running.len(), effects.sounds.len()), (1, 1));
        game.jump(|_| ());
        effects.remove_finished(&game);
        assert_eq!((effects.running.len(), effects.sounds.len()), (0, 0));
    }
}
