//! Turns a paste into lines of known kinds, and those into runs.

use super::crash::Crash;
use super::line::{Ending, Kind, Line, Run};
use super::patterns::{BLOCKS, CRASH, DEBUG, NOISE, OTHER_COMMAND, PROGRESS_BAR, TRACE, is_shell};
use super::{margin, menu, terminal, wrap};
use crate::check::doubt::Doubt;

/// Keeps memory small whatever is pasted. A tournament is about 100 lines.
const LINE_LIMIT: usize = 100_000;
/// A block of noise that has not ended after this many lines was none.
const LONGEST_BLOCK: usize = 60;

#[derive(Default)]
pub struct Console {
    pub lines: Vec<Line>,
    /// A space in the paste may then have been another character.
    pub had_no_break_spaces: bool,
}

impl Console {
    /// With a `width`, each line that is so wide is taken to go on in the next.
    pub fn read(paste: &str, width: Option<usize>) -> Result<Self, Doubt> {
        let mut screen = terminal::screen(paste);
        if screen.iter().filter(|line| !line.trim_ascii().is_empty()).count() > LINE_LIMIT {
            return Err(Doubt::TooManyLines);
        }
        margin::remove(&mut screen);
        let rows = wrap::join(screen, width);

        let mut lines: Vec<Line> = Vec::new();
        let (mut follows_empty_line, mut noise_until) = (false, 0);
        for (index, row) in rows.iter().enumerate() {
            let Some(row) = row.as_deref().filter(|_| index >= noise_until) else { continue };
            let raw = without_progress_bar(row);
            let text = raw.trim_ascii();
            noise_until = block_end(&rows, index).unwrap_or(noise_until);
            if text.is_empty() {
                follows_empty_line |= row.trim_ascii().is_empty();
            } else if index >= noise_until && (!NOISE.matches(text) || is_shell(text)) {
                let kind = kind_of(&raw, lines.last());
                let wrapped_at = width.filter(|_| matches!(rows.get(index + 1), Some(None)));
                lines.push(Line { number: index + 1, raw, kind, follows_empty_line, wrapped_at });
                follows_empty_line = false;
            }
        }
        let mut is_other_output = false;
        lines.retain(|line| {
            if line.kind == Kind::Shell {
                is_other_output = OTHER_COMMAND.matches(line.text());
            }
            line.kind == Kind::Shell || !is_other_output
        });
        menu::mark(&mut lines);
        Ok(Self { lines, had_no_break_spaces: paste.contains('\u{a0}') })
    }

    pub fn runs(&self) -> Vec<Run<'_>> {
        let mut runs = Vec::new();
        let (mut lines, mut follows_gap) = (Vec::new(), false);
        for (index, line) in self.lines.iter().enumerate() {
            match line.kind {
                Kind::Output | Kind::Debug => lines.push(line),
                Kind::Rule => {}
                Kind::Shell | Kind::Menu | Kind::Crash | Kind::Gap => {
                    if !lines.is_empty() {
                        let ending = Ending::of(&self.lines[index..]);
                        runs.push(Run { lines: std::mem::take(&mut lines), follows_gap, ending });
                    }
                    follows_gap = line.kind == Kind::Gap;
                }
            }
        }
        if !lines.is_empty() {
            runs.push(Run { lines, follows_gap, ending: Ending::Unknown });
        }
        runs
    }

    pub fn crashes(&self) -> impl Iterator<Item = Crash> {
        let is_crash = |line: &Line| line.kind == Kind::Crash;
        let mut before: Option<&Line> = None;
        self.lines.chunk_by(move |one, next| is_crash(one) == is_crash(next)).filter_map(
            move |lines| {
                let above = std::mem::replace(&mut before, lines.last());
                lines.iter().all(is_crash).then(|| Crash::new(lines, above)).flatten()
            },
        )
    }
}

#[cfg(feature = "web")]
impl Line {
    /// A line that is known to be the program's own, whatever else it may look like.
    pub fn printed(number: usize, raw: &str) -> Self {
        let kind = match kind_of(raw, None) {
            own @ (Kind::Debug | Kind::Rule) => own,
            _ => Kind::Output,
        };
        Self { number, raw: raw.to_owned(), kind, follows_empty_line: false, wrapped_at: None }
    }
}

fn without_progress_bar(row: &str) -> String {
    let start = row.find('<').filter(|_| row.contains('%'));
    let bar = start.and_then(|at| PROGRESS_BAR.find(row.get(at..)?));
    bar.map_or_else(|| row.to_owned(), |bar| row.replacen(bar, "", 1))
}

/// The index after the block of noise that begins at `start`, if one does.
fn block_end(rows: &[Option<String>], start: usize) -> Option<usize> {
    let text = |index: usize| rows.get(index)?.as_deref().map(str::trim);
    let (_, end) =
        BLOCKS.iter().find(|(begin, _)| text(start).is_some_and(|text| begin.matches(text)))?;
    (start + 1..start + LONGEST_BLOCK)
        .find(|&index| text(index).is_some_and(|text| end.matches(text)))
        .map(|index| index + 1)
}

fn kind_of(raw: &str, previous: Option<&Line>) -> Kind {
    let text = raw.trim_ascii();
    let in_trace = previous.is_some_and(|line| line.kind == Kind::Crash);
    let first = text.chars().next().unwrap_or(' ');
    let repeats = text.chars().all(|c| c == first || c == ' ');
    if CRASH.matches(text) || in_trace && (raw.starts_with([' ', '\t']) || TRACE.matches(text)) {
        Kind::Crash
    } else if DEBUG.matches(text) {
        Kind::Debug
    } else if is_shell(text) {
        Kind::Shell
    } else if ["…", "...", ". . .", "[...]"].contains(&text) {
        Kind::Gap
    } else if repeats && text.len() >= 3 && "=-_*~#`─═━".contains(first) {
        Kind::Rule
    } else {
        Kind::Output
    }
}
