//! Whatever stops an instruction from simply giving its value.

use crate::java::problem::{Cause, Defect, Limit, Location};
use crate::java::text::TextError;
use crate::java::value::{Text, Value, utf16};

pub type Step<T = ()> = Result<T, Interrupt>;

/// What a read asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Number,
    Word,
    Line,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Line(Reading),
    /// A fraction from 0 up to 1, of which the program makes one of this many values.
    Roll {
        outcomes: u64,
    },
    /// Leave to begin the next statement, in a program that is compiled for stepping.
    GoAhead,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    None,
    Exact(Text),
    /// Our own words, where the JDK's depend on its internals. The program may not read them.
    Ours(&'static str),
}

#[derive(Debug)]
pub enum Interrupt {
    /// A new exception of this class.
    Raise(&'static str, Message),
    Throw(Value),
    /// The instruction is run again once the caller has supplied this.
    Wait(Wanted),
    Exit,
    Stop(Box<Cause>),
    /// The loop at this line was shown never to end.
    Endless(Location),
    Internal(Defect),
}

impl Interrupt {
    pub fn raise(class: &'static str, message: impl AsRef<str>) -> Self {
        Self::Raise(class, Message::Exact(utf16(message.as_ref()).into()))
    }

    pub fn null_pointer() -> Self {
        Self::Raise("NullPointerException", Message::Ours("a value here is null"))
    }

    /// For a value that is not of the type that the compiler has checked. Only null may be that.
    pub fn misfit(value: &Value) -> Self {
        if *value == Value::Null { Self::null_pointer() } else { Defect::WrongType.into() }
    }

    pub fn array_store() -> Self {
        Self::Raise("ArrayStoreException", Message::Ours("the array holds another type"))
    }

    pub fn unsupported(feature: impl ToString) -> Self {
        Self::Stop(Box::new(Cause::Unsupported(feature.to_string())))
    }
}

impl From<Limit> for Interrupt {
    fn from(limit: Limit) -> Self {
        Self::Stop(Box::new(limit.into()))
    }
}

impl From<Defect> for Interrupt {
    #[inline]
    fn from(defect: Defect) -> Self {
        Self::Internal(defect)
    }
}

impl From<TextError> for Interrupt {
    fn from(error: TextError) -> Self {
        match error {
            TextError::Thrown { class, message } => Self::raise(class, message),
            TextError::Unsupported(feature) => Self::unsupported(feature),
            TextError::TooLong => Limit::Memory.into(),
        }
    }
}

/// `index` as a position among `length` items, or else an exception of this class.
pub fn position(index: i32, length: usize, class: &'static str) -> Step<usize> {
    usize::try_from(index).ok().filter(|&index| index < length).ok_or_else(|| {
        Interrupt::raise(class, format!("Index {index} out of bounds for length {length}"))
    })
}
