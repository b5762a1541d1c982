//! Seeded expressions and format strings give the same results as on the JDK.

use fastrand::Rng;
use itertools::Itertools;
use locks_and_rockets::java::{Limits, Program};
use locks_and_rockets::tester::Script;

use crate::jdk::{Job, PATIENT, assert_same, on_jdk};
use crate::support::finish;

const VARIABLES: &str = "byte b = -128; short s = 300; char c = 'x'; int i = -7; long l = 1L << 40; \
    float f = 0.1f; double d = -2.5; Integer w = 9;";
const WHOLE: &[&str] = &[
    "b",
    "s",
    "c",
    "i",
    "l",
    "w",
    "0",
    "1",
    "-1",
    "31",
    "65",
    "'a'",
    "2147483647",
    "-2147483648",
    "0x7fffffffffffffffL",
    "017",
];
const FRACTIONS: &[&str] =
    &["f", "d", "0.0", "-0.0", "0.5", "1e10", "1e-5", "3.0f", "2.675", "1e300", "(0.0 / 0)"];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn whole(rng: &mut Rng, depth: u32) -> String {
    let Some(depth) = depth.checked_sub(1) else { return pick(rng, WHOLE).to_owned() };
    match rng.u8(..7) {
        0 => format!(
            "(({}) + {})",
            pick(rng, &["byte", "short", "char", "int", "long"]),
            number(rng, depth)
        ),
        1 => format!("({} {})", pick(rng, &["-", "~", "+"]), whole(rng, depth)),
        2 => format!("({} ? {} : {})", truth(rng, depth), whole(rng, depth), whole(rng, depth)),
        3 => {
            let (target, operator) =
                (pick(rng, &["b", "s", "c", "i", "l"]), pick(rng, &["+=", "*=", "/=", "-=", "%="]));
            format!("({target} {operator} {})", number(rng, depth))
        }
        4 => pick(rng, &["b++", "--c", "i--", "++l", "w++"]).to_owned(),
        _ => {
            let operator = pick(rng, &["+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^"]);
            format!("({} {operator} {})", whole(rng, depth), whole(rng, depth))
        }
    }
}

fn number(rng: &mut Rng, depth: u32) -> String {
    match (rng.u8(..6), depth.checked_sub(1)) {
        (0 | 1, _) => whole(rng, depth),
        (2, _) | (_, None) => pick(rng, FRACTIONS).to_owned(),
        (3, Some(depth)) => {
            let function =
                pick(rng, &["Math.abs", "Math.round", "Math.floor", "Math.sqrt", "(float) ", "- "]);
            format!("({function}({}))", number(rng, depth))
        }
        (4, Some(depth)) => format!(
            "Math.{}({}, {})",
            pick(rng, &["min", "max"]),
            number(rng, depth),
            number(rng, depth)
        ),
        (_, Some(depth)) => format!(
            "({} {} {})",
            number(rng, depth),
            pick(rng, &["+", "-", "*", "/", "%"]),
            number(rng, depth)
        ),
    }
}

fn truth(rng: &mut Rng, depth: u32) -> String {
    match depth.checked_sub(1).filter(|_| rng.bool()) {
        Some(depth) => format!(
            "({} {} !{})",
            truth(rng, depth),
            pick(rng, &["&&", "||", "^", "=="]),
            truth(rng, depth)
        ),
        None => format!(
            "({} {} 1 * {})",
            number(rng, depth),
            pick(rng, &["<", "<=", "==", "!=", ">"]),
            number(rng, depth)
        ),
    }
}

fn formatted(rng: &mut Rng) -> String {
    let flags: String = "-+ ,0(#".chars().filter(|_| rng.u8(..9) == 0).collect();
    let (width, precision) =
        (pick(rng, &["", "", "3", "12"]), pick(rng, &["", "", ".0", ".1", ".2", ".7"]));
    let decimal = format!("{}.{}5", rng.i32(-2000..2000000), rng.u8(..100));
    match rng.u8(..6) {
        0 => format!(
            "String.format(\"[%{flags}{width}{}]\", {})",
            pick(rng, &["d", "d", "x", "o"]),
            whole(rng, 1)
        ),
        1 => format!(
            "String.format(\"[%{flags}{width}{precision}{}]\", {})",
            pick(rng, &["s", "S", "b", "c"]),
            number(rng, 1)
        ),
        2 => {
            let pattern =
                pick(rng, &["0.00", "#.##", "#,###", "$#,##0.00", "000.0", "#.#%", ".00"]);
            format!("new java.text.DecimalFormat(\"{pattern}\").format({decimal})")
        }
        _ => {
            let value = if rng.bool() { decimal } else { number(rng, 1) };
            format!(
                "String.format(\"[%{flags}{width}{precision}{}]\", {value})",
                pick(rng, &["f", "f", "e", "g"])
            )
        }
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn generated_expressions_and_formats_match_the_jdk() {
    let mut rng = Rng::with_seed(11);
    let mut line = |index: usize| {
        let expression = [number, whole, truth].get(index % 5).map(|make| make(&mut rng, 3));
        let expression = expression.unwrap_or_else(|| formatted(&mut rng));
        format!(
            "try {{ System.out.println({expression}); }} catch (RuntimeException e) {{ System.out.println(e); }}"
        )
    };
    // The output's line numbers are those of the source.
    let program = |_| {
        format!(
            "class Main {{ void main() {{ {VARIABLES} {}\n}} }}",
            (0..250).map(&mut line).join("\n")
        )
    };
    let jobs = (0..20).map(program).map(Job::of).collect_vec();
    for (index, (job, theirs)) in jobs.iter().zip(on_jdk("generated", &jobs, PATIENT)).enumerate() {
        let run = Program::compile(&job.sources).unwrap().start(Limits::default());
        assert_same(
            &finish(run, &Script::default(), true),
            &theirs.unwrap()[0],
            &format!("program {index}"),
        );
    }
}
