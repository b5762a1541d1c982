//! The rules on how a game tells the player of a win and of a loss.

use itertools::Itertools;

use super::behaviour::Behaviour;
use super::guess::{Guess, Kind};
use super::mistakes::{self, GAME_OVER_ONLY, NO_SECRET, OWN_WIN, SCORE_ONLY, SECRET_ONLY};
use super::secret::is_win;
use crate::check::guess::says::Sign;
use crate::check::guess::vocabulary::{GAME_OVER, WHOLE_GAME};
use crate::check::vocabulary::Phrases;
use crate::logic::guessing::{Mode, Reply};
use crate::tester::blame::Blame;
use crate::tester::ending::blame_loop;
use crate::tester::judgement::{
    Judged, KEPT, NOT_REACHED, Unseen, broken, reached, wrong_branch, wrong_line,
};
use crate::tester::play::Line;

/// A number in a line with one of these may be the last guess or the score.
const ABOUT_THE_PLAYER: Phrases = &["you", "your"];

pub fn is_loss(sign: Sign) -> bool {
    sign == Sign::Outcome { won: false }
}

pub fn is_wrong(sign: Sign) -> bool {
    sign == Sign::Reply(Reply::Wrong)
}

fn is_denial(sign: Sign) -> bool {
    is_loss(sign) || is_wrong(sign)
}

pub fn win(seen: &Behaviour) -> Judged {
    let asked = &seen.numbers;
    no_miss_wins(seen)?;
    if let Some(start) = &seen.unplayed {
        let blame = blame_loop(seen.try_loop());
        return broken(mistakes::no_guess_asked(asked), start, "no guess is read", blame);
    }
    if let Some((guess, line)) = &seen.refused {
        return wrong_branch(mistakes::refused(guess), &guess.turn, line);
    }
    let hits = seen.hits().filter(|hit| !asked.is_used_up(hit.tries - 1)).collect_vec();
    let told = hits.iter().filter_map(|hit| winning_line(seen, hit)).collect_vec();
    let literal = seen.reader.literal(is_win);
    if literal.is_none() && told.is_empty() && seen.troubles.is_empty() {
        return Err(Unseen::NotWritten.into());
    }
    if let Some(start) = seen.without_secret.as_ref().filter(|_| hits.is_empty()) {
        let turn = start.answer(asked.secrets().start());
        let wins = |guess| seen.reader.stating(&start.answer(guess), is_win).is_some();
        if let Some(line) = seen.reader.stating(&turn, is_win)
            && asked.secrets().clone().all(wins)
        {
            return wrong_branch(mistakes::every_guess_wins(asked), &turn, line);
        }
        let blame = Blame::skipping(literal, Blame::Draw);
        return broken(mistakes::no_guess_wins(asked), &turn, "no guess wins", blame);
    }
    hits.iter().try_for_each(|hit| is_told_as_win(seen, hit))?;
    // A program that answers every guess alike has not been seen to tell a win.
    reached(!told.is_empty() && (seen.misses().next().is_some() || !seen.troubles.is_empty()))?;
    Ok(told.iter().all(|line| seen.reader.read(line).signs.is_empty()).then_some(OWN_WIN))
}

pub fn no_miss_wins(seen: &Behaviour) -> Judged {
    let tells_loss =
        |miss: &Guess| miss.turn.said().any(|line| seen.follows.only(line, Kind::Loss));
    let misses = || seen.guesses.iter().filter(|guess| !guess.is_hit());
    let tells_first_loss = misses().any(|miss| miss.round == 0 && tells_loss(miss));
    let is_for_win = |line: &&Line| !line.has_digits() && seen.follows.only(line, Kind::Win);
    for miss in misses() {
        // In other words than ours, a later round's loss may be told just as the first round's win is.
        let lacks_loss = !miss.goes_on() && tells_first_loss && !tells_loss(miss);
        let own_words = miss.turn.said().filter(|_| lacks_loss).find(is_for_win);
        if let Some(line) = seen.stated(miss, is_win).or(own_words) {
            return wrong_branch(mistakes::miss_wins(miss), &miss.turn, line);
        }
    }
    KEPT
}

/// The line that tells the player of a win. A tournament may leave that to its score.
pub fn winning_line<'g>(seen: &Behaviour, hit: &'g Guess) -> Option<&'g Line> {
    let own = hit.turn.said().filter(|line| seen.follows.no_other(line, Kind::Win));
    let own = own.find_or_first(|line| seen.reader.suggests(line, is_win));
    let score = seen.reader.suggesting(&hit.turn, |sign| matches!(sign, Sign::Wins | Sign::Score));
    let ends_round = seen.mode == Mode::Tournament && !hit.goes_on();
    let score = score.filter(|_| ends_round && seen.stated(hit, is_denial).is_none());
    seen.stated(hit, is_win).or(own).or(score)
}

fn is_told_as_win(seen: &Behaviour, hit: &Guess) -> Judged<()> {
    let Behaviour { reader, follows, .. } = seen;
    // Where no game can be lost, "Better luck next time" is a remark on the number of guesses.
    let denies = if seen.numbers.tries.is_some() { is_denial } else { is_wrong };
    match (winning_line(seen, hit), seen.stated(hit, denies)) {
        (Some(told), Some(denial)) if !std::ptr::eq(told, denial) => {
            let escapes = |other: &Guess| seen.stated(other, denies).is_none();
            let is_always = !seen.hits().any(escapes);
            let blame = if is_always { Blame::Line(denial.at) } else { Blame::cause_of(denial) };
            return broken(mistakes::win_denied(hit, is_always), &hit.turn, &denial.text, blame);
        }
        (Some(told), None)
            if reader.suggests(told, is_denial) && !reader.suggests(told, is_win) =>
        {
            return Err(Unseen::unread(told, "a win").into());
        }
        (Some(_), None) => {}
        (None, _) if hit.turn.went_wrong() => {}
        (_, denial) => {
            let actual = denial.or(hit.turn.said().next()).map_or("", |line| &line.text);
            let blame = Blame::skipping(reader.literal(is_win), Blame::LastTest);
            return broken(mistakes::win_not_told(hit), &hit.turn, actual, blame);
        }
    }
    let is_for_loss =
        |line: &&Line| follows.ever(line, Kind::Loss) && !follows.ever(line, Kind::Miss);
    let doubtful = hit.turn.said().filter(is_for_loss).find(|line| reader.suggests(line, is_loss));
    doubtful.map_or(Ok(()), |line| Err(Unseen::unread(line, "a reply to a win").into()))
}

pub fn loss(seen: &Behaviour) -> Judged {
    let asked = &seen.numbers;
    let losses = seen.misses().filter(|miss| !miss.goes_on()).collect_vec();
    let own_line = losses.iter().find_map(|loss| losing_line(seen, loss));
    // "You failed" after every miss is only a reply, where the loss has a line of its own.
    let is_final = |line: &&Line| own_line.is_none() || line.words().has(WHOLE_GAME);
    for miss in seen.misses().filter(|miss| miss.goes_on() && !asked.is_used_up(miss.tries)) {
        if let Some(line) = seen.stated(miss, is_loss).filter(is_final) {
            return wrong_branch(mistakes::loss_too_early(asked, miss), &miss.turn, line);
        }
    }
    if seen.redrawn.is_none() {
        losses.iter().try_for_each(|loss| shows_true_secret(seen, loss))?;
    }

    let told = losses.iter().map(|loss| telling_of(seen, loss, &losses)).collect_vec();
    let Some((untold, _)) = losses.iter().zip(&told).find(|(_, told)| told.is_none()) else {
        let note = told.into_iter().flatten().max().ok_or(NOT_REACHED)?;
        let shows_secret = |loss: &&Guess| loss.turn.said().any(|line| line.shows(loss.secret));
        return Ok(note.or((!losses.iter().any(shows_secret)).then_some(NO_SECRET)));
    };
    let literal = seen.reader.literal(is_loss);
    if literal.is_none() && told.iter().all(Option::is_none) {
        let shows_in_score = seen.mode == Mode::Tournament && untold.turn.waits();
        return if shows_in_score { Ok(Some(SCORE_ONLY)) } else { Err(Unseen::NotWritten.into()) };
    }
    // Where the round has the wrong length, the message may be waiting for a try that never ends it.
    reached(losses.iter().all(|loss| Some(loss.tries) == asked.tries))?;
    let blame = Blame::skipping(literal.or(own_line.map(|line| line.at)), Blame::LastTest);
    broken(mistakes::loss_not_told(), &untold.turn, "", blame)
}

/// A line that only a loss gets, and that is more than a reply to its last guess.
fn losing_line<'g>(seen: &Behaviour, loss: &'g Guess) -> Option<&'g Line> {
    let mut own = loss.turn.said().filter(|line| seen.follows.no_other(line, Kind::Loss));
    own.find(|line| !seen.reader.states(line, |sign| matches!(sign, Sign::Reply(_))))
}

/// Whether a loss is told, with the note that its way of telling is worth.
fn telling_of(seen: &Behaviour, loss: &Guess, all: &[&Guess]) -> Option<Option<&'static str>> {
    if seen.stated(loss, is_loss).or(losing_line(seen, loss)).is_some() {
        return Some(None);
    }
    // A menu has numbers too, but the same ones whatever the secret is.
    let is_constant = |line: &Line| {
        let others = all.iter().filter(|other| other.secret != loss.secret);
        others.flat_map(|other| other.turn.said()).any(|same| same.text == line.text)
    };
    let is_score = |sign: Sign| matches!(sign, Sign::Wins | Sign::Losses | Sign::Score);
    let note = |line: &Line| {
        if line.words().has(GAME_OVER) {
            Some(GAME_OVER_ONLY)
        } else if seen.mode == Mode::Tournament && seen.reader.suggests(line, is_score) {
            Some(SCORE_ONLY)
        } else {
            (line.shows(loss.secret) && !is_constant(line)).then_some(SECRET_ONLY)
        }
    };
    loss.turn.said().filter(|line| !seen.follows.ever(line, Kind::Miss)).find_map(note).map(Some)
}

fn shows_true_secret(seen: &Behaviour, loss: &Guess) -> Judged<()> {
    // What a win gets too may be the next round's secret, shown for testing.
    let own = || loss.turn.said().filter(|line| seen.follows.only(line, Kind::Loss));
    if own().any(|line| line.shows(loss.secret)) {
        return Ok(());
    }
    let reveals = |sign: Sign| matches!(sign, Sign::Secret | Sign::Reveal);
    match own().find(|line| seen.reader.suggests(line, reveals)) {
        Some(line) if seen.reader.states(line, |sign| sign == Sign::Secret) => {
            wrong_line(mistakes::wrong_secret_shown(loss.secret), &loss.turn, line)
        }
        Some(line) if !line.words().has(ABOUT_THE_PLAYER) => {
            Err(Unseen::unread(line, "the secret").into())
        }
        _ => Ok(()),
    }
}
