//! What the compiler knows of a method, whether the program's or the library's.

use super::runtime::code::Op;
use super::types::{Name, Type};

#[derive(Clone)]
pub struct Signature {
    /// A constructor is named `new`.
    pub name: Name,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub throws: Vec<Type>,
    pub is_static: bool,
    pub is_private: bool,
    /// Its last parameter is an array, for which any number of arguments may stand.
    pub is_variadic: bool,
    /// The instruction that calls it.
    pub op: Op,
}
