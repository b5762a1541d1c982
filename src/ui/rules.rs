//! What each page says of its rules, and of our rulings where a handout is silent.

use yew::prelude::*;

use super::widgets::{div, list, subheading};

pub struct Rules {
    rules: &'static [&'static str],
    rulings: &'static [&'static str],
}

impl Rules {
    pub fn view(&self) -> Html {
        let section = |title: &str, items: &[&str]| {
            div("", [subheading(title), list("", items.iter().map(|&item| item.into()).collect())])
        };
        div("rules", [section("The rules", self.rules), section("Our rulings", self.rulings)])
    }
}

pub const ESCAPE_ROOM: Rules = Rules {
    rules: &[
        "The key is the sum of the single digits in your two names. With no digit, it is their length.",
        "Enter six numbers, then one of them again from memory. A miss starts the six anew.",
        "From 1 to 20, a number divisible by the key is BUZZ, one with the key as a digit is FIZZ, and one with both is FIZZBUZZ. Key 1 uses the digit rule alone.",
        "The average's integer part is a time in seconds. Hour 0 is midnight, 1–5 dawn, 6–11 morning, 12–17 afternoon, 18–23 evening, and any other an anomaly.",
        "The master code is the key's last digit × the average's first digit × the number of BUZZ words. An even code escapes.",
    ],
    rulings: &[
        "Length counts the characters of both trimmed names, with no space between. Full-width digits are digits, and A0 has key 0.",
        "Values may be negative or have decimals, and are compared as numbers. The average is exact, and a half rounds away from zero.",
        "A key of 10 or more is never a digit, and nothing is divisible by key 0.",
        "Hours do not wrap at 24. A negative time keeps its minus sign and is an anomaly.",
        "FIZZBUZZ is not counted as BUZZ, and a minus sign is not a digit. A code of 0 is even and escapes, though the handout's sample denies it.",
    ],
};

pub const LOCK: Rules = Rules {
    rules: &[
        "The combination is three whole numbers from 0 to 999. All three are always asked, in order.",
        "Stepwise: a number fits within ±3, and is tested as you enter it.",
        "Exact: it must be equal. Tolerant: within ±3. Both test only after the third number.",
    ],
    rulings: &["The dial does not wrap around.", "The console prints the same in every mode."],
};

pub const GUESS: Rules = Rules {
    rules: &[
        "Find a secret from 1 to 10 in three tries.",
        "With hints, 1 away is hot, 2 away is warm, and 3 or more is cold.",
        "A tournament is ten rounds: up to 7 wins is amateur, 8 advanced, 9 professional and 10 hacker.",
    ],
    rulings: &[
        "A third miss is “wrong” in every mode.",
        "A guess outside 1 to 10 costs no try. A repeated guess costs one.",
        "The handout's sample calls 6 warm for the secret 7. By its own rule that is hot.",
        "A tournament also prints the rounds lost, which the handout asks for and its sample omits.",
    ],
};

pub const ROCKET: Rules = Rules {
    rules: &[
        "The size scales every part: spacecraft, LEM adapter, instrument unit, boosters and tail.",
        "A band runs below each part but the tail, and below each booster. No row ends in a space.",
    ],
    rulings: &[
        "The size is 1 to 50, with 0 to 50 boosters.",
        "With no boosters, the tail follows the instrument unit's one band.",
    ],
};

pub const CIPHER: Rules = Rules {
    rules: &[
        "The alphabet is the 95 characters from space to ~. Encrypting moves each on by the key and wraps around; decrypting moves it back.",
        "Spaces are letters here, so a message is never trimmed.",
        "This cipher keeps nothing secret: there are only 95 keys, and Crack tries them all.",
        "Crack prefers the key that gives the commonest pairs of English characters, as counted in half a megabyte of quotations from Debian's fortunes.",
    ],
    rulings: &[
        "Any whole key from 1 up works, modulo 95.",
        "Whatever is outside the alphabet, such as line breaks, accents and emoji, passes through unchanged.",
    ],
};

pub const CHECK: Rules = Rules {
    rules: &[
        "Paste what your program printed, with the answers that you typed. It may be written in any programming language.",
        "The run is held against the same rules that the games here follow. It never leaves your browser.",
        "A run that passes shows only that this run is right, so try the rules that it did not exercise.",
    ],
    rulings: &[
        "Shell prompts, colour codes, empty lines and spaces at the end of a line do not count. Other words for the same thing are listed, and are no fault.",
        "Where a handout leaves something open, any reasonable reading passes, with a note.",
        "When in doubt the verdict is “unclear”, never a guess.",
    ],
};
