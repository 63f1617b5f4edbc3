//! `model search` on one CPU and on several, and the same search on the screen.

use crate::screen::Project;
use crate::support::{Run, run};

fn search(arch: &str, query: &str) -> Run {
    run(&["model", "search", "--arch", arch, query])
}

/// The rows that start with `form`, without it and with single spaces.
fn rows(run: &Run, form: &str) -> Vec<String> {
    let rests = run.stdout.lines().filter_map(|line| line.strip_prefix(form)?.strip_prefix("  "));
    rests.map(|rest| rest.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn several_cpus_get_a_row_each() {
    let found = rows(&search("hsw,skx", "vaddpd zmm"), "vaddpd zmm, zmm, zmm");
    assert_eq!(found[0], "hsw - - - avx512f lacks avx512f");
    assert!(found[1].starts_with("skx 4 0.50 1 avx512f"), "{found:?}");
    let all = rows(&search("all", "imul r64 r64"), "imul r64, r64");
    assert!(all.len() > 15 && all.iter().any(|row| row.starts_with("zen5 3 0.33 1")), "{all:?}");
}

#[test]
fn aliases_and_whole_instructions_are_understood() {
    for (arch, query, form) in [
        ("a55", "ins", "mov v.b/lane, w"),
        ("skl", "jnz", "jne label"),
        ("spr", "jne .L3", "jne label"),
        ("skl", "vaddpd ymm0, ymm1, [rax]", "vaddpd m256, ymm, ymm"),
        ("skl", "vaddpd (%rax), %ymm1, %ymm0", "vaddpd m256, ymm, ymm"),
        ("skl", "vaddpd ymm ymm m256", "vaddpd m256, ymm, ymm"),
        ("n1", "ldr q0, [x1], #16", "ldr q, mem/post"),
        ("zen4", "vmovupd load ymm", "vmovupd m256, ymm"),
        ("zen4", "vmovupd store ymm", "vmovupd ymm, m256"),
    ] {
        let found = search(arch, query).stdout;
        assert!(found.lines().nth(2).is_some_and(|row| row.starts_with(&format!("{form}  "))), "{query}: {found}");
    }
}

#[test]
fn each_choice_of_an_entry_has_its_own_figures() {
    let found = search("a55", "ldr");
    assert!(!found.stdout.contains('|'), "{}", found.stdout);
    let figures =
        |query| search("v2", query).stdout.lines().nth(2).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    for (listed, instruction) in [("ldr q mem/post", "ldr q0, [x1], #16"), ("ldr d mem/post", "ldr d0, [x1], #8")] {
        assert_eq!(figures(listed), figures(instruction));
    }
}

#[test]
fn a_listed_form_costs_what_its_instruction_does() {
    for arch in ["zen3", "zen4", "zen5", "spr"] {
        let figures = |query| rows(&search(arch, query), "add imm, m32");
        assert!(figures("add imm m32") == figures("addl $3, (%rax)") && figures("add imm m32").len() == 1, "{arch}");
    }
    assert!(!search("spr", "shl").stdout.contains("Not on"));
}

#[test]
fn the_cpus_that_have_a_missing_form_are_named() {
    let missing = search("a53", "sdot");
    assert!(missing.status == 1 && missing.stderr.contains("is on a55, "), "{}", missing.stderr);
    let others = rows(&search("hsw", "vaddpd"), "vaddpd zmm, zmm, zmm");
    assert!(others[0].starts_with("avx512f skx, ") && !others[0].contains("zen3"), "{others:?}");
    assert!(rows(&search("n1", "sdot"), "sdot v.4s, v.16b, v.16b")[0].contains("dotprod"));
}

#[test]
fn the_screen_shows_a_form_on_every_cpu() {
    let project = Project::new(".L1:\nimulq %rsi, %rax\n");
    let mut terminal = project.open(&["k.s", "--arch", "hsw"], (160, 45));
    terminal.sees("cy/it").press("/vaddpd zmm").sees("only on skx").sees("lacks avx512f").sees("1  zen5  ");
}
