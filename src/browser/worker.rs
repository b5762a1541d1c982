//! Both ends of the Web Worker that checks runs, so that a long one never holds up the page.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{self, Promise};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::formats::feedback::{Feedback, Request};
use crate::logic::Refusal;

/// A worker that the browser has killed sends no event, so this much silence counts as its end.
const PATIENCE: u32 = 30_000;

#[wasm_bindgen]
extern "C" {
    /// Resolves once the worker's script has arrived. `index.html` defines it for Trunk, and
    /// `src/loader.js` for the release.
    #[wasm_bindgen(catch, js_name = workerAddress)]
    fn worker_address() -> Result<Promise, JsValue>;
}

/// The page's end. Dropping it ends the worker.
#[derive(PartialEq)]
pub struct Worker(web_sys::Worker);

impl Worker {
    pub async fn start() -> Result<Self, Refusal> {
        let start = async {
            let address = worker_address()?.await?.as_string().unwrap_or_default();
            let worker = Self(web_sys::Worker::new(&address)?);
            worker.next_message().await?;
            Ok(worker)
        };
        start.await.map_err(|_: JsValue| failure("could not start in this browser"))
    }

    /// Ask one thing at a time: the answer is whichever message comes next.
    pub async fn check(&self, request: &Request) -> Result<Feedback, Refusal> {
        let ask = async {
            self.0.post_message(&serde_wasm_bindgen::to_value(request)?)?;
            Ok(serde_wasm_bindgen::from_value(self.next_message().await?)?)
        };
        ask.await.map_err(|_: JsValue| failure("has stopped"))
    }

    async fn next_message(&self) -> Result<JsValue, JsValue> {
        let mut _deadline: Option<Timeout> = None;
        let message = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
            _deadline = Some(Timeout::new(PATIENCE, move || _ = reject.call0(&JsValue::NULL)));
        });
        Ok(message.await?.dyn_into::<MessageEvent>()?.data())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

fn failure(what: &str) -> Refusal {
    Refusal::new(format!("The checker {what}. Your text is kept, and the games still work."))
}

/// The worker's end: it says that it is ready, and then answers each request. Whatever it throws
/// reaches the page as the worker's `error` event.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let on_message = move |event: &web_sys::Event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        let request: Request = serde_wasm_bindgen::from_value(data).unwrap_throw();
        let feedback = serde_wasm_bindgen::to_value(&Feedback::of(&request)).unwrap_throw();
        replies.post_message(&feedback).unwrap_throw();
    };
    EventListener::new(&scope, "message", on_message).forget();
    scope.post_message(&"ready".into()).unwrap_throw();
}
