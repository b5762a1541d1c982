//! Calls of methods and constructors.

use itertools::Itertools;

use super::body::Body;
use super::names::receiver;
use super::overloads::{Chosen, choose};
use super::typed::Expr;
use super::unsupported::require_supported;
use crate::java::jdk::{self, Overload};
use crate::java::library::{self, intrinsics};
use crate::java::mistake::Mistake;
use crate::java::outline::Use;
use crate::java::problem::{Compiled, Location};
use crate::java::runtime::code::Op;
use crate::java::signature::Signature;
use crate::java::syntax::tree::{self, TypeName};
use crate::java::types::{ClassId, Name, Type};
use crate::java::value::Value;

impl Body<'_> {
    pub fn call(
        &mut self,
        target: Option<&tree::Expr>,
        name: &Name,
        arguments: &[tree::Expr],
        at: Location,
    ) -> Compiled<Expr> {
        let (owner, mut object) = match target {
            Some(target) => self.owner(target)?.into_parts(at)?,
            None => (self.implied_owner(name, at)?, None),
        };
        let arguments = self.values(arguments)?;
        if let Some(built_in) = self.built_in(&owner, object.as_ref(), name, &arguments, at) {
            return Ok(built_in);
        }
        let chosen = self.method(&owner, name, arguments, at)?;
        let is_static = chosen.signature.is_static;
        if let (None, false, Type::Class { id, .. }) = (target, is_static, &owner) {
            object = Some(self.this(*id, name, at)?);
        }
        Ok(chosen.call(receiver(object, is_static, name, at)?, at))
    }

    pub fn values(&mut self, written: &[tree::Expr]) -> Compiled<Vec<Expr>> {
        written.iter().map(|it| self.value(it)).collect()
    }

    /// The class whose method a call without a dot means.
    fn implied_owner(&self, name: &Name, at: Location) -> Compiled<Type> {
        let mut enclosing =
            self.symbols.enclosing(self.class).map(|id| self.symbols.classes[id].ty.clone());
        let declares = |owner: &Type| {
            let in_library = |class: &&str| jdk::overloads(class, name).next().is_some();
            !self.own_methods(owner, name).is_empty() || owner.ancestry().iter().any(in_library)
        };
        let imported = || self.imported_owners(name, at).into_iter().find(declares);
        match enclosing.find(declares).or_else(imported) {
            Some(owner) => Ok(owner),
            None => self.require_known_imports(name, at).map(|()| self.own_type()),
        }
    }

    fn own_methods(&self, owner: &Type, name: &str) -> &[Signature] {
        let Type::Class { id, .. } = owner else { return &[] };
        self.symbols.classes[*id].methods.get(name).map_or(&[], Vec::as_slice)
    }

    /// The methods that the language gives to every array and every enum.
    fn built_in(
        &self,
        owner: &Type,
        object: Option<&Expr>,
        name: &str,
        arguments: &[Expr],
        at: Location,
    ) -> Option<Expr> {
        let constants =
            |id: ClassId| Expr::apply(Op::Constants(id), Vec::new(), owner.clone().array(), at);
        match (owner, name, arguments) {
            (Type::Array(_), "clone", []) => {
                Some(Expr::native(intrinsics::clone, vec![object?.clone()], owner.clone(), at))
            }
            (Type::Class { id, is_enum: true, .. }, "values", []) => Some(constants(*id)),
            (Type::Class { id, is_enum: true, .. }, "valueOf", [name])
                if name.ty == Type::STRING =>
            {
                let class = Expr::literal(Value::text(&self.symbols.full_name(*id)), at);
                let operands = vec![name.clone(), constants(*id), class];
                Some(Expr::native(intrinsics::constant_named, operands, owner.clone(), at))
            }
            _ => None,
        }
    }

    pub fn method(
        &mut self,
        owner: &Type,
        name: &Name,
        arguments: Vec<Expr>,
        at: Location,
    ) -> Compiled<Chosen> {
        let types: Vec<Type> = arguments.iter().map(|argument| argument.ty.clone()).collect();
        // Constructors are not inherited.
        let classes = match (&**name, owner) {
            ("new", Type::Class { .. }) => &[],
            ("new", _) => owner.ancestry().get(..1).unwrap_or_default(),
            _ => owner.ancestry(),
        };
        let from_library: Vec<Signature> =
            classes.iter().flat_map(|class| library::methods(class, name, owner, &types)).collect();
        let candidates = [self.own_methods(owner, name), &from_library].concat();
        let shown = if &**name == "new" { format!("new {owner}").into() } else { name.clone() };
        require_known_overloads(&candidates, &types, at)?;
        if let Some(chosen) = choose(&candidates, arguments, at)? {
            require_supported(&chosen.signature.result, at)?;
            self.check_access(owner, chosen.signature.is_private, &shown, at)?;
            self.uses.extend(match chosen.signature.op {
                Op::Call(method) => Some((Use::Method(method), at)),
                Op::Native { class, .. } => Some((Use::Library(class, name.clone()), at)),
                _ => None,
            });
            return Ok(chosen);
        }
        let is_known = !candidates.is_empty()
            || classes.iter().any(|class| jdk::overloads(class, name).next().is_some());
        let list = types.iter().join(", ");
        match (&**name, owner) {
            ("new", _) if may_be_in_jdk(classes, name, &types, &from_library) => {
                at.unsupported(format!("`{shown}({list})`"))
            }
            _ if may_be_in_jdk(classes, name, &types, &from_library) => {
                at.unsupported(format!("`{owner}.{name}({list})`"))
            }
            _ if is_known || &**name == "new" => at.fail(Mistake::WrongArguments(shown, list)),
            ("length", Type::Array(_)) => at.fail(Mistake::LengthCalled),
            _ if self.symbols.class_named(self.class, name, at).is_ok()
                && !self.symbols.classes[self.class].unit.is_compact =>
            {
                at.fail(Mistake::NeedsNew(name.clone()))
            }
            _ => at.fail(Mistake::UnknownMethod(owner.clone(), name.clone())),
        }
    }

    pub fn new_object(
        &mut self,
        written: &TypeName,
        arguments: &[tree::Expr],
        at: Location,
    ) -> Compiled<Expr> {
        let mut ty = self.resolve(written)?;
        // Seeding from the clock is a way to ask for no particular sequence.
        let is_clock = |it: &tree::Expr| matches!(&*it.kind, tree::ExprKind::Call { name, .. } if matches!(&**name, "currentTimeMillis" | "nanoTime"));
        let is_unseeded = ty == Type::Library("Random") && arguments.iter().all(is_clock);
        let arguments = self.values(if is_unseeded { &[] } else { arguments })?;
        match (&mut ty, arguments.first().map(|first| &first.ty)) {
            (Type::Class { is_enum: true, .. } | Type::Primitive(_), _) => {
                return at.fail(Mistake::BadType(written.name.clone()));
            }
            (Type::Class { id, .. }, _) => return self.construct(*id, None, arguments, at),
            (Type::List(_, element @ None), Some(Type::List(_, copied)))
                if written.arguments.is_some() =>
            {
                element.clone_from(copied);
            }
            _ => {}
        }
        Ok(self.method(&ty, &"new".into(), arguments, at)?.call(None, at))
    }

    pub fn construct(
        &mut self,
        class: ClassId,
        ordinal: Option<usize>,
        arguments: Vec<Expr>,
        at: Location,
    ) -> Compiled<Expr> {
        let ty = self.symbols.classes[class].ty.clone();
        let constructor = self.method(&ty, &"new".into(), arguments, at)?;
        Ok(constructor.call(Some(Expr::apply(Op::New(class, ordinal), Vec::new(), ty, at)), at))
    }
}

/// A method with a parameter of an unsupported type might be the one that Java calls, unless another
/// takes exactly these arguments.
fn require_known_overloads(candidates: &[Signature], arguments: &[Type], at: Location) -> Compiled {
    if candidates.iter().any(|method| method.parameters == arguments) {
        return Ok(());
    }
    candidates
        .iter()
        .filter(|method| method.is_variadic || method.parameters.len() == arguments.len())
        .flat_map(|method| &method.parameters)
        .try_for_each(|ty| require_supported(ty, at))
}

/// Whether the JDK has more overloads that might take these arguments than `ours` has.
fn may_be_in_jdk(classes: &[&str], name: &str, arguments: &[Type], ours: &[Signature]) -> bool {
    let has_object = arguments.iter().any(|ty| ty.unboxed().is_none());
    let may_fit = |it: &Overload| {
        it.arity.is_none_or(|arity| arity == arguments.len())
            && !(it.takes_only_primitives && has_object)
    };
    let ours = ours.iter().map(|it| Overload {
        arity: (!it.is_variadic).then_some(it.parameters.len()),
        takes_only_primitives: !it.parameters.iter().any(Type::is_reference),
    });
    ours.filter(may_fit).count()
        < classes.iter().flat_map(|class| jdk::overloads(class, name)).filter(may_fit).count()
}
