//! `Throwable` and its subclasses.

use super::objects::{message_text, text_of};
use crate::java::jdk;
use crate::java::runtime::call::{Call, DONE, Table};
use crate::java::runtime::interrupt::{Interrupt, Message, Step};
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
        let (&Exception { class, at, .. }, here) = (exception(call)?, call.at);
        let trace = format!("{}\n\tat line {}\n", jdk::full_name(class), at.line);
        call.world().console.print(Stream::Err, &utf16(&trace), here).and(DONE)
    }),
];

fn new(call: &mut Call) -> Step<Value> {
    let (message, cause) = match call[0].clone() {
        Value::Text(text) => (Message::Exact(text), call[1].clone()),
        Value::Null => (Message::None, call[1].clone()),
        cause => match text_of(call, &cause) {
            Ok(text) => (Message::Exact(text), cause),
            Err(_) => (Message::Ours("caused by another exception"), cause),
        },
    };
    call.new_object(Object::Exception(Exception { class: call.class, message, cause, at: call.at }))
}

fn exception<'a>(call: &'a Call) -> Step<&'a Exception> {
    let Object::Exception(exception) = call.object(0)? else {
        return Err(Interrupt::null_pointer());
    };
    Ok(exception)
}

fn message(call: &mut Call) -> Step<Value> {
    Ok(message_text(&exception(call)?.message)?.map_or(Value::Null, Value::Text))
}
