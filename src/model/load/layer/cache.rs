//! Remembers what parsing a large file found, so that next time its entries can wait until they are used.

use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::{Draft, Layer};
use crate::diagnostic::Diagnostic;
use crate::model::schema::ports::PortNames;
use crate::units::Name;

/// A smaller file is parsed about as soon as a cache is read.
const LARGE_BYTES: usize = 64 << 10;

/// Keeps bytes under a key. It may forget them, but must not return others.
pub trait Cache {
    fn get(&self, key: u128) -> Option<Vec<u8>>;
    fn put(&self, key: u128, value: &[u8]);
}

/// Of a file whose entries are each valid YAML. It holds no figures: those always come from the text.
#[derive(Serialize, Deserialize)]
pub struct Digest {
    entries: usize,
    by_name: Vec<(Name, Vec<u32>)>,
    /// The entries that have a warning, in order.
    faulty: Vec<u32>,
}

impl Layer {
    pub fn cached(draft: Draft, ports: &Arc<PortNames>, cache: Option<&dyn Cache>) -> Result<Self, Diagnostic> {
        let pays = !draft.source.bundled && draft.parsed.is_none() && draft.source.text.len() >= LARGE_BYTES;
        let Some(cache) = cache.filter(|_| pays) else { return Self::new(draft, ports) };
        let mut hasher = Xxh3::new();
        (&draft.source.text, &ports.declared, &ports.removed).hash(&mut hasher);
        let key = hasher.digest128();

        let digest = cache.get(key).and_then(|bytes| serde_json::from_slice::<Digest>(&bytes).ok());
        if let Some(digest) = digest.filter(|digest| digest.entries == draft.spans.len()) {
            return Self::new(Draft { digest: Some(digest), ..draft }, ports);
        }
        let scanned = draft.spans.clone();
        let layer = Self::new(draft, ports)?;
        // The spans differ if the file had to be parsed as a whole after all.
        if layer.slots.iter().map(|slot| &slot.span).eq(&scanned)
            && let Ok(bytes) = serde_json::to_vec(&layer.digest())
        {
            cache.put(key, &bytes);
        }
        Ok(layer)
    }

    pub(super) fn take_in(&mut self, digest: Digest) {
        self.by_name = Arc::new(digest.by_name.into_iter().map(|(name, indices)| (name, indices.into())).collect());
        (0..).zip(&mut self.slots).for_each(|(index, slot)| slot.sound = digest.faulty.binary_search(&index).is_err());
    }

    fn digest(&self) -> Digest {
        let is_sound = |index| self.entry(index).is_ok_and(|entry| entry.repairs.is_empty());
        Digest {
            entries: self.slots.len(),
            by_name: self.by_name.iter().map(|(name, indices)| (name.clone(), indices.to_vec())).collect(),
            faulty: (0..self.slots.len() as u32).filter(|&index| !is_sound(index)).collect(),
        }
    }
}
