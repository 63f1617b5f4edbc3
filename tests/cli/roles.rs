//! The loops that a compiler makes of one source loop, and which of them is shown and advised.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{BINARY, Run, tool, workbench};
use crate::terminal::{Terminal, command};

/// A vector loop, its remainder, and the copy for arrays that overlap, which comes first in the file.
const VERSIONED: &str = "axpy:
	leaq 8(%rsi), %rax
	subq %rdi, %rax
	cmpq $16, %rax
	ja .Lapart
	xorl %eax, %eax
.Loverlap:
	vmovsd (%rsi,%rax,8), %xmm1
	vfmadd213sd (%rdi,%rax,8), %xmm0, %xmm1
	vmovsd %xmm1, (%rdi,%rax,8)
	incq %rax
	cmpq %rax, %rdx
	jne .Loverlap
	ret
.Lapart:
	xorl %eax, %eax
.Lwide:
	vmovupd (%rsi,%rax,8), %ymm1
	vfmadd213pd (%rdi,%rax,8), %ymm0, %ymm1
	vmovupd %ymm1, (%rdi,%rax,8)
	addq $4, %rax
	cmpq %rax, %rcx
	jne .Lwide
.Ltail:
	vmovsd (%rsi,%rax,8), %xmm1
	vfmadd213sd (%rdi,%rax,8), %xmm0, %xmm1
	vmovsd %xmm1, (%rdi,%rax,8)
	incq %rax
	cmpq %rax, %rdx
	jne .Ltail
.Lsum:
	vaddsd (%rdi,%rax,8), %xmm2, %xmm2
	decq %rax
	jne .Lsum
	ret
";

fn loops(folder: &Path, arguments: &[&str]) -> Vec<Value> {
    let run = Run::of(workbench().current_dir(folder).args(arguments).args(["--json", "--arch", "zen4"]));
    run.json()[0]["loops"].as_array().unwrap().clone()
}

fn roles(loops: &[Value]) -> Vec<&str> {
    loops.iter().map(|found| found["role"].as_str().unwrap_or("unknown")).collect()
}

fn folder_with(name: &str, text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

#[test]
fn copies_are_told_from_main_loops_without_source_lines() {
    let folder = folder_with("k.s", VERSIONED);
    assert_eq!(roles(&loops(folder.path(), &["analyze", "k.s"])), ["fallback", "main", "remainder", "main"]);
    assert_eq!(roles(&loops(folder.path(), &["analyze", "k.s", "--lines", "8-13"])), ["unknown"]);
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn an_object_has_the_roles_of_its_assembly() {
    let folder = folder_with("k.s", VERSIONED);
    tool(folder.path(), "cc -c k.s -o k.o");
    assert_eq!(roles(&loops(folder.path(), &["analyze", "k.o"])), ["fallback", "main", "remainder", "main"]);
}

#[test]
fn loops_from_different_source_lines_are_no_copies() {
    let located = |label: &str, line: u32| format!("{label}:\n\t.loc 1 {line}\n");
    let mut text = format!(".file 1 \"k.c\"\n{VERSIONED}");
    for (label, line) in [(".Loverlap", 3), (".Lwide", 3), (".Ltail", 7)] {
        text = text.replace(&format!("{label}:\n"), &located(label, line));
    }
    let folder = folder_with("k.s", &text);
    assert_eq!(roles(&loops(folder.path(), &["analyze", "k.s"])), ["fallback", "main", "main", "main"]);
}

#[test]
fn a_copy_gets_advice_only_if_it_is_named() {
    let folder = folder_with("k.s", VERSIONED);
    let all = loops(folder.path(), &["advise", "k.s", "--loop", "axpy"]);
    let is_advised: Vec<bool> = all.iter().map(|found| found["advice"] != Value::Array(Vec::new())).collect();
    assert_eq!((is_advised[0], is_advised[2], is_advised[3]), (false, false, true));
    assert_eq!(all[0]["not_rewritten_kind"], "not_main");

    let named = loops(folder.path(), &["advise", "k.s", "--loop", ".Ltail"]);
    assert_eq!(roles(&named), ["remainder"]);
    assert!(named[0]["advice"][0].is_object());
}

#[test]
fn the_screen_opens_the_main_loop_and_stays_on_it() {
    let scalar = VERSIONED.split(".Lapart:").next().unwrap();
    let folder = folder_with("k.s", VERSIONED);
    let mut terminal = Terminal::spawn(command(BINARY, folder.path(), &["k.s", "--arch", "zen4"]), (120, 30));
    terminal.sees("k.s  .Lwide");
    fs::write(folder.path().join("k.s"), scalar).unwrap();
    terminal.sees("k.s  .Loverlap");
    fs::write(folder.path().join("k.s"), VERSIONED).unwrap();
    terminal.sees("k.s  .Lwide");
}
