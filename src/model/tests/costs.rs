use super::*;

#[test]
fn the_most_specific_entry_wins() {
    check(
        &base(),
        &[
            ("shlq $3, %rax", "0+1: - | 1*{A,B} | -"),
            ("shlq $1, %rax", "0+2: - | 1*A | -"),
            ("leaq (%rax,%rbx), %rcx", "0+1: - | 1*{A,B} | -"),
            ("leaq 8(%rax,%rbx), %rcx", "0+3: - | 1*A | -"),
            ("vaddpd %ymm1, %ymm2, %ymm3{%k1}{z}", "0+5: - | 1*F0 | -"),
            ("vaddpd %ymm1, %ymm2, %ymm3{%k1}", "0+3: - | 1*{F0,F1} | -"),
        ],
    );
}

#[test]
fn memory_forms_are_composed() {
    let model = base();
    check(
        &model,
        &[
            ("addq (%rdi), %rax", "4+1: 1*{L0,L1} | 1*{A,B} | -"),
            ("addq %rsi, 24(%rdi)", "4+1: 1*{L0,L1} | 1*{A,B} | 1*S"),
            ("divl (%rdi)", "4+20: 1*{L0,L1} | 6*MUL | -"),
            ("vaddpd (%rdi), %xmm1, %xmm2", "6+3: 1*{L0,L1} | 1*{F0,F1} | -"),
            ("vaddpd (%rdi), %ymm1, %ymm2", "7+3: 2*{L0,L1} | 1*{F0,F1} | -"),
            ("vaddpd (%rdi){1to4}, %ymm1, %ymm2", "7+3: 1*{L0,L1} | 1*{F0,F1} | -"),
            ("movq (%rdi), %rax", "4+0: 1*{L0,L1} | - | -"),
            ("vmovupd %ymm0, (%rdi)", "0+0: - | - | 2*S"),
        ],
    );
    let slots = |statement| model.cost(&instruction(statement)).slots;
    assert_eq!(["addq (%rdi), %rax", "addq %rax, (%rdi)", "vmovupd %ymm0, (%rdi)"].map(slots), [1, 2, 2]);
}

#[test]
fn whole_entries_are_split() {
    check(
        &base(),
        &[
            ("imulq (%rdi), %rax", "4+4: 1*{L0,L1} | 1*MUL | -"),
            ("vbroadcastsd (%rdi), %ymm0", "7+0: 1*{L0,L1} | - | -"),
        ],
    );
    assert_eq!(base().cost(&instruction("pushq %rax")).ports().len(), 1);
}

#[test]
fn a_whole_entry_faster_than_a_load_keeps_its_operation() {
    let model = chain(&[&BASE.replace("latency: 8", "latency: 4")]).unwrap();
    check(&model, &[("imulq (%rdi), %rax", "1+3: 1*{L0,L1} | 1*MUL | -")]);
}

#[test]
fn splitting_neither_adds_nor_loses_work() {
    use crate::units::{PortSet, PortUse};
    let mut random = fastrand::Rng::with_seed(2);
    let mut uses = || -> PortUses {
        let count = random.usize(0..4);
        (0..count)
            .map(|_| PortUse { cycles: Cycles(random.u8(1..4).into()), ports: PortSet(random.u64(1..8)) })
            .collect()
    };
    let work = |uses: &[PortUse], set| uses.iter().filter(|u| u.ports.0 == set).map(|u| u.cycles.0).sum::<f64>();
    for _ in 0..500 {
        let whole = uses();
        let mut rest = whole.clone();
        let [load, store] = memory::split_off(&mut rest, [&uses(), &uses()]);
        for set in 1..8 {
            assert_eq!(work(&whole, set), work(&rest, set) + work(&load, set) + work(&store, set));
        }
    }
}

#[test]
fn unknown_forms_get_a_marked_guess() {
    let model = base();
    check(
        &model,
        &[
            ("imull (%rdi), %eax", "4+3: 1*{L0,L1} | 1*MUL | - ?"),
            ("addpd %xmm0, %xmm1", "0+3: - | 1*{F0,F1} | - ?"),
            ("vaddps (%rdi), %ymm0, %ymm1", "7+3: 2*{L0,L1} | 1*{F0,F1} | - ?"),
            ("popcntq %rax, %rbx", "0+1: - | 1*{A,B} | - ?"),
            ("vmulpd %ymm0, %ymm1, %ymm2", "0+1: - | 1*F0 | - ?"),
            ("vpxor %xmm0, %xmm0, %xmm0", "0+0: - | - | -"),
            ("nop", "0+0: - | - | -"),
        ],
    );
    assert_eq!(model.cost(&instruction("imull %ebx, %eax")).guess, Some(Guess::NearestForm("imul r64, r64".into())));
}

#[test]
fn osacas_notation_keeps_its_rules() {
    let model = chain(&["\
osaca_version: 0.3.4
isa: x86
ports: ['0', '1', '2', 2D, '12']
load_latency: {gpr: 4.0, xmm: 5.0, ymm: 5.0}
load_throughput_multiplier: {ymm: 2.0}
load_throughput:
 - {base: gpr, offset: ~, index: ~, scale: 1, port_pressure: [[1, '2'], [1, [2D]]]}
load_throughput_default: [[1, '12']]
instruction_forms:
- {name: [JNZ, jz], operands: [], latency: 0, port_pressure: {0: [[1, '0']], 1: [[1, '1']]}}
- {name: [add, sub], operands: [{class: register, name: gpr}, {class: register, name: gpr}], latency: 9, port_pressure: []}
- {name: ADDQ, operands: [{class: register, name: gpr}, {class: register, name: gpr}], latency: 9, port_pressure: []}
- {name: ADD, operands: [{class: register, name: '*'}, {class: register, name: gpr}], latency: 1, port_pressure: [[1, '01']]}
- {name: incq, operands: [{class: register, name: gpr}], latency: 2, port_pressure: [[1, [12]]], uops: ~}
- {name: sqrtpd, operands: [{class: register, name: ymm}, {class: register, name: ymm}], latency: 9, port_pressure: [[4, '0']]}
"])
    .unwrap();
    check(
        &model,
        &[
            ("jne .L1", "0+0: - | 1*0 | -"),
            ("addq (%rdi), %rax", "4+1: 1*2 + 1*2D | 1*{0,1} | -"),
            ("addq 8(%rdi), %rax", "4+1: 1*{1,2} | 1*{0,1} | -"),
            ("incq %rax", "0+2: - | 1*12 | -"),
            ("vsqrtpd (%rdi), %ymm0", "5+9: 2*2 + 2*2D | 4*0 | -"),
        ],
    );
}

#[test]
fn search_puts_the_closest_mnemonic_first() {
    let index = FormIndex::new(&base());
    let hits = |query| index.search(query, 3).iter().map(|hit| hit.form.clone()).collect::<Vec<_>>();
    assert_eq!(hits("ADD"), ["add imm, gpr", "add gpr, gpr", "add r8, m8"]);
    assert_eq!(hits("vapd ymm,ymm"), ["vaddpd ymm, ymm, ymm", "vaddpd ymm, ymm, ymm/kz", "vaddpd m256, ymm, ymm"]);
    assert_eq!(hits("imul m64 r64")[0], "imul m64, r64");
    assert_eq!(hits("r32"), ["add r32, m32", "add m32, r32", "div r32"]);
    assert!(hits("fsin").is_empty());
}

#[test]
fn a_prefixed_instruction_is_not_known_by_its_plain_form() {
    let model = overlay("instruction_forms: [{name: movsb, operands: [], latency: 6, port_pressure: [[1, [A]]]}]");
    let guessed = |statement| model.cost(&instruction(statement)).guess.is_some();
    assert_eq!(["add %rax, (%rdi)", "movsb"].map(guessed), [false; 2]);
    assert_eq!(["lock add %rax, (%rdi)", "lock addq %rax, (%rdi)", "rep movsb"].map(guessed), [true; 3]);
}

#[test]
fn a_remembered_cost_is_the_one_worked_out_afresh() {
    let (model, reader) = (base(), &mut Reader::new(Isa::X86));
    let mut costs = Costs::new(&model);
    let kernels = include_str!("../../../tests/measured/zen4-kernels.jsonl").lines();
    for kernel in kernels.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()) {
        let lines = kernel["asm"].as_str().unwrap().lines();
        for instruction in lines.filter_map(|line| reader.instruction(line.trim(), &|_| None).ok()?) {
            assert_eq!(model.cost(&instruction), costs.of(&instruction.into()));
        }
    }
}
