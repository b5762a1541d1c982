//! What can be wrong with a program of any exercise, and how that is put to the student.

use crate::check::fault::Explanation;
use crate::java::{Crash, Limit};

pub enum ProgramFault<'a> {
    Crashes(&'a Crash),
    Endless(Limit),
    /// It may ask whether to go on, and then go on whatever the answer.
    NeverExits {
        asks: bool,
    },
    /// What it never gets to, such as "a rocket".
    NotWritten(&'a str),
}

impl From<ProgramFault<'_>> for Explanation {
    fn from(fault: ProgramFault) -> Self {
        match fault {
            ProgramFault::Crashes(crash) => {
                let is = |classes: &[&str]| classes.contains(&crash.class);
                Self::new("A crash", "no exception", format!("The program crashes with {crash}.")).because(&[
                    (is(&["ArithmeticException"]), "a division or a % by zero."),
                    (crash.class.contains("IndexOutOfBounds"), "an index that is off by one. The first is 0, and the last is one less than the length."),
                    (is(&["NoSuchElementException", "IllegalStateException"]), "a Scanner was closed before this read. Closing any Scanner closes System.in."),
                    (is(&["NumberFormatException"]), "nextLine() read the empty rest of a line that nextInt() or next() left."),
                    (crash.class.contains("Format"), "a format that does not fit its values. %d takes whole numbers, and %f takes doubles."),
                ])
            }
            ProgramFault::Endless(Limit::Depth) => {
                Self::new("Endless recursion", "the program goes on", "A method calls itself without end.")
            }
            ProgramFault::Endless(_) => {
                Self::new("An endless loop", "the program goes on", "The program runs on and on, without reading a line or ending.")
                    .because(&[(true, "nothing inside the loop changes what its condition tests.")])
            }
            ProgramFault::NeverExits { asks: true } => {
                Self::new("The program never exits", "a way to end the program", "The exercise is over here, and no answer ends the program.")
                    .because(&[(true, "= where == belongs, or == on strings where equals belongs, or a menu with no way out.")])
            }
            ProgramFault::NeverExits { asks: false } => {
                Self::new("The program never exits", "the end of the program", "The exercise is over here, and the program starts again without asking.")
                    .because(&[(true, "a loop around it that has no way out.")])
            }
            ProgramFault::NotWritten(what) => {
                Self::new("A part is missing", what, format!("The handout asks for {what}, and the program never gets to that."))
            }
        }
    }
}
