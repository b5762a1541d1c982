//! Every limit ends a program by name and line, and no source can overflow the stack.

use std::thread;

use locks_and_rockets::java::{Limit, Limits, Program, State};

use crate::support::{in_main, path, read};

/// Native frames are larger than those of WebAssembly, whose own stack the end-to-end tests try.
const STACK: usize = 4 << 20;

/// Its message and its line.
fn first_problem(source: String) -> Option<(String, usize)> {
    let limits = Limits { steps: 2_000_000, memory: 200_000, ..Limits::default() };
    let run = move || match Program::compile(&[source])
        .map(|program| program.start(limits).state().clone())
    {
        Err(problem) | Ok(State::Stopped(problem)) => Some((problem.to_string(), problem.at.line)),
        Ok(_) => None,
    };
    thread::Builder::new().stack_size(STACK).spawn(run).unwrap().join().unwrap()
}

#[test]
fn each_limit_is_named_with_its_line() {
    let nested = |open: &str, middle: &str, close: &str| {
        [open.repeat(3000), middle.to_owned(), close.repeat(3000)].concat()
    };
    for (body, limit) in [
        (" ".repeat(200_001), Limit::Source),
        (format!("int x = {};", nested("(", "1", ")")), Limit::Nesting),
        (format!("int x = {};", nested("-", " 1", "").replace("--", "- - ")), Limit::Nesting),
        (format!("int x = {};", nested("", "1", "+1")), Limit::Nesting),
        (format!("String s = {};", nested("", "\"\"", ".trim()")), Limit::Nesting),
        (nested("{", "", "}"), Limit::Nesting),
        (nested("if (true) ; else ", ";", ""), Limit::Nesting),
        ((0..1001).map(|number| format!("int v{number};")).collect(), Limit::Variables),
        ("for (long n = 0; ; n++) {}".to_owned(), Limit::StepsInLoop),
        ("try { for (long n = 0; ; n++) {} } finally { }".to_owned(), Limit::StepsInLoop),
        (
            "String s = \"a\".repeat(500000); for (int n = 0; ; n++) s.substring(0);".to_owned(),
            Limit::StepsInLoop,
        ),
        ("\"a\".repeat(20000).replaceAll(\"a*b|a\", \"\");".to_owned(), Limit::Steps),
        ("main(args);".to_owned(), Limit::Depth),
        ("int[] a = new int[2000000000];".to_owned(), Limit::Memory),
        ("int[][] a = new int[100000][100000];".to_owned(), Limit::Memory),
        ("String s = \"a\"; while (true) s += s;".to_owned(), Limit::Memory),
        ("var b = new StringBuilder(\"a\"); while (true) b.append(b);".to_owned(), Limit::Memory),
        (
            "var l = new ArrayList<Integer>(List.of(1)); while (true) l.addAll(l);".to_owned(),
            Limit::Memory,
        ),
        ("System.out.printf(\"%999999999d\", 1);".to_owned(), Limit::Memory),
        (
            "for (int n = 0; ; n++) System.out.println(\"again and again\");".to_owned(),
            Limit::OutputInLoop,
        ),
    ] {
        let problem = first_problem(in_main(&format!("\n{body}"))).expect(&body);
        assert_eq!(problem, (limit.to_string(), 2), "{body:.60}");
    }
}

#[test]
fn the_deepest_source_that_is_allowed_runs() {
    for body in [
        format!("int y = 0, x = {}y{};", "(".repeat(150), ")".repeat(150)),
        format!("String s = \"\"{};", " + args.length".repeat(450)),
        format!("String s = \"\"{};", ".trim()".repeat(450)),
        format!("{};", "if (args == null) ; else ".repeat(150)),
        format!("{}{}", "try {".repeat(150), "} finally {}".repeat(150)),
    ] {
        assert_eq!(first_problem(in_main(&body)), None, "{body:.60}");
    }
    let endless_text = "class A { public String toString() { return \"\" + this; } void main() { IO.print(this); } }";
    assert_eq!(first_problem(endless_text.to_owned()), Some((Limit::Depth.to_string(), 1)));
}

#[test]
fn a_source_that_is_cut_anywhere_is_refused_at_one_of_its_lines() {
    let source = read(path("tests/java/programs/OddSyntax.java"));
    let last_brace = source.find("\n}").unwrap();
    for cut in source.char_indices().map(|(at, _)| at).filter(|&at| at < last_brace) {
        let problem = Program::compile(&[&source[..cut]]).err().unwrap();
        assert!(
            (1..=source[..cut].lines().count().max(1)).contains(&problem.at.line),
            "{cut}: {problem}"
        );
    }
}
