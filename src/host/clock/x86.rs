//! The clock's routines for x86-64.

use std::arch::x86_64::_rdtsc;
use std::arch::{asm, naked_asm};

use super::{Routine, Ticks};
use crate::cpus::this_host;
use crate::isa::Isa;

/// The cycles of one trip of the chain, and the dispatch slots of one trip of the burst.
pub const CHAIN_CYCLES: u64 = 100;
pub const BURST_SLOTS: u64 = 3 * BURST_GROUPS + 1;
const BURST_GROUPS: u64 = 39;

pub fn now() -> Ticks {
    // SAFETY: every x86-64 CPU has a time-stamp counter.
    unsafe { _rdtsc() }
}

/// The ticks from before the routine's first instruction starts until its last has finished.
///
/// # Safety
/// As for calling `routine`.
pub unsafe fn time(routine: Routine, trips: u64, word: u64) -> Ticks {
    let ticks;
    unsafe {
        asm!(
            "lfence", "rdtsc", "shl rdx, 32", "lea r12, [rax + rdx]", "lfence",
            "call rcx",
            "lfence", "rdtsc", "shl rdx, 32", "add rax, rdx", "sub rax, r12",
            in("rcx") routine, in("rdi") trips, in("rsi") word, out("r12") _, lateout("rax") ticks,
            clobber_abi("C"),
        );
    }
    ticks
}

/// Adds registers, because recent Intel cores fold a chain of small constants while renaming.
#[unsafe(naked)]
pub unsafe extern "C" fn add_chain(_trips: u64, _: u64) -> u64 {
    naked_asm!(
        "imul rsi, rdi",
        ".p2align 6", "2:",
        ".rept {adds}", "add rax, rsi", ".endr",
        "dec rdi", "jnz 2b", "ret",
        adds = const CHAIN_CYCLES,
    )
}

#[unsafe(naked)]
pub unsafe extern "C" fn portless_burst(_trips: u64, _: u64) -> u64 {
    naked_asm!(
        ".p2align 6", "2:",
        ".rept {groups}", "xor eax, eax", "mov ecx, edx", "xor esi, esi", ".endr",
        "dec rdi", "jnz 2b", "ret",
        groups = const BURST_GROUPS,
    )
}

/// Instructions per cycle that `portless_burst` beats on a core of its own, and does not reach on a shared one.
pub fn least_unshared_width() -> f64 {
    // Most cores with two threads are four to six wide. The table gives the width of the others.
    let host = this_host().and_then(|host| host.identify(Isa::X86));
    host.and_then(|host| host.core.width).map_or(3.5, |width| f64::from(width) / 2.0 + 0.5)
}

/// Each trip stores to an address that takes four multiplications of the last trip's load to work out, then loads from
/// another. The trips overlap only if a load may pass that store. `zeros` is the address of 128 zero bytes.
#[unsafe(naked)]
pub unsafe extern "C" fn load_after_slow_store(_trips: u64, _zeros: u64) -> u64 {
    naked_asm!(
        "xor eax, eax",
        "xor edx, edx",
        ".p2align 6",
        "2:",
        ".rept 4",
        "imul rax, rax",
        ".endr",
        "mov [rsi + rax], rdx",
        "mov rax, [rsi + 120]",
        "dec rdi",
        "jnz 2b",
        "ret",
    )
}

/// Makes the [`super::Invocation`] at the given address `trips` times. Returns 0 if it kept the callee-saved registers.
#[unsafe(naked)]
pub unsafe extern "C" fn call_repeatedly(_trips: u64, _invocation: u64) -> u64 {
    naked_asm!(
        ".irp saved, rbx, rbp, r12, r13, r14, r15", "push \\saved", "mov \\saved, {mark}", ".endr",
        "push rsi", "push rsi", "push rdi",
        ".p2align 6", "2:",
        "mov rax, [rsp + 8]",
        "mov rdi, [rax + 8]", "mov rsi, [rax + 16]", "mov rdx, [rax + 24]",
        "mov rcx, [rax + 32]", "mov r8, [rax + 40]", "mov r9, [rax + 48]",
        "call [rax]",
        "dec qword ptr [rsp]", "jnz 2b",
        "add rsp, 24", "xor eax, eax", "mov rcx, {mark}",
        ".irp saved, r15, r14, r13, r12, rbp, rbx", "xor \\saved, rcx", "or rax, \\saved", "pop \\saved", ".endr",
        "ret",
        mark = const 0x5ca1_ab1e_0dd5_eed5_u64,
    )
}

/// Treats denormal inputs and results as zero, for the rest of this thread's life.
///
/// # Safety
/// Compiled code assumes the default, so this is for a child whose own arithmetic meets no denormals.
pub unsafe fn flush_denormals() {
    const MASKED_EXCEPTIONS_FTZ_DAZ: u32 = 0x9fc0;
    unsafe { asm!("ldmxcsr [{}]", in(reg) &MASKED_EXCEPTIONS_FTZ_DAZ, options(nostack, readonly)) };
}
