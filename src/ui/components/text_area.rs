//! A field for long text, which can also be filled from a file.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File, HtmlInputElement, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::alert::Alert;
use crate::browser::{document, files};
use crate::logic::text;
use crate::ui::hooks::{Announcement, use_draft, use_refusal, use_window_event};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: &'static str,
    pub placeholder: &'static str,
    pub value: Rc<str>,
    pub onchange: Callback<Rc<str>>,
}

#[component]
pub fn TextArea(props: &Props) -> Html {
    let Props { id, label, placeholder, value, onchange } = props;
    let area = use_node_ref();
    let refusal = use_refusal();
    // What a file or Clear took the place of. The browser's own undo does not cover those.
    let replaced = use_draft(&format!("replaced:{id}"));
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
        move |file: File| {
            let (replace, refusal) = (replace.clone(), refusal.clone());
            spawn_local(async move {
                match files::read(file.into()).await {
                    Ok(file) => {
                        replace.emit(file.text.into());
                        refusal.dispatch(file.warning);
                    }
                    Err(cause) => refusal.dispatch(Some(cause)),
                }
            });
        }
    });
    use_dropped_file(open.clone());

    let oninput = onchange.reform({
        let (is_typed, refusal) = (is_typed.setter(), refusal.dispatcher());
        move |event: InputEvent| {
            is_typed.set(true);
            refusal.dispatch(None);
            event.target_unchecked_into::<HtmlTextAreaElement>().value().into()
        }
    });
    // Stopped here, a huge paste is never laid out, and the earlier text stays.
    let onpaste = {
        let refusal = refusal.dispatcher();
        move |paste: Event| {
            if let Some(Err(cause)) = pasted_text(&paste).map(|text| text::within_limit(&text)) {
                paste.prevent_default();
                refusal.dispatch(Some(cause));
            }
        }
    };
    let onchoose = move |change: Event| {
        let input: HtmlInputElement = change.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open.emit(file);
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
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

/// Takes a file that is dropped anywhere on the page. The browser would leave the page to show it.
#[hook]
fn use_dropped_file(onfile: Callback<File>) {
    let ondragover = |drag: Event| {
        let data = drag.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
        if data.is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            drag.prevent_default();
        }
    };
    let ondrop = move |drop: Event| {
        let data = drop.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
        if let Some(file) = data.and_then(|data| data.files()?.get(0)) {
            drop.prevent_default();
            onfile.emit(file);
        }
    };
    use_window_event("dragover", ondragover.into());
    use_window_event("drop", ondrop.into());
}

fn pasted_text(paste: &Event) -> Option<String> {
    paste.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()
}
