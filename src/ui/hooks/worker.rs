//! The answer to a job, from a worker.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::worker::{Client, Failure};
use crate::jobs::Job;
use crate::logic::Refusal;

/// Starting a worker takes about this long, so a job that is nearly done is left to finish.
const GRACE: u32 = 200;

/// A client that lasts as long as its component.
#[hook]
fn use_client() -> Rc<Client> {
    let client = use_memo((), |()| Client::default());
    use_effect_with((), {
        let client = Rc::clone(&client);
        move |()| move || client.cancel()
    });
    client
}

type Outcome<J> = Result<Rc<<J as Job>::Answer>, Failure>;

struct State<J: Job> {
    in_hand: Option<J>,
    /// The last job that came to an end.
    finished: Option<(J, Outcome<J>)>,
}

enum Action<J: Job> {
    Began(J),
    Finished(Result<J::Answer, Failure>),
    Retry,
}

impl<J: Job + Clone> Reducible for State<J> {
    type Action = Action<J>;

    fn reduce(self: Rc<Self>, action: Action<J>) -> Rc<Self> {
        let (in_hand, finished) = match action {
            Action::Began(job) => (Some(job), self.finished.clone()),
            Action::Finished(Err(Failure::Cancelled)) => (None, self.finished.clone()),
            Action::Finished(answer) => (None, self.in_hand.clone().zip(Some(answer.map(Rc::new)))),
            Action::Retry => (self.in_hand.clone(), None),
        };
        Rc::new(Self { in_hand, finished })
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
    let (client, state) =
        (use_client(), use_reducer(|| State::<J> { in_hand: None, finished: None }));
    // One job that brings a worker down must not stand in the way of the next.
    let outcome = state.finished.as_ref().and_then(|(asked, answer)| {
        (Some(asked) == job.as_ref() || matches!(answer, Err(Failure::CannotStart)))
            .then_some(answer)
    });

    let is_outdated =
        older == Older::IsCancelled && state.in_hand.is_some() && state.in_hand != job;
    use_effect_with(is_outdated, {
        let client = Rc::clone(&client);
        move |&is_outdated| {
            let cancel = is_outdated.then(|| Timeout::new(GRACE, move || client.cancel()));
            || drop(cancel)
        }
    });

    let dispatcher = state.dispatcher();
    use_effect_with(job.filter(|_| outcome.is_none() && state.in_hand.is_none()), move |next| {
        if let Some(job) = next.clone() {
            dispatcher.dispatch(Action::Began(job.clone()));
            spawn_local(
                async move { dispatcher.dispatch(Action::Finished(client.ask(job).await)) },
            );
        }
    });

    match outcome {
        Some(Ok(answer)) => Progress::Done(Rc::clone(answer)),
        Some(Err(failure)) => {
            let retry = state.dispatcher().to_callback().reform(|_| Action::Retry);
            Progress::Failed { refusal: (*failure).into(), retry }
        }
        None => {
            Progress::Working(state.finished.as_ref().and_then(|(_, answer)| answer.clone().ok()))
        }
    }
}
