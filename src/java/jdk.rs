//! The names that the real JDK has. They tell a misspelt name from one that is only unsupported.
//!
//! `tests/java/Inventory.java` writes `jdk.txt`, and a test holds it against the JDK.

use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Default)]
struct Inventory {
    /// The package of each public class of the packages that are listed.
    packages: BTreeMap<&'static str, &'static str>,
    /// Of each supported class: itself, and its supported supertypes.
    ancestry: BTreeMap<&'static str, Vec<&'static str>>,
    /// Of each supported class: `NAME` for a field, and `name/arity` for each overload, with
    /// a `p` after it if all its parameters are primitive.
    members: BTreeMap<&'static str, Vec<&'static str>>,
}

static INVENTORY: LazyLock<Inventory> = LazyLock::new(|| {
    let mut inventory = Inventory::default();
    for line in include_str!("jdk.txt").lines() {
        let words: Vec<&str> = line.split(' ').collect();
        match words.as_slice() {
            ["package", package, classes @ ..] => {
                inventory.packages.extend(classes.iter().map(|class| (*class, *package)));
            }
            ["class", class, ..] => _ = inventory.ancestry.insert(class, words[1..].to_vec()),
            ["members", class, members @ ..] => {
                inventory.members.insert(class, members.to_vec());
            }
            _ => {}
        }
    }
    inventory
});

pub fn package_of(class: &str) -> Option<&'static str> {
    INVENTORY.packages.get(class).copied()
}

/// Whether all the classes of this package are known by name.
pub fn is_listed(package: &str) -> bool {
    INVENTORY.packages.values().any(|listed| *listed == package)
}

/// Empty for a class that is not supported.
pub fn ancestry(class: &str) -> &'static [&'static str] {
    INVENTORY.ancestry.get(class).map_or(&[], Vec::as_slice)
}

pub fn full_name(class: &str) -> String {
    format!("{}.{class}", package_of(class).unwrap_or_default())
}

pub fn has_field(class: &str, name: &str) -> bool {
    INVENTORY.members.get(class).is_some_and(|members| members.contains(&name))
}

pub struct Overload {
    /// `None` stands for any number of arguments.
    pub arity: Option<usize>,
    pub takes_only_primitives: bool,
}

pub fn overloads(class: &str, name: &str) -> impl Iterator<Item = Overload> {
    INVENTORY.members.get(class).into_iter().flatten().filter_map(move |member| {
        let shape = member.strip_prefix(name)?.strip_prefix('/')?;
        let arity = shape.trim_end_matches('p').parse().ok();
        Some(Overload { arity, takes_only_primitives: shape.ends_with('p') })
    })
}
