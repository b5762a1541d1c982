//! All that is needed to replay a run.

use serde::{Deserialize, Serialize};

use crate::java::{Limits, Program, Run, Value};

/// Where a run begins: at `main`, or at one of the handout's methods.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    #[default]
    Main,
    DrawRocket(i32, i32),
    /// `encrypt` or `decrypt`, with its message and key.
    Cipher(String, String, i32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub entry: Entry,
    pub lines: Vec<String>,
    pub rolls: Vec<f64>,
}

impl Entry {
    /// `None` if the program has no such method.
    pub fn start(&self, program: &Program, limits: Limits) -> Option<Run> {
        match self {
            Self::Main => Some(program.start(limits)),
            Self::DrawRocket(size, boosters) => {
                program.call("void", "drawRocket", &[(*size).into(), (*boosters).into()], limits)
            }
            Self::Cipher(name, message, key) => {
                program.call("String", name, &[Value::text(message), (*key).into()], limits)
            }
        }
    }

    /// The call as Java, unless it is of `main`.
    pub fn call(&self) -> Option<String> {
        match self {
            Self::Main => None,
            Self::DrawRocket(size, boosters) => Some(format!("drawRocket({size}, {boosters})")),
            Self::Cipher(name, message, key) => {
                let literal = message.replace('\\', "\\\\").replace('"', "\\\"");
                Some(format!("{name}(\"{literal}\", {key})"))
            }
        }
    }
}
