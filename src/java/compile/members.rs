//! Checks whole methods, constructors and initializers.

use super::body::{Body, METHOD};
use super::statements::nothing;
use super::typed::{Expr, Place, Stmt, StmtKind};
use crate::java::problem::{Compiled, Defect, Location};
use crate::java::runtime::code::Op;
use crate::java::signature::Signature;
use crate::java::syntax::tree::{self, Member, Method};
use crate::java::types::{Name, Type};

impl Body<'_> {
    pub fn method_body(
        &mut self,
        signature: &Signature,
        method: Option<&Method>,
    ) -> Compiled<Stmt> {
        let class = &self.symbols.classes[self.class];
        let at = method.map_or(class.syntax.at, |method| method.at);
        for (parameter, ty) in
            method.iter().flat_map(|it| &it.parameters).zip(&signature.parameters)
        {
            self.declare(&parameter.name, ty.clone(), parameter.at)?.is_final =
                parameter.modifiers.is_final;
        }
        let mut written = match method.map(|method| &*method.body.kind) {
            Some(tree::StmtKind::Block(statements)) => statements.as_slice(),
            _ => &[],
        };
        self.initializes = &*signature.name == "new";
        let mut statements = Vec::new();
        if self.initializes {
            // A constructor's result is `this`, its first local.
            let this = Expr::local(0, self.own_type(), at);
            let start = match delegation(written) {
                Some((arguments, line)) => {
                    written = written.get(1..).unwrap_or_default();
                    self.or_stop(|body| {
                        let arguments = body.values(arguments)?;
                        let other =
                            body.method(&body.own_type(), &signature.name, arguments, at)?;
                        let call = other.call(Some(this), at).statement();
                        Ok(StmtKind::Step(body.visible(), call).at(line))
                    })?
                }
                None => Expr::apply(Op::Call(class.initializers[0]), vec![this], Type::Void, at)
                    .statement(),
            };
            statements.push(start);
        } else {
            self.result = (signature.result.clone(), self.temporary());
        }
        statements.push(self.block(written)?.at(at));
        if let (Some(method), ty) = (method, &self.result.0)
            && *ty != Type::Void
        {
            statements.push(StmtKind::DeadEnd(Some(ty.clone())).at(method.end));
        }
        Ok(StmtKind::Labelled(METHOD, StmtKind::Block(statements).at(at)).at(at))
    }

    /// All of a class's static initializers, or all of the others, in the order of the source.
    pub fn initializers(&mut self) -> Compiled<Stmt> {
        let class = &self.symbols.classes[self.class];
        self.result.1 = self.temporary();
        let mut statements = Vec::new();
        let constants = class.syntax.constants.iter().flatten().filter(|_| self.is_static);
        for (ordinal, (name, arguments, at)) in Vec::from_iter(constants).into_iter().enumerate() {
            statements.push(self.or_stop(|body| {
                let arguments = body.values(arguments)?;
                let constant = body.construct(body.class, Some(ordinal), arguments, *at)?;
                body.stored_in_field(constant, name, *at)
            })?);
        }
        for member in &class.syntax.members {
            match member {
                Member::Field(field) if field.modifiers.is_static == self.is_static => {
                    statements.push(self.or_stop(|body| match body.field_value(field)? {
                        Some(value) => body.stored_in_field(value, &field.name, field.at),
                        None => Ok(nothing(field.at)),
                    })?);
                }
                Member::Initializer { is_static, body } if *is_static == self.is_static => {
                    statements.push(self.statement(body)?);
                }
                _ => {}
            }
        }
        let at = class.syntax.at;
        Ok(StmtKind::Labelled(METHOD, StmtKind::Block(statements).at(at)).at(at))
    }

    pub fn field_value(&mut self, field: &tree::Variable) -> Compiled<Option<Expr>> {
        let Some(value) = &field.value else { return Ok(None) };
        self.value_as(value, &self.resolve(&field.ty)?).map(Some)
    }

    fn stored_in_field(&self, value: Expr, name: &Name, at: Location) -> Compiled<Stmt> {
        let field = self.symbols.classes[self.class].fields.get(name);
        let slot = field.ok_or_else(|| value.at.problem(Defect::LostValue))?.slot;
        let this = (!self.is_static).then(|| Expr::local(0, self.own_type(), value.at));
        let stored = value.stored_in(Place { slot, operands: Vec::from_iter(this) });
        Ok(StmtKind::Step(self.visible(), stored).at(at))
    }
}

/// The arguments and the line of the `this(…)` that a constructor begins with.
fn delegation(statements: &[tree::Stmt]) -> Option<(&[tree::Expr], Location)> {
    let tree::StmtKind::Expr(first) = &*statements.first()?.kind else { return None };
    let tree::ExprKind::Delegate(arguments) = &*first.kind else { return None };
    Some((arguments, first.at))
}
