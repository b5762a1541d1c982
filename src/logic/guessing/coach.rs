//! Best play, found by trying every line of play.

use super::round::Round;
use super::rules::{Mode, Reply, SECRETS, TRIES};

/// A guess that could have been bettered.
#[derive(Debug, PartialEq, Eq)]
pub struct Advice {
    /// From 1.
    pub try_number: usize,
    pub guess: u16,
    pub better: u16,
    /// The secrets that were possible at the time, and how many of them each guess could win.
    pub possible: usize,
    pub guess_wins: usize,
    pub better_wins: usize,
}

/// The secrets that fit every reply so far.
pub fn possible(tries: &[(u16, Reply)]) -> Vec<u16> {
    let fits = |secret: &u16| {
        tries.iter().all(|&(guess, reply)| reply.allows(guess.into(), (*secret).into()))
    };
    SECRETS.filter(fits).collect()
}

/// The first guess of a round that gave up some chance of winning.
pub fn review(mode: Mode, round: &Round) -> Option<Advice> {
    round.tries.iter().enumerate().find_map(|(index, &(guess, _))| {
        let secrets = possible(&round.tries[..index]);
        let guess_wins = wins_after(mode, index, &secrets, guess);
        let (better, better_wins) = best_guess(mode, index, &secrets);
        (better_wins > guess_wins).then_some(Advice {
            try_number: index + 1,
            guess,
            better,
            possible: secrets.len(),
            guess_wins,
            better_wins,
        })
    })
}

/// How many of the ten secrets best play wins.
pub fn best_wins(mode: Mode) -> usize {
    best_guess(mode, 0, &possible(&[])).1
}

/// A best guess, if possible one that may be right, and how many of `secrets` it goes on to win.
fn best_guess(mode: Mode, try_index: usize, secrets: &[u16]) -> (u16, usize) {
    let guesses = secrets.iter().copied().chain(SECRETS);
    let scored = guesses.map(|guess| (guess, wins_after(mode, try_index, secrets, guess)));
    scored.fold((*SECRETS.start(), 0), |best, next| if next.1 > best.1 { next } else { best })
}

fn wins_after(mode: Mode, try_index: usize, secrets: &[u16], guess: u16) -> usize {
    let mut wins = usize::from(secrets.contains(&guess));
    if try_index + 1 == TRIES {
        return wins;
    }
    for miss in [Reply::Hot, Reply::Warm, Reply::Cold, Reply::Wrong] {
        let mut left = secrets.to_vec();
        left.retain(|&secret| mode.reply(try_index, guess.into(), secret.into()) == miss);
        if !left.is_empty() {
            wins += best_guess(mode, try_index + 1, &left).1;
        }
    }
    wins
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play_best(secret: u16) -> Round {
        let mut round = Round { secret, tries: Vec::new() };
        while !round.is_over() {
            let index = round.tries.len();
            let (guess, _) = best_guess(Mode::Hints, index, &possible(&round.tries));
            round.tries.push((guess, Mode::Hints.reply(index, guess.into(), secret.into())));
        }
        round
    }

    #[test]
    fn best_play_wins_nine_secrets_with_hints_and_three_without() {
        assert_eq!(SECRETS.filter(|&secret| play_best(secret).is_won()).count(), 9);
        assert_eq!(best_wins(Mode::Hints), 9);
        assert_eq!(best_wins(Mode::Classic), 3);
    }

    #[test]
    fn best_play_gets_no_advice() {
        for secret in SECRETS {
            assert_eq!(review(Mode::Hints, &play_best(secret)), None);
        }
    }

    #[test]
    fn a_guess_that_was_ruled_out_is_pointed_out() {
        let tries = vec![(4, Reply::Hot), (3, Reply::Warm), (9, Reply::Wrong)];
        let advice = review(Mode::Hints, &Round { secret: 5, tries }).unwrap();
        assert_eq!((advice.try_number, advice.better, advice.possible), (3, 5, 1));
        assert_eq!((advice.guess_wins, advice.better_wins), (0, 1));
    }
}
