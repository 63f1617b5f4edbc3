//! Finds the debug information that was split off a binary, where gdb and lldb look for it.

use std::path::{Path, PathBuf};

use object::{Object, ObjectKind};

use super::{Disk, FileBytes, container};

const SYSTEM_FOLDER: &str = "/usr/lib/debug";

/// ELF's build ID or Mach-O's UUID, in hexadecimal.
pub fn build_id(bytes: &[u8]) -> Option<String> {
    id_of(&object::File::parse(bytes).ok()?)
}

fn id_of(file: &object::File) -> Option<String> {
    let uuid = file.mach_uuid().ok().flatten();
    let id = file.build_id().ok().flatten().or(uuid.as_ref().map(|uuid| &uuid[..]))?;
    Some(id.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// The file of the same build that has what `file`, which is at `path`, lacks.
pub fn find(file: &object::File, path: &Path, disk: &dyn Disk) -> Option<FileBytes> {
    if file.kind() == ObjectKind::Relocatable || file.has_debug_symbols() {
        return None;
    }
    let id = id_of(file);
    let link = file.gnu_debuglink().ok().flatten();
    let mut places: Vec<PathBuf> = Vec::new();
    if let Some((first, rest)) = id.as_ref().and_then(|id| id.split_at_checked(2)) {
        places.push(format!("{SYSTEM_FOLDER}/.build-id/{first}/{rest}.debug").into());
    }
    if let Some((name, _)) = link {
        let name = String::from_utf8_lossy(name);
        let folder = path.parent()?;
        let in_system = Path::new(SYSTEM_FOLDER).join(folder.strip_prefix("/").unwrap_or(folder));
        places.extend([folder.to_owned(), folder.join(".debug"), in_system].map(|folder| folder.join(&*name)));
    }
    places.push(path.with_added_extension("dSYM").join("Contents/Resources/DWARF").join(path.file_name()?));

    for bytes in places.iter().filter_map(|place| disk.read(place)) {
        // The lines of another build would be wrong without any sign of it.
        let is_same_build = match (&id, link) {
            (Some(id), _) => build_id(&bytes).as_ref() == Some(id),
            (None, Some((_, checksum))) => crc32fast::hash(&bytes) == checksum,
            (None, None) => false,
        };
        if is_same_build && container::parse(&bytes).is_ok_and(|(found, _)| found.has_debug_symbols()) {
            return Some(bytes);
        }
    }
    None
}
