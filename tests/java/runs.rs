//! What the caller of a program gets: stops for lines and rolls, and a line for everything.

use locks_and_rockets::java::{Limits, Piece, Program, Reading, State, Stream, Wanted};
use locks_and_rockets::tester::Script;

use crate::support::{finish, in_main, replay};

fn compiled(body: &str) -> Program {
    Program::compile(&[in_main(body)]).unwrap()
}

#[test]
fn a_run_stops_for_each_roll_and_line_and_a_clone_goes_its_own_way() {
    let program = compiled(
        "int secret = new Random().nextInt(10);
        System.out.print(\"? \");
        int guess = new Scanner(System.in).nextInt();
        System.out.println(secret / guess);",
    );
    let mut run = program.start(Limits::default());
    assert!(
        matches!(run.state(), State::Waiting(Wanted::Roll { outcomes: 10 }, at) if at.line == 1)
    );
    run.roll(0.85);
    assert!(
        matches!(run.state(), State::Waiting(Wanted::Line(Reading::Number), at) if at.line == 3)
    );

    let mut other = run.clone();
    run.type_line(Some("2"));
    other.type_line(Some("0"));
    let console: Vec<_> =
        run.take_console().into_iter().map(|it| (it.stream, it.text, it.at.line)).collect();
    let expected = [(Stream::Out, "? ", 2), (Stream::In, "2\n", 3), (Stream::Out, "4\n", 4)];
    assert_eq!(console, expected.map(|(stream, text, line)| (stream, text.to_owned(), line)));
    let State::Crashed(crash) = other.state() else { panic!("{:?}", other.state()) };
    assert_eq!(
        (crash.to_string().as_str(), crash.at.line),
        ("java.lang.ArithmeticException: / by zero", 4)
    );
}

#[test]
fn each_run_of_one_program_starts_afresh() {
    let program =
        Program::compile(&["class A { static int n; void main() { IO.println(++n); } }"]).unwrap();
    for _ in 0..2 {
        assert_eq!(replay(&program, &Script::default()).output, "1\n");
    }
}

#[test]
fn files_that_are_pasted_one_after_another_are_one_program() {
    let files = [
        "\u{feff}package shop;\r\npublic class A { public static void main(String[] a) { B.go(); } }\r\n",
        "package shop;\nimport java.util.*;\npublic class B { static void go() { System.out.print(List.of(1)); } }",
    ];
    for program in [Program::compile(&files), Program::compile(&[files.concat()])] {
        assert_eq!(replay(&program.unwrap(), &Script::default()).output, "[1]");
    }
}

#[test]
fn what_differs_between_jdks_is_unsupported_and_never_guessed() {
    for (body, words) in [
        ("System.out.println(new int[0]);", "prints an address"),
        ("Integer a = 1000, b = 1000; System.out.println(a == b);", "use “equals”"),
        (
            "try { String s = null; s.trim(); } catch (Exception e) { System.out.println(e); }",
            "differs between JDKs",
        ),
        ("System.out.println(\"a\".matches(\"(?=a)a\"));", "regular expression"),
    ] {
        let outcome = finish(compiled(body).start(Limits::default()), &Script::default(), true);
        assert!(outcome.output.is_empty() && outcome.end.contains(words), "{body}: {outcome:?}");
    }
}

#[test]
fn each_call_of_a_helper_that_prints_has_a_site_of_its_own() {
    let source = r#"void say(String text) { IO.print(text); }
        void main() { for (int i = 0; i < 2; i++) { say("a"); say("b"); say("b"); }
            for (int i = 0; i < 3; i++) say("c"); }"#;
    let pieces = Program::compile(&[source]).unwrap().start(Limits::default()).take_console();
    let first_at_site = |piece: &Piece| pieces.iter().position(|other| other.site == piece.site);
    let seen: Vec<_> =
        pieces.iter().map(|piece| (piece.text.as_str(), first_at_site(piece).unwrap())).collect();
    assert_eq!(seen, [("a", 0), ("b", 1), ("b", 2), ("a", 0), ("b", 1), ("b", 2), ("ccc", 6)]);
}

#[test]
fn printing_at_every_level_of_a_deep_recursion_costs_no_more_than_its_depth() {
    let source = "void down(int n) { IO.print('.'); if (n > 1) down(n - 1); }
        void main() { down(15000); }";
    let limits = Limits { steps: 100 * 15_000, ..Limits::default() };
    let mut run = Program::compile(&[source]).unwrap().start(limits);
    assert_eq!((run.take_console().len(), run.state()), (15_000, &State::Ended(None)));
}
