//! Tells a program's own lines from what the terminal, the shell and the IDE put around them.

use super::findings::{Judged, Stop};
use super::words::{Phrases, begins_with, contains};
use super::{LINE_LIMIT, crash};
use crate::logic::text::{cut, is_invisible, unix_line_breaks};

const COMMANDS: Phrases = "java |javac |python |python3 |py |node |cargo |dotnet |mvn |\
    gradle |gcc |g++ |ruby |go run |cd |./|.\\";
const BANNER_STARTS: Phrases = "Process finished|Process exited|Process returned|BUILD |run:|\
    compile:|----jGRASP|<terminated>|Press any key|Press ENTER to exit|Microsoft Windows|\
    Windows PowerShell|(c) |Copyright |[INFO]|[Running]|[Done]|[Finished|...Program finished|\
    > Task |Picked up |Last login|Script started|Script done|=== Code Exe|** Process exited|➜|\
    PS ";
const BANNER_PARTS: Phrases = "java.exe|bin/java|python.exe|bin/python|= RESTART|MINGW";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Output,
    /// Output that calls itself a debug line.
    Debug,
    /// A row of `=` or the like.
    Rule,
    /// A shell's prompt or an IDE's banner.
    Shell,
    /// A stack trace, or Ctrl+C.
    Crash,
    /// `. . .`, where lines were left out.
    Gap,
}

/// A line that is not empty.
#[derive(Debug)]
pub struct Line<'a> {
    /// In the paste, from 1.
    pub number: usize,
    /// With its spaces, which count in a rocket and in a message.
    pub raw: &'a str,
    pub kind: Kind,
}

impl<'a> Line<'a> {
    pub fn text(&self) -> &'a str {
        self.raw.trim_ascii()
    }
}

/// The output of one start of the program.
pub struct Run<'a> {
    pub lines: Vec<&'a Line<'a>>,
    /// Its beginning was left out.
    pub after_gap: bool,
    /// What follows it, if anything does.
    pub ended_by: Option<&'a Line<'a>>,
}

impl Run<'_> {
    /// Whether the shell came back, so that the run was not simply copied too soon.
    pub fn has_exited(&self) -> bool {
        self.ended_by.is_some_and(|line| line.kind == Kind::Shell)
    }
}

pub struct Console<'a> {
    pub lines: Vec<Line<'a>>,
    pub had_no_break_spaces: bool,
}

impl<'a> Console<'a> {
    pub fn read(cleaned: &'a str, had_no_break_spaces: bool) -> Judged<Self> {
        let mut lines: Vec<Line> = Vec::new();
        for (number, raw) in (1..).zip(cleaned.split('\n')) {
            if raw.trim_ascii().is_empty() {
                continue;
            }
            if lines.len() == LINE_LIMIT {
                let limit = "That is over the limit of 100,000 lines. Paste one run at a time.";
                return Err(Stop::Unclear(limit.to_owned()));
            }
            let in_trace = lines.last().is_some_and(|last| last.kind == Kind::Crash);
            let continues_trace =
                in_trace && (raw.starts_with([' ', '\t']) || crash::continues(raw));
            let kind = if continues_trace { Kind::Crash } else { kind_of(raw.trim_ascii()) };
            lines.push(Line { number, raw, kind });
        }
        // An indent that every line shares comes from where the run was pasted on its way here.
        let indent = |line: &Line| line.raw.len() - line.raw.trim_ascii_start().len();
        let has_words = lines.iter().any(|line| line.raw.bytes().any(|b| b.is_ascii_alphabetic()));
        let shared = lines.iter().map(indent).min().filter(|_| has_words).unwrap_or(0);
        for line in &mut lines {
            line.raw = cut(line.raw, shared).1;
        }
        Ok(Self { lines, had_no_break_spaces })
    }

    pub fn runs(&'a self) -> Vec<Run<'a>> {
        let mut runs = Vec::new();
        let (mut lines, mut after_gap) = (Vec::new(), false);
        for line in &self.lines {
            match line.kind {
                Kind::Output | Kind::Debug => lines.push(line),
                Kind::Rule => {}
                Kind::Shell | Kind::Crash | Kind::Gap => {
                    if !lines.is_empty() {
                        runs.push(Run {
                            lines: std::mem::take(&mut lines),
                            after_gap,
                            ended_by: Some(line),
                        });
                    }
                    after_gap = line.kind == Kind::Gap;
                }
            }
        }
        if !lines.is_empty() {
            runs.push(Run { lines, after_gap, ended_by: None });
        }
        runs
    }
}

/// Drops colour codes and invisible marks, and makes line breaks and spaces plain.
pub fn clean(paste: &str) -> String {
    let unix = unix_line_breaks(paste);
    let mut cleaned = String::with_capacity(unix.len());
    let mut rest = unix.chars();
    while let Some(c) = rest.next() {
        match c {
            '\u{1b}' | '←' | '␛' => match after_escape_code(rest.as_str()) {
                Some(after) => rest = after.chars(),
                None => cleaned.push(c),
            },
            '\u{a0}' | '\u{2007}' | '\u{202f}' => cleaned.push(' '),
            _ if is_invisible(c) => {}
            _ => cleaned.push(c),
        }
    }
    cleaned
}

fn after_escape_code(text: &str) -> Option<&str> {
    let parameters = text.strip_prefix('[')?;
    let end = parameters.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';' || c == '?');
    end.strip_prefix(|c: char| c.is_ascii_alphabetic())
}

fn kind_of(text: &str) -> Kind {
    let first = text.chars().next().unwrap_or(' ');
    let repeats = text.chars().all(|c| c == first || c == ' ');
    if crash::begins(text) {
        Kind::Crash
    } else if begins_with(text.trim_start_matches('['), "DEBUG|Debug|debug") {
        Kind::Debug
    } else if is_shell(text) {
        Kind::Shell
    } else if repeats && (text == "…" || text == "..." || text == ". . .") {
        Kind::Gap
    } else if repeats && text.len() >= 3 && "=-_*~#`─═━".contains(first) {
        Kind::Rule
    } else {
        Kind::Output
    }
}

pub fn is_shell(text: &str) -> bool {
    if begins_with(text, BANNER_STARTS) || begins_with(text, COMMANDS) && !text.starts_with("./\\")
    {
        return true;
    }
    // Every other kind has one of these marks, and few lines of output do.
    if !text.bytes().any(|byte| b"$%>#/\\=".contains(&byte)) {
        return false;
    }
    let is_windows_prompt = text.get(1..3) == Some(":\\") && text.contains('>');
    let user =
        text.strip_prefix('(').and_then(|rest| rest.split_once(')')).map_or(text, |split| split.1);
    let names_host = user.trim_ascii().split(' ').next().is_some_and(|word| word.contains('@'));
    let after_sign = text.split_once(['$', '%', '>']).map(|split| split.1.trim_ascii());
    is_windows_prompt
        || (names_host && text.contains(['$', '%', '#']))
        || after_sign.is_some_and(|command| begins_with(command, COMMANDS))
        || (text.ends_with('$') && !text.contains(' '))
        || contains(text, BANNER_PARTS)
}
