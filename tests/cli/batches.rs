//! The batch files of `workbench bench`.

use crate::bench::{bench, column};
use crate::screen::{Project, kernel};

fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::new(&kernel(1));
    for (name, text) in files {
        std::fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
        project.write(name, text);
    }
    project
}

#[test]
fn options_apply_to_the_cases_after_them_until_a_reset() {
    let gate = "\u{feff}# gate\r\nk.s --max-cycles\r\n\t3 k.s # --max-cycles 1\r\n--batch=tight k.s\r\n--reset k.s\r\n";
    let project = project(&[("gate", gate), ("tight", "--max-cycles 2")]);
    let run = bench(&project, "--batch gate --mode C --model toy.yml --json");
    assert_eq!(column(&run, "state"), ["UNTESTED", "PASSED", "FAILED", "UNTESTED"]);
    assert!(run.stderr.starts_with("tests:4 passed:1 failed:1"), "{}", run.stderr);
}

#[test]
fn a_later_cpu_replaces_a_model_file() {
    let project = project(&[("gate", "--model toy.yml --arch zen4 k.s\n--arch zen2 k.s")]);
    assert_eq!(column(&bench(&project, "--mode C --json --batch gate"), "arch"), ["toy", "zen2"]);
}

#[test]
fn names_are_found_beside_the_includer_then_beside_earlier_batches() {
    let source = kernel(1);
    let project = project(&[
        ("a/first", "--batch both"),
        ("a/both", "own.s"),
        ("a/only", "own.s k.s"),
        ("a/own.s", &source),
        ("b/second", "--batch both --batch only --batch only"),
        ("b/both", "own.s"),
        ("b/own.s", &source),
    ]);
    let run = bench(&project, "--mode C --json --batch a/first --batch b/second");
    assert_eq!(column(&run, "file"), ["a/own.s", "b/own.s", "a/own.s", "k.s", "a/own.s", "k.s"]);
}

#[test]
fn compiler_flags_apply_from_the_start_of_their_line() {
    let source = ".L1:\n.rept COUNT\n imul %rsi, %rax\n.endr\n jne .L1\n";
    let project = project(&[("n.S", source), ("gate", "n.S -- -DCOUNT=1\n--reset n.S -- -DCOUNT=2\n")]);
    let run = bench(&project, "--mode C --json --model toy.yml --batch gate");
    assert_eq!(column(&run, "predicted"), [3.0, 6.0]);
    assert!(run.json()[1]["repro"].as_str().unwrap().ends_with("n.S -- '-DCOUNT=2'"));
}

#[test]
fn a_fault_is_placed_and_nothing_runs() {
    for (text, message) in [
        (
            "k.s\n--batch sub/inner",
            "sub/inner:2: error: the batch files form a cycle: gate -> sub/inner -> sub/../gate",
        ),
        ("k.s\n\n--batch gone", "gate:3: error: cannot find the batch file gone"),
        ("k.s\n--max-cycle 3", "gate:2: error: unexpected argument '--max-cycle' found; did you mean --max-cycles?"),
        ("k.s --mode Q", "gate:1: error: invalid value 'Q'"),
        ("k.s --tolerance", "gate:1: error: a value is required"),
        ("k.s --arch zen9 k.s", "gate:1: error: unknown CPU `zen9`"),
    ] {
        let run = bench(&project(&[("gate", text), ("sub/inner", "\n--batch ../gate")]), "--mode C --batch gate");
        assert!(run.stderr.starts_with(message), "{}", run.stderr);
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    }
    assert_eq!(bench(&project(&[]), "--batch gone").status, 1);
}

#[test]
fn batches_that_multiply_are_refused() {
    let project = project(&[("40", "k.s")]);
    for level in 0..40 {
        project.write(&level.to_string(), &format!("--batch {0} --batch {0}", level + 1));
    }
    assert!(bench(&project, "--mode C --batch 0").stderr.contains("the limit of 10000 inclusions"));
}

#[test]
fn an_option_after_the_last_case_is_pointed_out() {
    let run = bench(&project(&[("gate", "k.s --arch zen2")]), "--mode C --batch gate");
    assert!(run.stderr.starts_with("gate:1: warning: no case follows this option"), "{}", run.stderr);
    assert_eq!(run.status, 0);
}
