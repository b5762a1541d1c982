//! Joins the editor, the console, the report and the stepper to one program.

use std::rc::Rc;

use yew::prelude::*;

use super::console::{JavaConsole, Runs, RunsAction};
use super::editor::{Editor, use_source_download};
use super::reports::{Reports, use_reports};
use super::stepper::Stepper;
use super::task::TaskSheet;
use super::verdict::VerdictBox;
use super::welcome;
use super::work::use_work;
use crate::assignment::Assignment;
use crate::browser::document;
use crate::check::Exercise;
use crate::class::JavaFile;
use crate::editing::Sources;
use crate::java::Location;
use crate::jobs::step::{Step, Target};
use crate::tester::{Failure, Script};
use crate::ui::components::{CopyButton, ExerciseChoice, TestReport, worker_failure};
use crate::ui::hooks::{Older, Progress, use_worker};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub exercise: Option<Exercise>,
    pub onchoose: Callback<Option<Exercise>>,
    /// The address of the checker of pasted runs.
    pub checker: AttrValue,
}

/// The run that the stepper is open on.
#[derive(Clone, PartialEq)]
enum Walk {
    Console,
    Fault(Rc<Failure>),
}

#[component]
pub fn Workbench(Props { exercise, onchoose, checker }: &Props) -> Html {
    let work = use_work(*exercise);
    let files: Rc<Vec<JavaFile>> = use_memo(work.sources(), |sources| sources.files());
    let is_empty = work.sources().is_blank();

    let (test, Reports { latest, played }) =
        use_reports(if is_empty { Vec::new() } else { files.to_vec() }, *exercise);
    let is_current = test.current().is_some();
    let task = exercise.or_else(|| played.as_ref()?.exercise);

    let runs = use_reducer(Runs::default);
    let run = use_worker(runs.latest.clone(), Older::Finishes);
    let is_outdated = runs.latest.as_ref().is_some_and(|run| run.files != *files);
    let onstart =
        use_callback((work.clone(), runs.dispatcher()), |script: Script, (work, runs)| {
            runs.dispatch(RunsAction::Start(work.sources().files(), script));
        });

    // An edit closes the stepper: its lines would be another program's.
    let (walk, running) =
        (use_state(|| None::<(Rc<Sources>, Walk)>), use_state_eq(|| None::<Location>));
    let onwalk = use_callback((work.clone(), walk.setter()), |opened: Walk, (work, walk)| {
        walk.set(Some((work.sources(), opened)))
    });
    let onstep = use_callback(
        (onwalk.clone(), runs.dispatcher()),
        |failure: Rc<Failure>, (onwalk, runs)| {
            // The console's run is another one.
            runs.dispatch(RunsAction::Close);
            onwalk.emit(Walk::Fault(failure));
        },
    );
    let step_console = onwalk.reform({
        let (needs_run, onstart) = (is_outdated || runs.latest.is_none(), onstart.clone());
        move |_: MouseEvent| {
            needs_run.then(|| onstart.emit(Script::default()));
            Walk::Console
        }
    });
    let opened = walk.as_ref().filter(|(sources, _)| Rc::ptr_eq(sources, &work.sources()));
    let stepper = opened.and_then(|(_, opened)| match opened {
        Walk::Console => {
            Some((run.latest().filter(|_| !is_outdated)?.script.clone(), Target::End, None))
        }
        Walk::Fault(failure) => {
            let explanation = &failure.fault.explanation;
            let fault = format!(
                "This run shows the fault: {}. {}",
                explanation.title.to_lowercase(),
                explanation.rule
            );
            Some((
                failure.script.clone(),
                Target::Fault(failure.cue.clone()),
                Some(AttrValue::from(fault)),
            ))
        }
    });
    let onmove = use_callback(running.setter(), |at: Option<Location>, running| running.set(at));
    let onclose = walk.setter().to_callback().reform(|_: MouseEvent| {
        document::go_to("step");
        None
    });

    let wanted = use_state(|| None::<Rc<Location>>);
    let onshow = wanted.setter().to_callback().reform(|at: Location| Some(Rc::new(at)));
    let onstarter = task.map(|exercise| {
        let work = work.clone();
        Callback::from(move |()| {
            work.replace(|sources| {
                *sources = Sources::typed(&Assignment::handout(exercise).starter())
            });
            document::go_to("source");
        })
    });
    let ondownload = use_source_download(&work);
    let is_earlier = latest != played;
    html! {
        <div class="testbench">
            <nav class="modes jumps" aria-label="Parts of this page">
                for (name, id) in [("Task", "task"), ("Code", "editor"), ("Result", "verdict")] {
                    <button type="button" class={id} onclick={move |_| document::jump_to(id)}>{ name }</button>
                }
            </nav>
            <div class="bench">
                <Editor
                    work={work.clone()}
                    files={Rc::clone(&files)}
                    faults={latest.as_ref().filter(|_| is_current).map(|report| report.lines()).unwrap_or_default()}
                    running={stepper.as_ref().and(*running)}
                    wanted={(*wanted).clone()}
                    onstarter={onstarter.clone()}
                    notice={work.notice()}
                    versions={work.versions()}
                >
                    <ExerciseChoice exercise={*exercise} {onchoose} />
                </Editor>
                <JavaConsole runs={runs.clone()} progress={run.clone()} {is_outdated} onstart={&onstart} onstep={step_console} {checker} />
            </div>
            <div class="side stack">
                if let Some((script, to, fault)) = stepper {
                    <Stepper opening={Rc::new(Step { files: files.to_vec(), script, to })} {fault} {onmove} {onclose} />
                }
                if let Progress::Failed { refusal, retry } = &test {
                    { worker_failure("tester", refusal, retry) }
                }
                <VerdictBox latest={latest.clone()} played={played.clone()} {is_current} {is_empty} {checker} {onshow} onstep={&onstep} {ondownload}>
                    if is_empty { { welcome::beginnings(&work, *exercise, onstarter.as_ref()) } }
                </VerdictBox>
                if let Some(exercise) = task {
                    <TaskSheet {exercise} />
                } else {
                    { welcome::exercises(onchoose) }
                }
                <div class={classes!("stack", "findings", is_earlier.then_some("stale"))} aria-busy={(!is_current).to_string()}>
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
