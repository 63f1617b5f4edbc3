//! Variants as a whole file of assembly, or of C.

use super::kernel::{PARAMETERS, build};
use super::{GROUP, MAX_COUNT, Variant};
use crate::isa::{Isa, PoolError};

const ABOUT: [&str; 2] = [
    "Packs rows for quantised matrix multiplication: eight bytes of each in turn, then each row's scaled sum.",
    "Written by `workbench gen zip`.",
];

const NEEDS_NEON: &str = r#"
#if !defined(__ARM_NEON) && defined(__clang__)
#error "compile this with -mfpu=neon"
#elif !defined(__ARM_NEON)
#pragma GCC target("fpu=neon")
#endif
"#;

pub fn assembly(isa: Isa, variants: &[Variant]) -> Result<String, PoolError> {
    let comment = isa.lexical().comments[0];
    let mut text: String = ABOUT.map(|line| format!("{comment} {line}\n")).concat();
    text += if isa == Isa::Arm {
        "\t.syntax unified\n\t.arch armv7-a\n\t.fpu neon\n\t.arm\n\t.text\n"
    } else {
        "\t.text\n"
    };
    for &variant in variants {
        text += &format!("\n{}", build(isa, variant)?.into_assembly());
    }
    Ok(text + "\n\t.section .note.GNU-stack,\"\",%progbits\n")
}

pub fn inline_c(isa: Isa, variants: &[Variant]) -> Result<String, PoolError> {
    let mut text: String = ABOUT.map(|line| format!("/* {line} */\n")).concat();
    text += "#include <assert.h>\n#include <stdint.h>\n";
    if isa == Isa::Arm {
        text += NEEDS_NEON;
    }
    let parameters = PARAMETERS.map(|(kind, name)| format!("{kind}{name}"));
    let first = parameters[..3].join(", ");
    let rest = parameters[3..].join(", ");
    for &variant in variants {
        let start = format!("void {}(", variant.name());
        text += &format!("\n{start}{first},\n{:indent$}{rest}) {{\n", "", indent = start.len());
        text.extend(preconditions(variant).iter().map(|condition| format!("    assert({condition});\n")));
        text += &(build(isa, variant)?.into_inline_c(&PARAMETERS) + "}\n");
    }
    Ok(text)
}

fn preconditions(variant: Variant) -> Vec<String> {
    let mut conditions = vec![
        format!("count >= {GROUP} && count <= {MAX_COUNT}"),
        format!("count % {GROUP} == {}", variant.leftovers),
        format!("(uintptr_t)destination % {GROUP} == 0"),
    ];
    if variant.aligned {
        conditions.push(format!("(uintptr_t)source % {GROUP} == 0"));
        conditions.push(format!("stride % {GROUP} == 0"));
    }
    conditions
}
