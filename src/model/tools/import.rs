//! The output of ibench and asmbench, as an overlay.

use super::flatten::Form;
use crate::diagnostic::Diagnostic;
use crate::isa::{Instruction, Isa, KnownForms, Offset, Operand, RegisterClass};
use crate::model::cost::lookup::Found;
use crate::model::schema::pattern::{AddressShape, MemoryShape, Pattern, Shape};
use crate::model::schema::ports;
use crate::model::{EntryId, EntryText, Model};
use crate::units::{Cycles, Line, PortUses};
use crate::yaml::{self, Invalid, Value};

/// How far a measurement may be from the round figure that it is taken for.
const TOLERANCE: f64 = 0.05;
const MAX_PER_CYCLE: f64 = 16.0;

/// How the benchmarks name the operands of one ISA.
struct Notation {
    isa: Isa,
    /// Each letter with our word.
    words: &'static [(&'static str, &'static str)],
    address_class: RegisterClass,
    address_letters: &'static str,
}

const NOTATIONS: [Notation; 2] = [
    Notation {
        isa: Isa::X86,
        words: &[("r", "gpr"), ("x", "xmm"), ("y", "ymm"), ("z", "zmm"), ("i", "imm")],
        address_class: RegisterClass::Gpr,
        address_letters: "bois",
    },
    Notation {
        isa: Isa::AArch64,
        words: &[
            ("w", "w"),
            ("x", "x"),
            ("b", "b"),
            ("h", "h"),
            ("s", "s"),
            ("d", "d"),
            ("q", "q"),
            ("i", "imm"),
            ("v", "v.d"),
            ("vb", "v.b"),
            ("vh", "v.h"),
            ("vs", "v.s"),
            ("vd", "v.d"),
        ],
        address_class: RegisterClass::X,
        address_letters: "boisrp",
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Quantity {
    Latency,
    Throughput,
}

struct Measured {
    name: String,
    form: Form,
    line: Line,
    latency: Option<Cycles>,
    throughput: Option<Cycles>,
}

impl Model {
    /// This model with the results in its top file, and a diagnostic for each doubtful or unreadable line.
    pub fn import(&self, output: &str) -> Result<(Self, Vec<Diagnostic>), Diagnostic> {
        let notation = NOTATIONS.iter().find(|notation| notation.isa == self.isa);
        let notation =
            notation.ok_or_else(|| Diagnostic::error(format!("the benchmarks have no forms for {}", self.isa)))?;
        let (forms, mut diagnostics) = notation.read(output);
        if forms.is_empty() {
            let cause = "found no results of ibench (`vaddpd-x_x_x-TP: 0.5`) or asmbench (`Latency: 4.0 cy`)";
            return Err(diagnostics.into_iter().next().unwrap_or(Diagnostic::error(cause)));
        }
        let mut imported = self.clone();
        let known = KnownForms::shared(self.isa);
        for measured in &forms {
            let example = example(measured, known);
            let cost = self.cost(&example);
            let listed = cost.ports();
            let ports = measured.throughput.map_or(listed.clone(), |throughput| fitted(&listed, throughput));
            let note = match (&cost.guess, ports == listed) {
                (Some(_), _) if self.resolve(&example).1.is_some() => {
                    Some("is not in the model, so its ports are a guess".to_owned())
                }
                (_, false) => Some(format!(
                    "has throughput {:.2} in the model, so its port cycles are scaled",
                    ports::throughput(&listed)
                )),
                _ => None,
            };
            let operands = yaml::list(measured.form.shapes().iter().map(Shape::as_value));
            // Forms of other widths keep their own ports, unless the measurement says otherwise.
            let gives_ports = note.is_some() || measured.throughput.is_some();
            let mut figures = Vec::new();
            figures.extend(measured.latency.map(|cycles| ("latency", cycles.into())));
            figures.extend(measured.throughput.map(|cycles| ("throughput", cycles.rounded().into())));
            figures.extend(gives_ports.then(|| ("port_pressure", self.ports_value(&ports))));
            imported = imported.with_figures(&example.mnemonic, &operands, &figures, "import")?;

            let form = measured.form.text(&measured.name);
            let mut warn = |message| diagnostics.push(Diagnostic::warning(message).on_line(measured.line));
            if let Some(note) = note {
                imported = imported.with_comment(&format!("`{form}` {note}."))?;
                warn(format!("`{form}` {note}"));
            }
            if let Some(winner) = imported.entry_that_overrides(measured, &example) {
                let EntryText { file, line, .. } = imported.entry(winner);
                warn(format!("the narrower entry at {file}:{line} keeps its own figures for `{form}`"));
            }
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.line);
        Ok((imported, diagnostics))
    }

    /// An entry that was in the overlay already, and still wins over what was imported.
    fn entry_that_overrides(&self, measured: &Measured, example: &Instruction) -> Option<EntryId> {
        let (lookup, _) = self.resolve(example);
        let winner = lookup.found.iter().find(|Found { entry, .. }| {
            let gives_latency = measured.latency.is_some() && entry.latency.is_some();
            let gives_ports = measured.throughput.is_some() && entry.ports.is_some();
            gives_latency || gives_ports
        })?;
        let is_in_overlay = usize::from(winner.id.layer) + 1 == self.layers.len();
        (is_in_overlay && !measured.form.is_covered_by(winner.entry)).then_some(winner.id)
    }
}

/// The benchmarks name no widths, and use whole registers.
fn example(measured: &Measured, known: &KnownForms) -> Instruction {
    let mut operands = measured.form.examples();
    for operand in &mut operands {
        match operand {
            Operand::Register(register) if register.class == RegisterClass::Gpr => register.bits = 64,
            Operand::Register(register) if register.class == RegisterClass::V => register.bits = 128,
            _ => {}
        }
    }
    let real = known.like(&measured.name, &operands);
    for (operand, real) in operands.iter_mut().zip(real.iter().flat_map(|real| &real.operands)) {
        match (operand, real) {
            (Operand::Memory(memory), Operand::Memory(real)) => memory.bits = real.bits,
            (Operand::Register(register), Operand::Register(real)) => register.bits = real.bits,
            _ => {}
        }
    }
    let mnemonic = measured.name.as_str().into();
    Instruction { mnemonic, operands: operands.into_iter().collect(), idiom: None, ..real.cloned().unwrap_or_default() }
}

/// `uses` with this throughput: by changing the busiest ports alone if that is enough, else all.
fn fitted(uses: &PortUses, throughput: Cycles) -> PortUses {
    let is_right = |uses: &PortUses| is_near(ports::throughput(uses).0, throughput.0);
    let mut fitted = uses.clone();
    if is_right(uses) {
        return fitted;
    }
    let busiest = fitted.iter_mut().max_by_key(|work| (work.cycles / work.ports.len() as f64).ticks());
    if let Some(work) = busiest {
        work.cycles = (throughput * work.ports.len() as f64).rounded();
    }
    if !is_right(&fitted) {
        let factor = throughput.0 / ports::throughput(uses).0;
        for (work, old) in fitted.iter_mut().zip(uses) {
            work.cycles = (old.cycles * factor).rounded();
        }
    }
    fitted
}

fn is_near(measured: f64, round: f64) -> bool {
    (measured - round).abs() <= TOLERANCE * round
}

/// The whole number, or for a throughput 1/n, that the measurement stands for.
fn rounded(Cycles(measured): Cycles, quantity: Quantity) -> Option<Cycles> {
    let per_cycle = (1.0 / measured).round().clamp(1.0, MAX_PER_CYCLE);
    let round = if quantity == Quantity::Throughput && measured < 1.0 { 1.0 / per_cycle } else { measured.round() };
    is_near(measured, round).then_some(Cycles(round))
}

impl Notation {
    fn read(&self, output: &str) -> (Vec<Measured>, Vec<Diagnostic>) {
        let (mut forms, mut diagnostics): (Vec<Measured>, _) = (Vec::new(), Vec::new());
        let mut heading = "";
        for (index, text) in output.lines().enumerate() {
            let line = Line::from_index(index);
            let Some((key, rest)) = text.split_once(':').map(|(key, rest)| (key.trim(), rest)) else {
                heading = text.trim();
                continue;
            };
            let (label, quantity) = match (key.to_ascii_lowercase().as_str(), key.rsplit_once('-')) {
                ("latency", _) => (heading, Quantity::Latency),
                ("throughput", _) => (heading, Quantity::Throughput),
                (_, Some((label, "LT" | "lt"))) => (label, Quantity::Latency),
                (_, Some((label, "TP" | "tp"))) => (label, Quantity::Throughput),
                _ => continue,
            };
            let number = yaml::cycles(&Value::from(rest.split_whitespace().next().unwrap_or_default()), "the result");
            let number = number.and_then(|cycles| match quantity {
                Quantity::Throughput if cycles == Cycles::ZERO => Err("a throughput must be above 0".into()),
                _ => Ok(cycles),
            });
            let ((name, form), number) =
                match self.form(&label.to_ascii_lowercase()).and_then(|form| Ok((form, number?))) {
                    Ok(read) => read,
                    Err(cause) => {
                        diagnostics.push(Diagnostic::from(cause).on_line(line));
                        continue;
                    }
                };
            let mut warn = |message| diagnostics.push(Diagnostic::warning(message).on_line(line));
            let cycles = rounded(number, quantity).unwrap_or_else(|| {
                warn(format!("{number} is not within 5% of a round figure; kept as measured"));
                number
            });
            let position = forms.iter().position(|it| it.name == name && it.form == form).unwrap_or_else(|| {
                forms.push(Measured { name, form, line, latency: None, throughput: None });
                forms.len() - 1
            });
            let measured = &mut forms[position];
            let slot = if quantity == Quantity::Latency { &mut measured.latency } else { &mut measured.throughput };
            if let Some(earlier) = slot.replace(cycles).filter(|&earlier| earlier != cycles) {
                warn(format!("this replaces the earlier result {earlier} for `{label}`"));
            }
        }
        (forms, diagnostics)
    }

    /// Reads a label such as `vaddpd-x_x_x`.
    fn form(&self, label: &str) -> Result<(String, Form), Invalid> {
        let (name, operands) = label.split_once('-').unwrap_or((label, ""));
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.') {
            return Err(Invalid(format!("expected a form such as `vaddpd-x_x_x`, not `{label}`")));
        }
        let shape = |code| {
            self.shape(code)
                .ok_or_else(|| Invalid(format!("`{code}` in `{label}` is no {} operand; is --arch right?", self.isa)))
        };
        let shapes = operands.split('_').filter(|code| !code.is_empty()).map(shape).collect::<Result<_, _>>()?;
        Ok((name.to_owned(), Form(Some(shapes))))
    }

    fn shape(&self, code: &str) -> Option<Shape> {
        let Some(parts) = code.strip_prefix('m') else {
            let (_, word) = self.words.iter().find(|(letter, _)| *letter == code)?;
            return Some(Pattern::read(&Value::from(*word), &mut Vec::new()).ok()?.0[0]);
        };
        let has = |letter| parts.contains(letter);
        let write_back = |letter| self.address_letters.contains(letter).then_some(has(letter));
        let address = AddressShape {
            base: Some(has('b').then_some(self.address_class)),
            index: Some(has('i').then_some(self.address_class)),
            offset: (!has('p')).then_some(if has('o') { Offset::Number } else { Offset::None }),
            scaled: Some(has('s')),
            pre_indexed: write_back('r'),
            post_indexed: write_back('p'),
        };
        let address = if parts.is_empty() { AddressShape::default() } else { address };
        parts
            .chars()
            .all(|letter| self.address_letters.contains(letter))
            .then_some(Shape::Memory(MemoryShape { address, ..MemoryShape::default() }))
    }
}
