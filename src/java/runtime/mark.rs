//! What the compiler leaves in the code so that a run can be walked a statement at a time.

use std::iter;
use std::rc::Rc;

use super::code::{Code, Op};
use super::site::Place;
use crate::java::problem::Location;
use crate::java::types::{Name, Type};

/// Only code for stepping has marks, so they cost other runs nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Running,
    Stepping,
}

#[derive(Clone)]
pub enum Mark {
    /// A statement or a loop's test begins here.
    Statement(Scope),
    /// The run enters a loop, before its first pass.
    Loop,
    /// From here on this local has no value.
    Declared(usize),
    Assigned(usize),
}

/// The locals that a statement can see. A scope shares those of the scope around it.
#[derive(Clone, Default)]
pub struct Scope(Option<Rc<Local>>);

pub struct Local {
    pub name: Name,
    pub ty: Type,
    pub index: usize,
    earlier: Scope,
}

impl Scope {
    pub fn with(self, name: &Name, ty: &Type, index: usize) -> Self {
        Self(Some(Rc::new(Local { name: name.clone(), ty: ty.clone(), index, earlier: self })))
    }

    /// From the one that was declared last.
    pub fn locals(&self) -> impl Iterator<Item = &Rc<Local>> {
        iter::successors(self.0.as_ref(), |local| local.earlier.0.as_ref())
    }
}

impl Code {
    /// The scope and the first line of the statement that is under way at this place.
    pub fn statement_at(&self, place: Place) -> Option<(&Scope, Location)> {
        let routine = self.routine(place.method).ok()?;
        let begun = routine.ops.get(..place.next)?.iter().zip(&routine.locations);
        begun.rev().find_map(|(op, &at)| Some((scope_of(op)?, at)))
    }

    /// The line on which a run pauses for `line`: that of the statement which it is part of, or else
    /// that of the next statement, as for a `do`.
    pub fn line_of_step(&self, line: Location) -> Option<Location> {
        let statements = self.instructions().filter(|(op, ..)| scope_of(op).is_some());
        let next = statements.map(|(_, at, _)| at).filter(|at| *at >= line).min();
        let calculates =
            |op: &Op| matches!(op, Op::Push(_) | Op::Binary(_) | Op::Call(_) | Op::Native { .. });
        match self.instructions().find(|(op, at, _)| *at == line && calculates(op)) {
            Some((.., place)) if next != Some(line) => Some(self.statement_at(place)?.1),
            _ => next,
        }
    }

    /// The line on which a run pauses for the nearest `switch` above `line`.
    pub fn line_of_switch_above(&self, line: Location) -> Option<Location> {
        let switches = self.instructions().filter(|(op, ..)| matches!(op, Op::Switch(..)));
        let above = switches.filter(|(_, at, _)| at.file == line.file && *at <= line);
        let (.., place) = above.max_by_key(|(_, at, _)| *at)?;
        Some(self.statement_at(place)?.1)
    }

    fn instructions(&self) -> impl Iterator<Item = (&Op, Location, Place)> {
        self.routines.iter().enumerate().flat_map(|(method, routine)| {
            let ops = routine.ops.iter().zip(&routine.locations).zip(1..);
            ops.map(move |((op, &at), next)| (op, at, Place { method, next }))
        })
    }
}

fn scope_of(op: &Op) -> Option<&Scope> {
    if let Op::Mark(Mark::Statement(scope)) = op { Some(scope) } else { None }
}
