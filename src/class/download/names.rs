//! What the name of a file or a folder says about it.

const OTHER_ARCHIVES: [&str; 7] = [".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"];
const SYSTEM_FILES: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
const BUILD_FILES: [&str; 5] =
    ["pom.xml", "build.gradle", "build.gradle.kts", "build.xml", "package.bluej"];
const BUILD_FOLDERS: [&str; 4] = ["out", "bin", "build", "target"];
const CLASS_WORDS: [&str; 4] = ["submissions", "class", "section", "period"];
/// Words that name the work and not its author. Each stands before any word that it begins with.
const WORK_WORDS: &str = "escape room puzzle combination combo lock guessing guess number game \
    rocket ship caesar cipher main app program project assignment homework hw lab exercise \
    solution submission readme index report handout instructions rubric";

#[derive(PartialEq, Eq)]
pub enum Kind {
    Java,
    Zip,
    OtherArchive,
    Other,
}

impl Kind {
    pub fn of(name: &str) -> Self {
        match split_extension(name).1.to_ascii_lowercase().as_str() {
            ".java" | ".java.txt" => Self::Java,
            ".zip" => Self::Zip,
            extension if OTHER_ARCHIVES.contains(&extension) => Self::OtherArchive,
            _ => Self::Other,
        }
    }
}

/// `Main` and `.java`. The `.txt` that Notepad adds after `.java` is part of the extension.
pub fn split_extension(name: &str) -> (&str, &str) {
    let lower = name.to_ascii_lowercase();
    let at = lower.strip_suffix(".java.txt").map(str::len).or_else(|| name.rfind('.'));
    at.and_then(|at| name.split_at_checked(at)).unwrap_or((name, ""))
}

pub fn stem(name: &str) -> &str {
    split_extension(name).0
}

/// What a system or a tool keeps for itself, such as `.git` and `._Main.java`.
pub fn is_hidden(name: &str) -> bool {
    // A student with only one name may be enrolled with a full stop for the other.
    name.starts_with('.') && !name.starts_with(". ") || SYSTEM_FILES.contains(&name)
}

/// Whether a folder that holds this is a project, whose own folders are not students.
pub fn marks_project(name: &str) -> bool {
    name == "src" || BUILD_FILES.contains(&name)
}

/// Whether a file or a folder could be named for a student, and not for the work or by a tool.
pub fn may_name_a_student(name: &str) -> bool {
    !(marks_project(name) || BUILD_FOLDERS.contains(&name) || author(name).is_none())
}

/// Whether a loose file's name leaves no doubt about its author: `Student One.java` and
/// `Student_One_Lock.java`, but not `s1_draft2.java`.
pub fn plainly_names_author(file: &str) -> bool {
    author(file).is_some_and(|author| author != stem(file) || !author.contains(['_', '-']))
}

/// Whether a path within a submission leads to build output or unit tests.
pub fn is_by_product(path: &str) -> bool {
    let mut outside_source = path.split('/').take_while(|&part| part != "src");
    outside_source.any(|part| BUILD_FOLDERS.contains(&part)) || path.contains("src/test/")
}

/// Java files that cannot hold a class.
pub fn is_descriptor(name: &str) -> bool {
    matches!(name, "module-info.java" | "package-info.java")
}

/// A folder such as `Section B`, which holds several students.
pub fn names_a_class(folder: &str) -> bool {
    let first_word = folder.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    CLASS_WORDS.iter().any(|word| word.eq_ignore_ascii_case(first_word))
}

/// Whether the text is made of words for the work, like `EscapeRoom`, `lab_3` and `Main (2)`.
pub fn names_the_work(text: &str) -> bool {
    let letters: String = text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    let mut rest = letters.as_str();
    while let Some(after) = WORK_WORDS.split(' ').find_map(|word| rest.strip_prefix(word)) {
        rest = after;
    }
    rest.is_empty() && !letters.is_empty()
}

/// The author in a file's name: `Student_One` in `Student_One_EscapeRoom.java`.
pub fn author(file: &str) -> Option<&str> {
    let stem = stem(file);
    if names_the_work(stem) {
        return None;
    }
    let mut halves = stem
        .match_indices(['_', '-'])
        .filter_map(|(at, _)| Some((stem.get(..at)?, stem.get(at + 1..)?)));
    let before_work = halves.clone().find(|(_, after)| {
        // A number before the work's name is the author's, as in `Student_2_Lock`.
        after.trim_start().starts_with(char::is_alphabetic) && names_the_work(after)
    });
    let author = match before_work {
        Some((before, _)) => before,
        None => halves.rfind(|(before, _)| names_the_work(before)).map_or(stem, |(_, after)| after),
    };
    Some(author.trim()).filter(|author| !author.is_empty())
}

/// A loose file that is not Java, and is the teacher's own or a compiler's.
pub fn is_paperwork(file: &str) -> bool {
    let extension = split_extension(file).1.to_ascii_lowercase();
    author(file).is_none()
        || file.contains('$')
        || matches!(extension.as_str(), ".csv" | ".xlsx" | ".iml" | ".ctxt")
}
