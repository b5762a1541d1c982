//! What locks print.

use super::read::Says;
use crate::check::vocabulary::{Phrases, Table};

/// Each position of the combination, from 0.
pub const POSITIONS: Table<usize> =
    &[(0, &["first", "st"]), (1, &["second", "nd"]), (2, &["third", "rd", "last", "final"])];
pub const COUNTED_POSITIONS: Phrases = &["number #", "dial #", "digit #", "num #"];
pub const RANGES: Phrases = &["# #", "# to"];

pub const REQUESTS: Phrases = &["enter", "type", "input", "what", "give", "turn", "choose"];
pub const SUBJECTS: Phrases = &["number", "num", "dial", "digit", "integer", "value"];
pub const NOT_PROMPTS: Phrases = &["entered|debug|secret|attempt|attempts|left", "is|was #"];
pub const ECHOES: Phrases = &["your input"];
/// A prompt that ends so has no number of its own.
pub const PROMPT_ENDINGS: Phrases = &["a number"];

pub const REFUSALS: Phrases = &["invalid", "valid", "must be"];
pub const WHOLE_LOCK: Phrases = &["combination", "combo", "code"];
/// These may describe a lock that is about to open, or has been shut again.
pub const STATES: Phrases = &["locked", "closed", "shut"];

pub const SIGNS: Table<Says> = &[
    (Says::Outcome { opens: true }, OPEN),
    (Says::Outcome { opens: false }, SHUT),
    (Says::Comment { position: None, fits: true }, RIGHT),
    (Says::Comment { position: None, fits: false }, WRONG),
    (Says::Unknown, REMARKS),
];
const RIGHT: Phrases = &["correct|right|fits|success|congratulations number?", "close enough"];
const WRONG: Phrases = &["wrong|incorrect|nope number?", "not quite? right|correct"];
pub const FILLERS: Phrases = &[
    "the|your? lock|safe|vault|door|padlock|locker|it is|has|was? been?",
    "the|your? #? first|second|third|last|st|nd|rd number|dial|digit|tumbler? is|was?",
    "number|dial|digit|tumbler # is|was?",
    "click|clunk|beep|buzz|sorry|successfully|yay|hooray",
];
const OPEN: Phrases = &[
    "opens|open|opened|unlocks|unlocked up|successfully?",
    "swings|clicks|pops|springs open",
    "access granted",
    "you|youve have? successfully? opened|unlocked|cracked the|it lock|safe|vault|door|code|combination?",
    "you? have? entered? the? correct|right combination|combo|code",
    "the|that|your? combination|combo|code is|was? correct|right|accepted",
    "youre in",
];
const SHUT: Phrases = &[
    "stays|remains|stayed|remained? firmly|tightly? locked|closed|shut|stuck tight?",
    "does|did|will|can|could? not open|opened|unlock|unlocked|budge",
    "doesnt|didnt|wont|cant|cannot|isnt|dont|dosent|dosnt open|unlock|budge",
    "failed|fails|unable|refuses to open|unlock the? lock|safe?",
    "access denied",
    "you? have? entered? the? wrong|incorrect|invalid combination|combo|code",
    "not the correct|right combination|combo|code",
    "the|that|your? combination|combo|code is|was? wrong|incorrect|rejected",
    "the|that|your? combination|combo|code is|was? not correct|right",
];
const REMARKS: Phrases = &[
    "try again later?",
    "lets? start|starting again|over",
    "better luck next time",
    "well done",
    "good|great|nice job|work|try",
    "welcome in|inside|back|home?",
    "you? have? #|one|two more? try|tries|attempt|attempts|chance|chances left|remaining?",
    "remaining? tries|attempts left|remaining|used? #?",
    "attempt|try # of? #?",
    "no|too|out more|many|of? failed? tries|attempts left|remaining?",
    "you entered # # #",
    "the? correct|right? combination|combo|code is|was? # # #",
    "enter the correct|right combination|code|numbers",
    "checking|verifying the|your? combination|code|numbers",
];
