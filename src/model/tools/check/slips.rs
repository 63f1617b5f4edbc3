//! Figures that are well formed, but that a CPU is unlikely to have.
//!
//! LLVM's tables are written a class of instructions at a time, so a form that falls into the wrong class stands out
//! among its relatives. No table of right answers is needed to see that one of these two entries is wrong:
//!
//! ```text
//! vpmulld xmm, xmm, xmm    latency 10
//! vpmulld ymm, ymm, ymm    latency 4      twice the work in less time
//! ```
//!
//! The figures in force are judged, so a correction in a later file ends the finding. Each rule leaves out the cases in
//! which real CPUs break it, and says so where it does.

use std::collections::BTreeSet;

use crate::isa::{
    Instruction, Keyword, KnownForms, MemoryOperand, Operand, RegisterClass, RegisterFile, RegisterOperand,
    register_operands,
};
use crate::model::load::layer::Layer;
use crate::model::schema::pattern::Shape;
use crate::model::schema::ports;
use crate::model::tools::flatten::{self, Form};
use crate::model::{EntryId, Model};
use crate::units::{Cycles, PortUses};

/// A figure must exceed another by this factor to count as slower. Measured ones scatter by less.
const MARGIN: f64 = 1.1;
/// From this latency on, an operation has several steps, and each width may have its own sequence of them.
const LONG_LATENCY: Cycles = Cycles(8.0);
/// The margin for such latencies. Ice Lake's `vpconflictd` was timed at 10 cycles on `xmm`, and at 8 on `ymm`.
const LONG_MARGIN: f64 = 1.25;
/// The most registers that a list can have, whatever their width.
const LONGEST_LIST: u8 = 16;
/// Each form of a name is held against every other. No real instruction has nearly this many entries.
const MOST_ENTRIES: usize = 1000;

/// One unlikely figure.
pub(super) struct Slip {
    /// The entry to report it at: of those that give the figures, the one in the latest file.
    pub entry: EntryId,
    form: String,
    kind: Kind,
}

enum Kind {
    /// It computes something, and no port does the work.
    NoPort,
    /// One micro-op holds every port of a group.
    WholeUnit { ports: PortUses, latency: Cycles },
    /// It is slower than a form that has more to do.
    Slower { than: Relative, form: String, measure: Measure, figures: [Figure; 2] },
}

#[derive(Clone, Copy, PartialEq)]
enum Relative {
    Memory,
    Wider,
}

#[derive(Clone, Copy)]
enum Measure {
    Latency,
    Throughput,
}

#[derive(Clone, Copy)]
struct Figure {
    cycles: Cycles,
    entry: EntryId,
}

/// A form with the figures in force.
struct Costed {
    text: String,
    example: Instruction,
    /// With the load. `None` if it is not known.
    latency: Option<Figure>,
    throughput: Figure,
    /// The ports without those of the load and the store.
    operation: PortUses,
    slots: u16,
    /// The entry with the ports states the throughput too.
    states_throughput: bool,
}

impl Model {
    /// The slips in which a file that `is_checked` has a part.
    pub(super) fn slips(&self, is_checked: impl Fn(&Layer) -> bool) -> Vec<Slip> {
        let mut names = BTreeSet::new();
        for layer in self.layers.iter().filter(|layer| is_checked(layer)) {
            names.extend(layer.entries().flat_map(|(_, entry)| &entry.names));
        }
        let mut slips = Vec::new();
        for name in names {
            let forms = self.costed_forms(name);
            for form in &forms {
                slips.extend(no_port(form).or_else(|| whole_unit(form)));
                for measure in [Measure::Latency, Measure::Throughput] {
                    slips.extend(forms.iter().find_map(|other| slower(form, other, measure)));
                }
            }
        }
        slips.retain(|slip| is_checked(&self.layers[usize::from(slip.entry.layer)]));
        slips
    }

    fn costed_forms(&self, name: &str) -> Vec<Costed> {
        // A name with too many forms to list is not judged.
        if self.layers.iter().flat_map(|layer| layer.named(name)).nth(MOST_ENTRIES).is_some() {
            return Vec::new();
        }
        let mut forms = flatten::pieces(&[self], name).unwrap_or_default();
        // A form such as `any, ymm` only stands for the narrower ones, which are judged themselves.
        let all = forms.clone();
        forms.retain(|form| !all.iter().any(|other| stands_for(form, other)));
        forms.iter().filter_map(|form| self.costed(name, form)).collect()
    }

    /// `None` for a form that no instruction has.
    fn costed(&self, name: &str, form: &Form) -> Option<Costed> {
        let known = KnownForms::shared(self.isa);
        let (mut example, lookup) = self.look_up_form(name, form, known)?;
        let figures = self.whole_figures(&example, form, &lookup);
        let operation = self.compose(&example, &lookup).execute;
        if known.named(name).next().is_some() && form.0.is_some() {
            let real = known.like(name, &example.operands)?;
            if !real.operands.iter().zip(&example.operands).all(|(real, listed)| has_width_of(real, listed)) {
                return None;
            }
            example.idiom = real.idiom;
        }
        for operand in &mut example.operands {
            if let Operand::Register(register @ RegisterOperand { bits: 0, .. }) = operand {
                register.bits = register.class.bits().unwrap_or(0);
            }
        }
        let (with_ports, _) = lookup.first(|entry| entry.ports.as_ref())?;
        let with_latency = lookup.first(|entry| entry.latency).map_or(with_ports, |(found, _)| found);
        figures.likely.then(|| Costed {
            text: form.text(name),
            latency: figures.latency.map(|cycles| Figure { cycles, entry: with_latency.id }),
            throughput: Figure { cycles: ports::throughput(&figures.ports), entry: with_ports.id },
            operation,
            slots: figures.slots,
            states_throughput: with_ports.entry.throughput.is_some(),
            example,
        })
    }

    pub(super) fn describe_slip(&self, Slip { entry, form, kind }: &Slip) -> String {
        match kind {
            Kind::NoPort => format!("no port: `{form}` does work, but uses no port"),
            Kind::WholeUnit { ports, latency } => format!(
                "whole unit: `{form}` is one micro-op of latency {latency}, but books {}; is one of these ports meant?",
                self.describe_ports(ports)
            ),
            Kind::Slower { than, form: other, measure, figures } => {
                let title = match than {
                    Relative::Memory => "slower than its memory form",
                    Relative::Wider => "slower than a wider form",
                };
                let measure = match measure {
                    Measure::Latency => "latency",
                    Measure::Throughput => "throughput",
                };
                let [own, others] = figures.map(|figure| {
                    let cycles = (figure.cycles.0 * 100.0).round() / 100.0;
                    let place = self.entry(figure.entry);
                    if figure.entry == *entry {
                        cycles.to_string()
                    } else {
                        format!("{cycles} ({}:{})", place.file, place.line)
                    }
                });
                format!("{title}: `{form}` has {measure} {own}, but `{other}` has {others}")
            }
        }
    }
}

/// Whether `general` leaves open a kind or a width of operand that `special` names.
fn stands_for(general: &Form, special: &Form) -> bool {
    let is_open = |shapes: (&Shape, &Shape)| match shapes {
        (Shape::Any, other) => *other != Shape::Any,
        (Shape::Register(a), Shape::Register(b)) => a.bits.is_none() && b.bits.is_some(),
        (Shape::Memory(a), Shape::Memory(b)) => a.bits.is_none() && b.bits.is_some(),
        _ => false,
    };
    general != special
        && general.covers(special)
        && (general.0.is_none() || general.shapes().iter().zip(special.shapes()).any(is_open))
}

/// A listed operand without a width has them all.
fn has_width_of(real: &Operand, listed: &Operand) -> bool {
    match (real, listed) {
        (Operand::Register(real), Operand::Register(listed)) => listed.bits == 0 || listed.bits == real.bits,
        (Operand::Memory(real), Operand::Memory(listed)) => listed.bits == 0 || listed.bits == real.bits,
        _ => true,
    }
}

fn has_memory_operand(instruction: &Instruction) -> bool {
    instruction.operands.iter().any(|operand| matches!(operand, Operand::Memory(_)))
}

fn no_port(form: &Costed) -> Option<Slip> {
    let is_data = |register: &&RegisterOperand| register.class.file() != RegisterFile::Other;
    let registers = register_operands(&form.example.operands).filter(is_data).count();
    // An instruction that controls the system has one register at most. It names what it controls, or is a guess.
    let controls_system = form.latency.is_none() || form.example.operands.contains(&Operand::Keyword(Keyword::Option));
    let computes = (registers > 1 || (registers == 1 && !controls_system)) && form.example.idiom.is_none();
    // A latency of 0 is how a model says that the renamer does the work.
    let is_renamed = form.latency.is_some_and(|latency| latency.cycles == Cycles::ZERO);
    let is_free = form.throughput.cycles == Cycles::ZERO && !form.states_throughput;
    let slip = || Slip { entry: form.throughput.entry, form: form.text.clone(), kind: Kind::NoPort };
    (computes && is_free && !is_renamed).then(slip)
}

/// A micro-op runs on one port, and does not hold it for longer than its result takes. Two cycles are let pass, since
/// a vector may go through in halves. An entry that states its throughput means it.
fn whole_unit(form: &Costed) -> Option<Slip> {
    if form.slots != 1 || form.states_throughput || has_memory_operand(&form.example) {
        return None;
    }
    let latency = form.latency?.cycles;
    let mut ports = form.operation.clone();
    ports.retain(|work| work.ports.len() > 2 && work.cycles.0 == work.ports.len() as f64 && work.cycles > latency);
    if ports.is_empty() {
        return None;
    }
    Some(Slip { entry: form.throughput.entry, form: form.text.clone(), kind: Kind::WholeUnit { ports, latency } })
}

fn slower(form: &Costed, other: &Costed, measure: Measure) -> Option<Slip> {
    let figures = match measure {
        Measure::Latency => [form.latency?, other.latency?],
        Measure::Throughput => [form.throughput, other.throughput],
    };
    // A form without an operation is a plain load or store, or is reported for having no port.
    if figures[0].cycles <= figures[1].cycles * MARGIN || other.operation.is_empty() {
        return None;
    }
    let than = relation(&form.example, &other.example)?;
    let is_fair = match (than, measure) {
        (Relative::Memory, Measure::Throughput) => !load_can_save_work(form, other),
        // A store's latency is not that of a result.
        (_, Measure::Latency) if other.example.stores() => false,
        (Relative::Memory, Measure::Latency) => true,
        (Relative::Wider, Measure::Latency) => {
            figures[1].cycles < LONG_LATENCY || figures[0].cycles > figures[1].cycles * LONG_MARGIN
        }
        (Relative::Wider, Measure::Throughput) => true,
    };
    if !is_fair {
        return None;
    }
    let entry = if figures[1].entry.layer > figures[0].entry.layer { figures[1].entry } else { figures[0].entry };
    let kind = Kind::Slower { than, form: other.text.clone(), measure, figures };
    Some(Slip { entry, form: form.text.clone(), kind })
}

/// What `other` is to `form`, if it has at least as much to do.
fn relation(form: &Instruction, other: &Instruction) -> Option<Relative> {
    if form.operands.len() != other.operands.len() {
        return None;
    }
    let differing: Vec<_> = form.operands.iter().zip(&other.operands).filter(|(a, b)| a != b).collect();
    if let [(Operand::Register(register), Operand::Memory(memory))] = differing[..] {
        // A vector register may stand for a scalar in memory.
        let is_part = register.class.file() == RegisterFile::Vector && memory.bits < register.bits;
        let fits = register.bits == 0 || memory.bits == 0 || memory.bits == register.bits || is_part;
        let is_plain = other.loads() && !memory.broadcast && memory.masking == register.masking;
        return (fits && is_plain && !has_memory_operand(form)).then_some(Relative::Memory);
    }
    let is_wider = |&(narrow, wide): &(&Operand, &Operand)| match (narrow, wide) {
        (Operand::Register(narrow), Operand::Register(wide)) => is_wider_register(narrow, wide),
        (Operand::Memory(narrow), Operand::Memory(wide)) => {
            narrow.bits >= 32 && narrow.bits < wide.bits && *narrow == MemoryOperand { bits: narrow.bits, ..*wide }
        }
        _ => false,
    };
    (!differing.is_empty() && differing.iter().all(is_wider) && has_telling_widths(form)).then_some(Relative::Wider)
}

/// Registers of under 32 bits are left out, since merging into the rest of the register often costs more.
fn is_wider_register(narrow: &RegisterOperand, wide: &RegisterOperand) -> bool {
    let is_alike = *narrow == RegisterOperand { class: narrow.class, bits: narrow.bits, ..*wide };
    is_alike && narrow.class.file() == wide.class.file() && (32..wide.bits).contains(&narrow.bits)
}

/// Whether the widths of its registers say how much work it is. A scalable vector holds more elements if they are
/// narrow, newer cores run MMX on fewer ports, and a long list of wide registers may not exist.
fn has_telling_widths(instruction: &Instruction) -> bool {
    register_operands(&instruction.operands).all(|register| {
        let is_plain = !matches!(register.class, RegisterClass::Mm | RegisterClass::Unnamed);
        is_plain && !register.class.is_scalable() && register.followers < LONGEST_LIST
    })
}

/// A load puts its value in any lane of any register file, for which a register operand may need a micro-op.
fn load_can_save_work(register_form: &Costed, memory_form: &Costed) -> bool {
    let registers = || register_operands(&register_form.example.operands);
    let has_mixed_registers = registers().any(|a| registers().any(|b| a.class != b.class));
    let is_partial = |operands: (&Operand, &Operand)| match operands {
        (Operand::Register(register), Operand::Memory(memory)) => memory.bits != 0 && memory.bits < register.bits,
        _ => false,
    };
    let loads_a_part = register_form.example.operands.iter().zip(&memory_form.example.operands).any(is_partial);
    let work = &register_form.operation;
    let is_level_without = |index: usize| {
        let mut rest = work.clone();
        rest.remove(index).cycles <= Cycles::ONE && ports::throughput(&rest) <= memory_form.throughput.cycles * MARGIN
    };
    has_mixed_registers || loads_a_part || (work.len() > 1 && (0..work.len()).any(is_level_without))
}
