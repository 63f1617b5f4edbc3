//! Loops that were timed on Zen cores, and how steady the simulator's choice of ports is on Zen 3 and Zen 4.

use fastrand::Rng;
use serde_json::Value;

use crate::support::{analyze, repository, run};

/// `body` has a `;` between its instructions, and ends with the one that sets the flags for the loop's branch.
fn assert_measured(body: &str, measured: f64, tolerance: f64) {
    let source = format!(".L1:\n{}\njne .L1\n", body.replace(';', "\n"));
    let cycles = analyze("zen3", &source)["cycles"].as_f64().unwrap();
    assert!((cycles / measured - 1.0).abs() <= tolerance, "{cycles} for {measured}:\n{source}");
}

#[test]
fn extracting_the_upper_half_takes_three_cycles() {
    assert_measured("vextractf128 $1, %ymm5, %xmm5; decq %r9", 3.0, 0.0);
}

#[test]
fn work_beside_the_divider_does_not_wait_for_it() {
    let mut body = String::from("vmovupd 32(%rax), %ymm2; vmovupd (%rax), %ymm0; addq $64, %rax;");
    body += "vdivpd %ymm8, %ymm2, %ymm2; vdivpd %ymm8, %ymm0, %ymm0;";
    for value in ["%ymm2", "%ymm0"] {
        for operation in ["vaddpd %ymm6", "vandpd %ymm5", "vcmpltpd %ymm7", "vpand %ymm4"] {
            body += &format!("{operation}, {value}, {value};");
        }
    }
    body += "vperm2i128 $32, %ymm2, %ymm0, %ymm10; vperm2i128 $49, %ymm2, %ymm0, %ymm0; vpshufd $216, %ymm0, %ymm0;
        vpshufd $216, %ymm10, %ymm2; vpunpcklqdq %ymm0, %ymm2, %ymm0; vpaddd %ymm0, %ymm3, %ymm3; cmpq %rdx, %rax";
    assert_measured(&body, 9.5, 0.12);
}

#[test]
fn shuffles_across_the_halves_compete_with_multiplies() {
    let mut body = String::new();
    for offset in [0, 64] {
        body += &format!(
            "vmovdqa {offset}(%rdx), %ymm0; vpsubw {offset}(%r8), %ymm0, %ymm2;
            vmovdqa {offset}+32(%rdx), %ymm1; vpsubw {offset}+32(%r8), %ymm1, %ymm3;
            vpmulhw %ymm4, %ymm2, %ymm2; vpmulhw %ymm4, %ymm3, %ymm3;
            vpaddw %ymm2, %ymm0, %ymm0; vpaddw %ymm3, %ymm1, %ymm1;
            vpmulhrsw %ymm5, %ymm0, %ymm0; vpmulhrsw %ymm5, %ymm1, %ymm1;
            vpackuswb %ymm1, %ymm0, %ymm0; vpermq $0xd8, %ymm0, %ymm0;
            vmovdqa %xmm0, 2*{offset}(%rdi); vextracti128 $1, %ymm0, 2*{offset}+64(%rdi);"
        );
    }
    assert_measured(&(body + "decq %rcx"), 8.5, 0.12);
}

#[test]
fn two_chains_of_additions_keep_their_pace_in_any_order() {
    for order in [
        "xorl %r8d, %esi; addq $4, %rax; addl %esi, %edx",
        "addq $4, %rax; xorl %r8d, %esi; addl %esi, %edx",
        "xorl %r8d, %esi; addl %esi, %edx; addq $4, %rax",
    ] {
        assert_measured(&format!("movl (%rax), %esi; {order}; cmpq %rax, %r9"), 1.0, 0.0);
    }
}

/// The registers that a line names, each spelt alike at all its widths.
fn registers(line: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for after_sign in line.split('%').skip(1) {
        let name = after_sign.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap();
        let number = name.trim_matches(|c: char| c.is_ascii_alphabetic());
        if name.contains("mm") {
            names.push(&name[1..]);
        } else if number.is_empty() {
            names.push(name.trim_start_matches(['r', 'e']).trim_end_matches(['x', 'l', 'h']));
        } else {
            names.push(number);
        }
    }
    names
}

/// Whether neither line writes what the other names. In AT&T syntax, the last operand is the one that is written.
fn are_independent(first: &str, second: &str) -> bool {
    let disturbs = |writer: &str, other: &str| match writer.rsplit_once(", ") {
        Some((_, written)) if written.ends_with(')') => other.contains('('),
        Some((_, written)) => registers(written).iter().any(|name| registers(other).contains(name)),
        // An instruction with one operand may have implicit ones.
        None => true,
    };
    !disturbs(first, second) && !disturbs(second, first)
}

/// The loop with two neighbours swapped, if it has any that can be, and only its closing branch reads the flags.
fn with_a_swap(source: &str, random: &mut Rng) -> Option<String> {
    if ["cmov", "set", "adc", "sbb"].iter().any(|reader| source.contains(reader)) {
        return None;
    }
    let mut lines: Vec<_> = source.lines().collect();
    let places: Vec<_> = (1..lines.len() - 3).filter(|&at| are_independent(lines[at], lines[at + 1])).collect();
    let place = random.choice(places)?;
    lines.swap(place, place + 1);
    Some(lines.join("\n") + "\n")
}

#[test]
fn swapping_independent_neighbours_moves_the_figure_little() {
    let mut random = Rng::with_seed(13);
    for arch in ["zen3", "zen4"] {
        let folder = tempfile::tempdir().unwrap();
        let mut files = Vec::new();
        let kernels = std::fs::read_to_string(repository(&format!("tests/measured/{arch}-kernels.jsonl"))).unwrap();
        for line in kernels.lines() {
            let kernel: Value = serde_json::from_str(line).unwrap();
            let source = kernel["asm"].as_str().unwrap();
            let Some(swapped) = with_a_swap(source, &mut random) else { continue };
            for version in [source, &swapped] {
                let file = format!("{}/{}.s", folder.path().display(), files.len());
                std::fs::write(&file, version).unwrap();
                files.push(file);
            }
        }
        let mut arguments = vec!["analyze", "--json", "--arch", arch];
        arguments.extend(files.iter().map(String::as_str));
        let results = run(&arguments).json();
        let cycles = |result: &Value| result["loops"][0]["cycles"].as_f64().unwrap();
        let moves: Vec<_> = results.chunks(2).map(|pair| (cycles(&pair[1]) / cycles(&pair[0]) - 1.0).abs()).collect();

        assert!(moves.len() >= 100, "only {} loops of {arch} had a swap", moves.len());
        let mean = moves.iter().sum::<f64>() / moves.len() as f64;
        assert!(mean < 0.01, "a swap moves a figure on {arch} by {:.1}% on average", 100.0 * mean);
        let large = moves.iter().filter(|&&change| change > 0.1).count();
        assert!(large * 50 <= moves.len(), "{large} of {} figures on {arch} move by over 10%", moves.len());
    }
}

#[test]
fn an_eliminated_move_keeps_the_short_cut_between_two_additions() {
    // Timed on Zen 5, where an addition otherwise takes three cycles.
    let source = ".L1:\nmovss (%rdi), %xmm0\nsubss %xmm1, %xmm0\nmovaps %xmm0, %xmm1\ndecq %rsi\njne .L1\n";
    assert_eq!(analyze("zen5", source)["cycles"], 2.0);
}
