//! Whether a text is a listing, and of which family.

use super::SAMPLE_LINES;
use super::remarks::is_jump;
use super::row::{Row, hex};
use crate::diagnostic::Diagnostic;
use crate::kernel::item::first_word;
use crate::units::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Every instruction has its address: objdump, debuggers, otool, dumpbin, `perf annotate --stdio`, HotSpot, LuaJIT.
    Addressed,
    /// None has: `objdump --no-addresses`, and what is copied from Compiler Explorer's binary mode.
    Unaddressed,
    /// perf's screen and `--stdio2`. Only the targets of jumps have addresses, and instructions line up in a column.
    Perf,
    /// Labels instead of addresses. BenchmarkDotNet writes hexadecimal with neither `0x` nor `h`.
    Dotnet { bare_hex: bool },
}

/// Parts of what objdump calls the file formats of other processors, and the name of each.
const FOREIGN_FORMATS: [(&str, &str); 15] = [
    ("riscv", "RISC-V"),
    ("i386", "32-bit x86 (i386)"),
    ("powerpc", "PowerPC"),
    ("rs6000", "PowerPC"),
    ("mips", "MIPS"),
    ("s390", "IBM Z (s390x)"),
    ("loongarch", "LoongArch"),
    ("sparc", "SPARC"),
    ("wasm", "WebAssembly"),
    ("amdgpu", "AMD GPUs"),
    ("hexagon", "Hexagon"),
    ("xtensa", "Xtensa"),
    ("m68k", "Motorola 68000"),
    ("avr", "AVR"),
    ("bpf", "BPF"),
];

/// A listing that is recognised only to be refused.
enum Refused {
    Processor(&'static str),
    Go,
    V8,
    HotSpotBytes,
    Nasm,
}

impl Refused {
    fn shown_by(line: &str) -> Option<Self> {
        if let Some(format) = file_format(line) {
            let known = FOREIGN_FORMATS.iter().find(|(part, _)| format.contains(part));
            return known.map(|&(_, name)| Self::Processor(name));
        }
        let mut words = line.split_ascii_whitespace();
        let [first, second, third] = [(); 3].map(|()| words.next().unwrap_or(""));
        let is_address = |word: &str| word.starts_with("0x") && hex(word).is_some();
        let is_number = |word: &str| word.parse::<u32>().is_ok();
        let is_code = |word: &str| word.len() >= 2 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
        if first == "TEXT" && second.contains("(SB)")
            || second == "STEXT"
            || is_address(second) && first.rsplit_once(':').is_some_and(|(_, line)| is_number(line))
            || is_address(first) && is_number(second) && third.starts_with('(')
        {
            Some(Self::Go)
        } else if line.starts_with("Instructions (size = ") || is_v8_row(line, [first, second, third]) {
            Some(Self::V8)
        } else if first == "[MachCode]" {
            Some(Self::HotSpotBytes)
        } else if line.find(second) == Some(7) && is_number(first) && second.len() == 8 && is_code(second) {
            is_code(third.get(..2)?).then_some(Self::Nasm)
        } else {
            None
        }
    }

    fn message(self) -> String {
        match self {
            Self::Processor(name) => {
                format!("this listing is for {name}; only x86-64, AArch64 and 32-bit Arm can be analysed")
            }
            Self::Go => "this is Go's assembly syntax, which is not read; open the compiled program itself".into(),
            Self::V8 => "this is a listing of V8, whose syntax is not read; record it with `node --perf-prof`, \
                         `perf record -k 1` and `perf inject --jit`, and open what `perf annotate` prints"
                .into(),
            Self::HotSpotBytes => {
                "HotSpot printed only bytes; give the JVM the hsdis library to disassemble them".into()
            }
            Self::Nasm => "this is a listing of NASM, which is not read; open the source or the object".into(),
        }
    }
}

/// `0x7f2c1c0c4084    44  488b59d0   REX.W movq rbx,[rcx-0x30]`: an address, an offset set apart, and the bytes.
fn is_v8_row(line: &str, [address, offset, code]: [&str; 3]) -> bool {
    let is_set_apart = || line.contains(&format!("  {offset}  {code} "));
    address.starts_with("0x") && hex(address).and(hex(offset)).and(hex(code)).is_some() && is_set_apart()
}

/// What follows `a.o:     file format `.
pub fn file_format(line: &str) -> Option<&str> {
    let (file, format) = line.trim().split_once("file format ")?;
    (file.trim_end().ends_with(':') && !file.starts_with(['#', ';', '@']) && !format.contains('"')).then_some(format)
}

/// Whether the line opens code whose addresses are unrelated to those before.
pub fn is_heading(line: &str) -> bool {
    const STARTS: [&str; 7] = [
        "Disassembly of section ",
        "Dump of assembler code ",
        "Dump of file ",
        "Contents of (__TEXT,",
        "(__TEXT,",
        "....[Hottest Region",
        "---- TRACE ",
    ];
    let line = line.trim();
    STARTS.iter().any(|start| line.starts_with(start)) || is_perf_heading(line) || file_format(line).is_some()
}

/// The title of perf's columns, or the line of totals above it.
fn is_perf_heading(line: &str) -> bool {
    let after_title = ["Percent", "Samples", "Period"].iter().find_map(|title| line.strip_prefix(title));
    after_title
        .is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(['|', '│']) || rest.contains(" of event"))
}

/// The name in a heading that has no address, such as `<hash>:`.
pub fn bracketed_name(line: &str) -> Option<&str> {
    line.trim().strip_prefix('<')?.strip_suffix(">:")
}

/// `jne 1132 <hash+0x2>` or `jne <hash+0x2>`, which no assembler takes.
fn jumps_to_named_place(text: &str) -> bool {
    let Some((code, name)) = text.split_once('<') else { return false };
    let has_address = code.split_ascii_whitespace().skip(1).last().and_then(hex).is_some();
    is_jump(code) && !code.contains(['/', ';', '@']) && name.contains('>') && (has_address || name.contains("+0x"))
}

/// `None` if `text` is not a listing.
pub fn detect(text: &str) -> Result<Option<Layout>, Diagnostic> {
    let mut addressed = 0;
    let mut unaddressed = 0;
    let mut perf = 0;
    let mut has_heading = false;
    let mut in_comment = false;
    for (index, line) in text.lines().enumerate() {
        // Any number of tables may lie between objdump's first heading and the code.
        if index >= SAMPLE_LINES && (!has_heading || addressed + unaddressed + perf > 0) {
            break;
        }
        // An assembly file may quote a listing in a comment.
        let trimmed = line.trim();
        let was_in_comment = in_comment || trimmed.starts_with("/*");
        in_comment = was_in_comment && !line.contains("*/");
        if was_in_comment || trimmed.starts_with(['#', '@']) || trimmed.starts_with("//") {
            continue;
        }
        if line.starts_with("\t.") || line.starts_with('\t') && first_word(trimmed).0.bytes().all(|c| c > b'9') {
            // Most lines of assembly end here.
            unaddressed += usize::from(jumps_to_named_place(trimmed));
            continue;
        }
        if let Some(refused) = Refused::shown_by(line) {
            return Err(Diagnostic::error(refused.message()).on_line(Line::from_index(index)));
        }
        if let Some(bare_hex) = super::dotnet::evidence(line) {
            return Ok(Some(Layout::Dotnet { bare_hex }));
        }
        has_heading |= is_heading(line);
        let row = Row::split_as(line, Layout::Addressed);
        let in_perf = Row::split_as(line, Layout::Perf);
        let is_code = |row: &Row| row.text.starts_with(|c: char| c.is_ascii_lowercase());
        let has_percentage = in_perf.heat.is_some() && !in_perf.is_count && !in_perf.text.contains([':', '|']);
        if is_perf_heading(trimmed) && !line.contains("Source code & Disassembly")
            || is_code(&in_perf) && (in_perf.has_arrow || has_percentage && row.address.is_none())
            || is_code(&in_perf) && trimmed.starts_with('│') && row.address.is_none() && !line.contains("0x0")
        {
            perf += 1;
        } else if row.is_surely_listed() || row.address.is_some() && is_code(&row) && is_no_label(&row, line) {
            addressed += 1;
        } else if bracketed_name(line).is_some() || jumps_to_named_place(Row::split_as(line, Layout::Unaddressed).text)
        {
            unaddressed += 1;
        }
    }
    // A few lines of source may look like rows of another layout, and perf's screen has some rows with addresses.
    Ok(if perf > 0 && (addressed == 0 || has_perf_arrow(text) || perf > addressed) {
        Some(Layout::Perf)
    } else if unaddressed > addressed {
        Some(Layout::Unaddressed)
    } else {
        (addressed > 0 || has_heading).then_some(Layout::Addressed)
    })
}

/// Whether an assembler could not take the row's address for a numeric label.
fn is_no_label(row: &Row, line: &str) -> bool {
    let word = first_word(line.trim_start()).0;
    let is_padded = word.starts_with("0000") && word.len() > 8;
    row.colon.is_none() && word.starts_with(|c: char| c.is_ascii_digit())
        || is_padded
        || row.colon.is_some_and(|colon| line[..colon].contains("0x"))
}

fn has_perf_arrow(text: &str) -> bool {
    let is_marked = |line: &str| {
        let row = Row::split_as(line, Layout::Perf);
        row.has_arrow && row.text.starts_with(|c: char| c.is_ascii_lowercase())
    };
    text.lines().take(SAMPLE_LINES).any(is_marked)
}
