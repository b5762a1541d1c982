//! A student's program as the editor holds it: its files, and its earlier versions.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::file_name;
use crate::class::JavaFile;

/// The oldest versions give way to keep within these. The latest always stays.
const MOST_VERSIONS: usize = 10;
const MOST_BYTES: usize = 100_000;

/// A file that was typed has no path, and is named for its class.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sources(Vec<JavaFile>);

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions(pub Vec<Rc<Sources>>);

impl Sources {
    pub fn typed(text: &str) -> Self {
        Self(vec![JavaFile { path: String::new(), text: text.to_owned() }])
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|file| file.text.trim().is_empty())
    }

    /// Each under its name. There is always one.
    pub fn files(&self) -> Vec<JavaFile> {
        let named = |JavaFile { path, text }: &JavaFile| JavaFile {
            path: if path.is_empty() { file_name(text) } else { path.clone() },
            text: text.clone(),
        };
        self.0.iter().chain(self.0.is_empty().then_some(&JavaFile::default())).map(named).collect()
    }

    pub fn text(&self, index: usize) -> &str {
        self.0.get(index).map_or("", |file| &file.text)
    }

    /// One past the last file makes a new one.
    pub fn set_text(&mut self, index: usize, text: &str) {
        match self.0.get_mut(index) {
            Some(file) => text.clone_into(&mut file.text),
            None => self.0.extend(Self::typed(text).0),
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.0.len() {
            self.0.remove(index);
        }
    }

    /// It takes the place of a file of the same name or class. One with `main` comes first, and so
    /// is the one that runs. Returns its place.
    pub fn open(&mut self, new: JavaFile) -> usize {
        let is_replaced = |old: &JavaFile| {
            old.text.trim().is_empty()
                || old.path == new.path
                || file_name(&old.text) == file_name(&new.text)
        };
        self.0.retain(|old| !is_replaced(old));
        let index = if new.has_main() { 0 } else { self.0.len() };
        self.0.insert(index, new);
        index
    }

    /// Whether all the text of these is in the `other` sources too.
    pub fn are_within(&self, other: &Self) -> bool {
        let is_kept = |file: &JavaFile| other.0.iter().any(|kept| kept.text == file.text);
        self.0.iter().all(|file| file.text.trim().is_empty() || is_kept(file))
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|file| file.text.lines())
    }

    /// The first line that the `other` sources have nowhere, to tell these by.
    pub fn own_line(&self, other: &Self) -> Option<&str> {
        let others: HashSet<&str> = other.lines().map(str::trim).chain([""]).collect();
        self.lines().map(str::trim).find(|line| !others.contains(line))
    }
}

impl Versions {
    pub fn keep(&mut self, sources: Rc<Sources>) {
        self.0.retain(|version| *version != sources);
        self.0.insert(0, sources);
        let mut bytes = 0;
        let within = self.0.iter().take(MOST_VERSIONS).take_while(|version| {
            bytes += version.0.iter().map(|file| file.text.len()).sum::<usize>();
            bytes <= MOST_BYTES
        });
        self.0.truncate(within.count().max(1));
    }
}

/// Whether one edit did away with most of a program, as pasting over all of it does.
pub fn is_replacement(old: &str, new: &str) -> bool {
    let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    old.trim().contains('\n') && 2 * (start + end) < old.len()
}
