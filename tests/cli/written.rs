//! Each rule's and each plan's file is written, and run against the original by `tests/advice/sweep.c`: natively, and
//! under qemu for the other instruction sets.

use std::collections::BTreeSet;
use std::fs;

use tempfile::TempDir;

use crate::drop_in::advise;
use crate::rewrites::{AARCH64, ARM, Target};
use crate::support::{repository, tool};

/// A rule, a CPU on which it gains, and the body of a loop.
type Case = (&'static str, &'static str, &'static str);

/// Runs the files that are written for one target, and notes their rules.
struct Sweep {
    target: Target,
    folder: TempDir,
    /// The rules whose files were run, alone or as steps of a `plan`.
    written: BTreeSet<String>,
}

impl Sweep {
    fn new(target: Target) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(repository("tests/advice/sweep.c"), folder.path().join("sweep.c")).unwrap();
        Self { target, folder, written: BTreeSet::new() }
    }

    /// Runs the loops of `tests/advice/loops.txt`, or only its first few.
    fn compiled(mut self, flags: &str, only_first: bool) -> Self {
        let list = fs::read_to_string(repository("tests/advice/loops.txt")).unwrap();
        let lines = list.lines().take_while(|line| !(only_first && line.is_empty()));
        for (element, body) in lines.filter_map(|line| line.split_once('|')) {
            let source = format!("typedef {element} T; double original(T *a, T *b, T *c, long n, T k) {{ {body} }}\n");
            fs::write(self.folder.path().join("old.c"), source).unwrap();
            let line = format!("{} {flags} -fno-tree-vectorize -fno-unroll-loops -S old.c", self.target.compiler);
            tool(self.folder.path(), &line);
            self.each_rule(element);
        }
        self
    }

    /// Puts each body into `frame`, which makes it a loop over doubles. The rule that comes with it must be written.
    fn assembled(mut self, frame: &str, cases: &[Case]) -> Self {
        for (rule, arch, body) in cases {
            self.target.arch = arch;
            let source = frame.replace("BODY", &body.replace("; ", "\n"));
            fs::write(self.folder.path().join("old.s"), &source).unwrap();
            let written = self.each_rule("double");
            assert!(written.contains(*rule), "no {rule} on {}, only {written:?}, for\n{source}", self.target.arch);
        }
        self
    }

    /// Writes and runs each rule's advice for `old.s`. Returns the rules that could be written.
    fn each_rule(&mut self, element: &str) -> BTreeSet<String> {
        let (target, folder) = (self.target, self.folder.path());
        if !folder.join(format!("{element}.o")).exists() {
            tool(folder, &format!("{} -O1 -DT={element} -c sweep.c -o {element}.o", target.compiler));
        }
        let mut written = BTreeSet::new();
        for each in advise(folder, target.arch, "--json").json()[0]["loops"].as_array().unwrap() {
            let advice = each["advice"].as_array().unwrap();
            let rules: BTreeSet<&str> = advice.iter().map(|it| it["rule"].as_str().unwrap()).collect();
            for rule in rules {
                let label = each["label"].as_str().unwrap();
                let run = advise(folder, target.arch, &format!("--loop {label} --rule {rule} -o -"));
                let drop_in = advice.iter().find(|it| it["rule"] == rule && it["rewrite"]["drop_in"] == true);
                let is_drop_in = drop_in.is_some();
                assert_eq!((run.status == 0, !run.stdout.is_empty()), (is_drop_in, is_drop_in), "{}", run.stderr);
                let Some(drop_in) = drop_in else {
                    assert!(run.status == 1 && run.stderr.contains("not a drop-in: "), "{}", run.stderr);
                    continue;
                };
                fs::write(folder.join("new.s"), run.stdout.replace("original", "rewritten")).unwrap();
                let may_round = drop_in["rewrite"]["changes_rounding"] == true;
                let verdict = target.output(folder, &format!("{element}.o old.s new.s"), may_round.into());
                assert_eq!(verdict, "same", "{rule} on {}:\n{}", target.arch, run.stdout);
                written.insert(rule.to_owned());
                let steps = drop_in["steps"].as_array().unwrap();
                self.written.extend(steps.iter().map(|step| step.as_str().unwrap().to_owned()));
            }
        }
        self.written.extend(written.iter().cloned());
        written
    }

    #[track_caller]
    fn has_run(self, rules: &[&str]) {
        assert!(rules.iter().all(|&rule| self.written.contains(rule)), "only {:?}", self.written);
    }
}

// In each frame the result starts as `k`, and the body may use a macro `add_from`.

const X86_FRAME: &str = "\
.macro add_from array\nvaddsd (\\array,%rax,8), %xmm0, %xmm0\n.endm
.text\n.globl original\noriginal:\nvmovapd %xmm0, %xmm1\nxorl %eax, %eax\ntestq %rcx, %rcx\njle .L2
.L1:\nBODY\njne .L1\n.L2:\nret\n.section .note.GNU-stack,\"\",@progbits\n";

const X86_CASES: &[Case] = &[
    ("accumulators", "zen3", "add_from %rdi; incq %rax; cmpq %rax, %rcx"),
    (
        "tree",
        "zen3",
        "add_from %rdi; add_from %rsi; add_from %rdx; vaddsd %xmm1, %xmm0, %xmm0; incq %rax; cmpq %rax, %rcx",
    ),
    (
        "fuse",
        "zen3",
        "vmovsd (%rdi,%rax,8), %xmm2; vmulsd (%rsi,%rax,8), %xmm2, %xmm2; vaddsd %xmm1, %xmm2, %xmm2; \
         vfmadd231sd %xmm1, %xmm1, %xmm2; vmulsd %xmm1, %xmm2, %xmm2; vaddsd %xmm1, %xmm2, %xmm2; \
         vmovsd %xmm2, (%rdx); incq %rax; cmpq %rax, %rcx",
    ),
    ("split_fma", "zen3", "vfmadd231sd (%rdi,%rax,8), %xmm1, %xmm0; incq %rax; cmpq %rax, %rcx"),
    (
        "hoist",
        "zen3",
        "vsqrtsd (%rdx), %xmm1, %xmm2; vcvttsd2si %xmm2, %r8; movq %r8, (%rdi,%rax,8); incq %rax; cmpq %rax, %rcx",
    ),
    (
        "dead",
        "zen3",
        "vmovsd (%rdi,%rax,8), %xmm2; vsqrtsd %xmm2, %xmm2, %xmm3; vaddsd %xmm2, %xmm2, %xmm3; \
         vmovsd %xmm3, (%rdi,%rax,8); incq %rax; cmpq %rax, %rcx",
    ),
    (
        "redundant_move",
        "zen3",
        "vmovsd (%rdi,%rax,8), %xmm2; vmovapd %xmm2, %xmm3; vmovapd %xmm2, %xmm4; vaddsd %xmm3, %xmm4, %xmm5; \
         vmovapd %xmm5, %xmm6; vmovapd %xmm6, %xmm7; vmovsd %xmm7, (%rdi,%rax,8); incq %rax; cmpq %rax, %rcx",
    ),
    (
        "false_dependency",
        "hsw",
        "popcntq (%rsi,%rax,8), %r8; imulq %r8, %r8; movq %r8, (%rdi,%rax,8); incq %rax; cmpq %rax, %rcx",
    ),
    (
        "branch_fusion",
        "zen3",
        "incq %rax; cmpq %rax, %rcx; vmovsd -8(%rdi,%rax,8), %xmm2; vaddsd %xmm1, %xmm2, %xmm2; \
         vmulsd %xmm1, %xmm2, %xmm2; vmovsd %xmm2, -8(%rsi,%rax,8)",
    ),
];

const AARCH64_FRAME: &str = "\
.macro add_from array\nldr d2, [\\array], #8\nfadd d0, d0, d2\n.endm
.text\n.globl original\noriginal:\nfmov d1, d0\ncmp x3, #0\nb.le .L2\n.L1:\nBODY\nb.ne .L1\n.L2:\nret\n";

const AARCH64_CASES: &[Case] = &[
    ("accumulators", "a55", "add_from x0; subs x3, x3, #1"),
    ("tree", "a72", "add_from x0; ldr d3, [x1], #8; fadd d0, d0, d3; fadd d0, d0, d1; subs x3, x3, #1"),
    (
        "fuse",
        "a55",
        "ldr d2, [x0], #8; fmul d2, d2, d1; fadd d2, d2, d1; fmul d2, d2, d1; fadd d2, d2, d1; str d2, [x1]; \
         subs x3, x3, #1",
    ),
    ("split_fma", "m1", "ldr d2, [x0], #8; fmadd d0, d2, d1, d0; subs x3, x3, #1"),
    ("hoist", "a72", "ldr d2, [x0], #8; fdiv d3, d1, d1; fadd d2, d2, d3; str d2, [x1], #8; subs x3, x3, #1"),
    ("dead", "a55", "ldr d2, [x0]; fsqrt d3, d2; fadd d3, d2, d2; str d3, [x0], #8; subs x3, x3, #1"),
    (
        "redundant_move",
        "a55",
        "ldr d2, [x0]; fmov d3, d2; fmov d4, d2; fadd d5, d3, d4; fmov d6, d5; fmov d7, d6; str d7, [x0], #8; \
         subs x3, x3, #1",
    ),
    ("schedule", "a55", "ldr d2, [x0], #8; fmul d2, d2, d1; fadd d2, d2, d1; str d2, [x1], #8; subs x3, x3, #1"),
    ("branch_fusion", "n1", "sub x3, x3, #1; cmp x3, #0; ldr d2, [x0, x3, lsl #3]; str d2, [x1, x3, lsl #3]"),
];

const ARM_FRAME: &str = "\
.syntax unified\n.thumb\n.macro add_from array\nvldmia \\array!, {d2}\nvadd.f64 d0, d0, d2\n.endm
.text\n.globl original\n.thumb_func\noriginal:\nvmov.f64 d1, d0\ncmp r3, #0\nble .L2\n.L1:\nBODY\nbne .L1\n.L2:\nbx lr\n";

const ARM_CASES: &[Case] = &[
    ("accumulators", ARM.arch, "add_from r0; subs r3, r3, #1"),
    ("tree", ARM.arch, "add_from r0; vldmia r1!, {d3}; vadd.f64 d0, d0, d3; vadd.f64 d0, d0, d1; subs r3, r3, #1"),
    (
        "fuse",
        ARM.arch,
        "vldmia r0!, {d2}; vmul.f64 d3, d2, d1; vadd.f64 d0, d0, d3; vmul.f64 d3, d2, d2; vadd.f64 d4, d4, d3; \
         vfma.f64 d5, d1, d1; vmul.f64 d3, d2, d2; vadd.f64 d6, d6, d3; vmul.f64 d3, d2, d2; vadd.f64 d7, d7, d3; \
         subs r3, r3, #1",
    ),
    (
        "hoist",
        ARM.arch,
        "vldmia r0!, {d2}; vdiv.f64 d3, d1, d1; vadd.f64 d2, d2, d3; vstmia r1!, {d2}; subs r3, r3, #1",
    ),
    ("dead", ARM.arch, "vldr d2, [r0]; vsqrt.f64 d3, d2; vadd.f64 d3, d2, d2; vstmia r0!, {d3}; subs r3, r3, #1"),
    (
        "redundant_move",
        ARM.arch,
        "vldr d2, [r0]; vmov.f64 d3, d2; vmov.f64 d4, d2; vadd.f64 d5, d3, d4; vmov.f64 d6, d5; vmov.f64 d7, d6; \
         vstmia r0!, {d7}; subs r3, r3, #1",
    ),
];

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn written_files_agree_for_every_trip_count_overlap_and_divisor() {
    let sweep = Sweep::new(Target::x86("zen3")).compiled("-O2 -g -mavx2 -mfma", true);
    sweep.has_run(&["accumulators", "vectorise", "integer_reciprocal", "reciprocal", "promote", "unroll", "plan"]);
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn the_rules_for_written_assembly_agree() {
    Sweep::new(Target::x86("zen3")).assembled(X86_FRAME, X86_CASES);
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn a_wrong_file_is_noticed() {
    let (sweep, sum) =
        (Sweep::new(Target::x86("zen3")), X86_FRAME.replace("BODY", &X86_CASES[0].2.replace("; ", "\n")));
    let folder = sweep.folder.path();
    fs::write(folder.join("old.s"), &sum).unwrap();
    tool(folder, "cc -O1 -DT=double -c sweep.c");
    let faults = [
        ("xorl %ebx, %ebx", "a callee-saved register changes"),
        ("movq (%rdi,%rcx,8), %r8", "Segmentation fault"),
        ("movq -8(%rdi), %r8", "Segmentation fault"),
        ("movq %rcx, (%rsi)", "memory differs"),
        ("vaddsd %xmm1, %xmm0, %xmm0", "the result differs"),
    ];
    for (line, said) in faults {
        let wrong = sum.replace(".L2:", &format!("{line}\n.L2:")).replace("original", "rewritten");
        fs::write(folder.join("new.s"), wrong).unwrap();
        let verdict = sweep.target.output(folder, "sweep.o old.s new.s", 0);
        assert!(verdict.starts_with(said), "{line}: {verdict}");
    }
}

#[test]
#[ignore = "needs gcc and clang on x86-64"]
fn x86_files_agree() {
    Sweep::new(Target::x86("zen3")).compiled("-O2 -mavx2 -mfma", false).has_run(&["accumulators", "plan"]);
    Sweep::new(Target::x86("skl")).compiled("-O1 -masm=intel", false).has_run(&["accumulators", "unroll"]);
    Sweep::new(Target::x86("skl")).compiled("-O0", false).has_run(&["promote"]);
    let clang = Target { compiler: "clang-22", ..Target::x86("zen3") };
    Sweep::new(clang).compiled("-O2 -mavx2", false).has_run(&["accumulators", "vectorise", "plan"]);
}

#[test]
#[ignore = "needs a cross compiler and qemu"]
fn aarch64_files_agree() {
    let rules = ["accumulators", "vectorise", "integer_reciprocal", "promote", "plan"];
    Sweep::new(AARCH64).compiled("-O2 -g", false).has_run(&rules);
    Sweep::new(AARCH64).compiled("-O0", false).has_run(&["promote"]);
    Sweep::new(AARCH64).assembled(AARCH64_FRAME, AARCH64_CASES);
    Sweep::new(Target { arch: "a55", ..AARCH64 }).compiled("-O2", false).has_run(&["schedule", "unroll", "plan"]);
}

#[test]
#[ignore = "needs a cross compiler and qemu"]
fn arm_files_agree() {
    let sweep = Sweep::new(ARM).assembled(ARM_FRAME, ARM_CASES).compiled("-O2", false);
    sweep.has_run(&["accumulators", "promote", "unroll", "plan"]);
    Sweep::new(ARM).compiled("-O0 -marm", false).has_run(&["frame"]);
}
