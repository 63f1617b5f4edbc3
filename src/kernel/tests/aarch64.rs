//! Whole files from AArch64 toolchains: every instruction is read, not only those in loops.

use std::collections::BTreeSet;
use std::process::Command;

use super::*;

fn output(command: &str, paths: &[&str]) -> String {
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().unwrap()).args(words).args(paths).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Each distinct form in `text`, as a model names it. Padding is left out.
fn forms(text: &str, origin: &str) -> BTreeSet<String> {
    let source = scan(text, Surroundings::default()).unwrap();
    let program = Program::read(source).unwrap();
    assert_eq!(program.isa, Isa::AArch64, "{origin}");
    let instructions = || program.nodes.iter().filter(|node| node.data.is_none());
    let fault = |node: &program::Node| Some(format!("{}: {}", node.statement.text, node.problem.as_ref()?));
    assert_eq!(instructions().filter_map(fault).take(20).collect::<Vec<_>>(), [""; 0], "{origin}");
    let form = |Instruction { mnemonic, operands, .. }: &Instruction| {
        operands.iter().fold(mnemonic.to_string(), |form, operand| format!("{form} {operand}"))
    };
    let forms: BTreeSet<_> = instructions().map(|node| form(&node.statement.instruction)).collect();
    assert!(forms.len() > 100, "{origin}");
    forms.into_iter().filter(|form| form != "nop").collect()
}

#[test]
#[ignore = "needs gcc and clang for AArch64"]
fn compiler_text_has_the_forms_of_its_disassembly() {
    let directory = tempfile::tempdir().unwrap();
    let [assembly, object] = ["loops.s", "loops.o"].map(|name| directory.path().join(name).display().to_string());
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/oracles/loops.c");
    let mut differences = BTreeSet::new();
    for (compiler, disassembler) in [
        ("aarch64-linux-gnu-gcc", "aarch64-linux-gnu-objdump -dr"),
        ("clang-22 --target=aarch64-linux-gnu", "llvm-objdump-22 -d"),
        ("clang-22 --target=arm64-apple-macos13", "llvm-objdump-22 -d --mattr=+all"),
    ] {
        for options in ["-O2", "-O3 -g", "-O2 -march=armv9-a+sve2", "-O3 -g -ffast-math -march=armv9-a+sve2"] {
            let command = format!("{compiler} {options}");
            output(&command, &["-S", source, "-o", &assembly]);
            output(&command.replace(" -g", ""), &["-c", &assembly, "-o", &object]);
            let text = std::fs::read_to_string(&assembly).unwrap();
            assert_eq!(messages(&parse(&text)), [""; 0], "{command}");
            let written = forms(&text, &command);
            let listed = forms(&output(disassembler, &[&object]), &command);
            differences.extend(written.difference(&listed).map(|form| format!("{compiler} wrote {form}")));
            differences.extend(listed.difference(&written).map(|form| format!("{disassembler} listed {form}")));
        }
    }
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
#[ignore = "needs binutils and the C library for AArch64"]
fn the_c_library_is_read_in_full() {
    for library in ["libc.so.6", "libm.so.6"] {
        let path = output(&format!("aarch64-linux-gnu-gcc -print-file-name={library}"), &[]);
        forms(&output("aarch64-linux-gnu-objdump -d", &[path.trim()]), library);
    }
}
