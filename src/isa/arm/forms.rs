//! How to find every form among the A32 words. Thumb's few forms of its own are costed by hand.

use std::fmt::Write;

use super::TextReader;
use super::registers::{PC, SP};
use crate::isa::{Encoding, Flow, Instruction, Operand};

pub const ENCODING: Encoding = Encoding {
    options: &["-triple=armv8a", "-mcpu=cortex-a57"],
    extensions: &[],
    seeds: SEEDS,
    random_words: 60_000,
    // Always, or the unconditional space that holds NEON. Flipping bits finds the conditional forms.
    word: |bits| bits | 0xe000_0000,
    neighbours,
    shape,
    oddity,
};

const SEEDS: &str = "
    nop; yield; wfe; sev; bx lr; bx r1; blx r1; clz r0, r1; rev r0, r1; rev16 r0, r1; revsh r0, r1; rbit r0, r1
    dmb ish; dsb sy; isb; clrex; ldrex r0, [r1]; strex r2, r0, [r1]; lda r0, [r1]; stl r0, [r1]; udf #0; bkpt #0
    mov r0, r1; mvn r0, r1; cmp r0, r1; tst r0, r1; mul r0, r1, r2; sdiv r0, r1, r2; udiv r0, r1, r2; smmul r0, r1, r2
    ubfx r0, r1, #1, #2; sbfx r0, r1, #1, #2
    uxtb r0, r1; sxth r0, r1; uadd8 r0, r1, r2; qadd r0, r1, r2; sel r0, r1, r2; usad8 r0, r1, r2; smuad r0, r1, r2
    smulbb r0, r1, r2; crc32b r0, r1, r2; bfc r0, #1, #2; ssat16 r0, #4, r1; mrs r0, apsr; msr apsr_nzcvq, r0
    pld [r0]; pld [r0, r1]; pli [r0]; ldm r0, {r1, r2}; stm r0, {r1, r2}; push {r4, r5}; pop {r4, r5}; vpush {d8}
    vpop {d8}; vldmia r0, {s0}; vstmia r0, {s0}; vmrs APSR_nzcv, fpscr; vmrs r0, fpscr; vmsr fpscr, r0; vmov r0, s0
    vmov r0, r1, d0; vmov r0, r1, s0, s1; vmov.32 d0[1], r0; vmov.32 r0, d0[1]; vdup.32 q0, r0; vcmp.f32 s0, #0
    vmov.f32 s0, #1.0; vmov d0, d1; vmov q0, q1; vmovl.s8 q0, d2; vmovl.s16 q0, d2; vmovl.s32 q0, d2; aese.8 q0, q1
    sha1h.32 q0, q1; ldrd r0, r1, [r2, r3]; ldrh r0, [r1, r2]
";

/// Lowest bit and width of the register fields, then of shift amounts and offsets.
const FIELDS: [(u32, u32); 7] = [(0, 4), (8, 4), (12, 4), (16, 4), (4, 8), (0, 12), (0, 8)];

fn neighbours(word: u32) -> Vec<u32> {
    let mask = |(lowest, width): (u32, u32)| ((1 << width) - 1) << lowest;
    let mut words: Vec<u32> = FIELDS.iter().flat_map(|&field| [word & !mask(field), word | mask(field)]).collect();
    // Rm of 13 marks a structure access that steps by its size; the lowest byte counts the registers of `vldm`.
    words.extend([word & !0xf | 13, word.wrapping_add(1), word.wrapping_add(2), word & !0x40_f000]);
    words
}

fn read(text: &str) -> Option<Instruction> {
    TextReader::default().instruction(text, &|_| None).ok().filter(|instruction| !instruction.guessed)
}

/// The form as a model names it.
fn shape(text: &str) -> String {
    let Some(instruction) = read(text) else { return String::new() };
    let mut shape = instruction.mnemonic.to_string();
    for operand in &instruction.operands {
        _ = write!(shape, " {operand}");
    }
    shape
}

/// LLVM has other figures for what involves `pc`, repeats a register, subtracts an index or lacks an alignment hint.
fn oddity(text: &str) -> usize {
    let Some(instruction) = read(text) else { return usize::MAX };
    let addresses = || instruction.memory.iter().map(|access| &access.address);
    let in_addresses = addresses().flat_map(|address| address.base.into_iter().chain(address.index));
    let named = instruction.reads.iter().chain(&instruction.writes).filter(|access| access.operand.is_some());
    let mut registers: Vec<_> = named.map(|access| (access.register.first, access.operand)).collect();
    registers.extend(in_addresses.map(|register| (register.first, None)));
    registers.sort_unstable();
    registers.dedup();
    let repeats = registers.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    let is_scaled_oddly =
        |operand: &Operand| matches!(operand, Operand::Memory(memory) if ![1, 4].contains(&memory.scale));
    let is_structure = instruction.mnemonic.starts_with("vld") || instruction.mnemonic.starts_with("vst");
    // `ldm` of one register is read as `ldr`, and some wide bit fields disassemble but do not assemble.
    let is_respelled = instruction.mnemonic.get(..3) != text.get(..3);
    let is_large = |operand: &Operand| matches!(operand, Operand::Immediate(Some(16..)));
    let faults = [
        is_respelled,
        instruction.operands.iter().any(is_large),
        text.contains(PC.register().name) && instruction.flow != Flow::Next,
        text.contains(PC.register().name),
        text.contains(SP.register().name),
        text.contains(['-', '^']),
        instruction.operands.iter().any(is_scaled_oddly),
        is_structure && instruction.mnemonic.contains('.') && !text.contains(':'),
    ];
    repeats + 4 * faults.into_iter().filter(|&fault| fault).count()
}
