//! A measurement's doubts and notes, and the failure to measure, in words and as kinds for JSON.

use std::env::consts::{ARCH, OS};
use std::fmt::{self, Display, Formatter};
use std::io;

use bytesize::ByteSize;

use crate::host::{Disturbance, Doubt, Failure, FailureCause, Forbidden, Note, SandboxError, SandboxStage, Uncovered};
use crate::report::counted;
use crate::units::Line;

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::FewCleanSamples { clean, taken, cause } => {
                write!(f, "only {clean} of {taken} samples were clean: {cause}")
            }
            Self::Scattered { low, high } => {
                write!(f, "the samples disagree: most lie between {low:.2} and {high:.2} cycles")
            }
            Self::UnsteadySpeed => f.write_str("its speed keeps changing, and the best seldom came up"),
            Self::StoreBypassDisabled => f.write_str(
                "speculative store bypass is disabled here (the SSBD mitigation of a container, kernel or hypervisor), \
                 so loads wait for earlier stores",
            ),
            Self::TooFewIterations(count) => {
                write!(f, "only {count} iterations fit in the L1 cache, too few to reach a steady state")
            }
            Self::ExceedsL1(count) => write!(f, "the data of even {count} iterations does not stay in the L1 cache"),
            Self::ShortPasses(count) => {
                write!(f, "a pass through arrays of this size has only {count} iterations, too few to time alone")
            }
            Self::Evicted => f.write_str("it ran nearly as slowly as from memory: other work evicts its data from L3"),
            Self::CounterInMemory => {
                f.write_str("no register is free, and our counter in memory may be what was timed")
            }
            Self::AddedInstructions(count) => write!(
                f,
                "the block is so short that setting its inputs again ({}) may have slowed it",
                counted(*count, "instruction")
            ),
            Self::CarriedInMemory(lines) => {
                about(f, lines, "the load reads what the run before stored, so the runs are not independent")
            }
            Self::ForcedBranch(lines) => {
                about(f, lines, "the branch was made to go the assumed way every time, and your data may not")
            }
            Self::DataDependentAddress(lines) => about(f, lines, "the address depends on values that we made up"),
            Self::Division(lines) => {
                about(f, lines, "the time of a division or square root can depend on data that we made up")
            }
            Self::Gather(lines) => about(f, lines, "every lane of the gather or scatter uses an index that we made up"),
            Self::RepeatedString(lines) => {
                about(f, lines, "the time of a repeated string instruction depends on a count that we made up")
            }
            Self::X87 => f.write_str("x87 instructions are slow on some values, and we made up the register stack"),
        }
    }
}

/// Writes `line 3 and 2 more: {remark}`.
fn about(f: &mut Formatter<'_>, lines: &[Line], remark: &str) -> fmt::Result {
    match lines {
        [] => f.write_str(remark),
        [only] => write!(f, "line {only}: {remark}"),
        [first, rest @ ..] => write!(f, "line {first} and {} more: {remark}", rest.len()),
    }
}

impl Display for Disturbance {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfTime => "there was no time for more",
            Self::SiblingThread => "another thread was using the core",
            Self::UnsteadyClock => "interrupts or changes of frequency disturbed the rest",
        })
    }
}

impl Doubt {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::FewCleanSamples { .. } => "few_clean_samples",
            Self::Scattered { .. } => "scattered",
            Self::UnsteadySpeed => "unsteady_speed",
            Self::StoreBypassDisabled => "store_bypass_disabled",
            Self::TooFewIterations(_) => "too_few_iterations",
            Self::ExceedsL1(_) => "exceeds_l1",
            Self::ShortPasses(_) => "short_passes",
            Self::Evicted => "evicted",
            Self::CounterInMemory => "counter_in_memory",
            Self::AddedInstructions(_) => "added_instructions",
            Self::CarriedInMemory(_) => "carried_in_memory",
            Self::ForcedBranch(_) => "forced_branch",
            Self::DataDependentAddress(_) => "data_dependent_address",
            Self::Division(_) => "division",
            Self::Gather(_) => "gather",
            Self::RepeatedString(_) => "repeated_string",
            Self::X87 => "x87",
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::SlowerAtTimes(share) => {
                write!(f, "at times it ran up to {:.0}% slower; the figures are of its best", 100.0 * share)
            }
            Self::RelatedInputs => {
                f.write_str("pointers and strides were related as the code before the loop relates them")
            }
            Self::ChosenStrides(bytes) => write!(f, "strides that the loop is given were set to {bytes} bytes"),
            Self::LoadedPointers => f.write_str("pointers that the loop loads were made to hit the L1 cache"),
            Self::ChosenRows(bytes) => {
                write!(f, "the stencil's rows were put {bytes} bytes apart, as in a square grid")
            }
            Self::ColumnWalk { rows, columns } => {
                write!(f, "it went down each of {columns} neighbouring columns in turn, for {rows} iterations")
            }
            Self::RandomIndices => f.write_str("the indices or pointers that it loads were a random permutation"),
            Self::RandomCycle => f.write_str("the links that it follows formed one random cycle through all nodes"),
            Self::NoArrays => f.write_str("the loop walks no array, so it runs the same at any size"),
            Self::OnlyInL1(cause) => write!(f, "it ran on data in L1, because {cause}"),
            Self::SmallPages => f.write_str("this system gives no huge pages, so the time includes more TLB misses"),
            Self::ExitReplaced(line) => {
                write!(f, "line {line}: no input sets the trip count, so `dec; jne` closes the loop")
            }
            Self::BlockRuns { added: 0 } => f.write_str("`dec; jne` took the place of the return"),
            Self::BlockRuns { added } => write!(
                f,
                "`dec; jne` took the place of the return, after {} to set the inputs again",
                counted(*added, "instruction")
            ),
            Self::FreshCopies => f.write_str("each run had its own copy of the data that it updates in place"),
            Self::BlockClosed { copies: 1 } => f.write_str("the block was closed with `dec; jne`"),
            Self::BlockClosed { copies } => {
                write!(f, "the block was repeated {copies} times and closed with `dec; jne`")
            }
        }
    }
}

impl Note {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::SlowerAtTimes(_) => "slower_at_times",
            Self::RelatedInputs => "related_inputs",
            Self::ChosenStrides(_) => "chosen_strides",
            Self::LoadedPointers => "loaded_pointers",
            Self::ChosenRows(_) => "chosen_rows",
            Self::ColumnWalk { .. } => "column_walk",
            Self::RandomIndices => "random_indices",
            Self::RandomCycle => "random_cycle",
            Self::NoArrays => "no_arrays",
            Self::OnlyInL1(_) => "only_in_l1",
            Self::SmallPages => "small_pages",
            Self::ExitReplaced(_) => "exit_replaced",
            Self::BlockRuns { .. } => "block_runs",
            Self::FreshCopies => "fresh_copies",
            Self::BlockClosed { .. } => "block_closed",
        }
    }
}

impl std::error::Error for Failure {}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

/// The sentence may quote the user's text.
impl Display for FailureCause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnsupportedHost => {
                write!(f, "loops are measured only on x86-64 Linux, and this host is {ARCH} {OS}")
            }
            Self::ForeignIsa(isa) => write!(f, "this host is {ARCH} and cannot run {isa} code"),
            Self::MissingExtensions(names) => write!(f, "this host's CPU lacks {}", names.join(", ")),
            Self::MissingInstruction => f.write_str("this host's CPU does not have this instruction (SIGILL)"),
            Self::NoSandbox(SandboxError { stage, errno }) => {
                write!(f, "this host gives no sandbox: cannot {stage}: {}", io::Error::from_raw_os_error(*errno))
            }
            Self::EmptyLoop => f.write_str("the loop has no instructions"),
            Self::TooManyInstructions { limit } => write!(f, "the loop has more than {limit} instructions"),
            Self::TooMuchMemory { limit_bytes } => {
                write!(f, "its addresses are spread over more than {} MiB", limit_bytes >> 20)
            }
            Self::OverMemoryLimit { bytes, limit } => write!(
                f,
                "arrays of {} exceed the limit of {}, which is 1 GiB or half of the free memory",
                ByteSize(*bytes),
                ByteSize(*limit)
            ),
            Self::UnknownCaches => f.write_str("this system does not tell the sizes of its caches"),
            Self::NoSuchLevel(level) => write!(f, "this host has no {level}"),
            Self::CannotCover(why) => write!(f, "the loop cannot be made to cover arrays of that size: {why}"),
            Self::Cancelled => f.write_str("the measurement was cancelled"),
            Self::TooManyArguments => f.write_str("cannot pass more than six arguments"),
            Self::NoAssembly => f.write_str("the function can be run only from its assembly"),
            Self::Unencodable(text) => write!(f, "we cannot encode `{text}`"),
            Self::Forbidden { text, kind } => write!(f, "`{text}` is {kind}, so the loop is not run"),
            Self::SystemCall => f.write_str("stopped at a system call"),
            Self::Crash { signal, address, on_made_up_data } => {
                write_crash(f, *signal, *address)?;
                if *on_made_up_data {
                    f.write_str(" (the loop ran on data that we made up)")?;
                }
                Ok(())
            }
            Self::ClobberedRegister => f.write_str("did not restore a callee-saved register"),
            Self::StrayWrite { argument, offset, length } => {
                write!(f, "wrote at offset {offset} of argument {argument}, which has {length} bytes")
            }
            Self::Hang(after) => write!(f, "still running after {:.1} s", after.as_secs_f64()),
        }
    }
}

fn write_crash(f: &mut Formatter<'_>, signal: i32, address: Option<u64>) -> fmt::Result {
    let name = signal_hook::low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), String::from);
    let cause = match (signal, address) {
        (libc::SIGSEGV | libc::SIGBUS, Some(address)) => &format!("an access to {address:#x}, which is out of bounds"),
        (libc::SIGSEGV | libc::SIGBUS, None) => "a misaligned or invalid address, or a privileged instruction",
        (libc::SIGFPE, _) => "a division by zero, or a quotient too large",
        (libc::SIGILL, _) => "an illegal instruction",
        (libc::SIGTRAP, _) => "a breakpoint",
        _ => return write!(f, "killed by {name}"),
    };
    write!(f, "crashed with {name}: {cause}")
}

impl FailureCause {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::UnsupportedHost => "unsupported_host",
            Self::ForeignIsa(_) => "foreign_isa",
            Self::MissingExtensions(_) | Self::MissingInstruction => "missing_extension",
            Self::NoSandbox(_) => "no_sandbox",
            Self::EmptyLoop => "empty_loop",
            Self::TooManyInstructions { .. } | Self::TooMuchMemory { .. } | Self::TooManyArguments => "too_large",
            Self::OverMemoryLimit { .. } => "memory_limit",
            Self::UnknownCaches | Self::NoSuchLevel(_) => "no_such_level",
            Self::CannotCover(_) => "cannot_cover",
            Self::Cancelled => "cancelled",
            Self::NoAssembly => "no_assembly",
            Self::Unencodable(_) => "unencodable",
            Self::Forbidden { .. } | Self::SystemCall => "forbidden",
            Self::Crash { .. } => "crash",
            Self::ClobberedRegister => "clobbered_register",
            Self::StrayWrite { .. } => "stray_write",
            Self::Hang(_) => "hang",
        }
    }
}

impl Display for Uncovered {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Block => "it is a block, which runs only on data in L1",
            Self::ComputedAddress => "this address is computed in a way that we cannot steer",
            Self::OverwrittenLinks => "it overwrites the indices or pointers that it follows",
            Self::FixedDistance => "this array would run into another, whose distance from it is in the code",
            Self::FewIterations => "it leaves them within 16 iterations",
            Self::Addresses => "its symbols or indices cannot reach all of them",
        })
    }
}

impl Display for Forbidden {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SystemCall => "a system call",
            Self::Privileged => "a privileged instruction",
            Self::Call => "a call",
            Self::Return => "a return",
            Self::Trap => "a trap",
            Self::Transaction => "part of a transaction",
            Self::ThreadState => "a change to the thread's state",
            Self::Segment => "a change of segment",
        })
    }
}

/// The words follow "cannot".
impl Display for SandboxStage {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ShareMemory => "share memory with a child",
            Self::Fork => "start a child",
            Self::TieToParent => "tie the child to us",
            Self::DisableCoreDumps => "turn off core dumps",
            Self::MapArena => "map the arena",
            Self::CatchSignals => "catch signals",
            Self::LimitTime => "set a time limit",
            Self::DropPrivileges => "drop privileges",
            Self::FilterSystemCalls => "forbid system calls (seccomp)",
        })
    }
}
