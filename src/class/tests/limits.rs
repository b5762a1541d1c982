use super::*;

fn refusal(name: &str, bytes: &[u8]) -> String {
    read(&[(name, bytes)]).unwrap_err()
}

/// The remarks on a student who handed this in, in a class whose other student is unharmed.
fn remarks_on(name: &str, bytes: &[u8]) -> String {
    let found = read_zipped(&[(&format!("one_1_1_{name}"), bytes), ("two_2_2_Main.java", PROGRAM)]);
    assert_eq!(outline(&found), ["one #1:", "two #2: Main.java"]);
    found[0].unread.join(" ")
}

/// A zip of one file, with a byte changed in that file's record in the directory.
fn altered(offset: usize, byte: u8) -> Vec<u8> {
    let mut bytes = zip(&programs(&["Main.java"]));
    let record = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bytes[record + offset] = byte;
    bytes
}

fn numbered_files(count: usize, extension: &str) -> Vec<u8> {
    let paths: Vec<String> = (0..count).map(|number| format!("s{number}.{extension}")).collect();
    zip(&programs(&paths.iter().map(String::as_str).collect::<Vec<_>>()))
}

#[test]
fn a_bad_archive_refuses_a_download_but_costs_a_student_one_row() {
    let (flags, method, checksum) = (8, 10, 16);
    let whole = zip(&programs(&["Main.java"]));
    let unknown = "is compressed in a way that this page cannot read: unpack it first";
    for (name, bytes, cause) in [
        ("a.zip", whole[..60].to_vec(), "is damaged, or is not a zip"),
        ("a.zip", altered(checksum, 0), "is damaged, or is not a zip"),
        ("a.zip", altered(flags, 1), "is encrypted: unpack it with its password first"),
        ("a.zip", altered(method, 12), unknown),
        ("a.rar", b"Rar!".to_vec(), "is an archive, but not a zip: unpack it first"),
    ] {
        let sentence = format!("The file “{name}” {cause}.");
        assert_eq!(refusal(name, &bytes), sentence);
        assert_eq!(remarks_on(name, &bytes), sentence);
    }
}

#[test]
fn a_download_without_submissions_is_refused() {
    assert!(refusal("a.zip", &zip(&[])).starts_with("The file “a.zip” holds no submissions. "));
    assert!(refusal("a.csv", b"ID").starts_with("The file “a.csv” holds no submissions. "));
}

#[test]
fn a_class_has_at_most_a_thousand_students() {
    assert_eq!(read(&[("a.zip", &numbered_files(1_000, "java"))]).unwrap().len(), 1_000);
    assert_eq!(
        refusal("a.zip", &numbered_files(1_001, "java")),
        "That makes 1,001 students, over the limit of 1,000."
    );
}

#[test]
fn a_java_file_is_text_of_limited_length() {
    let longest = "é".repeat(200_000);
    assert_eq!(read(&[("a.java", longest.as_bytes())]).unwrap()[0].files[0].text, longest);
    let too_long = "The file “A.java” is over the limit of 200,000 characters.";
    assert_eq!(remarks_on("A.java", &[b'a'; 200_001]), too_long);
    assert_eq!(remarks_on("A.java", &vec![b'a'; 900_000]), too_long);
    assert_eq!(
        remarks_on("A.java", b"\xca\xfe\0"),
        "The file “A.java” is not plain text in UTF-8."
    );
}

#[test]
fn a_students_zip_has_limits_of_its_own() {
    assert_eq!(
        remarks_on("a.zip", &numbered_files(10_001, "txt")),
        "The file “a.zip” is over the limit of 10,000 files."
    );
    let long = zip_with(CompressionMethod::Deflated, &[("A.java", &vec![b' '; 800_000])]);
    let paths: Vec<String> = (0..63).map(|number| format!("{number}.zip")).collect();
    let copies: Vec<(&str, &[u8])> = paths.iter().map(|path| (&**path, &*long)).collect();
    assert_eq!(
        remarks_on("a.zip", &zip(&copies)),
        "The file “a.zip” is over the limit of 50 MB unpacked."
    );
}

#[test]
fn zips_nest_four_deep() {
    let nested = |depth| (1..depth).fold(zip(&programs(&["A.java"])), |z, _| zip(&[("z.zip", &z)]));
    assert_eq!(read(&[("z.zip", &nested(4))]).unwrap()[0].files[0].path, "A.java");
    let cause = "is over the limit of 4 zips, one in another.";
    assert_eq!(refusal("z.zip", &nested(5)), format!("The file “z.zip” {cause}"));
    let remark = format!("The file “z.zip/z.zip/z.zip/z.zip” {cause}");
    assert_eq!(remarks_on("z.zip", &nested(4)), remark);
}

#[test]
fn uploads_are_refused_by_their_size() {
    assert_eq!(check_download_size(200_000, 500_000_000), Ok(()));
    assert!(check_download_size(200_001, 0).unwrap_err().to_string().contains("200,001 files"));
    assert_eq!(
        check_download_size(1, 500_000_001).unwrap_err().to_string(),
        "What you chose is 501 MB, over the limit of 500 MB."
    );
}

#[test]
fn no_changed_byte_in_a_zip_causes_a_panic() {
    let inner = zip_with(CompressionMethod::Deflated, &programs(&["é/A.java"]));
    let whole = zip(&[("é_1_2_a.zip", &inner), ("b/B.java", PROGRAM)]);
    for at in 0..whole.len() {
        for byte in [0, b'/', b'_', 0xff] {
            let mut changed = whole.clone();
            changed[at] = byte;
            assert_ne!(read(&[("a.zip", &changed)]), Ok(Vec::new()));
        }
    }
}
