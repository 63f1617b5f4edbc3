//! `advise --measure`, and `b` in the Advice view, run both versions of a loop.

use serde_json::Value;

use crate::screen::{LARGE, Project};
use crate::support::{Run, run, run_with_input, workbench};

/// Advises on `body`, in a loop over `rdi`, by a rule that puts `replacement` in place of the instruction `mnemonic`.
fn by_rule(body: &str, mnemonic: &str, replacement: &str, more: &str) -> (Run, Project) {
    let project = Project::new(&format!(".globl f\nf:\n.L1:\n{body}\naddq $8, %rdi\ndecq %rsi\njne .L1\nret\n"));
    let rewrite = format!("{{syntax: att, equivalent: true, {replacement}}}");
    project.write(
        "rules.yml",
        &format!("rules:\n  mine: {{pattern: name({mnemonic}), message: m, rewrite: {rewrite}}}\n"),
    );
    let line = format!("advise k.s --arch skx --rules rules.yml --rule mine --measure {more}");
    (Run::of(workbench().args(line.split_whitespace()).current_dir(project.path(""))), project)
}

fn measured(run: &Run) -> Value {
    let measured = run.json()[0]["loops"][0]["advice"][0]["measured"].clone();
    assert!(measured.is_object(), "{}{}", run.stdout, run.stderr);
    measured
}

const HASH: &str = "addq (%rdi), %rax\nimulq $3, %rax, %rax";
const PRODUCT: &str = "addsd (%rdi), %xmm0\ndivsd %xmm1, %xmm0";

#[test]
#[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), ignore = "needs x86-64 Linux")]
fn a_right_rule_agrees_and_is_timed() {
    let (run, _) = by_rule(HASH, "imul", "replace: 'lea (%rax,%rax,2), %rax'", "--json");
    let measured = measured(&run);
    assert_eq!((run.status, &measured["results"], &measured["tolerance"]), (0, &"agree".into(), &0.0.into()));
    assert!(
        measured["cycles_before"].as_f64() > Some(2.0) && measured["cycles_after"].as_f64() > Some(1.0),
        "{measured}"
    );
}

#[test]
#[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), ignore = "needs x86-64 Linux")]
fn a_wrong_rule_is_caught_and_not_written() {
    let stored = format!("{HASH}\nmovq %rax, (%rdi)");
    let cases = [
        (HASH, "imul", "replace: 'lea (%rax,%rax,4), %rax'", "rax has"),
        // This is right for small numbers.
        (HASH, "imul", "replace: 'lea (%rax,%rax,2), %eax'", "rax has"),
        (&stored, "imul", "replace: 'lea (%rax,%rax,8), %rax'", "memory has"),
        (HASH, "imul", "replace: 'movq 0x7000000(%rdi), %rax'", "only the original finishes"),
        // This is nearly right for numbers that are nearly 1.
        (PRODUCT, "divsd", "replace: 'mulsd %xmm1, %xmm0', rounding: true", "mm0 has"),
    ];
    for (body, mnemonic, replacement, said) in cases {
        let (run, _) = by_rule(body, mnemonic, replacement, "--json");
        assert_eq!((run.status, &measured(&run)["results"]), (1, &"differ".into()), "{replacement}");
        assert!(run.stderr.contains("with mine, results differ") && run.stderr.contains(said), "{}", run.stderr);
    }
    let (run, project) = by_rule(HASH, "imul", cases[0].2, "-o new.s");
    assert!(run.status == 1 && run.stderr.contains("results differ") && !project.path("new.s").exists());
}

#[test]
#[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), ignore = "needs x86-64 Linux")]
fn rounding_is_tolerated_only_where_the_rule_declares_it() {
    let body = "addsd (%rdi), %xmm0\nmovsd %xmm0, %xmm2\nmulsd %xmm1, %xmm0\ndivsd %xmm1, %xmm0";
    let cancelled = |more: &str| {
        let (run, _) = by_rule(body, "divsd", &format!("replace: 'movsd %xmm2, %xmm0'{more}"), "--json");
        measured(&run)
    };
    assert_eq!(cancelled("")["results"], "differ");
    let declared = cancelled(", rounding: true");
    assert_eq!((&declared["results"], &declared["tolerance"]), (&"agree".into(), &1e-12.into()));
}

#[test]
#[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), ignore = "needs x86-64 Linux")]
fn what_could_not_show_an_error_does_not_agree() {
    let wrong = "replace: 'lea (%rax,%rax,4), %rax'";
    let cases = [
        // The result is zero whatever the rule does.
        ("imulq $3, %rax, %rax\nshlq $63, %rax\nshlq $1, %rax".into(), "no result"),
        // The result is a NaN.
        (
            "imulq $3, %rax, %rax\nshlq $63, %rax\nshlq $1, %rax\nmovq %rax, %xmm0\ndivsd %xmm0, %xmm0".into(),
            "no result",
        ),
        (format!("{HASH}\ntestq %rax, %rax\nje .L1"), "branches"),
        ("imulq $3, %rax, %rax\nmovq (%rax), %rax".into(), "address"),
    ];
    for (body, reason) in cases {
        let (run, _) = by_rule(&body, "imul", wrong, "--json");
        let measured = measured(&run);
        assert_eq!((run.status, &measured["results"]), (0, &"unchecked".into()), "{body}");
        assert!(measured["results_message"].as_str().unwrap().contains(reason), "{measured}");
    }
}

#[test]
fn a_host_that_cannot_run_the_loop_says_why() {
    let sum = ".globl f\nf:\n.L1:\nldr d1, [x0], #8\nfadd d0, d0, d1\ncmp x0, x1\nb.ne .L1\nret\n";
    let text = run_with_input(&["advise", "--measure", "--arch", "v2", "-"], sum);
    assert!(text.status == 0 && text.stdout.contains("not measured or compared: "), "{}", text.stdout);
    let measured = measured(&run_with_input(&["advise", "--measure", "--json", "--arch", "v2", "-"], sum));
    assert!(measured["results"] == "unchecked" && measured["cycles_after"].is_null(), "{measured}");
    assert!(measured["not_timed"].as_str().unwrap().contains("this host is"), "{measured}");
    assert!(!run(&["advise", "--json", "--arch", "zen4", "sample-kernels/dot.s"]).stdout.contains("\"results\""));
}

#[test]
#[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), ignore = "needs x86-64 Linux")]
fn the_advice_view_runs_both_versions_until_the_loop_changes() {
    let sum = ".globl f\nf:\n.L1:\naddsd (%rdi), %xmm0\naddq $24, %rdi\ncmpq %rdi, %rsi\njne .L1\nret\n";
    let project = Project::new(sum);
    let mut terminal = project.open(&["--arch", "skl", "k.s"], LARGE);
    terminal
        .sees("accumulators")
        .press("A")
        .sees("a drop-in")
        .press("b")
        .sees("x (predicted ")
        .sees("results agree within");
    project.write("k.s", &sum.replace("addsd", "mulsd"));
    terminal.sees("mulsd").loses("results agree");
}

#[test]
#[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), ignore = "needs x86-64 Linux")]
fn flags_are_timed_per_element_and_not_said_to_agree() {
    let project = Project::new("");
    project
        .write("dot.c", "float f(float *a, long n) { float s = 0; for (long i = 0; i < n; i++) s += a[i]; return s; }");
    let line = "advise dot.c --arch snb --rule flags --measure --json -- -O2";
    let measured = measured(&Run::of(workbench().args(line.split(' ')).current_dir(project.path(""))));
    let [before, after] =
        ["before", "after"].map(|when| measured[format!("cycles_per_element_{when}")].as_f64().unwrap());
    assert!(measured["results"] == "unchecked" && after < before / 2.0, "{measured}");
}
