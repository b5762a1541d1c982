use std::io::read_to_string;

use zip::ZipArchive;

use super::*;

#[test]
fn the_csv_has_ids_parts_and_an_empty_cell_for_no_mark() {
    let first = Mark {
        parts: vec![Some(2.0), Some(2.0 / 3.0)],
        comment: "Good, \"tidy\"".into(),
        ..mark("Élève Deux", Some((Platform::Canvas, "102")), Some(7.5))
    };
    let second = Mark { verdict: Verdict::Unclear, ..mark("Student One", None, None) };
    let marks = Marks { columns: vec!["A".into(), "B".into()], ..out_of_ten(vec![first, second]) };
    assert_eq!(
        String::from_utf8(marks_csv(&marks).unwrap()).unwrap(),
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
        let csv = marks_csv(&out_of_ten(vec![mark(name, None, None)])).unwrap();
        let csv = String::from_utf8(csv).unwrap();
        assert_eq!(csv.lines().nth(1).unwrap(), format!("{cell},,,10,passes,,"));
    }
}

#[test]
fn feedback_files_have_safe_and_distinct_names() {
    let marks = out_of_ten(vec![
        mark("Élève_Deux", Some((Platform::Moodle, "12")), None),
        mark("onestudent", Some((Platform::Canvas, "101")), None),
        mark("../One:\n", None, None),
        mark("one", None, None),
        mark("..", None, None),
        mark(&"é".repeat(300), None, None),
    ]);
    let names = [
        "Élève Deux_12_assignsubmission_file_feedback.txt",
        "onestudent_101_feedback.txt",
        "One_feedback.txt",
        "one_feedback (2).txt",
        "Student_feedback.txt",
        &format!("{}_feedback.txt", "é".repeat(48)),
    ];
    let mut zip = ZipArchive::new(Cursor::new(feedback_zip(&marks).unwrap())).unwrap();
    assert_eq!(zip.len(), names.len());
    for (name, row) in names.iter().zip(&marks.rows) {
        assert_eq!(read_to_string(zip.by_name(name).unwrap()).unwrap(), row.feedback);
    }
}
