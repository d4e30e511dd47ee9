//! When a boss speaks, and which line: as the fight begins, as each later phase does, and when it is
//! beaten.

use zuma_core::{
    level::{Boss, BossKind},
    sim::arcade::BossFight,
};

use super::{boss_phrases, title_card};
use crate::{app::GameFrame, locale::Phrase};

/// The first line starts just before the title card has gone.
const FIRST_LINE_START: f32 = title_card::SECONDS - 0.3;
/// Seconds from the hit that ends a phase to the next phase's line.
const PHASE_LINE_DELAY: f32 = 0.7;
const PHASE_LINE_SECONDS: f32 = 3.0;
const DEFEAT_LINE_SECONDS: f32 = 2.4;

/// What a boss is saying.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Speech {
    boss: BossKind,
    /// The phase that the line opens, or `Boss::PHASES` for the line of defeat.
    line: usize,
    /// The game's seconds between which the line is shown.
    pub start: f32,
    pub end: f32,
}

impl Speech {
    /// A boss speaks only while it is shielded or beaten, when the player has time to read.
    pub fn of(frame: &GameFrame) -> Option<Self> {
        let fight = frame.simulation().resource::<BossFight>()?;
        let shield_after_a_hit = frame.simulation().arcade()?.config.physics.bosses.shield_duration;
        let (line, start, end) = match fight.hurt_at {
            None => (0, FIRST_LINE_START, fight.shielded_until.as_seconds()),
            Some(hit) if fight.hearts == 0 => {
                (Boss::PHASES, hit.as_seconds(), hit.as_seconds() + DEFEAT_LINE_SECONDS)
            }
            // A hit that ends a phase gives a longer shield than any other.
            Some(hit) if fight.shielded_until > hit + shield_after_a_hit => {
                let start = hit.as_seconds() + PHASE_LINE_DELAY;
                (fight.phase(), start, start + PHASE_LINE_SECONDS)
            }
            Some(_) => return None,
        };
        let speech = Self { boss: fight.boss.kind, line, start, end };
        (start..end).contains(&frame.seconds()).then_some(speech)
    }

    pub fn phrase(self) -> Phrase {
        boss_phrases::line(self.boss, self.line)
    }
}
