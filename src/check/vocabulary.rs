//! The words that all exercises share.
//!
//! In every vocabulary, a phrase is whole lower-case words with single spaces between them and no
//! apostrophes, and `#` stands for a number. The phrases that whole lines are read by, those of a
//! `Sign`, may also offer choices (`won|win`) and leave a place empty (`the|this?`).

use super::exercise::Family;

pub type Phrases = &'static [&'static str];
/// Meanings, each with the phrases that have it.
pub type Table<T> = &'static [(T, Phrases)];

/// A line counts for the first of these that it has: the escape room has locks and a cipher of its
/// own, and a guess may be the second or third too.
pub const CLUES: Table<Family> = &[
    (
        Family::Escape,
        &["escape", "cipher key", "memory", "buzz", "first name", "last name", "average"],
    ),
    (
        Family::RocketCipher,
        &["rocket", "boosters", "message", "key", "encrypt", "decrypt", "encrypted", "decrypted"],
    ),
    (
        Family::Lock,
        &["lock", "locker", "locked", "unlocked", "combination", "dial", "opened", "granted"],
    ),
    (Family::Guess, &["guess", "thinking", "hot", "warm", "cold", "round", "try #", "tries"]),
    (Family::Lock, &["first", "second", "third", "st", "nd", "rd"]),
    (Family::Guess, &["wrong", "right", "win", "won", "winner", "lost", "missed", "failed"]),
];

/// A value that is still being worked out is no result.
pub const UNFINISHED: Phrases = &["so far", "partial", "current"];

/// These say nothing, and may lead up to what does.
pub const FILLERS: Phrases = &[
    "oh|ooh|ah|aw|aww|wow|whoa|oops|whoops|ouch|oof|hmm|ha|haha|ok|okay|well|so|now|please|a|an",
    "unfortunately|sadly|alas|finally|absolutely|still|result|results|status|error|oh? final",
    "oh no",
    "uh oh",
    "not bad",
    "my? friend|buddy|mate|dude|champ",
    "youre|thats|its",
    "you|that|it|this is|are|was|were",
    "between|from? # and|to? #",
];
/// Whole remarks that any program may make.
pub const PLEASANTRIES: Phrases = &[
    "thanks|thank you? for playing|using|trying|flying? the|my|our|this? game|program?",
    "goodbye|bye|farewell|hello|hi|exiting|checking|calculating|processing|loading",
    "good bye|luck|game",
    "see you|ya next|again? time|soon|later?",
    "have a nice|good|great day",
    "have fun",
    "come back|again soon?",
    "the end",
    "end of the? program|game",
    "program|game is|has? ended|finished|complete|terminated|over",
    "do|would? you? want|like|wanna? to? play again|more",
    "press enter|return to continue|exit|start|quit",
];
/// Beside one of these, a phrase may mean its opposite, or only what might happen.
pub const HEDGES: Phrases = &[
    "not", "no", "never", "none", "nothing", "nobody", "isnt", "wasnt", "arent", "dont", "doesnt",
    "didnt", "cant", "cannot", "couldnt", "wont", "hasnt", "havent", "almost", "nearly", "far",
    "hardly", "yet", "if", "when", "unless", "until", "whether", "will", "ill", "youll", "would",
    "could", "should", "might", "maybe", "must", "can", "to", "but", "wish", "means", "false",
    "less", "than", "next",
];

/// The words that decide what a line means. A near miss is also read as the word itself.
pub const SPELLINGS: Phrases = &[
    "right",
    "wrong",
    "correct",
    "incorrect",
    "guess",
    "number",
    "round",
    "rounds",
    "thinking",
    "amateur",
    "advanced",
    "professional",
    "hacker",
    "congratulations",
    "first",
    "second",
    "third",
    "enter",
    "opens",
    "combination",
    "boosters",
    "message",
    "encrypt",
    "decrypt",
    "encrypted",
    "decrypted",
    "cipher",
    "average",
    "verified",
    "verification",
    "midnight",
    "morning",
    "afternoon",
    "evening",
    "anomaly",
    "successful",
    "denied",
    "warm",
    "cold",
];
/// Real words that are a near miss of one of those.
pub const NOT_TYPOS: Phrases =
    &["open", "correctly", "advance", "defied", "thanking", "encrypts", "decrypts"];
