//! Text that is being typed, as it is stored for the life of a tab.

/// The text follows unencoded: percent-encoded, a long message would overflow the storage.
const HEADER: &str = "v=1:";

pub fn save(text: &str) -> String {
    [HEADER, text].concat()
}

pub fn open(save: &str) -> Option<String> {
    save.strip_prefix(HEADER).map(str::to_owned)
}
