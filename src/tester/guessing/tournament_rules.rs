//! The rules that a tournament adds.

use std::collections::HashSet;

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::mistakes::{Mistake, OWN_RATINGS};
use super::rules::{random, tries, win};
use super::tournament::{Finish, Round, Tournament};
use crate::assignment::guessing::Guessing;
use crate::check::guess::read::plain_claims;
use crate::check::guess::says::{Says, Sign};
use crate::check::vocabulary::Phrases;
use crate::logic::guessing::Rating;
use crate::tester::blame::Blame;
use crate::tester::columns::Column;
use crate::tester::judgement::{
    Judged, KEPT, NOT_REACHED, Shortfall, Unseen, broken, reached, unless_broken,
};
use crate::tester::play::Line;
use crate::tester::replies::{Choice, Heard, Misreply, first_misreply, has_own_words, hear};

const RATING_WORDS: Phrases = &["amateur|advanced|professional|pro|hacker"];

pub fn rounds(asked: &Guessing, seen: &Behaviour) -> Judged {
    let whole =
        || seen.tournaments.iter().filter(|tournament| !matches!(tournament.finish, Finish::Cut));
    let Some(odd) = whole().find(|tournament| tournament.rounds.len() != asked.numbers.rounds)
    else {
        return reached(whole().next().is_some()).map(|()| None).map_err(Shortfall::from);
    };
    let is_rated = seen.reader.literal(|sign| rating_of(sign).is_some()).is_some();
    if !is_rated && whole().all(|tournament| tournament.rounds.len() == 1) {
        return Err(Unseen::NotWritten.into());
    }
    let (played, goes_on) = (odd.rounds.len(), matches!(odd.finish, Finish::GoesOn));
    let last = &odd.rounds[played.min(asked.numbers.rounds) - 1];
    let repeated =
        odd.rounds[0].onward.as_ref().filter(|_| played > 1).and_then(|onward| onward.repeated);
    let blame = repeated.map_or(Blame::LastTest, |repeated| Blame::Line(repeated.at));
    let actual = if played > asked.numbers.rounds { "another round" } else { "no more rounds" };
    // Tries that are not counted anew for each round leave the later rounds without any.
    let carries_tries =
        || tries(asked, seen, |round| round == 0).map_or(KEPT, |_| tries(asked, seen, |_| true));
    unless_broken(
        carries_tries,
        broken((Mistake::Rounds { played, goes_on }, asked), &last.end, actual, blame),
    )
}

pub fn new_secret(asked: &Guessing, seen: &Behaviour) -> Judged {
    let pairs =
        seen.tournaments.iter().flat_map(|tournament| tournament.rounds.iter().tuple_windows());
    let pairs = pairs
        .filter(|(one, next): &(&Round, &Round)| one.secret.and(next.secret).is_some())
        .collect_vec();
    if pairs.is_empty() {
        return rounds(asked, seen).map_err(Shortfall::elsewhere).and(Err(NOT_REACHED.into()));
    }
    let has_its_own = |(one, next): &&(&Round, &Round)| one.secret != next.secret;
    for is_won in [true, false] {
        let after = pairs.iter().filter(|(one, _)| one.is_won == is_won).collect_vec();
        let Some((_, next)) = after.first().filter(|_| !after.iter().any(has_its_own)) else {
            continue;
        };
        // A few equal draws in a row are only chance.
        reached(
            after.len() >= asked.numbers.rounds
                || after.iter().all(|(_, next)| next.start.rolls.is_empty()),
        )?;
        random(seen)?;
        let only_after_win = pairs.iter().any(|pair| has_its_own(&pair)).then_some(is_won);
        let secret = next.secret.unwrap_or_default();
        return broken(
            (Mistake::SecretKept { only_after_win }, asked),
            &next.start.answer(secret),
            &format!("{secret} again"),
            Blame::Draw,
        );
    }
    KEPT
}

/// The true score at the end of a round.
#[derive(Clone, Copy)]
pub struct Standing<'t> {
    pub wins: i64,
    pub played: i64,
    round: &'t Round,
}

impl Tournament {
    /// Each line that it says at the end of a round, with the score at that point.
    fn standings(&self) -> Vec<(Standing<'_>, &Line)> {
        let (mut wins, mut standings) = (0, Vec::new());
        for (played, round) in (1..).zip(&self.rounds) {
            wins += i64::from(round.is_won);
            let closing = self.closing().filter(|_| played == self.rounds.len());
            let lines = closing.map_or_else(|| round.end.said().collect(), |(_, lines)| lines);
            standings.extend(
                lines
                    .into_iter()
                    .map(|line| (Standing { wins, played: played as i64, round }, line)),
            );
        }
        standings
    }
}

pub fn score(asked: &Guessing, seen: &Behaviour) -> Judged {
    unless_broken(
        || win(asked, seen).and(tries(asked, seen, |_| true)).and(rounds(asked, seen)),
        counts_rightly(asked, seen),
    )
}

fn counts_rightly(asked: &Guessing, seen: &Behaviour) -> Judged {
    let wanted = asked.numbers.rounds as i64;
    let standings = seen.tournaments.iter().flat_map(Tournament::standings).collect_vec();
    let columns = Column::all(standings.iter().copied());
    let has = |line: &Line, due: &dyn Fn(Standing) -> i64| {
        columns.iter().any(|column| column.0[0].line.site == line.site && column.is_always(due))
    };
    // Words are believed only where none of the statement's numbers is the true one every time.
    let is_count = |sign: Sign| matches!(sign, Sign::Wins | Sign::Losses);
    let is_true = |column: &Column<Standing>| {
        column.is_always(|standing| standing.wins)
            || column.is_always(|standing| standing.played)
            || column.is_always(|_| wanted)
    };
    let is_sound = |line: &Line| {
        has(line, &|standing| standing.wins)
            && columns.iter().filter(|column| column.0[0].line.site == line.site).all(is_true)
            && !seen.reader.suggests(line, |sign| sign == Sign::Losses)
    };
    let sound = standings
        .iter()
        .map(|(_, line)| *line)
        .unique_by(|line| &line.site)
        .filter(|line| is_sound(line))
        .map(|line| &line.site)
        .collect_vec();
    for &(standing, line) in standings
        .iter()
        .filter(|(_, line)| !sound.contains(&&line.site) && seen.reader.states(line, is_count))
        .sorted_by_key(|(standing, _)| standing.played)
    {
        let (wins, played) = (standing.wins, standing.played);
        let wrong = plain_claims(line.words()).into_iter().flatten().find_map(|says| match says {
            Says::Wins { wins: said, .. }
                if said != wins && !has(line, &|standing| standing.wins) =>
            {
                Some(said)
            }
            Says::Wins { out_of: Some(said), .. } if said != played && said != wanted => Some(said),
            Says::Losses(said)
                if said != played - wins
                    && !has(line, &|standing| standing.played - standing.wins) =>
            {
                Some(said)
            }
            _ => None,
        });
        if let Some(said) = wrong {
            let blame = Blame::number_in(line, said as f64, Vec::new());
            return broken(
                (Mistake::Score(standing), asked),
                &standing.round.end,
                &line.text,
                blame,
            );
        }
    }
    let is_score = |column: &&Column<Standing>| {
        let won = column.0.iter().find(|entry| entry.truth.wins > 0);
        let points_for_a_win =
            won.and_then(|entry| Some(entry.number.whole()? / entry.truth.wins)).unwrap_or(1);
        column.varies()
            && (column.is_always(|standing| standing.wins * points_for_a_win)
                || column.is_always(|standing| standing.played - standing.wins))
    };
    let scores = columns.iter().filter(is_score).map(|column| &column.0[0].line.site).collect_vec();
    let is_told = |tournament: &Tournament, lines: &[&Line]| {
        let shows_wins = |line: &Line| {
            line.words()
                .numbers
                .iter()
                .any(|number| number.whole() == Some(tournament.wins() as i64))
        };
        lines
            .iter()
            .any(|line| scores.contains(&&line.site) || !scores.is_empty() && shows_wins(line))
    };
    let closings = seen
        .tournaments
        .iter()
        .filter_map(|tournament| Some((tournament, tournament.closing()?)))
        .collect_vec();
    reached(!closings.is_empty())?;
    let Some((tournament, (turn, _))) =
        closings.iter().find(|(tournament, (_, lines))| !is_told(tournament, lines))
    else {
        return KEPT;
    };
    if !scores.is_empty() {
        return broken(
            (Mistake::NoScore { wins: tournament.wins() }, asked),
            turn,
            "",
            Blame::LastTest,
        );
    }
    let is_explained = |column: &&Column<Standing>| {
        (-1..=1).any(|offset| column.is_always(|standing| standing.played + offset))
            || column.0.iter().all(|entry| {
                !seen.reader.suggests(entry.line, is_count)
                    && entry
                        .truth
                        .round
                        .secret
                        .is_none_or(|secret| entry.number.whole() == Some(secret))
            })
            || !column.varies() && !seen.reader.suggests(column.0[0].line, is_count)
    };
    let unexplained = columns.iter().find(|column| !is_explained(column));
    Err(unexplained
        .map_or(Unseen::NotWritten, |column| Unseen::unread(column.0[0].line, "the score"))
        .into())
}

fn rating_of(sign: Sign) -> Option<Option<Rating>> {
    if let Sign::Rating(rating) = sign { Some(rating) } else { None }
}

/// A program that miscounts may still rate rightly by its own count.
pub fn rating(asked: &Guessing, seen: &Behaviour) -> Judged {
    let own_count = |tournament: &Tournament| {
        let claims = tournament
            .closing()?
            .1
            .into_iter()
            .rev()
            .filter_map(|line| plain_claims(line.words()))
            .flatten();
        claims.into_iter().find_map(|says| {
            if let Says::Wins { wins, .. } = says { usize::try_from(wins).ok() } else { None }
        })
    };
    let by_truth = rates(asked, seen, |tournament| Some(tournament.wins()));
    if !matches!(by_truth, Err(Shortfall::Broken(_))) {
        return by_truth;
    }
    match counts_rightly(asked, seen) {
        Ok(_) => by_truth,
        Err(Shortfall::Broken(_)) => rates(asked, seen, own_count),
        Err(Shortfall::Unseen(_)) => unless_broken(|| win(asked, seen), by_truth),
    }
}

fn rates(
    asked: &Guessing,
    seen: &Behaviour,
    wins_of: impl Fn(&Tournament) -> Option<usize>,
) -> Judged {
    let inner_ends =
        || seen.tournaments.iter().flat_map(|tournament| tournament.rounds.iter().rev().skip(1));
    let routine = inner_ends().flat_map(|round| round.end.shapes()).collect::<HashSet<_>>();
    let might_rate = |line: &&Line| {
        !routine.contains(line.shape.as_str())
            || seen.reader.suggests(line, |sign| rating_of(sign).is_some())
    };
    let choice = |tournament| {
        let ((turn, lines), wins) = (Tournament::closing(tournament)?, wins_of(tournament)?);
        let lines = lines.into_iter().filter(might_rate).collect();
        Some((wins, Choice { due: Some(asked.numbers.rating(wins)), turn, lines }))
    };
    let (wins, choices): (Vec<usize>, Vec<_>) = seen.tournaments.iter().filter_map(choice).unzip();
    let has_text = seen.reader.literal(|sign| rating_of(sign).is_some()).is_some();
    let heard =
        hear(&choices, &seen.reader, rating_of).map_err(|why| match rounds(asked, seen) {
            Err(Shortfall::Unseen(Unseen::NotWritten)) if !has_text => Unseen::NotWritten,
            _ => why,
        })?;
    let literal = |rating: Option<Rating>| seen.reader.literal(|sign| sign == Sign::Rating(rating));
    if let Some((index, misreply)) = first_misreply(heard.iter().copied().enumerate()) {
        let other =
            if let Misreply::Alike { other, .. } = misreply { Some(wins[other]) } else { None };
        let is_second = matches!(misreply, Misreply::Wrong { is_extra: true, .. });
        let blame = misreply.blame(choices[index].due, literal);
        return broken(
            (Mistake::Rating { wins: wins[index], other, is_second }, asked),
            choices[index].turn,
            misreply.text(),
            blame,
        );
    }
    // A program that has the handout's word for a rating does not mean that rating by other words.
    for (index, heard_here) in heard.iter().enumerate() {
        let Heard::OwnWords(line) = heard_here else { continue };
        let names_it = |&other: &usize| {
            matches!(heard[other], Heard::Right) && choices[other].due == choices[index].due
        };
        let has_no_such_word = !line.words().has(RATING_WORDS);
        if let Some(other) = (0..heard.len()).find(names_it).filter(|_| has_no_such_word) {
            let blame = Blame::skipping(literal(choices[index].due), Blame::cause_of(line));
            let mistake =
                Mistake::Rating { wins: wins[index], other: Some(wins[other]), is_second: false };
            return broken((mistake, asked), choices[index].turn, &line.text, blame);
        }
    }
    let has_own_words = has_own_words(heard.into_iter(), "a rating")?;
    reached((0..=asked.numbers.rounds).all(|count| wins.contains(&count)))?;
    Ok(has_own_words.then_some(OWN_RATINGS))
}
