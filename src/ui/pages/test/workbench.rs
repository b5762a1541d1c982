//! Joins the editor, the console, the report and the stepper to one program.

use std::rc::Rc;

use yew::prelude::*;

use super::console::{JavaConsole, Runs, RunsAction};
use super::editor::{Editor, Wanted, use_source_download};
use super::jumps::jumps;
use super::reports::{Reports, use_reports};
use super::verdict::VerdictBox;
use super::walk::{Walk, Walked, use_walk};
use super::welcome;
use super::work::{hand_over, use_work};
use crate::assignment::Assignment;
use crate::browser::document;
use crate::class::JavaFile;
use crate::editing::Sources;
use crate::java::Location;
use crate::tester::{Failure, Script};
use crate::ui::components::{
    CopyButton, ExerciseChoice, TestReport, prose, task_sheet, worker_failure,
};
use crate::ui::hooks::{Older, Progress, use_worker};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Option<Assignment>,
    pub onchoose: Callback<Option<Assignment>>,
    /// The address of the checker of pasted runs, if that can judge this version.
    pub checker: Option<AttrValue>,
    /// What the page was opened for, while the program is tested by other numbers.
    pub set_aside: Option<Assignment>,
}

#[component]
pub fn Workbench(Props { assignment, onchoose, checker, set_aside }: &Props) -> Html {
    let exercise = assignment.as_ref().map(Assignment::exercise);
    let work = use_work(exercise);
    let files: Rc<Vec<JavaFile>> = use_memo(work.sources(), |sources| sources.files());
    let is_empty = work.sources().is_blank();

    let (test, Reports { latest, played }) =
        use_reports(if is_empty { Vec::new() } else { files.to_vec() }, assignment.clone());
    let is_current = test.current().is_some();
    let tested_as = assignment.clone().or_else(|| played.as_ref()?.assignment.clone());
    let task = use_memo(tested_as, |assignment| assignment.as_ref().map(Assignment::task));

    let runs = use_reducer(Runs::default);
    let run = use_worker(runs.latest.clone(), Older::Finishes);
    let is_outdated = runs.latest.as_ref().is_some_and(|run| run.files != *files);
    let onstart =
        use_callback((work.clone(), runs.dispatcher()), |script: Script, (work, runs)| {
            runs.dispatch(RunsAction::Start(work.sources().files(), script));
        });

    let console_run = run.latest().filter(|_| !is_outdated).map(|screen| &screen.script);
    let Walk { open, stepper, running } = use_walk(&work, console_run);
    let onstep =
        use_callback((open.clone(), runs.dispatcher()), |failure: Rc<Failure>, (open, runs)| {
            // The console's run is another one.
            runs.dispatch(RunsAction::Close);
            open.emit(Walked::Fault(failure));
        });

    let wanted = use_reducer(Wanted::default);
    let onshow = wanted.dispatcher().to_callback();
    let onstarter = Option::as_ref(&task).map(|task| {
        let (work, starter) = (work.clone(), task.starter.clone());
        onshow.reform(move |()| {
            work.replace(|sources| *sources = Sources::typed(&starter));
            let first_comment = starter.lines().position(|line| line.contains("//"));
            Location { file: 0, line: first_comment.unwrap_or_default() + 2 }
        })
    });
    let onadopt = onchoose.reform({
        let work = work.clone();
        move |version: Assignment| {
            hand_over(Some(version.exercise()), Sources::clone(&work.sources()));
            Some(version)
        }
    });
    let ondownload = use_source_download(&work);
    let is_earlier = latest.as_ref().map(Rc::as_ptr) != played.as_ref().map(Rc::as_ptr);
    html! {
        <div class="testbench">
            { jumps() }
            <div class="bench">
                <Editor
                    work={work.clone()}
                    files={Rc::clone(&files)}
                    faults={latest.as_ref().filter(|_| is_current).map(|report| report.lines()).unwrap_or_default()}
                    {running}
                    wanted={*wanted}
                    onstarter={onstarter.clone()}
                    notice={work.notice()}
                    versions={work.versions()}
                >
                    <ExerciseChoice chosen={assignment.clone()} {onchoose} />
                </Editor>
                <JavaConsole runs={runs.clone()} progress={run.clone()} {is_outdated} onstart={&onstart} {is_empty} onstep={open.reform(|()| Walked::Console)} checker={checker.clone()} />
            </div>
            <div class="side stack">
                if let Some(stepper) = stepper { { stepper } }
                if let Progress::Failed { refusal, retry } = &test {
                    { worker_failure("tester", refusal, retry) }
                }
                <VerdictBox latest={latest.clone()} played={played.clone()} {is_current} {is_empty} checker={checker.clone()} {onshow} onstep={&onstep} {ondownload} set_aside={set_aside.clone()} {onadopt}>
                    if is_empty { { welcome::beginnings(&work, exercise, onstarter.as_ref()) } }
                </VerdictBox>
                if let Some(task) = &*task {
                    <section id="task" class="stack tight" tabindex="-1" aria-labelledby="task-title">
                        <h2 id="task-title">{ prose(format!("The task: {}", task.title)) }</h2>
                        { task_sheet(task, "h3") }
                    </section>
                } else {
                    { welcome::exercises(onchoose) }
                }
                <div id="findings" tabindex="-1" class={classes!("stack", "findings", is_earlier.then_some("stale"))} aria-busy={(!is_current).to_string()}>
                    if let Some(report) = played {
                        <TestReport report={Rc::clone(&report)} is_current={is_current && !is_earlier} onreplay={onstart} {onstep} />
                        <div class="tools">
                            <CopyButton label="Copy report" text={latest.unwrap_or(report).to_string()} />
                            <button type="button" onclick={|_| document::print()}>{ "Print report" }</button>
                        </div>
                    }
                </div>
            </div>
        </div>
    }
}
