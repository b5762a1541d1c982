//! Parses expressions, from the loosest operator to the tightest.

use super::cursor::Cursor;
use super::lexer::Token;
use super::tree::{Expr, ExprKind};
use crate::java::mistake::Mistake;
use crate::java::operator::Operator;
use crate::java::problem::{Compiled, Defect};
use crate::java::types::Primitive;

impl Cursor {
    pub fn expression(&mut self) -> Compiled<Expr> {
        self.operand(Self::assignment)
    }

    /// Parses at a place where Java also allows a lambda.
    fn operand(&mut self, parse: fn(&mut Self) -> Compiled<Expr>) -> Compiled<Expr> {
        if self.sees_lambda() {
            return self.here().unsupported("a lambda (`->`)");
        }
        self.nested(parse)
    }

    fn sees_lambda(&self) -> bool {
        let is_in_parameters = |&ahead: &usize| !matches!(self.fixed(ahead), "(" | ")" | ";");
        match self.fixed(0) {
            "(" => {
                let close = 1 + (1..50).take_while(is_in_parameters).count();
                (self.fixed(close), self.fixed(close + 1)) == (")", "->")
            }
            _ => self.is_name(0) && self.fixed(1) == "->",
        }
    }

    /// An expression, or the `{1, 2}` that may start an array.
    pub fn initializer(&mut self) -> Compiled<Expr> {
        let at = self.here();
        if self.fixed(0) == "{" {
            Ok(ExprKind::ArrayOf(None, self.nested(Self::items)?).at(at))
        } else {
            self.expression()
        }
    }

    fn items(&mut self) -> Compiled<Vec<Expr>> {
        self.expect("{")?;
        let mut items = Vec::new();
        // A comma may come last even where there are no items.
        while self.fixed(0) != "}" && !(self.fixed(1) == "}" && self.eat(",")) {
            items.push(self.initializer()?);
            if !self.eat(",") {
                break;
            }
        }
        self.expect("}").map(|()| items)
    }

    pub fn arguments(&mut self) -> Compiled<Vec<Expr>> {
        self.expect("(")?;
        self.list_until(")", Self::expression)
    }

    fn assignment(&mut self) -> Compiled<Expr> {
        let (target, at) = (self.conditional()?, self.here());
        // The comparisons that end in `=` have been read by now.
        let Some(symbol) = self.fixed(0).strip_suffix('=') else { return Ok(target) };
        self.advance();
        let operator = Operator::written(symbol).map(|(operator, _)| operator);
        Ok(ExprKind::Assign { target, operator, value: self.expression()? }.at(at))
    }

    pub fn conditional(&mut self) -> Compiled<Expr> {
        let (test, at) = (self.binary(0)?, self.here());
        if !self.eat("?") {
            return Ok(test);
        }
        let then = self.expression()?;
        self.expect(":")?;
        Ok(ExprKind::Conditional(test, then, self.operand(Self::conditional)?).at(at))
    }

    /// Reads operators that bind at least as tightly as `least`.
    fn binary(&mut self, least: usize) -> Compiled<Expr> {
        let mut left = self.unary()?;
        loop {
            let (at, symbol) = (self.here(), self.fixed(0));
            let written = Operator::written(if symbol == "instanceof" { "<" } else { symbol });
            let Some((operator, level)) = written.filter(|&(_, level)| level >= least) else {
                return Ok(left);
            };
            self.advance();
            left = if symbol == "instanceof" {
                self.eat("final");
                let ty = self.type_name()?;
                if self.is_name(0) || self.fixed(0) == "(" {
                    return at.unsupported("a pattern after `instanceof`");
                }
                ExprKind::InstanceOf(left, ty).at(at)
            } else {
                ExprKind::Binary(operator, left, self.nested(|it| it.binary(level + 1))?).at(at)
            };
            self.link()?;
        }
    }

    fn unary(&mut self) -> Compiled<Expr> {
        let (at, symbol) = (self.here(), self.fixed(0));
        let kind = match (symbol, self.peek(1).clone()) {
            ("-", Token::Least(value)) => {
                self.advance();
                self.advance();
                ExprKind::Literal(value)
            }
            ("+" | "-" | "!" | "~", _) => {
                self.advance();
                ExprKind::Unary(symbol, self.nested(Self::unary)?)
            }
            ("++" | "--", _) => {
                let operator = self.increment();
                ExprKind::Increment {
                    target: self.nested(Self::unary)?,
                    operator,
                    is_postfix: false,
                }
            }
            ("(", _) => {
                self.advance();
                if !self.sees_cast() {
                    let inner = self.expression()?;
                    self.expect(")")?;
                    return self.postfix(ExprKind::Parenthesized(inner).at(at));
                }
                let ty = self.type_name()?;
                self.advance();
                ExprKind::Cast(ty, self.operand(Self::unary)?)
            }
            _ => return self.primary().and_then(|primary| self.postfix(primary.at(at))),
        };
        Ok(kind.at(at))
    }

    fn increment(&mut self) -> Operator {
        let operator = if self.fixed(0) == "++" { Operator::Add } else { Operator::Subtract };
        self.advance();
        operator
    }

    /// `(int) -x` is a cast, and `(a) - x` is a subtraction.
    fn sees_cast(&mut self) -> bool {
        let is_primitive = Primitive::named(self.fixed(0)).is_some();
        self.sees_type(|it| {
            let starts_operand =
                matches!(it.fixed(1), "" | "(" | "!" | "~" | "this" | "new" | "switch");
            it.fixed(0) == ")" && (is_primitive || starts_operand)
        })
    }

    fn postfix(&mut self, mut expr: Expr) -> Compiled<Expr> {
        loop {
            let at = self.here();
            let kind = match (self.fixed(0), self.fixed(1)) {
                ("::", _) => return at.unsupported("a method reference (`::`)"),
                (".", word @ ("class" | "this" | "new" | "super" | "<")) => {
                    return at.unsupported(format!("`.{word}`"));
                }
                ("[", "]") if matches!(self.fixed(2), "." | "::") => {
                    return at.unsupported("an array type as a value");
                }
                (".", _) => {
                    self.advance();
                    let name = self.name()?;
                    if self.fixed(0) == "(" {
                        ExprKind::Call { target: Some(expr), name, arguments: self.arguments()? }
                    } else {
                        ExprKind::Member(expr, name)
                    }
                }
                ("[", _) => {
                    self.advance();
                    let index = self.expression()?;
                    self.expect("]").map(|()| ExprKind::Index(expr, index))?
                }
                ("++" | "--", _) => ExprKind::Increment {
                    target: expr,
                    operator: self.increment(),
                    is_postfix: true,
                },
                _ => return Ok(expr),
            };
            self.link()?;
            expr = kind.at(at);
        }
    }

    fn primary(&mut self) -> Compiled<ExprKind> {
        let (at, token, is_called) = (self.here(), self.peek(0).clone(), self.fixed(1) == "(");
        if matches!(token, Token::End | Token::Fixed(_))
            && !matches!(self.fixed(0), "this" | "new" | "switch" | "super")
        {
            return match (self.fixed(1), self.fixed(2)) {
                (".", "class") | ("[", "]")
                    if self.sees_type(|it| matches!(it.fixed(0), "." | "::")) =>
                {
                    at.unsupported("a type as a value")
                }
                _ => self.expected("a value"),
            };
        }
        self.advance();
        Ok(match token {
            Token::Literal(value) => ExprKind::Literal(value),
            Token::Least(value) => {
                let digits = value.whole().ok_or_else(|| at.problem(Defect::WrongType))?;
                return at.fail(Mistake::NumberOutOfRange(digits.unsigned_abs().to_string()));
            }
            Token::Name(name) if is_called => {
                ExprKind::Call { target: None, name, arguments: self.arguments()? }
            }
            Token::Name(name) => ExprKind::Name(name),
            Token::Fixed("this") if is_called => ExprKind::Delegate(self.arguments()?),
            Token::Fixed("this") => ExprKind::This,
            Token::Fixed("new") => self.creation()?,
            Token::Fixed("switch") => ExprKind::Switch(self.switch(true)?),
            _ => return at.unsupported("inheritance (`super`)"),
        })
    }

    /// What follows the word `new`.
    fn creation(&mut self) -> Compiled<ExprKind> {
        let mut ty = self.element_type()?;
        if self.fixed(0) != "[" {
            let arguments = self.arguments()?;
            if self.fixed(0) == "{" {
                return ty.at.unsupported("an anonymous class");
            }
            return Ok(ExprKind::New(ty, arguments));
        }
        let mut lengths = Vec::new();
        while self.fixed(1) != "]" && self.eat("[") {
            lengths.push(self.expression()?);
            self.expect("]")?;
            self.link()?;
        }
        ty.dimensions = lengths.len() + self.brackets()?;
        if lengths.is_empty() {
            Ok(ExprKind::ArrayOf(Some(ty), self.nested(Self::items)?))
        } else {
            Ok(ExprKind::NewArray(ty, lengths))
        }
    }
}
