//! What the levels beyond L1 cost (docs/memory.md), on a model whose figures make the sums easy.

use std::fs;

use serde_json::Value;

use crate::support::{analyze, run_with_input};

/// A line takes 2, 4 and 16 cycles to read, and 8 more to write back to memory. Overlap is all but perfect.
const ROUND_FIGURES: &str = "memory_levels:
  misses: 10
  lead: 1000
  L1: {size: 32 KiB}
  L2: {size: 1 MiB, latency: 15, read: 32}
  L3: {size: 32 MiB, latency: 50, read: 16}
  memory: {latency: 400, read: 4, write: 8, non_temporal: 2}
";
const READ: &str = "vmovupd (%rdi), %ymm0; vmovupd 32(%rdi), %ymm1; add $64, %rdi";
const FILL: &str = "vmovupd %ymm0, (%rdi); vmovupd %ymm0, 32(%rdi); add $64, %rdi";

/// The loop's JSON on `base` with the round figures, and then `changes` in an overlay. Any warning is returned too.
fn predicted(base: &str, changes: &str, source: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bare.yml"), format!("extends: {base}\nmemory_levels: null\n")).unwrap();
    fs::write(folder.path().join("round.yml"), format!("extends: bare.yml\n{ROUND_FIGURES}")).unwrap();
    let model = folder.path().join("changed.yml");
    fs::write(&model, format!("extends: round.yml\nmemory_levels: {changes}\n")).unwrap();
    let run = run_with_input(&["analyze", "--json", "--model", model.to_str().unwrap(), "-"], source);
    assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
    (run.json()[0]["loops"][0].clone(), run.stdout + &run.stderr)
}

fn x86(body: &str) -> String {
    format!(".L1:\n{}\ndec %rcx\njne .L1\n", body.replace("; ", "\n"))
}

#[track_caller]
fn assert_near(levels: &Value, level: &str, expected: f64) {
    let cycles = levels[level].as_f64().unwrap();
    assert!((cycles / expected - 1.0).abs() < 0.01, "expected {expected} in {level}: {levels}");
}

#[track_caller]
fn assert_in_memory(changes: &str, body: &str, expected: f64) {
    assert_near(&predicted("zen4", changes, &x86(body)).0["levels"], "memory", expected);
}

#[test]
fn lines_count_and_accesses_do_not() {
    let levels = &predicted("zen4", "{}", &x86(READ)).0["levels"];
    for (level, cycles) in [("L2", 2.0), ("L3", 4.0), ("memory", 16.0)] {
        assert_near(levels, level, cycles);
    }
    assert_in_memory("{}", "mov (%rdi), %rax; add $64, %rdi", 16.0);
    assert_in_memory("{}", "mov (%rdi), %rax; sub $32, %rdi", 8.0);
    assert_in_memory("{}", "mov -8(%rdi), %rax; add (%rdi), %rax; add 72(%rdi), %rax; add $32, %rdi", 8.0);
}

#[test]
fn a_store_allocates_and_writes_back_unless_it_is_spared_that() {
    assert_in_memory("{}", FILL, 24.0);
    assert_in_memory("{}", "incq (%rdi); add $64, %rdi", 24.0);
    assert_in_memory("{memory: {allocate: false}}", FILL, 8.0);
    assert_in_memory("{memory: {allocate: false}}", "mov %rax, (%rdi); add $64, %rdi", 24.0);
    let levels = &predicted("zen4", "{}", &x86(&FILL.replace("vmovupd", "vmovntpd"))).0["levels"];
    assert_near(levels, "L2", 32.0);
    assert_near(levels, "memory", 32.0);
}

#[test]
fn overlap_and_the_number_of_streams_change_the_time() {
    assert_in_memory("{overlap: 0}", READ, 17.0);
    assert_in_memory("{memory: {one_stream: 3.2}}", READ, 20.0);
    assert_in_memory("{memory: {one_stream: 3.2}}", "mov (%rdi), %rax; add (%rdi,%rsi), %rax; add $64, %rdi", 32.0);
    // With a lead of one line, the core's three cycles and the transfer take turns.
    assert_in_memory("{lead: 1}", "vaddsd (%rdi), %xmm0, %xmm0; add $64, %rdi", 19.0);
}

#[test]
fn a_large_stride_is_bound_by_latency_over_the_misses_in_flight() {
    let walk = |step: &str| format!("mov (%rdi), %rax; add {step}, %rdi");
    assert_in_memory("{}", &walk("$8000"), 40.0);
    assert_in_memory("{}", &walk("%rsi"), 40.0);
    assert_in_memory("{memory: {page_walk: 100}}", &walk("$8000"), 50.0);
    assert_in_memory("{memory: {same_set: 30}}", &walk("$2048"), 55.0);
    // Zen 4's reorder buffer holds 320 slots, and so only four iterations of 80.
    let long = walk("$8000") + &"; lea 1(%r8), %r9".repeat(77);
    assert_in_memory("{}", &long, 100.0);
    assert_in_memory("{stride_lead: 8}", &long, 50.0);
}

#[test]
fn indices_scatter_over_the_level_unless_they_are_narrowed_and_the_report_says_which() {
    let lookup = |narrow: &str| {
        format!("vmovdqu (%rsi), %xmm0; {narrow}vmovd %xmm0, %eax; add (%rdi,%rax,8), %rdx; add $16, %rsi")
    };
    for (body, cycles, caveat) in
        [(lookup(""), 40.0, "scattered"), (lookup("vpand %xmm1, %xmm0, %xmm0; "), 4.0, "small_table")]
    {
        let source = x86(&body);
        assert_near(&predicted("zen4", "{}", &source).0["levels"], "memory", cycles);
        let report = run_with_input(&["analyze", "--json", "--arch", "zen4", "--data", "memory", "-"], source).json();
        assert!(report[0]["loops"][0]["caveat_kinds"].as_array().unwrap().contains(&caveat.into()), "{report:?}");
    }
}

#[test]
fn a_pointer_chase_pays_each_level_s_latency_on_every_instruction_set() {
    for (base, source) in [
        ("zen4", ".L1:\nadd 8(%rdi), %rax\nmov (%rdi), %rdi\ntest %rdi, %rdi\njne .L1\n"),
        ("n1", ".L1:\nldr x2, [x0, 8]\nldr x0, [x0]\nadd x1, x1, x2\ncbnz x0, .L1\n"),
        ("a57-a32", ".L1:\nldr r0, [r0]\ncmp r0, #0\nbne .L1\n"),
    ] {
        let levels = &predicted(base, "{}", source).0["levels"];
        for (level, cycles) in [("L2", 15.0), ("L3", 50.0), ("memory", 400.0)] {
            assert_near(levels, level, cycles);
        }
    }
    assert_in_memory("{}", "mov (%rdi), %rdi; mov (%rsi), %rsi", 400.0);
    assert_in_memory("{}", "mov (%rdi), %rdi; mov (%rdi), %rdi", 800.0);
}

#[test]
fn arrays_that_nearly_fill_the_last_cache_count_as_in_memory() {
    for (size, level) in [("48KiB", "L1"), ("1MiB", "L2"), ("20MiB", "L3"), ("28MiB", "memory")] {
        let report = run_with_input(&["analyze", "--json", "--arch", "zen5", "--data", size, "-"], x86(READ)).json();
        assert_eq!(report[0]["loops"][0]["data"], level, "{size}");
    }
}

#[test]
fn an_overlay_changes_one_figure_or_removes_a_level() {
    let levels = &predicted("zen4", "{memory: {read: 8}, L3: null}", &x86(FILL)).0["levels"];
    assert_near(levels, "memory", 16.0);
    assert!(levels.get("L3").is_none(), "{levels}");
    let levels = &predicted("zen4", "null", &x86(FILL)).0["levels"];
    assert_eq!(levels.as_object().unwrap().keys().collect::<Vec<_>>(), ["L1"]);
}

#[test]
fn a_faulty_figure_is_named_with_its_line_and_ignored() {
    for (changes, cause) in [
        ("{memory: {read: 0}}", "from 0.01"),
        ("{overlap: 2}", "from 0 to 1"),
        ("{L2: {size: null}}", "needs a `size`"),
        ("{L2: {raed: 3}}", "raed"),
    ] {
        let (figures, text) = predicted("zen4", changes, &x86(READ));
        assert_near(&figures["levels"], "memory", 16.0);
        assert!(text.contains("changed.yml:2") && text.contains(cause), "{text}");
    }
}

/// The times are those of docs/evidence.md.
#[test]
fn column_walks_take_about_what_they_took_on_zen_5() {
    for (access, stride, times) in [
        ("add (%rdi), %rax", 1088, [2.1, 2.5, 15.4]),
        ("add (%rdi), %rax", 8000, [2.3, 4.3, 17.7]),
        ("add (%rdi), %rax", 4096, [6.3, 16.2, 47.6]),
        ("mov %rax, (%rdi)", 4096, [27.1, 36.0, 41.8]),
    ] {
        let levels = &analyze("zen5", &x86(&format!("{access}; add ${stride}, %rdi")))["levels"];
        for (level, time) in ["L2", "L3", "memory"].into_iter().zip(times) {
            let ratio = levels[level].as_f64().unwrap() / time;
            assert!((0.55..1.4).contains(&ratio), "{access} by {stride} took {time} in {level}: {levels}");
        }
    }
}
