use super::*;

const SLOW_IMUL: &str = "instruction_forms:
- {name: imul, operands: [{class: register, name: gpr}, {class: register, name: gpr}], latency: 7}";

#[test]
fn a_register_correction_reaches_memory_forms() {
    let model = overlay(SLOW_IMUL);
    check(&model, &[("imulq %rbx, %rax", "0+7: - | 1*MUL | -"), ("imulq (%rdi), %rax", "4+7: 1*{L0,L1} | 1*MUL | -")]);
    let cost = model.cost(&instruction("imulq (%rdi), %rax"));
    assert!(cost.operand_latency.is_empty());
    let places: Vec<_> = cost.entries.iter().map(|&id| (model.entry(id).file, model.entry(id).line.0)).collect();
    assert_eq!(places, [("1", 3), ("0", 22)]);
    let forms = model.forms();
    let imuls = forms.iter().filter(|form| form.form.starts_with("imul")).map(|form| form.latency.unwrap().0);
    assert_eq!(imuls.collect::<Vec<_>>(), [7.0, 11.0]);
}

#[test]
fn a_register_correction_leaves_other_widths_and_plain_loads() {
    let model = overlay(
        "instruction_forms:
- {name: div, operands: [r64], latency: 50}
- {name: mov, operands: [gpr, gpr], latency: 2, port_pressure: [[1, [A]]]}
- {name: vbroadcastsd, operands: [xmm, ymm], latency: 3, port_pressure: [[1, [F1]]]}",
    );
    check(
        &model,
        &[
            ("divl (%rdi)", "4+20: 1*{L0,L1} | 6*MUL | -"),
            ("movq (%rdi), %rax", "4+0: 1*{L0,L1} | - | -"),
            ("vbroadcastsd (%rdi), %ymm0", "7+0: 1*{L0,L1} | - | -"),
        ],
    );
}

#[test]
fn an_entry_without_operands_is_every_form() {
    check(
        &overlay("instruction_forms: [{name: div, port_pressure: [[2, [A]]]}]"),
        &[("divl %ecx", "0+20: - | 2*A | -"), ("divq (%rdi)", "4+30: 1*{L0,L1} | 2*A | -")],
    );
}

#[test]
fn load_corrections_reach_whole_entries() {
    let model =
        overlay("ports: [L2]\nload_latency: {gpr: 5}\nload_throughput: [{dst: gpr, port_pressure: [[1, [L2]]]}]");
    check(
        &model,
        &[
            ("imulq (%rdi), %rax", "5+4: 1*L2 | 1*MUL | -"),
            ("vaddpd (%rdi), %ymm1, %ymm2", "7+3: 2*{L0,L1} | 1*{F0,F1} | -"),
        ],
    );
}

#[test]
fn replaced_ports_leave_inherited_entries() {
    let model = overlay("ports: [S, L0, F0, A]\ninstruction_forms: [{name: sub, port_pressure: [[1, [B]]]}]");
    check(&model, &[("addq (%rdi), %rax", "4+1: 1*L0 | 1*A | -"), ("imulq %rax, %rbx", "0+3: - | - | -")]);
    assert_eq!(model.warnings().iter().map(|warning| warning.line).collect::<Vec<_>>(), [Some(Line(3))]);
}

#[test]
fn top_level_keys_merge() {
    let lower = format!("dispatched_uOps_per_cycle: 4\nstore_forwarding: {{general: 5, vector: 6}}\n{BASE}");
    let upper = "extends: 0\ndispatch_width: 6\nstore_forwarding: {vector: 9}\nmove_elimination: ~\nhidden_loads: 3";
    let model = chain(&[&lower, upper]).unwrap();
    assert_eq!((model.arch.as_str(), model.core.dispatch_width), ("toy", Some(6.0)));
    let forwarding = model.core.store_forwarding;
    assert_eq!((forwarding.general, forwarding.vector), (Some(Cycles(5.0)), Some(Cycles(9.0))));
    assert_eq!(model.warnings().iter().map(|warning| warning.line).collect::<Vec<_>>(), [Some(Line(5))]);
}

#[test]
fn cycles_and_long_chains_are_errors() {
    let message = |files: &[&str]| chain(files).unwrap_err().to_string();
    assert_eq!(message(&["extends: 1", "\nextends: 0"]), "0:1: error: `extends` forms a cycle: 1 -> 0 -> 1");
    assert_eq!(message(&["\nextends: gone"]), "0:2: error: cannot extend `gone`: no such file");
    let files: Vec<String> = (0..20).map(|index| format!("extends: {}", index - 1)).collect();
    assert!(message(&files.iter().map(String::as_str).collect::<Vec<_>>()).contains("limit of 16"));
}

fn edited(model: &Model, statement: &str, edit: Edit) -> Model {
    model.edited(&instruction(statement), &edit).unwrap()
}

#[test]
fn edits_hold_only_the_differences_and_survive_a_reload() {
    let model = edited(&overlay(""), "addq (%rdi), %rax", Edit::Latency("9".into()));
    let model = edited(&model, "addq %rbx, %rax", Edit::Latency(" 2 ".into()));
    let model = edited(&model, "imulq (%rdi), %rax", Edit::PortPressure("[[2, AB], [1, [L0, L1]]]".into()));
    let saved = "extends: 0\ninstruction_forms:\n- name: add\n  operands: [r64, r64]\n  latency: 2\n\
                 - name: imul\n  operands: [m64, r64]\n  port_pressure: [[2, [A, B]], [1, [L0, L1]]]\n";
    assert_eq!(model.files()[1].text, saved);
    for model in [&model, &chain(&[BASE, saved]).unwrap()] {
        check(
            model,
            &[
                ("addq (%rdi), %rax", "4+2: 1*{L0,L1} | 1*{A,B} | -"),
                ("addl %ebx, %eax", "0+1: - | 1*{A,B} | -"),
                ("imulq (%rdi), %rax", "4+4: 1*{L0,L1} | 2*{A,B} | -"),
            ],
        );
    }
}

#[test]
fn an_edit_keeps_to_its_addressing_mode() {
    check(
        &edited(&overlay(""), "leaq (%rax,%rbx), %rcx", Edit::Latency("2".into())),
        &[("leaq (%rdi,%rsi), %rax", "0+2: - | 1*{A,B} | -"), ("leaq 8(%rax,%rbx), %rcx", "0+3: - | 1*A | -")],
    );
}

#[test]
fn accepting_the_offered_values_changes_nothing() {
    let model = overlay("load_latency: {gpr: 5}");
    let statements = [
        "addq %rax, (%rdi)",
        "imulq (%rdi), %rax",
        "movq (%rdi), %rax",
        "shlq $1, %rax",
        "vaddpd (%rdi){1to4}, %ymm1, %ymm2{%k1}{z}",
        "vaddps (%rdi), %ymm0, %ymm1",
    ];
    for statement in statements {
        let edits = model.editable(&instruction(statement));
        let changed = edits.into_iter().fold(model.clone(), |model, edit| edited(&model, statement, edit));
        assert_eq!(cost(&changed, statement), cost(&model, statement).trim_end_matches(" ?"), "{statement}");
        assert_eq!(changed.warnings(), []);
    }
}

#[test]
fn a_bad_edit_names_its_cause() {
    let cause = |edit| base().edited(&instruction("addq %rax, %rbx"), &edit).unwrap_err().message;
    assert_eq!(cause(Edit::Latency("-1".into())), "latency cannot be negative");
    assert_eq!(cause(Edit::Latency("NaN".into())), "latency must be a number, not `NaN`");
    assert!(cause(Edit::PortPressure("[[1, [Z9]]]".into())).starts_with("undeclared port `Z9`"));
    assert!(cause(Edit::PortPressure("[[1, [A]".into())).starts_with("invalid YAML"));
}

#[test]
fn a_name_without_its_type_has_entries_to_inherit_from() {
    let lower = "isa: arm\nports: [V]\ninstruction_forms: [{name: vmlal.s16, latency: 4, port_pressure: [[1, [V]]]}]";
    let warnings = |name: &str| {
        let upper = format!("extends: 0\ninstruction_forms: [{{name: {name}, latency: 5}}]");
        chain(&[lower, &upper]).unwrap().warnings().len()
    };
    assert_eq!((warnings("vmlal"), warnings("vmla")), (0, 1));
}

#[test]
fn an_edit_back_to_the_inherited_value_leaves_no_entry() {
    let model = edited(&overlay("instruction_forms:\n"), "addq %rbx, %rax", Edit::Latency("2".into()));
    let model = edited(&model, "addq %rbx, %rax", Edit::Latency("1".into()));
    assert_eq!(model.top().text, "extends: 0\ninstruction_forms:\n");
}

#[test]
fn reparsing_around_a_change_equals_loading_afresh() {
    let mut random = fastrand::Rng::with_seed(4);
    let pieces = ["", "", "1", " ", "\n", "- ", "#", "]", "é", "\nisa: x86\n", "\n- {name: nop, port_pressure: []}\n"];
    let describe = |model: Model| {
        let entries = model.forms().into_iter().map(|form| format!("{form:?} {:?}", model.entry(form.entry.unwrap())));
        (entries.collect::<Vec<_>>(), model.warnings())
    };
    let (model, mut reparsed) = (base(), 0);
    for _ in 0..400 {
        let (mut text, start) = (BASE.to_owned(), random.usize(..=BASE.len()));
        let length = [0, 1, random.usize(..200)][random.usize(..3)];
        text.replace_range(start..BASE.len().min(start + length), pieces[random.usize(..pieces.len())]);
        if let Some(quick) = model.reparsed("0", &text) {
            assert_eq!(quick.map(describe).ok(), chain(&[&text]).map(describe).ok(), "{text}");
            reparsed += 1;
        }
    }
    assert!(reparsed > 200);
}

#[test]
fn a_latency_for_an_operand_that_no_form_has_is_a_warning() {
    let warnings = |operand| {
        overlay(&format!("instruction_forms:\n- {{name: vaddpd, operand_latency: {{{operand}: 9}}}}")).warnings()
    };
    assert_eq!(warnings(2), []);
    assert!(warnings(3)[0].message.contains("names operand 3"));
}
