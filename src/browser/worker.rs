//! The page's one client of the Web Worker, so that long work never holds up the page.

use std::cell::{Cell, RefCell};

use futures::lock::Mutex;
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Function, Promise};
use web_sys::{MessageEvent, Worker};

use crate::jobs::{Job, Request};
use crate::logic::Refusal;

/// A worker that the browser has killed sends no event, so this much silence counts as its end.
const PATIENCE: u32 = 30_000;

#[wasm_bindgen]
extern "C" {
    /// `index.html` defines it for Trunk, and `src/loader.js` for the release.
    #[wasm_bindgen(catch, js_name = startWorker)]
    fn start_worker() -> Result<Worker, JsValue>;
}

/// Starts a worker for its first job, and another for the job after one has died or been cancelled.
/// Dropping it ends the worker.
#[derive(Default)]
pub struct Client {
    worker: RefCell<Option<Worker>>,
    /// Ends the wait for the worker's next message.
    interrupt: RefCell<Option<Function>>,
    cancellations: Cell<u32>,
    /// An answer is whichever message comes next, so jobs take turns.
    turn: Mutex<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    CannotStart,
    /// The job brought the worker down, or took too long.
    Stopped,
    Cancelled,
}

/// How many workers can work at once. More than a few would cost more in memory than they save.
pub fn useful_workers() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).clamp(1, 6)
}

impl Client {
    pub async fn ask<J: Job>(&self, job: J) -> Result<J::Answer, Failure> {
        let _turn = self.turn.lock().await;
        let answer = self.exchange(&job.into()).await?;
        serde_wasm_bindgen::from_value(answer).map_err(|_| Failure::Stopped)
    }

    /// For a job that may be refused.
    pub async fn ask_or_refuse<J: Job<Answer = Result<T, String>>, T>(
        &self,
        job: J,
    ) -> Result<T, Refusal> {
        self.ask(job).await?.map_err(Refusal::new)
    }

    /// Ends the worker. A job in hand fails as [`Failure::Cancelled`].
    pub fn cancel(&self) {
        self.cancellations.set(self.cancellations.get() + 1);
        self.worker.take().inspect(Worker::terminate);
        self.interrupt.take().map(|interrupt| interrupt.call0(&JsValue::NULL));
    }

    async fn exchange(&self, request: &Request) -> Result<JsValue, Failure> {
        let cancellations = self.cancellations.get();
        let fail = |failure: Failure| {
            if self.cancellations.get() != cancellations {
                return Failure::Cancelled;
            }
            self.cancel();
            failure
        };
        let running = self.worker.borrow().clone();
        let worker = match running {
            Some(worker) => worker,
            None => self.start().await.map_err(|_| fail(Failure::CannotStart))?,
        };
        let answer = async {
            worker.post_message(&serde_wasm_bindgen::to_value(request)?)?;
            self.next_message(&worker).await
        };
        answer.await.map_err(|_| fail(Failure::Stopped))
    }

    async fn start(&self) -> Result<Worker, JsValue> {
        let worker = start_worker()?;
        self.worker.replace(Some(worker.clone()));
        // Its first message says that it is ready.
        self.next_message(&worker).await.map(|_| worker)
    }

    async fn next_message(&self, worker: &Worker) -> Result<JsValue, JsValue> {
        let mut _deadline: Option<Timeout> = None;
        let message = Promise::new(&mut |resolve, reject| {
            worker.set_onmessage(Some(&resolve));
            worker.set_onerror(Some(&reject));
            self.interrupt.replace(Some(reject.clone()));
            _deadline = Some(Timeout::new(PATIENCE, move || _ = reject.call0(&JsValue::NULL)));
        });
        Ok(message.await?.dyn_into::<MessageEvent>()?.data())
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        let what = match failure {
            Failure::CannotStart => "could not start in this browser",
            Failure::Stopped | Failure::Cancelled => "has stopped",
        };
        Self::new(format!("The checker {what}. Your text is kept, and the games still work."))
    }
}
