//! `workbench model diff`, `dump` and `import`

use std::fs;

use crate::support::{Run, bundled_cpus, repository, run, run_with_input};

const TOY: &str = "tests/models/toy.yml";

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn diff_shows_what_an_overlay_changes_and_nothing_else() {
    let overlay = format!(
        "extends: {:?}\ndispatch_width: 6\ninstruction_forms:\n- {{name: imul, latency: 7}}\n\
         - {{name: bswap, operands: [r64], latency: 2, port_pressure: [[1, [A1]]]}}",
        repository(TOY)
    );
    let shown = words(&run_with_input(&["model", "diff", TOY, "-"], overlay).stdout);
    for part in
        ["dispatch_width - 4 + 6", "imul gpr, gpr latency 3 -> 7", "+ bswap r64", "1 key and 1 form differ; 0 only"]
    {
        assert!(shown.contains(part), "{part}: {shown}");
    }
    assert!(run(&["model", "diff", TOY, TOY]).stdout.contains("0 keys and 0 forms differ"));
    let refused = run(&["model", "diff", TOY, "n1"]);
    assert!(refused.status == 1 && refused.stderr.contains("cannot compare"), "{}", refused.stderr);
}

fn assert_dump_predicts_the_same(arch: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("flat.yml");
    let flat = path.to_str().unwrap();
    assert_eq!(run(&["model", "dump", arch, "-o", flat]).status, 0);
    assert!(!fs::read_to_string(flat).unwrap().contains("\nextends:"));
    let samples = fs::read_dir(repository("sample-kernels")).unwrap().map(|file| file.unwrap().path());
    let samples: Vec<String> = samples.map(|path| path.to_str().unwrap().to_owned()).collect();
    let figures = |option, model| {
        let arguments = ["analyze", "--json", option, model].into_iter().chain(samples.iter().map(String::as_str));
        let reports = run(&arguments.collect::<Vec<_>>()).json();
        let figures = |report: &serde_json::Value| {
            ["cycles", "bounds", "critical_path"].map(|key| format!("{} {}", report["file"], report["loops"][0][key]))
        };
        reports.iter().filter(|report| report["loops"][0].is_object()).flat_map(figures).collect::<Vec<_>>()
    };
    let (dumped, bundled) = (figures("--model", flat), figures("--arch", arch));
    assert!(!bundled.is_empty() && dumped.len() == bundled.len(), "{arch}");
    for (dumped, bundled) in dumped.iter().zip(&bundled) {
        assert_eq!(dumped, bundled, "{arch}");
    }
}

#[test]
fn a_dump_predicts_what_its_chain_does() {
    for arch in ["zen3", "zen4", "v2", "a57-a32"] {
        assert_dump_predicts_the_same(arch);
    }
}

#[test]
#[ignore = "slow"]
fn every_dump_predicts_what_its_chain_does() {
    for arch in &bundled_cpus() {
        assert_dump_predicts_the_same(arch);
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.yml");
    fs::write(&path, "extends: a53 # mine").unwrap();
    let refused = run(&["model", "dump", path.to_str().unwrap(), "-o", path.to_str().unwrap()]);
    assert!(refused.status == 1 && refused.stderr.contains("is an input"), "{}", refused.stderr);
    assert_eq!(fs::read_to_string(path).unwrap(), "extends: a53 # mine");
}

fn import(results: &str) -> Run {
    run_with_input(&["model", "import", "--model", TOY, "-"], results)
}

#[test]
fn ibench_and_asmbench_give_the_same_overlay() {
    let ibench = import(
        "Using frequency 2.50GHz.\r\nvaddsd-x_x_x-TP: 0.991 (clock cycles)\r\nvaddsd-x_x_x-LT: 6.03 (clock cycles)\r\n",
    );
    let asmbench = import("vaddsd-x_x_x\nLatency: 5.9 cy\nThroughput: 1.02 cy\n\n");
    assert_eq!((ibench.status, &ibench.stdout), (0, &asmbench.stdout));
    let changes = words(&run_with_input(&["model", "diff", TOY, "-"], &ibench.stdout).stdout);
    assert!(changes.contains("vaddsd xmm, xmm, xmm latency 4 -> 6; throughput 0.50 -> 1.00"), "{changes}");
    assert_eq!(run_with_input(&["model", "check", "-"], &ibench.stdout).stdout, "-: no faults\n");
}

#[test]
fn doubtful_results_are_warnings_and_a_bad_line_hides_no_other() {
    let imported = import("imul-r_r-LT: 3.5\nadd-r_u-LT: 1\nadd-r_r-LT: nan\nadd-i_r-TP: 0.34\nbswap-r-LT: 2\n");
    assert_eq!(imported.status, 1);
    for part in
        [":1: warning: 3.5 is not within 5%", ":2: error: `u`", ":3: error: ", ":5: warning: `bswap gpr` is not in"]
    {
        assert!(imported.stderr.contains(part), "{part}: {}", imported.stderr);
    }
    assert!(
        imported.stdout.contains("latency: 3.5") && imported.stdout.contains("throughput: 0.33"),
        "{}",
        imported.stdout
    );
    let refused = import("hello\n");
    assert!(refused.status == 1 && refused.stdout.is_empty() && refused.stderr.contains("found no results"));
}

#[test]
fn aarch64_results_name_shapes_and_write_back() {
    let results = "fmla-vs_vs_vs-LT: 9.01\nldr-x_mbp-LT: 8\n";
    let overlay = run_with_input(&["model", "import", "--arch", "n1", "-"], results).stdout;
    assert!(overlay.contains("post_indexed: true"), "{overlay}");
    let changes = words(&run_with_input(&["model", "diff", "n1", "-"], &overlay).stdout);
    assert!(
        changes.contains("fmla v.4s, v.4s, v.4s latency 4 -> 9")
            || changes.contains("fmla v.s, v.s, v.s latency 4 -> 9"),
        "{changes}"
    );
}
