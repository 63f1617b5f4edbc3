//! A loop over single elements of arrays, as one over vectors.
//!
//! Besides its counters and its closing branch, the loop may hold only operations on one type of element, accesses
//! that walk upwards one element at a time, invariants, and reductions.

use super::inductions::closing;
use super::invariant;
use super::reductions::{Reduction, reductions};
use crate::advice::conditions::Assumption;
use crate::advice::draft::{Context, Draft, THROUGHOUT};
use crate::advice::graph::{Edge, Node, Via};
use crate::isa::{Address, Arg, Idiom, Register, RegisterFile, Shape, Verb, Writer};

pub fn drafts<'a>(context: &'a Context<'a>, _: &[usize]) -> Vec<Draft<'a>> {
    let Some(plan) = Plan::of(context) else { return Vec::new() };
    context
        .writer
        .vector_widths(plan.element)
        .iter()
        .filter_map(|&bits| Vectoriser::run(context, &plan, bits))
        .collect()
}

struct Plan {
    element: Shape,
    reductions: Vec<Reduction>,
    /// The instructions that become vector ones.
    work: Vec<usize>,
    /// Invariant instructions that only those use.
    invariants: Vec<usize>,
}

impl Plan {
    fn of(context: &Context) -> Option<Self> {
        let graph = context.graph;
        let (closes, inductions, reductions) = (closing(context)?, &graph.inductions, reductions(graph));
        let is_update =
            |index: usize| inductions.iter().any(|it| it.update == index) && graph.instruction(index).memory.is_empty();
        let is_nop = |index: usize| graph.instruction(index).idiom == Some(Idiom::Nop);
        let rest = (0..graph.body.len()).filter(|&index| !closes[index] && !is_update(index) && !is_nop(index));
        let (invariants, work): (Vec<usize>, Vec<usize>) =
            rest.partition(|&index| graph.is_constant(Node::Instruction(index)));
        let shapes: Vec<Shape> =
            work.iter().map(|&index| Some(graph.operation(index)?.shape)).collect::<Option<_>>()?;
        // Copies and bitwise operations may be on more of the register than the one element.
        let is_typed = |at: &usize| !graph.verb(work[*at]).is_some_and(|verb| verb == Verb::Move || verb.is_bitwise());
        let scalar = |at: &usize| shapes[*at].is_scalar();
        let element = shapes[(0..work.len()).find(is_typed).or_else(|| (0..work.len()).find(scalar))?];
        let fits = |at: usize| match (shapes[at], graph.instruction(work[at])) {
            (shape, instruction)
                if is_typed(&at) || !instruction.memory.is_empty() && !graph.is_constant(Node::Load(work[at])) =>
            {
                shape.is_scalar()
                    && (shape.bits, shape.file) == (element.bits, element.file)
                    && (!is_typed(&at) || shape == element)
            }
            (shape, _) => {
                shape.file == element.file
                    && (shape.bits == element.bits || shape.file == RegisterFile::Vector && shape.bits == 128)
            }
        };
        let feeds_work = |&index: &usize| graph.uses(index).iter().all(|it| it.via != Via::Address && !closes[it.user]);
        let is_sound = element.is_scalar()
            && element.bits >= 32
            && (0..work.len()).all(fits)
            && graph.memory_edges.is_empty()
            && inductions.iter().all(|it| it.can_stride(graph, &closes))
            && work.iter().chain(&invariants).all(|&index| !graph.sets_live_flags(index))
            && invariants.iter().all(feeds_work)
            && reductions.iter().all(|it| it.shape == element);
        is_sound.then_some(Self { element, reductions, work, invariants })
    }

    /// Where an access is in the first iteration, in terms of the registers before the loop.
    fn first_address(&self, context: &Context, index: usize) -> Option<Address> {
        let graph = context.graph;
        let [access] = &graph.instruction(index).memory[..] else { return None };
        if graph.inductions.stride(&access.address)? != i64::from(self.element.bits / 8) {
            return None;
        }
        Some(graph.inductions.first_address(&access.address, index))
    }
}

struct Vectoriser<'a, 'p> {
    draft: Draft<'a>,
    plan: &'p Plan,
    writer: Writer,
    shape: Shape,
    /// The vector register that stands for each scalar one.
    registers: Vec<(Register, Register)>,
    spread: Vec<(Arg, Register)>,
}

impl<'a, 'p> Vectoriser<'a, 'p> {
    fn run(context: &'a Context<'a>, plan: &'p Plan, bits: u16) -> Option<Draft<'a>> {
        let (graph, writer) = (context.graph, context.writer.for_vectors());
        let shape = Shape::vector(bits, plan.element.bits, plan.element.float);
        let mut this =
            Self { draft: Draft::new(context), plan, writer, shape, registers: Vec::new(), spread: Vec::new() };
        let lanes = usize::from(bits / shape.element);
        this.draft.iterations = lanes;
        this.check_overlaps()?;
        let accumulators: Vec<Register> =
            plan.reductions.iter().map(|it| this.accumulator(it)).collect::<Option<_>>()?;
        for &index in &plan.work {
            let own =
                plan.reductions.iter().zip(&accumulators).find(|(it, _)| it.members().any(|member| member == index));
            this.widen(index, own.map(|(reduction, &accumulator)| (reduction, accumulator)))?;
        }
        let mut draft = this.draft;
        for &index in &plan.invariants {
            draft.remove(index);
            if !draft.hoisted.contains(&(index, graph.result(index)?)) {
                draft.discard(index)?;
            }
        }
        for induction in graph.inductions.iter().filter(|it| graph.instruction(it.update).memory.is_empty()) {
            induction.stride(&mut draft, induction.update, lanes)?;
        }
        if let Some(clear) = writer.leave_vectors(bits) {
            draft.after.push(clear);
            draft.clears_upper_lanes = true;
        }
        if shape.float && !writer.vectors_round_as_scalars() {
            draft.assume(Assumption::NoDenormals);
        }
        draft.subject.clone_from(&plan.work);
        draft.facts.push(("count", lanes.to_string()));
        Some(draft)
    }

    /// Within one array, a store must not reach what a later access of the same vector needs first.
    fn check_overlaps(&mut self) -> Option<()> {
        let (context, bytes) = (self.draft.context, i64::from(self.shape.bits / 8));
        let stores = |index: usize| context.graph.instruction(index).stores();
        let walking =
            self.plan.work.iter().filter_map(|&index| Some((index, self.plan.first_address(context, index)?)));
        let accesses: Vec<(usize, Address)> = walking.collect();
        for (at, (early, first)) in accesses.iter().enumerate() {
            for (_, second) in accesses[at + 1..].iter().filter(|(late, _)| stores(*early) || stores(*late)) {
                let is_same_array = Address { displacement: first.displacement, ..second.clone() } == *first;
                if is_same_array && (1..bytes).contains(&second.displacement.saturating_sub(first.displacement)) {
                    return None;
                } else if !is_same_array {
                    self.draft.assume(Assumption::NoOverlap);
                }
            }
        }
        (!accesses.is_empty()).then_some(())
    }

    /// One that is also reachable as a scalar.
    fn borrow(&mut self) -> Option<Register> {
        let (writer, element) = (self.writer, self.plan.element);
        let has_scalar = |register: Register| {
            element.file == RegisterFile::General || writer.operand(&register.into(), element).is_some()
        };
        self.draft.borrow_where(self.shape, THROUGHOUT, has_scalar)
    }

    /// Sets one up before the loop, and gathers its lanes afterwards.
    fn accumulator(&mut self, reduction: &Reduction) -> Option<Register> {
        let (writer, shape, element, result) =
            (self.writer, self.shape, self.plan.element, Arg::from(reduction.register));
        let (register, half) = (self.borrow()?, self.draft.borrow(self.shape, THROUGHOUT)?);
        let own = Arg::from(register);
        self.draft.before.extend(match reduction.identity() {
            Some(identity) => writer.write(identity, shape, &own, &[]),
            None => writer.write(Verb::Broadcast, shape, &own, std::slice::from_ref(&result)),
        }?);
        for bits in
            std::iter::successors(Some(shape.bits), |bits| Some(bits / 2)).take_while(|&bits| bits > element.bits)
        {
            self.draft.after.push(writer.upper_half(shape, bits, half, register)?);
            let narrower = Shape { bits: (bits / 2).max(128), ..shape };
            self.draft.after.extend(writer.write(reduction.verb, narrower, &own, &[own.clone(), half.into()])?);
        }
        let mut total = own.clone();
        if element.file == RegisterFile::General {
            total = self.draft.borrow(element, THROUGHOUT)?.into();
            self.draft.after.extend(writer.write(
                Verb::Transfer,
                Shape { bits: element.bits, ..shape },
                &total,
                &[own],
            )?);
        }
        self.draft.after.extend(writer.write(reduction.verb, element, &result, &[result.clone(), total])?);
        reduction.reorder(&mut self.draft).map(|()| register)
    }

    fn vector_for(&mut self, scalar: Register) -> Option<Register> {
        let is_shared = self.plan.reductions.iter().any(|it| it.register.first == scalar.first);
        let is_hoisted =
            self.plan.invariants.iter().any(|&it| self.draft.context.graph.instruction(it).outputs().meets(scalar));
        if scalar.file == RegisterFile::Vector && self.writer.vectors_round_as_scalars() && !is_shared && !is_hoisted {
            return Some(scalar);
        }
        let known = self.registers.iter().find(|(known, _)| known.first == scalar.first).map(|&(_, vector)| vector);
        known.or_else(|| {
            self.draft.borrow(self.shape, THROUGHOUT).inspect(|&vector| self.registers.push((scalar, vector)))
        })
    }

    /// An invariant in every lane.
    fn spread(&mut self, edge: &Edge) -> Option<Arg> {
        let mut value = invariant(&mut self.draft, edge)?;
        if let Some(&(_, register)) = self.spread.iter().find(|(known, _)| *known == value) {
            return Some(register.into());
        }
        let register = self.borrow()?;
        self.spread.push((value.clone(), register));
        if let Arg::Immediate(_) = value {
            let scalar =
                self.draft.borrow(Shape::general(self.shape.element), THROUGHOUT).filter(|_| !self.shape.float)?;
            self.draft.before.extend(self.writer.write(Verb::Move, self.plan.element, &scalar.into(), &[value])?);
            value = scalar.into();
        }
        self.draft.before.extend(self.writer.write(Verb::Broadcast, self.shape, &register.into(), &[value])?);
        Some(register.into())
    }

    /// The operand for a vector at the place of the scalar access. `then` gets what must follow it.
    fn access(&mut self, index: usize, then: &mut Vec<String>) -> Option<Arg> {
        let (context, lanes) = (self.draft.context, self.draft.iterations as i64);
        let (first, mut phrase) = (self.plan.first_address(context, index)?, context.phrase(index)?);
        let address = &context.graph.instruction(index).memory[0].address;
        if self.writer.vectors_address_as_scalars() {
            // A pointer that has already moved has now moved further.
            phrase.displace((first.displacement - address.displacement) * (1 - lanes))?;
            return phrase.arg(phrase.memory_position()?);
        }
        let own = context.graph.inductions.iter().find(|it| it.update == index);
        let pointer = match own {
            Some(own) if first.displacement == 0 => own.register,
            _ => self.draft.borrow(self.writer.pointer(), THROUGHOUT)?,
        };
        if let Some(own) = own.filter(|own| own.register != pointer) {
            then.extend(self.writer.advance(own.register, own.step * lanes)?);
        }
        let (setup, operand) = self.writer.stream(pointer, &first, self.shape.bits / 8)?;
        self.draft.before.extend(setup);
        Some(operand)
    }

    fn widen(&mut self, index: usize, reduction: Option<(&Reduction, Register)>) -> Option<()> {
        let (context, graph) = (self.draft.context, self.draft.context.graph);
        let (operation, instruction, phrase) =
            (graph.operation(index)?, graph.instruction(index), context.phrase(index)?);
        let link = reduction.and_then(|(it, _)| it.links.iter().copied().find(|&(link, _)| link == index));
        if reduction.is_some() && link.is_none() {
            self.draft.remove(index);
            return Some(());
        }
        (!instruction.is_masked() && operation.verb != Verb::Accumulate).then_some(())?;
        let (mut sources, mut then) = (Vec::new(), Vec::new());
        for (at, &position) in operation.sources.iter().enumerate() {
            let edge = graph
                .arguments(Node::Instruction(index))
                .iter()
                .find(|it| it.operand == Some(position) && it.via != Via::Address);
            sources.push(match edge {
                _ if link.is_some_and(|(_, gathered)| gathered == at) => Arg::Immediate(0),
                Some(Edge { from: Node::Immediate(_), .. }) if operation.verb.is_shift() => phrase.arg(position)?,
                Some(edge) if graph.is_constant(edge.from) => self.spread(edge)?,
                None | Some(Edge { from: Node::Load(_), .. }) => self.access(index, &mut then)?,
                Some(edge) if edge.carried || !self.plan.work.contains(&edge.from.instruction()?) => return None,
                Some(_) => self.vector_for(phrase.arg(position)?.register()?)?.into(),
            });
        }
        let mut lines = Vec::new();
        let to = match reduction.zip(link) {
            Some(((reduction, accumulator), link)) => {
                sources = reduction.sources(context, link, sources, accumulator);
                accumulator.into()
            }
            None if instruction.stores() && operation.verb == Verb::Move => self.access(index, &mut then)?,
            // An operation on memory goes through a register.
            None if instruction.stores() => {
                let scratch = Arg::from(self.draft.borrow(self.shape, index..index)?);
                lines = self.writer.write(operation.verb, self.shape, &scratch, &sources)?;
                std::mem::replace(&mut sources, vec![scratch]).remove(0)
            }
            None => {
                self.draft.discard(index)?;
                self.vector_for(graph.result(index)?)?.into()
            }
        };
        let verb = if lines.is_empty() { operation.verb } else { Verb::Move };
        lines.extend(self.in_place(index, verb, &to, &sources)?);
        self.draft.replace(index, [lines, then].concat())
    }

    /// Goes by way of another register where the destination would be spoilt too early.
    fn in_place(&mut self, index: usize, verb: Verb, to: &Arg, sources: &[Arg]) -> Option<Vec<String>> {
        self.writer.write(verb, self.shape, to, sources).or_else(|| {
            let scratch = Arg::from(self.draft.borrow(self.shape, index..index)?);
            Some(
                [
                    self.writer.write(verb, self.shape, &scratch, sources)?,
                    self.writer.write(Verb::Move, self.shape, to, &[scratch])?,
                ]
                .concat(),
            )
        })
    }
}
