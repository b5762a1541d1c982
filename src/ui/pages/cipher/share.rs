//! Ways to take the result out of the page.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::state::{CipherState, KeyField};
use crate::browser::address;
use crate::formats::address::Address;
use crate::formats::names::MYSTERY;
use crate::logic::Refusal;
use crate::logic::cipher::Mode;
use crate::ui::components::{Alert, CopyButton, DownloadButton};
use crate::ui::hooks::{use_clipboard, use_refusal};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: Rc<str>,
    pub result: Rc<str>,
    pub state: CipherState,
}

/// A link holds the encrypted side, whichever of the two that is, ready to be decrypted.
#[component]
pub fn Share(Props { message, result, state }: &Props) -> Html {
    let clipboard = use_clipboard();
    let hides_key = use_state(|| false);
    let refusal = use_refusal();

    let is_mystery = state.key_field == KeyField::Mystery;
    let (ciphertext, file_name) = match state.mode {
        Mode::Encrypt => (Rc::clone(result), "encrypted.txt"),
        Mode::Decrypt if result.is_empty() && !is_mystery => (Rc::clone(result), "decrypted.txt"),
        Mode::Decrypt => (Rc::clone(message), "decrypted.txt"),
    };
    let dispatcher = refusal.dispatcher();
    use_effect_with((Rc::clone(&ciphertext), *hides_key), move |_| dispatcher.dispatch(None));

    let copy_link = {
        let key = if *hides_key || is_mystery { MYSTERY.to_owned() } else { state.key.to_string() };
        let hides_nothing = *hides_key && state.key.steps() == 0;
        let (ciphertext, refusal) = (Rc::clone(&ciphertext), refusal.dispatcher());
        move |_| {
            let message = Some(ciphertext.to_string());
            match address::link_to(&Address::Cipher {
                mode: Mode::Decrypt,
                key: key.clone(),
                message,
            }) {
                Ok(_) if ciphertext.is_empty() => {
                    clipboard.toast.emit("There is nothing to link to yet.".into())
                }
                Ok(_) if hides_nothing => {
                    refusal.dispatch(Some(Refusal::new(
                        "This key hides nothing. Choose another first.",
                    )));
                }
                Ok(link) => clipboard.copy.emit(link.into()),
                Err(cause) => {
                    refusal.dispatch(Some(cause.and("Send the encrypted text as a file instead.")))
                }
            }
        }
    };
    let onchange = hides_key
        .setter()
        .to_callback()
        .reform(|change: Event| change.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <div class="stack tight">
            <div class="tools">
                <CopyButton label="Copy result" text={Rc::clone(result)} />
                <DownloadButton label="Download result" {file_name} text={Rc::clone(result)} />
                <button type="button" id="copy-link" onclick={copy_link}>{ "Copy link" }</button>
            </div>
            <label class="option">
                <input type="checkbox" id="hide-key" checked={*hides_key} {onchange} />
                <span>{ "Leave the key out of the link, for a friend to crack" }</span>
            </label>
            <Alert of="link" announcement={(*refusal).clone()} />
            if refusal.refusal.is_some() {
                <DownloadButton label="Download the encrypted text" file_name="encrypted.txt" text={ciphertext} />
            }
        </div>
    }
}
