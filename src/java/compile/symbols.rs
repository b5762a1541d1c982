//! The program's classes and their members, and what a type's name means in each.

use std::collections::BTreeMap;
use std::iter;
use std::rc::Rc;

use crate::java::jdk;
use crate::java::mistake::Mistake;
use crate::java::problem::{Cause, Compiled, Location};
use crate::java::runtime::code::Slot;
use crate::java::runtime::object::MethodId;
use crate::java::signature::Signature;
use crate::java::syntax::tree::{self, Modifiers, TypeName, Unit};
use crate::java::types::{ClassId, Name, Primitive, Type};
use crate::java::value::Value;

#[derive(Default)]
pub struct Symbols<'a> {
    pub classes: Vec<Class<'a>>,
    pub classes_by_name: BTreeMap<Name, ClassId>,
    /// In the order of their `MethodId`s.
    pub routines: Vec<(ClassId, Source<'a>)>,
}

/// What a routine is compiled from.
pub enum Source<'a> {
    /// A class without a constructor gets one that is not written anywhere.
    Method(Signature, Option<&'a tree::Method>),
    Initializers {
        is_static: bool,
    },
}

pub struct Class<'a> {
    pub syntax: &'a tree::Class,
    pub unit: &'a Unit,
    pub ty: Type,
    pub outer: Option<ClassId>,
    pub fields: BTreeMap<Name, Field>,
    pub methods: BTreeMap<Name, Vec<Signature>>,
    /// What the fields start as: the instance's, and then the static ones.
    pub initial_values: [Vec<Value>; 2],
    /// The routines that run their initializers, in the same order.
    pub initializers: [MethodId; 2],
}

pub struct Field {
    pub ty: Type,
    pub modifiers: Modifiers,
    pub slot: Slot,
    pub has_value: bool,
    pub constant: Option<Value>,
}

/// Whether a package belongs to the JDK, or is the start of one that does.
pub fn is_jdk(package: &str) -> bool {
    let under_java = "applet awt beans io lang math net nio rmi security sql text time util";
    match package.split('.').collect::<Vec<_>>()[..] {
        ["java", second, ..] => under_java.split(' ').any(|it| it == second),
        ["java" | "javax" | "javafx" | "jdk" | "sun", ..]
        | ["com", "sun", ..]
        | ["org", "w3c" | "xml", ..] => true,
        _ => false,
    }
}

impl Symbols<'_> {
    /// A class, and those around it.
    pub fn enclosing(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        iter::successors(Some(class), |&class| self.classes[class].outer)
    }

    pub fn full_name(&self, class: ClassId) -> String {
        let Class { syntax, unit, outer, .. } = &self.classes[class];
        let start = outer.map_or(unit.package.clone(), |outer| self.full_name(outer));
        format!("{start}.{}", syntax.name).trim_start_matches('.').to_owned()
    }

    pub fn resolve(&self, from: ClassId, written: &TypeName) -> Compiled<Type> {
        let TypeName { qualifier, name, arguments, dimensions, at } = written;
        let mut ty = match (Primitive::named(name), &**name) {
            (Some(primitive), _) => Type::Primitive(primitive),
            (_, "void") => return at.fail(Mistake::BadType(name.clone())),
            (_, "?") => return at.unsupported("a wildcard type (`?`)"),
            _ if qualifier.is_empty() => self.class_named(from, name, *at)?,
            _ => self.class_in(qualifier, name, *at).map_err(|problem| {
                // In `Point2D.Double`, it is the outer class that is unsupported.
                match self.class_named(from, &qualifier.as_str().into(), *at) {
                    Err(outer) if matches!(*outer.cause, Cause::Unsupported(_)) => outer,
                    _ => problem,
                }
            })?,
        };
        match (&mut ty, arguments.as_deref()) {
            (_, None) | (Type::List(..), Some([])) => {}
            (Type::List(_, element), Some([argument])) => {
                let item = self.resolve(from, argument)?;
                at.require(item.is_reference(), || Mistake::PrimitiveElement(item.clone()))?;
                *element = Some(Rc::new(item));
            }
            (Type::Library("Enum"), _) => return at.unsupported("the generic type `Enum<…>`"),
            _ => return at.fail(Mistake::BadType(format!("{name}<…>").into())),
        }
        Ok((0..*dimensions).fold(ty, |element, _| element.array()))
    }

    /// The class that a simple name means. Nearer declarations hide those further away.
    pub fn class_named(&self, from: ClassId, name: &Name, at: Location) -> Compiled<Type> {
        let unit = self.classes[from].unit;
        let own = self.classes_by_name.get(name).map(|&id| &self.classes[id]);
        let imports = || unit.imports.iter().filter(|import| !import.is_static);
        let has_all_of =
            |package: &str| imports().any(|it| it.name.is_none() && it.from == package);
        let by_name = imports().find(|import| import.name.as_ref() == Some(name));
        let package = jdk::package_of(name);
        let is_in_scope =
            |own: &Class| own.outer.is_none_or(|outer| self.enclosing(from).any(|it| it == outer));
        match (own, by_name, package) {
            (Some(own), ..) if std::ptr::eq(own.unit, unit) && is_in_scope(own) => {
                Ok(own.ty.clone())
            }
            (_, Some(import), _) => self.class_in(&import.from, name, at),
            (Some(own), _, _)
                if package.is_none() || own.unit.package == unit.package && is_in_scope(own) =>
            {
                Ok(own.ty.clone())
            }
            (.., Some(package))
                if package == "java.lang" || unit.is_compact || has_all_of(package) =>
            {
                self.class_in(package, name, at)
            }
            (Some(own), ..) => Ok(own.ty.clone()),
            (.., Some(package)) => at.fail(Mistake::NotImported(name.clone(), package)),
            _ => {
                // The classes of other packages are not known by name, so this may be one of them.
                let is_open = |it: &tree::Import| {
                    it.name.is_none() && is_jdk(&it.from) && !jdk::is_listed(&it.from)
                };
                let may_exist = unit.is_compact || imports().any(is_open);
                if may_exist && name.starts_with(char::is_uppercase) {
                    return at.unsupported(format!("the class `{name}`"));
                }
                at.fail(Mistake::UnknownClass(name.clone()))
            }
        }
    }

    /// The class of this name in a package or in another class.
    pub fn class_in(&self, qualifier: &str, name: &Name, at: Location) -> Compiled<Type> {
        let is_outer_class = jdk::package_of(qualifier).is_some();
        match (jdk::ancestry(name).first(), jdk::package_of(name) == Some(qualifier)) {
            (Some(list @ &("List" | "ArrayList")), true) => Ok(Type::List(list, None)),
            (Some(class), true) => Ok(Type::Library(class)),
            (_, false) if jdk::is_listed(qualifier) => at.fail(Mistake::UnknownClass(name.clone())),
            _ if is_jdk(qualifier) => at.unsupported(format!("the class `{name}`")),
            _ => match self.classes_by_name.get(name) {
                Some(&id) => Ok(self.classes[id].ty.clone()),
                None if is_outer_class => at.unsupported(format!("the class `{qualifier}.{name}`")),
                None => at.fail(Mistake::UnknownClass(name.clone())),
            },
        }
    }
}
