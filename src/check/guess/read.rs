//! Reads each line of a guessing game by itself.

use super::{Event, Form, Says};
use crate::check::console::Run;
use crate::check::words::{Phrases, Trailing, Words, is_one_of};
use crate::logic::guessing::{Rating, Reply};
use crate::logic::number::Decimal;

const REQUESTS: Phrases = "enter|type|input|pick|choose|what|whats|your guess|guess the|\
    guess a|a guess|again|your answer|your number";
const PROMPTS: Phrases = "guess|try|attempt|number|chance|turn";
const COUNTERS: Phrases = "left|remaining|used|tries|attempts|guesses|chances|lives|count";
const ECHOES: Phrases = "you guessed|you entered|you typed|you chose|guess was|guess is";
const INSTRUCTIONS: Phrases = "if|will|ill|must|means|when|to win|have to|need to|try to|\
    can you|to be|to become|next time|maybe";
const INTROS: Phrases = "am thinking|im thinking|is thinking|welcome|new game|picked a|\
    chosen a|generated";
const REFUSALS: Phrases = "invalid|valid|range|already|only #|only enter|must be";
const NEGATIONS: Phrases = "not|didnt|isnt|wasnt|havent|couldnt|never|dont|cant|none|\
    failed|almost|nearly|out of tries";
const HINTS: [Phrases; 3] = ["hot", "warm", "cold"];
const RIGHT: Phrases = "right|correct|correctly|got it|guessed it|bingo|thats it";
const NAMES_THE_SECRET: Phrases =
    "correct number|right number|correct answer|right answer|correct guess";
const WRONG: Phrases = "wrong|incorrect|nope|not it|not quite";
/// These are replies only straight after a guess.
const FAINTLY_RIGHT: Phrases = "congratulations|congrats|well done|good job|great job|yes|\
    yay|bravo|perfect|exactly";
const FAINTLY_WRONG: Phrases = "sorry|no|miss|missed|again|too bad|nice try|\
    too high|too low|higher|lower";
const WON: Phrases = "won|win|winner";
const LOST: Phrases = "lost|lose|loose|loser|failed|better luck|out of tries|\
    out of guesses|out of attempts|out of chances";
const SECRETS: Phrases = "number was #|number is #|answer was #|answer is #|it was #|secret was #|\
    secret is #|correct guess was #|thinking of #|thinking of was #|i picked #|i chose #|\
    correct number #|correct answer #|secret #|secret number #|random number #|random #|answer #|\
    target #|debug #";
const WINS: Phrases = "won #|wins #|score #|score is #|scored #|score was #|wins so far #|\
    won so far #|won rounds #|won games #";
const LOSSES: Phrases = "lost #|losses #|loses #|lost rounds #|lost games #";
const RATINGS: [Phrases; 4] = ["amateur|amature", "advanced", "professional|pro", "hacker"];
/// A line of these words alone cannot be a hint in other words.
const PLAIN_WORDS: Phrases = "#|a|again|an|and|another|answer|attempt|attempts|between|chance|\
    chances|choose|correct|enter|final|first|from|guess|guesses|have|incorrect|input|is|it|last|\
    left|more|next|no|nope|not|number|of|one|pick|please|remaining|right|round|second|sorry|take|that|\
    thats|the|third|to|tries|try|two|type|was|what|wrong|you|your";

/// A game says the same few lines again and again, so this many are read only once.
const LINES_REMEMBERED: usize = 100;

pub fn events<'a>(run: &Run<'a>) -> Vec<Event<'a>> {
    let mut events: Vec<Event> = Vec::new();
    let mut known: Vec<((&str, bool), Vec<Says>)> = Vec::new();
    let mut after_guess = false;
    for &line in &run.lines {
        let key = (line.text(), after_guess);
        let index = known.iter().position(|known| known.0 == key).unwrap_or_else(|| {
            let mut said = Vec::new();
            read_line(line.text(), after_guess, &mut |says| said.push(says));
            known.truncate(LINES_REMEMBERED);
            known.push((key, said));
            known.len() - 1
        });
        for &says in &known[index].1 {
            events.push(Event { line, says });
            after_guess = matches!(says, Says::Guess(..)) || after_guess && says == Says::Remark;
        }
    }
    events
}

fn read_line(text: &str, after_guess: bool, emit: &mut dyn FnMut(Says)) {
    let trailing = Trailing::of(text);
    if let Some(trailing) = trailing.as_ref().filter(|trailing| trailing.is_alone()) {
        return emit(Says::Guess(trailing.number, Form::Alone));
    }
    let whole_line = Words::of(text);
    if whole_line.has("play again|another game|another round|y n|yes no|continue") {
        read_statements(&whole_line, after_guess, emit);
        return emit(Says::PlayAgain);
    }
    let typed = trailing.and_then(|trailing| {
        let head = Words::of(trailing.head);
        Some((Says::Guess(trailing.number, form(&head, &whole_line, trailing.after_mark)?), head))
    });
    let words = typed.as_ref().map_or(&whole_line, |(_, head)| head);

    let Stated { anything: stated, decisive } = read_statements(words, after_guess, emit);
    let is_instruction = words.has(INSTRUCTIONS) || words.has("you have #|you get #");
    let asks = words.has(REQUESTS) || words.has(PROMPTS) && !stated && !words.has(COUNTERS);
    let is_prompt =
        asks && !decisive && !words.has(ECHOES) && (!is_instruction || text.ends_with([':', '?']));
    let is_plain = words.iter().all(|word| is_one_of(word, PLAIN_WORDS));
    if !decisive && (!is_plain || !text.is_ascii() || words.iter().next().is_none()) {
        emit(Says::Unknown);
    } else if !stated && !is_prompt {
        emit(Says::Remark);
    }
    if is_prompt {
        emit(Says::Prompt);
    }
    if let Some((guess, _)) = typed {
        emit(guess);
    }
}

/// `None` where the number at the end of a line is part of what the program says.
fn form(head: &Words, whole_line: &Words, after_mark: bool) -> Option<Form> {
    // In `2 tries left: 5` the count has been given, so the last number is something else.
    let counts_tries = head.ends_with(COUNTERS) && (head.numbers.is_empty() || !after_mark);
    if after_mark && head.has(REQUESTS) && !head.has(ECHOES) && !counts_tries {
        return Some(Form::AfterRequest);
    }
    let is_stated = counts_tries
        || head.ends_with("round|game|round number|rounds|games|points")
        || !after_mark && head.ends_with("to|and|of")
        || secret(whole_line).is_some()
        || read_tallies(whole_line, &mut |_| {});
    (!is_stated).then_some(if after_mark { Form::AfterMark } else { Form::AfterWord })
}

struct Stated {
    anything: bool,
    /// What was stated leaves no doubt about the rest of the line.
    decisive: bool,
}

/// Emits all but prompts and guesses.
fn read_statements(words: &Words, after_guess: bool, emit: &mut dyn FnMut(Says)) -> Stated {
    let mut stated: Vec<Says> = Vec::new();
    let opens_with_reply =
        words.starts_with(WRONG) || words.starts_with("right|correct|hot|warm|cold");
    let explains = words.has(INSTRUCTIONS)
        && !words.has("lost|better luck|rating")
        && !(after_guess && opens_with_reply);
    let mut tallies: Vec<Says> = Vec::new();
    let has_tally = !explains && read_tallies(words, &mut |tally| tallies.push(tally));
    let secret = secret(words);

    let refuses = after_guess && words.has(REFUSALS) && !opens_with_reply && !words.has(COUNTERS);
    if refuses || words.has("invalid") {
        stated.push(Says::Refusal);
    } else if !explains && (!has_tally || after_guess && opens_with_reply) {
        stated.extend(reply(words, after_guess && !has_tally).map(Says::Reply));
    }
    stated.extend(secret);
    let rating = words
        .only_one_of(&RATINGS)
        .filter(|_| !explains && (words.numbers.is_empty() || words.has("you|your|youre|rating")));
    let outcome = outcome(words).filter(|_| !explains && !has_tally && rating.is_none());
    stated.extend(outcome.map(Says::Outcome));
    stated.append(&mut tallies);
    stated.extend(rating.map(|index| {
        Says::Rating(
            [Rating::Amateur, Rating::Advanced, Rating::Professional, Rating::Hacker][index],
        )
    }));
    let looks_back = !stated.is_empty() || words.has("end|over|complete|finished|after");
    if let Some(number) = words.number_in("round #|round number #|game #").and_then(Decimal::whole)
        && !looks_back
        && !words.has("guessing game #|# rounds")
    {
        stated.push(Says::RoundNumber(number));
    }
    if words.has(INTROS) {
        stated.push(Says::Intro);
    }
    let decisive = |says: &Says| {
        !matches!(
            says,
            Says::Reply(Reply::Wrong) | Says::RoundNumber(_) | Says::Intro | Says::DebugSecret(_)
        )
    };
    let decisive = stated.iter().any(decisive) && !words.has(REQUESTS);
    let found = Stated { anything: !stated.is_empty(), decisive };
    stated.into_iter().for_each(emit);
    found
}

fn reply(words: &Words, after_guess: bool) -> Option<Reply> {
    if HINTS.iter().any(|hint| words.has(hint)) {
        let hint = words.only_one_of(&HINTS).filter(|_| !words.has("not hot|not warm|not cold"))?;
        return Some([Reply::Hot, Reply::Warm, Reply::Cold][hint]);
    }
    // "The correct number" is a win only in a sentence about the guess.
    let exclaims = words.starts_with("right|correct") && !words.starts_with(NAMES_THE_SECRET);
    let only_names_secret = words.has(NAMES_THE_SECRET)
        && !exclaims
        && (!after_guess || words.has("was|is #|number #|answer #|guess the"));
    let right = words.has(RIGHT) && !only_names_secret;
    if words.has(WRONG) || !exclaims && words.has(NEGATIONS) && (right || after_guess) {
        Some(Reply::Wrong)
    } else if right || after_guess && words.has(FAINTLY_RIGHT) {
        Some(Reply::Right)
    } else {
        (after_guess && words.has(FAINTLY_WRONG)).then_some(Reply::Wrong)
    }
}

fn outcome(words: &Words) -> Option<bool> {
    let won = words.has(WON);
    if words.has("rounds|games|total|times|so far|almost|nearly") {
        // A score in a form that was not understood, or a remark.
        None
    } else if words.has(LOST) || won && (words.has(NEGATIONS) || words.has("i win|i won|computer"))
    {
        Some(false)
    } else {
        won.then_some(true)
    }
}

fn secret(words: &Words) -> Option<Says> {
    let is_about_something_else = words.has("# #|# to|# and|# away|# off|# or|# tries|score")
        || words.has(ECHOES) && !words.has(NAMES_THE_SECRET) && !words.has("number was")
        || words.has("your number|your answer");
    if is_about_something_else {
        return None;
    }
    let told = words.number_in(SECRETS)?;
    Some(if words.has("debug|psst|cheat") { Says::DebugSecret(told) } else { Says::Secret(told) })
}

/// Emits the counts of rounds won and lost, and returns whether the line has any.
fn read_tallies(words: &Words, emit: &mut dyn FnMut(Says)) -> bool {
    if words.numbers.is_empty() || words.has(COUNTERS) || words.has("try|point|points|# was|# is") {
        return false;
    }
    let count = |phrases: Phrases| words.number_in(phrases).and_then(Decimal::whole);
    let number_first = !words.ends_with("#") && !words.has("round # won|round # lost|round # wins");
    let before = |phrases: Phrases| count(phrases).filter(|_| number_first);
    let wins = before("# wins|# rounds won|# won|got # right|got # correct")
        .or_else(|| count(WINS))
        .or_else(|| count("# out of #").filter(|_| words.has(RIGHT) || words.has("you got")));
    let losses = before("# losses|# rounds lost|# lost").or_else(|| count(LOSSES));
    if let Some(wins) = wins {
        let out_of = count("out of #|outof #")
            .or_else(|| count("of #").filter(|_| !words.has("round # of")));
        emit(Says::Wins(wins, out_of));
    }
    if let Some(losses) = losses {
        emit(Says::Losses(losses));
    }
    wins.or(losses).is_some()
}
