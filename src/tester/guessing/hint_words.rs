//! Reads the hints of one kind. Those of the other kind say nothing to it.

use std::rc::Rc;

use itertools::Itertools;

use crate::check::guess::says::Sign;
use crate::check::vocabulary::Table;
use crate::check::words::{Mark, Word, Words, length_of};
use crate::logic::guessing::{Hints, Response};
use crate::tester::play::Bench;
use crate::tester::replies::{Reader, Said};

/// Only what cannot be meant the other way. "Higher" and "The number is higher" are used for both.
const DIRECTIONS: Table<Response> = &[
    (
        Response::TooHigh,
        &[
            "sorry|nope|wrong? your|that? guess|number|answer? #? is|was|its|thats|youre? too high|big|large try|guess? again?",
            "you are|guessed too high",
            "please? go|guess|aim|try|pick|choose|enter|type a|something? lower|smaller number|one|value?",
        ],
    ),
    (
        Response::TooLow,
        &[
            "sorry|nope|wrong? your|that? guess|number|answer? #? is|was|its|thats|youre? too low|small try|guess? again?",
            "you are|guessed too low",
            "please? go|guess|aim|try|pick|choose|enter|type a|something? higher|bigger|larger|greater number|one|value?",
        ],
    ),
];

/// A sign that is no hint is `None`.
pub type HintReader = Reader<Option<Response>>;

pub fn hint_reader(bench: &Rc<Bench>, hints: Hints) -> HintReader {
    match hints {
        Hints::HotCold { .. } => Reader::understanding(bench, closeness),
        Hints::HigherLower => Reader::understanding(bench, direction),
    }
}

fn closeness(words: &Words) -> Said<Option<Response>> {
    let hint = |sign| match sign {
        Sign::Reply(reply) if reply.is_hint() => Some(reply.into()),
        _ => None,
    };
    let Said { signs, is_plain } = Said::of(words);
    Said { signs: signs.into_iter().map(hint).collect(), is_plain }
}

/// A line is plain where a whole clause of it gives one direction, and none gives the other.
fn direction(words: &Words) -> Said<Option<Response>> {
    let is_question = |clause: &[Word]| clause.last().is_some_and(|end| end.mark == Mark::Question);
    let said = words.clauses().filter(|clause| !is_question(clause)).filter_map(|clause| {
        let is_whole = |phrase: &&str| length_of(phrase, clause) == Some(clause.len());
        DIRECTIONS.iter().find(|(_, phrases)| phrases.iter().any(is_whole))
    });
    let hint = said.map(|&(hint, _)| hint).all_equal_value().ok();
    Said { signs: hint.into_iter().map(Some).collect(), is_plain: hint.is_some() }
}
