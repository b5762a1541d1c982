//! Checks statements.

use super::body::{Body, METHOD, Target};
use super::conversions::common_type;
use super::operators::binary;
use super::typed::{Catch, Expr, ExprKind, Place, Stmt, StmtKind};
use super::unsupported::require_supported;
use crate::java::library::intrinsics;
use crate::java::mistake::Mistake;
use crate::java::operator::Operator;
use crate::java::outline::Use;
use crate::java::problem::{Cause, Compiled, Location, Problem};
use crate::java::runtime::code::Label;
use crate::java::syntax::tree::{self, StmtKind as Written, Variable};
use crate::java::types::{Name, Type};

const THROWABLE: Type = Type::Library("Throwable");

pub fn nothing(at: Location) -> Stmt {
    StmtKind::Block(Vec::new()).at(at)
}

/// The other statements do nothing but run their parts, which are steps.
fn is_step(written: &Written) -> bool {
    use Written::{Block, DoWhile, For, Labelled, Try};
    !matches!(written, Block(_) | DoWhile { .. } | For { .. } | Labelled(..) | Try { .. })
}

/// In `for (…); { … }` the block is not the loop's, so it has no counter and nothing to leave.
fn after_empty_loop(written: &[tree::Stmt], problem: &Problem) -> Option<Mistake> {
    let [.., before, block] = written else { return None };
    let declares = |start: &tree::Stmt, name: &Name| matches!(&*start.kind, Written::Declare(all) if all.iter().any(|it| it.name == *name));
    let Cause::Invalid(mistake) = &*problem.cause else { return None };
    let (body, word) = match (&*before.kind, mistake) {
        (
            Written::For { body, .. } | Written::ForEach { body, .. },
            &Mistake::StrayJump(word @ ("break" | "continue")),
        ) => (body, word.into()),
        (Written::For { start, body, .. }, Mistake::UnknownVariable(name))
            if start.iter().any(|it| declares(it, name)) =>
        {
            (body, name.clone())
        }
        (Written::ForEach { variable, body, .. }, Mistake::UnknownVariable(name))
            if variable.name == *name =>
        {
            (body, name.clone())
        }
        _ => return None,
    };
    let is_empty = matches!(&*body.kind, Written::Block(inside) if inside.is_empty());
    (is_empty && matches!(*block.kind, Written::Block(_)))
        .then_some(Mistake::AfterEmptyLoop(word, before.at.line))
}

impl Body<'_> {
    pub fn statement(&mut self, written: &tree::Stmt) -> Compiled<Stmt> {
        let (at, scope) = (written.at, self.visible());
        let checked = match &*written.kind {
            Written::Declare(variables) => self.declarations(variables)?.at(at),
            other => {
                self.or_stop(|this| Ok(this.scoped(|this| this.statement_kind(other, at))?.at(at)))?
            }
        };
        let is_step = is_step(&written.kind) || matches!(*checked.kind, StmtKind::Unsupported(_));
        Ok(if is_step { checked.into_step(scope) } else { checked })
    }

    pub fn block(&mut self, written: &[tree::Stmt]) -> Compiled<StmtKind> {
        let checked = written.iter().enumerate().map(|(index, it)| {
            self.statement(it).map_err(|problem| {
                match after_empty_loop(&written[..=index], &problem) {
                    Some(mistake) => problem.at.problem(mistake),
                    None => problem,
                }
            })
        });
        checked.collect::<Compiled<_>>().map(StmtKind::Block)
    }

    fn statement_kind(&mut self, written: &Written, at: Location) -> Compiled<StmtKind> {
        match written {
            Written::Block(statements) => self.block(statements),
            Written::Declare(variables) => self.declarations(variables),
            Written::Expr(expr) => self.expression(expr).map(StmtKind::Expr),
            Written::If { test, then, otherwise } => {
                self.if_else(test, then, otherwise.as_ref(), at)
            }
            Written::For { start, test, update, body } => {
                self.for_loop(start, test.as_ref(), update, body, at)
            }
            Written::ForEach { variable, items, body } => self.for_each(variable, items, body, at),
            Written::DoWhile { body, test } => self.do_loop(body, test, at),
            Written::Switch(switch) => self.switch_statement(switch, at),
            Written::Labelled(name, body) => {
                let exit = self.label();
                self.targets.push(Target::Named(name.clone(), exit));
                Ok(StmtKind::Labelled(exit, self.statement(body)?))
            }
            Written::Break(name) => self.jump("break", name.as_ref(), at).map(StmtKind::Leave),
            Written::Continue(name) => {
                self.jump("continue", name.as_ref(), at).map(StmtKind::Leave)
            }
            Written::Yield(value) => self.yield_value(value, at),
            Written::Return(value) => self.return_value(value.as_ref(), at),
            Written::Throw(exception) => self.throw(exception),
            // Java skips assertions unless it is asked not to.
            Written::Assert(test) => {
                let test = self.value_as(test, &Type::BOOLEAN)?.statement();
                Ok(StmtKind::If(Expr::literal(false, at), test, nothing(at)))
            }
            Written::Try { resources, body, catches, finally } => {
                let body = self.scoped(|this| this.with_resources(resources, body))?;
                let catches = catches.iter().map(|it| self.scoped(|this| this.catch(it)));
                let catches = catches.collect::<Compiled<_>>()?;
                let finally = finally.as_ref().map(|it| self.statement(it)).transpose()?;
                Ok(StmtKind::Try { body, catches, finally })
            }
        }
    }

    fn declarations(&mut self, variables: &[Variable]) -> Compiled<StmtKind> {
        let checked = variables.iter().map(|variable| self.declaration_or_stop(variable));
        checked.collect::<Compiled<_>>().map(StmtKind::Block)
    }

    /// The variable is declared either way, as later statements will name it.
    fn declaration_or_stop(&mut self, variable: &Variable) -> Compiled<Stmt> {
        let earlier = self.scope.len();
        let checked = self.or_stop(|this| this.declaration(variable))?;
        if let StmtKind::Unsupported(feature) = &*checked.kind {
            // A final variable may be a constant, and then its value matters to the compiler too.
            let has_known_type = self.scope.len() > earlier && !variable.modifiers.is_final;
            if !has_known_type {
                self.scope.truncate(earlier);
                self.declare(&variable.name, Type::Unsupported(feature.clone()), variable.at)?;
            }
        }
        Ok(checked)
    }

    fn declaration(&mut self, variable: &Variable) -> Compiled<Stmt> {
        let Variable { modifiers, ty, name, value, at } = variable;
        let inferred =
            value.as_ref().filter(|_| ty.is_var()).map(|it| self.value(it)).transpose()?;
        let ty = match &inferred {
            Some(value) if value.ty != Type::Null => value.ty.clone(),
            _ if ty.is_var() => return at.fail(Mistake::UntypedVar),
            _ => self.resolve(ty)?,
        };
        // A variable is in scope in its own initializer, though without a value.
        let (index, place) = (self.declare(name, ty.clone(), *at)?.index, self.scope.len() - 1);
        let value = match (inferred, value) {
            (None, Some(value)) => Some(self.value_as(value, &ty)?),
            (inferred, _) => inferred,
        };
        if let Some(value) = value.as_ref().filter(|_| modifiers.is_final) {
            (self.scope[place].is_final, self.scope[place].constant) =
                (true, value.constant().cloned());
        }
        let stored = value.map(|value| value.stored_in(Place::local(index)));
        Ok(StmtKind::Block([StmtKind::Declare(index).at(*at)].into_iter().chain(stored).collect())
            .at(*at))
    }

    fn if_else(
        &mut self,
        test: &tree::Expr,
        then: &tree::Stmt,
        otherwise: Option<&tree::Stmt>,
        at: Location,
    ) -> Compiled<StmtKind> {
        self.uses.push((Use::If, at));
        let (test, then) = (self.value_as(test, &Type::BOOLEAN)?, self.statement(then)?);
        Ok(StmtKind::If(test, then, otherwise.map_or(Ok(nothing(at)), |it| self.statement(it))?))
    }

    /// The label that `break` leaves, and the body inside the one that `continue` leaves.
    fn loop_body(&mut self, body: &tree::Stmt) -> Compiled<(Label, Stmt)> {
        let (exit, next) = (self.label(), self.label());
        self.targets.push(Target::Loop { exit, next });
        let checked = self.statement(body)?;
        self.uses.push((Use::EndOfLoop, body.at));
        Ok((exit, StmtKind::Labelled(next, checked).at(body.at)))
    }

    fn for_loop(
        &mut self,
        start: &[tree::Stmt],
        test: Option<&tree::Expr>,
        update: &[tree::Stmt],
        body: &tree::Stmt,
        at: Location,
    ) -> Compiled<StmtKind> {
        self.uses.push((if update.is_empty() { Use::While } else { Use::For }, at));
        let (start, scope) = (self.block(start)?.at(at), self.visible());
        let test =
            test.map_or(Ok(Expr::literal(true, at)), |it| self.value_as(it, &Type::BOOLEAN))?;
        let (update, (exit, body)) = (self.block(update)?.at(at), self.loop_body(body)?);
        let repeated = StmtKind::Loop { test, scope, tests_first: true, body, update }.at(at);
        Ok(StmtKind::Labelled(exit, StmtKind::Block(vec![start, repeated]).at(at)))
    }

    fn do_loop(
        &mut self,
        body: &tree::Stmt,
        test: &tree::Expr,
        at: Location,
    ) -> Compiled<StmtKind> {
        self.uses.push((Use::While, at));
        let ((exit, body), test) = (self.loop_body(body)?, self.value_as(test, &Type::BOOLEAN)?);
        let (scope, update) = (self.visible(), nothing(at));
        let repeated = StmtKind::Loop { test, scope, tests_first: false, body, update };
        Ok(StmtKind::Labelled(exit, repeated.at(at)))
    }

    /// Becomes a counting loop over a hidden index.
    fn for_each(
        &mut self,
        variable: &Variable,
        items: &tree::Expr,
        body: &tree::Stmt,
        at: Location,
    ) -> Compiled<StmtKind> {
        self.uses.push((Use::For, at));
        let (items, scope) = (self.value(items)?, self.visible());
        let Some(element) = items.ty.element() else {
            return at.fail(Mistake::NotAnArray(items.ty));
        };
        let ty = if variable.ty.is_var() { element.clone() } else { self.resolve(&variable.ty)? };
        let [list, index, changes] = [(); 3].map(|()| self.temporary());
        let load = |local: usize| Expr::local(local, Type::INT, at);
        let item = Expr::native(
            intrinsics::next_item,
            [list, index, changes].map(load).into(),
            element,
            at,
        );
        let item = item
            .assigned(&ty)?
            .stored_in(Place::local(self.declare(&variable.name, ty, at)?.index));
        let (exit, body) = self.loop_body(body)?;
        let length = Expr::native(intrinsics::length, vec![load(list)], Type::INT, at);
        let repeated = StmtKind::Loop {
            test: binary(Operator::NotEqual, load(index), length, at)?,
            scope,
            tests_first: true,
            body: StmtKind::Block(vec![item, body]).at(at),
            update: binary(Operator::Add, load(index), Expr::literal(1, at), at)?
                .stored_in(Place::local(index)),
        };
        let statements = vec![
            items.stored_in(Place::local(list)),
            Expr::literal(0, at).stored_in(Place::local(index)),
            Expr::native(intrinsics::changes, vec![load(list)], Type::INT, at)
                .stored_in(Place::local(changes)),
            repeated.at(at),
        ];
        Ok(StmtKind::Labelled(exit, StmtKind::Block(statements).at(at)))
    }

    /// The label that a `break` or a `continue` leaves.
    fn jump(&self, word: &'static str, name: Option<&Name>, at: Location) -> Compiled<Label> {
        let is_value = |target: &Target| matches!(target, Target::Value { .. });
        let mut within_reach = self.targets.iter().rev().take_while(|target| !is_value(target));
        // A label names the loop just inside it, which is the last one passed on the way out.
        let mut passed = None;
        let found = within_reach.find_map(|target| match (target, name, word) {
            (Target::Loop { exit, .. } | Target::Switch(exit), None, "break") => Some(*exit),
            (Target::Loop { next, .. }, ..) => {
                passed = Some(*next);
                passed.filter(|_| name.is_none())
            }
            (Target::Named(label, exit), Some(name), _) if label == name => {
                if word == "break" {
                    Some(*exit)
                } else {
                    passed
                }
            }
            _ => None,
        });
        found.ok_or_else(|| at.problem(Mistake::StrayJump(word)))
    }

    fn return_value(&mut self, value: Option<&tree::Expr>, at: Location) -> Compiled<StmtKind> {
        let is_in_value = self.targets.iter().any(|it| matches!(it, Target::Value { .. }));
        at.require(!is_in_value, || Mistake::StrayJump("return"))?;
        let (ty, local) = self.result.clone();
        match (value, ty) {
            (None, Type::Void) => Ok(StmtKind::Leave(METHOD)),
            (None, ty) => at.fail(Mistake::MissingReturn(ty)),
            (Some(_), Type::Void) => at.fail(Mistake::ReturnsValue),
            (Some(value), ty) => {
                require_supported(&ty, at)?;
                let stored = self.value_as(value, &ty)?.stored_in(Place::local(local));
                Ok(StmtKind::Block(vec![stored, StmtKind::Leave(METHOD).at(at)]))
            }
        }
    }

    fn throw(&mut self, written: &tree::Expr) -> Compiled<StmtKind> {
        let exception = self.value(written)?;
        exception.clone().assigned(&THROWABLE)?;
        let local = if let tree::ExprKind::Name(name) = &*written.kind {
            self.local_named(name)
        } else {
            None
        };
        let is_caught = local.is_some_and(|local| local.is_caught);
        Ok(if is_caught || exception.ty == Type::Null {
            StmtKind::Rethrow(exception)
        } else {
            StmtKind::Throw(exception)
        })
    }

    /// Each resource is closed in a `finally` of its own.
    fn with_resources(&mut self, resources: &[Variable], body: &tree::Stmt) -> Compiled<Stmt> {
        let Some((first, rest)) = resources.split_first() else { return self.statement(body) };
        let (at, scope) = (first.at, self.visible());
        let opened = self.declaration(first)?.into_step(scope);
        let name = tree::ExprKind::Name(first.name.clone()).at(at);
        let finally = Some(self.call(Some(&name), &"close".into(), &[], at)?.statement());
        let guarded =
            StmtKind::Try { body: self.with_resources(rest, body)?, catches: Vec::new(), finally };
        Ok(StmtKind::Block(vec![opened, guarded.at(at)]).at(at))
    }

    fn catch(&mut self, written: &tree::Catch) -> Compiled<Catch> {
        let tree::Catch { types, name, body, at } = written;
        let caught = |ty: &tree::TypeName| {
            let ty = self.symbols.declared_type(self.class, ty)?;
            let exception = ExprKind::Current.typed(ty, *at);
            // No run throws an exception that is unsupported, so there is none to catch.
            if exception.ty.is_supported() {
                exception.clone().assigned(&THROWABLE)?;
            }
            Ok(exception)
        };
        let caught: Vec<Expr> = types.iter().map(caught).collect::<Compiled<_>>()?;
        let ty = match caught.iter().find(|exception| !exception.ty.is_supported()) {
            Some(unsupported) => unsupported.ty.clone(),
            None => common_type(&Vec::from_iter(&caught)),
        };
        let local = self.declare(name, ty, *at)?;
        local.is_caught = true;
        let (local, types) = (local.index, caught.into_iter().map(|it| it.ty).collect());
        Ok(Catch { types, local, body: Stmt { at: *at, ..self.statement(body)? } })
    }
}
