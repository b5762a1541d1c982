//! The worker's end: it says that it is ready, and then answers each job.

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

use super::dice::Fractions;
use crate::jobs::console::{RunJava, Session};
use crate::jobs::step::Stepper;
use crate::jobs::{Job, Request};

/// `None` in a page.
pub fn worker_scope() -> Option<DedicatedWorkerGlobalScope> {
    js_sys::global().dyn_into().ok()
}

/// Whatever it throws reaches the page as the worker's `error` event.
pub fn serve(scope: &DedicatedWorkerGlobalScope) {
    let replies = scope.clone();
    let (mut session, mut fractions) = (None, Fractions::default());
    let mut stepper = Stepper::default();
    let on_message = move |event: &web_sys::Event| {
        let request = serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data());
        let answer = match request.unwrap_throw() {
            Request::CheckRun(job) => answer(job, |job| job.work()),
            Request::WarmUp(job) => answer(job, |job| job.work()),
            Request::TestSource(job) => answer(job, |job| job.work()),
            Request::Unpack(job) => answer(job, |job| job.work()),
            Request::Mark(job) => answer(job, |job| job.work()),
            Request::FillGradebook(job) => answer(job, |job| job.work()),
            Request::Export(job) => answer(job, |job| job.work()),
            Request::Step(job) => answer(job, |job| stepper.moment(job)),
            Request::RunJava(job) => answer(job, |job: RunJava| {
                let current = Session::for_job(session.take(), &job);
                session.insert(current).catch_up(&job.script, || fractions.draw())
            }),
        };
        replies.post_message(&answer).unwrap_throw();
    };
    EventListener::new(scope, "message", on_message).forget();
    scope.post_message(&"ready".into()).unwrap_throw();
}

/// The compiler sees to it that each job gets the answer that the page expects of it.
fn answer<J: Job>(job: J, work: impl FnOnce(J) -> J::Answer) -> JsValue {
    serde_wasm_bindgen::to_value(&work(job)).unwrap_throw()
}
