//! Loops that are not written out as one block get drop-ins too: those with macros, and those of `-O0`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::rewrites::{AARCH64, ARM, Target};
use crate::support::{Run, repository, tool, workbench};

fn advise(folder: &Path, file: &str, arch: &str, more: &str) -> Run {
    Run::of(workbench().args(["advise", file, "--arch", arch]).args(more.split_whitespace()).current_dir(folder))
}

/// Writes each drop-in for the function `original` in `file`, and runs it with `tests/advice/sweep.c`. It returns the
/// rules of all their steps.
fn run_drop_ins(target: &Target, folder: &Path, file: &str, element: &str) -> BTreeSet<String> {
    fs::copy(repository("tests/advice/sweep.c"), folder.join("sweep.c")).unwrap();
    let json = advise(folder, file, target.arch, "--json").json();
    let (mut rules, mut steps) = (BTreeSet::new(), BTreeSet::new());
    for advice in json[0]["loops"][0]["advice"].as_array().unwrap() {
        if advice["rewrite"]["drop_in"] == true && rules.insert(advice["rule"].as_str().unwrap()) {
            steps.extend(advice["steps"].as_array().unwrap().iter().map(|step| step.as_str().unwrap().to_owned()));
        }
    }
    for rule in rules {
        let run = advise(folder, file, target.arch, &format!("--rule {rule} -o -"));
        assert_eq!(run.status, 0, "{}", run.stderr);
        fs::write(folder.join("new.S"), run.stdout.replace("original", "rewritten")).unwrap();
        let verdict = target.output(folder, &format!("-O1 -DT={element} sweep.c {file} new.S"), 0);
        assert_eq!(verdict, "same", "{rule}\n{}", run.stdout);
    }
    steps
}

fn assert_rewritten(target: &Target, source: &str, rule: &str) {
    let folder = tempfile::tempdir().unwrap();
    let function = ".text\n.globl original\n.type original, %function\n";
    fs::write(folder.path().join("old.S"), format!("{function}{source}")).unwrap();
    let steps = run_drop_ins(target, folder.path(), "old.S", "double");
    assert!(steps.contains(rule), "{source}\n{}", advise(folder.path(), "old.S", target.arch, "").stdout);
}

/// The sum of `a`, two elements at a time, with `body` for its loop.
fn x86_sum(definitions: &str, body: &str) -> String {
    format!("{definitions}original:\nxorpd %xmm0, %xmm0\nsarq $1, %rcx\ntestq %rcx, %rcx\njle 9f\n{body}9: ret\n")
}

const ADD: &str = ".macro plus offset\naddsd \\offset(%rdi), %xmm0\n.endm\n";
const STEP: &str = "addq $16, %rdi\nsubq $1, %rcx\njne 1b\n";

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn loops_with_macros_are_written_and_agree() {
    let ends = ".macro top\n.Ltop:\n.endm\n.macro again\naddq $16, %rdi\nsubq $1, %rcx\njne .Ltop\n.endm\n";
    let defines = "#define PLUS(x) addsd x(%rdi), %xmm0\n#define BOTH PLUS(0); PLUS(8)\n#define jbe nop\n";
    for (definitions, body) in [
        (ADD.into(), format!("1: plus 0\nplus 8\n{STEP}")),
        (ADD.into(), format!("1:\n.irp at, 0, 8\nplus \\at\n.endr\n{STEP}")),
        ("at = 0\n".into(), format!("1: .rept 2\naddsd at(%rdi), %xmm0\nat = at + 8\n.endr\n{STEP}")),
        (defines.into(), format!("1:\nBOTH\n{STEP}")),
        (format!("{ADD}{ends}"), "top\nplus 0\nplus 8\nagain\n".into()),
    ] {
        assert_rewritten(&Target::x86("zen3"), &x86_sum(&definitions, &body), "accumulators");
    }
    // A rewrite without a guard jumps past the old text, whose assignment later code still needs.
    let body = format!("1:\nplus 0\nplus 8\nsqrtsd %xmm7, %xmm7\nlater = 8\n{STEP}addsd later-16(%rdi), %xmm0\n");
    let body = body.replace("sqrtsd %xmm7, %xmm7\n", "sqrtsd %xmm6, %xmm5\nxorps %xmm5, %xmm5\n");
    assert_rewritten(&Target::x86("zen3"), &x86_sum(ADD, &body), "dead");
}

#[test]
#[ignore = "needs cross compilers and qemu"]
fn arm_loops_with_macros_are_written_and_agree() {
    let aarch64 = "#define b x1\n.equ SIZE, 8\ncount .req x3\nsum .req d0\n\
        .macro plus p\nldr d1, [\\p], #SIZE\nfadd sum, sum, d1\n.endm\n\
        original:\nfmov sum, xzr\ncmp count, #0\nble 9f\nloop:\nplus b\nsub count, count, #1\ncbnz count, loop\n9: ret\n";
    assert_rewritten(&AARCH64, aarch64, "accumulators");
    let arm = ".syntax unified\n.arm\n.equ SIZE, 8\ncount .req r3\n\
        .macro plus p\nvldr d1, [\\p]\nadd \\p, \\p, #SIZE\nvadd.f64 d0, d0, d1\n.endm\n\
        original:\nvmov.i64 d0, #0\ncmp count, #0\nble 9f\n1: plus r0\nsubs count, count, #1\nbne 1b\n9: bx lr\n";
    assert_rewritten(&ARM, arm, "accumulators");
}

#[test]
fn macros_that_cannot_be_written_out_are_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let body = format!("1: plus 0\nplus 8\n{STEP}");
    fs::write(folder.join("sizes.inc"), ".ifndef AT\nAT = 8\n.endif\n").unwrap();
    let whole = format!("{ADD}.macro whole\n{body}.endm\n");
    let (inside, varies) = ("inside the macro or repeat", "in another build");
    for (source, flags, reason) in [
        (x86_sum(&whole, "whole\nwhole\n"), "", inside),
        (x86_sum(ADD, &format!(".rept 2\n{body}.endr\n")), "", inside),
        (x86_sum(&format!(".ifndef WIDE\n{ADD}.endif\n"), &body), "", varies),
        (x86_sum(&ADD.replace(".endm", ".ifdef TRACE\nnop\n.endif\n.endm"), &body), "", varies),
        (x86_sum(ADD, &body.replace("plus 8", "plus AT")), "-- --defsym AT=8", varies),
        (x86_sum(&format!("{ADD}.include \"sizes.inc\"\n"), &body.replace("plus 8", "plus AT")), "", varies),
        (x86_sum(&format!("{ADD}.macro xorpd a, b\n.endm\n"), &body), "", "needs `xorpd`"),
    ] {
        fs::write(folder.join("old.s"), &source).unwrap();
        let run = advise(folder, "old.s", "zen3", &format!("--rule accumulators -o - {flags}"));
        assert!(run.status == 1 && run.stderr.contains(reason), "{source}\n{}{}", run.stdout, run.stderr);
    }
}

/// Each is an element type and the body of `original(a, b, c, n, k)`.
const UNOPTIMISED: [(&str, &str); 6] = [
    ("float", "float s = 0; for (long i = 0; i < n; i++) s += a[i] * b[i]; return s;"),
    ("long", "long s = k, i; for (i = 0; i < n; i++) { s -= b[i]; a[i] = s; } return s + i;"),
    ("int", "for (int i = 0; i < n - 1; i++) a[i] = a[i + 1] * k + i; return 0;"),
    ("int", "for (long i = 0; i < n; i++) a[i] = b[i] + c[i]; return 0;"),
    ("double", "double s = 1, t = 0; while (n-- > 0) { t = *a++; s += t; } return s - t;"),
    (
        "unsigned",
        "unsigned t = 0; for (int j = 0; j < 3; j++) for (long i = n; i > 0; i--) t += a[i - 1] ^ j; return t;",
    ),
];

fn compile(compiler: &str, folder: &Path, element: &str, body: &str) {
    let source = format!("typedef {element} T; double original(T *a, T *b, T *c, long n, T k) {{ {body} }}\n");
    fs::write(folder.join("old.c"), source).unwrap();
    tool(folder, &format!("{compiler} -O0 -S old.c"));
}

/// Runs the drop-ins for each of `UNOPTIMISED`, and returns the rules of all their steps.
fn sweep_unoptimised(target: &Target, compiler: &str) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut all = BTreeSet::new();
    for (element, body) in UNOPTIMISED {
        compile(compiler, folder.path(), element, body);
        let steps = run_drop_ins(target, folder.path(), "old.s", element);
        assert!(
            steps.contains("frame"),
            "{compiler}: {body}\n{}",
            advise(folder.path(), "old.s", target.arch, "").stdout
        );
        all.extend(steps);
    }
    all
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn unoptimised_loops_are_written_and_agree() {
    let steps = sweep_unoptimised(&Target::x86("zen3"), "cc -g");
    assert!(steps.contains("accumulators"), "{steps:?}");
}

#[test]
#[ignore = "needs cross compilers and qemu"]
fn unoptimised_arm_loops_are_written_and_agree() {
    for target in [AARCH64, ARM] {
        sweep_unoptimised(&target, target.compiler);
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn a_loop_with_its_test_at_the_top_is_written_and_agrees() {
    let source = "original:\npushq %rbp\nmovq %rsp, %rbp\nmovq %rdi, -8(%rbp)\nmovq %rcx, -16(%rbp)\n\
        xorps %xmm0, %xmm0\nmovsd %xmm0, -24(%rbp)\nmovq $0, -32(%rbp)\n\
        .Ltop:\nmovq -32(%rbp), %rax\ncmpq -16(%rbp), %rax\njge .Lend\njmp .Lbody\n.Lbody:\n\
        movq -8(%rbp), %rax\nmovq -32(%rbp), %rcx\nmovsd (%rax,%rcx,8), %xmm0\naddsd -24(%rbp), %xmm0\n\
        movsd %xmm0, -24(%rbp)\nmovq -32(%rbp), %rax\naddq $1, %rax\nmovq %rax, -32(%rbp)\njmp .Ltop\n\
        .Lend:\nmovsd -24(%rbp), %xmm0\npopq %rbp\nret\n";
    assert_rewritten(&Target::x86("zen3"), source, "accumulators");
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn a_variable_that_a_pointer_may_reach_stays_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    for body in [
        "long s = 0; if (k == 3) c = &s; for (long i = 0; i < n; i++) { s += a[i]; *c ^= 1; } return s;",
        "long t[2] = {0, 0}; for (long i = 0; i < n; i++) { t[0] += a[i]; t[i & 1] ^= 5; } return t[0];",
    ] {
        compile("cc", folder.path(), "long", body);
        let steps = run_drop_ins(&Target::x86("zen3"), folder.path(), "old.s", "long");
        assert!(!steps.contains("frame"), "{body}");
        let run = advise(folder.path(), "old.s", "zen3", "--rule frame -o -");
        assert!(run.status == 1 && run.stderr.contains("no other pointer"), "{}", run.stderr);
    }
}
