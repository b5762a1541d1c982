//! What ciphers print. A message is never searched for these words, as it may be anything.

use crate::check::vocabulary::{Phrases, Table};
use crate::logic::cipher::Mode;

pub const VERBS: Table<Mode> = &[
    (Mode::Encrypt, &["encrypt|encryption|encode"]),
    (Mode::Decrypt, &["decrypt|decryption|decode"]),
];
pub const INITIALS: Table<Mode> = &[(Mode::Encrypt, &["e"]), (Mode::Decrypt, &["d"])];
pub const RESULTS: Table<Mode> = &[
    (Mode::Encrypt, &["encrypted", "encoded", "ciphertext"]),
    (Mode::Decrypt, &["decrypted", "decoded", "plaintext"]),
];
/// Labels of a result that do not say which way it was shifted.
pub const OTHER_RESULTS: Phrases = &[
    "result|output",
    "secret|new message is",
    "coded message",
    "secret text",
    "is your secret",
    "after encryption|decryption",
];
/// This labels a message that is repeated, as well as a result.
pub const PLAINTEXT: Phrases = &["plaintext"];

/// A result's label that is plain as a whole.
pub const PLAIN_LABELS: Phrases = &[
    "here|heres? is? the|your? encrypted|decrypted|encoded|decoded|coded|secret|new message|text|string|version|result|word? is?",
    "the|your? message|text|string encrypted|decrypted|encoded|decoded is?",
    "after encryption|decryption",
    "the|your? ciphertext|plaintext|result|output is?",
];

pub const TEXTS: Phrases = &["message", "text", "string", "phrase", "sentence", "word", "msg"];
pub const KEYS: Phrases = &["key", "shift"];
pub const NOT_KEYS: Phrases = &["any key"];
pub const NOT_LABELS: Phrases = &["length"];
pub const REQUESTS: Phrases = &["what|whats|enter|type|input|give|please|choose|like"];
pub const WHAT: Phrases = &["what"];
pub const IS: Phrases = &["is"];

pub const CHOICES: Phrases = &["choice", "option", "mode", "pick one", "select"];
/// With a verb, one of these offers a choice.
pub const OFFERS: Phrases = &["#", "e", "d", "or", "would", "want", "you", "mode"];
/// With both verbs, one of these makes a line the choice even if it speaks of a message.
pub const OFFERS_OF_BOTH: Phrases = &["#", "would you like to encrypt or"];
pub const QUESTION_OPENINGS: Phrases = &["do", "would"];
pub const MENU_OPENINGS: Phrases = &["#"];

/// A line that ends in one of these, or has one of the next, repeats an input and asks for none.
pub const STATEMENT_ENDINGS: Phrases = &["is", "was"];
pub const REMARKS: Phrases = &["encrypting", "decrypting", "using", "original"];
/// A number after one of these belongs to the prompt, and was not typed.
pub const CONNECTIVES: Phrases = &["to", "and", "or"];
