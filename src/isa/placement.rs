//! What ties an instruction to its place in a file, or to a CPU. Code that moves or grows must respect both.

use super::{Flow, Idiom, Instruction, Isa, Operand, Register, RegisterFile, Target, UpperState};

pub trait Placement {
    /// The most bytes that an instruction takes.
    fn longest_instruction(&self) -> usize;

    /// The extensions that every CPU with `extension` has too. Those that they imply in turn are left out.
    fn implied_extensions(&self, extension: &str) -> &'static [&'static str];

    /// The extension without which a CPU lacks `register`.
    fn extension_for(&self, register: Register) -> Option<&'static str>;

    /// [`Instruction::reach`], for an instruction that gives no distance in bytes.
    fn label_reach(&self, instruction: &Instruction, text: &str) -> Option<usize>;

    /// Whether code names the program counter to address a symbol, which the assembler then follows.
    fn names_counter_for_symbols(&self) -> bool;

    /// Whether an indirect branch may have to land on it.
    fn is_landing_pad(&self, instruction: &Instruction) -> bool;

    /// Whether an address in this register shows that the code is for a mode with fewer registers.
    fn is_narrow_address(&self, register: Register) -> bool;

    /// The instructions that hand control to the system, which may read any register.
    fn system_calls(&self) -> &'static [&'static str];

    /// Whether the operand at `position` could name `register` in place of its own. Where in doubt, it could not.
    fn takes_register(&self, instruction: &Instruction, position: u8, register: Register) -> bool;

    /// How many of the next instructions must follow it directly.
    fn binds_next(&self, instruction: &Instruction) -> usize;

    /// Whether it only asks for a cache line.
    fn is_prefetch(&self, instruction: &Instruction) -> bool;

    /// Whether it depends on registers or memory that its description leaves out, since no timing does.
    fn has_unlisted_inputs(&self, instruction: &Instruction) -> bool;
}

impl Isa {
    /// Whether a CPU that has the extension `present` must have `wanted`.
    pub fn implies(self, present: &str, wanted: &str) -> bool {
        present == wanted || self.implied_extensions(present).iter().any(|next| self.implies(next, wanted))
    }
}

impl Instruction {
    /// Its `extensions`, with those that its registers need.
    pub fn requirements(&self, isa: Isa) -> Vec<&'static str> {
        let mut required = self.extensions.to_vec();
        let registers = self.reads.iter().chain(&self.writes);
        required.extend(registers.filter_map(|access| isa.extension_for(access.register)));
        required
    }

    /// How many bytes away the label that it names may be, if the assembler cannot make up for a greater distance.
    /// Ranges of a megabyte and more count as unlimited. `text` is how it was written.
    pub fn reach(&self, isa: Isa, text: &str) -> Option<usize> {
        match self.flow {
            Flow::Jump(Target::Relative(_)) | Flow::Branch(Target::Relative(_)) => Some(0),
            _ => isa.label_reach(self, text),
        }
    }

    /// Whether it loads or addresses data that is placed among the code.
    pub(super) fn uses_literal(&self) -> bool {
        let has_no_base = self.memory.iter().any(|access| access.address.base.is_none());
        self.flow == Flow::Next && (self.operands.contains(&Operand::Label) || has_no_base)
    }

    /// Whether a copy of it at another address would not do the same, or an indirect branch may have to land on it.
    pub fn is_tied_to_its_address(&self, isa: Isa, text: &str) -> bool {
        let counter = isa.lexical().program_counter;
        let addressed = self.memory.iter().map(|access| &access.address.symbol);
        let mut symbols = addressed.chain(self.linear.iter().map(|linear| &linear.symbol)).flatten();
        let follows_symbol = isa.names_counter_for_symbols() && symbols.any(|symbol| symbol != counter);
        let mut words = text.split(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter));
        words.any(|word| word == "." || word.eq_ignore_ascii_case(counter) && !follows_symbol)
            || isa.is_landing_pad(self)
    }

    /// Whether its reads, writes and accesses say all that ties it to the instructions around it. That rules out
    /// barriers, atomic and exclusive accesses, control registers, register stacks and moves of the stack pointer.
    pub fn is_movable(&self, isa: Isa) -> bool {
        if isa.is_prefetch(self) || self.idiom == Some(Idiom::Nop) || isa.binds_next(self) > 0 {
            return true;
        }
        let is_impure = isa.impure_mnemonics().iter().any(|start| self.mnemonic.starts_with(start));
        let stores_an_operand = self.stores() && self.operands.len() > 1;
        let has_known_effect = !self.outputs().is_empty() || stores_an_operand || self.flow != Flow::Next;
        let mut accesses = self.reads.iter().chain(&self.writes);
        has_known_effect
            && !(self.guessed || is_impure || self.may_synchronise(isa) || isa.has_unlisted_inputs(self))
            && accesses.all(|access| access.register.file != RegisterFile::Other)
            && self.memory.len() <= 1
            && self.memory.iter().all(|access| access.bytes > 0)
            && self.upper_state != UpperState::AllCleared
            && !self.outputs().meets(isa.stack_pointer())
    }

    /// Whether it shows that the code is for x86's 32-bit mode, which has half of the registers.
    pub fn has_narrow_address(&self, isa: Isa) -> bool {
        self.address_registers().any(|register| isa.is_narrow_address(register))
    }

    /// Whether it hands control to the system, which may read any register.
    pub fn calls_the_system(&self) -> bool {
        Isa::ALL.iter().any(|isa| isa.system_calls().contains(&self.mnemonic.as_str()))
    }
}
