use super::*;

const NEST: &str = "_Z1fi:\n.L1: nop\n.L2: nop\njne .L2\njne .L1\nret\ng:\n.L3: nop\njne .L3\nret\n";

fn with_label(label: &str) -> Kernel {
    Kernel::parse(NEST.to_owned(), &Selection { label: Some(label.to_owned()), ..Selection::default() })
}

fn with_lines(lines: &str) -> Kernel {
    Kernel::parse(NEST.to_owned(), &Selection { lines: Some(lines.parse().unwrap()), ..Selection::default() })
}

#[test]
fn a_loop_by_label_or_function() {
    for name in [".L2", "L2", "f", "f(int)", "_Z1fi"] {
        assert_eq!(outline(&with_label(name)), [".L2 in f(int): 3 4!"], "{name}");
    }
    assert_eq!(outline(&with_label("L1")), [".L1 in f(int): 2 3 4 5!"]);
    check_refused(&with_label("L9"), "the loops are .L2 in f, .L3 in g");
}

#[test]
fn lines_are_taken_as_written() {
    assert_eq!(outline(&with_lines("2-3, 5")), [".L1 in f(int): 2 3 5!"]);
    assert_eq!(
        with_lines("2-5").loops[0].assumed_path.as_ref().unwrap().to_string(),
        "as written, with line 4 not taken"
    );
    check_refused(&with_lines("40-50"), "--lines 40-50 selects no instruction");
    for bad in ["", "0", "5-3", "a", "1,", "1-2-3"] {
        assert!(bad.parse::<LineRanges>().is_err(), "{bad}");
    }
}

#[test]
fn comment_markers() {
    check("nop\n# OSACA-BEGIN\n.L1: nop\njne .L1\n// OSACA-END\n.L2: jne .L2\n", &[".L1: 3 4!"]);
    let overlapping = "# LLVM-MCA-BEGIN a\nnop\n# LLVM-MCA-BEGIN b c\nnop\n# LLVM-MCA-END a\nnop\n# LLVM-MCA-END\n";
    check(overlapping, &["a: 2 4", "b c: 4 6"]);
    check("# OSACA-BEGIN\n# LLVM-MCA-BEGIN a\nnop\n# OSACA-END\n# LLVM-MCA-END\n", &["a: 3"]);
}

#[test]
fn unpaired_markers_warn() {
    let kernel = parse("# LLVM-MCA-END\nnop\n# OSACA-BEGIN\nnop\nnop\n");
    assert_eq!(outline(&kernel), ["lines 4-5: 4 5"]);
    assert!(messages(&kernel)[0].starts_with("1: warning: LLVM-MCA-END ends no open region"));
    assert!(messages(&kernel)[1].starts_with("3: warning: OSACA-BEGIN has no OSACA-END"));
    check_refused(&parse("nop\n# OSACA-BEGIN\n# OSACA-END\n"), "no marked region");
}

#[test]
fn byte_markers() {
    for (begin, end, bytes) in [
        ("movl $111, %ebx", "movl $222, %ebx", ".byte 100,103,144"),
        ("MOV $0x6f,%EBX", "mov $0xde,%ebx", ".byte 0x64; .byte 0x67; .byte 0x90"),
        ("mov ebx, 111", "mov ebx, 222", ".byte 0x64, 0x67, 0x90"),
    ] {
        check(&format!(".L1: {begin}\n{bytes}\nnop\njne .L1\n{end}\n{bytes}\nret\n"), &[".L1: 3 4!"]);
    }
    check(".L1: movl $111, %ebx\nnop\njne .L1\n", &[".L1: 1 2 3!"]);
    let listed = "0000 <f>:\n 0:\tmov $0x6f,%ebx\n 5:\tfs addr32 nop\n 8:\tnop\n 9:\tjne 0 <f>\n b:\tmov $0xde,%ebx\n 10:\tfs addr32 nop\n";
    check(listed, &["f in f: 4 5!"]);
}

#[test]
fn many_regions_may_share_a_label() {
    let kernel = parse(&"# LLVM-MCA-BEGIN\n.L: nop\njne .L\n# LLVM-MCA-END\n".repeat(1075));
    assert_eq!(kernel.loops.len(), 1075);
    assert_eq!(outline(&kernel)[1074], ".L: 4298 4299!");
}
