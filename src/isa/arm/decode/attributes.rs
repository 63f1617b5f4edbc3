//! What the build attributes of an ELF file say about its code.

use object::{File as ObjectFile, Object};

pub const HELIUM: &str = "this binary is for Armv8.1-M with Helium (MVE), which is not supported";
/// The number of `Tag_MVE_arch` among Arm's build attributes.
const TAG_MVE_ARCH: u64 = 48;

/// Only the build attributes can tell, since Helium shares many encodings with NEON. `None` if there are none.
pub fn uses_helium(file: &ObjectFile) -> Option<bool> {
    use object::read::elf::SectionHeader;
    let ObjectFile::Elf32(file) = file else { return None };
    let section = file.section_by_name(".ARM.attributes")?;
    let attributes = section.elf_section_header().attributes(file.endian(), file.data()).ok()?;
    let standard = attributes.subsections().ok()?.map_while(Result::ok).find(|it| it.vendor() == b"aeabi")?;
    let mut reader = standard.subsubsections().next().ok()??.attributes();
    while let Some(tag) = reader.read_tag().ok()? {
        // The names of the CPU are strings, as are the odd tags above 32. Tag 32 has a number and a string.
        let is_string = matches!(tag, 4 | 5) || tag > 32 && tag % 2 == 1;
        let number = if is_string { 0 } else { reader.read_integer().ok()? };
        if is_string || tag == 32 {
            reader.read_string().ok()?;
        }
        if tag == TAG_MVE_ARCH {
            return Some(number > 0);
        }
    }
    Some(false)
}
