//! The varied data that both versions start from. It is seeded, so a verdict can be had again.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::{Float, Versions, offset_of};
use crate::dataflow::Atom;
use crate::host::harness::DATA_ADDRESS;
use crate::host::harness::environment::Environment;
use crate::host::harness::exit::TripControl;
use crate::host::harness::inputs::{Inputs, ORDINARY, Role};
use crate::host::harness::layout::{self, RESERVED_BYTES};
use crate::host::harness::walks::Walk;
use crate::isa::{Locations, Register, RegisterFile};

/// An index that is read from an array stays below this, and so within the margin around the array that it indexes.
const INDICES: i64 = 16;
/// The arena repeats after this many words. It is a prime, so that no stride meets the same values again soon.
const PERIOD: usize = 8191;
/// A loop that has no stack of its own gets the end of the reserved page.
const STACK: i64 = DATA_ADDRESS as i64 + RESERVED_BYTES - 64;

#[derive(Clone, Copy)]
enum Kind {
    /// Numbers from 2/3 to 3/2, whose products stay near 1. Without a sign, square roots of them are numbers too.
    Floats {
        float: Float,
        signed: bool,
    },
    AnyBits,
    /// Products of these do not end as zero.
    Odd,
    /// A long `or` of these does not end as all ones, nor a long `and` of the next as zero.
    FewOnes,
    FewZeros,
}

impl Kind {
    fn word(self, random: &mut Rng) -> u64 {
        match self {
            Self::Floats { float, signed } => {
                let mut number = || {
                    let sign = if signed && random.bool() { -1.0 } else { 1.0 };
                    sign * 1.5f64.powf(2.0 * random.f64() - 1.0)
                };
                let low = u64::from((number() as f32).to_bits());
                match float {
                    Float::Single => u64::from((number() as f32).to_bits()) << 32 | low,
                    // Its lower half is an ordinary `f32` too.
                    Float::Double => number().to_bits() >> 32 << 32 | low,
                }
            }
            Self::AnyBits => random.u64(..),
            Self::Odd => random.u64(..) | 0x0101_0101_0101_0101,
            Self::FewOnes => 1u64.checked_shl(random.u32(..256)).unwrap_or(0),
            Self::FewZeros => !Self::FewOnes.word(random),
        }
    }
}

/// An arena that is full of one kind of data.
pub struct Filling {
    kind: Kind,
    seed: u64,
    arena: Vec<u8>,
}

/// The kinds of data that suit the loop, in arenas of `bytes`.
pub fn fillings(versions: &Versions, bytes: usize) -> impl Iterator<Item = Filling> {
    let widest = [Float::Double, Float::Single].into_iter().find(|&float| versions.floats.contains(&Some(float)));
    let kinds = match widest {
        Some(float) => [false, true, false, true].map(|signed| Kind::Floats { float, signed }),
        None => [Kind::AnyBits, Kind::Odd, Kind::FewOnes, Kind::FewZeros],
    };
    kinds.into_iter().zip(1..).map(move |(kind, seed)| {
        let mut random = Rng::with_seed(seed);
        let period: Vec<u8> = (0..PERIOD).flat_map(|_| kind.word(&mut random).to_le_bytes()).collect();
        let mut arena = period.repeat(bytes.div_ceil(period.len()));
        arena.truncate(bytes);
        Filling { kind, seed, arena }
    })
}

/// The state before one run.
pub struct Start {
    pub arena: Vec<u8>,
    /// The registers that hold pointers and counters, and so no result.
    pub steering: Locations,
    pub stack_pointer: i64,
    /// The type of each element that the original stores, by its offset. Integers are taken four bytes at a time.
    pub stored: FxHashMap<usize, Option<Float>>,
    /// The offsets of the counters and pointers that the loop keeps in memory.
    pub steering_cells: Vec<std::ops::Range<usize>>,
}

impl Start {
    pub fn new(
        filling: &Filling,
        versions: &Versions,
        environment: &Environment,
        control: Option<&TripControl>,
        trips: u64,
    ) -> Self {
        let mut random = Rng::with_seed(filling.seed << 32 | trips);
        let mut inputs = environment.inputs.clone();
        let entry = &inputs.trace.entry;
        let is_steered = |atom: Atom| environment.inputs.roles.contains_key(&atom);
        let is_related = |register: Register| entry.registers.iter().any(|(at, _)| *at == register.first);
        let steers = |register: Register| is_steered(Atom::Register(register.first)) || is_related(register);

        if let Some(control) = control {
            inputs.roles.insert(control.atom, Role::Fixed(control.value(&inputs, trips)));
        }
        inputs.assign([Atom::Register(versions.stack_pointer.first)], Role::Fixed(STACK));
        let in_registers = versions.registers.iter().map(|saved| Atom::Register(saved.register.first));
        let in_slots = entry.slots.iter().flat_map(|slot| slot.value.atoms());
        for atom in in_registers.chain(in_slots).filter(|atom| !matches!(atom, Atom::Symbol(_))) {
            inputs.assign([atom], Role::Fixed(filling.kind.word(&mut random) as i64));
        }

        let mut arena = filling.arena.clone();
        let mut steering_cells = Vec::new();
        for cell in layout::place_inputs(&inputs, trips, &mut arena) {
            write(&mut arena, offset_of(cell.address), cell.bytes as usize, cell.value);
            let slot = entry.slots.iter().find(|slot| inputs.evaluate(&slot.address) == cell.address);
            if cell.atom.is_some() || slot.is_some_and(|slot| slot.value.atoms().any(is_steered)) {
                steering_cells.push(offset_of(cell.address)..offset_of(cell.address + cell.bytes));
            }
        }
        vary_streams(&inputs, trips, &mut arena, &mut random);
        for saved in &versions.registers {
            let is_data = saved.register.file == RegisterFile::Vector && !steers(saved.register);
            let bytes = if is_data { 8 } else { saved.bytes };
            write(&mut arena, saved.offset, bytes, inputs.initial(saved.register.first));
        }
        arena[versions.entered] = 0;

        Self {
            arena,
            steering: versions.registers.iter().map(|saved| saved.register).filter(|&it| steers(it)).collect(),
            stack_pointer: inputs.initial(versions.stack_pointer.first),
            stored: stored(&inputs, versions, trips),
            steering_cells,
        }
    }
}

/// A cell of more than 8 bytes has the value repeated.
fn write(arena: &mut [u8], offset: usize, bytes: usize, value: i64) {
    for element in arena[offset..][..bytes].chunks_mut(8) {
        element.copy_from_slice(&value.to_le_bytes()[..element.len()]);
    }
}

/// For timing, the indices and the divisors that come from an array are all the same. This gives each its own value.
fn vary_streams(inputs: &Inputs, trips: u64, arena: &mut [u8], random: &mut Rng) {
    for walk in Walk::all(inputs) {
        let atom = Atom::Loaded(walk.first().position);
        let values = match inputs.roles.get(&atom) {
            _ if !inputs.trace.is_streamed(atom) => continue,
            Some(Role::Fixed(0)) => 0..INDICES,
            Some(Role::Fixed(ORDINARY)) => 1..INDICES,
            _ => continue,
        };
        for placed in walk.places(trips).filter(|placed| placed.access.fresh) {
            write(arena, offset_of(placed.address), placed.access.bytes as usize, random.i64(values.clone()));
        }
    }
}

fn stored(inputs: &Inputs, versions: &Versions, trips: u64) -> FxHashMap<usize, Option<Float>> {
    let mut stored = FxHashMap::default();
    for walk in Walk::all(inputs).iter().filter(|walk| walk.first().stores) {
        let float = versions.floats[walk.first().position];
        for placed in walk.places(trips) {
            // A store by an index may land on any of the elements that the indices reach.
            let bytes = placed.access.bytes * if walk.wanders { INDICES } else { 1 };
            for address in (placed.address..placed.address + bytes).step_by(float.map_or(4, Float::bytes)) {
                stored.insert(offset_of(address), float);
            }
        }
    }
    stored
}
