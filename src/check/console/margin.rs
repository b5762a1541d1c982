//! Takes away what stands before every line: an IDE's symbols, a log's tags, a mail's quoting.

use super::patterns::{MARGINS, NOISE, Patterns, QUOTE_MARGIN, is_shell};

const FEWEST_LINES: usize = 3;

pub fn remove(lines: &mut [String]) {
    if let Some(margin) = MARGINS.iter().find(|margin| covers(margin, lines, 90)) {
        strip(margin, lines);
    } else if covers(&QUOTE_MARGIN, lines, 33) {
        remove_quoting(lines);
    }
    remove_shared_indent(lines);
}

/// Whether this share of the program's lines of text has the margin. Typed numbers may lack it.
fn covers(margin: &Patterns, lines: &[String], percent: usize) -> bool {
    let is_text = |line: &&String| {
        let is_number = line.chars().all(|c| c.is_ascii_digit() || "> -.".contains(c));
        !is_number && !NOISE.matches(line.trim()) && !is_shell(line.trim())
    };
    let sample: Vec<&String> = lines.iter().filter(is_text).take(300).collect();
    let has_margin = |line: &&String| margin.matches(line);
    let in_a_row = sample.windows(FEWEST_LINES).any(|lines| lines.iter().all(has_margin));
    in_a_row && 100 * sample.iter().copied().filter(has_margin).count() >= percent * sample.len()
}

fn strip(margin: &Patterns, lines: &mut [String]) {
    for line in lines.iter_mut().filter(|line| !NOISE.matches(line)) {
        let length = margin.find(line).map_or(0, str::len);
        line.drain(..length);
    }
}

/// The words above and below a quotation are the mail's own.
fn remove_quoting(lines: &mut [String]) {
    let is_quoted = |line: &String| QUOTE_MARGIN.matches(line);
    let first = lines.iter().position(is_quoted).unwrap_or(0);
    let last = lines.iter().rposition(is_quoted).unwrap_or(0);
    let is_mail = lines[first..=last].iter().all(|line| is_quoted(line) || line.trim().is_empty());
    for (index, line) in lines.iter_mut().enumerate() {
        if is_mail
            && !(first..=last).contains(&index)
            && line.contains(char::is_alphabetic)
            && !is_shell(line)
        {
            line.clear();
        }
    }
    strip(&QUOTE_MARGIN, lines);
}

/// An indent that every line shares comes from where the run was pasted on its way here.
fn remove_shared_indent(lines: &mut [String]) {
    let indent = |line: &String| line.len() - line.trim_ascii_start().len();
    let has_words = lines.iter().any(|line| line.contains(|c: char| c.is_ascii_alphabetic()));
    let filled = lines.iter().filter(|line| !line.trim_ascii().is_empty());
    if let Some(shared) = filled.map(indent).min().filter(|_| has_words) {
        for line in lines {
            line.drain(..shared.min(indent(line)));
        }
    }
}
