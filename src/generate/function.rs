//! Collects the instructions of one function, and prints them with what the calling convention asks for.

use crate::isa::{Arg, Asm, Isa, Pool, PoolError, Register, RegisterFile};

enum Item {
    Label(String),
    Instruction(Asm),
}

pub struct FunctionBuilder {
    isa: Isa,
    name: String,
    pub pool: Pool,
    /// The register of each argument, in the order of the parameters.
    arguments: Vec<Register>,
    body: Vec<Item>,
}

impl FunctionBuilder {
    /// Starts a global function of this name.
    pub fn new(isa: Isa, name: &str) -> Self {
        Self { isa, name: name.into(), pool: Pool::for_function(isa), arguments: Vec::new(), body: Vec::new() }
    }

    /// The registers that hold the function's `N` integer arguments. Those passed on the stack are loaded on entry.
    pub fn arguments<const N: usize>(&mut self) -> Result<[Register; N], PoolError> {
        for position in 0..N {
            let register = match self.pool.argument(position) {
                Err(PoolError::OnStack(_)) => self.pool.take(RegisterFile::General)?,
                other => other?,
            };
            self.arguments.push(register);
        }
        Ok(std::array::from_fn(|position| self.arguments[position]))
    }

    /// The low 32 bits of a general register.
    pub fn low_word(&self, register: Register) -> Register {
        self.isa.resized(register, 32).expect("every ISA names the low 32 bits of a general register")
    }

    /// Adds an instruction. Its destination is the first operand, whatever the syntax.
    pub fn emit(&mut self, mnemonic: &str, operands: Vec<Arg>) {
        self.body.push(Item::Instruction(Asm::new(self.isa.usual_syntax(), mnemonic, operands)));
    }

    /// A label that no other function of the file has, to be placed later.
    pub fn new_label(&self, purpose: &str) -> String {
        format!(".L{}_{purpose}", self.name)
    }

    pub fn place(&mut self, label: &str) {
        self.body.push(Item::Label(label.into()));
    }

    /// The function for GNU as. It saves and restores the callee-saved registers that the pool handed out.
    pub fn into_assembly(self) -> String {
        let Self { isa, name, pool, arguments, body } = self;
        let saved = pool.to_preserve();
        let mut prologue = Vec::new();
        let mut epilogue = vec![isa.function_return()];
        for &register in &saved {
            let [save, restore] = isa.save_and_restore(register);
            prologue.push(save);
            epilogue.insert(0, restore);
        }
        for (nth, &register) in arguments.iter().skip(isa.convention().arguments.len()).enumerate() {
            prologue.push(isa.load_argument(register, nth, &saved));
        }

        let mut text = format!("\t.globl {name}\n\t.type {name}, %function\n\t.p2align 4\n{name}:\n");
        let prologue = prologue.into_iter().map(Item::Instruction);
        for item in prologue.chain(body).chain(epilogue.into_iter().map(Item::Instruction)) {
            text += &match item {
                Item::Label(label) => format!("{label}:\n"),
                Item::Instruction(instruction) => format!("\t{instruction}\n"),
            };
        }
        text + &format!("\t.size {name}, .-{name}\n")
    }

    /// The statements of a C function's body, given the type and the name of each argument. The compiler saves
    /// registers.
    pub fn into_inline_c(self, parameters: &[(&str, &str)]) -> String {
        let Self { isa, pool, arguments, body, .. } = self;
        let mut text = String::new();
        for (&(kind, name), &register) in parameters.iter().zip(&arguments) {
            let register = isa.clobbers(register).concat();
            text += &format!("    register {kind}{name}_ __asm__(\"{register}\") = {name};\n");
        }

        text += "    __asm__ volatile(\n";
        for item in body {
            // The function may be inlined many times, so each label ends in `%=`, a number that the compiler gives it.
            let line = match item {
                Item::Label(label) => format!("{label}%=:"),
                Item::Instruction(instruction) => {
                    let number = if instruction.label().is_some() { "%=" } else { "" };
                    format!("    {}{number}", instruction.to_string().replace('%', "%%"))
                }
            };
            text += &format!("        \"{line}\\n\"\n");
        }

        let operands: Vec<String> = parameters.iter().map(|(_, name)| format!("\"+r\"({name}_)")).collect();
        let rows: Vec<String> = operands.chunks(3).map(|row| row.join(", ")).collect();
        let mut clobbers = Vec::new();
        for &register in pool.taken() {
            if !arguments.contains(&register) {
                clobbers.extend(isa.clobbers(register));
            }
        }
        clobbers.extend(["cc", "memory"]);
        text + &format!(
            "        : {}\n        :\n        : \"{}\");\n",
            rows.join(",\n          "),
            clobbers.join("\", \"")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::Reader;

    #[test]
    fn a_function_restores_in_reverse_what_it_saved() {
        for (isa, preserved) in [(Isa::X86, 6), (Isa::AArch64, 18), (Isa::Arm, 12)] {
            let mut function = FunctionBuilder::new(isa, "f");
            for file in [RegisterFile::General, RegisterFile::Vector] {
                function.pool.take_many(file, function.pool.available(file)).unwrap();
            }
            let text = function.into_assembly();
            let lines = text.lines().filter_map(|line| line.strip_prefix('\t')).filter(|line| !line.starts_with('.'));
            let read = |line| Reader::new(isa).instruction(line, &|_| None).unwrap().unwrap();
            let instructions: Vec<_> = lines.map(read).collect();
            assert_eq!(instructions.len(), 2 * preserved + 1, "{text}");
            for (save, restore) in instructions[..preserved].iter().zip(instructions.iter().rev().skip(1)) {
                assert!(save.stores() && restore.loads(), "{text}");
                assert_eq!(save.reads[0].register.first, restore.writes[0].register.first, "{text}");
            }
        }
    }
}
