//! What guessing games print.

use super::says::Sign;
use crate::check::vocabulary::{Phrases, Table};
use crate::logic::guessing::{Rating, Reply};

// What whole lines are read by

pub const SIGNS: Table<Sign> = &[
    (Sign::Reply(Reply::Right), RIGHT),
    (Sign::Reply(Reply::Wrong), WRONG),
    (Sign::Reply(Reply::Hot), &["red|burning|boiling? hot"]),
    (Sign::Reply(Reply::Warm), &["warm"]),
    (Sign::Reply(Reply::Cold), &["ice|freezing|stone? cold"]),
    (Sign::Outcome { won: true }, WON),
    (Sign::Outcome { won: false }, LOST),
    (Sign::Secret, SECRETS),
    (Sign::Wins, WINS),
    (Sign::Losses, LOSSES),
    (Sign::Rating(Some(Rating::Amateur)), &["amateur|amature player|guesser|level?"]),
    (Sign::Rating(Some(Rating::Advanced)), &["advanced player|guesser|level?"]),
    (Sign::Rating(Some(Rating::Professional)), &["professional|pro player|guesser|level?"]),
    (Sign::Rating(Some(Rating::Hacker)), &["hacker level?"]),
    (Sign::Rating(None), UNRATED),
    (Sign::RoundNumber, &["starting? round|game number? # begins|start?", "round|game # of #"]),
    (Sign::Cheer, CHEERS),
    (Sign::Pity, &["im? sorry", "too bad", "nice|good try", "bad|tough|hard luck", "unlucky"]),
    (Sign::TriesUsed, TRIES_USED),
    (Sign::Score, &["you|your? final|total|current? score|scored so? far? is|was? now? #"]),
    (Sign::Reveal, &["was|been #", "thinking of #", "picked|chose|had #"]),
    (Sign::Retry, &["try|guess again|harder", "keep trying|guessing|going"]),
    (Sign::Prompt, PROMPTS),
    (Sign::Remark, REMARKS),
];
pub const FILLERS: Phrases = &[
    "very|getting|brr|brrr|hint|score|feedback|just",
    "your|that guess|answer is|was",
    "your? final|overall|skill? rating|rank|ranking|level|title is?",
    "you? are|have? been? rated|ranked as?",
    "that makes you",
];
const RIGHT: Phrases = &[
    "exactly? right|correct guess|answer?",
    "thats|its the|my right|correct? number|answer|one",
    "that is|was the|my right|correct number|answer|one",
    "you|youve? have? finally? got|guessed|found|nailed it right|correct|correctly?",
    "you|youve have? guessed|found|got the|my right|correct|secret? number|answer right|correctly?",
    "you|youve have? guessed right|correct|correctly",
    "bingo",
    "thats it",
    "spot on",
];
const WRONG: Phrases = &[
    "#? is? wrong|incorrect guess|answer|number?",
    "wrong|incorrect try|guess? again",
    "you guessed|got it? wrong|incorrectly",
    "#? is|was? not quite? right|correct|it",
    "that|it|# isnt|wasnt right|correct|it",
    "#? is|was? not the|my right|correct|secret? number|answer|one",
    "no|nope|nah|miss",
    "you? missed it?",
    "not quite",
    "not this|that one",
    "way off",
    "#? is? too high|low|big|small",
    "go|guess|try? higher|lower",
];
const WON: Phrases = &[
    "you|youve have? won|win the|this|that? game|round|one?",
    "you|youve have? won|win round #",
    "game|round? won|win",
    "the? winner|victory|victorious",
    "i lose|lost",
    "you beat me",
];
const LOST: Phrases = &[
    "you|youve have? lost|lose|loose|failed|fail the|this|that? game|round|one?",
    "you|youve have? lost|lose round #",
    "game|round? lost",
    "loser|defeat|failure|failed",
    "the? i|computer|house win|wins|won the|this? game|round?",
    "better luck next? time|round|game?",
    "you|youve? have? ran|run? out of tries|guesses|attempts|chances|turns|lives",
    "you didnt|couldnt guess|get|find it|the|my? number? right|correctly?",
    "you did|could not guess|get|find it|the|my? number? right|correctly?",
    "you have? failed to guess|find it|the|my? correct|right? number? correctly?",
];
const SECRETS: Phrases = &[
    "the|my? correct|right|secret|random|hidden|magic|mystery|winning|actual|target number|answer|value is|was? #",
    "the|my? secret|answer|target|random|solution|debug is|was? #",
    "the|my? correct|right? number|guess|one was actually? #",
    "the|my number is #",
    "the number i was|had? thinking|picked|chose|chosen of? was|is #",
    "i was thinking of the? number? #",
    "i picked|chose #",
    "it was #",
    "# was the|my correct|right|secret? number|answer|secret",
    "# was right|correct",
];
const WINS: Phrases = &[
    "and? you|youve? have? now? won a? total? of? # round|rounds|game|games|time|times? so? far?",
    "you|youve? have? now? won|win|got|guessed # rounds|games|right|correct? out? of|outof the? # round|rounds|game|games|right|correct? so? far?",
    "your|player? total|final|current? rounds|games|number? of? wins|won so? far? is? #",
    "your? total? rounds|games? wins|won # out? of # rounds|games?",
    "won rounds|games #",
    "you? have? # rounds|games? win|wins|won",
    "# wins? out? of # rounds|games? won|wins|correct|right",
    "# wins out? of # rounds|games?",
    "you|your? final|total|current? score|scored so? far? is|was? # wins? out? of # rounds|games|wins?",
    "your? final|total|current? score is|was? # win|wins",
];
const LOSSES: Phrases = &[
    "and? you|youve? have? lost # round|rounds|game|games|time|times? out? of? #? round|rounds|games?",
    "your? total? rounds|games|number? of? losses|loses|lost so? far? #",
    "lost rounds|games #",
    "computer wins|won #",
    "and? # rounds|games? loss|losses|lost",
];
const UNRATED: Phrases = &[
    "you? get|have? no rating|rank|ranking|title",
    "unrated|unranked",
    "not rated|ranked",
    "your? rating|rank is? none|null",
];
const CHEERS: Phrases = &[
    "congratulations|congrats|yes|yep|yay|bravo|perfect|exactly|hooray|hurray|woohoo|jackpot|success",
    "awesome|amazing|excellent|brilliant|fantastic|great|nice|impressive|bullseye",
    "well done|played",
    "good|great|nice job|work|one|guessing",
    "you did it",
    "# is the|my? right|correct number|answer?",
    "# is the|my number",
];
const TRIES_USED: Phrases = &[
    "you? have? no more? tries|guesses|attempts|chances|turns|lives left|remaining?",
    "you|youve? have? used up? all of? your|the? three|#? tries|guesses|attempts|chances",
];
const PROMPTS: Phrases = &[
    "enter|type|input|pick|choose|guess|make|take in? a|an|your|the|my|another? first|second|third|next|last|final|secret|correct|right|whole? guess|number|answer|integer #?",
    "what|whats? is? your first|second|third|next|last|final? guess|number|answer #?",
    "first|second|third|next|last|final guess|try|attempt|chance #?",
    "guess|try|attempt|chance|turn number? # of? #?",
    "guess",
];
const REMARKS: Phrases = &[
    "you? only|still? have|get? only? #|one|two|three more? try|tries|guess|guesses|attempt|attempts|chance|chances|life|lives left|remaining?",
    "remaining|wrong|incorrect|correct|right|failed|total? tries|guesses|answers|attempts|chances|lives left|remaining|used? #",
    "tries|guesses|attempts|chances|lives left|remaining",
    "in|after|with just|only? #|one|two|three try|tries|guess|guesses|attempt|attempts|round|rounds",
    "it|that took you? just|only? # try|tries|guess|guesses|attempt|attempts",
    "on the|your? first|second|third|last|final? try|guess|attempt #?",
    "you guessed|entered|typed|chose|picked #?",
    "your guess|number|answer is|was #",
    "only? #|one|two away|off",
    "#|one|two more? to go",
    "you? earn|get|scored? # point|points",
    "total? points #",
    "you|your? have? win|won? rate? is? # percent of? the? rounds|games?",
    "so|very? close",
    "i? am|im thinking of a|another new? number",
    "i|ive have? picked|chosen|generated a new? random|secret? number",
    "you must guess what it is in three|# tries",
    "welcome to? the|my? number? guessing? game|tournament?",
    "the|my correct|right|secret? number|answer was",
    "end|after|out of? round #",
    "out of # rounds",
    "round|tournament #? is? over|complete|finished",
    "next|new round|game",
];

// Keywords, which find the way through a run and accuse nobody

pub const REQUESTS: Phrases = &[
    "enter|type|input|pick|choose|what|whats|again",
    "your|a guess",
    "guess the|a",
    "your answer|number",
];
pub const TURNS: Phrases = &["guess", "try", "attempt", "number", "chance", "turn"];
pub const PLAY_AGAIN: Phrases = &[
    "play again|more",
    "another game|round",
    "y|yes n|no",
    "continue",
    "like|want to try again",
    "keep playing",
];
pub const YES_OR_NO: Phrases = &["yes", "no", "y", "n"];
pub const INTROS: Phrases =
    &["am|im|is thinking", "thinking of a", "welcome|generated", "new game", "picked|chosen a"];
pub const RANGES: Phrases = &["between # and|to? #", "from # to #"];
pub const COUNTERS: Phrases =
    &["left|remaining|used|tries|attempts|guesses|chances|lives|count", "to go"];
pub const ECHOES: Phrases = &["you guessed|entered|typed|chose", "guess was|is"];
pub const BOOLEANS: Phrases = &["true", "false"];
pub const NUMBERED: Phrases = &["round", "game", "round number", "rounds", "games", "points"];
pub const CONNECTIVES: Phrases = &["to", "and", "of"];
pub const REFUSALS: Phrases = &[
    "invalid|valid|range|already",
    "only # to? #",
    "only enter",
    "must|has to? be between|from|a|an|#",
    "not between|allowed",
];
pub const INVALID: Phrases = &["invalid"];
/// These end a round that was won as well as one that was lost.
pub const GAME_OVER: Phrases = &["game over", "game is over"];
/// A loss with one of these words is about the game, and not about one guess.
pub const WHOLE_GAME: Phrases = &["game", "round", "out of", "no more"];
pub const PAST: Phrases = &["was"];
pub const DEBUGGING: Phrases = &["debug", "psst", "cheat"];
