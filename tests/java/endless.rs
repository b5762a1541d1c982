//! A loop is called endless when the whole state of the run repeats, and never otherwise.

use locks_and_rockets::java::{Cause, Limit, Limits, Program, Run, State, Wanted};

use crate::support::in_main;

/// Types a word at every read, and rolls a half for every draw.
fn run_of(source: &str, limits: Limits) -> Run {
    let mut run = Program::compile(&[source]).expect(source).start(limits);
    for _ in 0..1_000 {
        match run.state() {
            State::Waiting(Wanted::Line(_), _) => run.type_line(Some("word")),
            State::Waiting(..) => run.roll(0.5),
            _ => break,
        }
    }
    run
}

fn stop_of(source: &str, limits: Limits) -> Option<(Cause, usize)> {
    let State::Stopped(problem) = run_of(source, limits).state().clone() else { return None };
    Some((*problem.cause, problem.at.line))
}

#[test]
fn a_loop_that_repeats_is_named_long_before_any_limit() {
    let limits = Limits { steps: 50_000, output: 5_000, ..Limits::default() };
    for body in [
        "\nwhile (true) {}",
        "\ndo {\n} while (args.length == 0);",
        "String guess = new Scanner(System.in).next();\nwhile (!guess.isEmpty())\nIO.print(guess);",
        "var in = new Scanner(System.in);\nfor (;;) try {\nin.nextInt(); } catch (Exception e) {}",
        "int n = 0;\nwhile (n < 7) { String s = \"n is \" + n; int[] fresh = {n}; n = (n + 1) % 5; }",
        "double x = 0.0 / 0;\nwhile (x != 1) x++;",
        "\nfor (byte b = 0; b < 200; b++) {}",
        "\nwhile (true) {\nfor (int i = 0; i < 50; i++) {}\nfor (int i = 0; i < 9; i++) {} }",
        "for (int i = 0; i < 90; i++) {\nwhile (i == 60) {} }",
        "\nouter: while (true)\nfor (int i = 0; ; i++) if (i == 40) continue outer;",
    ] {
        assert_eq!(stop_of(&in_main(body), limits), Some((Cause::Endless, 2)), "{body}");
    }
    let in_a_caller = "void main() {\nwhile (true) pause(); }
        void pause() { for (int i = 0; i < 99; i++) {} }";
    assert_eq!(stop_of(in_a_caller, limits), Some((Cause::Endless, 2)));
}

#[test]
fn a_large_array_or_a_long_pause_before_it_does_not_hide_it() {
    for before in ["int[][] grid = new int[1000][1000];", "for (int k = 0; k < 500000; k++) {}"] {
        let source = in_main(&format!("{before}\nwhile (true) System.out.println(\"wrong\");"));
        assert_eq!(stop_of(&source, Limits::default()), Some((Cause::Endless, 2)), "{before}");
    }
}

#[test]
fn a_loop_that_changes_anything_at_all_is_left_to_run() {
    for members in [
        "void main() { int[] a = {0}; while (a[0] < 9999) a[0]++; }",
        "static int n; void main() { while (n < 9999) n++; }",
        "int n; void main() { while (n < 9999) n++; }",
        "void main() { for (long n = 1L << 60; n < (1L << 60) + 9999; n++) {} }",
        "void main() { var b = new StringBuilder(); while (b.length() < 9999) b.append('a'); }",
        "void main() { var dice = new Random(1); while (dice.nextInt(9999) != 0) {} }",
        "void main() { var s = new Scanner(\"a \".repeat(9999)); while (s.hasNext()) s.next(); }",
        "void main() { while (Math.random() < 0.9) for (int i = 0; i < 99; i++) {} }",
        "void main() { while (IO.readln() != null) for (int i = 0; i < 99; i++) {} }",
        "long end = System.nanoTime() + 2_000_000_000; void main() { while (System.nanoTime() < end) {} }",
        // The list is alike at every step, and only the distance to its end differs.
        "static class Node { Node next; } void main() { Node at = null;
            for (int i = 0; i < 999; i++) { Node n = new Node(); n.next = at; at = n; }
            while (at != null) at = at.next; }",
        // Here it is the library that counts.
        "static class A { public String toString() { for (int i = 0; i < 9; i++) {} return \"\"; } }
            void main() { A[] all = new A[999]; Arrays.fill(all, new A()); Arrays.toString(all); }",
    ] {
        assert_eq!(stop_of(members, Limits::default()), None, "{members}");
    }
}

#[test]
fn a_loop_that_is_not_shown_to_repeat_reaches_a_limit_that_blames_nobody() {
    let source = in_main("int tries = 0; while (true) tries++;");
    let limits = Limits { steps: 100_000, ..Limits::default() };
    assert_eq!(stop_of(&source, limits), Some((Limit::StepsInLoop.into(), 1)));
    assert_eq!(
        Limit::Steps.to_string(),
        "The run reached this page's limit on steps between two typed lines."
    );
}

#[test]
fn a_limit_names_the_loop_that_kept_going_round() {
    let limits = Limits { steps: 100_000, output: 500, ..Limits::default() };
    for (body, limit) in [
        // This one does end, when `i` overflows.
        (
            "for (int i = 0; i < 4; i++)\nfor (int j = 0; j < i; i++)\nIO.print(1);",
            Limit::OutputInLoop,
        ),
        ("\nfor (int i = 0; i < 4; i--)\nfor (int j = 0; j < 50; j++) {}", Limit::StepsInLoop),
    ] {
        assert_eq!(stop_of(&in_main(body), limits), Some((limit.into(), 2)), "{body}");
        assert!(limit.to_string().contains("may never end"));
    }
}
