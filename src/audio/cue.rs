//! What the game can ask the mixer for.

use zuma_core::{game::Percent, level::Attack};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Fire,
    Swap,
    /// The shooter leaves a pad.
    Hop,
    /// A shot lands between two marbles.
    Wedge,
    Miss,
    /// Balls burst, so many notes above the lowest.
    Clear {
        rise: u8,
    },
    /// One tick of a count, so many notes above the lowest.
    Count {
        rise: u8,
    },
    /// A gap snaps shut.
    Meet,
    Bomb,
    Slow,
    Reverse,
    Wipe,
    PowerAppears,
    /// A gap shot or a streak.
    Bonus,
    /// A weapon is loaded.
    Armed,
    Cannon,
    /// The beam or lightning is fired.
    Zap,
    GemAppears,
    Gem,
    /// It has climbed to this.
    Multiplier {
        times: u8,
    },
    /// The quota is full.
    GatesClose,
    Rule(RuleSound),
    Boss(BossSound),
    /// Danger begins.
    Warning,
    /// Danger lasts.
    Heartbeat,
    /// The chain rushes in.
    Rush,
    /// The chain moves one cell in a turn-based game.
    Roll,
    Won,
    Lost,
    /// One of the three stars, counted from 0.
    Star {
        index: u8,
    },
    Hover,
    Click,
    Undo,
    Shutter,
}

/// Of a world's own rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleSound {
    Crumble,
    Crack,
    /// One of a fuse's last seconds.
    Tick,
    Surge,
    Tide,
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BossSound {
    /// From 0, a screech, to 2, a bellow.
    Roar {
        size: u8,
    },
    /// An attack is announced.
    Threat,
    Strike(Attack),
    /// It loses a heart.
    Hurt,
    /// A dragon or an arm is hit.
    Wound,
    Deflect,
    Heal,
    Dig,
    Flap,
    /// A cloud of ink is shot away.
    Disperse,
    /// It is beaten.
    Wail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tune {
    Title,
    Jungle,
    Desert,
    Frost,
    Ember,
    Reef,
    Temple,
    Boss,
    Finale,
    Puzzle,
}

/// Numbers outside their range are clamped, and NaN counts as 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// `pan` runs from -1 (left) to 1 (right).
    Play { effect: Effect, pan: f32 },
    /// Fades to a tune or to silence. Asking for the current tune changes nothing.
    Music(Option<Tune>),
    /// From 0 to 1: the music glides towards drums, a faster pulse and a darker scale.
    Tension(f32),
    /// From 0 to 1; applies to sounds that are already playing too.
    Volumes { music: f32, effects: f32 },
}

impl Cue {
    /// Loudness is heard roughly as the square root of the gain.
    pub fn volumes(music: Percent, effects: Percent) -> Self {
        Self::Volumes { music: music.share().powi(2), effects: effects.share().powi(2) }
    }
}
