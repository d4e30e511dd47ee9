//! The worlds that a level can be set in.

use super::keyword::keyword_enum;

keyword_enum! {
    /// Chooses a level's ground, palette and music. It changes nothing in the game.
    pub enum Theme {
        Jungle = "jungle",
        Desert = "desert",
        Frost = "frost",
        Ember = "ember",
        Reef = "reef",
        Temple = "temple",
    }
}
