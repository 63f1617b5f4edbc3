//! A child process in which foreign code can crash, hang or try a system call without harm to us.

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod linux;

use std::time::Duration;

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
pub use linux::{kernel_disables_store_bypass, run, usable_cores};

use super::{Failure, Reason};
use crate::units::Line;

/// A logical CPU, as the operating system numbers them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Core(usize);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub core: Option<Core>,
    /// Time spent running, so that waiting for a busy host is never taken for a hang.
    pub cpu_time: Duration,
}

/// Why a job did not finish.
#[derive(Debug)]
pub enum Stop {
    /// There is no sandbox, so the job never began.
    Unavailable(String),
    /// `at` is the address of the instruction that was running.
    Signal {
        signal: i32,
        at: Option<u64>,
        address: Option<u64>,
    },
    SystemCall {
        at: u64,
    },
    TimedOut {
        after: Duration,
    },
}

impl Stop {
    /// `line_at` gives the line that the instruction at an address came from.
    pub fn explain(self, line_at: impl Fn(u64) -> Option<Line>) -> Failure {
        match self {
            Self::Unavailable(why) => Failure::Unimplemented(Reason::new(format!("this host gives no sandbox: {why}"))),
            Self::TimedOut { after } => {
                Failure::TimedOut(Reason::new(format!("still running after {:.1} s", after.as_secs_f64())))
            }
            Self::SystemCall { at } => {
                Failure::Refused(Reason { message: "stopped at a system call".into(), line: line_at(at) })
            }
            Self::Signal { signal: libc::SIGILL, at: Some(at), .. } if line_at(at).is_some() => {
                let message = "this host's CPU does not have this instruction (SIGILL)".into();
                Failure::Unimplemented(Reason { message, line: line_at(at) })
            }
            Self::Signal { signal, at, address } => {
                Failure::Crashed(Reason { message: describe(signal, address), line: at.and_then(line_at) })
            }
        }
    }
}

fn describe(signal: i32, address: Option<u64>) -> String {
    let name = signal_hook::low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), String::from);
    let cause = match (signal, address) {
        (libc::SIGSEGV | libc::SIGBUS, Some(address)) => format!("an access to {address:#x}, which is out of bounds"),
        (libc::SIGSEGV | libc::SIGBUS, None) => "a misaligned or invalid address, or a privileged instruction".into(),
        (libc::SIGFPE, _) => "a division by zero, or a quotient too large".into(),
        (libc::SIGILL, _) => "an illegal instruction".into(),
        (libc::SIGTRAP, _) => "a breakpoint".into(),
        _ => return format!("killed by {name}"),
    };
    format!("crashed with {name}: {cause}")
}

/// # Safety
/// Runs nothing on this host.
#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
pub unsafe fn run<T: Copy>(
    _: Limits,
    _: &[super::arena::Placed],
    _: &[T],
    _: impl FnOnce(&mut [T]),
) -> Result<Vec<T>, Stop> {
    Err(Stop::Unavailable("it needs x86-64 Linux".into()))
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
pub fn usable_cores() -> Vec<Core> {
    Vec::new()
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
pub fn kernel_disables_store_bypass() -> bool {
    false
}
