//! Which registers point into the function's stack frame when a loop runs, and whether any other pointer can.
//!
//! This is a forward dataflow analysis over the code from which the loop can be reached. It follows only the registers
//! that the calling convention sets aside, such as the stack and frame pointers:
//!
//! ```text
//! pushq %rbp               rsp is at -8
//! movq  %rsp, %rbp         rbp is at -8, so -24(%rbp) is the slot at -32
//! leaq  -24(%rbp), %rdi    an address escapes
//! ```
//!
//! Once one address has escaped, any pointer may lead to any slot, since assembly does not say where an object ends.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::isa::{Flow, Increment, Instruction, Isa, Location, Locations, Place, Register, RegisterFile, Target};
use crate::kernel::{Continuation, NodeId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// This many bytes from where the stack pointer was when the function started.
    At(i64),
    /// It may point into the frame.
    Unknown,
}

/// A register that is not listed does not point into the frame.
type State = BTreeMap<Location, Pointer>;

/// By the first node of a function, the frame before each node that control is known to reach. All its loops share that.
type Functions = Mutex<FxHashMap<NodeId, Arc<OnceLock<Option<BTreeMap<NodeId, Option<Frame>>>>>>>;

#[derive(Clone, PartialEq)]
pub struct Frame {
    pointers: State,
    /// An address in the frame may be in another register, or in memory.
    pub escapes: bool,
}

impl Frame {
    /// `None` if the function has a jump that may lead anywhere.
    pub fn of(isa: Isa, continuation: &Continuation) -> Option<Self> {
        let Continuation { file, function, first, .. } = continuation;
        let functions = file.frames.get_or_init(Functions::default);
        let own = functions.lock().unwrap_or_else(PoisonError::into_inner).entry(function.start).or_default().clone();
        let mut frame = own.get_or_init(|| Self::throughout(isa, continuation)).as_ref()?.get(first)?.clone()?;
        frame.escapes |= !follow(isa, &file.instructions[first.index()], &mut frame.pointers.clone());
        Some(frame)
    }

    fn throughout(
        isa: Isa,
        Continuation { file, function, .. }: &Continuation,
    ) -> Option<BTreeMap<NodeId, Option<Self>>> {
        let cfg = &file.within_functions;
        let is_lost = |node: NodeId| {
            file.instructions[node.index()].flow == Flow::Jump(Target::Indirect) && cfg.successors(node).is_empty()
        };
        if NodeId::within(function.clone()).any(is_lost) {
            return None;
        }

        // Other code may lead into the function, too.
        let mut states: BTreeMap<NodeId, Option<Self>> = BTreeMap::new();
        let mut waiting = Vec::from_iter(NodeId::within(function.clone()));
        while let Some(node) = waiting.pop() {
            if states.insert(node, None).is_none() {
                waiting.extend(cfg.predecessors(node));
            }
        }
        for (&node, state) in &mut states {
            if node == function.start {
                *state = Some(Self { pointers: [(isa.stack_pointer(), Pointer::At(0))].into(), escapes: false });
            } else if cfg.predecessors(node).is_empty() {
                let fixed = (0..isa.general_registers()).map(Location).filter(|&it| isa.fixed_registers().meets(it));
                let pointers = fixed.chain([isa.stack_pointer()]).map(|it| (it, Pointer::Unknown)).collect();
                *state = Some(Self { pointers, escapes: false });
            } else {
                continue;
            }
            waiting.push(node);
        }

        // Taking the earliest node first lets each loop settle before the code after it runs.
        let mut waiting = BTreeSet::from_iter(waiting);
        while let Some(node) = waiting.pop_first() {
            let mut state = states[&node].clone()?;
            state.escapes |= !follow(isa, &file.instructions[node.index()], &mut state.pointers);
            for &next in cfg.successors(node) {
                let Some(known) = states.get_mut(&next) else { continue };
                let joined = Some(known.as_ref().map_or_else(|| state.clone(), |known| join(known, &state)));
                if *known != joined {
                    *known = joined;
                    waiting.insert(next);
                }
            }
        }
        Some(states)
    }

    pub fn pointer(&self, register: Register) -> Option<Pointer> {
        self.pointers.get(&register.first).copied()
    }
}

fn join(first: &Frame, second: &Frame) -> Frame {
    let (a, b) = (&first.pointers, &second.pointers);
    let agreed = |location: &Location| if a.get(location) == b.get(location) { a[location] } else { Pointer::Unknown };
    let pointers = a.keys().chain(b.keys()).map(|location| (*location, agreed(location))).collect();
    Frame { pointers, escapes: first.escapes || second.escapes }
}

/// Applies an instruction to `state`. It returns false if an address escapes.
fn follow(isa: Isa, instruction: &Instruction, state: &mut State) -> bool {
    if instruction.guessed {
        return false;
    }
    let stack = isa.stack_pointer();
    let followed = isa.fixed_registers() | stack.into();
    let data = instruction.reads.iter().filter(|read| read.operand.is_some() || read.register.first != stack);
    let takes_address = data.clone().any(|read| state.contains_key(&read.register.first));
    if matches!(instruction.flow, Flow::Call(_)) {
        return !takes_address;
    }

    let before = state.clone();
    let moved = |register: Register, bytes: i64| match before.get(&register.first) {
        Some(&Pointer::At(offset)) => offset.checked_add(bytes).map_or(Pointer::Unknown, Pointer::At),
        _ => Pointer::Unknown,
    };
    let results = instruction.writes.iter().map(|write| write.register).filter(|it| it.file != RegisterFile::Flags);
    for register in results.clone().filter(|&register| followed.meets(register)) {
        let is_whole = isa.register_named(register.name).is_some_and(|(_, bits)| bits == isa.pointer().bits);
        let linear = instruction.linear.as_ref().filter(|linear| linear.symbol.is_none() && !instruction.scalable);
        let pointer = match linear.map(|linear| (&linear.terms[..], linear.constant)) {
            Some((&[(Place::Register(from), 1)], bytes)) if is_whole => moved(from, bytes),
            _ => Pointer::Unknown,
        };
        if takes_address || register.first == stack {
            state.insert(register.first, pointer);
        } else if !instruction.is_masked() && instruction.merged().is_empty() {
            state.remove(&register.first);
        }
    }
    for write_back in instruction.write_backs.iter().filter(|it| before.contains_key(&it.base.first)) {
        let pointer = match write_back.step {
            Increment::Bytes(bytes) if !instruction.is_masked() => moved(write_back.base, bytes),
            _ => Pointer::Unknown,
        };
        state.insert(write_back.base.first, pointer);
    }
    !takes_address || !instruction.stores() && (results.collect::<Locations>() - followed).is_empty()
}
