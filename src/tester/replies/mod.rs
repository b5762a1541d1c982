//! Understands a program's replies: by their words where those are plain, and otherwise by which
//! kinds of turn they follow.

mod reader;

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

pub use self::reader::{Reader, Said};
use super::blame::Blame;
use super::judgement::{Finding, NOT_REACHED, Unseen};
use super::play::{Line, Turn};
use crate::java::Location;

/// For each shape of line, the kinds of turn that it follows.
pub struct Follows<K> {
    /// One kind for each turn that has the shape.
    kinds: HashMap<String, Vec<K>>,
    turns: usize,
}

impl<K: Copy + PartialEq> Follows<K> {
    pub fn new<'t, L: Iterator<Item = &'t Line>>(turns: impl Iterator<Item = (K, L)>) -> Self {
        let mut follows = Self { kinds: HashMap::new(), turns: 0 };
        for (kind, lines) in turns {
            follows.turns += 1;
            for shape in lines.map(|line| &line.shape).unique() {
                follows.kinds.entry(shape.clone()).or_default().push(kind);
            }
        }
        follows
    }

    fn kinds(&self, line: &Line) -> &[K] {
        self.kinds.get(&line.shape).map_or(&[], Vec::as_slice)
    }

    pub fn ever(&self, line: &Line, kind: K) -> bool {
        self.kinds(line).contains(&kind)
    }

    pub fn only(&self, line: &Line, kind: K) -> bool {
        self.kinds(line).iter().all_equal_value() == Ok(&kind)
    }

    /// Unlike `only`, this holds for a line that was never seen.
    pub fn no_other(&self, line: &Line, kind: K) -> bool {
        self.kinds(line).iter().all(|other| *other == kind)
    }

    fn always(&self, line: &Line) -> bool {
        self.kinds(line).len() == self.turns
    }
}

/// A turn at which the program has to choose one of several messages, such as a hint.
pub struct Choice<'t, M> {
    pub due: M,
    pub turn: &'t Rc<Turn>,
    /// Those that might be the message.
    pub lines: Vec<&'t Line>,
}

#[derive(Clone, Copy)]
pub enum Heard<'t, M> {
    Right,
    /// A line that comes with this message's turns and no others.
    OwnWords(&'t Line),
    Unread(&'t Line),
    Fault(Misreply<'t, M>),
}

#[derive(Clone, Copy)]
pub enum Misreply<'t, M> {
    /// It plainly says another message, perhaps beside the right one.
    Wrong {
        line: &'t Line,
        said: M,
        is_extra: bool,
    },
    /// It says just what it says at the choice with this index, where another message is due.
    Alike {
        line: &'t Line,
        other: usize,
    },
    Nothing,
}

impl<M: Copy> Misreply<'_, M> {
    pub fn text(&self) -> &str {
        match self {
            Self::Wrong { line, .. } | Self::Alike { line, .. } => &line.text,
            Self::Nothing => "",
        }
    }

    /// The index of the choice that gets the very same reply.
    pub fn alike(&self) -> Option<usize> {
        if let Self::Alike { other, .. } = self { Some(*other) } else { None }
    }

    /// `literal` tells where the source has a message.
    pub fn blame(self, due: M, literal: impl Fn(M) -> Option<Location>) -> Blame {
        let due = literal(due);
        match self {
            Self::Wrong { line, is_extra: true, .. } => {
                due.map_or(Blame::cause_of(line), |due| Blame::Case(due).or(Blame::cause_of(line)))
            }
            // Both are in one table, or one expression.
            Self::Wrong { line, said, .. } if due.is_some() && literal(said) == due => {
                Blame::Line(due.unwrap_or(line.at))
            }
            Self::Wrong { line, .. } | Self::Alike { line, .. } => {
                Blame::skipping(due, Blame::cause_of(line))
            }
            Self::Nothing => Blame::skipping(due, Blame::LastTest),
        }
    }
}

/// What the program said at each choice. `message` gives the message that a sign stands for.
pub fn hear<'t, S: Copy, M: Copy + PartialEq>(
    choices: &[Choice<'t, M>],
    reader: &Reader<S>,
    message: fn(S) -> Option<M>,
) -> Finding<Vec<Heard<'t, M>>> {
    let turns = choices.iter().map(|choice| (choice.due, choice.lines.iter().copied()));
    let listener = Listener { choices, reader, message, follows: Follows::new(turns) };
    let heard = choices.iter().map(|choice| listener.hear(choice)).collect_vec();
    let is_silent = |heard: &Heard<M>| {
        matches!(heard, Heard::Fault(Misreply::Nothing | Misreply::Alike { .. }))
    };
    if !heard.iter().all(is_silent) {
        Ok(heard)
    } else if choices.iter().map(|choice| choice.due).all_equal() {
        // Words of its own cannot be told from the rest until different messages are due.
        Err(NOT_REACHED)
    } else if reader.literal(|sign| message(sign).is_some()).is_some() {
        Ok(heard)
    } else {
        Err(Unseen::NotWritten)
    }
}

struct Listener<'a, 't, S, M> {
    choices: &'a [Choice<'t, M>],
    reader: &'a Reader<S>,
    message: fn(S) -> Option<M>,
    follows: Follows<M>,
}

impl<'t, S: Copy, M: Copy + PartialEq> Listener<'_, 't, S, M> {
    fn hear(&self, choice: &Choice<'t, M>) -> Heard<'t, M> {
        let stated = self.stated(choice);
        let is_stated = stated.iter().any(|(_, said)| *said == choice.due);
        match stated.into_iter().find(|(_, said)| *said != choice.due) {
            Some((line, said)) => Heard::Fault(Misreply::Wrong { line, said, is_extra: is_stated }),
            None if is_stated => Heard::Right,
            None => self.infer(choice),
        }
    }

    /// The messages that are said in plain words.
    fn stated(&self, choice: &Choice<'t, M>) -> Vec<(&'t Line, M)> {
        let plain = choice.lines.iter().filter(|line| self.reader.read(line).is_plain);
        let messages = |&line| self.messages(line).into_iter().map(move |said| (line, said));
        let mut stated = plain.flat_map(messages).collect_vec();
        // A table of all the messages is the same every time.
        if stated.iter().filter(|(line, _)| self.follows.always(line)).count() > 2 {
            stated.retain(|(line, _)| !self.follows.always(line));
        }
        stated
    }

    /// Without plain words, a line is understood by the choices at which it is printed.
    fn infer(&self, choice: &Choice<'t, M>) -> Heard<'t, M> {
        let suggested = self.varying(choice).flat_map(|line| self.messages(line)).collect_vec();
        let is_contrary = suggested.iter().any(|said| *said != choice.due);
        if !suggested.is_empty() && !is_contrary {
            return Heard::Right;
        }
        let lines = self.varying(choice).filter(|line| !self.leads_up(line)).collect_vec();
        let own = lines.iter().find(|line| self.follows.only(line, choice.due));
        if let Some(line) = own.filter(|_| !is_contrary) {
            return Heard::OwnWords(line);
        }
        let Some(line) = lines.iter().find_or_first(|line| !self.messages(line).is_empty()) else {
            return Heard::Fault(Misreply::Nothing);
        };
        let is_alike = |other: &Choice<'t, M>| {
            let texts = self.varying(other).map(|line| &line.text);
            other.due != choice.due && texts.eq(lines.iter().map(|line| &line.text))
        };
        match self.choices.iter().position(is_alike) {
            Some(other) => Heard::Fault(Misreply::Alike { line, other }),
            None => Heard::Unread(line),
        }
    }

    fn messages(&self, line: &Line) -> Vec<M> {
        self.reader.read(line).signs.iter().copied().filter_map(self.message).collect()
    }

    fn varying(&self, choice: &Choice<'t, M>) -> impl Iterator<Item = &'t Line> {
        choice.lines.iter().copied().filter(|line| !self.follows.always(line))
    }

    /// "Your rating:" leads up to a message and is none.
    fn leads_up(&self, line: &Line) -> bool {
        let said = self.reader.read(line);
        said.is_plain && said.signs.is_empty() && line.text.contains(char::is_alphabetic)
    }
}

/// The first misreply among `heard`, with its index. Plain words are the better evidence.
pub fn first_misreply<'t, M: Copy>(
    heard: impl Iterator<Item = (usize, Heard<'t, M>)>,
) -> Option<(usize, Misreply<'t, M>)> {
    let faults = heard.filter_map(|(index, heard)| match heard {
        Heard::Fault(misreply) => Some((index, misreply)),
        _ => None,
    });
    faults.min_by_key(|(_, misreply)| !matches!(misreply, Misreply::Wrong { .. }))
}

/// For replies with no fault among them: whether any is in words of the program's own.
pub fn has_own_words<'t, M>(
    mut heard: impl Iterator<Item = Heard<'t, M>>,
    what: &str,
) -> Finding<bool> {
    heard.try_fold(false, |any, heard| match heard {
        Heard::Unread(line) => Err(Unseen::unread(line, what)),
        heard => Ok(any || matches!(heard, Heard::OwnWords(_))),
    })
}
