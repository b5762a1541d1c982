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
fn the_latest_canvas_upload_wins() {
    let found =
        read_zipped(&[("one_7_1000_Main-1.java", b"second"), ("one_7_999_Main.java", b"first")]);
    assert_eq!(found[0].files, [JavaFile { path: "Main.java".into(), text: "second".into() }]);
    assert_eq!(
        found[0].remarks,
        ["An earlier version of “Main.java” was set aside for the latest."]
    );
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
