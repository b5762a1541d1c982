//! A field for long text, which can also be filled from a file.

use std::rc::Rc;

use web_sys::{DataTransfer, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::alert::Alert;
use crate::browser::text_area::refuse_long_paste;
use crate::browser::{document, files, uploads};
use crate::logic::text;
use crate::ui::hooks::{Announcement, DraftHandle, use_drop, use_refusal};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: &'static str,
    pub placeholder: &'static str,
    pub value: Rc<str>,
    /// What Undo brings back, from `use_replaced`.
    pub replaced: DraftHandle,
    pub onchange: Callback<Rc<str>>,
    /// From `use_node_ref`. A default one would be new, and the old one empty, after each render.
    pub area: NodeRef,
}

#[component]
pub fn TextArea(props: &Props) -> Html {
    let Props { id, label, placeholder, value, replaced, onchange, area } = props;
    let refusal = use_refusal();
    // Text straight from a file is not worth keeping in the place of typed text.
    let is_typed = use_state(|| true);

    let replace = Callback::from({
        let (area, replaced, is_typed) = (area.clone(), replaced.clone(), is_typed.clone());
        let onchange = onchange.clone();
        move |new: Rc<str>| {
            let old = area.cast::<HtmlTextAreaElement>().map(|area| area.value());
            if let Some(old) = old.filter(|old| *is_typed && !old.is_empty()) {
                replaced.set(old.into());
            }
            is_typed.set(false);
            onchange.emit(new);
        }
    });
    let open = Callback::from({
        let (replace, refusal) = (replace.clone(), refusal.dispatcher());
        move |chosen: Vec<uploads::Chosen>| {
            let Some((_, chosen)) = chosen.into_iter().next() else { return };
            let (replace, refusal) = (replace.clone(), refusal.clone());
            spawn_local(async move {
                match files::read(chosen.into()).await {
                    Ok(file) => {
                        replace.emit(file.text.into());
                        refusal.dispatch(file.warning);
                    }
                    Err(cause) => refusal.dispatch(Some(cause)),
                }
            });
        }
    });
    use_drop(open.reform(|data: DataTransfer| uploads::listed(data.files())));

    let oninput = onchange.reform({
        let (is_typed, refusal) = (is_typed.setter(), refusal.dispatcher());
        move |event: InputEvent| {
            is_typed.set(true);
            refusal.dispatch(None);
            event.target_unchecked_into::<HtmlTextAreaElement>().value().into()
        }
    });
    let onpaste = {
        let refusal = refusal.dispatcher();
        move |paste: Event| {
            if let Some(cause) = refuse_long_paste(&paste) {
                refusal.dispatch(Some(cause));
            }
        }
    };
    let onchoose = open.reform(|change: Event| uploads::chosen(&change));
    let put_in = replace.reform({
        let (area, refusal) = (area.clone(), refusal.dispatcher());
        move |text: Rc<str>| {
            refusal.dispatch(None);
            area.cast().inspect(document::focus);
            text
        }
    });
    let undo = {
        let (replaced, put_in) = (replaced.clone(), put_in.clone());
        move |_| {
            let earlier = replaced.text();
            replaced.set("".into());
            put_in.emit(earlier);
            is_typed.set(true);
        }
    };

    let announcement = match text::within_limit(value) {
        Ok(()) => (*refusal).clone(),
        Err(too_long) => Announcement::from(Some(too_long)),
    };
    html! {
        <div class="text-area">
            <div class="heading-row">
                <label for={*id}>{ label }</label>
                if !value.is_empty() {
                    <button type="button" class="small" onclick={put_in.reform(|_| "".into())}>
                        { "Clear" }
                    </button>
                }
                <label class="button small">
                    { "Open a file" }
                    <input type="file" class="unseen" onchange={onchoose} />
                </label>
            </div>
            <textarea
                id={*id}
                ref={area}
                value={AttrValue::from(Rc::clone(value))}
                placeholder={*placeholder}
                {oninput}
                {onpaste}
                autocomplete="off"
                autocorrect="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid={announcement.refusal.is_some().to_string()}
                aria-describedby={format!("{id}-refusal")}
            />
            <Alert of={*id} {announcement} />
            if !replaced.text().is_empty() {
                <div class="heading-row">
                    <p class="aside">{ "Your earlier text is kept." }</p>
                    <button type="button" class="small" onclick={undo}>{ "Undo" }</button>
                </div>
            }
        </div>
    }
}
