//! The checker on the habits and faults of real programs. In a run, `|` is a line break.

use locks_and_rockets::check::Exercise::{self, *};
use locks_and_rockets::check::{Verdict, check};

use crate::support::case;

fn verdict(exercise: Exercise, run: &str) -> (Verdict, Option<usize>, String) {
    let report = check(&run.replace('|', "\n"), Some(exercise), Default::default());
    (report.verdict(), report.line(), format!("{run}\n{report}"))
}

fn passes(exercise: Exercise, run: &str) {
    let (verdict, _, report) = verdict(exercise, run);
    assert!(matches!(verdict, Verdict::Follows | Verdict::Wording), "{report}");
}

fn breaks(exercise: Exercise, run: &str, line: usize) {
    let (_, found, report) = verdict(exercise, run);
    assert_eq!(found, Some(line), "{report}");
}

fn is_unclear(exercise: Exercise, run: &str) {
    let (verdict, _, report) = verdict(exercise, run);
    assert_eq!(verdict, Verdict::Unclear, "{report}");
}

#[test]
fn guessing_games_in_other_styles_pass() {
    for run in [
        "Guess:3|Nope. Guess again:9|Nope. Last chance:4|You loose. The number was7.0",
        "Pick 1-10 (3 tries left): 8|Wrong|Pick 1-10 (2 tries left): 2|*** YOU WIN ***",
        "7|Enter a guess:|4|wrong|7|RIGHT! You have won the game.",
        "Enter a guess:|7|4|wrong|7|RIGHT!",
        "Enter a guess: 4|You guessed 4|wrong|Tries left: 2|Enter a guess: 5|RIGHT!",
        "Guess: 4|RIGHT!|Play again? (y/n)|y|Guess: 2|wrong|Guess: 3|RIGHT!|Play again? (y/n)|n",
        "Enter a guess:|1|wrong|2|wrong|3|wrong|The correct number was|7|You lost",
        "Enter a guess: 7|You won! 7 was the number.",
        "Guess: 1|Not quite!|Guess: 2|wrong|Guess: 3|wrong|You failed to guess correctly.",
        "Guess: 1|Right! Not bad!",
    ] {
        passes(GuessClassic, run);
    }
    passes(
        GuessHints,
        "Hot means 1 away, warm 2, cold 3.|3 guesses left > 2|cold!|2 guesses left > 7|You win",
    );
    passes(
        GuessTournament,
        "Round 1|Guess: 4|Bravo! Points: 1|Won rounds: 1, lost rounds: 0|Round 2|Guess:",
    );
    for ending in ["Game over", "No more tries!", "Unlucky, I win", "You fail!", "It was 9"] {
        passes(GuessClassic, &format!("Guess: 1|no|Guess: 2|no|Guess: 3|no|{ending}"));
    }
    for win in [
        "Hooray!",
        "You found it",
        "Spot on",
        "Victory!",
        "You guessed my number",
        "Yay! You must be psychic|Game over.",
    ] {
        passes(GuessClassic, &format!("Guess: 1|no|Guess: 2|{win}"));
    }
}

#[test]
fn guessing_faults_are_found() {
    breaks(GuessClassic, "Enter a guess:|1|wrong|2|wrong|The number was 7|You lost", 6);
    breaks(GuessClassic, "Enter a guess:|5|RIGHT!|The correct number was 7.", 4);
    breaks(GuessClassic, "Enter a guess:|1|wrong|2|wrong|3|wrong|You have won the game.", 8);
    breaks(GuessHints, "Enter a guess:|4|hot|6|wrong|5|RIGHT!", 5);
    breaks(GuessHints, "Enter a guess:|4|hot|warm|5|RIGHT!", 4);
    breaks(GuessClassic, "Enter a guess:|4|wrong|5|wrong|The correct number was 9.", 6);
    breaks(GuessHints, "Enter a guess:|1|Hot! You are only 1 away.|9|RIGHT!", 3);
    breaks(GuessHints, "secret: 6|Enter a guess:|9|warm", 4);
    breaks(GuessTournament, "Round 1|Guess: 4|Right|Wins so far: 0", 4);

    let run = case("transcripts/guess-tournament.txt");
    breaks(GuessTournament, &run.replace("won 2 out of 3", "won 1 out of 3"), 35);
    breaks(GuessTournament, &run.replace("lost 3 out", "lost 4 out"), 125);
    breaks(GuessTournament, &run.replace("Your rating: amateur.", "round 11:"), 127);
    breaks(GuessTournament, &run.replace("Your rating: amateur.", "You get no rating."), 127);
    let nine_rounds = run.split("round 10").next().unwrap();
    breaks(GuessTournament, &format!("{nine_rounds}Your rating: amateur."), 113);
}

#[test]
fn a_tournament_may_have_lost_its_beginning_or_its_middle() {
    let run = case("transcripts/guess-tournament.txt");
    let (start, end) =
        (run.split("round 3:").next().unwrap(), run.split("round 10:").nth(1).unwrap());
    passes(GuessTournament, &format!("{start}. . .{end}"));
    passes(GuessTournament, &run[run.find("8\nRIGHT!").unwrap()..]);
}

#[test]
fn locks_in_other_styles_pass_and_their_faults_are_found() {
    passes(LockExact, "Enter the combination (e.g. 1-2-3): 10-20-30|Checking...|The lock opens");
    passes(LockExact, "First number|10|Second number|20|Second number|30|ACCESS GRANTED");
    passes(
        LockExact,
        "10 20 30|enter a number 9|enter a number 20|enter a number 30|It won't open",
    );
    passes(LockTolerant, "Enter first number:|1|Lock does not open");
    passes(
        LockExact,
        "First: 1|Second: 2|Third: 3|Lock don't open|The correct combination was 10-20-30",
    );
    passes(
        LockExact,
        "First: 1|Second: 2|Third: 3|Checking...|That is not the correct combination",
    );
    breaks(LockExact, "Enter first number:|1|Lock does not open", 3);
    breaks(LockExact, "First: 10|Second: 20|Third: 31|Unlocked", 4);
    breaks(LockTolerant, "First: 10|Second: 20|Third: 30|Lock opens|Lock does not open", 5);
}

#[test]
fn ciphers_in_other_styles_pass_and_their_faults_are_found() {
    passes(RocketCipher, "1. Decrypt|2. Encrypt|Your choice: 2|Enter text: zoo|Key: 9|Result: $xx");
    passes(RocketCipher, "Message: zoo|Key: 9|Encrypted: \"$xx\"|Decrypted: zoo");
    passes(
        RocketCipher,
        "Message: zoo|Message length: 3|Key: 9|DEBUG key = 7|Plaintext: zoo|Ciphertext: [$xx]",
    );
    let rocket = case("transcripts/rocket.txt")
        .replace("boosters?\n2\n", "boosters?\n2\nBooster height: 6\n3...\n");
    let report = check(&format!("{rocket}-=-=-=-\n"), None, Default::default());
    assert_eq!(report.verdict(), Verdict::Wording, "{report}");
    breaks(RocketCipher, "Message: zoo|Key: 9|Encrypted: $xx|Decrypted: oo", 4);
    breaks(RocketCipher, "Message: a b|Key: 1|Encrypted: b c", 3);
    breaks(RocketCipher, "Message: a b|Key: 1|Encrypted: b", 3);
    breaks(RocketCipher, "Message: bc|Key: 1|1 to encrypt, 2 to decrypt: 2|Decrypted: cd", 4);
}

#[test]
fn the_other_reading_of_a_ruling_passes_and_a_wrong_result_does_not() {
    let run = case("transcripts/escape-room.txt");
    passes(EscapeRoom, &run.replace("Alex3", "Alexa").replace("Code7", "Code"));
    passes(EscapeRoom, &run.replace("BUZZ\n\nTime", "BUZZ Time"));
    passes(
        EscapeRoom,
        &run.replace("generated: 10", "generated: 10 (3 + 7)")
            .replace("Verification:", "Position: 3|Verification:"),
    );
    breaks(EscapeRoom, &run.replace("Alex3", "Zoé3").replace("generated: 10", "generated: 106"), 4);
    let asks_twice = "value 3: 12|Have another go|Verification: Re-enter value 3: 67";
    breaks(EscapeRoom, &run.replace("value 3: 67\n✓", &format!("{asks_twice}|✓")), 14);
    breaks(EscapeRoom, &run.replace("00:00:45", "00:138:45"), 18);
    breaks(EscapeRoom, &run.replace("Midnight escape!\n", ""), 21);
    breaks(EscapeRoom, &run.replace("count (2)", "count (3)"), 22);
}

#[test]
fn what_cannot_be_told_is_unclear() {
    is_unclear(GuessHints, "Enter a guess:|cold|hot|RIGHT!");
    is_unclear(GuessHints, "Enter a guess:|4|Close! Try again|5|RIGHT!");
    is_unclear(GuessClassic, "Guess: 1|wrong|Guess: 2|wrong|Guess: 3|wrong|Oof. Never mind.");
    is_unclear(GuessClassic, "Guess a number between 1 and 100: 5|Correct!");
    let one_secret: String =
        (1..=10).map(|round| format!("round {round}:|Guess: 5|RIGHT!|")).collect();
    is_unclear(GuessTournament, &format!("{one_secret}Your rating: hacker."));
    is_unclear(RocketCipher, "Message: xyz|Key: 9|Your message encrypted is: ");
    is_unclear(LockExact, "First: 10|Second: 20|Third: 30|Voilà");
    is_unclear(LockExact, &case("transcripts/guess-hints-won.txt"));
    is_unclear(
        RocketCipher,
        "What is your key?|5|What is your message?|Your message encrypted is:",
    );
    is_unclear(
        RocketCipher,
        "Message: z|Key: 9|Exception in thread \"main\" java.lang.StringIndexOutOfBoundsException",
    );
}

#[test]
fn prompts_alone_are_unclear() {
    for (exercise, run) in [
        (LockExact, "Enter first number:|10|Enter second number:"),
        (GuessHints, "I am thinking of a number from 1 to 10.|Enter a guess:"),
        (RocketCipher, "What size rocket would you like to build?"),
        (RocketCipher, "What is your message?|abc|What is your key?"),
    ] {
        is_unclear(exercise, run);
    }
}

#[test]
fn a_missing_ending_breaks_only_if_the_program_is_seen_to_end() {
    let escape = case("transcripts/escape-room.txt");
    let tournament = case("transcripts/guess-tournament.txt");
    let before = |run: &str, end: &str| run.split(end).next().unwrap().trim_end().to_owned();
    for (exercise, run) in [
        (LockExact, "First: 10\nSecond: 20\nThird: 30".to_owned()),
        (GuessClassic, "Enter a guess:\n4\nwrong\n5".to_owned()),
        (GuessTournament, before(&tournament, "round 4")),
        (RocketCipher, "Message: abc\nKey: 5".to_owned()),
        (RocketCipher, "Size: 2\nBoosters: 2".to_owned()),
        (RocketCipher, before(&case("transcripts/rocket.txt"), "//  /")),
        (EscapeRoom, before(&escape, "Cipher key")),
        (EscapeRoom, before(&escape, "✓")),
        (EscapeRoom, before(&escape, "Pattern Lock")),
        (EscapeRoom, before(&escape, "Time Lock")),
        (EscapeRoom, before(&escape, "Master Code")),
    ] {
        let judged = |run: &str| check(run, Some(exercise), Default::default());
        assert_eq!(judged(&run).verdict(), Verdict::Unclear, "{run}\n{}", judged(&run));
        let ended = judged(&format!("{run}\nme@lab:~$ "));
        assert_eq!(ended.line(), Some(run.lines().count() + 1), "{run}\n{ended}");
    }
    breaks(GuessClassic, "Enter a guess:|4|wrong|C:\\labs>", 4);
}

#[test]
fn a_run_that_waits_for_input_is_judged_as_far_as_it_goes() {
    for run in
        ["Enter a guess:|4|hot", "Guess: 4|hot|Guess:|C:\\labs>", "Guess: 4|hot|^C|me@lab:~$"]
    {
        passes(GuessHints, run);
        assert!(verdict(GuessHints, run).2.contains("where it stops"), "{run}");
    }
}

#[test]
fn a_debug_line_anywhere_is_never_a_fault() {
    for (exercise, file) in [
        (EscapeRoom, "escape-room"),
        (GuessClassic, "guess-classic-lost"),
        (LockTolerant, "lock"),
        (RocketCipher, "rocket"),
        (RocketCipher, "cipher-encrypt"),
    ] {
        let run = case(&format!("transcripts/{file}.txt"));
        let lines: Vec<&str> = run.lines().collect();
        for debug in ["3", "75", "DEBUG: i = 2", "found = false"] {
            for at in 0..=lines.len() {
                let run = [&lines[..at], &[debug], &lines[at..]].concat().join("\n");
                let report = check(&run, Some(exercise), Default::default());
                assert_ne!(report.verdict(), Verdict::Breaks, "{run}\n{report}");
            }
        }
    }
}

#[test]
fn a_run_that_has_lost_any_number_of_first_lines_is_never_accused() {
    for (exercise, file) in [
        (GuessTournament, "guess-tournament"),
        (GuessHints, "guess-hints-lost"),
        (LockTolerant, "lock"),
        (EscapeRoom, "escape-room"),
    ] {
        let run = case(&format!("transcripts/{file}.txt"));
        let lines: Vec<&str> = run.lines().collect();
        for start in 1..lines.len() {
            let report = check(&lines[start..].join("\n"), Some(exercise), Default::default());
            assert_ne!(report.verdict(), Verdict::Breaks, "{file} from line {start}: {report}");
        }
    }
}

#[test]
fn statistics_echoes_and_workings_are_no_results() {
    passes(GuessClassic, "Guess: 1|wrong|Guess: 5|RIGHT!|You have won the game.|Wrong guesses: 1");
    passes(GuessClassic, "random = 0.6423|Guess: 1|wrong|won = false|Guess: 7|RIGHT!");
    passes(GuessHints, "Enter a guess:|4|Your guess: 4|hot|Tries left:|2|5|RIGHT!");
    passes(GuessHints, "Enter a guess: 4|1|hot|Enter a guess: 5|0|RIGHT!");
    passes(
        RocketCipher,
        "Message:|(Press Return when done)|ab|Key: 1|Encrypted so far: b|Encrypted: bc",
    );
    let run = case("transcripts/escape-room.txt");
    passes(EscapeRoom, &run.replace("generated: 10", "generated: 3 + 7 = 10"));
    passes(EscapeRoom, &run.replace("Cipher key", "key so far: 3|key so far: 5|Cipher key"));
    is_unclear(LockExact, "First: 1|Second: 2|Third: 3|me@lab:~$");
}

#[test]
fn rounds_that_take_no_guess_are_a_fault() {
    let round = |number, play: &str| {
        format!(
            "round {number}:|Enter a guess:|{play}You have won {number} out of {number} rounds.|"
        )
    };
    let rest: String = (2..=10).map(|number| round(number, "")).collect();
    breaks(GuessTournament, &format!("{}{rest}Your rating: hacker.", round(1, "5|RIGHT!|")), 8);
}
