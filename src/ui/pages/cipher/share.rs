//! Ways to take the result out of the page.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::letter::Letter;
use crate::browser::{address, preferences};
use crate::formats::sharing::Sharing;
use crate::logic::cipher::Mode;
use crate::logic::text::{shortened, with_controls_visible};
use crate::ui::components::{Alert, CopyButton, DownloadButton, prose};
use crate::ui::hooks::{use_clipboard, use_refusal};

const PREVIEW: usize = 60;
const KEY_PREVIEW: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub result: Rc<str>,
    pub mode: Mode,
    pub sharing: Sharing,
    pub letter: Option<Letter>,
}

#[component]
pub fn Share(Props { result, mode, sharing, letter }: &Props) -> Html {
    let clipboard = use_clipboard();
    let refusal = use_refusal();
    let too_long_for_a_link = use_state_eq(|| None::<AttrValue>);
    use_effect_with(letter.clone(), {
        let (refusal, too_long) = (refusal.dispatcher(), too_long_for_a_link.setter());
        move |_| {
            refusal.dispatch(None);
            too_long.set(None);
        }
    });

    let copy_link = {
        let (letter, refusal) = (letter.clone(), refusal.dispatcher());
        let too_long = too_long_for_a_link.setter();
        move |_| {
            let Some(letter) = &letter else {
                return clipboard.toast.emit("There is nothing to link to yet.".into());
            };
            let link = letter.ciphertext().and_then(|ciphertext| {
                address::link_to(&letter.address(ciphertext.clone())).map_err(|cause| {
                    too_long.set(Some(ciphertext.into()));
                    cause.and("Send the encrypted text as a file instead.")
                })
            });
            refusal.dispatch(link.map(|link| clipboard.copy.emit(link.into())).err());
        }
    };
    let file_name = match mode {
        Mode::Encrypt => "encrypted.txt",
        Mode::Decrypt => "decrypted.txt",
    };
    html! {
        <div class="stack tight">
            <div class="tools">
                <CopyButton label="Copy result" text={Rc::clone(result)} />
                <DownloadButton label="Download result" {file_name} text={Rc::clone(result)} />
                <button type="button" id="copy-link" onclick={copy_link}>{ "Copy link" }</button>
            </div>
            <Alert of="link" announcement={(*refusal).clone()} />
            if let Some(text) = (*too_long_for_a_link).clone() {
                <DownloadButton label="Download the encrypted text" file_name="encrypted.txt" {text} />
            }
            { letter.as_ref().and_then(preview) }
            if letter.is_some() && sharing.may_be_plain(*mode) {
                <label class="option">
                    <input
                        type="checkbox"
                        id="already-encrypted"
                        checked={sharing.was_encrypted}
                        onchange={choose(|sharing, was_encrypted| Sharing { was_encrypted, ..sharing })}
                    />
                    <span>{ "My text is encrypted already, so the link need not encrypt it" }</span>
                </label>
            }
            <label class="option">
                <input
                    type="checkbox"
                    id="hide-key"
                    checked={sharing.hides_key}
                    onchange={choose(|sharing, hides_key| Sharing { hides_key, ..sharing })}
                />
                <span>{ "Leave the key out of the link, for a friend to crack" }</span>
            </label>
        </div>
    }
}

/// Stores what a box's new state makes of the sender's choices.
fn choose(choice: fn(Sharing, bool) -> Sharing) -> Callback<Event> {
    Callback::from(move |change: Event| {
        let is_ticked = change.target_unchecked_into::<HtmlInputElement>().checked();
        preferences::change_sharing(|sharing| choice(sharing, is_ticked));
    })
}

fn preview(letter: &Letter) -> Option<Html> {
    let (ciphertext, decrypted) = letter.preview(PREVIEW)?;
    let key = match letter.sent_key() {
        Some(key) => format!("key {}", shortened(&key.to_string(), KEY_PREVIEW)),
        None => "no key".to_owned(),
    };
    Some(html! {
        <dl id="link-preview" class="panel">
            <dt>{ prose(format!("The link holds {key} and")) }</dt>
            <dd class="preview" translate="no">{ with_controls_visible(&ciphertext) }</dd>
            if let Some(decrypted) = decrypted {
                <dt>{ "Your friend will read" }</dt>
                <dd class="preview" translate="no">{ with_controls_visible(&decrypted) }</dd>
            }
        </dl>
    })
}
