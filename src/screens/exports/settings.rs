//! The choices of the export dialog, and their translation into flags for `zuma render`.

use bevy::prelude::*;
use zuma_core::{
    game::{Settings, Steps},
    rules::Outcome,
};

use crate::{
    locale::language_of,
    video::{FrameShape, require_ffmpeg},
};

/// Which part of a replay is exported.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ExportPart {
    /// The stretch between the viewer's marks, or the whole game if there are none.
    Clip,
    Highlights,
    BestShot,
}

/// How to export a clip. The resource of this type holds the dialog's last choices.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ExportSettings {
    pub(super) part: ExportPart,
    pub(super) is_mp4: bool,
    pub(super) shape: FrameShape,
    /// The length of the picture's shorter side, in pixels.
    pub(super) short_side: u32,
    pub(super) has_double_rate: bool,
    pub(super) has_hud: bool,
    /// Whether the clip of a won game ends with a result card.
    pub(super) has_result_card: bool,
}

impl Default for ExportSettings {
    fn default() -> Self {
        Self { part: ExportPart::Clip, ..Self::BEST_SHOT }
    }
}

impl ExportSettings {
    /// A small GIF, which needs no `ffmpeg`.
    pub const BEST_SHOT: Self = Self {
        part: ExportPart::BestShot,
        is_mp4: false,
        shape: FrameShape::Wide,
        short_side: 360,
        has_double_rate: false,
        has_hud: true,
        has_result_card: false,
    };

    /// An Expedition run's reel: an MP4 if `ffmpeg` is there, and else a GIF.
    pub(super) fn for_reel() -> Self {
        let mut settings = Self { part: ExportPart::Highlights, ..Self::BEST_SHOT };
        settings.choose_format(require_ffmpeg().is_ok());
        settings
    }

    /// Sets the format. Changing it also resets the size to one that suits the new format.
    pub(super) fn choose_format(&mut self, is_mp4: bool) {
        if std::mem::replace(&mut self.is_mp4, is_mp4) != is_mp4 {
            self.short_side = if is_mp4 { 720 } else { 360 };
        }
    }

    pub(super) fn extension(self) -> &'static str {
        if self.is_mp4 { "mp4" } else { "gif" }
    }

    pub(super) fn size(self) -> UVec2 {
        self.shape.size(self.short_side)
    }

    pub(super) fn fps(self) -> u32 {
        (if self.is_mp4 { 30 } else { 25 }) * if self.has_double_rate { 2 } else { 1 }
    }

    /// The flags of `zuma render` for these choices. The player's `settings` give the language, the
    /// volumes, and whether a puzzle shows letters and cell numbers.
    pub(super) fn flags(
        self,
        outcome: Option<Outcome>,
        marks: Option<(Steps, Steps)>,
        settings: &Settings,
    ) -> Vec<String> {
        let size = self.size();
        let mut flags = vec![
            format!("--size={}x{}", size.x, size.y),
            format!("--fps={}", self.fps()),
            format!("--language={}", language_of(settings).code()),
        ];
        if let Some((from, to)) = marks.filter(|_| self.part == ExportPart::Clip) {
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
            ("--highlights", self.part == ExportPart::Highlights),
            ("--best", self.part == ExportPart::BestShot),
            ("--no-hud", !self.has_hud),
            ("--result", self.has_result_card && outcome == Some(Outcome::Won)),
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
    use zuma_core::game::Percent;

    #[test]
    fn an_mp4_has_the_players_volumes_and_a_game_that_is_not_won_has_no_card() {
        let settings = Settings {
            music: Percent(0),
            effects: Percent(35),
            language: Some(zuma_core::game::Language::Hungarian),
            ..default()
        };
        let export = ExportSettings {
            is_mp4: true,
            shape: FrameShape::Upright,
            short_side: 1080,
            has_double_rate: true,
            has_result_card: true,
            ..default()
        };
        let flags = export.flags(None, Some((Steps(30), Steps(120))), &settings);
        assert_eq!(
            flags.join(" "),
            "--size=1080x1920 --fps=60 --language=hu --from=0.5 --to=2 --music=0 --effects=35"
        );
    }
}
