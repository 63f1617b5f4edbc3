//! Decodes instructions, and remembers them by their bytes.
//!
//! Decoding is most of the cost of reading a loop and the code before it, and compiled code repeats itself. Most bytes
//! mean the same wherever they stand, so one [`Instruction`] serves all those places.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::function::View;
use crate::isa::{self, Extent, Flow, Instruction, Mode, Operand, Outline, Target};

/// An instruction takes about a kilobyte. Past this many, all are forgotten, and the common ones soon come back.
const MAX_REMEMBERED: usize = 16_384;

/// By their bytes, from the start of any `it` that makes them conditional.
type Known = FxHashMap<SmallVec<[u8; 16]>, (Mode, Decoded)>;

#[derive(Clone)]
pub struct Decoded {
    pub text: Arc<str>,
    pub instruction: Arc<Instruction>,
}

#[derive(Default)]
pub struct Decoder {
    known: Mutex<Known>,
}

impl Decoder {
    pub fn decode(&self, view: View, extent: Extent) -> Decoded {
        match self.recall(view, extent) {
            Some(decoded) if !names_a_place(&decoded.instruction) => decoded,
            _ => self.decode_anew(view, extent),
        }
    }

    /// An instruction with the right effects on registers and memory, for code whose graph is drawn already. Where it
    /// says that it jumps to means nothing.
    pub fn effects(&self, view: View, outline: &Outline) -> Arc<Instruction> {
        static NOP: LazyLock<Arc<Instruction>> = LazyLock::new(|| Arc::new(Instruction::nop()));
        static JUMP: LazyLock<Arc<Instruction>> = LazyLock::new(|| with_only(Flow::Jump(Target::Address(0))));
        static CALL: LazyLock<Arc<Instruction>> = LazyLock::new(|| with_only(Flow::Call(Target::Address(0))));
        match outline.flow {
            _ if outline.padding => return NOP.clone(),
            Flow::Jump(Target::Address(_)) => return JUMP.clone(),
            Flow::Call(Target::Address(_)) => return CALL.clone(),
            _ => {}
        }
        self.recall(view, outline.extent).unwrap_or_else(|| self.decode_anew(view, outline.extent)).instruction
    }

    fn recall(&self, view: View, extent: Extent) -> Option<Decoded> {
        if is_relocated(view, extent) {
            return None;
        }
        match self.known().get(view.code().with_context(extent)) {
            Some((mode, decoded)) if *mode == extent.mode => Some(decoded.clone()),
            _ => None,
        }
    }

    fn decode_anew(&self, view: View, extent: Extent) -> Decoded {
        let (text, instruction) = isa::decode(view.code(), [extent].into_iter(), &view).remove(0);
        let decoded = Decoded { text: text.into(), instruction: Arc::new(instruction) };
        // Of the instructions that name a place, a direct branch still has the same effects everywhere.
        let is_branch = matches!(decoded.instruction.flow, Flow::Branch(Target::Address(_)));
        let may_serve_again = is_branch || !names_a_place(&decoded.instruction);
        if may_serve_again && !is_relocated(view, extent) {
            let mut known = self.known();
            if known.len() == MAX_REMEMBERED {
                known.clear();
            }
            known.insert(view.code().with_context(extent).into(), (extent.mode, decoded.clone()));
        }
        decoded
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn with_only(flow: Flow) -> Arc<Instruction> {
    Arc::new(Instruction { flow, ..Instruction::default() })
}

fn is_relocated(view: View, extent: Extent) -> bool {
    view.section.relocation_in(extent.address..extent.end()).is_some()
}

/// Whether its text or its meaning may depend on its own address.
fn names_a_place(instruction: &Instruction) -> bool {
    let is_place = |operand: &Operand| match operand {
        Operand::Label => true,
        Operand::Memory(memory) => memory.pc_relative,
        _ => false,
    };
    let has_target = match &instruction.flow {
        Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target) => *target != Target::Indirect,
        Flow::Next | Flow::Exit => false,
    };
    has_target || instruction.guessed || instruction.operands.iter().any(is_place)
}
