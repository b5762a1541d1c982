//! The worker's end: it says that it is ready, and then answers each job.

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{self, Array};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::dice::Fractions;
use crate::formats::class_jobs::{Export, MarkOne, ReadGradebook, Unpack};
use crate::formats::feedback::{Feedback, Request};
use crate::formats::java_run::{RunJava, Session};
use crate::formats::job::Job;
use crate::formats::test_report::TestSource;

/// Whatever it throws reaches the page as the worker's `error` event.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let (mut session, mut fractions) = (None, Fractions::default());
    let on_message = move |event: &web_sys::Event| {
        let message: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        let (name, job) = (message.get(0).as_string().unwrap_or_default(), message.get(1));
        let answer = match name.as_str() {
            Request::NAME => answer(job, |request: Request| Feedback::of(&request)),
            TestSource::NAME => answer(job, |job: TestSource| job.work()),
            Unpack::NAME => answer(job, Unpack::work),
            MarkOne::NAME => answer(job, |job: MarkOne| job.work()),
            ReadGradebook::NAME => answer(job, |job: ReadGradebook| job.work()),
            Export::NAME => answer(job, |job: Export| job.work()),
            RunJava::NAME => answer(job, |job: RunJava| {
                let current = Session::for_job(session.take(), &job);
                session.insert(current).catch_up(&job.script, || fractions.draw())
            }),
            _ => wasm_bindgen::throw_str("no such job"),
        };
        replies.post_message(&answer).unwrap_throw();
    };
    EventListener::new(&scope, "message", on_message).forget();
    scope.post_message(&"ready".into()).unwrap_throw();
}

fn answer<J: Job>(job: JsValue, work: impl FnOnce(J) -> J::Answer) -> JsValue {
    let job = serde_wasm_bindgen::from_value(job).unwrap_throw();
    serde_wasm_bindgen::to_value(&work(job)).unwrap_throw()
}
