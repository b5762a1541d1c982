//! The rules of a single game: its secret and its tries.

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::drive::range_of;
use super::guess::Guess;
use super::hint_rules::hints;
use super::mistakes;
use super::outcome_rules::{is_loss, loss, no_miss_wins, win, winning_line};
use super::score_rules::score;
use super::tournament_rules::{new_secret, rating, rounds};
use crate::assignment::guessing::GuessRule;
use crate::check::guess::says::Sign;
use crate::java::Use;
use crate::logic::guessing::Rules;
use crate::tester::blame::Blame;
use crate::tester::ending::{blame_loop, ends};
use crate::tester::judgement::{Judged, KEPT, NOT_REACHED, Unseen, broken, reached, unless_broken};
use crate::tester::play::Line;

/// Only the rules about a number are held to what is `asked`. The others go by how it was played.
pub fn judge(rule: GuessRule, asked: &Rules, seen: &Behaviour) -> Judged {
    let judged = match rule {
        GuessRule::Range => return range(asked, seen),
        GuessRule::Win => return win(seen),
        GuessRule::Hints => return hints(asked, seen),
        GuessRule::Random => random(seen),
        GuessRule::Tries => tries(asked, seen),
        GuessRule::Loss => loss(seen),
        GuessRule::Rounds => rounds(asked, seen),
        GuessRule::NewSecret => new_secret(seen),
        GuessRule::Score => score(seen),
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
    let outside = drawn.iter().chain(later).find(|&(secret, _)| !wanted.contains(secret));
    if let Some((&secret, start)) = outside {
        let mistake = mistakes::secret_outside(asked, secret, &seen.secrets);
        let actual = format!("the secret {secret}");
        return broken(mistake, &start.answer(secret), &actual, Blame::Draw);
    }
    // The lowest secret cannot show in a game that skips its guesses.
    let shown = wanted.skip(usize::from(seen.unplayed.is_some()));
    let missing = shown.filter(|secret| !drawn.contains_key(secret)).collect_vec();
    if let Some((first, (secret, start))) = missing.first().zip(drawn.last_key_value()) {
        // A run that crashed may have drawn it.
        reached(seen.troubles.is_empty())?;
        let mistake = mistakes::never_drawn(asked, &missing, seen.secrets.runs);
        return broken(mistake, &start.answer(secret), &format!("never {first}"), Blame::Draw);
    }
    reached(seen.unplayed.is_none())?;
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

pub fn tries(asked: &Rules, seen: &Behaviour) -> Judged {
    tries_up_to(usize::MAX, asked, seen)
}

/// Leaves out the rounds after `last_round`.
pub fn tries_up_to(last_round: usize, asked: &Rules, seen: &Behaviour) -> Judged {
    let misses = seen.misses().filter(|miss| miss.round <= last_round);
    let (inner, losses): (Vec<&Guess>, Vec<&Guess>) = misses.partition(|miss| miss.goes_on());
    let try_loop = seen.try_loop();
    if let Some(last) = losses.iter().find(|loss| !asked.is_used_up(loss.tries)) {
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
    if let Some(last) = inner.iter().find(|miss| asked.is_used_up(miss.tries)) {
        let longest = |misses: &[&Guess]| misses.iter().map(|miss| miss.tries).max();
        let mistake = mistakes::too_many_tries(asked, longest(&losses), longest(&inner));
        return broken(mistake, &last.turn, "another try", blame_loop(try_loop));
    }

    let hits = || seen.hits().filter(|hit| !hit.turn.went_wrong());
    for hit in hits().filter(|hit| hit.round <= last_round && hit.goes_on()) {
        if let Some(line) = winning_line(seen, hit) {
            let mistake = mistakes::goes_on_after_win();
            return broken(mistake, &hit.turn, "another try", Blame::Line(line.at));
        }
    }
    let is_early = |hit: &Guess| hit.tries == 1 || !asked.is_used_up(hit.tries);
    reached(hits().any(|hit| is_early(hit) && !hit.goes_on()))?;
    // A limit shows in a lost round, and the lack of one in misses that go on.
    let last_misses = if asked.tries.is_some() { losses } else { inner };
    // With more tries than wrong numbers, no round is lost if a repeat is refused.
    let needs_repeats = asked.tries >= Some(asked.secrets().len());
    if last_misses.is_empty() && needs_repeats && seen.troubles.is_empty() {
        return Err(Unseen::no_way("way to use up the tries without a repeated guess").into());
    }
    reached(!last_misses.is_empty())?;
    KEPT
}

/// A reply that one statement prints again and again for a single guess.
pub fn repeated_reply<'g>(seen: &Behaviour, guess: &'g Guess) -> Option<&'g Line> {
    let is_reply = |line: &&Line| seen.reader.states(line, |sign| matches!(sign, Sign::Reply(_)));
    guess.turn.said().filter(is_reply).duplicates_by(|line| (&line.site, &line.text)).next()
}

/// Whether the source has no loop and reads one number, so that it makes no attempt at more tries.
fn reads_once(guess: &Guess) -> bool {
    let places = |uses: &[Use]| guess.turn.bench.places_of(uses).len();
    places(&[Use::While, Use::For]) == 0
        && places(&[Use::Library("Scanner", "nextInt".into())]) == 1
}
