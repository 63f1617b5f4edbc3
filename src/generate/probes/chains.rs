//! Probes in which each copy of a form waits for the one before.

use super::form::{Form, FormOperand, Place, read};
use super::x86::{self, Storage};
use super::{Probe, ProbeBuilder, Unprobeable};
use crate::generate::PoolError;
use crate::isa::Reg;
use crate::isa::{Instruction, RegisterFile};

const STEPS: usize = 24;
/// Destinations take turns, so that a chain through a destination is this many times shorter than the one timed.
const TURNS: usize = 3;

/// An instruction that carries a chain between the general registers and another place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrossFileMove {
    storage: Storage,
    vex: bool,
    /// It leads to the general registers, not from them.
    pub to_general: bool,
}

/// The chain from `input` to `result`, and the bridges that each step crosses to get from the result back to the input.
pub fn chain(
    form: &Form,
    input: &FormOperand,
    result: &FormOperand,
) -> Result<(Probe, Vec<CrossFileMove>), Unprobeable> {
    let mut builder = ProbeBuilder::new(&[form])?;
    let (scratch, constant, middle) = (builder.general()?, builder.general()?, builder.general()?);
    let mut rings = builder.rings(form, TURNS)?;
    let mut is_direct = input.is_at(result);
    match (input.place, result.place) {
        (Place::Hole(from), Place::Hole(to)) if from != to && input.file == result.file => {
            rings.0[from] = rings.0[to].clone();
            rings.0[from].rotate_right(1);
            is_direct = true;
        }
        (Place::Hole(from), _) => rings.0[from].truncate(1),
        _ => {}
    }
    let storage = |end: &FormOperand, step: usize| match end.place {
        Place::Hole(hole) => Storage::Register(rings.at(step)[hole]),
        Place::Fixed(register) => Storage::Register(register),
        Place::Flag(flag) => Storage::Flag(flag),
    };
    let general = |storage| match storage {
        Storage::Register(register @ Reg { file: RegisterFile::General, .. }) => Some(register),
        _ => None,
    };
    let vex = form.template.is_vex();
    let mut bridges = Vec::new();
    for step in 0..STEPS {
        // The way out stands before the form, so that the loop's own decrement cuts no chain through the flags.
        let (from, to) = (storage(result, step), storage(input, step));
        let via = general(to).or(general(from).and(general(storage(result, step + STEPS - 1)))).unwrap_or(middle);
        let goes_out = !is_direct && general(to).is_none();
        let goes_home = !is_direct && (general(from).is_none() || general(to).is_some());
        if goes_out {
            builder.emitter.emit(x86::from_general(via, to, vex));
        }
        // Cutting a chain resets the flags.
        if input.file != RegisterFile::Flags {
            builder.cut_chains(form, Some(input), scratch);
        }
        builder.emitter.emit(form.template.write(&rings.at(step), step));
        if goes_home {
            builder.emitter.emit(x86::to_general(from, via, constant, vex));
        }
        let crossed = [(goes_home, from, true), (goes_out, to, false)].into_iter().filter(|&(goes, ..)| goes);
        bridges = crossed.map(|(_, storage, to_general)| CrossFileMove { storage, vex, to_general }).collect();
    }
    Ok((builder.finish(STEPS), bridges))
}

/// A chain over `bridge` and back, with its two instructions: the one from the general registers first.
pub fn round_trip(bridge: CrossFileMove) -> Result<(Probe, [Instruction; 2]), Unprobeable> {
    let write = || -> Result<_, PoolError> {
        let mut builder = ProbeBuilder::new(&[])?;
        let (home, constant) = (builder.general()?, builder.general()?);
        let storage = match bridge.storage {
            Storage::Register(register) => Storage::Register(builder.emitter.pool.take(register.file)?),
            flag => flag,
        };
        let pair = [x86::from_general(home, storage, bridge.vex), x86::to_general(storage, home, constant, bridge.vex)];
        pair.iter().cycle().take(2 * STEPS).for_each(|line| builder.emitter.emit(line));
        Ok((builder.finish(STEPS), pair))
    };
    let (probe, [out, home]) = write()?;
    Ok((probe, [read(&out)?, read(&home)?]))
}

/// The plain moves that enter or leave the vector registers where `form` does.
pub fn cross_file_moves(form: &Form) -> impl Iterator<Item = Instruction> {
    let has = |ends: &[FormOperand], vector: bool| ends.iter().any(|end| (end.file == RegisterFile::Vector) == vector);
    let [general, vector] = [RegisterFile::General, RegisterFile::Vector].map(|file| Reg { file, number: 0 });
    let (storage, vex) = (Storage::Register(vector), form.template.is_vex());
    let enters =
        (has(&form.inputs, false) && has(&form.results, true)).then(|| x86::from_general(general, storage, vex));
    let leaves = has(&form.inputs, true) && has(&form.results, false);
    let leaves = leaves.then(|| x86::to_general(storage, general, general, vex));
    enters.into_iter().chain(leaves).filter_map(|text| read(&text).ok())
}

/// Copies that share nothing but a destination, which only a false dependency makes a chain.
pub fn same_destination(form: &Form) -> Result<Probe, Unprobeable> {
    let mut builder = ProbeBuilder::new(&[form])?;
    let (scratch, rings) = (builder.general()?, builder.rings(form, 1)?);
    for step in 0..STEPS {
        builder.cut_chains(form, None, scratch);
        builder.emitter.emit(form.template.write(&rings.at(0), step));
    }
    Ok(builder.finish(STEPS))
}

/// Loads of which each gives the next its address.
pub fn pointer_chase() -> Result<Probe, Unprobeable> {
    let mut builder = ProbeBuilder::new(&[])?;
    let pointer = builder.general()?;
    (0..STEPS).for_each(|_| builder.emitter.emit(x86::load_through_itself(pointer)));
    Ok(builder.finish(STEPS))
}
