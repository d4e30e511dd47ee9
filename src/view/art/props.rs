//! The drawings that are one picture each: what the worlds' rules and the effects are made of.

use super::svg::{Svg, svg};

macro_rules! props {
    ($($name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Prop {
            $($name,)*
        }

        impl Prop {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn svg(self) -> Svg {
                match self {
                    $(Self::$name => svg!($file),)*
                }
            }
        }
    };
}

props! {
    Chevron = "effects/chevron",
    Fire = "effects/fire",
    Flash = "effects/flash",
    Rime = "effects/rime",
    Scorch = "effects/scorch",
    Shard = "effects/shard",
    Smoke = "effects/smoke",
    Snowflake = "effects/snowflake",
    CrackedIce = "rules/ice-cracked",
    Fuse = "rules/fuse",
    Heart = "rules/heart",
    Ice = "rules/ice",
    Ink = "rules/ink",
    Mirror = "rules/mirror",
    MirrorPost = "rules/mirror-post",
    Mound = "rules/mound",
    Pool = "rules/pool",
    PoolBed = "rules/pool-bed",
    Reticle = "rules/reticle",
    Shield = "rules/shield",
    Stone = "rules/stone",
    Warning = "rules/warning",
    Web = "rules/web",
}

impl Prop {
    /// A pool is shown much larger than it is drawn.
    pub fn is_pool(self) -> bool {
        matches!(self, Self::Pool | Self::PoolBed)
    }
}
