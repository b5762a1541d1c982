//! Puts off what is unsupported until a run reaches it.
//!
//! A statement that uses such a feature becomes a stop. What is declared with one gets
//! [`Type::Unsupported`], which makes a stop of each statement that uses it in turn. So nothing is
//! ever checked against a guessed type, and no valid program is called invalid.

use super::body::{Body, Target};
use super::symbols::Symbols;
use super::typed::{Stmt, StmtKind};
use crate::java::problem::{Cause, Compiled, Location, Problem};
use crate::java::syntax::tree::TypeName;
use crate::java::types::{ClassId, Name, Type};

/// The feature that `problem` is about, or the problem itself if it is of another kind.
pub fn feature_of(problem: Problem) -> Compiled<Name> {
    match &*problem.cause {
        Cause::Unsupported(feature) => Ok(feature.as_str().into()),
        _ => Err(problem),
    }
}

/// Call it where something that was declared as `ty` is used.
pub fn require_supported(ty: &Type, at: Location) -> Compiled {
    if let Type::Unsupported(feature) = ty { at.unsupported(feature) } else { Ok(()) }
}

impl Symbols<'_> {
    /// The type of a declaration, which does no harm until what it declares is used.
    pub fn declared_type(&self, from: ClassId, written: &TypeName) -> Compiled<Type> {
        self.resolve(from, written).or_else(|problem| feature_of(problem).map(Type::Unsupported))
    }
}

impl Body<'_> {
    /// The statement that `check` gives, or a stop if it meets something unsupported.
    pub fn or_stop(&mut self, check: impl FnOnce(&mut Self) -> Compiled<Stmt>) -> Compiled<Stmt> {
        let uses = self.uses.len();
        check(self).or_else(|problem| {
            // The type of a `switch` depends on all of its cases, so it stops as a whole.
            if self.targets.iter().any(|target| matches!(target, Target::Value { .. })) {
                return Err(problem);
            }
            self.uses.truncate(uses);
            let at = problem.at;
            Ok(StmtKind::Unsupported(feature_of(problem)?).at(at))
        })
    }
}
