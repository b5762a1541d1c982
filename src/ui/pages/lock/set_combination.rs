//! The field that leads to a lock with a combination of the player's choice.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::assignment::Parameters;
use crate::browser::{address, document};
use crate::formats::address::Address;
use crate::formats::settings::{LockNumbers, Settings};
use crate::logic::Refusal;
use crate::logic::lock::{Mode, Rules};
use crate::ui::components::Field;
use crate::ui::hooks::{Announcement, DraftHandle, use_draft, use_passed_on, use_refusal};

#[derive(Clone, PartialEq)]
pub struct CombinationField {
    mode: Mode,
    rules: Rules,
    passed_on: Parameters,
    input: NodeRef,
    typed: DraftHandle,
    refusal: UseReducerHandle<Announcement>,
}

#[hook]
pub fn use_combination_field(mode: Mode, numbers: LockNumbers, rules: Rules) -> CombinationField {
    // A lock's three modes share one draft, so the mode can be chosen after the numbers.
    let lock = Address::from(Settings::Lock(Mode::Stepwise, numbers, rules));
    let typed = use_draft(&format!("combination:{lock}"));
    CombinationField {
        mode,
        rules,
        passed_on: use_passed_on(),
        input: use_node_ref(),
        typed,
        refusal: use_refusal(),
    }
}

impl CombinationField {
    /// What has been typed and not yet set.
    pub fn unset(&self) -> Option<Rc<str>> {
        Some(self.typed.text()).filter(|typed| !typed.trim().is_empty())
    }

    pub fn set(&self) {
        match self.typed.text().parse() {
            Ok(numbers) => {
                self.typed.set("".into());
                address::go_to(&Address::in_lab(
                    Settings::Lock(self.mode, numbers, self.rules),
                    &self.passed_on,
                ));
            }
            Err(cause) => self.refuse(cause),
        }
    }

    /// On a phone, the button that was pressed may be a screen away from the field.
    pub fn refuse(&self, cause: Refusal) {
        self.refusal.dispatch(Some(cause));
        if let Some(input) = self.input.cast::<HtmlElement>() {
            document::focus(&input);
            document::reveal(&input);
        }
    }
}

pub fn set_combination(field: &CombinationField) -> Html {
    let set = Callback::from({
        let field = field.clone();
        move |()| field.set()
    });
    let oninput = {
        let field = field.clone();
        move |text: String| {
            field.typed.set(text.into());
            field.refusal.dispatch(None);
        }
    };
    html! {
        <div class="stack tight">
            <Field
                id="combination"
                label="Set your own combination"
                placeholder="5-16-30"
                input_ref={&field.input}
                value={AttrValue::from(field.typed.text())}
                announcement={(*field.refusal).clone()}
                {oninput}
                onenter={&set}
            >
                <button type="button" onclick={set.reform(|_| ())}>{ "Set" }</button>
            </Field>
            <p class="aside">{ "To send it with the numbers hidden, choose Copy challenge link." }</p>
        </div>
    }
}
