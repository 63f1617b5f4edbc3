//! The instructions whose time is not the core's to decide.

use super::Instruction;

/// Calls of the kernel, the hypervisor or the firmware, on x86 and on Arm.
const SYSTEM_CALLS: [&str; 9] = ["syscall", "sysenter", "int", "vmcall", "vmmcall", "svc", "swi", "hvc", "smc"];
/// Waits for an interrupt, a store by another core or a deadline.
const WAITS: [&str; 8] = ["mwait", "mwaitx", "umwait", "tpause", "wfe", "wfi", "wfet", "wfit"];

impl Instruction {
    /// Whether it hands control to the system or sleeps, so that no machine model can give its time.
    pub fn waits_for_system(&self) -> bool {
        let mnemonic = self.mnemonic.as_str();
        SYSTEM_CALLS.contains(&mnemonic) || WAITS.contains(&mnemonic)
    }
}
