//! What the names defined so far stand for: numbers, registers, or just places.

use rustc_hash::FxHashMap;

use super::split_name;
use crate::isa::Lexical;
use crate::kernel::constants::{Assignment, Constants, Layout};
use crate::kernel::dialect::Dialect;
use crate::kernel::item::Item;
use crate::kernel::spans::is_symbol_char;
use crate::units::Name;

#[derive(Clone)]
struct Alias {
    register: Name,
    /// The `f32` of `x .dn d2.f32`.
    element: Option<Name>,
}

pub struct Symbols {
    lexical: &'static Lexical,
    constants: Constants,
    layout: Layout,
    aliases: FxHashMap<Name, Alias>,
}

impl Symbols {
    pub fn new(dialect: Dialect) -> Self {
        let constants = Constants::new(dialect.assembler);
        Self { lexical: dialect.lexical, constants, layout: Layout::new(dialect), aliases: FxHashMap::default() }
    }

    pub fn evaluate(&self, expression: &str) -> Option<i64> {
        self.constants.evaluate(expression)
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.constants.has(name)
    }

    /// Takes note of a label, or of the room that a statement takes.
    pub fn follow(&mut self, item: &Item) {
        self.layout.follow(item, &mut self.constants);
    }

    /// The value may be a register, as in `sum = %rax`.
    pub fn assign(&mut self, assignment: Assignment) {
        let Assignment { name, value, .. } = assignment;
        let is_register = is_register(value, self.lexical) && !self.is_defined(value);
        let register = is_register.then(|| Alias { register: value.into(), element: None });
        match self.aliases.get(value).cloned().or(register) {
            Some(alias) => self.aliases.insert(name.into(), alias),
            None => self.aliases.remove(name),
        };
        self.constants.assign(assignment, self.layout.here_for(value));
    }

    /// `.if \reg == %rax`, which GNU as decides by the registers' names.
    fn compare_registers(&self, condition: &str) -> Option<bool> {
        let equal = condition.contains("==");
        let sign = if equal { "==" } else { "!=" };
        let (left, right) = condition.trim_matches(['(', ')']).split_once(sign)?;
        let [left, right] = [left, right].map(|side| {
            let name = self.aliases.get(side.trim()).map_or(side.trim(), |alias| &alias.register);
            is_register(name, self.lexical).then_some(name)
        });
        Some(left?.eq_ignore_ascii_case(right?) == equal)
    }

    /// Takes note of `name .req register`, `.dn` or `.qn`; false for any other statement.
    pub fn alias(&mut self, name: &str, rest: &str) -> bool {
        let Some((bank, value)) = alias_definition(rest) else { return false };
        let (value, lane) = value.split_at(value.find('[').unwrap_or(value.len()));
        let (register, element) = match value.split_once('.') {
            Some((register, element)) if !bank.is_empty() => (register, Some(element.into())),
            _ => (value, None),
        };
        let earlier = self.aliases.get(register);
        let register = match (earlier, self.evaluate(register)) {
            (Some(earlier), _) => format!("{}{lane}", earlier.register),
            (None, Some(number)) => format!("{bank}{number}{lane}"),
            (None, None) => format!("{register}{lane}"),
        };
        let alias = Alias { register: register.into(), element: element.or_else(|| earlier?.element.clone()) };
        // As in GNU as, the other cases do not displace an alias that is spelled so.
        for other in [name.to_ascii_lowercase(), name.to_ascii_uppercase()] {
            self.aliases.entry(other.into()).or_insert_with(|| alias.clone());
        }
        self.aliases.insert(name.into(), alias);
        true
    }

    pub fn remove_alias(&mut self, name: &str) {
        for spelling in [name, &name.to_ascii_lowercase(), &name.to_ascii_uppercase()] {
            self.aliases.remove(spelling);
        }
    }

    /// `instruction` with registers for its aliases, if it has any.
    pub fn resolve(&self, instruction: &str) -> Option<String> {
        const LONGEST_REGISTER: usize = 32;
        if self.aliases.is_empty() {
            return None;
        }
        let (mnemonic, operands) = instruction.split_at(instruction.find([' ', '\t'])?);
        let mut resolved = String::new();
        let mut element = None;
        let mut changed = false;
        let mut after_percent = false;
        for piece in operands.split_inclusive(|c| !is_symbol_char(c)) {
            let (name, rest) = piece.split_at(piece.find(|c| c == '.' || !is_symbol_char(c)).unwrap_or(piece.len()));
            match self.aliases.get(name) {
                Some(alias) if !after_percent && alias.register.len() <= LONGEST_REGISTER => {
                    resolved.extend([&alias.register, rest]);
                    element = alias.element.as_ref().or(element);
                    changed = true;
                }
                _ => resolved += piece,
            }
            after_percent = piece.ends_with('%');
        }
        if !changed {
            return None;
        }
        // The type of an alias stands in for one that the mnemonic leaves out.
        Some(match element {
            Some(element) if !mnemonic.contains('.') => format!("{mnemonic}.{element}{resolved}"),
            _ => format!("{mnemonic}{resolved}"),
        })
    }

    /// Whether a directive of the `.if` family holds; `None` if that cannot be worked out.
    pub fn test(&self, directive: &str, arguments: &str) -> Option<bool> {
        let same_strings = || {
            let quote = arguments.chars().next().filter(|first| matches!(first, '"' | '\''));
            let closed = quote.and_then(|quote| arguments[1..].find(quote)).unwrap_or(0);
            let comma = closed + arguments[closed..].find(',')?;
            let words =
                |text: &str| text.trim().trim_matches(['"', '\'']).split_whitespace().collect::<Vec<_>>().join(" ");
            Some(words(&arguments[..comma]) == words(&arguments[comma + 1..]))
        };
        Some(match directive {
            ".ifdef" => self.is_defined(arguments),
            ".ifndef" | ".ifnotdef" => !self.is_defined(arguments),
            ".ifb" => arguments.is_empty(),
            ".ifnb" => !arguments.is_empty(),
            ".ifc" | ".ifeqs" => same_strings()?,
            ".ifnc" | ".ifnes" => !same_strings()?,
            ".if" | ".ifne" | ".elseif" => match self.evaluate(arguments) {
                Some(value) => value != 0,
                None => self.compare_registers(arguments)?,
            },
            ".ifeq" => self.evaluate(arguments)? == 0,
            ".ifgt" => self.evaluate(arguments)? > 0,
            ".ifge" => self.evaluate(arguments)? >= 0,
            ".iflt" => self.evaluate(arguments)? < 0,
            ".ifle" => self.evaluate(arguments)? <= 0,
            _ => return None,
        })
    }
}

/// Whether the value of an assignment is a register.
pub fn is_register(value: &str, lexical: &Lexical) -> bool {
    let is_word = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric());
    match value.strip_prefix('%') {
        Some(name) => is_word(name) || name.starts_with("st("),
        None => is_word(value) && lexical.looks_like_register(value),
    }
}

/// For what follows an alias's name: the bank that a bare number means, and the register.
pub fn alias_definition(text: &str) -> Option<(&'static str, &str)> {
    let (directive, value) = text.starts_with('.').then(|| split_name(text))?;
    let known = [(".req", ""), (".dn", "d"), (".qn", "q")];
    known.iter().find(|(name, _)| name.eq_ignore_ascii_case(directive)).map(|&(_, bank)| (bank, value))
}
