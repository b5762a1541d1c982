use std::io::read_to_string;

use zip::ZipArchive;

use super::*;

const COMMAS: CsvStyle = CsvStyle { separator: ',', decimal_sign: '.' };

#[test]
fn the_csv_has_ids_parts_and_an_empty_cell_for_no_mark() {
    let first = Mark {
        parts: vec![Some(2.0), Some(2.0 / 3.0)],
        comment: "Good, \"tidy\"".into(),
        ..mark("Élève Deux", Some((Platform::Canvas, "102")), Some(7.5))
    };
    let second =
        Mark { verdict: Verdict::Unclear, parts: vec![None; 2], ..mark("Student One", None, None) };
    let marks = Marks { columns: vec!["A".into(), "B".into()], ..out_of_ten(vec![first, second]) };
    assert_eq!(
        String::from_utf8(marks_csv(&marks, COMMAS).unwrap()).unwrap(),
        "\u{feff}Student,ID,A,B,Mark,Out of,Verdict,Reason,Comment\r\n\
        Élève Deux,102,2,0.67,7.5,10,passes,,\"Good, \"\"tidy\"\"\"\r\n\
        Student One,,,,,10,unclear,,\r\n"
    );
}

#[test]
fn no_cell_is_a_formula() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        (" @A", "' @A"),
        ("＝1", "'＝1"),
        ("a;=1", "a; =1"),
        ("One-Two", "One-Two"),
    ] {
        let csv = marks_csv(&out_of_ten(vec![mark(name, None, None)]), COMMAS).unwrap();
        let csv = String::from_utf8(csv).unwrap();
        assert_eq!(csv.lines().nth(1).unwrap(), format!("{cell},,,10,passes,,"));
    }
}

#[test]
fn a_decimal_comma_brings_semicolons() {
    let csv =
        marks_csv(&out_of_ten(vec![mark("One", None, Some(7.5))]), CsvStyle::for_decimal_sign(','));
    assert_eq!(
        String::from_utf8(csv.unwrap()).unwrap().lines().nth(1),
        Some("One;;7,5;10;passes;;")
    );
}

#[test]
fn feedback_files_have_safe_and_distinct_names_that_the_platforms_take_back() {
    let mut submissions = read_zipped(&programs(&[
        "Default group_assignsubmission_file/A.java",
        "LATE_anon_Xk3Pq_880000_A.java",
        "onestudent_LATE_101_9001_A.java",
        "team_2_102_9002_A.java",
        "Élève_Deux_12_assignsubmission_file/A.java",
    ]));
    for name in ["../One:\n", "one", "..", &"é".repeat(300)] {
        let student = Student { name: name.into(), ..Student::default() };
        submissions.push(Submission { student, ..Submission::default() });
    }
    let names = [
        "anon_Xk3Pq_880000_feedback.txt",
        "Default group_assignsubmission_file_feedback.txt",
        "onestudent_101_9001_feedback.txt",
        "team2_102_9002_feedback.txt",
        "Élève Deux_12_assignsubmission_file_feedback.txt",
        "One_feedback.txt",
        "one_feedback (2).txt",
        "Student_feedback.txt",
        &format!("{}_feedback.txt", "é".repeat(36)),
    ];
    let files = Class::new(submissions, None).feedback().unwrap();
    let mut zip = ZipArchive::new(Cursor::new(feedback_zip(&files).unwrap())).unwrap();
    assert_eq!(zip.file_names().collect::<Vec<_>>(), names);
    for (name, file) in names.iter().zip(&files) {
        assert_eq!(read_to_string(zip.by_name(name).unwrap()).unwrap(), file.text);
    }
}
