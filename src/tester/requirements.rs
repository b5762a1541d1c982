//! What the handouts ask of the code itself, read from the program's outline.

use crate::assignment::Work;
use crate::java::{Outline, Program, Use};

const DRAW_ROCKET: &str = "static void drawRocket(int, int)";
const CIPHER_METHODS: [&str; 2] =
    ["static String encrypt(String, int)", "static String decrypt(String, int)"];

/// Each requirement, and whether the program meets it.
pub fn requirements(program: &Program, work: &Work) -> Vec<(String, bool)> {
    let uses = || program.outlines().iter().flat_map(|outline| &outline.uses).map(|(used, _)| used);
    let count = |wanted: Use| uses().filter(|&used| *used == wanted).count();
    let calls = |class: &'static str, method: &str| count(Use::Library(class, method.into())) > 0;
    let method =
        |heading: &str| program.outlines().iter().find(|outline| outline.heading == heading);
    let all = match work {
        Work::EscapeRoom(_) => vec![
            ("A switch for the time's message", count(Use::Switch) > 0),
            ("printf for formatted output", calls("PrintStream", "printf")),
            ("Math.random() for the position", calls("Math", "random")),
            ("A while or do loop for the retry", has_retry_loop(program)),
            ("The Scanner is closed", calls("Scanner", "close")),
        ],
        Work::RocketCipher(asked) => {
            let is_split = method(DRAW_ROCKET).is_some_and(|drawing| helpers(drawing) >= 2);
            let named = |heading: &'static str| (heading, method(heading).is_some());
            let rocket = vec![
                named(DRAW_ROCKET),
                ("drawRocket calls other methods for the parts", is_split),
            ];
            asked.choose(rocket, CIPHER_METHODS.map(named).into())
        }
        Work::Lock(lock) if lock.is_exact => {
            vec![("A single if tests the combination", count(Use::If) == 1)]
        }
        Work::Lock(_) => {
            vec![("A single if tests the combination (exercise 2 only)", count(Use::If) == 1)]
        }
        Work::Guessing(_) => Vec::new(),
    };
    all.into_iter().map(|(asked, is_met)| (asked.to_owned(), is_met)).collect()
}

/// A `while` that takes digits off a number is no retry, so it must have a read or a call inside.
fn has_retry_loop(program: &Program) -> bool {
    let mut open_loops = Vec::new();
    program.outlines().iter().flat_map(|outline| &outline.uses).any(|(used, _)| {
        match used {
            Use::While | Use::For => open_loops.push(used),
            Use::EndOfLoop => _ = open_loops.pop(),
            _ => {}
        }
        matches!(used, Use::Method(_) | Use::Library("Scanner" | "BufferedReader", _))
            && open_loops.contains(&&Use::While)
    })
}

fn helpers(outline: &Outline) -> usize {
    outline
        .uses
        .iter()
        .filter(|(used, _)| matches!(used, Use::Method(id) if *id != outline.id))
        .count()
}
