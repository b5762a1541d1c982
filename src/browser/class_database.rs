//! The IndexedDB database that holds a class.

use futures::future::try_join_all;
use gloo::utils::document;
use rexie::{ObjectStore, Rexie, Store, TransactionMode};
use serde::Serialize;
use web_sys::js_sys::Date;

use super::json;
use super::storage::{Area, StorageKey};
use crate::class::Class;
use crate::formats::class_records::{self, Writes};

/// All of an owner's GitHub Pages sites share their databases.
pub const NAME: &str = "locks-and-rockets:class";
/// That of the class's format. An older page cannot open a newer database, and leaves it alone.
const VERSION: u32 = 2;
const RECORDS: &str = "records";
const TESTS: &str = "tests";

/// Storage is blocked or full, or holds what this version cannot read.
pub struct Unavailable;

impl<E: std::error::Error> From<E> for Unavailable {
    fn from(_: E) -> Self {
        Self
    }
}

pub struct Database {
    connection: Rexie,
    /// Tests that another build ran are not trusted.
    build: String,
}

impl Database {
    pub async fn open() -> Result<Self, Unavailable> {
        let builder = Rexie::builder(NAME).version(VERSION);
        let builder = builder
            .add_object_store(ObjectStore::new(RECORDS))
            .add_object_store(ObjectStore::new(TESTS));
        // The release names its build. Under Trunk, every load may be of other code.
        let build = document().query_selector("meta[name=build]").ok().flatten();
        let build = build.and_then(|meta| meta.get_attribute("content"));
        Ok(Self {
            connection: builder.build().await?,
            build: build.unwrap_or_else(|| Date::now().to_string()),
        })
    }

    pub async fn read(&self) -> Result<Class, Unavailable> {
        let unwritten = unwritten_key();
        if let Some(records) = unwritten.read().and_then(|stored| json::read(&stored))
            && self.write(Writes { records, ..Writes::default() }).await.is_ok()
        {
            unwritten.remove();
        }
        let transaction =
            self.connection.transaction(&[RECORDS, TESTS], TransactionMode::ReadOnly)?;
        let records = transaction.store(RECORDS)?.get_all(None, None).await?;
        let tests = transaction.store(TESTS)?.get_all(None, None).await?;
        let records =
            records.into_iter().map(serde_wasm_bindgen::from_value).collect::<Result<_, _>>()?;
        let tests = tests.into_iter().flat_map(serde_wasm_bindgen::from_value).collect();
        Ok(class_records::assemble(records, tests, &self.build))
    }

    pub fn writes(&self, old: Option<&Class>, new: &Class) -> Writes {
        class_records::writes(old, new, &self.build)
    }

    /// Leaves the writes in `localStorage`, which takes them at once, for the next read to carry out.
    pub fn write_later(&self, writes: Writes) {
        json::write(&writes.records).inspect(|records| unwritten_key().write(records));
    }

    /// All of it is written, or none.
    pub async fn write(&self, writes: Writes) -> Result<(), Unavailable> {
        let transaction =
            self.connection.transaction(&[RECORDS, TESTS], TransactionMode::ReadWrite)?;
        let (records, tests) = (transaction.store(RECORDS)?, transaction.store(TESTS)?);
        if writes.replace_all {
            records.clear().await?;
            tests.clear().await?;
        }
        write_to(&records, writes.records).await?;
        write_to(&tests, writes.tests).await?;
        transaction.done().await?.is_committed().then_some(()).ok_or(Unavailable)
    }
}

fn unwritten_key() -> StorageKey {
    StorageKey::find(Area::Device, &format!("class-unwritten:{VERSION}"), |_| Some(())).0
}

async fn write_to(
    store: &Store,
    writes: Vec<(String, Option<impl Serialize>)>,
) -> Result<(), Unavailable> {
    let requests = writes.into_iter().map(async |(key, value)| {
        match value {
            Some(value) => {
                _ = store.put(&serde_wasm_bindgen::to_value(&value)?, Some(&key.into())).await?
            }
            None => store.delete(key.into()).await?,
        }
        Ok(())
    });
    try_join_all(requests).await.map(drop)
}
