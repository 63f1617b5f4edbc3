//! The listings of a loop's micro-ops, of its machine code, and of a raw stream.

use std::collections::BTreeSet;

use super::encoding::encode;
use super::printer::{ListingLine, ListingToken, ListingTokens, Names, Printer, location_line};
use super::stream::{DecodeError, Decoded, decode};
use super::table::OpcodeTable;
use crate::analysis::Issue;
use crate::kernel::Statement;
use crate::units::{InstructionId, Name, Port};
use crate::uop::Program;

#[derive(Clone, Debug)]
pub struct ListingRow {
    pub instruction: InstructionId,
    /// A `; file:line` row rather than code.
    pub is_location: bool,
    pub text: String,
    pub tokens: ListingTokens,
}

/// Lists what decoding the encoded `program` gives, so the pane shows exactly what the bytes hold. After each offset
/// stand the cycle and the ports in which the micro-op ran.
pub fn micro_op_listing(program: &Program, body: &[Statement], file: &str, issue: Option<&Issue>) -> Vec<ListingRow> {
    let ports = &program.ports[..];
    let mut runs = runs(issue, ports).into_iter();
    let table = OpcodeTable::micro_ops();
    let printer = Printer { table: &table, names: &Names::default(), ports, carriers: &program.carriers };
    let mut rows: Vec<ListingRow> = Vec::new();
    for (decoded, op) in decode(&encode(&program.ops), &table).zip(&program.ops) {
        let instruction = op.instruction;
        let line = body[instruction].line;
        if rows.last().is_none_or(|row| body[row.instruction].line != line) {
            let text = location_line(format_args!("{file}:{line}"));
            let tokens = vec![(0..text.len(), ListingToken::Comment)];
            rows.push(ListingRow { instruction, is_location: true, text, tokens });
        }
        let ListingLine { text, tokens } = match decoded {
            Ok(decoded) => printer.line(&decoded, &runs.next().unwrap_or_default()),
            Err(error) => ListingLine { text: error.to_string(), tokens: Vec::new() },
        };
        rows.push(ListingRow { instruction, is_location: false, text, tokens });
    }
    rows
}

/// For each micro-op, its cycle and its first port, as in `@3 FP0`. All have one width.
fn runs(issue: Option<&Issue>, ports: &[Name]) -> Vec<String> {
    let ops = issue.map_or(&[][..], |issue| &issue.ops);
    let digits = ops.iter().map(|op| op.cycle).max().unwrap_or(0).to_string().len();
    let name = |port: Option<Port>| port.map_or("", |port| &ports[port.index()]);
    let width = ops.iter().map(|op| name(op.port).chars().count()).max().unwrap_or(0);
    ops.iter().map(|op| format!(" @{:<digits$} {:width$}", op.cycle, name(op.port))).collect()
}

pub fn machine_code_listing(body: &[Statement]) -> Vec<ListingRow> {
    let width = body.iter().map(|statement| 3 * statement.instruction.code.len()).max().unwrap_or(0).max(3);
    let mut offset = 0;
    let row = |(instruction, statement): (InstructionId, &Statement)| {
        let code = &statement.instruction.code;
        let bytes: String =
            if code.is_empty() { "??".into() } else { code.iter().map(|byte| format!("{byte:02x} ")).collect() };
        let mut line = ListingLine::default();
        line.push(Some(ListingToken::Offset), &format!("{offset:6x}:"));
        line.push((!code.is_empty()).then_some(ListingToken::Number), &format!(" {bytes:width$} "));
        push_assembly(&mut line, &statement.text);
        offset += code.len();
        ListingRow { instruction, is_location: false, text: line.text, tokens: line.tokens }
    };
    InstructionId::all(body.len()).zip(body).map(row).collect()
}

/// Appends the user's `statement`, with its mnemonic, its `#` constants and its lists in braces marked.
fn push_assembly(line: &mut ListingLine, statement: &str) {
    let mut in_braces = false;
    for (index, word) in statement.split_inclusive(' ').enumerate() {
        in_braces |= word.contains('{');
        let token = if in_braces {
            Some(ListingToken::Set)
        } else if index == 0 {
            Some(ListingToken::Mnemonic)
        } else {
            word.starts_with('#').then_some(ListingToken::Number)
        };
        line.push(token, word);
        in_braces &= !word.contains('}');
    }
}

pub struct Stream<'a> {
    pub bytes: &'a [u8],
    pub table: &'a OpcodeTable,
    pub names: &'a Names,
}

pub enum StreamRow<'a> {
    Location,
    Label,
    Instruction(Decoded<'a>, ListingTokens),
}

/// What is wrong with a stream.
#[derive(Default)]
pub struct Faults {
    /// The instruction that could not be read, at which the listing ends.
    pub error: Option<DecodeError>,
    /// Branch targets in the readable part, or past the end, at which no instruction starts.
    pub stray_targets: Vec<usize>,
}

impl<'a> Stream<'a> {
    /// Hands each readable row and its text to `print`. The instructions after the first `most` come without text,
    /// which takes nearly all the time.
    pub fn list<E>(
        &self,
        most: usize,
        mut print: impl FnMut(StreamRow<'a>, String) -> Result<(), E>,
    ) -> Result<Faults, E> {
        let printer = Printer { table: self.table, names: self.names, ports: &[], carriers: &[] };
        let mut targets = BTreeSet::new();
        for decoded in decode(self.bytes, self.table).flatten() {
            targets.extend(decoded.targets());
        }
        let mut error = None;
        let mut shown_location = None;
        for (count, decoded) in decode(self.bytes, self.table).enumerate() {
            let decoded = match decoded {
                Ok(decoded) => decoded,
                Err(fault) => {
                    error = Some(fault);
                    break;
                }
            };
            if let Some((_, location)) = self.names.locations.range(..=decoded.offset as u32).next_back()
                && shown_location != Some(location)
            {
                shown_location = Some(location);
                print(StreamRow::Location, location_line(location))?;
            }
            if targets.remove(&decoded.offset) {
                print(StreamRow::Label, format!("L{}:", decoded.offset))?;
            }
            let ListingLine { text, tokens } =
                if count < most { printer.line(&decoded, "") } else { ListingLine::default() };
            print(StreamRow::Instruction(decoded, tokens), text)?;
        }
        let unread = error.as_ref().map_or(0..0, |error| error.offset..usize::MAX);
        Ok(Faults { stray_targets: targets.into_iter().filter(|target| !unread.contains(target)).collect(), error })
    }
}
