//! The typed messages between the page and the worker.

pub mod check;
pub mod class;
pub mod console;
pub mod step;
pub mod test;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Work that the page hands to the worker, so that none of it is compiled into the page's modules.
pub trait Job: Into<Request> {
    type Answer: Serialize + DeserializeOwned;
}

macro_rules! jobs {
    ($($name:ident($job:ty) -> $answer:ty,)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($name($job),)*
        }

        $(impl Job for $job {
            type Answer = $answer;
        }

        impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$name(job)
            }
        })*
    };
}

jobs! {
    CheckRun(check::CheckRun) -> check::Feedback,
    WarmUp(test::WarmUp) -> (),
    TestSource(test::TestSource) -> crate::tester::Report,
    RunJava(console::RunJava) -> console::Screen,
    Step(step::Step) -> Result<step::Moment, String>,
    Unpack(class::Unpack) -> class::Refused<Vec<crate::class::Submission>>,
    Mark(crate::class::Trial) -> crate::class::Marked,
    FillGradebook(class::FillGradebook) -> class::Refused<class::Preview>,
    Export(class::Export) -> class::Refused<serde_bytes::ByteBuf>,
}
