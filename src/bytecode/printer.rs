//! The one printer for decoded instructions.

use std::collections::BTreeMap;
use std::ops::Range;

use super::stream::{Decoded, Slot, Value};
use super::table::{OpcodeTable, SlotRole};
use crate::units::{Cycles, Name, PortUse};
use crate::uop::{Carrier, Input, Output, ValueId};

/// What a stream's numbers stand for.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub functions: BTreeMap<u32, String>,
    /// `module:name`, or `native`.
    pub imports: BTreeMap<u32, String>,
    /// The `file:line` of the code from each offset on.
    pub locations: BTreeMap<u32, String>,
}

/// What a part of a listing's line is, so that the screen can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListingToken {
    Offset,
    Mnemonic,
    Number,
    /// Ports, indices or registers in braces.
    Set,
    Comment,
}

/// Byte ranges of a line, in order. What lies between them is plain.
pub type ListingTokens = Vec<(Range<usize>, ListingToken)>;

#[derive(Default)]
pub struct ListingLine {
    pub text: String,
    pub tokens: ListingTokens,
}

impl ListingLine {
    pub fn push(&mut self, token: Option<ListingToken>, text: &str) {
        if let Some(token) = token {
            self.tokens.push((self.text.len()..self.text.len() + text.len(), token));
        }
        self.text += text;
    }
}

pub struct Printer<'a> {
    pub table: &'a OpcodeTable,
    pub names: &'a Names,
    pub ports: &'a [Name],
    pub carriers: &'a [Carrier],
}

pub fn location_line(location: impl std::fmt::Display) -> String {
    format!("        ; {location}")
}

fn joined<T>(items: &[T], separator: &str, show: impl Fn(&T) -> String) -> String {
    items.iter().map(show).collect::<Vec<_>>().join(separator)
}

fn slot(role: SlotRole, slot: Slot) -> String {
    format!("{}%{}", if role == SlotRole::Output { "&" } else { "" }, slot.0)
}

impl Printer<'_> {
    /// `remark` stands after the offset.
    pub fn line(&self, decoded: &Decoded, remark: &str) -> ListingLine {
        let latency = decoded.operands.iter().find_map(|value| match value {
            Value::Latency(latency) => Some(*latency),
            _ => None,
        });
        let mut results = Vec::new();
        let mut operands = Vec::new();

        for value in &decoded.operands {
            let text = self.operand(value, latency);
            match value {
                Value::Results(_) | Value::Slot(SlotRole::Result, _) | Value::Slots(SlotRole::Result, _) => {
                    results.extend(text);
                }
                Value::Index(_) | Value::Latency(_) => {
                    operands.extend(text.map(|text| (Some(ListingToken::Number), text)));
                }
                Value::Indices(_) | Value::Ports(_) => {
                    operands.extend(text.map(|text| (Some(ListingToken::Set), text)));
                }
                _ => operands.extend(text.map(|text| (None, text))),
            }
        }
        let results = if results.is_empty() { String::new() } else { results.join(", ") + " = " };
        let mnemonic = self.table.0.get(&decoded.opcode()).map_or("", |opcode| &opcode.mnemonic);
        let mut line = ListingLine::default();
        line.push(Some(ListingToken::Offset), &format!("{:6}:", decoded.offset));
        if !remark.is_empty() {
            line.push(Some(ListingToken::Comment), remark);
        }
        line.push(None, " ");
        line.push(None, &results);
        line.push(Some(ListingToken::Mnemonic), mnemonic);
        for (index, (token, text)) in operands.iter().enumerate() {
            line.push(None, " ");
            line.push(*token, text);
            if index + 1 < operands.len() {
                line.push(*token, ",");
            }
        }
        line
    }

    /// `None` for an operand that is not printed: an empty list, no latency, or at most one dispatch slot.
    fn operand(&self, value: &Value, latency: Option<Cycles>) -> Option<String> {
        let named = |name: Option<&str>| name.map(|name| format!(" {name}")).unwrap_or_default();
        let text = match value {
            Value::Slot(role, only) => slot(*role, *only),
            Value::Slots(role, slots) => format!("[{}]", joined(slots, ", ", |each| slot(*role, *each))),
            Value::Transfers(pairs) => {
                format!("[{}]", joined(pairs, ", ", |[from, to]| format!("%{}=>%{}", from.0, to.0)))
            }
            Value::Constant(constant) => constant.to_string(),
            Value::Function(index) => format!("@{index}{}", named(self.names.functions.get(index).map(String::as_str))),
            Value::Import(index) => {
                let name = self.names.imports.get(index).map(|name| if name == "native" { "<native>" } else { name });
                format!("@i{index}{}", named(name))
            }
            Value::Dispatch(executable, entry) => format!("@{executable}:{entry}"),
            Value::Block(offset) => format!(":{offset}"),
            Value::Type(element) => element.name().into(),
            Value::Index(index) => format!("#{index}"),
            Value::Indices(indices) => format!("{{{}}}", joined(indices, ",", i32::to_string)),
            Value::Predicate(name) => format!("<{name}>"),
            Value::Results(outputs) if outputs.len() > 1 => {
                format!("[{}]", joined(outputs, ", ", |each| self.output(each)))
            }
            Value::Results(outputs) => joined(outputs, ", ", |each| self.output(each)),
            Value::Inputs(inputs) => joined(inputs, ", ", |each| self.input(each, latency)),
            Value::Ports(uses) => joined(uses, ", ", |used| self.port_use(used)),
            Value::Latency(Cycles::ZERO) | Value::DispatchSlots(0 | 1) => String::new(),
            Value::Latency(latency) => format!("#{latency}"),
            Value::DispatchSlots(slots) => format!("{slots} slots"),
        };
        Some(text).filter(|text| !text.is_empty())
    }

    /// `%3`, or `%3:rax` for a value that a register holds.
    fn value(&self, value: ValueId) -> String {
        match self.carriers.get(value.index()).and_then(|carrier| carrier.name()) {
            Some(name) => format!("%{}:{name}", value.index()),
            None => format!("%{}", value.index()),
        }
    }

    fn port_use(&self, used: &PortUse) -> String {
        let name = |index: usize| self.ports.get(index).map_or_else(|| index.to_string(), Name::to_string);
        let names: Vec<_> = used.ports.iter().map(|port| name(port.index())).collect();
        let times = if used.cycles == Cycles::ONE { String::new() } else { format!("{}*", used.cycles) };
        format!("{times}{{{}}}", names.join(","))
    }
    /// `%3`, or `%3+1` for a result that comes a cycle late.
    fn output(&self, output: &Output) -> String {
        match output.delay {
            Cycles::ZERO => self.value(output.value),
            delay => format!("{}{:+}", self.value(output.value), delay.0),
        }
    }

    /// `%3`, `%3'` from the iteration before, `%3'2` from two before, and `%3#2` with a latency of its own.
    fn input(&self, input: &Input, usual: Option<Cycles>) -> String {
        let age = match input.distance {
            0 => String::new(),
            1 => "'".into(),
            distance => format!("'{distance}"),
        };
        let latency = if Some(input.latency) == usual { String::new() } else { format!("#{}", input.latency) };
        format!("{}{age}{latency}", self.value(input.value))
    }
}
