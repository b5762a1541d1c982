use std::ops::Range;

use super::*;

type Rule = fn(&str, Range<usize>) -> Option<Edit>;

/// `|` is the caret, and two of them stand around a selection.
fn after(rule: Rule, marked: &str) -> Option<String> {
    let mut text = marked.replace('|', "");
    let start = marked.find('|').unwrap();
    let end = marked.rfind('|').unwrap().saturating_sub(1).max(start);
    let Edit { replace, with, select } = rule(&text, start..end)?;
    text.replace_range(replace, &with);
    text.insert(select.end, '|');
    if !select.is_empty() {
        text.insert(select.start, '|');
    }
    Some(text)
}

fn assert_edits(rule: Rule, cases: &[(&str, &str)]) {
    for (before, due) in cases {
        assert_eq!(after(rule, before).as_deref(), Some(*due), "{before}");
    }
}

#[test]
fn enter_keeps_the_indent_and_deepens_it_after_a_brace() {
    assert_edits(
        enter,
        &[
            ("|", "\n|"),
            ("    a();|", "    a();\n    |"),
            ("    a();|  b();", "    a();\n    |b();"),
            ("    a(|é|);", "    a(\n    |);"),
            ("|    a();", "\n|    a();"),
            ("    if (a) {|", "    if (a) {\n        |"),
            ("    if (a) { // why|", "    if (a) { // why\n        |"),
            ("    if (a) {|}", "    if (a) {\n        |\n    }"),
            ("    if (a) { | }", "    if (a) { \n        |\n    }"),
            ("    if (a &&\n          b) {|", "    if (a &&\n          b) {\n        |"),
            ("A {\n  b() {|}\n}", "A {\n  b() {\n    |\n  }\n}"),
            ("A {\n\tb() {|", "A {\n\tb() {\n\t\t|"),
        ],
    );
}

#[test]
fn a_brace_in_a_string_or_a_comment_opens_nothing() {
    for line in ["a(\"{", "a('{", "// {", "/* {", "a() {}", "a() { b();"] {
        assert_eq!(after(enter, &format!("    {line}|")), Some(format!("    {line}\n    |")));
    }
}

#[test]
fn a_closing_brace_goes_back_to_its_opening_line() {
    assert_edits(
        close_brace,
        &[
            ("A {\n    b() {\n        |", "A {\n    b() {\n    }|"),
            ("A {\n    b() {\n    }\n  |  \nc", "A {\n    b() {\n    }\n}|\nc"),
            ("A {\n\tb() {\n\t\tc(\"{\"); // {\n|", "A {\n\tb() {\n\t\tc(\"{\"); // {\n\t}|"),
            ("  if (a &&\n      b) {\n    |", "  if (a &&\n      b) {\n  }|"),
        ],
    );
    for left_alone in
        ["A {\n  b;|", "A {\n  |b;", "A {}\n  |", "A { /*\n  |", "A { \"\"\"\n  |", "|"]
    {
        assert_eq!(after(close_brace, left_alone), None, "{left_alone}");
    }
}

#[test]
fn tab_goes_to_the_next_stop_or_moves_the_selected_lines() {
    assert_edits(
        indent,
        &[
            ("|a", "    |a"),
            ("é|", "é   |"),
            ("A {\n  b\n |", "A {\n  b\n  |"),
            ("A {\n\tb|", "A {\n\tb\t|"),
            ("a|b|c", "    a|b|c"),
            ("a|a\n\nb|b\nc", "    a|a\n\n    b|b\nc"),
            ("|a\nb\n|c", "|    a\n    b\n|c"),
            ("/**\n * a\n */\n|", "/**\n * a\n */\n    |"),
        ],
    );
}

#[test]
fn shift_tab_takes_off_one_level() {
    assert_edits(
        outdent,
        &[
            ("        a|", "    a|"),
            ("  |  a", "|a"),
            ("\t\ta|", "\ta|"),
            ("A {\n  b {\n    c|", "A {\n  b {\n  c|"),
            ("|a\n    b\n c|", "|a\nb\nc|"),
            ("a|", "a|"),
        ],
    );
}

#[test]
fn every_rule_gives_an_edit_that_fits_or_none() {
    let parts = ["{", "}", "(", ")", "\n", "    ", " ", "\t", "é", "😀", "\"", "//", "/*", "\r"];
    let mut random = fastrand::Rng::with_seed(20);
    for _ in 0..5_000 {
        let text: String = (0..random.usize(..12)).map(|_| random.choice(parts).unwrap()).collect();
        let selection = random.usize(..text.len() + 2)..random.usize(..text.len() + 2);
        for rule in [enter, close_brace, indent, outdent] {
            let Some(Edit { replace, with, select }) = rule(&text, selection.clone()) else {
                continue;
            };
            let mut edited = text.clone();
            edited.replace_range(replace, &with);
            assert!(edited.get(select).is_some(), "{text:?} {selection:?}");
        }
    }
}

#[test]
fn offsets_go_between_utf16_and_bytes() {
    let text = "aé😀b";
    assert_eq!([0, 1, 2, 3, 4, 5, 9].map(|units| byte_offset(text, units)), [0, 1, 3, 7, 7, 8, 8]);
    assert_eq!([0, 1, 3, 7, 8, 20].map(|bytes| utf16_offset(text, bytes)), [0, 1, 2, 4, 5, 5]);
}

#[test]
fn a_file_is_named_after_the_class_that_matters_most() {
    for (source, name) in [
        ("class A { void main() {} } public final class B {}", "B.java"),
        ("class A { public class Inner {} } class B { static void main(", "B.java"),
        ("enum A { X } class B {}", "A.java"),
        ("// public class A\n/* public class B */ class C { String s = \"class D", "C.java"),
        ("public /* mine */ class\ngame2 { int x = ", "game2.java"),
        ("public class {", "Main.java"),
        ("void main() {}", "Main.java"),
        ("", "Main.java"),
    ] {
        assert_eq!(file_name(source), name, "{source}");
    }
}

fn java(path: &str, text: &str) -> crate::class::JavaFile {
    crate::class::JavaFile { path: path.into(), text: text.into() }
}

#[test]
fn an_opened_file_is_added_unless_it_is_a_new_version_of_another() {
    let names =
        |sources: &Sources| sources.files().into_iter().map(|file| file.path).collect::<Vec<_>>();
    let mut sources = Sources::typed("public class Lock { void main() {} }");
    let typed = sources.clone();
    assert_eq!(sources.open(java("Dial.java", "class Dial {}")), 1);
    assert_eq!(names(&sources), ["Lock.java", "Dial.java"]);
    assert!(typed.are_within(&sources));
    assert_eq!(sources.open(java("Lock (1).java", "class Lock { void main() { } }")), 0);
    assert_eq!(names(&sources), ["Lock (1).java", "Dial.java"]);
    assert!(!typed.are_within(&sources));
}

#[test]
fn the_latest_earlier_version_stays_whatever_its_size() {
    let mut versions = Versions::default();
    for number in [1, 2, 1].into_iter().chain(3..12) {
        versions.keep(Sources::typed(&number.to_string()).into());
    }
    assert_eq!((versions.0.len(), &*versions.0[9]), (10, &Sources::typed("1")));
    versions.keep(Sources::typed(&"a".repeat(200_000)).into());
    assert_eq!(versions.0.len(), 1);
}

#[test]
fn typing_is_no_replacement() {
    assert!(!is_replacement("class A {\n}", "class AB {\n}"));
    assert!(!is_replacement("a", ""));
    assert!(is_replacement("class A {\n    int a;\n}", "x"));
}
