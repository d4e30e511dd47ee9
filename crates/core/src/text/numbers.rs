//! Formatting numbers in English, for the command line. The window formats its own by locale.

use thousands::Separable;

/// A number with commas between its thousands.
pub fn thousands(number: impl Into<u64>) -> String {
    number.into().separate_with_commas()
}

/// A number and its noun, as in "1 ball" and "1,200 balls".
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}
