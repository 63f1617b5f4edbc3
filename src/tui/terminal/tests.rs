//! Nothing that a user does should panic, so this test runs itself in a pseudo-terminal and panics there.

use std::io::Read;
use std::num::NonZeroU16;
use std::sync::mpsc;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;

const IN_TERMINAL: &str = "WORKBENCH_TEST_IN_TERMINAL";

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_can_be_read() {
    if env::var_os(IN_TERMINAL).is_some() {
        let mut screen = Screen::open::<()>(&mpsc::channel().0).unwrap();
        screen.capture_mouse(true).unwrap();
        screen.draw(|_| None).unwrap();
        let _ = thread::spawn(|| panic!("the worker broke")).join();
        process::exit(0);
    }
    let mut this_test = CommandBuilder::new(env::current_exe().unwrap());
    this_test.args(["--nocapture", "a_panic_on_any_thread_restores_the_terminal"]);
    this_test.env(IN_TERMINAL, "1");
    this_test.env("RUST_BACKTRACE", "0");
    let size = PtySize::default();
    let pair = native_pty_system().openpty(size).unwrap();
    let modes = || pair.master.get_termios().unwrap().local_flags;
    let cooked = modes();
    let mut child = pair.slave.spawn_command(this_test).unwrap();
    drop(pair.slave);
    let mut output = String::new();
    pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), PANIC_STATUS as u32, "{output}");

    let [rows, columns] = [size.rows, size.cols].map(|count| NonZeroU16::new(count).unwrap());
    let mut terminal = vt100::Parser::new(rows, columns, 0);
    terminal.process(output.as_bytes());
    let screen = terminal.screen();
    assert!(output.contains(MOUSE_ON) && screen.contents().contains("the worker broke"), "{output:?}");
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!((screen.mouse_protocol_mode(), modes()), (vt100::MouseProtocolMode::None, cooked));
}
