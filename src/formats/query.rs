//! `name=value&name=value`, percent-encoded: the syntax of both addresses and saves.

use std::fmt;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::logic::Refusal;
use crate::logic::text::quoted;

/// Chat programs end a link at punctuation or read it as formatting, so only hyphens stay.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// The versions of saved games and records. All are read, and the last is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    One,
    Two,
}

/// Pairs in order. A name may repeat, as a save's answers do.
#[derive(Default)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut query = Self::default();
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let broken = || Refusal::new(format!("{} has broken percent-encoding.", quoted(pair)));
            query.add(name, decode(value).ok_or_else(broken)?);
        }
        Ok(query)
    }

    /// A query that starts with the stored format's version.
    pub fn to_store() -> Self {
        let mut query = Self::default();
        query.add("v", 2);
        query
    }

    /// Reads stored text. A field outside `names` would be lost on the next write, so it is refused.
    pub fn from_store(text: &str, names: &[&str]) -> Option<(Version, Self)> {
        let query = Self::parse(text).ok()?;
        let version = match query.get("v")? {
            "1" => Version::One,
            "2" => Version::Two,
            _ => return None,
        };
        let known = query.0.iter().all(|(name, _)| name == "v" || names.contains(&name.as_str()));
        known.then_some((version, query))
    }

    pub fn add(&mut self, name: &str, value: impl ToString) {
        self.0.push((name.to_owned(), value.to_string()));
    }

    pub fn add_all(&mut self, name: &str, values: impl IntoIterator<Item: ToString>) {
        for value in values {
            self.add(name, value);
        }
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn get<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.all(name).next()
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |(name, value): &(String, String)| {
            format!("{name}={}", utf8_percent_encode(value, ENCODED))
        };
        let text = self.0.iter().map(pair).join("&");
        // Chat programs drop even a hyphen from the very end of a link.
        match text.strip_suffix('-') {
            Some(rest) => write!(f, "{rest}%2D"),
            None => f.write_str(&text),
        }
    }
}

/// Stricter than browsers, which keep a stray `%`: it usually means that a link was cut short.
fn decode(value: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let whole = value.split('%').skip(1).all(is_escape);
    String::from_utf8(percent_decode_str(value).collect()).ok().filter(|_| whole)
}
