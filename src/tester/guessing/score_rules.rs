//! The rule that a tournament counts its wins, and says how many there were.

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::mistakes;
use super::outcome_rules::win;
use super::rules::tries;
use super::tournament::{Round, Tournament};
use super::tournament_rules::rounds;
use crate::check::guess::read::plain_claims;
use crate::check::guess::says::{Says, Sign};
use crate::tester::blame::Blame;
use crate::tester::columns::{Column, Entry};
use crate::tester::judgement::{Judged, KEPT, Unseen, broken, reached, unless_broken};
use crate::tester::play::Line;

/// The true score at the end of a round.
#[derive(Clone, Copy)]
struct Standing<'t> {
    wins: i64,
    played: i64,
    round: &'t Round,
}

impl Standing<'_> {
    fn losses(self) -> i64 {
        self.played - self.wins
    }
}

/// A number that the program prints at the ends of rounds.
type Tally<'t> = Column<'t, Standing<'t>>;

pub fn score(seen: &Behaviour) -> Judged {
    let asked = &seen.numbers;
    let plays_rightly = || win(seen).and(tries(asked, seen)).and(rounds(asked, seen));
    unless_broken(plays_rightly, counts_rightly(seen))
}

pub fn counts_rightly(seen: &Behaviour) -> Judged {
    let mut standings = seen.tournaments.iter().flat_map(standings).collect_vec();
    let tallies = Column::all(standings.iter().copied());
    let wanted = seen.numbers.rounds as i64;
    // Words are believed only where the statement's numbers are not the true ones every time.
    let lines = tallies.iter().map(Column::line);
    let sound = lines.filter(|line| is_sound(line, &tallies, wanted, seen)).collect_vec();
    standings.retain(|(_, line)| !sound.iter().any(|sound| sound.site == line.site));
    standings.sort_by_key(|(standing, _)| standing.played);
    for (standing, line) in standings {
        if seen.reader.states(line, is_count)
            && let Some(said) = false_claim(line, standing, &tallies, wanted)
        {
            let mistake = mistakes::wrong_score(standing.wins, standing.played);
            let blame = Blame::number_in(line, said as f64, Vec::new());
            return broken(mistake, &standing.round.last.turn, &line.text, blame);
        }
    }
    tells_final_score(seen, &tallies)
}

/// How many wins the program says there were, at the end.
pub fn claimed_wins(tournament: &Tournament) -> Option<usize> {
    let (_, lines) = tournament.closing()?;
    let mut claims = lines.iter().rev().filter_map(|line| plain_claims(line.words())).flatten();
    claims.find_map(|says| match says {
        Says::Wins { wins, .. } => usize::try_from(wins).ok(),
        _ => None,
    })
}

/// Each line that is said at the end of a round, with the score at that point.
fn standings(tournament: &Tournament) -> Vec<(Standing<'_>, &Line)> {
    let (mut wins, mut standings) = (0, Vec::new());
    for (played, round) in (1..).zip(&tournament.rounds) {
        wins += i64::from(round.is_won);
        let standing = Standing { wins, played: played as i64, round };
        let closing = tournament.closing().filter(|_| played == tournament.rounds.len());
        let lines = closing.map_or_else(|| round.last.turn.said().collect(), |(_, lines)| lines);
        standings.extend(lines.into_iter().map(|line| (standing, line)));
    }
    standings
}

fn is_count(sign: Sign) -> bool {
    matches!(sign, Sign::Wins | Sign::Losses)
}

/// Those that the statement of this line prints.
fn tallies_of<'a, 't>(line: &Line, all: &'a [Tally<'t>]) -> impl Iterator<Item = &'a Tally<'t>> {
    all.iter().filter(|tally| tally.line().site == line.site)
}

fn counts_wins(tally: &Tally) -> bool {
    tally.is_always(|standing| standing.wins)
}

fn counts_losses(tally: &Tally) -> bool {
    tally.is_always(Standing::losses)
}

/// Whether a statement prints the wins, and besides them only the rounds played or `wanted`.
fn is_sound(line: &Line, tallies: &[Tally], wanted: i64, seen: &Behaviour) -> bool {
    let counts_rounds =
        |tally: &Tally| tally.is_always(|standing| standing.played) || tally.is_always(|_| wanted);
    tallies_of(line, tallies).any(counts_wins)
        && tallies_of(line, tallies).all(|tally| counts_wins(tally) || counts_rounds(tally))
        && !seen.reader.suggests(line, |sign| sign == Sign::Losses)
}

/// A number that the line plainly and wrongly gives for the wins, the losses or the rounds.
fn false_claim(line: &Line, truth: Standing, tallies: &[Tally], wanted: i64) -> Option<i64> {
    let lacks = |counts: fn(&Tally) -> bool| !tallies_of(line, tallies).any(counts);
    plain_claims(line.words())?.into_iter().find_map(|says| match says {
        Says::Wins { wins, .. } if wins != truth.wins && lacks(counts_wins) => Some(wins),
        Says::Wins { out_of, .. } => out_of.filter(|&said| said != truth.played && said != wanted),
        Says::Losses(losses) if losses != truth.losses() && lacks(counts_losses) => Some(losses),
        _ => None,
    })
}

fn tells_final_score(seen: &Behaviour, tallies: &[Tally]) -> Judged {
    reached(seen.tournaments.iter().any(Tournament::is_over))?;
    let scores = tallies.iter().filter(|tally| is_score(tally)).map(Column::line).collect_vec();
    if scores.is_empty() {
        let unread = tallies.iter().find(|tally| !is_something_else(tally, seen));
        let unread = unread.map(|tally| Unseen::unread(tally.line(), "the score"));
        return Err(unread.unwrap_or(Unseen::NotWritten).into());
    }
    for tournament in &seen.tournaments {
        let Some((turn, lines)) = tournament.closing() else { continue };
        let wins = tournament.wins() as i64;
        let is_score = |line: &Line| scores.iter().any(|score| score.site == line.site);
        if !lines.iter().any(|line| is_score(line) || line.shows(wins)) {
            return broken(mistakes::no_score(&seen.numbers, wins), turn, "", Blame::LastTest);
        }
    }
    KEPT
}

/// A score counts the losses, or so many points for each win.
fn is_score(tally: &Tally) -> bool {
    let won = tally.0.iter().find(|entry| entry.truth.wins > 0);
    let points = won.and_then(|entry| Some(entry.number.whole()? / entry.truth.wins)).unwrap_or(1);
    let counts_points = tally.is_always(|standing| standing.wins.saturating_mul(points));
    tally.varies() && (counts_points || counts_losses(tally))
}

/// Whether it is the number of the round, the secret or a constant, and so no attempt at a score.
fn is_something_else(tally: &Tally, seen: &Behaviour) -> bool {
    let is_secret = |entry: &Entry<Standing>| {
        !seen.reader.suggests(entry.line, is_count)
            && entry.truth.round.secret.is_none_or(|secret| entry.number.whole() == Some(secret))
    };
    (-1..=1).any(|offset| tally.is_always(|standing| standing.played + offset))
        || tally.0.iter().all(is_secret)
        || !tally.varies() && !seen.reader.suggests(tally.line(), is_count)
}
