//! A console in which the source runs, and can be typed to.

use std::rc::Rc;

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser::document;
use crate::class::JavaFile;
use crate::jobs::console::{self, RunJava, RunState};
use crate::logic::Refusal;
use crate::tester::Script;
use crate::ui::components::{CopyButton, Field, Screen, pieces, prose, worker_failure};
use crate::ui::hooks::{Progress, use_refusal};

const LONGEST_LINE: usize = 200;

/// The console's latest run.
#[derive(Clone, Default, PartialEq)]
pub struct Runs {
    pub latest: Option<RunJava>,
    is_closed: bool,
}

pub enum RunsAction {
    Start(Vec<JavaFile>, Script),
    Type(String),
    Close,
}

impl Reducible for Runs {
    type Action = RunsAction;

    fn reduce(self: Rc<Self>, action: RunsAction) -> Rc<Self> {
        let mut runs = Self::clone(&self);
        match (action, &mut runs.latest) {
            (RunsAction::Start(files, script), latest) => {
                let number = latest.as_ref().map_or(0, |run| run.number + 1);
                runs = Self { latest: Some(RunJava { number, files, script }), is_closed: false };
            }
            (RunsAction::Type(line), Some(run)) => {
                run.script.lines.push(line);
                runs.is_closed = false;
            }
            (RunsAction::Type(_), None) => {}
            (RunsAction::Close, _) => runs.is_closed = true,
        }
        Rc::new(runs)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub runs: UseReducerHandle<Runs>,
    pub progress: Progress<console::Screen>,
    /// The source has changed since the run began, so its line numbers no longer hold.
    pub is_outdated: bool,
    pub onstart: Callback<Script>,
    pub is_empty: bool,
    pub onstep: Callback<()>,
    /// The address of the checker of pasted runs, if that can judge this version.
    pub checker: Option<AttrValue>,
}

/// Without a run of the source as it stands, it is one row, and leaves its room to the editor.
#[component]
pub fn JavaConsole(
    Props { runs, progress, is_outdated, is_empty, onstart, onstep, checker }: &Props,
) -> Html {
    let (section, field) = (use_node_ref(), use_node_ref());
    let (typed, refusal) = (use_state(String::new), use_refusal());
    let current = progress.current().filter(|_| !is_outdated);

    // A replay may be started from far down the report.
    use_effect_with(runs.latest.as_ref().map(|run| run.number), {
        let (section, field, refusal) = (section.clone(), field.clone(), refusal.dispatcher());
        move |number| {
            if number.is_some() {
                refusal.dispatch(None);
                field.cast().inspect(document::focus);
                section.cast::<Element>().inspect(document::reveal);
            }
        }
    });
    let is_over = runs.latest.is_none()
        || *is_outdated
        || current.is_some_and(|screen| screen.state != RunState::Waiting);
    // The field is read and emptied at once, so that fast typing cannot outrun a render.
    let submit = Callback::from({
        let (field, typed, refusal, runs) =
            (field.clone(), typed.setter(), refusal.dispatcher(), runs.dispatcher());
        move |()| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            let line = field.value();
            if is_over {
                return refusal.dispatch(Some(Refusal::new(
                    "No program is waiting for a line. Run it first.",
                )));
            }
            if line.chars().count() > LONGEST_LINE {
                return refusal.dispatch(Some(Refusal::new(
                    "That is over the limit of 200 characters for a line.",
                )));
            }
            field.set_value("");
            typed.set(String::new());
            refusal.dispatch(None);
            runs.dispatch(RunsAction::Type(line));
        }
    });
    // To step needs a run, and starts one if there is none.
    let begin = |is_stepped: bool| {
        let (onstart, onstep, refusal) = (onstart.clone(), onstep.clone(), refusal.dispatcher());
        let (is_empty, starts) = (*is_empty, !is_stepped || *is_outdated || runs.latest.is_none());
        move |_: MouseEvent| {
            if is_empty {
                return refusal.dispatch(Some(Refusal::new("There is no program to run yet.")));
            }
            if starts {
                onstart.emit(Script::default());
            }
            if is_stepped {
                onstep.emit(());
            }
        }
    };
    let message = match current {
        Some(screen) => screen.message.as_str(),
        None => "Running…",
    };
    let shown = progress.latest().map_or(&[][..], |screen| &screen.console);
    let length: usize = shown.iter().map(|piece| piece.text.len()).sum();
    // The console grows as the program prints, which would push the field out of the window.
    use_effect_with((length, message.to_owned()), {
        let field = field.clone();
        move |_| _ = field.cast().filter(document::has_focus).inspect(document::reveal)
    });
    let (is_open, at) = (
        runs.latest.is_some() && !runs.is_closed && !is_outdated,
        current.and_then(|screen| screen.at),
    );
    html! {
        <section ref={section} class="console night stack tight" aria-label="Console">
            <div class="stack tight" hidden={!is_open}>
                <Screen label="What the program prints" {length}>
                    <pre id="output" translate="no" data-state={current.map(|screen| screen.state.name())} data-line={at.map(|at| at.line.to_string())}>
                        { pieces(shown) }
                    </pre>
                </Screen>
                <div class="heading-row">
                    <p class={classes!("run-state", at.map(|_| "trouble"))} role="status">
                        { prose(message.to_owned()) }
                        if let Some(checker) = checker.as_ref().filter(|_| current.is_some_and(|screen| screen.state == RunState::Unsupported)) {
                            { " " }<a href={checker.clone()}>{ "Check a run from your own computer instead" }</a>
                        }
                    </p>
                    <CopyButton label="Copy" text={shown.iter().map(|piece| piece.text.as_str()).collect::<String>()} />
                    <button type="button" onclick={runs.dispatcher().to_callback().reform(|_| RunsAction::Close)}>{ "Hide" }</button>
                </div>
            </div>
            if let Progress::Failed { refusal, retry } = progress {
                { worker_failure("console", refusal, retry) }
            }
            <div class="row controls">
                <button id="start" type="button" class="primary" onclick={begin(false)}>{ "Run" }</button>
                <Field
                    id="answer"
                    class="inline"
                    label="Input"
                    input_ref={field}
                    value={(*typed).clone()}
                    announcement={(*refusal).clone()}
                    oninput={typed.setter().to_callback()}
                    onenter={submit}
                />
                <button id="step" type="button" onclick={begin(true)}>{ "Step" }</button>
            </div>
        </section>
    }
}
