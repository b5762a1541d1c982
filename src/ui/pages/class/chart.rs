//! The rules that the class failed most.

use std::rc::Rc;

use yew::prelude::*;

use crate::class::mark_book::{Row, most_failed};
use crate::ui::components::prose;

const BARS: usize = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Rc<Vec<Row>>,
}

#[component]
pub fn MostFailed(Props { rows }: &Props) -> Html {
    let failed = most_failed(rows);
    html! {
        <section class="panel stack tight">
            <h2>{ "Failed most: tomorrow's lesson" }</h2>
            if failed.is_empty() {
                <p class="aside">{ "No program that was tested breaks a rule." }</p>
            } else {
                <ol class="chart">
                    for (rule, count) in failed.into_iter().take(BARS) {
                        <li>
                            { prose(rule.to_owned()) }
                            <strong>{ prose(format!("{count} of {}", rows.len())) }</strong>
                            <span class="bar" style={format!("--share: {}%", 100 * count / rows.len())} />
                        </li>
                    }
                </ol>
            }
        </section>
    }
}
