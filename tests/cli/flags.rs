//! Advice on flags, the compiler's reasons, spills, and comparing two builds of one file.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::screen::{LARGE, Project};
use crate::support::{Run, run_with_input, workbench};
use crate::writes::snapshot;

const DOT: &str = "float dot(const float *a, const float *b, long n) {
    float sum = 0;
    for (long i = 0; i < n; i++)
        sum += a[i] * b[i];
    return sum;
}
";

fn project(name: &str, text: &str) -> Project {
    let project = Project::new("");
    project.write(name, text);
    project
}

/// Also checks that the run changes nothing in the project.
fn run_in(project: &Project, line: &str) -> Run {
    let before = snapshot(&project.path(""));
    let run = Run::of(workbench().args(shlex::split(line).unwrap()).current_dir(project.path("")));
    assert!(snapshot(&project.path("")) == before, "{line}");
    run
}

fn json_of(project: &Project, line: &str) -> Value {
    let run = run_in(project, line);
    assert_eq!(run.status, 0, "{line}: {}", run.stderr);
    run.json().remove(0)
}

fn main_loops(project: &Project, line: &str) -> Vec<Value> {
    let mut loops = json_of(project, line)["loops"].as_array().unwrap().clone();
    loops.retain(|it| it["role"] == "main");
    loops
}

fn flags(advice: &Value) -> String {
    advice["flags"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn gain(found: &Value, advice: &Value) -> f64 {
    found["cycles"].as_f64().unwrap() / advice["cycles_after"].as_f64().unwrap()
}

#[test]
fn taking_the_advice_gives_the_promised_figure_and_no_flag_is_needless() {
    let project = project("k.c", DOT);
    let found = &main_loops(&project, "advise --json --rule flags k.c -- -O2 -MD -save-temps")[0];
    let best = &found["advice"][0];
    assert!(flags(best).contains("math") && gain(found, best) > 3.0, "{best}");
    assert!(best["hint"].as_str().unwrap().contains("omp simd reduction") && best["rewrite"].is_null());

    let per_element = |flags: &str| {
        let found = &main_loops(&project, &format!("analyze --json k.c -- -O2 {flags}"))[0];
        found["cycles"].as_f64().unwrap() / found["work"]["elements"].as_f64().unwrap()
    };
    let promised = best["cycles_per_element_after"].as_f64().unwrap();
    assert!((per_element(&flags(best)) - promised).abs() < 0.001);
    let permits = best["recompiled"]["permits"].as_array().unwrap();
    for dropped in permits {
        let rest: Vec<String> = permits.iter().filter(|it| *it != dropped).map(flags).collect();
        assert!(per_element(&rest.join(" ")) > 1.1 * promised, "{dropped}");
    }
}

#[test]
fn a_loop_that_stays_as_it_is_gets_the_compilers_reason_and_no_flags() {
    let text = "void f(unsigned *a, long n) {
        for (long i = 1; i < n; i++)
            a[i] = a[i - 1] * a[i - 1] * a[i - 1];
    }";
    let project = project("k.c", &format!("{text}\n{DOT}"));
    let loops = main_loops(&project, "advise --json --rule flags k.c -- -O2");
    assert_eq!(loops[0]["advice"], json!([]));
    for (found, lines) in loops.iter().zip([2..=3, 7..=8]) {
        let reason = &found["not_vectorised"][0];
        assert!(reason["file"] == "k.c" && lines.contains(&reason["line"].as_u64().unwrap()), "{reason}");
    }
    assert!(run_in(&project, "advise k.c -- -O2").stdout.contains("not vectorised, says the compiler at k.c:"));
    let vectorised = main_loops(&project, "advise --json --loop dot k.c -- -O3 -ffast-math");
    assert!(vectorised[0]["not_vectorised"].is_null());
}

#[test]
fn a_loop_that_becomes_a_call_is_not_compared_with_its_neighbour() {
    let text = "static inline int twice(int x) { return x + x; }
    void f(int *restrict a, int *restrict b, int *restrict c, long n) {
        for (long i = 0; i < n; i++)
            a[i] = 0;
        for (long i = 0; i < 2 * n; i++)
            c[i] = twice(b[i]);
    }";
    let project = project("k.c", text);
    let run = run_in(&project, "compare k.c --other-flags -O3 -- -O1 -fno-builtin");
    assert!(run.status == 1 && run.stderr.contains("no main loop of the second build does the work"), "{}", run.stderr);
}

#[test]
#[ignore = "needs an x86-64 gcc"]
fn a_jammed_or_distributed_loop_is_no_counterpart() {
    let jammed = "void f(double *restrict y, double a[restrict][1024], double *restrict x) {
        for (long i = 0; i < 1024; i++)
            for (long j = 0; j < 1024; j++)
                y[j] += a[i][j] * x[i];
    }";
    let distributed = "void f(int *restrict a, int *restrict b, long n) {
        for (long i = 0; i < n; i++) { a[i] = 0; b[i] *= 3; }
    }";
    for text in [jammed, distributed] {
        let run = run_in(&project("k.c", text), "compare k.c --compiler gcc --other-flags -O3 -- -O1");
        assert!(run.status == 1 && run.stderr.contains("no main loop"), "{}{}", run.stdout, run.stderr);
    }
}

#[test]
#[ignore = "needs an x86-64 gcc"]
fn a_vector_loop_whose_test_for_overlap_always_fails_is_not_offered() {
    let best_gain = |first: &str| {
        let text = format!(
            "void f(int p[][512], long n) {{
                for (long k = 0; k < n; k++)
                    for (long i = 0; i < n; i++)
                        for (long j = {first}; j < n; j++)
                            p[i][j] += p[i][k] * p[k][j];
            }}"
        );
        let line = "advise --json --rule flags --arch zen3 --data L1 --compiler gcc k.c -- -O2";
        let found = &main_loops(&project("k.c", &text), line)[0];
        found["advice"].get(0).map_or(1.0, |best| gain(found, best))
    };
    assert!(best_gain("0") < 2.0 && best_gain("k + 1") > 3.0);
}

#[test]
fn each_build_is_made_once_for_all_the_loops_of_a_file() {
    let functions: Vec<String> = (0..20).map(|number| DOT.replace("dot", &format!("dot{number}"))).collect();
    let project = project("k.c", &functions.concat());
    project.write("logged", "#!/bin/sh\necho \"$@\" | sed 's/ -g1 .*//' >> log\nexec cc \"$@\"\n");
    fs::set_permissions(project.path("logged"), fs::Permissions::from_mode(0o755)).unwrap();
    let arguments = ["advise", "--json", "--rule", "flags", "--compiler", "./logged", "k.c", "--", "-O3"];
    let run = Run::of(workbench().args(arguments).current_dir(project.path("")));
    let file = run.json().remove(0);
    let advised = file["loops"].as_array().unwrap().iter().filter(|it| it["advice"][0]["rule"] == "flags");
    assert_eq!(advised.count(), 20);
    let log = fs::read_to_string(project.path("log")).unwrap();
    for line in log.lines() {
        assert_eq!(log.lines().filter(|other| *other == line).count(), 1, "{line}");
    }
}

#[test]
fn flags_have_no_file_to_write() {
    let project = project("k.c", DOT);
    assert_eq!(run_in(&project, "advise k.c --rule flags -o out.s").status, 2);
    let run = run_in(&project, "advise k.c -o - -- -O2");
    assert!(run.status == 0 && run.stderr.contains("passed over: compiling with "), "{}", run.stderr);
}

#[test]
fn the_screen_adds_the_flags_when_the_compiler_is_done() {
    let project = project("k.c", DOT);
    let mut terminal = project.open(&["k.c", "--", "-O2"], LARGE);
    terminal.sees("cy/it").press("A").sees("says the compiler").loses("compiling with other flags");
    let advice = main_loops(&project, "advise --json k.c -- -O2")[0]["advice"].as_array().unwrap().clone();
    let page = advice.iter().position(|it| it["rule"] == "flags").unwrap();
    terminal
        .press(&"\t".repeat(page))
        .sees("[flags]")
        .sees("-O3 permits larger code")
        .press("W")
        .sees("add its flags to your build");
}

#[test]
fn rust_is_offered_a_level() {
    let text = "pub fn add(a: &mut [i32], b: &[i32]) {\n for (x, y) in a.iter_mut().zip(b) {\n *x += y;\n }\n}\n\
                pub fn sum(a: &[f32]) -> f32 {\n let mut s = 0.0;\n for x in a {\n s += x;\n }\n s\n}\n";
    let project = project("k.rs", text);
    let found = &main_loops(&project, "advise --json --rule flags --loop add k.rs -- -Copt-level=1")[0];
    assert!(flags(&found["advice"][0]).contains("-Copt-level=3") && gain(found, &found["advice"][0]) > 2.0);
    let sum = &main_loops(&project, "advise --json --rule flags --loop sum k.rs -- -Copt-level=3")[0];
    assert!(sum["not_vectorised"][0]["message"].as_str().unwrap().contains("reorder"), "{}", sum["not_vectorised"]);
}

#[test]
#[ignore = "needs clang-22, gfortran and cross compilers"]
fn each_compiler_is_asked_in_its_own_words() {
    let project = project("k.c", DOT);
    let fortran =
        "function dot(a, b, n)\nreal a(n), b(n)\ndot = 0\ndo i = 1, n\ndot = dot + a(i) * b(i)\nend do\nend\n";
    project.write("k.f90", fortran);
    for (arguments, wanted) in [
        ("k.c --arch zen4 --compiler clang-22", "-march=znver4 -fassociative-math -fno-signed-zeros"),
        ("k.f90 --arch skl", "-O3 -march=skylake"),
        ("k.c --arch n1 --compiler aarch64-linux-gnu-gcc", "math"),
        ("k.c --arch a64fx --compiler aarch64-linux-gnu-gcc", "-mcpu=a64fx"),
        ("k.c --compiler arm-linux-gnueabihf-gcc", "-funsafe-math-optimizations"),
    ] {
        let found = &main_loops(&project, &format!("advise --json --rule flags {arguments} -- -O2"))[0];
        let best = &found["advice"][0];
        assert!(flags(best).contains(wanted) && gain(found, best) > 2.0, "{arguments}: {best}");
        assert!(found["not_vectorised"][0]["message"].is_string(), "{arguments}");
    }
}

#[test]
fn spills_are_the_slots_of_the_frame_that_the_loop_loads() {
    let spills = |arch: &str, text: &str| {
        run_with_input(&["advise", "--json", "--arch", arch, "-"], text).json()[0]["loops"][0]["spills"].clone()
    };
    let body = ".L1:\nmovq %rax, -8(%rbp)\naddq (%rdi), %rax\naddq -8(%rbp), %rax\naddq 16(%rsp), %rax\n\
                movq %rax, (%rsp)\naddq (%rsp,%rdi), %rax\naddq $8, %rdi\njne .L1\nret\n";
    let framed = spills("zen4", &format!("f:\nmovq %rsp, %rbp\n{body}"));
    assert_eq!(framed, json!({"slots": 2, "stores": [4], "reloads": [6, 7]}));
    let frameless = spills("zen4", &format!("f:\nmovq %rsi, %rbp\n{body}"));
    assert_eq!(frameless, json!({"slots": 1, "stores": [], "reloads": [7]}));
    let pair = "f:\n.L1:\nstp q0, q1, [sp, 32]\nldr q2, [sp, 48]\nsubs x0, x0, 1\nb.ne .L1\nret\n";
    assert_eq!(spills("v2", pair), json!({"slots": 1, "stores": [3], "reloads": [4]}));
    let text = run_with_input(&["advise", "--arch", "v2", "-"], pair).stdout;
    assert!(text.contains("spills to 1 stack slot: 1 store (line 3) and 1 reload (line 4)"), "{text}");
    assert!(spills("v2", "f:\n.L1:\nldr x1, [x2]\nsubs x0, x0, 1\nb.ne .L1\nret\n").is_null());
}

#[test]
fn two_builds_of_one_file_are_paired_and_recorded() {
    let project = project("k.c", &format!("void f(int *a, int n) {{\nwhile (n--)\na[n] *= 3;\n}}\n{DOT}"));
    let line = "compare k.c --loop dot --other-flags '-O3 -ffast-math'";
    let pair = json_of(&project, &format!("{line} --json -- cc -O1 -c k.c -o k.o"));
    assert!(pair["per"] == "element" && pair["speedup"].as_f64().unwrap() > 3.0, "{}", pair["speedup"]);
    assert_eq!(pair["version"], env!("CARGO_PKG_VERSION"));
    for (side, flags) in [json!(["-O1"]), json!(["-O3", "-ffast-math"])].into_iter().enumerate() {
        let Value::Object(kernel) = &pair["kernels"][side] else { panic!("{pair}") };
        assert_eq!((&kernel["compiler"]["command"], &kernel["compiler"]["flags"]), (&json!("cc"), &flags));
        assert!(kernel["compiler"]["version"].as_str().unwrap().contains(char::is_numeric));
        assert!(kernel["loops"][0]["function"] == "dot" && kernel["loops"][0]["role"] == "main");
    }
    assert!(run_in(&project, &format!("{line} -- -O1")).stdout.contains("B  cc -O3 -ffast-math  ["));
    assert_eq!(run_in(&project, "compare k.s --other-flags -O3").status, 2);
}

#[test]
#[ignore = "needs gcc and clang-22"]
fn gcc_is_compared_with_clang() {
    let pair = json_of(&project("k.c", DOT), "compare --json k.c --other-compiler clang-22 -- gcc -O3 -ffast-math");
    assert!(pair["kernels"][1]["compiler"]["version"].as_str().unwrap().contains("clang"));
    assert!(pair["kernels"][0]["compiler"]["command"] == "gcc" && pair["per"] == "element");
}
