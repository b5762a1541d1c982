//! A program as it is written.

use crate::java::operator::Operator;
use crate::java::problem::Location;
use crate::java::types::Name;
use crate::java::value::Value;

#[derive(Default)]
pub struct Unit {
    pub package: String,
    pub imports: Vec<Import>,
    pub classes: Vec<Class>,
    /// Whether its methods stand outside any class, as Java 25 allows.
    pub is_compact: bool,
}

pub struct Import {
    /// All before the last dot.
    pub from: String,
    /// `None` is `*`.
    pub name: Option<Name>,
    pub is_static: bool,
    pub at: Location,
}

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub is_static: bool,
    pub is_final: bool,
    pub is_private: bool,
    pub is_public: bool,
    /// The place of its `@Override`.
    pub overrides: Option<Location>,
}

pub struct Class {
    pub name: Name,
    /// An enum's constants, with the arguments for their constructor.
    pub constants: Option<Vec<(Name, Vec<Expr>, Location)>>,
    pub members: Vec<Member>,
    pub at: Location,
}

pub enum Member {
    Field(Variable),
    Method(Method),
    Initializer { is_static: bool, body: Stmt },
    Class(Class),
}

pub struct Method {
    pub modifiers: Modifiers,
    /// A constructor is named `new`.
    pub name: Name,
    /// A constructor has none.
    pub result: Option<TypeName>,
    pub parameters: Vec<Variable>,
    pub is_variadic: bool,
    pub throws: Vec<TypeName>,
    pub body: Stmt,
    pub at: Location,
    /// The closing brace.
    pub end: Location,
}

pub struct Variable {
    pub modifiers: Modifiers,
    pub ty: TypeName,
    pub name: Name,
    pub value: Option<Expr>,
    pub at: Location,
}

#[derive(Clone)]
pub struct TypeName {
    /// All before the last dot.
    pub qualifier: String,
    pub name: Name,
    /// Empty for a diamond.
    pub arguments: Option<Vec<TypeName>>,
    pub dimensions: usize,
    pub at: Location,
}

pub struct Stmt {
    pub kind: Box<StmtKind>,
    pub at: Location,
}

pub enum StmtKind {
    Block(Vec<Stmt>),
    Declare(Vec<Variable>),
    Expr(Expr),
    If {
        test: Expr,
        then: Stmt,
        otherwise: Option<Stmt>,
    },
    /// A `while` is a `for` with only a test.
    For {
        start: Vec<Stmt>,
        test: Option<Expr>,
        update: Vec<Stmt>,
        body: Stmt,
    },
    ForEach {
        variable: Variable,
        items: Expr,
        body: Stmt,
    },
    DoWhile {
        body: Stmt,
        test: Expr,
    },
    Switch(Switch),
    Labelled(Name, Stmt),
    Break(Option<Name>),
    Continue(Option<Name>),
    Yield(Expr),
    Return(Option<Expr>),
    Throw(Expr),
    Assert(Expr),
    Try {
        resources: Vec<Variable>,
        body: Stmt,
        catches: Vec<Catch>,
        finally: Option<Stmt>,
    },
}

pub struct Catch {
    pub types: Vec<TypeName>,
    pub name: Name,
    pub body: Stmt,
    pub at: Location,
}

pub struct Switch {
    pub selector: Expr,
    pub cases: Vec<Case>,
    pub has_arrows: bool,
    pub end: Location,
}

pub struct Case {
    /// None for `default`.
    pub labels: Vec<Expr>,
    pub body: Vec<Stmt>,
    pub at: Location,
}

pub struct Expr {
    pub kind: Box<ExprKind>,
    pub at: Location,
}

pub enum ExprKind {
    Literal(Value),
    Name(Name),
    This,
    Parenthesized(Expr),
    Member(Expr, Name),
    Index(Expr, Expr),
    Call {
        target: Option<Expr>,
        name: Name,
        arguments: Vec<Expr>,
    },
    /// `this(…)` in a constructor.
    Delegate(Vec<Expr>),
    New(TypeName, Vec<Expr>),
    /// `new int[2][]`, where the type is the whole array's.
    NewArray(TypeName, Vec<Expr>),
    /// `{1, 2}`, with the type if `new int[]` stands before it.
    ArrayOf(Option<TypeName>, Vec<Expr>),
    /// One of `+ - ! ~`.
    Unary(&'static str, Expr),
    Binary(Operator, Expr, Expr),
    Increment {
        target: Expr,
        operator: Operator,
        is_postfix: bool,
    },
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
    },
    Conditional(Expr, Expr, Expr),
    Cast(TypeName, Expr),
    InstanceOf(Expr, TypeName),
    Switch(Switch),
}

impl StmtKind {
    pub fn at(self, at: Location) -> Stmt {
        Stmt { kind: Box::new(self), at }
    }
}

impl ExprKind {
    pub fn at(self, at: Location) -> Expr {
        Expr { kind: Box::new(self), at }
    }
}

impl TypeName {
    pub fn is_var(&self) -> bool {
        &*self.name == "var" && self.qualifier.is_empty()
    }
}
