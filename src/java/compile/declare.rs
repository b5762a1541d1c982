//! Fills in the symbols, before any method's body is looked at.

use std::collections::BTreeMap;

use super::symbols::{Class, Field, Source, Symbols, is_jdk};
use crate::java::jdk;
use crate::java::mistake::Mistake;
use crate::java::problem::{Compiled, Location};
use crate::java::runtime::code::{Op, Slot};
use crate::java::signature::Signature;
use crate::java::syntax::tree::{self, Import, Member, Method, Modifiers, TypeName, Unit};
use crate::java::types::{ClassId, Name, Type};
use crate::java::value::Value;

const MOST_OVERLOADS: usize = 50;

impl<'a> Symbols<'a> {
    pub fn declare(units: &'a [Unit]) -> Compiled<Self> {
        let mut symbols = Self::default();
        for unit in units {
            unit.classes.iter().try_for_each(|class| symbols.add_class(unit, class, None))?;
        }
        for (unit, import) in
            units.iter().flat_map(|unit| unit.imports.iter().map(move |it| (unit, it)))
        {
            symbols.check_import(import, units)?;
            let clashes = |class: &tree::Class| {
                Some(&class.name) == import.name.as_ref() && is_jdk(&import.from)
            };
            if let Some(class) = unit.classes.iter().find(|class| clashes(class)) {
                return import.at.fail(Mistake::NamedLikeImport(class.name.clone()));
            }
        }
        (0..symbols.classes.len()).try_for_each(|class| symbols.add_members(class))?;
        Ok(symbols)
    }

    fn add_class(
        &mut self,
        unit: &'a Unit,
        syntax: &'a tree::Class,
        outer: Option<ClassId>,
    ) -> Compiled {
        let (id, name) = (self.classes.len(), syntax.name.clone());
        if let Some(namesake) = self.classes_by_name.insert(name.clone(), id) {
            let namesake = &self.classes[namesake];
            let is_beside = namesake.outer == outer && namesake.unit.package == unit.package;
            syntax.at.require(!is_beside, || Mistake::DeclaredTwice(name.clone()))?;
            return syntax.at.unsupported(format!("two classes named `{name}`"));
        }
        let initializers = [false, true].map(|is_static| {
            self.routines.push((id, Source::Initializers { is_static }));
            self.routines.len() - 1
        });
        let ty = Type::Class { id, name, is_enum: syntax.constants.is_some() };
        let (fields, methods, initial_values) =
            (BTreeMap::new(), BTreeMap::new(), Default::default());
        self.classes.push(Class {
            syntax,
            unit,
            ty,
            outer,
            fields,
            methods,
            initial_values,
            initializers,
        });
        syntax.members.iter().try_for_each(|member| match member {
            Member::Class(nested) => self.add_class(unit, nested, Some(id)),
            _ => Ok(()),
        })
    }

    /// An import that is not used does no harm, as long as what it names exists.
    fn check_import(&self, import: &Import, units: &[Unit]) -> Compiled {
        let Import { from, name, at, .. } = import;
        let last = from.rsplit('.').next().unwrap_or_default();
        let is_own =
            self.classes_by_name.contains_key(last) || units.iter().any(|it| it.package == *from);
        let is_miscased = jdk::is_listed(&from.to_lowercase()) && !jdk::is_listed(from);
        let exists = is_own || is_jdk(from) && !is_miscased && (from != "java" || name.is_none());
        at.require(exists, || {
            Mistake::UnknownImport(format!("{from}.{}", name.as_deref().unwrap_or("*")))
        })?;
        match name {
            Some(name) if jdk::is_listed(from) && jdk::package_of(name) != Some(from) => {
                at.fail(Mistake::UnknownClass(name.clone()))
            }
            _ => Ok(()),
        }
    }

    fn add_members(&mut self, class: ClassId) -> Compiled {
        let (syntax, ty) = (self.classes[class].syntax, self.classes[class].ty.clone());
        for (name, _, at) in syntax.constants.iter().flatten() {
            let modifiers = Modifiers { is_static: true, is_final: true, ..Modifiers::default() };
            self.add_field(class, name, ty.clone(), modifiers, true, *at)?;
        }
        for member in &syntax.members {
            match member {
                Member::Field(field) => {
                    let (ty, has_value) =
                        (self.declared_type(class, &field.ty)?, field.value.is_some());
                    self.add_field(class, &field.name, ty, field.modifiers, has_value, field.at)?;
                }
                Member::Method(method) => self.add_method(class, Some(method))?,
                Member::Initializer { .. } | Member::Class(_) => {}
            }
        }
        if !self.classes[class].methods.contains_key("new") {
            self.add_method(class, None)?;
        }
        Ok(())
    }

    fn add_field(
        &mut self,
        class: ClassId,
        name: &Name,
        ty: Type,
        modifiers: Modifiers,
        has_value: bool,
        at: Location,
    ) -> Compiled {
        let Class { fields, initial_values, .. } = &mut self.classes[class];
        let values = &mut initial_values[usize::from(modifiers.is_static)];
        let slot = if modifiers.is_static {
            Slot::Static(class, values.len())
        } else {
            Slot::Field(values.len())
        };
        values.push(Value::initial(&ty));
        let earlier =
            fields.insert(name.clone(), Field { ty, modifiers, slot, has_value, constant: None });
        at.require(earlier.is_none(), || Mistake::DeclaredTwice(name.clone()))
    }

    fn add_method(&mut self, class: ClassId, method: Option<&'a Method>) -> Compiled {
        let signature = self.signature(class, method)?;
        method.iter().try_for_each(|method| check_overriding(method, &signature))?;
        let overloads = self.classes[class].methods.entry(signature.name.clone()).or_default();
        if let Some(Method { name, at, .. }) = method
            && signature.parameters.iter().all(Type::is_supported)
            && overloads.iter().any(|other| other.parameters == signature.parameters)
        {
            return at.fail(Mistake::MethodTwice(name.clone()));
        }
        if let Some(method) = method.filter(|_| overloads.len() == MOST_OVERLOADS) {
            return method.at.unsupported("more than 50 methods of one name");
        }
        overloads.push(signature.clone());
        self.routines.push((class, Source::Method(signature, method)));
        Ok(())
    }

    fn signature(&self, class: ClassId, method: Option<&Method>) -> Compiled<Signature> {
        let default_constructor = Signature {
            name: "new".into(),
            parameters: Vec::new(),
            result: self.classes[class].ty.clone(),
            throws: Vec::new(),
            is_static: false,
            is_private: false,
            is_variadic: false,
            op: Op::Call(self.routines.len()),
        };
        let Some(method) = method else { return Ok(default_constructor) };
        let resolve = |written: &TypeName| self.declared_type(class, written);
        Ok(Signature {
            name: method.name.clone(),
            result: match &method.result {
                Some(result) if &*result.name == "void" => Type::Void,
                Some(result) => resolve(result)?,
                None => default_constructor.result,
            },
            parameters: method
                .parameters
                .iter()
                .map(|it| resolve(&it.ty))
                .collect::<Compiled<_>>()?,
            throws: method.throws.iter().map(resolve).collect::<Compiled<_>>()?,
            is_static: method.modifiers.is_static,
            is_private: method.modifiers.is_private,
            is_variadic: method.is_variadic,
            op: default_constructor.op,
        })
    }
}

/// With no inheritance, a method can override only one of `Object`'s.
fn check_overriding(method: &Method, signature: &Signature) -> Compiled {
    let Method { modifiers, name, at, .. } = method;
    let required = match (&**name, signature.parameters.as_slice()) {
        ("toString", []) => Type::STRING,
        ("hashCode", []) => Type::INT,
        ("equals", [Type::Library("Object")]) => Type::BOOLEAN,
        ("clone" | "finalize", []) => return Ok(()),
        _ => {
            return modifiers
                .overrides
                .map_or(Ok(()), |at| at.fail(Mistake::OverridesNothing(name.clone())));
        }
    };
    let fits = modifiers.is_public && !modifiers.is_static && signature.result == required;
    at.require(fits, || Mistake::BadOverride(name.clone(), required))
}
