//! One item of `instruction_forms`.

use smallvec::SmallVec;

use super::pattern::Pattern;
use super::ports::PortNames;
use super::spelling;
use crate::model::Endpoint;
use crate::units::{Cycles, Name, PortUses};
use crate::yaml::{self, Invalid, Value, shown};

pub type Latencies = SmallVec<[(Endpoint, Cycles); 1]>;

/// A key that is `None` is inherited.
#[derive(Debug)]
pub struct Entry {
    /// The mnemonics, in lower case.
    pub names: Vec<Name>,
    /// `None` stands for every form of these names.
    pub operands: Option<Vec<Pattern>>,
    /// Its operands are all OSACA's maps, so OSACA's rules of matching hold.
    pub osaca: bool,
    /// `Some(None)` says that the latency is not known.
    pub latency: Option<Option<Cycles>>,
    pub ports: Option<PortUses>,
    pub throughput: Option<Cycles>,
    pub slots: Option<u16>,
    pub operand_latency: Option<Latencies>,
    pub result_latency: Option<Latencies>,
    pub false_dependency: Option<bool>,
    /// Faults that leave it usable.
    pub repairs: Vec<String>,
}

/// Why an entry cannot be used.
#[derive(Debug)]
pub struct Skipped {
    /// Its first name, if that could be read.
    name: Option<Name>,
    /// The key whose value is at fault.
    pub key: &'static str,
    pub cause: Invalid,
}

impl Skipped {
    pub fn warning(&self) -> String {
        match &self.name {
            Some(name) => format!("skipped the entry for `{name}`: {}", self.cause),
            None => format!("skipped an entry: {}", self.cause),
        }
    }
}

impl Entry {
    pub fn read(value: &Value, ports: &PortNames) -> Result<Self, Skipped> {
        let names = names(value).map_err(|cause| Skipped { name: None, key: "name", cause })?;
        let keys = Keys { map: value, name: &names[0] };
        let mut repairs = spelling::unknown_in_entry(value);
        let operands = keys.present("operands", |list, _| {
            yaml::items(list).iter().map(|operand| Pattern::read(operand, &mut repairs)).collect()
        })?;
        repairs.dedup();
        let osaca = value.get("operands").is_some_and(|list| yaml::items(list).iter().all(Value::is_mapping));
        let throughput = keys.given("throughput", yaml::cycles)?;
        let mut ports = keys.given("port_pressure", |uses, _| ports.uses(uses))?;
        // This is how OSACA's models make a jump free: OSACA leaves such a form out of its totals.
        if osaca
            && throughput == Some(Cycles::ZERO)
            && let Some(ports) = &mut ports
        {
            ports.clear();
        }
        let latency = keys.given("latency", yaml::cycles)?;
        Ok(Self {
            operands,
            osaca,
            latency: value.get("latency").map(|_| latency),
            ports,
            throughput,
            slots: keys.given("slots", yaml::count)?,
            operand_latency: keys.present("operand_latency", latencies)?,
            result_latency: keys.present("result_latency", latencies)?,
            false_dependency: keys.given("false_dependency", flag)?,
            repairs,
            names,
        })
    }

    /// One bit for each key that can be inherited.
    pub fn given_keys(&self) -> u8 {
        let latencies = [self.latency.is_some(), self.operand_latency.is_some(), self.result_latency.is_some()];
        let others = [self.ports.is_some(), self.slots.is_some(), self.false_dependency.is_some()];
        latencies.into_iter().chain(others).fold(0, |bits, given| bits << 1 | u8::from(given))
    }

    pub fn has_memory_operand(&self) -> bool {
        self.operands.iter().flatten().any(Pattern::is_memory)
    }
}

/// Reads the keys of one entry, and blames a fault on the key that has it.
struct Keys<'a> {
    map: &'a Value,
    name: &'a Name,
}

impl Keys<'_> {
    /// Reads the value of `key`, even if that is `~`.
    fn present<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&Value, &str) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Skipped> {
        let Some(value) = self.map.get(key) else { return Ok(None) };
        read(value, key).map(Some).map_err(|cause| Skipped { name: Some(self.name.clone()), key, cause })
    }

    /// Reads the value of `key`, unless that is `~`.
    fn given<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&Value, &str) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Skipped> {
        let unless_null =
            |value: &Value, key: &str| if value.is_null() { Ok(None) } else { read(value, key).map(Some) };
        Ok(self.present(key, unless_null)?.flatten())
    }
}

fn flag(value: &Value, what: &str) -> Result<bool, Invalid> {
    value.as_bool().ok_or_else(|| Invalid(format!("{what} must be true or false")))
}

fn names(entry: &Value) -> Result<Vec<Name>, Invalid> {
    let name = |item: &Value| {
        let text = item.as_str().ok_or_else(|| Invalid(format!("{} is no mnemonic", shown(item))))?;
        Ok(Name::from(text.trim()).to_ascii_lowercase())
    };
    let names: Vec<Name> =
        entry.get("name").map_or(&[][..], yaml::items).iter().map(name).collect::<Result<_, Invalid>>()?;
    if names.is_empty() { Err("it has no name".into()) } else { Ok(names) }
}

fn latencies(map: &Value, what: &str) -> Result<Latencies, Invalid> {
    let malformed = || Invalid(format!("{what} must be a map, as in {{0: 2, flags: 1}}"));
    let pair = |(key, cycles)| {
        let key = yaml::name(key).ok_or_else(malformed)?.to_ascii_lowercase();
        let endpoint = match key.parse() {
            Ok(index) => Endpoint::Operand(index),
            Err(_) if key == "flags" => Endpoint::Flags,
            Err(_) if key == "index" => Endpoint::Index,
            Err(_) => Endpoint::Register(key),
        };
        Ok((endpoint, yaml::cycles(cycles, what)?))
    };
    if map.is_null() {
        Ok(Latencies::new())
    } else {
        map.as_mapping().ok_or_else(malformed)?.iter().map(pair).collect()
    }
}
