//! An almost empty Yew page: the baseline for size and loading.

use yew::prelude::*;

#[component]
fn Counter() -> Html {
    let count = use_state(|| 0_u32);
    let onclick = {
        let count = count.clone();
        move |_| count.set(*count + 1)
    };
    html! { <main><h1>{ *count }</h1><button {onclick}>{ "+1" }</button></main> }
}

fn main() {
    yew::Renderer::<Counter>::new().render();
}
