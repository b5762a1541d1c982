//! A console in which the source runs, and can be typed to.

use std::rc::Rc;

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser::document;
use crate::class::JavaFile;
use crate::jobs::console::{RunJava, RunState};
use crate::logic::Refusal;
use crate::tester::Script;
use crate::ui::components::{CopyButton, Field, Screen, pieces, prose, worker_failure};
use crate::ui::hooks::{Older, Progress, use_refusal, use_worker};

const LONGEST_LINE: usize = 200;

#[derive(Clone, Default, PartialEq)]
pub struct Runs {
    latest: Option<RunJava>,
    /// The source has changed since it began, so its line numbers no longer hold.
    is_outdated: bool,
}

pub enum RunsAction {
    Start(Rc<str>, Script),
    Type(String),
    SourceChanged,
}

impl Reducible for Runs {
    type Action = RunsAction;

    fn reduce(self: Rc<Self>, action: RunsAction) -> Rc<Self> {
        let mut runs = Self::clone(&self);
        match (action, &mut runs.latest) {
            (RunsAction::Start(source, script), latest) => {
                let number = latest.as_ref().map_or(0, |run| run.number + 1);
                let files = vec![JavaFile { path: String::new(), text: source.to_string() }];
                runs = Self { latest: Some(RunJava { number, files, script }), is_outdated: false };
            }
            (RunsAction::Type(line), Some(run)) => run.script.lines.push(line),
            (RunsAction::SourceChanged, Some(_)) if !self.is_outdated => runs.is_outdated = true,
            _ => return self,
        }
        Rc::new(runs)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub runs: UseReducerHandle<Runs>,
    pub onstart: Callback<Script>,
    /// The address of the checker of pasted runs.
    pub checker: String,
}

#[component]
pub fn JavaConsole(Props { runs, onstart, checker }: &Props) -> Html {
    let (section, field) = (use_node_ref(), use_node_ref());
    let (typed, refusal) = (use_state(String::new), use_refusal());
    let progress = use_worker(runs.latest.clone(), Older::Finishes);
    let current = progress.current().filter(|_| !runs.is_outdated);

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
        || runs.is_outdated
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
    let message = match current {
        Some(screen) => screen.message.as_str(),
        None if runs.is_outdated => "The source has changed. Run it again.",
        None if runs.latest.is_some() => "Running…",
        None => "Run the program, and type to it here.",
    };
    let shown = progress.latest().map_or(&[][..], |screen| &screen.console);
    let length: usize = shown.iter().map(|piece| piece.text.len()).sum();
    // The console grows as the program prints, which would push the field out of the window.
    use_effect_with((length, message.to_owned()), {
        let field = field.clone();
        move |_| _ = field.cast().filter(document::has_focus).inspect(document::reveal)
    });
    html! {
        <section ref={section} class="console night stack tight" aria-label="Console">
            <div class="heading-row">
                <h2>{ "Console" }</h2>
                if !shown.is_empty() {
                    <CopyButton label="Copy" text={shown.iter().map(|piece| piece.text.as_str()).collect::<String>()} />
                }
                <button id="start" type="button" class="primary" onclick={onstart.reform(|_| Script::default())}>
                    { "Run" }
                </button>
            </div>
            <Screen label="What the program prints" {length}>
                <pre
                    id="output"
                    translate="no"
                    data-state={current.map(|screen| screen.state.name())}
                    data-line={current.and_then(|screen| screen.at).map(|at| at.line.to_string())}
                >
                    { pieces(shown) }
                </pre>
            </Screen>
            <p class={classes!("run-state", current.and_then(|screen| screen.at).map(|_| "trouble"))} role="status">
                { prose(message.to_owned()) }
                if current.is_some_and(|screen| screen.state == RunState::Unsupported) {
                    { " " }<a href={checker.clone()}>{ "Check a run from your own computer instead" }</a>
                }
            </p>
            if let Progress::Failed { refusal, retry } = &progress {
                { worker_failure("console", refusal, retry) }
            }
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
        </section>
    }
}
