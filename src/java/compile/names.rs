//! What a name means: a local, a field, a class or a package.

use super::body::Body;
use super::symbols::is_jdk;
use super::typed::{Expr, ExprKind, Place};
use super::unsupported::require_supported;
use crate::java::jdk;
use crate::java::library::{self, intrinsics};
use crate::java::mistake::Mistake;
use crate::java::problem::{Cause, Compiled, Location};
use crate::java::syntax::tree;
use crate::java::types::{ClassId, Name, Type};

/// What stands before a dot.
pub enum Owner {
    Value(Expr),
    Class(Type),
    Package(String),
}

/// A variable's value. It is a `Load` unless it is a constant or an array's length.
pub struct Variable {
    pub value: Expr,
    pub is_final: bool,
}

impl Body<'_> {
    /// `name` is what needs an object, if there is none.
    pub fn this(&self, class: ClassId, name: &Name, at: Location) -> Compiled<Expr> {
        if class != self.class && self.symbols.classes[class].unit.is_compact {
            return at.unsupported("an inner class that uses the members around it");
        }
        at.require(class == self.class && !self.is_static, || Mistake::NotStatic(name.clone()))?;
        Ok(Expr::local(0, self.own_type(), at))
    }

    pub fn check_access(
        &self,
        owner: &Type,
        is_private: bool,
        name: &Name,
        at: Location,
    ) -> Compiled {
        let outermost = |class: ClassId| self.symbols.enclosing(class).last();
        let is_inside =
            matches!(owner, Type::Class { id, .. } if outermost(*id) == outermost(self.class));
        at.require(!is_private || is_inside, || Mistake::Private(name.clone()))
    }

    /// The classes from which `name` may have been imported with `import static`.
    fn static_imports(&self, name: &Name, at: Location) -> impl Iterator<Item = Compiled<Type>> {
        let imports = self.symbols.classes[self.class].unit.imports.iter();
        imports
            .filter(move |import| {
                import.is_static && import.name.as_ref().is_none_or(|only| only == name)
            })
            .filter_map(|import| import.from.rsplit_once('.'))
            .map(move |(package, class)| self.symbols.class_in(package, &class.into(), at))
    }

    /// Those of them that are supported.
    pub fn imported_owners(&self, name: &Name, at: Location) -> Vec<Type> {
        self.static_imports(name, at).flatten().collect()
    }

    /// Call it before calling `name` unknown, as it may come from a class that is not supported.
    pub fn require_known_imports(&self, name: &Name, at: Location) -> Compiled {
        self.static_imports(name, at).try_for_each(|owner| owner.map(drop))
    }

    pub fn variable_named(&self, name: &Name, at: Location) -> Compiled<Option<Variable>> {
        if let Some(local) = self.local_named(name) {
            require_supported(&local.ty, at)?;
            let value = match local.constant.clone() {
                Some(constant) => Expr::literal(constant, at),
                None => Expr::local(local.index, local.ty.clone(), at),
            };
            return Ok(Some(Variable { value, is_final: local.is_final }));
        }
        for id in self.symbols.enclosing(self.class) {
            let class = &self.symbols.classes[id];
            if let Some(field) = class.fields.get(name) {
                let this =
                    (!field.modifiers.is_static).then(|| self.this(id, name, at)).transpose()?;
                return self.field(&class.ty, this, name, at);
            }
        }
        let owners = self.imported_owners(name, at);
        owners.iter().find_map(|owner| self.field(owner, None, name, at).transpose()).transpose()
    }

    /// The field of a class, or of an object of that class.
    pub fn field(
        &self,
        owner: &Type,
        object: Option<Expr>,
        name: &Name,
        at: Location,
    ) -> Compiled<Option<Variable>> {
        let read_only = |value: Expr| Ok(Some(Variable { value, is_final: true }));
        let id = match (owner, &**name) {
            (Type::Class { id, .. }, _) => *id,
            (Type::Array(_), "length") => {
                return read_only(Expr::native(
                    intrinsics::length,
                    Vec::from_iter(object),
                    Type::INT,
                    at,
                ));
            }
            (Type::Library(class), _) if jdk::has_field(class, name) => {
                return match library::field(class, name) {
                    Some(value) => read_only(Expr::literal(value, at)),
                    None => at.unsupported(format!("`{class}.{name}`")),
                };
            }
            _ => return Ok(None),
        };
        let Some(field) = self.symbols.classes[id].fields.get(name) else { return Ok(None) };
        self.check_access(owner, field.modifiers.is_private, name, at)?;
        require_supported(&field.ty, at)?;
        let operands = Vec::from_iter(receiver(object, field.modifiers.is_static, name, at)?);
        let has_effects = !operands.iter().all(|it| matches!(*it.kind, ExprKind::Load(_)));
        let value = match field.constant.clone() {
            Some(constant) if !has_effects => Expr::literal(constant, at),
            _ => ExprKind::Load(Place { slot: field.slot, operands }).typed(field.ty.clone(), at),
        };
        let is_being_set = self.initializes && id == self.class && !field.has_value;
        Ok(Some(Variable { value, is_final: field.modifiers.is_final && !is_being_set }))
    }

    /// A variable hides a class of the same name, and a class hides a package.
    pub fn owner(&mut self, written: &tree::Expr) -> Compiled<Owner> {
        let at = written.at;
        match &*written.kind {
            tree::ExprKind::Name(name) => match self.variable_named(name, at)? {
                Some(variable) => Ok(Owner::Value(variable.value)),
                None if self.is_package(name) => Ok(Owner::Package(name.to_string())),
                None => self.symbols.class_named(self.class, name, at).map(Owner::Class).or_else(
                    |problem| {
                        self.require_known_imports(name, at)?;
                        match *problem.cause {
                            Cause::Invalid(Mistake::UnknownClass(_)) => {
                                at.fail(unknown_owner(name))
                            }
                            _ => Err(problem),
                        }
                    },
                ),
            },
            tree::ExprKind::Member(target, name) => match self.owner(target)? {
                Owner::Package(package) if name.starts_with(char::is_uppercase) => {
                    self.symbols.class_in(&package, name, at).map(Owner::Class)
                }
                Owner::Package(package) => Ok(Owner::Package(format!("{package}.{name}"))),
                Owner::Class(Type::Class { id, .. }) if self.is_nested(name, id) => {
                    self.symbols.class_named(id, name, at).map(Owner::Class)
                }
                owner => Ok(Owner::Value(self.member(owner, name, at)?.value)),
            },
            _ => self.value(written).map(Owner::Value),
        }
    }

    pub fn member(&self, owner: Owner, name: &Name, at: Location) -> Compiled<Variable> {
        let (ty, object) = owner.into_parts(at)?;
        let found = self.field(&ty, object, name, at)?;
        found.ok_or_else(|| at.problem(Mistake::UnknownField(ty, name.clone())))
    }

    fn is_package(&self, name: &Name) -> bool {
        let starts = |package: &str| package.split('.').next() == Some(name);
        let is_own = self.symbols.classes.iter().any(|class| starts(&class.unit.package));
        (is_own || is_jdk(name)) && !self.symbols.classes_by_name.contains_key(name)
    }

    fn is_nested(&self, name: &Name, outer: ClassId) -> bool {
        let class = self.symbols.classes_by_name.get(name);
        class.is_some_and(|&class| self.symbols.classes[class].outer == Some(outer))
    }
}

impl Owner {
    /// Its type, and the object if it is one.
    pub fn into_parts(self, at: Location) -> Compiled<(Type, Option<Expr>)> {
        match self {
            Self::Value(value) => Ok((value.ty.clone(), Some(value))),
            Self::Class(ty) => Ok((ty, None)),
            Self::Package(name) => at.fail(Mistake::UnknownVariable(name.into())),
        }
    }
}

/// The object that a member needs. A static one needs none, even if it was reached through one.
pub fn receiver(
    object: Option<Expr>,
    is_static: bool,
    name: &Name,
    at: Location,
) -> Compiled<Option<Expr>> {
    match object {
        None if !is_static => at.fail(Mistake::NotStatic(name.clone())),
        Some(object) if !is_static => Ok(Some(object)),
        Some(object) if !matches!(*object.kind, ExprKind::Load(_) | ExprKind::Constant(_)) => {
            at.unsupported(format!("the static `{name}` reached through a call's result"))
        }
        _ => Ok(None),
    }
}

fn unknown_owner(name: &Name) -> Mistake {
    let mut letters = name.chars();
    let capitalised: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    if ["System", "Math", "Integer", "Double", "Character", "Arrays"]
        .contains(&capitalised.as_str())
    {
        Mistake::NeedsCapital(capitalised)
    } else {
        Mistake::UnknownVariable(name.clone())
    }
}
