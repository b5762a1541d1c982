//! The downloads and gradebooks in `tests/cases/downloads`.

use super::*;

fn class(name: &str) -> Class {
    marked(Class::new(download(name), None))
}

/// What goes into the last column that takes marks, as `name mark`.
fn filled(zip: &str, gradebook: &str) -> (Vec<String>, Filled) {
    let gradebook = Gradebook::read(&case(gradebook)).unwrap();
    let class = marked(Class::new(download(zip), Some(Assignment::handout(Exercise::LockExact))));
    let filled =
        gradebook.fill(gradebook.columns().last().unwrap().0, &class.marks().unwrap()).unwrap();
    (filled.entries.iter().map(|(name, mark)| format!("{name} {mark}")).collect(), filled)
}

#[test]
fn each_download_gives_its_students() {
    for (name, students) in [
        ("canvas-plain", "alderada 1, birch3rdbo 1, müllerørnzoë 1, studenttest 1, 李明 1"),
        ("canvas-parts", "alderada 2, birchben 2"),
        ("canvas-anon-twofiles", "anon_a9BcD 2, anon_Xk3Pq 2"),
        ("canvas-group", "lab_2group 1, team1 1"),
        ("moodle-plain", "Ada Alder 1, Bo ONeil 3rd 1, Zoë Müller-Ørn 1, 李 明 1"),
        (
            "moodle-blind",
            "Participant (501) 1, Participant (502) 1, Participant (503) 1, Participant (504) 1",
        ),
        ("moodle-group-collide", "Team Blue 1, Team Red 1"),
        ("blackboard", "Ada Alder 1, Ben Birch 2, Cy Cedar 1"),
        ("d2l-folders", "Ada Alder 1, Ben Birch 2"),
        ("d2l-flat", "Ada Alder 1, Ben Birch 2, Cy Cedar 1"),
        ("groups", "Ann 1, Bo 1, Cy 1, Di 1"),
        ("same-name", "Ann Lee (Section A) 0, Ann Lee (Section B) 0, Bo 1, Cy 1"),
    ] {
        let class = Class::new(download(&format!("{name}.zip")), None);
        let counts = class.rows.iter().map(|row| row.submission.files.len());
        let found =
            class.labels().into_iter().zip(counts).map(|(label, files)| format!("{label} {files}"));
        assert_eq!(found.collect::<Vec<_>>().join(", "), students);
        assert!(!class.has_guesses(), "{name}");
    }
}

#[test]
fn of_two_parts_the_one_for_the_exercise_is_marked() {
    for exercise in [Exercise::LockExact, Exercise::LockTolerant] {
        let class =
            marked(Class::new(download("canvas-parts.zip"), Some(Assignment::handout(exercise))));
        assert_eq!(marks_of(&class), [Some(7.0); 2]);
    }
}

#[test]
fn faulty_programs_do_not_outvote_those_that_work() {
    let class = class("detect-2ok-3or.zip");
    assert_eq!(class.assignment(), Some(Assignment::handout(Exercise::LockExact)));
    assert_eq!(marks_of(&class)[..2], [Some(7.0); 2]);
}

#[test]
fn a_class_that_is_split_between_exercises_gets_no_marks_until_one_is_chosen() {
    let mut class = marked(Class::new(download("reload-exercise.zip").split_off(1), None));
    assert!(matches!(&class.settings.choice, Choice::Detected(votes) if votes.leave_doubt()));
    assert_eq!(marks_of(&class), [None; 3]);
    class.settings.choice = Choice::Chosen(Assignment::handout(Exercise::LockTolerant));
    assert_eq!(marks_of(&marked(class)), [Some(4.0), Some(7.0), None]);
}

#[test]
fn a_file_that_cannot_be_read_is_not_a_compile_error() {
    let class = class("helper-utf16.zip");
    assert_eq!(marks_of(&class), [None, Some(7.0)]);
    assert!(class.rows[0].reason().contains("Help.java” is not plain text in UTF-8"));

    let program = |line: &[u8]| {
        [b"class A { public static void main(String[] a) {\n", line, b"\n} }"].concat()
    };
    let (name, comment) = (program(b"int n\xfamero = 1;"), program(b"// n\xfamero\nint n = 1"));
    let class = marked(Class::new(
        read(&[("one.java", &name), ("two.java", &comment)]).unwrap(),
        Some(Assignment::handout(Exercise::LockExact)),
    ));
    assert_eq!(marks_of(&class), [None, Some(0.0)]);
    assert!(class.rows[0].reason().contains("not saved as UTF-8"));
}

#[test]
fn each_member_of_a_moodle_group_gets_its_mark() {
    let (entries, _) = filled("moodle-group-collide.zip", "moodle-group-collide.csv");
    assert_eq!(entries, ["Cy Cedar 85.71", "Di Dogwood 85.71", "Ada Alder 100", "Ben Birch 100"]);
}

#[test]
fn ids_match_where_names_are_hidden_or_a_spreadsheet_has_had_them() {
    for (zip, gradebook, count) in [
        ("canvas-plain.zip", "canvas-plain.csv", 5),
        ("canvas-plain.zip", "canvas-float-ids.csv", 5),
        ("canvas-group.zip", "canvas-group.csv", 2),
        ("moodle-plain.zip", "moodle-plain.csv", 4),
        ("moodle-blind.zip", "moodle-plain.csv", 4),
    ] {
        assert_eq!(filled(zip, gradebook).0.len(), count, "{zip} {gradebook}");
    }
}

#[test]
fn excused_and_locked_students_are_named_and_left_alone() {
    let (entries, excused) = filled("canvas-plain.zip", "canvas-ex.csv");
    assert_eq!(entries, ["Alder, Ada 100", "Birch 3rd, Bo 100", "Student, Test 100"]);
    assert!(
        excused.sentences.contains(&"Left as EX or N/A: “Müller-Ørn, Zoë” and “李, 明”.".into())
    );
    let written = String::from_utf8(excused.bytes).unwrap();
    assert!(written.contains("9.50,N/A,") && written.contains("9.50,EX,"));

    let (entries, locked) = filled("moodle-plain.zip", "moodle-locked.csv");
    assert_eq!(entries.len(), 3);
    assert!(locked.sentences.last().unwrap().ends_with("cannot be changed: “Bo O'Neil 3rd”."));
}

#[test]
fn a_worksheet_with_a_scale_is_refused() {
    let refusal = Gradebook::read(&case("moodle-scale.csv")).unwrap_err().to_string();
    assert!(refusal.starts_with("This worksheet is graded on a scale"), "{refusal}");
}

#[test]
fn no_column_is_chosen_by_a_guess() {
    let marks = class("canvas-plain.zip").marks().unwrap().into();
    let bytes = std::rc::Rc::new(case("canvas-next.csv").into());
    let preview = crate::jobs::class::FillGradebook { bytes, column: None, marks }.work().unwrap();
    assert_eq!((preview.columns.len(), preview.filled), (2, None));
    assert_eq!(preview.names[0], (0, "Alder, Ada".into()));
}
