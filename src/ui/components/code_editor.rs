//! A text area for Java, which indents, and is numbered and coloured.

use std::ops::Range;
use std::rc::Rc;

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::code_layers::{Colours, LineNumbers};
use crate::browser::text_area;
use crate::editing;
use crate::java::MOST_SOURCE;
use crate::ui::hooks::use_window_event;

/// At least this many lines are drawn above and below those in sight.
const MARGIN: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    pub text: Rc<str>,
    pub onchange: Callback<Rc<str>>,
    /// The lines with a fault.
    pub marked: Vec<usize>,
    /// The line that the stepper is about to run.
    #[prop_or_default]
    pub running: Option<usize>,
    #[prop_or_default]
    pub placeholder: Option<&'static str>,
    pub area: NodeRef,
}

#[component]
pub fn CodeEditor(
    Props { id, label, text, onchange, marked, running, placeholder, area }: &Props,
) -> Html {
    let (numbers, colours) = (use_node_ref(), use_node_ref());
    let shown = use_state_eq(|| 0..2 * MARGIN);
    let align = Callback::from({
        let (area, numbers, colours, shown) =
            (area.clone(), numbers.clone(), colours.clone(), shown.setter());
        move |()| {
            let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
            let (left, top) = (area.scroll_left(), area.scroll_top());
            numbers.cast::<Element>().inspect(|numbers| numbers.set_scroll_top(top));
            colours
                .cast::<Element>()
                .inspect(|colours| colours.scroll_to_with_x_and_y(left.into(), top.into()));
            let Range { start, end } = text_area::lines_in_sight(&area);
            shown.set((start / MARGIN).saturating_sub(1) * MARGIN..(end / MARGIN + 2) * MARGIN);
        }
    });
    let onscroll = align.reform(|_: Event| ());
    use_window_event("resize", onscroll.clone());
    let count = text.matches('\n').count() + 1;
    // Typing can scroll the text before the layers have grown to follow it.
    use_effect_with(count, move |_| align.emit(()));
    use_effect_with((*running, area.clone()), |(running, area)| {
        area.cast().zip(*running).inspect(|(area, line)| text_area::show_line(area, *line));
    });

    let has_escaped = use_mut_ref(|| false);
    let onkeydown = move |event: KeyboardEvent| {
        let key = event.key();
        // Shift comes by itself before the Tab of Shift+Tab.
        if key == "Shift" || event.is_composing() {
            return;
        }
        let is_leaving = has_escaped.replace(key == "Escape");
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let rule = match key.as_str() {
            // In a dialog, it takes a second Escape to close that.
            "Escape" if !is_leaving => return event.prevent_default(),
            "Tab" if is_leaving || is_shortcut => return,
            "Tab" if event.shift_key() => editing::outdent,
            "Tab" => editing::indent,
            "Enter" if !is_shortcut => editing::enter,
            // Many keyboards type it with Alt.
            "}" if !event.meta_key() && (event.alt_key() || !event.ctrl_key()) => {
                editing::close_brace
            }
            _ => return,
        };
        if text_area::edit(&event.target_unchecked_into(), rule) {
            event.prevent_default();
        }
    };
    html! {
        <div class="numbered">
            <LineNumbers {count} shown={(*shown).clone()} marked={marked.clone()} running={*running} scroller={numbers} />
            if text.len() <= MOST_SOURCE {
                <Colours shown={(*shown).clone()} text={Rc::clone(text)} scroller={colours} />
            }
            <textarea
                id={*id}
                ref={area}
                value={AttrValue::from(Rc::clone(text))}
                placeholder={*placeholder}
                oninput={onchange.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value().into())}
                {onkeydown}
                {onscroll}
                wrap="off"
                autocomplete="off"
                autocorrect="off"
                autocapitalize="off"
                spellcheck="false"
                aria-label={label}
                aria-describedby={format!("{id}-keys")}
            />
            <p id={format!("{id}-keys")} class="keys">{ "Tab indents. Escape, then Tab, leaves." }</p>
        </div>
    }
}
