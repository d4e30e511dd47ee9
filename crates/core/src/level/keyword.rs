//! The macro for enums whose variants level files name by a keyword, such as `theme = "jungle"`.

/// Defines an enum from `Variant = "keyword"` lines. Players' files hold the keywords, so a variant
/// may be renamed, but a released keyword never changes.
macro_rules! keyword_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $keyword:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$variant_attribute])* #[serde(rename = $keyword)] $variant,)*
        }

        impl $name {
            /// Every variant, in the order of its definition.
            pub const ALL: [Self; [$($keyword),*].len()] = [$(Self::$variant),*];

            /// What level files and replays call this.
            pub const fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $keyword,)*
                }
            }

            pub fn from_keyword(keyword: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|variant| variant.keyword() == keyword)
            }
        }

        /// Writes the keyword.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.keyword())
            }
        }
    };
}

pub(crate) use keyword_enum;
