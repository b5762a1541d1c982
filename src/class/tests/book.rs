//! A teacher's work on a class.

use super::*;

const LOCK: &str = include_str!("../../../tests/solutions/lock-exact/Handout.java");

fn class_of(files: &[(&str, &str)]) -> Class {
    let files: Vec<_> = files.iter().map(|(path, text)| (*path, text.as_bytes())).collect();
    marked(Class::new(read(&files).unwrap(), Some(Assignment::handout(Exercise::LockExact))))
}

fn give(class: &mut Class, id: RowId, mark: &str) {
    let scale = class.scale();
    class.change(id, |change| change.give(mark.into(), scale));
}

fn outline_of(class: &Class) -> Vec<String> {
    outline(&class.rows.iter().map(|row| Submission::clone(&row.submission)).collect::<Vec<_>>())
}

#[test]
fn a_mark_that_was_meant_for_a_total_to_come_stays_and_then_keeps_its_share() {
    let mut class = class_of(&[("one.java", LOCK)]);
    give(&mut class, 0, "80");
    assert_eq!(class.marks().unwrap_err().to_string(), "The mark of one: A mark is from 0 to 7.");
    class.settings.out_of = "100".into();
    assert_eq!(marks_of(&class), [Some(80.0)]);
    let scale = class.scale();
    class.change_all(|change| change.settle(scale));
    class.settings.out_of = "200".into();
    assert_eq!(marks_of(&class), [Some(160.0)]);
}

#[test]
fn a_mark_that_fits_both_totals_waits_for_the_teacher() {
    let mut class = class_of(&[("one.java", LOCK)]);
    give(&mut class, 0, "3,5");
    class.settings.out_of = "2".into();
    assert_eq!(marks_of(&class), [Some(1.0)]);
    class.settings.out_of = "20".into();
    assert_eq!(class.rows[0].mark(class.scale()), Ok(Some(3.5)));
    assert!(class.marks().is_err());
    class.change(0, |change| change.predates_total = false);
    assert_eq!(marks_of(&class), [Some(10.0)]);
}

#[test]
fn rounding_takes_a_half_up_and_never_passes_the_total() {
    let mark = |out_of, rounding, points, total| {
        Scale { out_of, is_set: true, rounding }.mark(points, total)
    };
    assert_eq!(mark(10.0, Rounding::Hundredths, 6.0, 7.0), 8.57);
    assert_eq!(mark(10.0, Rounding::Tenths, 6.0, 7.0), 8.6);
    assert_eq!(mark(10.0, Rounding::Halves, 6.0, 7.0), 8.5);
    assert_eq!(mark(10.0, Rounding::Whole, 85.0, 100.0), 9.0);
    assert_eq!(mark(100.0, Rounding::Whole, 0.285, 1.0), 29.0);
    assert_eq!(mark(2.4, Rounding::Whole, 7.0, 7.0), 2.4);
    assert_eq!(mark(2.6, Rounding::Whole, 99.0, 100.0), 2.6);
}

#[test]
fn a_resubmission_keeps_the_mark_and_the_comment_for_another_look() {
    let broken = LOCK.replace("&&", "||");
    let mut class = class_of(&[
        ("one_1_11_A.java", &broken),
        ("two_2_12_A.java", LOCK),
        ("three_3_15_A.java", LOCK),
    ]);
    give(&mut class, 0, "5");
    class.change_all(|change| change.comment = "Noted".into());
    let late = class_of(&[
        ("four_LATE_4_21_A.java", LOCK),
        ("one_1_22_A-1.java", LOCK),
        ("three_3_13_A.java", &broken),
        ("two_2_12_A.java", LOCK),
    ]);
    let arrivals = [
        Arrival::NewStudent,
        Arrival::Resubmission(0),
        Arrival::Outdated(1),
        Arrival::Unchanged(2),
    ];
    assert_eq!(class.arrivals(&late), arrivals);

    class.add(&late);
    let class = marked(class);
    assert_eq!(marks_of(&class), [Some(5.0), Some(7.0), Some(7.0), Some(7.0)]);
    let changes = class.rows.iter().map(|row| (row.change.comment.as_str(), row.change.look));
    let expected = [
        ("Noted", Look::Again),
        ("Noted", Look::NotYet),
        ("Noted", Look::NotYet),
        ("", Look::NotYet),
    ];
    assert_eq!(changes.collect::<Vec<_>>(), expected);
    assert_eq!(class.rows[0].earned(class.scale()), Some(7.0));
    assert_eq!(class.feedback().unwrap()[0].stem, "one_1_22_feedback");
}

#[test]
fn work_without_an_id_goes_to_a_student_only_if_the_name_is_sure() {
    let sections = Class::new(download("same-name.zip"), None);
    let arrivals =
        |path| sections.arrivals(&class_of(&[(path, LOCK), ("Section A/Zed/A.java", LOCK)]))[0];
    assert_eq!(arrivals("Bo.java"), Arrival::Resubmission(2));
    assert_eq!(arrivals("Section B/Ann Lee/A.java"), Arrival::Resubmission(1));
    assert_eq!(arrivals("Section B/Bo/A.java"), Arrival::NewStudent);
    assert_eq!(arrivals("Ann Lee.java"), Arrival::NewStudent);

    let mut class = class_of(&[("onestudent_1_11_A.java", "class A {}")]);
    class.add(&class_of(&[("Student One.java", LOCK)]));
    assert!(class.marks().is_err());
    class.move_file(1, "Student One.java", "onestudent");
    class.confirm_grouping();
    assert_eq!(outline_of(&class), ["onestudent #1: A.java Student One.java"]);
    assert_eq!(marks_of(&marked(class)), [Some(7.0)]);
}

#[test]
fn work_that_came_by_email_replaces_the_upload_and_keeps_its_mark_and_its_feedback_name() {
    let download = class_of(&[("onestudent_LATE_1_11_A.java", "class A {}")]);
    let mut class = download.clone();
    give(&mut class, 0, "2");
    class.add(&class_of(&[("Student One.java", LOCK)]));
    for (mark, may_join) in [("7", false), ("", true)] {
        give(&mut class, 1, mark);
        assert_eq!(class.rows[0].may_take_in(&class.rows[1], class.scale()), may_join);
    }
    class.join(1, 0);
    // The platform still has the earlier work.
    class.add(&download);
    let class = marked(class);
    assert!(class.rows[0].submission.is_late);
    assert_eq!(class.rows.len(), 1);
    assert_eq!(class.rows[0].submission.files[0].text, LOCK);
    assert_eq!((marks_of(&class), class.rows[0].change.look), (vec![Some(2.0)], Look::Again));
    assert_eq!(class.feedback().unwrap()[0].stem, "onestudent_1_11_feedback");
}

#[test]
fn guessed_students_are_regrouped_and_confirmed_before_a_mark_leaves() {
    let mut class = class_of(&[
        ("A/One/L.java", LOCK),
        ("A/Two/L.java", LOCK),
        ("A/Two/D.java", "class D {}"),
        ("A/Zed/L.class", ""),
        ("B/One/L.java", LOCK),
    ]);
    assert!(class.marks().is_err());
    class.split(0);
    assert_eq!(outline_of(&class), ["B: One/L.java", "One: L.java", "Two: L.java D.java", "Zed:"]);
    class.move_file(1, "One/L.java", "Three");
    class.confirm_grouping();
    let class = marked(class);
    assert_eq!(class.labels(), ["One", "Two", "Zed", "Three"]);
    assert_eq!(marks_of(&class), [Some(7.0), Some(7.0), None, Some(7.0)]);
}

#[test]
fn feedback_has_one_mark_and_says_what_a_repair_changed() {
    let mut class = class_of(&[(
        "one.java",
        &LOCK.replace("int first = in.nextInt();", "int first = in.nextInt()"),
    )]);
    class.settings.out_of = "100".into();
    let repair = [JavaFile { path: "one.java".into(), text: LOCK.into() }];
    class.change(0, |change| change.repair = Some(repair.into()));
    let mut class = marked(class);
    assert_eq!(class.rows[0].repaired.as_ref().unwrap().earned(class.scale()), Some(100.0));
    assert_eq!(marks_of(&class), [Some(0.0)]);

    give(&mut class, 0, "80");
    let text = &class.feedback().unwrap()[0].text;
    assert!(
        text.starts_with("one\nMark: 80 of 100, set by the teacher\n\nLine 7 does not compile."),
        "{text}"
    );
    let changed = "Line 7 of one.java\n    was: int first = in.nextInt()\n    now: int first = in.nextInt();\n";
    assert!(text.contains(&format!("{changed}\nWith that repair: Every rule holds.")), "{text}");
    assert!(!text.contains("Points") && !text.contains("of 7"), "{text}");
}

#[test]
fn the_columns_are_on_the_marks_scale() {
    let mut class = class_of(&[("one.java", LOCK)]);
    class.settings.out_of = "14".into();
    assert_eq!(class.marks().unwrap().rows[0].parts, [Some(2.0); 7]);
}

#[test]
fn a_test_of_work_that_has_since_been_replaced_is_dropped() {
    let mut class = Class::new(
        read(&[("one.java", LOCK.as_bytes())]).unwrap(),
        Some(Assignment::handout(Exercise::LockExact)),
    );
    let trial = class.trials().next().unwrap();
    class.add(&class_of(&[("one.java", &LOCK.replace("&&", "||"))]));
    class.record(&trial, trial.work());
    assert_eq!(marks_of(&class), [None]);
}

#[test]
fn a_saved_class_fills_gaps_and_flags_marks_that_differ() {
    let mut here = class_of(&[("one.java", LOCK), ("two.java", LOCK)]);
    let mut saved = here.clone();
    here.change(0, |change| change.comment = "Here".into());
    give(&mut here, 1, "2");
    give(&mut saved, 0, "5");
    give(&mut saved, 1, "3");
    saved.change(0, |change| change.comment = "There".into());
    assert_eq!(here.clashes(&saved), 1);
    here.add(&saved);
    assert_eq!(marks_of(&here), [Some(5.0), Some(2.0)]);
    assert_eq!(
        (&*here.rows[0].change.comment, here.rows[1].change.look),
        ("Here\nThere", Look::Again)
    );
}

#[test]
fn a_moodle_id_under_another_name_is_another_student() {
    let class = class_of(&[("One_7_assignsubmission_file/A.java", LOCK)]);
    let other = class_of(&[("Team Red_7_assignsubmission_file/A.java", LOCK)]);
    assert_eq!(class.arrivals(&other), [Arrival::NewStudent]);
}

#[test]
fn regrouping_loses_no_file_and_no_word_of_an_unread_one() {
    let mut class = class_of(&[("onestudent_1_11_A.java", "class A {}")]);
    class.add(&class_of(&[("A.java", LOCK), ("x_1.java", "class X {}")]));
    class.move_file(1, "A.java", "onestudent");
    assert_eq!(outline_of(&class)[0], "onestudent #1: A.java A/A.java");
    assert!(class.rows[0].submission.is_guessed);

    std::rc::Rc::make_mut(&mut class.rows[1].submission).unread.push("Unread.".into());
    class.move_file(2, "x_1.java", "Two");
    assert_eq!(class.rows[1].submission.unread, ["Unread."]);
}

#[test]
fn where_most_programs_keep_other_numbers_no_mark_counts_until_the_teacher_answers() {
    let usual = include_str!("../../../tests/solutions/lock-tolerant/Handout.java");
    let wider = usual.replace("<= 3", "<= 5");
    let class = |programs: [&str; 4]| {
        let files = ["a_1_1_A.java", "b_2_2_A.java", "c_3_3_A.java", "d_4_4_A.java"];
        let files: Vec<_> = files.into_iter().zip(programs.map(str::as_bytes)).collect();
        marked(Class::new(read(&files).unwrap(), Some(Assignment::handout(Exercise::LockTolerant))))
    };
    assert_eq!(class([&wider, &wider, usual, usual]).other_numbers(), None);

    let mut class = class([&wider, &wider, usual, "class A {"]);
    let OtherNumbers { version, keeping_it, played } = class.other_numbers().unwrap();
    assert_eq!((keeping_it, played), (2, 3));
    assert!(class.marks().is_err() && class.marked_rows().iter().all(|row| row.marked.is_none()));

    let mut stopped = class.clone();
    stopped.rows[2].marked = None;
    assert!(stopped.marks().is_err());

    class.settings.confirmed = class.assignment();
    assert_eq!(marks_of(&class), [4.0, 4.0, 7.0, 0.0].map(Some));
    class.settings.choice = Choice::Chosen(version);
    assert_eq!(marks_of(&marked(class)), [7.0, 7.0, 4.0, 0.0].map(Some));
}
