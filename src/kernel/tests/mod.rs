mod aarch64;
mod expansion;
mod listings;
mod loops;
mod selection;
mod statements;

use super::*;

fn parse(text: &str) -> Kernel {
    Kernel::parse(text.to_owned(), &Selection::default())
}

fn lines(found: &Loop) -> Vec<u32> {
    found.body.iter().map(|statement| statement.line.0).collect()
}

fn texts(found: &Loop) -> Vec<&str> {
    found.body.iter().map(|statement| statement.text.as_str()).collect()
}

/// Each loop as `label in function: lines`, with a `!` after each jump that is taken.
fn outline(kernel: &Kernel) -> Vec<String> {
    let describe = |found: &Loop| {
        let function = found.function.as_ref().map(|name| format!(" in {name}")).unwrap_or_default();
        let steps = found.body.iter().map(|step| format!(" {}{}", step.line, if step.taken { "!" } else { "" }));
        format!("{}{function}:{}", found.label, steps.collect::<String>())
    };
    kernel.loops.iter().map(describe).collect()
}

fn messages(kernel: &Kernel) -> Vec<String> {
    kernel.diagnostics.iter().map(Diagnostic::to_string).collect()
}

#[track_caller]
fn check(text: &str, expected: &[&str]) -> Kernel {
    let kernel = parse(text);
    assert_eq!(messages(&kernel), [""; 0]);
    assert_eq!(outline(&kernel), expected);
    kernel
}

#[track_caller]
fn check_refused(kernel: &Kernel, cause: &str) {
    assert!(kernel.loops.is_empty(), "{:?}", outline(kernel));
    assert!(
        messages(kernel).iter().any(|text| text.contains("error") && text.contains(cause)),
        "{:?}",
        messages(kernel)
    );
}

#[test]
fn every_sample_has_a_loop_and_no_diagnostic() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/sample-kernels")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "s") {
            let kernel = parse(&std::fs::read_to_string(&path).unwrap());
            assert_eq!(messages(&kernel), [""; 0], "{path:?}");
            assert!(kernel.loops.iter().all(|found| found.function.is_some()), "{path:?}");
        }
    }
}

#[test]
fn scrambled_input_gives_loops_or_an_error() {
    let pieces = [
        "\n",
        "\n",
        "\n",
        " ",
        "\t",
        ":",
        ";",
        "#",
        "/*",
        "*/",
        "\"",
        "'",
        "\\",
        "é",
        "↑",
        "│",
        "<",
        ">",
        ">:",
        "1",
        "1b",
        "1f",
        ".L1",
        ".L1:",
        "f(int)",
        "jne ",
        "jmp ",
        "call ",
        "*%rax",
        "ret",
        "nop",
        "lock",
        ".byte ",
        ".long ",
        "=",
        ".section ",
        ".popsection",
        "0x10",
        "10:",
        "48 ",
        "1.50 ",
        ".-2",
        "# OSACA-BEGIN",
        "# OSACA-END",
        ": R_X ",
        "mov $111,%ebx",
        "\nnop\n",
        "\n.macro m a\n",
        "\n.endm\n",
        "\nm ",
        "\\a",
        "\n.irp a,",
        "\n.endr\n",
        "\n.ifc ",
        "\n.endif\n",
        "\n.altmacro\n",
        " .req ",
        "\n.file 1 ",
        ",",
    ];
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..3000 {
        let text: String = (0..random.usize(..30)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let kernel = parse(&text);
        let has_error = kernel.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        assert!(has_error || !kernel.loops.is_empty(), "{text:?}");
        for (line, isa) in text.lines().zip(Isa::ALL.into_iter().cycle()) {
            let ranges: Vec<_> = tokens(isa, line).into_iter().map(|(range, _)| range).collect();
            assert!(ranges.iter().all(|range| line.get(range.clone()).is_some()), "{line:?}");
            assert!(ranges.is_sorted_by(|a, b| a.end <= b.start), "{line:?}");
        }
    }
}
