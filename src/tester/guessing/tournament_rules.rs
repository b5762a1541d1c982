//! The rules that a tournament adds: its rounds, their secrets and the rating.

use std::collections::HashSet;

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::mistakes;
use super::outcome_rules::win;
use super::rules::{random, tries, tries_up_to};
use super::score_rules::{claimed_wins, counts_rightly};
use super::tournament::{Finish, Round, Tournament};
use crate::check::guess::says::Sign;
use crate::check::vocabulary::Phrases;
use crate::logic::guessing::{Rating, Rules};
use crate::tester::blame::Blame;
use crate::tester::ending::blame_loop;
use crate::tester::judgement::{
    Judged, KEPT, NOT_REACHED, Shortfall, Unseen, broken, is_broken, reached, unless_broken,
};
use crate::tester::play::Line;
use crate::tester::replies::{Choice, Heard, Misreply, first_misreply, has_own_words, hear};
use crate::tester::unwritten::has_every_message;

const RATING_WORDS: Phrases = &["amateur|advanced|professional|pro|hacker"];
/// Even where there are only two secrets, so many equal draws in a row are no chance.
const FEWEST_EQUAL_SECRETS: usize = 30;

/// The inner `None` is where the program says that there is no rating.
fn rating_of(sign: Sign) -> Option<Option<Rating>> {
    if let Sign::Rating(rating) = sign { Some(rating) } else { None }
}

fn whole(seen: &Behaviour) -> impl Iterator<Item = &Tournament> {
    seen.tournaments.iter().filter(|tournament| !matches!(tournament.finish, Finish::Cut))
}

/// Whether the program is still a single game, with nothing of a tournament in it.
fn is_single_game(seen: &Behaviour) -> bool {
    let lengths = whole(seen).map(|tournament| tournament.rounds.len());
    let has_one_round = lengths.max() == Some(1);
    has_one_round && seen.reader.literal(|sign| rating_of(sign).is_some()).is_none()
}

pub fn rounds(asked: &Rules, seen: &Behaviour) -> Judged {
    reached(whole(seen).next().is_some())?;
    if is_single_game(seen) {
        return Err(Unseen::NotWritten.into());
    }
    let Some(odd) = whole(seen).find(|played| played.rounds.len() != asked.rounds) else {
        return KEPT;
    };
    // Tries that are not counted anew for each round leave the later rounds without any.
    let carries_tries = is_broken(&tries(asked, seen)) && tries_up_to(0, asked, seen).is_ok();
    reached(!carries_tries)?;
    let played = odd.rounds.len();
    let round = odd.rounds.iter().take(asked.rounds).next_back().ok_or(NOT_REACHED)?;
    let winless = whole(seen).find(|other| other.wins() == 0 && other.rounds.len() == asked.rounds);
    if let Some(winless) = winless.filter(|_| played < asked.rounds && round.is_won) {
        let blame = blame_loop(winless.between_rounds().and_then(|onward| onward.repeated));
        return broken(
            mistakes::no_round_after_win(asked, played),
            &round.last.turn,
            "no more rounds",
            blame,
        );
    }
    let repeated = odd.between_rounds().filter(|_| played > 1).and_then(|onward| onward.repeated);
    let actual = if played > asked.rounds { "another round" } else { "no more rounds" };
    let mistake = mistakes::rounds(asked, played, odd.is_over());
    broken(mistake, &round.last.turn, actual, blame_loop(repeated))
}

pub fn new_secret(seen: &Behaviour) -> Judged {
    let pairs = seen.tournaments.iter().flat_map(|played| played.rounds.iter().tuple_windows());
    let mut pairs: Vec<(&Round, &Round)> = pairs.collect();
    pairs.retain(|(one, next)| one.secret.and(next.secret).is_some());
    if pairs.is_empty() {
        rounds(&seen.numbers, seen).map_err(Shortfall::elsewhere)?;
        return Err(NOT_REACHED.into());
    }
    for is_won in [true, false] {
        let after = pairs.iter().filter(|(one, _)| one.is_won == is_won).collect_vec();
        let is_kept = after.iter().all(|(one, next)| one.secret == next.secret);
        let Some((_, next)) = after.first().filter(|_| is_kept) else { continue };
        // A few equal draws in a row are only chance.
        let never_draws = after.iter().all(|(_, next)| next.start.rolls.is_empty());
        reached(after.len() >= FEWEST_EQUAL_SECRETS || never_draws)?;
        random(seen)?;
        let ever_changes = pairs.iter().any(|(one, next)| one.secret != next.secret);
        let (mistake, secret) = (mistakes::secret_kept(ever_changes, is_won), next.last.secret);
        let actual = format!("{secret} again");
        return broken(mistake, &next.start.answer(secret), &actual, Blame::Draw);
    }
    KEPT
}

/// A program that miscounts may still rate rightly by its own count.
pub fn rating(asked: &Rules, seen: &Behaviour) -> Judged {
    if is_single_game(seen) {
        return Err(Unseen::NotWritten.into());
    }
    let by_truth = rates(asked, seen, |tournament| Some(tournament.wins()));
    if !is_broken(&by_truth) {
        return by_truth;
    }
    // Ratings that suit another number of rounds are part of that mistake.
    reached(!is_broken(&rounds(asked, seen)))?;
    match counts_rightly(seen) {
        Ok(_) => by_truth,
        Err(Shortfall::Broken(_)) => rates(asked, seen, claimed_wins),
        Err(Shortfall::Unseen(_)) => unless_broken(|| win(seen), by_truth),
    }
}

fn rates(asked: &Rules, seen: &Behaviour, wins_of: fn(&Tournament) -> Option<usize>) -> Judged {
    let inner = seen.tournaments.iter().flat_map(|played| played.rounds.iter().rev().skip(1));
    let routine: HashSet<&str> = inner.flat_map(|round| round.last.turn.shapes()).collect();
    let might_rate = |line: &&Line| {
        !routine.contains(line.shape.as_str())
            || seen.reader.suggests(line, |sign| rating_of(sign).is_some())
    };
    let choices = seen.tournaments.iter().filter_map(|tournament| {
        let ((turn, lines), wins) = (tournament.closing()?, wins_of(tournament)?);
        let lines = lines.into_iter().filter(might_rate).collect();
        Some((wins, Choice { due: Some(asked.rating(wins)), turn, lines }))
    });
    let (wins, choices): (Vec<usize>, Vec<_>) = choices.unzip();
    let heard = hear(&choices, &seen.reader, rating_of)?;
    let literal = |rating| seen.reader.literal(|sign| sign == Sign::Rating(rating));
    let replies = choices.iter().map(|choice| choice.due).zip(heard.iter().copied());
    has_every_message(replies, |rating| literal(rating).is_some())?;

    let misreply = first_misreply(heard.iter().copied().enumerate());
    if let Some((index, misreply)) = misreply.or_else(|| renamed(&choices, &heard)) {
        let Choice { due, turn, .. } = choices[index];
        let other = misreply.alike().map(|other| wins[other]);
        let is_second = matches!(misreply, Misreply::Wrong { is_extra: true, .. });
        let mistake = mistakes::rating(asked, wins[index], other, is_second);
        return broken(mistake, turn, misreply.text(), misreply.blame(due, literal));
    }
    let has_own_words = has_own_words(heard.into_iter(), "a rating")?;
    reached((0..=asked.rounds).all(|count| wins.contains(&count)))?;
    Ok(has_own_words.then_some(mistakes::OWN_RATINGS))
}

/// A program that has the handout's word for a rating does not mean that rating by other words.
/// The misreply's other choice is one that gets the handout's word.
fn renamed<'t, M: PartialEq>(
    choices: &[Choice<M>],
    heard: &[Heard<'t, M>],
) -> Option<(usize, Misreply<'t, M>)> {
    let replies = || choices.iter().map(|choice| &choice.due).zip(heard);
    replies().enumerate().find_map(|(index, (due, heard))| {
        let &Heard::OwnWords(line) = heard else { return None };
        let other =
            replies().position(|(other, heard)| other == due && matches!(heard, Heard::Right))?;
        (!line.words().has(RATING_WORDS)).then_some((index, Misreply::Alike { line, other }))
    })
}
