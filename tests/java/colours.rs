//! The editor's colours.

use itertools::Itertools;
use locks_and_rockets::java::Colour::{Comment, Keyword, Number, Plain, Text, Type};
use locks_and_rockets::java::colours;

#[test]
fn each_kind_of_word_has_its_colour() {
    let [line] = &colours(r#"final int MOST=1e-3+0xE-x2; String s = "\"//" + '"'; // if"#)[..]
    else {
        panic!("not one line")
    };
    let coloured = line.iter().copied().filter(|(colour, _)| *colour != Plain).collect_vec();
    assert_eq!(
        coloured,
        [
            (Keyword, "final"),
            (Type, "int"),
            (Number, "1e-3"),
            (Number, "0xE"),
            (Type, "String"),
            (Text, r#""\"//""#),
            (Text, "'\"'"),
            (Comment, "// if"),
        ]
    );
}

#[test]
fn an_open_string_ends_with_its_line_and_an_open_comment_with_the_text() {
    assert_eq!(
        colours("a(\"b\\\nnull # /*/ c\n\nif\n"),
        [
            vec![(Plain, "a("), (Text, "\"b\\")],
            vec![(Keyword, "null"), (Plain, " # "), (Comment, "/*/ c")],
            vec![],
            vec![(Comment, "if")],
            vec![],
        ]
    );
}

#[test]
fn the_pieces_of_each_line_are_that_line_whatever_the_text() {
    let parts =
        "\" \"\"\" ' \\ \\u / * // /* */ \n \r \t 1 . e - 0x if Scanner é 😀 “ \u{feff} \u{a0} \0";
    let parts = parts.split(' ').chain([" "]).collect_vec();
    let mut random = fastrand::Rng::with_seed(20);
    for _ in 0..20_000 {
        let source: String =
            (0..random.usize(..20)).map(|_| *random.choice(&parts).unwrap()).collect();
        let lines = colours(&source);
        let joined = lines.iter().map(|line| line.iter().map(|(_, piece)| piece).join(""));
        assert_eq!(joined.collect_vec(), source.split('\n').collect_vec());
        for line in lines {
            assert!(line.iter().all(|(_, piece)| !piece.is_empty()), "{source:?}");
            assert!(line.iter().tuple_windows().all(|(one, next)| one.0 != next.0), "{source:?}");
        }
    }
}
