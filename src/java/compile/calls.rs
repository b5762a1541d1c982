//! Calls of methods and constructors.

use itertools::Itertools;

use super::body::Body;
use super::names::receiver;
use super::overloads::{Chosen, choose};
use super::typed::{Expr, ExprKind, Place};
use crate::java::jdk;
use crate::java::library::{self, intrinsics};
use crate::java::mistake::Mistake;
use crate::java::outline::Use;
use crate::java::problem::{Compiled, Location};
use crate::java::runtime::code::{Op, Slot};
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
            let in_library = |class: &&str| jdk::arities(class, name).next().is_some();
            !self.own_methods(owner, name).is_empty() || owner.ancestry().iter().any(in_library)
        };
        match enclosing.find(declares) {
            Some(owner) => Ok(owner),
            None => Ok(self
                .imported_owners(name, at)?
                .into_iter()
                .find(declares)
                .unwrap_or(self.own_type())),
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
        let constants = |id: ClassId| {
            let count = self.symbols.classes[id].syntax.constants.as_ref().map_or(0, Vec::len);
            let place =
                |index: usize| Place { slot: Slot::Static(id, index), operands: Vec::new() };
            let items =
                (0..count).map(|index| ExprKind::Load(place(index)).typed(owner.clone(), at));
            Expr::apply(
                Op::ArrayOf(owner.clone(), count),
                items.collect(),
                owner.clone().array(),
                at,
            )
        };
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
        if let Some(chosen) = choose(&candidates, arguments, at)? {
            self.check_access(owner, chosen.signature.is_private, &shown, at)?;
            self.uses.extend(match chosen.signature.op {
                Op::Call(method) => Some((Use::Method(method), at)),
                Op::Native { class, .. } => Some((Use::Library(class, name.clone()), at)),
                _ => None,
            });
            return Ok(chosen);
        }
        // The call is a mistake only if the JDK has no more overloads for it than we have.
        let in_jdk = classes.iter().flat_map(|class| jdk::arities(class, name)).collect_vec();
        let theirs = in_jdk.iter().filter(|it| it.is_none_or(|arity| arity == types.len())).count();
        let ours =
            from_library.iter().filter(|it| it.is_variadic || it.parameters.len() == types.len());
        let types = types.iter().join(", ");
        if ours.count() < theirs {
            let dot = if &**name == "new" { String::new() } else { format!("{owner}.") };
            at.unsupported(format!("`{dot}{shown}({types})`"))
        } else if candidates.is_empty() && in_jdk.is_empty() && &**name != "new" {
            at.fail(Mistake::UnknownMethod(owner.clone(), name.clone()))
        } else {
            at.fail(Mistake::WrongArguments(shown, types))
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
