//! Holds each line of a guessing game against the handout's.

use super::{Event, Form, Says};
use crate::check::findings::Findings;
use crate::check::words::Trailing;
use crate::logic::guessing::console::{
    INTRO, LOST, PROMPT, WON, losses_line, reveal_line, round_line, wins_line,
};
use crate::logic::guessing::{Mode, ROUNDS, Reply};

pub fn compare(events: &[Event], mode: Mode, findings: &mut Findings) {
    let tournament = mode == Mode::Tournament;
    let (mut prompted, mut replied) = (false, false);
    for said in events.chunk_by(|one, next| one.line.number == next.line.number) {
        let line = said[0].line;
        let guess = said.iter().find(|event| event.is_guess());
        let typed_after = guess.and_then(|_| Trailing::of(line.text()));
        let text = typed_after.map_or(line.text(), |trailing| trailing.head);
        let main = said.iter().find(|event| event.says != Says::Unknown).unwrap_or(&said[0]);
        let handout = match main.says {
            Says::Guess(_, Form::Alone) => text.to_owned(),
            Says::RoundNumber(number) if tournament => round_line(number),
            Says::Intro => {
                prompted = false;
                INTRO[0].to_owned()
            }
            Says::Prompt if !std::mem::replace(&mut prompted, true) => PROMPT.to_owned(),
            Says::Reply(reply) if !replied && (mode != Mode::Classic || !main.is_hint()) => {
                reply.to_string()
            }
            Says::Reply(_) if !replied => Reply::Wrong.to_string(),
            // The handout has this line both with and without its full stop.
            Says::Secret(secret) => {
                reveal_line(Mode::Tournament, secret.whole().unwrap_or(0))
                    + if text.ends_with('.') { "." } else { "" }
            }
            Says::Outcome(won) if !tournament => if won { WON } else { LOST }.to_owned(),
            Says::Wins(wins, out_of) if tournament => {
                wins_line(wins, out_of.unwrap_or(ROUNDS as i64))
            }
            Says::Losses(losses) if tournament => losses_line(losses, ROUNDS as i64),
            Says::Rating(rating) => crate::logic::guessing::console::rating_line(rating),
            _ if text.starts_with("You must") => INTRO[1].to_owned(),
            _ => String::new(),
        };
        if !text.is_empty() {
            findings.compare(line, text, &handout);
        }
        replied = guess.is_none() && (replied || matches!(main.says, Says::Reply(_)));
    }

    let Some(first_guess) = events.iter().position(Event::is_guess) else { return };
    let (opening, line) = (&events[..first_guess], events[first_guess].line);
    for (says, handout) in [(Says::Intro, INTRO[0]), (Says::Prompt, PROMPT)] {
        if !opening.iter().any(|event| event.says == says) {
            findings.missing(line, handout);
        }
    }
}
