//! The files and folders that a teacher chooses or drops, as bytes.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Promise, Reflect, Uint8Array};
use web_sys::{
    DataTransfer, Event, File, FileList, FileSystemDirectoryEntry, FileSystemEntry,
    FileSystemFileEntry, HtmlInputElement,
};

use crate::class::{Upload, check_download_size};
use crate::formats::text_file::refuse;
use crate::logic::Refusal;

/// A file, with its path within the folder that was chosen.
pub type Chosen = (String, File);

pub fn listed(files: Option<FileList>) -> Vec<Chosen> {
    let with_path = |file: File| {
        let path =
            Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|it| it.as_string());
        (path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), file)
    };
    files
        .iter()
        .flat_map(|files| (0..files.length()).filter_map(|index| files.get(index)))
        .map(with_path)
        .collect()
}

/// The files of a file input's `change` event.
pub fn chosen(change: &Event) -> Vec<Chosen> {
    let Some(input) = change.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok())
    else {
        return Vec::new();
    };
    let files = listed(input.files());
    // Otherwise choosing the same files again would be no change.
    input.set_value("");
    files
}

/// The browser forgets what was dropped once its event is over, so this looks before it waits.
pub fn dropped(data: &DataTransfer) -> impl Future<Output = Result<Vec<Chosen>, Refusal>> + use<> {
    let (items, files) = (data.items(), listed(data.files()));
    let entry = |index: u32| items.get(index)?.webkit_get_as_entry().ok()?;
    let entries: Vec<FileSystemEntry> = (0..items.length()).filter_map(entry).collect();
    async move {
        let has_folder = entries.iter().any(FileSystemEntry::is_directory);
        // Chromium lets no page that was opened as a file look into a dropped folder.
        let refused = |_| {
            Refusal::new("This browser cannot read a dropped folder here. Use “Choose a folder”.")
        };
        if has_folder { walk(entries).await.map_err(refused) } else { Ok(files) }
    }
}

async fn walk(mut entries: Vec<FileSystemEntry>) -> Result<Vec<Chosen>, JsValue> {
    let mut found = Vec::new();
    while let Some(entry) = entries.pop() {
        if entry.is_file() {
            let file = entry.unchecked_ref::<FileSystemFileEntry>();
            let file = Promise::new(&mut |done, failed| {
                file.file_with_callback_and_callback(&done, &failed)
            });
            found.push((
                entry.full_path().trim_start_matches('/').to_owned(),
                file.await?.unchecked_into(),
            ));
            continue;
        }
        // A reader gives a folder's entries in batches, and then an empty one.
        let reader = entry.unchecked_ref::<FileSystemDirectoryEntry>().create_reader();
        loop {
            let batch = Promise::new(&mut |done, failed| {
                _ = reader.read_entries_with_callback_and_callback(&done, &failed)
            });
            let batch: Array = batch.await?.unchecked_into();
            if batch.length() == 0 {
                break;
            }
            entries.extend(batch.iter().map(JsCast::unchecked_into));
        }
    }
    Ok(found)
}

pub async fn read(files: Vec<Chosen>) -> Result<Vec<Upload>, Refusal> {
    check_download_size(files.len(), files.iter().map(|(_, file)| file.size() as u64).sum())?;
    let mut uploads = Vec::new();
    for (path, file) in files {
        let buffer = file.array_buffer().await.map_err(|_| refuse(&path, "could not be read"))?;
        uploads.push(Upload { path, bytes: Uint8Array::new(&buffer).to_vec() });
    }
    Ok(uploads)
}
