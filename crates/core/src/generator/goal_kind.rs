//! [`GoalKind`]: the goals that a generated level may have.

use crate::level::keyword_enum;

keyword_enum! {
    /// What wins a generated level. The generator chooses the goal's figure.
    pub enum GoalKind {
        Chain = "chain",
        Quota = "quota",
        Time = "time",
    }
}
