//! Cues: the sound effects, tunes and settings that the game can ask the mixer for.

use std::sync::Arc;

use serde::Deserialize;
use zuma_core::{
    charm::CharmFamily,
    game::{AttackKind, Percent},
    level::{Attack, Medal, MediaFile},
};

/// A command to the mixer. Numbers outside their range are clamped, and NaN counts as 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cue {
    /// `pan` runs from -1 (left) to 1 (right).
    Play { effect: SoundEffect, pan: f32 },
    /// Fades to a tune or to silence. Asking for the current tune changes nothing.
    Music(Option<Tune>),
    /// Like `Music`, for a level's own file. Tension does not change it.
    MusicFile(Arc<MediaFile>),
    /// From 0 to 1: tense music has more drums, a faster tempo and a darker scale.
    Tension(f32),
    /// Linear gains from 0 to 1, which also apply to sounds that are already playing.
    Volumes { music: f32, effects: f32 },
}

impl Cue {
    /// The gains for the player's volume settings. They are squared, because loudness is heard
    /// roughly as the square root of the gain.
    pub fn volumes(music: Percent, effects: Percent) -> Self {
        Self::Volumes { music: music.as_fraction().powi(2), effects: effects.as_fraction().powi(2) }
    }
}

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoundEffect {
    Fire,
    /// The shooter swaps its two balls.
    Swap,
    /// The shooter jumps from one of its pads, the places where it can stand, to another.
    Hop,
    /// A shot lands between two balls.
    Wedge,
    Miss,
    /// Balls burst. `rise` is how many notes above the lowest the sound is.
    Clear {
        rise: u8,
    },
    /// One tick while a bonus is counted up, `rise` notes above the lowest.
    CountTick {
        rise: u8,
    },
    /// Two groups of balls knock together as the gap between them closes.
    GapClosed,
    Bomb,
    /// The power-up that slows the chain goes off.
    Slow,
    /// The power-up that rolls the chain back goes off.
    Reverse,
    /// All balls of one colour are cleared.
    Wipe,
    PowerAppears,
    /// A bonus is scored, as for a shot through a gap or a streak.
    Bonus,
    WeaponLoaded,
    Cannon,
    /// The beam or lightning is fired.
    Zap,
    GemAppears,
    /// A gem is hit.
    Gem,
    /// The score multiplier has risen to `times`.
    Multiplier {
        times: u8,
    },
    /// The level's quota is met, so the gates through which balls enter the track close.
    GatesClose,
    Hazard(HazardSound),
    Boss(BossSound),
    Charm(CharmSound),
    Run(RunSound),
    Versus(VersusSound),
    /// A chain of balls comes near its pit, the end of the track, where the game is lost.
    Warning,
    /// Repeats while a chain is near its pit.
    Heartbeat,
    /// The chain rolls in quickly at the start of a level.
    Rush,
    /// The chain moves one cell in a turn-based game.
    Roll,
    Won,
    Lost,
    /// One of the three stars is awarded, counted from 0.
    Star {
        index: u8,
    },
    /// An achievement is earned.
    Achievement,
    /// A medal is reached or awarded.
    Medal(Medal),
    Hover,
    Click,
    Undo,
    /// A screenshot is taken.
    Shutter,
}

/// The sound of a hazard that a world adds to the basic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HazardSound {
    StoneCrumble,
    IceCrack,
    /// Marks each of a fuse's last seconds.
    FuseTick,
    /// A fuse runs out, and its chain surges forward.
    FuseBlast,
    TideTurn,
    MirrorBounce,
}

/// A sound of an Expedition's screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunSound {
    /// A card flies onto the table.
    Deal,
    /// A charm, a life or a slot is gained.
    Take,
    /// A charm is given up.
    GiveUp,
    /// One tick while gems are counted down.
    GemSpent,
    /// What was pressed cannot be had.
    Refuse,
    /// The scarab walks to a stop.
    Footsteps,
    LifeLost,
    ShopBell,
    /// Sounds at a shrine, and at the end of a lost run.
    Gong,
}

/// A sound of a Versus match, or of its lobbies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VersusSound {
    /// A player takes a seat, or connects.
    Joined,
    RoundBegins,
    /// An attack sets off for the other field.
    Sent,
    /// An attack begins to wait.
    Arrived,
    Cancelled,
    Landed(AttackKind),
    TargetAppeared,
    TempoRose,
    /// A field is lost.
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BossSound {
    Roar(RoarPitch),
    AttackWarning,
    AttackLands(Attack),
    /// An attack is answered before it lands.
    AttackStopped,
    /// The boss's fury rises, and the chain gets faster.
    Fury,
    /// The boss loses a heart.
    Hurt,
    /// One of the two dragons, or an arm of the octopus, is hit.
    Wound,
    /// A shot hits the boss and does no harm.
    Deflect,
    Heal,
    /// The boss burrows, or comes up again.
    Dig,
    /// The boss takes off or lands.
    Flap,
    /// A cloud of ink is shot away.
    InkCleared,
    Defeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoarPitch {
    High,
    Middle,
    Low,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CharmSound {
    /// A charm of this family acts. The others are the sounds of what it does.
    Acts(CharmFamily),
    Darts,
    Push,
    Stop,
    Burn,
    Paint,
}

/// A piece of music. Theme files name one in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    Expedition,
    Shop,
    Versus,
}
