//! The cipher: two alphabets that slide with the key.

use std::rc::Rc;

use yew::prelude::*;

use super::model::{Model, use_model};
use super::share::{Share, checker_link, download_button};
use super::widgets::{
    Dial, TextArea, alert, button, decoration, div, list, page, paragraph, scroller, span, status,
    subheading, toggle, when,
};
use super::{home, rules};
use crate::browser;
use crate::browser::draft::Draft;
use crate::logic::Refusal;
use crate::logic::address::Address;
use crate::logic::check::Exercise;
use crate::logic::cipher::{self, ALPHABET, Key, LETTERS, Mode, Readable};
use crate::logic::lock::Combination;
use crate::logic::text::{self, counted, joined, shortened, visible};

const KEYS_LISTED: usize = 4;
const PREVIEW: usize = 60;
/// The result is cut into pieces of this many bytes, and those off screen are not laid out.
const PIECE: usize = 4_000;

struct Desk {
    mode: Mode,
    typed_key: String,
    /// The last key that was allowed.
    key: Key,
    message: Draft,
    /// The message came with the address, and stays there until it is edited.
    linked: bool,
    /// Why the last file, paste or Crack was turned away.
    turned_away: Option<Refusal>,
    link_refusal: Option<Refusal>,
    likeliest: Vec<Key>,
    shows_spaces: bool,
    share: Share,
}

impl Desk {
    fn new(props: &Props) -> Self {
        let mut message = Draft::open("message");
        if let Some(linked) = &props.message {
            message.set_unsaved(linked);
        }
        Self {
            mode: props.mode,
            typed_key: props.typed_key.clone(),
            key: props.typed_key.parse().unwrap_or_default(),
            message,
            linked: props.message.is_some(),
            turned_away: None,
            link_refusal: None,
            likeliest: Vec::new(),
            shows_spaces: false,
            share: props.share.clone(),
        }
    }

    fn address(&self, with_message: bool) -> Address {
        let message = with_message.then(|| self.message.text().to_string());
        Address::Cipher { mode: self.mode, key: self.key.to_string(), message }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        browser::address::replace(&self.address(self.linked));
    }

    fn set_key(&mut self, typed: &str) {
        self.typed_key = typed.to_owned();
        if let Ok(key) = typed.parse() {
            self.key = key;
            browser::address::replace(&self.address(self.linked));
        }
    }

    fn set_message(&mut self, text: Result<String, Refusal>) {
        let Ok(text) = text.map_err(|refusal| self.turned_away = Some(refusal)) else { return };
        if text::within_limit(&text).is_ok() {
            self.message.set(&text);
        } else {
            self.message.set_unsaved(&text);
        }
        (self.turned_away, self.link_refusal, self.likeliest) = (None, None, Vec::new());
        if std::mem::take(&mut self.linked) {
            browser::address::replace(&self.address(false));
        }
    }

    /// `None` while the key or the message is refused.
    fn result(&self) -> Option<String> {
        let key: Key = self.typed_key.parse().ok()?;
        text::within_limit(self.message.text()).ok()?;
        Some(cipher::shift(self.message.text(), &key, self.mode))
    }

    fn swap(&mut self) {
        if let Some(result) = self.result() {
            self.set_message(Ok(result));
            self.set_mode(self.mode.opposite());
        }
    }

    fn crack(&mut self) {
        let message = self.message.text();
        if !message.chars().any(cipher::in_alphabet) {
            self.turned_away = Some(Refusal::new(
                "There is nothing to crack yet. Enter an encrypted message first.",
            ));
        } else if text::within_limit(message).is_ok() {
            self.likeliest = cipher::crack(message);
            self.likeliest.truncate(KEYS_LISTED);
            self.decrypt_with(&self.likeliest.first().map(Key::to_string).unwrap_or_default());
        }
    }

    fn decrypt_with(&mut self, key: &str) {
        self.mode = Mode::Decrypt;
        self.set_key(key);
    }

    fn copy_link(&mut self) {
        let link = browser::address::link_to(&self.address(true));
        let too_long = |refusal: Refusal| refusal.and("Send the message as a file instead.");
        self.link_refusal = link.map(|link| self.share.copy(link.into())).err().map(too_long);
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub typed_key: String,
    pub message: Option<String>,
    pub share: Share,
}

#[component]
pub fn CipherPage(props: &Props) -> Html {
    let model = use_model(|| Desk::new(props));
    let desk = model.get();
    let result: Rc<str> = desk.result().unwrap_or_default().into();
    let modes = vec![
        toggle(
            "Encrypt",
            desk.mode == Mode::Encrypt,
            model.on_click(|desk| desk.set_mode(Mode::Encrypt)),
        ),
        toggle(
            "Decrypt",
            desk.mode == Mode::Decrypt,
            model.on_click(|desk| desk.set_mode(Mode::Decrypt)),
        ),
    ];
    let content = div(
        "stack",
        [
            div("stage night starless", [alphabets(&desk), key_field(&model)]),
            div(
                "columns even",
                [message_field(&model), result_column(&model, &result), message_tools(&model)],
            ),
            desk.share.transcript(
                cipher::transcript(desk.message.text(), &desk.key, desk.mode),
                "cipher-run.txt",
                true,
            ),
            checker_link(Exercise::RocketCipher, Combination::default()),
            rules::CIPHER.view(),
        ],
    );
    page(
        home::CIPHER.title,
        "Slide every character along by the key. It is fun, and it keeps nothing secret.",
        modes,
        content,
    )
}

/// Both rows are centred on the message's last letter, and the lower one is moved by the key.
fn alphabets(desk: &Desk) -> Html {
    let letter = desk.message.text().bytes().rfind(|byte| ALPHABET.contains(byte)).unwrap_or(b'a');
    let steps = i32::from(desk.key.steps()) * if desk.mode == Mode::Encrypt { 1 } else { -1 };
    // Five copies leave letters on both sides of the middle one, whichever way it slides.
    let letters = ALPHABET.map(char::from).collect::<String>().repeat(5);
    let middle = 2 * i32::from(LETTERS) + i32::from(letter - b' ');
    let row = |class: &'static str, at: i32| {
        decoration(class, format!("--at:{at}"), letters.as_str().into())
    };
    let from = char::from(letter).to_string();
    let pair =
        format!("{} → {}", visible(&from), visible(&cipher::shift(&from, &desk.key, desk.mode)));
    div(
        "",
        [
            div("alphabets", [row("alphabet", middle), row("alphabet shifted", middle + steps)]),
            paragraph("pair", &pair),
        ],
    )
}

fn key_field(model: &Model<Desk>) -> Html {
    let desk = model.get();
    let position = if desk.key.steps() == 0 { LETTERS } else { desk.key.steps() }.into();
    let dial = Dial {
        id: "key",
        label: "Key",
        range: 1..=LETTERS.into(),
        typed: &desk.typed_key,
        position,
    };
    dial.view(desk.typed_key.parse::<Key>().err(), model.on_input(Desk::set_key))
}

fn message_field(model: &Model<Desk>) -> Html {
    let desk = model.get();
    let message = desk.message.text();
    let too_long = text::within_limit(message).err();
    let area = TextArea {
        id: "message",
        label: "Message",
        placeholder: if desk.mode == Mode::Encrypt {
            "Type a message to hide"
        } else {
            "Paste an encrypted message"
        },
        value: Rc::clone(message).into(),
        refusal: desk.turned_away.as_ref().or(too_long.as_ref()),
        ontext: model.on(Desk::set_message),
    };
    div("stack", [area.view(), when(desk.shows_spaces, paragraph("spaces", &ends(message)))])
}

fn message_tools(model: &Model<Desk>) -> Html {
    let desk = model.get();
    let message = desk.message.text();
    let crack_class = if desk.mode == Mode::Decrypt { "primary" } else { "" };
    let candidate = |key: &Key| {
        let preview = cipher::shift(text::split_after(message, PREVIEW).0, key, Mode::Decrypt);
        let choose = model.on_choice(key.to_string(), Desk::decrypt_with);
        div(
            "row",
            [toggle(&format!("Key {key}"), *key == desk.key, choose), span("preview", &preview)],
        )
    };
    let likeliest = div(
        "stack",
        [
            subheading("Likeliest keys"),
            list("candidates", desk.likeliest.iter().map(candidate).collect()),
        ],
    );
    div(
        "stack",
        [
            div(
                "tools",
                [
                    html! { <button type="button" id="crack" CLASS={crack_class} onclick={model.on_click(Desk::crack)}>{ "Crack" }</button> },
                    button("", "⇄ Swap", model.on_click(Desk::swap)),
                    toggle(
                        "Show spaces",
                        desk.shows_spaces,
                        model.on_click(|desk| desk.shows_spaces = !desk.shows_spaces),
                    ),
                ],
            ),
            when(!desk.likeliest.is_empty(), likeliest),
        ],
    )
}

fn result_column(model: &Model<Desk>, result: &Rc<str>) -> Html {
    let desk = model.get();
    let mut pieces: Vec<Html> = Vec::new();
    let mut rest: &str = result;
    while !rest.is_empty() {
        let (piece, after) = text::piece(rest, PIECE);
        pieces.push(span(if pieces.is_empty() { "" } else { "later" }, piece));
        rest = after;
    }
    let (heading, file_name) = match desk.mode {
        Mode::Encrypt => ("Encrypted", "encrypted.txt"),
        Mode::Decrypt => ("Decrypted", "decrypted.txt"),
    };
    let spoken = if result.is_empty() {
        String::new()
    } else {
        format!("{heading} with key {}: {}", desk.key, shortened(result, PREVIEW))
    };
    let message_file =
        download_button("Download message", "message.txt", Rc::clone(desk.message.text()));
    div(
        "stack tall",
        [
            div(
                "field",
                [
                    div("row spread", [subheading(heading)]),
                    scroller("result", "Result", html! { <div id="result">{ pieces }</div> }),
                ],
            ),
            when(desk.shows_spaces, paragraph("spaces", &ends(result))),
            div(
                "tools",
                [
                    desk.share.copy_button("Copy result", Rc::clone(result)),
                    download_button("Download result", file_name, Rc::clone(result)),
                    button("", "Copy link", model.on_click(Desk::copy_link)),
                ],
            ),
            alert("link", desk.link_refusal.as_ref()),
            when(desk.link_refusal.is_some(), div("tools", [message_file])),
            status("aside", &remarks(&desk, result)),
            status("unseen", &spoken),
        ],
    )
}

/// The beginning and the end of a text, with its spaces showing.
fn ends(text: &str) -> String {
    let (head, rest) = text::split_after(text, PREVIEW);
    let tail_at = rest.char_indices().rev().nth(PREVIEW - 1).map_or(0, |(at, _)| at);
    format!(
        "{}{}{}",
        visible(head),
        if tail_at > 0 { " … " } else { "" },
        visible(text::cut(rest, tail_at).1)
    )
}

fn remarks(desk: &Desk, result: &str) -> String {
    let mut remarks: Vec<String> = Vec::new();
    if desk.key.steps() == 0 {
        remarks.push("This key is a multiple of 95, so it leaves the text unchanged.".to_owned());
    }
    let Readable { count, kinds, has_more_kinds } = Readable::of(result);
    if count > 0 {
        let kinds = joined(kinds.iter().map(|c| visible(&c.to_string())), " ");
        let (count, more) = (
            counted(count, "character is", "characters are"),
            if has_more_kinds { " and more" } else { "" },
        );
        remarks.push(format!("{count} outside the alphabet and left readable: {kinds}{more}"));
    }
    if result.starts_with(' ') || result.ends_with(' ') {
        remarks.push(
            "The result begins or ends with a space, which carries a letter: copy all of it."
                .to_owned(),
        );
    }
    remarks.join("\n")
}
