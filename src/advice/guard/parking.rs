//! Frees general registers for a guard, by parking their values in vector registers.
//!
//! The inner loops of real kernels often leave no general register free, and most vector registers. The guard is
//! written as if the parked registers were its own. Then each branch gets the moves that put their values back, which
//! leave the flags alone:
//!
//! ```text
//! movq %r11, %xmm15       # Park r11.
//! ...work out the distance in r11...
//! movq %r11, %xmm14       # Set it aside,
//! movq %xmm15, %r11       # since the original loop wants r11 as it was.
//! jbe  remainder
//! movq %xmm14, %r11
//! ...the new loop, which counts r11 down...
//! movq %xmm15, %r11
//! ```

use super::REMAINDER;
use crate::advice::conditions::GiveUp;
use crate::advice::draft::{Draft, THROUGHOUT};
use crate::dataflow::exposed_reads;
use crate::isa::{Asm, Instruction, Locations, Opcode, Pool, Register, RegisterFile, Shape, args};

/// The distance, and two for a test.
const MAX_PARKED: usize = 3;

#[derive(Clone, Copy)]
pub struct Parked {
    pub register: Register,
    /// It keeps the register's own value.
    pub home: Register,
    /// It keeps the guard's value across a branch.
    pub aside: Register,
}

/// Chooses registers that neither version of the loop touches, and borrows vector registers for them.
pub fn choose(draft: &mut Draft) -> Result<Vec<Parked>, GiveUp> {
    let graph = draft.context.graph;
    let code = draft.code()?;
    let mut busy = graph.isa.fixed_registers() | graph.source.borders.map(|it| it.reserved).unwrap_or_default();
    let mut uses_vectors = false;
    for statement in graph.body.iter().chain(code.all()) {
        busy |= statement.instruction.touched();
        uses_vectors |= statement.instruction.written_registers().any(|it| it.file == RegisterFile::Vector);
    }
    // Code without vector registers may be forbidden them, as in an operating system.
    if !uses_vectors {
        return Err(GiveUp::NoFreeRegister);
    }
    let mut candidates = Pool::around(graph.isa, busy).free(graph.isa.pointer());
    candidates.retain(|&register| graph.needed_after().meets(register));

    let mut parked = Vec::new();
    let lane = lane(draft);
    for register in candidates.into_iter().take(MAX_PARKED) {
        let Ok(home) = draft.borrow_free(lane, THROUGHOUT) else { break };
        let Ok(aside) = draft.borrow_free(lane, THROUGHOUT) else { break };
        parked.push(Parked { register, home, aside });
    }
    if parked.is_empty() { Err(GiveUp::NoFreeRegister) } else { Ok(parked) }
}

fn lane(draft: &Draft) -> Shape {
    let bits = draft.context.graph.isa.pointer().bits;
    Shape::vector(bits, bits, false)
}

fn transfer(draft: &Draft, to: Register, from: Register) -> Result<Vec<Asm>, GiveUp> {
    draft.select(Opcode::Transfer, lane(draft), to, &args![from])
}

/// `tests` with the moves that they need. `kept` holds the distance, and is restored only after the loop.
pub fn surround(
    draft: &mut Draft,
    tests: Vec<Asm>,
    parked: &[Parked],
    kept: Option<Register>,
) -> Result<Vec<Asm>, GiveUp> {
    if parked.is_empty() {
        return Ok(tests);
    }
    let described: Vec<Instruction> = tests.iter().map(Asm::describe).collect::<Result<_, _>>()?;
    let written: Locations = described.iter().map(Instruction::outputs).collect();
    let mut code = Vec::new();
    for it in parked.iter().filter(|it| written.meets(it.register)) {
        code.extend(transfer(draft, it.home, it.register)?);
        draft.borrowed.push((it.register, THROUGHOUT));
        draft.restored |= it.register.into();
    }

    let mut changed = Locations::NONE;
    for (index, test) in tests.into_iter().enumerate() {
        changed |= described[index].outputs();
        let mut resumed = Vec::new();
        if test.label() == Some(REMAINDER) {
            let wanted: Locations = exposed_reads(&described[index + 1..]).into_iter().chain(kept).collect();
            for it in parked.iter().filter(|it| changed.meets(it.register)) {
                if wanted.meets(it.register) {
                    code.extend(transfer(draft, it.aside, it.register)?);
                    resumed.extend(transfer(draft, it.register, it.aside)?);
                }
                code.extend(transfer(draft, it.register, it.home)?);
            }
            changed = changed & wanted;
        }
        code.push(test);
        code.extend(resumed);
    }
    for it in parked.iter().filter(|it| changed.meets(it.register)) {
        let restore = transfer(draft, it.register, it.home)?;
        if kept.is_some_and(|kept| kept.first == it.register.first) {
            draft.after.extend(restore);
        } else {
            code.extend(restore);
        }
    }
    Ok(code)
}
