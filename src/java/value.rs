//! What a variable holds.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::text;
use super::types::{Primitive, Type};

/// A Java string, in UTF-16. `==` on two of them compares these pointers, as Java does.
pub type Text = Rc<[u16]>;

/// An index into a run's heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    In,
    Out,
    Err,
}

/// A primitive and its wrapper are the same value here, so boxing costs nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Boolean(bool),
    Byte(i8),
    Short(i16),
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Text(Text),
    Stream(Stream),
    /// `Locale.US`, which is the only locale.
    Locale,
    /// There is one, as there is one thread.
    ThreadLocalRandom,
    Object(Handle),
}

pub fn utf16(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

/// The one object for all literals of these characters, which is `text` if it is the first.
pub fn intern(literals: &mut HashSet<Text>, text: Text) -> Text {
    literals.get(&text).cloned().unwrap_or_else(|| {
        literals.insert(Rc::clone(&text));
        text
    })
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(utf16(text).into())
    }

    /// What a field or an array's element starts as.
    pub fn initial(ty: &Type) -> Self {
        let Type::Primitive(primitive) = ty else { return Self::Null };
        match primitive {
            Primitive::Boolean => Self::Boolean(false),
            Primitive::Byte => Self::Byte(0),
            Primitive::Short => Self::Short(0),
            Primitive::Char => Self::Char(0),
            Primitive::Int => Self::Int(0),
            Primitive::Long => Self::Long(0),
            Primitive::Float => Self::Float(0.0),
            Primitive::Double => Self::Double(0.0),
        }
    }

    /// The type of any value but an object, which the heap knows.
    pub fn plain_type(&self) -> Type {
        Type::Primitive(match self {
            Self::Null => return Type::Null,
            Self::Text(_) => return Type::STRING,
            Self::Object(_) => return Type::OBJECT,
            Self::Stream(Stream::In) => return Type::Library("InputStream"),
            Self::Stream(_) => return Type::Library("PrintStream"),
            Self::Locale => return Type::Library("Locale"),
            Self::ThreadLocalRandom => return Type::Library("ThreadLocalRandom"),
            Self::Boolean(_) => Primitive::Boolean,
            Self::Byte(_) => Primitive::Byte,
            Self::Short(_) => Primitive::Short,
            Self::Char(_) => Primitive::Char,
            Self::Int(_) => Primitive::Int,
            Self::Long(_) => Primitive::Long,
            Self::Float(_) => Primitive::Float,
            Self::Double(_) => Primitive::Double,
        })
    }

    pub fn whole(&self) -> Option<i64> {
        match *self {
            Self::Byte(number) => Some(number.into()),
            Self::Short(number) => Some(number.into()),
            Self::Char(number) => Some(number.into()),
            Self::Int(number) => Some(number.into()),
            Self::Long(number) => Some(number),
            _ => None,
        }
    }

    pub fn real(&self) -> Option<f64> {
        match *self {
            Self::Float(number) => Some(number.into()),
            Self::Double(number) => Some(number),
            _ => self.whole().map(|number| number as f64),
        }
    }

    /// Java's cast. Rust's `as` wraps and saturates in the same way, but Java takes a fraction to
    /// the small types by way of `int`.
    pub fn cast(&self, to: Primitive) -> Option<Self> {
        if to == Primitive::Boolean {
            return matches!(self, Self::Boolean(_)).then(|| self.clone());
        }
        let (whole, real) = (self.whole(), self.real()?);
        let int = whole.map_or(real as i32, |whole| whole as i32);
        Some(match to {
            Primitive::Byte => Self::Byte(int as i8),
            Primitive::Short => Self::Short(int as i16),
            Primitive::Char => Self::Char(int as u16),
            Primitive::Long => Self::Long(whole.unwrap_or(real as i64)),
            Primitive::Float => Self::Float(whole.map_or(real as f32, |whole| whole as f32)),
            Primitive::Double => Self::Double(real),
            Primitive::Int | Primitive::Boolean => Self::Int(int),
        })
    }

    /// `String.valueOf`, for a value that is not an object.
    pub fn plain_text(&self) -> Option<Text> {
        let text = match self {
            Self::Text(text) => return Some(Rc::clone(text)),
            Self::Char(unit) => return Some([*unit].into()),
            Self::Null => "null".to_owned(),
            Self::Locale => "en_US".to_owned(),
            Self::Boolean(truth) => truth.to_string(),
            Self::Float(number) => text::float_to_string(*number),
            Self::Double(number) => text::double_to_string(*number),
            other => other.whole()?.to_string(),
        };
        Some(utf16(&text).into())
    }
}

macro_rules! value_from {
    ($($rust:ty => $variant:ident),*) => {$(
        impl From<$rust> for Value {
            fn from(value: $rust) -> Self {
                Self::$variant(value)
            }
        }
    )*};
}

value_from!(bool => Boolean, u16 => Char, i32 => Int, i64 => Long, f32 => Float, f64 => Double);

/// A length or an index. The limit on memory keeps every one within an `int`.
impl From<usize> for Value {
    fn from(size: usize) -> Self {
        Self::Int(size as i32)
    }
}
