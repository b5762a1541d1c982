//! The types of Java's operators.

use super::conversions::conditional;
use super::typed::{Expr, ExprKind, LONGEST_CONSTANT};
use crate::java::library::intrinsics;
use crate::java::mistake::Mistake;
use crate::java::operator::Operator::{self, *};
use crate::java::problem::{Compiled, Location};
use crate::java::runtime::code::Op;
use crate::java::types::{Primitive, Type};
use crate::java::value::Value;

pub fn unary(symbol: &'static str, operand: Expr, at: Location) -> Compiled<Expr> {
    let promoted = operand.ty.numeric().map(|it| it.promoted_with(Primitive::Int));
    // Unlike `0 - x`, multiplying by -1 gives a negative zero its sign.
    let with_minus_one =
        |operator: Operator, operand: Expr| binary(operator, operand, Expr::literal(-1, at), at);
    match (symbol, promoted) {
        ("+", Some(promoted)) => Ok(operand.converted_to(promoted)),
        ("-", Some(_)) => with_minus_one(Multiply, operand),
        ("~", Some(promoted)) if promoted.is_integral() => with_minus_one(BitXor, operand),
        ("!", _) if operand.ty.converts_to(&Type::BOOLEAN) => Ok(not(operand, at)),
        _ => at.fail(Mistake::BadOperand(symbol, operand.ty)),
    }
}

fn not(operand: Expr, at: Location) -> Expr {
    conditional(
        operand.converted(&Type::BOOLEAN),
        Expr::literal(false, at),
        Expr::literal(true, at),
    )
}

pub fn binary(operator: Operator, left: Expr, right: Expr, at: Location) -> Compiled<Expr> {
    let types = [&left.ty, &right.ty];
    let numbers = left.ty.numeric().zip(right.ty.numeric());
    let promoted = numbers.map(|(left, right)| left.promoted_with(right));
    let whole = promoted.filter(|it| it.is_integral());
    let boolean =
        types.iter().all(|ty| ty.converts_to(&Type::BOOLEAN)).then_some(Primitive::Boolean);
    // The type of the operands once they are converted, and that of the result if it is another.
    let (operands, result) = match operator {
        Add if types.contains(&&Type::STRING) => return Ok(concatenation(left, right, at)),
        Add | Subtract | Multiply | Divide | Remainder => (promoted, None),
        ShiftLeft | ShiftRight | ShiftRightUnsigned => {
            (whole.and(left.ty.numeric()).map(|it| it.promoted_with(Primitive::Int)), None)
        }
        BitAnd | BitOr | BitXor => (whole.or(boolean), None),
        And | Or => (boolean, None),
        Less | Greater | AtMost | AtLeast => (promoted, Some(Type::BOOLEAN)),
        Equal | NotEqual => match promoted.or(boolean) {
            Some(common) if !types.iter().all(|ty| ty.is_reference()) => {
                (Some(common), Some(Type::BOOLEAN))
            }
            _ => return identity(operator, left, right, at),
        },
    };
    let Some(operands) = operands else {
        return at.fail(Mistake::BadOperands(operator.symbol(), left.ty, right.ty));
    };
    let (left, right) = (left.converted_to(operands), right.converted_to(operands));
    let folded = left.constant().zip(right.constant()).and_then(|(a, b)| operator.apply(a, b));
    Ok(match (operator, folded) {
        (And, _) => conditional(left, right, Expr::literal(false, at)),
        (Or, _) => conditional(left, Expr::literal(true, at), right),
        (_, Some(value)) => Expr::literal(value, at),
        _ => {
            let ty = result.unwrap_or(Type::Primitive(operands));
            Expr::apply(Op::Binary(operator), vec![left, right], ty, at)
        }
    })
}

/// `==` or `!=` on references.
fn identity(operator: Operator, left: Expr, right: Expr, at: Location) -> Compiled<Expr> {
    if !left.ty.converts_to(&right.ty) && !right.ty.converts_to(&left.ty) {
        return at.fail(Mistake::BadOperands(operator.symbol(), left.ty, right.ty));
    }
    let same = match left.constant().zip(right.constant()) {
        Some((left, right)) => Expr::literal(left == right, at),
        None => Expr::native(intrinsics::is_same, vec![left, right], Type::BOOLEAN, at),
    };
    Ok(if operator == Equal { same } else { not(same, at) })
}

fn concatenation(left: Expr, right: Expr, at: Location) -> Expr {
    let text = |operand: &Expr| operand.constant().and_then(Value::plain_text);
    match text(&left).zip(text(&right)).map(|(left, right)| [left, right].concat()) {
        Some(units) if units.len() <= LONGEST_CONSTANT => {
            ExprKind::Constant(Value::Text(units.into())).typed(Type::STRING, at)
        }
        _ => {
            // An object becomes text before the next operand can change it.
            let is_plain = left.ty == Type::STRING || left.ty.unboxed().is_some();
            let joined = |operands: Vec<Expr>| {
                Expr::native(intrinsics::concatenate, operands, Type::STRING, at)
            };
            joined(vec![if is_plain { left } else { joined(vec![left]) }, right])
        }
    }
}
