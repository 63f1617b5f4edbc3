//! Why code was not run on this host, or did not finish.

use std::time::Duration;

use crate::isa::Isa;
use crate::units::{Level, Line};

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub cause: FailureCause,
    /// The line of the instruction at fault, if one is.
    pub line: Option<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FailureCause {
    /// We cannot run any code on this architecture and operating system.
    UnsupportedHost,
    /// The code is for this instruction set, and the host has another.
    ForeignIsa(Isa),
    MissingExtensions(Vec<&'static str>),
    /// The CPU rejected an instruction although it has the extensions that we know the instruction to need.
    MissingInstruction,
    NoSandbox(SandboxError),
    EmptyLoop,
    TooManyInstructions {
        limit: usize,
    },
    TooMuchMemory {
        limit_bytes: i64,
    },
    /// Arrays of this size were asked for.
    OverMemoryLimit {
        bytes: u64,
        limit: u64,
    },
    /// The system does not tell the sizes of its caches.
    UnknownCaches,
    NoSuchLevel(Level),
    /// The loop cannot be made to run on arrays of the size that was asked for.
    CannotCover(Uncovered),
    Cancelled,
    TooManyArguments,
    /// The function came from a binary or a listing, where its branches have no labels to link by.
    NoAssembly,
    /// We have no machine code for the instruction with this text.
    Unencodable(String),
    /// The instruction with this text must not run in the sandbox.
    Forbidden {
        text: String,
        kind: Forbidden,
    },
    /// The sandbox stopped a system call.
    SystemCall,
    /// A signal ended the code. `address` is that of the access that faulted, where the CPU reports it.
    Crash {
        signal: i32,
        address: Option<u64>,
        on_made_up_data: bool,
    },
    /// A function changed a register that its caller relies on.
    ClobberedRegister,
    /// A function wrote `offset` bytes from the start of a buffer of `length` bytes. Arguments count from 1.
    StrayWrite {
        argument: usize,
        offset: isize,
        length: usize,
    },
    /// The code was still running after this much CPU time.
    Hang(Duration),
}

/// Why a loop cannot be made to cover a size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uncovered {
    /// A block walks no array.
    Block,
    /// An address is computed in a way that we cannot steer.
    ComputedAddress,
    /// The loop stores over the indices or pointers that it follows.
    OverwrittenLinks,
    /// The code fixes the distance between two arrays, and it is less than their length.
    FixedDistance,
    /// A few iterations already go beyond the size.
    FewIterations,
    /// The arrays cannot be placed where the loop's symbols and 32-bit indices reach them.
    Addresses,
}

/// The kinds of instruction that could leave the loop or harm the process that times it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forbidden {
    SystemCall,
    Privileged,
    Call,
    Return,
    Trap,
    Transaction,
    ThreadState,
    Segment,
}

/// The operating system refused a step in making the sandbox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SandboxError {
    pub stage: SandboxStage,
    pub errno: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SandboxStage {
    ShareMemory,
    Fork,
    TieToParent,
    DisableCoreDumps,
    MapArena,
    CatchSignals,
    LimitTime,
    DropPrivileges,
    FilterSystemCalls,
}

impl FailureCause {
    pub fn at(self, line: Line) -> Failure {
        Failure { cause: self, line: Some(line) }
    }
}

impl From<FailureCause> for Failure {
    fn from(cause: FailureCause) -> Self {
        Self { cause, line: None }
    }
}

impl Failure {
    /// Whether the loop might still run on data in L1.
    pub fn is_about_size(&self) -> bool {
        use FailureCause::*;
        matches!(self.cause, OverMemoryLimit { .. } | UnknownCaches | NoSuchLevel(_) | CannotCover(_))
    }

    /// Whether the code ran and went wrong. Every other failure says only that this host cannot run it.
    pub fn is_fault_of_code(&self) -> bool {
        use FailureCause::*;
        matches!(self.cause, Crash { .. } | ClobberedRegister | StrayWrite { .. } | Hang(_))
    }
}
