//! When each instruction issues, what it holds up and which registers are live, in the JSON and on the screen.

use serde_json::Value;

use crate::screen::Project;
use crate::support::{analyze, run_with_input};

const DOT: &str = ".L1:\nvmovupd (%rdi,%rax), %ymm1\nvfmadd231pd (%rsi,%rax), %ymm1, %ymm0\naddq $32, %rax\n\
                   cmpq %rax, %rdx\njne .L1\n";
const IN_ORDER: &str = "1:\nldr x2, [x0]\nadd x5, x5, #1\nmul x3, x2, x4\nadd x6, x3, x7\nsubs x1, x1, #1\nb.ne 1b\n";

fn column(found: &Value, path: &str) -> Vec<u64> {
    found["instructions"].as_array().unwrap().iter().map(|row| row.pointer(path).unwrap().as_u64().unwrap()).collect()
}

#[test]
fn out_of_order_the_chain_holds_retirement_up() {
    let found = analyze("zen4", DOT);
    assert_eq!(column(&found, "/issue"), [0, 7, 0, 1, 1]);
    assert_eq!(column(&found, "/stall"), [0, 3, 0, 0, 0]);
    assert_eq!(column(&found, "/live/general"), [4; 5]);
    assert_eq!(column(&found, "/live/vector"), [2, 1, 1, 1, 1]);
}

#[test]
fn in_order_an_instruction_stalls_from_the_first_free_slot() {
    let found = analyze("a55", IN_ORDER);
    let (issue, stall) = (column(&found, "/issue"), column(&found, "/stall"));
    assert!(issue.is_sorted() && stall[2] > 0 && stall[3] > 0, "{issue:?} {stall:?}");
    for index in 1..issue.len() {
        // The core issues two instructions a cycle.
        let is_full = index > 1 && issue[index - 2] == issue[index - 1] || index == 1 && stall[0] == 0;
        let gap = issue[index] - issue[index - 1];
        assert!(stall[index] == gap || is_full && stall[index] + 1 == gap, "{issue:?} {stall:?}");
    }
    let wide = analyze("a55", "1:\nld1 {v0.4s-v3.4s}, [x0]\nadd x2, x3, x4\n");
    assert!(column(&wide, "/stall")[0] > 1 && column(&wide, "/stall")[1] == 0, "{wide}");
}

#[test]
fn a_register_that_is_part_of_another_counts_once() {
    let found = analyze("a57-a32", "1:\nvadd.f32 q0, q0, q1\nvadd.f32 d2, d2, d3\nsubs r0, r0, #1\nbne 1b\n");
    assert_eq!(column(&found, "/live/vector"), [2; 4]);
}

#[test]
fn the_bytecode_names_registers_cycles_and_ports() {
    let listing =
        run_with_input(&["bytecode", "--arch", "skl", "-"], ".L1:\nimulq %rsi, %rax\nimulq %rax, %rax\n").stdout;
    assert!(listing.contains("@0 1 %2:rax = exec %") && listing.contains("@3 1 %"), "{listing}");
    assert!(listing.contains(":rsi") && listing.contains(":rax'"), "{listing}");
}

fn row(text: &str, instruction: &str) -> String {
    text.lines().find(|line| line.contains(instruction)).unwrap_or_else(|| panic!("{text}")).to_owned()
}

#[test]
fn the_cursor_marks_producers_and_users_and_pairs_are_joined() {
    let project = Project::new(IN_ORDER);
    let mut terminal = project.open(&["k.s", "--arch", "a55"], (160, 45));
    let text = terminal.sees("issue stall lat").press("jj").sees("← reads 2; → feeds 5").text();
    assert!(row(&text, "ldr ").contains('←') && row(&text, "x6, x3").contains('→'), "{text}");
    assert!(!row(&text, "x5, x5").contains(['←', '→']), "{text}");
    assert!(text.lines().filter(|line| line.starts_with('│') && line.contains('╮')).count() > 0, "{text}");
}

#[test]
fn only_a_port_that_limits_the_loop_is_hot() {
    let background = |source: &str| {
        let project = Project::new(source);
        let mut terminal = project.open(&["k.s", "--arch", "skl"], (160, 45));
        let (row, column) = terminal.sees("cy/it").sees("Ports").place_of(" 1.0 ").unwrap();
        terminal.screen().cell(row, column + 1).unwrap().bgcolor()
    };
    let chain = background(".L1:\nimulq %rax, %rax\nimulq %rax, %rax\n");
    let ports = background(".L1:\nimulq $3, %rsi, %rax\nimulq $3, %rsi, %rbx\n");
    assert_ne!(chain, ports);
}

#[test]
fn a_long_loop_gets_thirteen_rows_and_no_pane_moves() {
    let body = "addq %rsi, %rax\n".repeat(40);
    let project = Project::new(&format!(".L1:\n{body}jne .L1\n"));
    let mut terminal = project.open(&["k.s", "--arch", "zen4"], (80, 24));
    let top = terminal.sees("cy/it").sees("q quit").place_of(" Source ");
    assert!(terminal.text().matches("addq").count() >= 13, "{}", terminal.text());
    project.write("k.s", &format!(".L1:\n{body}call f\nvfoo %xmm1, %xmm2\njne .L1\n"));
    assert_eq!(terminal.sees("guess").place_of(" Source "), top);
    assert!(terminal.text().matches("addq").count() >= 13, "{}", terminal.text());
    project.write("k.s", "");
    assert_eq!(terminal.sees("stale").place_of(" Source "), top);
}

#[test]
fn a_plain_load_shows_its_keys_and_opens_them() {
    let project = Project::new(".L1:\nmovq (%rax), %rax\nvmovupd (%rsi), %ymm0\n");
    let mut terminal = project.open(&["k.s", "--arch", "skl"], (160, 45));
    terminal.sees("load_latency").sees("load_throughput");
    let before = row(&terminal.text(), " cy/it").split_whitespace().next().unwrap().to_owned();
    terminal.press("i").sees("{dst: gpr").sees(&format!("{before} cy/it")).sees("(unchanged)");
    terminal.press("\x7f9").sees("+4.00 (was 4.00)");
}

#[test]
fn an_abort_leaves_the_terminal_restored() {
    let project = Project::new(DOT);
    let mut terminal = project.open(&["k.s", "--arch", "skl"], (80, 24));
    assert!(terminal.sees("cy/it").signal(libc::SIGABRT).sees("lack of memory").is_restored());
}

#[test]
fn the_screen_moves_to_a_new_loop_that_leaves_the_old_one_the_tail() {
    let source = |blocks: &str| {
        format!(
            "float dot(float *a, float *b, long n) {{\nfloat sum = 0, sums[4] = {{0}};\nlong i = 0;\n{blocks}\
                 for (; i < n; i++)\nsum += a[i] * b[i];\nreturn sum + sums[0] + sums[1] + sums[2] + sums[3];\n}}\n"
        )
    };
    let project = Project::new("");
    project.write("k.c", &source(""));
    let mut terminal = project.open(&["k.c", "--", "-O1"], (160, 45));
    terminal.sees("(1/1)");
    let steps: String = (0..4).map(|k| format!("sums[{k}] += a[i + {k}] * b[i + {k}];\n")).collect();
    project.write("k.c", &source(&format!("for (; i + 4 <= n; i += 4) {{\n{steps}}}\n")));
    terminal.sees("(1/2)");
}
