//! Finds menus of programs, so that a choice is not taken for a guess or a lock's number.

use super::line::{Kind, Line};
use super::patterns::{MENU_ITEM, MENU_PROMPT, NOT_A_MENU};

/// A menu is two numbered items or more, then a prompt to choose, a lone number, or both.
pub fn mark(lines: &mut [Line]) {
    let mut start = 0;
    while start < lines.len() {
        let is_item = |line: &&Line| line.kind == Kind::Output && MENU_ITEM.matches(line.text());
        let items = lines[start..].iter().take_while(is_item).count();
        let end = start + items + choice_length(&lines[start + items..]);
        let is_menu = items >= 2
            && end > start + items
            && !lines[start..end].iter().any(|line| NOT_A_MENU.matches(line.text()));
        if is_menu {
            lines[start..end].iter_mut().for_each(|line| line.kind = Kind::Menu);
        }
        start += items.max(1);
    }
}

/// How many of these lines ask for the choice and give it.
fn choice_length(lines: &[Line]) -> usize {
    let is_choice = |line: &Line| line.text().parse::<u8>().is_ok();
    match lines {
        [choice, ..] if is_choice(choice) => 1,
        [prompt, rest @ ..] if MENU_PROMPT.matches(prompt.text()) => {
            let end = prompt.text().rsplit([' ', ':', '>']).next().unwrap_or_default();
            let is_answered = end.parse::<u8>().is_ok() && prompt.text().contains([':', '>', '?']);
            1 + usize::from(!is_answered && rest.first().is_some_and(is_choice))
        }
        _ => 0,
    }
}
