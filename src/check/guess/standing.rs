//! Judges what a tournament says between its rounds: their numbers, the score and the rating.
//!
//! After a wrong number or score, it goes on from the program's own, so that one fault is one.

use itertools::Itertools;

use super::faults::{self, GuessFault};
use super::probes::Rule;
use super::round::{self, Progress};
use super::says::{Event, Says};
use super::tries::{named_secrets, tries};
use crate::check::{Findings, Judged, Line, Run, Stop};
use crate::logic::guessing::{self, Mode, Rating};

const ROUNDS: i64 = guessing::ROUNDS as i64;

/// A count is `None` while no line has stated it and the rounds above do not show it.
#[derive(Default)]
struct Standing {
    played: Option<i64>,
    wins: Option<i64>,
    /// What the program's round numbers are above ours: -1 if it counts from 0.
    numbering: i64,
    /// Earlier scores were out of the rounds played so far, not out of all ten.
    counts_rounds: bool,
    has_scores: bool,
    /// A round could not be judged, so its win or loss is the program's word.
    has_gone_wrong: bool,
    is_rated: bool,
}

impl Standing {
    fn at_the_start() -> Self {
        Self { played: Some(0), wins: Some(0), ..Self::default() }
    }
}

pub fn judge(run: &Run, rounds: &[&[Event]], findings: &mut Findings) {
    let first_number =
        rounds.iter().enumerate().find_map(|(index, events)| Some((index, number(events)?.1)));
    // A first score that the first round cannot explain also shows that rounds are missing above.
    let first_score =
        rounds.first().into_iter().copied().flatten().find_map(|event| match event.says {
            Says::Wins { wins, out_of } => {
                Some(wins > 1 || out_of.is_some_and(|out_of| (2..ROUNDS).contains(&out_of)))
            }
            _ => None,
        });
    let starts_late = run.follows_gap
        || first_score == Some(true)
            && first_number.is_none_or(|(index, number)| index > 0 || number > 1)
        || first_number
            .is_some_and(|(index, number)| number > index as i64 + 1 && (index > 0 || number > 2));
    let mut standing = if starts_late { Standing::default() } else { Standing::at_the_start() };

    for (index, &events) in rounds.iter().enumerate() {
        let first_guess = events.iter().find(|event| event.is_guess());
        if standing.is_rated && (first_guess.is_some() || number(events).is_some()) {
            standing = Standing::at_the_start();
        }
        findings.record(standing.begin_round(events, first_guess));
        let is_fragment = starts_late
            && index == 0
            && !events.iter().any(|event| matches!(event.says, Says::Intro | Says::RoundNumber(_)));
        if is_fragment {
            continue;
        }
        let next = rounds.get(index + 1).and_then(|next| next.first()).map(|event| event.line);
        let judged = round::judge(events, Mode::Tournament, next, findings);
        let won = match findings.record(judged) {
            Some(Progress::Over { won }) => Some(won),
            None => None,
            Some(_) if first_guess.is_none() && standing.played >= Some(ROUNDS) => {
                standing.judge_claims(events, true, findings);
                continue;
            }
            Some(_) if next.is_some() => None,
            Some(unfinished) => {
                let judged = unfinished.at_the_end_of(run, findings);
                findings.record(judged);
                return;
            }
        };
        standing.has_gone_wrong |= won.is_none();
        standing.played = standing.played.map(|played| played + 1);
        standing.wins = standing.wins.zip(won).map(|(wins, won)| wins + i64::from(won));
        let last_guess = events.iter().rposition(Event::is_guess).unwrap_or(0);
        standing.judge_claims(&events[last_guess..], next.is_none(), findings);
    }
    let ended = standing.end(run, rounds.last().copied().unwrap_or_default(), findings);
    findings.record(ended);
    if rounds.len() == guessing::ROUNDS
        && matches!(rounds.iter().map(|round| secret(round)).all_equal_value(), Ok(Some(_)))
    {
        findings.add(Stop::doubt(faults::ONE_SECRET));
    }
}

fn secret(round: &[Event]) -> Option<i64> {
    let (opening, tries) = tries(round);
    named_secrets(opening, &tries).first().copied()
}

fn number<'a>(events: &[Event<'a>]) -> Option<(&'a Line, i64)> {
    events.iter().find_map(|event| match event.says {
        Says::RoundNumber(number) => Some((event.line, number)),
        _ => None,
    })
}

impl Standing {
    fn begin_round(&mut self, events: &[Event], first_guess: Option<&Event>) -> Judged {
        let header = number(events);
        let Some(played) = self.played else {
            self.played = header.map(|(_, number)| number - 1);
            return Ok(());
        };
        let begins = header.map(|(line, _)| line).or(first_guess.map(|event| event.line));
        if let Some(line) = begins.filter(|_| played >= ROUNDS) {
            return Err(Stop::fault(line, GuessFault::EleventhRound));
        }
        let Some((line, said)) = header else { return Ok(()) };
        let due = played + 1 + self.numbering;
        self.numbering += said - due;
        if said == due || (played, said) == (0, 0) {
            return Ok(());
        }
        // Whether the program counts the skipped round as played cannot be told.
        (self.played, self.numbering, self.has_gone_wrong) = (None, 0, true);
        Err(Stop::fault(line, GuessFault::WrongRoundNumber { due, said }))
    }

    /// Judges the scores and the rating that follow a round's last guess.
    fn judge_claims(&mut self, events: &[Event], is_last: bool, findings: &mut Findings) {
        let is_final = is_last && events.iter().any(|event| matches!(event.says, Says::Rating(_)));
        let had_scores = self.has_scores;
        for &Event { line, says, .. } in events {
            // Where no round has had a score of its own, the first score already closes the game.
            let closes =
                matches!(says, Says::Rating(_)) || matches!(says, Says::Wins { .. }) && !had_scores;
            if let (Some(played @ ..ROUNDS), true) = (self.played, is_final && closes) {
                findings.add(Stop::fault(line, GuessFault::TooFewRounds { played }));
                self.is_rated = true;
                return;
            }
            let judged = match says {
                Says::Wins { wins, out_of } => self.score(line, wins, out_of),
                Says::Losses(losses) => self.losses(line, losses),
                // A rating after every round is only the standing so far.
                Says::Rating(rating) if is_last || self.played == Some(ROUNDS) => {
                    self.rating(line, rating, findings)
                }
                _ => Ok(()),
            };
            findings.record(judged);
        }
    }

    fn score(&mut self, line: &Line, said: i64, out_of: Option<i64>) -> Judged {
        if out_of.unwrap_or(said) > ROUNDS + 1 {
            return Err(Stop::unread(line, "a count of the rounds won"));
        }
        self.has_scores = true;
        let wins = self.wins.replace(said).unwrap_or(said);
        self.played = self.played.or(out_of);
        let Some(played) = self.played.filter(|&played| played <= ROUNDS) else { return Ok(()) };
        let rounds_fit =
            out_of.is_none_or(|out_of| out_of == played || out_of == ROUNDS && !self.counts_rounds);
        self.counts_rounds |= out_of == Some(played);
        if said == wins && rounds_fit {
            return Ok(());
        }
        Err(Stop::fault(line, GuessFault::WrongWins { said, wins, played }))
    }

    fn losses(&self, line: &Line, said: i64) -> Judged {
        match self.wins.zip(self.played) {
            Some((wins, played)) if said != played - wins && !self.has_gone_wrong => {
                Err(Stop::fault(line, GuessFault::WrongLosses { wins, played }))
            }
            _ => Ok(()),
        }
    }

    fn rating(&mut self, line: &Line, said: Option<Rating>, findings: &mut Findings) -> Judged {
        self.is_rated = true;
        let Some(wins) = self.wins.and_then(|wins| usize::try_from(wins).ok()) else {
            return Ok(());
        };
        findings.exercised(Rule::Wins(wins));
        let fault = Stop::fault(line, GuessFault::WrongRating { said, wins });
        if said == Some(Rating::of(wins)) { Ok(()) } else { Err(fault) }
    }

    fn end(&self, run: &Run, last_round: &[Event], findings: &mut Findings) -> Judged {
        let Some(&last) = run.lines.last() else { return Ok(()) };
        if self.is_rated {
            if !self.has_scores {
                findings.missing(last, "You have won … out of 10 rounds.");
            }
            return Ok(());
        }
        let is_result = |event: &Event| {
            matches!(event.says, Says::Reply(_) | Says::Outcome { .. } | Says::Secret(_))
        };
        let closing = &last_round[last_round.iter().rposition(is_result).map_or(0, |at| at + 1)..];
        let has = |test: fn(Says) -> bool| closing.iter().any(|event| test(event.says));
        let wins = self.wins.and_then(|wins| usize::try_from(wins).ok());
        match self.played.zip(wins) {
            // The player may have chosen to stop.
            _ if self.played < Some(ROUNDS) && has(|says| says == Says::PlayAgain) => {
                findings.stops_waiting(run);
                Ok(())
            }
            Some((played @ ..ROUNDS, _)) => {
                findings.stops_before(run, "the next round", GuessFault::TooFewRounds { played })
            }
            Some((_, wins)) => {
                if let Some(unknown) = closing.iter().rfind(|event| event.says == Says::Unknown) {
                    return Err(Stop::unread(unknown.line, "one of the four ratings"));
                }
                findings.exercised(Rule::Wins(wins));
                let fault = GuessFault::NoRating { wins, may_be_cut: !run.has_exited() };
                if has(|says| matches!(says, Says::Wins { .. })) {
                    return Err(Stop::missing_after(last, fault));
                }
                findings.stops_before(run, "the rating", fault)
            }
            None => Err(Stop::unread(last, "the end of a tournament")),
        }
    }
}
