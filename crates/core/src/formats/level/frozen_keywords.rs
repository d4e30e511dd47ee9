//! The macro with which a released format lists the keywords that it knows.

/// Defines a copy of one of the game's enums, with only the variants that a format had when it was
/// released. The game's enum may then grow without changing what that format accepts.
macro_rules! frozen_keywords {
    ($frozen:ident for $current:ty { $($variant:ident = $keyword:literal,)* }) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
        pub(in crate::formats) enum $frozen {
            $(#[serde(rename = $keyword)] $variant,)*
        }

        impl From<$frozen> for $current {
            fn from(frozen: $frozen) -> Self {
                match frozen {
                    $($frozen::$variant => Self::$variant,)*
                }
            }
        }

        impl $frozen {
            /// `None` for a variant that was added after this format's release.
            pub fn from_current(current: $current) -> Option<Self> {
                [$(Self::$variant),*].into_iter().find(|&frozen| <$current>::from(frozen) == current)
            }
        }
    };
}

pub(in crate::formats) use frozen_keywords;
