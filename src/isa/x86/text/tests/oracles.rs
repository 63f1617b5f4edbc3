//! Comparisons with real assemblers. `LIBRARIES` and `ASSEMBLY` name further inputs, separated by spaces.

use std::collections::{BTreeMap, HashSet};
use std::process::Command;

use super::*;

const PROGRAM: &str = r"
#include <math.h>
#define LOOPS(T) \
    T table_##T[64]; \
    void triad_##T(T *restrict a, T *b, T *c, long n) { while (n--) a[n] = b[n] + 3 * c[n] / table_##T[5]; } \
    void gather_##T(T *restrict a, T *b, int *at, int n) { for (int i = 0; i < n; i++) if (b[i] > 1) a[i] = b[at[i]]; } \
    double norm_##T(T *a, int n) { double sum = 0; for (int i = 0; i < n; i++) sum += sqrt(a[i] - 1 / a[2 * i]); return sum; } \
    T pick_##T(T a, T b, int how, T (*f)(T)) { static __thread T last; return last += how & 4 ? f(b - a) : a < b ? a : how; }
typedef long double wide; typedef unsigned char byte; typedef __int128 huge;
LOOPS(float) LOOPS(double) LOOPS(wide) LOOPS(byte) LOOPS(short) LOOPS(int) LOOPS(unsigned) LOOPS(long) LOOPS(huge)
long bits(long *p, long x) { return __sync_fetch_and_add(p, x) + __builtin_ctzl(x) + (x >> *p) + __builtin_bswap32(x); }
";

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

#[test]
#[ignore = "needs gcc, clang-22 and GNU as"]
fn compiler_output_gives_the_same_bytes_as_gnu_as() {
    let directory = tempfile::tempdir().unwrap();
    let path = |name| directory.path().join(name);
    std::fs::write(path("in.c"), PROGRAM).unwrap();
    let further = std::env::var("ASSEMBLY").unwrap_or_default();
    let mut sources: Vec<_> = further.split_whitespace().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    for compiler in ["gcc", "clang-22"] {
        for syntax in ["-masm=att", "-masm=intel"] {
            for flags in
                ["-O1 -fno-pic", "-O3 -ffast-math -fPIC -fno-plt -march=skylake-avx512 -mprefer-vector-width=512"]
            {
                let mut command = Command::new(compiler);
                sources.push(run(command.args(["-S", "-o-", syntax]).args(flags.split(' ')).arg(path("in.c"))));
            }
        }
    }
    let mut checked = 0;
    let mut failures = BTreeMap::new();
    for source in sources {
        let syntax = if source.contains(".intel_syntax") { Syntax::Intel } else { Syntax::Att };
        // A jump's length depends on the distance to its label.
        let statements = source.lines().map(|line| line.split('#').next().unwrap().trim());
        let statements =
            statements.filter(|text| !text.is_empty() && !text.starts_with(['.', 'j']) && !text.ends_with(':'));
        let statements: HashSet<_> = statements
            .filter(|text| !text.contains("@TLS") && !matches!(*text, "data16" | "rex64" | "lock" | "rep"))
            .collect();
        let header = if syntax == Syntax::Intel { ".intel_syntax noprefix" } else { "" };
        let text = statements.iter().fold(format!("{header}\n"), |text, statement| text + statement + "\n");
        std::fs::write(path("in.s"), text).unwrap();
        let listing =
            run(Command::new("as").args(["-aln", "--listing-lhs-width=4", "-o"]).args([path("out.o"), path("in.s")]));
        for (statement, line) in statements.iter().zip(listing.lines().skip(1)) {
            let expected =
                line.split('\t').next().unwrap().split_whitespace().skip(2).collect::<String>().to_lowercase();
            match try_read(syntax, statement).map(|read| hex(&read.code)) {
                Ok(code) if code == expected => checked += 1,
                outcome => drop(failures.insert(
                    statement.split_whitespace().next().map(String::from),
                    format!("{statement} = {expected} -> {outcome:?}"),
                )),
            }
        }
    }
    let report = failures.into_values().collect::<Vec<_>>().join("\n");
    assert!(report.is_empty() && checked > 2000, "{checked} passed\n{report}");
}

/// What machine code does, apart from how it is encoded and where it branches to.
fn meaning(code: &[u8]) -> String {
    let decoded = decode(code);
    if decoded.op0_kind() == iced_x86::OpKind::NearBranch64 {
        return format!("{:?}", decoded.mnemonic());
    }
    let mut described = describe(&decoded, Default::default());
    for access in described.memory.iter_mut().filter(|access| access.address.index.is_none()) {
        access.address.scale = 1;
    }
    let mut registers: Vec<_> = described.reads.iter().map(|access| (false, access.register.first)).collect();
    registers.extend(described.writes.iter().map(|access| (true, access.register.first)));
    registers.sort();
    let immediates: Vec<_> = (0..decoded.op_count())
        .filter_map(|index| decoded.try_immediate(index).ok())
        .map(|value| value as u32)
        .collect();
    format!("{} {registers:?} {:?} {immediates:?}", described.mnemonic, described.memory)
}

/// Forms that a disassembler prints as another form, or in words that no assembler takes.
fn has_no_faithful_spelling(decoded: &iced_x86::Instruction) -> bool {
    let name = format!("{:?}", decoded.code());
    let parts = [
        "Enterw",
        "Pushw",
        "Push_imm16",
        "Retfw",
        "Movsxd_r16",
        "Movsxd_r32",
        "m1616",
        "m1632",
        "m1664",
        "Xcrypt",
        "Xstore",
        "Prefetchit",
    ];
    parts.iter().any(|part| name.contains(part))
}

/// The code and text of a line of disassembly, without the comment and with any branch target made a plain number.
fn split_listing(line: &str) -> Option<(Vec<u8>, String)> {
    let (bytes, text) = line.split_once(':')?.1.trim_start().split_once('\t')?;
    let code = bytes.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).ok()).collect::<Option<_>>()?;
    let text = text.split('#').next()?.trim();
    match text.split_once(" <") {
        Some((branch, _)) => Some((code, format!("{} 0x10", branch.rsplit_once([' ', '\t'])?.0))),
        None => Some((code, text.into())),
    }
}

#[test]
#[ignore = "needs GNU as, objdump and llvm-objdump-22"]
fn what_disassemblers_print_for_every_form_keeps_its_meaning() {
    let directory = tempfile::tempdir().unwrap();
    let source = directory.path().join("forms.s");
    let object = directory.path().join("forms.o");
    // A label for each sample lets a disassembler that lacks one find the next.
    let line = |(number, code): (usize, &Vec<u8>)| {
        format!("s{number}: .byte {}\n", format!("{code:?}").trim_matches(['[', ']']))
    };
    std::fs::write(&source, samples().iter().enumerate().map(line).collect::<String>()).unwrap();
    run(Command::new("as").arg(&source).arg("-o").arg(&object));
    let libraries = std::env::var("LIBRARIES").unwrap_or_default();
    let mut seen = HashSet::new();
    let mut failures = BTreeMap::new();
    for tool in ["objdump", "llvm-objdump-22"] {
        for (syntax, option) in [(Syntax::Att, "att"), (Syntax::Intel, "intel")] {
            let listing =
                run(Command::new(tool).args(["-dw", "-M", option]).arg(&object).args(libraries.split_whitespace()));
            for (original, text) in listing.lines().filter_map(split_listing) {
                let decoded = decode(&original);
                let is_junk = decoded.is_invalid()
                    || decoded.len() != original.len()
                    || ["bad", "<unknown>", ".byte", "only)"].iter().any(|mark| text.contains(mark));
                if is_junk || has_no_faithful_spelling(&decoded) || !seen.insert((option, text.clone())) {
                    continue;
                }
                let outcome = try_read(syntax, &text).map(|read| read.code);
                if !outcome.as_ref().is_ok_and(|code| meaning(code) == meaning(&original)) {
                    let outcome = outcome.map(|code| hex(&code));
                    failures
                        .insert((option, decoded.mnemonic()), format!("{text} = {} -> {outcome:?}", hex(&original)));
                }
            }
        }
    }
    let report = failures.into_values().collect::<Vec<_>>().join("\n");
    assert!(report.is_empty() && seen.len() > 20_000, "{} lines\n{report}", seen.len());
}
