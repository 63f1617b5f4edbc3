//! Levels and elements on the screen: the header, its keys, and the Memory view.

use crate::screen::{LARGE, Project, SMALL, kernel};
use crate::terminal::{ENTER, ESCAPE, Terminal};

const ZEN3: [&str; 3] = ["--arch", "zen3", "k.s"];
const CHASE: &str = ".L1:\n\tmovq (%rdi), %rdi\n\ttestq %rdi, %rdi\n\tjne .L1\n";
/// Nothing shows whether it copies bytes or doubles.
const COPY: &str = ".L1:\n\tvmovdqu (%rsi,%rax), %ymm0\n\tvmovdqu %ymm0, (%rdi,%rax)\n\taddq $32, %rax\n\tcmpq %rcx, %rax\n\tjne .L1\n";

/// A sum of doubles, `copies` additions an iteration, each of `bytes`. Each takes 3 cycles on Zen 3.
fn sum(bytes: usize, copies: usize) -> String {
    let (mnemonic, register) = if bytes == 8 { ("vaddsd", "%xmm0") } else { ("vaddpd", "%ymm0") };
    let mut text = ".L1:\n".to_owned();
    for copy in 0..copies {
        text += &format!("\t{mnemonic} {}(%rdi), {register}, {register}\n", copy * bytes);
    }
    text + &format!("\taddq ${}, %rdi\n\tcmpq %rsi, %rdi\n\tjne .L1\n", bytes * copies)
}

/// What `analyze` gives for the project's loop in a level, as the screen writes it.
fn predicted(source: &str, level: &str) -> String {
    format!("{:.2} cy/it", crate::support::analyze("zen3", source)["levels"][level].as_f64().unwrap())
}

/// The row of the screen that the body starts on.
fn header_rows(terminal: &Terminal) -> usize {
    terminal.text().lines().position(|line| line.starts_with('╭')).unwrap()
}

#[test]
fn one_key_goes_round_the_levels_and_the_header_keeps_its_height() {
    let source = sum(32, 1);
    let project = Project::new(&source);
    let mut terminal = project.open(&ZEN3, SMALL);
    terminal.sees("3.00 cy/it  0.750 cy/el").sees("[L1 3.00] L2 ").sees(" L3 ").sees(" mem ").sees("chain 3.00");
    assert_eq!(header_rows(&terminal), 4);
    terminal.press("D").sees("[L2 ").sees(&predicted(&source, "L2"));
    terminal.press("DD").sees("[mem ").sees(&predicted(&source, "memory")).sees("bandwidth of memory");
    assert_eq!(header_rows(&terminal), 4);
    // Another level is no change of the loop, and has its own error.
    let text = terminal.text();
    assert!(!text.contains("was") && text.lines().next().unwrap().contains("in memory"), "{text}");
    terminal.press("D").sees("[L1 3.00]");
}

#[test]
fn a_size_can_be_typed_and_the_option_sets_the_start() {
    let project = Project::new(&sum(32, 1));
    let mut terminal = project.open(&[&ZEN3[..], &["--data", "L3"]].concat(), LARGE);
    terminal.sees("[L3 ").press("S256 KiB\r").sees("[L2 ").sees("at 256 KiB");
    terminal.press("Slots\r").sees("`lots`: give L1").sees("[L2 ");
    terminal.press("S\x7f\r").sees("[L1 ").loses("256 KiB");
}

#[test]
fn a_model_without_levels_says_so() {
    let project = Project::new(&kernel(1));
    project.open(&crate::screen::OPEN, SMALL).sees("[L1 3.00]").press("D").sees("no `memory_levels`");
}

#[test]
fn the_change_after_a_save_is_per_element() {
    let project = Project::new(&sum(32, 1));
    let mut terminal = project.open(&ZEN3, LARGE);
    terminal.sees("0.750 cy/element");
    project.write("k.s", &sum(32, 4));
    terminal.sees("12.00 cy/it  0.750 cy/element (unchanged)");
    project.write("k.s", &sum(8, 1));
    terminal.sees("3.00 cy/it  3.00 cy/element ▲ +2.250 (was 0.750)");
    terminal.press("D").sees("[L2 ").loses("(was");
}

#[test]
fn elements_can_be_given_where_the_code_does_not_show_them() {
    let project = Project::new(&(COPY.to_owned() + &COPY.replace(".L1", ".L2")));
    let mut terminal = project.open(&ZEN3, SMALL);
    terminal.sees("1.00 cy/it  ? cy/el").press("E0\r").sees("`0` is no number of elements");
    terminal.press("E8\r").sees("0.125 cy/el (8 given)");
    terminal.press("]").sees(".L2 (2/2)").sees("? cy/el");

    // An unrolled loop of unknown elements is neither better nor worse.
    project.write(
        "k.s",
        &COPY.replace("\taddq $32", "\tvmovdqu 32(%rsi,%rax), %ymm0\n\tvmovdqu %ymm0, 32(%rdi,%rax)\n\taddq $64"),
    );
    terminal.sees("? cy/el (was 1.00 cy/it)");
    project.write("k.s", &sum(32, 1));
    terminal.sees("0.750 cy/el").press("E8\r").sees("since the code shows 4").sees("0.750 cy/el");
}

#[test]
fn the_view_lists_streams_and_draws_both_plots() {
    let project = Project::new(&sum(32, 1));
    let mut terminal = project.open(&ZEN3, SMALL);
    terminal.sees("cy/it").press("R").sees(" Memory ").sees("+32 bytes").sees("by size of arrays").sees("32 MiB");
    terminal.press("\t").sees("[sizes]").sees("512 KiB").sees("the core").sees("by size of arrays");
    terminal.press("\t").sees("flop/cy by flop/byte").sees("peak 16 (f64)").sees("roof: 64 bytes a cycle");
    terminal.press("G").press(ENTER).sees("[mem ").sees("[roofline]");
    terminal.press("\t").resize(LARGE).sees("by size of arrays").sees("flop/cy by flop/byte");
    project.write("k.s", CHASE);
    terminal.sees("pointer chase").press("\t\t").sees("no floating-point arithmetic");
    terminal.press(ESCAPE).sees(" Ports ");
}

#[test]
fn a_page_can_be_turned_before_it_is_built() {
    Project::new(&sum(32, 1)).open(&ZEN3, SMALL).sees("cy/it").press("R\t\t").sees("[roofline]");
}

#[test]
fn the_plots_can_be_read_in_ascii() {
    let project = Project::new(&sum(32, 1));
    let mut terminal = project.open(&[&ZEN3[..], &["--ascii", "--theme", "16-colour"]].concat(), LARGE);
    let text = terminal.sees("cy/it").press("R").sees("peak 16").sees("q quit").text();
    let plots = &text[text.find("by size of arrays").unwrap()..text.find("32 MiB").unwrap()];
    assert!(plots.is_ascii() && !plots.contains('?') && plots.contains("-----"), "{text}");
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn the_key_sweeps_sizes_in_the_view_and_measures_the_chosen_level_elsewhere() {
    let project = Project::new(".L1:\n\taddq (%rdi), %rax\n\taddq $64, %rdi\n\tcmpq %rsi, %rdi\n\tjne .L1\n");
    let mut terminal = project.open(&[&ZEN3[..], &["--data", "L2"]].concat(), LARGE);
    let has_figure =
        |terminal: &mut Terminal| terminal.text().lines().nth(1).is_some_and(|it| it.contains(" measured "));
    terminal.sees("[L2 ").press("b").wait_until("a measured figure", has_figure);
    terminal.press("D").sees("[L3 ").wait_until("no figure for L3", |terminal| !has_figure(terminal));
    terminal.press("R").sees("by size of arrays").press("b").sees("measuring ");
    let points = |terminal: &mut Terminal| terminal.text().matches(['●', '○']).count();
    // One mark is in the legend.
    terminal.wait_until("two points", |terminal| points(terminal) >= 3);
    terminal.press("b").sees("Stopped measuring.").loses("measuring ").press("d").sees("measured at L1");
}
