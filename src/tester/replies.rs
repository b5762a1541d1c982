//! Understands a program's replies: by their words where those are plain, and otherwise by which
//! kinds of turn they follow.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::blame::Blame;
use super::judgement::{Finding, NOT_REACHED, Unseen};
use super::play::{Bench, Line, Turn};
use crate::check::reading::Sign;
use crate::check::words::Words;
use crate::java::Location;

/// The signs in a line. Unless it is plain as a whole, they may agree with a program and never
/// accuse it.
pub struct Said<S> {
    pub signs: Vec<S>,
    pub is_plain: bool,
}

/// Reads lines with one exercise's phrases. Hundreds of turns print the same few, so it remembers.
pub struct Reader<S> {
    bench: Rc<Bench>,
    known: RefCell<HashMap<String, Rc<Said<S>>>>,
}

impl<S: Sign> Reader<S> {
    pub fn new(bench: &Rc<Bench>) -> Self {
        Self { bench: Rc::clone(bench), known: RefCell::default() }
    }

    pub fn read(&self, line: &Line) -> Rc<Said<S>> {
        self.read_text(&line.shape, &line.text)
    }

    fn read_text(&self, shape: &str, text: &str) -> Rc<Said<S>> {
        if let Some(said) = self.known.borrow().get(shape) {
            return Rc::clone(said);
        }
        let words = Words::of(text);
        let reading = words.read::<S>();
        let signs = reading.trusted().map(|(sign, _)| sign).collect();
        let said = Rc::new(Said { signs, is_plain: reading.is_plain() });
        self.known.borrow_mut().insert(shape.to_owned(), Rc::clone(&said));
        said
    }

    pub fn suggests(&self, line: &Line, is_wanted: impl Fn(S) -> bool) -> bool {
        self.read(line).signs.iter().copied().any(is_wanted)
    }

    pub fn states(&self, line: &Line, is_wanted: impl Fn(S) -> bool) -> bool {
        self.read(line).is_plain && self.suggests(line, is_wanted)
    }

    /// Where the source has a text that plainly says this, whether or not it is ever printed.
    pub fn literal(&self, is_wanted: impl Fn(S) -> bool) -> Option<Location> {
        let states = |(text, _): &(String, Location)| {
            let said = self.read_text(text, text);
            said.is_plain && said.signs.iter().copied().any(&is_wanted)
        };
        self.bench.text_literals().find(states).map(|(_, at)| at)
    }
}

/// For each shape of line, the kinds of turn that it follows, and how many turns.
pub struct Follows<'t, K> {
    shapes: HashMap<&'t str, (Vec<K>, usize)>,
    turns: usize,
}

impl<'t, K: Copy + PartialEq> Follows<'t, K> {
    pub fn new<L: Iterator<Item = &'t Line>>(turns: impl Iterator<Item = (K, L)>) -> Self {
        let mut follows = Self { shapes: HashMap::new(), turns: 0 };
        for (kind, lines) in turns {
            follows.turns += 1;
            for shape in lines.map(|line| line.shape.as_str()).unique() {
                let (kinds, count) = follows.shapes.entry(shape).or_default();
                kinds.extend(Some(kind).filter(|kind| !kinds.contains(kind)));
                *count += 1;
            }
        }
        follows
    }

    pub fn ever(&self, line: &Line, kind: K) -> bool {
        self.shapes.get(line.shape.as_str()).is_some_and(|(kinds, _)| kinds.contains(&kind))
    }

    pub fn only(&self, line: &Line, kind: K) -> bool {
        self.shapes.get(line.shape.as_str()).is_some_and(|(kinds, _)| *kinds == [kind])
    }

    pub fn always(&self, line: &Line) -> bool {
        self.shapes.get(line.shape.as_str()).is_some_and(|(_, count)| *count == self.turns)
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
pub fn hear<'t, S: Sign, M: Copy + PartialEq>(
    choices: &[Choice<'t, M>],
    reader: &Reader<S>,
    message: fn(S) -> Option<M>,
) -> Finding<Vec<Heard<'t, M>>> {
    let follows =
        Follows::new(choices.iter().map(|choice| (choice.due, choice.lines.iter().copied())));
    let messages =
        |line: &Line| reader.read(line).signs.iter().copied().filter_map(message).collect_vec();
    let varying = |choice: &Choice<'t, M>| {
        choice.lines.iter().copied().filter(|line| !follows.always(line)).collect_vec()
    };
    let hear_one = |choice: &Choice<'t, M>| {
        let plain = choice.lines.iter().filter(|line| reader.read(line).is_plain);
        let mut stated = plain
            .flat_map(|&line| messages(line).into_iter().map(move |said| (line, said)))
            .collect_vec();
        // A table of all the messages is the same every time.
        if stated.iter().filter(|(line, _)| follows.always(line)).count() > 2 {
            stated.retain(|(line, _)| !follows.always(line));
        }
        let is_stated = stated.iter().any(|(_, said)| *said == choice.due);
        if let Some(&(line, said)) = stated.iter().find(|(_, said)| *said != choice.due) {
            return Heard::Fault(Misreply::Wrong { line, said, is_extra: is_stated });
        }
        let lines = varying(choice);
        let suggested = lines.iter().flat_map(|line| messages(line)).collect_vec();
        let is_contrary = suggested.iter().any(|said| *said != choice.due);
        if is_stated || !suggested.is_empty() && !is_contrary {
            return Heard::Right;
        }
        // "Your rating:" leads up to a message and is none.
        let says_nothing = |line: &Line| {
            reader.read(line).is_plain
                && reader.read(line).signs.is_empty()
                && line.text.contains(char::is_alphabetic)
        };
        let lines = lines.into_iter().filter(|line| !says_nothing(line)).collect_vec();
        if let Some(line) =
            lines.iter().find(|line| follows.only(line, choice.due)).filter(|_| !is_contrary)
        {
            return Heard::OwnWords(line);
        }
        let Some(&line) = lines.iter().find(|line| !messages(line).is_empty()).or(lines.first())
        else {
            return Heard::Fault(Misreply::Nothing);
        };
        let is_alike = |other: &Choice<'t, M>| {
            other.due != choice.due
                && varying(other)
                    .iter()
                    .map(|line| &line.text)
                    .eq(lines.iter().map(|line| &line.text))
        };
        match choices.iter().position(is_alike) {
            Some(other) => Heard::Fault(Misreply::Alike { line, other }),
            None => Heard::Unread(line),
        }
    };
    let heard = choices.iter().map(hear_one).collect_vec();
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
