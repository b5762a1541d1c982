//! What can be wrong with an escape room, and how that is put to the student. Mistakes that a
//! single run can show too are in `check`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::check::escape::faults::EscapeFault;
use crate::check::fault::Explanation;
use crate::logic::escape_room::console::{VERIFIED, outcome, value_prompt};
use crate::logic::escape_room::puzzles::pattern_line;
use crate::logic::escape_room::{Average, Cell, MasterCode, Time, working};
use crate::logic::number::Decimal;
use crate::logic::text::counted;

pub const OTHER_KEY: &str = "The handout leaves open whether the name's length counts a space, and whether a digit sum of 0 counts as no digits. The program's reading is accepted.";
pub const ZERO_IS_NO_DIGITS: &str = "Key 0 could not be tried: the program takes a digit sum of 0 for no digits, and uses the name's length. The task gives such a name key 0, but the handout can be read either way, so the rule passes on the other keys' patterns.";
pub const OWN_MESSAGES: &str = "Some of the time's messages are in words of the program's own. They were understood by when they are printed.";
pub const OWN_OUTCOME: &str = "The outcome is in words of the program's own. They differ rightly between even and odd codes, but which of them means an escape was not checked.";

const FIXED_POSITION: &str = "The same position every time";

pub fn value_count(count: usize, wanted: usize) -> Explanation {
    let rule = format!("The memory bank has {wanted} values, and this program asks for {count}.");
    Explanation::new("The number of values", format!("{wanted} values"), rule)
}

fn any_position(due: &RangeInclusive<i64>) -> String {
    format!("a position from {} to {}", due.start(), due.end())
}

pub fn no_such_position(position: i64, due: &RangeInclusive<i64>) -> Explanation {
    let due = any_position(due);
    let rule = format!("The question needs {due}, and here it asks for value {position}.");
    Explanation::new("A position that does not exist", due, rule)
        .because(&[(position == 0, "a random range starts at 0 unless 1 is added to it.")])
}

pub fn no_draw(due: &RangeInclusive<i64>) -> Explanation {
    let rule = "The program draws no random number before its question.";
    Explanation::new(FIXED_POSITION, any_position(due), rule)
}

pub fn never_asked(missing: &[i64], due: &RangeInclusive<i64>, is_fixed: bool) -> Explanation {
    let rule = format!(
        "With rolls from the lowest to the highest, the program never asks for position {}.",
        missing.iter().join(", ")
    );
    let title = if is_fixed { FIXED_POSITION } else { "A position that is never asked" };
    Explanation::new(title, any_position(due), rule)
}

/// `due` is the value at the `position` that the question names.
pub fn check(position: Option<i64>, due: i32, typed: i32, passing: &[i32]) -> Explanation {
    let asked = match position {
        Some(position) => format!("Value {position} was {due}, so only that"),
        None => "Only one value".to_owned(),
    };
    let accepted = match passing {
        [] => "none of the values".to_owned(),
        [only] => format!("the answer {only}"),
        _ => format!("the answers {}", passing.iter().join(", ")),
    };
    let rule = format!("{asked} should pass the check. The program accepts {accepted}.");
    let expected = if position.is_some() && typed == due { VERIFIED } else { "a failed check" };
    Explanation::new("The memory check", expected, rule)
}

pub fn no_retry(misses: usize) -> Explanation {
    let rule = format!(
        "After a wrong answer the program starts over with all the values, and after {} this one does not.",
        counted(misses, "miss", "misses")
    );
    Explanation::new("No retry", value_prompt(1), rule)
        .because(&[(misses > 1, "an if where a loop belongs.")])
}

pub fn partial_retry(count: usize, wanted: usize) -> Explanation {
    let asks = if count == wanted { "no question about them" } else { &format!("{count} of them") };
    let rule = format!(
        "After a miss, all {wanted} values are asked anew, and then one of them again. This program asks {asks}."
    );
    Explanation::new("An incomplete retry", "all the values, and a new question", rule)
}

pub fn retry_never_passes() -> Explanation {
    let rule = "After a miss and new values, none of them passes the memory check.";
    Explanation::new("The retry never passes", "a check of the new values", rule)
}

pub fn retry_after_pass() -> Explanation {
    let rule = "Only a miss starts the memory bank again. Here the right answer does too, so check what is meant to end the loop.";
    Explanation::new("A right answer does not end the retries", "the next puzzle", rule)
}

/// `fresh` is the line that the same values give without a miss before them.
pub fn stale_average(fresh: &str) -> Explanation {
    let rule = "The same values have another average after a miss than without one.";
    Explanation::new("Old values count after a retry", fresh.trim(), rule)
        .because(&[(true, "the sum is not set back to 0 for each attempt.")])
}

pub fn average(values: &[Decimal], said: Option<Decimal>) -> Explanation {
    let average = Average::of_all(values);
    let rule = format!("The average of {} is {average}.", values.iter().join(", "));
    let is_cut = said.and_then(Decimal::whole) == Some(average.integer_part());
    let cause = "integer division, which drops the decimals. Make one of its two numbers a double.";
    Explanation::new("The average", format!("{VERIFIED} {average}"), rule)
        .because(&[(is_cut, cause)])
}

pub fn decimals(average: Average) -> Explanation {
    let rule = "The average is shown with exactly two decimals.";
    Explanation::new("The average's decimals", average, rule)
}

pub fn cell(due: &[Cell], key: u32, number: u32, said: Cell) -> Explanation {
    Explanation {
        expected: pattern_line(due),
        ..EscapeFault::WrongCell { key, number, said }.into()
    }
}

pub fn cell_count(due: &[Cell], count: usize) -> Explanation {
    let rule = format!("The pattern has {} cells, and this one has {count}.", due.len());
    Explanation::new("The pattern's length", pattern_line(due), rule)
}

pub fn time_format(time: Time) -> Explanation {
    Explanation::new("The time's format", time, "Hours, minutes and seconds each have two digits.")
}

/// `alike` is a time with another message that gets the same words.
pub fn message(time: Time, alike: Option<&Time>, is_second: bool) -> Explanation {
    let mut rule = working::message(time);
    if let Some(alike) = alike {
        rule += &format!(" At hour {}, the program says the very same.", alike.hours());
    }
    let title = if is_second { "Two messages for one time" } else { "The time's message" };
    Explanation::new(title, time.message(), rule)
        .because(&[(is_second, "a missing break or else, so that two branches run.")])
}

pub fn wrong_outcome(code: i64, is_shown: bool, is_both: bool) -> Explanation {
    let escapes = MasterCode::opens_with(code);
    let result = if escapes { "even, so the escape succeeds" } else { "odd, so access is denied" };
    let mut rule = format!("The master code {code} is {result}.");
    if !is_shown {
        rule += " The program does not show its code, so the mistake may be in that.";
    }
    let title = if is_both { "Both denied and escaped" } else { "The wrong outcome" };
    Explanation::new(title, outcome(escapes), rule)
        .because(&[(is_both, "this message is not in an else.")])
}
