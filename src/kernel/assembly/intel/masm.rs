//! What only MASM has: procedures, segments, local variables and structures.
//!
//! A structure becomes labels in the absolute section, one for each field, and its own name for its size:
//!
//! ```text
//! node STRUCT          .pushsection .bss; .struct 0
//! val QWORD ?          node.val: .quad ?
//! node ENDS            node: .popsection
//! ```
//!
//! MASM's many ways to name a field, such as `[rdi].val` and `head.val`, are then rewritten as sums of those labels.

use rustc_hash::FxHashMap;

use super::{Translated, Translator, UNKNOWN_PADDING, data, directive, pieces};
use crate::isa::{Assembler, evaluate_as};
use crate::kernel::item::first_word;

/// The room for a local variable whose size we cannot work out. It only has to keep the others apart from it.
const ROOM_FOR_UNKNOWN_LOCAL: i64 = 1 << 16;

#[derive(Default)]
struct Structure {
    /// As it is spelled in its definition.
    name: String,
    /// By their names in lower case.
    fields: FxHashMap<String, Field>,
    /// No field is aligned more strictly than this.
    packing: usize,
    /// The strictest alignment of a field.
    alignment: usize,
    is_union: bool,
    /// How many structures and unions have been opened inside it, and not ended.
    depth: usize,
}

struct Field {
    /// The label of its offset.
    label: String,
    /// Its type, in lower case.
    kind: String,
}

#[derive(Default)]
pub struct Declarations {
    /// By their names in lower case.
    structures: FxHashMap<String, Structure>,
    open: Option<Structure>,
    /// The type of each variable that is a structure, both in lower case.
    variables: FxHashMap<String, String>,
    /// The local variables of the current procedure, and how many bytes they take below `rbp`.
    locals: Vec<String>,
    frame_bytes: i64,
}

impl Declarations {
    /// `text` without MASM's notation for fields and sizes.
    pub fn plain_operands(&self, text: &str) -> String {
        if self.structures.is_empty() {
            return text.to_owned();
        }
        let pieces: Vec<_> = pieces(text).collect();
        let mut result = String::new();
        // The type that `node PTR` gave to the operand.
        let mut cast = None;
        let mut skips_ptr = false;
        for (index, &(name, after)) in pieces.iter().enumerate() {
            let word = name.to_ascii_lowercase();
            let next = pieces[index + 1..].iter().find(|(name, after)| !name.is_empty() || !after.trim().is_empty());
            let next = next.map_or_else(String::new, |(name, _)| name.to_ascii_lowercase());
            if matches!(word.as_str(), "sizeof" | "size" | "type") && self.structures.contains_key(&next) {
                continue;
            }
            if next == "ptr" && self.structures.contains_key(&word) {
                cast = self.structures.get(&word);
                skips_ptr = true;
                continue;
            }
            if word == "ptr" && skips_ptr {
                skips_ptr = false;
            } else {
                result += &self.field_sum(name, cast).unwrap_or_else(|| name.to_owned());
            }
            result += after;
        }
        result
    }

    /// A path such as `node.inner.x`, `head.x` or `.x` as a sum.
    fn field_sum(&self, path: &str, cast: Option<&Structure>) -> Option<String> {
        let (first, rest) = path.split_once('.')?;
        let key = first.to_ascii_lowercase();
        let mut terms = Vec::new();
        let mut structure = self.structures.get(&key);
        if structure.is_none() {
            terms.push(first);
            structure = self.variables.get(&key).and_then(|kind| self.structures.get(kind)).or(cast);
        }
        for name in rest.split('.').map(str::to_ascii_lowercase) {
            if let Some(field) = structure.and_then(|structure| structure.fields.get(&name)) {
                terms.push(&field.label);
                structure = self.structures.get(&field.kind);
            } else if let Some(named) = self.structures.get(&name) {
                structure = Some(named);
            } else {
                let field = self.only_field_called(&name)?;
                terms.push(&field.label);
                structure = self.structures.get(&field.kind);
            }
        }
        Some(terms.join("+"))
    }

    fn only_field_called(&self, name: &str) -> Option<&Field> {
        let mut fields = self.structures.values().filter_map(|structure| structure.fields.get(name));
        let first = fields.next()?;
        fields.next().is_none().then_some(first)
    }

    /// The directive for data of type `kind`, and the alignment that the type asks for.
    fn data(&self, kind: &str, values: &str) -> Option<(String, usize)> {
        // `inc DWORD PTR [rcx]` and `push QWORD [rcx]` are instructions.
        if values.is_empty() || values.starts_with('[') || values.to_ascii_lowercase().starts_with("ptr") {
            return None;
        }
        let values = self.plain_operands(values);
        if let Some(unit) = data::unit(kind, Assembler::Masm) {
            return Some((data::translate(kind, &values, Assembler::Masm)?, unit.bytes));
        }
        let structure = self.structures.get(kind)?;
        values
            .contains(['<', '{', '?'])
            .then(|| (data::reserve(&structure.name, &values, Assembler::Masm), structure.alignment))
    }

    fn open_structure(&mut self, name: &str, keyword: &str, arguments: &str) -> Vec<Translated> {
        let packing = arguments.split(',').next().and_then(|packing| packing.trim().parse().ok()).unwrap_or(1);
        let is_union = keyword == "union";
        self.open = Some(Structure { name: name.to_owned(), packing, alignment: 1, is_union, ..Structure::default() });
        vec![directive(".pushsection .bss"), directive(".struct 0")]
    }

    /// A statement between `STRUCT` and `ENDS`.
    fn member(&mut self, mut structure: Structure, statement: &str) -> Vec<Translated> {
        let (name, rest) = first_word(statement);
        let (kind, values) = first_word(rest);
        let key = name.to_ascii_lowercase();
        let kind = kind.to_ascii_lowercase();
        let mut translated = Vec::new();
        if kind == "ends" && structure.depth == 0 {
            // The size of a union is that of its largest field, which is not worked out.
            let padding =
                if structure.is_union { UNKNOWN_PADDING.into() } else { format!(".balign {}", structure.alignment) };
            translated = vec![directive(padding), Translated::Label(structure.name.clone()), directive(".popsection")];
            self.structures.insert(structure.name.to_ascii_lowercase(), structure);
            return translated;
        }
        if let Some((data, alignment)) = self.data(&kind, values) {
            let alignment = alignment.min(structure.packing);
            structure.alignment = structure.alignment.max(alignment);
            let label = format!("{}.{name}", structure.name);
            let start = if structure.is_union && structure.depth == 0 {
                ".struct 0".into()
            } else {
                format!(".balign {alignment}")
            };
            translated = vec![directive(start), Translated::Label(label.clone()), directive(data)];
            structure.fields.insert(key, Field { label, kind });
        } else if let Some((data, alignment)) = self.data(&key, rest) {
            translated = vec![directive(format!(".balign {}", alignment.min(structure.packing))), directive(data)];
        } else if key == "align" {
            translated.push(directive(format!(".balign {rest}")));
        } else if !statement.is_empty() {
            // From a nested structure or an unknown type on, the offsets are not known.
            if [&key, &kind].iter().any(|word| matches!(word.as_str(), "struct" | "struc" | "union")) {
                structure.depth += 1;
            } else if key == "ends" || kind == "ends" {
                structure.depth = structure.depth.saturating_sub(1);
            }
            translated.push(directive(UNKNOWN_PADDING));
        }
        self.open = Some(structure);
        translated
    }
}

impl Translator {
    /// What `statement` stands for, if it is one of MASM's own.
    pub(super) fn masm_statement(&mut self, statement: &str) -> Option<Vec<Translated>> {
        if let Some(structure) = self.declarations.open.take() {
            return Some(self.declarations.member(structure, statement));
        }
        let (word, rest) = first_word(statement);
        let word = word.to_ascii_lowercase();
        let translated = match word.as_str() {
            "local" => {
                for declaration in rest.split(',') {
                    self.declare_local(declaration);
                }
                return Some(Vec::new());
            }
            "option" if rest.to_ascii_lowercase().replace(' ', "").contains("casemap:none") => {
                self.texts.ignores_case = false;
                return Some(Vec::new());
            }
            "extrn" | "extern" | "externdef" => {
                let names = rest.split(',').filter_map(|declaration| declaration.split(':').next());
                return Some(names.map(|name| directive(format!(".extern {}", name.trim()))).collect());
            }
            "public" => format!(".globl {rest}"),
            ".code" => ".text".to_owned(),
            ".data" | ".const" => word,
            ".data?" => ".bss".to_owned(),
            ".386" | ".486" | ".586" | ".686" | ".686p" => ".bits 32".to_owned(),
            "end" => ".end".to_owned(),
            _ => return self.masm_definition(statement),
        };
        Some(vec![directive(translated)])
    }

    /// A statement that starts with the name that it defines.
    fn masm_definition(&mut self, statement: &str) -> Option<Vec<Translated>> {
        // Compiler Explorer demangles the name, which may then have spaces.
        let demangled = ["PROC", "ENDP"].iter().find_map(|word| Some((statement.strip_suffix(word)?, *word)));
        let (name, rest) = match demangled {
            Some((name, word)) if name.ends_with([' ', '\t']) => (name.trim_end(), word),
            _ => first_word(statement),
        };
        let (word, arguments) = first_word(rest);
        let word = word.to_ascii_lowercase();
        let label = Translated::Label(name.to_owned());
        if let Some((data, _)) = self.declarations.data(&word, arguments) {
            if self.declarations.structures.contains_key(&word) {
                self.declarations.variables.insert(name.to_ascii_lowercase(), word);
            }
            return Some(vec![label, directive(data)]);
        }
        Some(match word.as_str() {
            // What `USES` and `LOCAL` add before each `ret` is in no loop.
            "proc" => vec![directive(format!(".globl {name}")), label],
            "endp" => {
                for local in self.declarations.locals.drain(..) {
                    self.texts.remove(&local);
                }
                self.declarations.frame_bytes = 0;
                Vec::new()
            }
            "label" => vec![label],
            "ends" | "proto" | "typedef" => Vec::new(),
            "segment" if name.to_ascii_lowercase().contains("text") => vec![directive(".text")],
            "segment" => vec![directive(format!(".section {name}"))],
            "struct" | "struc" | "union" => self.declarations.open_structure(name, &word, arguments),
            "equ" | "=" => vec![directive(format!(".set {name}, {}", self.declarations.plain_operands(arguments)))],
            _ => return None,
        })
    }

    /// `sum:QWORD` or `buffer[16]:BYTE`, which MASM puts below `rbp`.
    fn declare_local(&mut self, declaration: &str) {
        let (name, kind) = declaration.split_once(':').unwrap_or((declaration, "qword"));
        let (name, count) = name.split_once('[').unwrap_or((name, "1"));
        let name = name.trim();
        let kind = kind.trim().to_ascii_lowercase();
        let unit = data::unit(if kind.starts_with("ptr") { "qword" } else { &kind }, Assembler::Masm);
        let count = evaluate_as(Assembler::Masm, count.trim().trim_end_matches(']'), &|_| None);
        let bytes = match (unit, count) {
            (Some(unit), Some(count @ 1..ROOM_FOR_UNKNOWN_LOCAL)) => count * unit.bytes as i64,
            _ => ROOM_FOR_UNKNOWN_LOCAL,
        };
        let alignment = unit.map_or(8, |unit| unit.bytes.next_power_of_two().min(8) as i64);
        let declarations = &mut self.declarations;
        declarations.frame_bytes = (declarations.frame_bytes + bytes + alignment - 1) & -alignment;
        let size = unit.map(|unit| format!("{} PTR ", unit.name.to_ascii_uppercase())).unwrap_or_default();
        self.texts.insert(name, format!("{size}[rbp-{}]", declarations.frame_bytes));
        declarations.locals.push(name.to_owned());
    }
}
