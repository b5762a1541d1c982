//! Says where the class is kept, and saves or forgets it.

use yew::prelude::*;

use super::handle::ClassHandle;
use super::intake::forget_version_1;
use crate::browser::files::Download;
use crate::browser::json;
use crate::browser::kept_class::{Keeping, KeptClass};
use crate::formats::class_file::{self, ClassFile};
use crate::ui::components::{Confirm, prose};
use crate::ui::hooks::use_download;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassHandle,
    pub keeping: Keeping,
}

#[component]
pub fn KeepingBar(Props { class, keeping }: &Props) -> Html {
    let download = use_download(super::IN_OWN_TAB);
    let save = download.filter_reform(|_: MouseEvent| {
        let file = json::write(&ClassFile::from(&*KeptClass::shared().class()));
        Some(Download::text(class_file::NAME, &file?))
    });
    let forget = |()| {
        KeptClass::shared().forget();
        forget_version_1();
    };
    let has_class = !class.rows.is_empty();
    let sentence = match keeping {
        Keeping::Unreadable => {
            "The class that this browser holds cannot be read, and is left as it is. Until you forget it, no other is kept: save yours as a file."
        }
        Keeping::Failed if has_class => {
            "This browser's storage is blocked or full, so the class is not kept. Save it as a file before you close the tab."
        }
        Keeping::Failed if KeptClass::shared().is_left_behind() => {
            "The class could not be erased. Try again, or clear this site's data in the browser's settings."
        }
        Keeping::Kept if has_class => {
            "This class is kept in this browser, with your marks and comments, until you forget it."
        }
        _ => return Html::default(),
    };
    html! {
        <section class={classes!("keeping", "row", (*keeping != Keeping::Kept).then_some("panel question"))} aria-label="Where the class is kept">
            <p role="status">{ prose(sentence) }</p>
            if has_class {
                <button id="save-class" type="button" onclick={move |click| _ = save.emit(click)}>{ "Save as a file" }</button>
            }
            <Confirm id="forget-class" label="Forget this class" confirmation="Yes, erase it" onconfirm={forget} />
        </section>
    }
}
