//! The program that this browser keeps for each exercise, and its earlier versions.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json;
use super::storage::{Area, StorageKey};
use crate::check::Exercise;
use crate::editing::{Sources, Versions};
use crate::formats::names::Named;

const HEADER: &str = "v=2:";

pub struct KeptSources {
    sources: StorageKey,
    versions: StorageKey,
}

impl KeptSources {
    /// Work whose exercise is left to be detected has a place of its own.
    pub fn of(exercise: Option<Exercise>) -> Self {
        let name = exercise.map_or("any", Named::name);
        Self {
            sources: StorageKey::find(Area::Device, &format!("source:{name}"), open::<Sources>).0,
            versions: StorageKey::find(Area::Device, &format!("earlier:{name}"), open::<Versions>)
                .0,
        }
    }

    pub fn sources(&self) -> Rc<Sources> {
        read(&self.sources)
    }

    pub fn store(&self, sources: &Sources) {
        write(&self.sources, sources);
    }

    pub fn versions(&self) -> Versions {
        read(&self.versions)
    }

    pub fn keep_version(&self, sources: Rc<Sources>) {
        let mut versions = self.versions();
        versions.keep(sources);
        write(&self.versions, &versions);
    }

    pub fn erase_versions(&self) {
        write(&self.versions, &Versions::default());
    }
}

fn open<T: DeserializeOwned>(stored: &str) -> Option<T> {
    json::read(stored.strip_prefix(HEADER)?)
}

fn read<T: DeserializeOwned + Default>(key: &StorageKey) -> T {
    key.read().and_then(|stored| open(&stored)).unwrap_or_default()
}

fn write(key: &StorageKey, value: &impl Serialize) {
    json::write(value).inspect(|json| key.write(&format!("{HEADER}{json}")));
}
