//! Compile errors and unsupported features are told apart, and each is found at its line.

use itertools::Itertools;
use locks_and_rockets::java::Cause;

use crate::jdk::{Job, PATIENT, on_jdk};
use crate::support::{in_main, path, problem, read};

/// The name, the source and the marked line of each case.
fn cases(file: &str) -> Vec<(String, String, usize)> {
    let text = format!("\n{}", read(path(&format!("tests/java/{file}"))));
    let case = |case: &str| {
        let (name, source) = case.split_once('\n').unwrap();
        let starts = ["class ", "public class ", "import ", "package ", "enum "];
        let is_whole =
            source.lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
        let line = 1 + source.lines().position(|line| line.ends_with("// here")).expect(name);
        (name.to_owned(), if is_whole { source.to_owned() } else { in_main(source) }, line)
    };
    let cases = text.split("\n=== ").skip(1).map(case).collect_vec();
    assert!(cases.len() > 30);
    cases
}

#[test]
fn each_beginners_error_is_found_at_its_line() {
    for (name, source, line) in cases("invalid.txt") {
        let problem = problem(&source).expect(&name);
        assert!(matches!(*problem.cause, Cause::Invalid(_)), "{name}: {problem}");
        assert_eq!(problem.at.line, line, "{name}: {problem}");
    }
}

#[test]
fn each_unsupported_feature_is_named_at_its_line() {
    for (name, source, line) in cases("unsupported.txt") {
        let problem = problem(&source).expect(&name);
        assert!(matches!(*problem.cause, Cause::Unsupported(_)), "{name}: {problem}");
        assert_eq!(problem.at.line, line, "{name}: {problem}");
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn javac_agrees_with_both_lists() {
    let (invalid, unsupported) = (cases("invalid.txt"), cases("unsupported.txt"));
    let job = |(_, source, _): &(String, String, usize)| Job {
        scripts: Vec::new(),
        ..Job::of(source.clone())
    };
    let results =
        on_jdk("errors", &invalid.iter().chain(&unsupported).map(job).collect_vec(), PATIENT);
    for ((name, _, line), result) in invalid.iter().zip(&results) {
        let error = result.as_ref().expect_err(name);
        assert!(error.starts_with(&format!("{line} ")), "{name}: {error}");
    }
    for ((name, ..), result) in unsupported.iter().zip(&results[invalid.len()..]) {
        assert!(result.is_ok(), "{name}: {result:?}");
    }
}

#[test]
fn a_message_names_the_cause() {
    for (body, words) in [
        ("int x = 1.5;", "Cast it with “(int)”"),
        ("system.out.println();", "The class is “System”"),
        ("Scanner in = Scanner(System.in);", "write “new” before it"),
        ("int n = args.length();", "takes no “()”"),
        ("System.out.println(\"a\" args);", "between two values"),
        ("if (true) {} else (1 < 2) {}", "takes no condition"),
        ("String s = “a”;", "curly quote"),
        ("int\u{a0}x;", "U+00A0"),
        ("int x = 0; if (x = 1) {}", "write “==”"),
        ("int x; x++;", "“x” might not have been initialised"),
        ("new Scanner(System.in).nextInt(\"Age?\");", "“nextInt” cannot be called with (String)"),
        ("// C:\\users\\zoe", "even in a comment"),
        (r#"IO.print("\");"#, "write it twice"),
        (r"char c = '\';", "write it twice"),
        (r#"IO.print("/\" + "\");"#, "written twice"),
        (r#"IO.print("\\);"#, "missing its closing"),
        ("for (int i = 0; i < 3; i++); {\nbreak; }", "“break” is outside the loop at line 1"),
        ("for (int i = 0; i < 3; i++); { IO.print(i); }", "“i” is outside the loop at line 1"),
        ("for (int i = 0; i < 3; i++); { IO.print(k); }", "no variable “k”"),
        ("Runnable r = () -> {};", "a lambda"),
        ("new HashMap<String, String>();", "the class “HashMap”"),
    ] {
        let message = problem(&in_main(body)).expect(body).to_string();
        assert!(message.contains(words), "{body}: {message}");
    }
}

#[test]
fn code_after_the_class_is_sent_to_main_unless_a_brace_explains_it() {
    for (after, words) in [
        ("int n = 1", "Put this inside"),
        ("int n = 1;", "Put this inside"),
        ("play()", "Put this inside"),
        ("if (true) { IO.print(1); }", "Put this inside"),
        ("IO.print(1); }", "Check the braces"),
        ("void main() {} int n = 1", "“;” is missing"),
    ] {
        let message = problem(&format!("{}\n{after}", in_main(""))).expect(after).to_string();
        assert!(message.contains(words), "{after}: {message}");
    }
    assert_eq!(problem("class Helper {} int n = 1; void main() {}"), None);
}

#[test]
fn a_class_that_javac_accepts_but_cannot_start_is_no_compile_error() {
    let problem = problem("class Main { static void Main() {} }").unwrap();
    assert!(
        matches!(*problem.cause, Cause::Unsupported(_)) && problem.to_string().contains("main")
    );
}
