//! The escape room's rules, in words.

use yew::Html;

use crate::logic::escape_room::Rules;
use crate::logic::text::in_words;
use crate::ui::components::rules_and_rulings;

const RULINGS: &[&str] = &[
    "The length counts the characters of both names, with no space between them. Wide digits such as ７ are digits, and the name A0 has key 0.",
    "Values may be negative or have decimals, and 67.0 is the same as 67. The average is exact, and a half rounds away from zero. Only printing rounds it: 59.998 prints as 60.00 and is 59 seconds.",
    "A key of 10 or more is never a digit, and nothing is divisible by key 0.",
    "Hours go on past 24. A negative time keeps its minus sign and is an anomaly.",
    "FIZZBUZZ is not counted as BUZZ, and a minus sign is not a digit.",
    "A code of 0 is even and opens the door, though the handout's sample run denies it.",
];

pub fn rules(Rules { values, cells }: Rules) -> Html {
    let values = in_words(values);
    let rules = [
        "The key is the sum of the single digits in your two names. If they have no digit, it is their length.",
        &format!(
            "Enter {values} numbers, then one of them again from memory. If you get it wrong, you enter all {values} again."
        ),
        &format!(
            "From 1 to {cells}, a number divisible by the key is BUZZ, one with the key as a digit is FIZZ, and one with both is FIZZBUZZ. With key 1, only the digit counts."
        ),
        "The average without its decimals is a time in seconds. Hour 0 is midnight, 1–5 dawn, 6–11 morning, 12–17 afternoon, 18–23 evening, and any other an anomaly.",
        "The master code is the key's last digit × the average's first digit × the number of BUZZ words. An even code opens the door.",
    ];
    rules_and_rulings(&rules, RULINGS)
}
