//! Finds the rockets in a console, and leaves the other lines to the cipher.

use super::vocabulary::{Asks, CONNECTIVES, QUESTIONS, REQUESTS};
use crate::check::event::{Event, Role};
use crate::check::typed::{Trailing, lone_number, only_numbers, split_at_last_mark};
use crate::check::words::{Word, Words};
use crate::check::{Kind, Line};

const INK: &[u8] = b"/\\*+=|~#%.";

/// A prompt, with the number typed for it if the run shows one.
pub type Asked<'a> = Event<'a, Option<i64>>;

/// One rocket: what was asked, and what was drawn.
#[derive(Default)]
pub struct Drawing<'a> {
    pub size: Option<Asked<'a>>,
    pub boosters: Option<Asked<'a>>,
    pub rows: Vec<&'a Line>,
    /// The first line after the picture, or after the questions if there is none.
    pub followed_by: Option<&'a Line>,
}

impl<'a> Drawing<'a> {
    fn answer_to(&mut self, asks: Asks) -> &mut Option<Asked<'a>> {
        match asks {
            Asks::Size => &mut self.size,
            Asks::Boosters => &mut self.boosters,
        }
    }
}

/// Whether a line is mostly the characters of a rocket. It may have wrong ones among them.
pub fn is_row(line: &Line) -> bool {
    let marks = line.raw.bytes().filter(|&byte| byte != b' ');
    let ink = marks.clone().filter(|byte| INK.contains(byte)).count();
    let is_word = |three: &[u8]| three.iter().all(u8::is_ascii_alphabetic) && three[0] != three[2];
    let is_decoration = line.kind == Kind::Gap
        || line.kind == Kind::Rule && !(line.text().len() <= 4 && line.raw.contains('*'));
    // No rocket has many of these, but borders and countdowns do.
    let foreign =
        marks.clone().filter(|byte| b"-_".contains(byte) || byte.is_ascii_digit()).count();
    let has_walls = line.text().starts_with("//") && line.text().ends_with('\\');
    ink > 0
        && foreign * 4 < ink
        && (ink * 2 >= marks.count() || has_walls)
        && !line.raw.as_bytes().windows(3).any(is_word)
        && !is_decoration
        && lone_number(line.text()).is_none()
}

/// Whether a line only repeats a mark or two, as `++++` and `*~*~*` do and no row of a rocket does.
fn is_divider(line: &Line) -> bool {
    let marks: Vec<char> = line.raw.chars().filter(|&c| c != ' ').collect();
    let repeats = marks.iter().zip(marks.iter().skip(2)).all(|(one, other)| one == other);
    repeats && marks.len() > "**".len()
}

fn is_tail(row: &Line) -> bool {
    row.text().starts_with("//  ")
}

/// The drawings, and every line that belongs to none. `role_of` tells the cipher's lines, as a
/// message may look like anything, a rocket included.
pub fn set_apart(lines: &[Line], role_of: fn(&Line) -> Role) -> (Vec<Drawing<'_>>, Vec<&Line>) {
    let (mut drawings, mut rest): (Vec<Drawing>, Vec<&Line>) = (Vec::new(), Vec::new());
    let mut drawing = Drawing::default();
    let mut awaits_text = false;
    let mut lines = lines.iter().peekable();
    while let Some(line) = lines.next() {
        let is_message = awaits_text && !line.follows_empty_line;
        awaits_text = is_message && line.kind == Kind::Rule;
        let is_past_tail =
            line.follows_empty_line && drawing.rows.last().is_some_and(|last| is_tail(last));
        if !is_message && !is_past_tail && is_row(line) {
            let is_outside = drawing.rows.last().is_none_or(|last| is_tail(last));
            drawing.rows.extend(Some(line).filter(|line| !is_outside || !is_divider(line)));
            continue;
        }
        if line.kind == Kind::Rule && !is_message {
            continue;
        }
        let role = role_of(line);
        let interrupts = drawing.rows.last().is_some_and(|last| !is_tail(last))
            && lines.peek().is_some_and(|next| is_row(next) && !next.text().starts_with('*'));
        // A debug line or a label between two rows is no part of the picture.
        if interrupts && role != Role::AwaitsText || line.kind == Kind::Debug && !is_message {
            rest.push(line);
            continue;
        }
        let ends_run =
            !is_message && matches!(line.kind, Kind::Shell | Kind::Crash) && drawing.size.is_some();
        if ends_run || !drawing.rows.is_empty() {
            drawing.followed_by = Some(line);
            drawings.push(std::mem::take(&mut drawing));
        }
        awaits_text |= role == Role::AwaitsText;

        let may_ask = !is_message && line.kind == Kind::Output && role == Role::None;
        let below =
            lines.peek().filter(|next| !only_numbers(next.text()).is_empty() && !is_row(next));
        match may_ask.then(|| take_answers(&mut drawing, line, below.copied())).flatten() {
            Some(Typed::Below) => {
                lines.next();
                // Of two lone numbers, either may be a debug line, so the picture has to tell.
                if lines.next_if(|next| lone_number(next.text()).is_some()).is_some() {
                    let asked = [&mut drawing.size, &mut drawing.boosters].into_iter().flatten();
                    let here = asked.filter(|asked| asked.line.number == line.number);
                    here.for_each(|asked| asked.says = None);
                }
            }
            Some(Typed::Beside) => {}
            None => rest.push(line),
        }
    }
    drawings.push(drawing);
    // A line or two of symbols that nothing asked for is decoration.
    drawings.retain(|drawing| drawing.size.is_some() || drawing.rows.len() > 2);
    (drawings, rest)
}

enum Typed {
    Beside,
    Below,
}

/// `None` if the line asks for neither the size nor the boosters.
fn take_answers<'a>(
    drawing: &mut Drawing<'a>,
    line: &'a Line,
    below: Option<&Line>,
) -> Option<Typed> {
    let words = Words::of(&line.raw);
    // In the order that the line names them.
    let asks_of = |word: &Word| QUESTIONS.iter().find(|(_, names)| word.is_one_of(names));
    let mut asked: Vec<Asks> = words.iter().filter_map(asks_of).map(|&(asks, _)| asks).collect();
    asked.dedup();
    let (printed, numbers) =
        match (below, split_at_last_mark(line.text()), Trailing::of(line.text())) {
            (Some(below), ..) => (line.text(), only_numbers(below.text())),
            (_, Some((head, rest)), _) if asked.len() == 2 => (head, only_numbers(rest)),
            (.., Some(end)) if !Words::of(end.head).ends_with(CONNECTIVES) => {
                (end.head, vec![end.number])
            }
            _ => (line.text(), Vec::new()),
        };
    if asked.is_empty() || asked.len() > 1 && numbers.len() != asked.len() {
        return None;
    }
    let mut is_taken = false;
    for (index, asks) in asked.into_iter().enumerate() {
        let answer = numbers.get(index).and_then(|number| number.whole());
        // Only a prompt that asks again replaces an answer.
        let replaces = |old: &Asked| {
            answer.is_some()
                && (old.says.is_none_or(|old| old < 1)
                    || line.text().starts_with(old.printed)
                    || words.has(REQUESTS))
        };
        let slot = drawing.answer_to(asks);
        if slot.as_ref().is_none_or(replaces) {
            *slot = Some(Asked { line, printed, says: answer });
            is_taken = true;
        }
    }
    is_taken.then_some(if below.is_some() { Typed::Below } else { Typed::Beside })
}
