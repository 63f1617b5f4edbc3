//! Shapes as YAML that reads back the same.

use super::{AddressShape, Mask, Pattern, Shape};
use crate::isa::{Keyword, Offset, RegisterClass};
use crate::yaml::{self, Value};

/// The keys of a map, with `None` for those that are left out.
pub type Keys = Vec<(&'static str, Option<Value>)>;

pub fn map_of(keys: Keys) -> Value {
    yaml::map(keys.into_iter().filter_map(|(key, value)| Some((key, value?))))
}

/// The name of a class, or `~` for no register.
pub fn class_value(class: Option<RegisterClass>) -> Value {
    class.map_or(Value::Null, |class| class.name().into())
}

impl AddressShape {
    pub fn keys(&self) -> Keys {
        let offset = |offset| match offset {
            Offset::None => Value::Null,
            Offset::Number => "imd".into(),
            Offset::Symbol => "id".into(),
        };
        vec![
            ("base", self.base.map(class_value)),
            ("offset", self.offset.map(offset)),
            ("index", self.index.map(class_value)),
            ("scale", self.scaled.map(|scaled| Value::from(if scaled { 8 } else { 1 }))),
            ("pre_indexed", self.pre_indexed.map(Value::from)),
            ("post_indexed", self.post_indexed.map(Value::from)),
        ]
    }
}

impl Shape {
    /// A word if there is one, else a map.
    pub fn as_value(&self) -> Value {
        let word = Value::from(self.to_string());
        let is_exact = Pattern::read(&word, &mut Vec::new()).is_ok_and(|read| read.0[..] == [*self]);
        if is_exact { word } else { self.as_map() }
    }

    /// In OSACA's notation, whose maps have no keys for lanes, lists and shifts.
    pub fn as_map(&self) -> Value {
        let sized = |bits: Option<u16>, mask: Option<Mask>| {
            let zeroing = mask.filter(|&mask| mask != Mask::Either).map(|mask| Value::from(mask == Mask::Zeroing));
            vec![("width", bits.map(Value::from)), ("mask", mask.map(|_| true.into())), ("zeroing", zeroing)]
        };
        let (class, keys) = match *self {
            Self::Any => ("*", Vec::new()),
            Self::Register(shape) => {
                let key = if shape.class.is_some_and(RegisterClass::is_prefix) { "prefix" } else { "name" };
                let element = shape.element.map(|letter| letter.to_string().into());
                let named = vec![(key, shape.class.map(|class| class.name().into())), ("shape", element)];
                ("register", [named, sized(shape.bits, shape.mask)].concat())
            }
            Self::Memory(shape) => {
                let broadcast = vec![("broadcast", shape.broadcast.map(Value::from))];
                ("memory", [shape.address.keys(), broadcast, sized(shape.bits, shape.mask)].concat())
            }
            Self::Immediate(value) => {
                ("immediate", vec![("imd", Some("int".into())), ("value", value.map(Value::from))])
            }
            Self::Label => ("identifier", Vec::new()),
            Self::Keyword(Keyword::Condition) => ("condition", Vec::new()),
            Self::Keyword(Keyword::Prefetch) => ("prfop", Vec::new()),
            Self::Keyword(Keyword::Option) | Self::Shift(..) => return self.to_string().into(),
        };
        map_of([vec![("class", Some(class.into()))], keys].concat())
    }
}
