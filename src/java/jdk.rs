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
    /// Of each supported class: `NAME` for a field, and `name/arity` for each overload.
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

/// How many arguments each overload of a method takes. `None` stands for any number.
pub fn arities(class: &str, name: &str) -> impl Iterator<Item = Option<usize>> {
    let members = INVENTORY.members.get(class).into_iter().flatten();
    members
        .filter_map(move |member| Some(member.strip_prefix(name)?.strip_prefix('/')?.parse().ok()))
}
