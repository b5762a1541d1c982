//! `Throwable` and its subclasses.

use std::rc::Rc;

use super::objects::{message_text, text_of};
use crate::java::jdk;
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, DONE, Table};
use crate::java::runtime::interrupt::{Message, Step};
use crate::java::runtime::object::{Exception, Object};
use crate::java::value::{Stream, Value, utf16};

pub const THROWABLE: Table = &[
    ("new()", new),
    ("new(String)", new),
    ("new(Throwable)", new),
    ("new(String, Throwable)", new),
    ("String getMessage()", message),
    ("String getLocalizedMessage()", message),
    ("Throwable getCause()", |call| Ok(exception(call)?.cause.clone())),
    ("void printStackTrace()", |call| {
        let &Exception { class, at, .. } = exception(call)?;
        let trace = format!("{}\n\tat line {}\n", jdk::full_name(class), at.line);
        call.print(Stream::Err, &utf16(&trace)).and(DONE)
    }),
];

fn new(call: &mut Call) -> Step<Value> {
    let exact = |text: &Value| match text {
        Value::Text(text) => Message::Exact(Rc::clone(text)),
        _ => Message::None,
    };
    let (message, cause) = match call.arguments {
        [] => (Message::None, Value::Null),
        [cause @ Value::Object(_)] => (message_from(call, cause)?, cause.clone()),
        [text] => (exact(text), Value::Null),
        [text, cause, ..] => (exact(text), cause.clone()),
    };
    call.new_object(Object::Exception(Exception { class: call.class, message, cause, at: call.at }))
}

/// An exception that is given only a cause takes that one's text as its message.
fn message_from(call: &mut Call, cause: &Value) -> Step<Message> {
    match exception(call)?.message {
        Message::Ours(_) => Ok(Message::Ours("caused by another exception")),
        _ => text_of(call, cause).map(Message::Exact),
    }
}

fn exception<'a>(call: &'a Call) -> Step<&'a Exception> {
    let Object::Exception(exception) = call.object(0)? else {
        return Err(Defect::WrongType.into());
    };
    Ok(exception)
}

fn message(call: &mut Call) -> Step<Value> {
    Ok(message_text(&exception(call)?.message)?.map_or(Value::Null, Value::Text))
}
