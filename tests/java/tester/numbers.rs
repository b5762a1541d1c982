//! An assignment with other numbers than its handout's is judged, and worded, by those.

use locks_and_rockets::assignment::Assignment;
use locks_and_rockets::check::Exercise::*;
use locks_and_rockets::tester::{Report, Verdict, test};

use super::{solution, with_outcome};
use crate::support::version;

/// The solution with these changes passes, and without them it breaks these rules.
fn holds_to(
    assignment: Assignment,
    name: &str,
    changes: &[(&str, &str)],
    broken: &[&str],
) -> Report {
    let (original, _) = solution(name);
    let changed = changes.iter().fold(original.clone(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    });
    let old = test(&[original], Some(&assignment));
    assert_eq!(with_outcome(&old, "failed"), broken, "{old}");
    let report = test(&[changed], Some(&assignment));
    assert_eq!(report.verdict(), Verdict::Passes, "{report}");
    report
}

#[test]
fn a_wide_range_costs_runs_in_proportion_to_its_size() {
    let assignment = version(GuessHints, "secrets=1-1000&tries=5&hot=2&warm=6");
    let changes = [
        ("* 10)", "* 1000)"),
        ("<= 3", "<= 5"),
        ("== 3", "== 5"),
        ("== 1", "<= 2"),
        ("== 2", "<= 6"),
    ];
    let report =
        holds_to(assignment, "guess-hints/Handout", &changes, &["range", "hints", "tries"]);
    assert!(report.runs < 20 * 1000, "{}", report.runs);
    assert!(
        ["from 1 to 1000", "five tries"].iter().all(|words| report.to_string().contains(words))
    );
}

#[test]
fn a_tournament_has_its_own_rounds_and_ratings() {
    let assignment = version(GuessTournament, "rounds=5");
    let changes = [
        ("<= 10", "<= 5"),
        ("(10 - wins) + \" out of 10", "(5 - wins) + \" out of 5"),
        ("<= 7", "<= 2"),
        ("wins == 8", "wins == 3"),
        ("wins == 9", "wins == 4"),
    ];
    holds_to(assignment, "guess-tournament/Handout", &changes, &["rounds"]);
}

#[test]
fn a_lock_has_its_own_tolerance() {
    let assignment = version(LockTolerant, "tolerance=5");
    let report = holds_to(
        assignment,
        "lock-tolerant/Handout",
        &[("<= 3", "<= 5")],
        &["first", "second", "third"],
    );
    assert!(report.to_string().contains("at most 5 away"));
}

#[test]
fn a_room_has_its_own_values_and_cells() {
    let changes =
        [("[6]", "[4]"), ("* 6)", "* 4)"), ("/ 6;", "/ 4;"), ("<= 20", "<= 30"), ("< 20", "< 30")];
    let broken = ["values", "small-keys", "key-1", "large-keys"];
    holds_to(version(EscapeRoom, "values=4&pattern=30"), "escape-room/Handout", &changes, &broken);
}
