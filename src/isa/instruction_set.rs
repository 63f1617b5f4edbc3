//! Everything that differs between instruction sets.
//!
//! [`InstructionSet`] is the sum of a few parts, and an ISA's folder implements each in a file of its own. No method
//! has a default, so the compiler lists what a new ISA has yet to say.

use std::ops::Range;

use smallvec::SmallVec;

use super::detect::{Evidence, OperandWord};
use super::{
    Assembler, Code, CompilerOptions, Convention, Extent, Instruction, Length, Lexical, Linkage, Location,
    MemoryOperand, Mode, Operand, Parser, Placement, Printing, Reader, Register, RegisterClass, RegisterOperand,
    Sampler, Selection, Semantics, Sweep, Undecoded, Unsupported,
};
use crate::units::Name;

/// In a model's `extensions`, this word says that the list is complete.
pub const COMPLETE_LIST: &str = "base";

pub trait InstructionSet:
    Notation
    + Listings
    + MachineCode
    + Registers
    + Forms
    + Resemblance
    + Semantics
    + Placement
    + Printing
    + Selection
    + Sync
{
    /// The name used in JSON and in model files.
    fn name(&self) -> &'static str;

    /// What follows the name of a core that runs this ISA besides its main one, as in `a57-a32`.
    fn cpu_name_suffix(&self) -> &'static str;

    fn compiler_options(&self) -> &'static CompilerOptions;
}

/// How the ISA is written as text.
pub trait Notation {
    /// How its assemblers write everything around the instructions.
    fn lexical(&self) -> &'static Lexical;

    /// How strongly one word among a statement's operands suggests that a file is for this ISA.
    fn evidence(&self, word: &OperandWord) -> Evidence;

    /// The macros, as `NAME=VALUE`, by which every C compiler for this ISA tells preprocessed assembly where it is.
    fn predefined_macros(&self) -> &'static [&'static str];

    /// The assemblers whose dialects of it we read.
    fn assemblers(&self) -> &'static [Assembler];

    /// The languages that we refuse and that have most statements in common with it, so that one sign settles a file.
    fn lookalikes(&self) -> &'static [Unsupported];

    /// The assembler that a source file was written for.
    fn assembler_of(&self, text: &str) -> Assembler;

    /// A parser for the syntax that `text` starts in, or for the usual syntax if `text` shows none.
    fn parser(&self, text: &str) -> Box<dyn Parser>;
}

/// What it takes to read a disassembler's listing, which may show neither addresses nor bytes. A row is the text of
/// one instruction.
pub trait Listings {
    /// Whether the parser gives each instruction its machine code, so that [`Self::row_length`] is worth asking.
    fn assembles_rows(&self) -> bool;

    /// The lengths that a row may have. `target` is the offset in its own function that the row names.
    fn row_length(&self, row: &str, target: Option<u64>, is_relocated: bool, reader: &Reader) -> Length;

    /// The most bytes that a row can stand for. `assembly` is the row as the parser takes it.
    fn longest_row(&self, row: &str, assembly: &str, reader: &Reader) -> u64;

    /// Whether constants lie among the code, where a disassembler may take them for instructions.
    fn has_literal_pools(&self) -> bool;

    /// The size of the constant that a row loads from such a pool, if the listing's remark gives its address.
    fn literal_bytes(&self, row: &str) -> Option<u64>;

    /// Whether a row says that the disassembler failed, where that cannot be due to a literal pool.
    fn is_undecoded_row(&self, row: &str) -> bool;

    /// Whether the name after a row that is no jump belongs to a memory operand, rather than to its last number.
    fn names_memory_operands(&self) -> bool;

    /// The memory operand for the symbol `name`, in the syntax of `row`, if listings name memory operands.
    fn memory_at_symbol(&self, name: &str, row: &str) -> Option<String>;
}

/// How the ISA is written as bytes.
pub trait MachineCode {
    /// What the header of an object file calls it.
    fn architectures(&self) -> &'static [object::Architecture];

    /// Why we cannot read `file` although it is for one of those.
    fn refusal(&self, file: &object::File) -> Option<&'static str>;

    /// The length of every instruction, if there is only one.
    fn instruction_bytes(&self) -> Option<i64>;

    /// Whether a jump's distance counts from the end of the instruction, which its relocation makes up for.
    fn jumps_count_from_end(&self) -> bool;

    /// Whether a relocation that `object` has no general kind for gives a part of the address of an entry in the global
    /// offset table.
    fn addresses_offset_table(&self, relocation: object::RelocationFlags) -> bool;

    /// Adds the length and control flow of each instruction in `range` to `sweep`.
    fn sweep(&self, code: Code, range: Range<u64>, mode: Mode, sweep: &mut Sweep);

    /// The text of one instruction, as a disassembler would print it.
    fn disassemble(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> String;

    /// The text of one instruction, and its description unless the bytes are none that we know.
    fn decode(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> (String, Option<Instruction>);

    /// Why `decode` gives no description, if it gives none.
    fn undecoded(&self, code: Code, extent: Extent, linkage: &dyn Linkage) -> Option<Undecoded>;

    /// The mode that starts at an ELF mapping symbol with this letter, as Thumb does at `$t`.
    fn mapped_mode(&self, letter: u8) -> Option<Mode>;

    /// The address that a function symbol's value stands for, and the mode if the value tells it.
    fn function_entry(&self, value: u64) -> (u64, Option<Mode>);

    /// The mode of a function that nothing else is known about.
    fn guess_mode(&self, code: Code) -> Mode;

    /// How many bytes of code listings print as one number.
    fn group_bytes(&self, mode: Mode) -> usize;

    /// The machine code of IACA's begin and end markers.
    fn marker_code(&self) -> Option<[[u8; 8]; 2]>;

    /// If `code` starts with a stub of the procedure linkage table, the address that it loads its target from.
    fn stub_slot(&self, code: Code) -> Option<u64>;
}

/// The ISA's registers, and how functions share them.
pub trait Registers {
    /// The register of this name, with its size in bits.
    fn register_named(&self, name: &str) -> Option<(Register, u16)>;

    /// How many general registers there are. They have the first locations.
    fn general_registers(&self) -> u8;

    fn stack_pointer(&self) -> Location;

    /// The C calling convention on Linux, and its variants.
    fn convention(&self) -> &'static Convention;
}

/// The ISA's forms. A form is a mnemonic with the types of its operands, which is what a model has an entry for.
pub trait Forms {
    /// Whether [`Instruction::operands`] runs from the last source to the destination, rather than the other way.
    fn lists_destination_last(&self) -> bool;

    /// An instruction of each form that we can list without LLVM. [`super::KnownForms`] keeps them.
    fn known_forms(&self) -> Vec<Instruction>;

    /// Whether the known forms are all that compiled code uses.
    fn knows_every_form(&self) -> bool;

    /// The known forms of one mnemonic, made without making the others. Empty unless every form is known.
    fn forms_of(&self, mnemonic: &str) -> &'static [Instruction];

    /// The name that covers `mnemonic` and its like, whatever the operands: `b` for `b.ne`.
    fn family(&self, mnemonic: &str) -> Option<Name>;

    /// What a mnemonic that models do not list stands for.
    fn aliases(&self, written: &str) -> Vec<Alias>;

    /// The extensions that a form needs, to judge by its mnemonic and the kinds of its operands. Where every form is
    /// known, those say it instead.
    fn extensions_of_form(&self, form: &Instruction) -> SmallVec<[&'static str; 2]>;

    /// How to list the forms with LLVM's help, to derive a model.
    fn sampler(&self) -> &'static Sampler;

    /// Whether every model's list of extensions names this one if the CPU has it, even a list that is not complete.
    fn is_major_extension(&self, name: &str) -> bool;

    /// Pieces of assembly, of which one does the most that any CPU's ports allow. A CPU need not have them all.
    fn peak_code(&self, peak: Peak) -> Vec<String>;

    /// Whether the instruction hands control to the system or sleeps, so that no model can give its time.
    fn waits_for_system(&self, instruction: &Instruction) -> bool;
}

/// The forms that another name stands for.
pub struct Alias {
    pub mnemonic: Name,
    /// Whether a form with these operands is one of them.
    pub fits: fn(&[Operand]) -> bool,
}

impl Alias {
    pub(super) fn for_all_of(mnemonic: &str) -> Self {
        Self { mnemonic: mnemonic.into(), fits: |_| true }
    }
}

/// Something that a CPU can do only so much of in a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peak {
    /// As many multiplications as additions, on numbers of this width.
    Flops {
        bits: u16,
    },
    Loads,
    Stores,
}

/// The registers that could take the place of a memory operand.
pub type StandIns = SmallVec<[RegisterOperand; 8]>;

/// Which forms are like which others, so that a model can cost a form that it does not list.
pub trait Resemblance {
    /// The registers that could take the place of `memory` among `operands`, likeliest first; at least one. A model
    /// costs `add (%rdi), %rax` as a load and `add %rbx, %rax`.
    fn stand_ins(&self, operands: &[Operand], memory: &MemoryOperand) -> StandIns;

    /// The class under which the tables of loads and stores are asked about an access that names no register.
    fn implicit_class(&self) -> RegisterClass;

    /// The mnemonic of the same operation in another encoding, which OSACA tries where an entry is missing.
    fn other_encoding(&self, mnemonic: &str) -> Option<Name>;

    /// The letters that OSACA takes for an operand size at the end of a mnemonic.
    fn size_suffixes(&self) -> &'static [char];

    /// Mnemonics that are likely to cost what `mnemonic` does, nearest first.
    fn relatives(&self, mnemonic: &str) -> Vec<Name>;

    /// Simple mnemonics that can stand for any instruction with such registers and control flow, best first.
    fn typical(&self, instruction: &Instruction) -> &'static [&'static str];

    /// How badly a form for one class stands in for another class: from 1 for the next width, to
    /// [`UNRELATED_CLASSES`], or one more where even that is misleading.
    fn class_distance(&self, a: RegisterClass, b: RegisterClass) -> usize;
}

/// The [`Resemblance::class_distance`] of classes that have nothing in common.
pub const UNRELATED_CLASSES: usize = 3;

/// `mnemonic` with each of `endings` in place of the one that it has, if it has one of them.
pub(super) fn with_each_ending(mnemonic: &str, endings: &[&str]) -> Option<Vec<Name>> {
    let stem = endings.iter().find_map(|ending| mnemonic.strip_suffix(ending))?;
    Some(endings.iter().map(|ending| Name::from(stem) + ending).collect())
}
