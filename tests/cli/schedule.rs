//! The rule `schedule`: what it gains, what it leaves alone, and that its files compute what the originals do.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::rewrites::{AARCH64, ARM, Target};
use crate::support::{Run, repository, workbench};

fn advise(folder: &Path, arguments: &str) -> Run {
    Run::of(workbench().args(["advise", "old.s"]).args(arguments.split_whitespace()).current_dir(folder))
}

fn schedules(arch: &str, text: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.s"), text).unwrap();
    let mut json = advise(folder.path(), &format!("--arch {arch} --rule schedule --json")).json();
    serde_json::from_value(json[0]["loops"][0]["advice"].take()).unwrap()
}

#[test]
fn a_naive_order_takes_less_than_half_the_time_and_always_gets_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::copy(repository("tests/advice/barrett.s"), folder.join("old.s")).unwrap();
    let advised = &advise(folder, "--arch a55 --json").json()[0]["loops"][0];
    let cycles = advised["advice"][0]["cycles_after"].as_f64().unwrap();
    assert_eq!(advised["advice"][0]["rule"], "schedule");
    assert!(cycles <= 0.45 * advised["cycles"].as_f64().unwrap(), "{cycles}");

    let [first, second] = ["a.s", "b.s"].map(|name| {
        assert_eq!(advise(folder, &format!("--arch a55 -o {name}")).status, 0);
        fs::read_to_string(folder.join(name)).unwrap()
    });
    assert_eq!(first, second);
    let issued: Vec<f64> = first.lines().filter_map(|line| line.split_once("// cycle ")?.1.parse().ok()).collect();
    assert_eq!(issued.len(), advised["advice"][0]["rewrite"]["body"].as_array().unwrap().len());
    assert!(issued[0] == 0.0 && issued.is_sorted() && (cycles - 2.0..=cycles).contains(&issued[issued.len() - 1]));
}

const SCALE: &str = "f:\nldr q0, [x1], #16\nfmul v0.4s, v0.4s, v1.4s\nfadd v0.4s, v0.4s, v2.4s\nMORE\n\
    str q0, [x0], #16\nsubs x2, x2, #1\nb.ne f\nret\n";

#[test]
fn barriers_exclusives_and_control_registers_are_left_alone() {
    assert_eq!(schedules("a55", &SCALE.replace("MORE", "")).len(), 1);
    for more in ["dmb ish", "ldxr x3, [x4]", "stlr x3, [x4]", "msr fpcr, x3", "str x3, [sp, #-16]!"] {
        assert_eq!(schedules("a55", &SCALE.replace("MORE", more)), [] as [Value; 0], "{more}");
    }
}

#[test]
fn a_core_that_issues_out_of_order_gets_no_schedule_for_a_short_loop() {
    assert_eq!(schedules("v2", &SCALE.replace("MORE", "")), [] as [Value; 0]);
}

/// How to make random loops over `a`, `b` and `c` of `tests/advice/sweep.c`, eight numbers of 32 bits at a time.
struct Recipe {
    /// Its model is made to issue in order.
    target: Target,
    start: &'static str,
    /// In these, `G` stands for one of `general`, `V` for one of `vector`, and `@` for an offset.
    instructions: &'static [&'static str],
    general: &'static [&'static str],
    vector: &'static [&'static str],
    end: &'static str,
}

impl Recipe {
    fn program(&self, random: &mut fastrand::Rng) -> String {
        let mut body = String::new();
        for _ in 0..random.usize(5..12) {
            for letter in random.choice(self.instructions).unwrap().chars() {
                match letter {
                    'G' => body += random.choice(self.general).unwrap(),
                    'V' => body += random.choice(self.vector).unwrap(),
                    '@' => body += &(8 * random.u8(..3)).to_string(),
                    _ => body.push(letter),
                }
            }
            body.push(';');
        }
        format!("{};.Ltop:;{body}{};", self.start, self.end).replace(';', "\n\t")
    }

    /// Runs the schedules of many loops, and expects some of each kind among them.
    fn check(&self) {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::copy(repository("tests/advice/sweep.c"), folder.join("sweep.c")).unwrap();
        let model = format!("extends: {}\nin_order: true\ndispatch_width: 2\nschedulers: []\n", self.target.arch);
        fs::write(folder.join("in-order.yml"), model).unwrap();
        let mut random = fastrand::Rng::with_seed(7);
        let (mut in_place, mut guarded) = (0, 0);
        for _ in 0..20 {
            let old = self.program(&mut random);
            fs::write(folder.join("old.s"), &old).unwrap();
            let advice = "--model in-order.yml --rule schedule";
            let run = advise(folder, &format!("{advice} --trace"));
            assert!(run.status == 0 && !run.stdout.contains("could not be proven"), "{old}{}", run.stderr);
            if advise(folder, &format!("{advice} -o new.s --force")).status != 0 {
                continue;
            }
            let new = fs::read_to_string(folder.join("new.s")).unwrap().replace("original", "rewritten");
            fs::write(folder.join("new.s"), &new).unwrap();
            assert_eq!(self.target.output(folder, "-O1 -DT=int sweep.c old.s new.s", 0), "same", "{new}");
            *if new.contains("remainder") { &mut guarded } else { &mut in_place } += 1;
        }
        assert!(in_place > 0 && guarded > 0, "{in_place} in place, {guarded} guarded");
    }
}

#[test]
#[ignore = "needs aarch64-linux-gnu-gcc and qemu-aarch64"]
fn random_aarch64_loops_compute_the_same() {
    Recipe {
        target: Target { arch: "a55", ..AARCH64 },
        start: ".globl original;original:;lsr x3, x3, #3;mov x5, x4;mov x6, #3;mov x7, #5;dup v0.4s, w4;movi v1.4s, #7;\
            movi v2.4s, #9;movi v3.4s, #1;cbz x3, .Lend",
        instructions: &[
            "ldr qV, [x1, #@]",
            "ldr qV, [x0, #@];mul vV.4s, vV.4s, vV.4s",
            "ld2 {v1.4s, v2.4s}, [x2]",
            "st2 {v2.4s, v3.4s}, [x2]",
            "str qV, [x0, #@]",
            "mls vV.8h, vV.8h, vV.h[3]",
            "sqrdmulh vV.4s, vV.4s, vV.s[1];add vV.4s, vV.4s, vV.4s",
            "ldr xG, [x1, #@];ins v1.d[0], xG;ins v1.d[1], xG",
            "ins vV.s[1], wG",
            "ldp xG, x9, [x2, #@];mul xG, xG, x9",
            "cmp xG, xG;csel xG, xG, xG, lo;str xG, [x0, #@]",
        ],
        general: &["5", "6", "7"],
        vector: &["0", "1", "2", "3"],
        end: "str q1, [x0], #32;add x1, x1, #32;add x2, x2, #32;subs x3, x3, #1;b.ne .Ltop;.Lend:;umov w5, v3.h[0];\
            ucvtf d0, w5;ret",
    }
    .check();
}

#[test]
#[ignore = "needs arm-linux-gnueabihf-gcc and qemu-arm"]
fn random_thumb_loops_compute_the_same() {
    Recipe {
        target: ARM,
        start: ".syntax unified;.thumb;.globl original;.type original, %function;original:;push {r4-r10, lr};movs r4, #3;\
            movs r5, #5;vmov.i32 q0, #3;vmov.i32 q1, #7;vmov.i32 q2, #9;lsrs r3, r3, #3;beq .Lend",
        instructions: &[
            "vld1.32 {d2, d3}, [r1]",
            "vldr dV, [r2, #@];vmul.i32 qV, qV, qV",
            "vst2.32 {d2, d3, d4, d5}, [r2]",
            "vstr dV, [r0, #@]",
            "vmla.i16 qV, qV, dV[1]",
            "vmull.s16 qV, dV, dV;vadd.i32 qV, qV, qV",
            "vmov s5, rG",
            "ldr rG, [r1, #@];mul rG, rG, rG;str rG, [r0, #@]",
            "ldrd r4, r5, [r2, #@]",
            "cmp r4, r5;ite lo;addlo rG, rG, #7;eorhs rG, rG, rG",
        ],
        general: &["4", "5"],
        vector: &["0", "1", "2"],
        end: "vst1.32 {d2, d3}, [r0]!;add r0, r0, #16;add r1, r1, #32;add r2, r2, #32;subs r3, r3, #1;bne .Ltop;.Lend:;\
            vcvt.f64.s32 d0, s8;pop {r4-r10, pc}",
    }
    .check();
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn random_x86_loops_compute_the_same() {
    Recipe {
        target: Target::x86("skl"),
        start: ".globl original;original:;movl $3, %r9d;movl $5, %r10d;movd %r9d, %xmm0;movd %r10d, %xmm1;\
            pcmpeqd %xmm2, %xmm2;shrq $3, %rcx;je .Lend",
        instructions: &[
            "movdqu @(%rsi), %xmmV",
            "movdqu @(%rdx), %xmm1;pmullw %xmmV, %xmm1",
            "movdqu %xmmV, @(%rdi)",
            "pmuludq %xmmV, %xmmV",
            "pshufd $27, %xmmV, %xmmV;paddd %xmmV, %xmmV",
            "pxor %xmm2, %xmm2",
            "movq @(%rsi), %rG;imulq %rG, %rG",
            "addq %rG, %rG;adcq %rG, @(%rdx)",
            "movq %rG, %rax;shlq %cl, %rax;movb %ah, @(%rdi)",
            "cmpq %r9, %r10;cmovb %rG, %rG;movq %rG, @(%rdi)",
        ],
        general: &["9", "10"],
        vector: &["0", "1", "2"],
        end: "movq %xmm1, 24(%rdi);addq $32, %rdi;addq $32, %rsi;addq $32, %rdx;subq $1, %rcx;jne .Ltop;.Lend:;\
            cvtdq2pd %xmm2, %xmm0;ret;.section .note.GNU-stack,\"\",@progbits",
    }
    .check();
}
