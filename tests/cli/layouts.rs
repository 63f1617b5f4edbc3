//! Whole screens at the smallest usual size and at a large one, on the toy model.

use crate::screen::{OPEN, Project};

const DOT_PRODUCT: &str = "dot:\n.L3:\n\tvmovsd\t(%rsi,%rax,8), %xmm1\n\tvfmadd231sd\t(%rdx,%rax,8), %xmm1, %xmm0\n\
    \tvmulsd\t%xmm1, %xmm2, %xmm3\n\tvmovsd\t%xmm3, (%rdi,%rax,8)\n\taddq\t$1, %rax\n\tcmpq\t%rcx, %rax\n\tjne\t.L3\n\tret\n";

/// The name of a screen, the keys that lead to it from the one before, and a text that only it shows.
const TOUR: [(&str, &str, &str); 3] =
    [("panes", "j", "line 4:"), ("zoom", "\tZ", "Ports zoomed"), ("palette", "Z:copy the", "> copy the")];

#[test]
fn screens_at_both_sizes() {
    let project = Project::new(DOT_PRODUCT);
    for (width, height) in [(80, 24), (250, 70)] {
        let mut terminal = project.open(&OPEN, (width, height));
        terminal.sees("accumulators");
        for (name, keys, sign) in TOUR {
            let text = terminal.press(keys).sees(sign).text();
            let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
            insta::assert_snapshot!(format!("{name}_{width}x{height}"), lines.join("\n"));
        }
    }
}

#[test]
fn the_heatmap_keeps_the_ports_of_the_cursors_row_in_view() {
    let project = Project::new(".L1:\n\timulq %rsi, %rax\n\taddq %rsi, %rbx\n");
    let busy = ('A'..='T').map(|letter| format!("P{letter}X")).collect::<Vec<_>>().join(", ");
    let form =
        |name, pressure| format!("- {{name: {name}, operands: [gpr, gpr], latency: 1, port_pressure: [{pressure}]}}\n");
    let forms = form("imul", format!("[40, [{busy}]]")) + &form("add", "[1, [QUIET]]".into());
    project.write("toy.yml", &format!("isa: x86\nports: [{busy}, QUIET]\ninstruction_forms:\n{forms}"));
    let mut terminal = project.open(&OPEN, (80, 24));
    assert!(!terminal.sees("busiest first").text().contains("QUIET"));
    terminal.press("j").sees("line 3:");
    assert!(terminal.text().lines().any(|line| line.contains("PAX") && line.contains("QUIET")), "{}", terminal.text());
}
