//! One form with LLVM's figures, and whether a model needs an entry for it.

use super::accesses::Accesses;
use super::ports::Pressure;
use super::table::Row;
use crate::isa::{Instruction, Masking, Operand, RegisterClass, register_operands};
use crate::model::{Cost, Model};
use crate::units::Port;

pub struct Form {
    pub instruction: Instruction,
    /// Its operands as a model spells them.
    pub words: Vec<String>,
    pub row: Row,
}

/// Orders forms so that each follows those whose entries it can inherit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub memory: bool,
    pub masked: bool,
    pub broadcast: bool,
}

impl Kind {
    pub fn is_plain_register(self) -> bool {
        self == Self::default()
    }
}

/// What an entry says.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figures {
    pub latency: Option<u32>,
    pub pressure: Pressure,
    pub slots: u32,
}

/// LLVM's load latency varies by this much between forms of one register class. Taking its totals literally would
/// charge the difference to the operation, and so to every chain through a register input.
pub const LOAD_LATENCY_SPREAD: u32 = 2;

impl Form {
    pub fn new(instruction: Instruction, row: Row) -> Self {
        Self { words: Self::words(&instruction), instruction, row }
    }

    pub fn words(instruction: &Instruction) -> Vec<String> {
        instruction.operands.iter().map(Operand::to_string).collect()
    }

    pub fn kind(&self) -> Kind {
        let mut kind = Kind::default();
        for operand in &self.instruction.operands {
            match operand {
                Operand::Register(register) => kind.masked |= register.masking != Masking::None,
                Operand::Memory(memory) => {
                    kind.memory = true;
                    kind.masked |= memory.masking != Masking::None;
                    kind.broadcast |= memory.broadcast;
                }
                Operand::Immediate(_) | Operand::Label | Operand::Shift(_) | Operand::Keyword(_) => {}
            }
        }
        kind
    }

    pub fn memory_position(&self) -> Option<usize> {
        self.instruction.operands.iter().position(|operand| matches!(operand, Operand::Memory(_)))
    }

    /// Equal for forms that differ only in the operand at `position`.
    pub fn key_without(&self, position: usize) -> (&str, &[String], &[String]) {
        (&self.instruction.mnemonic, &self.words[..position], &self.words[position + 1..])
    }

    /// The class of the widest register operand.
    pub fn data_class(&self) -> Option<RegisterClass> {
        let registers = register_operands(&self.instruction.operands);
        registers.max_by_key(|register| register.bits).map(|register| register.class)
    }

    /// The figures to list for this form, unless `model` already gives them.
    pub fn entry(&self, model: &Model, ports: &[String], accesses: &Accesses) -> Option<Figures> {
        let cost = model.cost(&self.instruction);
        let loads = self.instruction.loads();
        let stores = self.instruction.stores();
        // Whether the model so far can cost this form from its other entries.
        let known = cost.guess.is_none() && !self.kind().is_plain_register();
        let wanted = accesses.complete_pressure(self);
        let same_ports = known && pressure(&cost, model, ports) == wanted;
        let load_latency = if loads { cost.load_latency.0 as u32 } else { 0 };
        let inherited = load_latency + cost.latency.0 as u32;
        let latency = self.row.latency.map(|listed| {
            // An operation takes at least a cycle after its load.
            let least = load_latency + u32::from(!self.instruction.transfer);
            if stores {
                return if known { inherited } else { listed.saturating_sub(accesses.store_latency).max(least) };
            }
            // Where LLVM forgot the load's ports, its latency lacks the load too.
            let has_load = wanted == self.row.pressure;
            if !loads || accesses.load_store && has_load {
                return listed;
            }
            let spread = if same_ports { LOAD_LATENCY_SPREAD } else { 1 };
            if known && (listed.abs_diff(inherited) <= spread || !has_load) { inherited } else { listed.max(least) }
        });
        let figures = Figures { latency, pressure: wanted, slots: self.slots(accesses) };
        (!same_ports || latency != Some(inherited)).then_some(figures)
    }

    /// LLVM counts micro-ops as they execute; a load or a store's second half is dispatched fused with another.
    fn slots(&self, accesses: &Accesses) -> u32 {
        // Arm cores split an instruction only after dispatch, unless it has a long list of registers.
        if accesses.load_store {
            let followers = self.instruction.operands.iter().map(|operand| match operand {
                Operand::Register(register) => u32::from(register.followers),
                _ => 0,
            });
            return self.row.micro_ops.clamp(1, 1 + followers.max().unwrap_or(0) / 2);
        }
        let loads = u32::from(self.instruction.loads());
        let stores = u32::from(self.instruction.stores());
        let fused = loads * accesses.load_micro_ops + stores * accesses.store_micro_ops;
        let least = 1 + loads * stores * accesses.store_micro_ops;
        self.row.latency.map_or(least, |_| self.row.micro_ops.saturating_sub(fused).max(least))
    }
}

/// All the work of `cost`, with ports numbered as in `ports`.
pub fn pressure(cost: &Cost, model: &Model, ports: &[String]) -> Pressure {
    let renumber = |port: Port| ports.iter().position(|name| *name == model.ports[port.index()]);
    let mut pressure = Pressure::default();
    for work in cost.load.iter().chain(&cost.execute).chain(&cost.store) {
        let ports = work.ports.iter().filter_map(renumber).map(|index| Port(index as u8)).collect();
        pressure.add(ports, work.cycles.0 as u32);
    }
    pressure
}
