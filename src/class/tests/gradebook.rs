use super::*;
use Platform::{Canvas, Moodle};

/// `{1}` and `{2}` stand for the cells that take the marks of students 1 and 2.
const CANVAS: &str = "\u{feff}Marks for term 1\r\n\r\n\
    Student,ID,SIS User ID,Section,Quiz (51),Escape room (52),Current Score\r\n\
    ,,,,,Manual Posting,\r\n\
    \"    Points Possible\",,,,5.00,10.00,(read only)\r\n\
    \"One, Student\",1,s1,\"A \"\"B\"\"\",4.00,{1},80\r\n\
    \"Deux, Élève\",2,s2,A,,\"{2}\",\r\n\
    \"Three, Student\",3,s3,A,3.00,,60";
const MOODLE: &str = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Geändert;Online-Text\n\
    Teilnehmer/in1;Student One;Abgegeben;{1};10,00;-;\"a;\nb\"\n\
    Teilnehmer/in2;Élève Deux;Abgegeben;{2};10,00;-;\n";

fn with(template: &str, first: &str, second: &str) -> String {
    template.replace("{1}", first).replace("{2}", second)
}

fn fill(gradebook: &[u8], rows: Vec<Mark>) -> Filled {
    let gradebook = Gradebook::read(gradebook).unwrap();
    gradebook.fill(gradebook.columns().last().unwrap().0, &out_of_ten(rows)).unwrap()
}

fn two_marks(platform: Platform) -> Vec<Mark> {
    vec![
        mark("Deux Two", Some((platform, "2")), Some(9.0)),
        mark("One", Some((platform, "1")), Some(7.5)),
    ]
}

fn assert_fills(template: &str, platform: Platform, first: &str) {
    let filled = fill(with(template, "", "").as_bytes(), two_marks(platform));
    assert_eq!(String::from_utf8(filled.bytes).unwrap(), with(template, first, "9"));
    assert_eq!(filled.entries.len(), 2);
}

#[test]
fn only_the_marks_change() {
    assert_fills(CANVAS, Canvas, "7.5");
    assert_fills(MOODLE, Moodle, "7,5");
    assert_fills("Student;ID;Lab (5)\rOne;1;{1}\rTwo;2;{2}", Canvas, "7,5");
    assert_fills(
        "LastName\tFirstName\tID\tLab (5)\nOne\tA\t1\t{1}\nTwo\tB\t2\t{2}\n",
        Canvas,
        "7.5",
    );
    let anonymous = "Identifier,Status,Grade,Maximum Grade\n\
        Participant 1,Submitted,{1},10.00\nParticipant 2,Submitted,{2},10.00\n";
    assert_fills(anonymous, Moodle, "7.5");
    let reordered = "Maximum grade,Grade,Full name,Identifier\n,{1},One,Participant 1\n10,{2},Two,Participant 2\n";
    assert_fills(reordered, Moodle, "7.5");
    let commas = "Lab 3,,,\nIdentifiant,Nom,Note,Note maximale\n\
        Participant 1,One,{1},\"10,00\"\nParticipant 2,Two,{2},\"10,00\"\n";
    assert_fills(commas, Moodle, "\"7,5\"");
}

#[test]
fn another_encoding_is_kept_and_a_short_row_is_lengthened() {
    let filled = fill(b"Student,ID,Section,Lab (5)\n\xc9l\xe8ve,1\nTwo,2,A\n", two_marks(Canvas));
    assert_eq!(filled.bytes, b"Student,ID,Section,Lab (5)\n\xc9l\xe8ve,1,,7.5\nTwo,2,A,9\n");
}

#[test]
fn the_teacher_chooses_among_assignments() {
    let gradebook = Gradebook::read(with(CANVAS, "1", "").as_bytes()).unwrap();
    assert_eq!(gradebook.columns(), [(4, "Quiz (51)".into()), (5, "Escape room (52)".into())]);
    assert_eq!(gradebook.fill(1, &out_of_ten(two_marks(Canvas))), None);
}

#[test]
fn everyone_left_out_is_named() {
    let gradebook = Gradebook::read(with(CANVAS, "", "").as_bytes()).unwrap();
    let marks = out_of_ten(vec![
        mark("onestudent", Some((Canvas, "1")), Some(2.0)),
        mark("deuxélève", Some((Canvas, "2")), None),
        mark("threestudent", Some((Canvas, "33")), Some(1.0)),
    ]);
    let sentences = [
        "The marks are scaled from 10 to the column's 5. For the feedback to say the same, set the total to 5.",
        "Marked, but not found in the gradebook: “threestudent”.",
        "In the gradebook, but matched with no submission: “Three, Student”.",
        "Not filled in, as there is no mark yet: “Deux, Élève”.",
        "A different mark was already there, and is replaced: “One, Student”.",
    ];
    assert_eq!(gradebook.fill(4, &marks).unwrap().sentences, sentences);
}

#[test]
fn names_match_where_there_is_no_id_for_this_platform() {
    let rows = vec![
        mark("student_one", None, Some(1.0)),
        mark("Élève Deux", Some((Moodle, "3")), Some(2.0)),
    ];
    let filled = fill(with(CANVAS, "", "").as_bytes(), rows);
    assert_eq!(filled.bytes, with(CANVAS, "1", "2").as_bytes());
}

#[test]
fn namesakes_are_told_apart_by_their_ids() {
    let gradebook = b"Student,ID,Lab (5)\nOne,1,\nOne,2,4\n";
    let filled = fill(gradebook, vec![mark("one", Some((Canvas, "2")), Some(3.0))]);
    assert_eq!(filled.entries, [("One (2)".to_owned(), "3".to_owned())]);
    let sentences = [
        "In the gradebook, but matched with no submission: “One (1)”.",
        "A different mark was already there, and is replaced: “One (2)”.",
    ];
    assert_eq!(filled.sentences, sentences);
}

#[test]
fn a_doubtful_name_is_not_matched() {
    let gradebook = b"Student,ID,Lab (5)\nOne,1,\nOne,2,\nTwo,3,\nThree,4,\n";
    let mut rows = ["One", "Two", "two", "Three"].map(|name| mark(name, None, Some(1.0))).to_vec();
    rows.push(mark("three", Some((Canvas, "4")), Some(2.0)));
    let filled = fill(gradebook, rows);
    assert_eq!(filled.bytes, b"Student,ID,Lab (5)\nOne,1,\nOne,2,\nTwo,3,\nThree,4,2\n");
    assert_eq!(
        filled.sentences[0],
        "Not filled in, as the name could be more than one student's: \
        “One”, “Two”, “two” and “Three”."
    );
}

#[test]
fn only_columns_that_canvas_takes_marks_in_are_offered() {
    let gradebook = b"Student,ID,Remarks,Lab (5),Final Grade essay (6),New lab,Final Exam (7)\n\
        Points Possible,,,10,10,20,100\nOne,1,,,,,\n";
    let columns = Gradebook::read(gradebook).unwrap().columns();
    assert_eq!(columns.iter().map(|(index, _)| *index).collect::<Vec<_>>(), [3, 5, 6]);
}

#[test]
fn a_moodle_id_under_another_name_gets_no_mark() {
    let filled = fill(
        with(MOODLE, "", "").as_bytes(),
        vec![mark("Team Red", Some((Moodle, "1")), Some(1.0))],
    );
    assert_eq!(filled.entries, []);
    assert_eq!(
        filled.sentences[0],
        "Not filled in, as the worksheet has that id under another name: “Team Red”."
    );
}

#[test]
fn a_worksheet_in_another_language_gets_comments_as_html_and_keeps_its_locked_rows() {
    let worksheet = "ID;Name;Bewertung;Bestwertung;Änderbar;Abgabe;Bewertet;Feedback\n\
        Teilnehmer/in1;One;{1};10,00;Ja;-;-;{2}\nTeilnehmer/in2;Two;;10,00;Nein;-;-;\n";
    let mut marks = two_marks(Moodle);
    marks[1].comment = "=\"i<n\" & more;\ngood".into();
    let filled = fill(with(worksheet, "", "").as_bytes(), marks);
    let expected = with(worksheet, "7,5", "\"&#61;\"\"i&lt;n\"\" & more;<br>good\"");
    assert_eq!(String::from_utf8(filled.bytes).unwrap(), expected);
}

#[test]
fn a_comment_joins_the_one_in_the_worksheet_once() {
    let worksheet = "Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 1,One,{1},10,{2}\n";
    let marks =
        || vec![Mark { comment: "Good".into(), ..mark("One", Some((Moodle, "1")), Some(9.0)) }];
    let filled = fill(with(worksheet, "", "Extension").as_bytes(), marks());
    assert_eq!(filled.bytes, with(worksheet, "9", "Extension<br>Good").as_bytes());
    assert_eq!(fill(&filled.bytes, marks()).bytes, filled.bytes);
}

#[test]
fn other_files_are_refused() {
    for (bytes, cause) in [
        (&b""[..], "The file is not a Canvas gradebook"),
        (b"Name,Mark\nOne,3\n", "The file is not a Canvas gradebook"),
        (b"Student,ID,Lab\n\"One,1,\n", "The file is not a Canvas gradebook"),
        (b"Login,Name,Group,Year\ns1,One,A,2\ns2,Two,B,2\n", "The file is not a Canvas gradebook"),
        (b"Student,ID,Lab\n", "The gradebook has no students."),
        (b"Student,ID,Section,Final Score\nOne,1,A,\n", "The gradebook has no assignment."),
        (b"PK\x03\x04\0", "The gradebook is not a CSV file in UTF-8."),
    ] {
        let refusal = Gradebook::read(bytes).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn no_changed_byte_makes_a_gradebook_that_cannot_be_read_back() {
    for (template, platform) in [(CANVAS, Canvas), (MOODLE, Moodle)] {
        let whole = with(template, "", "").into_bytes();
        for (at, byte) in (0..whole.len()).flat_map(|at| b"\",;\n\r\xff".map(|byte| (at, byte))) {
            let mut changed = whole.clone();
            changed[at] = byte;
            let Ok(gradebook) = Gradebook::read(&changed) else { continue };
            let filled =
                gradebook.fill(gradebook.columns()[0].0, &out_of_ten(two_marks(platform))).unwrap();
            assert!(Gradebook::read(&filled.bytes).is_ok());
        }
    }
}
