//! One fault: what was expected, what was printed, and where.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::prose::prose;
use crate::browser::document;
use crate::formats::feedback::{MarkedText, ShownFault};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fault: Rc<ShownFault>,
    /// A lone fault needs no heading and no rule, as the verdict has just given both.
    #[prop_or_default]
    pub is_alone: bool,
    /// Under a rule in a list, its title is no heading.
    #[prop_or_default]
    pub is_nested: bool,
    pub excerpt_label: &'static str,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn FaultCard(Props { fault, is_alone, is_nested, excerpt_label, children }: &Props) -> Html {
    let (comparison, mark) = (use_node_ref(), use_node_ref());
    // On a narrow screen, the wrong character may be far along its line.
    use_effect_with(
        (Rc::clone(fault), comparison.clone(), mark.clone()),
        |(_, comparison, mark)| {
            if let (Some(comparison), Some(mark)) = (comparison.cast::<Element>(), mark.cast()) {
                document::centre(&comparison, &mark);
            }
        },
    );
    let side =
        |name: &'static str, MarkedText { before, marked, after }: &MarkedText, mark: NodeRef| {
            html! {
                <div class="line">
                    <span class="gutter">{ name }</span>
                    <span translate="no">
                        { before }
                        if !marked.is_empty() {
                            <mark ref={mark}>{ marked }</mark>
                        }
                        { after }
                    </span>
                </div>
            }
        };
    // Where the printed line is too long, only that has a character to mark.
    let marks = if fault.expected.marked.is_empty() {
        (NodeRef::default(), mark)
    } else {
        (mark, NodeRef::default())
    };
    html! {
        <section class="fault stack tight">
            if *is_nested {
                <p><strong>{ prose(format!("{}. ", fault.title)) }</strong>{ prose(fault.rule.clone()) }</p>
            } else if !is_alone {
                <h2>{ prose(fault.title.clone()) }</h2>
                <p>{ prose(fault.rule.clone()) }</p>
            }
            <div ref={comparison} class="listing night" tabindex="0" role="group" aria-label="Expected and actual">
                { side("Expected", &fault.expected, marks.0) }
                { side("Actual", &fault.actual, marks.1) }
            </div>
            if let Some(cause) = &fault.cause {
                <p class="cause">{ prose(format!("Likely cause: {cause}")) }</p>
            }
            if !fault.excerpt.is_empty() {
                <div class="listing night" tabindex="0" role="group" aria-label={*excerpt_label} translate="no">
                    for (number, text) in &fault.excerpt { { source_line(*number, text, *number == fault.line) } }
                </div>
            }
            { children.clone() }
        </section>
    }
}

pub fn source_line(number: usize, text: &str, is_offending: bool) -> Html {
    html! {
        <div class={classes!("line", is_offending.then_some("offending"))}>
            <span class="gutter">if is_offending { { "▸ " } }{ number }</span>
            { text }
        </div>
    }
}
