//! A teacher's version of a lock, the escape room or the rocket and cipher is judged by its own
//! numbers. Each version is drawn, and so is a solution for it.

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use locks_and_rockets::assignment::Assignment;
use locks_and_rockets::check::Exercise::{self, *};
use locks_and_rockets::java::Program;
use locks_and_rockets::tester::{Report, Script, Verdict, test};

use super::{solution, with_outcome};
use crate::support::{handout, replay, version};

const BOUNDS: [&str; 3] = ["first", "second", "third"];
const PATTERNS: [&str; 3] = ["small-keys", "key-1", "large-keys"];

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

/// With points of its own for one part.
fn drawn(exercise: Exercise, query: &str, rng: &mut Rng) -> Assignment {
    let part = rng.choice(version(exercise, query).parts()).unwrap();
    version(exercise, &format!("{query}&points={}:{}", part.id, rng.u8(..50)))
}

#[track_caller]
fn assert_passes(source: &str, asked: &Assignment) {
    let report = test(&[source], Some(asked));
    assert_eq!(report.verdict(), Verdict::Passes, "{asked}\n{source}\n{report}");
    assert_eq!((report.points(), &report.seems), (asked.out_of(), &None), "{asked}");
}

/// It fails just these rules, and seems to solve the version that `kept` gives, if any.
#[track_caller]
fn assert_fails(source: &str, asked: &Assignment, rules: &[&str], kept: Option<&str>) -> Report {
    let report = test(&[source], Some(asked));
    assert_eq!(with_outcome(&report, "failed"), rules, "{asked}\n{source}\n{report}");
    assert!(!report.needs_a_person(), "{asked}\n{source}\n{report}");
    let kept = kept.map(|query| asked.with_work(*version(asked.exercise(), query).work()));
    assert_eq!(report.seems, kept, "{asked}\n{source}\n{report}");
    report
}

#[track_caller]
fn assert_prints_sample(source: &str, asked: &Assignment, rolls: &[f64]) {
    let (typed, printed): (Vec<_>, Vec<_>) =
        asked.task().sample.into_iter().partition(|piece| piece.is_typed);
    let lines = typed.iter().flat_map(|piece| piece.text.lines()).map_into().collect();
    let script = Script { lines, rolls: rolls.to_vec(), ..Script::default() };
    let run = replay(&Program::compile(&[source]).unwrap(), &script);
    assert_eq!(run.output, printed.iter().map(|piece| &piece.text).join(""), "{asked}");
    assert_eq!(run.end, "ended");
}

/// Ways to write that an `entry` is at most `most` from its `number`.
const FITS: [fn(&str, i32, i32) -> String; 4] = [
    |entry, number, most| format!("Math.abs({entry} - {number}) <= {most}"),
    |entry, number, most| format!("{entry} >= {} && {entry} <= {}", number - most, number + most),
    |entry, number, most| {
        format!("{entry} > {} && {entry} < {}", number - most - 1, number + most + 1)
    },
    |entry, number, most| {
        let (low, high) = (0.max(number - most), 999.min(number + most));
        format!("{low} <= {entry} && {entry} <= {high}")
    },
];

#[derive(Clone, Copy)]
struct Lock {
    combination: [i32; 3],
    tolerance: i32,
    is_required: bool,
}

impl Lock {
    fn all(rng: &mut Rng) -> Vec<Self> {
        // The dial's ends, equal numbers, and windows that overlap.
        let awkward = [[0, 999, 500], [7, 7, 7], [20, 18, 21]];
        let mut locks = iproduct!(awkward, [0, 1, 20]).collect_vec();
        for most in [39, 39, 99, 999] {
            locks.push(([(); 3].map(|()| rng.i32(0..=most)), rng.i32(0..=20)));
        }
        let both = iproduct!(locks, [false, true]);
        both.map(|((combination, tolerance), is_required)| Self {
            combination,
            tolerance,
            is_required,
        })
        .collect()
    }

    fn exercise(self) -> Exercise {
        if self.tolerance == 0 { LockExact } else { LockTolerant }
    }

    fn query(self) -> String {
        let tolerance = (self.tolerance > 0).then(|| format!("tolerance={}", self.tolerance));
        let required = format!("required={}", self.combination.iter().join("-"));
        tolerance.into_iter().chain(self.is_required.then_some(required)).join("&")
    }

    fn source(self, fits: fn(&str, i32, i32) -> String) -> String {
        let tests = BOUNDS.into_iter().zip(self.combination);
        let test = tests.map(|(entry, number)| fits(entry, number, self.tolerance)).join(" && ");
        changed(&handout(LockExact), &[("first == 10 && second == 20 && third == 30", &test)])
    }
}

#[test]
fn a_lock_for_any_version_passes_and_prints_its_sample() {
    let mut rng = Rng::with_seed(21);
    for lock in Lock::all(&mut rng) {
        let asked = drawn(lock.exercise(), &lock.query(), &mut rng);
        FITS.iter().for_each(|&fits| assert_passes(&lock.source(fits), &asked));
        let sampled =
            if lock.is_required { lock } else { Lock { combination: [10, 20, 30], ..lock } };
        assert_prints_sample(&sampled.source(FITS[0]), &asked, &[]);
    }
}

#[test]
fn a_lock_with_another_tolerance_fails_only_its_bounds() {
    let mut rng = Rng::with_seed(22);
    for lock in Lock::all(&mut rng) {
        let asked = drawn(lock.exercise(), &lock.query(), &mut rng);
        let others = [0, 3, 20, rng.i32(1..=20)].into_iter().filter(|&most| most != lock.tolerance);
        for other in others.map(|tolerance| Lock { tolerance, ..lock }) {
            let kept = (other.exercise() == lock.exercise()).then(|| other.query());
            assert_fails(&other.source(FITS[rng.usize(..3)]), &asked, &BOUNDS, kept.as_deref());
        }
    }
}

#[test]
fn a_lock_with_another_combination_fails_once_and_is_told_its_own() {
    let mut rng = Rng::with_seed(23);
    for lock in Lock::all(&mut rng).into_iter().filter(|lock| lock.is_required) {
        let asked = drawn(lock.exercise(), &lock.query(), &mut rng);
        for step in [1, rng.i32(2..999)] {
            let (mut other, position) = (lock, rng.usize(..3));
            other.combination[position] = (lock.combination[position] + step) % 1000;
            let source = other.source(FITS[rng.usize(..3)]);
            let report = assert_fails(&source, &asked, &["opens"], Some(&other.query()));
            let own = format!("this lock's is {}.", other.combination.iter().join("-"));
            assert!(report.to_string().contains(&own), "{report}");
        }
    }
}

#[test]
fn last_years_lock_is_told_which_numbers_it_keeps() {
    let asked = version(LockTolerant, "tolerance=4&required=5-16-30");
    let rules = ["opens", "first", "second", "third"];
    for (name, own) in [
        ("Handout", "10-20-30"),
        ("HelperClass", "25-2-58"),
        ("PlayAgain", "15-35-75"),
        ("Stepwise", "6-12-30"),
    ] {
        let (source, _) = solution(&format!("lock-tolerant/{name}"));
        let report = assert_fails(&source, &asked, &rules, Some(&format!("required={own}")));
        let numbers = format!("other numbers: a tolerance of ±3 and the combination {own}.");
        assert!(report.explanation().contains(&numbers), "{report}");
        // Only the helper class has a 4, and would be mended by a `<=`.
        assert_eq!(report.to_string().contains("<= belongs"), name == "HelperClass", "{report}");
    }
}

#[test]
fn a_wide_window_may_fill_most_of_a_short_dial() {
    let ask = r#"static int ask(Scanner in) {
        while (true) {
            int number = in.nextInt();
            if (number >= 0 && number <= 39) return number;
            System.out.println("Invalid number. Enter one from 0 to 39:");
        }
    }
    public static"#;
    let asked = Lock { combination: [5, 20, 35], tolerance: 10, is_required: true };
    let source = |tolerance| {
        let source = Lock { tolerance, ..asked }.source(FITS[0]);
        changed(&source, &[("in.nextInt()", "ask(in)"), ("public static", ask)])
    };
    let last_years = Lock { tolerance: 3, ..asked };
    for (one, other) in [(asked, last_years), (last_years, asked)] {
        let assignment = version(LockTolerant, &one.query());
        assert_passes(&source(one.tolerance), &assignment);
        assert_fails(&source(other.tolerance), &assignment, &BOUNDS, Some(&other.query()));
    }
}

#[test]
fn a_faulty_lock_is_not_taken_for_another_version() {
    let asked = version(LockTolerant, "required=10-20-30");
    for (new, rule) in [
        ("Math.abs(first - 10) <= 5", "first"),
        ("first > 7 && first <= 13", "first"),
        ("first >= 10 && first - 10 <= 6", "first"),
        ("first >= 7", "first"),
        ("first > 10 && first < 12", "first"),
    ] {
        let source = changed(&handout(LockTolerant), &[("Math.abs(first - 10) <= 3", new)]);
        assert_fails(&source, &asked, &[rule], None);
    }
    let too_wide = changed(&handout(LockTolerant), &[("<= 3", "<= 21")]);
    assert_eq!(test(&[too_wide], Some(&asked)).seems, None);
    let (random, _) = solution("lock-exact/RandomCombination");
    assert_fails(&random, &version(LockExact, "required=5-16-30"), &["opens"], None);
}

#[derive(Clone, Copy)]
struct Room {
    values: usize,
    cells: usize,
}

impl Room {
    fn all(rng: &mut Rng) -> Vec<Self> {
        let mut rooms = vec![(2, 10), (9, 50), (9, 11), (2, 21)];
        rooms.extend((0..2).map(|_| (rng.usize(2..=9), rng.usize(10..=50))));
        rooms.into_iter().map(|(values, cells)| Self { values, cells }).collect()
    }

    fn query(self) -> String {
        format!("values={}&pattern={}", self.values, self.cells)
    }

    /// In the handout's words first, and then in each other way.
    fn sources(self) -> [String; 5] {
        let [values, cells] = [self.values, self.cells].map(|number| number.to_string());
        let resized = |name: &str, places: &[&str]| {
            let (source, _) = solution(&format!("escape-room/{name}"));
            places.iter().fold(source, |source, old| {
                changed(&source, &[(old, &old.replace('6', &values).replace("20", &cells))])
            })
        };
        let plain = resized("Handout", &["[6]", "* 6)", "/ 6;", "n <= 20", "n < 20"]);
        let reads =
            (0..self.values).map(|at| format!("values[{at}] = in.nextDouble();")).join("\n");
        let separate_reads_and_ten_to_a_line = changed(
            &plain,
            &[
                ("i < values.length", "i < 0"),
                (
                    "int position",
                    &format!("System.out.println(\"Values:\");\n{reads}\nint position"),
                ),
                (&format!("n < {cells}"), &format!("n < {cells} && n % 10 != 0")),
            ],
        );
        let own_words = changed(
            &plain,
            &[
                ("🔓 ESCAPE SUCCESSFUL!", "The hatch swings wide."),
                ("🔒 ACCESS DENIED - Try again!", "The hatch holds."),
            ],
        );
        let methods = changed(
            &resized("Methods", &["< 6)", "* 6)", "/ 6;", "n <= 20"]),
            &[(
                r#""1st", "2nd", "3rd", "4th", "5th", "6th""#,
                r#""first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth""#,
            )],
        );
        let other_readings = changed(
            &resized("OtherReadings", &["<= 6;", "of 6", "* 6)", "/ 6;", "i <= 20"]),
            &[("[7]", "[10]")],
        );
        [plain, separate_reads_and_ten_to_a_line, own_words, methods, other_readings]
    }
}

#[test]
fn a_room_for_any_version_passes_and_prints_its_sample() {
    let mut rng = Rng::with_seed(24);
    for room in Room::all(&mut rng) {
        let (asked, sources) = (drawn(EscapeRoom, &room.query(), &mut rng), room.sources());
        sources.iter().for_each(|source| assert_passes(source, &asked));
        let second_position = 1.5 / room.values as f64;
        assert_prints_sample(&sources[0], &asked, &[second_position]);
    }
}

#[test]
fn a_room_with_one_other_number_fails_the_rules_for_that_number() {
    let mut rng = Rng::with_seed(25);
    let rooms = Room::all(&mut rng);
    for (&room, &Room { values, cells }) in rooms.iter().circular_tuple_windows() {
        let asked = drawn(EscapeRoom, &room.query(), &mut rng);
        let others =
            [(Room { values, ..room }, &["values"][..]), (Room { cells, ..room }, &PATTERNS)];
        for (other, rules) in others.into_iter().filter(|(other, _)| other.query() != room.query())
        {
            for source in other.sources() {
                assert_fails(&source, &asked, rules, Some(&other.query()));
            }
        }
    }
}

#[test]
fn last_years_room_is_told_which_numbers_it_keeps() {
    let rules = [&["values"][..], &PATTERNS].concat();
    let names = ["Handout", "Methods", "OtherReadings", "OwnWords"];
    for (name, query) in iproduct!(names, ["values=2&pattern=10", "values=9&pattern=50"]) {
        let (source, _) = solution(&format!("escape-room/{name}"));
        let report = assert_fails(&source, &version(EscapeRoom, query), &rules, Some(""));
        let numbers = "other numbers: 6 values and a pattern up to 20.";
        assert!(report.explanation().contains(numbers), "{report}");
    }
}

#[test]
fn a_room_that_is_only_half_changed_is_not_taken_for_another_version() {
    let asked = version(EscapeRoom, "values=8");
    let [source, ..] = Room { values: 8, cells: 20 }.sources();
    assert_fails(&changed(&source, &[("* 8)", "* 6)")]), &asked, &["positions"], None);
    assert_fails(&changed(&source, &[("/ 8;", "/ 6;")]), &asked, &["average"], None);
    assert_fails(&changed(&source, &[("[8]", "[9]")]), &asked, &["values"], None);
}

/// The handout's solution, with `main` cut down to one half.
fn half(part: &str) -> String {
    let source = handout(RocketCipher);
    let starts =
        ["System.out.println(\"What size", "System.out.println(\"What is your m", "\n    }"];
    let [rocket, cipher, end] = starts.map(|start| source.find(start).unwrap());
    let other = if part == "rocket" { cipher..end } else { rocket..cipher };
    source.replace(&source[other], "")
}

#[test]
fn one_half_is_enough_where_only_that_is_set() {
    let mut rng = Rng::with_seed(26);
    for (part, other) in [("rocket", "cipher"), ("cipher", "rocket")] {
        let asked = drawn(RocketCipher, &format!("part={part}"), &mut rng);
        assert_passes(&half(part), &asked);
        assert_prints_sample(&half(part), &asked, &[]);
        for name in ["Handout", "Menu", "ModeFirst", "Reader"] {
            assert_passes(&solution(&format!("rocket-cipher/{name}")).0, &asked);
        }
        let starter = test(&[asked.task().starter], Some(&asked));
        assert_eq!(with_outcome(&starter, "todo").len(), asked.parts().len(), "{starter}");
        assert!(with_outcome(&test(&[half(other)], Some(&asked)), "failed").is_empty());
    }
}

#[test]
fn a_fault_in_the_half_that_is_not_set_costs_nothing() {
    for (part, name, old, new) in [
        ("rocket", "Handout", "i < msg.length(); i++", "i < msg.length();"),
        ("rocket", "Handout", "String msg = in.nextLine();", "String msg = args[0];"),
        ("rocket", "Handout", "System.out.println(\"What is your message?\");", "args[0] = null;"),
        ("cipher", "Handout", "i < 2 * size", "i < size"),
        ("cipher", "Menu", "count <= 0 ?", "count / 0 <= 0 ?"),
    ] {
        let source = changed(&solution(&format!("rocket-cipher/{name}")).0, &[(old, new)]);
        assert_passes(&source, &version(RocketCipher, &format!("part={part}")));
    }
}
