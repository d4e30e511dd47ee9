//! The worlds that a level can be set in.

use super::keyword::keyword_enum;

keyword_enum! {
    /// Chooses a level's scenery, palette and music. It has no effect on the rules.
    pub enum Theme {
        Jungle = "jungle",
        Desert = "desert",
        Frost = "frost",
        Ember = "ember",
        Reef = "reef",
        Temple = "temple",
    }
}
