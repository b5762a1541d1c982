use super::*;

fn outline_of(paths: &[&str]) -> Vec<String> {
    outline(&read_zipped(&programs(paths)))
}

#[test]
fn canvas_names_give_the_student_the_id_and_the_file() {
    let found = outline_of(&[
        "onestudent_101_9001_Main.java",
        "onestudent_101_9002_my_lock_2.java",
        "onestudent_102_9003_Main.JAVA",
        "deuxélève_LATE_103_9004_1_Main.java.txt",
        "student_3_104_9005_Main.java",
        "student4_105_text.html",
    ]);
    let expected = [
        "deuxélève #103 late: 1_Main.java.txt",
        "onestudent #101: Main.java my_lock_2.java",
        "onestudent #102: Main.JAVA",
        "student4 #105:",
        "student_3 #104: Main.java",
    ];
    assert_eq!(found, expected);
}

#[test]
fn of_several_attempts_the_latest_counts() {
    for (first, second) in [
        (
            "Lab_3_s_one_attempt_2026-12-07-09-15-02_A.java",
            "Lab_3_s_one_attempt_2026-12-10-08-00-00_A.java",
        ),
        ("1-7 - One - Dec 7, 2026 1130 AM/A.java", "1-7 - One - Dec 7, 2026 101 PM/A.java"),
        ("1-7 - One - Dec 7, 2026 1205 AM/A.java", "1-7 - One - Dec 7, 2026 915 AM/A.java"),
        ("1-7 - One - Nov 30, 2026 915 PM - A.java", "1-7 - One - Dec 2, 2026 915 AM - A.java"),
    ] {
        let found = read_zipped(&[(second, b"second"), (first, b"first")]);
        assert_eq!(found[0].files, [JavaFile { path: "A.java".into(), text: "second".into() }]);
        assert_eq!(
            found[0].remarks,
            ["An earlier version of “A.java” was set aside for the latest."]
        );
    }
}

#[test]
fn groups_and_hidden_names_are_read() {
    let found = outline_of(&[
        "lab_2_4103_881002_Lock.java",
        "LATE_anon_12345_880000_Lock.java",
        "Default group_assignsubmission_file/Lock.java",
    ]);
    let expected = [
        "anon_12345 #12345 late: Lock.java",
        "Default group #: Lock.java",
        "lab_2 #4103: Lock.java",
    ];
    assert_eq!(found, expected);
}

#[test]
fn only_a_layout_that_does_not_show_the_students_is_a_guess() {
    let is_guess =
        |paths: &[&str]| read_zipped(&programs(paths)).iter().any(|found| found.is_guessed);
    for paths in [
        &["one.java", "Two_Lock.java"][..],
        &["One/Lock.java", "One/Guess.java", "Two/src/Main.java"],
        &[
            "One/Lock/Main.java",
            "One/Guess/Main.java",
            "Two/Lock/Main.java",
            "Two/Rocket/Main.java",
        ],
        &["A/One/Lock.java", "A/Two/Lock.java", "B/Three/Lock.java", "B/Four/Lock.java"],
    ] {
        assert!(!is_guess(paths), "{paths:?}");
    }
    for paths in [
        &["s1_draft.java", "s1_final.java"][..],
        &["Lock (1).java", "Lock (2).java"],
        &["A/One/Lock.java", "A/Two/Lock.java", "B/Three/Lock.java"],
        &["One/old/Lock.java", "One/new/Lock.java", "Two/old/Lock.java", "Two/new/Lock.java"],
        &["Monday/one.java", "Monday/two.java", "Friday/three.java"],
    ] {
        assert!(is_guess(paths), "{paths:?}");
    }
}

#[test]
fn a_zipped_project_loses_its_clutter() {
    let project = zip(&programs(&[
        "Lab/src/game/Main.java",
        "Lab/src/module-info.java",
        "Lab/src/test/MainTest.java",
        "Lab/out/game/Main.java",
        "Lab/out/game/Main.class",
        "Lab/.git/Old.java",
        "__MACOSX/Lab/src/game/._Main.java",
    ]));
    let found = read_zipped(&[("one_1_2_Lab.zip", &project)]);
    assert_eq!(outline(&found), ["one #1: Lab.zip/Lab/src/game/Main.java"]);
    assert!(found[0].remarks.is_empty());
}

#[test]
fn moodle_has_three_forms() {
    let found = read_zipped(&programs(&[
        "Student One_11_assignsubmission_file/Main.java",
        "Student One_11_assignsubmission_onlinetext/onlinetext.html",
        "Élève Deux_12_assignsubmission_file_/Main.java",
        "Student_Three_13_assignsubmission_file_my_lock.java",
        ". Four_14_assignsubmission_onlinetext_/onlinetext.html",
    ]));
    let expected = [
        ". Four #14:",
        "Student One #11: Main.java",
        "Student_Three #13: my_lock.java",
        "Élève Deux #12: Main.java",
    ];
    assert_eq!(outline(&found), expected);
    assert_eq!(found[0].remarks, ["No Java source was handed in, only “onlinetext.html”."]);
    assert_eq!(found[1].student.id.as_ref().unwrap().platform, Platform::Moodle);
}

#[test]
fn two_downloads_and_a_latecomer_make_one_class() {
    let first = zip(&programs(&["one_1_11_Main.java", "two_2_12_Main.java"]));
    let second = zip(&programs(&["three_3_13_Main.java"]));
    let found = read(&[("a.zip", &first), ("b.zip", &second), ("four.java", PROGRAM)]).unwrap();
    let expected =
        ["four: four.java", "one #1: Main.java", "three #3: Main.java", "two #2: Main.java"];
    assert_eq!(outline(&found), expected);
}

#[test]
fn folders_and_zips_under_wrappers_are_students() {
    let zipped = zip(&programs(&["Main.java"]));
    let found = read_zipped(&[
        (r"Term\Week 3\Student One\src\Main.java", PROGRAM),
        ("Term/Week 3/Student Two_EscapeRoom.zip", &zipped),
        ("Term/Week 3/Student Three/IMG_2024_10_1.png", b""),
        ("Term/Week 3/Student Three/lab_1_2_Main.java", PROGRAM),
        ("Term/Week 3/bin/bin/Main.java", PROGRAM),
        ("Term/README.txt", b""),
        ("Term/grades.csv", b""),
        ("__MACOSX/Term/._Week 3", b""),
    ]);
    let expected = [
        "bin: bin/Main.java",
        "Student One: src/Main.java",
        "Student Three: lab_1_2_Main.java",
        "Student Two: Main.java",
    ];
    assert_eq!(outline(&found), expected);
}

#[test]
fn namesakes_in_two_sections_stay_apart() {
    let found =
        outline_of(&["Section A/One/A.java", "Section A/Two/B.java", "Section B/One/C.java"]);
    assert_eq!(found, ["One: A.java", "One: C.java", "Two: B.java"]);
}

#[test]
fn a_student_without_java_is_told_why() {
    let found = read_zipped(&programs(&[
        "One/report.pdf",
        "One/Main.class",
        "Three/",
        "Two/.DS_Store",
        "Zero.docx",
    ]));
    let remarks: Vec<String> = found.iter().map(|found| found.remarks.concat()).collect();
    let empty = "No Java was handed in: the submission is empty, or has only hidden files.";
    let expected = [
        "No Java source was handed in, only “report.pdf” and “Main.class”.",
        empty,
        empty,
        "No Java source was handed in, only “Zero.docx”.",
    ];
    assert_eq!(remarks, expected);
    assert_eq!(outline_of(&["One/report.pdf", "Two.pdf"]), ["One:", "Two:"]);
}

#[test]
fn loose_files_are_named_for_their_authors() {
    let paths = [
        "one.java",
        "Two_EscapeRoom.java",
        "Two_Lock.java",
        "Student_3_Lab_2.java",
        "Lab2-Student_4.java",
        "EscapeRoom.java",
        "EscapeRoom (1).java",
        "EscapeRoom.class",
    ];
    let expected = [
        "EscapeRoom: EscapeRoom.java",
        "EscapeRoom (1): EscapeRoom (1).java",
        "one: one.java",
        "Student_3: Student_3_Lab_2.java",
        "Student_4: Lab2-Student_4.java",
        "Two: Two_EscapeRoom.java Two_Lock.java",
    ];
    assert_eq!(outline(&read(&programs(&paths)).unwrap()), expected);
    assert_eq!(outline_of(&paths), expected);
}

#[test]
fn one_students_work_is_not_taken_for_a_class() {
    assert_eq!(outline_of(&["One/src/A.java", "One/out/A.class"]), ["One: src/A.java"]);
    assert_eq!(outline_of(&["One/Lock.java", "One/Rocket.java"]), ["One: Lock.java Rocket.java"]);
    let main: &[u8] = b"class Start { public static void main(String[] a) { new Door(); } }";
    let found = read(&[("Start.java", main), ("Door.java", b"class Door {}")]).unwrap();
    assert_eq!(outline(&found), ["Unnamed student: Start.java Door.java"]);
}

#[test]
fn source_loses_its_byte_order_mark_and_survives_another_encoding() {
    let found = read(&[("one.java", b"\xef\xbb\xbfa\r\nb"), ("two.java", b"// caf\xe9")]).unwrap();
    assert_eq!(found[0].files[0].text, "a\nb");
    assert_eq!(found[1].files[0].text, "// caf\u{fffd}");
}

#[test]
fn a_name_in_utf_8_need_not_be_marked_so() {
    let mut bytes = zip(&programs(&["__tudiant/Main.java", "Two/Main.java"]));
    while let Some(at) = bytes.windows(4).position(|window| window == b"__tu") {
        bytes[at..at + 2].copy_from_slice("É".as_bytes());
    }
    assert_eq!(
        outline(&read(&[("a.zip", &bytes)]).unwrap()),
        ["Two: Main.java", "Étudiant: Main.java"]
    );
}
