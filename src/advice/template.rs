//! The `rewrite` of a rule: lines of assembly, or of operations for any ISA, with the operands that the pattern bound.
//!
//! `{out} = fma {a}, {b}, {c}` is an operation, for which the ISA selects instructions. `leaq ({x},{x},2), {out}` is
//! assembly, which is parsed once its placeholders are filled in.

use serde::Deserialize;

use super::check::same_dataflow;
use super::conditions::{Assumption, GiveUp, Outcome, Rejection};
use super::context::Context;
use super::draft::{Draft, THROUGHOUT};
use super::graph::Node;
use super::guard::Condition;
use super::matching::Found;
use super::pattern::{Match, Spot};
use super::rewrites::invariant;
use super::rule::{Remedy, RuleError};
use crate::isa::{Arg, Asm, Inexpressible, Isa, Opcode, Register, Shape, Syntax};
use crate::units::Name;

/// The destination of the instruction that is replaced.
const RESULT: &str = "out";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TemplateText {
    syntax: Option<Syntax>,
    temporaries: Vec<Name>,
    before: String,
    replace: Option<String>,
    after: String,
    remove: Vec<Name>,
    assumes: Vec<String>,
    /// Invariants that must be normal numbers with normal reciprocals, which a guard tests.
    invertible: Vec<Name>,
    rounding: bool,
    /// The author's word that the new lines compute what the old ones do, but for `assumes` and `rounding`.
    equivalent: bool,
}

#[derive(Clone)]
enum TemplateLine {
    /// `{to} = opcode {a}, {b}`
    Operation(Name, Opcode, Vec<Name>),
    Assembly(String),
}

#[derive(Clone)]
pub struct Template {
    text: TemplateText,
    before: Vec<TemplateLine>,
    replace: Vec<TemplateLine>,
    after: Vec<TemplateLine>,
}

/// Each `{name}` in `text`, with the offset of the name.
pub fn placeholders(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('{').filter_map(|(at, _)| {
        let (name, _) = text[at + 1..].split_once('}')?;
        let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        is_name.then_some((at + 1, name))
    })
}

/// Replaces the placeholders that `value` knows.
pub fn fill(text: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let (mut filled, mut done) = (String::new(), 0);
    for (offset, name) in placeholders(text) {
        if let Some(value) = value(name) {
            filled.extend([&text[done..offset - 1], &value]);
            done = offset + name.len() + 1;
        }
    }
    filled + &text[done..]
}

/// The drafts for the matches of a rule with templates. What goes wrong is added to `outcomes`.
pub fn drafts<'a>(context: &'a Context<'a>, group: &[Found], outcomes: &mut Vec<Outcome>) -> Vec<Draft<'a>> {
    let all: Vec<&Found> = group.iter().collect();
    let mut drafts = Vec::from_iter(applied(context, &all, outcomes));
    // What helps the ports may lengthen a chain, so a second draft leaves the slowest chain alone.
    let off_chain: Vec<&Found> = group.iter().filter(|found| !context.graph.is_critical(found.at.start)).collect();
    if !off_chain.is_empty() && off_chain.len() < all.len() {
        drafts.extend(applied(context, &off_chain, outcomes));
    }
    drafts
}

/// One draft with the template applied at each of the matches where it can be.
fn applied<'a>(context: &'a Context<'a>, matches: &[&Found], outcomes: &mut Vec<Outcome>) -> Option<Draft<'a>> {
    let mut draft = Draft::new(context);
    for found in matches {
        let Some(Remedy::Template(template)) = &found.rule.remedy else { continue };
        match draft.attempt(|draft| template.apply(draft, &found.at)) {
            Ok(()) => {}
            Err(GiveUp::Unreadable(line)) => outcomes.push(Outcome::Rejected(Rejection::Unreadable(line))),
            Err(reason) => outcomes.push(Outcome::GaveUp(reason)),
        }
    }
    if let Err(fault) = same_dataflow(&draft) {
        outcomes.push(Outcome::Rejected(Rejection::Malformed(fault)));
        return None;
    }
    (!draft.subject.is_empty()).then_some(draft)
}

impl Template {
    pub fn new(text: TemplateText, bound: &[Name]) -> Result<Self, RuleError> {
        if let Some(name) = text.remove.iter().find(|name| !bound.contains(name)) {
            return Err(RuleError::new(&["rewrite", "remove"], "", format!("the pattern does not bind `{name}`")));
        }
        if let Some(name) = text.invertible.iter().find(|name| !bound.contains(name)) {
            return Err(RuleError::new(&["rewrite", "invertible"], "", format!("the pattern does not bind `{name}`")));
        }
        let Some(replacement) = &text.replace else {
            return Err(RuleError::new(
                &["rewrite"],
                "",
                "a rewrite needs `replace`; make it '' to remove the instruction",
            ));
        };
        let is_known = |name: &str| name == RESULT || bound.iter().chain(&text.temporaries).any(|known| known == name);
        let steps = |key, code: &str| {
            let (mut steps, mut start) = (Vec::new(), 0);
            for piece in code.split(['\n', ';']) {
                let line = piece.trim();
                let indent = piece.len() - piece.trim_start().len();
                if !line.is_empty() {
                    steps.push(TemplateLine::parse(line, text.syntax, &is_known).map_err(|error| {
                        RuleError::new(&["rewrite", key], &code[..start + indent + error.offset], error.message)
                    })?);
                }
                start += piece.len() + 1;
            }
            Ok(steps)
        };
        let before = steps("before", &text.before)?;
        let replace = steps("replace", replacement)?;
        let after = steps("after", &text.after)?;
        Ok(Self { text, before, replace, after })
    }

    pub fn suits(&self, syntax: Syntax) -> bool {
        self.text.syntax.is_none_or(|own| own == syntax)
    }

    /// Replaces the instruction that the match yields, which is called the root.
    fn apply(&self, draft: &mut Draft, found: &Match) -> Result<(), GiveUp> {
        let context = draft.context;
        let root = found.yielded.node.instruction().ok_or(GiveUp::Unsuitable)?;
        draft.expect_unedited(root)?;
        let mut site = Site { found, root, removed: Vec::new(), temporaries: Vec::new() };
        for name in &self.text.remove {
            let index = found.get(name).and_then(|spot| spot.node.instruction()).ok_or(GiveUp::Unsuitable)?;
            if index == root {
                return Err(GiveUp::Unsuitable);
            }
            draft.expect_unedited(index)?;
            draft.discard(index)?;
            draft.remove(index);
            site.removed.push(index);
        }
        let during = if self.before.is_empty() && self.after.is_empty() { root..root } else { THROUGHOUT };
        for name in &self.text.temporaries {
            site.temporaries.push((name.clone(), draft.borrow(context.shape(root)?, during.clone())?));
        }

        let before = site.code(draft, &self.before, Place::Outside)?;
        draft.before.extend(before);
        let after = site.code(draft, &self.after, Place::Outside)?;
        draft.after.extend(after);
        let replacement = site.code(draft, &self.replace, Place::Root)?;
        draft.replace(root, replacement)?;
        draft.subject.extend(&site.removed);
        draft.subject.push(root);

        for name in &self.text.invertible {
            let divisor = found.get(name).and_then(|spot| spot.as_argument()).ok_or(GiveUp::Unsuitable)?;
            draft.require(Condition::Invertible { divisor, shape: context.shape(root)? });
        }
        for stated in &self.text.assumes {
            draft.assume(Assumption::Stated(stated.clone()));
        }
        if !self.text.equivalent {
            draft.assume(Assumption::Equivalent);
        }
        draft.changes_rounding |= self.text.rounding && context.graph.shape(root).is_some_and(|shape| shape.float);
        Ok(())
    }
}

/// A fault in one line of a template.
struct StepError {
    /// Bytes from the start of the line.
    offset: usize,
    message: String,
}

impl TemplateLine {
    fn parse(line: &str, syntax: Option<Syntax>, is_known: &dyn Fn(&str) -> bool) -> Result<Self, StepError> {
        let error = |offset, message| Err(StepError { offset, message });
        // Braces are also part of the assembly of masks and register lists.
        let is_assembly = |name: &str| {
            ["z", "sae", "vex", "evex"].contains(&name)
                || Isa::ALL.iter().any(|isa| isa.lexical().looks_like_register(name))
        };
        let operation = line.split_once('=').filter(|(to, _)| to.starts_with('{') && to.trim_end().ends_with('}'));
        for (offset, name) in placeholders(line) {
            if !is_known(name) && (operation.is_some() || !is_assembly(name)) {
                return error(offset, format!("`{name}` is neither bound by the pattern, a temporary nor `{RESULT}`"));
            }
        }
        let Some((_, computed)) = operation else {
            if syntax.is_none() {
                return error(0, "assembly needs a `syntax`: att, intel, aarch64 or arm".into());
            }
            return Ok(Self::Assembly(line.into()));
        };

        let computed = computed.trim_start();
        let offset = line.len() - computed.len();
        let word = computed.split_whitespace().next().unwrap_or_default();
        let Some(opcode) = Opcode::named(word) else { return error(offset, format!("unknown operation `{word}`")) };
        let mut operands: Vec<Name> = placeholders(line).map(|(_, name)| name.into()).collect();
        let written = computed[word.len()..].split(',').filter(|operand| !operand.trim().is_empty()).count();
        if operands.len() != opcode.arity() + 1 || written != opcode.arity() {
            return error(offset, format!("`{word}` takes {} operands, each a name in braces", opcode.arity()));
        }
        Ok(Self::Operation(operands.remove(0), opcode, operands))
    }
}

/// Where a template's code goes.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Root,
    /// Before or after the loop, where only invariants have their values.
    Outside,
}

/// What a placeholder stands for.
struct Bound {
    plain: Arg,
    /// How a line of assembly has it, with its width and arrangement.
    text: String,
}

/// One match that is being rewritten.
struct Site<'a> {
    found: &'a Match,
    root: usize,
    removed: Vec<usize>,
    temporaries: Vec<(Name, Register)>,
}

impl Site<'_> {
    fn code(&self, draft: &mut Draft, steps: &[TemplateLine], place: Place) -> Result<Vec<Asm>, GiveUp> {
        let context = draft.context;
        let mut code = Vec::new();
        for step in steps {
            match step {
                TemplateLine::Operation(to, opcode, names) => {
                    let shape = context.operation(self.root)?.shape;
                    context.expect_unmasked(self.root)?;
                    let to = self.bound(draft, to, place)?.plain;
                    let mut sources = Vec::new();
                    for name in names {
                        sources.push(self.bound(draft, name, place)?.plain);
                    }
                    code.extend(draft.select(*opcode, shape, to, &sources)?);
                }
                TemplateLine::Assembly(line) => {
                    let mut texts = Vec::new();
                    for (_, name) in placeholders(line).filter(|(_, name)| self.knows(name)) {
                        texts.push((name, self.bound(draft, name, place)?.text));
                    }
                    let text_of = |name: &str| texts.iter().find(|(own, _)| *own == name).map(|(_, text)| text.clone());
                    code.push(Asm::parse(context.selector.syntax, &fill(line, text_of))?);
                }
            }
        }
        Ok(code)
    }

    fn temporary(&self, name: &str) -> Option<Register> {
        self.temporaries.iter().find(|(known, _)| known == name).map(|&(_, register)| register)
    }

    fn knows(&self, name: &str) -> bool {
        name == RESULT || self.found.get(name).is_some() || self.temporary(name).is_some()
    }

    /// Fails if the operand no longer has its value at `place`.
    fn bound(&self, draft: &mut Draft, name: &str, place: Place) -> Result<Bound, GiveUp> {
        let (context, graph) = (draft.context, draft.context.graph);
        if let Some(register) = self.temporary(name) {
            return Bound::new(context, register.into(), context.shape(self.root)?);
        }
        let spot = if name == RESULT { Spot::at(self.root) } else { self.found.get(name).ok_or(GiveUp::Unsuitable)? };
        let Some(edge) = spot.as_argument() else {
            // The name of an instruction stands for its destination.
            let index = spot.node.instruction().ok_or(GiveUp::Unsuitable)?;
            let first_written = graph.instruction(index).writes.iter().find_map(|write| write.operand);
            let destination = graph.operation(index).and_then(|operation| operation.destination);
            return Bound::written(context, index, destination.or(first_written));
        };
        if place == Place::Outside {
            let value = invariant(draft, &edge)?;
            return Bound::new(context, value, graph.shape_on(&edge).ok_or(GiveUp::Unsuitable)?);
        }
        let bound = Bound::written(context, edge.user, edge.operand)?;
        let is_gone = matches!(edge.from, Node::Instruction(producer) if self.removed.contains(&producer));
        let is_this_iteration = edge.user <= self.root && (!spot.crossed || edge.carried);
        if is_gone || !is_this_iteration || !draft.keeps(&bound.plain, edge.user, edge.user..self.root) {
            return Err(GiveUp::ValueChanges);
        }
        Ok(bound)
    }
}

impl Bound {
    fn new(context: &Context, plain: Arg, shape: Shape) -> Result<Self, GiveUp> {
        let shaped = context.selector.shaped(&plain, shape)?;
        Ok(Self { plain, text: context.graph.isa.print_operand(context.selector.syntax, &shaped) })
    }

    /// An operand of the old loop.
    fn written(context: &Context, index: usize, position: Option<u8>) -> Result<Self, GiveUp> {
        let editor = context.editor(index)?;
        let position = position.ok_or(Inexpressible::ImplicitOperand)?;
        Ok(Self { plain: editor.plain(position)?, text: editor.asm().operand_text(editor.operand(position)?) })
    }
}
