//! The checker must accept right schedules, and no mutation of them.

use std::sync::Arc;

use super::proof::{Claim, Overtaking};
use crate::isa::{Asm, Locations, Syntax};
use crate::kernel::Statement;
use crate::units::Line;

fn read(syntax: Syntax, code: &str) -> Vec<Statement> {
    let statement = |text: &str| {
        let instruction = Asm::parse(syntax, text).unwrap().describe().unwrap();
        Statement::new(Line::from_index(0), text.into(), Arc::new(instruction))
    };
    code.split(';').map(str::trim).filter(|text| !text.is_empty()).map(statement).collect()
}

fn registers(syntax: Syntax, names: &str) -> Locations {
    names.split_whitespace().map(|name| syntax.isa().register_named(name).unwrap().0).collect()
}

/// Whether `new` can take the place of `old`, and spare all registers but `scratch`.
fn replaces(syntax: Syntax, old: &str, new: &str, scratch: &str) -> bool {
    let claim = Claim {
        isa: syntax.isa(),
        original: &read(syntax, old),
        prologue: &[],
        kernel: &read(syntax, new),
        epilogue: &[],
        extra_iterations: 0,
        closing: &[],
        scratch: registers(syntax, scratch),
        apart: &[],
    };
    claim.holds()
}

const ORIGINAL: &str =
    "ldr q0, [x0], #16; mul v1.4s, v0.4s, v9.4s; mls v1.4s, v0.4s, v9.s[1]; str q1, [x1]; add x1, x1, #16";
const CLOSING: &str = "subs x9, x9, #1; b.hi top";
const PIPELINED: [&str; 3] = [
    "ldr q2, [x0], #16; mul v3.4s, v2.4s, v9.4s",
    "mls v3.4s, v2.4s, v9.s[1]; ldr q2, [x0], #16; add x1, x1, #16; str q3, [x1, #-16]; mul v3.4s, v2.4s, v9.4s; \
     subs x9, x9, #1; b.hi top",
    "mls v3.4s, v2.4s, v9.s[1]; add x1, x1, #16; str q3, [x1, #-16]",
];
const LOAD_PASSES_STORE: Overtaking = Overtaking { first: 0, second: 3, lag: 1 };

fn is_pipeline([prologue, kernel, epilogue]: &[Vec<Statement>; 3], apart: &[Overtaking]) -> bool {
    let syntax = Syntax::AArch64;
    let closing = read(syntax, CLOSING);
    let scratch = registers(syntax, "v0 v1 v2 v3") | closing[0].instruction.outputs();
    let original = &read(syntax, ORIGINAL);
    Claim {
        isa: syntax.isa(),
        original,
        prologue,
        kernel,
        epilogue,
        extra_iterations: 1,
        closing: &closing,
        scratch,
        apart,
    }
    .holds()
}

#[test]
fn a_load_passes_a_store_only_where_a_test_allows_it() {
    let parts = PIPELINED.map(|code| read(Syntax::AArch64, code));
    assert!(is_pipeline(&parts, &[LOAD_PASSES_STORE]));
    assert!(!is_pipeline(&parts, &[]));
    assert!(!is_pipeline(&parts, &[Overtaking { lag: 2, ..LOAD_PASSES_STORE }]));
}

#[test]
fn no_mutation_of_a_pipeline_is_accepted() {
    let edits = [
        ("v2", "v0"),
        ("v3", "v2"),
        ("q2", "q3"),
        ("q3", "d3"),
        ("v9", "v8"),
        ("[1]", "[2]"),
        ("#16", "#32"),
        ("#-16", "#0"),
        ("[x0]", "[x1]"),
        ("mls", "mla"),
        ("#1", "#2"),
        ("b.hi", "b.hs"),
    ];
    let right = PIPELINED.map(|code| read(Syntax::AArch64, code));
    let mut mutants = Vec::new();
    for (part, code) in right.iter().enumerate() {
        for (index, statement) in code.iter().enumerate() {
            let mut mutate = |change: &dyn Fn(&mut Vec<Statement>)| {
                let mut mutant = right.clone();
                change(&mut mutant[part]);
                mutants.push(mutant);
            };
            mutate(&|code| drop(code.remove(index)));
            mutate(&|code| code.insert(index, statement.clone()));
            for (from, to) in edits.into_iter().filter(|(from, _)| statement.text.contains(from)) {
                mutate(&|code| code[index] = read(Syntax::AArch64, &statement.text.replacen(from, to, 1)).remove(0));
            }
            for (later, other) in code.iter().enumerate().skip(index + 1) {
                let (a, b) = (&statement.instruction, &other.instruction);
                if a.outputs().meets(b.touched()) || b.outputs().meets(a.touched()) {
                    mutate(&|code| code.swap(index, later));
                }
            }
        }
    }
    assert!(mutants.len() > 60);
    for mutant in mutants {
        let texts: Vec<&str> = mutant.iter().flatten().map(|statement| statement.text.as_str()).collect();
        assert!(!is_pipeline(&mutant, &[LOAD_PASSES_STORE]), "{texts:#?}");
    }
}

#[test]
fn accesses_keep_their_order_unless_they_are_apart() {
    let holds = |old, new| replaces(Syntax::AArch64, old, new, "");
    assert!(holds("str q0, [x0], #64; ldr q1, [x0, #-48]", "ldr q1, [x0, #16]; str q0, [x0], #64"));
    assert!(!holds("str q0, [x0], #64; ldr q1, [x0, #-49]", "ldr q1, [x0, #15]; str q0, [x0], #64"));
    assert!(!holds("ldr q1, [x1]; str q0, [x0]", "str q0, [x0]; ldr q1, [x1]"));
    assert!(!holds("str q1, [x1]; str q0, [x0]", "str q0, [x0]; str q1, [x1]"));
    assert!(holds("ldr q1, [x1]; ldr q0, [x0]", "ldr q0, [x0]; ldr q1, [x1]"));
}

#[test]
fn registers_that_are_needed_keep_their_values() {
    let old = "ldr x1, [x0]; add x2, x2, x1";
    let new = "ldr x3, [x0]; add x2, x2, x3";
    assert!(replaces(Syntax::AArch64, old, new, "x1 x3"));
    assert!(!replaces(Syntax::AArch64, old, new, "x1"));
    assert!(!replaces(Syntax::AArch64, old, new, "x3"));
}

#[test]
fn a_vector_is_new_only_once_all_its_lanes_are() {
    let both = "ins v0.d[0], x1; ins v0.d[1], x2; str q0, [x0]";
    let one = "ins v0.d[0], x1; str q0, [x0]";
    for (old, holds) in [(both, true), (one, false)] {
        assert_eq!(replaces(Syntax::AArch64, old, &old.replace("v0", "v1").replace("q0", "q1"), "v0 v1"), holds);
    }
}

#[test]
fn flags_and_conditional_blocks_are_followed() {
    let old = "addq %rax, %rbx; adcq %rcx, %rdx; imulq %rsi, %rdi; cmpq %r8, %r9";
    assert!(replaces(Syntax::Att, old, "imulq %rsi, %rdi; addq %rax, %rbx; adcq %rcx, %rdx; cmpq %r8, %r9", ""));
    assert!(!replaces(Syntax::Att, old, "addq %rax, %rbx; imulq %rsi, %rdi; adcq %rcx, %rdx; cmpq %r8, %r9", ""));

    let old = "cmp r0, r1; it eq; moveq r2, r3; add r4, r4, r5";
    assert!(replaces(Syntax::Arm, old, "cmp r0, r1; add r4, r4, r5; it eq; moveq r2, r3", ""));
    assert!(!replaces(Syntax::Arm, old, "cmp r0, r1; it eq; add r4, r4, r5; moveq r2, r3", ""));
}
