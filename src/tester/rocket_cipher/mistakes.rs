//! What can be wrong with the rocket and the cipher, and how that is put to the student. A wrong
//! row or character, which a single run can show too, is in `check`.

use super::cipher_trials::{Trial, method_name};
use crate::check::fault::Explanation;
use crate::logic::cipher::key::LETTERS;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::logic::text::{counted, quoted};

pub const REFUSES_LARGE_KEYS: &str =
    "The program refuses keys larger than its alphabet, which the handout leaves as a challenge.";

pub fn other_rocket(asked: Rocket, is_swapped: bool) -> Explanation {
    let asked = asked.described();
    let rule =
        format!("The numbers that were typed ask for {asked}, and the program draws another.");
    let cause = "the size and the number of boosters are passed in the wrong order.";
    Explanation::new("Another rocket than was asked", asked, rule).because(&[(is_swapped, cause)])
}

pub fn too_many_rows(rocket: Rocket, part: Part, rows: usize) -> Explanation {
    let (rocket, due) = (rocket.described(), counted(rocket.height_of(part), "row", "rows"));
    let name = if part == Part::Booster { "boosters".to_owned() } else { part.to_string() };
    let rule = format!("In {rocket}, {due} belong to the {name}, and this program draws {rows}.");
    Explanation::new(format!("Too many rows in the {name}"), format!("the end of the {name}"), rule)
}

pub fn booster_count(rocket: Rocket, drawn: &str) -> Explanation {
    let rule = format!("For {}, the program draws {drawn}.", rocket.described());
    Explanation::new(
        "The number of boosters",
        counted(rocket.boosters, "booster", "boosters"),
        rule,
    )
}

pub fn message_not_read() -> Explanation {
    let rule = "The program asks for a message, and goes on without waiting for one.";
    let cause = "nextLine() reads the empty rest of the line that nextInt() or next() left.";
    Explanation::new("The message is never read", "a pause for the message", rule)
        .because(&[(true, cause)])
}

/// `result` is what the program's own method gives for the same message and key.
pub fn not_passed_on(trial: &Trial, result: &str) -> Explanation {
    let (message, key, method) = (quoted(&trial.message), trial.key, method_name(trial.mode));
    let rule = format!(
        "For {message} and key {key}, the program's own {method} method gives {}, and that is not what it shows.",
        quoted(result)
    );
    let cause =
        "only the message's first word is used. next() reads one word, and nextLine() all of them.";
    Explanation::new("The console shows another result", result, rule)
        .because(&[(trial.message.contains(' '), cause)])
}

pub fn key_refused(key: u16) -> Explanation {
    let rule =
        format!("Every key from 1 to {LETTERS} has to work, and the program turns down {key}.");
    Explanation::new("A key is refused", "the shifted message", rule)
        .because(&[(key == u16::from(LETTERS), "the test of the key is off by one.")])
}

pub fn no_result(trial: &Trial) -> Explanation {
    let (message, key) = (quoted(&trial.message), trial.key);
    let rule = format!("With the message {message} and key {key}, the program shows no result.");
    Explanation::new("No result", trial.due(), rule)
}
