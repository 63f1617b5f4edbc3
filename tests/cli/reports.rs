//! The command line: what is printed where, and the exit status.

use crate::support::{repository, run, run_with_input};

const TOY: [&str; 2] = ["--model", "tests/models/toy.yml"];
const LOOP: &str = "sum:\n.L3:\n\tvaddsd (%rdi), %xmm0, %xmm0\n\taddq $8, %rdi\n\tcmpq %rdi, %rsi\n\tjne .L3\n\tret\n";

#[test]
fn the_text_report_is_printed_when_output_is_no_terminal() {
    let plain = run_with_input(&[TOY[0], TOY[1], "-"], LOOP);
    assert_eq!(plain.stdout, run_with_input(&["analyze", TOY[0], TOY[1], "-"], LOOP).stdout);
    insta::assert_snapshot!(plain.stdout);
}

#[test]
fn an_unreadable_file_fails_without_hiding_the_others() {
    let result = run(&["analyze", "--json", "--arch", "ZNVER4", "missing.s", "sample-kernels/dot.s"]);
    let files = result.json();
    assert_eq!(result.status, 1);
    assert_eq!((&files[0]["file"], &files[0]["loops"]), (&"missing.s".into(), &serde_json::json!([])));
    assert_eq!(files[0]["diagnostics"][0]["severity"], "error");
    assert_eq!((&files[1]["arch"], &files[1]["loops"][0]["bottleneck"]), (&"zen4".into(), &"dependency".into()));
}

#[test]
fn a_bad_line_is_reported_with_its_position_beside_the_result() {
    let result = run_with_input(&["analyze", "--arch", "zen4", "-"], LOOP.replace("$8, %rdi", "$8, %rdq"));
    assert_eq!(result.status, 1);
    assert!(result.stderr.starts_with("-:4:"), "{}", result.stderr);
    assert!(result.stdout.contains("rests on a guess for line 4"), "{}", result.stdout);
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [&["analyze"][..], &["analyze", "--lines", "9-3", "-"], &["--nonsense"], &["--arch", "z80", "-"]] {
        assert_eq!(run_with_input(arguments, LOOP).status, 2, "{arguments:?}");
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_figures() {
    let figures = |source: &[u8]| {
        let result = run_with_input(&["analyze", "--json", "--arch", "zen4", "-"], source).json().remove(0);
        assert_eq!(result["diagnostics"], serde_json::json!([]));
        ["cycles", "chains", "port_pressure"].map(|key| result["loops"][0][key].clone())
    };
    let messy = LOOP.to_uppercase().replace('\n', " \r\n");
    assert_eq!(figures(&[b"\xef\xbb\xbf", messy.as_bytes(), b"# caf\xe9\r\n"].concat()), figures(LOOP.as_bytes()));
}

#[test]
fn the_graph_marks_carried_edges_and_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let (kernel, graph) = (folder.path().join("a \"b\\\x1b.s"), folder.path().join("out.dot"));
    std::fs::write(&kernel, LOOP).unwrap();
    let result = run(&["analyze", TOY[0], TOY[1], "--export-graph", graph.to_str().unwrap(), kernel.to_str().unwrap()]);
    assert!(result.status == 0 && !result.stdout.contains('\x1b'));
    let graph = std::fs::read_to_string(graph).unwrap();
    let (graph, _) = graph.split_once("// Written by workbench analyze").unwrap();
    insta::assert_snapshot!(graph.replace(folder.path().to_str().unwrap(), "DIR"));
}

#[test]
fn every_sample_is_fully_known() {
    for sample in std::fs::read_dir(repository("sample-kernels")).unwrap().map(|entry| entry.unwrap().path()) {
        let analyse = |flags: &[&str]| run(&[&["analyze", "--json", sample.to_str().unwrap()], flags].concat()).json();
        let mut result = analyse(&[]).remove(0);
        // The host may lack an extension that a sample uses.
        match result["isa"].as_str() {
            Some("x86") => result = analyse(&["--arch", "zen4"]).remove(0),
            Some("aarch64") => result = analyse(&["--arch", "v2"]).remove(0),
            _ => {}
        }
        assert_eq!(result["diagnostics"], serde_json::json!([]), "{sample:?}");
        assert!(result["loops"].as_array().unwrap().iter().all(|each| each["guessed"] == false), "{sample:?}");
    }
}
