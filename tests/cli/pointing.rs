//! The mouse, zoom, the command palette and the clipboard.

use crate::screen::{LARGE, OPEN, Project, SMALL, kernel};
use crate::terminal::{ENTER, ESCAPE};

const CLICK: u8 = 0;
const WHEEL_DOWN: u8 = 65;

#[test]
fn clicks_and_the_wheel_move_the_cursor_and_choose() {
    let project = Project::new(&(kernel(5) + &kernel(2).replace("product", "other").replace(".L3", ".L4")));
    let mut terminal = project.open(&OPEN, LARGE);
    terminal.sees_late_arrivals().sees("line 3:").point(WHEEL_DOWN, "imulq").sees("line 6:");
    terminal.point(CLICK, "subq").sees("line 8:");
    terminal.point(CLICK, " Bytecode ").press("Z").sees("Bytecode zoomed").press("Z").loses("zoomed");
    terminal.point(CLICK, "l loops").sees(" Overview ").point(CLICK, "cy/it").loses(" Overview ");
    terminal.press("l").point(CLICK, ".L4").sees(".L4 (2/2)").loses(" Overview ");
    assert!(terminal.reports_mouse());
    assert!(!terminal.press("M").sees("selects text").reports_mouse());
    assert!(terminal.press("M").sees("clicks and scrolls").reports_mouse());
}

#[test]
fn zoom_shows_only_the_focused_pane() {
    let project = Project::new(&kernel(1));
    let mut terminal = project.open(&OPEN, LARGE);
    terminal.sees(" Ports ").press("Z").sees("Source zoomed").loses(" Ports ").loses(" Model ").loses(" Bytecode ");
    terminal.press("\t\t").sees("Model zoomed").loses(" Source ").press(ESCAPE).sees(" Source ").sees(" Bytecode ");
}

#[test]
fn the_palette_finds_and_runs_commands() {
    let project = Project::new(&kernel(1));
    let mut terminal = project.open(&OPEN, SMALL);
    terminal.sees("cy/it").press(":").sees("Choose a CPU").press("zoom").press(ENTER).sees("Source zoomed");
    assert!(terminal.press(":quit").press(ENTER).exit_status().success());
}

#[test]
fn copying_sends_the_text_to_the_terminals_clipboard() {
    #[derive(Default)]
    struct Clipboard(Vec<u8>);
    impl vt100::Callbacks for Clipboard {
        fn copy_to_clipboard(&mut self, _: &mut vt100::Screen, _: &[u8], base64: &[u8]) {
            self.0 = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, base64).unwrap();
        }
    }
    let project = Project::new(&kernel(1));
    let mut terminal = project.open(&OPEN, SMALL);
    terminal.sees("cy/it").press("e5\r").sees("5.00 cy/it");
    for (keys, what, expected) in
        [("y", "line", "imulq   %rsi, %rax\n"), ("Y", "report", "(edited)"), ("\t\ty", "entry", "latency: 5")]
    {
        terminal.press(keys).sees(&format!("Sent the {what}"));
        let (rows, columns) = terminal.screen().size();
        let mut parser = vt100::Parser::new_with_callbacks(rows, columns, 0, Clipboard::default());
        parser.process(&terminal.output);
        let copied = String::from_utf8_lossy(&parser.callbacks().0);
        assert!(copied.contains(expected), "{copied}");
    }
}
