//! Takes a whole program through the passes.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use super::body::Body;
use super::symbols::{self, Source, Symbols};
use super::typed::{Expr, Stmt};
use super::unsupported::feature_of;
use super::{emit, flow};
use crate::java::outline::Outline;
use crate::java::problem::{Compiled, Location};
use crate::java::runtime::code::{Code, Op, Routine, Slot};
use crate::java::runtime::mark::Purpose;
use crate::java::runtime::object::{Class, MethodId};
use crate::java::signature::Signature;
use crate::java::syntax::tree::{Member, Unit};
use crate::java::types::{ClassId, Name, Type};
use crate::java::value::{Text, Value, intern, utf16};

/// A constant may be made of one that is declared later, so they are worked out in several rounds.
const ROUNDS_OF_CONSTANTS: usize = 20;

/// The last routine of the code calls `main`.
pub fn compile(units: &[Unit], purpose: Purpose) -> Compiled<(Code, Vec<Outline>)> {
    let mut symbols = Symbols::declare(units)?;
    fold_constants(&mut symbols);
    let checked =
        symbols.routines.iter().map(|(class, source)| check_types(&symbols, *class, source));
    let checked: Vec<(Body, Stmt)> = first_problem(checked)?;
    first_problem(
        checked
            .iter()
            .zip(&symbols.routines)
            .map(|((body, tree), (_, source))| flow::check(tree, &body.names, &throws(source))),
    )?;

    let mut literals: HashSet<Text> = HashSet::from([Text::default()]);
    let (mut routines, mut outlines) = (Vec::new(), Vec::new());
    let sources = symbols.routines.iter().map(|(_, source)| Some(source)).chain([None]);
    for ((body, tree), source) in checked.into_iter().chain([launcher(&symbols)?]).zip(sources) {
        let signature = if let Some(Source::Method(it, _)) = source { Some(it) } else { None };
        let routine = Routine {
            name: source.and_then(|source| routine_name(&symbols.classes[body.class].ty, source)),
            class: body.class,
            has_receiver: !body.is_static,
            parameters: signature.map_or(0, |it| it.parameters.len()),
            locals: body.names.len(),
            labels: vec![0; body.labels],
            ..Routine::default()
        };
        let heading = signature.map(heading).unwrap_or_default();
        outlines.extend(source.map(|_| Outline {
            id: routines.len(),
            heading,
            at: tree.at,
            uses: body.uses,
        }));
        routines.push(emit::emit(routine, &tree, body.result.1, &mut literals, purpose));
    }
    let classes =
        symbols.classes.iter().map(|class| Rc::new(runtime_class(class, &mut literals))).collect();
    Ok((Code { routines, classes, literals: Rc::new(literals) }, outlines))
}

/// Routines are not numbered in the order of their lines, and the earliest problem helps most.
fn first_problem<T>(results: impl Iterator<Item = Compiled<T>>) -> Compiled<Vec<T>> {
    let (passed, problems): (Vec<T>, Vec<_>) = results.partition_result();
    problems.into_iter().min_by_key(|problem| problem.at).map_or(Ok(passed), Err)
}

fn fold_constants(symbols: &mut Symbols) {
    for _ in 0..ROUNDS_OF_CONSTANTS {
        let mut has_found_one = false;
        for class in 0..symbols.classes.len() {
            for member in &symbols.classes[class].syntax.members {
                let Member::Field(field) = member else { continue };
                let value = Body::new(symbols, class, field.modifiers.is_static).field_value(field);
                let known = symbols.classes[class].fields.get_mut(&field.name);
                let Some(known) = known.filter(|known| {
                    known.modifiers.is_final && known.constant.is_none() && known.ty.is_supported()
                }) else {
                    continue;
                };
                match value.map_err(feature_of) {
                    Ok(value) => known.constant = value.and_then(|value| value.constant().cloned()),
                    // It may be a constant to Java, and of a value that is not known here.
                    Err(Ok(feature)) => known.ty = Type::Unsupported(feature),
                    // A mistake is reported when the initializers are checked.
                    Err(Err(_)) => {}
                }
                has_found_one |= known.constant.is_some() || !known.ty.is_supported();
            }
        }
        if !has_found_one {
            return;
        }
    }
}

fn check_types<'a>(
    symbols: &'a Symbols,
    class: ClassId,
    source: &Source,
) -> Compiled<(Body<'a>, Stmt)> {
    let (Source::Method(Signature { is_static, .. }, _) | Source::Initializers { is_static }) =
        source;
    let mut body = Body::new(symbols, class, *is_static);
    let tree = match source {
        Source::Method(signature, method) => body.method_body(signature, *method)?,
        Source::Initializers { .. } => body.initializers()?,
    };
    Ok((body, tree))
}

fn throws(source: &Source) -> Vec<Type> {
    match source {
        Source::Method(signature, _) => signature.throws.clone(),
        Source::Initializers { is_static: true } => Vec::new(),
        // Java allows what every constructor declares, which is too rare to be worth checking.
        Source::Initializers { is_static: false } => vec![Type::Library("Throwable")],
    }
}

/// Calls the first `main`: on a new object if it is not static, and with no arguments to read.
fn launcher<'a>(symbols: &'a Symbols) -> Compiled<(Body<'a>, Stmt)> {
    let strings = [Type::STRING.array()];
    let mains = symbols.classes.iter().enumerate().flat_map(|(id, class)| {
        let overloads = class.methods.get("main").into_iter().flatten();
        overloads
            .sorted_by_key(|it| it.parameters.is_empty())
            .map(move |it| (id, class.syntax.at, it))
    });
    let starts = |it: &Signature| {
        it.result == Type::Void
            && !it.is_private
            && (it.parameters.is_empty() || it.parameters == strings)
    };
    let Some((class, at, main)) = mains.into_iter().find(|(.., it)| starts(it)) else {
        let first = symbols.classes.first().map_or(Location::START, |class| class.syntax.at);
        return first.unsupported(
            "a program with no `public static void main(String[] args)` to start from",
        );
    };
    let mut body = Body::new(symbols, class, true);
    body.result.1 = body.temporary();
    let object =
        (!main.is_static).then(|| body.construct(class, None, Vec::new(), at)).transpose()?;
    let no_strings =
        |ty: &Type| Expr::apply(Op::ArrayOf(Type::STRING, 0), Vec::new(), ty.clone(), at);
    let operands = object.into_iter().chain(main.parameters.iter().map(no_strings)).collect();
    Ok((body, Expr::apply(main.op.clone(), operands, Type::Void, at).statement()))
}

fn routine_name(class: &Type, source: &Source) -> Option<String> {
    Some(match source {
        Source::Method(_, None) => return None,
        Source::Method(signature, _) if &*signature.name == "new" => format!("new {class}"),
        Source::Method(signature, _) => signature.name.to_string(),
        Source::Initializers { is_static: true } => format!("static fields of {class}"),
        Source::Initializers { is_static: false } => format!("fields of {class}"),
    })
}

/// A class's static fields, or its others, in the order of their slots.
fn declared(class: &symbols::Class, is_static: bool) -> Vec<(Name, Type)> {
    let fields = class.fields.iter().filter_map(|(name, field)| match (field.slot, is_static) {
        (Slot::Static(_, index), true) | (Slot::Field(index), false) => {
            Some((index, (name.clone(), field.ty.clone())))
        }
        _ => None,
    });
    BTreeMap::from_iter(fields).into_values().collect()
}

fn heading(signature: &Signature) -> String {
    let Signature { name, result, parameters, .. } = signature;
    let modifier = if signature.is_static { "static " } else { "" };
    format!("{modifier}{result} {name}({})", parameters.iter().join(", "))
}

fn runtime_class(class: &symbols::Class, literals: &mut HashSet<Text>) -> Class {
    let overriding = |name: &str, parameters: &[Type]| -> Option<MethodId> {
        let found = class
            .methods
            .get(name)?
            .iter()
            .find(|it| it.parameters == parameters && !it.is_static)?;
        if let Op::Call(method) = found.op { Some(method) } else { None }
    };
    let mut name_of = |name: &str| Value::Text(intern(literals, utf16(name).into()));
    let [fields, statics] = class.initial_values.clone();
    Class {
        ty: class.ty.clone(),
        fields,
        statics,
        declared_fields: declared(class, false),
        declared_statics: declared(class, true),
        static_initializer: class.initializers[1],
        constants: class
            .syntax
            .constants
            .iter()
            .flatten()
            .map(|(name, ..)| name_of(name))
            .collect(),
        to_string: overriding("toString", &[]),
        equals: overriding("equals", &[Type::OBJECT]),
    }
}
