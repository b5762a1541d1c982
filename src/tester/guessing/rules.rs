//! The rules of a single game: its secret, its hints and its tries.

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::drive::range_of;
use super::guess::Guess;
use super::mistakes;
use super::outcome_rules::{is_loss, loss, no_miss_wins, win, winning_line};
use super::score_rules::score;
use super::secret::is_win;
use super::tournament_rules::{new_secret, rating, rounds};
use crate::assignment::guessing::GuessRule;
use crate::check::guess::says::Sign;
use crate::java::Use;
use crate::logic::guessing::{Reply, Rules};
use crate::tester::blame::Blame;
use crate::tester::ending::{blame_loop, ends};
use crate::tester::judgement::{
    Judged, KEPT, NOT_REACHED, Unseen, broken, reached, unless_broken, wrong_branch,
};
use crate::tester::play::Line;
use crate::tester::replies::{Choice, Heard, first_misreply, has_own_words, hear};
use crate::tester::unwritten::has_every_message;

pub fn judge(rule: GuessRule, asked: &Rules, seen: &Behaviour) -> Judged {
    let judged = match rule {
        GuessRule::Range => return range(asked, seen),
        GuessRule::Win => return win(asked, seen),
        GuessRule::Hints => return hints(asked, seen),
        GuessRule::Random => random(seen),
        GuessRule::Tries => tries(asked, seen),
        GuessRule::Loss => loss(asked, seen),
        GuessRule::Rounds => rounds(asked, seen),
        GuessRule::NewSecret => new_secret(asked, seen),
        GuessRule::Score => score(asked, seen),
        GuessRule::Rating => rating(asked, seen),
        GuessRule::Ends => ends(&seen.troubles, &seen.endings),
    };
    // Where a miss wins, rounds end at points where the tester takes them to go on.
    unless_broken(|| no_miss_wins(seen), judged)
}

fn range(asked: &Rules, seen: &Behaviour) -> Judged {
    let (wanted, drawn) = (range_of(asked), &seen.secrets.numbers);
    reached(drawn.len() > 1)?;
    let later = seen.tournaments.iter().flat_map(|tournament| &tournament.rounds);
    let later = later.filter_map(|round| Some((round.secret.as_ref()?, &round.start)));
    let outside = drawn.iter().chain(later).find(|(secret, _)| !wanted.contains(secret));
    if let Some((&secret, start)) = outside {
        let mistake = mistakes::secret_outside(asked, secret, &seen.secrets);
        let actual = format!("the secret {secret}");
        return broken(mistake, &start.answer(secret), &actual, Blame::Draw);
    }
    let missing = wanted.filter(|secret| !drawn.contains_key(secret)).collect_vec();
    if let Some((first, (secret, start))) = missing.first().zip(drawn.last_key_value()) {
        // A run that crashed may have drawn it.
        reached(seen.troubles.is_empty())?;
        let mistake = mistakes::never_drawn(asked, &missing, seen.secrets.runs);
        return broken(mistake, &start.answer(secret), &format!("never {first}"), Blame::Draw);
    }
    let Some(start) = &seen.without_secret else { return KEPT };
    broken(mistakes::no_guess_wins(asked), start, "no guess wins", Blame::Draw)
}

pub fn random(seen: &Behaviour) -> Judged {
    if let Some((miss, after)) = &seen.redrawn {
        let mistake = mistakes::redrawn(miss.secret, *after);
        return broken(mistake, &miss.turn, &format!("the secret {after}"), Blame::Draw);
    }
    let Ok(only) = seen.secrets.numbers.iter().at_most_one() else { return KEPT };
    let (&secret, start) = only.ok_or(NOT_REACHED)?;
    // A run that crashed may have drawn another.
    reached(seen.troubles.is_empty() || start.last_draw().is_none())?;
    let won = start.answer(secret);
    let mistake = mistakes::same_secret(secret, won.last_draw().is_some());
    broken(mistake, &won, &format!("always {secret}"), Blame::Draw.or(Blame::Kept(secret as f64)))
}

fn hint_of(sign: Sign) -> Option<Reply> {
    if let Sign::Reply(reply) = sign { Some(reply).filter(|reply| reply.is_hint()) } else { None }
}

fn hints(asked: &Rules, seen: &Behaviour) -> Judged {
    // The last miss needs no hint, unless a round has no other.
    let has_second_try = seen.misses().any(Guess::goes_on);
    let needs_hint = |miss: &&Guess| {
        miss.tries < asked.tries.unwrap_or(20) && (miss.goes_on() || !has_second_try)
    };
    let misses = seen.misses().filter(needs_hint).collect_vec();
    let choices = misses.iter().map(|Guess { number, secret, turn, .. }| Choice {
        due: asked.hint(*number, *secret).reply(),
        turn,
        lines: turn.said().collect(),
    });
    let choices = choices.collect_vec();
    let heard = hear(&choices, &seen.reader, hint_of)?;
    let replies = choices.iter().map(|choice| choice.due).zip(heard.iter().copied());
    has_every_message(replies, |hint| {
        seen.reader.literal(|sign| sign == Sign::Reply(hint)).is_some()
    })?;
    needed_hints_are_right(asked, seen, &misses, &heard)?;
    all_hints_are_true(asked, seen)?;
    let has_own_words = has_own_words(heard.into_iter(), "hot, warm or cold")?;
    let was_due = |hint: Reply| choices.iter().any(|choice| choice.due == hint);
    reached([Reply::Hot, Reply::Warm, Reply::Cold].into_iter().all(was_due))?;
    let says_both =
        seen.misses().filter(|miss| miss.tries == asked.tries.unwrap_or(20)).any(|last| {
            seen.stated(last, |sign| hint_of(sign).is_some()).is_some()
                && seen.stated(last, |sign| sign == Sign::Reply(Reply::Wrong)).is_some()
        });
    let both = says_both.then_some(mistakes::HINT_AND_WRONG);
    Ok(has_own_words.then_some(mistakes::OWN_HINTS).or(both))
}

fn needed_hints_are_right(
    asked: &Rules,
    seen: &Behaviour,
    misses: &[&Guess],
    heard: &[Heard<Reply>],
) -> Judged {
    let Some((index, misreply)) = first_misreply(heard.iter().copied().enumerate()) else {
        return KEPT;
    };
    let miss = misses[index];
    let faulty = misses.iter().zip(heard).filter(|(_, heard)| matches!(heard, Heard::Fault(_)));
    // A secret that is stuck at an end of the range has only one side.
    let is_above = |miss: &Guess| miss.number > miss.secret;
    let has_two_sides = !misses.iter().copied().map(is_above).all_equal();
    let is_one_sided = has_two_sides && faulty.map(|(miss, _)| is_above(miss)).all_equal();
    let literal = |hint: Reply| seen.reader.literal(|sign| sign == Sign::Reply(hint));
    let mut blame = misreply.blame(asked.hint(miss.number, miss.secret).reply(), literal);
    if is_one_sided {
        let number = -(miss.distance() as f64);
        blame = Blame::Formula { number, shown: None, ingredients: Vec::new() }.or(blame);
    }
    let alike = misreply.alike().map(|other| misses[other]);
    broken(mistakes::hint(asked, miss, alike, is_one_sided), &miss.turn, misreply.text(), blame)
}

/// A hint that is not needed must still be true. One in place of a win is that rule's fault.
fn all_hints_are_true(asked: &Rules, seen: &Behaviour) -> Judged {
    for guess in &seen.guesses {
        let due = asked.hint(guess.number, guess.secret).reply();
        let is_false = |sign: Sign| hint_of(sign).is_some_and(|said| said != due);
        if let Some(line) = guess.turn.said().find(|line| seen.reader.states(line, is_false))
            && guess.is_hit() == seen.stated(guess, is_win).is_some()
        {
            return wrong_branch(mistakes::hint(asked, guess, None, false), &guess.turn, line);
        }
    }
    KEPT
}

pub fn tries(asked: &Rules, seen: &Behaviour) -> Judged {
    tries_up_to(usize::MAX, asked, seen)
}

/// Leaves out the rounds after `last_round`.
pub fn tries_up_to(last_round: usize, asked: &Rules, seen: &Behaviour) -> Judged {
    let misses = seen.misses().filter(|miss| miss.round <= last_round);
    let (inner, losses): (Vec<&Guess>, Vec<&Guess>) = misses.partition(|miss| miss.goes_on());
    let going_on = seen.guesses.iter().filter(|guess| guess.goes_on());
    let try_loop = going_on.filter_map(|guess| guess.turn.repeated).next();
    if let Some(last) = losses.iter().find(|loss| loss.tries < asked.tries.unwrap_or(20)) {
        if let Some(reply) = repeated_reply(seen, last) {
            let (mistake, blame) = (mistakes::read_outside_loop(), Blame::Loop(reply.at));
            return broken(mistake, &last.turn, &reply.text, blame.or(Blame::LastTest));
        }
        if try_loop.is_none() && (seen.reader.literal(is_loss).is_none() || reads_once(last)) {
            return Err(Unseen::NotWritten.into());
        }
        let mistake = mistakes::too_few_tries(asked, last);
        return broken(mistake, &last.turn, "the end of the round", blame_loop(try_loop));
    }
    if let Some(last) = inner.iter().find(|miss| miss.tries >= asked.tries.unwrap_or(20)) {
        let mistake = mistakes::too_many_tries(asked, losses.iter().map(|loss| loss.tries).max());
        return broken(mistake, &last.turn, "another try", blame_loop(try_loop));
    }

    let hits = || seen.hits().filter(|hit| !hit.turn.went_wrong());
    for hit in hits().filter(|hit| hit.round <= last_round && hit.goes_on()) {
        if let Some(line) = winning_line(seen, hit) {
            let mistake = mistakes::goes_on_after_win();
            return broken(mistake, &hit.turn, "another try", Blame::Line(line.at));
        }
    }
    let ends_early =
        hits().any(|hit| !hit.goes_on() && hit.tries < asked.tries.unwrap_or(20).max(2));
    reached(ends_early && !losses.is_empty())?;
    KEPT
}

/// A reply that one statement prints again and again for a single guess.
fn repeated_reply<'g>(seen: &Behaviour, guess: &'g Guess) -> Option<&'g Line> {
    let is_reply = |line: &&Line| seen.reader.states(line, |sign| matches!(sign, Sign::Reply(_)));
    guess.turn.said().filter(is_reply).duplicates_by(|line| (&line.site, &line.text)).next()
}

/// Whether the source has no loop and reads one number, so that it makes no attempt at more tries.
fn reads_once(guess: &Guess) -> bool {
    let places = |uses: &[Use]| guess.turn.bench.places_of(uses).len();
    places(&[Use::While, Use::For]) == 0
        && places(&[Use::Library("Scanner", "nextInt".into())]) == 1
}
