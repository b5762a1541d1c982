//! Typed numbers.

use locks_and_rockets::logic::number::Decimal;
use proptest::prelude::*;

use crate::support::{seeded, table};

fn read(typed: &str) -> String {
    typed
        .parse::<Decimal>()
        .map_or_else(|refusal| format!("refused: {refusal}"), |number| number.to_string())
}

#[test]
fn every_way_to_type_a_number_means_what_the_table_says() {
    for row in table("cases/typed-numbers.tsv") {
        let (got, means) = (read(&row[0]), row[1].split(", and").next().unwrap());
        match means.strip_prefix("refused: ") {
            Some(cause) => {
                let cause = cause.trim_start_matches("over ");
                assert!(got.starts_with("refused") && got.contains(cause), "{row:?} gave {got}");
            }
            None => assert_eq!(got, means),
        }
    }
}

#[test]
fn pasted_numbers_read_like_typed_ones() {
    for (typed, means) in [
        ("\u{feff} 45\u{a0}", "45"),
        ("4\u{200b}5", "45"),
        ("86\u{202f}400", "86400"),
        ("1'234.5", "1234.5"),
        ("1.234.567", "1234567"),
        ("–0,50", "-0.5"),
        ("-0", "0"),
        ("0000000000000045.5000000", "45.5"),
        ("999999999999.999999", "999999999999.999999"),
    ] {
        assert_eq!(read(typed), means);
    }
    for typed in ["1,2,3", "1, 2", "10-20", "1,234,56", "1.234.5", "1 234,567,890"] {
        assert!(read(typed).contains("one number at a time"), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_number_that_is_read_prints_as_itself(typed in "[-+−]?[0-9７]{0,4}([.,' ]?[0-9]{0,3}){0,3}") {
        if let Ok(number) = typed.parse::<Decimal>() {
            prop_assert_eq!(number.to_string().parse(), Ok(number));
        }
    }
}
