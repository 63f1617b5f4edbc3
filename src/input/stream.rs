//! A raw stream of bytecode, its opcode table, and its names (docs/bytecode.md).

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::settings::{Entries, SettingsFile};
use super::text::read_at_most;
use crate::bytecode::{BUNDLED_TABLES, Names, Opcode, OpcodeTable};
use crate::diagnostic::Diagnostic;

const MAX_STREAM_BYTES: u64 = 64 << 20;
const MAX_NAMES_BYTES: u64 = 8 << 20;

#[derive(Clone)]
pub struct StreamSource {
    /// `-` is standard input.
    pub path: PathBuf,
    /// A bundled table's name, or a file.
    pub table: PathBuf,
    pub names: Option<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct TableFile {
    opcodes: Entries<Opcode>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct NamesFile {
    functions: Entries<String>,
    imports: Entries<String>,
    locations: Entries<String>,
}

impl StreamSource {
    pub fn bytes(&self) -> Result<Vec<u8>, Diagnostic> {
        read_at_most(&self.path, |_| MAX_STREAM_BYTES)
    }

    pub fn table(&self) -> Result<OpcodeTable, Diagnostic> {
        let file = match self.bundled() {
            Some((name, text)) => SettingsFile { name: name.into(), text: text.into() },
            None if self.table.exists() => SettingsFile::read(&self.table)?,
            None => {
                let (name, bundled) = (self.table.display(), BUNDLED_TABLES.map(|it| it.0).join(" and "));
                return Err(Diagnostic::error(format!("there is no table or file `{name}`; {bundled} are bundled")));
            }
        };
        let opcodes = numbered(&file, "opcodes", file.parse::<TableFile>()?.opcodes)?;
        let empty = || Diagnostic::error("the table has no `opcodes`").in_file(&file.name);
        Some(OpcodeTable(opcodes)).filter(|table| !table.0.is_empty()).ok_or_else(empty)
    }

    pub fn names(&self) -> Result<Names, Diagnostic> {
        let Some(path) = &self.names else { return Ok(Names::default()) };
        let file = SettingsFile::read_at_most(path, MAX_NAMES_BYTES)?;
        let NamesFile { functions, imports, locations } = file.parse()?;
        Ok(Names {
            functions: numbered(&file, "functions", functions)?,
            imports: numbered(&file, "imports", imports)?,
            locations: numbered(&file, "locations", locations)?,
        })
    }

    fn bundled(&self) -> Option<(&'static str, &'static str)> {
        BUNDLED_TABLES.into_iter().find(|(name, _)| self.table.as_os_str().eq_ignore_ascii_case(name))
    }

    /// The files that describe the stream.
    pub fn descriptions(&self) -> impl Iterator<Item = &Path> {
        self.bundled().is_none().then_some(&*self.table).into_iter().chain(self.names.as_deref())
    }
}

/// Keys are decimal, or hexadecimal after `0x`.
fn numbered<K: TryFrom<u64> + Ord, T>(
    file: &SettingsFile,
    section: &str,
    entries: Entries<T>,
) -> Result<BTreeMap<K, T>, Diagnostic> {
    let mut map = BTreeMap::new();
    for (key, value) in entries.0 {
        let hex = key.strip_prefix("0x").or(key.strip_prefix("0X"));
        let number = hex.map_or_else(|| key.parse(), |digits| u64::from_str_radix(digits, 16));
        let fault = match number.ok().and_then(|number| K::try_from(number).ok()) {
            Some(number) => map.insert(number, value).map(|_| "is given twice".into()),
            None => Some(format!("is no number from 0 to {}", u64::MAX >> (64 - 8 * size_of::<K>()))),
        };
        fault.map_or(Ok(()), |fault: String| Err(file.error_at(&[section, &key], format!("`{key}` {fault}"))))?;
    }
    Ok(map)
}
