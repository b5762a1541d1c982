//! Assignments, casts, and the type that several values have in common.

use super::typed::{Expr, ExprKind};
use crate::java::mistake::Mistake;
use crate::java::problem::Compiled;
use crate::java::runtime::code::Op;
use crate::java::types::Primitive::{self, Byte, Char, Int, Short};
use crate::java::types::Type;

impl Expr {
    /// Converts a value that is known to convert.
    pub fn converted(self, to: &Type) -> Self {
        let at = self.at;
        let Type::Primitive(primitive) = *to else { return Self { ty: to.clone(), ..self } };
        match self.constant().and_then(|value| value.cast(primitive)) {
            Some(value) => Self::literal(value, at),
            None if self.ty == *to => self,
            None => Self::apply(Op::Convert(primitive), vec![self], to.clone(), at),
        }
    }

    pub fn converted_to(self, primitive: Primitive) -> Self {
        self.converted(&Type::Primitive(primitive))
    }

    /// Converts it as `=` does.
    pub fn assigned(self, to: &Type) -> Compiled<Self> {
        let (from, at) = (self.ty.clone(), self.at);
        match (to.unboxed(), &from, to) {
            _ if from.converts_to(to) => Ok(self.converted(to)),
            (Some(small), ..) if self.fits(small) => Ok(self.converted_to(small).converted(to)),
            (_, Type::Primitive(_), Type::Primitive(_))
                if from.numeric().and(to.numeric()).is_some() =>
            {
                at.fail(Mistake::Lossy { from, to: to.clone() })
            }
            _ => at.fail(Mistake::Incompatible { from, to: to.clone() }),
        }
    }

    /// Whether it is a constant that may stand for a `byte`, a `short` or a `char`.
    fn fits(&self, small: Primitive) -> bool {
        let is_small = |primitive: Primitive| (Byte..=Int).contains(&primitive);
        let keeps_value = self
            .constant()
            .is_some_and(|value| value.cast(small).and_then(|it| it.whole()) == value.whole());
        is_small(small) && small != Int && self.ty.unboxed().is_some_and(is_small) && keeps_value
    }

    pub fn cast(self, to: &Type) -> Compiled<Self> {
        let (from, at) = (self.ty.clone(), self.at);
        let are_numbers = matches!((&from, to), (Type::Primitive(_), Type::Primitive(_)))
            && from.numeric().and(to.numeric()).is_some();
        if are_numbers || from.converts_to(to) {
            Ok(self.converted(to))
        } else if from.is_reference() && to.boxed().is_subtype_of(&from) {
            Ok(Self::apply(Op::Cast(to.boxed()), vec![self], to.boxed(), at).converted(to))
        } else {
            at.fail(Mistake::Incompatible { from, to: to.clone() })
        }
    }
}

/// The type of a `?:` or a `switch` with these results.
pub fn common_type(results: &[&Expr]) -> Type {
    let types = || results.iter().map(|result| &result.ty);
    let first = types().next().cloned().unwrap_or(Type::OBJECT);
    if types().all(|ty| *ty == first) {
        return first;
    }
    if types().all(|ty| ty.unboxed() == Some(Primitive::Boolean)) {
        return Type::BOOLEAN;
    }
    if let Some(numbers) = types().map(Type::numeric).collect::<Option<Vec<Primitive>>>() {
        let holds_all = |small: &Primitive| {
            let holds = |it: &&Expr| {
                it.ty.converts_to(&Type::Primitive(*small)) || it.ty == Type::INT && it.fits(*small)
            };
            numbers.contains(small) && results.iter().all(holds)
        };
        let widest = numbers.iter().fold(Int, |widest, &it| widest.promoted_with(it));
        return Type::Primitive([Short, Byte, Char].into_iter().find(holds_all).unwrap_or(widest));
    }
    let ancestors = types().flat_map(|ty| ty.boxed().ancestry()).map(|name| Type::Library(name));
    let mut candidates = types().map(Type::boxed).chain(ancestors);
    candidates.find(|it| types().all(|ty| ty.converts_to(it))).unwrap_or(Type::OBJECT)
}

/// `test ? then : otherwise`, where both have the same type.
pub fn conditional(test: Expr, then: Expr, otherwise: Expr) -> Expr {
    let (ty, at) = (then.ty.clone(), test.at);
    match (test.constant(), then.constant().and(otherwise.constant())) {
        (Some(truth), Some(_)) if *truth == true.into() => then,
        (Some(_), Some(_)) => otherwise,
        _ => ExprKind::Conditional(test, then, otherwise).typed(ty, at),
    }
}
