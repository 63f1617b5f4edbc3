//! How far a bundled model's figures can be trusted.

use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Trust {
    /// Checked against loops timed on this CPU.
    Measured,
    /// LLVM's tables for this core, corrected from documents.
    #[default]
    Derived,
    /// LLVM's tables for the named other core, corrected from documents.
    Borrowed(String),
    /// The figures are those of the nearest model to the named CPU, which has none of its own.
    StandIn(String),
}

const BORROWED: &str = "borrowed from ";

impl Trust {
    pub fn stands_in_for(&self) -> Option<&str> {
        match self {
            Self::StandIn(cpu) => Some(cpu),
            _ => None,
        }
    }

    /// Whether the figures come from another core than the one that was asked for.
    pub fn is_second_hand(&self) -> bool {
        matches!(self, Self::Borrowed(_) | Self::StandIn(_))
    }
}

impl TryFrom<String> for Trust {
    type Error = &'static str;

    fn try_from(label: String) -> Result<Self, Self::Error> {
        match (label.as_str(), label.strip_prefix(BORROWED)) {
            ("measured", _) => Ok(Self::Measured),
            ("derived", _) => Ok(Self::Derived),
            (_, Some(core)) => Ok(Self::Borrowed(core.into())),
            _ => Err("trust is `measured`, `derived` or `borrowed from CORE`"),
        }
    }
}
