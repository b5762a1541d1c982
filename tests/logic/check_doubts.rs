//! Only a line that is plain as a whole may accuse, and no run passes over a line that could not be
//! read. In a run, `|` is a line break.

use locks_and_rockets::check::Exercise::{self, *};
use locks_and_rockets::check::Verdict::{self, *};
use locks_and_rockets::check::check;

use crate::support::case;

const WON: &str = "Guess: 4|wrong|Guess: 7";
const LOST: &str = "Guess: 1|wrong|Guess: 5|wrong|Guess: 9|wrong";
const FITS: &str = "First: 10|Second: 20|Third: 30";
const MISSES: &str = "First: 10|Second: 20|Third: 99";
const ENCRYPTS: &str = "Message: Uptown Funk|Key: 5|1 to encrypt, 2 to decrypt: 1";

const PASSES: &[Verdict] = &[Follows, Wording];

/// Puts each text where the run has `…`. The program is seen to end, so that nothing is excused
/// as a copy cut short.
#[track_caller]
fn expect(verdicts: &[Verdict], exercise: Exercise, run: &str, texts: &[&str]) {
    for text in texts {
        let run = run.replace('…', text).replace('|', "\n") + "\nme@lab:~$";
        for told in [Some(exercise), None] {
            let report = check(&run, told, Default::default());
            assert!(verdicts.contains(&report.verdict()), "{run}\n{report}");
        }
    }
}

fn transcript(name: &str, replaced: &str) -> String {
    let run = case(&format!("transcripts/{name}.txt"));
    assert!(run.contains(replaced));
    run.replacen(replaced, "…", 1)
}

#[test]
fn a_game_is_read_by_whole_sentences() {
    let wins = [
        "You got it! Not bad.",
        "You win, I lose!",
        "RIGHT!|Computer wins: 0",
        "Correct, number was 7",
        "RIGHT! You're a pro!",
        "You won! 1 try left",
        "RIGHT!|Play again (yes/no)? no",
        "RIGHT!|Play again?|no",
    ];
    expect(PASSES, GuessClassic, &format!("{WON}|…"), &wins);
    let losses = ["The correct value was 7.", "7 was the right answer", "I win, you lose!"];
    expect(PASSES, GuessClassic, &format!("{LOST}|…"), &losses);
    expect(PASSES, GuessHints, "Angka: 3|cold|Angka: 4|cold|Angka: 2|…", &["GAME OVER"]);
}

#[test]
fn a_keyword_in_an_unknown_sentence_may_agree_with_a_game_and_never_accuses_it() {
    expect(PASSES, GuessClassic, &format!("{WON}|…"), &["Right on the money, champ"]);
    let after_loss = [
        "You lose.|Play again and win!",
        "You lose.|Guess right and the prize is yours",
        "You lose.|Maybe you win tomorrow",
        "You lose.|The winner is the machine",
        "The correct digit turned out to be 7.",
        "You were never right.",
        "Right, the number was 7.",
        "Winner:|Computer",
        "Correct answer|7",
        "0 tries left. Goodbye",
    ];
    expect(&[Unclear], GuessClassic, &format!("{LOST}|…"), &after_loss);
    let after_win = [
        "RIGHT!|Nothing wrong with that!",
        "RIGHT!|You used all 3 tries",
        "RIGHT!|The computer is a sore loser",
        "RIGHT!|Type 1 for a rematch or 0 to leave: 0",
        "The number was 7.",
        "RIGHT!|Guess 1: wrong|Guess 2: right",
        "RIGHT!|It was 2 tries.",
        "RIGHT!|No more guesses.",
    ];
    expect(&[Unclear], GuessClassic, &format!("{WON}|…"), &after_win);
    expect(&[Breaks], GuessClassic, &format!("{WON}|RIGHT!|…"), &["wrong", "You lose."]);
    let hints = ["Not so hot.", "Hot? You wish.", "Right direction, keep going"];
    expect(&[Unclear], GuessHints, "Guess: 1|…|Guess: 9|RIGHT!", &hints);
}

#[test]
fn conflicting_signs_in_a_line_are_unclear() {
    expect(&[Unclear], GuessClassic, &format!("{WON}|…"), &["You win! You lose!", "Right. Wrong."]);
    expect(&[Unclear], GuessHints, "Guess: 1|…|Guess: 9|RIGHT!", &["hot, cold"]);
    expect(&[Unclear], LockExact, &format!("{FITS}|…"), &["Lock opens. Access denied."]);
    let room = transcript("escape-room", "ESCAPE SUCCESSFUL!");
    expect(&[Unclear], EscapeRoom, &room, &["Escape successful! Access denied!"]);
}

#[test]
fn no_game_passes_over_a_line_that_could_not_be_read() {
    expect(&[Breaks], GuessClassic, &format!("{LOST}|…"), &["You lose. The secret value was 0."]);
    let endings = [
        "You lose. I had 0 in mind.",
        "You lose. It should have been 0",
        "You lose. It was zero.",
        "You lose.|Hidden digit: 0",
        "You lose.|The trophy is yours!",
    ];
    expect(&[Unclear], GuessClassic, &format!("{LOST}|…"), &endings);
    expect(&[Unclear], GuessClassic, &format!("{WON}|RIGHT!|…"), &["What a shame."]);
    expect(&[Unclear], GuessClassic, "Guess: 10|…|Guess: 7|RIGHT!", &["Invalid guess"]);
}

#[test]
fn only_a_plain_score_or_rating_accuses_a_tournament() {
    let rated = transcript("guess-tournament", "Your rating: amateur.");
    let vague = [
        "you are no hacker yet!",
        "Your rating: amateur.|you are no hacker yet!",
        "Your rating: amateur.|A real hacker gets them all",
        "Your rating: amateur.|10 wins: hacker",
        "Amateur or hacker? You decide.",
    ];
    expect(&[Unclear], GuessTournament, &rated, &vague);
    expect(&[Breaks], GuessTournament, &rated, &["You are a hacker!", "Rank: advanced"]);
    let scored = transcript("guess-tournament", "You have won 2 out of 3 rounds.");
    expect(PASSES, GuessTournament, &scored, &["Wins: 2, computer wins: 1", "Score: 2/3"]);
    expect(
        &[Unclear],
        GuessTournament,
        &scored,
        &["Score: 6", "You won! Score: 1", "Win 8 more to be the best"],
    );
    expect(&[Breaks], GuessTournament, &scored, &["Wins: 1", "Score: 3/3"]);
}

#[test]
fn only_a_plain_outcome_accuses_a_lock() {
    let (fits, misses) = (format!("{FITS}|…"), format!("{MISSES}|…"));
    let opens = ["Lock opens. Don't forget to close it!", "The old lock creaks open"];
    expect(PASSES, LockExact, &fits, &opens);
    let may_open = [
        "The lock is no longer locked",
        "What was locked now springs apart",
        "Lock opens|The lock is closed.",
        "The lock is locked.|Click! Lock opens",
        "Lock opens|The bolt holds fast",
    ];
    expect(&[Unclear], LockExact, &fits, &may_open);
    let may_stay_shut =
        ["The lock is far from open", "Open? You wish.", "Open sesame, you cry in vain"];
    expect(&[Unclear], LockExact, &misses, &may_stay_shut);
    expect(&[Unclear], LockExact, &misses, &["Lock does not open|Correct combination:|10-20-30"]);
    expect(&[Breaks], LockExact, &fits, &["The lock stays shut.", "Lock opens|Access denied"]);
    expect(&[Breaks], LockExact, &misses, &["Click! The safe swings open."]);
}

#[test]
fn only_a_plain_result_accuses_an_escape_room() {
    for (replaced, vague, plain) in [
        ("Cipher key generated: 10", "Your key has 2 parts, making ten", "Key: 2"),
        ("Cipher key generated: 10", "Key: 3|Key: 7|Key: 10", "Your key is 3"),
        ("✓ Memory verified!", "Wrong of me to doubt you!|", "Wrong!|"),
        ("Average: 45.00", "The average uses slots 1 to 6|Average: 45.00", "Average: 6"),
        ("Time Lock:", "Started at 14:03:22|Time Lock:", "Time: 14:03:22|Time Lock:"),
        ("Midnight escape!", "Midnight escape!|Be out by dawn", "Dawn break!"),
        ("BUZZ count (2) = 0", "BUZZ count (2) = 0|Tries at the code: 1", "BUZZ count (2) = 1"),
    ] {
        let room = transcript("escape-room", replaced);
        expect(&[Unclear], EscapeRoom, &room, &[vague]);
        expect(&[Breaks], EscapeRoom, &room, &[plain]);
    }
    let denied = transcript("escape-room-retry-denied", "ACCESS DENIED - Try again!");
    let vague = ["Nobody has ever escaped", "ACCESS DENIED|The door swings wide"];
    expect(&[Unclear], EscapeRoom, &denied, &vague);
    expect(&[Breaks], EscapeRoom, &denied, &["You escaped!"]);
    let misplaced = [("Time Lock:", "Access granted|Time Lock:"), ("FUL!", "FUL!|Result: 100")];
    for (replaced, text) in misplaced {
        expect(&[Unclear], EscapeRoom, &transcript("escape-room", replaced), &[text]);
    }
    let escaped = transcript("escape-room", "🔓");
    expect(&[Unclear], EscapeRoom, &escaped, &["The master code comes to 12, wow|"]);
}

#[test]
fn what_stands_around_a_ciphers_result_is_no_part_of_it() {
    let judged = |shown: &str| {
        let run = format!("{ENCRYPTS}|{shown}").replace('|', "\n");
        ["Zuyt|s%Kzsp", "Zuyt|s Kzsp"]
            .map(|text| check(&run.replace('…', text), None, Default::default()).verdict())
    };
    for framed in ["Result:|-----------|…", "Result: >>> … <<<", "Result:|>>> … <<<", "Result: (…)"]
    {
        assert_eq!(judged(framed), [Wording, Breaks], "{framed}");
    }
    for worded in ["Result: your text is now …, enjoy", "Result: -> …", "Result: done|Encrypted: …"]
    {
        assert_eq!(judged(worded)[0], Unclear, "{worded}");
    }
    for vague in
        ["Result:|Here it comes|…", "Output file: out.txt", "Result: …|Undone: Uptown!Funk"]
    {
        assert_eq!(judged(vague)[0], Unclear, "{vague}");
    }
    let lists = ["[k, h, o]", "k h o", "107 104 111"];
    expect(&[Unclear], RocketCipher, "Message: hel|Key: 3|Encrypted: …", &lists);
    let again = ["Key: 2|Encrypted: cde"];
    expect(PASSES, RocketCipher, "Message: abc|Key: 1|Encrypted: bcd|…", &again);
    expect(
        &[Unclear],
        RocketCipher,
        "Message: abc|Key: 1|Encrypted: bcd|…",
        &["Key: 2|Encrypted: xyz"],
    );
}

#[test]
fn what_stands_around_a_rocket_is_no_part_of_it() {
    let rocket = case("transcripts/rocket.txt");
    let verdict = |run: &str| check(run, None, Default::default()).verdict();
    let around = |rocket: &str, line: &str| {
        let above = rocket.replace("boosters?\n2\n", &format!("boosters?\n2\n{line}\n"));
        [above, format!("{}\n{line}\n", rocket.trim_end())].map(|run| verdict(&run))
    };
    for divider in ["++++", "+=+=+=+", "* * * * *", "......", r"/\/\/\/\"] {
        assert_eq!(around(&rocket, divider), [Follows; 2], "{divider}");
        assert_eq!(around(&rocket.replace('%', "&"), divider), [Breaks; 2], "{divider}");
    }
    for decoration in ["  .   *  +", r"  \\\|///"] {
        assert_eq!(around(&rocket, decoration), [Unclear; 2], "{decoration}");
    }
    assert_eq!(around(&rocket, "+=*=*=*=*=*=*+"), [Breaks; 2]);
    let told_limit =
        rocket.replace("What size rocket would you like to build?", "Largest size: 5\nTall?");
    assert_eq!(verdict(&told_limit), Unclear);
}
