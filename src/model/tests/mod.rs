//! Small models, and instructions read from text.

mod costs;
mod loading;
mod overlays;

use super::*;
use crate::isa::{Instruction, Reader};

const BASE: &str = "\
isa: x86
arch_code: TOY
ports: [A, B, MUL, F0, F1, L0, L1, S]
load_latency: {gpr: 4, xmm: 6, ymm: 7}
load_throughput:
- {dst: ymm, width: 256, port_pressure: [[2, [L0, L1]]]}
load_throughput_default: [[1, [L0, L1]]]
store_throughput:
- {src: ymm, port_pressure: [[2, [S]]], slots: 2}
store_throughput_default: [[1, [S]]]
store_slots: 1
instruction_forms:
- name: [add, sub,
    shl]
  operands: [imm|gpr, gpr]
  latency: 1
  port_pressure: [[1, [A, B]]]

# A comment between entries.
- {name: shl, operands: [{class: immediate, value: 1}, gpr], latency: 2, port_pressure: [[1, [A]]]}
- {name: imul, operands: [r64, r64], latency: 3, port_pressure: [[1, [MUL]]]}
- {name: imul, operands: [m64, r64], latency: 8, port_pressure: [[1, [MUL]], [1, [L0, L1]]], operand_latency: {1: 3}}
- {name: div, operands: [r64], latency: 30, port_pressure: [[9, [MUL]]]}
- {name: div, operands: [r32], latency: 20, port_pressure: [[6, [MUL]]]}
- {name: lea, operands: [mem, gpr], latency: 1, port_pressure: [[1, [A, B]]]}
- {name: lea, operands: [{class: memory, index: gpr, offset: imd}, gpr], latency: 3, port_pressure: [[1, [A]]]}
- {name: vaddpd, operands: [xmm|ymm, xmm|ymm, xmm|ymm], latency: 3, port_pressure: [[1, [F0, F1]]]}
- {name: vaddpd, operands: [ymm, ymm, ymm/kz], latency: 5, port_pressure: [[1, [F0]]]}
- {name: vbroadcastsd, operands: [m64, ymm], latency: 7, port_pressure: [[1, [L0, L1]]]}
- {name: vmulpd, operands: [ymm, ymm, ymm], latency: ~, port_pressure: [[1, [F0]]]}
- {name: push, operands: [gpr], latency: 1, port_pressure: [[1, [S]]]}
";

fn text(name: &str, text: &str) -> ModelText {
    ModelText::of_user(name, text)
}

/// Loads the last of `files`, which are named by their index.
fn chain(files: &[&str]) -> Result<Model, Diagnostic> {
    let file = |name: &str| {
        let found = name.parse().ok().and_then(|index: usize| files.get(index));
        found.map(|found| text(name, found)).ok_or_else(|| Diagnostic::error("no such file"))
    };
    Model::load(file(&(files.len() - 1).to_string())?, &|name, _| file(name))
}

fn base() -> Model {
    chain(&[BASE]).unwrap()
}

fn overlay(keys: &str) -> Model {
    chain(&[BASE, &format!("extends: 0\n{keys}")]).unwrap()
}

fn instruction(statement: &str) -> Instruction {
    Reader::detect("addq %rax, %rbx").instruction(statement, &|_| None).unwrap().unwrap()
}

/// `load latency + latency: load ports | execute ports | store ports`, with `?` after a guess.
fn cost(model: &Model, statement: &str) -> String {
    let cost = model.cost(&instruction(statement));
    let ports = [&cost.load, &cost.execute, &cost.store].map(|uses| model.describe_ports(uses).replace("no port", "-"));
    format!("{}+{}: {}{}", cost.load_latency, cost.latency, ports.join(" | "), cost.guess.map_or("", |_| " ?"))
}

#[track_caller]
fn check(model: &Model, cases: &[(&str, &str)]) {
    let actual: Vec<_> = cases.iter().map(|&(statement, _)| (statement, cost(model, statement))).collect();
    assert_eq!(actual, cases.iter().map(|&(statement, cost)| (statement, cost.to_owned())).collect::<Vec<_>>());
}
