//! What guessing games print.

use crate::check::vocabulary::{Phrases, Table};
use crate::logic::guessing::{Rating, Reply};

// Asking

pub const REQUESTS: Phrases = &[
    "enter",
    "type",
    "input",
    "pick",
    "choose",
    "what",
    "whats",
    "your guess",
    "guess the",
    "guess a",
    "a guess",
    "again",
    "your answer",
    "your number",
];
pub const PROMPTS: Phrases = &["guess", "try", "attempt", "number", "chance", "turn"];
pub const PLAY_AGAIN: Phrases = &[
    "play again",
    "another game",
    "another round",
    "y n",
    "yes no",
    "continue",
    "like to try again",
    "want to try again",
    "keep playing",
    "play more",
];
pub const INTROS: Phrases = &[
    "am thinking",
    "im thinking",
    "is thinking",
    "thinking of a",
    "welcome",
    "new game",
    "picked a",
    "chosen a",
    "generated",
];
pub const RANGES: Phrases = &["between # and #", "from # to #", "between # #", "between # to #"];
pub const ROUND_NUMBERS: Phrases = &["round #", "round number #", "game #"];
pub const NOT_ROUND_NUMBERS: Phrases =
    &["guessing game #", "# rounds", "end", "over", "complete", "finished", "after"];

// Lines that end in a number which was not typed

pub const COUNTERS: Phrases = &[
    "left",
    "remaining",
    "used",
    "tries",
    "attempts",
    "guesses",
    "chances",
    "lives",
    "count",
    "to go",
];
pub const ECHOES: Phrases =
    &["you guessed", "you entered", "you typed", "you chose", "guess was", "guess is"];
/// A line with one of these reports on the game or on a variable, and answers no guess.
pub const STATISTICS: Phrases = &[
    "wrong guesses",
    "incorrect guesses",
    "correct guesses",
    "right guesses",
    "wrong answers",
    "correct answers",
    "wrong attempts",
    "failed attempts #",
    "lost # round",
    "won # round",
];
pub const BOOLEANS: Phrases = &["true", "false"];
pub const NUMBERED: Phrases = &["round", "game", "round number", "rounds", "games", "points"];
pub const CONNECTIVES: Phrases = &["to", "and", "of"];

// Lines that explain the game, and state nothing

pub const INSTRUCTIONS: Phrases = &[
    "if",
    "will",
    "ill",
    "must",
    "means",
    "when",
    "to win",
    "have to",
    "need to",
    "try to",
    "can you",
    "to be",
    "to become",
    "next time",
    "maybe",
];
pub const ALLOWANCES: Phrases = &["you have #", "you get #"];
/// These state something even in such a line.
pub const NOT_INSTRUCTIONS: Phrases = &["lost", "better luck", "rating"];

// Replies

pub const HINTS: Table<Reply> =
    &[(Reply::Hot, &["hot"]), (Reply::Warm, &["warm"]), (Reply::Cold, &["cold"])];
pub const NEGATED_HINTS: Phrases = &["not hot", "not warm", "not cold"];
pub const RIGHT: Phrases = &[
    "right",
    "correct",
    "correctly",
    "got it",
    "guessed it",
    "bingo",
    "thats it",
    "found it",
    "found the number",
    "found my number",
    "guessed the number",
    "guessed my number",
    "spot on",
    "nailed it",
    "you did it",
];
/// A line that begins with one of these is a reply, whatever follows.
pub const EXCLAMATIONS: Phrases = &["right", "correct"];
pub const WRONG: Phrases = &["wrong", "incorrect", "nope", "not it", "not quite"];
pub const NEGATIONS: Phrases = &[
    "not",
    "didnt",
    "isnt",
    "wasnt",
    "havent",
    "couldnt",
    "never",
    "dont",
    "cant",
    "none",
    "failed",
    "almost",
    "nearly",
    "out of tries",
];
/// These are replies only straight after a guess.
pub const FAINT_REPLIES: Table<Reply> = &[
    (
        Reply::Right,
        &[
            "congratulations",
            "congrats",
            "well done",
            "good job",
            "great job",
            "nice job",
            "yes",
            "yay",
            "bravo",
            "perfect",
            "exactly",
            "hooray",
            "hurray",
            "jackpot",
            "success",
        ],
    ),
    (
        Reply::Wrong,
        &[
            "sorry", "no", "miss", "missed", "again", "too bad", "nice try", "too high", "too low",
            "higher", "lower",
        ],
    ),
];
pub const REFUSALS: Phrases = &[
    "invalid",
    "valid",
    "range",
    "already",
    "only #",
    "only enter",
    "must be between",
    "must be from",
    "must be #",
    "must be a number",
    "must be an",
    "not between",
    "has to be",
    "not allowed",
];
pub const INVALID: Phrases = &["invalid"];

// The end of a round

pub const WON: Phrases = &["won", "win", "winner", "victory", "victorious"];
pub const LOST: Phrases = &[
    "lost",
    "lose",
    "loose",
    "loser",
    "failed",
    "fail",
    "failure",
    "defeat",
    "better luck",
    "bad luck",
    "unlucky",
    "out of tries",
    "out of guesses",
    "out of attempts",
    "out of chances",
    "out of turns",
    "out of lives",
    "no more tries",
    "no more guesses",
    "no more attempts",
    "no more chances",
    "no tries left",
    "no guesses left",
    "no attempts left",
    "used all",
    "used up",
    "i win",
    "i won",
    "computer wins",
    "computer won",
];
/// These end a round that was won as well as one that was lost.
pub const GAME_OVER: Phrases = &["game over", "game is over"];
pub const NOT_OUTCOMES: Phrases =
    &["rounds", "games", "total", "times", "so far", "almost", "nearly"];
/// A loss with one of these words is about the game, and not about one guess.
pub const WHOLE_GAME: Phrases = &["game", "round", "out of", "no more"];

pub const SECRETS: Phrases = &[
    "number was #",
    "number is #",
    "answer was #",
    "answer is #",
    "it was #",
    "secret was #",
    "secret is #",
    "correct guess was #",
    "thinking of #",
    "thinking of was #",
    "i picked #",
    "i chose #",
    "correct number #",
    "correct answer #",
    "secret #",
    "secret number #",
    "random number #",
    "random #",
    "answer #",
    "target #",
    "debug #",
];
pub const NOT_SECRETS: Phrases = &[
    "# #",
    "# to",
    "# and",
    "# away",
    "# off",
    "# or",
    "# tries",
    "score",
    "your number",
    "your answer",
];
pub const NAMES_THE_SECRET: Phrases =
    &["correct number", "right number", "correct answer", "right answer", "correct guess"];
/// With one of these, a line that names the secret is not about the guess.
pub const STATES_THE_SECRET: Phrases = &["was", "is #", "number #", "answer #", "guess the"];
pub const REVEALS: Phrases = &["number was"];
pub const PAST: Phrases = &["was"];
pub const DEBUGGING: Phrases = &["debug", "psst", "cheat"];

// Scores and ratings

pub const WINS_AFTER_WORD: Phrases = &[
    "won #",
    "wins #",
    "score #",
    "score is #",
    "scored #",
    "score was #",
    "wins so far #",
    "won so far #",
    "score so far #",
    "won rounds #",
    "won games #",
];
pub const WINS_BEFORE_WORD: Phrases =
    &["# wins", "# rounds won", "# won", "got # right", "got # correct"];
pub const LOSSES_AFTER_WORD: Phrases =
    &["lost #", "losses #", "loses #", "lost rounds #", "lost games #"];
pub const LOSSES_BEFORE_WORD: Phrases = &["# losses", "# rounds lost", "# lost"];
pub const FRACTIONS: Phrases = &["# out of #"];
pub const YOU_GOT: Phrases = &["you got"];
pub const OUT_OF: Phrases = &["out of #", "outof #"];
pub const OF: Phrases = &["of #"];
pub const ROUND_OF: Phrases = &["round # of"];
pub const ROUND_RESULTS: Phrases = &["round # won", "round # lost", "round # wins"];
pub const NOT_SCORES: Phrases = &["try", "point", "points", "# was", "# is"];

pub const RATINGS: Table<Option<Rating>> = &[
    (Some(Rating::Amateur), &["amateur", "amature", "amatuer"]),
    (Some(Rating::Advanced), &["advanced"]),
    (Some(Rating::Professional), &["professional", "pro"]),
    (Some(Rating::Hacker), &["hacker"]),
    (
        None,
        &[
            "no rating",
            "no rank",
            "no ranking",
            "no title",
            "unrated",
            "unranked",
            "not rated",
            "not ranked",
            "rating none",
            "rating null",
            "rating is null",
            "get a rating",
            "have a rank",
            "have a rating",
        ],
    ),
];
pub const ABOUT_THE_PLAYER: Phrases = &["you", "your", "youre", "rating"];

/// A line of these words alone cannot be a hint in other words.
pub const PLAIN_WORDS: Phrases = &[
    "#",
    "a",
    "again",
    "an",
    "and",
    "another",
    "answer",
    "attempt",
    "attempts",
    "between",
    "chance",
    "chances",
    "choose",
    "correct",
    "enter",
    "final",
    "first",
    "from",
    "go",
    "guess",
    "guesses",
    "have",
    "incorrect",
    "input",
    "is",
    "it",
    "last",
    "left",
    "more",
    "next",
    "no",
    "nope",
    "not",
    "number",
    "of",
    "one",
    "pick",
    "please",
    "remaining",
    "right",
    "round",
    "second",
    "sorry",
    "take",
    "that",
    "thats",
    "the",
    "third",
    "three",
    "to",
    "tries",
    "try",
    "two",
    "type",
    "was",
    "what",
    "wrong",
    "you",
    "your",
];
