mod oracles;

use iced_x86::{Decoder, DecoderOptions, Formatter, GasFormatter, Register};

use super::parameters::Parameter;
use super::signatures::{current_codes, signatures};
use super::statement::{Argument, Memory};
use super::*;
use crate::isa::{Flow, Target};

fn try_read(syntax: Syntax, text: &str) -> Result<Instruction, ReadError> {
    let mut reader = TextReader::new(syntax);
    let read = reader.instruction(text, &|name| (name == "STEP").then_some(32))?;
    read.ok_or_else(|| ReadError::new(0, "only a prefix"))
}

fn read(syntax: Syntax, text: &str) -> Instruction {
    try_read(syntax, text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn hex(code: &[u8]) -> String {
    code.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each line has machine code, then `|`-separated ways to write it in AT&T syntax, then `||` and those in Intel syntax.
const SPELLINGS: &str = "
4883c020 | addq $STEP, %rax | ADD $0x20,%RAX || add rax, 20h | ADD RAX, 1 shl 5
480580000000 | add $128, %rax || add rax, 128
83e0f0 | andl $0xfffffff0, %eax | and $-16, %eax || and eax, -16
b800000000 | movl $.LC0+8, %eax || mov eax, OFFSET FLAT:.LC0+8 | mov eax, offset .LC0
4881c300000000 | addq $end-start, %rbx || add rbx, end-start
48b80100000000000000 | movabsq $1, %rax || movabs rax, 1
48b80000000001000000 | movq $1<<32, %rax || mov rax, 4294967296
b02c | movb $',', %al || mov al, ','
488b4508 | movq 8(%rbp), %rax | mov (4+4)( %rbp ), %rax || mov rax, QWORD PTR 8[rbp] | mov rax, [rbp][8]
488d14c500000000 | leaq (,%rax,8), %rdx || lea rdx, 0[0+rax*8] | lea rdx, [8*rax]
8b04c7 | movl (%rdi,%rax,8), %eax || mov eax, dword ptr [8*rax + rdi]
8b0404 | mov (%rsp,%rax), %eax || mov eax, [rax+rsp]
8b05f0ffffff | mov -16(%rip), %eax || mov eax, [rip+0xfffffffffffffff0]
f20f100500000000 | movsd .LC0(%rip), %xmm0 || movsd xmm0, QWORD PTR .LC0[rip] | movsd xmm0, qword ptr [rip + .LC0]
64488b042528000000 | movq %fs:40, %rax || mov rax, QWORD PTR fs:40 | mov rax, qword ptr fs:[40]
0fb607 | movzbl (%rdi), %eax | movzb (%rdi), %eax | movzx (%rdi), %eax || movzx eax, byte ptr [rdi]
4863c7 | movslq %edi, %rax || movsx rax, edi | movsxd rax, edi
4898 | cltq || cdqe
d1e0 | sall %eax | shl $1, %eax || sal eax
d320 | shll %cl, (%rax) || shl dword ptr [rax], cl
6bc003 | imul $3, %eax || imul eax, 3
480f42c3 | cmovcq %rbx, %rax || cmovnae rax, rbx
7500 | jne .L3 | jnz 1b | jne 0x1132 || jne .L3 | jnz short 1f | jne 0x1132
3e7500 | jne,pt .L3 || ds jne .L3
0f8500000000 | {disp32} jne .L3 ||
ebf8 | jmp .-6 || jmp $-6
3effe0 | notrack jmp *%rax || notrack jmp rax
ff20 | jmpq *(%rax) || jmp [QWORD PTR [rax]] | jmp [rax]
ff1500000000 | call *f@GOTPCREL(%rip) || call [QWORD PTR f@GOTPCREL[rip]]
666648e800000000 | data16 data16 rex.W call f@PLT | data16 data16 rex64 callq f ||
f0480fb117 | lock cmpxchg %rdx, (%rdi) || lock cmpxchg [rdi], rdx
f348ab | rep stosq | rep stos %rax, %es:(%rdi) || rep stos QWORD PTR es:[rdi], rax
a5 | movsl || movsd | movs dword ptr es:[rdi], dword ptr ds:[rsi]
f30fbcc7 | rep bsfl %edi, %eax || tzcnt eax, edi
68bb0b0000 | push $0xbbb || push 0xbbb
8d8078a46ad7 | leal 0xd76aa478(%rax), %eax || lea eax, [rax+0xd76aa478]
87c0 | xchg %eax, %eax || xchg eax, eax
dee9 | fsubrp %st, %st(1) | fsubrp || fsubp st(1), st
d8e1 | fsub %st(1), %st || fsub st, st(1) | fsub st(1)
df28 | fildll (%rax) | fildq (%rax) || fild qword ptr [rax]
66480f6ec0 | movq %rax, %xmm0 | movd %rax, %xmm0 || movq xmm0, rax
f2480f2a00 | cvtsi2sdq (%rax), %xmm0 || cvtsi2sd xmm0, qword ptr [rax]
f20fc2c101 | cmpltsd %xmm1, %xmm0 || cmpsd xmm0, xmm1, 1
c5f4c2c20c | vcmpneq_oqps %ymm2, %ymm1, %ymm0 ||
660f3a44c110 | pclmullqhqdq %xmm1, %xmm0 ||
660f3814ca | blendvps %xmm0, %xmm2, %xmm1 || blendvps xmm1, xmm2
c5fd5a00 | vcvtpd2psy (%rax), %xmm0 || vcvtpd2ps xmm0, ymmword ptr [rax]
62f37d481ec906 | vpcmpnleud %zmm1, %zmm0, %k1 ||
62f174d9584001 | vaddps 4(%rax){1to16}, %zmm1, %zmm0{%k1}{z} || vaddps zmm0 {k1} {z}, zmm1, DWORD BCST [rax+4]
62f1747858c2 | vaddps {rz-sae}, %zmm2, %zmm1, %zmm0 || vaddps zmm0, zmm1, zmm2{rz-sae} | vaddps zmm0, zmm1, zmm2, {rz-sae}
62f1742858c2 | {evex} vaddps %ymm2, %ymm1, %ymm0 ||
62f2752850c2 | vpdpbusd %ymm2, %ymm1, %ymm0 ||
c4e27550c2 | {vex} vpdpbusd %ymm2, %ymm1, %ymm0 ||
8bc3 | {load} mov %ebx, %eax ||
";

#[test]
fn spellings_give_the_code_that_assemblers_do() {
    for line in SPELLINGS.trim().lines() {
        let (code, rest) = line.split_once(" | ").unwrap();
        let (att, intel) = rest.split_once("||").unwrap();
        for (syntax, texts) in [(Syntax::Att, att), (Syntax::Intel, intel)] {
            for text in texts.split_terminator('|') {
                assert_eq!(hex(&read(syntax, text).code), code, "{text}");
            }
        }
    }
}

#[test]
fn errors_name_their_cause_and_place() {
    use Syntax::{Att, Intel};
    for (syntax, text, offset, cause) in [
        (Att, "addq %rax, %rxx", 11, "unknown register `%rxx`"),
        (Att, "addq %rax", 5, "no form with 1 operand"),
        (Att, "addq %rax,", 10, "operand is missing"),
        (Att, "addq %eax, %ebx", 5, "sizes do not match"),
        (Att, "add %xmm0, %rax", 4, "takes xmm, r64"),
        (Att, "addb $300, %al", 5, "300 is out of range"),
        (Att, "mov (%rax,%rbx,3), %eax", 4, "scale must be"),
        (Att, "mov 8(%rax, %eax", 5, "missing `)`"),
        (Att, "mov (%rax,%rsp), %eax", 4, "cannot be an index"),
        (Att, "mov %ah, %r8b", 4, "REX"),
        (Att, "lock mov %eax, (%rax)", 9, "`lock`"),
        (Att, "vaddps (%rax){1to8}, %zmm1, %zmm0", 7, "that many elements"),
        (Att, "addps %xmm1, %xmm0{%k1}", 6, "a mask"),
        (Att, "add %r16, %rax", 4, "APX"),
        (Att, "mov eax, 1", 4, "needs `%`"),
        (Att, "vcvtpd2ps (%rax), %xmm0", 10, "as a suffix"),
        (Att, "42 is no code", 0, "expected an instruction"),
        (Intel, "inc [rax]", 4, "size of its memory operand"),
        (Intel, "mov eax, qword ptr [rax]", 4, "sizes do not match"),
        (Intel, "mov eax, [rax-rbx]", 9, "scale must be"),
        (Intel, "mov eax, [rax/2]", 10, "scaled and added"),
        (Intel, "mov eax, [rax+rbx+rcx]", 18, "one base and one index"),
    ] {
        let error = try_read(syntax, text).unwrap_err();
        assert!(error.offset == offset && error.message.contains(cause), "{text}: {error:?}");
    }
}

#[test]
fn branches_keep_their_target() {
    assert_eq!(read(Syntax::Att, "jne 1b").flow, Flow::Branch(Target::Label("1b".into())));
    assert_eq!(read(Syntax::Intel, "jmp 0x1132").flow, Flow::Jump(Target::Address(0x1132)));
    assert_eq!(read(Syntax::Att, "jb .-6").flow, Flow::Branch(Target::Relative(-6)));
    assert_eq!(read(Syntax::Att, "jmp *table").flow, Flow::Jump(Target::Indirect));
}

#[test]
fn a_lone_prefix_applies_to_the_next_instruction_only() {
    let mut reader = TextReader::detect("");
    let mut code = |text| reader.instruction(text, &|_| None).unwrap().map(|read| hex(&read.code));
    assert_eq!([code("rep"), code("movsb"), code("movsb")], [None, Some("f3a4".into()), Some("a4".into())]);
}

#[test]
fn syntax_is_detected_from_registers_up_to_the_first_directive() {
    for (text, syntax) in [
        ("f:\n\tmov eax, 1 # was %eax\n", Syntax::Intel),
        ("# uses rax and rbx\n\tcall si\n\tincl %eax\n", Syntax::Att),
        ("  4:\t48 01 d8\tadd    rax,rbx\n", Syntax::Intel),
        ("\tincl %eax\n.intel_syntax noprefix\ninc eax\ninc eax\n", Syntax::Att),
    ] {
        assert_eq!(TextReader::detect(text).syntax, syntax, "{text}");
    }
}

#[test]
fn unknown_mnemonics_keep_their_dependencies() {
    let effects = |text| {
        let read = read(Syntax::Att, text);
        assert!(read.guessed && read.code.is_empty());
        let names =
            |list: &[crate::isa::Access]| list.iter().map(|access| access.register.name).collect::<Vec<_>>().join(" ");
        (names(&read.reads), names(&read.writes), read.loads(), read.stores())
    };
    assert_eq!(effects("frob %rbx, %rax"), ("rbx rax".into(), "rax".into(), false, false));
    assert_eq!(effects("vaddbf16 (%rax), %ymm1, %ymm0"), ("ymm1".into(), "ymm0".into(), true, false));
    assert_eq!(effects("vfmadd231bf16 %ymm2, %ymm1, %ymm0"), ("ymm2 ymm1 ymm0".into(), "ymm0".into(), false, false));
    assert_eq!(effects("vmovfoo %ymm0, (%rax){%k1}"), ("ymm0 k1".into(), "".into(), false, true));
}

#[test]
fn mangled_statements_never_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let texts: Vec<&str> = SPELLINGS.split(['|', '\n']).filter(|text| !text.is_empty()).collect();
    let pieces: Vec<char> = "%$*()[]{},:'\"\\-+@. 0189xé".chars().collect();
    for _ in 0..20_000 {
        let mut text: Vec<char> = random.choice(&texts).unwrap().chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..=text.len());
            let end = (at + random.usize(..3)).min(text.len());
            let piece = random.choice(&pieces).copied();
            text.splice(at..end, if random.bool() { piece } else { None });
        }
        let text = String::from_iter(text);
        for syntax in [Syntax::Att, Syntax::AttBare, Syntax::Intel] {
            if let Err(error) = try_read(syntax, &text) {
                assert!(text.is_char_boundary(error.offset), "{text}: {error:?}");
            }
        }
    }
}

/// Operands for a form, with memory wherever it may stand if `in_memory`.
fn sample_arguments(parameters: &[Parameter], in_memory: bool) -> Vec<Argument> {
    let memory = |base, index, number| {
        let displacement = statement::Constant { number, symbol: None };
        Argument::Memory(Memory { base, index, scale: 1, displacement, ..Memory::default() })
    };
    let argument = |(position, &parameter): (u32, &Parameter)| match parameter {
        Parameter::RegisterOrMemory(..) if in_memory => memory(Register::RSI, Register::R9, 64),
        Parameter::Register(Register::CR0, _) => Argument::Register(Register::CR0),
        Parameter::Register(first, last) | Parameter::RegisterOrMemory(first, last) => {
            Argument::Register(last.min(first + [2, 3, 1, 5, 6][position as usize]))
        }
        Parameter::Memory if parameters[0].integer_bytes() == Some(4) => memory(Register::ESI, Register::R9D, 64),
        Parameter::Absolute => memory(Register::None, Register::None, 1 << 40),
        Parameter::Gather(bytes) => {
            memory(Register::RSI, [Register::XMM7, Register::YMM7, Register::ZMM7][bytes / 32], 64)
        }
        Parameter::Pointer(pointer, ..) => memory(pointer, Register::None, 0),
        Parameter::Immediate { stored, .. } => Argument::immediate(1 << (stored - 2)),
        Parameter::One => Argument::immediate(1),
        _ => memory(Register::RSI, Register::R9, 64),
    };
    (0..).zip(parameters).map(argument).collect()
}

/// Machine code for every form but the branches: with registers, with memory, and with all that AVX-512 adds.
fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    // Assemblers take `sal` to mean the usual encoding, `shl`.
    for code in current_codes().filter(|code| code.mnemonic() != iced_x86::Mnemonic::Sal) {
        let forms = signatures(&format!("{:?}", code.mnemonic()).to_lowercase()).unwrap();
        let form = forms.iter().find(|form| form.code == code).unwrap();
        if form.parameters.iter().any(|parameter| matches!(parameter, Parameter::Branch(_) | Parameter::Obsolete)) {
            continue;
        }
        for (in_memory, decorated) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut statement =
                Statement::parse("x", Syntax::Att, Conventions::default(), &mut Prefixes::default(), &|_| None)
                    .unwrap()
                    .unwrap();
            let arguments = sample_arguments(&form.parameters, in_memory);
            let has_memory = arguments.iter().any(|argument| matches!(argument, Argument::Memory(_)));
            let decorations = &mut statement.decorations;
            decorations.mask = if form.maskable { Register::K1 } else { Register::None };
            decorations.broadcast = decorated && has_memory && form.broadcast_bytes > 0;
            decorations.suppress_exceptions = decorated && !has_memory && form.suppresses_exceptions;
            if decorated && !has_memory && form.rounds {
                decorations.rounding = iced_x86::RoundingControl::RoundUp;
            }
            let (instruction, symbols) = encode::build(form, &arguments, &statement);
            samples.push(encode::encode(&instruction, &symbols, &statement.prefixes).unwrap().to_vec());
        }
    }
    samples.retain(|code| !decode(code).is_invalid());
    samples.sort();
    samples.dedup();
    samples
}

fn decode(code: &[u8]) -> iced_x86::Instruction {
    Decoder::new(64, code, DecoderOptions::MPX).decode()
}

/// iced-x86's formatter is the independent party: what it prints must come back as an instruction that prints the same.
#[test]
fn every_form_survives_formatting_and_reading() {
    let mut formatter = GasFormatter::new();
    let mut print = |code: &[u8]| {
        let mut text = String::new();
        formatter.format(&decode(code), &mut text);
        text
    };
    let samples = samples();
    assert!(samples.len() > 7000);
    for code in samples {
        let text = print(&code);
        assert_eq!(print(&read(Syntax::Att, &text).code), text);
    }
}
