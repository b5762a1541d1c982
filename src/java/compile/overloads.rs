//! Chooses among methods of the same name, as Java does.

use std::iter;

use super::typed::{Expr, ExprKind};
use crate::java::mistake::Mistake;
use crate::java::problem::{Compiled, Location};
use crate::java::runtime::code::Op;
use crate::java::signature::Signature;
use crate::java::types::Type;

/// A later phase is tried only if no method fits in an earlier one.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Widening,
    Boxing,
    Spreading,
}

pub struct Chosen {
    pub signature: Signature,
    /// Converted to its parameters.
    pub arguments: Vec<Expr>,
}

/// The types that this many arguments would be passed as.
fn parameters(signature: &Signature, count: usize, phase: Phase) -> Option<Vec<Type>> {
    if phase != Phase::Spreading {
        return (signature.parameters.len() == count).then(|| signature.parameters.clone());
    }
    let (array, fixed) = signature.parameters.split_last().filter(|_| signature.is_variadic)?;
    let spread = iter::repeat_n(array.element()?, count.checked_sub(fixed.len())? + 1);
    Some(fixed.iter().cloned().chain(spread).collect())
}

/// `None` if no method takes these arguments.
pub fn choose(
    candidates: &[Signature],
    arguments: Vec<Expr>,
    at: Location,
) -> Compiled<Option<Chosen>> {
    for phase in [Phase::Widening, Phase::Boxing, Phase::Spreading] {
        let passes = if phase == Phase::Widening { Type::is_subtype_of } else { Type::converts_to };
        let fitting: Vec<(&Signature, Vec<Type>)> = candidates
            .iter()
            .filter_map(|it| Some((it, parameters(it, arguments.len(), phase)?)))
            .filter(|(_, types)| arguments.iter().zip(types).all(|(it, ty)| passes(&it.ty, ty)))
            .collect();
        let Some((any, _)) = fitting.first() else { continue };
        let is_narrowest = |types: &[Type]| {
            fitting
                .iter()
                .all(|(_, others)| types.iter().zip(others).all(|(a, b)| a.is_subtype_of(b)))
        };
        let Some((signature, types)) = fitting.iter().find(|(_, types)| is_narrowest(types)) else {
            return at.fail(Mistake::Ambiguous(any.name.clone()));
        };
        let mut arguments: Vec<Expr> =
            arguments.into_iter().zip(types).map(|(argument, ty)| argument.converted(ty)).collect();
        if let (Phase::Spreading, Some(element)) = (phase, types.last()) {
            let items = arguments.split_off(signature.parameters.len() - 1);
            let op = Op::ArrayOf(element.clone(), items.len());
            arguments.push(Expr::apply(op, items, element.clone().array(), at));
        }
        return Ok(Some(Chosen { signature: Signature::clone(signature), arguments }));
    }
    Ok(None)
}

impl Chosen {
    pub fn call(self, receiver: Option<Expr>, at: Location) -> Expr {
        let Signature { op, result, throws, .. } = self.signature;
        let operands = receiver.into_iter().chain(self.arguments).collect();
        let call = Expr::apply(op, operands, result.clone(), at);
        if throws.is_empty() { call } else { ExprKind::Throwing(throws, call).typed(result, at) }
    }
}
