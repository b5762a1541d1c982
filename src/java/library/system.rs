//! `System`, the time, printing, and reading whole lines.

use super::objects::text_of;
use super::random::random_bits;
use super::string::{characters, formatted};
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, DONE, Table, give};
use crate::java::runtime::clock::NANOS_IN_A_MILLI;
use crate::java::runtime::interrupt::{Interrupt, Message, Reading, Step};
use crate::java::runtime::object::Object;
use crate::java::value::{Stream, Value};

const LINE_BREAK: &[u16] = &[b'\n' as u16];

pub const SYSTEM: Table = &[
    ("static void exit(int)", |_| Err(Interrupt::Exit)),
    ("static String lineSeparator()", |call| call.new_text(LINE_BREAK)),
    ("static void arraycopy(A, int, Object, int, int)", copy_array),
    ("static long currentTimeMillis()", |call| give(now(call)? / NANOS_IN_A_MILLI)),
    ("static long nanoTime()", |call| give(now(call)?)),
    // A pause moves the run's clock on, and keeps nobody waiting.
    ("static void sleep(long) throws InterruptedException", |call| match call.long(0)? {
        ..0 => Err(Interrupt::raise("IllegalArgumentException", "timeout value is negative")),
        millis => {
            call.world().clock.sleep(millis);
            DONE
        }
    }),
    // These two are written in many a `catch` around `sleep`, and are never reached there.
    ("static Thread currentThread()", |_| Err(Interrupt::unsupported("threads"))),
    ("void interrupt()", |_| Err(Interrupt::unsupported("threads"))),
];

pub const PRINT_STREAM: Table = &[
    ("void print(Object)", |call| print(call, 1, &[])),
    ("void println(Object)", |call| print(call, 1, LINE_BREAK)),
    ("void println()", |call| write(call, LINE_BREAK)),
    ("void print(char[])", |call| characters(call, 1).and_then(|units| write(call, &units))),
    ("void println(char[])", |call| {
        characters(call, 1).and_then(|units| write(call, &[&units, LINE_BREAK].concat()))
    }),
    ("PrintStream printf(String, Object...)", |call| print_formatted(call, 1)),
    ("PrintStream format(String, Object...)", |call| print_formatted(call, 1)),
    ("PrintStream printf(Locale, String, Object...)", |call| print_formatted(call, 2)),
    ("PrintStream format(Locale, String, Object...)", |call| print_formatted(call, 2)),
    ("void flush()", |_| DONE),
];

pub const IO: Table = &[
    ("static void print(Object)", |call| print(call, 0, &[])),
    ("static void println(Object)", |call| print(call, 0, LINE_BREAK)),
    ("static void println()", |call| write(call, LINE_BREAK)),
    ("static String readln()", read_line),
    ("static String readln(String)", |call| {
        // This runs again once a line has been typed, and the prompt is there by then.
        if !call.world().console.is_waiting {
            print(call, 0, &[])?;
        }
        read_line(call)
    }),
];

pub const INPUT_STREAM_READER: Table = &[
    ("new(InputStream)", |call| call.new_object(Object::Reader(call.class))),
    ("void close() throws IOException", close_input),
];

pub const BUFFERED_READER: Table = &[
    ("new(InputStreamReader)", |call| call.new_object(Object::Reader(call.class))),
    ("void close() throws IOException", close_input),
    ("String readLine() throws IOException", |call| {
        call.object(0)?;
        if call.world().console.is_closed {
            return Err(Interrupt::raise("IOException", "Stream closed"));
        }
        read_line(call)
    }),
];

/// The first reading takes a roll, so a number that is made from the time is random.
fn now(call: &mut Call) -> Step<i64> {
    if !call.world().clock.is_set() {
        let bits = random_bits(call)?;
        call.world().clock.set(bits);
    }
    let steps = call.world().steps_taken();
    Ok(call.world().clock.read(steps).ok_or(Defect::LostValue)?)
}

fn write(call: &mut Call, units: &[u16]) -> Step<Value> {
    let stream = match call.arguments {
        _ if call.class == "IO" => Stream::Out,
        [Value::Stream(stream), ..] => *stream,
        _ => return Err(Interrupt::misfit(call.argument(0)?)),
    };
    call.print(stream, units).map(|()| Value::Stream(stream))
}

fn print(call: &mut Call, index: usize, end: &[u16]) -> Step<Value> {
    let text = text_of(call, &call.value(index)?)?;
    write(call, &[&text, end].concat())
}

/// What comes before a bad specifier is printed all the same.
fn print_formatted(call: &mut Call, index: usize) -> Step<Value> {
    let mut units = Vec::new();
    let outcome = formatted(call, index, &mut units);
    let stream = write(call, &units)?;
    outcome.map(|()| stream)
}

fn read_line(call: &mut Call) -> Step<Value> {
    let line = call.read_line(Reading::Line)?;
    line.map_or(Ok(Value::Null), |line| call.new_text(line))
}

fn close_input(call: &mut Call) -> Step<Value> {
    call.object(0)?;
    call.world().console.is_closed = true;
    DONE
}

fn copy_array(call: &mut Call) -> Step<Value> {
    let [from, to, length] =
        [call.int(1)?, call.int(3)?, call.int(4)?].map(|it| it as u32 as usize);
    let (source, target) = (call.value(0)?, call.value(2)?);
    if call.object(0)?.ty() != call.object(2)?.ty() {
        return Err(Interrupt::unsupported("`arraycopy` between arrays of different types"));
    }
    let heap = &mut call.world().heap;
    let copied =
        heap.items(&source)?.get(from..).and_then(|it| it.get(..length)).map(<[_]>::to_vec);
    let place = heap.array_mut(&target)?.get_mut(to..).and_then(|it| it.get_mut(..length));
    let Some((copied, place)) = copied.zip(place) else {
        let message = Message::Ours("the range to copy is not within both arrays");
        return Err(Interrupt::Raise("ArrayIndexOutOfBoundsException", message));
    };
    place.clone_from_slice(&copied);
    call.world().charge(length).and(DONE)
}
