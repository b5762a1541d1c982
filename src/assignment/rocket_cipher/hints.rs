//! How to go about each rule of the rocket and the cipher, without the code.

use super::RocketCipherRule;
use crate::logic::cipher::Mode;
use crate::logic::rocket::parts::Part;

pub fn hint(rule: RocketCipherRule) -> &'static str {
    use RocketCipherRule::*;
    match rule {
        AsksSize => {
            "Read the two numbers in `main`, and pass them to `drawRocket` in the same order. This shows once the first rows are drawn."
        }
        Draws(Part::Spacecraft) => {
            "One loop counts the rows, and inside it a loop for each piece prints that piece without ending the line. In Java's quotes, a backslash is written twice."
        }
        Draws(Part::Adapter) => {
            "Its second row starts one space earlier and has one more piece in the middle. The band below it comes again, so give that a method of its own."
        }
        Draws(Part::InstrumentUnit) => {
            "Its rows are alike: a loop prints the middle piece between the bars. A band follows them."
        }
        Draws(Part::Booster) => {
            "Draw one booster first: in its upper half the dots shrink as the peaks grow, and its lower half goes the other way. Then repeat it, with its band, for each booster."
        }
        Draws(Part::Tail) => {
            "It is a single row, drawn once after all the boosters. Count its spaces in the sample."
        }
        AsksMessage => {
            "Read the message as a whole line, then the key and the direction, and print what the chosen method returns. `nextInt` leaves the end of its line unread, so read that away before the message."
        }
        Shifts(Mode::Encrypt) => {
            "Build a new string a character at a time. A `char` is a number underneath, so you can add to it and turn the sum back into a `char`."
        }
        Shifts(Mode::Decrypt) => {
            "Go through the message as you do for encrypting, and move each character the other way."
        }
        Wraps(Mode::Encrypt) => {
            "Think of the characters as a circle. A code that lands past the last one must come back by a whole turn."
        }
        Wraps(Mode::Decrypt) => {
            "A code that lands before the space must go on by a whole turn. In Java, the remainder of a negative number is never positive."
        }
        LargeKeys => {
            "A whole turn of the circle changes nothing, so only the remainder of the key matters."
        }
    }
}
