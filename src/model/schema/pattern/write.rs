//! Shapes as YAML that reads back the same.

use super::{AddressShape, Mask, Pattern, Shape};
use crate::isa::{Keyword, Offset, RegisterClass};
use crate::yaml;

/// The keys of a map, with `None` for those that ask nothing.
pub type Keys = Vec<(&'static str, Option<String>)>;

pub fn flow_map(keys: Keys) -> String {
    let pairs: Vec<String> = keys.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?))).collect();
    format!("{{{}}}", pairs.join(", "))
}

impl AddressShape {
    pub fn keys(&self) -> Keys {
        let class = |class: Option<RegisterClass>| class.map_or("~", RegisterClass::name).to_owned();
        let offset = |offset| match offset {
            Offset::None => "~",
            Offset::Number => "imd",
            Offset::Symbol => "id",
        };
        vec![
            ("base", self.base.map(class)),
            ("offset", self.offset.map(|kind| offset(kind).to_owned())),
            ("index", self.index.map(class)),
            ("scale", self.scaled.map(|scaled| if scaled { "8" } else { "1" }.to_owned())),
            ("pre_indexed", self.pre_indexed.map(|flag| flag.to_string())),
            ("post_indexed", self.post_indexed.map(|flag| flag.to_string())),
        ]
    }
}

impl Shape {
    /// A word if there is one, else a map.
    pub fn as_yaml(&self) -> String {
        let word = self.to_string();
        let is_exact = Pattern::read(&word.as_str().into(), &mut Vec::new()).is_ok_and(|read| read.0[..] == [*self]);
        if is_exact { yaml::quoted(&word) } else { self.as_map() }
    }

    /// Maps have no keys for lanes, lists and shifts.
    pub fn as_map(&self) -> String {
        let text = |text: &str| Some(text.to_owned());
        let sized = |bits: Option<u16>, mask: Option<Mask>| {
            let zeroing = mask.filter(|&mask| mask != Mask::Either).map(|mask| (mask == Mask::Zeroing).to_string());
            vec![("width", bits.map(|bits| bits.to_string())), ("mask", mask.and(text("true"))), ("zeroing", zeroing)]
        };
        let (class, keys) = match *self {
            Self::Any => ("'*'", Vec::new()),
            Self::Register(shape) => {
                let key = if shape.class.is_some_and(RegisterClass::is_prefix) { "prefix" } else { "name" };
                let named =
                    vec![(key, shape.class.map(|class| class.to_string())), ("shape", shape.element.map(String::from))];
                ("register", [named, sized(shape.bits, shape.mask)].concat())
            }
            Self::Memory(shape) => {
                let broadcast = vec![("broadcast", shape.broadcast.map(|flag| flag.to_string()))];
                ("memory", [shape.address.keys(), broadcast, sized(shape.bits, shape.mask)].concat())
            }
            Self::Immediate(value) => {
                ("immediate", vec![("imd", text("int")), ("value", value.map(|n| n.to_string()))])
            }
            Self::Label => ("identifier", Vec::new()),
            Self::Keyword(Keyword::Condition) => ("condition", Vec::new()),
            Self::Keyword(Keyword::Prefetch) => ("prfop", Vec::new()),
            Self::Keyword(Keyword::Option) | Self::Shift(..) => return yaml::quoted(&self.to_string()),
        };
        flow_map([vec![("class", text(class))], keys].concat())
    }
}
