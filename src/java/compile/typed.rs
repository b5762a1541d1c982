//! A method after its names and types have been checked: Java, boiled down to a few forms.

use std::ops::Range;

use crate::java::problem::Location;
use crate::java::runtime::call::Native;
use crate::java::runtime::code::{Label, Op, Slot};
use crate::java::runtime::mark::Scope;
use crate::java::types::{Name, Type};
use crate::java::value::Value;

/// Longer strings are left to the run and its limits, so that compiling stays quick.
pub const LONGEST_CONSTANT: usize = 2_000;

#[derive(Clone)]
pub struct Expr {
    pub kind: Box<ExprKind>,
    pub ty: Type,
    pub at: Location,
}

#[derive(Clone)]
pub enum ExprKind {
    Constant(Value),
    Load(Place),
    Assign(Place, Expr),
    /// `+=` and `++`. The new value is an expression that begins with `Current`.
    Update {
        place: Place,
        value: Expr,
        gives_old: bool,
    },
    /// What the variable of an `Update` holds.
    Current,
    /// Evaluates the operands from left to right, and then carries out one instruction.
    Apply(Op, Vec<Expr>),
    /// A call that declares these exceptions.
    Throwing(Vec<Type>, Expr),
    /// `&&`, `||` and `!` are written with this too.
    Conditional(Expr, Expr, Expr),
    /// A statement, and then a value: a `switch` that gives one.
    After(Stmt, Expr),
}

/// A variable, with the object or the array and index that its slot needs.
#[derive(Clone)]
pub struct Place {
    pub slot: Slot,
    pub operands: Vec<Expr>,
}

#[derive(Clone)]
pub struct Stmt {
    pub kind: Box<StmtKind>,
    pub at: Location,
}

#[derive(Clone)]
pub enum StmtKind {
    Block(Vec<Stmt>),
    /// What a student counts as one statement, with the variables that it can see.
    Step(Scope, Stmt),
    /// From here on this local has no value, until it is given one.
    Declare(usize),
    Expr(Expr),
    If(Expr, Stmt, Stmt),
    Loop {
        test: Expr,
        /// Of the test, which is a step of its own.
        scope: Scope,
        tests_first: bool,
        body: Stmt,
        update: Stmt,
    },
    /// `break`, `continue`, `yield` and `return` all leave one of these.
    Labelled(Label, Stmt),
    Leave(Label),
    /// The end of a method or a `switch` that must give a value of this type before it gets here.
    DeadEnd(Option<Type>),
    /// Stands for a statement that uses this feature, and that might do anything.
    Unsupported(Name),
    Throw(Expr),
    /// Throws what was caught. Java does not ask that this be declared as the variable's type.
    Rethrow(Expr),
    /// `locals` are declared in its cases, and a later case may skip their values.
    Switch {
        selector: Expr,
        cases: Vec<Case>,
        falls_through: bool,
        locals: Range<usize>,
    },
    Try {
        body: Stmt,
        catches: Vec<Catch>,
        finally: Option<Stmt>,
    },
}

#[derive(Clone)]
pub struct Case {
    pub values: Vec<Value>,
    pub is_default: bool,
    pub body: Stmt,
}

#[derive(Clone)]
pub struct Catch {
    pub types: Vec<Type>,
    pub local: usize,
    pub body: Stmt,
}

impl StmtKind {
    pub fn at(self, at: Location) -> Stmt {
        Stmt { kind: Box::new(self), at }
    }
}

impl Stmt {
    pub fn into_step(self, scope: Scope) -> Self {
        let at = self.at;
        StmtKind::Step(scope, self).at(at)
    }
}

impl ExprKind {
    pub fn typed(self, ty: Type, at: Location) -> Expr {
        Expr { kind: Box::new(self), ty, at }
    }
}

impl Place {
    pub fn local(index: usize) -> Self {
        Self { slot: Slot::Local(index), operands: Vec::new() }
    }
}

impl Expr {
    pub fn literal(value: impl Into<Value>, at: Location) -> Self {
        let value = value.into();
        ExprKind::Constant(value.clone()).typed(value.plain_type(), at)
    }

    pub fn local(index: usize, ty: Type, at: Location) -> Self {
        ExprKind::Load(Place::local(index)).typed(ty, at)
    }

    pub fn apply(op: Op, operands: Vec<Self>, ty: Type, at: Location) -> Self {
        ExprKind::Apply(op, operands).typed(ty, at)
    }

    pub fn native(run: Native, operands: Vec<Self>, ty: Type, at: Location) -> Self {
        Self::apply(Op::Native { run, class: "Object", count: operands.len() }, operands, ty, at)
    }

    /// Its value, if Java counts it as a constant expression.
    pub fn constant(&self) -> Option<&Value> {
        let can_be = matches!(self.ty, Type::Primitive(_)) || self.ty == Type::STRING;
        match &*self.kind {
            ExprKind::Constant(Value::Text(text)) if text.len() > LONGEST_CONSTANT => None,
            ExprKind::Constant(value) if can_be && *value != Value::Null => Some(value),
            _ => None,
        }
    }

    pub fn statement(self) -> Stmt {
        let at = self.at;
        StmtKind::Expr(self).at(at)
    }

    pub fn stored_in(self, place: Place) -> Stmt {
        let (ty, at) = (self.ty.clone(), self.at);
        ExprKind::Assign(place, self).typed(ty, at).statement()
    }
}
