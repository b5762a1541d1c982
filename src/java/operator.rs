//! Java's binary operators, for folding constants and for running alike.

use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    NotEqual,
    Less,
    Greater,
    AtMost,
    AtLeast,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// From the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 10] = {
    use Operator::*;
    [
        &[("||", Or)],
        &[("&&", And)],
        &[("|", BitOr)],
        &[("^", BitXor)],
        &[("&", BitAnd)],
        &[("==", Equal), ("!=", NotEqual)],
        &[("<", Less), (">", Greater), ("<=", AtMost), (">=", AtLeast)],
        &[("<<", ShiftLeft), (">>", ShiftRight), (">>>", ShiftRightUnsigned)],
        &[("+", Add), ("-", Subtract)],
        &[("*", Multiply), ("/", Divide), ("%", Remainder)],
    ]
};

macro_rules! on_integers {
    ($operator:expr, $left:expr, $right:expr, $unsigned:ty, $signed:ty) => {
        match $operator {
            Operator::Divide | Operator::Remainder if $right == 0 => return None,
            Operator::Add => $left.wrapping_add($right).into(),
            Operator::Subtract => $left.wrapping_sub($right).into(),
            Operator::Multiply => $left.wrapping_mul($right).into(),
            Operator::Divide => $left.wrapping_div($right).into(),
            Operator::Remainder => $left.wrapping_rem($right).into(),
            Operator::BitAnd => ($left & $right).into(),
            Operator::BitOr => ($left | $right).into(),
            Operator::BitXor => ($left ^ $right).into(),
            Operator::ShiftLeft => $left.wrapping_shl($right as u32).into(),
            Operator::ShiftRight => $left.wrapping_shr($right as u32).into(),
            Operator::ShiftRightUnsigned => {
                (($left as $unsigned).wrapping_shr($right as u32) as $signed).into()
            }
            other => other.compare($left, $right).into(),
        }
    };
}

macro_rules! on_fractions {
    ($operator:expr, $left:expr, $right:expr) => {
        match $operator {
            Operator::Add => ($left + $right).into(),
            Operator::Subtract => ($left - $right).into(),
            Operator::Multiply => ($left * $right).into(),
            Operator::Divide => ($left / $right).into(),
            Operator::Remainder => ($left % $right).into(),
            other => other.compare($left, $right).into(),
        }
    };
}

impl Operator {
    /// The operator with this symbol, and how tightly it binds.
    pub fn written(symbol: &str) -> Option<(Self, usize)> {
        LEVELS.iter().enumerate().find_map(|(level, operators)| {
            operators.iter().find(|(it, _)| *it == symbol).map(|&(_, operator)| (operator, level))
        })
    }

    pub fn symbol(self) -> &'static str {
        let mut all = LEVELS.into_iter().flatten();
        all.find(|(_, operator)| *operator == self).map_or("", |(symbol, _)| symbol)
    }

    /// The operands already have the same type. `None` is a division of whole numbers by zero.
    pub fn apply(self, left: &Value, right: &Value) -> Option<Value> {
        Some(match (left, right) {
            (&Value::Int(left), &Value::Int(right)) => on_integers!(self, left, right, u32, i32),
            (&Value::Long(left), &Value::Long(right)) => on_integers!(self, left, right, u64, i64),
            (&Value::Float(left), &Value::Float(right)) => on_fractions!(self, left, right),
            (&Value::Double(left), &Value::Double(right)) => on_fractions!(self, left, right),
            (&Value::Boolean(left), &Value::Boolean(right)) => Value::Boolean(match self {
                Self::BitAnd => left & right,
                Self::BitOr => left | right,
                other => other.compare(left, right),
            }),
            _ => return None,
        })
    }

    fn compare<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Less => left < right,
            Self::Greater => left > right,
            Self::AtMost => left <= right,
            Self::AtLeast => left >= right,
            // On booleans, `^` is `!=`.
            _ => left != right,
        }
    }
}
