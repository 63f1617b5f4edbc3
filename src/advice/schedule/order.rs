//! An order of a loop's instructions, in which iterations may overlap.

use super::values::Value;

/// The new loop runs its instructions in `sequence`. One in stage 1 works on the iteration before that of one in stage
/// 0, so it runs as if it stood a whole loop further on. Only the differences between stages matter.
#[derive(Clone)]
pub struct Order {
    pub sequence: Vec<usize>,
    /// Both are by instruction.
    positions: Vec<i32>,
    pub stages: Vec<i32>,
}

impl Order {
    pub fn new(sequence: Vec<usize>) -> Self {
        let mut positions = vec![0; sequence.len()];
        for (&instruction, position) in sequence.iter().zip(0..) {
            positions[instruction] = position;
        }
        Self { stages: vec![0; sequence.len()], positions, sequence }
    }

    pub fn len(&self) -> i32 {
        self.sequence.len() as i32
    }

    pub fn position(&self, instruction: usize) -> usize {
        self.positions[instruction] as usize
    }

    /// How many instructions run before this one of `iteration`, counted from an arbitrary start.
    #[inline]
    pub fn time(&self, instruction: usize, iteration: i32) -> i32 {
        (self.stages[instruction] + iteration) * self.len() + self.positions[instruction]
    }

    /// The first stage of the first `count` instructions, and how many stages they have.
    pub fn stage_span(&self, count: usize) -> (i32, i32) {
        let (mut first, mut last) = (i32::MAX, i32::MIN);
        for &stage in &self.stages[..count] {
            first = first.min(stage);
            last = last.max(stage);
        }
        (first, last - first + 1)
    }

    /// Moves one instruction. The others keep their order.
    pub fn put(&mut self, instruction: usize, position: usize, stage: i32) {
        let old = self.position(instruction);
        if old < position {
            self.sequence[old..=position].rotate_left(1);
        } else {
            self.sequence[position..=old].rotate_right(1);
        }
        for moved in old.min(position)..=old.max(position) {
            self.positions[self.sequence[moved]] = moved as i32;
        }
        self.stages[instruction] = stage;
    }

    /// After how many instructions, from its writer on, the value needs its register. This may reach round the loop.
    #[inline]
    pub fn lifetime(&self, value: &Value) -> usize {
        let start = self.time(value.writer, 0);
        let mut end = if value.is_live_out { (self.stages[value.writer] + 1) * self.len() } else { start + 1 };
        for &(reader, distance) in &value.readers {
            end = end.max(self.time(reader, distance));
        }
        (end - start) as usize
    }
}
