//! Follows the paths through a method, by the rules that make `javac` reject it.

use std::collections::BTreeMap;
use std::mem;

use fixedbitset::FixedBitSet;

use super::typed::{Case, Catch, Expr, ExprKind, Place, Stmt, StmtKind};
use crate::java::mistake::Mistake;
use crate::java::problem::{Compiled, Location};
use crate::java::runtime::code::{Label, Slot};
use crate::java::types::{Name, Type};
use crate::java::value::Value;

/// Whether a path leads to a point. A join has the greatest of its paths.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    #[default]
    No,
    /// Only through an unsupported statement, which gets the benefit of every doubt.
    Perhaps,
    Yes,
}

/// What holds at one point. The default is a point that nothing reaches.
#[derive(Clone, Default)]
struct Point {
    reach: Reach,
    /// The locals that some path to here gives no value.
    unset: FixedBitSet,
}

impl Point {
    fn set(&mut self, local: usize) {
        if self.unset.contains(local) {
            self.unset.remove(local);
        }
    }

    fn join(&mut self, other: Self) {
        self.reach = self.reach.max(other.reach);
        self.unset.union_with(&other.unset);
    }
}

/// The ways in which code is left other than at its end.
#[derive(Default)]
struct Exits {
    jumps: BTreeMap<Label, Point>,
    /// Checked exceptions only. An unsupported type stands for any of them, or none.
    thrown: Vec<(Type, Location)>,
}

struct Flow<'a> {
    names: &'a [Name],
    here: Point,
    /// Of the statements that are open here.
    labels: Vec<Label>,
    exits: Exits,
}

/// `names` are those of the locals, and `throws` is what the method declares.
pub fn check(body: &Stmt, names: &[Name], throws: &[Type]) -> Compiled {
    let here = Point { reach: Reach::Yes, unset: FixedBitSet::new() };
    let mut flow = Flow { names, here, labels: Vec::new(), exits: Exits::default() };
    flow.statement(body)?;
    let is_declared =
        |thrown: &Type| !thrown.is_supported() || throws.iter().any(|ty| thrown.is_subtype_of(ty));
    let unreported = flow.exits.thrown.into_iter().find(|(thrown, _)| !is_declared(thrown));
    unreported.map_or(Ok(()), |(thrown, at)| at.fail(Mistake::Unreported(thrown)))
}

fn is_constant(test: &Expr, truth: bool) -> bool {
    test.constant() == Some(&Value::Boolean(truth))
}

impl Flow<'_> {
    fn statement(&mut self, statement: &Stmt) -> Compiled {
        let at = statement.at;
        match &*statement.kind {
            StmtKind::DeadEnd(ty) => {
                let mistake =
                    || ty.clone().map_or(Mistake::IncompleteSwitch, Mistake::MissingReturn);
                return at.require(self.here.reach != Reach::Yes, mistake);
            }
            StmtKind::Step(_, inner) => self.statement(inner)?,
            _ if self.here.reach == Reach::No => return at.fail(Mistake::Unreachable),
            StmtKind::Block(statements) => {
                statements.iter().try_for_each(|it| self.statement(it))?
            }
            StmtKind::Declare(local) => self.here.unset.grow_and_insert(*local),
            StmtKind::Unsupported(feature) => {
                self.here = Point { reach: Reach::Perhaps, unset: FixedBitSet::new() };
                for label in &self.labels {
                    self.exits.jumps.entry(*label).or_default().join(self.here.clone());
                }
                self.may_throw(&Type::Unsupported(feature.clone()), at);
            }
            StmtKind::Expr(expr) => self.expression(expr)?,
            StmtKind::If(test, then, otherwise) => {
                let if_false = self.condition(test)?;
                self.statement(then)?;
                let after_then = mem::replace(&mut self.here, if_false);
                self.statement(otherwise)?;
                self.here.join(after_then);
            }
            StmtKind::Loop { test, tests_first, body, update, .. } => {
                self.repeat(test, *tests_first, body, update)?
            }
            StmtKind::Labelled(label, body) => {
                self.labels.push(*label);
                self.statement(body)?;
                self.labels.pop();
                self.here.join(self.exits.jumps.remove(label).unwrap_or_default());
            }
            StmtKind::Leave(label) => {
                self.exits.jumps.entry(*label).or_default().join(mem::take(&mut self.here))
            }
            StmtKind::Throw(exception) | StmtKind::Rethrow(exception) => {
                self.expression(exception)?;
                if let StmtKind::Throw(_) = *statement.kind {
                    self.may_throw(&exception.ty, at);
                }
                self.here = Point::default();
            }
            StmtKind::Switch { selector, cases, falls_through, locals } => {
                self.expression(selector)?;
                self.here.unset.extend(locals.clone().filter(|&it| !self.names[it].is_empty()));
                self.switch(cases, *falls_through)?;
            }
            StmtKind::Try { body, catches, finally } => {
                self.guarded(body, catches, finally.as_ref())?
            }
        }
        Ok(())
    }

    fn repeat(&mut self, test: &Expr, tests_first: bool, body: &Stmt, update: &Stmt) -> Compiled {
        if !tests_first {
            self.statement(body)?;
        }
        let mut after = self.condition(test)?;
        if is_constant(test, true) {
            after.reach = Reach::No;
        }
        if tests_first {
            self.here.reach = if is_constant(test, false) { Reach::No } else { Reach::Yes };
            self.statement(body)?;
            // Java allows an update that no pass of the loop gets to.
            self.here.reach = Reach::Yes;
            self.statement(update)?;
        }
        self.here = after;
        Ok(())
    }

    fn switch(&mut self, cases: &[Case], falls_through: bool) -> Compiled {
        let start = mem::take(&mut self.here);
        let has_default = cases.iter().any(|case| case.is_default);
        let mut after = if has_default { Point::default() } else { start.clone() };
        for case in cases {
            self.here.join(start.clone());
            self.statement(&case.body)?;
            if !falls_through {
                after.join(mem::take(&mut self.here));
            }
        }
        self.here.join(after);
        Ok(())
    }

    fn guarded(&mut self, body: &Stmt, catches: &[Catch], finally: Option<&Stmt>) -> Compiled {
        let (start, outer) = (self.here.clone(), mem::take(&mut self.exits));
        self.statement(body)?;
        let thrown = self.exits.thrown.clone();
        let all_caught = || catches.iter().flat_map(|catch| &catch.types);
        self.exits.thrown.retain(|(ty, _)| !all_caught().any(|caught| ty.is_subtype_of(caught)));
        for (index, Catch { types, body, local }) in catches.iter().enumerate() {
            for ty in types.iter().filter(|ty| ty.is_supported()) {
                let is_possible = !ty.is_checked_exception()
                    || thrown.iter().any(|(thrown, _)| !thrown.is_supported())
                    || Type::Library("Exception").is_subtype_of(ty)
                    || thrown.iter().any(|(it, _)| it.is_subtype_of(ty) || ty.is_subtype_of(it));
                let is_hidden =
                    catches[..index].iter().flat_map(|it| &it.types).any(|it| ty.is_subtype_of(it));
                body.at.require(is_possible && !is_hidden, || Mistake::NeverCaught(ty.clone()))?;
            }
            let before = mem::replace(&mut self.here, start.clone());
            self.here.set(*local);
            self.statement(body)?;
            self.here.join(before);
        }
        let mut inner = mem::replace(&mut self.exits, outer);
        if let Some(finally) = finally {
            let mut end = mem::replace(&mut self.here, start);
            self.statement(finally)?;
            // A `finally` that does not reach its end cancels every other way out.
            if self.here.reach == Reach::No {
                return Ok(());
            }
            // One that may not has an unsupported statement, which already stands for any exception.
            if self.here.reach == Reach::Perhaps {
                inner.thrown.clear();
            }
            for point in inner.jumps.values_mut().chain([&mut end]) {
                point.reach = point.reach.min(self.here.reach);
                point.unset &= &self.here.unset;
            }
            self.here = end;
        }
        for (label, point) in inner.jumps {
            self.exits.jumps.entry(label).or_default().join(point);
        }
        self.exits.thrown.extend(inner.thrown);
        Ok(())
    }

    fn may_throw(&mut self, ty: &Type, at: Location) {
        self.exits.thrown.extend(ty.is_checked_exception().then(|| (ty.clone(), at)));
    }

    /// Goes on where `test` is true, and gives the point at which it is false.
    fn condition(&mut self, test: &Expr) -> Compiled<Point> {
        if let ExprKind::Conditional(test, then, otherwise) = &*test.kind {
            let before_otherwise = self.condition(test)?;
            let mut if_false = self.condition(then)?;
            let if_true = mem::replace(&mut self.here, before_otherwise);
            if_false.join(self.condition(otherwise)?);
            self.here.join(if_true);
            return Ok(if_false);
        }
        self.expression(test)?;
        let mut if_false = self.here.clone();
        // On a path that cannot be taken, every variable counts as set.
        for (point, truth) in [(&mut self.here, false), (&mut if_false, true)] {
            if is_constant(test, truth) {
                point.unset.clear();
            }
        }
        Ok(if_false)
    }

    fn expression(&mut self, expr: &Expr) -> Compiled {
        match &*expr.kind {
            ExprKind::Constant(_) | ExprKind::Current => {}
            ExprKind::Load(place) => self.read(place, expr.at)?,
            ExprKind::Assign(place, value) => {
                place.operands.iter().chain([value]).try_for_each(|it| self.expression(it))?;
                if let Slot::Local(local) = place.slot {
                    self.here.set(local);
                }
            }
            ExprKind::Update { place, value, .. } => {
                self.read(place, expr.at).and_then(|()| self.expression(value))?
            }
            ExprKind::Apply(_, operands) => {
                operands.iter().try_for_each(|it| self.expression(it))?
            }
            ExprKind::Throwing(types, call) => {
                self.expression(call)?;
                types.iter().for_each(|ty| self.may_throw(ty, expr.at));
            }
            ExprKind::Conditional(..) => {
                self.condition(expr).map(|if_false| self.here.join(if_false))?
            }
            ExprKind::After(statement, value) => {
                let reach = mem::replace(&mut self.here.reach, Reach::Yes);
                self.statement(statement)?;
                self.here.reach = reach;
                self.expression(value)?;
            }
        }
        Ok(())
    }

    fn read(&mut self, place: &Place, at: Location) -> Compiled {
        match place.slot {
            Slot::Local(local) if self.here.unset.contains(local) => {
                at.fail(Mistake::Uninitialised(self.names[local].clone()))
            }
            _ => place.operands.iter().try_for_each(|it| self.expression(it)),
        }
    }
}
