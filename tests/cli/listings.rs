//! Every way of listing some code must give the loops of the code itself, and bytes that cannot be decoded an error.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Run, repository, run, run_with_input, tool};

/// The cycles and the number of instructions of each loop.
fn figures(run: &Run) -> Vec<(f64, usize)> {
    let of_loop = |it: &Value| (it["cycles"].as_f64().unwrap(), it["instructions"].as_array().unwrap().len());
    run.json()[0]["loops"].as_array().unwrap().iter().map(of_loop).collect()
}

fn analyze(arch: &str, input: &[u8]) -> Run {
    run_with_input(&["analyze", "--json", "--arch", arch, "-"], input)
}

/// A folder with `integer.c`, and `integer.o` as `compiler` makes it.
fn compiled(compiler: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(repository("tests/programs/integer.c"), folder.path().join("integer.c")).unwrap();
    tool(folder.path(), &format!("{compiler} -O2 -g -c integer.c"));
    folder
}

/// What each of `commands` prints must give the loops of `integer.o`, and no message.
fn check_listings(folder: &Path, arch: &str, commands: impl IntoIterator<Item = String>) {
    let expected = figures(&analyze(arch, &fs::read(folder.join("integer.o")).unwrap()));
    assert!(expected.len() >= 5);
    for command in commands {
        let run = analyze(arch, &tool(folder, &command));
        assert_eq!(run.json()[0]["diagnostics"], serde_json::json!([]), "{command}");
        assert_eq!(figures(&run), expected, "{command}");
    }
}

fn check_disassemblers(arch: &str, prefix: &str, syntax: &str, without_columns: bool) {
    let mut gnu = vec![
        "--no-addresses",
        "--prefix-addresses",
        "--prefix-addresses --show-raw-insn",
        "--visualize-jumps --no-show-raw-insn",
        "--visualize-jumps=extended-color --disassembler-color=extended",
        "-w --no-addresses",
        "--insn-width=4",
        "-S --no-addresses",
        "-Sl --no-show-raw-insn",
        "-x -F",
    ];
    let mut llvm = vec!["--no-leading-addr", "--symbolize-operands", "-Sl", "--disassembler-color=on", "-x"];
    if without_columns {
        gnu.push("--no-addresses --no-show-raw-insn");
        llvm.extend([
            "--no-leading-addr --no-show-raw-insn",
            "--no-leading-addr --no-show-raw-insn --symbolize-operands",
        ]);
    }
    let gnu = gnu.into_iter().map(|options| format!("{prefix}objdump -dr {syntax} {options} integer.o"));
    let llvm = llvm.into_iter().map(|options| format!("llvm-objdump-22 -dr {syntax} {options} integer.o"));
    let assembler = ["-al", "-alhn", "-a"].map(|it| format!("{prefix}gcc -O2 -g -c integer.c -Wa,{it} -o listed.o"));
    check_listings(compiled(&format!("{prefix}gcc")).path(), arch, gnu.chain(llvm).chain(assembler));
}

#[test]
#[ignore = "needs binutils for x86-64 and llvm-objdump"]
fn x86_disassemblers() {
    check_disassemblers("zen4", "", "", true);
    check_disassemblers("zen4", "", "-M intel", true);
}

#[test]
#[ignore = "needs a cross compiler and llvm-objdump"]
fn arm_disassemblers() {
    check_disassemblers("n1", "aarch64-linux-gnu-", "", true);
    check_disassemblers("a57-a32", "arm-linux-gnueabihf-", "", false);
}

#[test]
#[ignore = "needs clang and llvm-otool"]
fn otool() {
    for (target, arch) in [("x86_64", "zen4"), ("arm64", "m1")] {
        let folder = compiled(&format!("clang-22 --target={target}-apple-macos"));
        check_listings(folder.path(), arch, ["-tV", "-tVj"].map(|it| format!("llvm-otool-22 {it} integer.o")));
    }
}

#[test]
#[ignore = "needs gdb on x86-64"]
fn gdb() {
    let folder = compiled("gcc");
    tool(folder.path(), "gcc -shared -Wl,-Bsymbolic integer.o -o integer.so");
    let mut commands = Vec::new();
    for (number, flags) in ["", "/m", "/s", "/r", "/mr"].iter().enumerate() {
        let mut script = format!("set disassembly-flavor {}\n", ["att", "intel"][number % 2]);
        for function in ["hash", "count", "differences", "clamp", "search"] {
            script += &format!("disassemble {flags} {function}\n");
        }
        fs::write(folder.path().join(format!("{number}.gdb")), script).unwrap();
        commands.push(format!("gdb -batch -x {number}.gdb integer.so"));
    }
    check_listings(folder.path(), "zen4", commands);
}

/// `source` as `assembler` makes it, and what workbench says of it.
fn assembled(assembler: &str, source: &str, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.s"), source).unwrap();
    tool(folder.path(), &format!("{assembler} in.s -o out.o"));
    run(&[&["analyze", "--json", folder.path().join("out.o").to_str().unwrap()], options].concat())
}

fn lengths(run: &Run) -> Vec<usize> {
    figures(run).into_iter().map(|(_, length)| length).collect()
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn bytes_that_are_not_decoded_leave_the_loop_and_name_the_cause() {
    for (bytes, cause) in [
        // add %rax,%r16, then add $0xc3,%rax,%r16, whose immediate would read as a return.
        ("0xd5, 0x18, 0x01, 0xc0", "APX"),
        ("0x62, 0xf4, 0xfc, 0x10, 0x81, 0xc0, 0xc3, 0, 0, 0", "APX"),
        // vaddbf16 %zmm3,%zmm2,%zmm1
        ("0x62, 0xf5, 0x6d, 0x48, 0x58, 0xcb", "AVX10.2"),
    ] {
        let run = assembled("cc -c", &format!("f: .byte {bytes}\ndec %rcx\njne f\nret\n"), &["--arch", "spr"]);
        assert_eq!((run.status, lengths(&run)), (1, vec![3]), "{bytes}");
        assert!(run.stdout.contains(cause), "{}", run.stdout);
    }
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn a_symbol_does_not_hide_a_loop() {
    let split = ".globl f, g\nf: nop\n1: inc %rax\ng: dec %rcx\njne 1b\nret\n";
    assert_eq!(lengths(&assembled("cc -c", split, &["--arch", "zen4"])), [3]);
    let aliases = ".globl f, g\nf: g: h: nop\n1: dec %rcx\njne 1b\nret\nlocal: nop\n2: nop\ndec %rcx\njne 2b\nret\n";
    for (name, expected) in [("f", &[2, 3][..]), ("g", &[2, 3]), ("h", &[2, 3]), ("local", &[3])] {
        assert_eq!(lengths(&assembled("cc -c", aliases, &["--arch", "zen4", "--loop", name])), expected, "{name}");
    }
}

#[test]
#[ignore = "needs nasm"]
fn nasm_objects_with_debug_information() {
    let source =
        "global f\nf: nop\n.loop: imul rax, rax\ndec rdi\njnz .loop\nret\nalign 16\ng: dec rdi\njnz g\nret\ndd 0\n";
    for nasm in ["nasm -f elf64", "nasm -f elf64 -g -F dwarf", "nasm -f macho64"] {
        assert_eq!(lengths(&assembled(nasm, source, &["--arch", "zen4"])), [3, 2], "{nasm}");
    }
}

#[test]
#[ignore = "needs llvm-mc"]
fn arm_bytes_that_are_not_what_they_seem() {
    let mc = |triple: &str| format!("llvm-mc-22 -filetype=obj -triple={triple}");
    let as_data = "f: .word 0x4e22d420\nsubs x0, x0, 1\n.word 0x4e22d420\nb.ne f\nret\n.word 0\n";
    let run = assembled(&mc("aarch64"), as_data, &["--arch", "n1"]);
    assert_eq!((run.status, lengths(&run)), (0, vec![4]));

    let compare_and_branch = assembled(&mc("aarch64 -mattr=+cmpbr"), "f: add x0, x0, 1\ncbgt x1, x0, f\nret\n", &[]);
    assert_eq!((compare_and_branch.status, lengths(&compare_and_branch)), (1, vec![2]));

    let helium = "1: vldrw.u32 q0, [r0], #16\nvadd.i32 q1, q1, q0\nle lr, 1b\nbx lr\n";
    for attributes in ["", ".eabi_attribute 48, 1\n"] {
        let run = assembled(&mc("thumbv8.1m.main -mattr=+mve"), &format!("{attributes}{helium}"), &[]);
        assert!(run.status == 1 && run.stdout.contains("Helium"), "{}", run.stdout);
    }
}

#[test]
#[ignore = "needs llvm-mc"]
fn other_kinds_of_object_are_read_or_named() {
    let made =
        |triple: &str| assembled(&format!("llvm-mc-22 -filetype=obj -triple={triple}"), ".globl f\nf: nop\n", &[]);
    assert_eq!(made("x86_64-linux-gnux32").status, 0);
    for (triple, name) in [
        ("i386-linux", "32-bit x86"),
        ("i386-windows", "32-bit x86"),
        ("x86_64-windows", "COFF"),
        ("thumbv7-windows", "COFF"),
        ("aarch64_be", "big-endian"),
        ("armebv7", "big-endian"),
    ] {
        let run = made(triple);
        assert!(run.status == 1 && run.stderr.contains(name), "{triple}: {}", run.stderr);
    }
}
