//! Numbers in the command line's English.

/// A number with commas between its thousands.
pub(crate) fn thousands(number: impl Into<u64>) -> String {
    indicatif::HumanCount(number.into()).to_string()
}

/// A number and its noun, as in "1 ball" and "1,200 balls".
pub(crate) fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}
