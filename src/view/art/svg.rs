//! SHIM: use `ArtAssets` and asset paths.

use std::{borrow::Cow, sync::LazyLock};

use super::{
    ArtAssets,
    picture::Picture,
    rig::{Part, Rig},
};

macro_rules! svg {
    ($name:expr) => {
        $crate::view::art::svg::Svg(std::convert::identity(concat!("art/", $name, ".svg")))
    };
}

pub(crate) use svg;

pub(super) static ART: LazyLock<ArtAssets> = LazyLock::new(ArtAssets::read_files);

#[derive(Clone, Copy)]
pub(crate) struct Svg(pub &'static str);

impl From<Svg> for Cow<'static, str> {
    fn from(svg: Svg) -> Self {
        svg.0.into()
    }
}

impl Svg {
    pub fn draw_within(self, pixels: f32) -> Picture {
        ART.drawing(self.0).render_within(pixels)
    }

    pub fn draw(self, scale: f32) -> Picture {
        ART.drawing(self.0).render(scale)
    }
}

impl Rig {
    pub fn parts(self) -> &'static [Part] {
        ART.rig_parts(self)
    }
}
