//! Names a source's file as `javac` wants it named, whether it compiles or not.

use crate::java::{Colour, lexemes};

/// One that is not inside another.
struct Class<'t> {
    name: &'t str,
    is_public: bool,
    has_main: bool,
}

/// After its public class, or else the class with `main`, or else the first.
pub fn file_name(source: &str) -> String {
    let classes = classes(source);
    let public = classes.iter().find(|class| class.is_public);
    let chosen = public.or(classes.iter().find(|class| class.has_main)).or(classes.first());
    format!("{}.java", chosen.map_or("Main", |class| class.name))
}

fn classes(source: &str) -> Vec<Class<'_>> {
    let code = lexemes(source)
        .filter(|(colour, lexeme)| *colour != Colour::Comment && !lexeme.trim().is_empty());
    let (mut classes, mut depth) = (Vec::<Class>::new(), 0_usize);
    let (mut previous, mut is_public) = ("", false);
    for (colour, lexeme) in code {
        let is_name = colour != Colour::Keyword
            && lexeme.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first));
        match (previous, lexeme) {
            (_, "{") => (depth, is_public) = (depth + 1, false),
            (_, "}") => (depth, is_public) = (depth.saturating_sub(1), false),
            (_, ";") => is_public = false,
            (_, "public") => is_public = true,
            ("class" | "enum" | "interface" | "record", name) if depth == 0 && is_name => {
                classes.push(Class { name, is_public, has_main: false });
            }
            ("void", "main") if depth > 0 => {
                classes.last_mut().into_iter().for_each(|class| class.has_main = true);
            }
            _ => {}
        }
        previous = lexeme;
    }
    classes
}
