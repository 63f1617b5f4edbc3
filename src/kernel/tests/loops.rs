use super::*;

#[test]
fn only_innermost_loops_in_file_order() {
    let text = "f:\n.L1: nop\n.L2: nop\njne .L2\n.L3: nop\njne .L3\njne .L1\nret\n";
    let kernel = check(text, &[".L2 in f: 3 4!", ".L3 in f: 5 6!"]);
    assert_eq!(kernel.loops[0].assumed_path, None);
}

#[test]
fn a_backward_jump_is_not_always_a_loop() {
    let kernel = parse("f:\nje .L2\n.L1: nop\nret\n.L2: nop\njmp .L1\n");
    assert!(kernel.loops[0].is_block);
    assert_eq!(outline(&kernel), ["f in f: 2 3 4"]);
}

#[test]
fn a_loop_entered_at_its_condition_is_read_from_the_top() {
    check("f:\njmp .L2\n.L3: nop\n.L2: cmpl $9, %eax\njle .L3\nret\n", &[".L3 in f: 3 4 5!"]);
}

#[test]
fn a_cycle_with_two_entries_is_a_loop() {
    check("je .L2\n.L1: nop\n.L2: nop\njne .L1\n", &[".L1: 2 3 4!"]);
}

#[test]
fn a_jump_by_distance() {
    check("nop\ndecl %eax\njne .-2\n", &["lines 2-3: 2 3!"]);
}

#[test]
fn the_path_falls_through_but_avoids_calls() {
    let text = ".L1: je .L2\nnop\n.L2: jb .L3\nnop\ncall g\n.L3: js .L9\njne .L1\n.L9: ret\n";
    let kernel = check(text, &[".L1: 1 2 3! 6 7!"]);
    let words = "line 1 not taken, line 3 taken (skips lines 4-5), the exit on line 6 not taken";
    assert_eq!(kernel.loops[0].assumed_path.as_ref().unwrap().to_string(), words);
}

#[test]
fn several_back_edges_make_one_loop() {
    check(".L1: nop\nje .L1\nnop\njne .L1\n", &[".L1: 1 2 3 4!"]);
}

#[test]
fn cold_blocks_are_left_out() {
    let text = "f:\n.L1: jo .L5\n.L2: jne .L1\nret\n.section .text.unlikely\nf.cold:\n.L5: nop\njmp .L2\n";
    check(text, &[".L1 in f: 2 3!"]);
}

#[test]
fn calls_that_never_return_close_no_cycle() {
    for callee in ["abort@PLT", "*_ZN4core9panicking5panic17h0123456789abcdefE@GOTPCREL(%rip)", "die"] {
        let text = format!("f:\nje .L3\n.L1: jne .L2\nret\n.L2: call {callee}\n.L3: jmp .L1\ndie:\ncall exit\n");
        let found = parse(&text).loops;
        assert!(!found.is_empty() && found.iter().all(|it| it.is_block), "{callee}");
    }
    check("f:\n.L1: call g\njmp .L1\ng:\nret\n", &[".L1 in f: 2 3!"]);
}

#[test]
fn jump_tables_are_followed() {
    let table = ".section .rodata\n.L4: .long .L5-.L4\n.long .L6-.L4\n.text\n";
    let text = format!("f: leaq .L4(%rip), %rdx\n.L1: jmp *%rax\n.L5: nop\njmp .L1\n.L6: ret\n{table}");
    let kernel = check(&text, &[".L1 in f: 2! 3 4!"]);
    assert_eq!(kernel.loops[0].assumed_path.as_ref().unwrap().to_string(), "line 2 jumps to line 3");
    check("f: jmp *%rax\n.L5: nop\njne .L5\nret\n", &[".L5 in f: 2 3!"]);
}

#[test]
fn functions_are_demangled() {
    let function = |head: &str| parse(&format!("{head}:\nnop\n.L1: jne .L1\n")).loops[0].function.clone().unwrap();
    assert_eq!(function("_ZN2ns3dotEPKdi"), "ns::dot(double const*, int)");
    assert_eq!(function("_ZN4demo3sum17h0123456789abcdefE"), "demo::sum");
    assert_eq!(function("_RNvCs1234_4demo3sum"), "demo::sum");
    assert_eq!(function(".section __TEXT,__text,regular,pure_instructions\n_dot"), "dot");
    assert_eq!(function("_start"), "_start");
    assert_eq!(function("Percentile"), "Percentile");
}

#[test]
fn a_named_loop_label_is_not_a_function() {
    check("sum:\nnop\nagain:\nnop\njne again\n", &["again in sum: 4 5!"]);
}

#[test]
fn pasted_functions_may_repeat_labels() {
    let function = |name: &str| format!("{name}:\njmp .L2\n.L1: nop\n.L2: jne .L1\nret\n");
    check(&(function("f") + &function("g")), &[".L1 in f: 3 4!", ".L1 in g: 8 9!"]);
}

#[test]
fn debug_labels_do_not_rename_a_loop() {
    for debug in ["", ".Ltmp9:", ".LVL3: .LBB4:"] {
        let text = format!("f: jmp .L2\n{debug}\n.LBB0_7: nop\n.L2: je .L9\njmp *.Ltable(,%rax,8)\n.L9: ret\n");
        let table = ".section .rodata\n.Ltable: .quad .LBB0_7\n.quad .L9\n";
        assert_eq!(parse(&(text + table)).loops[0].label, ".LBB0_7");
    }
}

#[test]
fn a_table_that_two_jumps_share_closes_no_endless_cycle() {
    let text = "f:\nadr x5, .Ltable\nldrh w3, [x5, x3]\nbr x4\n.Lfirst:\nadr x6, .Ltable\nbr x3\n.Lsecond:\nsubs x0, x0, #1\n\
                b.ne .-4\nret\n.Ltable:\n.word .Lfirst - .Ltable\n.word .Lsecond - .Ltable\n";
    let kernel = crate::kernel::Kernel::parse(text.into(), &crate::kernel::Selection::default());
    assert_eq!(Vec::from_iter(kernel.loops.iter().map(|found| &found.label)), [".Lsecond"]);
}
