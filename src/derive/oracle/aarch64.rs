//! AArch64's roles against LLVM's, and each tool's spelling of a form against the others.

use std::path::Path;
use std::sync::LazyLock;

use capstone::{Arch, Capstone, Mode, NO_EXTRA_MODE};

use super::super::enumerate::Disassembled;
use super::super::llvm::run;
use super::roles::Comparison;
use super::{LLVM_MC, assert_none, encoding, forms, read};
use crate::isa::{Flow, Instruction, Isa, Operand};

static FORMS: LazyLock<Vec<Disassembled>> = LazyLock::new(|| forms(Isa::AArch64));

fn pieces(name: &str) -> Vec<String> {
    let numbered = name.find(|c: char| c.is_ascii_digit()).map(|digits| name.split_at(digits));
    vec![match (name, numbered) {
        ("nzcv" | "ffr" | "sp", _) => name.into(),
        ("wsp", _) => "sp".into(),
        ("fp", _) => "x29".into(),
        ("lr", _) => "x30".into(),
        (_, Some(("w" | "x", number))) => format!("x{number}"),
        (_, Some(("b" | "h" | "s" | "d" | "q" | "v" | "z", number))) => format!("v{number}"),
        (_, Some(("p" | "pn", number))) => format!("p{number}"),
        // The zero register, the vector length and the floating-point modes link no instructions.
        _ => return Vec::new(),
    }]
}

/// Whether `text` starts with one of the words in `prefixes`.
fn starts_with_any(text: &str, prefixes: &str) -> bool {
    prefixes.split(' ').any(|prefix| text.starts_with(prefix))
}

/// SME's matrices and tables, and recent instructions for operating systems and devices.
fn may_be_unknown(form: &Disassembled) -> bool {
    let others = "psel luti6 rcw ld64b st64b mrrs msrr sysp rprfm stcph stshh shuh dfb texit pacm \
                  autiasppc autibsppc retaasppc retabsppc";
    form.text.split([' ', '{']).any(|word| starts_with_any(word, "za zt0")) || starts_with_any(&form.text, others)
}

/// How a difference starts, and how the mnemonics start that may show it.
const INTENDED: [(&str, &str); 15] = [
    // LLVM orders these by pretending that they access memory.
    ("llvm stores", "ldx ldax ldtx ldatx prf setffr wrffr"),
    ("llvm loads", "stx stlx sttx stltx rdffr bf1cvt bf2cvt bfcvt f1cvt f2cvt fcvt fdot fmlal fmmla"),
    ("llvm", "bti clrbhb clrex csdb dgh dmb dsb esb gcsb hint isb psb pssbb sev ssbb wfe wfi yield eret"),
    // LLVM does not yet mark these recent instructions' accesses and flags.
    ("ours loads", "ldtadd ldtclr ldtset ldtxr sttadd sttclr sttset swpt"),
    ("ours stores", "ldtadd ldtclr ldtset sttadd sttclr sttset swpt"),
    ("ours", "setgo"),
    // A prefetch takes a load's port.
    ("ours loads", "prf"),
    // LLVM does not look at which system register or condition is named.
    ("llvm writes nzcv", "mrs msr smstart smstop"),
    ("llvm reads nzcv", "b.al b.nv bc.al bc.nv"),
    // We do not follow the stack pointer into calls and signatures.
    ("llvm reads sp", "bl reta pacia pacib autia autib"),
    // LLVM's tables differ from the architecture: `cterm` reads the carry, `fmov v0.d[1]` keeps the other lane,
    // `pmov` to the first part clears the rest, and `sysl` has a result.
    ("ours reads nzcv", "cterm"),
    ("ours reads v", "fmov"),
    ("llvm reads v", "pmov"),
    ("ours writes x", "sysl"),
    ("llvm reads x", "sysl"),
];

fn is_intended(form: &Disassembled, _: &Instruction, difference: &str) -> bool {
    let is_listed =
        |&(start, names): &(&str, &str)| difference.starts_with(start) && starts_with_any(&form.text, names);
    INTENDED.iter().any(is_listed) && (!form.text.starts_with("fmov") || form.text.contains("[1], x"))
}

#[test]
#[ignore = "needs LLVM 22 with its headers"]
fn roles_are_llvms() {
    let comparison = Comparison { isa: Isa::AArch64, triple: "aarch64", pieces, may_be_unknown, is_intended };
    assert!(comparison.check(&FORMS) > 8000);
}

/// Without the values of immediates and targets, which each tool prints in a way of its own.
fn meaning(text: &str) -> Result<Instruction, String> {
    let mut instruction = read(Isa::AArch64, text).map_err(|error| error.message)?;
    if instruction.operands.contains(&Operand::Label) {
        for access in &mut instruction.memory {
            access.address = Default::default();
        }
        instruction.flow = Flow::Next;
        instruction.linear = None;
    }
    for operand in &mut instruction.operands {
        if let Operand::Immediate(value) = operand {
            *value = value.map(|value| (value != 0).into());
        }
    }
    Ok(instruction)
}

/// `texts` has each form in another spelling, or nothing where the tool does not know it. `is_misprinted` takes
/// LLVM's usual text and that spelling.
fn assert_read_alike(texts: impl IntoIterator<Item = Option<String>>, is_misprinted: fn(&str, &str) -> bool) {
    let texts: Vec<_> = texts.into_iter().collect();
    assert_eq!(texts.len(), FORMS.len());
    assert!(texts.iter().flatten().count() > FORMS.len() / 2);
    let fault = |(form, text): (&Disassembled, Option<String>)| {
        let expected = meaning(&form.text).ok().filter(|instruction| !instruction.guessed)?;
        let text = Some(text?.replace('\t', " ")).filter(|text| !is_misprinted(&form.text, text))?;
        match meaning(&text) {
            Ok(found) if found == expected => None,
            found => Some(format!("{} | {text} | {}", form.text, found.err().unwrap_or_default())),
        }
    };
    assert_none(&FORMS.iter().zip(texts).filter_map(fault).collect::<Vec<_>>());
}

/// Rare instructions whose aliases we leave apart.
const UNALIASED: &str = "irg pmov smstart smstop ssbb pssbb sys msr dc ic";

fn without_comment(line: &str) -> String {
    line.split("//").next().unwrap().split(';').next().unwrap().trim().into()
}

fn llvm_texts(option: &str) -> Vec<Option<String>> {
    let input: String = FORMS.iter().map(|form| format!("{:?}\n", form.word.to_le_bytes())).collect();
    let arguments = [encoding(Isa::AArch64).options, &["--disassemble", option]].concat();
    let listing = run(Path::new(LLVM_MC), &arguments, &input).unwrap();
    let instructions = listing.lines().filter(|line| line.starts_with('\t') && !line.starts_with("\t."));
    instructions.map(|line| Some(without_comment(line))).collect()
}

#[test]
#[ignore = "needs LLVM 22"]
fn apples_spelling_reads_alike() {
    // LLVM drops operands, offsets or the arrangement of some, and 8-bit floats look like their wider namesakes.
    assert_read_alike(llvm_texts("-output-asm-variant=1"), |usual, apple| {
        usual.contains(' ') && !apple.contains(' ')
            || usual.contains('.') && !apple.contains('.') && !starts_with_any(usual, "mov")
            || starts_with_any(usual, "ldapur stlur fmmla")
            || starts_with_any(usual, "fdot fcvtn2") && usual.contains("b,")
    });
}

#[test]
#[ignore = "needs LLVM 22"]
fn spelling_without_aliases_reads_alike() {
    // Here LLVM prints a shift for an index that has none.
    assert_read_alike(llvm_texts("-M=no-aliases"), |usual, plain| {
        starts_with_any(usual, UNALIASED)
            || starts_with_any(usual, "ldr str prfm") && plain.contains("lsl") && !usual.contains("lsl")
    });
}

#[test]
#[ignore = "needs LLVM 22"]
fn upper_case_reads_alike() {
    assert_read_alike(FORMS.iter().map(|form| Some(form.text.to_ascii_uppercase())), |_, _| false);
}

#[test]
#[ignore = "needs LLVM 22 and GNU binutils for AArch64"]
fn gnus_spelling_reads_alike() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, FORMS.iter().flat_map(|form| form.word.to_le_bytes()).collect::<Vec<_>>()).unwrap();
    for aliases in ["-Maliases", "-Mno-aliases"] {
        let arguments = ["-Dz", "-bbinary", "-maarch64", "--no-show-raw-insn", aliases, file.path().to_str().unwrap()];
        let listing = run(Path::new("aarch64-linux-gnu-objdump"), &arguments, "").unwrap();
        let texts = listing.lines().filter_map(|line| line.split_once(":\t"));
        let texts = texts.map(|(_, text)| (!text.starts_with(".inst")).then(|| without_comment(text)));
        // Older binutils take some of SVE2.1 for `psel`.
        assert_read_alike(texts, |usual, gnu| gnu.starts_with("psel") || starts_with_any(usual, UNALIASED));
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn capstones_spelling_reads_alike() {
    let capstone = Capstone::new_raw(Arch::ARM64, Mode::Arm, NO_EXTRA_MODE, None).unwrap();
    let texts = FORMS.iter().map(|form| {
        let decoded = capstone.disasm_all(&form.word.to_le_bytes(), 0x1000).ok()?;
        Some(format!("{} {}", decoded.first()?.mnemonic()?, decoded.first()?.op_str()?))
    });
    // Capstone prints nothing for a reserved prefetch operation, and knows `ALLINT` only by its number.
    assert_read_alike(texts, |usual, text| text.contains(" , ") || usual.starts_with("msr ALLINT"));
}
