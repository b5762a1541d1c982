//! Copies text for every page, and says how that went.

use gloo::timers::callback::Timeout;
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::html::ChildrenProps;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::prose::prose;
use crate::browser::{clipboard, document};
use crate::ui::hooks::Clipboard;

/// In milliseconds: the time to notice a toast, and to read each of its characters.
const NOTICING_TIME: u32 = 2_000;
const READING_TIME: u32 = 60;

#[derive(Clone, PartialEq)]
struct Toast {
    text: AttrValue,
    /// Makes the same words a new toast, with its own time on the screen.
    shown_at: f64,
}

#[component]
pub fn ClipboardProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let toast = use_state(|| None::<Toast>);
    let to_copy_by_hand = use_state(|| None::<AttrValue>);

    let context = use_memo((toast.setter(), to_copy_by_hand.setter()), |(toast, by_hand)| {
        let toast = toast
            .to_callback()
            .reform(|text| Some(Toast { text, shown_at: document::now_in_milliseconds() }));
        let (report, by_hand) = (toast.clone(), by_hand.clone());
        let copy = Callback::from(move |text: AttrValue| {
            let (report, by_hand) = (report.clone(), by_hand.clone());
            spawn_local(async move {
                if text.is_empty() {
                    report.emit("There is nothing to copy yet.".into());
                } else if clipboard::copy(&text).await {
                    report.emit("Copied".into());
                } else {
                    by_hand.set(Some(text));
                }
            });
        });
        Clipboard { copy, toast }
    });

    let setter = toast.setter();
    use_effect_with((*toast).clone(), move |toast| {
        let time =
            toast.as_ref().map(|toast| NOTICING_TIME + READING_TIME * toast.text.len() as u32);
        let timer = time.map(|time| Timeout::new(time, move || setter.set(None)));
        || drop(timer)
    });

    html! {
        <ContextProvider<Clipboard> context={(*context).clone()}>
            { children.clone() }
            <p class="toast" role="status">
                if let Some(Toast { text, shown_at }) = (*toast).clone() {
                    <span key={shown_at as u64}>{ prose(text) }</span>
                }
            </p>
            if let Some(text) = (*to_copy_by_hand).clone() {
                <CopyByHand {text} onclose={to_copy_by_hand.setter().to_callback().reform(|_| None)} />
            }
        </ContextProvider<Clipboard>>
    }
}

#[derive(PartialEq, Properties)]
struct CopyByHandProps {
    text: AttrValue,
    onclose: Callback<Event>,
}

/// A modal `dialog` closes on Escape and gives the focus back by itself.
#[component]
fn CopyByHand(CopyByHandProps { text, onclose }: &CopyByHandProps) -> Html {
    let (dialog, area) = (use_node_ref(), use_node_ref());
    use_effect_with((dialog.clone(), area.clone()), |(dialog, area)| {
        dialog.cast::<HtmlDialogElement>().inspect(|dialog| _ = dialog.show_modal());
        area.cast().inspect(HtmlTextAreaElement::select);
    });
    let onclick = {
        let dialog = dialog.clone();
        move |_| _ = dialog.cast().inspect(HtmlDialogElement::close)
    };
    html! {
        <dialog ref={dialog} aria-label="Copy by hand" {onclose}>
            <label for="by-hand">
                { "This page may not use the clipboard here. The text is selected: copy it yourself." }
            </label>
            <textarea id="by-hand" ref={area} readonly=true value={text} />
            <button type="button" {onclick}>{ "Close" }</button>
        </dialog>
    }
}
