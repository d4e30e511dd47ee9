//! [`LevelChange`]: how an act, a handicap or a trade alters a level.

use crate::level::{Boss, ChainSettings, Level, Track};

/// Each number is added to the level's own. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelChange {
    /// In percent of the chain's speed.
    pub tempo: i16,
    /// In percent of the balls that a level has to clear.
    pub balls: i16,
    /// To a boss's hearts.
    pub hearts: i8,
}

impl LevelChange {
    /// Changes `level`, within the limits of a level file.
    pub fn apply_to(self, level: &mut Level) {
        let (slowest, fastest) = ChainSettings::TEMPO.into_inner();
        let [slowest, fastest] = [slowest, fastest].map(ChainSettings::baked_tempo);
        let tempo = i32::from(level.tempo) * (100 + i32::from(self.tempo)) / 100;
        level.tempo = tempo.clamp(slowest.into(), fastest.into()) as u16;
        for track in &mut level.tracks {
            let balls = track.balls * 100_u32.saturating_add_signed(self.balls.into()) / 100;
            let fewest = (track.opening.len() as u32).max(*Track::BALLS.start());
            track.balls = balls.max(fewest).min(*Track::BALLS.end());
        }
        if let Some(boss) = &mut level.boss {
            let (fewest, most) = Boss::HEARTS.into_inner();
            boss.hearts = boss.hearts.saturating_add_signed(self.hearts).clamp(fewest, most);
        }
    }
}
