//! An address as a whole link, to send to someone.

use itertools::Itertools;
use percent_encoding::{AsciiSet, utf8_percent_encode};

use super::address::Address;
use crate::logic::{Refusal, text};

const LIMIT: usize = 8_000;
/// Browsers leave these as they are in a path, and chat programs end a link at them.
const ENDS_A_LINK: &AsciiSet = &AsciiSet::EMPTY.add(b'(').add(b')').add(b'\'').add(b'[').add(b']');

impl Address {
    /// A link to this address in the file at `url`. Trackers are dropped from the file's query, and
    /// the rest is kept, as a course's site may need it to find the file.
    pub fn link(&self, url: &str) -> Result<String, Refusal> {
        let url = url.split('#').next().unwrap_or_default();
        let (file, query) = url.split_once('?').unwrap_or((url, ""));
        let query = query.split('&').filter(|pair| !pair.is_empty() && !is_tracker(pair)).join("&");
        let file = &if query.is_empty() { file.to_owned() } else { format!("{file}?{query}") };
        let path_start = file.match_indices('/').nth(2).map_or(file.len(), |(at, _)| at);
        let (origin, path) = text::cut(file, path_start);
        let link = format!("{origin}{}{self}", utf8_percent_encode(path, ENDS_A_LINK));
        within_limit(&link).map(|()| link)
    }
}

pub fn within_limit(link: &str) -> Result<(), Refusal> {
    if link.len() > LIMIT {
        return Err(Refusal::new("The link is over the limit of 8,000 characters."));
    }
    Ok(())
}

fn is_tracker(pair: &str) -> bool {
    let name = pair.split('=').next().unwrap_or_default();
    // Click ids are fbclid, gclid, msclkid and their kin.
    ["clid", "clkid", "braid"].iter().any(|ending| name.ends_with(ending))
        || ["utm_", "mc_", "_hs", "_g", "igsh", "mkt_", "ref_"]
            .iter()
            .any(|start| name.starts_with(start))
        || ["ref", "si"].contains(&name)
}
