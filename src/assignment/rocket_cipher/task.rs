//! The rocket and the cipher as they are put to a student.

use itertools::Itertools;

use super::{Half, RocketCipher};
use crate::assignment::sample::{Sample, SampleText};
use crate::assignment::starter::starter;
use crate::assignment::task::Explained;
use crate::logic::Refusal;
use crate::logic::cipher::console::{KEY_PROMPT, MESSAGE_PROMPT, MODE_PROMPT, result_label};
use crate::logic::cipher::key::{ALPHABET, LETTERS};
use crate::logic::cipher::{self, Key, Mode};
use crate::logic::rocket::Rocket;
use crate::logic::rocket::formula::Formula;
use crate::logic::rocket::parts::{Loop, Part};
use crate::logic::rocket::picture::{BOOSTERS_PROMPT, SIZE_PROMPT};
use crate::logic::text::visible;

/// With the default key, its `z` wraps around.
const SAMPLE_MESSAGE: &str = "Lift off at zero";

const ROCKET_METHOD: &str = r#"
    public static void drawRocket(int size, int numBoosters) {
        // Draw the parts, from the top down.
    }
"#;

const CIPHER_METHODS: &str = r#"
    public static String encrypt(String msg, int key) {
        // Return the encrypted message instead.
        return "";
    }

    public static String decrypt(String msg, int key) {
        // Return the decrypted message instead.
        return "";
    }
"#;

impl Explained for RocketCipher {
    fn title(&self) -> &'static str {
        match self.half {
            None => "Rocket and cipher",
            Some(Half::Rocket) => "Rocket",
            Some(Half::Cipher) => "Cipher",
        }
    }

    fn numbers(&self) -> Vec<String> {
        vec![self.half.map_or("both parts".to_owned(), |half| format!("only the {}", half.name()))]
    }

    fn summary(&self) -> String {
        let does =
            self.choose(vec!["draws a rocket of any size"], vec!["encrypts or decrypts a message"]);
        let signs = " Below, `␣` is a space, `×` means “this many times”, and `i` counts a loop's rows from 0.";
        format!(
            "Your program {}.{}",
            does.join(", and then "),
            if self.has(Half::Rocket) { signs } else { "" }
        )
    }

    fn steps(&self) -> Vec<String> {
        let (first, last) = (ALPHABET.start(), ALPHABET.end());
        let [encrypted, decrypted] = [Mode::Encrypt, Mode::Decrypt].map(result_label);
        let opening = format!(
            "Read two whole numbers, after `{SIZE_PROMPT}` and `{BOOSTERS_PROMPT}` Pass them to `drawRocket`, which calls a method of your own for each part."
        );
        let cipher = vec![
            format!(
                "Read a whole line after `{MESSAGE_PROMPT}` Then read a number after `{KEY_PROMPT}` and another after `{MODE_PROMPT}`"
            ),
            format!(
                "Print `{encrypted}` or `{decrypted}` and what `encrypt` or `decrypt` returns."
            ),
            format!(
                "Write `encrypt`: it adds the key to each character's code. The {LETTERS} codes run from {first} (a space) to {last} (`~`), and after {last} comes {first} again."
            ),
            format!(
                "Write `decrypt`, which undoes that. Make both work for keys above {LETTERS} too."
            ),
        ];
        self.choose([opening].into_iter().chain(Part::ALL.map(part_step)).collect(), cipher)
    }

    fn sample(&self) -> Result<Vec<SampleText>, Refusal> {
        let rocket = Rocket { boosters: 1, ..Rocket::default() }.transcript();
        let cipher = cipher::transcript(SAMPLE_MESSAGE, &Key::default(), Mode::Encrypt);
        let prompts = [SIZE_PROMPT, BOOSTERS_PROMPT, MESSAGE_PROMPT, KEY_PROMPT, MODE_PROMPT];
        Ok(Sample::prompted(&self.choose(vec![rocket], vec![cipher]).concat(), &prompts).texts())
    }

    fn starter(&self) -> String {
        let places = self.choose(
            vec!["Ask for the size and the boosters, and draw the rocket."],
            vec![
                "Ask for a message, a key and a direction.",
                "Print the encrypted or decrypted message.",
            ],
        );
        starter(
            "RocketLaunch",
            &places,
            &self.choose(vec![ROCKET_METHOD], vec![CIPHER_METHODS]).concat(),
        )
    }
}

fn part_step(part: Part) -> String {
    let which = if part == Part::Booster { "each" } else { "the" };
    // Every band is the same, so it is spelt out only where it first comes.
    let first_band = Part::ALL.into_iter().find(|part| part.loops().contains(&Loop::Band));
    let mut loops = part.loops().iter().map(|&drawing| match drawing {
        Loop::Band if first_band != Some(part) => format!("a {drawing}"),
        Loop::Band | Loop::NarrowBand => format!("a {drawing}: {}", pieces(drawing)),
        _ => format!("{}: {}", rows(drawing), pieces(drawing)),
    });
    format!("Draw {which} {part}. It has {}.", loops.join(". Then "))
}

fn rows(drawing: Loop) -> String {
    match Formula::of_height(drawing).to_string().as_str() {
        "1" => "one row".to_owned(),
        height => format!("a loop of `{height}` rows"),
    }
}

fn pieces(drawing: Loop) -> String {
    let piece = |(text, count): (&str, Formula)| match count.to_string().as_str() {
        "1" => format!("`{}`", visible(text)),
        count => format!("`{}` × `{count}`", visible(text)),
    };
    Formula::of_pieces(drawing).into_iter().map(piece).join(", ")
}
