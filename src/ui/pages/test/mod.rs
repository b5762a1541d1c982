//! Test my program: Java source, a console to run it in, and the report on it.

mod console;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

use self::console::{JavaConsole, Runs, RunsAction};
use self::verdict::VerdictBox;
use crate::browser::document;
use crate::check::Exercise;
use crate::formats::address::Address;
use crate::formats::page::Page;
use crate::jobs::test::{EXAMPLE, TestSource};
use crate::tester::Script;
use crate::ui::catalogue;
use crate::ui::components::{
    CheckTabs, CopyButton, ExerciseChoice, PageLayout, Rules, TestReport, TextArea, worker_failure,
};
use crate::ui::hooks::{Older, Progress, use_address, use_draft, use_replaced, use_worker};

/// The name of the source's draft.
pub const SOURCE: &str = "source";

const RULES: &[&str] = &[
    "The page runs your Java itself, many times over, and chooses every random value. Nothing leaves your browser.",
    "It knows the Java of a first course. Anything else, such as inheritance, lambdas or files, is named with its line.",
    "It finds most of a beginner's compile errors. Where it and javac differ, javac is right.",
];
const RULINGS: &[&str] = &[
    "Your own words, a menu, a debug line and a question whether to play again are no faults.",
    "A crash, an endless loop and a program that never exits are faults. A part that is not written yet is no fault, and earns nothing.",
    "Input that the handout does not cover, such as a word for a number, gets only a note.",
    "Points come only from rules that were seen to hold. What could not be played or read is untested, and the report says why.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Option<Exercise>,
    /// Only for the link to the checker of runs. A program's own combination is found by playing.
    pub combination: String,
}

#[component]
pub fn TestPage(props: &Props) -> Html {
    let exercise = use_state(|| props.exercise);
    let (source, replaced) = (use_draft(SOURCE), use_replaced(SOURCE));
    let runs = use_reducer(Runs::default);
    let combination = props.combination.clone();
    let address = Address::Test { exercise: *exercise, combination: combination.clone() };
    let checker = Address::Check { exercise: *exercise, combination };
    use_address(Some(address.clone()));

    let is_empty = source.text().trim().is_empty();
    let job = TestSource { source: source.text(), exercise: *exercise };
    let test = use_worker(Some(job), Older::IsCancelled);
    let report = test.latest().filter(|_| !is_empty).cloned();
    let marked: Vec<usize> = test
        .current()
        .filter(|_| !is_empty)
        .iter()
        .flat_map(|report| report.lines())
        .map(|at| at.line)
        .collect();

    let area = use_node_ref();
    let onshow = use_callback(area.clone(), |line: usize, area| {
        area.cast().inspect(|area| document::go_to_line(area, line));
    });
    let onchange = {
        let (source, runs) = (source.clone(), runs.dispatcher());
        Callback::from(move |text: Rc<str>| {
            runs.dispatch(RunsAction::SourceChanged);
            source.set(text);
        })
    };
    // The report keeps its callback while the source is typed, and so is not drawn again.
    let newest = use_mut_ref(Rc::<str>::default);
    *newest.borrow_mut() = source.text();
    let onstart = use_callback(runs.dispatcher(), move |script: Script, runs| {
        runs.dispatch(RunsAction::Start(Rc::clone(&newest.borrow()), script));
    });
    html! {
        <PageLayout
            class="check test"
            title={catalogue::entry(Page::Test).title}
            lead="Paste your Java, and see each fault with a run that shows it."
            modes={html! { <CheckTabs current={address} /> }}
        >
            <div class="testbench">
                <div class="stack tight editor">
                    <ExerciseChoice exercise={*exercise} onchoose={exercise.setter().to_callback()} />
                    <TextArea
                        id={SOURCE}
                        label="Java source"
                        placeholder="Paste your program, or drop its .java files here."
                        value={source.text()}
                        {replaced}
                        onchange={&onchange}
                        marked_lines={marked}
                        {area}
                    />
                </div>
                <div class="stack summary">
                    if let Progress::Failed { refusal, retry } = &test {
                        { worker_failure("tester", refusal, retry) }
                    }
                    <VerdictBox test={test.clone()} {is_empty} checker={checker.to_string()} {onshow} />
                    if is_empty {
                        <button type="button" class="primary" onclick={onchange.reform(|_| EXAMPLE.into())}>
                            { "Try an example with a fault" }
                        </button>
                    }
                </div>
                <JavaConsole {runs} onstart={&onstart} checker={checker.to_string()} />
                <div class="stack findings" aria-busy={test.current().is_none().to_string()}>
                    if let Some(report) = report {
                        <TestReport report={Rc::clone(&report)} is_current={test.current().is_some()} onreplay={onstart} />
                        <div class="tools">
                            <CopyButton label="Copy report" text={report.to_string()} />
                            <button type="button" onclick={|_| document::print()}>{ "Print report" }</button>
                        </div>
                    }
                </div>
            </div>
            <Rules rules={RULES} rulings={RULINGS} />
        </PageLayout>
    }
}
