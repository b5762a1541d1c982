//! Walks a run forwards and backwards, a statement at a time.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::board::board;
use crate::browser::document;
use crate::java::Location;
use crate::jobs::step::{Moment, Step, Target};
use crate::logic::Refusal;
use crate::ui::components::{Alert, Screen, pieces, prose, worker_failure};
use crate::ui::hooks::{Announcement, Older, Progress, use_worker};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The run, and the moment at which to open it.
    pub opening: Rc<Step>,
    /// What went wrong in it, if it is the run of a fault.
    pub fault: Option<AttrValue>,
    pub onmove: Callback<Option<Location>>,
    pub onclose: Callback<MouseEvent>,
}

#[component]
pub fn Stepper(Props { opening, fault, onmove, onclose }: &Props) -> Html {
    // Read at each click, so that fast clicks add up before the worker has answered the first.
    let number = use_memo(Rc::clone(opening), |_| Cell::new(None::<usize>));
    let to = number.get().map_or_else(|| opening.to.clone(), Target::Number);
    let progress = use_worker(Some(Step { to, ..Step::clone(opening) }), Older::Finishes);
    let latest = progress.latest().map(|answer| answer.as_ref().as_ref());
    let moment = latest.and_then(Result::ok);
    let (shown, last) = moment.map_or((0, 0), |moment| (moment.number, moment.last));
    let wanted = number.get().unwrap_or(shown);

    let redraw = use_force_update();
    let go = Callback::from(move |(from, by): (Option<usize>, isize)| {
        number
            .set(Some(from.or(number.get()).unwrap_or(shown).saturating_add_signed(by).min(last)));
        redraw.force_update();
    });
    let (section, back) = (use_node_ref(), use_node_ref());
    use_effect_with((section.clone(), back.clone(), fault.clone()), |(section, back, _)| {
        back.cast().inspect(document::focus);
        section.cast().inspect(document::reveal);
    });
    use_effect_with((moment.and_then(|moment| moment.at), onmove.clone()), |(at, onmove)| {
        onmove.emit(*at)
    });
    let onkeydown = {
        let go = go.clone();
        move |event: KeyboardEvent| {
            let is_on_button = event
                .target_dyn_into::<Element>()
                .is_some_and(|target| target.tag_name() == "BUTTON");
            match event.key().as_str() {
                "ArrowLeft" if is_on_button && !event.alt_key() => go.emit((None, -1)),
                "ArrowRight" if is_on_button && !event.alt_key() => go.emit((None, 1)),
                _ => {}
            }
        }
    };
    let scrub = go.reform(|event: InputEvent| {
        (event.target_unchecked_into::<HtmlInputElement>().value().parse().ok(), 0)
    });
    let current = moment.filter(|_| progress.current().is_some());
    html! {
        <section
            id="stepper"
            ref={section}
            class="stack tight"
            aria-labelledby="stepper-title"
            data-line={current.map(|moment| moment.at.map(|at| at.line.to_string()).unwrap_or_default())}
            {onkeydown}
        >
            <div class="controls stack tight">
                <div class="heading-row">
                    <h2 id="stepper-title">{ prose(format!("Step {wanted} of {last}")) }</h2>
                    <button id="step-back" ref={back} type="button" aria-disabled={(wanted == 0).to_string()} onclick={go.reform(|_| (None, -1))}>{ "◂ Back" }</button>
                    <button id="step-on" type="button" aria-disabled={(wanted == last).to_string()} onclick={go.reform(|_| (None, 1))}>{ "On ▸" }</button>
                    <button type="button" onclick={onclose}>{ "Close" }</button>
                </div>
                <input id="step-slider" type="range" aria-label="Step" min="0" max={last.to_string()} value={wanted.to_string()} oninput={scrub} />
                <div role="status">if let Some(moment) = moment { { place(moment, opening) } }</div>
            </div>
            if let Some(fault) = fault {
                <p class="aside">{ prose(fault) }</p>
            }
            if let Progress::Failed { refusal, retry } = &progress {
                { worker_failure("stepping", refusal, retry) }
            }
            <Alert of="stepper" announcement={Announcement::from(latest.and_then(Result::err).map(Refusal::new))} />
            if let Some(Moment { board: drawn, console, number, .. }) = moment {
                <div class="so-far night">
                    <h3>{ "Printed so far" }</h3>
                    <Screen label="Printed so far" length={*number}><pre class="unwrapped" translate="no">{ pieces(console) }</pre></Screen>
                </div>
                { board(drawn) }
            }
        </section>
    }
}

fn place(Moment { at, message, .. }: &Moment, Step { files, .. }: &Step) -> Html {
    let Some((at, file)) = at.and_then(|at| Some((at, files.get(at.file)?))) else {
        let message = message.as_deref().unwrap_or_default();
        return html! { <p>{ prose(format!("{message} Step back to see its variables.")) }</p> };
    };
    let name = if files.len() > 1 { format!(" of {}", file.path) } else { String::new() };
    let text = file.text.lines().nth(at.line.saturating_sub(1)).unwrap_or_default();
    html! {
        <>
            <p>{ prose(message.clone().unwrap_or_else(|| format!("Line {}{name} is about to run:", at.line))) }</p>
            <code class="about-to-run" translate="no">{ text.trim() }</code>
        </>
    }
}
