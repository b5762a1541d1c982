//! The cipher: two alphabets that slide with the key.

mod alphabets;
mod candidates;
mod result;
mod share;
mod state;

use std::rc::Rc;

use yew::prelude::*;

use self::alphabets::Alphabets;
use self::candidates::Candidates;
use self::result::{ResultBox, both_ends};
use self::share::Share;
use self::state::{Action, CipherState, KeyField};
use crate::check::Exercise;
use crate::formats::page::Page;
use crate::logic::Refusal;
use crate::logic::cipher::crack::check_crackable;
use crate::logic::cipher::key::LETTERS;
use crate::logic::cipher::{self, Mode, console};
use crate::ui::catalogue;
use crate::ui::components::{
    Alert, Console, Dial, PageLayout, Rules, TesterLink, TextArea, Toggle,
};
use crate::ui::hooks::{use_address, use_draft, use_refusal, use_replaced};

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
    let (draft, replaced) = (use_draft("message"), use_replaced("message"));
    let refusal = use_refusal();
    let shows_spaces = use_state(|| false);
    use_address(state.address());

    let message = state.linked_message.clone().unwrap_or_else(|| draft.text());
    let result: Rc<str> = state.result(&message).unwrap_or_default().into();

    let dispatch = Callback::from({
        let (state, refusal) = (state.dispatcher(), refusal.dispatcher());
        move |action: Action| {
            state.dispatch(action);
            refusal.dispatch(None);
        }
    });
    let onmessage = dispatch.reform(move |message: Rc<str>| {
        draft.set(message);
        Action::EditMessage
    });
    let crack = {
        let (message, dispatch, refusal) =
            (message.clone(), dispatch.clone(), refusal.dispatcher());
        move |_| match check_crackable(&message) {
            Ok(()) => dispatch.emit(Action::Cracked(cipher::crack(&message))),
            Err(cause) => refusal.dispatch(Some(cause)),
        }
    };
    let swap = {
        let (result, opposite) = (result.clone(), state.mode.opposite());
        let (onmessage, dispatch, refusal) =
            (onmessage.clone(), dispatch.clone(), refusal.dispatcher());
        move |_| {
            if result.is_empty() {
                refusal.dispatch(Some(Refusal::new("There is no result to swap yet.")));
            } else {
                onmessage.emit(result.clone());
                dispatch.emit(Action::SetMode(opposite));
            }
        }
    };
    let toggle_spaces = {
        let shows_spaces = shows_spaces.clone();
        move |_| shows_spaces.set(!*shows_spaces)
    };

    let modes = html! {
        <div class="modes" role="group" aria-label="Mode">
            for (name, mode) in [("Encrypt", Mode::Encrypt), ("Decrypt", Mode::Decrypt)] {
                <Toggle pressed={state.mode == mode} onclick={dispatch.reform(move |_| Action::SetMode(mode))}>
                    { name }
                </Toggle>
            }
        </div>
    };
    let is_mystery = state.key_field == KeyField::Mystery;
    let key = (!is_mystery).then(|| state.key.clone());
    let transcript = match &key {
        Some(key) => cipher::transcript(&message, key, state.mode),
        None => console::transcript_before_key(&message),
    };
    let placeholder = match state.mode {
        Mode::Encrypt => "Type a message to hide",
        Mode::Decrypt => "Paste an encrypted message",
    };
    html! {
        <PageLayout
            class="cipher"
            title={catalogue::entry(Page::Cipher).title}
            lead="Slide every character along by the key. It is easy to crack, so keep real secrets out of it."
            {modes}
        >
            <div class="stack">
                <section class="stage night" aria-label="Key">
                    <Alphabets message={message.clone()} cipher_key={key} mode={state.mode} />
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
                        <TextArea id="message" label="Message" {placeholder} value={message.clone()} {replaced} onchange={onmessage} />
                        if *shows_spaces {
                            <p class="spaces" translate="no">{ both_ends(&message) }</p>
                        }
                    </div>
                    <ResultBox result={result.clone()} state={(*state).clone()} shows_spaces={*shows_spaces} />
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
                            <Toggle pressed={*shows_spaces} onclick={toggle_spaces}>{ "Show spaces" }</Toggle>
                        </div>
                        <Alert of="crack" announcement={(*refusal).clone()} />
                        if !state.likeliest.is_empty() {
                            <Candidates
                                keys={state.likeliest.clone()}
                                current={state.key.clone()}
                                message={message.clone()}
                                onchoose={dispatch.reform(Action::DecryptWith)}
                            />
                        }
                    </div>
                    <Share {message} {result} state={(*state).clone()} />
                </div>
                <Console {transcript} file_name="cipher-run.txt" />
                <TesterLink exercise={Exercise::RocketCipher} />
            </div>
            <Rules rules={RULES} rulings={RULINGS} />
        </PageLayout>
    }
}
