//! The checker on random games: it accuses no correct one, and finds a planted fault at its line.

use fastrand::Rng;
use locks_and_rockets::check::{Exercise, Verdict, check};
use locks_and_rockets::logic::cipher;
use locks_and_rockets::logic::escape_room::{self, EscapeRoom};
use locks_and_rockets::logic::guessing::{self, GuessingGame};
use locks_and_rockets::logic::lock::{self, Lock};
use locks_and_rockets::logic::rocket::Rocket;

use crate::support::{any_text, for_seeds, pick};

fn escape_run(rng: &mut Rng) -> String {
    let mut room = EscapeRoom::new(escape_room::Mode::Play);
    let position = rng.u16(1..=6);
    let mut answer = |typed: &str| room.answer(typed, &mut |_| Ok(position)).unwrap();
    answer(pick(rng, &["Ada", "A1", "Zoë", "R2D2", "Mary Ann", "x0", "key: 5"]));
    answer(pick(rng, &["King", "B", "Code7", "O'Neil", "99"]));
    for passes in [false, true].into_iter().skip(rng.usize(..2)) {
        let scale = pick(rng, &[10, 100, 50_000, 200_000]);
        let values = [(); 6]
            .map(|()| format!("{}{}", rng.i32(-scale / 5..scale), pick(rng, &["", "", ".25"])));
        values.iter().for_each(|value| answer(value));
        answer(if passes { &values[usize::from(position) - 1] } else { "0.1" });
    }
    room.transcript()
}

fn guess_run(rng: &mut Rng, mode: guessing::Mode) -> String {
    let mut game = GuessingGame::new(mode, &mut |range| Ok(rng.u16(range))).unwrap();
    while game.answer(&rng.u8(1..=10).to_string()).is_ok() {}
    game.transcript()
}

fn lock_run(rng: &mut Rng, mode: lock::Mode) -> String {
    let mut lock = Lock::new(mode, Default::default());
    for wanted in [10, 20, 30].repeat(rng.usize(1..5)) {
        // Once it is open, the lock refuses the rest.
        _ = lock.answer(&(wanted + pick(rng, &[0, 0, 0, 1, -3, 3, 4, -4])).to_string());
    }
    lock.transcript()
}

fn cipher_run(rng: &mut Rng) -> String {
    let message: String = (0..rng.usize(1..25)).map(|_| rng.char(' '..='~')).collect();
    let message = pick(
        rng,
        &[&*message, &message, "Uptown Funk", "What is your key?", "$ java X", "====", "42", " a "],
    );
    let mode = pick(rng, &[cipher::Mode::Encrypt, cipher::Mode::Decrypt]);
    cipher::transcript(message, &rng.u8(1..).to_string().parse().unwrap(), mode)
}

fn correct_run(rng: &mut Rng) -> (Exercise, String) {
    let rocket = Rocket::new(rng.u16(1..5), rng.u16(0..4)).unwrap().transcript();
    match rng.u8(..9) {
        0 => (Exercise::EscapeRoom, escape_run(rng)),
        1 => (Exercise::LockExact, lock_run(rng, lock::Mode::Exact)),
        2 => (Exercise::LockTolerant, lock_run(rng, lock::Mode::Tolerant)),
        3 => (Exercise::GuessClassic, guess_run(rng, guessing::Mode::Classic)),
        4 => (Exercise::GuessHints, guess_run(rng, guessing::Mode::Hints)),
        5 => (Exercise::GuessTournament, guess_run(rng, guessing::Mode::Tournament)),
        6 => (Exercise::RocketCipher, rocket),
        7 => (Exercise::RocketCipher, cipher_run(rng)),
        _ => (Exercise::RocketCipher, rocket + &cipher_run(rng)),
    }
}

const REWORDINGS: &[(&str, &[&str])] = &[
    (
        "Enter a guess:",
        &["Guess (1-10):", "Pick a number from 1 to 10", "Your guess?", "enter a gues"],
    ),
    ("RIGHT!", &["Right!", "Correct!", "rigth", "You got it!"]),
    ("\nwrong", &["\nWrong!", "\nIncorrect.", "\nworng", "\nNope, not right."]),
    ("\nhot", &["\nHOT", "\nYou are hot!", "\nhot\nwrong"]),
    ("\ncold", &["\nCold.", "\ncold\nEnter a guess:"]),
    ("The correct number was", &["The number was", "Sorry, the answer was:"]),
    (".\nYou have lost the", &[". You have lost the", ".0\nYou lose the"]),
    (
        "I am thinking of a number from 1 to 10.\n",
        &["", "Welcome! Guess my number between 1 and 10.\n"],
    ),
    ("You must guess what it is in three tries.\n", &["", "You have 3 tries.\n"]),
    ("\nround ", &["\n==========\nROUND ", "\nRound #"]),
    ("Your rating: ", &["You are rated as ", "Rank = "]),
    ("Enter first number:", &["Number 1 (0-999):", "First dial?"]),
    ("Lock opens", &["The lock is open!", "UNLOCKED"]),
    ("Lock does not open", &["The lock stays locked.", "Lock doesn't open"]),
    ("Enter memory bank value", &["Value", "Enter number"]),
    ("Verification: Re-enter value", &["What was value", "Please re-enter number"]),
    ("Cipher key generated:", &["Your key is", "Key ="]),
    ("✓", &["?", "âœ“", ""]),
    ("×", &["?", "x", "*"]),
    (".00\n", &[",00\n"]),
    ("What size rocket would you like to build?", &["Rocket size (1-50):"]),
    ("Your message encrypted is:", &["Encrypted:"]),
    ("type 1 for encrypt or 2 for decrypt?", &["Encrypt (1) or decrypt (2)?"]),
];

/// The same run from a program with other habits.
fn reworded(rng: &mut Rng, run: &str) -> String {
    let mut run = run.to_owned();
    for (handout, others) in REWORDINGS {
        if rng.u8(..3) == 0 {
            run = run.replace(handout, pick(rng, others));
        }
    }
    if rng.bool() {
        for prompt in ["guess:", "number:", "boosters?", "decrypt?"] {
            run = run.replace(&format!("{prompt}\n"), &format!("{prompt} "));
        }
    }
    if let Some((_, rest)) =
        run.split_once("number was ").filter(|_| !run.contains("rounds.") && rng.bool())
    {
        let secret: String = rest.chars().take_while(char::is_ascii_digit).collect();
        run = pick(rng, &["secret = #\n", "#\n", "[debug: #] "]).replace('#', &secret) + &run;
    }
    run
}

/// The same run from another console, and how many lines that puts above it.
fn on_a_console(rng: &mut Rng, run: &str) -> (String, usize) {
    let (above, below) = pick(
        rng,
        &[
            ("", ""),
            ("C:\\labs>java Main\n\n", "\nC:\\labs>"),
            ("me@lab:~$ javac Main.java\nme@lab:~$ java Main\n", "me@lab:~$ "),
            ("/usr/bin/java -classpath out Main\n", "\nProcess finished with exit code 0\n"),
            ("run:\n", "BUILD SUCCESSFUL (total time: 9 seconds)\n"),
        ],
    );
    let mut text = format!("{above}{run}\n{below}");
    for (plain, other) in
        [(" ", "\u{a0}"), ("\n", "  \n"), ("\n", "\u{1b}[0m\n\u{1b}[1;32m"), ("\n", "\r\n")]
    {
        if rng.u8(..3) == 0 {
            text = text.replace(plain, other);
        }
    }
    (text, above.lines().count())
}

#[test]
fn our_own_runs_follow_on_any_console() {
    for_seeds(1500, |rng| {
        let (exercise, run) = correct_run(rng);
        let (run, _) = on_a_console(rng, &run);
        let report = check(&run, Some(exercise), Default::default());
        assert_eq!(report.verdict(), Verdict::Follows, "{run}\n{report}");
    });
}

#[test]
fn reworded_runs_pass() {
    for_seeds(1500, |rng| {
        let (exercise, run) = correct_run(rng);
        let run = reworded(rng, &run);
        let (run, _) = on_a_console(rng, &run);
        let report = check(&run, Some(exercise), Default::default());
        assert!(matches!(report.verdict(), Verdict::Follows | Verdict::Wording), "{run}\n{report}");
    });
}

#[test]
fn no_correct_run_is_accused_when_cut_short_or_left_to_detection() {
    for_seeds(1500, |rng| {
        let (exercise, run) = correct_run(rng);
        let run = reworded(rng, &run);
        let lines: Vec<&str> = run.lines().collect();
        let run = lines[..rng.usize(1..=lines.len())].join("\n");
        // Cut just there, it cannot be told from a program that prints no rating.
        if run.trim_end_matches(['=', '\n']).ends_with("out of 10 rounds.") {
            return;
        }
        let report = check(&run, rng.bool().then_some(exercise), Default::default());
        assert_ne!(report.verdict(), Verdict::Breaks, "{run}\n{report}");
    });
}

/// The line with a fault in it, if it is of a kind that a fault shows in at once.
fn spoiled(rng: &mut Rng, line: &str, above: &[&str]) -> Option<String> {
    let swaps = [
        ("hot", "cold"),
        ("warm", "hot"),
        ("cold", "warm"),
        ("Lock opens", "Lock does not open"),
        ("Lock does not open", "Lock opens"),
        ("You have won the game.", "You have lost the game."),
        ("Midnight escape!", "Dawn break!"),
        ("Your rating: amateur.", "Your rating: hacker."),
    ];
    let is_negative = above.iter().any(|line| line.contains("Average: -"));
    if let Some((_, other)) = swaps.iter().find(|swap| swap.0 == line && !is_negative) {
        return Some((*other).to_owned());
    }
    for label in ["Average: ", "The correct number was ", "round "] {
        if line.contains(label) && !above.is_empty() && !is_negative {
            return Some(line.replace(label, &format!("{label}7")).replace("7-", "-7"));
        }
    }
    let in_rocket =
        above.len() > 3 && above[0].contains("rocket") && !above.contains(&"What is your message?");
    let at = rng.usize(..line.len().max(1));
    if in_rocket && !line.contains("What") {
        return Some(format!("{}o{}", &line[..at], &line[at + 1..]));
    }
    let (label, result) = line.split_once("crypted is: ")?;
    Some(format!("{label}crypted is: {}", "é".repeat(result.len())))
}

#[test]
fn a_planted_fault_is_found_at_its_line() {
    for_seeds(1500, |rng| {
        let (exercise, run) = correct_run(rng);
        let mut lines: Vec<&str> = run.lines().collect();
        let faults: Vec<_> = (0..lines.len())
            .filter_map(|at| Some((at, spoiled(rng, lines[at], &lines[..at])?)))
            .collect();
        let Some((at, fault)) = faults.get(rng.usize(..faults.len().max(1))) else { return };
        lines[*at] = fault;
        let (run, lines_above) = on_a_console(rng, &lines.join("\n"));
        let report = check(&run, Some(exercise), Default::default());
        assert_eq!(report.line(), Some(lines_above + at + 1), "{run}\n{report}");
    });
}

#[test]
fn no_text_makes_it_panic_or_point_outside_the_run() {
    for_seeds(1500, |rng| {
        let (exercise, run) = correct_run(rng);
        let mut lines: Vec<String> = run.lines().map(str::to_owned).collect();
        for _ in 0..rng.usize(..8) {
            let (at, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
            match rng.u8(..4) {
                0 => lines[at] = any_text(rng, 30).replace(['\n', '\r'], ""),
                1 => lines.swap(at, other),
                2 => lines.insert(at, lines[other].clone()),
                _ => lines[at] += pick(rng, &["999999999999", " -1", ".5", "é"]),
            }
        }
        let report = check(&lines.join("\n"), rng.bool().then_some(exercise), Default::default());
        assert!(report.line().is_none_or(|line| (1..=lines.len() + 1).contains(&line)), "{report}");
    });
}
