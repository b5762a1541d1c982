//! Which run the stepper is open on, if any.

use std::rc::Rc;

use yew::prelude::*;

use super::stepper::Stepper;
use super::work::Work;
use crate::browser::document;
use crate::editing::Sources;
use crate::java::Location;
use crate::jobs::step::{Step, Target};
use crate::tester::{Failure, Script};

#[derive(Clone, PartialEq)]
pub enum Walked {
    Console,
    Fault(Rc<Failure>),
}

pub struct Walk {
    pub open: Callback<Walked>,
    pub stepper: Option<Html>,
    /// The line about to run.
    pub running: Option<Location>,
}

/// An edit closes the stepper, as its lines would be another program's.
#[hook]
pub fn use_walk(work: &Work, console: Option<&Script>) -> Walk {
    let (walked, running) =
        (use_state(|| None::<(Rc<Sources>, Walked)>), use_state_eq(|| None::<Location>));
    let open = use_callback((work.clone(), walked.setter()), |run: Walked, (work, walked)| {
        walked.set(Some((work.sources(), run)))
    });
    let onmove = use_callback(running.setter(), |at: Option<Location>, running| running.set(at));
    let onclose = use_callback(walked.setter(), |_: MouseEvent, walked| {
        walked.set(None);
        document::go_to("step");
    });
    let current = walked.as_ref().filter(|(sources, _)| Rc::ptr_eq(sources, &work.sources()));
    let stepper = current.and_then(|(sources, run)| {
        let (script, to, fault) = match run {
            Walked::Console => (console?, Target::End, None),
            Walked::Fault(failure) => {
                (&failure.script, Target::Fault(failure.cue.clone()), Some(caption(failure)))
            }
        };
        let opening = Rc::new(Step { files: sources.files(), script: script.clone(), to });
        Some(html! { <Stepper {opening} {fault} {onmove} {onclose} /> })
    });
    Walk { open, running: running.filter(|_| stepper.is_some()), stepper }
}

fn caption(failure: &Failure) -> AttrValue {
    let explanation = &failure.fault.explanation;
    format!("This run shows the fault: {}. {}", explanation.title.to_lowercase(), explanation.rule)
        .into()
}
