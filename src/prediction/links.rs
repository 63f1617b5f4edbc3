//! Which instructions give an instruction its inputs, and which read its results, in registers or in memory.

use crate::units::InstructionId;
use crate::uop::{Kind, Program};

/// Pairs of a producer and a user, each once.
pub struct Links(Vec<(InstructionId, InstructionId)>);

impl Links {
    pub fn of(program: &Program) -> Self {
        let mut pairs = Vec::new();
        for edge in program.dependencies() {
            let (producer, user) = (program.ops[edge.from].instruction, program.ops[edge.to].instruction);
            if producer != user || edge.distance > 0 {
                pairs.push((producer, user));
            }
        }
        // A fused branch gets its flags inside the micro-op that it shares.
        for pair in program.ops.windows(2).filter(|pair| pair[1].kind == Kind::Fused) {
            pairs.push((pair[0].instruction, pair[1].instruction));
        }
        pairs.sort_unstable();
        pairs.dedup();
        Self(pairs)
    }

    pub fn producers(&self, user: InstructionId) -> Vec<InstructionId> {
        self.0.iter().filter(|pair| pair.1 == user).map(|pair| pair.0).collect()
    }

    pub fn users(&self, producer: InstructionId) -> Vec<InstructionId> {
        self.0.iter().filter(|pair| pair.0 == producer).map(|pair| pair.1).collect()
    }
}
