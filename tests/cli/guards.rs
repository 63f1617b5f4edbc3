//! The guard's tests at run time. Each case's file must be written, must agree with the original on all the inputs of
//! `tests/advice/sweep.c`, and must reach its new loop when the arrays lie apart.

use std::fs;
use std::path::Path;

use crate::drop_in::advise;
use crate::rewrites::{AARCH64, ARM, Target};
use crate::support::{repository, tool};

/// A rule, the element type `T`, and the body of `double original(T *a, T *b, T *c, long n, T k)`.
type Case = (&'static str, &'static str, &'static str);

/// Words at every distance in bytes, so that they also overlap in part.
const MISALIGNED: Case = (
    "vectorise",
    "char",
    "int *x = (int *)a, *y = (int *)b; for (long i = 0; i < n / 4; i++) x[i] = y[i] + k; return 0;",
);
const TWO_STORES: Case =
    ("vectorise", "int", "for (long i = 0; i < n; i++) { a[i] = b[i] + c[i]; b[i] = c[i] ^ k; } return 0;");
const STENCIL: Case =
    ("vectorise", "float", "for (long i = 1; i < n - 1; i++) a[i] = b[i - 1] + b[i] + b[i + 1]; return 0;");
const PRODUCT: Case = ("vectorise", "int", "for (long i = 0; i < n; i++) a[i] = b[i] * k; return 0;");
const SCALE: Case = ("vectorise", "int", "for (long i = 0; i < n; i++) a[i] = b[i] + *c; return 0;");
const GLOBAL: Case = (
    "vectorise",
    "int",
    "static T g[400]; for (long i = 0; i < n; i++) g[i] = a[i] + b[i]; return n > 0 ? g[n / 2] : 0;",
);
const STORED_SUM: Case = ("plan", "double", "for (long i = 0; i < n; i++) *c += a[i] * b[i]; return 0;");
const STORED_SUM_DOWNWARDS: Case = ("plan", "double", "for (long i = n - 1; i >= 0; i--) *c += a[i]; return 0;");
const STORED_SUM_OF_THIRDS: Case = ("plan", "double", "for (long i = 0; i < n; i++) *c += a[i] * b[3 * i]; return 0;");
const STORED_SUM_OF_COLUMN: Case =
    ("plan", "double", "long w = k; for (long i = 0; i < n; i++) *c += a[i] * b[i * w]; return 0;");
const HISTOGRAM: Case =
    ("hoist", "int", "for (long i = 0; i < n; i++) a[b[i] & 7] += c[0] * c[1] * c[2] + c[3]; return 0;");
const COLUMN: Case = (
    "accumulators",
    "double",
    "long w = (long)k & 3; double s = 0; for (T *p = a; p < a + n * w; p += w) s += *p; return s;",
);
const LIMIT_IN_MEMORY: Case = ("vectorise", "int", "*c = n; for (int i = 0; i < *c; i++) a[i] = b[i] & 15; return 0;");
const DIVISOR_IN_MEMORY: Case =
    ("integer_reciprocal", "unsigned", "*c = k; for (T *end = a + n; a < end; a++) *a /= *c; return 0;");
/// The divisor is a power of two, so that its reciprocal is exact. Some are denormal, and some are infinite.
const RECIPROCAL: Case = (
    "reciprocal",
    "float",
    "static const unsigned bits[] = {1 << 20, 1 << 23, 129u << 23, 382u << 23, 252u << 23, 254u << 23, 255u << 23, 0}; \
     union { unsigned u; float f; } d = {bits[n & 7]}; for (long i = 0; i < n; i++) a[i] = b[i] / d.f; return 0;",
);
const DOUBLE_RECIPROCAL: Case = (
    "reciprocal",
    "double",
    "static const double divisors[] = {0x1p-1030, 0x1p-1022, 4, -0.5, 0x1p1021, 0x1p1023, 1.0 / 0, 0}; \
     double d = divisors[n & 7]; for (long i = 0; i < n; i++) a[i] = b[i] / d; return 0;",
);

/// Writes the advice of `rule` for `old.s` in `folder`, and runs it.
fn check(target: &Target, folder: &Path, rule: &str, element: &str) {
    let object = format!("{}.o", element.replace(' ', "_"));
    if !folder.join(&object).exists() {
        let source = format!("#define T {element}\n#include \"{}\"\n", repository("tests/advice/sweep.c").display());
        fs::write(folder.join("sweep.c"), source).unwrap();
        tool(folder, &format!("{} -O1 -c sweep.c -o {object}", target.compiler));
    }
    let run = advise(folder, target.arch, &format!("--rule {rule} -o -"));
    assert_eq!(run.status, 0, "{rule}: {}\n{}", run.stderr, fs::read_to_string(folder.join("old.s")).unwrap());
    let verdict = |text: &str| {
        fs::write(folder.join("new.s"), text.replace("original", "rewritten")).unwrap();
        target.output(folder, &format!("{object} old.s new.s"), 0)
    };
    assert_eq!(verdict(&run.stdout), "same", "{}", run.stdout);

    // The first inputs have the arrays apart. A guard that never passes would go unnoticed without a trap.
    let label = run.stdout.lines().find(|line| line.starts_with(".Lfast")).unwrap();
    let trap = if target.compiler.contains("linux-gnu") { "udf #0" } else { "ud2" };
    let trapped = verdict(&run.stdout.replace(label, &format!("{label}\n{trap}")));
    assert!(trapped.contains("arrays from element"), "{trapped}\n{}", run.stdout);
}

fn check_compiled(target: Target, flags: &str, cases: &[Case]) {
    let folder = tempfile::tempdir().unwrap();
    for (rule, element, body) in cases {
        let source = format!("typedef {element} T; double original(T *a, T *b, T *c, long n, T k) {{ {body} }}\n");
        fs::write(folder.path().join("old.c"), source).unwrap();
        tool(folder.path(), &format!("{} -fno-tree-vectorize -fno-unroll-loops {flags} -S old.c", target.compiler));
        check(&target, folder.path(), rule, element);
    }
}

/// Each case has a rule, the code before a loop over doubles, and the loop.
fn check_assembled(target: Target, frame: &str, cases: &[(&str, &str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    for (rule, start, body) in cases {
        let source = frame.replace("START", start).replace("BODY", body).replace("; ", "\n");
        fs::write(folder.path().join("old.s"), source).unwrap();
        check(&target, folder.path(), rule, "double");
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn overlap_is_tested_with_the_oldest_vectors() {
    check_compiled(Target::x86("zen3"), "-O2", &[MISALIGNED, TWO_STORES, STENCIL, PRODUCT, SCALE, GLOBAL]);
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn a_kept_address_is_tested_against_the_whole_sweep() {
    let cases = [STORED_SUM, STORED_SUM_DOWNWARDS, STORED_SUM_OF_THIRDS, STORED_SUM_OF_COLUMN, HISTOGRAM];
    check_compiled(Target::x86("skl"), "-O2", &cases);
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn divisors_are_tested() {
    let wide = ("integer_reciprocal", "unsigned long", "for (T *end = a + n; a < end; a++) *a %= k; return 0;");
    check_compiled(Target::x86("skl"), "-O2", &[DIVISOR_IN_MEMORY, wide, RECIPROCAL, DOUBLE_RECIPROCAL]);
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn x86_loops_may_end_in_many_ways() {
    check_compiled(Target::x86("skl"), "-O2", &[COLUMN, LIMIT_IN_MEMORY]);
    let frame = ".text; .globl original; original:; testq %rcx, %rcx; jle .L2; xorl %eax, %eax; START; .L1:; BODY; \
        .L2:; ret; .section .note.GNU-stack,\"\",@progbits\n";
    let cases = [
        ("accumulators", "nop", "addsd (%rdi,%rax,8), %xmm0; incl %eax; cmpl %eax, %ecx; jne .L1"),
        ("accumulators", "nop", "movslq %eax, %r8; addsd (%rdi,%r8,8), %xmm0; incl %eax; cmpl %ecx, %eax; jl .L1"),
        ("accumulators", "nop", "addsd (%rdi,%rax,8), %xmm0; incl %eax; cmpq %rcx, %rax; jb .L1"),
        ("accumulators", "decl %ecx", "addsd (%rdi,%rcx,8), %xmm0; decl %ecx; jns .L1"),
        ("accumulators", "nop", "addsd -8(%rdi,%rcx,8), %xmm0; decq %rcx; testq %rcx, %rcx; jg .L1"),
        ("accumulators", "decq %rcx", "addsd (%rdi,%rax,8), %xmm0; movq %rax, %r8; incq %rax; cmpq %r8, %rcx; jne .L1"),
        ("accumulators", "movq %rcx, -8(%rsp)", "addsd (%rdi,%rax,8), %xmm0; incq %rax; cmpq %rax, -8(%rsp); jg .L1"),
        (
            "accumulators",
            "movl %ecx, -8(%rsp)",
            "addsd (%rdi,%rax,8), %xmm0; incq %rax; movslq -8(%rsp), %r8; cmpq %r8, %rax; jl .L1",
        ),
        // The pointer is read from memory in each iteration.
        (
            "hoist",
            "movq %rdi, -8(%rsp)",
            "movq -8(%rsp), %r8; movsd (%rsi), %xmm0; movsd %xmm0, (%r8,%rax,8); addsd (%rdx), %xmm0; incq %rax; \
             cmpq %rax, %rcx; jne .L1",
        ),
        // Only the code before the loop shows that the load reads what was stored.
        (
            "promote",
            "leaq 8(%rdi), %rdx",
            "movsd (%rdi,%rax,8), %xmm0; addsd (%rsi,%rax,8), %xmm0; movsd %xmm0, (%rdx,%rax,8); incq %rax; \
             cmpq %rax, %rcx; jne .L1",
        ),
    ];
    check_assembled(Target::x86("skl"), frame, &cases);
}

/// The code after the loop reads every register that the loop leaves alone, and adds them to the result.
#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn a_guard_without_a_free_register_parks_some() {
    let frame = ".text; .globl original; original:; movl $3, %r8d; movl $50, %r9d; movl $700, %r10d; movl $9000, %r11d; \
        testq %rcx, %rcx; jle .L2; xorl %eax, %eax; START; .L1:; BODY; incq %rax; cmpq %rax, %rcx; jne .L1; .L2:; \
        leaq (%r8,%r9,2), %rax; leaq (%rax,%r10,4), %rax; leaq (%rax,%r11,8), %rax; subq %rdi, %rdx; addq %rdx, %rax; \
        pxor %xmm0, %xmm0; cvtsi2sdq %rax, %xmm0; ret; .section .note.GNU-stack,\"\",@progbits\n";
    let cases = [
        ("vectorise", "nop", "movsd (%rdx), %xmm2; mulsd (%rsi,%rax,8), %xmm2; movsd %xmm2, (%rdi,%rax,8)"),
        ("plan", "movsd (%rdx), %xmm2", "addsd (%rsi,%rax,8), %xmm2; movsd %xmm2, (%rdx)"),
    ];
    check_assembled(Target::x86("zen3"), frame, &cases);
}

#[test]
#[ignore = "needs gcc and clang on x86-64"]
fn other_x86_builds_are_guarded() {
    let cases = [MISALIGNED, STENCIL, GLOBAL, STORED_SUM, STORED_SUM_OF_COLUMN, RECIPROCAL, LIMIT_IN_MEMORY];
    check_compiled(Target::x86("skl"), "-O2 -mavx -masm=intel", &cases);
    check_compiled(Target::x86("skl"), "-O2 -ftree-vectorize -fvect-cost-model=dynamic -mavx", &[RECIPROCAL]);
    let clang = Target { compiler: "clang-22", ..Target::x86("skl") };
    check_compiled(
        clang,
        "-O2 -mavx2 -funroll-loops",
        &[STENCIL, SCALE, STORED_SUM, STORED_SUM_DOWNWARDS, COLUMN, DOUBLE_RECIPROCAL],
    );
}

#[test]
#[ignore = "needs a cross compiler and qemu"]
fn aarch64_loops_are_guarded() {
    let target = Target { arch: "a55", ..AARCH64 };
    check_compiled(target, "-O2", &[MISALIGNED, TWO_STORES, STENCIL, SCALE, HISTOGRAM, COLUMN, LIMIT_IN_MEMORY]);
    check_compiled(target, "-O2", &[STORED_SUM, STORED_SUM_DOWNWARDS, STORED_SUM_OF_THIRDS, STORED_SUM_OF_COLUMN]);
    check_compiled(target, "-O2", &[DIVISOR_IN_MEMORY, RECIPROCAL, DOUBLE_RECIPROCAL]);
    let frame = ".text; .globl original; original:; cmp x3, #0; b.le .L2; START; .L1:; BODY; .L2:; ret\n";
    let cases = [
        (
            "accumulators",
            "mov w4, #0",
            "ldr d1, [x0, w4, sxtw #3]; fadd d0, d0, d1; add w4, w4, #1; cmp w4, w3; b.lt .L1",
        ),
        ("accumulators", "sub x3, x3, #1", "ldr d1, [x0], #8; fadd d0, d0, d1; subs x3, x3, #1; b.pl .L1"),
        ("accumulators", "sub x3, x3, #1", "ldr d1, [x0], #8; fadd d0, d0, d1; sub x3, x3, #1; cmn x3, #1; b.ne .L1"),
        (
            "accumulators",
            "mov x4, #8192; sub x4, x4, x3",
            "ldr d1, [x0], #8; fadd d0, d0, d1; add x4, x4, #1; cmp x4, #8192; b.ne .L1",
        ),
    ];
    check_assembled(AARCH64, frame, &cases);
}

#[test]
#[ignore = "needs a cross compiler and qemu"]
fn arm_loops_are_guarded() {
    let count_down = ("unroll", "int", "int m = n; while (m-- > 0) *a++ = *b++ + k; return 0;");
    let cases = [count_down, STORED_SUM, STORED_SUM_DOWNWARDS, STORED_SUM_OF_COLUMN, RECIPROCAL, DOUBLE_RECIPROCAL];
    check_compiled(ARM, "-O2", &cases);
    check_compiled(ARM, "-O2 -marm", &[STORED_SUM, DOUBLE_RECIPROCAL]);
}
