//! Checks `switch`, as a statement and as a value.

use itertools::Itertools;

use super::body::{Body, Target};
use super::conversions::common_type;
use super::typed::{Case, Expr, ExprKind, Place, StmtKind};
use crate::java::library::intrinsics;
use crate::java::mistake::Mistake;
use crate::java::outline::Use;
use crate::java::problem::{Compiled, Defect, Location};
use crate::java::syntax::tree;
use crate::java::types::{Name, Primitive, Type};
use crate::java::value::Value;

impl Body<'_> {
    pub fn switch_statement(&mut self, written: &tree::Switch, at: Location) -> Compiled<StmtKind> {
        let exit = self.label();
        self.targets.push(Target::Switch(exit));
        Ok(StmtKind::Labelled(exit, self.switch(written, false, at)?.at(at)))
    }

    pub fn switch_value(
        &mut self,
        written: &tree::Switch,
        wanted: Option<&Type>,
        at: Location,
    ) -> Compiled<Expr> {
        self.scoped(|this| {
            let (exit, local) = (this.label(), this.temporary());
            this.targets.push(Target::Value {
                exit,
                local,
                wanted: wanted.cloned(),
                results: Vec::new(),
            });
            let switch = this.switch(written, true, at)?.at(at);
            let body = StmtKind::Block(vec![switch, StmtKind::DeadEnd(None).at(written.end)]);
            let ty = match this.targets.last() {
                // Java would convert each of them for whatever the `switch` is passed to.
                Some(Target::Value { results, .. })
                    if !results.iter().filter_map(|it| it.ty.numeric()).all_equal() =>
                {
                    return at.unsupported(
                        "a `switch` here whose cases give numbers of different types",
                    );
                }
                Some(Target::Value { results, .. }) => common_type(&Vec::from_iter(results)),
                _ => return at.fail(Defect::LostPlace),
            };
            // Each case has stored a value of its own type.
            let result = Expr::local(local, Type::OBJECT, at).converted(&ty);
            Ok(ExprKind::After(StmtKind::Labelled(exit, body.at(at)).at(at), result).typed(ty, at))
        })
    }

    pub fn yield_value(&mut self, written: &tree::Expr, at: Location) -> Compiled<StmtKind> {
        let found =
            self.targets.iter().enumerate().rev().find_map(|(index, target)| match target {
                Target::Value { exit, local, wanted, .. } => {
                    Some((index, *exit, *local, wanted.clone()))
                }
                _ => None,
            });
        let Some((index, exit, local, wanted)) = found else {
            return at.fail(Mistake::StrayJump("yield"));
        };
        let value = match wanted {
            Some(ty) => self.value_as(written, &ty)?,
            None => self.value(written)?,
        };
        let Some(Target::Value { results, .. }) = self.targets.get_mut(index) else {
            return at.fail(Defect::LostPlace);
        };
        // Only the type and a constant's value matter, and a whole copy could be large.
        let kind = value.constant().cloned().map_or(ExprKind::Current, ExprKind::Constant);
        results.push(kind.typed(value.ty.clone(), at));
        Ok(StmtKind::Block(vec![
            value.stored_in(Place::local(local)),
            StmtKind::Leave(exit).at(at),
        ]))
    }

    fn switch(
        &mut self,
        written: &tree::Switch,
        gives_value: bool,
        at: Location,
    ) -> Compiled<StmtKind> {
        self.uses.push((Use::Switch, at));
        let selector = self.value(&written.selector)?;
        let (ty, constants) = (selector.ty.clone(), self.constants_of(&selector.ty));
        let selector = match (ty.unboxed(), &constants) {
            (Some(small), _) if small.is_integral() && small != Primitive::Long => {
                selector.converted(&Type::INT)
            }
            (_, Some(_)) => Expr::native(intrinsics::ORDINAL, vec![selector], Type::INT, at),
            _ if ty == Type::STRING => selector,
            _ if ty.is_reference() => return at.unsupported(format!("a `switch` on `{ty}`")),
            _ => return at.fail(Mistake::BadSelector(ty)),
        };
        let (first_local, mut seen, mut cases) = (self.names.len(), Vec::new(), Vec::<Case>::new());
        for tree::Case { labels, body, at } in &written.cases {
            self.uses.push((Use::Case, *at));
            let is_default = labels.is_empty();
            at.require(!is_default || !cases.iter().any(|it| it.is_default), || {
                Mistake::RepeatedCase
            })?;
            let first_value = seen.len();
            for label in labels {
                let value = self.case_value(label, &ty, constants.as_deref())?;
                label.at.require(!seen.contains(&value), || Mistake::RepeatedCase)?;
                seen.push(value);
            }
            cases.push(Case {
                values: seen[first_value..].to_vec(),
                is_default,
                body: self.block(body)?.at(*at),
            });
        }
        if gives_value && !cases.iter().any(|case| case.is_default) {
            let last =
                cases.last_mut().filter(|_| constants.is_some_and(|all| all.len() == seen.len()));
            last.ok_or_else(|| at.problem(Mistake::IncompleteSwitch))?.is_default = true;
        }
        let (falls_through, locals) = (!written.has_arrows, first_local..self.names.len());
        Ok(StmtKind::Switch { selector, cases, falls_through, locals })
    }

    fn constants_of(&self, ty: &Type) -> Option<Vec<Name>> {
        let Type::Class { id, .. } = ty else { return None };
        let constants = self.symbols.classes[*id].syntax.constants.as_ref()?;
        Some(constants.iter().map(|(name, ..)| name.clone()).collect())
    }

    /// A string, or an `int` for a number, a character or an enum's constant.
    fn case_value(
        &mut self,
        label: &tree::Expr,
        ty: &Type,
        constants: Option<&[Name]>,
    ) -> Compiled<Value> {
        let value = match (constants, &*label.kind) {
            (Some(constants), tree::ExprKind::Name(name) | tree::ExprKind::Member(_, name)) => {
                constants.iter().position(|it| it == name).map(Value::from)
            }
            (Some(_), _) => None,
            _ => {
                let value =
                    self.value_as(label, &ty.unboxed().map_or(Type::STRING, Type::Primitive))?;
                value.constant().map(|it| it.cast(Primitive::Int).unwrap_or(it.clone()))
            }
        };
        value.ok_or_else(|| label.at.problem(Mistake::BadCase))
    }
}
