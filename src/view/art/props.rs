//! [`Prop`], the SVG drawings that go into the atlas whole: effects, coats, mirrors and pools.
//!
//! The atlas is the one texture that holds a game's small images. A coat lies on a ball: ice, stone
//! or a fuse. Mirrors bounce shots, and pools flood a track.

use zuma_core::level::Power;

/// Declares the enum, its list of variants and their asset paths from one table.
macro_rules! props {
    ($($name:ident = $path:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Prop {
            $($name,)*
        }

        impl Prop {
            pub(super) const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn path(self) -> &'static str {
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
    Hourglass = "art/effects/hourglass.svg",
    Scorch = "art/effects/scorch.svg",
    Shard = "art/effects/shard.svg",
    Smoke = "art/effects/smoke.svg",
    Snowflake = "art/effects/snowflake.svg",
    SunRay = "art/effects/sun-ray.svg",
    BeamCollar = "art/powers/beam.svg",
    BombCollar = "art/powers/bomb.svg",
    CannonCollar = "art/powers/cannon.svg",
    LightningCollar = "art/powers/lightning.svg",
    ReverseCollar = "art/powers/reverse.svg",
    SlowCollar = "art/powers/slow.svg",
    WildCollar = "art/powers/wild.svg",
    WipeCollar = "art/powers/wipe.svg",
    CrackedIce = "art/rules/ice-cracked.svg",
    DangerRing = "art/rules/danger-ring.svg",
    DangerSign = "art/rules/danger-sign.svg",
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
    AttackDish = "art/versus/attack-dish.svg",
    Comet = "art/versus/comet.svg",
    TargetSight = "art/versus/target-sight.svg",
}

impl Prop {
    /// The ring round a ball that carries `power`.
    pub fn collar_of(power: Power) -> Self {
        match power {
            Power::Bomb => Self::BombCollar,
            Power::Slow => Self::SlowCollar,
            Power::Reverse => Self::ReverseCollar,
            Power::Wipe => Self::WipeCollar,
            Power::Cannon => Self::CannonCollar,
            Power::Beam => Self::BeamCollar,
            Power::Wild => Self::WildCollar,
            Power::Lightning => Self::LightningCollar,
        }
    }

    pub(super) fn is_pool(self) -> bool {
        matches!(self, Self::Pool | Self::PoolBed)
    }
}
