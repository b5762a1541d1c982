//! The words that all exercises share.
//!
//! In every vocabulary, a phrase is whole lower-case words with single spaces between them and no
//! apostrophes. `#` stands for a number, `won|win` for either word, and `the|this?` for one or none.

use super::exercise::Family;

pub type Phrases = &'static [&'static str];
/// Meanings, each with the phrases that have it.
pub type Table<T> = &'static [(T, Phrases)];

/// A line counts for the first of these that it has: the escape room has locks and a cipher of its
/// own, and a guess may be the second or third too.
pub const CLUES: Table<Family> = &[
    (Family::Escape, &["escape|memory|buzz|average", "cipher key", "first|last name"]),
    (Family::RocketCipher, &["rocket|boosters|message|key|encrypt|decrypt|encrypted|decrypted"]),
    (Family::Lock, &["lock|locker|locked|unlocked|combination|dial|opened|granted"]),
    (Family::Guess, &["guess|thinking|hot|warm|cold|round|tries", "try #"]),
    (Family::Lock, &["first|second|third|st|nd|rd"]),
    (Family::Guess, &["wrong|right|win|won|winner|lost|missed|failed"]),
];

/// A value that is still being worked out is no result.
pub const UNFINISHED: Phrases = &["so far", "partial", "current"];

/// These say nothing, and may lead up to what does.
pub const FILLERS: Phrases = &[
    "oh|ooh|ah|aw|aww|wow|whoa|oops|whoops|ouch|oof|hmm|ha|haha|ok|okay|well|so|now|please|a|an",
    "unfortunately|sadly|alas|finally|absolutely|still|result|results|status|error|final",
    "oh no",
    "so far",
    "thats all folks?",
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
    "didnt", "cant", "cannot", "couldnt", "wont", "hasnt", "havent", "almost", "nearly", "hardly",
    "yet", "if", "when", "unless", "until", "whether", "will", "ill", "youll", "would", "could",
    "should", "might", "maybe", "must", "can", "wish", "means", "false", "less", "than",
];

/// These do so only before it: "far from open", but "free to go".
pub const LEADING_HEDGES: Phrases = &["to", "from", "but", "next"];

pub const NUMBERS: Phrases = &["#|zero|two|three|four|five|six|seven|eight|nine|ten|eleven"];

/// The words that decide what a line means. A near miss is also read as the word itself.
pub const SPELLINGS: Phrases = &[
    "right|wrong|correct|incorrect|guess|number|round|rounds|thinking|warm|cold",
    "amateur|advanced|professional|hacker|congratulations|first|second|third|enter|opens|combination",
    "boosters|message|encrypt|decrypt|encrypted|decrypted|cipher|average|verified|verification",
    "midnight|morning|afternoon|evening|anomaly|successful|denied",
];
/// Real words that are a near miss of one of those.
pub const NOT_TYPOS: Phrases =
    &["open", "correctly", "advance", "defied", "thanking", "encrypts", "decrypts"];
