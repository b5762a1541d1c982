//! Says what a teacher's repair changed.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::JavaFile;

/// For each stretch that differs: its place, the lines that were there and the lines that are.
pub fn differences(handed_in: &[JavaFile], repaired: &[JavaFile]) -> String {
    let mut text = String::new();
    for (before, after) in handed_in.iter().zip(repaired) {
        let [old, new] = [before, after].map(|file| file.text.lines().collect::<Vec<_>>());
        for stretch in capture_diff_slices(Algorithm::Myers, &old, &new) {
            let (tag, removed, added) = stretch.as_tag_tuple();
            if tag != DiffTag::Equal {
                text += &format!("Line {} of {}\n", removed.start + 1, before.path);
                text.extend(old[removed].iter().map(|line| format!("    was: {}\n", line.trim())));
                text.extend(new[added].iter().map(|line| format!("    now: {}\n", line.trim())));
            }
        }
    }
    text
}
