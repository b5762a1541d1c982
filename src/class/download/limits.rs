//! How much a download may hold.

pub const MEGABYTE: usize = 1_000_000;

pub const STUDENTS: usize = 1_000;
pub const DOWNLOAD: Amount = Amount { files: 200_000, bytes: 500 * MEGABYTE };
/// Far below the download's, so that one student cannot use up everyone's share.
pub const STUDENT_ZIP: Amount = Amount { files: 10_000, bytes: 50 * MEGABYTE };
/// How many zips may lie one inside another.
pub const NESTED_ZIPS: usize = 4;
pub const JAVA_CHARACTERS: usize = 200_000;
/// UTF-8 takes at most four bytes for a character or a byte order mark.
pub const JAVA_BYTES: usize = 4 * (JAVA_CHARACTERS + 1);
/// A longer path is cut short, which also bounds the depth of folders.
pub const PATH_CHARACTERS: usize = 1_000;

#[derive(Clone, Copy, Default)]
pub struct Amount {
    pub files: usize,
    /// Counted as they are unpacked, since a zip can lie about its sizes.
    pub bytes: usize,
}

/// "200,000".
pub fn in_thousands(number: usize) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", in_thousands(thousands), number % 1_000),
    }
}
