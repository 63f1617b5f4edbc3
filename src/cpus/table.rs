//! The lines of `machine-models/cores/`, whose README describes the keys.

use serde::Deserialize;

use crate::isa::Isa;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Core {
    pub name: String,
    model: Option<String>,
    nearest: Option<String>,
    /// What `--arch` may call it.
    pub names: Vec<String>,
    pub(super) ids: Vec<String>,
    /// For an unknown core, the identifiers that this line covers.
    pub(super) unknown: Vec<String>,
    /// The extensions that such a core must report.
    pub(super) with: Vec<String>,
    adds: Vec<String>,
    lacks: Vec<String>,
    /// Instructions dispatched in a cycle, if more than six.
    pub width: Option<u8>,
    /// The place of its line in the file, where more powerful cores come later.
    #[serde(skip)]
    pub(super) rank: usize,
}

fn file(isa: Isa) -> &'static str {
    match isa {
        Isa::X86 => include_str!("../../machine-models/cores/x86.yml"),
        Isa::AArch64 => include_str!("../../machine-models/cores/aarch64.yml"),
        Isa::Arm => include_str!("../../machine-models/cores/arm.yml"),
    }
}

impl Core {
    /// Parses only the lines in which `word` is an item of a list, since every start looks up the host.
    pub(super) fn listing(isa: Isa, word: &str) -> impl Iterator<Item = Self> {
        let text = file(isa);
        let is_item = move |&start: &usize| {
            text[..start].ends_with(['[', ' ']) && text[start + word.len()..].starts_with([',', ']'])
        };
        let places = memchr::memmem::find_iter(text.as_bytes(), word).filter(is_item);
        places.filter_map(move |place| Self::on_line_at(text, place))
    }

    fn on_line_at(text: &str, place: usize) -> Option<Self> {
        let start = text[..place].rfind('\n')? + 1;
        let line = text[start..].lines().next()?.strip_prefix("- ")?;
        Some(Self { rank: start, ..serde_yaml::from_str(line).ok()? })
    }

    #[cfg(test)]
    pub fn all(isa: Isa) -> Vec<Self> {
        serde_yaml::from_str(file(isa)).unwrap()
    }

    /// `name` is in lower case.
    pub fn named(isa: Isa, name: &str) -> Option<Self> {
        Self::listing(isa, name).find(|core| core.names.iter().any(|own| own == name))
    }

    /// The bundled model that is this core's, or else the nearest.
    pub fn arch(&self) -> &str {
        self.model.as_deref().or(self.nearest.as_deref()).unwrap_or_default()
    }

    pub fn has_own_model(&self) -> bool {
        self.model.is_some()
    }

    /// Its extensions, given those of its model.
    pub fn extensions(&self, of_model: &[String]) -> Vec<String> {
        let kept = of_model.iter().filter(|name| !self.lacks.contains(name));
        kept.chain(&self.adds).cloned().collect()
    }
}
