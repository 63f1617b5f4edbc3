//! Which kind of binary some bytes are, and the objects inside an archive or a universal binary.

use object::read::archive::ArchiveFile;
use object::read::macho::{FatArch, MachOFatFile32, MachOFatFile64};
use object::{Architecture, FileKind, Object};

use crate::diagnostic::Diagnostic;
use crate::isa::Isa;

const BITCODE: &str = "this is LLVM bitcode, which holds no machine code yet; compile without -flto, or link it first";
const PE: &str = "this is a Windows PE file; disassemble it with `llvm-objdump -d` and open the listing";
const COFF: &str = "this is a Windows COFF object; disassemble it with `llvm-objdump -dr` and open the listing";
const OPENED: &str = "only ELF and Mach-O files for x86-64, AArch64 and 32-bit Arm can be opened";

/// The first bytes of formats that are recognised only to be refused, and what to say.
const FOREIGN: &[(&[u8], &str)] = &[
    (b"BC\xc0\xde", BITCODE),
    (b"\xde\xc0\x17\x0b", BITCODE),
    (b"MZ\x90\0", PE),
    (b"MZx\0", PE),
    (b"MZP\0", PE),
    (b"MZ\0\0", PE),
    // The machines x86-64, AArch64, ARM64EC and Thumb, then the header of /bigobj and of import libraries.
    (b"\x64\x86", COFF),
    (b"\x64\xaa", COFF),
    (b"\x41\xa6", COFF),
    (b"\xc4\x01", COFF),
    (b"\0\0\xff\xff", COFF),
    (b"\x4c\x01", "this is a Windows COFF object for 32-bit x86 (i386), which is not supported"),
    (b"\0asm", "this is WebAssembly, not machine code"),
    (b"!<thin>\n", "this is a thin archive, which only names its objects; open those"),
    (b"\x1f\x8b", "this file is compressed with gzip; unpack it first"),
    (b"\xfd7zXZ\0", "this file is compressed with xz; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "this file is compressed with zstd; unpack it first"),
    (b"BZh9", "this file is compressed with bzip2; unpack it first"),
    (b"PK\x03\x04", "this is a zip archive; unpack it first"),
];

const OWN: &[&[u8]] = &[
    b"\x7fELF",
    b"!<arch>\n",
    b"\xcf\xfa\xed\xfe",
    b"\xce\xfa\xed\xfe",
    b"\xfe\xed\xfa\xcf",
    b"\xfe\xed\xfa\xce",
    b"\xca\xfe\xba\xbe",
    b"\xca\xfe\xba\xbf",
];

pub fn is_binary(start: &[u8]) -> bool {
    OWN.iter().chain(FOREIGN.iter().map(|(magic, _)| magic)).any(|magic| start.starts_with(magic))
}

pub fn corrupt(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the file is truncated or corrupt: {cause}"))
}

fn isa_of(architecture: Architecture) -> Option<Isa> {
    Isa::ALL.into_iter().find(|isa| isa.architectures().contains(&architecture))
}

/// One object, executable or library.
pub struct Member<'a> {
    /// Its name in the archive.
    pub name: Option<String>,
    pub bytes: &'a [u8],
}

/// Of a universal binary, only the part for one ISA: `preferred`, else the host's, if it is there.
pub fn members<'a>(
    bytes: &'a [u8],
    preferred: Option<Isa>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Member<'a>>, Diagnostic> {
    let bytes = match FileKind::parse(bytes) {
        Ok(FileKind::MachOFat32) => {
            slice(MachOFatFile32::parse(bytes).map_err(corrupt)?.arches(), bytes, preferred, warnings)?
        }
        Ok(FileKind::MachOFat64) => {
            slice(MachOFatFile64::parse(bytes).map_err(corrupt)?.arches(), bytes, preferred, warnings)?
        }
        _ => bytes,
    };
    if !bytes.starts_with(b"!<arch>\n") {
        return Ok(vec![Member { name: None, bytes }]);
    }
    let mut members = Vec::new();
    for member in ArchiveFile::parse(bytes).map_err(corrupt)?.members() {
        let member = member.map_err(corrupt)?;
        let name = Some(super::readable(member.name()).into_owned());
        members.push(Member { name, bytes: member.data(bytes).map_err(corrupt)? });
    }
    // Rust's libraries keep their metadata beside the objects.
    members.retain(|member| is_binary(member.bytes));
    Ok(members)
}

fn slice<'a>(
    slices: &[impl FatArch],
    bytes: &'a [u8],
    preferred: Option<Isa>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<&'a [u8], Diagnostic> {
    let preferred = preferred.or(Isa::from_name(std::env::consts::ARCH.trim_end_matches("_64")));
    let usable: Vec<_> = slices.iter().filter_map(|slice| Some((isa_of(slice.architecture())?, slice))).collect();
    let Some(&(isa, chosen)) = usable.iter().find(|(isa, _)| Some(*isa) == preferred).or(usable.first()) else {
        return Err(Diagnostic::error(format!("this universal binary has no part that can be read; {OPENED}")));
    };
    if let Some((other, _)) = usable.iter().find(|(other, _)| *other != isa) {
        let message = format!("this is the {isa} part of a universal binary; for its {other} part, give --arch");
        warnings.push(Diagnostic::warning(message));
    }
    chosen.data(bytes).map_err(corrupt)
}

pub fn parse(bytes: &[u8]) -> Result<(object::File<'_>, Isa), Diagnostic> {
    if let Some((_, cause)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Diagnostic::error(*cause));
    }
    let file = object::File::parse(bytes).map_err(corrupt)?;
    let processor = match file.architecture() {
        Architecture::I386 => "32-bit x86 (i386)".to_owned(),
        Architecture::Riscv32 | Architecture::Riscv64 => "RISC-V".to_owned(),
        Architecture::Unknown => "an unknown processor".to_owned(),
        other => format!("{other:?}"),
    };
    let Some(isa) = isa_of(file.architecture()) else {
        return Err(Diagnostic::error(format!("this binary is for {processor}; {OPENED}")));
    };
    if let Some(cause) = isa.refusal(&file) {
        return Err(Diagnostic::error(cause));
    }
    if !file.is_little_endian() {
        return Err(Diagnostic::error(format!("this binary is big-endian {isa}; only little-endian is read")));
    }
    Ok((file, isa))
}

/// Why `file` has no instructions.
pub fn without_code(file: &object::File) -> Diagnostic {
    use object::ObjectSection;
    let has = |start: &str| file.sections().any(|section| section.name().is_ok_and(|name| name.starts_with(start)));
    Diagnostic::error(if has(".gnu.lto_") {
        "this object holds GCC's LTO bytecode and no machine code; compile without -flto, or link it first"
    } else if file.kind() == object::ObjectKind::Core {
        "this is a core dump; open the program itself"
    } else if file.sections().next().is_none() {
        "this binary has no section table, which is needed to find its code"
    } else if file.has_debug_symbols() && file.kind() != object::ObjectKind::Relocatable {
        "this file holds debug information and no machine code; open the program itself"
    } else {
        "this binary holds no machine code"
    })
}
