//! The values that a block computes, and the registers that each could live in.
//!
//! A value is one write of one location. Values form a *group* if they can only be renamed together: the operand of
//! `mls` that is read and written, the four registers of an `st4`, the halves of a `q` register on 32-bit Arm. Renaming
//! adds one *shift* to every location of a group, which keeps equal registers equal and neighbours neighbours. A group
//! that an instruction or the code around the block needs in its own registers has only the shift 0, and is *pinned*.

use rustc_hash::FxHashMap;

use super::block::Block;
use super::pointers::Pointers;
use crate::isa::{
    Access, Arg, Isa, Lanes, Location, Locations, Register, RegisterFile, SHORTEST_VECTOR_BITS, UpperState,
    element_bits, register_operands,
};

/// Every ISA's registers fit in this many locations.
pub const LOCATIONS: u8 = 128;

pub struct Value {
    /// The instruction that writes it.
    pub writer: usize,
    pub location: Location,
    pub file: RegisterFile,
    /// Each instruction that reads it, with 1 if that is in the next iteration and else 0.
    pub readers: Vec<(usize, i32)>,
    pub is_live_out: bool,
    pub group: usize,
}

impl Value {
    pub fn is_carried(&self) -> bool {
        self.readers.iter().any(|&(_, distance)| distance > 0)
    }

    pub fn is_dead(&self) -> bool {
        self.readers.is_empty() && !self.is_live_out
    }
}

#[derive(Default)]
pub struct Group {
    pub values: Vec<usize>,
    /// The first is 0.
    pub shifts: Vec<i32>,
}

/// A register as an operand names it.
pub struct Mention {
    pub position: u8,
    /// Its place among the operand's registers.
    pub nth: usize,
    pub register: Register,
    /// One of the values that it stands for.
    pub value: usize,
}

pub struct Values {
    pub all: Vec<Value>,
    pub groups: Vec<Group>,
    /// By instruction.
    pub mentions: Vec<Vec<Mention>>,
    /// The locations that groups can be moved to.
    pub usable: Locations,
    /// Pairs of an instruction and a writer, of whose value it keeps a part that nothing reads.
    pub false_reads: Vec<(usize, usize)>,
}

/// Joins values into groups, as a forest in which each points towards its group's root.
struct Joiner {
    parents: Vec<usize>,
    pinned: Vec<usize>,
}

impl Joiner {
    fn root(&mut self, mut value: usize) -> usize {
        while self.parents[value] != value {
            self.parents[value] = self.parents[self.parents[value]];
            value = self.parents[value];
        }
        value
    }

    /// `None` stands for a location that the block does not write, which pins the others.
    fn join(&mut self, values: &[Option<usize>]) {
        let mut known = values.iter().flatten();
        let Some(&first) = known.next() else { return };
        for &other in known {
            let root = self.root(other);
            self.parents[root] = self.root(first);
        }
        if values.contains(&None) {
            self.pinned.push(first);
        }
    }
}

impl Values {
    pub fn of(block: &Block, pointers: &Pointers) -> Self {
        let mut values = Self {
            all: Vec::new(),
            groups: Vec::new(),
            mentions: Vec::new(),
            usable: block.spare,
            false_reads: Vec::new(),
        };
        for (writer, instruction) in block.instructions() {
            let mut seen = Locations::NONE;
            for register in instruction.written_registers() {
                for location in register.locations().filter(|&location| !seen.meets(location)) {
                    let file = register.file;
                    values.all.push(Value {
                        writer,
                        location,
                        file,
                        readers: Vec::new(),
                        is_live_out: false,
                        group: 0,
                    });
                }
                seen |= register.into();
            }
        }
        let mut joiner = Joiner { parents: (0..values.all.len()).collect(), pinned: Vec::new() };
        let bound = block.bound_to_previous();
        for (index, instruction) in block.instructions() {
            let is_bound = bound[index] || block.isa.binds_next(instruction) > 0;
            values.add_instruction(block, pointers, index, is_bound, &mut joiner);
        }
        values.pin_for_surroundings(block, pointers, &mut joiner);
        values.form_groups(block, &mut joiner);
        values
    }

    /// The value that instruction `index` finds in `location`, with 1 if it is from the iteration before.
    fn reaching(&self, index: usize, location: Location) -> Option<(usize, i32)> {
        let earlier = self.all.partition_point(|value| value.writer < index);
        let is_there = |value: &Value| value.location == location;
        let same_iteration = self.all[..earlier].iter().rposition(is_there).map(|value| (value, 0));
        same_iteration.or_else(|| self.all.iter().rposition(is_there).map(|value| (value, 1)))
    }

    fn written(&self, index: usize, location: Location) -> Option<usize> {
        self.reaching(index + 1, location).map(|(value, _)| value).filter(|&value| self.all[value].writer == index)
    }

    fn add_instruction(
        &mut self,
        block: &Block,
        pointers: &Pointers,
        index: usize,
        is_bound: bool,
        joiner: &mut Joiner,
    ) {
        let instruction = block.instruction(index);
        let overwritten = overwritten_by_lanes(block, index);
        let read = instruction.reads.iter().map(|read| read.register).chain(instruction.address_registers());
        let mut read: Vec<Location> = read.flat_map(Register::locations).collect();
        if let Some(location) = overwritten {
            read.retain(|&other| other != location);
            self.false_reads.extend(self.reaching(index, location).map(|(value, _)| (index, self.all[value].writer)));
        }
        for &location in read.iter().filter(|&&location| !pointers.slides_along(index, location)) {
            if let Some((value, distance)) = self.reaching(index, location) {
                self.all[value].readers.push((index, distance));
            }
        }

        // What no operand names, or one that cannot be changed, stays where it is.
        let is_narrow = block.asm(index).is_some_and(|asm| asm.mnemonic.ends_with(".n"));
        let mentions = if is_bound || is_narrow { Vec::new() } else { self.mentions_of(block, index, &read, joiner) };
        let named: Locations = mentions.iter().map(|mention| mention.register).collect();
        let accesses = instruction.reads.iter().chain(&instruction.writes);
        let implicit: Locations = accesses.filter(|it| it.operand.is_none()).map(|it| it.register).collect();
        let is_fixed = |location: Location| implicit.meets(location) || !named.meets(location);
        for &location in read.iter().filter(|&&location| is_fixed(location)) {
            joiner.pinned.extend(self.reaching(index, location).map(|(value, _)| value));
        }
        for location in instruction.written_registers().flat_map(Register::locations) {
            if is_fixed(location) {
                joiner.pinned.extend(self.written(index, location));
            }
        }
        self.mentions.push(mentions);
    }

    /// Also joins the values that one operand stands for. `read` has the locations whose old values it needs.
    fn mentions_of(&self, block: &Block, index: usize, read: &[Location], joiner: &mut Joiner) -> Vec<Mention> {
        let instruction = block.instruction(index);
        let mut mentions = Vec::new();
        let Some(editor) = &block.editors[index] else { return mentions };
        // Most SVE instructions that name their destination as a source must do so.
        let repeats_destination = register_operands(&instruction.operands).any(|operand| operand.class.is_scalable());
        let stepped: Locations = instruction.write_backs.iter().map(|write_back| write_back.base).collect();
        for position in 0..instruction.operands.len() as u8 {
            let Ok(mut operand) = editor.operand(position).cloned() else { continue };
            let at_position = |accesses: &[Access]| -> Locations {
                accesses.iter().filter(|it| it.operand == Some(position)).map(|it| it.register).collect()
            };
            let (reads, writes) = (at_position(&instruction.reads), at_position(&instruction.writes));
            let is_list = matches!(operand, Arg::Vector(_));
            let mut together = Vec::new();
            for (nth, &mut register) in operand.registers_mut().into_iter().enumerate() {
                let start = together.len();
                for location in register.locations() {
                    let is_read = read.contains(&location);
                    // An idiom such as `xor eax, eax` names its destination again, without reading it.
                    let is_written = (writes | stepped).meets(location) || repeats_destination || !is_read;
                    let new = if is_written { self.written(index, location) } else { None };
                    if new.is_some() {
                        together.push(new);
                    }
                    if new.is_none() || is_read && (reads.meets(location) || !writes.meets(location)) {
                        together.push(self.reaching(index, location).map(|(value, _)| value));
                    }
                }
                if let Some(&value) = together[start..].iter().flatten().next() {
                    mentions.push(Mention { position, nth, register, value });
                }
                if !is_list {
                    joiner.join(&together);
                    together.clear();
                }
            }
            joiner.join(&together);
        }
        mentions
    }

    /// Pins what enters or leaves the block, and finds the locations that other values may take.
    fn pin_for_surroundings(&mut self, block: &Block, pointers: &Pointers, joiner: &mut Joiner) {
        let mut seen = Locations::NONE;
        for value in self.all.iter_mut().rev() {
            value.is_live_out = block.live_out.meets(value.location) && !seen.meets(value.location);
            seen |= value.location.into();
        }
        let mut reserved = block.isa.fixed_registers();
        reserved |= pointers.all.iter().map(|pointer| pointer.location).collect();
        // Old instructions keep the upper lanes that new ones clear, which the values do not show.
        let states = || block.instructions().map(|(_, instruction)| instruction.upper_state);
        let mixes_encodings = states().any(|state| state == UpperState::Kept)
            && states().any(|state| matches!(state, UpperState::Zeroed | UpperState::Written));
        for value in &self.all {
            let is_renamed =
                value.file == RegisterFile::General || value.file == RegisterFile::Vector && !mixes_encodings;
            // The gaps in the life of such a value are not where the kernel has them, in a prologue or an epilogue.
            if !is_renamed || block.is_pipelined() && (value.is_carried() || value.is_live_out) {
                reserved |= value.location.into();
            }
        }
        self.usable = (block.spare | seen) - reserved;
        for (number, value) in self.all.iter().enumerate() {
            if value.is_live_out || value.is_carried() || reserved.meets(value.location) {
                joiner.pinned.push(number);
            }
        }
    }

    fn form_groups(&mut self, block: &Block, joiner: &mut Joiner) {
        let mut numbers = FxHashMap::default();
        for number in 0..self.all.len() {
            let group = *numbers.entry(joiner.root(number)).or_insert(self.groups.len());
            if group == self.groups.len() {
                let others = (0..LOCATIONS).filter(|&to| self.usable.meets(Location(to)));
                let shifts = others.map(|to| i32::from(to) - i32::from(self.all[number].location.0));
                let shifts = [0].into_iter().chain(shifts.filter(|&shift| shift != 0)).collect();
                self.groups.push(Group { values: Vec::new(), shifts });
            }
            self.all[number].group = group;
            self.groups[group].values.push(number);
        }
        for &value in &joiner.pinned {
            self.groups[self.all[value].group].shifts.truncate(1);
        }
        let mut known = FxHashMap::default();
        for (index, instruction) in block.instructions() {
            for &Mention { position, register, value, .. } in &self.mentions[index] {
                self.groups[self.all[value].group].shifts.retain(|&shift| {
                    let moved = *known.entry((register, shift)).or_insert_with(|| shifted(block.isa, register, shift));
                    let suits = |moved: Register| {
                        (Locations::from(moved) - self.usable).is_empty()
                            && block.isa.takes_register(instruction, position, moved)
                    };
                    shift == 0 || moved.is_some_and(suits)
                });
            }
        }
    }

    pub fn is_pinned(&self, value: &Value) -> bool {
        self.groups[value.group].shifts.len() == 1
    }
}

/// The register of the same kind whose locations are `shift` further on.
pub fn shifted(isa: Isa, register: Register, shift: i32) -> Option<Register> {
    let number = u8::try_from(i32::from(isa.number_of(register)) + shift / i32::from(register.span)).ok()?;
    let (_, bits) = isa.register_named(register.name)?;
    let moved = isa.named_like(isa.numbered(register.file, number, bits)?, register)?;
    (i32::from(moved.first.0) == i32::from(register.first.0) + shift).then_some(moved)
}

/// The register of which instruction `index` sets one lane, if the instructions after it set all the others before
/// anything reads it. Its old value then does not matter.
fn overwritten_by_lanes(block: &Block, index: usize) -> Option<Location> {
    let (location, mut bytes) = lane_written(block, index)?;
    for later in index + 1..block.len() {
        let instruction = block.instruction(later);
        if instruction.touched().meets(location) {
            bytes |= lane_written(block, later).filter(|&(other, _)| other == location)?.1;
            if bytes == u16::MAX {
                // Only the first of the series starts afresh.
                let previous = (0..index).rfind(|&earlier| block.instruction(earlier).touched().meets(location));
                let continues = previous.and_then(|it| lane_written(block, it)).is_some_and(|it| it.0 == location);
                return (!continues).then_some(location);
            }
        }
    }
    None
}

/// The register of which the instruction only replaces a lane, with a bit for each byte of that lane.
fn lane_written(block: &Block, index: usize) -> Option<(Location, u16)> {
    let instruction = block.instruction(index);
    let [write] = instruction.writes[..] else { return None };
    let Arg::Vector(vector) = block.editors[index].as_ref()?.operand(write.operand?).ok()? else { return None };
    let Lanes::One(lane) = vector.lanes else { return None };
    let bits = element_bits(vector.element?)?;
    let is_plain = vector.count.is_none() && !instruction.inputs().meets(write.register);
    let fits = bits * (u16::from(lane) + 1) <= SHORTEST_VECTOR_BITS;
    (is_plain && fits)
        .then(|| (write.register.first, (((1u32 << (bits / 8)) - 1) << (u16::from(lane) * bits / 8)) as u16))
}
