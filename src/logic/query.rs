//! `name=value&name=value`, percent-encoded: the syntax of both addresses and saves.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Refusal;
use super::text::quoted;

/// Chat programs end a link at punctuation or read it as formatting, so only hyphens stay.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// The version of saved games and records.
const STORED_VERSION: &str = "1";

#[derive(Default)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut query = Self::default();
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let broken = || Refusal::new(format!("{} has broken percent-encoding.", quoted(pair)));
            query.add(name, &decode(value).ok_or_else(broken)?);
        }
        Ok(query)
    }

    /// A query that starts with the stored format's version.
    pub fn to_store() -> Self {
        let mut query = Self::default();
        query.add("v", STORED_VERSION);
        query
    }

    /// Reads stored text. A field outside `names` would be lost on the next write, so it is refused.
    pub fn from_store(text: &str, names: &[&str]) -> Option<Self> {
        let query = Self::parse(text).ok()?;
        let known = query.0.iter().all(|(name, _)| name == "v" || names.contains(&name.as_str()));
        (known && query.get("v") == Some(STORED_VERSION)).then_some(query)
    }

    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned(), value.to_owned()));
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn get<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.all(name).next()
    }

    pub fn encode(&self) -> String {
        let mut text = String::new();
        for (name, value) in &self.0 {
            text += if text.is_empty() { "" } else { "&" };
            text += name;
            text += "=";
            text.extend(utf8_percent_encode(value, ENCODED));
        }
        // Even a hyphen is dropped from the very end of a link.
        text.strip_suffix('-').map(|rest| format!("{rest}%2D")).unwrap_or(text)
    }
}

/// Stricter than browsers, which keep a stray `%`: it usually means that a link was cut short.
fn decode(value: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let whole = value.split('%').skip(1).all(is_escape);
    String::from_utf8(percent_decode_str(value).collect()).ok().filter(|_| whole)
}
