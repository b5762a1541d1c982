//! Marks the submissions one after another, in a worker.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::intake::Download;
use crate::browser::worker::{Client, Failure};
use crate::check::Exercise;
use crate::class::mark_book::Row;
use crate::class::{Marked, Submission};
use crate::formats::names::Named;
use crate::jobs::class::MarkOne;
use crate::logic::Refusal;

/// A download, and the exercise that the teacher chose for it.
type Task = (Download, Option<Exercise>);

#[derive(Clone, Default)]
struct State {
    task: Task,
    exercise: Option<Exercise>,
    /// In the order of the submissions. During a pause, those not yet marked have rows too.
    rows: Rc<Vec<Row>>,
    done: usize,
    is_paused: bool,
    refusal: Option<Refusal>,
}

enum Action {
    Began(Task),
    Detected(Option<Exercise>),
    Marked(Rc<Submission>, Marked),
    /// By the teacher, or because no worker starts.
    Paused(Option<Refusal>),
    Resumed,
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        let (rows, exercise) =
            (Rc::make_mut(&mut state.rows), state.exercise.map_or("", Named::name));
        match action {
            Action::Began(task) => state = Self { exercise: task.1, task, ..Self::default() },
            Action::Detected(exercise) => state.exercise = exercise,
            Action::Marked(..) | Action::Paused(_) if state.is_paused => {}
            Action::Marked(submission, marked) => {
                rows.push(Row::new(submission, marked, exercise));
                state.done += 1;
            }
            Action::Paused(refusal) => {
                let unmarked =
                    || Marked::not_tested("Not marked", "The marking was cancelled.".to_owned());
                let rest = state.task.0.0.iter().skip(state.done);
                rows.extend(
                    rest.map(|submission| Row::new(Rc::clone(submission), unmarked(), exercise)),
                );
                (state.is_paused, state.refusal) = (true, refusal);
            }
            Action::Resumed => {
                rows.truncate(state.done);
                (state.is_paused, state.refusal) = (false, None);
            }
        }
        Rc::new(state)
    }
}

pub struct Marking {
    pub rows: Rc<Vec<Row>>,
    pub exercise: Option<Exercise>,
    pub done: usize,
    pub is_busy: bool,
    pub refusal: Option<Refusal>,
    pub cancel: Callback<MouseEvent>,
    pub resume: Callback<MouseEvent>,
}

#[hook]
pub fn use_marking(download: Download, told: Option<Exercise>) -> Marking {
    let state = use_reducer(State::default);
    let (dispatcher, total, task) = (state.dispatcher(), download.len(), (download, told));
    let is_current = state.task == task;
    use_effect_with(task, move |task| dispatcher.dispatch(Action::Began(task.clone())));

    let (dispatcher, exercise, done) = (state.dispatcher(), state.exercise, state.done);
    use_effect_with((state.task.clone(), state.is_paused), move |((download, _), is_paused)| {
        let marker = Rc::new(Marker {
            state: dispatcher,
            client: Client::default(),
            is_wanted: Cell::new(!is_paused),
        });
        let (working, download) = (Rc::clone(&marker), download.clone());
        spawn_local(async move { _ = working.mark_all(&download, exercise, done).await });
        move || marker.stop()
    });
    let dispatch = state.dispatcher().to_callback();
    Marking {
        rows: Rc::clone(&state.rows),
        exercise,
        done,
        is_busy: !is_current || !state.is_paused && done < total,
        refusal: state.refusal.clone(),
        cancel: dispatch.reform(|_| Action::Paused(None)),
        resume: dispatch.reform(|_| Action::Resumed),
    }
}

struct Marker {
    state: UseReducerDispatcher<State>,
    client: Client,
    is_wanted: Cell<bool>,
}

impl Marker {
    fn stop(&self) {
        self.is_wanted.set(false);
        self.client.cancel();
    }

    /// `None` if it was stopped.
    async fn mark_all(
        &self,
        download: &Download,
        mut exercise: Option<Exercise>,
        done: usize,
    ) -> Option<()> {
        if exercise.is_none() && done == 0 {
            let mut votes = Vec::new();
            for submission in MarkOne::sample(&download.0) {
                votes.extend(self.mark(submission, None).await?.report.exercise);
            }
            exercise = votes
                .iter()
                .rev()
                .copied()
                .max_by_key(|one| votes.iter().filter(|vote| *vote == one).count());
            self.state.dispatch(Action::Detected(exercise));
        }
        for submission in download.0.iter().skip(done) {
            let marked = self.mark(submission, exercise).await?;
            self.state.dispatch(Action::Marked(Rc::clone(submission), marked));
        }
        self.stop();
        Some(())
    }

    /// A worker that dies or hangs costs this row alone: the next starts another.
    async fn mark(
        &self,
        submission: &Rc<Submission>,
        exercise: Option<Exercise>,
    ) -> Option<Marked> {
        self.is_wanted.get().then_some(())?;
        match self.client.ask(MarkOne { submission: Rc::clone(submission), exercise }).await {
            Ok(marked) => self.is_wanted.get().then_some(marked),
            Err(Failure::Stopped) => {
                let why = "Its test took too long, or needed too much memory.";
                Some(Marked::not_tested("Not marked", why.to_owned()))
            }
            Err(Failure::Cancelled) => None,
            Err(failure @ Failure::CannotStart) => {
                self.state.dispatch(Action::Paused(Some(failure.into())));
                None
            }
        }
    }
}
