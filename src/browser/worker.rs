//! The page's end of a Web Worker, so that long work never holds up the page.

use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;
use web_sys::js_sys::{Array, Promise};

use crate::formats::job::Job;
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

/// Dropping it ends the worker.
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
    pub async fn ask<J: Job>(&self, job: &J) -> Result<J::Answer, Refusal> {
        let ask = async {
            self.0
                .post_message(&Array::of2(&J::NAME.into(), &serde_wasm_bindgen::to_value(job)?))?;
            Ok(serde_wasm_bindgen::from_value(self.next_message().await?)?)
        };
        ask.await.map_err(|_: JsValue| failure("has stopped"))
    }

    /// Starts a worker for one job that may be refused.
    pub async fn once<J: Job<Answer = Result<T, String>>, T>(job: &J) -> Result<T, Refusal> {
        Self::start().await?.ask(job).await?.map_err(Refusal::new)
    }

    pub fn stop(&self) {
        self.0.terminate();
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
        self.stop();
    }
}

fn failure(what: &str) -> Refusal {
    Refusal::new(format!("The checker {what}. Your text is kept, and the games still work."))
}
