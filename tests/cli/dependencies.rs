//! Dependencies through memory and through x87's stack.

use std::fs;

use serde_json::Value;

use crate::support::{Run, analyze, run_with_input, tool, workbench};

/// Statements are separated by `; `.
fn assembly(text: &str) -> String {
    text.replace("; ", "\n") + "\n"
}

/// The cycles of the slowest chain of the only innermost loop.
fn chain(arch: &str, text: &str) -> f64 {
    analyze(arch, &assembly(text))["bounds"]["dependency"].as_f64().unwrap()
}

/// Loads through `rdi` and stores through `rsi`, so it is a recurrence if `rsi` is `rdi + 8`.
const X86_LOOP: &str = ".L1:; movsd (%rdi,%rcx,8), %xmm0; mulsd %xmm1, %xmm0; movsd %xmm0, (%rsi,%rcx,8); \
                        incq %rcx; cmpq %rcx, %r15; jne .L1";

/// `LOOP` stands for the loop.
fn x86_chain(code: &str) -> f64 {
    chain("zen4", &format!("f:; {}; ret", code.replace("LOOP", X86_LOOP)))
}

fn recurrence() -> f64 {
    let one_base = chain("zen4", &X86_LOOP.replace("(%rsi,", "8(%rdi,"));
    assert!(one_base > 8.0);
    one_base
}

#[test]
fn pointers_are_related_through_the_code_before_the_loop() {
    let expected = recurrence();
    for code in [
        "leaq 8(%rdi), %rsi; LOOP",
        "movq %rsi, %rdi; subq $8, %rdi; LOOP",
        "movl $2, %eax; imulq %rax, %rax; leaq (%rdi,%rax,2), %rsi; LOOP",
        "leaq a(%rip), %rdi; leaq a+8(%rip), %rsi; LOOP",
        "movq (%rdx), %rdi; movq (%rdx), %rsi; addq $8, %rsi; LOOP",
        "leaq 8(%rdi), %rsi; testq %rdx, %rdx; jle .L9; LOOP; .L9:",
        "testq %rdx, %rdx; je .L2; movq %r8, %rdi; leaq 8(%r8), %rsi; jmp .L3; .L2:; leaq -8(%rsi), %rdi; .L3:; LOOP",
        "leaq 8(%rdi), %rsi; .L0:; xorl %ecx, %ecx; LOOP; addq %r8, %rdi; addq %r8, %rsi; decq %r9; jne .L0",
        "movq %rdi, %rbx; leaq 8(%rdi), %rbp; call g; movq %rbx, %rdi; movq %rbp, %rsi; LOOP",
        "pushq %rdi; addq $8, %rdi; pushq %rdi; movq %rax, (%rdx); call g; popq %rsi; popq %rdi; LOOP",
        "pushq %rdi; pushq %rbp; movq %rsp, %rbp; andq $-32, %rsp; leave; popq %rsi; addq $8, %rsi; LOOP",
        "leaq 8(%rsp), %rdi; leaq 16(%rsp), %rsi; LOOP",
        "movl $8, %esi; xaddq %rdi, %rsi; xchgq %rax, %rdi; leaq -8(%rsi), %rdi; LOOP",
    ] {
        assert_eq!(x86_chain(code), expected, "{code}");
    }
}

#[test]
fn a_relation_must_hold_on_every_path() {
    for code in [
        "LOOP",
        "leaq -8(%rdi), %rsi; LOOP",
        "testq %rdx, %rdx; je .L2; leaq 8(%rdi), %rsi; .L2:; LOOP",
        "leaq 8(%rdi), %rsi; cmovne %rdx, %rsi; LOOP",
        "leaq 8(%rdi), %rsi; .L0:; xorl %ecx, %ecx; LOOP; addq %r8, %rsi; decq %r9; jne .L0",
        "leaq 8(%rdi), %rsi; call g; LOOP",
        "leaq 8(%rdi), %rax; movq %rax, (%rdx); movq %r8, (%r9); movq (%rdx), %rsi; LOOP",
        "movq %rdi, %rbx; addq $8, %rdi; pushq %rdi; movq %rsp, %rdi; call g; popq %rsi; movq %rbx, %rdi; LOOP",
        "leaq 8(%rdi), %rax; pushq %rax; movb $0, 1(%rsp); popq %rsi; LOOP",
        "leaq 8(%rdi), %rsi; .globl second; second:; LOOP",
        "leaq 16(%rip), %rdi; leaq 24(%rip), %rsi; LOOP",
    ] {
        assert_eq!(x86_chain(code), 1.0, "{code}");
    }
}

#[test]
fn accesses_that_meet_only_in_passing_are_independent() {
    let block = "movq %rdi, %rsi; # LLVM-MCA-BEGIN; movsd 24(%rdi), %xmm0; mulsd %xmm1, %xmm0; movsd %xmm0, (%rsi); \
                 addq $8, %rsi; # LLVM-MCA-END";
    assert_eq!(chain("zen4", block), 1.0);
}

#[test]
fn strides_and_spills_are_read_from_before_the_loop() {
    let work = "movsd (%rdi), %xmm0; mulsd %xmm1, %xmm0";
    for code in [
        format!("movl $8, %edx; .L1:; {work}; movsd %xmm0, 8(%rdi); addq %rdx, %rdi; jne .L1"),
        format!("leaq (%rdi,%rdx), %rsi; .L1:; {work}; movsd %xmm0, (%rsi); addq %rdx, %rdi; addq %rdx, %rsi; jne .L1"),
        format!(
            "leaq (%r8,%rdx), %rsi; .L1:; movq %rcx, %rax; imulq %rdx, %rax; leaq (%r8,%rax), %rdi; {work}; \
             movsd %xmm0, (%rsi,%rax); incq %rcx; jne .L1"
        ),
        format!(
            "movq %rdi, -8(%rsp); addq $8, %rdi; movq %rdi, -16(%rsp); .L1:; movq -8(%rsp), %rdi; addq %rcx, %rdi; \
             {work}; movq -16(%rsp), %rsi; movsd %xmm0, (%rsi,%rcx); addq $8, %rcx; jne .L1"
        ),
    ] {
        assert_eq!(chain("zen4", &code), recurrence(), "{code}");
    }
}

#[test]
fn addresses_are_followed_through_exchanges() {
    for swap in [
        "xchgq %rdi, %rsi",
        "movq %rdi, %rax; movq %rsi, %rdi; movq %rax, %rsi",
        "pushq %rdi; pushq %rsi; popq %rdi; popq %rsi",
        "xaddq %rdi, %rsi; subq %rdi, %rsi; xchgq %rdi, %rax; xchgq %rax, %rdi",
        "movq %rdi, (%rsp); xchgq %rsi, (%rsp); pushq (%rsp); popq %rdi",
        "movq %rdi, %xmm7; movq %rsi, %rdi; movq %xmm7, %rsi",
    ] {
        let slow = "sqrtsd %xmm0, %xmm0; ".repeat(4);
        let code = format!(".L1:; movsd (%rdi), %xmm0; {slow}movsd %xmm0, (%rsi); {swap}; jne .L1");
        assert!(chain("skl", &code) > 60.0, "{swap}");
    }
}

#[test]
fn arm_pointers_are_related_too() {
    let a64 = ".L1:; ldr d0, [x0], #8; fmul d0, d0, d1; str d0, [x1], #8; subs x9, x9, #1; b.ne .L1";
    let a32 = ".L1:; vldmia r0!, {d0}; vmul.f64 d0, d0, d1; vstmia r1!, {d0}; subs r9, r9, #1; bne .L1";
    for (arch, before, body, is_recurrence) in [
        ("n1", "add x1, x0, #8", a64, true),
        ("n1", "adrp x0, a; add x0, x0, :lo12:a; adrp x1, a+8; add x1, x1, :lo12:a+8", a64, true),
        ("n1", "adrp x0, a; add x0, x0, :lo12:a; adrp x1, b+8; add x1, x1, :lo12:b+8", a64, false),
        ("n1", "add x2, x0, #8; stp x0, x2, [sp, #-16]!; bl g; ldp x0, x1, [sp], #16", a64, true),
        ("n1", "add x2, x0, #8; stp x0, x2, [sp, #-16]!; bl g; ldp x1, x0, [sp], #16", a64, false),
        ("n1", "mov w3, #8; smaddl x1, w2, w3, x0; add x0, x0, x2, lsl #3; sub x0, x0, #8", a64, true),
        ("n1", "add x1, x0, #8; bl g", a64, false),
        ("a57-a32", "add r1, r0, #8", a32, true),
        ("a57-a32", "add r3, r0, #8; push {r0, r3}; bl g; pop {r0, r1}", a32, true),
        ("a57-a32", "add r3, r0, #8; mov r2, r0; strd r2, r3, [sp]; bl g; ldrd r0, r1, [sp]", a32, true),
        (
            "a57-a32",
            "movw r0, #:lower16:a; movt r0, #:upper16:a; movw r1, #:lower16:a+8; movt r1, #:upper16:a+8",
            a32,
            true,
        ),
        ("a57-a32", "addne r1, r0, #8", a32, false),
    ] {
        assert_eq!(chain(arch, &format!("f:; {before}; {body}")) > 5.0, is_recurrence, "{before}");
    }
}

#[test]
fn the_x87_stack_is_renamed() {
    // On this CPU an addition takes 3 cycles, and a multiplication 5.
    let x87 = |body: &str| chain("skl", &format!(".L1:; {body}; decq %rcx; jne .L1"));
    let (add, multiply) = (x87("fadd %st(1), %st"), x87("fmul %st(1), %st"));
    assert_eq!(add, 3.0);
    assert_eq!(x87("fldl (%rdi); fmull (%rsi); faddp %st, %st(1)"), add);
    assert_eq!(x87("fldl (%rdi); fmull (%rsi); fstpl (%rdx)"), 1.0);
    assert_eq!(x87("fmul %st(1), %st; fldl (%rdi); faddp %st, %st(1)"), multiply + add);
    assert_eq!(x87("fadd %st(2), %st; fxch; fadd %st(2), %st; fxch"), add);
    // The sums take turns, so each is added to in every second or third iteration.
    assert_eq!(x87("fadd %st(2), %st; fadd %st(2), %st; fxch"), add);
    assert_eq!(x87("fadd %st(3), %st; fadd %st(3), %st; fxch; fxch %st(2)"), 2.0 * add / 3.0);
    assert_eq!(x87("fchs; fchs; fchs; fchs; fchs; fchs; fchs; fchs; fincstp"), x87("fchs").max(1.0));
}

#[test]
fn a_function_is_found_by_any_of_its_names() {
    let two_loops = "1:; decq %rcx; jne 1b; 2:; decq %rdx; jne 2b; ret; h:; 3:; decq %rsi; jne 3b; ret";
    for names in ["g:; f:", "f:; g:", ".globl f, g; g:; f:", ".set f, g; g:", "f = g; g:", ".set e, g; .equ f, e; g:"] {
        let run =
            run_with_input(&["analyze", "--json", "--loop", "f", "-"], assembly(&format!("{names}; {two_loops}")));
        assert_eq!(run.json()[0]["loops"].as_array().map(Vec::len), Some(2), "{names}: {}", run.stdout);
    }
}

/// Each stores to `w` too, so that the compiler cannot keep the recurrence in a register.
const RECURRENCES: &str = "
void filter(double *a, double *w, double k, long n) {
    double *next = a + 1;
    for (long i = 0; i < n; i++) { next[i] = a[i] * k + w[i]; w[i] = k; }
}
void gauss_seidel(double *a, double *w, long rows, long columns) {
    for (long i = 1; i < rows - 1; i++) {
        double *row = a + i * columns, *left = row - 1, *right = row + 1, *up = row - columns, *down = row + columns;
        for (long j = 1; j < columns - 1; j++) { row[j] = 0.25 * (up[j] + down[j] + left[j] + right[j]); w[j] = 1; }
    }
}
void prefix_sum(float *a, float *w, long n) {
    for (long i = 1; i < n; i++) { a[i] += a[i - 1]; w[i] = 0.5f; }
}
void independent(double *a, double *w, double k, long n) {
    double *next = a + 1;
    for (long i = 0; i < n; i++) { a[i] = next[i] * k; w[i] = k; }
}";

/// Checks the compiler's assembly, and the object that it makes.
fn check_recurrences(compiler: &str, arch: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("r.c"), RECURRENCES).unwrap();
    for level in ["-O1", "-O2", "-Os"] {
        for (stage, file) in [("-S", "r.s"), ("-c", "r.o")] {
            tool(folder.path(), &format!("{compiler} {level} {stage} r.c -o {file}"));
            let run = Run::of(workbench().args(["analyze", "--json", "--arch", arch, file]).current_dir(&folder));
            let loops: Vec<Value> = run.json().iter().flat_map(|it| it["loops"].as_array().unwrap().clone()).collect();
            for function in ["filter", "gauss_seidel", "prefix_sum", "independent"] {
                let own = loops.iter().filter(|found| found["function"] == function);
                let slowest = own.map(|found| found["bounds"]["dependency"].as_f64().unwrap()).reduce(f64::max);
                let is_recurrence = slowest.expect(function) > 4.0;
                assert_eq!(is_recurrence, function != "independent", "{compiler} {level} {file} {function}");
            }
        }
    }
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn compiled_recurrences_are_found() {
    check_recurrences("cc", "zen4");
}

#[test]
#[ignore = "needs clang-22 and cross compilers"]
fn compiled_recurrences_are_found_for_every_isa() {
    check_recurrences("clang-22 --target=x86_64-linux-gnu", "zen4");
    check_recurrences("clang-22 --target=aarch64-linux-gnu", "n1");
    check_recurrences("aarch64-linux-gnu-gcc", "n1");
    check_recurrences("arm-linux-gnueabihf-gcc", "a57-a32");
}

#[test]
fn placeholders_in_a_listing_do_not_make_two_arrays_one() {
    let listing = "0000000000000000 <f>:
   0:\tbf 00 00 00 00       \tmov    $0x0,%edi
   5:\tbe 00 00 00 00       \tmov    $0x0,%esi
   a:\tf2 0f 10 04 cf       \tmovsd  (%rdi,%rcx,8),%xmm0
   f:\tf2 0f 59 c1          \tmulsd  %xmm1,%xmm0
  13:\tf2 0f 11 44 ce 08    \tmovsd  %xmm0,0x8(%rsi,%rcx,8)
  19:\t48 ff c1             \tinc    %rcx
  1c:\t75 ec                \tjne    a <f+0xa>
";
    assert_eq!(analyze("zen4", listing)["bounds"]["dependency"], 1.0);
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn cold_code_that_jumps_back_is_a_path_into_the_loop() {
    let folder = tempfile::tempdir().unwrap();
    for (cold, expected) in [("ud2", recurrence()), ("movq %r8, %rsi; jmp .L0", 1.0)] {
        let code = format!(
            ".text; .type f, @function; f:; leaq 8(%rdi), %rsi; jo f.cold; .L0:; nop; {X86_LOOP}; ret; .size f, .-f; \
             .section .text.unlikely; .type f.cold, @function; f.cold:; {cold}; .size f.cold, .-f.cold"
        );
        fs::write(folder.path().join("f.s"), assembly(&code)).unwrap();
        tool(folder.path(), "cc -c f.s");
        tool(folder.path(), "cc -shared -nostdlib f.o -o f.so");
        for file in ["f.s", "f.o", "f.so"] {
            let run = Run::of(workbench().args(["analyze", "--json", "--arch", "zen4", file]).current_dir(&folder));
            assert_eq!(run.json()[0]["loops"][0]["bounds"]["dependency"], expected, "{file}: {cold}");
        }
    }
}

#[test]
fn sve_addresses_follow_the_vector_length() {
    // Each store is 64 bytes ahead of its load: four vectors of 128 bits, two of 256, or one of 512.
    let sve = |arch: &str, before: &str, step: &str| {
        let work = "fmul z0.d, z0.d, z0.d; ".repeat(4);
        let body = format!("ld1d z0.d, p0/z, [x0, x3, lsl #3]; {work}st1d z0.d, p0, [x1, x3, lsl #3]; {step}");
        chain(arch, &format!("f:; {before}; .L1:; {body}; b.ne .L1"))
    };
    for (arch, iterations) in [("v2", 4.0), ("v1", 2.0), ("a64fx", 1.0)] {
        let one_vector_ahead = sve(arch, "addvl x1, x0, #1", "incd x3");
        assert!(one_vector_ahead > 12.0);
        assert_eq!(sve(arch, "add x1, x0, #64", "incd x3"), one_vector_ahead / iterations, "{arch}");
        assert_eq!(sve(arch, "add x1, x0, #64; cntd x4", "add x3, x3, x4"), one_vector_ahead / iterations, "{arch}");
        assert!(sve(arch, "mov x1, x0", "add x3, x3, #2") < 3.0, "{arch}");
    }
}

#[test]
fn only_a_distance_between_the_loops_own_pointers_makes_an_access_misaligned() {
    let is_split = |before: &str| {
        let code = format!(
            "f:; {before}; .L1:; vmovupd (%rdi,%rax), %ymm0; vmovupd %ymm0, (%rsi,%rax); addq $32, %rax; jne .L1"
        );
        analyze("zen4", &assembly(&code))["caveats"].to_string().contains("split")
    };
    assert!(is_split("leaq -8(%rdi), %rsi"));
    assert!(!is_split("leaq table+4(%rip), %rdi; addq $8, %rsi"));
}
