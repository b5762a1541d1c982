//! The rules of a single game. Each holds what was seen against the assignment.

use itertools::Itertools;

use super::behaviour::{Behaviour, Guess, Kind};
use super::mistakes::{GAME_OVER_ONLY, Mistake, OWN_HINTS, OWN_WIN, SCORE_ONLY, SECRET_ONLY};
use super::secret::is_win;
use super::tournament_rules::{new_secret, rating, rounds, score};
use crate::assignment::guessing::{GuessRule, Guessing};
use crate::check::guess::says::Sign;
use crate::check::guess::vocabulary::{GAME_OVER, WHOLE_GAME};
use crate::check::vocabulary::Phrases;
use crate::logic::guessing::{Mode, Reply};
use crate::tester::blame::Blame;
use crate::tester::ending::ends;
use crate::tester::judgement::{Judged, KEPT, NOT_REACHED, Unseen, broken, reached, unless_broken};
use crate::tester::play::Line;
use crate::tester::replies::{
    Choice, Follows, Heard, Misreply, first_misreply, has_own_words, hear,
};

/// A number in a line with one of these may be the last guess or the score.
const ABOUT_THE_PLAYER: Phrases = &["you", "your"];

pub fn judge(rule: GuessRule, asked: &Guessing, seen: &Behaviour) -> Judged {
    let judged = match rule {
        GuessRule::Range => return range(asked, seen),
        GuessRule::Win => return win(asked, seen),
        GuessRule::Hints => return hints(asked, seen),
        GuessRule::Random => random(seen),
        GuessRule::Tries => tries(asked, seen, |_| true),
        GuessRule::Loss => loss(asked, seen),
        GuessRule::Rounds => rounds(asked, seen),
        GuessRule::NewSecret => new_secret(asked, seen),
        GuessRule::Score => score(asked, seen),
        GuessRule::Rating => rating(asked, seen),
        GuessRule::Ends => ends(&seen.troubles, &seen.endings),
    };
    // Where a miss wins, rounds end at points where the tester takes them to go on.
    unless_broken(|| no_miss_wins(asked, seen), judged)
}

fn range(asked: &Guessing, seen: &Behaviour) -> Judged {
    let (numbers, drawn) = (&asked.numbers, &seen.secrets.numbers);
    reached(drawn.len() > 1)?;
    let wanted = || numbers.secrets.clone().map(i64::from);
    let later = seen.tournaments.iter().flat_map(|tournament| &tournament.rounds);
    let later = later.filter_map(|round| Some((round.secret.as_ref()?, &round.start)));
    let is_outside = |secret: i64| {
        u16::try_from(secret).ok().is_none_or(|secret| !numbers.secrets.contains(&secret))
    };
    if let Some((&secret, start)) =
        drawn.iter().chain(later).find(|(secret, _)| is_outside(**secret))
    {
        let mistake = Mistake::SecretOutside { secret, drawn: &seen.secrets };
        return broken(
            (mistake, asked),
            &start.answer(secret),
            &format!("the secret {secret}"),
            Blame::Draw,
        );
    }
    let missing = wanted().filter(|secret| !drawn.contains_key(secret)).collect_vec();
    match (drawn.last_key_value(), &seen.without_secret) {
        (Some((secret, start)), _) if !missing.is_empty() && seen.troubles.is_empty() => {
            let mistake =
                Mistake::NeverDrawn { missing: &missing, launches: seen.secrets.launches };
            broken(
                (mistake, asked),
                &start.answer(secret),
                &format!("never {}", missing[0]),
                Blame::Draw,
            )
        }
        _ if !missing.is_empty() => Err(NOT_REACHED.into()),
        (_, Some(start)) => {
            broken((Mistake::NoGuessWins, asked), start, "no guess wins", Blame::Draw)
        }
        _ => KEPT,
    }
}

pub fn random(seen: &Behaviour) -> Judged {
    if let Some((turn, before, after)) = &seen.redrawn {
        let mistake = Mistake::redrawn(*before, *after);
        return broken(mistake, turn, &format!("the secret {after}"), Blame::Draw);
    }
    match seen.secrets.numbers.iter().at_most_one() {
        Ok(Some((&secret, start))) if seen.troubles.is_empty() || start.last_draw().is_none() => {
            let won = start.answer(secret);
            let drawn = Blame::Kept(secret as f64);
            let mistake = Mistake::same_secret(secret, won.last_draw().is_some());
            broken(mistake, &won, &format!("always {secret}"), Blame::Draw.or(drawn))
        }
        Ok(_) => Err(NOT_REACHED.into()),
        Err(_) => KEPT,
    }
}

fn is_loss(sign: Sign) -> bool {
    sign == Sign::Outcome { won: false }
}

fn is_denial(sign: Sign) -> bool {
    is_loss(sign) || sign == Sign::Reply(Reply::Wrong)
}

fn hint_of(sign: Sign) -> Option<Reply> {
    if let Sign::Reply(reply) = sign { Some(reply).filter(|reply| reply.is_hint()) } else { None }
}

impl Behaviour {
    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Guess> + Clone {
        self.guesses.iter().filter(move |guess| guess.kind() == kind)
    }

    /// The misses that the program itself takes for misses, and comes through.
    fn misses(&self) -> impl Iterator<Item = &Guess> + Clone {
        let misses = self.guesses.iter().filter(|guess| guess.kind() != Kind::Win);
        misses.filter(|miss| !miss.turn.went_wrong() && self.stated(miss, is_win).is_none())
    }

    fn stated<'g>(&self, guess: &'g Guess, is_wanted: impl Fn(Sign) -> bool) -> Option<&'g Line> {
        guess.turn.said().find(|line| self.reader.states(line, &is_wanted))
    }

    /// Learnt from first rounds, which no earlier round can have spoiled.
    fn follows(&self) -> Follows<'_, Kind> {
        let first_round = self.guesses.iter().filter(|guess| guess.round == 0);
        Follows::new(first_round.map(|guess| (guess.kind(), guess.turn.said())))
    }

    /// The line that tells the player of a win. A tournament may leave that to its score.
    fn winning_line<'g>(&self, hit: &'g Guess, follows: &Follows<Kind>) -> Option<&'g Line> {
        let is_score = |line: &&Line| {
            !hit.goes_on()
                && self.reader.suggests(line, |sign| matches!(sign, Sign::Wins | Sign::Score))
        };
        let own = || {
            hit.turn
                .said()
                .filter(|line| !follows.ever(line, Kind::Miss) && !follows.ever(line, Kind::Loss))
        };
        self.stated(hit, is_win)
            .or_else(|| own().find(|line| self.reader.suggests(line, is_win)))
            .or_else(|| own().next())
            .or_else(|| {
                hit.turn.said().find(is_score).filter(|_| {
                    self.mode == Mode::Tournament && self.stated(hit, is_denial).is_none()
                })
            })
    }
}

fn no_miss_wins(asked: &Guessing, seen: &Behaviour) -> Judged {
    let follows = seen.follows();
    // In other words than ours, a later round's loss may be told just as the first round's win is.
    let tells_first_loss = seen
        .of_kind(Kind::Loss)
        .any(|loss| loss.round == 0 && loss.turn.said().any(|line| follows.only(line, Kind::Loss)));
    let by_own_words = |miss: &'_ Guess| {
        let is_told_as_loss = miss.goes_on()
            || !tells_first_loss
            || miss.turn.said().any(|line| follows.only(line, Kind::Loss));
        miss.turn.said().position(|line| {
            !is_told_as_loss && !line.has_digits() && follows.only(line, Kind::Win)
        })
    };
    for miss in seen.guesses.iter().filter(|guess| guess.kind() != Kind::Win) {
        if let Some(line) =
            seen.stated(miss, is_win).or_else(|| miss.turn.said().nth(by_own_words(miss)?))
        {
            return broken(
                (Mistake::MissWins(miss), asked),
                &miss.turn,
                &line.text,
                Blame::cause_of(line),
            );
        }
    }
    KEPT
}

pub fn win(asked: &Guessing, seen: &Behaviour) -> Judged {
    no_miss_wins(asked, seen)?;
    if let Some((guess, line)) = &seen.refused {
        return broken(
            (Mistake::Refused(guess), asked),
            &guess.turn,
            &line.text,
            Blame::cause_of(line),
        );
    }
    let (follows, literal) = (seen.follows(), seen.reader.literal(is_win));
    let hits = seen
        .of_kind(Kind::Win)
        .filter(|hit| hit.try_index < asked.numbers.tries)
        .map(|hit| (hit, seen.winning_line(hit, &follows)))
        .collect_vec();
    if literal.is_none() && hits.iter().all(|(_, told)| told.is_none()) && seen.troubles.is_empty()
    {
        return Err(Unseen::NotWritten.into());
    }
    if let (Some(start), []) = (&seen.without_secret, &hits[..]) {
        let blame = Blame::skipping(literal, Blame::Draw);
        return broken(
            (Mistake::NoGuessWins, asked),
            &start.answer(asked.numbers.secrets.start()),
            "no guess wins",
            blame,
        );
    }
    for &(hit, told) in &hits {
        let denial = seen.stated(hit, is_denial);
        match (told, denial) {
            (Some(told), Some(line)) if !std::ptr::eq(told, line) => {
                return broken(
                    (Mistake::WinDenied(hit), asked),
                    &hit.turn,
                    &line.text,
                    Blame::Line(line.at),
                );
            }
            (None, _) if hit.turn.went_wrong() => {}
            (None, _) | (_, Some(_)) => {
                let actual = denial.or(hit.turn.said().next()).map_or("", |line| &line.text);
                return broken(
                    (Mistake::WinNotTold(hit), asked),
                    &hit.turn,
                    actual,
                    Blame::skipping(literal, Blame::LastTest),
                );
            }
            (Some(told), None)
                if seen.reader.suggests(told, is_denial) && !seen.reader.suggests(told, is_win) =>
            {
                return Err(Unseen::unread(told, "a win").into());
            }
            (Some(_), None) => {}
        }
        let seems_lost = |line: &&Line| {
            seen.reader.suggests(line, is_loss)
                && follows.ever(line, Kind::Loss)
                && !follows.ever(line, Kind::Miss)
        };
        if let Some(line) = hit.turn.said().find(seems_lost) {
            return Err(Unseen::unread(line, "a reply to a win").into());
        }
    }
    let mut told = hits.iter().filter_map(|(_, told)| *told).peekable();
    reached(
        told.peek().is_some() && seen.misses().next().is_some()
            || told.peek().is_some() && !seen.troubles.is_empty(),
    )?;
    Ok(told.all(|line| seen.reader.read(line).signs.is_empty()).then_some(OWN_WIN))
}

fn hints(asked: &Guessing, seen: &Behaviour) -> Judged {
    let due = |guess: &Guess| asked.numbers.hint(guess.number, guess.secret);
    let literal = |hint: Reply| seen.reader.literal(|sign| sign == Sign::Reply(hint));
    // The last miss needs no hint, unless a round has no other.
    let has_second_try = seen.misses().any(Guess::goes_on);
    let needs_hint = |miss: &&Guess| {
        miss.try_index + 1 < asked.numbers.tries && (miss.goes_on() || !has_second_try)
    };
    let misses = seen.misses().filter(needs_hint).collect_vec();
    let choices = misses.iter().map(|miss| Choice {
        due: due(miss),
        turn: &miss.turn,
        lines: miss.turn.said().collect(),
    });
    let heard = hear(&choices.collect_vec(), &seen.reader, hint_of)?;

    if let Some((index, misreply)) = first_misreply(heard.iter().copied().enumerate()) {
        let miss = misses[index];
        let is_sound = |side: bool| {
            let mut on_side =
                misses.iter().zip(&heard).filter(|(miss, _)| (miss.number > miss.secret) == side);
            on_side.all(|(_, heard)| !matches!(heard, Heard::Fault(_)))
        };
        let is_one_sided = is_sound(miss.number < miss.secret);
        let other =
            if let Misreply::Alike { other, .. } = misreply { Some(misses[other]) } else { None };
        let mut blame = misreply.blame(due(miss), literal);
        if is_one_sided {
            let number = -(miss.number - miss.secret).abs() as f64;
            blame = Blame::Formula { number, shown: None, ingredients: Vec::new() }.or(blame);
        }
        return broken(
            (Mistake::Hint { miss, other, is_one_sided }, asked),
            &miss.turn,
            misreply.text(),
            blame,
        );
    }
    // A hint that is not needed must still be true. One in place of a win is that rule's fault.
    let is_judged =
        |guess: &&Guess| (guess.kind() == Kind::Win) == seen.stated(guess, is_win).is_some();
    for guess in seen.guesses.iter().filter(is_judged) {
        if let Some(line) =
            seen.stated(guess, |sign| hint_of(sign).is_some_and(|said| said != due(guess)))
        {
            let mistake = Mistake::Hint { miss: guess, other: None, is_one_sided: false };
            return broken((mistake, asked), &guess.turn, &line.text, Blame::cause_of(line));
        }
    }
    let has_own_words = has_own_words(heard.into_iter(), "hot, warm or cold")?;
    reached(
        [Reply::Hot, Reply::Warm, Reply::Cold]
            .iter()
            .all(|&hint| misses.iter().any(|miss| due(miss) == hint)),
    )?;
    Ok(has_own_words.then_some(OWN_HINTS))
}

/// Over the guesses of the rounds that `is_judged` accepts.
pub fn tries(asked: &Guessing, seen: &Behaviour, is_judged: fn(usize) -> bool) -> Judged {
    let (wanted, follows) = (asked.numbers.tries, seen.follows());
    let misses = seen.misses().filter(|miss| is_judged(miss.round));
    let try_loop =
        seen.guesses.iter().filter(|guess| guess.goes_on()).find_map(|guess| guess.turn.repeated);
    let blame = || try_loop.map_or(Blame::LastTest, |repeated| Blame::Line(repeated.at));
    if let Some(last) = misses.clone().find(|miss| !miss.goes_on() && miss.try_index + 1 < wanted) {
        if try_loop.is_none() && seen.reader.literal(is_loss).is_none() {
            return Err(Unseen::NotWritten.into());
        }
        return broken(
            (Mistake::TooFewTries(last), asked),
            &last.turn,
            "the end of the round",
            blame(),
        );
    }
    if let Some(last) = misses.clone().find(|miss| miss.goes_on() && miss.try_index + 1 >= wanted) {
        let most =
            misses.clone().filter(|miss| !miss.goes_on()).map(|miss| miss.try_index + 1).max();
        return broken((Mistake::TooManyTries { most }, asked), &last.turn, "another try", blame());
    }
    let hits = seen.of_kind(Kind::Win).filter(|hit| is_judged(hit.round) && !hit.turn.went_wrong());
    let told = hits.filter_map(|hit| Some((hit, seen.winning_line(hit, &follows)?))).collect_vec();
    if let Some((hit, line)) = told.iter().find(|(hit, _)| hit.goes_on()) {
        return broken(
            (Mistake::GoesOnAfterWin, asked),
            &hit.turn,
            "another try",
            Blame::Line(line.at),
        );
    }
    let ends_early = seen
        .of_kind(Kind::Win)
        .any(|hit| !hit.goes_on() && !hit.turn.went_wrong() && hit.try_index + 1 < wanted.max(2));
    reached(ends_early && misses.clone().any(|miss| !miss.goes_on()))?;
    KEPT
}

fn loss(asked: &Guessing, seen: &Behaviour) -> Judged {
    let (follows, literal) = (seen.follows(), seen.reader.literal(is_loss));
    let losses = seen.misses().filter(|miss| !miss.goes_on()).collect_vec();
    // "You failed" after every miss is only a reply, where the loss has a line of its own.
    let has_own_line = losses.iter().any(|loss| seen.losing_line(loss, &follows).is_some());
    for miss in
        seen.misses().filter(|miss| miss.goes_on() && miss.try_index + 1 < asked.numbers.tries)
    {
        if let Some(line) =
            seen.stated(miss, is_loss).filter(|line| !has_own_line || line.words().has(WHOLE_GAME))
        {
            return broken(
                (Mistake::LossTooEarly(miss), asked),
                &miss.turn,
                &line.text,
                Blame::cause_of(line),
            );
        }
    }
    losses
        .iter()
        .filter(|_| seen.redrawn.is_none())
        .try_for_each(|loss| shows_true_secret(asked, seen, loss, &follows))?;

    let told = losses
        .iter()
        .map(|loss| seen.telling_of(loss, &losses, &follows).ok_or(loss))
        .collect_vec();
    // Where the round has the wrong length, the message may be waiting for a try that never ends it.
    let has_its_tries = losses.iter().all(|loss| loss.try_index + 1 == asked.numbers.tries);
    match told.iter().find_map(|told| told.err()) {
        Some(loss) if literal.is_none() && told.iter().all(Result::is_err) => {
            if asked.mode == Mode::Tournament && loss.turn.waits() {
                Ok(Some(SCORE_ONLY))
            } else {
                Err(Unseen::NotWritten.into())
            }
        }
        Some(loss) if has_its_tries => {
            let elsewhere = losses
                .iter()
                .find_map(|other| seen.losing_line(other, &follows))
                .map(|line| line.at);
            broken(
                (Mistake::LossNotTold, asked),
                &loss.turn,
                "",
                Blame::skipping(literal.or(elsewhere), Blame::LastTest),
            )
        }
        Some(_) => Err(NOT_REACHED.into()),
        None => told.into_iter().flatten().max().ok_or(NOT_REACHED.into()),
    }
}

fn shows(line: &Line, number: i64) -> bool {
    line.has_digits() && line.words().numbers.iter().any(|shown| shown.whole() == Some(number))
}

impl Behaviour {
    /// A line that only a loss gets, and that is more than a reply to its last guess.
    fn losing_line<'g>(&self, loss: &'g Guess, follows: &Follows<Kind>) -> Option<&'g Line> {
        let is_reply =
            |line: &Line| self.reader.states(line, |sign| matches!(sign, Sign::Reply(_)));
        loss.turn.said().find(|line| {
            !follows.ever(line, Kind::Miss) && !follows.ever(line, Kind::Win) && !is_reply(line)
        })
    }

    /// Whether a loss is told, with the note that its way of telling is worth.
    fn telling_of(
        &self,
        loss: &Guess,
        all: &[&Guess],
        follows: &Follows<Kind>,
    ) -> Option<Option<&'static str>> {
        let mut closing = loss.turn.said().filter(|line| !follows.ever(line, Kind::Miss));
        // A menu has numbers too, but the same ones whatever the secret is.
        let is_constant = |line: &Line| {
            all.iter().any(|other| {
                other.secret != loss.secret && other.turn.said().any(|same| same.text == line.text)
            })
        };
        let is_score = |sign: Sign| {
            matches!(sign, Sign::Wins | Sign::Losses | Sign::Score) && self.mode == Mode::Tournament
        };
        if self.stated(loss, is_loss).or(self.losing_line(loss, follows)).is_some() {
            return Some(None);
        }
        closing.find_map(|line| match line {
            _ if line.words().has(GAME_OVER) => Some(Some(GAME_OVER_ONLY)),
            _ if self.reader.suggests(line, is_score) => Some(Some(SCORE_ONLY)),
            _ => (shows(line, loss.secret) && !is_constant(line)).then_some(Some(SECRET_ONLY)),
        })
    }
}

fn shows_true_secret(
    asked: &Guessing,
    seen: &Behaviour,
    loss: &Guess,
    follows: &Follows<Kind>,
) -> Judged<()> {
    // What a win gets too may be the next round's secret, shown for testing.
    let mut own = loss.turn.said().filter(|line| follows.only(line, Kind::Loss));
    if own.clone().any(|line| shows(line, loss.secret)) {
        return Ok(());
    }
    let reveals = |line: &&Line| {
        seen.reader.suggests(line, |sign| matches!(sign, Sign::Secret | Sign::Reveal))
    };
    match own.find(reveals) {
        Some(line) if seen.reader.states(line, |sign| sign == Sign::Secret) => broken(
            (Mistake::WrongSecretShown(loss), asked),
            &loss.turn,
            &line.text,
            Blame::Line(line.at),
        ),
        Some(line) if !line.words().has(ABOUT_THE_PLAYER) => {
            Err(Unseen::unread(line, "the secret").into())
        }
        _ => Ok(()),
    }
}
