//! What can be wrong with a cipher, and how that is put to the student.

use super::shift::Shift;
use crate::check::fault::{Explanation, shared_start};
use crate::logic::cipher::Mode;
use crate::logic::cipher::key::in_alphabet;
use crate::logic::text::{quoted, visible};

pub const MESSAGE_LEFT_OUT: &str =
    "The message is left out of this transcript, so its result was not checked.";
pub const OUTSIDE_ALPHABET: &str =
    "Characters outside the 95 of the alphabet were not checked: the handout does not cover them.";

pub fn no_message(line: usize) -> String {
    format!(
        "No message was typed after line {line}. If the program did not wait for one, nextLine() read the rest of the line that nextInt() left: call nextLine() once before it."
    )
}

pub fn unmatched_result(line: usize) -> String {
    format!(
        "The result on line {line} could not be matched. Use a message of plain ASCII, print only the result after its label, and copy the run to its end."
    )
}

pub enum CipherFault<'a> {
    WrongResult { shift: Shift<'a>, actual: &'a str },
    NoResult,
}

impl From<CipherFault<'_>> for Explanation {
    fn from(fault: CipherFault) -> Self {
        match fault {
            CipherFault::WrongResult { shift, actual } => wrong_result(shift, actual),
            CipherFault::NoResult => Self::new(
                "No result",
                "the encrypted or decrypted message",
                "The program took a message and a key, and ended without printing a result.",
            ),
        }
    }
}

fn wrong_result(shift: Shift, actual: &str) -> Explanation {
    let (message, key) = (shift.message(), shift.key);
    let expected = shift.apply(message);
    let same = shared_start(actual, &expected);
    let [typed, due, printed] = [message, &expected, actual].map(|text| text.chars().nth(same));
    let (title, direction) = match shift.mode {
        Mode::Encrypt => ("Encrypting", "on"),
        Mode::Decrypt => ("Decrypting", "back"),
    };
    let Some((typed, due)) = typed.zip(due) else {
        let rule = format!("The message has {same} characters, and so has its result.");
        return Explanation::new(title, expected, rule);
    };

    let show = |c: char| quoted(&visible(c.encode_utf8(&mut [0; 4])));
    let wraps = shift.wraps(typed);
    let wrap = if wraps { ", wrapping within the 95 characters from space to ~" } else { "" };
    let rule = format!("Key {key} moves {} {direction} to {}{wrap}.", show(typed), show(due));
    let is = |test: &dyn Fn(char) -> bool| printed.is_some_and(test);
    let is_outside = is(&|c| !in_alphabet(c) || c == '?');
    let opposite = Shift { mode: shift.mode.opposite(), ..shift };
    let letter_steps = |c: char| (i16::from(c as u8) - i16::from(typed as u8)).rem_euclid(26);
    let steps = shift.mode.offset(key).rem_euclid(26);
    let stays_a_letter = is(&|c| c.is_ascii_alphabetic() && letter_steps(c) == steps);
    let wraps_in_letters = typed.is_ascii_alphabetic() && stays_a_letter;
    let wraps_one_off = wraps && is(&|c| u32::from(c).abs_diff(due.into()) == 1);
    let ends_at_space = typed == ' ' && printed.is_none();
    let keeps_space = typed == ' ' && printed == Some(' ');
    let lacks_last = !wraps && printed.is_none() && same + 1 == message.chars().count();
    Explanation::new(title, &expected, rule).because(&[
        (opposite.gives(actual, false), "the shift goes the wrong way."),
        (ends_at_space, "next() reads one word; nextLine() reads the whole message."),
        (keeps_space, "spaces are skipped, though they are letters of this alphabet."),
        (wraps_one_off, "the wrap is off by one: the alphabet has 95 characters, not 94."),
        (shift.has_large_key() && is_outside, "the key is not reduced with % 95."),
        (wraps_in_letters, "it wraps within the 26 letters, not the 95 characters."),
        (
            wraps && is_outside,
            "no wrap, or one that fails here, so the result leaves the alphabet.",
        ),
        (lacks_last, "the loop stops one character before the end."),
    ])
}
