//! A run in the console, and the same run in the stepper.

use super::console::{RunJava, RunState, Screen, Session};
use super::step::{Moment, Step, Stepper, Target};
use crate::class::JavaFile;
use crate::java::Location;
use crate::tester::Script;

const MAIN: &str = "class Main { public static void main(String[] args) {
    System.out.println((int) (Math.random() * 10));
    Dial.turn(new java.util.Scanner(System.in).nextInt());
} }";
const DIAL: &str = "class Dial {\n static void turn(int by) {\n by = 40 / by;\n} }";

fn files(dial: &str) -> Vec<JavaFile> {
    let file = |(path, text): (&str, &str)| JavaFile { path: path.into(), text: text.into() };
    [("Main.java", MAIN), ("Dial.java", dial)].map(file).into()
}

fn screen(files: Vec<JavaFile>, lines: &[&str]) -> Screen {
    let script =
        Script { lines: lines.iter().map(|&line| line.into()).collect(), ..Script::default() };
    let job = RunJava { number: 0, files, script };
    Session::for_job(None, &job).catch_up(&job.script, || Ok(0.75))
}

fn printed(moment: &Moment) -> String {
    moment.console.iter().map(|piece| piece.text.as_str()).collect()
}

#[test]
fn a_run_names_the_file_and_gives_back_what_it_took() {
    let crashed = screen(files(DIAL), &["0", "never read"]);
    assert_eq!(
        (crashed.state, crashed.at),
        (RunState::Crashed, Some(Location { file: 1, line: 3 }))
    );
    assert_eq!(
        crashed.message,
        "Line 3 of Dial.java crashed with java.lang.ArithmeticException: / by zero. \
         Likely cause: a division or a % by zero."
    );
    assert_eq!((crashed.script.lines, crashed.script.rolls), (vec!["0".to_owned()], vec![0.75]));

    let alone = JavaFile { path: "Main.java".into(), text: format!("{MAIN}{DIAL}") };
    assert_eq!(screen(vec![alone], &[]).message, "Line 3 waits for you to type.");
}

#[test]
fn the_stepper_walks_the_run_that_the_console_made() {
    let mut stepper = Stepper::default();
    let mut moment = |script: &Script, to| {
        stepper.moment(Step { files: files(DIAL), script: script.clone(), to }).unwrap()
    };
    let crashed = screen(files(DIAL), &["0"]);
    let end = moment(&crashed.script, Target::End);
    assert_eq!((end.number, end.last, end.at), (3, 3, crashed.at));
    assert_eq!((end.message, end.console), (Some(crashed.message), crashed.console));
    for (number, console) in [(2, "7\n0\n"), (1, "7\n"), (0, "")] {
        let earlier = moment(&crashed.script, Target::Number(number));
        assert_eq!((printed(&earlier), earlier.message), (console.to_owned(), None));
    }

    let waiting = moment(&screen(files(DIAL), &[]).script, Target::Number(99));
    assert_eq!((waiting.number, waiting.at), (2, Some(Location { file: 0, line: 3 })));
    assert_eq!(waiting.message.unwrap(), "Line 3 of Main.java waits for you to type.");
}

#[test]
fn a_program_that_does_not_compile_has_no_steps() {
    let job = Step {
        files: files(&DIAL.replace("by;", "by")),
        script: Script::default(),
        to: Target::End,
    };
    assert!(Stepper::default().moment(job).unwrap_err().starts_with("Line 3 of Dial.java: "));
}
