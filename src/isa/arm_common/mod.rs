//! What AArch64 and 32-bit Arm have in common. Only their two folders use it.

pub mod disassembly;
pub mod operation;
pub mod printing;
pub mod resemblance;
pub mod selection;
pub mod sweep;
pub mod syntax;

use super::Instruction;

/// How many bytes a jump table is sure to reach, since its entries may be single bytes.
pub const JUMP_TABLE_REACH: usize = 500;
/// Calls of the kernel, the hypervisor or the firmware.
pub const SYSTEM_CALLS: [&str; 4] = ["svc", "swi", "hvc", "smc"];
/// Waits for an interrupt, an event or a deadline.
const WAITS: [&str; 4] = ["wfe", "wfi", "wfet", "wfit"];

pub fn waits_for_system(instruction: &Instruction) -> bool {
    let mnemonic = instruction.mnemonic.as_str();
    SYSTEM_CALLS.contains(&mnemonic) || WAITS.contains(&mnemonic)
}
