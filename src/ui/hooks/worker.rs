//! The answer to a job, from a worker.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::worker::Worker;
use crate::formats::job::Job;
use crate::logic::Refusal;

/// Starting a worker takes about this long, so a job that is nearly done is left to finish.
const GRACE: u32 = 200;

#[derive(Clone, PartialEq)]
enum Status<J> {
    Starting,
    Idle(Rc<Worker>),
    Busy(Rc<Worker>, J),
    /// With the job that it failed on, if it had started.
    Failed(Refusal, Option<J>),
}

struct State<J: Job> {
    status: Status<J>,
    answered: Option<(J, Rc<J::Answer>)>,
}

enum Action<J: Job> {
    Became(Status<J>),
    Answered(Rc<Worker>, Result<J::Answer, Refusal>),
}

impl<J: Job + Clone> Reducible for State<J> {
    type Action = Action<J>;

    fn reduce(self: Rc<Self>, action: Action<J>) -> Rc<Self> {
        Rc::new(match (action, &self.status) {
            (Action::Became(status), _) => Self { status, answered: self.answered.clone() },
            (Action::Answered(worker, answer), Status::Busy(busy, job)) if worker == *busy => {
                match answer {
                    Ok(answer) => Self {
                        status: Status::Idle(worker),
                        answered: Some((job.clone(), Rc::new(answer))),
                    },
                    Err(refusal) => {
                        Self { status: Status::Failed(refusal, Some(job.clone())), answered: None }
                    }
                }
            }
            // That worker's job was cancelled.
            (Action::Answered(..), _) => return self,
        })
    }
}

#[derive(PartialEq)]
pub enum Progress<T> {
    /// With the answer to the job before this one, if there was one.
    Working(Option<Rc<T>>),
    Done(Rc<T>),
    Failed {
        refusal: Refusal,
        retry: Callback<MouseEvent>,
    },
}

impl<T> Clone for Progress<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Working(earlier) => Self::Working(earlier.clone()),
            Self::Done(answer) => Self::Done(Rc::clone(answer)),
            Self::Failed { refusal, retry } => {
                Self::Failed { refusal: refusal.clone(), retry: retry.clone() }
            }
        }
    }
}

impl<T> Progress<T> {
    /// While a newer job is worked on, the last answer stays, so that the page holds still.
    pub fn latest(&self) -> Option<&Rc<T>> {
        match self {
            Self::Done(answer) => Some(answer),
            Self::Working(earlier) => earlier.as_ref(),
            Self::Failed { .. } => None,
        }
    }

    pub fn current(&self) -> Option<&Rc<T>> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }
}

/// What becomes of the job in hand when a newer one comes. Those between them are always skipped.
#[derive(Clone, Copy, PartialEq)]
pub enum Older {
    Finishes,
    IsCancelled,
}

/// No worker starts before there is a job.
#[hook]
pub fn use_worker<J>(job: Option<J>, older: Older) -> Progress<J::Answer>
where
    J: Job + Clone + PartialEq + 'static,
{
    let state = use_reducer(|| State::<J> { status: Status::Starting, answered: None });
    let answer = state.answered.as_ref().map(|(_, answer)| Rc::clone(answer));
    let is_answered = state.answered.as_ref().is_some_and(|(asked, _)| Some(asked) == job.as_ref());

    let dispatcher = state.dispatcher();
    use_effect_with(state.status == Status::Starting && job.is_some(), move |&is_starting| {
        if is_starting {
            spawn_local(async move {
                let started = Worker::start().await.map(Rc::new);
                dispatcher.dispatch(Action::Became(
                    started.map_or_else(|refusal| Status::Failed(refusal, None), Status::Idle),
                ));
            });
        }
    });

    // One job that brings a worker down must not stand in the way of the next.
    let dispatcher = state.dispatcher();
    let is_past = matches!(&state.status, Status::Failed(_, failed @ Some(_)) if *failed != job);
    use_effect_with(is_past, move |&is_past| {
        if is_past {
            dispatcher.dispatch(Action::Became(Status::Starting));
        }
    });

    let dispatcher = state.dispatcher();
    let outdated = match &state.status {
        Status::Busy(worker, asked)
            if older == Older::IsCancelled && Some(asked) != job.as_ref() =>
        {
            Some(Rc::clone(worker))
        }
        _ => None,
    };
    use_effect_with(outdated, move |outdated| {
        let cancel = outdated.clone().map(|worker| {
            Timeout::new(GRACE, move || {
                worker.stop();
                dispatcher.dispatch(Action::Became(Status::Starting));
            })
        });
        || drop(cancel)
    });

    let dispatcher = state.dispatcher();
    use_effect_with(
        (state.status.clone(), job.filter(|_| !is_answered)),
        move |(status, unanswered)| {
            if let (Status::Idle(worker), Some(job)) = (status.clone(), unanswered.clone()) {
                dispatcher.dispatch(Action::Became(Status::Busy(Rc::clone(&worker), job.clone())));
                spawn_local(async move {
                    let answer = worker.ask(&job).await;
                    dispatcher.dispatch(Action::Answered(worker, answer));
                });
            }
        },
    );

    match (state.status.clone(), answer) {
        (Status::Failed(refusal, _), _) => {
            let retry = Callback::from(move |_| state.dispatch(Action::Became(Status::Starting)));
            Progress::Failed { refusal, retry }
        }
        (_, Some(answer)) if is_answered => Progress::Done(answer),
        (_, earlier) => Progress::Working(earlier),
    }
}
