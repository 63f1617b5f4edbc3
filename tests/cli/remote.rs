//! What the screen costs over a slow link, and how it shares the terminal.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::Duration;

use crate::screen::{OPEN, Project, SMALL, kernel};
use crate::support::BINARY;
use crate::terminal::{END_OF_FRAME, ENTER, Terminal, command};

const SIZES: [(u16, u16); 3] = [(80, 24), (160, 45), (250, 70)];
const MOST_BYTES_PER_MOVE: usize = 2000;
const INSTRUCTIONS: usize = 120;
const ARGUMENTS: [&str; 3] = ["--arch", "zen4", "k.s"];
/// Longer than the interval at which files are polled.
#[cfg(target_os = "linux")]
const IDLE: Duration = Duration::from_millis(1500);

/// A loop that scrolls at every size. Its forms are drawn at random, so that most moves change all four panes.
fn long_loop() -> Project {
    let mut random = fastrand::Rng::with_seed(7);
    let mut instruction = |_| {
        let ([a, b, c], offset) = ([(); 3].map(|()| random.u8(..16)), 32 * random.u32(..64));
        match random.u8(..8) {
            0 => format!("\tvmovupd {offset}(%rsi,%rax,8), %ymm{a}\n"),
            1 => format!("\tvfmadd231pd {offset}(%rdx,%rax,8), %ymm{a}, %ymm{b}\n"),
            2 => format!("\tvmovupd %ymm{a}, {offset}(%rdi,%rax,8)\n"),
            3 => format!("\tvaddpd %ymm{a}, %ymm{b}, %ymm{c}\n"),
            4 => format!("\tvpshufb %ymm{a}, %ymm{b}, %ymm{c}\n"),
            5 => format!("\timulq %r{}, %r{}\n", 8 + a / 2, 8 + b / 2),
            6 => format!("\taddq %r{}, {offset}(%rbx)\n", 8 + a / 2),
            _ => format!("\trorx ${c}, %r{}, %r{}\n", 8 + a / 2, 8 + b / 2),
        }
    };
    let body: String = (2..INSTRUCTIONS).map(&mut instruction).collect();
    Project::new(&format!(".L1:\n{body}\tdecq %rcx\n\tjne .L1\n"))
}

/// Walks down the loop and up again, prints the bytes that were sent, and holds them to the limit: every move on
/// a small screen, and the median on the larger ones, where a move may rewrite both Model and Bytecode.
fn walk(terminal: &mut Terminal, (width, height): (u16, u16)) {
    let first = terminal.sees("q quit").sees("line 2").output.len();
    terminal.sees_late_arrivals();
    let keys = ["j", "k"].into_iter().flat_map(|key| [key; INSTRUCTIONS - 1]);
    let mut moves: Vec<usize> = keys.map(|key| terminal.answer(key).len()).collect();
    moves.sort_unstable();
    let (median, most) = (moves[moves.len() / 2], moves[moves.len() - 1]);
    let over = moves.iter().filter(|&&bytes| bytes > MOST_BYTES_PER_MOVE).count();
    println!("| {width}x{height} | {first} | {median} | {most} | {over} of {} |", moves.len());
    let held = if (width, height) == SMALL { most } else { median };
    assert!(held <= MOST_BYTES_PER_MOVE, "{held} bytes at {width}x{height}");
}

/// Whether the program sends nothing and uses no processor time for the length of [`IDLE`].
#[cfg(target_os = "linux")]
fn stays_idle(terminal: &mut Terminal) -> bool {
    let start = std::time::Instant::now();
    let before = processor_time(terminal);
    while start.elapsed() < IDLE {
        if terminal.read() || processor_time(terminal) != before {
            return false;
        }
    }
    true
}

fn frames(terminal: &Terminal) -> usize {
    terminal.output.windows(END_OF_FRAME.len()).filter(|bytes| *bytes == END_OF_FRAME).count()
}

/// The clock ticks for which the program has run, in user and in kernel mode.
#[cfg(target_os = "linux")]
fn processor_time(terminal: &Terminal) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/stat", terminal.process_id())).unwrap();
    let after_name = status.rsplit(')').next().unwrap();
    after_name.split_whitespace().skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

#[test]
fn cursor_moves_take_few_bytes() {
    let project = long_loop();
    for size in SIZES {
        let mut program = command(BINARY, &project.path(""), &ARGUMENTS);
        program.env("COLORTERM", "truecolor");
        let mut terminal = Terminal::spawn(program, size);
        walk(&mut terminal, size);
        let rows = |terminal: &Terminal| Vec::from_iter(terminal.text().lines().map(|row| row.trim_end().to_owned()));
        let patched = rows(&terminal);
        terminal.answer("\x0c");
        assert_eq!(rows(&terminal), patched, "a whole frame shows the same");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_sent_or_computed_while_nothing_changes() {
    let project = Project::new(&kernel(1));
    let mut terminal = project.open(&OPEN, SMALL);
    terminal.sees_late_arrivals().press("j").sees("line 4:");
    terminal.output.clear();
    project.write("unrelated", "");
    terminal.press("~").wait_until("idleness", stays_idle);
    terminal.press("k").sees("line 3:");
    assert_eq!(frames(&terminal), 1, "an unbound key and another file draw nothing");
}

#[test]
fn queued_keys_are_answered_together() {
    let project = long_loop();
    let mut terminal = project.open(&ARGUMENTS, SMALL);
    terminal.sees_late_arrivals();
    terminal.output.clear();
    // More than crossterm reads at once.
    terminal.press(&("jjk".repeat(1000) + "gjjj?")).sees(" Keys ").press("q").loses(" Keys ").sees("line 5");
    assert!(frames(&terminal) < 10, "{} frames", frames(&terminal));
}

#[test]
fn pasted_text_is_never_taken_for_keys() {
    let project = Project::new(&kernel(1));
    let mut terminal = project.open(&OPEN, SMALL);
    assert!(terminal.sees("cy/it").screen().bracketed_paste());
    terminal.press("\x1b[200~q\x1b[201~:").sees(" Commands ").press("\x1b[200~zoom\r\x1b[201~").loses("Choose a CPU");
    terminal.sees("Zoom the focused pane").press(ENTER).sees("Source zoomed");
}

#[test]
fn a_suspended_job_can_be_killed() {
    let project = Project::new(&kernel(1));
    let script = r#"set -m; "$WORKBENCH" --model toy.yml k.s; echo paused; read line; kill %1; fg; echo ended $?"#;
    let mut terminal = project.shell(&["-c", script]);
    assert!(terminal.sees("cy/it").press("\x1a").sees("paused").press(ENTER).sees("ended 143").is_restored());
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Starts a server on loopback that lets in only the project's throwaway key, and returns its port.
fn start_sshd(project: &Project) -> (Server, u16) {
    for key in ["host", "user"] {
        let made =
            Command::new("ssh-keygen").args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(project.path(key)).status();
        assert!(made.unwrap().success());
    }
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let [host, user] = ["host", "user.pub"].map(|name| project.path(name).display().to_string());
    let settings = "PidFile none\nStrictModes no\nUsePAM no\nAuthenticationMethods publickey\n";
    project.write(
        "sshd_config",
        &format!("ListenAddress {address}\nHostKey {host}\nAuthorizedKeysFile {user}\n{settings}"),
    );
    project.write("known_hosts", &format!("* {}", fs::read_to_string(project.path("host.pub")).unwrap()));
    let mut server = Server(
        Command::new("/usr/sbin/sshd").args(["-D", "-e", "-f"]).arg(project.path("sshd_config")).spawn().unwrap(),
    );
    while TcpStream::connect(address).is_err() {
        assert!(server.0.try_wait().unwrap().is_none(), "sshd did not start");
        std::thread::sleep(Duration::from_millis(20));
    }
    (server, address.port())
}

#[test]
#[ignore = "needs openssh-server"]
fn through_a_real_ssh_server() {
    let project = long_loop();
    let (_server, port) = start_sshd(&project);
    let options = format!(
        "-t -F none -p {port} -i user -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes -o UserKnownHostsFile=known_hosts 127.0.0.1"
    );
    let (folder, arguments) = (project.path(""), ARGUMENTS.join(" "));
    // With SIGHUP ignored, only the program's own watch on the terminal can end it.
    let remote = format!(
        "cd '{}'; trap '' HUP; LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$PWD COLORTERM=truecolor '{BINARY}' {arguments}; touch ended",
        folder.display()
    );
    let arguments: Vec<&str> = options.split(' ').chain([remote.as_str()]).collect();
    for size in SIZES {
        let mut terminal = Terminal::spawn(command("ssh", &folder, &arguments), size);
        walk(&mut terminal, size);
        terminal
            .signal(libc::SIGKILL)
            .wait_until("the program to exit", |_| fs::remove_file(project.path("ended")).is_ok());
    }
}
