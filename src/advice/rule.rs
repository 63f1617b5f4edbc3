//! Rules: a pattern, a message and perhaps a rewrite, as a rule file gives them (docs/rules.md).

use std::sync::LazyLock;

use serde::Deserialize;

use super::pattern::{self, Parsed, Pattern};
use super::rewrites::{self, Action};
use super::template::{Template, TemplateText, placeholders};
use crate::isa::{Isa, Syntax};
use crate::kernel::Language;
use crate::units::Name;
use crate::yaml;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleText {
    pattern: String,
    isa: Option<String>,
    title: Option<String>,
    message: Option<String>,
    hint: Option<HintText>,
    rewrite: Option<TemplateText>,
    action: Option<String>,
    #[serde(default, rename = "continue")]
    continues: bool,
}

/// A rule's change in terms of source code.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a text, or one for any of `c`, `c++`, `fortran` and `rust`"
)]
pub enum HintText {
    ForAll(String),
    ByLanguage {
        /// It serves C++ too, unless that has its own.
        c: Option<String>,
        #[serde(rename = "c++")]
        cpp: Option<String>,
        fortran: Option<String>,
        rust: Option<String>,
    },
}

impl HintText {
    pub fn in_language(&self, language: Language) -> Option<&str> {
        match (self, language) {
            (Self::ForAll(text), _) => Some(text),
            (Self::ByLanguage { c, .. }, Language::C) => c.as_deref(),
            (Self::ByLanguage { c, cpp, .. }, Language::Cpp) => cpp.as_deref().or(c.as_deref()),
            (Self::ByLanguage { fortran, .. }, Language::Fortran) => fortran.as_deref(),
            (Self::ByLanguage { rust, .. }, Language::Rust) => rust.as_deref(),
            (Self::ByLanguage { .. }, Language::Assembly) => None,
        }
    }

    /// Each text with the keys that lead to it from the rule.
    fn all(&self) -> Vec<(&'static [&'static str], Option<&String>)> {
        match self {
            Self::ForAll(text) => vec![(&["hint"], Some(text))],
            Self::ByLanguage { c, cpp, fortran, rust } => vec![
                (&["hint", "c"], c.as_ref()),
                (&["hint", "c++"], cpp.as_ref()),
                (&["hint", "fortran"], fortran.as_ref()),
                (&["hint", "rust"], rust.as_ref()),
            ],
        }
    }
}

/// A fault in the value that `keys` lead to from the rule.
#[derive(Debug)]
pub struct RuleError {
    pub keys: Vec<&'static str>,
    /// The part of the value that comes before it.
    pub passed: String,
    pub message: String,
}

impl RuleError {
    pub(super) fn new(keys: &[&'static str], passed: &str, message: impl Into<String>) -> Self {
        Self { keys: keys.into(), passed: passed.into(), message: message.into() }
    }
}

#[derive(Clone)]
pub enum Remedy {
    Template(Box<Template>),
    Action(Action),
}

#[derive(Clone)]
pub struct Rule {
    /// Rules called `name/variant` give one piece of advice together, under `name`.
    pub name: Name,
    pub pattern: Pattern,
    pub isa: Option<Isa>,
    pub title: String,
    /// Without one, the rule only shields what it matches.
    pub message: Option<String>,
    pub hint: Option<HintText>,
    pub remedy: Option<Remedy>,
    /// Later rules are tried where this one matched.
    pub continues: bool,
    pub is_built_in: bool,
}

impl Rule {
    pub fn new(name: &str, text: RuleText) -> Result<Self, RuleError> {
        let Parsed { pattern, mut names } = pattern::parse(&text.pattern)
            .map_err(|error| RuleError::new(&["pattern"], &text.pattern[..error.offset], error.message))?;
        let unknown_isa = || RuleError::new(&["isa"], "", "expected x86, aarch64 or arm");
        let isa = text.isa.map(|isa| Isa::from_name(&isa).ok_or_else(unknown_isa)).transpose()?;
        let remedy = match (text.rewrite, text.action) {
            (Some(_), Some(_)) => return Err(RuleError::new(&["action"], "", "give `rewrite` or `action`, not both")),
            (Some(template), None) => Some(Remedy::Template(Box::new(Template::new(template, &names)?))),
            (None, Some(action)) => {
                let action = rewrites::named(&action).ok_or_else(|| {
                    let message = format!("unknown action `{action}`; there are {}", rewrites::names().join(", "));
                    RuleError::new(&["action"], "", message)
                })?;
                names.extend(action.facts.iter().copied().map(Name::from));
                Some(Remedy::Action(action))
            }
            (None, None) => None,
        };
        if remedy.is_some() && text.message.is_none() {
            return Err(RuleError::new(&["pattern"], "", "a rule that rewrites needs a `message`"));
        }
        // Every message may name the lines that it is about.
        names.push("lines".into());
        let mut wordings = vec![(&["title"][..], text.title.as_ref()), (&["message"], text.message.as_ref())];
        wordings.extend(text.hint.iter().flat_map(HintText::all));
        for (keys, value) in wordings {
            let Some(value) = value else { continue };
            if let Some((offset, name)) = placeholders(value).find(|(_, name)| !names.iter().any(|known| known == name))
            {
                return Err(RuleError::new(keys, &value[..offset], format!("the pattern does not bind `{name}`")));
            }
        }
        let name = Name::from(name.split('/').next().unwrap_or(name));
        let title = text.title.unwrap_or_else(|| name.to_string());
        Ok(Self {
            name,
            pattern,
            isa,
            title,
            message: text.message,
            hint: text.hint,
            remedy,
            continues: text.continues,
            is_built_in: false,
        })
    }

    /// Whether it has a remedy for loops in `syntax`.
    pub fn rewrites_in(&self, syntax: Syntax) -> bool {
        match &self.remedy {
            Some(Remedy::Template(template)) => template.suits(syntax),
            Some(Remedy::Action(_)) => true,
            None => false,
        }
    }

    /// A rule that only lists what `parsed` matches and binds.
    pub fn listing(Parsed { pattern, mut names }: Parsed) -> Self {
        names.dedup();
        let bound: String = names.iter().map(|name| format!(", {name} = {{{name}}}")).collect();
        let name = Name::const_new("match");
        let message = Some(format!("{{lines}}{bound}"));
        let title = name.to_string();
        Self {
            name,
            pattern,
            isa: None,
            title,
            message,
            hint: None,
            remedy: None,
            continues: false,
            is_built_in: false,
        }
    }

    pub fn built_in() -> &'static [Self] {
        static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
            let file = yaml::parse(include_str!("built-in.yml")).unwrap_or_default();
            let rule = |(name, text): (&yaml::Value, &yaml::Value)| {
                let rule = Rule::new(name.as_str()?, yaml::from_value(text.clone()).ok()?).ok()?;
                Some(Rule { is_built_in: true, ..rule })
            };
            file["rules"].as_mapping().into_iter().flatten().filter_map(rule).collect()
        });
        &RULES
    }
}

#[cfg(test)]
mod tests {
    use super::Rule;

    #[test]
    fn every_built_in_rule_loads() {
        assert_eq!(Rule::built_in().len(), include_str!("built-in.yml").matches("\n    pattern:").count());
    }
}
