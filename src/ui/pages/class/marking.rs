//! Marks the submissions one after another, in a worker.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::intake::Download;
use crate::browser::worker::Worker;
use crate::check::Exercise;
use crate::formats::class_jobs::{MarkOne, Marked};
use crate::formats::mark_book::Row;
use crate::formats::names::Named;
use crate::marking::class::Submission;

/// A download, and the exercise that the teacher chose for it.
type Task = (Download, Option<Exercise>);

#[derive(Clone, Default)]
pub struct State {
    task: Task,
    exercise: Option<Exercise>,
    /// Of the first submissions, in their order.
    rows: Rc<Vec<Row>>,
    is_cancelled: bool,
}

pub enum Action {
    Began(Task),
    Detected(Option<Exercise>),
    Marked(Row),
    SetCancelled(bool),
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match action {
            Action::Began(task) => state = Self { exercise: task.1, task, ..Self::default() },
            Action::Detected(exercise) => state.exercise = exercise,
            Action::Marked(row) => Rc::make_mut(&mut state.rows).push(row),
            Action::SetCancelled(is_cancelled) => state.is_cancelled = is_cancelled,
        }
        Rc::new(state)
    }
}

pub struct Marking {
    state: UseReducerHandle<State>,
    /// Whether the state is that of the download and the exercise on the page.
    is_current: bool,
}

#[hook]
pub fn use_marking(download: Download, told: Option<Exercise>) -> Marking {
    let state = use_reducer(State::default);
    let dispatcher = state.dispatcher();
    let task = (download, told);
    let is_current = state.task == task;
    use_effect_with(task, move |task| dispatcher.dispatch(Action::Began(task.clone())));

    let (dispatcher, exercise, done) = (state.dispatcher(), state.exercise, state.rows.len());
    use_effect_with(
        (state.task.clone(), state.is_cancelled),
        move |((download, _), is_cancelled)| {
            let is_wanted = Rc::new(Cell::new(!is_cancelled));
            let mut marker = Marker { worker: None, is_wanted: Rc::clone(&is_wanted) };
            let download = download.clone();
            spawn_local(
                async move { _ = marker.mark_all(&download, exercise, done, dispatcher).await },
            );
            move || is_wanted.set(false)
        },
    );
    Marking { state, is_current }
}

impl Marking {
    pub fn exercise(&self) -> Option<Exercise> {
        self.state.exercise
    }

    pub fn done(&self) -> usize {
        self.state.rows.len()
    }

    pub fn is_busy(&self) -> bool {
        let State { task: (download, _), is_cancelled, .. } = &*self.state;
        !self.is_current || !is_cancelled && self.done() < download.len()
    }

    /// After a cancel, those who were not marked have rows too, so that nobody is dropped.
    pub fn rows(&self) -> Rc<Vec<Row>> {
        let State { task: (download, _), rows, is_cancelled, .. } = &*self.state;
        let unmarked = |submission: &Rc<Submission>| {
            Row::new(
                Rc::clone(submission),
                Marked::unclear("Not marked", "The marking was cancelled.".to_owned()),
            )
        };
        match download.0.get(rows.len()..).filter(|_| *is_cancelled) {
            Some(rest) => Rc::new(rows.iter().cloned().chain(rest.iter().map(unmarked)).collect()),
            None => Rc::clone(rows),
        }
    }

    pub fn cancel(&self) -> Callback<MouseEvent> {
        self.state.dispatcher().to_callback().reform(|_| Action::SetCancelled(true))
    }

    pub fn resume(&self) -> Callback<MouseEvent> {
        self.state.dispatcher().to_callback().reform(|_| Action::SetCancelled(false))
    }
}

struct Marker {
    worker: Option<Worker>,
    is_wanted: Rc<Cell<bool>>,
}

impl Marker {
    /// `None` once the marks are no longer wanted.
    async fn mark_all(
        &mut self,
        download: &Download,
        mut exercise: Option<Exercise>,
        done: usize,
        state: UseReducerDispatcher<State>,
    ) -> Option<()> {
        if exercise.is_none() && done == 0 {
            let mut votes = Vec::new();
            for submission in MarkOne::sample(&download.0) {
                votes.extend(Exercise::named(
                    self.mark(submission, None).await?.report.exercise.as_deref(),
                ));
            }
            exercise = votes
                .iter()
                .rev()
                .copied()
                .max_by_key(|one| votes.iter().filter(|it| *it == one).count());
            state.dispatch(Action::Detected(exercise));
        }
        for submission in download.0.iter().skip(done) {
            let marked = self.mark(submission, exercise).await?;
            state.dispatch(Action::Marked(Row::new(Rc::clone(submission), marked)));
        }
        Some(())
    }

    /// A worker that dies or hangs costs this row alone: the next starts another.
    async fn mark(
        &mut self,
        submission: &Rc<Submission>,
        exercise: Option<Exercise>,
    ) -> Option<Marked> {
        self.is_wanted.get().then_some(())?;
        let job = MarkOne {
            submission: Rc::clone(submission),
            exercise: exercise.map(|it| it.name().to_owned()),
        };
        let marked = async {
            let worker = match self.worker.take() {
                Some(worker) => worker,
                None => Worker::start().await?,
            };
            worker.ask(&job).await.inspect(|_| self.worker = Some(worker))
        };
        let marked = marked
            .await
            .unwrap_or_else(|refusal| Marked::unclear("Not marked", refusal.to_string()));
        self.is_wanted.get().then_some(marked)
    }
}
