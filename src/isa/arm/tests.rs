use super::TextReader;
use crate::isa::{Access, Flow, Increment, Instruction, Target};

fn read(text: &str) -> Instruction {
    let instruction = TextReader::default().instruction(text, &|_| None).unwrap_or_else(|e| panic!("{text}: {e:?}"));
    assert!(!instruction.guessed, "{text}");
    instruction
}

fn names(accesses: &[Access]) -> String {
    let mut names: Vec<_> = accesses.iter().map(|access| access.register.name).collect();
    names.sort_unstable();
    names.dedup();
    names.join(" ")
}

#[test]
fn spellings_of_one_encoding_are_one_instruction() {
    for spellings in [
        "add r0, r0, #1; ADD.W R0, #1; addw r0, r0, 1; sub r0, #-1; addal a1, a1, $1; add r0, r0, #4, 2",
        "addseq r9, r10, r11; addeqs sb, sl, fp; addseq.w v6, v7, v8, lsl #0",
        "lsl r0, r1, #2; mov r0, r1, lsl #2; mov r0, r1, asl #2",
        "asrs r0, r0, r1; asrs r0, r1; movs r0, r0, asr r1",
        "rsb r0, r1, #0; neg r0, r1",
        "mvn r0, #0; mov r0, #-1; mov.w r0, #4294967295; ldr r0, =0xffffffff",
        "bic r0, r1, #15; and r0, r1, #-16",
        "ldrbhs r0, [r1]; ldrcsb r0, [r1, #0]",
        "ldrd r2, r3, [r0], #8; ldrd r2, [r0], #8",
        "push {r4-r6, lr}; stmfd sp!, {r4, r5, r6, r14}; stmdb.w r13!, {lr, r4 - r6}",
        "pop {r4}; ldr r4, [sp], #4; ldmia sp!, {r4}",
        "push {lr}; str lr, [sp, #-4]!",
        "ldmne r0, {r1, r2}; ldmneia r0, {r1, r2}; ldmiane r0, {r1-r2}",
        "vpush {d8-d11}; vstmdb sp!, {q4, q5}; vpush.64 {d8, d9, d10, d11}; fstmfdd sp!, {d8-d11}",
        "vld1.32 {d0, d1}, [r0]!; vld1.f32 {q0}, [r0:128]!; vld1.u32 {d0-d1}, [r0, :64]!; vld1.32 {d0-d1}, [r0 :64]!",
        "vld1.8 {d0[], d1[]}, [r0]; vld1.8 {d0[]-d1[]}, [r0@64]",
        "vmov q0, q1; vorr q0, q1, q1; vmov.f32 q0, q1",
        "vmov.f32 s0, s1; vmov s0, s1; fcpys s0, s1",
        "vmov r0, s1; vmov.f32 r0, s1; fmrs r0, s1",
        "vmov.32 d0[1], r0; vmov d0[1], r0; vmov.f32 d0[1], r0",
        "vadd.i16 q0, q0, q1; vadd.s16 q0, q1; vadd.u16 q0, q0, q1",
        "vcge.f32 d0, d2, d1; vcle.f32 d0, d1, d2",
        "vtrn.32 d0, d1; vzip.32 d0, d1; vuzp.f32 d0, d1",
        "vmrs APSR_nzcv, fpscr; fmstat",
        "vmlaeq.f64 d0, d1, d2; fmacdeq d0, d1, d2",
        "bhs .L1; bcs.n .L1",
        "bl f; bl f(PLT)",
    ] {
        let mut spellings = spellings.split("; ");
        let first = read(spellings.next().unwrap());
        for text in spellings {
            assert_eq!(read(text), first, "{text}");
        }
    }
}

#[test]
fn effects_are_exact() {
    for (text, reads, writes) in [
        ("addne r0, r1, r2", "NZ r0 r1 r2", "r0"),
        ("adcs r0, r1, r2, lsl r3", "C r1 r2 r3", "C NZ V r0"),
        ("ands r0, r1, #1", "r1", "NZ r0"),
        ("ands r0, r1, #0x100", "r1", "C NZ r0"),
        ("lsls r0, r1, r2", "C r1 r2", "C NZ r0"),
        ("cmphi r0, #1", "C NZ V r0", "C NZ V"),
        ("itte gt", "", ""),
        ("movt r0, #:upper16:table", "r0", "r0"),
        ("umull r0, r1, r2, r3", "r2 r3", "r0 r1"),
        ("umlal r0, r1, r2, r3", "r0 r1 r2 r3", "r0 r1"),
        ("sel r0, r1, r2", "GE r1 r2", "r0"),
        ("strex r0, r1, [r2]", "r1", "r0"),
        ("vcmpe.f32 s0, #0.0", "s0", "fpscr"),
        ("vmrs APSR_nzcv, FPSCR", "fpscr", "C NZ V"),
        ("vzip.8 q0, q1", "q0 q1", "q0 q1"),
        ("vmov r0, r1, d2", "d2", "r0 r1"),
        ("vmov d2, r0, r1", "r0 r1", "d2"),
        ("vld2.16 {d0[1], d2[1]}, [r0]", "d0 d2", "d0 d2"),
        ("vld2.16 {d0[], d2[]}, [r0]", "", "d0 d2"),
        ("vtbx.8 d0, {d1, d2}, d3", "d0 d1 d2 d3", "d0"),
        ("blx r3", "r3", "lr"),
    ] {
        let instruction = read(text);
        assert_eq!((&*names(&instruction.reads), &*names(&instruction.writes)), (reads, writes), "{text}");
    }
}

#[test]
fn vector_registers_overlap() {
    let source = |text| read(text).reads.last().unwrap().register.locations().collect::<Vec<_>>();
    assert_eq!(source("vneg.f32 q0, q1"), [source("vneg.f32 d0, d2"), source("vneg.f32 d0, d3")].concat());
    assert_eq!(source("vmul.f32 q0, q4, d2[1]"), source("vneg.f32 s0, s5"));
}

#[test]
fn accesses_have_their_offset_size_and_step() {
    for (text, displacement, bytes, step) in [
        ("ldr r0, [r1, #8]!", 8, 4, 8),
        ("strh r0, [r1], #-2", 0, 2, -2),
        ("push {r4-r6}", -12, 12, -12),
        ("ldmib r0!, {r1, r2}", 4, 8, 8),
        ("stmda r0!, {r1, r2}", -4, 8, -8),
        ("vldmia r0!, {s0-s2}", 0, 12, 12),
        ("vld3.8 {d0, d2, d4}, [r0]!", 0, 24, 24),
        ("vst4.16 {d0[1], d1[1], d2[1], d3[1]}, [r0]!", 0, 8, 8),
        ("vld1.32 {d0[], d1[]}, [r0]!", 0, 4, 4),
    ] {
        let instruction = read(text);
        let access = &instruction.memory[0];
        let found = (access.address.displacement, access.bytes, instruction.write_backs[0].step);
        assert_eq!(found, (displacement, bytes, Increment::Bytes(step)), "{text}");
    }
    assert!(matches!(read("ldr r0, [r1], -r2, lsl #2").write_backs[0].step, Increment::Scaled(_, -4)));
}

#[test]
fn writes_to_pc_are_control_flow() {
    let label = |name: &str| Target::Label(name.into());
    for (texts, flow) in [
        ("bx lr; pop {r4, pc}; pop {pc}; mov pc, lr; udf #255", Flow::Exit),
        ("bxeq lr; popne {r4, pc}; ldrls pc, [pc, r0, lsl #2]", Flow::Branch(Target::Indirect)),
        ("bx r3; tbb [pc, r0]; tbh [pc, r0, lsl #1]; add pc, pc, r0, lsl #2", Flow::Jump(Target::Indirect)),
        ("bls 1b; cbz r0, 1b", Flow::Branch(label("1b"))),
        ("blt 0x1b; blt #0x1b", Flow::Branch(Target::Address(0x1b))),
        ("blls f", Flow::Call(label("f"))),
        ("add r0, pc; str pc, [r0]; cmp pc, r0", Flow::Next),
    ] {
        for text in texts.split("; ") {
            assert_eq!(read(text).flow, flow, "{text}");
        }
    }
}

#[test]
fn divided_thumb_sets_flags_without_saying_so() {
    let mut reader = TextReader::default();
    reader.directive(".thumb", "");
    reader.directive(".syntax", "divided");
    let mnemonic = |text| reader.instruction(text, &|_| None).unwrap().mnemonic;
    assert_eq!([mnemonic("sub r0, #1"), mnemonic("add r0, r8")], ["subs", "add"]);
}

#[test]
fn wrong_operands_are_refused() {
    for text in ["add r0", "add #1, r0, r1", "ldr r0, [r1", "ldr r0, r1", "push {r5-r4}", "push {}", "vld1 {d0}, [r0]"]
    {
        assert!(TextReader::default().instruction(text, &|_| None).is_err(), "{text}");
    }
}

#[test]
fn no_mix_of_words_panics() {
    let mnemonics = ["add", "movs", "ldrd", "strexd", "ldm", "push", "vld4.8", "vmov", "vorr", "b", "neg", "vcle", "é"];
    let operands =
        ["r0", "pc", "q15", "d31[7]", "{d0-d31}", "{r1}", "[r0]", "r0!", "#-1", "=1", "lsl #32", "rrx", "[é"];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut reads = 0;
    for _ in 0..20_000 {
        let operands: Vec<_> = (0..rng.usize(..5)).map(|_| rng.choice(operands).unwrap()).collect();
        let text = format!("{} {}", rng.choice(mnemonics).unwrap(), operands.join(", "));
        reads += usize::from(TextReader::default().instruction(&text, &|_| None).is_ok());
    }
    assert!(reads > 100);
}
