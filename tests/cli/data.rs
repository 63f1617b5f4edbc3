//! `--data` and `--elements`: every figure, cause, rank, gain and gate is for the chosen level, and per element.

use serde_json::{Value, json};

use crate::bench::{bench, column};
use crate::screen::Project;
use crate::support::{Run, run, run_with_input, workbench};

const TRIAD: &str = ".L2:\nvmovapd (%rsi,%rax), %ymm0\nvfmadd213pd (%rcx,%rax), %ymm1, %ymm0\n\
                     vmovapd %ymm0, (%rdx,%rax)\naddq $32, %rax\ncmpq %rdi, %rax\njne .L2\n";
const SVE_TRIAD: &str = ".L3:\nld1d z1.d, p0/z, [x2, x4, lsl 3]\nld1d z2.d, p0/z, [x1, x4, lsl 3]\n\
                         fmad z1.d, p1/m, z0.d, z2.d\nst1d z1.d, p0, [x0, x4, lsl 3]\nincd x4\n\
                         whilelo p0.d, x4, x3\nb.any .L3\n";
const SCALAR_SUM: &str = ".L1:\nvaddsd (%rdi), %xmm0, %xmm0\naddq $8, %rdi\ncmpq %rdi, %rsi\njne .L1\n";
const VECTOR_SUM: &str = ".L1:\nvaddpd (%rdi), %ymm0, %ymm0\naddq $32, %rdi\ncmpq %rdi, %rsi\njne .L1\n";
const UNROLLED_SUM: &str =
    ".L1:\nvaddpd (%rdi), %ymm0, %ymm0\nvaddpd 32(%rdi), %ymm0, %ymm0\naddq $64, %rdi\ncmpq %rdi, %rsi\njne .L1\n";
const CHASE: &str = ".L1:\nmovq (%rdi), %rdi\ntestq %rdi, %rdi\njne .L1\n";
const NO_ARRAY: &str = ".L1:\nimulq %rsi, %rax\ntestq %rax, %rax\njne .L1\n";
const JACOBI: &str = ".L1:\nvmovsd (%rdi), %xmm0\nvaddsd 79992(%rdi), %xmm0, %xmm0\n\
                      vaddsd 80008(%rdi), %xmm0, %xmm0\nvaddsd 160000(%rdi), %xmm0, %xmm0\n\
                      vmovsd %xmm0, (%rsi)\naddq $8, %rdi\naddq $8, %rsi\ndecq %rcx\njne .L1\n";

/// The triad over three arrays of so many bytes each.
fn sized_triad(bytes: u64) -> String {
    format!("triad:\nxorl %eax, %eax\n{}ret\n", TRIAD.replace("%rdi", &format!("${bytes}")))
}

fn on_input(words: &str, source: &str) -> Run {
    let words: Vec<_> = words.split_whitespace().chain(["-"]).collect();
    run_with_input(&words, source)
}

fn text(words: &str, source: &str) -> String {
    let run = on_input(words, source);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

fn first_loop(words: &str, source: &str) -> Value {
    serde_json::from_str::<Value>(&text(&format!("{words} --json"), source)).unwrap()["loops"][0].take()
}

fn in_project(project: &Project, words: &str) -> Run {
    Run::of(workbench().args(words.split_whitespace()).current_dir(project.path("")))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in\n{text}");
}

#[test]
fn the_json_has_the_work_and_a_figure_for_each_level() {
    let plain = first_loop("analyze --arch zen3", TRIAD);
    assert_eq!(plain["work"], json!({"elements": 4, "flops": 8, "bytes_loaded": 64, "bytes_stored": 32}));
    assert_eq!([&plain["kind"], &plain["data"], &plain["data_chosen_by"]], ["loop", "L1", "default"]);
    let strides: Vec<_> = plain["streams"].as_array().unwrap().iter().map(|stream| &stream["stride"]).collect();
    assert_eq!(strides, [32, 32, 32]);
    let mut nearer = 0.0;
    for level in ["L1", "L2", "L3", "memory"] {
        let found = first_loop(&format!("analyze --arch zen3 --data {level}"), TRIAD);
        let cycles = number(&found["cycles"]);
        assert_eq!((&found["data"], &found["levels"]), (&json!(level), &plain["levels"]));
        assert_eq!(found["cycles"], plain["levels"][level]);
        assert!(cycles > nearer && (number(&found["cycles_per_element"]) - cycles / 4.0).abs() < 1e-3, "{found}");
        assert!(number(&found["bounds"][found["bottleneck"].as_str().unwrap()]) <= cycles);
        nearer = cycles;
    }
}

#[test]
fn a_size_chooses_the_level_that_holds_it() {
    for (data, level) in [("16KiB", "L1"), ("200kB", "L2"), ("4M", "L3"), ("1.5GiB", "memory"), ("l2", "L2")] {
        assert_eq!(first_loop(&format!("analyze --arch zen3 --data {data}"), TRIAD)["data"], level);
    }
}

#[test]
fn a_size_in_the_code_chooses_the_level_unless_the_user_does() {
    for (bytes, level) in [(4096, "L1"), (65_536, "L2"), (1 << 20, "L3"), (320_000_000, "memory")] {
        let found = first_loop("analyze --arch zen3", &sized_triad(bytes));
        assert_eq!([&found["data"], &found["data_chosen_by"]], [level, "code"]);
        assert_eq!(found["data_bytes"], 3 * bytes);
    }
    let stream = sized_triad(320_000_000);
    assert!((9.0..22.0).contains(&number(&first_loop("analyze --arch zen3", &stream)["cycles"])));
    assert_has(&text("analyze --arch zen3", &stream), "(the code shows 915.5 MiB of arrays)");
    assert_eq!(first_loop("analyze --arch zen3 --data L1", &stream)["data"], "L1");
}

#[test]
fn a_model_without_levels_says_what_it_leaves_out() {
    let source =
        "f:\nxorl %eax, %eax\n.L1:\nimulq (%rsi,%rax), %rdx\naddq $8, %rax\ncmpq $80000000, %rax\njne .L1\nret\n";
    let found = first_loop("analyze --model tests/models/toy.yml", source);
    assert_eq!(found["levels"].as_object().unwrap().len(), 1);
    assert_has(&found["caveat_kinds"].to_string(), "unmodelled_size");
    let gate = "bench --model tests/models/toy.yml --mode C --max-cycles 99";
    assert_eq!([gate, &format!("{gate} --data L1")].map(|words| on_input(words, source).status), [1, 0]);
    for data in ["L2", "1GiB"] {
        let refused = on_input(&format!("analyze --model tests/models/toy.yml --data {data}"), source);
        assert_eq!(refused.status, 1);
        assert_has(&refused.stderr, "its model has no memory_levels");
    }
}

#[test]
fn a_bad_size_or_count_is_a_usage_error() {
    for (words, cause) in [
        ("--data L4", "give L1, L2, L3, memory, or"),
        ("--data -5MiB", "give L1, L2, L3, memory, or"),
        ("--data 64QiB", "give L1, L2, L3, memory, or"),
        ("--data 99999999999999999999GiB", "too large"),
        ("--data 0KiB", "more than 0"),
        ("--data 2", "give the size a unit"),
        ("--elements 0", "1 or more"),
        ("--elements -4", "1 or more"),
    ] {
        for command in ["analyze", "advise", "compare", "bench"] {
            let run = on_input(&format!("{command} {words}"), TRIAD);
            assert_eq!(run.status, 2, "{command} {words}");
            assert_has(&run.stderr, cause);
        }
    }
}

#[test]
fn a_level_that_the_cpu_lacks_is_refused() {
    let project = Project::new(SVE_TRIAD);
    for command in [
        "analyze k.s",
        "advise k.s",
        "advise k.s -o out.s",
        "compare k.s k.s",
        "bench k.s --mode C --max-cycles 999",
        "gen zip --isa aarch64 --sweep",
    ] {
        let run = in_project(&project, &format!("{command} --arch a64fx --data L3"));
        assert_eq!(run.status, 1, "{command}");
        assert_has(&run.stderr, "a64fx has no figure for --data L3: its levels are L1, L2, memory");
    }
}

#[test]
fn the_headline_shows_every_level_and_no_error_that_was_measured_in_another() {
    let near = text("analyze --arch zen3", TRIAD);
    let far = text("analyze --arch zen3 --data memory", TRIAD);
    for wanted in ["mean error", ", in L1\n", " cy/element  bound by", "data in [L1 ", " L2 ", " L3 ", " memory "] {
        assert_has(&near, wanted);
    }
    for wanted in ["data in L1 ", "[memory ", "bound by the bandwidth of memory (128 bytes an iteration)"] {
        assert_has(&far, wanted);
    }
    assert!(!far.contains("in L1\n"), "{far}");
    let unchecked = text("analyze --arch spr --data memory", TRIAD);
    assert!(unchecked.contains(", unchecked in memory\n") && !unchecked.contains("mean error"), "{unchecked}");
}

#[test]
fn the_cause_names_the_transfer_and_the_caveats_what_is_assumed() {
    let walk = |step: &str| format!(".L1:\nvaddsd (%rdi), %xmm1, %xmm0\naddq {step}, %rdi\ndecq %rcx\njne .L1\n");
    let gather = ".L1:\nmovq (%rdi), %rax\nvaddsd (%rsi,%rax,8), %xmm1, %xmm0\naddq $8, %rdi\ndecq %rcx\njne .L1\n";
    for (source, cause, caveats) in [
        (TRIAD, "bandwidth", json!([])),
        (&walk("$32768"), "miss_latency", json!([])),
        (&walk("%rdx"), "miss_latency", json!(["unknown_stride"])),
        (gather, "miss_latency", json!(["scattered"])),
        (CHASE, "miss_chain", json!(["scattered"])),
    ] {
        let found = first_loop("analyze --arch zen3 --data memory", source);
        assert_eq!((&found["cause_kind"], &found["caveat_kinds"]), (&json!(cause), &caveats), "{source}");
        assert_eq!(found["bottleneck"], "memory");
        assert_eq!(first_loop("analyze --arch zen3", source)["caveat_kinds"], json!([]));
    }
    assert_has(&text("analyze --arch zen3", gather), "beyond L1, the prediction assumes that each access on line 3");
    assert_eq!(
        first_loop("analyze --arch a64fx --data memory", SVE_TRIAD)["caveat_kinds"],
        json!(["unmeasured_level"])
    );
    let bypassing = TRIAD.replace("vmovapd %ymm0", "vmovntpd %ymm0");
    assert_eq!(first_loop("analyze --arch zen3", &bypassing)["caveat_kinds"], json!(["non_temporal"]));
}

#[test]
fn a_stencil_has_the_lengths_up_to_which_its_rows_are_reused() {
    let stencil = &first_loop("analyze --arch zen3", JACOBI)["stencils"][0];
    assert_eq!([&stencil["rows"], &stencil["row_bytes"]], [3, 80_000]);
    let longest = ["L1", "L2", "L3"].map(|level| number(&stencil["longest_row_bytes"][level]));
    assert!(longest[0] < 80_000.0 && 80_000.0 < longest[1] && longest[1] < longest[2], "{stencil}");
    assert_has(&text("analyze --arch zen3", JACOBI), "are reused up to a length of");
}

#[test]
fn the_planes_of_a_stencil_are_reused_where_a_cache_holds_them() {
    let in_memory = |before: i64, after: i64| {
        let planes =
            format!("vaddsd {}(%rdi), %xmm0, %xmm0\nvaddsd {}(%rdi), %xmm0, %xmm0\n", 80_000 - before, 80_000 + after);
        let source = JACOBI.replace("vmovsd %xmm0", &(planes + "vmovsd %xmm0"));
        let report = text("analyze --arch zen3 --data memory", &source);
        report.lines().filter(|row| row.contains("+8 bytes") && row.contains(" memory ")).count()
    };
    // Four planes of 4 MB fit in the 32 MiB of L3, so only one plane and the results come from memory.
    assert_eq!(in_memory(4_000_000, 4_000_000), 2);
    assert_eq!(in_memory(8_000_000, 8_000_000), 4);
    // Arrays at unequal distances are no planes.
    assert_eq!(in_memory(4_000_000, 3_000_000), 4);
}

#[test]
fn elements_are_given_only_where_the_code_does_not_show_them() {
    let unknown = first_loop("analyze --arch zen4", NO_ARRAY);
    assert!(unknown["work"]["elements"].is_null() && unknown["cycles_per_element"].is_null());
    assert_has(&text("analyze --arch zen4", NO_ARRAY), "cannot be told, as it walks no array; --elements N");
    assert_eq!(first_loop("analyze --arch zen4 --elements 2", NO_ARRAY)["cycles_per_element"], 1.5);
    let counted = NO_ARRAY.replace("testq %rax, %rax", "decq %rcx");
    assert_eq!(first_loop("analyze --arch zen4 --elements 2", &counted)["work"]["elements"], 2);
    let shown = first_loop("analyze --arch zen4 --elements 8", TRIAD);
    assert_eq!((&shown["work"]["elements"], &shown["caveat_kinds"]), (&json!(4), &json!(["unused_elements"])));
}

fn standing<'a>(ranking: &'a Value, arch: &str) -> &'a Value {
    ranking["cpus"].as_array().unwrap().iter().find(|cpu| cpu["arch"] == arch).unwrap()
}

#[test]
fn cpus_are_ranked_per_element() {
    let ranking = first_loop("compare", SVE_TRIAD);
    let [long, short] = ["a64fx", "n2"].map(|arch| standing(&ranking, arch));
    assert_eq!([long, short].map(|cpu| number(&cpu["prediction"]["work"]["elements"])), [8.0, 2.0]);
    assert_eq!(long["rank"], 1);
    let per_element = [long, short].map(|cpu| number(&cpu["prediction"]["cycles_per_element"]));
    assert!((number(&short["ratio"]) - per_element[1] / per_element[0]).abs() < 0.01, "{short}");

    // Without arrays there are no elements, and the longer vectors still do more.
    let in_registers = ".L1:\nfmul z1.d, z2.d, z3.d\nfmul z4.d, z2.d, z3.d\nsubs x0, x0, 1\nb.ne .L1\n";
    let ranking = first_loop("compare --elements 2", in_registers);
    assert_eq!(standing(&ranking, "a64fx")["rank"], 1);
    assert!(standing(&ranking, "a64fx")["prediction"]["cycles_per_element"].is_null());
}

#[test]
fn a_cpu_without_the_level_gets_no_rank_and_a_size_ranks_all() {
    let by_level = first_loop("compare --arch a64fx --data L3", SVE_TRIAD);
    let lacking = standing(&by_level, "a64fx");
    assert!(lacking["rank"].is_null() && lacking["lacks_level"] == true, "{lacking}");
    assert_eq!(standing(&by_level, "v2")["prediction"]["data"], "L3");
    let by_size = first_loop("compare --data 4MiB", SVE_TRIAD);
    assert_eq!(["a64fx", "v2"].map(|arch| &standing(&by_size, arch)["prediction"]["data"]), ["L2", "L3"]);
}

#[test]
fn two_loops_are_compared_per_element_at_one_level() {
    let project = Project::new(SCALAR_SUM);
    project.write("vector.s", VECTOR_SUM);
    project.write("triad.s", TRIAD);
    project.write("stream.s", &sized_triad(320_000_000));
    project.write("none.s", NO_ARRAY);
    let compare = |words: &str| in_project(&project, &format!("compare --arch zen3 {words}"));
    assert_has(&compare("k.s vector.s").stdout, "B is 4.00 times as fast as A per element, with the arrays in L1");
    assert!(number(&compare("k.s vector.s --json --data memory").json()[0]["speedup"]) < 3.0);
    // Only one of these shows the size of its arrays.
    let same = &compare("triad.s stream.s --json").json()[0];
    assert_eq!((&same["data"], &same["speedup"]), (&json!(["memory", "memory"]), &json!(1.0)));
    assert_has(&compare("k.s none.s").stdout, "A and B do different work");
    let given = &compare("none.s none.s --json --elements 1 --other-elements 2").json()[0];
    assert_eq!((&given["per"], &given["speedup"]), (&json!("element"), &json!(2.0)));
}

#[test]
fn advice_promises_nothing_that_memory_takes_back() {
    let near = first_loop("advise --arch zen3", VECTOR_SUM);
    let best = &near["advice"][0];
    assert!(number(&best["cycles_per_element_after"]) < number(&near["cycles_per_element"]) / 2.0, "{best}");
    assert!(near.get("waits_for").is_none());

    let far = first_loop("advise --arch zen3 --data memory", VECTOR_SUM);
    assert_eq!((&far["advice"], &far["waits_for"]), (&json!([]), &json!("memory")));
    assert_has(&text("advise --arch zen3 --data memory", VECTOR_SUM), "this loop waits for memory");

    // A scalar sum still gains, but only down to what the transfers take.
    let scalar = first_loop("advise --arch zen3 --data memory", SCALAR_SUM);
    let floor = number(&far["bounds"]["memory"]) / 4.0;
    assert!(number(&scalar["advice"][0]["cycles_after"]) >= floor - 0.01, "{scalar}");
}

#[test]
fn what_if_changes_the_level_that_limits() {
    for (source, kind) in [(TRIAD, "level_bandwidth"), (CHASE, "level_latency")] {
        let found = first_loop("analyze --what-if --arch zen3 --data memory", source);
        let changes = found["what_if"]["changes"].as_array().unwrap();
        assert!(changes[0]["kind"] == kind && number(&changes[0]["speedup"]) > 1.3, "{}", changes[0]);
        assert!(changes[0]["change"].as_str().unwrap().starts_with("memory "));
        assert!(changes[1..].iter().all(|change| number(&change["speedup"]) < 1.05), "{changes:?}");
    }
    assert!(!text("analyze --what-if --arch zen3", TRIAD).contains("bandwidth"));
}

#[test]
fn the_timeline_says_that_it_shows_l1() {
    assert_has(&text("analyze --timeline --arch zen3", TRIAD), "of the steady state in L1");
    let found = first_loop("analyze --timeline --arch zen3 --data memory", TRIAD);
    assert_has(&found["timeline"]["note_kinds"].to_string(), "other_level");
}

#[test]
fn packing_kernels_are_ranked_at_the_chosen_level() {
    let speed = |data| {
        let words =
            ["gen", "zip", "--isa", "x86", "--arch", "zen3", "--rows", "3", "--sweep", "--json", "--data", data];
        number(&run(&words).json()[0]["bytes_per_cycle"])
    };
    assert!(speed("memory") < speed("L1"));
}

#[test]
fn a_limit_per_element_survives_unrolling_and_catches_lost_vectorisation() {
    let project = Project::new(VECTOR_SUM);
    project.write("unrolled.s", UNROLLED_SUM);
    project.write("scalar.s", SCALAR_SUM);
    project.write("none.s", NO_ARRAY);
    let files = "k.s unrolled.s scalar.s none.s --elements 4 none.s scalar.s";
    project.write("gate", &format!("--arch zen4 --mode C --max-cycles-per-element 0.75\n{files}\n"));
    let run = bench(&project, "--json --batch gate");
    assert_eq!(column(&run, "state"), ["PASSED", "PASSED", "FAILED", "FAILED", "PASSED", "FAILED"]);
    let cases = run.json();
    assert_eq!(cases[2]["reason_kinds"], json!(["max_cycles_per_element"]));
    assert_has(cases[3]["reason"].as_str().unwrap(), "cannot be judged: the elements of an iteration cannot be told");
    assert_has(cases[4]["repro"].as_str().unwrap(), "--max-cycles-per-element 0.75 --elements 4");
    for mode in ["P", "CP"] {
        let words = format!("scalar.s --arch zen4 --allow-unimpl --mode {mode} --max-cycles-per-element 0.75");
        assert_eq!(bench(&project, &words).status, 1);
    }
    project.write("late", "--mode C k.s\n--max-cycles-per-element 9\n");
    assert_has(&bench(&project, "--batch late").stderr, "--max-cycles-per-element 9 applies to nothing");
}

#[test]
fn limits_hold_for_the_chosen_level() {
    let project = Project::new(TRIAD);
    project.write("stream.s", &sized_triad(320_000_000));
    for limit in ["--max-cycles 4", "--max-cycles-per-element 1"] {
        project.write("gate", "k.s stream.s\n--data 1GiB k.s\n--data L1 stream.s\n--reset k.s\n");
        let run = bench(&project, &format!("--json --arch zen3 --mode C {limit} --batch gate"));
        assert_eq!(column(&run, "state"), ["PASSED", "FAILED", "FAILED", "PASSED", "PASSED"]);
        assert_eq!(column(&run, "data"), ["L1", "memory", "memory", "L1", "L1"]);
        assert_has(run.json()[2]["repro"].as_str().unwrap(), "--data 1GiB");
    }
    project.write("bad", "k.s\n--data L5 k.s\n");
    assert_has(&bench(&project, "--batch bad").stderr, "bad:2");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_column_walk_costs_more_than_a_row_walk() {
    let project = Project::new("");
    let function = |name: &str, index: &str| {
        let loops = "for (int i = 0; i < 4096; i++) for (int j = 0; j < 4096; j++)";
        format!("void {name}(double (*restrict a)[4096], double s) {{ {loops} a{index} *= s; }}\n")
    };
    project.write("walks.c", &(function("col", "[j][i]") + &function("row", "[i][j]")));
    let run = in_project(&project, "analyze --json --arch zen3 --data memory walks.c -- -O2 -fno-tree-vectorize");
    let [column, row] = [0, 1].map(|index| number(&run.json()[0]["loops"][index]["cycles_per_element"]));
    assert!(column > 3.0 * row, "{column} {row}");
}
