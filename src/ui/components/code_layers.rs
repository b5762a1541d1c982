//! What is drawn behind the editor's text area: line numbers, marked lines and the coloured text.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use crate::java::{Colour, colours};

/// A longer source is no first-year program. It is left plain, and its further lines unnumbered.
pub const MOST_LINES: usize = 3_000;

#[derive(PartialEq, Properties)]
pub struct NumbersProps {
    pub count: usize,
    pub marked: Vec<usize>,
    pub running: Option<usize>,
    pub scroller: NodeRef,
}

#[component]
pub fn LineNumbers(NumbersProps { count, marked, running, scroller }: &NumbersProps) -> Html {
    let numbers: Rc<Rc<str>> =
        use_memo(*count, |&count| (1..=count.min(MOST_LINES)).join("\n").into());
    let place = |line: &usize| format!("--number: {line}");
    html! {
        <div ref={scroller} class="line-numbers" aria-hidden="true" translate="no">
            <pre>{ AttrValue::from(Rc::clone(&*numbers)) }</pre>
            for line in marked { <mark key={*line} style={place(line)}>{ line }</mark> }
            if let Some(line) = running {
                <span class="running" style={place(line)}>{ "▸" }{ line }</span>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ColoursProps {
    pub text: Rc<str>,
    pub scroller: NodeRef,
}

/// Each line is keyed by its text, so that a keystroke draws one line again and moves no other.
#[component]
pub fn Colours(ColoursProps { text, scroller }: &ColoursProps) -> Html {
    let mut repeats: HashMap<&str, usize> = HashMap::new();
    let lines = text.split('\n').zip(colours(text)).map(|(line, pieces)| {
        let repeat = repeats.entry(line).and_modify(|repeat| *repeat += 1).or_default();
        let pieces =
            pieces.into_iter().map(|(colour, piece)| (colour, piece.to_owned())).collect_vec();
        html! { <Line key={format!("{repeat} {line}")} {pieces} /> }
    });
    html! { <div ref={scroller} class="colours" aria-hidden="true" translate="no"><div>{ for lines }</div></div> }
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
