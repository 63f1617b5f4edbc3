//! The sandbox on x86-64 Linux.
//!
//! The job runs in a forked child, which first maps the job's memory, catches every fault, starts a timer of CPU time,
//! and installs a seccomp filter that traps all system calls. However it ends, it writes an `Ending` to a page that it
//! shares with us, and exits. Another of our threads may hold a lock at the fork, so the child may neither lock nor
//! allocate.

use std::ffi::{c_int, c_long, c_void};
use std::mem::{MaybeUninit, offset_of, zeroed};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::{io, panic, ptr};

use super::{Core, Limits, Stop};
use crate::host::arena::{Placed, Shared};
use crate::host::{SandboxError, SandboxStage};

/// The signals that the child reports. It blocks all others, because our own handlers make system calls.
const CAUGHT: [c_int; 7] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP, libc::SIGSYS, libc::SIGPROF];

/// The one system call that the filter allows is `exit_group` with this status, so foreign code cannot even exit.
const EXIT_PASSWORD: u32 = 0x5a17_b000;

/// Room for a signal frame with every register file saved, and the handler.
const SIGNAL_STACK_BYTES: usize = 64 << 10;

/// How the child ended, as it reports just before it exits.
#[derive(Clone, Copy)]
enum Ending {
    Unknown,
    Finished,
    SetupFailed(SandboxError),
    Signal { signal: c_int, at: u64, address: Option<u64> },
}

/// Where the signal handler writes. Set only in the child.
static ENDING: AtomicPtr<Ending> = AtomicPtr::new(ptr::null_mut());

/// Runs `job` in a confined copy of this process that also has `memory`, and returns what it made of `results`.
///
/// # Safety
/// `job` must not allocate or lock. Foreign code could overwrite `results`, so `T` should be plain numbers.
pub unsafe fn run<T: Copy>(
    limits: Limits,
    memory: &[Placed],
    results: &[T],
    job: impl FnOnce(&mut [T]),
) -> Result<Vec<T>, Stop> {
    let cannot_share = |error| Stop::Unavailable(refusal(SandboxStage::ShareMemory, error));
    let ending = Shared::new(&[Ending::Unknown]).map_err(cannot_share)?;
    let results = Shared::new(results).map_err(cannot_share)?;
    let mut signal_stack = Vec::<u8>::with_capacity(SIGNAL_STACK_BYTES);
    // SAFETY: the child makes only async-signal-safe calls, and never returns from this function.
    let status = unsafe {
        let parent = libc::getpid();
        let child =
            fork_with_signals_blocked().map_err(|error| Stop::Unavailable(refusal(SandboxStage::Fork, error)))?;
        if child == 0 {
            ENDING.store(ending.as_ptr().cast(), Ordering::SeqCst);
            leave(match confine(parent, limits, memory, signal_stack.spare_capacity_mut()) {
                Err(failed) => failed,
                Ok(()) => panic::catch_unwind(panic::AssertUnwindSafe(|| job(&mut *results.as_ptr())))
                    .map_or(Ending::Unknown, |()| Ending::Finished),
            });
        }
        wait_for(child)
    };
    match ending.values()[0] {
        Ending::Finished => Ok(results.values().to_vec()),
        Ending::SetupFailed(error) => Err(Stop::Unavailable(error)),
        Ending::Signal { signal: libc::SIGPROF, .. } => Err(Stop::TimedOut { after: limits.cpu_time }),
        Ending::Signal { signal: libc::SIGSYS, at, .. } => Err(Stop::SystemCall { at }),
        Ending::Signal { signal, at, address } => Err(Stop::Signal { signal, at: Some(at), address }),
        Ending::Unknown => {
            let signal = if libc::WIFSIGNALED(status) { libc::WTERMSIG(status) } else { libc::SIGABRT };
            Err(Stop::Signal { signal, at: None, address: None })
        }
    }
}

/// The cores that we may run on, starting with the current one. Of a hybrid CPU's, only the fast kind.
pub fn usable_cores() -> Vec<Core> {
    // SAFETY: the set is plain bits, and its size is passed with it.
    let mut cores: Vec<Core> = unsafe {
        let mut allowed: libc::cpu_set_t = zeroed();
        libc::sched_getaffinity(0, size_of_val(&allowed), &mut allowed);
        (0..libc::CPU_SETSIZE as usize).filter(|&core| libc::CPU_ISSET(core, &allowed)).map(Core).collect()
    };
    // SAFETY: the call has no arguments.
    let current = unsafe { libc::sched_getcpu() } as usize;
    if let Ok(fast) = std::fs::read_to_string("/sys/devices/cpu_core/cpus")
        && cores.iter().any(|&core| is_listed(core, &fast))
    {
        cores.retain(|&core| is_listed(core, &fast));
    }
    let first = cores.iter().position(|&core| core == Core(current));
    cores.rotate_left(first.unwrap_or(0));
    cores
}

/// Whether the kernel keeps this thread's loads, and so a child's, from passing earlier stores.
pub fn kernel_disables_store_bypass() -> bool {
    let unused: c_long = 0;
    // SAFETY: this request only returns flags.
    let state = unsafe {
        libc::prctl(libc::PR_GET_SPECULATION_CTRL, libc::PR_SPEC_STORE_BYPASS as c_long, unused, unused, unused)
    };
    // A kernel that is too old to know the request has no such mitigation.
    u32::try_from(state).is_ok_and(|flags| flags & (libc::PR_SPEC_DISABLE | libc::PR_SPEC_FORCE_DISABLE) != 0)
}

/// Whether a list of cores has this one. The kernel writes such lists like `0-7,12`.
fn is_listed(Core(core): Core, list: &str) -> bool {
    list.trim().split(',').any(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        matches!((first.parse(), last.parse()), (Ok(first), Ok(last)) if (first..=last).contains(&core))
    })
}

unsafe fn fork_with_signals_blocked() -> io::Result<libc::pid_t> {
    unsafe {
        let mut all = zeroed();
        let mut before = zeroed();
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_SETMASK, &all, &mut before);
        let child = libc::fork();
        let error = io::Error::last_os_error();
        if child != 0 {
            libc::pthread_sigmask(libc::SIG_SETMASK, &before, ptr::null_mut());
        }
        if child < 0 { Err(error) } else { Ok(child) }
    }
}

/// The child's own timers end it, so this needs none.
fn wait_for(child: libc::pid_t) -> c_int {
    let mut status = 0;
    // SAFETY: `status` outlives the call.
    while unsafe { libc::waitpid(child, &mut status, 0) } < 0
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
    {}
    status
}

/// Turns the negative result of a system call into the child's ending.
fn check(stage: SandboxStage, result: impl Into<c_long>) -> Result<(), Ending> {
    if result.into() < 0 { Err(Ending::SetupFailed(refusal(stage, io::Error::last_os_error()))) } else { Ok(()) }
}

fn refusal(stage: SandboxStage, error: io::Error) -> SandboxError {
    SandboxError { stage, errno: error.raw_os_error().unwrap_or(0) }
}

unsafe fn confine(
    parent: libc::pid_t,
    limits: Limits,
    memory: &[Placed],
    signal_stack: &mut [MaybeUninit<u8>],
) -> Result<(), Ending> {
    unsafe {
        check(SandboxStage::TieToParent, libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_long))?;
        if libc::getppid() != parent {
            return Err(Ending::Unknown);
        }
        check(SandboxStage::DisableCoreDumps, libc::prctl(libc::PR_SET_DUMPABLE, 0 as c_long))?;
        // The filter bars the use of files. Closing them keeps the readers of our pipes from waiting for the child.
        libc::syscall(libc::SYS_close_range, 0, u32::MAX, 0);
        if let Some(Core(core)) = limits.core {
            let mut only: libc::cpu_set_t = zeroed();
            libc::CPU_SET(core, &mut only);
            // If pinning fails, a move to another core spoils a sample and no more.
            libc::sched_setaffinity(0, size_of_val(&only), &only);
        }
        for region in memory {
            region.map().map_err(|error| Ending::SetupFailed(refusal(SandboxStage::MapArena, error)))?;
        }
        catch_signals(signal_stack)?;
        limit_time(limits)?;
        forbid_system_calls()
    }
}

unsafe fn catch_signals(stack: &mut [MaybeUninit<u8>]) -> Result<(), Ending> {
    unsafe {
        // Foreign code may use the stack pointer for anything.
        let stack = libc::stack_t { ss_sp: stack.as_mut_ptr().cast(), ss_flags: 0, ss_size: stack.len() };
        check(SandboxStage::CatchSignals, libc::sigaltstack(&stack, ptr::null_mut()))?;
        let mut action: libc::sigaction = zeroed();
        action.sa_sigaction = on_signal as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigfillset(&mut action.sa_mask);
        let mut blocked = action.sa_mask;
        for signal in CAUGHT {
            check(SandboxStage::CatchSignals, libc::sigaction(signal, &action, ptr::null_mut()))?;
            libc::sigdelset(&mut blocked, signal);
        }
        check(SandboxStage::CatchSignals, libc::sigprocmask(libc::SIG_SETMASK, &blocked, ptr::null_mut()))
    }
}

unsafe fn limit_time(Limits { cpu_time, .. }: Limits) -> Result<(), Ending> {
    unsafe {
        let mut timer: libc::itimerval = zeroed();
        timer.it_value = libc::timeval { tv_sec: cpu_time.as_secs() as _, tv_usec: cpu_time.subsec_micros().into() };
        check(
            SandboxStage::LimitTime,
            libc::syscall(libc::SYS_setitimer, libc::ITIMER_PROF, &raw const timer, 0usize),
        )?;
        // Kills a child that has damaged its own handler. This fails only under a limit that is already lower.
        let seconds = cpu_time.as_secs() + 2;
        libc::setrlimit(libc::RLIMIT_CPU, &libc::rlimit { rlim_cur: seconds, rlim_max: seconds });
        Ok(())
    }
}

unsafe fn forbid_system_calls() -> Result<(), Ending> {
    const AUDIT_ARCH_X86_64: u32 = 0xc000_003e;
    let step =
        |code: u32, k: u32, skip_if_false: u8| libc::sock_filter { code: code as u16, jt: 0, jf: skip_if_false, k };
    let load = |offset: usize| step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset as u32, 0);
    let expect = |value, steps_to_trap| step(libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K, value, steps_to_trap);
    let mut filter = [
        load(offset_of!(libc::seccomp_data, arch)),
        expect(AUDIT_ARCH_X86_64, 5),
        load(offset_of!(libc::seccomp_data, nr)),
        expect(libc::SYS_exit_group as u32, 3),
        load(offset_of!(libc::seccomp_data, args)),
        expect(EXIT_PASSWORD, 1),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
        step(libc::BPF_RET, libc::SECCOMP_RET_TRAP, 0),
    ];
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
    unsafe {
        let on: c_long = 1;
        let unused: c_long = 0;
        check(SandboxStage::DropPrivileges, libc::prctl(libc::PR_SET_NO_NEW_PRIVS, on, unused, unused, unused))?;
        let install = |flags: libc::c_ulong| {
            libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program)
        };
        // Without this flag Linux 4.17 to 5.15 stop loads from passing stores, which slows loops. Older ones lack it.
        if install(libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW) == 0 {
            return Ok(());
        }
        check(SandboxStage::FilterSystemCalls, install(0))
    }
}

extern "C" fn on_signal(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the kernel passes both structures to an `SA_SIGINFO` handler.
    unsafe {
        let next = (*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs[libc::REG_RIP as usize] as u64;
        // A trap is reported after its instruction, and a fault before.
        let at = next.wrapping_sub(matches!(signal, libc::SIGSYS | libc::SIGTRAP).into());
        let address = ((*info).si_code != libc::SI_KERNEL).then(|| (*info).si_addr() as u64);
        leave(Ending::Signal { signal, at, address })
    }
}

unsafe fn leave(ending: Ending) -> ! {
    unsafe {
        ENDING.load(Ordering::SeqCst).write_volatile(ending);
        loop {
            libc::syscall(libc::SYS_exit_group, c_long::from(EXIT_PASSWORD));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_kernels_lists_of_cores() {
        let listed: Vec<usize> = (0..20).filter(|&core| is_listed(Core(core), "0-2,7,10-11\n")).collect();
        assert_eq!(listed, [0, 1, 2, 7, 10, 11]);
        assert!(!is_listed(Core(0), "\n"));
    }
}
