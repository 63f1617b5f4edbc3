//! What compilers, linkers and disassemblers make of the programs in tests/programs.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{BINARY, repository, run, run_with_input, tool};
use crate::terminal::{ENTER, Terminal, command};

const PROGRAMS: [&str; 2] = ["numeric", "integer"];
const LEAST_KNOWN: f64 = 0.995;

fn programs() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in PROGRAMS {
        fs::copy(repository(&format!("tests/programs/{name}.c")), folder.path().join(format!("{name}.c"))).unwrap();
    }
    folder
}

/// The loops of `input`, which must give no error.
fn loops(what: &str, input: &[u8], arch: &str) -> Vec<Value> {
    let run = run_with_input(&["analyze", "--json", "--arch", arch, "-"], input);
    assert_eq!(run.status, 0, "{what}: {}", run.stderr);
    let mut file = run.json().remove(0);
    assert!(
        file["diagnostics"].as_array().unwrap().iter().all(|it| it["severity"] != "error"),
        "{what}: {}",
        file["diagnostics"]
    );
    serde_json::from_value(file["loops"].take()).unwrap()
}

fn cycles(loops: &[Value]) -> Vec<f64> {
    loops.iter().map(|each| each["cycles"].as_f64().unwrap()).collect()
}

fn assert_known(what: &str, loops: &[Value]) {
    let all: Vec<_> = loops.iter().flat_map(|each| each["instructions"].as_array().unwrap()).collect();
    let unknown: Vec<_> = all.iter().filter(|it| it["known"] == false).map(|it| it["text"].as_str().unwrap()).collect();
    let known = 1.0 - unknown.len() as f64 / all.len() as f64;
    println!("{what}: {:.2}% of {} known", 100.0 * known, all.len());
    assert!(known >= LEAST_KNOWN, "{what}: {unknown:?}");
}

const HOST_ARCH: &str = if cfg!(target_arch = "x86_64") { "zen4" } else { "n1" };

#[test]
fn libraries_and_archives_hold_the_loops_of_their_objects() {
    let folder = programs();
    let made = |line: &str, file: &str| {
        tool(folder.path(), line);
        cycles(&loops(line, &fs::read(folder.path().join(file)).unwrap(), HOST_ARCH))
    };
    let numeric = made("cc -O2 -fPIC -c numeric.c", "numeric.o");
    let integer = made("cc -O2 -fPIC -c integer.c", "integer.o");
    assert!(numeric.len() >= 4 && integer.len() >= 5);
    assert_eq!(made("cc -shared -s numeric.o -o numeric.so", "numeric.so"), numeric);
    assert_eq!(made("ar rc both.a numeric.o integer.o", "both.a"), [numeric, integer].concat());

    let archive = folder.path().join("both.a");
    let chosen = run(&["analyze", "--json", "--arch", HOST_ARCH, "--loop", "hash", archive.to_str().unwrap()]);
    assert!(chosen.json()[0]["loops"].as_array().unwrap().iter().all(|each| each["function"] == "hash"));
}

#[test]
fn the_picker_finds_a_function_of_a_binary() {
    let folder = programs();
    tool(folder.path(), "cc -O1 -c integer.c");
    let mut screen = Terminal::spawn(command(BINARY, folder.path(), &["--arch", HOST_ARCH, "integer.o"]), (120, 30));
    screen.sees("(1/5)  hash").press("l").sees("5 of 5").press("clmp").sees("1 of 5").press(ENTER).sees("(4/5)  clamp");
}

#[test]
fn a_bad_binary_is_refused_with_the_cause() {
    let folder = programs();
    tool(folder.path(), "cc -O2 -c integer.c");
    let object = fs::read(folder.path().join("integer.o")).unwrap();
    let mut risc_v = [0; 64];
    risc_v[..20].copy_from_slice(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x01\0\xf3\0");
    let cases: [(&[u8], &str); 4] =
        [(&object[..200], "truncated"), (&risc_v, "RISC-V"), (b"MZ\x90\0\x03\0", "Windows"), (b"BC\xc0\xde5", "-flto")];
    for (bytes, cause) in cases {
        let run = run_with_input(&["analyze", "-"], bytes);
        assert!(run.status == 1 && run.stderr.contains(cause), "{cause}: {}", run.stderr);
    }
}

/// Text, object and listings must be known and agree.
fn check_compilers(arch: &str, objdump: &str, compilers: &[&str]) {
    let (folder, mut all, mut differences) = (programs(), Vec::new(), Vec::new());
    for compiler in compilers {
        for (program, level) in PROGRAMS.iter().flat_map(|program| [(program, "-O2"), (program, "-O3 -g")]) {
            let line = format!("{compiler} {level} {program}.c");
            let text = loops(&line, &tool(folder.path(), &format!("{line} -S -o -")), arch);
            tool(folder.path(), &format!("{line} -c -o out.o"));
            let gnu = if compiler.contains("apple") { None } else { Some(objdump) };
            let listers = ["llvm-objdump-22"].into_iter().chain(gnu).map(|lister| format!("{lister} -dr"));
            for reader in listers.chain(["cat".to_owned()]) {
                let what = format!("{line} | {reader}");
                let found = loops(&what, &tool(folder.path(), &format!("{reader} out.o")), arch);
                if cycles(&found) != cycles(&text) {
                    differences.push(format!("{what}: {:?}, as text {:?}", cycles(&found), cycles(&text)));
                }
                all.extend(found);
            }
            all.extend(text);
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    assert_known(arch, &all);
}

fn check_libraries(arch: &str, compiler: &str) {
    for library in ["libm.so.6", "libc.so.6"] {
        let path = String::from_utf8(tool(Path::new("."), &format!("{compiler} -print-file-name={library}"))).unwrap();
        let found = loops(library, &fs::read(path.trim()).unwrap(), arch);
        assert_known(path.trim(), &found);
        assert!(!found.iter().any(|each| each.to_string().contains(".inst")), "{library}: data was taken for code");
    }
}

#[test]
#[ignore = "needs clang and an x86-64 gcc"]
fn x86_compilers() {
    let compilers = ["gcc", "gcc -masm=intel -march=x86-64-v4", "clang-22 -march=x86-64-v3", "clang-22 -masm=intel"];
    check_compilers("zen4", "objdump", &[&compilers[..], &["clang-22 --target=x86_64-apple-macos"]].concat());
}

#[test]
#[ignore = "needs clang and a cross compiler"]
fn aarch64_compilers() {
    let gcc = ["aarch64-linux-gnu-gcc", "aarch64-linux-gnu-gcc -march=armv9-a"];
    let clang = ["clang-22 --target=aarch64-linux-gnu", "clang-22 --target=arm64-apple-macos"];
    check_compilers("v2", "aarch64-linux-gnu-objdump", &[gcc, clang].concat());
}

#[test]
#[ignore = "needs clang and a cross compiler"]
fn arm_compilers() {
    let gcc = ["arm-linux-gnueabihf-gcc -mfpu=neon", "arm-linux-gnueabihf-gcc -marm"];
    let clang = ["clang-22 --target=armv7a-linux-gnueabihf", "clang-22 --target=thumbv7a-linux-gnueabihf"];
    check_compilers("a57-a32", "arm-linux-gnueabihf-objdump", &[gcc, clang].concat());
}

#[test]
#[ignore = "needs glibc for x86-64"]
fn x86_libraries() {
    check_libraries("zen4", "gcc");
}

#[test]
#[ignore = "needs glibc for AArch64"]
fn aarch64_libraries() {
    check_libraries("v2", "aarch64-linux-gnu-gcc");
}

#[test]
#[ignore = "needs glibc for 32-bit Arm"]
fn arm_libraries() {
    check_libraries("a57-a32", "arm-linux-gnueabihf-gcc");
}
