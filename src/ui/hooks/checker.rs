//! The checker, which answers from a worker.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::worker::Worker;
use crate::formats::feedback::{Feedback, Request};
use crate::logic::Refusal;

#[derive(Clone, Default, PartialEq)]
enum Status {
    #[default]
    Starting,
    Idle(Rc<Worker>),
    Busy,
    Failed(Refusal),
}

#[derive(Clone, Default)]
struct Checker {
    status: Status,
    answered: Option<(Request, Rc<Feedback>)>,
}

enum Action {
    Started(Rc<Worker>),
    Asked,
    Answered(Rc<Worker>, Request, Rc<Feedback>),
    Failed(Refusal),
    Restarted,
}

impl Reducible for Checker {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let with = |status: Status| Self { status, answered: self.answered.clone() };
        Rc::new(match action {
            Action::Started(worker) => with(Status::Idle(worker)),
            Action::Asked => with(Status::Busy),
            Action::Answered(worker, request, feedback) => {
                Self { status: Status::Idle(worker), answered: Some((request, feedback)) }
            }
            Action::Failed(refusal) => Self { status: Status::Failed(refusal), answered: None },
            Action::Restarted => Self::default(),
        })
    }
}

#[derive(Clone, PartialEq)]
pub enum CheckerState {
    /// With the feedback on the request before this one, if there was one.
    Working(Option<Rc<Feedback>>),
    Done(Rc<Feedback>),
    Failed {
        refusal: Refusal,
        retry: Callback<MouseEvent>,
    },
}

/// The feedback on `request`. Requests made while the worker is busy are skipped but for the last.
#[hook]
pub fn use_checker(request: Request) -> CheckerState {
    let checker = use_reducer(Checker::default);
    let feedback = checker.answered.as_ref().map(|(_, feedback)| Rc::clone(feedback));
    let is_answered = checker.answered.as_ref().is_some_and(|(asked, _)| *asked == request);

    let dispatcher = checker.dispatcher();
    let unanswered = (!is_answered).then_some(request);
    use_effect_with((checker.status.clone(), unanswered), move |(status, unanswered)| {
        if let (Status::Idle(worker), Some(request)) = (status.clone(), unanswered.clone()) {
            dispatcher.dispatch(Action::Asked);
            spawn_local(async move {
                dispatcher.dispatch(match worker.check(&request).await {
                    Ok(feedback) => Action::Answered(worker, request, Rc::new(feedback)),
                    Err(refusal) => Action::Failed(refusal),
                });
            });
        }
    });

    let dispatcher = checker.dispatcher();
    use_effect_with(checker.status == Status::Starting, move |&is_starting| {
        if is_starting {
            spawn_local(async move {
                let started = Worker::start().await.map(Rc::new);
                dispatcher.dispatch(started.map_or_else(Action::Failed, Action::Started));
            });
        }
    });

    match (checker.status.clone(), feedback) {
        (Status::Failed(refusal), _) => {
            let retry = Callback::from(move |_| checker.dispatch(Action::Restarted));
            CheckerState::Failed { refusal, retry }
        }
        (_, Some(feedback)) if is_answered => CheckerState::Done(feedback),
        (_, earlier) => CheckerState::Working(earlier),
    }
}
