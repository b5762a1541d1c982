//! What is in scope while one method is checked.

use super::symbols::Symbols;
use super::typed::Expr;
use crate::java::mistake::Mistake;
use crate::java::outline::Use;
use crate::java::problem::{Compiled, Limit, Location};
use crate::java::runtime::code::Label;
use crate::java::runtime::mark::Scope;
use crate::java::syntax::tree::TypeName;
use crate::java::types::{ClassId, Name, Type};
use crate::java::value::Value;

const MOST_VARIABLES: usize = 1_000;

/// The label that a `return` leaves.
pub const METHOD: Label = 0;

pub struct Local {
    pub name: Name,
    pub ty: Type,
    pub index: usize,
    pub is_final: bool,
    pub is_caught: bool,
    pub constant: Option<Value>,
    /// This local and those before it.
    visible: Scope,
}

/// A statement that a jump inside it can leave.
pub enum Target {
    Loop {
        exit: Label,
        next: Label,
    },
    Switch(Label),
    Named(Name, Label),
    /// A `switch` that gives a value, with the type that is wanted and the values yielded so far.
    Value {
        exit: Label,
        local: usize,
        wanted: Option<Type>,
        results: Vec<Expr>,
    },
}

pub struct Body<'a> {
    pub symbols: &'a Symbols<'a>,
    pub class: ClassId,
    pub is_static: bool,
    /// In a constructor or an initializer, where final fields get their values.
    pub initializes: bool,
    /// The method's type, and the local that holds its result.
    pub result: (Type, usize),
    pub scope: Vec<Local>,
    /// Of every local so far. No two share an index, and a temporary's name is empty.
    pub names: Vec<Name>,
    pub targets: Vec<Target>,
    pub labels: usize,
    pub uses: Vec<(Use, Location)>,
}

impl<'a> Body<'a> {
    /// The first local is `this`, unless the method is static.
    pub fn new(symbols: &'a Symbols<'a>, class: ClassId, is_static: bool) -> Self {
        Self {
            symbols,
            class,
            is_static,
            initializes: true,
            result: (Type::Void, 0),
            scope: Vec::new(),
            names: if is_static { Vec::new() } else { vec!["this".into()] },
            targets: Vec::new(),
            labels: METHOD + 1,
            uses: Vec::new(),
        }
    }

    pub fn resolve(&self, written: &TypeName) -> Compiled<Type> {
        self.symbols.resolve(self.class, written)
    }

    pub fn own_type(&self) -> Type {
        self.symbols.classes[self.class].ty.clone()
    }

    pub fn local_named(&self, name: &str) -> Option<&Local> {
        self.scope.iter().find(|local| &*local.name == name)
    }

    /// The locals that are in scope just now.
    pub fn visible(&self) -> Scope {
        self.scope.last().map(|local| local.visible.clone()).unwrap_or_default()
    }

    pub fn declare(&mut self, name: &Name, ty: Type, at: Location) -> Compiled<&mut Local> {
        let is_new = self.local_named(name).is_none() || &**name == "_";
        at.require(is_new, || Mistake::DeclaredTwice(name.clone()))?;
        let (index, place) = (self.names.len(), self.scope.len());
        if index >= MOST_VARIABLES {
            return at.fail(Limit::Variables);
        }
        self.names.push(name.clone());
        let (name, visible) = (name.clone(), self.visible().with(name, &ty, index));
        self.scope.push(Local {
            name,
            ty,
            index,
            is_final: false,
            is_caught: false,
            constant: None,
            visible,
        });
        Ok(&mut self.scope[place])
    }

    pub fn temporary(&mut self) -> usize {
        self.names.push(Name::default());
        self.names.len() - 1
    }

    pub fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels - 1
    }

    /// What `check` declares, and the targets that it adds, end with it.
    pub fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        let (locals, targets) = (self.scope.len(), self.targets.len());
        let checked = check(self);
        self.scope.truncate(locals);
        self.targets.truncate(targets);
        checked
    }
}
