//! One item of `instruction_forms`.

use smallvec::SmallVec;

use super::pattern::Pattern;
use super::ports::PortNames;
use super::spelling;
use crate::model::Endpoint;
use crate::units::{Cycles, Name, PortUses};
use crate::yaml::{self, Value, given, shown};

pub type Latencies = SmallVec<[(Endpoint, Cycles); 1]>;

/// A key that is `None` is inherited.
#[derive(Debug)]
pub struct Entry {
    /// In lower case.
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

impl Entry {
    /// The error is the warning to show.
    pub fn read(value: &Value, ports: &PortNames) -> Result<Self, String> {
        let names = names(value).map_err(|cause| format!("skipped an entry: {cause}"))?;
        let first = names[0].clone();
        Self::read_named(names, value, ports).map_err(|cause| format!("skipped the entry for `{first}`: {cause}"))
    }

    fn read_named(names: Vec<Name>, value: &Value, ports: &PortNames) -> Result<Self, String> {
        let mut repairs = spelling::unknown_in_entry(value);
        let listed = value.get("operands").map(yaml::items);
        let operands = listed.map(|list| list.iter().map(|operand| Pattern::read(operand, &mut repairs)).collect());
        let operands = operands.transpose()?;
        repairs.dedup();
        let cycles = |key| given(value, key).map(|cycles| yaml::cycles(cycles, key)).transpose();
        let latencies = |key| value.get(key).map(|map| latencies(map, key)).transpose();
        let flag = |flag: &Value| flag.as_bool().ok_or("false_dependency must be true or false");
        let osaca = listed.is_some_and(|list| list.iter().all(Value::is_mapping));
        let throughput = cycles("throughput")?;
        let mut ports = given(value, "port_pressure").map(|uses| ports.uses(uses)).transpose()?;
        // This is how OSACA's models make a jump free: OSACA leaves such a form out of its totals.
        if osaca && throughput == Some(Cycles::ZERO) {
            ports.iter_mut().for_each(PortUses::clear);
        }
        Ok(Self {
            names,
            operands,
            osaca,
            latency: value.get("latency").map(|_| cycles("latency")).transpose()?,
            ports,
            throughput,
            slots: given(value, "slots").map(|slots| yaml::count(slots, "slots")).transpose()?,
            operand_latency: latencies("operand_latency")?,
            result_latency: latencies("result_latency")?,
            false_dependency: given(value, "false_dependency").map(flag).transpose()?,
            repairs,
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

fn names(entry: &Value) -> Result<Vec<Name>, String> {
    let name = |item: &Value| {
        let text = item.as_str().ok_or_else(|| format!("{} is no mnemonic", shown(item)))?;
        Ok(Name::from(text.trim()).to_ascii_lowercase())
    };
    let names: Vec<Name> =
        entry.get("name").map_or(&[][..], yaml::items).iter().map(name).collect::<Result<_, String>>()?;
    if names.is_empty() { Err("it has no name".into()) } else { Ok(names) }
}

fn latencies(map: &Value, what: &str) -> Result<Latencies, String> {
    let malformed = || format!("{what} must be a map, as in {{0: 2, flags: 1}}");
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
