//! Checks expressions.

use super::body::Body;
use super::conversions::{common_type, conditional};
use super::names::Variable;
use super::operators::{binary, unary};
use super::typed::{Expr, ExprKind, Place};
use crate::java::mistake::Mistake;
use crate::java::operator::Operator;
use crate::java::outline::Use;
use crate::java::problem::{Cause, Compiled, Location};
use crate::java::runtime::code::{Op, Slot};
use crate::java::syntax::tree::{self, ExprKind as Written};
use crate::java::types::{Name, Type};

impl Body<'_> {
    /// An expression that must have a value.
    pub fn value(&mut self, written: &tree::Expr) -> Compiled<Expr> {
        let value = self.expression(written)?;
        value.at.require(value.ty != Type::Void, || Mistake::NoValue).map(|()| value)
    }

    /// An expression that is stored or returned as `ty`.
    pub fn value_as(&mut self, written: &tree::Expr, ty: &Type) -> Compiled<Expr> {
        match &*written.kind {
            Written::ArrayOf(None, items) => self.array_of(ty, items, written.at),
            Written::Parenthesized(inner) => self.value_as(inner, ty),
            Written::Switch(switch) => self.switch_value(switch, Some(ty), written.at),
            Written::Assign { operator: None, value, .. } if *ty == Type::BOOLEAN => {
                if matches!(*value.kind, Written::Literal(_)) {
                    self.uses.push((Use::AssignmentAsTest, written.at));
                }
                let assigns_in_test = || written.at.problem(Mistake::AssignsInTest);
                // In `a = 1 && b == 2`, the `&&` is the first to go wrong.
                let value = self.value(written).map_err(|problem| match *problem.cause {
                    Cause::Invalid(Mistake::BadOperands("&&" | "||", ..)) => assigns_in_test(),
                    _ => problem,
                });
                value?.assigned(ty).map_err(|_| assigns_in_test())
            }
            _ => self.value(written)?.assigned(ty),
        }
    }

    pub fn expression(&mut self, written: &tree::Expr) -> Compiled<Expr> {
        let at = written.at;
        match &*written.kind {
            Written::Literal(value) => {
                self.uses.push((Use::Literal(value.clone()), at));
                Ok(Expr::literal(value.clone(), at))
            }
            Written::Name(_) | Written::Member(..) | Written::Index(..) => {
                Ok(self.variable(written)?.0.value)
            }
            Written::This => self.this(self.class, &"this".into(), at),
            Written::Parenthesized(inner) => self.value(inner),
            Written::Call { target, name, arguments } => {
                self.call(target.as_ref(), name, arguments, at)
            }
            Written::Delegate(_) => at.unsupported("`this(…)` after a constructor's first line"),
            Written::New(ty, arguments) => self.new_object(ty, arguments, at),
            Written::NewArray(ty, lengths) => self.new_array(&self.resolve(ty)?, lengths, at),
            Written::ArrayOf(Some(ty), items) => self.array_of(&self.resolve(ty)?, items, at),
            Written::ArrayOf(None, _) => at.fail(Mistake::UntypedVar),
            Written::Unary(symbol, operand) => unary(symbol, self.value(operand)?, at),
            Written::Binary(operator, left, right) => {
                binary(*operator, self.value(left)?, self.value(right)?, at)
            }
            Written::Increment { target, operator, is_postfix } => {
                self.increment(target, *operator, *is_postfix, at)
            }
            Written::Assign { target, operator, value } => {
                self.assign(target, *operator, value, at)
            }
            Written::Conditional(test, then, otherwise) => self.choice(test, then, otherwise),
            Written::Cast(ty, operand) => {
                self.resolve(ty).and_then(|ty| self.value(operand)?.cast(&ty))
            }
            Written::InstanceOf(operand, ty) => {
                instance_of(self.value(operand)?, self.resolve(ty)?, at)
            }
            Written::Switch(switch) => self.switch_value(switch, None, at),
        }
    }

    /// With the name to show if it may not be changed.
    fn variable(&mut self, written: &tree::Expr) -> Compiled<(Variable, Name)> {
        let at = written.at;
        match &*written.kind {
            Written::Name(name) => match self.variable_named(name, at)? {
                Some(variable) => Ok((variable, name.clone())),
                None => {
                    self.require_known_imports(name, at)?;
                    at.fail(Mistake::UnknownVariable(name.clone()))
                }
            },
            Written::Member(target, name) => {
                let owner = self.owner(target)?;
                Ok((self.member(owner, name, at)?, name.clone()))
            }
            Written::Index(array, index) => {
                let array = self.value(array)?;
                let Type::Array(element) = array.ty.clone() else {
                    return at.fail(Mistake::NotAnArray(array.ty));
                };
                let operands = vec![array, self.value_as(index, &Type::INT)?];
                let load = ExprKind::Load(Place { slot: Slot::Element, operands });
                Ok((
                    Variable { value: load.typed(Type::clone(&element), at), is_final: false },
                    Name::default(),
                ))
            }
            Written::Parenthesized(inner) => self.variable(inner),
            _ => self.expression(written).and_then(|_| at.fail(Mistake::NotAVariable)),
        }
    }

    /// A variable that is about to be changed, and its type.
    fn place(&mut self, written: &tree::Expr) -> Compiled<(Place, Type)> {
        let (Variable { value, is_final }, name) = self.variable(written)?;
        match *value.kind {
            ExprKind::Load(place) if !is_final => Ok((place, value.ty)),
            _ => written.at.fail(Mistake::Final(name)),
        }
    }

    fn assign(
        &mut self,
        target: &tree::Expr,
        operator: Option<Operator>,
        value: &tree::Expr,
        at: Location,
    ) -> Compiled<Expr> {
        let (place, ty) = self.place(target)?;
        let Some(operator) = operator else {
            return Ok(ExprKind::Assign(place, self.value_as(value, &ty)?).typed(ty, at));
        };
        let current = ExprKind::Current.typed(ty.clone(), at);
        let value = binary(operator, current, self.value(value)?, at)?.cast(&ty)?;
        Ok(ExprKind::Update { place, value, gives_old: false }.typed(ty, at))
    }

    fn increment(
        &mut self,
        target: &tree::Expr,
        operator: Operator,
        gives_old: bool,
        at: Location,
    ) -> Compiled<Expr> {
        let (place, ty) = self.place(target)?;
        let Some(number) = ty.numeric() else {
            return at.fail(Mistake::BadOperand(
                if operator == Operator::Add { "++" } else { "--" },
                ty,
            ));
        };
        let current = ExprKind::Current.typed(ty.clone(), at);
        let value = binary(operator, current, Expr::literal(1, at), at)?.converted_to(number);
        Ok(ExprKind::Update { place, value, gives_old }.typed(ty, at))
    }

    fn choice(
        &mut self,
        test: &tree::Expr,
        then: &tree::Expr,
        otherwise: &tree::Expr,
    ) -> Compiled<Expr> {
        let test = self.value_as(test, &Type::BOOLEAN)?;
        let (then, otherwise) = (self.value(then)?, self.value(otherwise)?);
        let ty = common_type(&[&then, &otherwise]);
        Ok(conditional(test, then.converted(&ty), otherwise.converted(&ty)))
    }

    fn new_array(&mut self, ty: &Type, lengths: &[tree::Expr], at: Location) -> Compiled<Expr> {
        let lengths: Vec<Expr> =
            lengths.iter().map(|it| self.value_as(it, &Type::INT)).collect::<Compiled<_>>()?;
        Ok(Expr::apply(Op::NewArray(ty.clone(), lengths.len()), lengths, ty.clone(), at))
    }

    fn array_of(&mut self, ty: &Type, items: &[tree::Expr], at: Location) -> Compiled<Expr> {
        let Type::Array(element) = ty else { return at.fail(Mistake::NotAnArray(ty.clone())) };
        let items: Vec<Expr> =
            items.iter().map(|it| self.value_as(it, element)).collect::<Compiled<_>>()?;
        Ok(Expr::apply(Op::ArrayOf(Type::clone(element), items.len()), items, ty.clone(), at))
    }
}

fn instance_of(operand: Expr, ty: Type, at: Location) -> Compiled<Expr> {
    let are_related = operand.ty.is_subtype_of(&ty) || ty.is_subtype_of(&operand.ty);
    if !are_related || !ty.is_reference() {
        return at.fail(Mistake::BadOperands("instanceof", operand.ty, ty));
    }
    Ok(Expr::apply(Op::InstanceOf(ty), vec![operand], Type::BOOLEAN, at))
}
