//! Patterns, rule files, and advice on the screen.

use std::fs;

use crate::screen::{LARGE, Project, SMALL};
use crate::support::{Run, repository, run, run_with_input, workbench};
use crate::terminal::{ENTER, ESCAPE};

const X86: &str = "\
movl $3, %ecx
vmovd %ecx, %xmm5
vpbroadcastd %xmm5, %ymm5
vpmulld (%rdi), %ymm5, %ymm1
vmovdqa %ymm1, %ymm2
vpaddd %ymm2, %ymm0, %ymm0
vpaddd %ymm6, %ymm0, %ymm0
vmovdqu %ymm0, (%rsi)
vpxor %ymm6, %ymm7, %ymm3
vpand %ymm6, %ymm3, %ymm3
vpslld $2, %ymm7, %ymm3
addq $32, %rdi
addq $32, %rsi
";

/// The lines that `pattern` yields, each with what it bound.
fn matches(arch: &str, source: &str, pattern: &str) -> Vec<String> {
    let run = run_with_input(&["advise", "--json", "--arch", arch, "--match", pattern, "-"], source);
    assert_eq!(run.status, 0, "{pattern}: {}", run.stderr);
    let found = run.json()[0]["loops"][0]["advice"].take();
    found.as_array().unwrap().iter().map(|it| it["message"].as_str().unwrap().replace("line ", "")).collect()
}

/// Every instruction that is not listed is a test of not matching.
fn check(arch: &str, source: &str, cases: &[(&str, &str)]) {
    let found = |&(pattern, _): &(&str, &str)| format!("{pattern}: {}", matches(arch, source, pattern).join("; "));
    let wanted = |(pattern, lines): &(&str, &str)| format!("{pattern}: {lines}");
    let wrong: Vec<_> = cases.iter().map(|case| (found(case), wanted(case))).filter(|(a, b)| a != b).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn tests_of_one_instruction() {
    let cases = [
        ("any & store", "8"),
        ("none", ""),
        ("name(vpaddd)", "6; 7"),
        ("name(ADDQ, vpxor)", "9; 12; 13"),
        ("name_contains(mov)", "1; 2; 5; 8"),
        ("nargs(1)", "1; 2; 3; 5"),
        ("has_attribute(load)", "4"),
        ("broadcast", "3"),
        ("commutative & vector", "4; 6; 7; 9; 10"),
        ("pointwise & !commutative", "11"),
        ("is_constant", "1; 2; 3; 9; 10; 11"),
        ("any_of[inputs](has_value(3))", "1; 2; 3; 4"),
        ("any_of[inputs](has_value(30, 2))", "12; 13"),
        ("any_of[inputs](has_value(30, 1))", ""),
        ("same_shape(arg(0)) & (broadcast | name(vpaddd, vmovd))", "6; 7"),
        ("same_input_shapes & name(vpaddd)", "6; 7"),
        ("critical", "6; 7"),
        ("any_of[inputs](carried & !address)", "6; 12; 13"),
    ];
    check("zen4", X86, &cases);
    check("v2", "uaddw v0.8h, v0.8h, v1.8b\nadd v2.8h, v2.8h, v3.8h\n", &[("same_input_shapes", "2")]);
}

#[test]
fn logic_arguments_and_users() {
    let cases = [
        ("all_of(vector, add)", "6; 7"),
        ("any_of(load, store)", "4; 8"),
        ("none_of(vector, add)", "1; 2"),
        ("add & all_of[inputs](instruction)", "6"),
        ("any_of[inputs](mul)", "5"),
        ("add & none_of[inputs](is_constant)", "6"),
        ("add & all_of[outputs](add)", "6"),
        ("any_of[outputs](store)", "7; 13"),
        ("add & none_of[outputs](store)", "6; 12"),
        ("arg(0)(mul)", "4"),
        ("arg(7)", ""),
        ("args(add, copy)", "6"),
        ("args(copy, add)", ""),
        ("args(add)", ""),
        ("either_arg(0, 1)(copy, add)", "6"),
        ("either_arg(0, 1)(copy, copy)", ""),
        ("any_arg(0, 1)(broadcast)", "4"),
        ("mul(output(copy))", "4"),
        ("name(vpaddd)(output)", "6"),
        ("add & used_once", "6"),
        // The result of line 11 may be read after the loop.
        ("is_unused", "10"),
        ("is_dead", "9; 10"),
    ];
    check("zen4", X86, &cases);
}

#[test]
fn skips_trees_and_names() {
    let cases = [
        ("add & any_arg(0, 1)(skip(copy)(mul)@product)", "6, product = ymm1 from 4"),
        ("add & any_arg(0, 1)(skip(none)(mul))", ""),
        ("mul(skip_output(copy)(add)@sum)", "4, sum = 6"),
        ("mul(skip_output(none)(add))", ""),
        ("tree(add, carried, copy, is_constant)", "7"),
        ("tree(add, copy, carried, is_constant)", ""),
        ("unordered_tree(add, is_constant, copy, carried)", "7"),
        ("unordered_tree(add, copy, copy, carried)", ""),
        ("mul & arg(0).bind(x) & var(x)(broadcast)", "4, x = ymm5 from 3"),
        ("mul & arg(0).bind(x) & var(x)(load)", ""),
        ("bind(self) & any_of[inputs](is(self))", "12, self = 12; 13, self = 13"),
        ("mul & (arg(0)@x & none | any)", "4, x = nothing"),
    ];
    check("zen4", X86, &cases);
}

#[test]
fn walks_round_a_cycle_end() {
    let cases = [("skip(copy)", ""), ("skip_output(copy)", ""), ("tree(copy, carried)", "1; 2; 3")];
    check("zen4", "movq %rax, %rbx\nmovq %rbx, %rcx\nmovq %rcx, %rax\n", &cases);
}

#[test]
fn one_pattern_serves_every_isa() {
    let cases = [("add & either_arg(0, 1)(mul & float, carried)", "2")];
    check("zen4", "vmulsd %xmm1, %xmm2, %xmm3\nvaddsd %xmm3, %xmm0, %xmm0\n", &cases);
    check("v2", "fmul d3, d1, d2\nfadd d0, d0, d3\n", &cases);
    check("a57-a32", "vmul.f64 d3, d1, d2\nvadd.f64 d0, d0, d3\n", &cases);
}

#[test]
fn a_loop_at_its_port_limit_gets_no_promise() {
    let body: String = (0..12).map(|sum| format!("vfmadd231pd %ymm14, %ymm15, %ymm{sum}\n")).collect();
    let run = run_with_input(&["advise", "--json", "--arch", "zen4", "-"], format!("1:\n{body}dec %rdi\njne 1b\n"));
    let found = &run.json()[0]["loops"][0];
    assert_eq!((&found["cycles"], &found["advice"]), (&6.0.into(), &serde_json::json!([])));
}

const TRIPLE: &str = ".L1:\nimulq $3, %rax, %rax\ndecq %rdi\njne .L1\n";
const LEA: &str = "\
rules:
  lea:
    pattern: mul & either_arg(0, 1)(has_value(3), @x)
    message: triple {x} with lea
    rewrite: {syntax: att, replace: 'lea ({x},{x},2), {out}'}
";

fn with_rules(rules: &str, more: &[&str]) -> Run {
    let project = Project::new(TRIPLE);
    project.write("my rules.yml", rules);
    let arguments = ["advise", "k.s", "--arch", "skx", "--rules", "my rules.yml"];
    Run::of(workbench().args(arguments).args(more).current_dir(project.path("")))
}

#[test]
fn a_rule_file_rewrites_and_the_first_match_shields() {
    let advice = with_rules(LEA, &["--json"]).json()[0]["loops"][0]["advice"][0].take();
    assert_eq!((&advice["message"], &advice["cycles_after"]), (&"triple rax from line 2 with lea".into(), &1.0.into()));
    assert_eq!(advice["rewrite"]["body"][0], "lea (%rax,%rax,2), %rax");
    let untidy = format!("\u{feff}# caf\u{e9}\r\n{}", LEA.replace('\n', "  \r\n"));
    assert_eq!(with_rules(&untidy, &[]).stdout, with_rules(LEA, &[]).stdout);

    let shielded = with_rules(&LEA.replace("rules:\n", "rules:\n  leave: {pattern: mul}\n"), &["--trace"]).stdout;
    assert!(
        shielded.contains("leave: matched") && shielded.contains("+ mul at line 2") && !shielded.contains("triple")
    );
}

#[test]
fn a_rule_that_breaks_the_loop_is_named() {
    for (wrong, cause) in [("lea (%r9,{x}), {out}", "r9"), ("frobnicate {out}", "frobnicate"), ("ret", "branch")] {
        let run = with_rules(&LEA.replace("lea ({x},{x},2), {out}", wrong), &[]);
        assert!(run.stderr.contains("rule `lea` broke the loop") && run.stderr.contains(cause), "{}", run.stderr);
        assert!(!run.stdout.contains("triple"));
    }
}

#[test]
fn a_malformed_rule_is_an_error_with_its_position() {
    let cases = [
        ("has_value", "has_valu", "3:37", "did you mean `has_value`"),
        ("@x)", "@x", "3:53", "expected `,` or `)`"),
        ("triple {x}", "triple {y}", "4:22", "does not bind `y`"),
        ("{out}", "{result}", "5:56", "`result` is neither bound"),
        ("message", "massage", "4:5", "unknown field `massage`"),
    ];
    for (right, wrong, place, cause) in cases {
        let run = with_rules(&LEA.replace(right, wrong), &[]);
        assert_eq!(run.status, 1);
        assert!(run.stderr.contains(&format!("my rules.yml:{place}")) && run.stderr.contains(cause), "{}", run.stderr);
    }
    let too_long = run(&["advise", "--match", &"!".repeat(100_000), "-"]);
    assert!(too_long.status == 2 && too_long.stderr.contains("limit of 200 terms"));
}

#[test]
fn the_screen_shows_the_advice_and_writes_only_new_files() {
    let original = fs::read_to_string(repository("sample-kernels/dot.s")).unwrap();
    let project = Project::new(&original);
    let mut terminal = project.open(&["--arch", "zen4", "k.s"], SMALL);
    terminal.sees("4 accumulators: 4.00 → 1.00 cy/it").press("A").sees("a drop-in, with the original loop");
    terminal.press("W").sees("k-accumulators.s").press(ENTER).sees("It assumes that the rounding");
    let written = run(&["analyze", "--json", "--arch", "zen4", project.path("k-accumulators.s").to_str().unwrap()]);
    assert_eq!(written.json()[0]["loops"][0]["cycles"], 4.0);
    terminal.press("W").press("\x15k.s").press(ENTER).sees("Cannot write k.s");
    assert_eq!(fs::read_to_string(project.path("k.s")).unwrap(), original);
}

#[test]
fn the_screen_refuses_to_write_what_is_no_drop_in() {
    // Nothing shows which registers are free after a fragment, so there can be no guard.
    let project = Project::new(
        ".L1:\nmovsd (%rdi), %xmm0\ndivsd %xmm1, %xmm0\nmovsd %xmm0, (%rdi)\naddq $24, %rdi\ndecq %rsi\njne .L1\n",
    );
    let mut terminal = project.open(&["--arch", "zen4", "k.s"], LARGE);
    terminal.sees("multiply by the reciprocal").press("W").sees("This is not a drop-in: it assumes that the divisor");
    terminal.press("A").sees("not a drop-in: it assumes that the divisor and");
}

#[test]
fn a_pattern_past_its_limit_is_an_error() {
    let leaves = "any, ".repeat(11);
    let sum = "addq %rbx, %rax\n".repeat(11);
    let run = run_with_input(&["advise", "--match", &format!("unordered_tree(add, {leaves}none)"), "-"], sum);
    assert!(run.status == 1 && run.stderr.contains("more than the limit of"), "{}", run.stderr);
}

#[test]
fn a_rule_is_written_only_on_its_authors_word() {
    let written = |more: &str| {
        let project = Project::new(&format!("f:\n{TRIPLE}ret\n"));
        project.write("rules.yml", &LEA.replace("syntax: att", &format!("syntax: att{more}")));
        let arguments = ["advise", "k.s", "--arch", "skx", "--rules", "rules.yml", "-o", "-"];
        Run::of(workbench().args(arguments).current_dir(project.path("")))
    };
    assert!(written(", equivalent: true").stdout.contains("lea (%rax,%rax,2), %rax"));
    for (more, reason) in [("", "`equivalent: true`"), (", equivalent: true, assumes: [it is small]", "it is small")] {
        let run = written(more);
        assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains(reason), "{}", run.stderr);
    }
}

#[test]
fn a_query_marks_matches_and_rules_reload() {
    let project = Project::new(TRIPLE);
    project.write("rules.yml", LEA);
    let mut terminal = project.open(&["--arch", "skx", "--rules", "rules.yml", "k.s"], LARGE);
    terminal.sees("lea: 3.00 → 1.00").press("Qbranch(arg(0)@count").sees("expected `,` or `)`");
    terminal.press(")").sees("1 match").sees("@count").press(ESCAPE).loses("@count");
    project.write("rules.yml", &LEA.replace("  lea:", "  cheaper:"));
    terminal.sees("cheaper: 3.00 → 1.00");
    project.write("rules.yml", &LEA.replace("mul", "mull"));
    terminal.sees("rules.yml:3:14");
}
