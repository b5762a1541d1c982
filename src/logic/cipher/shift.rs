//! Encrypting and decrypting.

use super::key::{ALPHABET, Key, LETTERS};

/// Which way to shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Add the key.
    Encrypt,
    /// Subtract the key.
    Decrypt,
}

impl Mode {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Encrypt => Self::Decrypt,
            Self::Decrypt => Self::Encrypt,
        }
    }

    /// How far each character moves towards `~`, before wrapping.
    pub(crate) fn offset(self, key: &Key) -> i16 {
        match self {
            Self::Encrypt => i16::from(key.steps()),
            Self::Decrypt => -i16::from(key.steps()),
        }
    }
}

/// Encrypts or decrypts. Anything outside the alphabet passes through unchanged.
pub fn shift(message: &str, key: &Key, mode: Mode) -> String {
    let steps = mode.offset(key).rem_euclid(LETTERS.into()) as u8;
    // Bytes are quicker than characters, and no byte of a longer character is in the alphabet.
    let mut bytes = message.as_bytes().to_vec();
    for byte in &mut bytes {
        if ALPHABET.contains(byte) {
            *byte = b' ' + (*byte - b' ' + steps) % LETTERS;
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}
