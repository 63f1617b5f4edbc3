//! Remembers what parsing a large file found, so that next time its entries can wait until they are used.

use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::{Item, Layer};
use crate::diagnostic::Diagnostic;
use crate::model::load::unresolved::{Entries, Unresolved};
use crate::model::schema::ports::PortNames;
use crate::units::Name;

/// A smaller file is parsed about as soon as a cache is read.
const LARGE_BYTES: usize = 64 << 10;

/// Keeps bytes under a key. It may forget them, but must not return others.
pub trait Cache {
    fn get(&self, key: u128) -> Option<Vec<u8>>;
    fn put(&self, key: u128, value: &[u8]);
}

/// What is remembered of a file whose entries each parse alone. It holds no figures: those always come from the text.
#[derive(Serialize, Deserialize)]
struct Digest {
    entries: usize,
    by_name: Vec<(Name, Vec<u32>)>,
    /// The entries that have a warning, in order.
    faulty: Vec<u32>,
}

impl Layer {
    /// The same as [`Layer::new`], but sooner if `cache` has seen the file before.
    pub fn cached(
        unresolved: Unresolved,
        ports: &Arc<PortNames>,
        cache: Option<&dyn Cache>,
    ) -> Result<Self, Diagnostic> {
        let (Some(cache), Entries::Split(spans)) = (cache, &unresolved.entries) else {
            return Self::new(unresolved, ports);
        };
        if unresolved.source.text.len() < LARGE_BYTES {
            return Self::new(unresolved, ports);
        }
        let mut hasher = Xxh3::new();
        (&unresolved.source.text, &ports.declared, &ports.removed).hash(&mut hasher);
        let key = hasher.digest128();

        let digest = cache.get(key).and_then(|bytes| serde_json::from_slice::<Digest>(&bytes).ok());
        if let Some(digest) = digest
            && digest.entries == spans.len()
        {
            let mut items: Vec<Item> = spans.iter().cloned().map(Item::unread).collect();
            for (index, item) in (0..).zip(&mut items) {
                item.sound = digest.faulty.binary_search(&index).is_err();
            }
            let by_name = digest.by_name.into_iter().map(|(name, indices)| (name, indices.into())).collect();
            return Ok(Self { by_name: Arc::new(by_name), ..Self::unindexed(unresolved, ports, items) });
        }
        let layer = Self::new(unresolved, ports)?;
        // The file may have been parsed as a whole after all.
        if layer.is_split
            && let Ok(bytes) = serde_json::to_vec(&layer.digest())
        {
            cache.put(key, &bytes);
        }
        Ok(layer)
    }

    fn digest(&self) -> Digest {
        let is_sound = |index| self.entry(index).is_ok_and(|entry| entry.repairs.is_empty());
        Digest {
            entries: self.items.len(),
            by_name: self.by_name.iter().map(|(name, indices)| (name.clone(), indices.to_vec())).collect(),
            faulty: (0..self.items.len() as u32).filter(|&index| !is_sound(index)).collect(),
        }
    }
}
