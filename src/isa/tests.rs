//! What the rest of the program takes for granted about every [`super::InstructionSet`].

use super::*;

/// A short loop in `isa`, as text and as machine code. A new ISA must add one.
fn example(isa: Isa) -> (&'static str, &'static [u8]) {
    match isa {
        Isa::X86 => ("addq (%rdi), %rax\nsubq %rdx, %rsi\njne .-6", &[0x48, 0x03, 0x07, 0x48, 0x29, 0xd6, 0x75, 0xf8]),
        Isa::AArch64 => (
            "ldr x2, [x0]\nsubs x1, x1, x3\nb.ne .-8",
            &[0x02, 0x00, 0x40, 0xf9, 0x21, 0x00, 0x03, 0xeb, 0xc1, 0xff, 0xff, 0x54],
        ),
        Isa::Arm => (
            "ldr r2, [r0]\nsubs r1, r1, r3\nbne .-8",
            &[0x00, 0x20, 0x90, 0xe5, 0x03, 0x10, 0x51, 0xe0, 0xfc, 0xff, 0xff, 0x1a],
        ),
    }
}

fn read(isa: Isa, statement: &str) -> Instruction {
    Reader::new(isa).instruction(statement, &|_| None).unwrap().unwrap()
}

#[test]
fn text_and_machine_code_mean_the_same() {
    for isa in Isa::ALL {
        let (text, bytes) = example(isa);
        assert_eq!(Reader::detect(text).isa(), isa);
        let code = Code { bytes, address: 0x1000 };
        let sweep = Sweep::new(code, &[(code.address, isa.guess_mode(code))]);
        assert_eq!(sweep.outlines.last().unwrap().flow, Flow::Branch(Target::Address(code.address)), "{isa}");
        let decoded = decode(code, sweep.outlines.iter().map(|outline| outline.extent), &Unlinked);
        assert_eq!(decoded.len(), text.lines().count(), "{isa}");
        for (statement, (_, from_bytes)) in text.lines().zip(decoded) {
            let from_text = read(isa, statement);
            assert_eq!(from_text.mnemonic, from_bytes.mnemonic, "{statement}");
            assert_eq!(from_text.operands, from_bytes.operands, "{statement}");
            assert_eq!(from_text.reads, from_bytes.reads, "{statement}");
            assert_eq!(from_text.writes, from_bytes.writes, "{statement}");
            assert_eq!(from_text.memory, from_bytes.memory, "{statement}");
        }
    }
}

#[test]
fn the_destination_is_where_the_isa_says() {
    for isa in Isa::ALL {
        let subtraction = read(isa, example(isa).0.lines().nth(1).unwrap());
        let expected = if isa.lists_destination_last() { subtraction.operands.len() - 1 } else { 0 };
        assert_eq!(subtraction.writes.iter().find_map(|write| write.operand), Some(expected as u8), "{isa}");
    }
}

#[test]
fn general_registers_have_the_first_locations() {
    for isa in Isa::ALL {
        let general: Locations = (0..isa.general_registers()).map(Location).collect();
        assert!((isa.kept_by_calls() - general).is_empty(), "{isa}");
        assert_eq!(isa.register_named("sp").unwrap().0.first, isa.stack_pointer(), "{isa}");
        for statement in example(isa).0.lines() {
            let instruction = read(isa, statement);
            for access in instruction.reads.iter().chain(&instruction.writes) {
                assert_eq!(
                    general.meets(access.register),
                    access.register.file == RegisterFile::General,
                    "{statement}"
                );
            }
        }
    }
}

#[test]
fn typical_mnemonics_are_the_isas_own() {
    for isa in Isa::ALL {
        for statement in example(isa).0.lines() {
            for name in isa.typical(&read(isa, statement)) {
                // A known mnemonic without its operands is refused or read, and only an unknown one is guessed.
                let alone = Reader::new(isa).instruction(name, &|_| None);
                assert!(!matches!(alone, Ok(Some(instruction)) if instruction.guessed), "{isa}: {name}");
            }
        }
    }
}

#[test]
fn a_vector_class_is_nearest_to_the_next_width() {
    use RegisterClass::{Gpr, K, Xmm, Ymm, Zmm};
    let distances = [Ymm, Xmm, K, Gpr].map(|other| Isa::X86.class_distance(Zmm, other));
    assert!(distances.is_sorted_by(|nearer, farther| nearer < farther), "{distances:?}");
}
