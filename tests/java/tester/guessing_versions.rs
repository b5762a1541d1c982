//! Seeded versions of the guessing game: the sheet, the tester and a solution agree on each.

use fastrand::Rng;
use itertools::Itertools;
use locks_and_rockets::assignment::guessing::Guessing;
use locks_and_rockets::assignment::{Assignment, Work};
use locks_and_rockets::java::Program;
use locks_and_rockets::logic::guessing::{Hints, Mode, Rules};
use locks_and_rockets::tester::{Report, Script, Verdict, test};

use super::with_outcome;
use crate::support::replay;

const VERSIONS: u64 = 24;
/// A number is drawn this often, to find one that fits the others.
const DRAWS: usize = 50;

/// Each with the generator that drew it.
fn versions() -> impl Iterator<Item = (Guessing, Rng)> {
    let modes = [Mode::Classic, Mode::Hints, Mode::Tournament, Mode::Hints].into_iter().cycle();
    (0..VERSIONS).zip(modes).map(|(seed, mode)| {
        let mut rng = Rng::with_seed(seed).fork();
        let mut version = Guessing { mode, numbers: Rules::HANDOUT };
        for (_, change) in CHANGES {
            let mut changed =
                (0..DRAWS).map(|_| Guessing { mode, numbers: change(version.numbers, &mut rng) });
            version = changed.find(|&changed| can_be_set(changed)).unwrap_or(version);
        }
        (version, rng)
    })
}

fn can_be_set(version: Guessing) -> bool {
    Guessing::read(version.mode, &Work::from(version).parameters()) == Ok(version)
}

type Change = fn(Rules, &mut Rng) -> Rules;

/// Each draws one number anew, and has the id of the rule about it.
const CHANGES: [(&str, Change); 5] = [
    ("range", |numbers, rng| {
        let lowest = [0, 1, 1, rng.u16(2..50)][rng.usize(..4)];
        let highest = lowest + [rng.u16(1..4), rng.u16(4..30), 99, 999][rng.usize(..4)];
        Rules { lowest, highest, ..numbers }
    }),
    ("tries", |numbers, rng| {
        let tries = [None, Some(1), Some(rng.usize(2..8)), Some(rng.usize(8..=20))];
        Rules { tries: tries[rng.usize(..4)], ..numbers }
    }),
    ("hints", |numbers, rng| {
        let reach = (numbers.highest - numbers.lowest).div_ceil(2);
        let hot = rng.u16(1..=reach);
        let hot_cold = Hints::HotCold { hot, warm: hot + rng.u16(1..=reach) };
        Rules { hints: if rng.bool() { hot_cold } else { Hints::HigherLower }, ..numbers }
    }),
    ("rating", |numbers, rng| Rules {
        ratings: [0; 3].map(|_| rng.usize(..=numbers.rounds)),
        ..numbers
    }),
    ("rounds", |numbers, rng| Rules { rounds: rng.usize(2..=20), ..numbers }),
];

/// Written from the task's steps, as a student would.
fn solution(version: &Guessing) -> String {
    let Rules { lowest, highest, tries, hints, rounds, ratings } = version.numbers;
    let [advanced, professional, hacker] = ratings;
    let count = highest - lowest + 1;
    let hint = match hints {
        _ if !version.has_hints() => r#""wrong""#.to_owned(),
        Hints::HigherLower => r#"guess > secret ? "too high" : "too low""#.to_owned(),
        Hints::HotCold { hot, warm } => {
            format!(r#"away <= {hot} ? "hot" : away <= {warm} ? "warm" : "cold""#)
        }
    };
    let (limit, is_last) = match tries {
        Some(tries) => (
            format!("You must guess what it is in {}.", version.numbers.tries_in_words()),
            format!("tries == {tries}"),
        ),
        None => ("Keep guessing until you find it.".to_owned(), "false".to_owned()),
    };
    let single = r#"say(play() ? "You have won the game." : "You have lost the game.");"#;
    let tournament = format!(
        r#"int wins = 0;
        for (int round = 1; round <= {rounds}; round++) {{
            if (round > 1) say("");
            say("round " + round + ":\n");
            if (play()) wins++;
            say("You have won " + wins + " out of " + round + " rounds.");
        }}
        say("You have lost " + ({rounds} - wins) + " out of {rounds} rounds.\n");
        if (wins >= {hacker}) say("Your rating: hacker.");
        else if (wins >= {professional}) say("Your rating: professional.");
        else if (wins >= {advanced}) say("Your rating: advanced.");
        else say("Your rating: amateur.");"#
    );
    let (main, stop) =
        if version.mode == Mode::Tournament { (&*tournament, "") } else { (single, ".") };
    format!(
        r#"class Game {{
            static java.util.Scanner in = new java.util.Scanner(System.in);
            static void say(String line) {{ System.out.println(line); }}
            public static void main(String[] args) {{ {main} }}
            static boolean play() {{
                int secret = (int) (Math.random() * {count}) + {lowest};
                say("I am thinking of a number from {lowest} to {highest}.");
                say("{limit}");
                say("Enter a guess:");
                for (int tries = 1; ; tries++) {{
                    int guess = in.nextInt(), away = Math.abs(guess - secret);
                    if (guess == secret) {{ say("RIGHT!"); return true; }}
                    if ({is_last}) break;
                    say({hint});
                }}
                say("wrong");
                say("The correct number was " + secret + "{stop}");
                return false;
            }}
        }}"#
    )
}

fn assignment(version: Guessing) -> Assignment {
    Work::from(version).into()
}

fn held_to(asked: Guessing, kept: &Guessing) -> Report {
    test(&[solution(kept)], Some(&assignment(asked)))
}

#[test]
fn a_solution_of_any_version_passes() {
    for (version, _) in versions() {
        let report = held_to(version, &version);
        assert_eq!(report.verdict(), Verdict::Passes, "{version:?}\n{report}");
    }
}

/// Whether runs can show how `kept` differs.
fn can_be_measured(kept: &Guessing, asked: &Guessing, rule: &str) -> bool {
    let hints = |version: &Guessing| version.numbers.possible_hints().len();
    match rule {
        // One try may be a loop that is not written yet.
        "tries" => kept.numbers.tries != Some(1),
        // Where one hint is always due, any words may stand for it.
        "hints" => {
            let all = if kept.numbers.hints == Hints::HigherLower { 2 } else { 3 };
            kept.has_hints() && hints(kept) == all && hints(asked) > 1
        }
        _ => true,
    }
}

#[test]
fn a_solution_with_one_other_number_fails_that_rule_and_its_version_is_named() {
    let mut tried = Vec::new();
    // Each takes several tests, so half of the versions must do.
    for (asked, mut rng) in versions().take(VERSIONS as usize / 2) {
        for (rule, change) in CHANGES {
            let mut others =
                (0..DRAWS).map(|_| Guessing { numbers: change(asked.numbers, &mut rng), ..asked });
            let is_other = |kept: &Guessing| {
                *kept != asked && can_be_set(*kept) && can_be_measured(kept, &asked, rule)
            };
            let Some(kept) = others.find(is_other) else { continue };
            let report = held_to(asked, &kept);
            assert_eq!(with_outcome(&report, "failed"), [rule], "{asked:?}\n{kept:?}\n{report}");
            assert_eq!(report.seems, Some(assignment(kept)), "{asked:?}\n{report}");
            tried.push(rule);
        }
    }
    assert_eq!(tried.into_iter().unique().count(), CHANGES.len());
}

#[test]
fn the_player_in_a_sample_heeds_the_hints() {
    let numbers =
        Rules { highest: 20, tries: Some(5), hints: Hints::HigherLower, ..Rules::HANDOUT };
    let sample = assignment(Guessing { mode: Mode::Tournament, numbers }).task().sample;
    let typed =
        sample.iter().filter(|piece| piece.is_typed).map(|piece| piece.text.trim()).join(" ");
    assert!(typed.contains("11 9 14 10 13 11"), "{typed}");
}

#[test]
fn the_sample_run_is_what_a_solution_prints() {
    for (version, _) in versions() {
        let (mut script, mut printed) = (Script::default(), String::new());
        let mut secrets: Vec<f64> = Vec::new();
        let mut is_whole = true;
        for piece in assignment(version).task().sample {
            if piece.is_typed {
                script.lines.push(piece.text.trim().to_owned());
                continue;
            }
            let shown = piece.text.split(". . .").next().unwrap();
            let revealed =
                shown.lines().find_map(|line| line.strip_prefix("The correct number was "));
            let guessed = script.lines.last().filter(|_| shown.starts_with("RIGHT!"));
            let secret = revealed.or(guessed.map(String::as_str));
            secrets.extend(secret.map(|secret| secret.parse::<f64>().unwrap()));
            printed += shown;
            is_whole = shown == piece.text;
            if !is_whole {
                break;
            }
        }
        let (lowest, count) = (f64::from(version.numbers.lowest), version.numbers.secrets().len());
        script.rolls =
            secrets.iter().map(|secret| (secret - lowest + 0.5) / count as f64).collect();
        let mut output = replay(&Program::compile(&[solution(&version)]).unwrap(), &script).output;
        if !is_whole {
            output.truncate(printed.len());
        }
        assert_eq!(output, printed, "{version:?}");
    }
}
