//! How a round's faults are put to the student.

use crate::check::console::Line;
use crate::check::findings::Stop;
use crate::logic::guessing::Reply;
use crate::logic::number::Decimal;
use itertools::Itertools;

pub const RANGE_FROM_ZERO: &str =
    "a random range that starts at 0. (int) (Math.random() * 10) + 1 gives 1 to 10.";
pub const ONE_TOO_MANY: &str = "<= where < belongs, in a loop that counts from 0.";
pub const ONE_TOO_FEW: &str = "< where <= belongs, in a loop that counts from 1.";

/// The program said `said`, where the secret that it named calls for `due`.
pub fn wrong_reply(line: &Line, guess: i64, secret: i64, said: Reply, due: Reply) -> Stop {
    let distance = guess.abs_diff(secret);
    let rule = format!(
        "The secret was {secret} and the guess {guess} is {distance} away, so the reply is “{due}”."
    );
    let cause = match (Reply::hint(guess, secret), said) {
        (Reply::Right, _) => Some("this try is never tested for a win, or a hint is tested first."),
        (Reply::Hot | Reply::Warm, Reply::Cold) | (Reply::Cold, Reply::Hot) => {
            Some("a missing absolute value. A guess may be above or below the secret.")
        }
        (Reply::Cold, Reply::Warm) if distance == 3 => {
            Some("> where >= belongs: 3 away is already cold.")
        }
        _ => None,
    };
    Stop::fault(line, &due.to_string(), &rule).because(cause)
}

/// The reply is true of none of the secrets that earlier replies left.
pub fn impossible_reply(
    line: &Line,
    guess: i64,
    said: Reply,
    left: &[i64],
    due: &dyn Fn(i64) -> Reply,
) -> Stop {
    let replies = [Reply::Right, Reply::Hot, Reply::Warm, Reply::Cold, Reply::Wrong];
    let possible =
        replies.into_iter().filter(|&reply| left.iter().any(|&secret| due(secret) == reply));
    let (possible, left) =
        (IntoIterator::into_iter(possible).join(" or "), IntoIterator::into_iter(left).join(", "));
    let rule = format!(
        "The replies so far leave only {left} as the secret, and for none of them is {guess} “{said}”."
    );
    Stop::fault(line, &possible, &rule)
}

pub fn out_of_range(line: &Line, secret: Decimal, expected: &str) -> Stop {
    let rule = format!("The secret is a whole number from 1 to 10, and here it is {secret}.");
    let cause = match secret.whole() {
        Some(0) => RANGE_FROM_ZERO,
        Some(_) => "a random range that is too wide.",
        None => "the random number is not made a whole one.",
    };
    Stop::fault(line, expected, &rule).because(cause)
}

pub fn asks_again(line: &Line, won: bool) -> Stop {
    let (rule, cause) = if won {
        (
            "The round ends at the right guess, and this asks for another.",
            "the loop does not stop after a win.",
        )
    } else {
        ("A round has three tries, and this is a fourth.", ONE_TOO_MANY)
    };
    Stop::fault(line, "the end of the round", rule).because(cause)
}
