//! Themes, colour depths, ASCII mode and the config file.

use std::fs;

use tempfile::TempDir;
use vt100::Color;

use crate::support::{BINARY, repository, workbench};
use crate::terminal::{ENTER, ESCAPE, Terminal, command};

const CONFIG: &str = "config/workbench/config.yml";
const PICK_THEME: &str = "\x14";
const DARK: Color = Color::Rgb(0x16, 0x18, 0x1d);
const LIGHT: Color = Color::Rgb(0xfb, 0xfa, 0xf7);
const TRUE_COLOUR: &[(&str, &str)] = &[("COLORTERM", "truecolor")];

/// A working folder with a kernel `k.s` and a config folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(home.0.path().join("config/workbench/themes")).unwrap();
        home.write("k.s", ".L1:\n\timulq %rsi, %rax # 漢字 é\n\tdecq %rdi\n\tjne .L1\n");
        home
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn open(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Terminal {
        let mut command = command(BINARY, self.0.path(), &[&["--arch", "zen4", "k.s"], arguments].concat());
        for (name, value) in variables.iter() {
            command.env(name, value);
        }
        Terminal::spawn(command, (80, 24))
    }

    /// What `analyze --json` prints, on either stream.
    fn report(&self, sample: &str, arguments: &[&str]) -> String {
        let mut command = workbench();
        command.env("XDG_CONFIG_HOME", self.0.path().join("config")).args(["analyze", "--json"]).args(arguments);
        let output = command.arg(repository("sample-kernels").join(sample)).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}

#[track_caller]
fn has_background(terminal: &mut Terminal, colour: Color) -> &mut Terminal {
    terminal.wait_until(&format!("{colour:?}"), |terminal| terminal.screen().cell(0, 0).unwrap().bgcolor() == colour)
}

/// Every number in the style codes that a short visit sends.
fn style_codes(mut terminal: Terminal) -> Vec<u8> {
    terminal.sees("q quit").press("j?").sees("Keys").press("\x03").exit_status();
    let output = String::from_utf8_lossy(&terminal.output).into_owned();
    let styles = output.split("\x1b[").filter_map(|sequence| Some(sequence.split_once('m')?.0));
    let styles = styles.filter(|style| style.bytes().all(|byte| byte.is_ascii_digit() || byte == b';'));
    styles.flat_map(|style| style.split(';')).filter_map(|code| code.parse().ok()).collect()
}

#[test]
fn a_terminal_gets_only_the_codes_that_it_has() {
    let home = Home::new();
    let basic = |code: &u8| matches!(code, 30..=37 | 40..=47 | 90..=97 | 100..=107);
    let extended = |code: &u8| matches!(code, 38 | 48 | 58);
    for theme in ["dark", "light", "colour-blind"] {
        let codes = style_codes(home.open(&["--theme", theme], &[("TERM", "xterm")]));
        assert!(codes.iter().any(basic) && !codes.iter().any(extended), "{theme}: {codes:?}");
    }
    let codes = style_codes(home.open(&["--theme", "light"], &[("NO_COLOR", "1")]));
    assert!(codes.contains(&7) && !codes.iter().any(|code| basic(code) || extended(code)), "{codes:?}");
}

#[test]
fn without_colour_the_cursor_is_one_even_band_and_gauges_have_figures() {
    let home = Home::new();
    let arguments = ["--arch", "zen4", "--theme", "monochrome", "k.s"];
    let mut terminal = Terminal::spawn(command(BINARY, home.0.path(), &arguments), (160, 45));
    terminal.sees(" 33%").sees("q quit");
    let cells = (0..45).flat_map(|row| (0..160).map(move |column| (row, column)));
    let cells = cells.filter_map(|(row, column)| terminal.screen().cell(row, column));
    let band: Vec<_> = cells.filter(|cell| cell.inverse()).collect();
    assert!(band.iter().any(|cell| cell.contents() == "·") && !band.iter().any(|cell| cell.dim()));
}

#[test]
fn ascii_mode_covers_panes_popups_and_views() {
    let home = Home::new();
    for mut terminal in [home.open(&["--ascii"], &[]), home.open(&[], &[("LC_ALL", "POSIX")])] {
        terminal.sees("+ Source").press("?").sees("Keys").press("?C").sees("zen3").press("\x03").exit_status();
        assert!(terminal.output.is_ascii());
    }
    home.write(CONFIG, "ascii: false");
    home.open(&[], &[("LC_ALL", "POSIX")]).sees("╭ Source");
}

#[test]
fn the_picker_previews_and_escape_goes_back() {
    let home = Home::new();
    let mut terminal = home.open(&[], TRUE_COLOUR);
    has_background(terminal.sees("q quit").press(PICK_THEME).press("light"), LIGHT);
    has_background(terminal.press(ESCAPE).loses("Themes"), DARK);
    has_background(terminal.press(PICK_THEME).press("light").press(ENTER).sees("config.yml"), LIGHT);
    home.write("config/workbench/themes/new.yml", "description: Written since the start");
    has_background(terminal.press(PICK_THEME).sees("Written since the start").press("new"), DARK);
}

#[test]
fn a_theme_and_its_parent_reload_and_a_fault_keeps_the_last_good_one() {
    let home = Home::new();
    home.write(CONFIG, "theme: mine");
    home.write("config/workbench/themes/mine.yml", "extends: ../../../base.yml");
    home.write("base.yml", "extends: light");
    let mut terminal = home.open(&[], TRUE_COLOUR);
    has_background(terminal.sees("q quit"), LIGHT);
    home.write("base.yml", "\nroles: {kee: {}}");
    has_background(terminal.sees("base.yml:2:").loses(" stale "), LIGHT);
    home.write("base.yml", "palette: {background: {rgb: '#010203'}}");
    has_background(terminal.loses("base.yml"), Color::Rgb(1, 2, 3));
    has_background(&mut home.open(&["--theme", "dark"], TRUE_COLOUR), DARK);
    assert_eq!(home.open(&["--theme", "drak"], &[]).sees("unknown theme `drak`").exit_status().exit_code(), 1);
}

#[test]
fn the_users_keys_work_and_show_in_the_key_bar() {
    let home = Home::new();
    home.write(CONFIG, "keys:\n  panes:\n    quit: Ctrl-Q\n    help: q\n");
    let mut terminal = home.open(&[], &[]);
    terminal.sees("q help  Ctrl-Q quit").press("q").sees("Keys").press("q").loses("Keys");
    assert!(terminal.press("\x11").exit_status().success());
    home.write(CONFIG, "keys:\n  panes:\n    help: q\n");
    assert_eq!(home.open(&[], &[]).sees("config.yml:3:").exit_status().exit_code(), 1);
}

#[test]
fn the_default_cpu_applies_to_reports_of_its_own_isa() {
    let home = Home::new();
    let aarch64 = home.report("neon-dot.s", &[]);
    home.write(CONFIG, "arch: SNB");
    assert!(home.report("carry-chain.s", &[]).contains(r#""arch":"snb""#));
    assert!(home.report("carry-chain.s", &["--arch", "zen2"]).contains(r#""arch":"zen2""#));
    assert_eq!(home.report("neon-dot.s", &[]), aarch64);
    home.write(CONFIG, "arch: [snb, tx2]");
    assert!(home.report("neon-dot.s", &[]).contains(r#""arch":"tx2""#));
    home.write(CONFIG, "theme: dark\narch: [snb, zen2]");
    assert!(home.report("dot.s", &[]).contains("config.yml:2:1: error: snb and zen2 are both for"));
}

#[test]
fn the_manuals_examples_work() {
    let home = Home::new();
    let manual = fs::read_to_string(repository("docs/themes.md")).unwrap();
    for example in manual.split("```yaml\n# ~/.").skip(1) {
        let (path, text) = example.split("```").next().unwrap().split_once('\n').unwrap();
        home.write(path, text);
    }
    has_background(home.open(&[], TRUE_COLOUR).sees("cy/it"), Color::Rgb(0xfd, 0xf6, 0xe3));
}

#[test]
fn twenty_busy_ports_scroll_without_colour() {
    let home = Home::new();
    let ports: Vec<String> = ('A'..='T').map(|letter| format!("P{letter}X")).collect();
    let ports = ports.join(", ");
    let form = format!("{{name: imul, operands: [gpr, gpr], latency: 1, port_pressure: [[40, [{ports}]]]}}");
    home.write("wide.yml", &format!("isa: x86\narch_code: wide\nports: [{ports}]\ninstruction_forms:\n- {form}\n"));
    home.write("k.s", "imulq %rsi, %rax\n");
    let mut terminal = home.open(&["--model", "wide.yml"], &[("NO_COLOR", "1")]);
    terminal.sees("▲2.0").sees("→").press("\t").press(&"\x1b[C".repeat(20)).sees("←").sees("PTX");
}
