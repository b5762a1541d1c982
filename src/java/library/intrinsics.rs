//! What the language itself needs of the library, for operators and statements.

use std::rc::Rc;

use super::objects::{self, text_of};
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, Native, give};
use crate::java::runtime::interrupt::{Interrupt, Message, Step};
use crate::java::runtime::object::Object;
use crate::java::value::Value;

pub const ORDINAL: Native = objects::ordinal;

/// `+` on strings.
pub fn concatenate(call: &mut Call) -> Step<Value> {
    let units = objects::joined(call, call.arguments, &[], text_of)?;
    call.new_text(units)
}

/// `==` on references.
pub fn is_same(call: &mut Call) -> Step<Value> {
    match (call.argument(0)?, call.argument(1)?) {
        (Value::Text(one), Value::Text(other)) => give(Rc::ptr_eq(one, other)),
        // Java shares only the wrappers of small whole numbers.
        (one, other) if one == other && one.real().is_some() => match one.whole() {
            Some(-128..=127) => give(true),
            _ => Err(Interrupt::unsupported(format!(
                "`==` on two equal `{}` objects, which Java may call different: use `equals`",
                one.plain_type().boxed()
            ))),
        },
        (one, other) => give(one == other),
    }
}

pub fn length(call: &mut Call) -> Step<Value> {
    give(call.length(0)?)
}

/// How often items have been added to or removed from a list.
pub fn changes(call: &mut Call) -> Step<Value> {
    give(if let Object::List { changes, .. } = call.object(0)? { *changes } else { 0 })
}

/// The next item of a for-each loop, given the items, an index and the changes at its start.
pub fn next_item(call: &mut Call) -> Step<Value> {
    let is_unchanged = changes(call)? == *call.argument(2)?;
    let item = call.host.world().heap.items(call.argument(0)?)?.get(call.int(1)? as usize);
    let item = item.filter(|_| is_unchanged).cloned();
    item.ok_or(Interrupt::Raise("ConcurrentModificationException", Message::None))
}

/// An array's `clone()`.
pub fn clone(call: &mut Call) -> Step<Value> {
    let element = call.object(0)?.ty().element().ok_or(Defect::WrongType)?;
    let items = call.items(0)?;
    call.new_array(element, items)
}

/// An enum's `valueOf`, given a name, the enum's constants and its own full name.
pub fn constant_named(call: &mut Call) -> Step<Value> {
    let name = call.string(0)?;
    for constant in call.items(1)? {
        // While an enum is being set up, its later constants are still null.
        if let Ok(Object::Instance { class, ordinal: Some(ordinal), .. }) =
            call.host.world().heap.get(&constant)
            && class.name_of_constant(*ordinal)? == *call.argument(0)?
        {
            return Ok(constant);
        }
    }
    let message = format!("No enum constant {}.{name}", call.string(2)?);
    Err(Interrupt::raise("IllegalArgumentException", message))
}
