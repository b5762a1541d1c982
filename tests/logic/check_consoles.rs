//! Whatever a terminal, a build tool or an IDE adds is neither a fault nor a difference in wording.

use locks_and_rockets::check::{Verdict, check};
use locks_and_rockets::logic::cipher::{self, Mode};
use locks_and_rockets::logic::rocket::Rocket;

use crate::support::{case, path};

fn transcripts() -> Vec<String> {
    let files = path("cases/transcripts").read_dir().unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn follows(run: &str) {
    let report = check(run, None, Default::default());
    assert_eq!(report.verdict(), Verdict::Follows, "{run}\n{report}");
}

fn each_line(run: &str, dress: impl Fn(usize, &str) -> String) -> String {
    run.lines().enumerate().map(|(index, line)| dress(index, line) + "\n").collect()
}

fn wrapped(run: &str, width: usize) -> String {
    each_line(run, |_, line| {
        let characters: Vec<char> = line.chars().collect();
        characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
    })
}

fn long_cipher() -> String {
    let message =
        "Meet me by the old water tower when the last bus has left the square. ".repeat(4);
    cipher::transcript(message.trim(), &"3".parse().unwrap(), Mode::Encrypt)
}

#[test]
fn lines_broken_at_any_width_are_joined() {
    let wide = [long_cipher(), Rocket::new(24, 1).unwrap().transcript()];
    for width in [57, 64, 80, 93, 100] {
        for run in transcripts().iter().chain(&wide) {
            follows(&wrapped(run, width));
        }
    }
}

#[test]
fn a_fault_in_a_broken_line_is_found_on_its_own_row() {
    let run = wrapped(&long_cipher(), 80);
    let mut rows: Vec<String> = run.lines().map(str::to_owned).collect();
    let row = rows.len() - 2;
    rows[row].replace_range(5..6, "!");
    assert_eq!(check(&rows.join("\n"), None, Default::default()).line(), Some(row + 1));
}

#[test]
fn the_longest_line_is_not_taken_for_a_broken_one() {
    let ending = "Out of guesses, you have lost. The number was 0";
    for width in [ending.len(), 80] {
        let run = format!(
            "Guess: 3\nwrong\nGuess: 6\nwrong\nGuess: 9\nwrong\n{ending:!>width$}\nThanks for playing."
        );
        assert_eq!(check(&run, None, Default::default()).line(), Some(7), "{run}");
    }
}

#[test]
fn a_margin_on_every_line_is_dropped() {
    for run in transcripts() {
        for margin in
            ["ÏÏ§Ï", "> ", "> > ", "     [java] ", "app-1  | ", "2026-12-01T10:15:00.123Z ", "    "]
        {
            follows(&each_line(&run, |_, line| format!("{margin}{line}")));
        }
        follows(&each_line(&run, |index, line| format!("[10:15:{:02}] {line}", index % 60)));
        follows(&each_line(&run, |index, line| format!("{:>3} | {line}", index + 1)));
    }
}

#[test]
fn backspaces_and_cursor_codes_are_replayed() {
    for run in transcripts() {
        for typo in [
            "x\x08 \x08",
            "xy\x08\x1b[K\x08\x1b[K",
            "xyz\x1b[3D\x1b[K",
            "\x1b]0;title\x07\x1b[1;32m\x1b[?25h",
        ] {
            follows(&each_line(&run, |_, line| format!("{line}{typo}\r")));
        }
        follows(&each_line(&run, |_, line| format!("junk\x1b[2K\x1b[1G{line}")));
    }
}

#[test]
fn banners_and_progress_bars_are_dropped() {
    let maven = "[INFO] Scanning for projects...\n[INFO] \n[INFO] --- exec:3.1.0:java (default-cli) @ lab ---\n";
    let netbeans = "Scanning for projects...\n\n-----< org:lab >-----\nBuilding lab 1.0-SNAPSHOT\n  from pom.xml\n\
        -----[ jar ]-----\n\n--- exec:3.1.0:exec (default-cli) @ lab ---\n";
    let powershell = "**********************\nPowerShell transcript start\nStart time: 20261201\nUser: 7\n\
        **********************\nPS C:\\labs> java Main\n";
    let listing = "me@lab:~$ ls\nMain.java  notes.txt\nme@lab:~$ java Main\n";
    for run in transcripts() {
        for (above, below) in [
            (maven, "[INFO] ------\n[INFO] BUILD SUCCESS\n[INFO] Total time:  4.2 s\n"),
            (
                netbeans,
                "------\nBUILD SUCCESS\n------\nTotal time:  4.2 s\nFinished at: 2026-12-01T10:15:00Z\n",
            ),
            (
                "> Task :app:compileJava UP-TO-DATE\n\n> Task :app:run\n",
                "\nBUILD SUCCESSFUL in 7s\n2 actionable tasks: 1 executed\n",
            ),
            (powershell, "PS C:\\labs> Stop-Transcript\n"),
            (listing, "me@lab:~$ "),
        ] {
            follows(&format!("{above}{run}{below}"));
        }
        follows(&each_line(&run, |_, line| {
            format!("{line}\n<=========----> 75% EXECUTING [3s]\n> :app:run")
        }));
        follows(&each_line(&run, |_, line| {
            format!("<<====---------> 33% EXECUTING [1m 2s]{line}")
        }));
    }
}

#[test]
fn a_bare_number_before_the_first_prompt_is_a_debug_line() {
    for file in
        ["guess-hints-won", "guess-classic-lost", "lock", "escape-room", "rocket", "cipher-encrypt"]
    {
        follows(&format!("5\n{}", case(&format!("transcripts/{file}.txt"))));
    }
}

#[test]
fn a_menu_is_no_difference_and_its_choice_is_no_answer() {
    for run in transcripts() {
        for menu in [
            "1. Dice\n2. Shapes\n3. My lab\nYour choice:\n3\n",
            "[1] Dice\n[2] Lab\nEnter your choice: 2\n",
            "1 - Dice\n2 - Lab\n2\n",
        ] {
            follows(&format!("{menu}{run}"));
        }
    }
}

#[test]
fn two_runs_may_be_pasted_with_nothing_between_them() {
    for run in transcripts() {
        follows(&run.repeat(2));
    }
    let won = "Guess: 4\nwrong\nGuess: 8\nRIGHT!\n";
    let lost = "Guess: 1\nwrong\nGuess: 5\nwrong\nGuess: 9\nwrong\nYou lose\n";
    for run in [[won, "Guess: 2\nRIGHT!\n"], [won, lost], [lost, won], [lost, lost]]
        .map(|runs| runs.concat())
    {
        assert_eq!(check(&run, None, Default::default()).verdict(), Verdict::Wording, "{run}");
    }
}

#[test]
fn a_fault_after_two_first_rows_that_match_is_found() {
    let message =
        "The eagle has landed and the crew will begin their walk at exactly 0256 hours, over.";
    let result = cipher::shift(message, &"11".parse().unwrap(), Mode::Encrypt);
    let run = format!(
        "Message to encrypt: {message}\nEnter the key: 11\nEncrypted text now: {}",
        &result[..83]
    );
    assert_eq!(check(&wrapped(&run, 80), None, Default::default()).line(), Some(5));
}
