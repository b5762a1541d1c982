//! A labelled menu of a few values.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// `choices` are the values with their names.
pub fn menu<T: Copy + PartialEq>(
    id: &'static str,
    label: &'static str,
    choices: &'static [(T, &'static str)],
    current: T,
    onchoose: Callback<T>,
) -> Html {
    let onchange = onchoose.filter_reform(|change: Event| {
        let index = change.target_unchecked_into::<HtmlSelectElement>().selected_index();
        choices.get(usize::try_from(index).ok()?).map(|&(value, _)| value)
    });
    html! {
        <div class="field">
            <label for={id}>{ label }</label>
            <select {id} onchange={move |change| _ = onchange.emit(change)}>
                for &(value, name) in choices { <option selected={value == current}>{ name }</option> }
            </select>
        </div>
    }
}
