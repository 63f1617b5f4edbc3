//! A loop over single elements of arrays, as one over vectors.
//!
//! Besides its counters and its closing branch, the loop may hold only operations on one type of element, accesses
//! that walk upwards one element at a time, invariants, and reductions. Each operation is selected again for a vector.
//! Each invariant is broadcast before the loop, and each reduction gathers in a vector whose lanes are joined after it:
//!
//! ```text
//!                                          vpshufd  $68, %xmm1, %xmm15
//! .L3: vmulsd (%rdi), %xmm1, %xmm0    .L3: vmulpd   (%rdi), %xmm15, %xmm0
//!      vmovsd %xmm0, (%rdi)                vmovupd  %xmm0, (%rdi)
//!      addq   $8, %rdi                     addq     $16, %rdi
//! ```

mod scalar_loop;

use self::scalar_loop::ScalarLoop;
use super::inductions::merge_steps;
use super::reductions::{Link, Reduction};
use super::{Attempts, invariant};
use crate::advice::conditions::{Assumption, Fact, GiveUp};
use crate::advice::context::{Context, register_of};
use crate::advice::draft::{Draft, THROUGHOUT};
use crate::advice::graph::{Edge, Node, Via};
use crate::advice::guard::Condition;
use crate::isa::{Address, Arg, Asm, Opcode, Register, RegisterFile, Selector, Shape, args};

pub fn drafts<'a>(context: &'a Context<'a>, _: &[usize]) -> Attempts<'a> {
    let scalar = match ScalarLoop::of(context) {
        Ok(scalar) => scalar,
        Err(reason) => return vec![Err(reason)],
    };
    let widths = context.graph.isa.vector_widths(scalar.element);
    widths.iter().map(|&bits| Vectoriser::new(context, &scalar, bits).run()).collect()
}

struct Vectoriser<'a, 's> {
    draft: Draft<'a>,
    scalar: &'s ScalarLoop,
    selector: Selector,
    /// The shape of a vector.
    shape: Shape,
    /// The vector register that stands for each scalar one.
    vectors: Vec<(Register, Register)>,
    /// The register that has each invariant in all lanes.
    broadcasts: Vec<(Arg, Register)>,
}

impl<'a, 's> Vectoriser<'a, 's> {
    fn new(context: &'a Context<'a>, scalar: &'s ScalarLoop, bits: u16) -> Self {
        let shape = Shape::vector(bits, scalar.element.bits, scalar.element.float);
        let mut draft = Draft::new(context);
        draft.iterations = usize::from(bits / shape.element);
        // The narrowest vectors stay in the loop's own style, and so need no new extension.
        let selector = if bits > 128 { context.selector.for_vectors() } else { context.selector };
        Self { draft, scalar, selector, shape, vectors: Vec::new(), broadcasts: Vec::new() }
    }

    fn run(mut self) -> Result<Draft<'a>, GiveUp> {
        let (context, graph) = (self.draft.context, self.draft.context.graph);
        let scalar = self.scalar;
        self.check_overlaps()?;
        let mut accumulators = Vec::new();
        for reduction in &scalar.reductions {
            accumulators.push((reduction, self.accumulator(reduction)?));
        }
        for &index in &scalar.work {
            let Some(&(reduction, accumulator)) = accumulators.iter().find(|(own, _)| own.contains(index)) else {
                self.widen(index, None)?;
                continue;
            };
            match reduction.links.iter().find(|link| link.index == index) {
                Some(&link) => self.widen(index, Some((link, accumulator)))?,
                // The accumulator stays in one register, so the cycle needs no copies.
                None => self.draft.remove(index),
            }
        }

        let Self { mut draft, shape, .. } = self;
        let lanes = draft.iterations;
        for &index in &scalar.invariants {
            draft.remove(index);
            if !draft.hoisted.contains(&(index, context.result(index)?)) {
                draft.discard(index)?;
            }
        }
        for counter in graph.inductions.iter() {
            if graph.instruction(counter.update).memory.is_empty() {
                merge_steps(&mut draft, counter, counter.update, lanes)?;
            }
        }
        if let Some(clear) = graph.isa.leave_vectors(context.selector.syntax, shape.bits) {
            draft.after.push(clear);
            draft.clears_upper_lanes = true;
        }
        if shape.float && !graph.isa.vectors_round_as_scalars() {
            draft.assume(Assumption::NoDenormals);
        }
        draft.subject.clone_from(&scalar.work);
        draft.facts.push(Fact::Count(lanes));
        Ok(draft)
    }

    /// An access now comes after the earlier ones of the next few iterations, so it must not meet them.
    fn check_overlaps(&mut self) -> Result<(), GiveUp> {
        let graph = self.draft.context.graph;
        let bytes = i64::from(self.shape.bits / 8);
        let mut accesses: Vec<(usize, Address)> = Vec::new();
        for &index in &self.scalar.work {
            let Ok(address) = self.scalar.first_address(graph, index) else { continue };
            let stores = graph.instruction(index).stores();
            for (first, earlier) in accesses.iter().filter(|(first, _)| stores || graph.instruction(*first).stores()) {
                let is_same_array = earlier.has_same_base(&address);
                if !is_same_array {
                    let lags = 1..=self.draft.iterations as i64 - 1;
                    self.draft.require(Condition::Apart { first: *first, second: index, lags });
                } else if (1..bytes).contains(&address.displacement.saturating_sub(earlier.displacement)) {
                    return Err(GiveUp::Overlap);
                }
            }
            accesses.push((index, address));
        }
        if accesses.is_empty() { Err(GiveUp::Stride) } else { Ok(()) }
    }

    /// A vector register whose first lane also has a name as a scalar.
    fn borrow_with_scalar(&mut self) -> Result<Register, GiveUp> {
        let (selector, element) = (self.selector, self.scalar.element);
        let has_scalar = |register| element.file == RegisterFile::General || selector.shaped(register, element).is_ok();
        self.draft.borrow_where(self.shape, THROUGHOUT, has_scalar)
    }

    /// Sets up a vector for `reduction` before the loop, and joins its lanes into the old register afterwards.
    fn accumulator(&mut self, reduction: &Reduction) -> Result<Register, GiveUp> {
        let Self { selector, shape, .. } = *self;
        let element = self.scalar.element;
        let accumulator = self.borrow_with_scalar()?;
        let half = self.draft.borrow(shape, THROUGHOUT)?;
        let own = Arg::from(accumulator);
        self.draft.before.extend(match reduction.identity() {
            Some(identity) => selector.select(identity, shape, &own, &[])?,
            None => selector.select(Opcode::Broadcast, shape, &own, &args![reduction.register])?,
        });

        let isa = self.draft.context.graph.isa;
        let mut bits = shape.bits;
        while bits > element.bits {
            self.draft.after.push(isa.upper_half(selector, Shape { bits, ..shape }, half, accumulator)?);
            bits /= 2;
            let narrower = Shape { bits: bits.max(128), ..shape };
            self.draft.after.extend(selector.select(reduction.opcode, narrower, &own, &args![accumulator, half])?);
        }
        let mut total = own.clone();
        if element.file == RegisterFile::General {
            total = self.draft.borrow(element, THROUGHOUT)?.into();
            let lane = Shape { bits: element.bits, ..shape };
            self.draft.after.extend(selector.select(Opcode::Transfer, lane, &total, &[own])?);
        }
        let result = Arg::from(reduction.register);
        self.draft.after.extend(selector.select(reduction.opcode, element, &result, &args![&result, total])?);
        reduction.reorder(&mut self.draft)?;
        Ok(accumulator)
    }

    fn vector_for(&mut self, scalar: Register) -> Result<Register, GiveUp> {
        let graph = self.draft.context.graph;
        let is_shared = self.scalar.reductions.iter().any(|reduction| reduction.register.first == scalar.first);
        let is_hoisted = self.scalar.invariants.iter().any(|&index| graph.instruction(index).outputs().meets(scalar));
        // On 32-bit Arm, the rest of a scalar's vector register holds other scalars.
        let owns_its_vector = scalar.file == RegisterFile::Vector
            && graph.isa.resized(scalar, self.shape.bits).is_some_and(|vector| vector.span == scalar.span);
        if owns_its_vector && !is_shared && !is_hoisted {
            return Ok(scalar);
        }
        if let Some(&(_, vector)) = self.vectors.iter().find(|(known, _)| known.first == scalar.first) {
            return Ok(vector);
        }
        let vector = self.draft.borrow(self.shape, THROUGHOUT)?;
        self.vectors.push((scalar, vector));
        Ok(vector)
    }

    /// A register with the invariant on `edge` in every lane.
    fn broadcast(&mut self, edge: &Edge) -> Result<Register, GiveUp> {
        let mut value = invariant(&mut self.draft, edge)?;
        if let Some(&(_, register)) = self.broadcasts.iter().find(|(known, _)| *known == value) {
            return Ok(register);
        }
        let register = self.borrow_with_scalar()?;
        self.broadcasts.push((value.clone(), register));
        if let Arg::Immediate(_) = value {
            if self.shape.float {
                return Err(GiveUp::Unsuitable);
            }
            let general = self.draft.borrow(Shape::general(self.shape.element), THROUGHOUT)?;
            self.draft.before.extend(self.selector.copy(self.scalar.element, general, value)?);
            value = general.into();
        }
        self.draft.before.extend(self.selector.select(Opcode::Broadcast, self.shape, &register.into(), &[value])?);
        Ok(register)
    }

    /// The operand for a vector at the place of the scalar access. `then` gets what must follow it.
    fn access(&mut self, index: usize, then: &mut Vec<Asm>) -> Result<Arg, GiveUp> {
        let (context, graph) = (self.draft.context, self.draft.context.graph);
        let lanes = self.draft.iterations as i64;
        let first = self.scalar.first_address(graph, index)?;
        if graph.isa.vectors_address_as_scalars() {
            // A pointer that steps before the access now steps further, which the offset must undo.
            let stepped = graph.inductions.movement(&first, ..index);
            let mut editor = context.editor(index)?;
            editor.displace(stepped * (1 - lanes))?;
            return Ok(editor.address()?);
        }
        // The access steps a pointer: its old one if that starts at the right place, else a new one.
        let own = graph.inductions.iter().find(|counter| counter.update == index);
        let pointer = match own {
            Some(own) if first.displacement == 0 => own.register,
            _ => self.draft.borrow(graph.isa.pointer(), THROUGHOUT)?,
        };
        if let Some(own) = own.filter(|own| own.register != pointer) {
            then.extend(self.selector.add_number(graph.isa.pointer(), own.register, own.step * lanes)?);
        }
        let (setup, memory) = graph.isa.stream(pointer, &first, self.shape.bits / 8)?;
        self.draft.before.extend(setup);
        Ok(memory.into())
    }

    /// The vector for the source at `position` of an instruction.
    fn source(&mut self, index: usize, position: u8, then: &mut Vec<Asm>) -> Result<Arg, GiveUp> {
        let (context, graph) = (self.draft.context, self.draft.context.graph);
        let arguments = graph.arguments(Node::Instruction(index));
        let Some(edge) = arguments.iter().find(|edge| edge.operand == Some(position) && edge.via != Via::Address)
        else {
            return self.access(index, then);
        };
        match edge.from {
            Node::Immediate(_) if context.operation(index)?.opcode.is_shift() => {
                Ok(context.editor(index)?.plain(position)?)
            }
            from if graph.is_constant(from) => Ok(self.broadcast(edge)?.into()),
            Node::Load(_) => self.access(index, then),
            Node::Instruction(producer) if !edge.carried && self.scalar.work.contains(&producer) => {
                let scalar = register_of(&context.editor(index)?.plain(position)?)?;
                Ok(self.vector_for(scalar)?.into())
            }
            _ => Err(GiveUp::Carried),
        }
    }

    /// Replaces one instruction by its vector form. A link of a reduction comes with its accumulator.
    fn widen(&mut self, index: usize, link: Option<(Link, Register)>) -> Result<(), GiveUp> {
        let (context, graph) = (self.draft.context, self.draft.context.graph);
        let operation = context.operation(index)?;
        let opcode = operation.opcode;
        context.expect_unmasked(index)?;
        // An instruction with a prefix, such as `lock`, does more than its operation.
        context.editor(index)?;
        if opcode == Opcode::Accumulate {
            return Err(GiveUp::Unsuitable);
        }
        let mut sources = Vec::new();
        let mut then = Vec::new();
        for (nth, &position) in operation.sources.iter().enumerate() {
            sources.push(match link {
                Some((link, accumulator)) if link.gathered == nth => accumulator.into(),
                _ => self.source(index, position, &mut then)?,
            });
        }

        let mut code = if let Some((link, accumulator)) = link {
            self.compute(index, opcode, &accumulator.into(), &link.sources(graph, sources, accumulator))?
        } else if !graph.instruction(index).stores() {
            self.draft.discard(index)?;
            let to = self.vector_for(context.result(index)?)?;
            self.compute(index, opcode, &to.into(), &sources)?
        } else if opcode == Opcode::Move {
            let to = self.access(index, &mut then)?;
            self.compute(index, opcode, &to, &sources)?
        } else {
            // An operation on memory has it as its first source.
            self.through_register(index, opcode, &sources[0], &sources)?
        };
        code.extend(then);
        self.draft.replace(index, code)
    }

    /// Goes by way of another register where the destination would be spoilt too early.
    fn compute(&mut self, index: usize, opcode: Opcode, to: &Arg, sources: &[Arg]) -> Result<Vec<Asm>, GiveUp> {
        let mut code = Vec::new();
        let sources = self.unaligned(index, opcode, sources, &mut code)?;
        if opcode == Opcode::Mul && self.selector.is_sse() && self.shape == Shape::vector(128, 32, false) {
            let spare = [self.draft.borrow(self.shape, index..index)?, self.draft.borrow(self.shape, index..index)?];
            let isa = self.draft.context.graph.isa;
            code.extend(isa.product_by_halves(self.selector, to, [&sources[0], &sources[1]], spare)?);
            return Ok(code);
        }
        let direct = self.selector.select(opcode, self.shape, to, &sources);
        code.extend(direct.or_else(|_| self.through_register(index, opcode, to, &sources))?);
        Ok(code)
    }

    /// The sources, with a register for memory that the operation could read only if it were aligned. `code` loads it.
    fn unaligned(
        &mut self,
        index: usize,
        opcode: Opcode,
        sources: &[Arg],
        code: &mut Vec<Asm>,
    ) -> Result<Vec<Arg>, GiveUp> {
        let mut sources = sources.to_vec();
        if self.selector.is_sse()
            && opcode != Opcode::Move
            && let Some(memory) = sources.iter_mut().find(|source| source.is_memory())
        {
            let register = self.draft.borrow(self.shape, index..index)?;
            code.extend(self.selector.copy(self.shape, register, &*memory)?);
            *memory = register.into();
        }
        Ok(sources)
    }

    fn through_register(
        &mut self,
        index: usize,
        opcode: Opcode,
        to: &Arg,
        sources: &[Arg],
    ) -> Result<Vec<Asm>, GiveUp> {
        let scratch = self.draft.borrow(self.shape, index..index)?;
        let mut code = self.selector.select(opcode, self.shape, &scratch.into(), sources)?;
        code.extend(self.selector.copy(self.shape, to, scratch)?);
        Ok(code)
    }
}
