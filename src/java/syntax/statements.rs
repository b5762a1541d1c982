//! Parses statements.

use super::cursor::Cursor;
use super::lexer::Token;
use super::tree::{Case, Catch, Expr, ExprKind, Stmt, StmtKind, Switch, Variable};
use crate::java::mistake::Mistake;
use crate::java::problem::Compiled;
use crate::java::types::Name;
use crate::java::value::Value;

impl Cursor {
    pub fn block(&mut self) -> Compiled<Stmt> {
        let at = self.here();
        self.expect("{")?;
        let mut statements = Vec::new();
        while !self.eat("}") {
            statements.push(self.statement()?);
        }
        Ok(StmtKind::Block(statements).at(at))
    }

    fn statement(&mut self) -> Compiled<Stmt> {
        let at = self.here();
        Ok(self.nested(Self::statement_kind)?.at(at))
    }

    /// The body of an `if` or a loop.
    fn body(&mut self) -> Compiled<Stmt> {
        let body = self.statement()?;
        let declares = matches!(*body.kind, StmtKind::Declare(_));
        body.at.require(!declares, || Mistake::DeclarationNeedsBraces)?;
        Ok(body)
    }

    fn statement_kind(&mut self) -> Compiled<StmtKind> {
        let (at, word) = (self.here(), self.fixed(0));
        let after_keyword: fn(&mut Self) -> Compiled<StmtKind> = match word {
            "if" => Self::if_else,
            "while" => Self::while_loop,
            "do" => Self::do_loop,
            "for" => Self::for_loop,
            "try" => Self::try_catch,
            "switch" => |this| this.switch(false).map(StmtKind::Switch),
            ";" => |_| Ok(StmtKind::Block(Vec::new())),
            "{" => return Ok(*self.block()?.kind),
            "else" => return at.fail(Mistake::Orphan("else", "if")),
            "catch" | "finally" => return at.fail(Mistake::Orphan(word, "try")),
            "case" | "default" => return at.fail(Mistake::Orphan(word, "switch")),
            "public" | "private" | "protected" | "static" | "void" => {
                return at.fail(Mistake::InsideMethod);
            }
            _ if self.is_name(0) && self.fixed(1) == ":" => {
                let label = self.name()?;
                self.advance();
                return Ok(StmtKind::Labelled(label, self.body()?));
            }
            _ => {
                let kind = self.simple_statement()?;
                return self.expect(";").map(|()| kind);
            }
        };
        self.advance();
        after_keyword(self)
    }

    /// One that ends in a `;`, which is left unread.
    fn simple_statement(&mut self) -> Compiled<StmtKind> {
        let is_assigned = matches!(self.fixed(1), "." | "[" | "++" | "--");
        if self.is_word("yield") && !is_assigned && !self.fixed(1).ends_with('=') {
            self.advance();
            return Ok(StmtKind::Yield(self.expression()?));
        }
        Ok(if self.eat("break") {
            StmtKind::Break(self.label()?)
        } else if self.eat("continue") {
            StmtKind::Continue(self.label()?)
        } else if self.eat("return") {
            StmtKind::Return((self.fixed(0) != ";").then(|| self.expression()).transpose()?)
        } else if self.eat("throw") {
            StmtKind::Throw(self.expression()?)
        } else if self.eat("assert") {
            let test = self.expression()?;
            self.eat(":").then(|| self.expression()).transpose()?;
            StmtKind::Assert(test)
        } else if [0, 1, 2].map(|ahead| self.fixed(ahead)) == ["super", "(", ")"] {
            // With no inheritance, this calls only Object's constructor, which does nothing.
            self.advance();
            self.arguments()?;
            StmtKind::Block(Vec::new())
        } else if let Some(variables) = self.declaration()? {
            StmtKind::Declare(variables)
        } else {
            *self.expression_statement()?.kind
        })
    }

    fn label(&mut self) -> Compiled<Option<Name>> {
        self.is_name(0).then(|| self.name()).transpose()
    }

    fn declaration(&mut self) -> Compiled<Option<Vec<Variable>>> {
        let modifiers = self.modifiers()?;
        if let Some(kind) = self.sees_type_declaration() {
            return self.here().unsupported(format!("{kind} inside a method"));
        }
        if !modifiers.is_final && !self.sees_type(|it| it.is_name(0)) {
            return Ok(None);
        }
        let ty = self.type_name()?;
        self.here().require(self.fixed(1) != "(", || Mistake::InsideMethod)?;
        self.variables(modifiers, &ty).map(Some)
    }

    fn expression_statement(&mut self) -> Compiled<Stmt> {
        use ExprKind::{Assign, Call, Delegate, Increment, New};
        let (at, expr) = (self.here(), self.expression()?);
        let acts = matches!(
            *expr.kind,
            Assign { .. } | Increment { .. } | Call { .. } | New(..) | Delegate(_)
        );
        expr.at.require(acts, || Mistake::NotAStatement)?;
        Ok(StmtKind::Expr(expr).at(at))
    }

    fn parenthesized(&mut self) -> Compiled<Expr> {
        self.expect("(")?;
        let expr = self.expression()?;
        self.expect(")").map(|()| expr)
    }

    fn if_else(&mut self) -> Compiled<StmtKind> {
        let (test, then) = (self.parenthesized()?, self.body()?);
        let has_else = self.eat("else");
        let (at, starts_like_condition) = (self.here(), has_else && self.fixed(0) == "(");
        let otherwise = has_else.then(|| self.body()).transpose().map_err(|problem| {
            let is_condition =
                starts_like_condition && *problem.cause == Mistake::NotAStatement.into();
            if is_condition { at.problem(Mistake::ElseWithCondition) } else { problem }
        })?;
        Ok(StmtKind::If { test, then, otherwise })
    }

    fn while_loop(&mut self) -> Compiled<StmtKind> {
        let (test, body) = (Some(self.parenthesized()?), self.body()?);
        Ok(StmtKind::For { start: Vec::new(), test, update: Vec::new(), body })
    }

    fn do_loop(&mut self) -> Compiled<StmtKind> {
        let body = self.body()?;
        self.expect("while")?;
        let test = self.parenthesized()?;
        self.expect(";").map(|()| StmtKind::DoWhile { body, test })
    }

    fn for_loop(&mut self) -> Compiled<StmtKind> {
        self.expect("(")?;
        let at = self.here();
        let start = match self.declaration()? {
            Some(mut variables) => {
                if let Some(variable) = variables.pop_if(|_| self.eat(":")) {
                    let items = self.expression()?;
                    self.expect(")")?;
                    return Ok(StmtKind::ForEach { variable, items, body: self.body()? });
                }
                self.expect(";")?;
                vec![StmtKind::Declare(variables).at(at)]
            }
            None => self.list_until(";", Self::expression_statement)?,
        };
        let test = (self.fixed(0) != ";").then(|| self.expression()).transpose()?;
        self.expect(";")?;
        let update = self.list_until(")", Self::expression_statement)?;
        Ok(StmtKind::For { start, test, update, body: self.body()? })
    }

    fn try_catch(&mut self) -> Compiled<StmtKind> {
        let (at, mut resources) = (self.previous(), Vec::new());
        if self.eat("(") {
            while !self.eat(")") {
                let Some(declared) = self.declaration()? else {
                    return at.unsupported("a `try` whose resource is declared elsewhere");
                };
                // Each resource becomes a `try` of its own.
                declared.iter().try_for_each(|_| self.link())?;
                resources.extend(declared);
                self.eat(";");
            }
        }
        let (body, mut catches) = (self.block()?, Vec::new());
        while self.eat("catch") {
            let at = self.previous();
            self.expect("(")?;
            self.modifiers()?;
            let (types, name) = (self.separated("|", Self::type_name)?, self.name()?);
            self.expect(")")?;
            catches.push(Catch { types, name, body: self.block()?, at });
        }
        let finally = self.eat("finally").then(|| self.block()).transpose()?;
        let is_bare = resources.is_empty() && catches.is_empty() && finally.is_none();
        at.require(!is_bare, || Mistake::BareTry)?;
        Ok(StmtKind::Try { resources, body, catches, finally })
    }

    /// What follows the word `switch`.
    pub fn switch(&mut self, gives_value: bool) -> Compiled<Switch> {
        let selector = self.parenthesized()?;
        self.expect("{")?;
        let (mut cases, mut has_arrows) = (Vec::new(), false);
        while !self.eat("}") {
            let at = self.here();
            let labels = if self.eat("case") {
                self.separated(",", Self::case_label)?
            } else if self.eat("default") {
                Vec::new()
            } else {
                return self.expected("`case` or `default`");
            };
            let has_arrow = self.eat("->");
            at.require(cases.is_empty() || has_arrow == has_arrows, || Mistake::MixedCases)?;
            has_arrows = has_arrow;
            let body =
                if has_arrow { vec![self.after_arrow(gives_value)?] } else { self.after_colon()? };
            cases.push(Case { labels, body, at });
        }
        Ok(Switch { selector, cases, has_arrows, end: self.previous() })
    }

    fn case_label(&mut self) -> Compiled<Expr> {
        let at = self.here();
        if *self.peek(0) == Token::Literal(Value::Null)
            || self.sees_type(|it| it.is_name(0) || it.fixed(0) == "(")
        {
            return at.unsupported("a pattern or `null` as a `case`");
        }
        self.nested(Self::conditional)
    }

    fn after_arrow(&mut self, gives_value: bool) -> Compiled<Stmt> {
        let at = self.here();
        let statement = match self.fixed(0) {
            "{" | "throw" => return self.statement(),
            _ if gives_value => StmtKind::Yield(self.expression()?).at(at),
            _ => self.expression_statement()?,
        };
        self.expect(";").map(|()| statement)
    }

    fn after_colon(&mut self) -> Compiled<Vec<Stmt>> {
        self.expect(":")?;
        let mut statements = Vec::new();
        while !matches!(self.fixed(0), "case" | "default" | "}") {
            statements.push(self.statement()?);
        }
        Ok(statements)
    }
}
