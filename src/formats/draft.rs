//! Plain text as it is stored: a draft that is being typed, or a preference.

/// The text follows unencoded: percent-encoded, a long message would overflow the storage.
const HEADER: &str = "v=1:";

pub fn save(text: &str) -> String {
    [HEADER, text].concat()
}

pub fn open(save: &str) -> Option<String> {
    save.strip_prefix(HEADER).map(str::to_owned)
}
