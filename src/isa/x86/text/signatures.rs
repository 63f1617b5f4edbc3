//! The operands that each mnemonic takes.
//!
//! iced-x86 knows them, but spends milliseconds building its table on first use. `signatures.txt` is a sorted copy
//! that is searched in place; a test keeps it equal to iced's.

use std::cell::RefCell;
use std::rc::Rc;

use iced_x86::{Code, Instruction, OpCodeOperandKind, Register};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::parameters::Parameter;
use crate::units::Name;

/// One line for each mnemonic: its name, then `code:operand size:features:operand kinds` for each form, as iced-x86
/// numbers them.
const TABLE: &str = include_str!("signatures.txt");

/// One encoding of a mnemonic that is valid in 64-bit mode.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub code: Code,
    pub parameters: SmallVec<[Parameter; 5]>,
    /// The operand size that its prefixes select; 0 if they select none.
    pub bytes: u16,
    pub memory_bytes: u16,
    /// The size of the element that it can broadcast; 0 if it cannot.
    pub broadcast_bytes: u16,
    /// Its first operand is encoded where a memory operand would be.
    pub destination_in_rm: bool,
    pub lockable: bool,
    pub maskable: bool,
    pub rounds: bool,
    pub suppresses_exceptions: bool,
}

impl Signature {
    /// The size that an AT&T suffix on it must name, if there is only one.
    pub fn suffix_bytes(&self) -> Option<u16> {
        let is_sized =
            |parameter: &&Parameter| !matches!(parameter, Parameter::Register(Register::DX | Register::CL, _));
        let is_string = matches!(self.parameters[..], [Parameter::Pointer(..), ..] | [_, Parameter::Pointer(..)]);
        let implied = if is_string { self.memory_bytes } else { self.bytes };
        self.parameters
            .iter()
            .filter(is_sized)
            .find_map(|parameter| parameter.integer_bytes())
            .or(Some(implied).filter(|&bytes| bytes > 0))
    }
}

pub type Signatures = Rc<[Signature]>;

thread_local! {
    /// Misses are kept too, since each `addq` is first tried whole.
    static PARSED: RefCell<FxHashMap<Name, Option<Signatures>>> = RefCell::default();
}

/// The forms of a mnemonic as iced-x86 spells it, in lower case.
pub fn signatures(mnemonic: &str) -> Option<Signatures> {
    PARSED.with_borrow_mut(|parsed| {
        if let Some(known) = parsed.get(mnemonic) {
            return known.clone();
        }
        let forms = find(mnemonic).and_then(|forms| forms.split(' ').map(parse).collect());
        parsed.entry(mnemonic.into()).or_insert(forms).clone()
    })
}

/// Bisects the table's lines.
fn find(mnemonic: &str) -> Option<&'static str> {
    let mut lines = TABLE;
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |newline| newline + 1);
        let (line, after) = lines[start..].split_once('\n')?;
        let (name, forms) = line.trim_ascii_end().split_once(' ')?;
        match mnemonic.cmp(name) {
            std::cmp::Ordering::Less => lines = &lines[..start],
            std::cmp::Ordering::Equal => return Some(forms),
            std::cmp::Ordering::Greater => lines = after,
        }
    }
    None
}

fn parse(form: &str) -> Option<Signature> {
    let mut fields = form.split(':');
    let code = Code::try_from(fields.next()?.parse::<usize>().ok()?).ok()?;
    let bytes = fields.next()?.parse().ok()?;
    let features = fields.next()?;
    let kinds: SmallVec<[OpCodeOperandKind; 5]> =
        fields.map(|kind| kind.parse::<usize>().ok()?.try_into().ok()).collect::<Option<_>>()?;
    let parameters: SmallVec<_> = kinds.iter().map(|&kind| Parameter::of(kind)).collect();
    let memory_bytes = |broadcast| {
        let mut instruction = Instruction::default();
        instruction.set_code(code);
        instruction.set_is_broadcast(broadcast);
        instruction.memory_size().size() as u16
    };
    Some(Signature {
        code,
        bytes,
        memory_bytes: memory_bytes(false),
        broadcast_bytes: memory_bytes(true),
        destination_in_rm: matches!(
            (&parameters[..], &kinds[..]),
            ([Parameter::RegisterOrMemory(..), ..], _) | (_, [OpCodeOperandKind::xmm_rm, ..])
        ),
        parameters,
        lockable: features.contains('l'),
        maskable: features.contains('k'),
        rounds: features.contains('r'),
        suppresses_exceptions: features.contains('s'),
    })
}

/// The forms that 64-bit processors of today decode.
#[cfg(test)]
pub fn current_codes() -> impl Iterator<Item = Code> {
    use iced_x86::{DecoderOptions, EncodingKind};
    Code::values().filter(|code| {
        let info = code.op_code();
        info.is_instruction()
            && info.mode64()
            && info.intel_decoder64() | (info.amd_decoder64() && info.operand_size() != 16)
            && info.encoding() != EncodingKind::MVEX
            && !info.is_reserved_nop()
            && matches!(info.decoder_option(), DecoderOptions::NONE | DecoderOptions::MPX)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn the_table_is_a_copy_of_iceds() {
        let mut lines = BTreeMap::<String, String>::new();
        for code in current_codes() {
            let info = code.op_code();
            let line = lines.entry(format!("{:?}", code.mnemonic()).to_lowercase()).or_default();
            *line += &format!(" {}:{}:", code as usize, info.operand_size() / 8);
            let features = [
                ('l', info.can_use_lock_prefix()),
                ('k', info.can_use_op_mask_register()),
                ('r', info.can_use_rounding_control()),
                ('s', info.can_suppress_all_exceptions()),
            ];
            line.extend(features.iter().filter(|(_, present)| *present).map(|(letter, _)| letter));
            line.extend(info.op_kinds().iter().map(|&kind| format!(":{}", kind as usize)));
        }
        let table: String = lines.iter().map(|(name, forms)| format!("{name}{forms}\n")).collect();
        if std::env::var_os("UPDATE_SIGNATURES").is_some() {
            let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/isa/x86/text/signatures.txt");
            return std::fs::write(path, table).unwrap();
        }
        assert!(table.lines().eq(TABLE.lines()), "iced-x86 has changed: run this test with UPDATE_SIGNATURES=1");
        for (name, forms) in lines {
            assert_eq!(signatures(&name).unwrap().len(), forms.matches(' ').count(), "{name}");
            assert_eq!(signatures(&format!("{name}?")), None);
        }
    }
}
