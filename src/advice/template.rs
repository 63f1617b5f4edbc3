//! The `rewrite` of a rule: lines of assembly, or of operations for any ISA, with the operands that the pattern bound.

use serde::Deserialize;

use super::conditions::Assumption;
use super::draft::{Draft, THROUGHOUT};
use super::graph::Node;
use super::pattern::{Match, Spot};
use super::rewrites::invariant;
use super::rule::RuleError;
use crate::isa::{Arg, Isa, Syntax, Verb};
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
    rounding: bool,
    /// The author's word that the new lines compute what the old ones do, but for `assumes` and `rounding`.
    equivalent: bool,
}

#[derive(Clone)]
enum Step {
    /// `{to} = verb {a}, {b}`
    Operation(Name, Verb, Vec<Name>),
    Assembly(String),
}

#[derive(Clone)]
pub struct Template {
    text: TemplateText,
    before: Vec<Step>,
    replace: Vec<Step>,
    after: Vec<Step>,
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

impl Template {
    pub fn new(text: TemplateText, bound: &[Name]) -> Result<Self, RuleError> {
        if let Some(name) = text.remove.iter().find(|name| !bound.contains(name)) {
            return Err(RuleError::new(&["rewrite", "remove"], "", format!("the pattern does not bind `{name}`")));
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
            let lines = code.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty());
            let step = |line: &str| {
                let start = line.as_ptr().addr() - code.as_ptr().addr();
                step(line, text.syntax, &is_known)
                    .map_err(|(offset, why)| RuleError::new(&["rewrite", key], &code[..start + offset], why))
            };
            lines.map(step).collect::<Result<Vec<_>, _>>()
        };
        let (before, replace) = (steps("before", &text.before)?, steps("replace", replacement)?);
        Ok(Self { before, replace, after: steps("after", &text.after)?, text })
    }

    pub fn suits(&self, syntax: Syntax) -> bool {
        self.text.syntax.is_none_or(|own| own == syntax)
    }

    /// `Ok(None)` if it does not apply there, and an error if it gives something that is no instruction.
    pub fn apply(&self, draft: &mut Draft, found: &Match) -> Result<Option<()>, String> {
        let Some((root, lines)) = self.expand(draft, found) else { return Ok(None) };
        let statements = draft.read(root, lines)?;
        draft.put(root, statements);
        draft.subject.push(root);
        for stated in &self.text.assumes {
            draft.assume(Assumption::Stated(stated.clone()));
        }
        if !self.text.equivalent {
            draft.assume(Assumption::Equivalent);
        }
        draft.changes_rounding |= self.text.rounding && draft.context.graph.shape(root).is_some_and(|it| it.float);
        Ok(Some(()))
    }

    fn expand(&self, draft: &mut Draft, found: &Match) -> Option<(usize, Vec<String>)> {
        let graph = draft.context.graph;
        let root = found.yielded.node.instruction().filter(|&root| !draft.is_edited(root))?;
        let removed: Vec<usize> =
            self.text.remove.iter().map(|name| found.get(name)?.node.instruction()).collect::<Option<_>>()?;
        for &index in &removed {
            (!draft.is_edited(index) && index != root).then_some(())?;
            draft.discard(index)?;
            draft.remove(index);
        }
        let outlives = !self.before.is_empty() || !self.after.is_empty();
        let during = if outlives { THROUGHOUT } else { root..root };
        let borrow = |name: &Name| Some((name.clone(), draft.borrow(graph.shape(root)?, during.clone())?));
        let temporaries: Vec<_> = self.text.temporaries.iter().map(borrow).collect::<Option<_>>()?;
        let site = Site { found, root, removed: &removed, temporaries: &temporaries };
        let before = site.lines(draft, &self.before, true)?;
        draft.before.extend(before);
        let after = site.lines(draft, &self.after, true)?;
        draft.after.extend(after);
        draft.subject.extend(&removed);
        Some((root, site.lines(draft, &self.replace, false)?))
    }
}

fn step(line: &str, syntax: Option<Syntax>, is_known: &dyn Fn(&str) -> bool) -> Result<Step, (usize, String)> {
    // Braces are also part of the assembly of masks and register lists.
    let is_assembly = |name: &str| {
        ["z", "sae", "vex", "evex"].contains(&name)
            || Isa::ALL.iter().any(|isa| isa.lexical().looks_like_register(name))
    };
    let operation = line.split_once('=').filter(|(to, _)| to.starts_with('{') && to.trim_end().ends_with('}'));
    let mut names = placeholders(line);
    if let Some((offset, name)) = names.find(|(_, name)| !is_known(name) && (operation.is_some() || !is_assembly(name)))
    {
        return Err((offset, format!("`{name}` is neither bound by the pattern, a temporary nor `{RESULT}`")));
    }
    let Some((_, computed)) = operation else {
        let needs_syntax = || (0, "assembly needs a `syntax`: att, intel, aarch64 or arm".into());
        return syntax.map(|_| Step::Assembly(line.into())).ok_or_else(needs_syntax);
    };
    let (offset, word) =
        (line.len() - computed.trim_start().len(), computed.split_whitespace().next().unwrap_or_default());
    let verb = Verb::named(word).ok_or_else(|| (offset, format!("unknown operation `{word}`")))?;
    let mut operands: Vec<Name> = placeholders(line).map(|(_, name)| name.into()).collect();
    let written = computed.trim_start()[word.len()..].split(',').filter(|operand| !operand.trim().is_empty()).count();
    if operands.len() != verb.arity() + 1 || written != verb.arity() {
        return Err((offset, format!("`{word}` takes {} operands, each a name in braces", verb.arity())));
    }
    Ok(Step::Operation(operands.remove(0), verb, operands))
}

/// One match that is being rewritten.
struct Site<'a> {
    found: &'a Match,
    root: usize,
    removed: &'a [usize],
    temporaries: &'a [(Name, crate::isa::Register)],
}

impl Site<'_> {
    fn lines(&self, draft: &mut Draft, steps: &[Step], outside: bool) -> Option<Vec<String>> {
        let mut lines = Vec::new();
        for step in steps {
            match step {
                Step::Operation(to, verb, sources) => {
                    let graph = draft.context.graph;
                    let shape = graph.operation(self.root).filter(|_| !graph.instruction(self.root).is_masked())?.shape;
                    let mut arg = |name: &Name| Some(self.operand(draft, name, outside)?.0);
                    let (to, sources) = (arg(to)?, sources.iter().map(arg).collect::<Option<Vec<_>>>()?);
                    lines.extend(draft.write(*verb, shape, to, &sources)?);
                }
                Step::Assembly(text) => {
                    let mut is_complete = true;
                    lines.push(fill(text, |name| {
                        let text = self.knows(name).then(|| self.operand(draft, name, outside))?;
                        is_complete &= text.is_some();
                        Some(text?.1)
                    }));
                    is_complete.then_some(())?;
                }
            }
        }
        Some(lines)
    }

    fn knows(&self, name: &str) -> bool {
        name == RESULT || self.found.get(name).is_some() || self.temporaries.iter().any(|(known, _)| known == name)
    }

    /// With its text, if it still has its value where it is wanted.
    fn operand(&self, draft: &mut Draft, name: &str, outside: bool) -> Option<(Arg, String)> {
        let (context, graph) = (draft.context, draft.context.graph);
        let spelt = |arg: Arg, shape| Some((arg.clone(), context.writer.operand(&arg, shape?)?));
        if let Some(&(_, register)) = self.temporaries.iter().find(|(known, _)| known == name) {
            return spelt(register.into(), graph.shape(self.root));
        }
        let spot = if name == RESULT { Spot::at(self.root) } else { self.found.get(name)? };
        let written = |index, position| {
            context.phrase(index).and_then(|it| Some((it.arg(position)?, it.text(position)?.to_owned())))
        };
        match spot.as_argument() {
            Some(edge) if outside => spelt(invariant(draft, &edge)?, graph.shape_on(&edge)),
            Some(edge) => {
                let (arg, text) = written(edge.user, edge.operand?)?;
                let is_gone = matches!(edge.from, Node::Instruction(producer) if self.removed.contains(&producer));
                let is_this_iteration = edge.user <= self.root && (!spot.crossed || edge.carried);
                (is_this_iteration && !is_gone && draft.keeps(&arg, edge.user, edge.user..self.root))
                    .then_some((arg, text))
            }
            None => {
                let index = spot.node.instruction()?;
                let named = || graph.instruction(index).writes.iter().find_map(|write| write.operand);
                written(index, graph.operation(index).and_then(|it| it.destination).or_else(named)?)
            }
        }
    }
}
