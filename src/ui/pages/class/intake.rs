//! Takes in a class's download, and keeps its submissions over a reload.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::uploads::{self, Chosen};
use crate::browser::worker::Client;
use crate::browser::{document, json};
use crate::class::Submission;
use crate::jobs::class::Unpack;
use crate::logic::{Refusal, text};
use crate::ui::components::Alert;
use crate::ui::hooks::{Announcement, DraftHandle, use_draft, use_drop, use_refusal};

const TOO_LARGE_TO_KEEP: &str = "This class is too large to keep over a reload. Give its files again then, and your marks and comments come back.";

/// Two lists are the same only if they are one download, so that the same files are marked anew.
#[derive(Clone, Default)]
pub struct Download(pub Rc<[Rc<Submission>]>);

impl PartialEq for Download {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Download {
    pub fn len(&self) -> usize {
        self.0.len()
    }
}

#[derive(Clone, PartialEq)]
pub struct Submissions {
    all: UseStateHandle<Download>,
    is_reading: UseStateHandle<bool>,
    refusal: UseReducerHandle<Announcement>,
    draft: DraftHandle,
    /// Counts the drops and clearings, so that a slow read cannot undo a later one.
    latest: Rc<RefCell<u32>>,
}

#[hook]
pub fn use_submissions() -> Submissions {
    let draft = use_draft("class");
    let all =
        use_state(|| Download(json::read::<Vec<_>>(&draft.text()).unwrap_or_default().into()));
    Submissions {
        all,
        is_reading: use_state(|| false),
        refusal: use_refusal(),
        draft,
        latest: use_mut_ref(|| 0),
    }
}

impl Submissions {
    pub fn all(&self) -> Download {
        Download::clone(&self.all)
    }

    pub fn is_reading(&self) -> bool {
        *self.is_reading
    }

    pub fn clear(&self) {
        *self.latest.borrow_mut() += 1;
        self.is_reading.set(false);
        self.replace(Vec::new());
    }

    fn replace(&self, mut submissions: Vec<Submission>) {
        submissions
            .sort_by(|one, other| document::alphabetical(&one.student.name, &other.student.name));
        let save = json::write(&submissions).filter(|save| text::within_limit(save).is_ok());
        self.draft.set(save.unwrap_or_default().into());
        self.all.set(Download(submissions.into_iter().map(Rc::new).collect()));
    }

    /// A download that is refused leaves the earlier one as it is.
    fn take(&self, files: impl Future<Output = Result<Vec<Chosen>, Refusal>> + 'static) {
        let this = self.clone();
        let number = this.latest.replace_with(|latest| *latest + 1) + 1;
        this.is_reading.set(true);
        spawn_local(async move {
            let unpack = async {
                let uploads = uploads::read(files.await?).await?;
                Client::default().ask_or_refuse(Unpack(uploads)).await
            };
            let unpacked = unpack.await;
            if number == *this.latest.borrow() {
                this.refusal.dispatch(unpacked.map(|submissions| this.replace(submissions)).err());
                this.is_reading.set(false);
            }
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub submissions: Submissions,
    pub children: Html,
}

#[component]
pub fn Intake(Props { submissions, children }: &Props) -> Html {
    use_drop(Callback::from({
        let submissions = submissions.clone();
        move |data| submissions.take(uploads::dropped(&data))
    }));
    let onchange = Callback::from({
        let submissions = submissions.clone();
        move |change: Event| {
            let input: HtmlInputElement = change.target_unchecked_into();
            let files = uploads::listed(input.files());
            // Otherwise choosing the same files again would be no change.
            input.set_value("");
            if !files.is_empty() {
                submissions.take(async { Ok(files) });
            }
        }
    });
    let has_class = submissions.all.len() > 0;
    html! {
        <section class={classes!("intake", has_class.then_some("filled"))} aria-label="The class's files">
            <div class="drop night">
                <p>
                    <strong>{ "Drop a zip, a folder or .java files here." }</strong>
                    { " Nothing leaves your browser." }
                </p>
                <div class="row">
                    <label class="button primary">
                        { "Choose a zip or files" }
                        <input id="submissions" type="file" multiple=true class="unseen" onchange={&onchange} />
                    </label>
                    <label class="button">
                        { "Choose a folder" }
                        <input type="file" webkitdirectory=true class="unseen" {onchange} />
                    </label>
                </div>
            </div>
            { children.clone() }
            <Alert of="submissions" announcement={(*submissions.refusal).clone()} />
            if has_class && submissions.draft.text().is_empty() {
                <p class="aside">{ TOO_LARGE_TO_KEEP }</p>
            }
        </section>
    }
}
