//! A run, a statement at a time.

use itertools::Itertools;
use locks_and_rockets::assignment::Assignment;
use locks_and_rockets::check::Exercise;
use locks_and_rockets::java::{
    Cue, Drawing, Limits, Location, Piece, Program, Replay, Scene, State, Variable,
};
use locks_and_rockets::tester::{self, Script};

use crate::support::{handout, in_main, listed, path, read};

fn replay(source: &str, script: &Script) -> Replay {
    let program = Program::compile_for_stepping(&[source]).unwrap();
    Replay::new(script.entry.start_or_main(&program), &script.lines, &script.rolls)
}

/// What has just changed has a `*` after it.
fn drawn(value: &Drawing, is_changed: bool) -> String {
    let more = |left_out: usize| if left_out > 0 { format!("+{left_out}") } else { String::new() };
    let text = match value {
        Drawing::Plain(text) | Drawing::Named(text) => text.clone(),
        Drawing::Text { characters, left_out } => format!("{characters:?}{}", more(*left_out)),
        Drawing::Cells { cells, left_out } => {
            let cells = cells.iter().map(|cell| drawn(&cell.value, cell.is_changed)).join(" ");
            format!("[{cells}]{}", more(*left_out))
        }
        Drawing::Object { class, fields, .. } => format!("{class}({})", named(fields)),
    };
    text + if is_changed { "*" } else { "" }
}

fn named<'v>(variables: impl IntoIterator<Item = &'v Variable>) -> String {
    let shown = |Variable { name, value, is_changed, .. }: &Variable| {
        format!("{name}={}", drawn(value, *is_changed))
    };
    variables.into_iter().filter(|variable| variable.name != "args").map(shown).join(" ")
}

/// The line, and the variables of the innermost call.
fn summary(Scene { at, board, .. }: &Scene) -> String {
    let own =
        board.calls.last().into_iter().flat_map(|call| call.variables.iter().chain(&call.fields));
    let line = at.map_or("end".to_owned(), |at| at.line.to_string());
    format!("{line} {}", named(own.chain(&board.statics))).trim_end().to_owned()
}

fn walk(source: &str) -> Vec<String> {
    let replay = replay(source, &Script::default());
    (0..=replay.last()).map(|number| summary(&replay.scene(number))).collect()
}

/// As things stand after these statements.
fn after(body: &str) -> String {
    walk(&in_main(&format!("{body} return;"))).into_iter().nth_back(1).unwrap()
}

fn text_of(console: &[Piece]) -> String {
    console.iter().map(|piece| &piece.text).join("")
}

#[test]
fn a_loop_has_steps_for_its_test_and_its_update_and_none_for_its_braces() {
    let counting = "for (int i = 0; i < 2; i++)\n{\nint x;\nx = i;\n}";
    assert_eq!(
        walk(&in_main(counting)),
        [
            "1", "1 i=0*", "3 i=0", "4 i=0", "1 i=0", "1 i=1*", "3 i=1", "4 i=1", "1 i=1",
            "1 i=2*", "end"
        ]
    );
    let others =
        "int n;\ndo {\nn = 1;\n} while (n < 1);\nfor (char c : \"ab\".toCharArray())\nn++;";
    assert_eq!(
        walk(&in_main(others)),
        [
            "1",
            "3",
            "4 n=1*",
            "5 n=1",
            "5 n=1",
            "6 n=1 c='a'*",
            "5 n=2*",
            "6 n=2 c='b'*",
            "5 n=3*",
            "end"
        ]
    );
}

#[test]
fn a_variable_that_a_case_skips_has_no_value() {
    let cases = "switch (2) {\ncase 1: int x = 1;\ncase 2: x = 2;\nbreak; }";
    assert_eq!(walk(&in_main(cases)), ["1", "3", "4 x=2*", "end"]);
}

#[test]
fn calls_show_their_parameters_their_fields_and_the_static_ones() {
    let source = "class Dial {
        static int made;
        int size = 1;
        Dial(int size) {
            this.size = size;
            made++;
        }
        public static void main(String[] args) {
            Dial dial = new Dial(40);
            dial.size--;
            return;
        } }";
    assert_eq!(
        walk(source),
        [
            "9 made=0",
            "3 size=0 made=0",
            "5 size=40* this.size=1* made=0",
            "6 size=40 this.size=40* made=0",
            "10 dial=Dial(size=40)* made=1*",
            "11 dial=Dial(size=39*)* made=1",
            "end made=1",
        ]
    );
    let calls = replay(source, &Script::default()).scene(2).board.calls;
    let places = calls.iter().map(|call| (call.method.as_str(), call.at.line)).collect_vec();
    assert_eq!(places, [("main", 9), ("new Dial", 5)]);
    assert_eq!(calls[0].variables[0].ty, "String[]");
}

#[test]
fn values_are_drawn_as_on_a_board() {
    for (body, due) in [
        (
            "double d = 1e10, e = 0.0 / 0; char c = '\\n'; String s = null;",
            r"d=1.0E10 e=NaN c='\n' s=null*",
        ),
        ("int[][] a = new int[2][2]; a[1][0] = 7;", "a=[[0 0] [7* 0]*]*"),
        ("var l = new ArrayList<String>(); l.add(\"a\"); l.add(\"b\");", r#"l=["a" "b"*]*"#),
        ("var b = new StringBuilder(); b.append(1);", r#"b="1"*"#),
        ("var in = new Scanner(System.in); var r = new Random();", "in=Scanner r=Random*"),
        ("Object[] a = {1, 2}; a[1] = a;", "a=[1 Object[]*]*"),
    ] {
        assert_eq!(after(body), format!("1 {due}"));
    }
}

#[test]
fn large_values_and_deep_calls_are_cut_short_with_a_count() {
    assert!(after("int[] a = new int[1000]; a[999] = 1;").ends_with(" 0 0]+900*"));
    assert!(after("String s = \"ab\".repeat(150);").ends_with("ab\"+100*"));
    assert!(after("int[][] a = new int[500][500];").len() < 1_000);
    let deep = "class A { static void f(int n) { if (n < 100) f(n + 1); else n /= 0; }
        public static void main(String[] args) { f(1); } }";
    let board = replay(deep, &Script::default()).scene(usize::MAX).board;
    assert_eq!((board.calls.len(), board.calls_left_out), (20, 81));
    assert_eq!(
        (&*board.calls[0].method, named(&board.calls[19].variables)),
        ("main", "n=100".into())
    );
}

#[test]
fn a_crash_is_shown_where_it_began() {
    let source = "class A { static int half(int n) {
        return n / 0; }
        public static void main(String[] args) {
            try { half(4); } catch (NumberFormatException e) { return; } finally { int x = 1; } } }";
    assert_eq!(walk(source).last().unwrap(), "2 n=4");
}

#[test]
fn any_step_of_a_long_run_is_the_same_from_a_checkpoint() {
    let source = in_main("for (int i = 0; i < 50000; i++)\nSystem.out.print(i % 10);");
    let replay = replay(&source, &Script::default());
    assert_eq!(replay.last(), 150_002);
    for i in [49_999, 0, 666, 667, 42_666, 25_000] {
        let scene = replay.scene(3 * i + 2);
        assert_eq!((summary(&scene), scene.printed), (format!("2 i={i}"), i));
    }
}

#[test]
fn marks_change_nothing_that_a_program_does() {
    let clock = in_main("for (int i = 0; i < 3; i++) System.out.println(System.nanoTime());");
    let endless = in_main("int i = 0; while (i < 3) System.out.println(i);");
    let files = listed(&path("tests/java/programs")).into_iter();
    let programs =
        files.filter(|file| file.extension().is_some_and(|kind| kind == "java")).map(read);
    let script = Script { lines: vec!["3".into(); 5], rolls: vec![0.3; 50], ..Script::default() };
    let mut compared = 0;
    for source in programs.chain([clock, endless]) {
        let Ok(program) = Program::compile(&[&source]) else { continue };
        let (mut run, replay) =
            (script.replay(&program, Limits::default()).unwrap(), replay(&source, &script));
        assert_eq!(replay.state(), run.state(), "{source}");
        assert_eq!(text_of(replay.console()), text_of(&run.take_console()), "{source}");
        compared += 1;
    }
    assert!(compared > 10, "{compared}");
}

/// The replay of the first fault of a handout's solution with this change, and its moment.
fn fault(exercise: Exercise, old: &str, new: &str) -> (Replay, Scene) {
    let source = handout(exercise).replacen(old, new, 1);
    let report = tester::test(&[&source], Some(&Assignment::handout(exercise)));
    let (_, failure) = report.failures().next().unwrap();
    let replay = replay(&source, &failure.script);
    let scene = replay.scene(replay.find(&failure.cue));
    assert_eq!(scene.at, Some(failure.at()));
    (replay, scene)
}

fn value_of(name: &str, scene: &Scene) -> String {
    let variables = &scene.board.calls.last().unwrap().variables;
    drawn(&variables.iter().find(|variable| variable.name == name).unwrap().value, false)
}

const NOSE: &str =
    r#"System.out.println(" ".repeat(2 * size + 2 - i) + "/".repeat(i) + "**" + "\\".repeat(i));"#;

#[test]
fn a_wrong_row_opens_at_the_pass_that_draws_its_wrong_character() {
    let by_character = r#"System.out.print(" ".repeat(2 * size + 2 - i));
        for (int j = 0; j < i; j++)
            System.out.print(j == 1 ? "|" : "/");
        System.out.println("**" + "\\".repeat(i));"#;
    let by_joining = r#"String row = " ".repeat(2 * size + 2 - i);
        for (int j = 0; j < i; j++)
            row += j == 0 && i == 3 ? "|" : "/";
        System.out.println(row + "**" + "\\".repeat(i));"#;
    for (nose, due) in [(by_character, ["2", "1"]), (by_joining, ["3", "0"])] {
        let (_, scene) = fault(Exercise::RocketCipher, NOSE, nose);
        assert_eq!(["i", "j"].map(|name| value_of(name, &scene)), due);
    }
}

#[test]
fn a_wrong_cipher_opens_at_the_pass_that_makes_its_wrong_character() {
    let (_, scene) = fault(Exercise::RocketCipher, " % 95 + 32);", " + 32);");
    let [index, key] = ["i", "key"].map(|name| value_of(name, &scene).parse::<usize>().unwrap());
    let Drawing::Text { characters, .. } = &scene.board.calls.last().unwrap().variables[0].value
    else {
        panic!("no message")
    };
    assert_eq!(characters.bytes().position(|code| usize::from(code) + key > 126), Some(index));
}

#[test]
fn a_case_that_never_runs_opens_at_its_switch() {
    let cases = "for (int i = 0; i < 3; i++)\nswitch (i) {\ncase 7 -> i = 7;\ndefault -> System.out.print(i); }";
    let replay = replay(&in_main(cases), &Script::default());
    let cue = Cue { at: Location { file: 0, line: 3 }, text: "1".into(), column: None };
    assert_eq!(summary(&replay.scene(replay.find(&cue))), "2 i=1");
}

#[test]
fn a_crash_opens_at_its_end_and_an_endless_loop_where_it_sticks() {
    let (replay, scene) = fault(Exercise::RocketCipher, "i < msg.length()", "i <= msg.length()");
    assert!(matches!(replay.state(), State::Crashed(_)));
    assert_eq!(scene.number, replay.last());

    let sticks = format!("int j = 0;\nwhile (j < i)\nif (i < 2) j++;\n{NOSE}");
    let (replay, scene) = fault(Exercise::RocketCipher, NOSE, &sticks);
    assert!(matches!(replay.state(), State::Stopped(_)));
    assert!(summary(&scene).ends_with(" i=2 j=0*"), "{}", summary(&scene));
}
