use super::read;
use crate::isa::{Access, Flow, Idiom, Increment, Instruction, Target};

fn instruction(text: &str) -> Instruction {
    let instruction = read(text, &|name| (name == "STEP").then_some(48));
    let instruction = instruction.unwrap_or_else(|error| panic!("{text}: {}", error.message));
    assert!(!instruction.guessed, "{text}");
    instruction
}

/// `reads -> writes`, with `~` before a read that only keeps part of a destination.
fn effects(text: &str) -> String {
    let names = |accesses: &[Access]| {
        let name = |access: &Access| format!("{}{}", if access.merge { "~" } else { "" }, access.register.name);
        accesses.iter().map(name).collect::<Vec<_>>().join(" ")
    };
    let instruction = instruction(text);
    format!("{} -> {}", names(&instruction.reads), names(&instruction.writes)).trim().into()
}

fn assert_effects(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        assert_eq!(effects(text), expected, "{text}");
    }
}

#[test]
fn accumulating_and_inserting_forms_read_their_destination() {
    assert_effects(&[
        ("fmla v0.4s, v1.4s, v2.s[1]", "v0 v1 v2 -> v0"),
        ("fmul v0.4s, v1.4s, v2.s[1]", "v1 v2 -> v0"),
        ("fmadd d0, d1, d2, d3", "d1 d2 d3 -> d0"),
        ("udot v0.4s, v1.16b, v2.16b", "v0 v1 v2 -> v0"),
        ("bic v0.4s, #1, lsl #8", "v0 -> v0"),
        ("mov v0.s[1], w1", "~v0 w1 -> v0"),
        ("ld1 {v0.s}[1], [x0]", "~v0 -> v0"),
        ("xtn v0.4h, v1.4s", "v1 -> v0"),
        ("xtn2 v0.8h, v1.4s", "~v0 v1 -> v0"),
        ("movk x0, #1, lsl #16", "~x0 -> x0"),
        ("incd x0", "x0 -> x0"),
    ]);
}

#[test]
fn only_a_merging_predicate_keeps_the_destination() {
    assert_effects(&[
        ("fneg z0.d, p1/m, z2.d", "~z0 p1 z2 -> z0"),
        ("fadd z0.d, p1/m, z0.d, z2.d", "p1 z0 z2 -> z0"),
        ("ld1d z0.d, p1/z, [x0]", "p1 -> z0"),
        ("movprfx z0, z1", "z1 -> z0"),
        ("movprfx z0.s, p0/z, z1.s", "p0 z1 -> z0"),
        ("movprfx z0.s, p0/m, z1.s", "~z0 p0 z1 -> z0"),
    ]);
}

#[test]
fn lists_name_every_register_and_wrap_around() {
    assert_effects(&[
        ("ld3 {v30.4s - v0.4s}, [x0]", "-> v30 v31 v0"),
        ("st2d { z4.d, z5.d }, p0, [x0]", "z4 z5 p0 ->"),
        ("tbl v0.16b, {v1.16b-v2.16b}, v3.16b", "v1 v2 v3 -> v0"),
    ]);
}

#[test]
fn flags_link_instructions_and_the_zero_register_does_not() {
    assert_effects(&[
        ("subs xzr, x1, x2", "x1 x2 -> NZCV"),
        ("adcs x0, x1, xzr", "x1 NZCV -> x0 NZCV"),
        ("ccmp w0, #1, #4, ne", "w0 NZCV -> NZCV"),
        ("whilelo p0.s, xzr, x2", "x2 -> p0 NZCV"),
        ("stp xzr, xzr, [sp]", "->"),
        ("cbz x0, .L1", "x0 ->"),
    ]);
}

#[test]
fn a_write_back_is_a_result_of_its_own() {
    for (text, displacement, bytes, step) in [
        ("ldr q0, [x1], #16", 0, 16, 16),
        ("stp x2, x3, [x1, #-32]!", -32, 16, -32),
        ("ld3 {v0.4s-v2.4s}, [x1], STEP", 0, 48, 48),
        ("ldrsh x0, [x1, 2]!", 2, 2, 2),
    ] {
        let Instruction { memory, write_backs, writes, .. } = instruction(text);
        assert_eq!((memory[0].address.displacement, memory[0].bytes), (displacement, bytes), "{text}");
        assert_eq!((write_backs[0].base.name, write_backs[0].step), ("x1", Increment::Bytes(step)), "{text}");
        assert!(writes.iter().all(|write| write.register.name != "x1"), "{text}");
    }
    let step = instruction("ld1 {v0.4s}, [x1], x2").write_backs[0].step;
    assert!(matches!(step, Increment::Register(register) if register.name == "x2"));
}

#[test]
fn spellings_of_one_instruction_read_alike() {
    for spellings in [
        &["fmla v0.4s, v1.4s, v2.s[1]", "fmla.4s v0, v1, v2[1]", "FMLA V0.4S, V1.4S, V2.4S[1]"][..],
        &["umull2 v0.2d, v1.4s, v2.4s", "umull2.2d v0, v1, v2"],
        &["addv s0, v1.4s", "addv.4s s0, v1"],
        &["ld1 {v0.4s, v1.4s}, [x0], 32", "ld1.4s { v0, v1 }, [x0], #32", "ld1 {v0.4s-v1.4s}, [x0], #0x20"],
        &["ld1w z0.s, p0/z, [x0, x1, lsl 2]", "ld1w { z0.s }, p0/Z, [x0, x1, lsl #2]"],
        &["cmp x0, 4096", "cmp x0, #1, lsl #12", "subs xzr, x0, #0x1000", "cmn x0, -4096"],
        &["lsl w0, w1, 3", "ubfm w0, w1, #29, #28", "ubfiz w0, w1, 3, 29"],
        &["ldr x0, [x1, -8]", "ldur x0, [x1, #-8]"],
        &["cset w0, cs", "csinc w0, wzr, wzr, lo"],
        &["bne .L1", "b.ne .L1", "b.any .L1"],
        &["ins v0.d[1], x1", "mov v0.d[1], x1", "mov.d v0[1], x1"],
        &["sxtl v0.8h, v1.8b", "sshll v0.8h, v1.8b, #0", "sshll.8h v0, v1, #0"],
        &["cntd x0", "cntd x0, all", "cntd x0, all, mul #1"],
        &["mov d0, v1.d[1]", "dup d0, v1.d[1]", "mov d0, v1[1]"],
        &["sdot v0.4s, v1.16b, v2.4b[1]", "sdot.4s v0, v1, v2[1]", "sdot v0, v1, v2[1]"],
        &["fmlal2 v0.4s, v1.4h, v2.4h", "fmlal2.4s v0, v1, v2"],
        &["hint 25", "paciasp"],
    ] {
        for text in spellings.iter() {
            assert_eq!(instruction(text), instruction(spellings[0]), "{text}");
        }
    }
}

#[test]
fn an_sve_mask_has_its_smallest_element() {
    let texts = ["and z0.d, z0.d, #0xff00ff00ff00ff", "mov z0.s, #0x1010101", "mov z0.s, #-1", "orr z0.s, z0.s, #255"];
    assert_eq!(texts.map(|text| instruction(text).operands[0].to_string()), ["z.h", "z.b", "z.s", "z.s"]);
}

#[test]
fn idioms_and_flow_are_recognised() {
    let idioms = ["movi v0.2d, #0", "mov w0, wzr", "mov x0, x1", "mov x0, sp", "mov v0.s[1], wzr"];
    let expected = [Some(Idiom::Zero), Some(Idiom::Zero), Some(Idiom::Move), None, None];
    assert_eq!(idioms.map(|text| instruction(text).idiom), expected);
    assert_eq!(instruction("tbnz w0, #3, 1b").flow, Flow::Branch(Target::Label("1b".into())));
    assert_eq!(instruction("b .-8").flow, Flow::Jump(Target::Relative(-8)));
    assert_eq!(instruction("bl x1").flow, Flow::Call(Target::Label("x1".into())));
    assert_eq!(instruction("ret").flow, Flow::Exit);
}

#[test]
fn an_unknown_mnemonic_is_a_guess() {
    assert!(read("frobnicate x0, x1", &|_| None).unwrap().guessed);
}

#[test]
fn faults_are_named_and_placed() {
    for (text, offset, message) in [
        ("ldr x0, [x1", 8, "missing `]`"),
        ("ldr x0, [w1]", 9, "expected a 64-bit base register"),
        ("add v0.3s, v1.4s, v2.4s", 4, "`v0` has no arrangement `3s`"),
        ("mov w0, v1.s[4]", 13, "a lane must be below 4"),
        ("ld2 {v0.4s, v2.4s}, [x0]", 5, "the registers of a list must be consecutive and alike"),
        ("csel x0, x1, x2, xx", 17, "`xx` is not a condition"),
        ("add x0, , x1", 8, "expected an operand"),
    ] {
        let error = read(text, &|_| None).unwrap_err();
        assert_eq!((error.offset, error.message.as_str()), (offset, message), "{text}");
    }
}

#[test]
fn damaged_text_never_panics() {
    let texts = [
        "ld4 {v0.b, v1.b, v2.b, v3.b}[15], [x0], #4",
        "ld1d {z0.d}, p0/z, [x0, #-8, mul vl]",
        "ubfiz x0, x1, #63, #1",
        "movk x0, #:abs_g1:name, lsl #48",
        "umlal2.2d v0, v1, v2[3]",
        "sqincd x0, w0, vl8, mul #16",
        "ccmp x0, #31, #15, ne",
        "ldr x0, [x1, w2, sxtw #3]",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let [head, tail] = [(); 2].map(|()| texts[random.usize(..texts.len())]);
        let middle = random.choice(["", "é", "9", ",", " ", "-", ".", "[", "{"]).unwrap();
        let text = [&head[..random.usize(..=head.len())], middle, &tail[random.usize(..=tail.len())..]].concat();
        if let Err(error) = read(&text, &|_| None) {
            assert!(text.is_char_boundary(error.offset), "{text}");
        }
    }
}
