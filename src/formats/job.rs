//! Work that the page hands to the worker.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A message is a job's name and the job. Answers are finished text, so that none of the work is
/// compiled into the games' module.
pub trait Job: Serialize + DeserializeOwned {
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned;
}
