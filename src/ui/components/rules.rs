//! A page's rules, and our rulings where its handout leaves something open.

use yew::prelude::*;

pub fn rules_and_rulings(rules: &[&str], rulings: &[&str]) -> Html {
    html! {
        <footer class="rules">
            <section>
                <h2>{ "The rules" }</h2>
                <ul class="bullets">for &rule in rules { <li>{ rule }</li> }</ul>
            </section>
            if !rulings.is_empty() {
                <details>
                    <summary>{ "Our rulings" }</summary>
                    <p class="aside">
                        { "These programs come from course handouts. Where one leaves a question open, we decided:" }
                    </p>
                    <ul class="bullets">for &ruling in rulings { <li>{ ruling }</li> }</ul>
                </details>
            }
        </footer>
    }
}

pub fn that_apply<'s>(sentences: &[(bool, &'s str)]) -> Vec<&'s str> {
    sentences.iter().filter(|(applies, _)| *applies).map(|&(_, sentence)| sentence).collect()
}
