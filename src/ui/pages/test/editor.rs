//! The editor: its files, and the buttons that put a program in and take it out.

use std::rc::Rc;

use web_sys::{DataTransfer, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::versions::{VersionMenu, way_back};
use super::work::{Notice, Work};
use crate::browser::files::Download;
use crate::browser::text_area::{self, refuse_long_paste};
use crate::browser::{document, uploads};
use crate::class::JavaFile;
use crate::editing::{Sources, Versions, file_name};
use crate::formats::text_file::check_size;
use crate::java::Location;
use crate::logic::Refusal;
use crate::ui::components::{Alert, CodeEditor};
use crate::ui::hooks::{use_download, use_drop, use_refusal};

/// No first-year program has more, and each takes a button.
const MOST_FILES: usize = 30;

/// The line at which the caret was last asked for.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Wanted {
    at: Option<Location>,
    /// Differs each time, so that the same line can be asked for again.
    serial: u32,
}

impl Reducible for Wanted {
    type Action = Location;

    fn reduce(self: Rc<Self>, at: Location) -> Rc<Self> {
        Rc::new(Self { at: Some(at), serial: self.serial + 1 })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Work,
    pub files: Rc<Vec<JavaFile>>,
    pub faults: Vec<Location>,
    /// Where the stepper stands.
    pub running: Option<Location>,
    pub wanted: Wanted,
    /// Without an exercise there is none.
    pub onstarter: Option<Callback<()>>,
    pub notice: Option<Notice>,
    pub versions: Rc<Versions>,
    /// The menu of exercises.
    pub children: Html,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let Props { work, files, faults, running, wanted, onstarter, notice, versions, children } =
        props;
    let (area, refusal, chosen) = (use_node_ref(), use_refusal(), use_state_eq(|| 0));
    let index = (*chosen).min(files.len().saturating_sub(1));
    let show = chosen.setter().to_callback();
    use_effect_with((*running, chosen.setter()), |(running, chosen)| {
        _ = running.inspect(|at| chosen.set(at.file))
    });
    use_effect_with((*wanted, chosen.setter()), |(wanted, chosen)| {
        _ = wanted.at.inspect(|at| chosen.set(at.file))
    });
    use_caret(*wanted, index, &area);

    let open = Callback::from({
        let (work, show, refusal) = (work.clone(), show.clone(), refusal.dispatcher());
        move |chosen: Vec<uploads::Chosen>| {
            let (work, show, refusal) = (work.clone(), show.clone(), refusal.clone());
            let room = MOST_FILES.saturating_sub(work.sources().files().len());
            spawn_local(async move {
                let opened = read(chosen, room).await.map(|files| {
                    work.replace(|sources| {
                        files.into_iter().for_each(|file| show.emit(sources.open(file)))
                    });
                });
                refusal.dispatch(opened.err());
            });
        }
    });
    use_drop(open.reform(|data: DataTransfer| uploads::listed(data.files())));
    let onchoose = open.reform(|change: Event| uploads::chosen(&change));
    let onchange = use_callback(
        (work.clone(), index, refusal.dispatcher()),
        |text: Rc<str>, (work, index, refusal)| {
            refusal.dispatch(None);
            work.type_in(*index, &text);
        },
    );
    let refuse = refusal.dispatcher().to_callback().reform(Some);
    let onpaste = {
        let refusal = refusal.dispatcher();
        move |paste: Event| {
            if let Some(cause) = refuse_long_paste(&paste) {
                refusal.dispatch(Some(cause));
            }
        }
    };
    let starter = match onstarter {
        Some(onstarter) => onstarter.reform(|_: MouseEvent| ()),
        None => {
            refuse.reform(|_| Refusal::new("Choose an exercise first: each has its own starter."))
        }
    };
    let download = use_source_download(work);
    let download = if work.sources().is_blank() {
        refuse.reform(|_| Refusal::new("There is nothing to download yet."))
    } else {
        download
    };
    let replace = |change: fn(&mut Sources, usize)| {
        let (work, area) = (work.clone(), area.clone());
        move |_: MouseEvent| {
            work.replace(|sources| change(sources, index));
            area.cast().inspect(document::focus);
        }
    };

    let JavaFile { path, text } = files.get(index).cloned().unwrap_or_default();
    let marked: Vec<usize> =
        faults.iter().filter(|at| at.file == index).map(|at| at.line).collect();
    html! {
        <section id="editor" class="editor" tabindex="-1" aria-label="Code">
            <div class="row toolbar">
                { children.clone() }
                <span class="gap" />
                <button id="starter" type="button" class="small" onclick={starter}>{ "Starter" }</button>
                <label class="button small">
                    { "Open files" }
                    <input type="file" multiple=true class="unseen" onchange={onchoose} />
                </label>
                <button id="download-source" type="button" class="small" onclick={download}>{ "Download" }</button>
                <button type="button" class="small" onclick={replace(|sources, _| *sources = Sources::default())}>{ "Clear" }</button>
                <VersionMenu work={work.clone()} versions={Rc::clone(versions)} />
            </div>
            if files.len() > 1 {
                <div class="row toolbar" role="group" aria-label="Files">
                    for (other, file) in files.iter().enumerate() {
                        <button type="button" class="small file" translate="no" aria-pressed={(other == index).to_string()} onclick={show.reform(move |_| other)}>
                            { &file.path }
                            if faults.iter().any(|at| at.file == other) { { " ✗" } }
                        </button>
                    }
                    <button type="button" class="small gap" onclick={replace(Sources::remove)}>{ "Remove this file" }</button>
                </div>
            }
            <Alert of="source" announcement={(*refusal).clone()} />
            { way_back(work, *notice, versions) }
            <div class="paper" {onpaste}>
                <CodeEditor
                    key={index}
                    id="source"
                    label={if files.len() > 1 { format!("Java source of {path}") } else { "Java source".to_owned() }}
                    placeholder="Write your Java here, paste it, or drop its .java files. It is kept in this browser."
                    text={Rc::<str>::from(text)}
                    {marked}
                    running={running.filter(|at| at.file == index).map(|at| at.line)}
                    {onchange}
                    {area}
                />
            </div>
        </section>
    }
}

/// Puts the caret where it is wanted, once, as soon as that file is the one `shown`.
#[hook]
fn use_caret(wanted: Wanted, shown: usize, area: &NodeRef) {
    let served = use_mut_ref(Wanted::default);
    use_effect_with((wanted, shown, area.clone()), move |(wanted, shown, area)| {
        if let Some(Location { line, .. }) = wanted.at.filter(|at| at.file == *shown)
            && served.replace(*wanted) != *wanted
            && let Some(area) = area.cast::<HtmlTextAreaElement>()
        {
            text_area::put_caret(&area, line);
            document::focus(&area);
            text_area::show_line(&area, line);
            document::reveal(&area);
        }
    });
}

/// Saves each file under the name of its class, as `javac` wants it.
#[hook]
pub fn use_source_download(work: &Work) -> Callback<MouseEvent> {
    let (work, download) = (work.clone(), use_download("Copy your program from the editor."));
    Callback::from(move |_| {
        for JavaFile { text, .. } in
            work.sources().files().iter().filter(|file| !file.text.trim().is_empty())
        {
            download.emit(Download::bytes(&file_name(text), text.as_bytes()));
        }
    })
}

async fn read(chosen: Vec<uploads::Chosen>, room: usize) -> Result<Vec<JavaFile>, Refusal> {
    if chosen.len() > room {
        return Err(Refusal::new(format!(
            "That is over the limit of {MOST_FILES} files in one program."
        )));
    }
    for (name, file) in &chosen {
        check_size(name, file.size() as u64)?;
    }
    uploads::read(chosen)
        .await?
        .iter()
        .map(|upload| JavaFile::read(&upload.path, &upload.bytes))
        .collect()
}
