//! Words why a level's picture or music cannot be used. The messages are in `level-errors.ftl`.

use zuma_core::level::{MediaFault, MediaKind, SvgMeasure};

use crate::locale::phrase::{Phrase, phrase};

impl From<&MediaFault> for Phrase {
    fn from(fault: &MediaFault) -> Self {
        use MediaFault::*;
        let plain = |number: u64| Self::verbatim(number);
        match *fault {
            LeavesFolder => phrase!("media-leaves-folder"),
            Link => phrase!("media-link"),
            BadName { max } => phrase!("media-bad-name", max = max),
            WrongFormat(MediaKind::Picture) => phrase!("media-not-a-picture"),
            WrongFormat(MediaKind::Music) => phrase!("media-not-music"),
            Missing => phrase!("media-missing"),
            Unreadable(ref reason) => phrase!("file-cannot-read", reason = Self::quoted(reason)),
            Damaged(ref detail) => phrase!("media-damaged", detail = Self::quoted(detail)),
            TooLarge { limit_mib } => phrase!("file-too-large", limit = limit_mib),
            TooManyPixels { width, height, max_side } => phrase!(
                "media-too-many-pixels",
                width = plain(width),
                height = plain(height),
                max = plain(max_side)
            ),
            TooLong { limit_minutes } => phrase!("media-too-long", limit = limit_minutes),
            SoundLayout { min_rate, max_rate } => {
                phrase!("media-sound-layout", min = min_rate, max = max_rate)
            }
            SvgRefersOut { line, ref target } => phrase!(
                "media-svg-refers-out",
                line = plain(line.into()),
                target = Self::quoted(target)
            ),
            SvgUnsupported { line, ref name } => phrase!(
                "media-svg-unsupported",
                line = plain(line.into()),
                name = Self::quoted(name)
            ),
            SvgTooComplex { measure, max } => {
                let limit = match measure {
                    SvgMeasure::Elements => phrase!("media-svg-elements", max = max),
                    SvgMeasure::Depth => phrase!("media-svg-depth", max = max),
                    SvgMeasure::Segments => phrase!("media-svg-segments", max = max),
                    SvgMeasure::StyleRules => phrase!("media-svg-style-rules", max = max),
                    SvgMeasure::Paint => phrase!("media-svg-paint", max = max),
                };
                phrase!("media-svg-too-complex", limit = limit)
            }
        }
    }
}
