//! [`SeedCode`]: a run's seed, as six characters that are easy to read out and to type.

use std::{fmt, str::FromStr};

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_CHARACTER: usize = 5;

/// Written as `K7M-2QX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeedCode(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed code is six letters or digits, such as K7M-2QX")]
pub struct NotASeedCode;

impl SeedCode {
    /// The number of characters, without the dash.
    pub const LENGTH: usize = 6;

    /// The code of a number's lowest 30 bits.
    pub const fn new(number: u64) -> Self {
        Self((number % (1 << (Self::LENGTH * BITS_PER_CHARACTER))) as u32)
    }

    pub const fn number(self) -> u32 {
        self.0
    }
}

/// Takes either case, ignores dashes and spaces, and reads O as 0, and I and L as 1.
impl FromStr for SeedCode {
    type Err = NotASeedCode;

    fn from_str(text: &str) -> Result<Self, NotASeedCode> {
        let characters = || text.bytes().filter(|byte| !b"- ".contains(byte));
        if characters().count() != Self::LENGTH {
            return Err(NotASeedCode);
        }
        characters().try_fold(Self(0), |Self(number), character| {
            let meant = match character.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                other => other,
            };
            let digit = ALPHABET.iter().position(|&known| known == meant).ok_or(NotASeedCode)?;
            Ok(Self(number << BITS_PER_CHARACTER | digit as u32))
        })
    }
}

impl fmt::Display for SeedCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in (0..Self::LENGTH).rev() {
            let digit = (self.0 as usize >> (place * BITS_PER_CHARACTER)) % ALPHABET.len();
            let dash = if place == Self::LENGTH / 2 { "-" } else { "" };
            write!(f, "{}{dash}", char::from(ALPHABET[digit]))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        let code = SeedCode::new(1 << 25 | 31);
        assert_eq!(code.to_string(), "100-00Z");
        for typed in ["100-00Z", "10000z", " Loo OOz ", "i0-00-0Z"] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
        for typed in ["", "10000", "100-00Z1", "100-00U", "1000ő"] {
            assert_eq!(typed.parse::<SeedCode>(), Err(NotASeedCode), "{typed}");
        }
    }
}
