//! A raw stream of bytecode, which takes the whole screen: its listing, and its table.

use std::collections::HashMap;

use super::{Page, PageRow};
use crate::bytecode::{Faults, Stream, StreamRow};
use crate::report::styled::{Styled, Tone};
use crate::tui::text::{counted, styled_listing};

const MOST_ROWS: usize = 200_000;
const MOST_BYTES_SHOWN: usize = 32;

pub fn pages(stream: &Stream, note: &str) -> (Vec<Page>, Faults) {
    let mut rows: Vec<PageRow> = Vec::new();
    let mut hidden = 0;
    let mut uses = [0usize; 256];
    // The row of the instruction at each offset, and the row and the target of each branch.
    let mut row_at = HashMap::new();
    let mut branches = Vec::new();
    let Ok(faults) = stream.list::<std::convert::Infallible>(MOST_ROWS, |row, text| {
        if let StreamRow::Instruction(decoded, _) = &row {
            uses[usize::from(decoded.opcode())] += 1;
        }
        match row {
            _ if rows.len() == MOST_ROWS => hidden += 1,
            StreamRow::Location => rows.push(plain(Tone::Comment, text)),
            StreamRow::Label => rows.push(plain(Tone::Label, text)),
            StreamRow::Instruction(decoded, tokens) => {
                row_at.insert(decoded.offset, rows.len());
                branches.extend(decoded.targets().next().map(|target| (rows.len(), target)));
                let bytes: String =
                    decoded.bytes.iter().take(MOST_BYTES_SHOWN).map(|byte| format!(" {byte:02x}")).collect();
                let remark =
                    Styled::new(Tone::Muted, counted(decoded.bytes.len(), "byte") + ":").then(Tone::Number, bytes);
                rows.push(PageRow { text: styled_listing(&text, &tokens), remark, ..PageRow::default() });
            }
        }
        Ok(())
    });
    for (row, target) in branches {
        rows[row].leads_to = row_at.get(&target).copied();
    }
    if hidden > 0 {
        rows.push(plain(Tone::Warning, format!("`workbench bytecode` prints the other {hidden} lines.")));
    }
    rows.extend(faults.error.iter().map(|error| plain(Tone::Error, format!("{:6}: {}", error.offset, error.cause))));

    let size = format!("{} in {}", counted(uses.iter().sum(), "instruction"), counted(stream.bytes.len(), "byte"));
    let notes = vec![Styled::new(Tone::Muted, size).then(Tone::Error, note)];
    let opcodes = stream.table.0.iter().map(|(&code, opcode)| {
        let count = uses[usize::from(code)];
        let operands = opcode.operands.to_string();
        plain(
            if count > 0 { Tone::Plain } else { Tone::Muted },
            format!("{code:#04x} {count:8}  {operands:10} {}", opcode.mnemonic),
        )
    });
    let heading = vec![Styled::new(Tone::Muted, "code     uses  operands   mnemonic")];
    let table = Page { name: "table".into(), heading, rows: opcodes.collect(), ..Page::default() };
    (vec![Page { name: "listing".into(), notes, rows, ..Page::default() }, table], faults)
}

fn plain(tone: Tone, text: String) -> PageRow {
    Styled::new(tone, text).into()
}
