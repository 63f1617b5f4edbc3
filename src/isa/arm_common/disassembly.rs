//! Machine code of the Arm ISAs to text and meaning: Capstone gives the text, and our parsers say what it means.

use capstone::Capstone;

use crate::isa::{Code, Extent, Flow, Instruction, Linkage, Reader, Reference, Sweep, Target};

/// An instruction as Capstone prints it.
pub struct Printed {
    pub mnemonic: String,
    pub operands: String,
}

/// An instruction with the names that its file gives to addresses.
pub struct Text {
    pub shown: String,
    /// For the parser, which takes neither demangled names nor remarks; `None` if Capstone does not know the bytes.
    assembly: Option<String>,
    /// Where a direct jump or call goes.
    target: Option<Target>,
}

impl Printed {
    pub fn by(engine: &Capstone, code: Code, extent: Extent) -> Option<Self> {
        // An instruction gets its condition only if the `it` before it is disassembled too.
        let start = extent.address - u64::from(extent.context);
        let bytes = code.at(start).get(..usize::from(extent.context + extent.length))?;
        let decoded = engine.disasm_all(bytes, start).ok()?;
        let last = decoded.iter().find(|instruction| instruction.address() == extent.address)?;
        Some(Self { mnemonic: last.mnemonic()?.to_owned(), operands: last.op_str()?.to_owned() })
    }

    /// All operands but the last, with the comma after them, and the last.
    pub fn split_last(&self) -> (&str, &str) {
        self.operands.split_at(self.operands.rfind(", ").map_or(0, |at| at + 2))
    }

    /// Whether the last operand is an address, which the instruction has relative to the program counter.
    pub fn takes_address(&self) -> bool {
        match self.mnemonic.as_str() {
            "adr" | "adrp" => true,
            "ldr" | "ldrsw" | "prfm" => !self.operands.contains('['),
            _ => false,
        }
    }

    /// The operands as a compiler writes them, with `reference` where the linker is to fill in an address.
    pub fn relocated_operands(&self, reference: &Reference) -> String {
        let (others, _) = self.split_last();
        let symbol = format!("{}{}", reference.symbol, reference.offset_text());
        let (page, low) = if reference.through_table { (":got:", ":got_lo12:") } else { ("", ":lo12:") };
        if self.takes_address() {
            format!("{others}{page}{symbol}")
        } else if let Some(base) = self.operands.strip_suffix(']').filter(|base| !base.contains('#')) {
            format!("{base}, {low}{symbol}]")
        } else if self.mnemonic == "add" && self.operands.ends_with("#0") {
            format!("{others}{low}{symbol}")
        } else {
            self.operands.clone()
        }
    }

    /// The text, if the instruction is a direct jump or call. `reference` is its relocation.
    pub fn as_jump(
        &self,
        code: Code,
        extent: Extent,
        reference: Option<&Reference>,
        linkage: &dyn Linkage,
    ) -> Option<Text> {
        let alone = Sweep::new(Code { bytes: code.of(extent), address: extent.address }, &[(0, extent.mode)]);
        let (Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target)) = &alone.outlines.first()?.flow else {
            return None;
        };
        let &Target::Address(address) = target else { return None };
        let (name, target) = match reference {
            Some(reference) => (linkage.display(reference), Target::Label(reference.symbol.clone())),
            None => {
                let remark = linkage.name(address).map(|name| format!(" <{name}>")).unwrap_or_default();
                (format!("{address:#x}{remark}"), target.clone())
            }
        };
        let start = format!("{} {}", self.mnemonic, self.split_last().0);
        Some(Text { shown: format!("{start}{name}"), assembly: Some(format!("{start}target")), target: Some(target) })
    }

    pub fn with_operands(&self, operands: &str) -> Text {
        let shown = format!("{} {operands}", self.mnemonic).trim_end().to_owned();
        Text { assembly: Some(shown.clone()), shown, target: None }
    }
}

impl Text {
    /// The directive for bytes that Capstone does not know.
    pub fn unknown(code: Code, extent: Extent) -> Self {
        let mut shown = String::from(".inst 0x");
        for group in code.of(extent).chunks(extent.mode.group_bytes()) {
            shown.extend(group.iter().rev().map(|byte| format!("{byte:02x}")));
        }
        Self { shown, assembly: None, target: None }
    }

    /// What is shown, and the instruction that `reader` makes of it.
    pub fn read(self, mut reader: Reader) -> (String, Option<Instruction>) {
        let mut instruction = self.assembly.and_then(|assembly| reader.instruction(&assembly, &|_| None).ok()?);
        if let Some(Instruction { flow: Flow::Jump(to) | Flow::Branch(to) | Flow::Call(to), .. }) = &mut instruction
            && let Some(target) = self.target
        {
            *to = target;
        }
        (self.shown, instruction)
    }
}
