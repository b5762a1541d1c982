//! The cipher: two alphabets that slide with the key.

pub mod alphabets;
mod candidates;
mod letter;
mod message;
mod result;
mod share;
mod state;

use std::rc::Rc;

use yew::prelude::*;

use self::alphabets::alphabets;
use self::candidates::candidates;
use self::letter::Letter;
use self::message::use_message;
use self::result::{ResultBox, both_ends};
use self::share::Share;
use self::state::{Action, CipherState, KeyField};
use crate::browser::document;
use crate::formats::page::Page;
use crate::logic::Refusal;
use crate::logic::cipher::crack::check_crackable;
use crate::logic::cipher::key::{ALPHABET, LETTERS};
use crate::logic::cipher::{self, Mode};
use crate::ui::catalogue;
use crate::ui::components::{
    Alert, Dial, PageLayout, TesterLink, TextArea, console, rules_and_rulings, switch, toggle,
};
use crate::ui::hooks::{use_address, use_passed_on, use_refusal};

const RULES: &[&str] = &[
    "The alphabet is the 95 characters from space to ~. Encrypting moves each character forward by the key, and after ~ it starts again at space. Decrypting moves it back.",
    "A space is a letter here, so spaces at the start or the end of a message count.",
    "This cipher keeps nothing secret: there are only 95 keys, and Crack tries them all.",
    "Crack picks the key whose result looks most like English, by how common each pair of characters is.",
];
const RULINGS: &[&str] = &[
    "Any whole key from 1 up works. After 95 the keys repeat, so 96 does the same as 1.",
    "Whatever is outside the alphabet, such as line breaks, accents and emoji, stays as it is.",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub typed_key: String,
    pub linked_message: Option<String>,
}

#[component]
pub fn CipherPage(props: &Props) -> Html {
    let state = use_reducer(|| {
        CipherState::new(props.mode, &props.typed_key, props.linked_message.as_deref())
    });
    let editor = use_message(&state, props.mode);
    let area = use_node_ref();
    let refusal = use_refusal();
    let shows_spaces = use_state(|| false);
    let passed_on = use_passed_on();
    use_address(state.address(passed_on.clone()));

    let message = editor.text();
    let result: Rc<str> = state.result(&message).unwrap_or_default().into();

    let dispatch = Callback::from({
        let (state, refusal) = (state.dispatcher(), refusal.dispatcher());
        move |action: Action| {
            state.dispatch(action);
            refusal.dispatch(None);
        }
    });
    let onmessage = {
        let (editor, refusal) = (editor.clone(), refusal.dispatcher());
        move |message: Rc<str>| {
            editor.enter(message);
            refusal.dispatch(None);
        }
    };
    let crack = {
        let (message, dispatch, refusal) =
            (message.clone(), dispatch.clone(), refusal.dispatcher());
        move |_| match check_crackable(&message) {
            Ok(()) => dispatch.emit(Action::Cracked(cipher::crack(&message))),
            Err(cause) => refusal.dispatch(Some(cause)),
        }
    };
    let swap = {
        let (result, mode) = (result.clone(), state.mode);
        let (editor, dispatch, refusal) = (editor.clone(), dispatch.clone(), refusal.dispatcher());
        move |_| {
            if result.is_empty() {
                refusal.dispatch(Some(Refusal::new("There is no result to swap yet.")));
            } else {
                editor.swap(result.clone(), mode);
                dispatch.emit(Action::SetMode(mode.opposite()));
            }
        }
    };
    let sharing = editor.sharing;
    // Other text under Decrypt may be the reply itself, which the button would take away.
    let is_received =
        !sharing.may_be_plain(state.mode) || sharing.was_encrypted || !state.likeliest.is_empty();
    let onreply = (state.mode == Mode::Decrypt && is_received && !result.is_empty()).then(|| {
        let (editor, area) = (editor.clone(), area.clone());
        dispatch.reform(move |_| {
            editor.make_room();
            area.cast().inspect(document::focus);
            Action::SetMode(Mode::Encrypt)
        })
    });

    let modes = html! {
        <div class="modes" role="group" aria-label="Mode">
            for (name, mode) in [("Encrypt", Mode::Encrypt), ("Decrypt", Mode::Decrypt)] {
                { toggle(name, state.mode == mode, dispatch.reform(move |_| Action::SetMode(mode))) }
            }
        </div>
    };
    let is_mystery = state.key_field == KeyField::Mystery;
    let key = (!is_mystery).then(|| state.key.clone());
    let transcript = match &key {
        Some(key) => cipher::transcript(&message, key, state.mode),
        None => cipher::console::transcript_before_key(&message),
    };
    let last_letter = message.bytes().rfind(|byte| ALPHABET.contains(byte)).unwrap_or(b'a');
    let placeholder = match state.mode {
        Mode::Encrypt => "Type a message to hide",
        Mode::Decrypt => "Paste an encrypted message",
    };
    html! {
        <PageLayout
            class="cipher"
            title={catalogue::heading(Page::Cipher, &passed_on)}
            lead="Slide every character along by the key. It is easy to crack, so keep real secrets out of it."
            {modes}
        >
            <div class="stack">
                <section class="stage night" aria-label="Key">
                    { alphabets(last_letter, key.as_ref(), state.mode) }
                    <Dial
                        id="key"
                        label="Key"
                        range={1..=u16::from(LETTERS)}
                        typed={state.key_field.text().to_owned()}
                        placeholder={is_mystery.then_some("?")}
                        position={usize::from(state.key.smallest_equal())}
                        refusal={state.key_refusal()}
                        oninput={dispatch.reform(Action::TypeKey)}
                    />
                </section>
                <div class="workbench">
                    <div class="stack tight">
                        <TextArea id="message" label="Message" {placeholder} value={message.clone()} replaced={editor.replaced} onchange={onmessage} {area} />
                        if *shows_spaces {
                            <p class="spaces" translate="no">{ both_ends(&message) }</p>
                        }
                    </div>
                    <ResultBox result={result.clone()} state={(*state).clone()} shows_spaces={*shows_spaces} {onreply} />
                    <div class="stack">
                        <div class="tools">
                            <button
                                type="button"
                                id="crack"
                                class={classes!((state.mode == Mode::Decrypt).then_some("primary"))}
                                onclick={crack}
                            >
                                { "Crack" }
                            </button>
                            <button type="button" onclick={swap}>{ "⇄ Swap" }</button>
                            { switch("Show spaces", &shows_spaces) }
                        </div>
                        <Alert of="crack" announcement={(*refusal).clone()} />
                        if !state.likeliest.is_empty() {
                            { candidates(&state.likeliest, &state.key, &message, &dispatch.reform(Action::DecryptWith)) }
                        }
                    </div>
                    <Share letter={Letter::of(&message, &result, &state, sharing)} result={result.clone()} mode={state.mode} {sharing} />
                </div>
                { console(transcript.into(), "cipher-run.txt") }
                <TesterLink />
            </div>
            { rules_and_rulings(RULES, RULINGS) }
        </PageLayout>
    }
}
