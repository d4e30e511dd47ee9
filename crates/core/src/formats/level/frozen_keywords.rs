//! The macro with which a released format lists the keywords that it knows.

/// Defines a copy of one of the game's enums, with only the variants that a format had when it was
/// released. The game's enum may then grow without changing what that format accepts. A variant may
/// hold one value: a number, or another frozen enum.
macro_rules! frozen_keywords {
    ($frozen:ident for $current:ty {
        $($variant:ident $(($value:ident: $type:ty))? = $keyword:literal,)*
    }) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
        pub(in crate::formats) enum $frozen {
            $(#[serde(rename = $keyword)] $variant $(($type))?,)*
        }

        impl From<$frozen> for $current {
            fn from(frozen: $frozen) -> Self {
                match frozen {
                    $($frozen::$variant $(($value))? => Self::$variant $(($value.into()))?,)*
                }
            }
        }

        /// Lets one conversion serve both kinds of value that a variant can hold.
        impl TryFrom<$current> for $frozen {
            type Error = ();

            fn try_from(current: $current) -> Result<Self, ()> {
                Self::from_current(current).ok_or(())
            }
        }

        impl $frozen {
            /// `None` for a variant that was added after this format's release.
            pub fn from_current(current: $current) -> Option<Self> {
                type Current = $current;
                $(if let Current::$variant $(($value))? = current {
                    return Some(Self::$variant $(($value.try_into().ok()?))?);
                })*
                None
            }
        }
    };
}

pub(in crate::formats) use frozen_keywords;
