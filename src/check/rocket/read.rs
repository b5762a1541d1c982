//! Finds the rockets in a run, and leaves the other lines to the cipher.

use super::{Asked, Drawing};
use crate::check::cipher;
use crate::check::console::{Console, Kind, Line};
use crate::check::words::{Trailing, Words, lone_number};

const INK: &[u8] = b"/\\*+=|~#%.";

/// Whether a line is mostly the characters of a rocket. It may have wrong ones among them.
pub fn is_row(line: &Line) -> bool {
    let marks = line.raw.bytes().filter(|&byte| byte != b' ');
    let ink = marks.clone().filter(|byte| INK.contains(byte)).count();
    let has_word = line
        .raw
        .as_bytes()
        .windows(3)
        .any(|three| three.iter().all(u8::is_ascii_alphabetic) && three[0] != three[2]);
    let is_decoration = line.kind == Kind::Gap
        || line.kind == Kind::Rule && !(line.text().len() <= 4 && line.raw.contains('*'));
    // No rocket has many of these, but borders and countdowns do.
    let foreign =
        marks.clone().filter(|byte| b"-_".contains(byte) || byte.is_ascii_digit()).count();
    ink > 0
        && foreign * 4 < ink
        && ink * 2 >= marks.count()
        && !has_word
        && !is_decoration
        && lone_number(line.text()).is_none()
}

fn is_tail(row: &Line) -> bool {
    row.text().starts_with("//  ")
}

/// The drawings, and every line that belongs to none.
pub fn set_apart<'a>(console: &'a Console) -> (Vec<Drawing<'a>>, Vec<&'a Line<'a>>) {
    let (mut drawings, mut rest): (Vec<Drawing>, Vec<&Line>) = (Vec::new(), Vec::new());
    let mut drawing = Drawing::default();
    let mut lines = console.lines.iter().peekable();
    while let Some(line) = lines.next() {
        // A message may look like anything, a rocket included.
        let after_last =
            |last: &&&Line| last.number + 1 == line.number && cipher::awaits_text(last);
        let is_message = drawing.rows.is_empty() && rest.last().filter(after_last).is_some();
        let is_past_tail =
            drawing.rows.last().is_some_and(|last| is_tail(last) && last.number + 1 < line.number);
        if !is_message && !is_past_tail && is_row(line) {
            drawing.rows.push(line);
            continue;
        }
        if line.kind == Kind::Rule && !is_message {
            continue;
        }
        let interrupts = drawing.rows.last().is_some_and(|last| !is_tail(last))
            && lines.peek().is_some_and(|next| is_row(next) && !next.text().starts_with('*'));
        if interrupts && !cipher::awaits_text(line) {
            drawing.rows.push(line);
            continue;
        }
        if !drawing.rows.is_empty() {
            drawing.followed_by = Some(line);
            drawings.push(std::mem::take(&mut drawing));
        }

        let words = Words::of(line.raw);
        let is_prompt = !is_message && line.kind == Kind::Output && !cipher::is_labelled(line);
        let slot = match words.only_one_of(&["size|big|large|scale", "boosters|booster"]) {
            Some(0) if is_prompt => &mut drawing.size,
            Some(_) if is_prompt => &mut drawing.boosters,
            _ => {
                rest.push(line);
                continue;
            }
        };
        let typed_below = lines
            .next_if(|next| lone_number(next.text()).is_some())
            .and_then(|next| lone_number(next.text()));
        let typed_after = Trailing::of(line.text()).filter(|trailing| {
            typed_below.is_none() && !Words::of(trailing.head).ends_with("to|and")
        });
        let answer = typed_below
            .or(typed_after.as_ref().map(|trailing| trailing.number))
            .and_then(|number| number.whole());
        // Only a prompt that asks again replaces an answer.
        let replaces = |asked: &Asked| {
            answer.is_some()
                && (asked.answer.is_none()
                    || line.text().starts_with(asked.prompt)
                    || words.has("enter|again"))
        };
        if slot.as_ref().is_none_or(replaces) {
            *slot = Some(Asked {
                line,
                prompt: typed_after.map_or(line.text(), |trailing| trailing.head),
                answer,
            });
        } else {
            rest.push(line);
        }
    }
    if drawing.size.is_some() || !drawing.rows.is_empty() {
        drawings.push(drawing);
    }
    // A line or two of symbols that nothing asked for is decoration.
    drawings.retain(|drawing| drawing.size.is_some() || drawing.rows.len() > 2);
    (drawings, rest)
}
