//! What is drawn behind the editor's text area: line numbers, marked lines and the coloured text.
//!
//! Only the lines in and near sight are drawn, so that a keystroke costs the same in any source.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use crate::java::{Colour, colours};
use crate::logic::text::cut;

/// The style sheet puts the `shown` lines, counted from 0, in their place among all.
fn placing(shown: &Range<usize>, count: usize) -> String {
    format!("--first: {}; --count: {count}", shown.start)
}

#[derive(PartialEq, Properties)]
pub struct NumbersProps {
    pub count: usize,
    pub shown: Range<usize>,
    pub marked: Vec<usize>,
    pub running: Option<usize>,
    pub scroller: NodeRef,
}

#[component]
pub fn LineNumbers(
    NumbersProps { count, shown, marked, running, scroller }: &NumbersProps,
) -> Html {
    let place = |line: &usize| format!("--number: {line}");
    html! {
        <div ref={scroller} class="line-numbers" aria-hidden="true" translate="no">
            <pre style={placing(shown, *count)}>{ (shown.start + 1..=shown.end.min(*count)).join("\n") }</pre>
            for line in marked.iter().filter(|&&line| Some(line) != *running) { <mark key={*line} style={place(line)}>{ line }</mark> }
            if let Some(line) = running {
                <span class="running" style={place(line)}>{ "▸" }{ line }</span>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ColoursProps {
    pub text: Rc<str>,
    pub shown: Range<usize>,
    pub scroller: NodeRef,
}

/// Each line is keyed by its text, so that a keystroke draws one line again and moves no other.
#[component]
pub fn Colours(ColoursProps { text, shown, scroller }: &ColoursProps) -> Html {
    // What lies below cannot change a line's colours.
    let (above, _) = cut(text, text.split_inclusive('\n').take(shown.end).map(str::len).sum());
    let style = placing(shown, text.split('\n').count());
    let mut repeats: HashMap<&str, usize> = HashMap::new();
    let lines = text.split('\n').zip(colours(above)).take(shown.end).skip(shown.start).map(
        |(line, pieces)| {
            let repeat = repeats.entry(line).and_modify(|repeat| *repeat += 1).or_default();
            let pieces =
                pieces.into_iter().map(|(colour, piece)| (colour, piece.to_owned())).collect_vec();
            html! { <Line key={format!("{repeat} {line}")} {pieces} /> }
        },
    );
    html! { <div ref={scroller} class="colours" aria-hidden="true" translate="no"><div {style}>{ for lines }</div></div> }
}

#[derive(PartialEq, Properties)]
struct LineProps {
    pieces: Vec<(Colour, String)>,
}

#[component]
fn Line(LineProps { pieces }: &LineProps) -> Html {
    let piece = |(colour, text): &(Colour, String)| {
        let class = match colour {
            Colour::Plain => return html! { { text } },
            Colour::Keyword => "keyword",
            Colour::Type => "type",
            Colour::Text => "literal",
            Colour::Number => "numeral",
            Colour::Comment => "remark",
        };
        html! { <span {class}>{ text }</span> }
    };
    html! { <div>{ for pieces.iter().map(piece) }</div> }
}
