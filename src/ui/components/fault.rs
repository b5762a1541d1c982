//! One fault: what was expected, what was printed, and where.

use web_sys::Element;
use yew::prelude::*;

use super::prose::prose;
use crate::browser::document;
use crate::check::fault::Fault;
use crate::tester::Excerpt;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fault: Fault,
    pub excerpt: Excerpt,
    /// As in "Line 7".
    pub place: String,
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
pub fn FaultCard(props: &Props) -> Html {
    let Props { fault, excerpt, place, is_alone, is_nested, excerpt_label, children } = props;
    let explanation = &fault.explanation;
    let title = format!("{place}: {}", explanation.title);
    let [expected, actual] =
        [&explanation.expected, &fault.actual].map(|text| fault.around_column(text));
    let (comparison, mark) = (use_node_ref(), use_node_ref());
    // On a narrow screen, the wrong character may be far along its line.
    use_effect_with((fault.clone(), comparison.clone(), mark.clone()), |(_, comparison, mark)| {
        if let (Some(comparison), Some(mark)) = (comparison.cast::<Element>(), mark.cast()) {
            document::centre(&comparison, &mark);
        }
    });
    let side = |name: &'static str, [before, marked, after]: &[String; 3], mark: NodeRef| {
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
    let marks = if expected[1].is_empty() {
        (NodeRef::default(), mark)
    } else {
        (mark, NodeRef::default())
    };
    html! {
        <section class="fault stack tight">
            if *is_nested {
                <p><strong>{ prose(format!("{title}. ")) }</strong>{ prose(explanation.rule.clone()) }</p>
            } else if !is_alone {
                <h2>{ prose(title) }</h2>
                <p>{ prose(explanation.rule.clone()) }</p>
            }
            <div ref={comparison} class="listing night" tabindex="0" role="group" aria-label="Expected and actual">
                { side("Expected", &expected, marks.0) }
                { side("Actual", &actual, marks.1) }
            </div>
            if let Some(cause) = &explanation.cause {
                <p class="cause">{ prose(format!("Likely cause: {cause}")) }</p>
            }
            <div class="listing night" tabindex="0" role="group" aria-label={*excerpt_label} translate="no">
                for (number, text) in &excerpt.0 { { source_line(*number, text, *number == fault.line) } }
            </div>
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
