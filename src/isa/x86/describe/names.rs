//! An instruction's mnemonic, and the other spellings that models use for it.

use compact_str::format_compact;
use iced_x86::{ConditionCode, Mnemonic, OpKind};
use smallvec::SmallVec;

use crate::units::Name;

#[rustfmt::skip]
const SYNONYMS: &[(&str, &str)] = &[
    ("cbw", "cbtw"), ("cwde", "cwtl"), ("cdqe", "cltq"), ("cwd", "cwtd"), ("cdq", "cltd"), ("cqo", "cqto"),
    ("shl", "sal"), ("wait", "fwait"), ("xlatb", "xlat"), ("pushfq", "pushf"), ("popfq", "popf"),
];

pub fn names(iced: &iced_x86::Instruction) -> (Name, SmallVec<[Name; 2]>) {
    let mnemonic = match iced.mnemonic() {
        Mnemonic::Sal => Mnemonic::Shl,
        Mnemonic::Reservednop => Mnemonic::Nop,
        mnemonic => mnemonic,
    };
    let mut name = format_compact!("{mnemonic:?}");
    name.make_ascii_lowercase();
    let mut spellings = spellings(iced, &name);
    if let Some(prefix) = prefix(iced) {
        name.insert_str(0, prefix);
        for spelling in &mut spellings {
            spelling.insert_str(0, prefix);
        }
    }
    (name, spellings)
}

/// The prefix that is part of the name. Before anything but a string instruction, `rep` is padding, as in `rep ret`.
fn prefix(iced: &iced_x86::Instruction) -> Option<&'static str> {
    if iced.is_string_instruction() && iced.has_rep_prefix() {
        Some("rep ")
    } else if iced.is_string_instruction() && iced.has_repne_prefix() {
        Some("repne ")
    } else {
        iced.has_lock_prefix().then_some("lock ")
    }
}

fn spellings(iced: &iced_x86::Instruction, name: &str) -> SmallVec<[Name; 2]> {
    use Mnemonic::*;
    let mut spellings = SmallVec::new();
    let suffix = |index| size_suffix(iced, index);
    match iced.mnemonic() {
        Movzx | Movsx | Movsxd => {
            if let (Some(from), Some(to)) = (suffix(1), suffix(0)) {
                let stem = &name[..4];
                spellings.extend([format_compact!("{stem}{from}{to}"), format_compact!("{stem}{from}")]);
            }
        }
        _ if iced.is_string_instruction() => {
            spellings.extend(name.strip_suffix('d').map(|stem| format_compact!("{stem}l")));
        }
        Cvtsi2sd | Cvtsi2ss | Vcvtsi2sd | Vcvtsi2ss | Vcvtusi2sd | Vcvtusi2ss | Crc32 => {
            spellings.extend(suffix(iced.op_count() - 1).map(|suffix| format_compact!("{name}{suffix}")));
        }
        Ret | Call | Jmp | Leave | Push => spellings.push(format_compact!("{name}q")),
        _ => {
            let is_vector = |index| iced.op_kind(index) == OpKind::Register && !iced.op_register(index).is_gpr();
            let sized = !name.starts_with('f') && !name.starts_with("set");
            if sized && iced.op_count() > 0 && !(0..iced.op_count()).any(is_vector) {
                spellings.extend(suffix(0).map(|suffix| format_compact!("{name}{suffix}")));
            }
        }
    }
    if iced.op_count() == 2 && iced.op1_kind() == OpKind::Immediate64 {
        spellings.push(Name::const_new("movabs"));
    }
    spellings.extend(SYNONYMS.iter().filter(|(own, _)| *own == name).map(|(_, other)| Name::const_new(other)));
    if let Some(stem) = ["j", "set", "cmov"].into_iter().find(|stem| name.starts_with(stem)) {
        let others = other_conditions(iced.condition_code());
        spellings.extend(others.iter().map(|condition| format_compact!("{stem}{condition}")));
    }
    spellings
}

fn size_suffix(iced: &iced_x86::Instruction, index: u32) -> Option<char> {
    let bytes = match iced.op_kind(index) {
        OpKind::Register => iced.op_register(index).size(),
        OpKind::Memory => iced.memory_size().size(),
        _ => return None,
    };
    [(1, 'b'), (2, 'w'), (4, 'l'), (8, 'q')].into_iter().find(|&(size, _)| size == bytes).map(|(_, suffix)| suffix)
}

fn other_conditions(condition: ConditionCode) -> &'static [&'static str] {
    match condition {
        ConditionCode::b => &["c", "nae"],
        ConditionCode::ae => &["nb", "nc"],
        ConditionCode::e => &["z"],
        ConditionCode::ne => &["nz"],
        ConditionCode::be => &["na"],
        ConditionCode::a => &["nbe"],
        ConditionCode::p => &["pe"],
        ConditionCode::np => &["po"],
        ConditionCode::l => &["nge"],
        ConditionCode::ge => &["nl"],
        ConditionCode::le => &["ng"],
        ConditionCode::g => &["nle"],
        _ => &[],
    }
}
