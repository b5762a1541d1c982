//! Holds each line of a guessing game against the handout's.

use super::says::{Event, Form, Says};
use crate::check::Findings;
use crate::logic::guessing::console::{
    LOST, PROMPT, WON, intro, rating_line, reveal_line, round_line, wins_line,
};
use crate::logic::guessing::{Mode, ROUNDS, Reply, Rules};

pub fn compare(events: &[Event], mode: Mode, findings: &mut Findings) {
    let tournament = mode == Mode::Tournament;
    let counts_from_zero = events.iter().any(|event| event.says == Says::RoundNumber(0));
    let (mut prompted, mut replied) = (false, false);
    for said in events.chunk_by(|one, next| one.line.number == next.line.number) {
        let is_telling = |event: &&Event| !matches!(event.says, Says::Unknown | Says::Range(..));
        let main = said.iter().find(is_telling).unwrap_or(&said[0]);
        let has_guess = said.iter().any(Event::is_guess);
        let text =
            if has_guess || main.printed.is_empty() { main.printed } else { main.line.text() };
        let handout = match main.says {
            Says::Guess(_, Form::Alone) | Says::DebugNumber => None,
            // The handout asks for the rounds lost, and gives no words for them.
            Says::Losses(_) if tournament => None,
            Says::RoundNumber(number) if tournament => {
                Some(round_line(number + i64::from(counts_from_zero)))
            }
            Says::Intro => {
                prompted = false;
                Some(intro(&Rules::HANDOUT)[0].clone())
            }
            Says::Prompt if !std::mem::replace(&mut prompted, true) => Some(PROMPT.to_owned()),
            Says::Reply(reply) if !replied && (mode != Mode::Classic || !reply.is_hint()) => {
                Some(reply.to_string())
            }
            Says::Reply(_) if !replied => Some(Reply::Wrong.to_string()),
            Says::Secret(secret) => {
                // The handout has this line both with and without its full stop.
                let style = if text.ends_with('.') { Mode::Classic } else { Mode::Tournament };
                Some(reveal_line(style, secret.whole().unwrap_or(0)))
            }
            Says::Outcome { won } if !tournament => Some(if won { WON } else { LOST }.to_owned()),
            Says::Wins { wins, out_of } if tournament => {
                Some(wins_line(wins, out_of.unwrap_or(ROUNDS as i64)))
            }
            Says::Rating(Some(rating)) => Some(rating_line(rating)),
            _ if text.starts_with("You must") => Some(intro(&Rules::HANDOUT)[1].clone()),
            _ => Some(String::new()),
        };
        if let Some(handout) = handout.filter(|_| !text.is_empty()) {
            findings.compare(main.line, text, &handout);
        }
        replied = !has_guess && (replied || matches!(main.says, Says::Reply(_)));
    }

    let Some(first_guess) = events.iter().position(Event::is_guess) else { return };
    let (opening, line) = (&events[..first_guess], events[first_guess].line);
    for (says, handout) in
        [(Says::Intro, intro(&Rules::HANDOUT)[0].as_str()), (Says::Prompt, PROMPT)]
    {
        if !opening.iter().any(|event| event.says == says) {
            findings.missing(line, handout);
        }
    }
}
