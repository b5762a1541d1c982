//! The calls that are under way at one step, and the variables that they can see.

use serde::{Deserialize, Serialize};

use super::drawing::{Artist, Variable};
use crate::java::problem::Location;
use crate::java::runtime::machine::Machine;
use crate::java::runtime::machine::stepping::{Calls, OpenCall};
use crate::java::runtime::object::Class;
use crate::java::runtime::run::{Run, State};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// From the outermost. After a crash, those that were under way when it began.
    pub calls: Vec<Call>,
    /// How many more there are, just inside the outermost.
    pub calls_left_out: usize,
    /// Each is named with its class, where several classes have some.
    pub statics: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// As in `main` or `new Dial`.
    pub method: String,
    pub at: Location,
    /// Its parameters, and then the locals that have a value.
    pub variables: Vec<Variable>,
    /// Of `this`. One that a variable hides is named as in `this.size`.
    pub fields: Vec<Variable>,
}

impl Board {
    /// `before` is the same run a step earlier.
    pub(super) fn of(run: &Run, before: &Run) -> Self {
        let Calls { open, left_out } = match run.state() {
            State::Crashed(_) => run.machine().calls_at_last_throw(),
            State::Ended(_) => Calls::default(),
            State::Waiting(..) | State::Stopped(_) => run.machine().calls(),
        };
        let (now, before) = (run.machine(), before.machine());
        let (mut artist, seen) = (Artist::new(&now.world.heap, &before.world.heap), before.calls());
        // A call is not new if it was only out of view, or was left for a `finally` before a crash.
        let is_crashed = matches!(run.state(), State::Crashed(_));
        let was_unseen = |call: &&OpenCall| is_crashed || seen.leaves_out(call.depth);
        let earlier = Vec::from_iter(seen.open.iter().chain(open.iter().filter(was_unseen)));
        // Room may run out, and the innermost call matters most.
        let mut inner_first = open.iter().rev();
        let mut calls =
            Vec::from_iter(inner_first.next().map(|open| call(open, &earlier, &mut artist)));
        let statics = statics(now, before, &mut artist);
        calls.extend(inner_first.map(|open| call(open, &earlier, &mut artist)));
        calls.reverse();
        Self { calls, calls_left_out: left_out, statics }
    }
}

fn call(open: &OpenCall, earlier: &[&OpenCall], artist: &mut Artist) -> Call {
    let same =
        earlier.iter().find(|other| (other.depth, other.method) == (open.depth, open.method));
    let locals_before = same.map_or(&[][..], |call| &call.locals);
    let variables = open.locals.iter().map(|(local, value)| {
        let before = locals_before.iter().find(|(other, _)| other.index == local.index);
        artist.variable(&local.name, &local.ty, value, before.map(|(_, value)| value))
    });
    let variables: Vec<Variable> = variables.collect();
    let mut fields = open.receiver.as_ref().map(|this| artist.fields(this)).unwrap_or_default();
    for field in &mut fields {
        if variables.iter().any(|variable| variable.name == field.name) {
            field.name.insert_str(0, "this.");
        }
    }
    Call { method: open.name.clone(), at: open.at, variables, fields }
}

fn statics(now: &Machine, before: &Machine, artist: &mut Artist) -> Vec<Variable> {
    // An enum's constants are its first static fields, and say nothing that their names do not.
    let own = |class: &Class| class.constants.len()..class.statics.len();
    let classes = &now.code().classes;
    let is_ambiguous = classes.iter().filter(|class| !own(class).is_empty()).count() > 1;
    let mut variables = Vec::new();
    for (id, class) in classes.iter().enumerate() {
        let Some(values) = now.static_values(id) else { continue };
        let earlier = before.static_values(id).unwrap_or(&class.statics);
        let prefix = if is_ambiguous { format!("{}.", class.ty) } else { String::new() };
        let fields = class.declared_statics.iter().zip(values).zip(earlier);
        for (((name, ty), value), earlier) in fields.skip(own(class).start) {
            variables.push(artist.variable(&format!("{prefix}{name}"), ty, value, Some(earlier)));
        }
    }
    variables
}
