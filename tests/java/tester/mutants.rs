//! Faults planted in every solution, alone and in pairs. `mutants.tsv` says what each does and which
//! rules it breaks.

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;
use locks_and_rockets::tester::{Report, Verdict};

use super::{Row, solution, test, with_outcome};

static MUTANTS: LazyLock<Vec<Row>> = LazyLock::new(|| Row::all("tests/solutions/mutants.tsv"));

fn name(mutant: &Row) -> String {
    format!("{}: {}", mutant.cell("solution"), mutant.cell("account"))
}

fn report_with(mutants: &[&Row]) -> Report {
    let (mut source, exercise) = solution(mutants[0].cell("solution"));
    let places = mutants.iter().map(|mutant| (source.find(mutant.cell("old")).unwrap(), mutant));
    for (start, mutant) in places.sorted_by_key(|(start, _)| Reverse(*start)) {
        source.replace_range(start..start + mutant.cell("old").len(), mutant.cell("new"));
    }
    test(&source, exercise)
}

#[test]
fn a_mutant_fails_the_rules_that_it_breaks_and_mostly_at_the_line_to_change() {
    assert_eq!(MUTANTS.iter().map(|mutant| mutant.cell("solution")).unique().count(), 28);
    let mut near = 0;
    for mutant in MUTANTS.iter() {
        let report = report_with(&[mutant]);
        mutant.assert_failed(&report, &name(mutant));
        assert!(!report.needs_a_person(), "{}\n{report}", name(mutant));
        let (source, _) = solution(mutant.cell("solution"));
        let line = 1 + source[..source.find(mutant.cell("old")).unwrap()].matches('\n').count();
        near += usize::from(report.lines()[0].line.abs_diff(line) <= 1);
    }
    println!("{near} of {} are marked within a line of the change", MUTANTS.len());
    assert!(near * 100 >= MUTANTS.len() * 80, "{near} of {}", MUTANTS.len());
}

/// A lock that takes its third number alone, and never reads that, really does always open.
fn breaks_only_together(one: &Row, other: &Row, id: &str) -> bool {
    id == "opens"
        && [one, other]
            .map(|mutant| mutant.cell("broken"))
            .iter()
            .sorted()
            .eq(&["asks", "together"])
}

#[test]
fn a_second_fault_never_raises_the_points_or_brings_in_a_third() {
    for mutants in MUTANTS.chunk_by(|one, next| one.cell("solution") == next.cell("solution")) {
        let alone =
            mutants.iter().map(|mutant| (mutant, report_with(&[mutant]).points())).collect_vec();
        for ((one, its_points), (other, their_points)) in alone.into_iter().tuple_combinations() {
            let (report, names) = (report_with(&[one, other]), [name(one), name(other)]);
            // Two faults can leave no game to find.
            let due = if report.was_played() { Verdict::Fails } else { Verdict::Unclear };
            assert_eq!(report.verdict(), due, "{names:?}\n{report}");
            assert!(report.points() <= its_points.min(their_points), "{names:?}\n{report}");
            let is_broken = |id: &&str| {
                one.allows(id) || other.allows(id) || breaks_only_together(one, other, id)
            };
            assert!(with_outcome(&report, "failed").iter().all(is_broken), "{names:?}\n{report}");
        }
    }
}
