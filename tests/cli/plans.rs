//! Plans of several rules, sums that are stored on every trip, and hints in terms of source code.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::rewrites::{AARCH64, ARM, Target};
use crate::screen::{LARGE, Project};
use crate::support::{Run, repository, run_with_input, tool, workbench};
use crate::terminal::ENTER;

/// `x[0] += a[j] * y[j]`
const STORED_SUM: &str = "\
.globl f
f:
vmovsd (%rdi), %xmm0
xorl %eax, %eax
.L1:
vmovsd (%rsi,%rax,8), %xmm1
vfmadd231sd (%rdx,%rax,8), %xmm1, %xmm0
addq $1, %rax
vmovsd %xmm0, (%rdi)
cmpq %rax, %rcx
jne .L1
ret
";

fn advice(arch: &str, source: &str, more: &[&str]) -> Vec<Value> {
    let run = run_with_input(&[&["advise", "--json", "--arch", arch, "-"], more].concat(), source);
    assert_eq!(run.status, 0, "{}", run.stderr);
    serde_json::from_value(run.json()[0]["loops"][0]["advice"].take()).unwrap()
}

fn in_folder(folder: &Path, line: &str) -> Run {
    let run = Run::of(workbench().args(line.split_whitespace()).current_dir(folder));
    assert_eq!(run.status, 0, "{line}: {}", run.stderr);
    run
}

#[test]
fn the_first_advice_is_the_best_sequence_of_rules() {
    let all = advice("zen3", STORED_SUM, &[]);
    let plan = &all[0];
    assert_eq!((&plan["rule"], &plan["steps"]), (&json!("plan"), &json!(["promote", "vectorise", "accumulators"])));
    assert_eq!((&plan["cycles_after"], &plan["lines"]), (&json!(0.25), &json!([6, 7, 9])));
    assert_eq!((&plan["rewrite"]["drop_in"], &plan["rewrite"]["iterations"]), (&json!(true), &json!(16)));
    assert!(all[1..].iter().all(|single| single["steps"] == json!([single["rule"]])));

    let text = run_with_input(&["advise", "--arch", "zen3", "-"], STORED_SUM).stdout;
    for row in ["promote + vectorise + accumulators  [plan]", "step 3: use 4 accumulators for the chain on line 7"] {
        assert!(text.contains(row), "{text}");
    }
}

#[test]
fn a_plan_is_written_as_one_new_loop_before_the_original() {
    let written = run_with_input(&["advise", "--arch", "zen3", "-o", "-", "-"], STORED_SUM).stdout;
    let loops = run_with_input(&["analyze", "--json", "--arch", "zen3", "-"], &written).json()[0]["loops"].take();
    let elements: Vec<&Value> = loops.as_array().unwrap().iter().map(|each| &each["work"]["elements"]).collect();
    assert_eq!(elements, [16, 1], "{written}");
}

#[test]
fn a_named_rule_stands_alone() {
    let sum = STORED_SUM.replace("vmovsd %xmm0, (%rdi)\n", "");
    for (rule, steps) in [("vectorise", json!(["vectorise"])), ("plan", json!(["vectorise", "accumulators"]))] {
        let all = advice("zen3", &sum, &["--rule", rule]);
        assert!(!all.is_empty() && all.iter().all(|advice| advice["steps"] == steps), "{all:#?}");
    }
}

#[test]
fn a_store_that_is_no_running_value_stays() {
    for stored in ["movq (%rsi,%rax,8), %r8\nmovq %r8, (%rdi)", "movq %rax, (%rdi)"] {
        let all = advice("zen3", &STORED_SUM.replace("vmovsd %xmm0, (%rdi)", stored), &[]);
        assert!(!all.is_empty() && all.iter().all(|advice| advice["steps"][0] != "promote"), "{all:#?}");
    }
}

#[test]
fn the_screen_lists_the_steps_and_writes_the_plan() {
    let project = Project::new(&format!(".file \"k.c\"\n{STORED_SUM}"));
    let mut terminal = project.open(&["--arch", "zen3", "k.s"], LARGE);
    terminal.sees("3-step plan: 4.00 → 0.25").press("A").sees("step 2: vectorise").sees("omp simd").sees("afterwards");
    terminal.press("W").sees("k-plan.s").press(ENTER).sees("Wrote k-plan.s");
}

/// Each is an element type and the body of `f(a, b, c, n, k)` for `tests/advice/sweep.c`. The shapes are those of
/// PolyBench's mvt, 2mm, trisolv, gesummv and bicg.
const STORED_SUMS: [(&str, &str); 6] = [
    ("float", "for (long j = 0; j < n; j++) *c += a[j] * b[j];"),
    ("double", "for (long j = 0; j < n / 4; j++) *c += k * a[j] * b[4 * j];"),
    ("double", "for (long j = 0; j < n - 1; j++) a[n - 1] -= b[j] * a[j];"),
    ("double", "for (long j = 0; j < n; j++) { *c = a[j] + *c; *b = a[j] * k + *b; }"),
    ("double", "for (long j = 0; j < n; j++) { b[j] += k * a[j]; *c += a[j] * k; }"),
    ("long", "for (long j = 0; j < n; j++) *c ^= a[j] * b[j];"),
];

fn compile(folder: &Path, target: &Target, flags: &str, element: &str, body: &str) {
    let function = format!("double original(T *a, T *b, T *c, long n, T k) {{ {body} return 0; }}");
    fs::write(folder.join("old.c"), format!("typedef {element} T; {function}\n")).unwrap();
    tool(folder, &format!("{} {flags} -fno-tree-vectorize -fno-unroll-loops -S old.c", target.compiler));
}

/// Writes the advice for each of `sums`, which must keep the sum in a register, and runs it against the original.
fn check_stored_sums(target: &Target, flags: &str, sums: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::copy(repository("tests/advice/sweep.c"), folder.join("sweep.c")).unwrap();
    for (element, body) in sums {
        compile(folder, target, flags, element, body);
        let said = in_folder(folder, &format!("advise old.s --arch {} -o new.s --force", target.arch)).stdout;
        assert!(said.contains("in a register"), "{flags}, {body}: {said}");
        let new = fs::read_to_string(folder.join("new.s")).unwrap().replace("original", "rewritten");
        fs::write(folder.join("new.s"), &new).unwrap();
        let verdict = target.output(folder, &format!("-O1 -DT={element} sweep.c old.s new.s"), 1);
        assert_eq!(verdict, "same", "{flags}, {body}\n{new}");
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs an x86-64 host")]
fn stored_sums_keep_their_results() {
    check_stored_sums(&Target::x86("zen3"), "-O2 -mavx2 -mfma", &STORED_SUMS[..5]);
}

#[test]
#[ignore = "needs gcc on x86-64, a cross compiler and qemu"]
fn stored_sums_keep_their_results_with_other_compilers_and_isas() {
    check_stored_sums(&Target::x86("skl"), "-O2", &STORED_SUMS);
    check_stored_sums(&AARCH64, "-O2", &STORED_SUMS[..5]);
}

/// These builds may leave too few registers for a guard, so the advice need not be a drop-in.
#[test]
#[ignore = "needs clang on x86-64 and a cross compiler"]
fn stored_sums_get_advice_where_registers_are_scarce() {
    let folder = tempfile::tempdir().unwrap();
    for target in [Target { compiler: "clang-22", ..Target::x86("zen3") }, ARM] {
        for (element, body) in &STORED_SUMS[..5] {
            compile(folder.path(), &target, "-O2", element, body);
            let loops = in_folder(folder.path(), &format!("advise old.s --json --arch {}", target.arch)).json();
            let steps = &loops[0]["loops"][0]["advice"][0]["steps"];
            assert_eq!(steps[0], "promote", "{}: {body}", target.compiler);
        }
    }
}

#[test]
fn a_hint_is_in_the_language_of_the_source() {
    let hint = |head: &str| advice("zen3", &format!("{head}\n{STORED_SUM}"), &[])[0]["hint"].take();
    let cases = [
        (".file \"k.c\"", "#pragma omp simd reduction(+:sum)"),
        (".file \"k.cpp\"\n.file 1 \"/usr/include/c++/12/numeric\"\n.loc 1 7", "#pragma GCC unroll 16"),
        (".file \"k.f90\"", "!$omp simd reduction(+:sum)"),
        (".file 1 \"src/k.rs\"\n.loc 1 7", "chunks_exact(16)"),
        (".ident \"rustc version 1.90.0\"", "chunks_exact(16)"),
    ];
    for (head, wanted) in cases {
        let hint = hint(head);
        assert!(hint.as_str().is_some_and(|it| it.contains("local variable") && it.contains(wanted)), "{head}: {hint}");
    }
    assert_eq!((hint(""), hint(".file \"k.S\"")), (Value::Null, Value::Null));
}

/// C's `fma` would convert floats to doubles, and Rust does not divide an integer by a float.
#[test]
fn a_hint_suits_the_type_of_the_values() {
    let cases = [
        ("k.c", "fuse", "vmulss %xmm1, %xmm0, %xmm2\nvaddss %xmm3, %xmm2, %xmm0", "`fmaf` for floats"),
        ("k.rs", "reciprocal", "vdivss %xmm1, %xmm0, %xmm0", "`1.0 / divisor`"),
        ("k.cpp", "reciprocal", "vdivss %xmm1, %xmm0, %xmm0", "`1 / divisor`"),
    ];
    for (file, rule, body, wanted) in cases {
        let code = format!(".file \"{file}\"\nf:\n.L1:\n{body}\ndecq %rdi\njne .L1\nret\n");
        let hint = advice("zen3", &code, &["--rule", rule])[0]["hint"].take();
        assert!(hint.as_str().is_some_and(|it| it.contains(wanted)), "{file}: {hint}");
    }
}

#[test]
fn a_rule_file_may_give_hints() {
    let advise = |file: &str, hint: &str| {
        let project = Project::new(&format!(".file \"{file}\"\n{STORED_SUM}"));
        project.write("rules.yml", &format!("rules:\n  mine:\n    pattern: fma\n    message: no\n    hint: {hint}\n"));
        let line = "advise k.s --json --arch zen3 --rules rules.yml --rule mine";
        Run::of(workbench().args(line.split(' ')).current_dir(project.path("")))
    };
    let hint = |file: &str, hint: &str| advise(file, hint).json()[0]["loops"][0]["advice"][0]["hint"].take();
    assert_eq!(hint("k.f", "see {lines}"), "see line 8");
    assert_eq!(hint("k.cc", "{c: one, rust: two}"), "one");
    assert_eq!(hint("k.cc", "{c: one, c++: two}"), "two");
    assert_eq!(hint("k.f", "{c: one}"), Value::Null);
    for (wrong, cause) in [("{go: one}", "`fortran`"), ("{c: 'see {x}'}", "does not bind `x`")] {
        let run = advise("k.c", wrong);
        assert!(run.status == 1 && run.stderr.contains("rules.yml:") && run.stderr.contains(cause), "{}", run.stderr);
    }
}

/// A function as it is first written, with what its hint must name, and as the hint would have it.
const FOLLOWED: [(&str, &str, &str); 3] = [
    (
        "for (long j = 0; j < n; j++) *x += a[j] * y[j];",
        "keep 16 partial sums in a local array, with an inner loop of 16 under `#pragma GCC unroll 16`",
        "double part[16] = {0}; for (long j = 0; j + 16 <= n; j += 16) {\n#pragma GCC unroll 16\n\
         for (int k = 0; k < 16; k++) part[k] += a[j + k] * y[j + k]; }\n#pragma GCC unroll 16\n\
         for (int k = 0; k < 16; k++) *x += part[k];",
    ),
    (
        "for (long j = 0; j < n; j++) x[j] = a[j] * y[j];",
        "put `#pragma omp simd` before the loop",
        "\n#pragma omp simd\nfor (long j = 0; j < n; j++) x[j] = a[j] * y[j];",
    ),
    (
        "double d = *a; for (long j = 0; j < n; j++) x[3 * j] /= d;",
        "compute `1 / divisor` before the loop",
        "double r = 1 / *a; for (long j = 0; j < n; j++) x[3 * j] *= r;",
    ),
];

/// The code that follows each hint must be about as fast as the advice promises.
fn check_hints(compiler: &str) {
    let folder = tempfile::tempdir().unwrap();
    let first_loop = |command: &str, body: &str, flags: &str| {
        fs::write(folder.path().join("k.c"), format!("void f(double *x, double *a, double *y, long n) {{ {body} }}\n"))
            .unwrap();
        let line = format!("{command} k.c --json --arch zen3 --compiler {compiler} -- -O2 -march=x86-64-v3 {flags}");
        let loops: Vec<Value> =
            serde_json::from_value(in_folder(folder.path(), &line).json()[0]["loops"].take()).unwrap();
        loops.into_iter().find(|each| each["role"] != "remainder").unwrap()
    };
    for (original, named, followed) in FOLLOWED {
        let old = first_loop("advise", original, "-fno-tree-vectorize -fno-unroll-loops");
        let says_it = |advice: &&Value| advice["hint"].as_str().is_some_and(|hint| hint.contains(named));
        let advice = old["advice"].as_array().unwrap().iter().find(says_it).unwrap_or_else(|| panic!("{old:#}"));
        let new = first_loop("analyze", followed, "-fopenmp-simd");
        let reached = new["cycles"].as_f64().unwrap() / new["work"]["elements"].as_f64().unwrap();
        let promised = advice["cycles_per_element_after"].as_f64().unwrap();
        assert!(reached <= 1.25 * promised, "{compiler} reaches {reached} of {promised} with {followed}");
    }
}

#[test]
#[ignore = "needs gcc and clang on x86-64"]
fn following_a_hint_gives_the_gain() {
    check_hints("gcc");
    check_hints("clang-22");
}
