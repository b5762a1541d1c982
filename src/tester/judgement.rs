//! What the measuring finds, and what a rule makes of that.

use std::rc::Rc;

use super::blame::Blame;
use super::play::{Line, Turn};
use super::report::Reason;
use crate::check::fault::Explanation;

/// What a program was seen to do, or why it was not. Only what was seen earns or accuses.
pub type Finding<T> = Result<T, Unseen>;

#[derive(Clone, Debug)]
pub enum Unseen {
    NotWritten,
    Unknown(Reason),
}

/// No run got as far as this, most often through a fault elsewhere.
pub const NOT_REACHED: Unseen = Unseen::Unknown(Reason::NotReached);

/// A rule's result: it is kept, perhaps in a way that is worth a note, or it falls short.
pub type Judged<T = Option<&'static str>> = Result<T, Shortfall>;

pub const KEPT: Judged = Ok(None);

#[derive(Clone)]
pub enum Shortfall {
    Broken(Rc<Breach>),
    Unseen(Unseen),
}

/// A run that breaks a rule.
pub struct Breach {
    pub explanation: Explanation,
    pub turn: Rc<Turn>,
    /// What the program said or did, in place of what was expected.
    pub actual: String,
    /// From 1, where one character is wrong.
    pub column: Option<usize>,
    pub blame: Blame,
}

impl Unseen {
    pub fn unread(line: &Line, what: &str) -> Self {
        let (text, what) = (line.text.trim().to_owned(), what.to_owned());
        Self::Unknown(Reason::Unread { line: line.at.line, text, what })
    }

    /// `what` completes "The tester found no …".
    pub fn no_way(what: &str) -> Self {
        Self::Unknown(Reason::NoWay(what.to_owned()))
    }
}

impl Shortfall {
    /// For a rule that depends on the one that falls short. The fault is reported only there.
    pub fn elsewhere(self) -> Self {
        match self {
            Self::Broken(_) => NOT_REACHED.into(),
            unseen => unseen,
        }
    }
}

impl From<Unseen> for Shortfall {
    fn from(unseen: Unseen) -> Self {
        Self::Unseen(unseen)
    }
}

impl From<&Unseen> for Shortfall {
    fn from(unseen: &Unseen) -> Self {
        Self::Unseen(unseen.clone())
    }
}

impl Breach {
    pub fn new(
        mistake: impl Into<Explanation>,
        turn: &Rc<Turn>,
        actual: &str,
        blame: Blame,
    ) -> Self {
        let (explanation, turn, actual) = (mistake.into(), Rc::clone(turn), actual.to_owned());
        Self { explanation, turn, actual, column: None, blame }
    }
}

pub fn broken<T>(
    mistake: impl Into<Explanation>,
    turn: &Rc<Turn>,
    actual: &str,
    blame: Blame,
) -> Judged<T> {
    Err(Shortfall::Broken(Rc::new(Breach::new(mistake, turn, actual.trim(), blame))))
}

/// The program prints a line that it should not, so the condition that led there is to blame.
pub fn wrong_branch<T>(mistake: impl Into<Explanation>, turn: &Rc<Turn>, line: &Line) -> Judged<T> {
    broken(mistake, turn, &line.text, Blame::cause_of(line))
}

/// The statement that prints this line is itself to blame.
pub fn wrong_line<T>(mistake: impl Into<Explanation>, turn: &Rc<Turn>, line: &Line) -> Judged<T> {
    broken(mistake, turn, &line.text, Blame::Line(line.at))
}

/// A rule earns nothing unless it was tried on inputs that would have shown it broken.
pub fn reached(was_tried: bool) -> Finding<()> {
    if was_tried { Ok(()) } else { Err(NOT_REACHED) }
}

pub fn is_broken<T>(judged: &Judged<T>) -> bool {
    matches!(judged, Err(Shortfall::Broken(_)))
}

/// While the `earlier` rule is broken, what looks like a second fault may be only its consequence.
pub fn unless_broken(earlier: impl FnOnce() -> Judged, judged: Judged) -> Judged {
    if is_broken(&judged) && is_broken(&earlier()) { Err(NOT_REACHED.into()) } else { judged }
}
