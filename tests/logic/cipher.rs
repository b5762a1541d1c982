use locks_and_rockets::logic::cipher::{Key, Mode, crack, shift, transcript};
use proptest::prelude::*;

use crate::support::{case, path, seeded};

fn key(typed: &str) -> Key {
    typed.parse().unwrap()
}

#[test]
fn known_messages_go_both_ways() {
    for (plain, typed, secret) in [
        ("Uptown Funk", "5", "Zuyt|s%Kzsp"),
        ("Uptown Funk", "7", r"\w{v~u'M|ur"),
        ("z", "9", "$"),
        (" ~ ", "96", "! !"),
        ("same", "95", "same"),
        ("é\t“a”\n🚀", "1", "é\t“b”\n🚀"),
        ("a", "950000000000000000000000000000000000000001", "b"),
    ] {
        assert_eq!(shift(plain, &key(typed), Mode::Encrypt), secret);
        assert_eq!(shift(secret, &key(typed), Mode::Decrypt), plain);
    }
}

#[test]
fn prints_the_handouts_runs() {
    assert_eq!(
        transcript("Uptown Funk", &key("7"), Mode::Encrypt),
        case("transcripts/cipher-encrypt.txt")
    );
    assert_eq!(
        transcript(r"\w{v~u'M|ur", &key("7"), Mode::Decrypt),
        case("transcripts/cipher-decrypt.txt")
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn decrypt_undoes_encrypt_for_any_text_and_key(text in "(?s)([ -~]|.){0,80}", number in 1_u128..) {
        let key = key(&number.to_string());
        prop_assert_eq!(u128::from(key.steps()), number % 95);
        prop_assert_eq!(shift(&shift(&text, &key, Mode::Encrypt), &key, Mode::Decrypt), text);
    }
}

#[test]
fn a_key_is_whole_and_at_least_one() {
    for (typed, cause) in
        [("0", "below 1"), ("-3", "below 1"), ("1.5", "not a whole"), ("", "empty")]
    {
        let refusal = typed.parse::<Key>().unwrap_err().to_string();
        assert!(refusal.contains(cause) && refusal.ends_with("from 1 up."), "{refusal}");
    }
    assert!("9".repeat(200).parse::<Key>().is_ok());
    assert!("9".repeat(201).parse::<Key>().unwrap_err().to_string().contains("200 characters"));
}

/// The licence is English that played no part in building the table. Set `ENGLISH` to a file, and
/// add `--nocapture`, to measure on other text.
#[test]
fn crack_finds_the_key_of_twenty_characters_99_times_in_100() {
    let file = std::env::var_os("ENGLISH").map_or(path("../LICENSE-APACHE"), Into::into);
    let prose =
        std::fs::read_to_string(file).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    for (style, text) in [("as written", prose.clone()), ("capitals", prose.to_uppercase())] {
        let characters: Vec<char> = text.chars().collect();
        let fragments: Vec<String> = characters.chunks_exact(20).map(String::from_iter).collect();
        let cracks = |(fragment, steps): &(&String, u8)| {
            let key = key(&steps.to_string());
            crack(&shift(fragment, &key, Mode::Encrypt))[0] == key
        };
        let right = fragments.iter().zip((1..=95).cycle()).filter(cracks).count();
        println!("{style}: {right} of {}", fragments.len());
        assert!(fragments.len() > 400 && right * 100 >= fragments.len() * 99, "{style}: {right}");
    }
}

#[test]
fn crack_ranks_every_key_once() {
    let mut steps: Vec<u8> = crack("🚀").iter().map(Key::steps).collect();
    steps.sort_unstable();
    assert_eq!(steps, (0..95).collect::<Vec<_>>());
}
