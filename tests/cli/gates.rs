//! Gates and exit statuses: a gate passes only if it judged what was asked.

use crate::bench::{bench, column};
use crate::screen::{Project, kernel};
use crate::support::{Run, workbench};

const BAD_LINE: &str = ".L1:\n\tvaddpd (%rdi,%rax %ymm1, %ymm0\n\tdecq %rcx\n\tjne .L1\n";
const GOOD_LOOP: &str = ".L2:\n\timulq %rsi, %rax\n\tdecq %rcx\n\tjne .L2\n";

fn looped(body: &str) -> String {
    format!(".L1:\n\t{body}\n\tdecq %rbx\n\tjne .L1\n")
}

/// A loop whose likeliest path leaves `instruction` out.
fn bypassed(instruction: &str) -> String {
    format!("1:\tsqrtsd %xmm1, %xmm0\n\tja 3f\n2:\tdecq %rbx\n\tjne 1b\n\tret\n3:\n\t{instruction}\n\tjmp 2b\n")
}

fn run_in(project: &Project, words: &str) -> Run {
    Run::of(workbench().args(words.split_whitespace()).current_dir(project.path("")))
}

#[test]
fn a_figure_that_may_be_off_by_any_amount_fails_every_limit() {
    for (arch, source, cause) in [
        ("zen4", looped("vfmad231pd (%rdi), %ymm1, %ymm0"), "rests on a guess for line 2"),
        ("zen4", looped("call g"), "leaves out the function called on line 2"),
        ("zen4", looped("call *%rax"), "leaves out the function called on line 2"),
        ("zen4", looped("rep stosb"), "leaves out how much is written on line 2"),
        ("zen4", looped("syscall"), "leaves out the system call or wait on line 2"),
        ("v2", "1:\n\tsvc #0\n\tsubs x1, x1, #1\n\tb.ne 1b\n".into(), "leaves out the system call or wait on line 2"),
        ("hsw", looped("vaddpd %zmm1, %zmm0, %zmm0"), "hsw cannot run this loop"),
        ("zen4", bypassed("call log"), "the predicted path avoids the call on line 7"),
        ("hsw", bypassed("vaddpd %zmm1, %zmm0, %zmm0"), "line 7, on another path, needs avx512f"),
        ("zen4", looped("movq (%rdi), %rax\n\tmovq %rax, NEXT(%rdi)\n\taddq $8, %rdi"), "line 3 has no known value"),
        ("zen4", BAD_LINE.into(), "k.s:2"),
        ("zen4", "f:\n\txorl %eax, %eax\n\tret\n".into(), "the file has no loop"),
    ] {
        let project = Project::new(&source);
        for limit in ["--max-cycles 9999", "--tolerance 9999"] {
            let run = bench(&project, &format!("k.s --json --mode C --allow-unimpl --arch {arch} {limit}"));
            let case = &run.json()[0];
            assert_eq!((case["state"].as_str(), run.status), (Some("FAILED"), 1), "{source}{limit}");
            assert!(case["reason"].as_str().unwrap().contains(cause), "{case}");
            assert_eq!(case["checks"].as_array().unwrap().last().unwrap()["kind"], "not_judged");
        }
    }
}

#[test]
fn a_stated_path_or_a_chosen_block_is_judged() {
    let project = Project::new(&bypassed("addq $1, %rax"));
    project.write("errno.s", &bypassed("call sqrt@PLT"));
    project.write("block.s", "\timulq %rsi, %rax\n\tret\n");
    let run = bench(&project, "--json --mode C --arch zen4 --max-cycles 30 k.s errno.s --lines 1 block.s");
    assert_eq!((column(&run, "state"), run.status), (vec!["PASSED".into(); 3], 0), "{}", run.stdout);
}

#[test]
fn a_limit_is_checked_in_every_mode() {
    let project = Project::new(&kernel(1));
    for mode in ["", "--mode P", "--mode C", "--mode CP"] {
        let run = bench(&project, &format!("k.s --json --model toy.yml --allow-unimpl --max-cycles 2 {mode}"));
        assert_eq!((column(&run, "state"), run.status), (vec!["FAILED".into()], 1), "{mode}");
    }
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn a_mistrusted_measurement_fails_a_tolerance() {
    let run = bench(&Project::new(&looped("sqrtsd %xmm1, %xmm0")), "k.s --json --arch zen4 --tolerance 9999");
    assert_eq!((column(&run, "state"), run.status), (vec!["FAILED".into()], 1));
    assert!(run.json()[0]["reason"].as_str().unwrap().contains("cannot be judged: the measurement is mistrusted"));
}

#[test]
fn a_limit_or_a_match_that_applies_to_nothing_fails_the_run() {
    for (gate, words, error) in [
        ("k.s --max-cycles 1", "", "gate:1: error: --max-cycles 1 applies to nothing: no file follows"),
        ("k.s --tolerance=1\n--reset k.s", "", "gate:1: error: --tolerance=1 applies to nothing"),
        ("k.s --max-cycles 1\n--max-cycles 9 k.s", "", "gate:1: error: --max-cycles 1 applies to nothing"),
        ("--max-cycles 9 k.s\n--match renamed k.s", "", "gate:2: error: --match renamed applies to nothing"),
        ("--max-cycles 9 k.s", "--max-cycles 1", "error: --max-cycles 1 applies to nothing"),
        ("--max-cycles 9 k.s", "--match renamed", "error: --match renamed applies to nothing"),
        ("--max-cycles 9 k.s", "--skip-impl toy", "error: --skip-impl skipped every case"),
        ("# k.s", "", "error: no case was selected"),
    ] {
        let project = Project::new(&kernel(1));
        project.write("gate", gate);
        let run = bench(&project, &format!("--mode C --model toy.yml {words} --batch gate"));
        assert!(run.stderr.starts_with(error), "{gate}: {}", run.stderr);
        assert_eq!(run.status, 1, "{gate}");
    }
}

#[test]
fn a_file_or_a_limit_among_the_compilers_flags_is_refused() {
    let project = Project::new(&kernel(1));
    project.write("slow.s", &kernel(2));
    project.write("gate", "k.s -- -DX --max-cycles=1\n");
    for (words, status, error) in [
        ("--max-cycles 4 k.s -- -DX slow.s", 1, "slow.s stands among the compiler's flags"),
        ("k.s -- -DX --max-cycles 1", 2, "--max-cycles stands among the compiler's flags"),
        ("--batch gate", 1, "gate:1: error: --max-cycles=1 stands among"),
        ("--max-cycles 4 k.s -- as --64 k.s slow.s -o k.o", 0, ""),
    ] {
        let run = bench(&project, &format!("--mode C --model toy.yml {words}"));
        assert!(run.status == status && run.stderr.contains(error), "{words}: {}", run.stderr);
    }
}

#[test]
fn the_command_line_may_pick_or_skip_a_part_of_a_batch() {
    let project = Project::new(&kernel(1));
    project.write("wide.s", &looped("vaddpd %zmm1, %zmm0, %zmm0"));
    project.write("gate", "--max-cycles 9 k.s\n--max-cycles 1 wide.s\n");
    for (words, status) in [("", 1), ("--match product", 0), ("--skip-impl avx512", 0)] {
        assert_eq!(bench(&project, &format!("--mode C --arch zen4 --batch gate {words}")).status, status, "{words}");
    }
}

#[test]
fn an_unreadable_line_on_another_path_is_an_error() {
    let project = Project::new(&bypassed("vaddpd (%rdi,%rax %ymm1, %ymm0"));
    for command in ["analyze", "bench --mode C --max-cycles 99"] {
        let run = run_in(&project, &format!("{command} k.s --arch zen4"));
        assert!(run.status == 1 && run.stderr.starts_with("k.s:7"), "{command}: {}", run.stderr);
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_call_on_another_path_fails_a_gate_on_an_object() {
    let project = Project::new(&format!("f:\n{}", bypassed("call g")));
    crate::support::tool(&project.path(""), "cc -c k.s -o k.o");
    let run = bench(&project, "k.o --mode C --arch zen4 --max-cycles 99");
    assert!(run.status == 1 && run.stdout.contains("avoids the call"), "{}", run.stdout);
}

#[test]
fn an_error_fails_the_case_that_it_lies_in() {
    let project = Project::new(&format!("{BAD_LINE}{GOOD_LOOP}"));
    let run = bench(&project, "--json --mode C --arch zen4 k.s");
    assert_eq!((column(&run, "state"), run.status), (vec!["FAILED".into(), "UNTESTED".into()], 1));
    assert_eq!(bench(&project, "--mode C --arch zen4 --max-cycles 3 --nth 2 k.s").status, 0);
    assert_eq!(bench(&project, "--allow-unimpl --nth 1 k.s").status, 1);
}

#[test]
fn an_error_in_an_analysed_loop_is_status_1_in_every_command() {
    let project = Project::new(&format!("{BAD_LINE}{GOOD_LOOP}"));
    for command in ["", "analyze", "analyze --json", "advise", "bytecode", "compare", "compare --json", "compare k.s"] {
        let run = run_in(&project, &format!("{command} k.s --arch zen4"));
        assert_eq!(run.status, 1, "{command}");
        assert!(run.stderr.contains("k.s:2") && !run.stdout.is_empty(), "{command}: {}", run.stderr);
        assert_eq!(run_in(&project, &format!("{command} k.s --arch zen4 --loop L2")).status, 0, "{command}");
    }
}

#[test]
fn a_loop_past_the_size_limit_is_status_1_beside_others() {
    let project = Project::new(&format!("{GOOD_LOOP}.L3:\n{}\tjne .L3\n", "\tnop\n".repeat(200_000)));
    for command in ["analyze", "bench --mode C --max-cycles 9"] {
        let run = run_in(&project, &format!("{command} k.s --arch zen4"));
        assert!(run.stderr.contains("more than the limit of 200000"), "{}", run.stderr);
        assert_eq!(run.status, 1, "{command}");
    }
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[ignore = "needs a kernel that lets a process disable store bypass"]
fn a_measurement_without_store_bypass_is_mistrusted_by_name() {
    use std::os::unix::process::CommandExt;

    let project = Project::new(&looped("movq (%rsi), %rdx\n\tmovq %rax, (%rdx)\n\taddq 64(%rsi), %r8"));
    project.write("registers.s", GOOD_LOOP);
    let mut command = workbench();
    command.args(["bench", "--json", "k.s", "registers.s"]).current_dir(project.path(""));
    let disable = || {
        let [feature, state] = [libc::PR_SPEC_STORE_BYPASS as libc::c_long, libc::PR_SPEC_FORCE_DISABLE.into()];
        // SAFETY: the request takes only numbers.
        match unsafe { libc::prctl(libc::PR_SET_SPECULATION_CTRL, feature, state, 0_i64, 0_i64) } {
            0 => Ok(()),
            _ => Err(std::io::Error::last_os_error()),
        }
    };
    // SAFETY: `disable` makes one system call, and neither allocates nor locks.
    let cases = Run::of(unsafe { command.pre_exec(disable) }).json();
    let names_it = |case: &serde_json::Value| case["reason"].as_str().is_some_and(|it| it.contains("store bypass"));
    assert_eq!(cases[0]["state"], "MISTRUSTED");
    assert!(names_it(&cases[0]) && !names_it(&cases[1]), "{cases:?}");
}

#[test]
fn every_help_page_opens_with_its_summary() {
    let mut commands = vec![Vec::<String>::new()];
    while let Some(command) = commands.pop() {
        let help = Run::of(workbench().args(&command).arg("-h")).stdout;
        let listed = help.split("\n\n").find_map(|section| section.strip_prefix("Commands:\n")).unwrap_or_default();
        for (name, summary) in listed.lines().filter_map(|row| row.trim().split_once(' ')) {
            if name != "help" {
                let subcommand = [&command[..], &[name.to_owned()]].concat();
                let page = Run::of(workbench().args(&subcommand).arg("-h")).stdout;
                assert_eq!(page.lines().next(), Some(summary.trim()), "{subcommand:?}");
                commands.push(subcommand);
            }
        }
    }
}
