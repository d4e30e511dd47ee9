//! The choices of the export dialog, and their translation into flags for `zuma render`.

use bevy::prelude::*;
use zuma_core::{
    game::{Settings, Steps},
    rules::Outcome,
};

use crate::{
    audio::Cue,
    locale::language_of,
    video::{FileSize, Format, FrameShape, Lufs, Pace, VideoSpec, VideoStyle, require_ffmpeg},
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
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct ExportSettings {
    pub(super) part: ExportPart,
    /// The most seconds of the highlights. `None` for any other part.
    pub(super) length: Option<u32>,
    pub(super) is_mp4: bool,
    pub(super) shape: FrameShape,
    /// The length of the picture's shorter side, in pixels.
    pub(super) short_side: u32,
    pub(super) has_double_rate: bool,
    pub(super) has_hud: bool,
    /// Whether the clip of a won game ends with a result card.
    pub(super) has_result_card: bool,
    pub(super) max_megabytes: Option<u32>,
    /// One visible line, or empty.
    pub(super) caption: String,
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
        length: None,
        max_megabytes: None,
        caption: String::new(),
    };

    /// An Expedition run's reel: an MP4 if `ffmpeg` is there, and else a GIF.
    pub(super) fn for_reel() -> Self {
        let mut settings = Self { part: ExportPart::Highlights, ..Self::BEST_SHOT };
        settings.choose_format(require_ffmpeg().is_ok());
        settings
    }

    pub(super) fn choose_part(&mut self, part: ExportPart) {
        self.part = part;
        self.length.take_if(|_| part != ExportPart::Highlights);
    }

    pub(super) fn choose_length(&mut self, seconds: u32) {
        (self.part, self.length) = (ExportPart::Highlights, Some(seconds));
    }

    /// Sets the format. Changing it also resets the size to one that suits the new format.
    pub(super) fn choose_format(&mut self, is_mp4: bool) {
        if std::mem::replace(&mut self.is_mp4, is_mp4) != is_mp4 {
            self.short_side = if is_mp4 { 720 } else { 360 };
        }
    }

    pub(super) fn extension(&self) -> &'static str {
        if self.is_mp4 { "mp4" } else { "gif" }
    }

    pub(super) fn size(&self) -> UVec2 {
        self.shape.size(self.short_side)
    }

    pub(super) fn fps(&self) -> u32 {
        (if self.is_mp4 { 30 } else { 25 }) * if self.has_double_rate { 2 } else { 1 }
    }

    /// The viewer's marks, if the chosen part is the one between them.
    pub(super) fn marks_in_use(&self, marks: Option<(Steps, Steps)>) -> Option<(Steps, Steps)> {
        marks.filter(|_| self.part == ExportPart::Clip)
    }

    pub(super) fn ends_on_card(&self, outcome: Option<Outcome>) -> bool {
        self.has_result_card && outcome == Some(Outcome::Won)
    }

    /// What `zuma render` makes of the [`flags`](Self::flags).
    pub(super) fn spec(&self, settings: &Settings) -> VideoSpec {
        VideoSpec {
            format: if self.is_mp4 { Format::Mp4 } else { Format::Gif },
            size: self.size(),
            pace: Pace { rounds_down: self.length.is_some(), ..Pace::real_time(self.fps()) },
            style: VideoStyle {
                hides_hud: !self.has_hud,
                wants_letters: settings.letters,
                language: language_of(settings),
                ..default()
            },
            volumes: Cue::volumes(settings.music, settings.effects),
            loudness: self.is_mp4.then_some(Lufs::FOR_POSTING),
            max_size: self.max_megabytes.map(|it| FileSize::from_megabytes(it.into())),
        }
    }

    /// The flags of `zuma render` for these choices. The player's `settings` give the language, the
    /// volumes, and whether a puzzle shows letters and cell numbers.
    pub(super) fn flags(
        &self,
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
        if let Some((from, to)) = self.marks_in_use(marks) {
            flags.extend([
                format!("--from={}", from.as_seconds()),
                format!("--to={}", to.as_seconds()),
            ]);
        }
        if self.is_mp4 {
            flags.extend([
                format!("--music={}", settings.music.0),
                format!("--effects={}", settings.effects.0),
                format!("--loudness={}", Lufs::FOR_POSTING.0),
            ]);
        }
        flags.extend(self.length.map(|seconds| format!("--length={seconds}")));
        flags.extend(self.max_megabytes.map(|megabytes| format!("--max-size={megabytes}")));
        flags.extend((!self.caption.is_empty()).then(|| format!("--caption={}", self.caption)));
        let switches = [
            ("--highlights", self.part == ExportPart::Highlights),
            ("--best", self.part == ExportPart::BestShot),
            ("--no-hud", !self.has_hud),
            ("--result", self.ends_on_card(outcome)),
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
            "--size=1080x1920 --fps=60 --language=hu --from=0.5 --to=2 --music=0 --effects=35 \
             --loudness=-14"
        );
    }

    #[test]
    fn a_length_makes_a_reel_and_a_caption_is_one_argument() {
        let mut export = ExportSettings { caption: "--best shot".into(), ..default() };
        export.choose_length(15);
        let flags = export.flags(None, Some((Steps(30), Steps(120))), &default());
        assert_eq!(flags[3..], ["--length=15", "--caption=--best shot", "--highlights"]);
        export.choose_part(ExportPart::BestShot);
        assert_eq!(export.length, None);
    }
}
