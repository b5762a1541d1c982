//! Java's types, and which of them convert to which.

use std::fmt;
use std::rc::Rc;

use super::jdk;

pub type Name = Rc<str>;
/// An index into a program's classes.
pub type ClassId = usize;

/// The numbers are in the order in which they widen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    const ALL: [Self; 8] = {
        use Primitive::*;
        [Boolean, Byte, Short, Char, Int, Long, Float, Double]
    };

    /// Its keyword and its wrapper class.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Boolean => ("boolean", "Boolean"),
            Self::Byte => ("byte", "Byte"),
            Self::Short => ("short", "Short"),
            Self::Char => ("char", "Character"),
            Self::Int => ("int", "Integer"),
            Self::Long => ("long", "Long"),
            Self::Float => ("float", "Float"),
            Self::Double => ("double", "Double"),
        }
    }

    pub fn named(keyword: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.names().0 == keyword)
    }

    pub fn is_integral(self) -> bool {
        (Self::Byte..=Self::Long).contains(&self)
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Boolean | Self::Byte => 8,
            Self::Short | Self::Char => 16,
            Self::Int | Self::Float => 32,
            Self::Long | Self::Double => 64,
        }
    }

    /// The type in which Java calculates with these two.
    pub fn promoted_with(self, other: Self) -> Self {
        self.max(other).max(Self::Int)
    }

    fn widens_to(self, other: Self) -> bool {
        self != Self::Boolean && other != Self::Char && self < other
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Void,
    Null,
    Primitive(Primitive),
    Array(Rc<Type>),
    /// One of the program's own.
    Class {
        id: ClassId,
        name: Name,
        is_enum: bool,
    },
    /// One of the JDK's, by its simple name.
    Library(&'static str),
    /// `List` or `ArrayList`. A raw type and a diamond have no element type.
    List(&'static str, Option<Rc<Type>>),
    /// Of a declaration that depends on this unsupported feature. No expression has this type:
    /// one that would is unsupported in turn.
    Unsupported(Name),
}

impl Type {
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);
    pub const INT: Self = Self::Primitive(Primitive::Int);
    pub const STRING: Self = Self::Library("String");
    pub const OBJECT: Self = Self::Library("Object");

    pub fn array(self) -> Self {
        Self::Array(Rc::new(self))
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_))
    }

    pub fn is_supported(&self) -> bool {
        !matches!(self, Self::Unsupported(_))
    }

    /// What an array or a list holds.
    pub fn element(&self) -> Option<Self> {
        match self {
            Self::Array(element) | Self::List(_, Some(element)) => Some(Self::clone(element)),
            Self::List(_, None) => Some(Self::OBJECT),
            _ => None,
        }
    }

    pub fn boxed(&self) -> Self {
        match self {
            Self::Primitive(primitive) => Self::Library(primitive.names().1),
            other => other.clone(),
        }
    }

    /// The primitive that this is or wraps.
    pub fn unboxed(&self) -> Option<Primitive> {
        match self {
            Self::Primitive(primitive) => Some(*primitive),
            Self::Library(name) => Primitive::ALL.into_iter().find(|it| it.names().1 == *name),
            _ => None,
        }
    }

    pub fn numeric(&self) -> Option<Primitive> {
        self.unboxed().filter(|&primitive| primitive != Primitive::Boolean)
    }

    /// The library classes whose methods this type has, the nearest first.
    pub fn ancestry(&self) -> &'static [&'static str] {
        match self {
            Self::Void | Self::Null | Self::Primitive(_) | Self::Unsupported(_) => &[],
            Self::Class { is_enum: true, .. } => jdk::ancestry("Enum"),
            Self::Class { .. } | Self::Array(_) => &["Object"],
            Self::Library(name) | Self::List(name, _) => jdk::ancestry(name),
        }
    }

    /// Whether a value of this type is one of `other` as it stands, or by widening a number.
    pub fn is_subtype_of(&self, other: &Self) -> bool {
        match (self, other) {
            _ if self == other => true,
            (Self::Primitive(from), Self::Primitive(to)) => from.widens_to(*to),
            (Self::Null, _) => other.is_reference(),
            (Self::Array(from), Self::Array(to)) => from.is_reference() && from.is_subtype_of(to),
            // Looser than Java, so that `List.of(…)` fits wherever Java would infer its type.
            (Self::List(_, Some(from)), Self::List(_, Some(to))) if !from.is_subtype_of(to) => {
                false
            }
            (_, Self::Library(name) | Self::List(name, _)) => self.ancestry().contains(name),
            _ => false,
        }
    }

    /// The same, with boxing and unboxing allowed.
    pub fn converts_to(&self, other: &Self) -> bool {
        self.boxed().is_subtype_of(other)
            || matches!(other, Self::Primitive(_))
                && self.unboxed().is_some_and(|it| Self::Primitive(it).is_subtype_of(other))
    }

    pub fn is_checked_exception(&self) -> bool {
        !self.ancestry().iter().any(|name| ["RuntimeException", "Error"].contains(name))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Null => f.write_str("null"),
            Self::Primitive(primitive) => f.write_str(primitive.names().0),
            Self::Array(element) => write!(f, "{element}[]"),
            Self::Class { name, .. } | Self::Unsupported(name) => f.write_str(name),
            Self::Library(name) | Self::List(name, None) => f.write_str(name),
            Self::List(name, Some(element)) => write!(f, "{name}<{element}>"),
        }
    }
}
