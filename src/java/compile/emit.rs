//! Writes a checked method as instructions.

use std::collections::HashSet;
use std::rc::Rc;

use super::typed::{Case, Catch, Expr, ExprKind, Place, Stmt, StmtKind};
use crate::java::problem::Location;
use crate::java::runtime::code::{Label, Op, Routine, Slot};
use crate::java::runtime::mark::{Mark, Purpose};
use crate::java::value::{Text, Value, intern};

/// What a jump passes on its way out.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Labelled(Label),
    /// With its `finally` block, and the local for the way back from it.
    Try(Option<(Label, usize)>),
}

struct Emitter<'a> {
    routine: Routine,
    scopes: Vec<Scope>,
    literals: &'a mut HashSet<Text>,
    purpose: Purpose,
}

/// `routine` has the labels and the locals that `body` uses, and as yet no instructions.
pub fn emit(
    routine: Routine,
    body: &Stmt,
    result: usize,
    literals: &mut HashSet<Text>,
    purpose: Purpose,
) -> Routine {
    let mut emitter = Emitter { routine, scopes: Vec::new(), literals, purpose };
    emitter.statement(body);
    emitter.ops([Op::Load(Slot::Local(result)), Op::Return], body.at);
    emitter.routine
}

impl Emitter<'_> {
    fn ops(&mut self, ops: impl IntoIterator<Item = Op>, at: Location) {
        self.routine.ops.extend(ops);
        self.routine.locations.resize(self.routine.ops.len(), at);
    }

    fn mark(&mut self, mark: Mark, at: Location) {
        if self.purpose == Purpose::Stepping {
            self.ops([Op::Mark(mark)], at);
        }
    }

    fn label(&mut self) -> Label {
        self.routine.labels.push(0);
        self.routine.labels.len() - 1
    }

    /// Makes `label` lead to the next instruction.
    fn place(&mut self, label: Label) {
        self.routine.labels[label] = self.routine.ops.len();
    }

    fn temporary(&mut self) -> usize {
        self.routine.locals += 1;
        self.routine.locals - 1
    }

    fn statement(&mut self, statement: &Stmt) {
        let at = statement.at;
        match &*statement.kind {
            StmtKind::Block(statements) => statements.iter().for_each(|it| self.statement(it)),
            StmtKind::Step(scope, inner) => {
                self.mark(Mark::Statement(scope.clone()), at);
                self.statement(inner);
            }
            StmtKind::Declare(local) => self.mark(Mark::Declared(*local), at),
            StmtKind::DeadEnd(_) => {}
            StmtKind::Unsupported(feature) => self.ops([Op::Unsupported(feature.clone())], at),
            StmtKind::Expr(expr) => {
                match &*expr.kind {
                    // Nothing here uses the old value of an `i++`.
                    ExprKind::Update { place, value, .. } => self.update(place, value, false),
                    _ => self.expression(expr),
                }
                self.ops([Op::Pop], at);
            }
            StmtKind::If(test, then, otherwise) => {
                self.branch(test, |this| this.statement(then), |this| this.statement(otherwise));
            }
            StmtKind::Loop { test, scope, tests_first, body, update } => {
                let [top, start, end] = [(); 3].map(|()| self.label());
                self.mark(Mark::Loop, at);
                self.ops((!tests_first).then_some(Op::Jump(start)), at);
                self.place(top);
                self.mark(Mark::Statement(scope.clone()), if *tests_first { at } else { test.at });
                self.then(test, Op::JumpUnless(end));
                self.place(start);
                self.statement(body);
                self.statement(update);
                self.ops([Op::Repeat(top)], at);
                self.place(end);
            }
            StmtKind::Labelled(label, body) => {
                self.within(Scope::Labelled(*label), |this| this.statement(body));
                self.place(*label);
            }
            StmtKind::Leave(label) => {
                let passed =
                    self.scopes.iter().rev().take_while(|it| **it != Scope::Labelled(*label));
                let ops: Vec<Op> = passed.flat_map(|scope| leaving(*scope)).collect();
                self.ops(ops.into_iter().chain([Op::Jump(*label)]), at);
            }
            StmtKind::Throw(exception) | StmtKind::Rethrow(exception) => {
                self.then(exception, Op::Throw)
            }
            StmtKind::Switch { selector, cases, falls_through, locals } => {
                locals.clone().for_each(|local| self.mark(Mark::Declared(local), at));
                self.switch(selector, cases, *falls_through)
            }
            StmtKind::Try { body, catches, finally: None } => self.catching(body, catches),
            StmtKind::Try { body, catches, finally: Some(finally) } => {
                self.finally(body, catches, finally)
            }
        }
    }

    fn within(&mut self, scope: Scope, emit: impl FnOnce(&mut Self)) {
        self.scopes.push(scope);
        emit(self);
        self.scopes.pop();
    }

    fn branch(
        &mut self,
        test: &Expr,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let (if_false, end) = (self.label(), self.label());
        self.then(test, Op::JumpUnless(if_false));
        then(self);
        self.ops([Op::Jump(end)], test.at);
        self.place(if_false);
        otherwise(self);
        self.place(end);
    }

    fn switch(&mut self, selector: &Expr, cases: &[Case], falls_through: bool) {
        let (end, labelled) =
            (self.label(), Vec::from_iter(cases.iter().map(|it| (it, self.label()))));
        let table = labelled
            .iter()
            .flat_map(|(case, label)| case.values.iter().map(|it| (it.clone(), *label)));
        let default =
            labelled.iter().find(|(case, _)| case.is_default).map_or(end, |(_, label)| *label);
        self.then(selector, Op::Switch(table.collect(), default));
        for (case, label) in labelled {
            self.place(label);
            self.statement(&case.body);
            self.ops((!falls_through).then_some(Op::Jump(end)), case.body.at);
        }
        self.place(end);
    }

    /// Writes `body`, and starts its handler, which finds the exception in the slot that is given
    /// back. The label given back is for the end of the handler.
    fn guard(&mut self, scope: Scope, at: Location, body: impl FnOnce(&mut Self)) -> (Slot, Label) {
        let (handler, end, thrown) = (self.label(), self.label(), Slot::Local(self.temporary()));
        self.ops([Op::Try(handler)], at);
        self.within(scope, body);
        self.ops(leaving(scope).chain([Op::Jump(end)]), at);
        self.place(handler);
        self.ops([Op::Store(thrown), Op::Pop], at);
        (thrown, end)
    }

    fn catching(&mut self, body: &Stmt, catches: &[Catch]) {
        let (thrown, end) = self.guard(Scope::Try(None), body.at, |this| this.statement(body));
        for Catch { types, local, body } in catches {
            let (caught, next) = (self.label(), self.label());
            for ty in types {
                let other = self.label();
                let test = [Op::Load(thrown), Op::InstanceOf(ty.clone()), Op::JumpUnless(other)];
                self.ops(test.into_iter().chain([Op::Jump(caught)]), body.at);
                self.place(other);
            }
            self.ops([Op::Jump(next)], body.at);
            self.place(caught);
            self.ops([Op::Load(thrown), Op::Store(Slot::Local(*local)), Op::Pop], body.at);
            self.mark(Mark::Assigned(*local), body.at);
            self.statement(body);
            self.ops([Op::Jump(end)], body.at);
            self.place(next);
        }
        self.ops([Op::Load(thrown), Op::Throw], body.at);
        self.place(end);
    }

    /// The block is written once, and every way out calls it.
    fn finally(&mut self, body: &Stmt, catches: &[Catch], finally: &Stmt) {
        let (block, back, at) = (self.label(), self.temporary(), finally.at);
        let (thrown, end) =
            self.guard(Scope::Try(Some((block, back))), at, |this| this.catching(body, catches));
        self.ops([Op::Finally(block, back), Op::Load(thrown), Op::Throw], at);
        self.place(block);
        self.statement(finally);
        self.ops([Op::EndFinally(back)], at);
        self.place(end);
    }

    fn then(&mut self, expr: &Expr, op: Op) {
        self.expression(expr);
        self.ops([op], expr.at);
    }

    fn expression(&mut self, expr: &Expr) {
        let (operands, op): (&[Expr], Op) = match &*expr.kind {
            ExprKind::Constant(value) => (&[], Op::Push(self.interned(value))),
            ExprKind::Load(place) => (&place.operands, Op::Load(place.slot)),
            ExprKind::Apply(op, operands) => (operands, op.clone()),
            ExprKind::Assign(place, value) => {
                place.operands.iter().for_each(|it| self.expression(it));
                self.expression(value);
                self.ops([Op::Store(place.slot)], expr.at);
                if let Slot::Local(local) = place.slot {
                    self.mark(Mark::Assigned(local), expr.at);
                }
                return;
            }
            ExprKind::Update { place, value, gives_old } => {
                return self.update(place, value, *gives_old);
            }
            // `update` has left it on the stack.
            ExprKind::Current => return,
            ExprKind::Throwing(_, call) => return self.expression(call),
            ExprKind::Conditional(test, then, otherwise) => {
                return self.branch(
                    test,
                    |this| this.expression(then),
                    |this| this.expression(otherwise),
                );
            }
            ExprKind::After(statement, value) => {
                self.statement(statement);
                return self.expression(value);
            }
        };
        operands.iter().for_each(|operand| self.expression(operand));
        self.ops([op], expr.at);
    }

    fn update(&mut self, place: &Place, value: &Expr, gives_old: bool) {
        let (at, old) = (value.at, gives_old.then(|| Slot::Local(self.temporary())));
        place.operands.iter().for_each(|operand| self.expression(operand));
        let copy = (!place.operands.is_empty()).then_some(Op::Copy(place.operands.len()));
        self.ops(copy.into_iter().chain([Op::Load(place.slot)]), at);
        self.ops(old.map(Op::Store), at);
        self.then(value, Op::Store(place.slot));
        self.ops(old.into_iter().flat_map(|old| [Op::Pop, Op::Load(old)]), at);
    }

    fn interned(&mut self, value: &Value) -> Value {
        let Value::Text(text) = value else { return value.clone() };
        Value::Text(intern(self.literals, Rc::clone(text)))
    }
}

fn leaving(scope: Scope) -> impl Iterator<Item = Op> {
    let (is_try, finally) =
        if let Scope::Try(finally) = scope { (true, finally) } else { (false, None) };
    is_try
        .then_some(Op::EndTry)
        .into_iter()
        .chain(finally.map(|(block, back)| Op::Finally(block, back)))
}
