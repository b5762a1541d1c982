//! Decides whose each entry is.

use std::collections::HashSet;

use indexmap::IndexMap;
use itertools::Itertools;

use super::entry::{Content, Entry};
use super::names::{self, Kind};
use super::platform::Label;
use crate::class::{Id, Student};

/// All that one student handed in.
pub struct Bundle<'a> {
    pub student: Student,
    pub items: Vec<Item<'a>>,
    /// The layout is not one that shows whose these are.
    pub is_guessed: bool,
}

/// A file, a folder or a zip that a student handed in.
pub struct Item<'a> {
    pub label: Option<Label>,
    pub entries: Vec<&'a Entry>,
    /// How many names at the start of each path lie outside the submission.
    pub depth: usize,
    /// A file that lies among other students' files, with no platform's label.
    is_loose: bool,
}

/// What makes two items the same student's. A name alone does so only within one folder.
#[derive(PartialEq, Eq, Hash)]
enum Owner<'a> {
    Id(Id),
    Name { folder: &'a [String], name: &'a str },
}

type Children<'a> = IndexMap<&'a str, Vec<&'a Entry>>;
type Bundles<'a> = IndexMap<Owner<'a>, Bundle<'a>>;

pub fn bundles(entries: &[Entry]) -> Vec<Bundle<'_>> {
    let mut bundles = Bundles::new();
    share_out(&[], entries.iter().collect(), &mut bundles);
    // Where one loose file has no plain author, the names of the others may mislead as well.
    let loose_files_mislead =
        bundles.values().any(|bundle| bundle.is_loose() && !bundle.is_plain());
    for bundle in bundles.values_mut() {
        bundle.is_guessed |= bundle.is_loose() && loose_files_mislead || bundle.may_hold_several();
    }
    bundles.into_values().collect()
}

impl<'a> Bundle<'a> {
    /// The students that it holds, if it is a folder of students after all.
    pub fn parts(&self) -> Vec<Self> {
        let part = |name: &str, entries: Vec<&'a Entry>, depth: usize| {
            let is_loose = entries.iter().any(|entry| entry.is_file_at(depth));
            let name = if is_loose {
                names::author(name).unwrap_or(names::stem(name))
            } else {
                owner_of_folder(name)
            };
            let student =
                Student { name: name.to_owned(), id: None, folder: self.student.name.clone() };
            let item =
                Item { label: None, entries, depth: depth + usize::from(!is_loose), is_loose };
            Self { student, items: vec![item], is_guessed: true }
        };
        let items = self.items.iter().filter(|_| self.may_hold_several());
        let parts = items.flat_map(|item| {
            children(&item.entries, item.depth)
                .into_iter()
                .map(move |(name, entries)| part(name, entries, item.depth))
        });
        parts.collect()
    }

    fn is_loose(&self) -> bool {
        let is_loose =
            |item: &Item| item.is_loose && item.entries.iter().any(|entry| entry.java().is_some());
        self.items.iter().any(is_loose)
    }

    /// Whether loose files are a whole program, under the name of its author.
    fn is_plain(&self) -> bool {
        let files = || self.items.iter().flat_map(|item| &item.entries);
        files().any(|file| file.has_main())
            && files().all(|file| names::plainly_names_author(file.name()))
    }

    /// Whether a folder made by hand has programs under several names that could be students'.
    fn may_hold_several(&self) -> bool {
        let folders = self.items.iter().filter(|item| item.label.is_none() && !item.is_loose);
        let owners = folders.flat_map(|item| {
            let programs = item.entries.iter().filter(|entry| entry.has_main());
            programs.filter_map(|program| program.path.get(item.depth))
        });
        !owners.filter(|name| names::may_name_a_student(name)).all_equal()
    }
}

/// Gives each thing in a folder to a student, and looks inside those that only wrap the class.
fn share_out<'a>(folder: &'a [String], entries: Vec<&'a Entry>, bundles: &mut Bundles<'a>) {
    let depth = folder.len();
    let children = children(&entries, depth);
    if !holds_download(&entries, depth) && is_one_submission(folder, &entries) {
        let name = folder.last().map_or("Unnamed student", |name| owner_of_folder(name));
        let item = Item { label: None, entries, depth, is_loose: false };
        let bundle = give(bundles, Owner::Name { folder, name: "" }, name, item);
        bundle.student.folder = folder.iter().nth_back(1).cloned().unwrap_or_default();
        bundle.is_guessed = folder.is_empty();
        return;
    }

    let is_document = |entry: &&Entry| entry.is_file_at(depth) && is_other(entry);
    let besides_documents =
        children.values().filter(|child| !child.iter().all(is_document)).count();
    let is_alone = children.len() == 1;
    let has_sections = are_sections(&children, depth + 1);
    let wraps_class = |name: &str, entries: &[&Entry]| {
        let has_java = entries.iter().any(|entry| entry.java().is_some());
        is_alone
            || has_java && (besides_documents == 1 || has_sections || names::names_a_class(name))
            || holds_download(entries, depth)
    };
    for (name, entries) in children {
        let Some(&first) = entries.first() else { continue };
        let inside = |label, entries| Item { label, entries, depth: depth + 1, is_loose: false };
        if let Some(label) = Label::read(name) {
            let (owner, name) = (Owner::Id(label.id.clone()), label.name.clone());
            give(bundles, owner, &name, inside(Some(label), entries));
        } else if first.is_file_at(depth) {
            if !(is_other(first) && names::is_paperwork(name)) {
                let name = names::author(name).unwrap_or(names::stem(name));
                let item = Item { label: None, entries, depth, is_loose: true };
                give(bundles, Owner::Name { folder, name }, name, item);
            }
        } else if wraps_class(name, &entries) {
            share_out(&first.path[..=depth], entries, bundles);
        } else {
            let owner = Owner::Name { folder, name };
            give(bundles, owner, owner_of_folder(name), inside(None, entries));
        }
    }
}

/// The things in a folder, each with all that lies in it.
fn children<'a>(entries: &[&'a Entry], depth: usize) -> Children<'a> {
    let mut children = Children::new();
    for &entry in entries {
        if let Some(name) = entry.path.get(depth) {
            children.entry(name).or_default().push(entry);
        }
    }
    children
}

/// Whether each of these folders holds several folders that could be students'. Where the same
/// names recur in all of them, they are versions or parts instead.
fn are_sections(folders: &Children, depth: usize) -> bool {
    let with_java = folders.values().filter(|folder| folder.iter().any(|e| e.java().is_some()));
    let sections = with_java.map(|folder| children(folder, depth)).collect_vec();
    let is_student = |(name, entries): (&&str, &Vec<&Entry>)| {
        names::may_name_a_student(name) && !entries.iter().any(|entry| entry.is_file_at(depth))
    };
    sections.iter().all(|section| section.len() > 1 && section.iter().all(is_student))
        && !sections.iter().map(|section| section.keys().sorted().collect_vec()).all_equal()
}

fn give<'a, 'b>(
    bundles: &'b mut Bundles<'a>,
    owner: Owner<'a>,
    name: &str,
    item: Item<'a>,
) -> &'b mut Bundle<'a> {
    let (id, folder) = match &owner {
        Owner::Id(id) => (Some(id.clone()), None),
        Owner::Name { folder, .. } => (None, folder.last().cloned()),
    };
    let student = Student { name: name.to_owned(), id, folder: folder.unwrap_or_default() };
    let bundle =
        bundles.entry(owner).or_insert(Bundle { student, items: Vec::new(), is_guessed: false });
    bundle.items.push(item);
    bundle
}

fn owner_of_folder(name: &str) -> &str {
    match Kind::of(name) {
        Kind::Zip => names::author(name).unwrap_or(names::stem(name)),
        _ => name,
    }
}

fn is_other(entry: &Entry) -> bool {
    matches!(entry.content, Content::Other)
}

/// Whether a platform named most of the Java. One odd name in a student's folder is not enough.
fn holds_download(entries: &[&Entry], depth: usize) -> bool {
    let java = entries.iter().filter(|entry| entry.java().is_some());
    let labelled = java
        .clone()
        .filter(|entry| entry.path.iter().skip(depth).any(|name| Label::read(name).is_some()));
    2 * labelled.count() > java.count()
}

/// Whether a folder that might have held the class is one student's work instead.
fn is_one_submission(folder: &[String], entries: &[&Entry]) -> bool {
    let depth = folder.len();
    let mut children = entries.iter().filter_map(|entry| entry.path.get(depth));
    if children.any(|name| names::marks_project(name)) {
        return true;
    }
    let java: Vec<&Entry> = entries.iter().copied().filter(|e| e.java().is_some()).collect();
    if !java.iter().any(|entry| entry.is_file_at(depth)) {
        return false;
    }
    let may_name_student = folder.last().is_some_and(|name| !names::names_a_class(name));
    let has_one_file = entries.iter().filter(|entry| entry.is_file()).count() == 1;
    // Numbered names, such as `Main (2).java`, are more likely to be several students' copies.
    let is_anonymous = |entry: &&Entry| {
        entry.is_file_at(depth)
            && names::author(entry.name()).is_none()
            && !entry.name().contains(char::is_numeric)
    };
    is_one_program(&java) || may_name_student && (has_one_file || java.iter().all(is_anonymous))
}

/// Whether only one file has a `main` method, and it uses a class that another is named for.
fn is_one_program(java: &[&Entry]) -> bool {
    let (mains, others): (Vec<&Entry>, Vec<&Entry>) =
        java.iter().copied().partition(|entry| entry.has_main());
    let [main] = mains[..] else { return false };
    let mut words = main.java().unwrap_or_default().split(|c: char| !c.is_alphanumeric());
    let classes: HashSet<&str> = others.iter().map(|other| names::stem(other.name())).collect();
    words.any(|word| classes.contains(word))
}
