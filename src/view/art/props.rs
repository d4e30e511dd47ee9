//! [`Prop`], the SVG drawings that go into the atlas whole: effects, coats, mirrors and pools.
//!
//! The atlas is the one texture that holds a game's small images. A coat lies on a ball: ice, stone
//! or a fuse. Mirrors bounce shots, and pools flood a track.

/// Declares the enum, its list of variants and their asset paths from one table.
macro_rules! props {
    ($($name:ident = $path:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Prop {
            $($name,)*
        }

        impl Prop {
            pub(super) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(super) fn path(self) -> &'static str {
                match self {
                    $(Self::$name => $path,)*
                }
            }
        }
    };
}

props! {
    Chevron = "art/effects/chevron.svg",
    Fire = "art/effects/fire.svg",
    Flash = "art/effects/flash.svg",
    Rime = "art/effects/rime.svg",
    Scorch = "art/effects/scorch.svg",
    Shard = "art/effects/shard.svg",
    Smoke = "art/effects/smoke.svg",
    Snowflake = "art/effects/snowflake.svg",
    CrackedIce = "art/rules/ice-cracked.svg",
    Fuse = "art/rules/fuse.svg",
    Heart = "art/rules/heart.svg",
    Ice = "art/rules/ice.svg",
    Ink = "art/rules/ink.svg",
    Mirror = "art/rules/mirror.svg",
    MirrorPost = "art/rules/mirror-post.svg",
    Mound = "art/rules/mound.svg",
    Pool = "art/rules/pool.svg",
    PoolBed = "art/rules/pool-bed.svg",
    Reticle = "art/rules/reticle.svg",
    Shield = "art/rules/shield.svg",
    Stone = "art/rules/stone.svg",
    Warning = "art/rules/warning.svg",
    Web = "art/rules/web.svg",
}

impl Prop {
    pub(super) fn is_pool(self) -> bool {
        matches!(self, Self::Pool | Self::PoolBed)
    }
}
