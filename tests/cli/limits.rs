//! Input past a limit of docs/limits.md is refused, and the error names the limit.

use crate::screen::Project;
use crate::support::{Run, run, workbench};

fn check(arguments: &[&str], cases: &[(String, &str)]) {
    let project = Project::new("");
    for (text, limit) in cases {
        project.write("big", text);
        let run = Run::of(workbench().args(arguments).current_dir(project.path("")));
        assert!(run.status == 1 && run.stdout.is_empty(), "{limit}");
        assert!(run.stderr.starts_with("big:") && run.stderr.contains(&format!("limit of {limit}")), "{}", run.stderr);
    }
}

#[test]
fn kernels() {
    let cases = [
        ("a".repeat(2 << 20), "1 MiB"),
        ("\n".repeat(6_000_000), "5000000"),
        (format!(".L1:\n{}jne .L1\n", "incq %rax\n".repeat(200_000)), "200000"),
        (format!("addq ${}1, %rax\n", "(".repeat(1000)), "64"),
        (".rept 1000000000\nnop\n.endr\n".into(), "1000000"),
        (".macro again\nagain\n.endm\nagain\n".into(), "1000"),
        (".include \"big\"\n".into(), "32"),
        (format!("1:\n{}", "nop\n".repeat(1000)).repeat(1501), "1500000"),
    ];
    check(&["analyze", "big"], &cases);
}

#[test]
fn yaml() {
    let deep = (format!("rules: {}", "[ ']' ".repeat(30_000)), "128");
    let wide = (format!("isa: [{}]", "1,".repeat(3_000_000)), "2000000");
    let aliases = (format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(100)), "2000000");
    check(&["analyze", "sample:dot", "--model", "big"], &[deep.clone(), wide, aliases]);
    check(&["advise", "sample:dot", "--rules", "big"], &[deep, ("#".repeat(300_000), "256 KiB")]);
}

#[test]
fn endless_streams() {
    for command in
        ["analyze", "analyze sample:dot --model", "advise sample:dot --rules", "bytecode --table iree-sequencer"]
    {
        let run = run(&command.split(' ').chain(["/dev/zero"]).collect::<Vec<_>>());
        assert!(run.status == 1 && run.stderr.contains("limit of"), "{command}: {}", run.stderr);
    }
}
