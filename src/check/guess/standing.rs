//! Judges what a tournament says between its rounds: their numbers, the score and the rating.

use super::faults::{ONE_TOO_FEW, ONE_TOO_MANY};
use super::tries::{named_secrets, tries};
use super::{Event, Says, round, stopped_short};
use crate::check::console::{Line, Run};
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::probes::RATINGS;
use crate::logic::guessing::console::{losses_line, round_line, wins_line};
use crate::logic::guessing::{self, Mode, Rating};

const ROUNDS: i64 = guessing::ROUNDS as i64;

/// A count is `None` while the beginning of the run is missing and no line has stated it.
struct Standing {
    played: Option<i64>,
    wins: Option<i64>,
    /// Earlier scores were out of the rounds played so far, not out of all ten.
    counts_rounds: bool,
    has_scores: bool,
    rated: bool,
}

impl Standing {
    const START: Self = Self {
        played: Some(0),
        wins: Some(0),
        counts_rounds: false,
        has_scores: false,
        rated: false,
    };
}

pub fn judge(run: &Run, rounds: &[&[Event]], findings: &mut Findings) -> Judged {
    let first_number =
        rounds.iter().enumerate().find_map(|(index, events)| Some((index, number(events)?.1)));
    let starts_late = run.after_gap
        || first_number
            .is_some_and(|(index, number)| number > index as i64 + 1 && (index > 0 || number > 2));
    let mut standing = if starts_late {
        Standing { played: None, wins: None, ..Standing::START }
    } else {
        Standing::START
    };

    for (index, &events) in rounds.iter().enumerate() {
        let first_guess = events.iter().position(Event::is_guess);
        if standing.rated && (first_guess.is_some() || number(events).is_some()) {
            standing = Standing::START;
        }
        standing.begin_round(events, first_guess)?;
        let next = rounds.get(index + 1).and_then(|next| next.first()).map(|event| event.line);
        let is_fragment = starts_late
            && index == 0
            && !events.iter().any(|event| matches!(event.says, Says::Intro | Says::RoundNumber(_)));
        if is_fragment {
            continue;
        }
        let Some(won) = round::judge(events, Mode::Tournament, next, findings)? else {
            if first_guess.is_none() && standing.played == Some(ROUNDS) {
                standing.hear(events, true, findings)?;
                continue;
            }
            return stopped_short(run, events, findings);
        };
        standing.played = standing.played.map(|played| played + 1);
        standing.wins = standing.wins.map(|wins| wins + i64::from(won));
        let last_guess = events.iter().rposition(Event::is_guess).unwrap_or(0);
        standing.hear(&events[last_guess..], next.is_none(), findings)?;
    }
    standing.end(run, rounds.last().copied().unwrap_or_default(), findings)?;
    if rounds.len() == guessing::ROUNDS
        && rounds
            .windows(2)
            .all(|pair| secret(pair[0]).is_some() && secret(pair[0]) == secret(pair[1]))
    {
        return Err(Stop::Unclear(
            "All ten rounds have one secret. Unless you fixed it for a test, it is drawn outside the loop, which is a fault.".to_owned(),
        ));
    }
    Ok(())
}

fn secret(round: &[Event]) -> Option<i64> {
    let (opening, tries) = tries(round);
    named_secrets(opening, &tries).first().copied()
}

fn number<'a>(events: &[Event<'a>]) -> Option<(&'a Line<'a>, i64)> {
    events.iter().find_map(|event| match event.says {
        Says::RoundNumber(number) => Some((event.line, number)),
        _ => None,
    })
}

impl Standing {
    fn begin_round(&mut self, events: &[Event], first_guess: Option<usize>) -> Judged {
        let header = number(events);
        let Some(played) = self.played else {
            self.played = header.map(|(_, number)| number - 1);
            return Ok(());
        };
        let begins = header.map(|(line, _)| line).or(first_guess.map(|index| events[index].line));
        if let Some(line) = begins.filter(|_| played >= ROUNDS) {
            let rule = "A tournament has ten rounds, and this is an eleventh.";
            return Err(Stop::fault(line, "the rating", rule).because(ONE_TOO_MANY));
        }
        match header {
            Some((line, number)) if number != played + 1 => {
                let rule = format!(
                    "With {played} played, the next round is number {}, not {number}.",
                    played + 1
                );
                let cause = if number == played {
                    "the rounds are counted from 0."
                } else {
                    "the round counter is changed twice, or not at all."
                };
                Err(Stop::fault(line, &round_line(played + 1), &rule).because(cause))
            }
            _ => Ok(()),
        }
    }

    fn hear(&mut self, events: &[Event], is_last: bool, findings: &mut Findings) -> Judged {
        let is_final = events.iter().any(|event| matches!(event.says, Says::Rating(_)));
        let had_scores = self.has_scores;
        for &Event { line, says } in events {
            // Where no round has had a score of its own, the first score already closes the game.
            let closes =
                matches!(says, Says::Rating(_)) || matches!(says, Says::Wins(..)) && !had_scores;
            if let Some(played) =
                self.played.filter(|&played| played < ROUNDS && is_last && is_final && closes)
            {
                let rule =
                    format!("A tournament has ten rounds, and this one ends after {played}.");
                return Err(Stop::fault(line, &round_line(played + 1), &rule).because(ONE_TOO_FEW));
            }
            match says {
                Says::Wins(said, out_of) => self.score(line, said, out_of)?,
                Says::Losses(said) => {
                    if let (Some(wins), Some(played)) = (self.wins, self.played)
                        && said != played - wins
                    {
                        let rule = format!(
                            "With {wins} won out of {played}, the rounds lost are {}.",
                            played - wins
                        );
                        return Err(Stop::fault(line, &losses_line(played - wins, played), &rule));
                    }
                }
                // A rating after every round is only the standing so far.
                Says::Rating(rating) if is_last || self.played == Some(ROUNDS) => {
                    self.rating(line, rating, findings)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn score(&mut self, line: &Line, said: i64, out_of: Option<i64>) -> Judged {
        self.has_scores = true;
        let wins = *self.wins.get_or_insert(said);
        self.played = self.played.or(out_of);
        let Some(played) = self.played else { return Ok(()) };
        let rounds_fit =
            out_of.is_none_or(|out_of| out_of == played || out_of == ROUNDS && !self.counts_rounds);
        self.counts_rounds |= out_of == Some(played);
        if said == wins && rounds_fit {
            return Ok(());
        }
        if out_of.is_none() && said > ROUNDS || out_of.is_some_and(|out_of| out_of > ROUNDS + 1) {
            return Err(Stop::unread(line, "a count of the rounds won"));
        }
        let rule = format!("The rounds above make the score {wins} out of {played}.");
        let cause = (said != wins)
            .then_some("the wins are counted on the wrong branch, or after the score is printed.");
        Err(Stop::fault(line, &wins_line(wins, played), &rule).because(cause))
    }

    fn rating(&mut self, line: &Line, said: Rating, findings: &mut Findings) -> Judged {
        self.rated = true;
        let Some(wins) = self.wins.and_then(|wins| usize::try_from(wins).ok()) else {
            return Ok(());
        };
        let due = Rating::of(wins);
        if said != due {
            let rule = format!("A player with {wins} wins is rated {due}.");
            return Err(Stop::fault(
                line,
                &crate::logic::guessing::console::rating_line(due),
                &rule,
            )
            .because("a bound that is off by one, such as < for <=."));
        }
        for (rule, at) in RATINGS {
            findings.exercised_if(wins == at, rule);
        }
        Ok(())
    }

    fn end(&self, run: &Run, last_round: &[Event], findings: &mut Findings) -> Judged {
        if self.rated {
            if let Some(last) = run.lines.last().filter(|_| !self.has_scores) {
                findings.missing(last, "You have won … out of 10 rounds.");
            }
            return Ok(());
        }
        let is_result = |event: &Event| {
            matches!(event.says, Says::Reply(_) | Says::Outcome(_) | Says::Secret(_))
        };
        let closing = &last_round[last_round.iter().rposition(is_result).map_or(0, |at| at + 1)..];
        let scored = closing.iter().any(|event| matches!(event.says, Says::Wins(..)));
        let (Some(ROUNDS), Some(last), true) =
            (self.played, run.lines.last(), scored || run.has_exited())
        else {
            return stopped_short(run, last_round, findings);
        };
        if let Some(event) = closing.iter().rfind(|event| event.says == Says::Unknown) {
            return Err(Stop::unread(event.line, "one of the four ratings"));
        }
        let due = Rating::of(self.wins.and_then(|wins| wins.try_into().ok()).unwrap_or(0));
        let rule = "Ten rounds end with a rating, and none is printed.";
        let cause =
            "no branch covers this number of wins, or the run was copied just before its end.";
        Err(Stop::missing_after(last, &crate::logic::guessing::console::rating_line(due), rule)
            .because(cause))
    }
}
