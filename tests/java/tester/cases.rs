//! Programs after the kinds of fault in real solutions, and solutions that are not finished.

use locks_and_rockets::tester::Report;

use super::{Row, exercise, solution, test, with_outcome};
use crate::support::{path, read};

const CASES: &str = "tests/cases/programs/expected.tsv";

fn report_on(file: &str) -> Report {
    let row = Row::all(CASES).into_iter().find(|row| row.cell("file") == file).unwrap();
    test(&read(path(&format!("tests/cases/programs/{file}"))), exercise(row.cell("exercise")))
}

#[test]
fn each_case_fails_the_rules_that_it_breaks_and_no_others() {
    for row in Row::all(CASES) {
        let (file, report) = (row.cell("file"), report_on(row.cell("file")));
        let verdict = report.verdict().to_string();
        assert!(row.cell("verdict").split('|').any(|due| due == verdict), "{file}\n{report}");
        row.assert_failed(&report, file);
    }
}

#[test]
fn output_that_ignores_the_input_earns_nothing_for_computing() {
    assert_eq!(with_outcome(&report_on("room-fixed-output.java"), "passed"), ["values"]);
}

#[test]
fn a_skipped_puzzle_hides_no_later_one() {
    let points =
        |report: &Report| report.parts.iter().map(|part| part.points()).collect::<Vec<_>>();
    let report = report_on("room-skips-names.java");
    assert_eq!(points(&report), [0, 25, 0, 20, 0]);
    assert_eq!(with_outcome(&report, "todo"), ["digits", "length"]);

    let (source, room) = solution("escape-room/Handout");
    let (start, end) = (
        source.find("double[] values").unwrap(),
        source.find("System.out.println(\"\\nPattern").unwrap(),
    );
    let report = test(&source.replace(&source[start..end], "double average = 45;"), room);
    assert_eq!(points(&report)[..3], [15, 0, 30], "{report}");
    assert_eq!((report.failures().count(), report.needs_a_person()), (0, false), "{report}");
}

#[test]
fn a_loop_is_endless_only_when_that_is_shown_and_a_limit_is_named_as_ours() {
    let report = report_on("read-outside-loop.java");
    assert_eq!(report.explanation(), "What is wrong: an endless loop.");
    assert_eq!(report.lines()[0].line, 10);
    for (file, limit) in [("pause-loop.java", "steps"), ("large-array.java", "memory")] {
        let report = report_on(file);
        assert!(report.needs_a_person() && report.lines().is_empty());
        assert!(
            report.explanation().contains(&format!("this page's limit on {limit}")),
            "{report}"
        );
    }
}

#[test]
fn a_prefix_of_a_correct_solution_has_no_fault_and_earns_what_is_written() {
    for row in Row::all("tests/solutions/prefixes.tsv") {
        let (mut source, exercise) = solution(row.cell("solution"));
        let start = source.find(row.cell("from")).unwrap();
        let end = start + 1 + source[start + 1..].find(row.cell("until")).unwrap();
        source.replace_range(start..end, "");
        let (report, name) = (test(&source, exercise), (row.cell("solution"), row.cell("account")));
        assert!(report.obstacle.is_none() && report.lines().is_empty(), "{name:?}\n{report}");
        let passed = with_outcome(&report, "passed");
        assert!(row.ids("passed").iter().all(|id| passed.contains(id)), "{name:?}\n{report}");
    }
}
