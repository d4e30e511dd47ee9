//! SHIM: use `ThemeStyle::landmarks` and `landmark_path`.

use zuma_core::level::{LandmarkKind, Theme};

use crate::view::art::{
    landmark_path,
    svg::{ART, Svg},
};

pub(crate) fn at_home_in(theme: Theme) -> &'static [LandmarkKind] {
    Vec::from_iter(ART.theme(theme).landmarks.iter().map(|rule| rule.kind)).leak()
}

pub(crate) fn drawing(kind: LandmarkKind) -> Svg {
    Svg(landmark_path(kind).leak())
}
