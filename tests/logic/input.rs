//! Typed numbers and opened files.

use locks_and_rockets::logic::number::Decimal;
use locks_and_rockets::logic::text_file::{check_size, decode};

use crate::support::{any_text, for_seeds, table};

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

#[test]
fn a_number_that_is_read_prints_as_itself() {
    for_seeds(3000, |rng| {
        let typed: String =
            any_text(rng, 12).chars().filter(|c| !c.is_ascii_alphabetic()).collect();
        if let Ok(number) = typed.parse::<Decimal>() {
            assert_eq!(number.to_string().parse(), Ok(number));
        }
    });
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (clean, windows) = ("Zoë’s\n€5\n", "\u{feff}Zoë’s\r\n€5\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for bytes in [
        windows.as_bytes().to_vec(),
        clean.replace('\n', "\r").into_bytes(),
        utf16(windows, u16::to_le_bytes),
        utf16(windows, u16::to_be_bytes),
        utf16(clean, u16::to_le_bytes),
        b"Zo\xeb\x92s\r\n\x805\r\n".to_vec(),
    ] {
        assert_eq!(decode("a.txt", &bytes).unwrap(), clean);
    }
}

#[test]
fn binary_and_huge_files_are_refused_by_name() {
    let refusal = decode("cat.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().to_string();
    assert_eq!(refusal, "The file “cat.png” is not a text file. Choose a plain text file.");
    assert!(
        check_size("big.txt", 50_000_000)
            .unwrap_err()
            .to_string()
            .contains("“big.txt” is too large at 50 MB")
    );
    assert!(decode("long.txt", &[b'a'; 1_000_001]).unwrap_err().to_string().contains("1,000,000"));
    assert!(decode("full.txt", "é".repeat(1_000_000).as_bytes()).is_ok());
}
