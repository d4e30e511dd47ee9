//! What a player wants of an export, and the flags of `zuma render` that say it.

use bevy::prelude::*;
use zuma_core::{
    game::{Replay, Settings, Steps},
    rules::Outcome,
};

use crate::{locale::language_of, video::FrameShape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    /// Between the marks.
    Clip,
    Highlights,
    BestShot,
}

/// As a resource, what the dialog was last left at.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ExportSettings {
    pub(super) part: Part,
    pub(super) is_mp4: bool,
    pub(super) shape: FrameShape,
    /// Pixels along the shorter side.
    pub(super) lines: u32,
    pub(super) is_smooth: bool,
    pub(super) has_hud: bool,
    /// If the game was won.
    pub(super) has_result: bool,
}

impl Default for ExportSettings {
    fn default() -> Self {
        Self { part: Part::Clip, ..Self::BEST_SHOT }
    }
}

impl ExportSettings {
    /// A small GIF, which needs no `ffmpeg`.
    pub const BEST_SHOT: Self = Self {
        part: Part::BestShot,
        is_mp4: false,
        shape: FrameShape::Wide,
        lines: 360,
        is_smooth: false,
        has_hud: true,
        has_result: false,
    };

    /// Another format starts from the size that suits it.
    pub(super) fn choose_format(&mut self, is_mp4: bool) {
        if std::mem::replace(&mut self.is_mp4, is_mp4) != is_mp4 {
            self.lines = if is_mp4 { 720 } else { 360 };
        }
    }

    pub(super) fn extension(self) -> &'static str {
        if self.is_mp4 { "mp4" } else { "gif" }
    }

    pub(super) fn size(self) -> UVec2 {
        self.shape.size(self.lines)
    }

    pub(super) fn fps(self) -> u32 {
        (if self.is_mp4 { 30 } else { 25 }) * if self.is_smooth { 2 } else { 1 }
    }

    pub(super) fn flags(
        self,
        replay: &Replay,
        marks: Option<(Steps, Steps)>,
        settings: &Settings,
    ) -> Vec<String> {
        let size = self.size();
        let mut flags = vec![
            format!("--size={}x{}", size.x, size.y),
            format!("--fps={}", self.fps()),
            format!("--language={}", language_of(settings).code()),
        ];
        if let Some((from, to)) = marks.filter(|_| self.part == Part::Clip) {
            flags.extend([
                format!("--from={}", from.as_seconds()),
                format!("--to={}", to.as_seconds()),
            ]);
        }
        if self.is_mp4 {
            flags.extend([
                format!("--music={}", settings.music.0),
                format!("--effects={}", settings.effects.0),
            ]);
        }
        let switches = [
            ("--highlights", self.part == Part::Highlights),
            ("--best", self.part == Part::BestShot),
            ("--no-hud", !self.has_hud),
            ("--result", self.has_result && replay.outcome() == Some(Outcome::Won)),
            ("--letters", settings.letters),
        ];
        flags.extend(
            switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag.to_owned()),
        );
        flags
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Entry;
    use zuma_core::game::Percent;

    #[test]
    fn an_mp4_has_the_players_volumes_and_a_game_that_is_not_won_has_no_card() {
        let settings = Settings {
            music: Percent(0),
            effects: Percent(35),
            language: Some(zuma_core::game::Language::Hungarian),
            ..default()
        };
        let wish = ExportSettings {
            is_mp4: true,
            shape: FrameShape::Upright,
            lines: 1080,
            is_smooth: true,
            has_result: true,
            ..default()
        };
        let flags = wish.flags(
            &Replay::new(Entry::Puzzle(0).header()),
            Some((Steps(30), Steps(120))),
            &settings,
        );
        assert_eq!(
            flags.join(" "),
            "--size=1080x1920 --fps=60 --language=hu --from=0.5 --to=2 --music=0 --effects=35"
        );
    }
}
