//! `advise -o` writes only files that do what the originals do, and gives its reason for the rest.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::rewrites::Target;
use crate::support::{Run, repository, run_with_input, tool, workbench};

pub fn advise(folder: &Path, arch: &str, more: &str) -> Run {
    Run::of(workbench().args(["advise", "old.s", "--arch", arch]).args(more.split_whitespace()).current_dir(folder))
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn callers_keep_their_registers() {
    let (target, folder) = (Target::x86("zen3"), tempfile::tempdir().unwrap());
    let (folder, mut written) = (folder.path(), 0);
    fs::copy(repository("tests/advice/callers.c"), folder.join("old.c")).unwrap();
    for case in 1..=4 {
        tool(folder, &format!("cc -O2 -mavx2 -fno-tree-vectorize -fno-unroll-loops -DCASE={case} -S old.c"));
        for rule in ["accumulators", "vectorise"] {
            let run = advise(folder, target.arch, &format!("--rule {rule} -o new.s"));
            if run.status == 0 {
                assert_eq!(target.output(folder, "new.s", 0), target.output(folder, "old.s", 0), "{case}, {rule}");
                written += 1;
            } else {
                assert!(run.stderr.contains("not a drop-in: "), "{case}, {rule}: {}", run.stderr);
            }
        }
    }
    assert!(written >= 2);
}

/// A sum that is a drop-in as it stands.
const SUM: &str = "\
.globl f
f:
vxorpd %xmm0, %xmm0, %xmm0
.L1:
vaddsd (%rdi), %xmm0, %xmm0
addq $8, %rdi
cmpq %rdi, %rsi
jne .L1
ret
";

/// The best rewrite that `rule` has for the first loop.
fn best(arch: &str, rule: &str, source: &str) -> Value {
    let run = run_with_input(&["advise", "--json", "--arch", arch, "--rule", rule, "-"], source);
    let rewrite = run.json()[0]["loops"][0]["advice"][0]["rewrite"].take();
    assert!(rewrite.is_object(), "no {rule} for\n{source}{}", run.stdout);
    rewrite
}

/// Checks that the advice is shown with a refusal of this `kind`, and that `-o` gives the same reason.
fn assert_refused(arch: &str, rule: &str, source: &str, kind: &str) {
    let rewrite = best(arch, rule, source);
    let refusal = rewrite["refusals"].as_array().unwrap().iter().find(|refusal| refusal["kind"] == kind);
    let message =
        refusal.unwrap_or_else(|| panic!("no {kind} in {rewrite:#} for\n{source}"))["message"].as_str().unwrap();
    assert_eq!(rewrite["drop_in"], false);
    let run = run_with_input(&["advise", "--arch", arch, "--rule", rule, "-o", "-", "-"], source);
    assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains(message), "{kind}: {}", run.stderr);
}

#[test]
fn a_loop_that_cannot_be_replaced_where_it_stands_is_refused() {
    assert_eq!(best("zen3", "accumulators", SUM)["drop_in"], true);
    let cases = [
        ("ret\n", "", "free_registers"),
        ("ret\n", "jmp *%rax\n", "free_registers"),
        ("ret\n", "syscall\nret\n", "free_registers"),
        ("addq", ".cfi_def_cfa_offset 16\naddq", "directive_or_label"),
        ("addq", ".Lpatched:\naddq", "directive_or_label"),
        ("addq", "leaq 0(%rip), %rax\naddq", "own_address"),
        (".L1:\n", "jrcxz .L3\n.L1:\n", "out_of_reach"),
        ("vxorpd", "movl 4(%esp), %edi\nvxorpd", "32_bit_mode"),
        ("cmpq %rdi, %rsi", "cmpw %di, %si", "trip_count"),
    ];
    for (old, new, kind) in cases {
        let source = SUM.replace(old, new);
        assert_refused("zen3", "accumulators", &source.replace("jne .L1\n", "jne .L1\n.L3:\n"), kind);
    }
    let intel = "f:\n.L1:\naddsd xmm0, qword ptr [rdi]\nadd rdi, 8\ncmp rsi, rdi\njne .L1\nret\n";
    assert_refused("zen3", "accumulators", intel, "dialect");
    let listing = "0000000000000000 <f>:\n   0:\tf2 0f 58 07          \taddsd  (%rdi),%xmm0\n   \
        4:\t48 83 c7 08          \tadd    $0x8,%rdi\n   8:\t48 39 fe             \tcmp    %rdi,%rsi\n   \
        b:\t75 f3                \tjne    0 <f>\n   d:\tc3                   \tret\n";
    assert_refused("zen3", "accumulators", listing, "listing");
}

#[test]
fn what_cannot_be_proven_about_values_is_refused() {
    let with = |body: &str| SUM.replace("vaddsd (%rdi), %xmm0, %xmm0\n", body);
    // No guard can tell where the loaded pointers lead.
    let through_memory = "movq (%rdi), %rax\nvmovsd (%rdx), %xmm0\nvaddsd (%rax), %xmm0, %xmm0\nvmovsd %xmm0, (%rdx)\n";
    let cases = [
        ("accumulators", "vminsd (%rdi), %xmm0, %xmm0\n", "nan_or_signed_zero"),
        ("promote", through_memory, "aliasing"),
        ("fuse", "vmulsd (%rdi), %xmm0, %xmm0\nvaddsd %xmm1, %xmm0, %xmm0\n", "extensions"),
        ("false_dependency", "sqrtsd (%rdi), %xmm0\n", "upper_lanes"),
    ];
    for (rule, body, kind) in cases {
        assert_refused("skl", rule, &with(body), kind);
    }
    let neon =
        ".syntax unified\nf:\n.L1:\nvldr s1, [r0]\nadd r0, r0, #4\nvadd.f32 s0, s0, s1\ncmp r0, r1\nbne .L1\nbx lr\n";
    assert_refused("a57-a32", "vectorise", neon, "denormals");
    let short = neon.replace("f:\n", ".thumb\nf:\ncbz r1, .L2\n").replace("bx lr", ".L2:\nbx lr");
    assert_refused(
        "a57-a32",
        "accumulators",
        &short.replace("cmp r0", &format!("{}cmp r0", "nop\n".repeat(4))),
        "out_of_reach",
    );
}

/// Whether the best drop-in of `accumulators` names `register`.
fn takes(arch: &str, source: &str, register: &str) -> bool {
    let run = run_with_input(&["advise", "--arch", arch, "--rule", "accumulators", "-o", "-", "-"], source);
    assert_eq!(run.status, 0, "{source}{}", run.stderr);
    run.stdout.matches(register).count() > source.matches(register).count()
}

#[test]
fn only_registers_that_no_caller_can_need_are_taken() {
    assert!(takes("zen3", SUM, "%r11") && takes("zen3", SUM, "%xmm15"));
    let callers = [
        "g:\ncall f\nmovq %r11, %rax\nret\n",
        "g:\ncall f@PLT\nmovq %r11, %rax\nret\n",
        "h:\njmp f\ng:\ncall h\nmovq %r11, %rax\nret\n",
        "h:\ncall f\nret\ng:\ncall h\nmovq %r11, %rax\nret\n",
        ".set alias, f\ng:\ncall alias\nmovq %r11, %rax\nret\n",
        "g:\ncall *%rbx\nmovq %r11, %rax\nret\n",
    ];
    for caller in callers {
        assert!(!takes("zen3", &format!("{SUM}{caller}"), "%r11"), "{caller}");
    }
    let callee = SUM.replace("ret\n", "call g\nret\ng:\nmovq %r11, %rax\nret\n");
    assert!(!takes("zen3", &callee, "%r11"));
    let windows = SUM.replace("%rdi", "%rcx").replace("%rsi", "%rdx");
    assert!(!takes("zen3", &windows, "%xmm15") && takes("zen3", &windows, "%xmm5"));
    let saves = windows.replace("vxorpd", "movq %rsp, %rax\nvmovups %xmm6, 8(%rax)\nvxorpd");
    assert!(!takes("zen3", &saves.replace("ret", "vmovups 8(%rax), %xmm6\nret"), "%xmm15"));

    let aarch64 = ".globl f\nf:\n.L1:\nldr d1, [x0], #8\nfadd d0, d0, d1\ncmp x0, x1\nb.ne .L1\nret\n";
    assert!(takes("v2", aarch64, "d31"));
    // Such a function could be `preserve_all`.
    assert!(!takes("v2", &format!("{aarch64}.ident \"clang version 22\"\n"), "d31"));
}

#[test]
fn the_best_drop_in_is_taken_and_better_advice_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let marked = SUM.replace(".L1:", "# OSACA-BEGIN\n.L1:").replace("ret", "# OSACA-END\nret");
    fs::write(folder.path().join("old.s"), marked.replace("vaddsd (%rdi), %xmm0,", "addsd (%rdi),")).unwrap();
    let run = advise(folder.path(), "zen4", "-o new.s");
    for said in ["accumulators", "assumes that the rounding of results may change", "passed over: plan"] {
        assert!(run.stdout.contains(said), "{}{}", run.stdout, run.stderr);
    }
    let new = fs::read_to_string(folder.path().join("new.s")).unwrap();
    let loops = run_with_input(&["analyze", "--json", "--arch", "zen4", "-"], &new).json()[0]["loops"].take();
    assert!(loops.as_array().unwrap().len() == 1 && loops[0]["label"].as_str().unwrap().starts_with(".Lfast"));

    assert_eq!(advise(folder.path(), "zen3", "-o new.s").status, 0);
    fs::write(folder.path().join("new.s"), "mine").unwrap();
    assert_eq!(advise(folder.path(), "zen3", "-o new.s").status, 1);
    assert_eq!(advise(folder.path(), "zen3", "-o new.s --force").status, 0);
    assert_eq!(advise(folder.path(), "zen3", "-o old.s --force").status, 1);
}

#[test]
fn a_constant_that_another_build_may_change_is_refused() {
    let stepped = SUM.replace("$8", "$STEP");
    for fixed in [".set STEP, 8\n", "SIZE = 4 # bytes\n.ifdef X\n.endif\n.equ STEP, 2 * SIZE\n"] {
        assert_eq!(best("zen3", "accumulators", &format!("{fixed}{stepped}"))["drop_in"], true, "{fixed}");
    }
    for conditional in [
        ".ifndef STEP\n.set STEP, 8\n.endif\n",
        ".ifndef SIZE\nSIZE = 4\n.endif\n.set STEP, 2 * SIZE\n",
        ".set STEP, 8\n.ifdef WIDE\n.set STEP, 16\n.endif\n",
    ] {
        assert_refused("zen3", "accumulators", &format!("{conditional}{stepped}"), "macro");
    }
}

#[test]
fn the_json_refuses_what_writing_would() {
    let folder = tempfile::tempdir().unwrap();
    let preprocessed = format!("#ifndef STEP\n#define STEP 8\n#endif\n{}", SUM.replace("$8", "$(STEP)")).into_bytes();
    let with_dropped_lines = SUM.replace("addq", "#ifdef TRACE\nnop\n#endif\naddq").into_bytes();
    let latin1 = [SUM.as_bytes(), b".ascii \"caf\xe9\"\n"].concat();
    for (source, kind) in [(preprocessed, "macro"), (with_dropped_lines, "macro"), (latin1, "encoding")] {
        fs::write(folder.path().join("old.s"), source).unwrap();
        let json = advise(folder.path(), "zen3", "--rule accumulators --json").json();
        let rewrite = &json[0]["loops"][0]["advice"][0]["rewrite"];
        assert!(rewrite["drop_in"] == false && rewrite["refusals"][0]["kind"] == kind, "{rewrite:#}");
        let run = advise(folder.path(), "zen3", "--rule accumulators -o new.s");
        assert!(run.status == 1 && run.stderr.contains(rewrite["refusals"][0]["message"].as_str().unwrap()));
    }
}

#[test]
fn registers_that_a_compiler_flag_reserves_are_not_taken() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.s"), SUM).unwrap();
    let write = |flags: &str| advise(folder.path(), "zen3", &format!("--rule accumulators -o - -- {flags}"));
    let run = write("-ffixed-r11 -fcall-saved-r10 -ffixed-xmm15 -ffixed-form");
    assert!(run.status == 0 && run.stdout.contains("%r9"), "{}", run.stderr);
    assert!(["%r11", "%r10", "%xmm15"].iter().all(|register| !run.stdout.contains(register)), "{}", run.stdout);
    let by_number = write("-ffixed-39");
    assert!(by_number.status == 1 && by_number.stderr.contains(" free"), "{}", by_number.stderr);
}

#[test]
fn a_compilers_switch_after_the_loop_leaves_registers_free() {
    let switch = "jmp *.L4(,%rdx,8)\n.section .rodata\n.L4:\n.quad .L5\n.quad .L6\n.text\n.L5:\nincq %rax\n.L6:\nret\n";
    let source = SUM.replace("ret\n", switch);
    assert_refused("zen3", "accumulators", &source, "free_registers");
    let compiled = format!("{source}.ident \"GCC: (GNU) 14.2.0\"\n");
    assert_eq!(best("zen3", "accumulators", &compiled)["drop_in"], true);
}
