//! The x86 back end: an instruction with other registers, and the few instructions that probes need around it.

use iced_x86::{
    CpuidFeature, Decoder, Formatter, GasFormatter, Mnemonic, OpCodeOperandKind as Kind, OpKind, Register as Iced,
    RflagsBits,
};

use super::Unprobeable;
use crate::isa::{Convention, Reg};
use crate::isa::{Instruction, Isa, Register, RegisterFile, RegisterFile::*};

pub const ISA: Isa = Isa::X86;
pub const NOP: &str = "nop";
/// As a base these need a displacement, which makes another form of `lea`.
pub const ODD_BASES: [Reg; 2] = [Reg { file: General, number: 5 }, Reg { file: General, number: 13 }];

/// Besides the extensions that models list, those whose instructions only compute.
const COMPUTING: &[CpuidFeature] = {
    use CpuidFeature::*;
    &[
        INTEL8086, INTEL186, INTEL386, INTEL486, X64, CMOV, SSE, SSE2, SSE3, SSSE3, SSE4_1, SSE4_2, POPCNT, AES,
        PCLMULQDQ, BMI1,
    ]
};

/// Those among them that do more.
const SPECIAL: &[Mnemonic] = {
    use Mnemonic::*;
    &[Rdrand, Rdseed, Std, Cld, Lar, Lsl, Sldt, Smsw, Str]
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Operand(u32),
    Base,
    Index,
}

/// An instruction with holes for its registers.
#[derive(Clone, Debug)]
pub struct Template {
    iced: iced_x86::Instruction,
    holes: Vec<(Field, RegisterFile)>,
    accesses_memory: bool,
}

impl Template {
    /// The error says why the form cannot be probed.
    pub fn new(instruction: &Instruction) -> Result<Self, Unprobeable> {
        let mut iced = Decoder::new(64, &instruction.code, 0).decode();
        if iced.is_invalid() {
            return Err(Unprobeable::Unencodable);
        }
        let computes =
            !instruction.extensions.is_empty() || iced.cpuid_features().iter().all(|it| COMPUTING.contains(it));
        if !computes || SPECIAL.contains(&iced.mnemonic()) || iced.is_privileged() {
            return Err(Unprobeable::NotComputation);
        }
        let explicit = (0..iced.op_count()).any(|index| iced.op_kind(index) == OpKind::Memory);
        let accesses_memory = !instruction.memory.is_empty();
        if iced.is_vsib() || iced.is_stack_instruction() || instruction.memory.len() > usize::from(explicit) {
            return Err(Unprobeable::UnusualAccess);
        }
        let mut holes = Vec::new();
        for index in (0..iced.op_count()).filter(|&index| iced.op_kind(index) == OpKind::Register) {
            let file = file_of(iced.op_register(index)).ok_or(Unprobeable::UnusualOperand)?;
            if iced.op_code().op_kind(index) != Kind::cl {
                holes.push((Field::Operand(index), file));
            }
        }
        if accesses_memory {
            iced.set_segment_prefix(Iced::None);
            iced.set_memory_base(Iced::RAX);
            iced.set_memory_index(Iced::None);
            iced.set_memory_index_scale(1);
            iced.set_memory_displ_size(1);
        }
        let address = [(Field::Base, iced.memory_base()), (Field::Index, iced.memory_index())];
        holes.extend(address.into_iter().filter(|(_, it)| explicit && it.is_gpr()).map(|(field, _)| (field, General)));
        if iced.op_mask() != Iced::None {
            iced.set_op_mask(Iced::K1);
        }
        Ok(Self { iced, holes, accesses_memory })
    }

    pub fn holes(&self) -> impl Iterator<Item = RegisterFile> {
        self.holes.iter().map(|&(_, file)| file)
    }

    pub fn is_index(&self, hole: usize) -> bool {
        self.holes[hole].0 == Field::Index
    }

    /// Registers that no instruction uses implicitly, one for each hole.
    pub fn distinct_registers(&self) -> Vec<Reg> {
        self.holes().zip(0..).map(|(file, n)| Reg { file, number: n + if file == General { 8 } else { 2 } }).collect()
    }

    /// An access goes to the `element`th item of an array.
    pub fn write(&self, registers: &[Reg], element: usize) -> String {
        let mut iced = self.iced;
        for (&(field, _), register) in self.holes.iter().zip(registers) {
            match field {
                Field::Operand(index) => iced.set_op_register(index, like(iced.op_register(index), register.number)),
                Field::Base => iced.set_memory_base(like(iced.memory_base(), register.number)),
                Field::Index => iced.set_memory_index(like(iced.memory_index(), register.number)),
            }
        }
        if self.accesses_memory {
            iced.set_memory_displacement64((element * iced.memory_size().size()) as u64);
        }
        let mut formatter = GasFormatter::new();
        formatter.options_mut().set_rip_relative_addresses(true);
        let mut text = String::new();
        formatter.format(&iced, &mut text);
        text
    }

    /// The same operation on a register in place of memory.
    pub fn without_memory(&self) -> Option<String> {
        let mut iced = self.iced;
        let index = (0..iced.op_count()).find(|&index| iced.op_kind(index) == OpKind::Memory)?;
        let register = match iced.op_code().op_kind(index) {
            Kind::r8_or_mem => Iced::R15L,
            Kind::r16_or_mem => Iced::R15W,
            Kind::r32_or_mem => Iced::R15D,
            Kind::r64_or_mem => Iced::R15,
            Kind::xmm_or_mem => Iced::XMM15,
            Kind::ymm_or_mem => Iced::YMM15,
            Kind::zmm_or_mem => Iced::ZMM15,
            Kind::k_or_mem => Iced::K7,
            _ => return None,
        };
        iced.set_op_kind(index, OpKind::Register);
        iced.set_op_register(index, register);
        iced.set_is_broadcast(false);
        iced.set_has_lock_prefix(false);
        Some(Self { iced, accesses_memory: false, holes: self.holes.clone() }.write(&self.distinct_registers(), 0))
    }

    /// The groups of flags that can carry a chain, best first: those that it leaves undefined may keep their old value.
    pub fn flags(&self) -> impl Iterator<Item = &'static str> {
        let defined = self.iced.rflags_read() | (self.iced.rflags_modified() & !self.iced.rflags_undefined());
        let groups = [(RflagsBits::ZF, "ZF"), (RflagsBits::CF, "CF"), (RflagsBits::OF, "OF")];
        let undefined = groups.into_iter().filter(move |(bit, _)| defined & bit == 0);
        groups.into_iter().filter(move |(bit, _)| defined & bit != 0).chain(undefined).map(|(_, name)| name)
    }

    /// Whether its helpers must be VEX-encoded, since mixing those with SSE stalls some CPUs.
    pub fn is_vex(&self) -> bool {
        self.iced.encoding() != iced_x86::EncodingKind::Legacy
    }
}

fn file_of(register: Iced) -> Option<RegisterFile> {
    let files = [(register.is_gpr(), General), (register.is_vector_register(), Vector), (register.is_k(), Mask)];
    files.into_iter().find_map(|(is, file)| is.then_some(file))
}

/// The register of this number and the width of `model`.
fn like(model: Iced, number: u8) -> Iced {
    // ah to bh stand between bl and spl.
    let skipped = if model.is_gpr8() && number >= 4 { 4 } else { 0 };
    model.base() + u32::from(number + skipped)
}

fn name(register: Reg, bits: u16) -> String {
    (Convention::of(ISA).name)(register, bits)
}

/// The whole register that `part` belongs to, if the pool knows its file.
pub fn whole(part: Register) -> Option<Reg> {
    let is_named =
        |&register: &Reg| [8, 16, 32, 64, 256, 512].iter().any(|&bits| name(register, bits)[1..] == *part.name);
    (0..16).map(|number| Reg { file: part.file, number }).find(is_named)
}

/// Makes a register independent of its past without using a port. A general one resets the flags too.
pub fn zero(register: Reg, vex: bool) -> String {
    let it = name(register, 32);
    match register.file {
        General => format!("xor {it}, {it}"),
        Mask => format!("kxorw {it}, {it}, {it}"),
        _ if vex => format!("vpxor {it}, {it}, {it}"),
        _ => format!("pxor {it}, {it}"),
    }
}

/// Where a bridge starts or ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Storage {
    Register(Reg),
    /// A group of flags, by name.
    Flag(&'static str),
}

/// Makes the general register `to` depend on `from`. `constant` is a general register that nothing writes.
pub fn to_general(from: Storage, to: Reg, constant: Reg, vex: bool) -> String {
    let v = if vex { "v" } else { "" };
    match from {
        Storage::Register(from @ Reg { file: General, .. }) => format!("movslq {}, {}", name(from, 32), name(to, 64)),
        Storage::Register(from @ Reg { file: Mask, .. }) => format!("kmovw {}, {}", name(from, 16), name(to, 32)),
        Storage::Register(from) => format!("{v}movq {}, {}", name(from, 128), name(to, 64)),
        Storage::Flag(flag) => {
            let condition = [("CF", "b"), ("OF", "o")].iter().find(|(it, _)| *it == flag).map_or("e", |&(_, it)| it);
            format!("cmov{condition} {}, {}", name(constant, 64), name(to, 64))
        }
    }
}

/// Makes `to` depend on the general register `from`.
pub fn from_general(from: Reg, to: Storage, vex: bool) -> String {
    match to {
        Storage::Register(to @ Reg { file: General, .. }) => to_general(Storage::Register(from), to, from, vex),
        Storage::Register(to @ Reg { file: Mask, .. }) => format!("kmovw {}, {}", name(from, 32), name(to, 16)),
        Storage::Register(to) => format!("{}movq {}, {}", if vex { "v" } else { "" }, name(from, 64), name(to, 128)),
        Storage::Flag(_) => format!("test {0}, {0}", name(from, 64)),
    }
}

pub fn close_loop(counter: Reg, label: &str) -> [String; 2] {
    [format!("dec {}", name(counter, 64)), format!("jne {label}")]
}

pub fn load_through_itself(pointer: Reg) -> String {
    format!("mov ({0}), {0}", name(pointer, 64))
}

/// A plain load, a plain store and a move for a register class.
pub fn transfers(class: &str) -> [String; 3] {
    let (mnemonic, a, b) = match class {
        "gpr" => ("mov", "%r8".to_owned(), "%r9".to_owned()),
        "xmm" => ("movaps", "%xmm1".to_owned(), "%xmm2".to_owned()),
        _ => ("vmovaps", format!("%{class}1"), format!("%{class}2")),
    };
    [format!("{mnemonic} (%rax), {a}"), format!("{mnemonic} {a}, (%rax)"), format!("{mnemonic} {a}, {b}")]
}

pub const CLASSES: [&str; 4] = ["gpr", "xmm", "ymm", "zmm"];

/// Simple instructions on registers of one of [`CLASSES`], which between them tell a core's ports apart.
pub fn blockers(class: &str) -> Vec<String> {
    if class == "gpr" {
        let all = ["cmp %r8, %r9", "bt $3, %r8", "imul $3, %r8, %r9", "cmovb %r8, %r9", "pdep %r8, %r9, %r10"];
        return all.map(String::from).into();
    }
    let binary = ["vpaddd", "vpaddsw", "vpmullw", "vaddps", "vmulps", "vpunpcklbw"];
    let binary = binary.map(|mnemonic| format!("{mnemonic} %{class}1, %{class}2, %{class}3"));
    let unary = ["vpslld $3,", "vcvtdq2ps"].map(|start| format!("{start} %{class}1, %{class}2"));
    binary.into_iter().chain(unary).collect()
}

/// One instruction of each form of any CPU that `is_wanted`. Each kind of address makes another `lea`.
pub fn samples(is_wanted: impl Fn(&Instruction) -> bool) -> impl Iterator<Item = String> {
    let samples = crate::isa::all_x86_samples().into_iter();
    let addresses = ["8(%r8)", "(%r8,%r9)", "8(%r8,%r9)", "(%r8,%r9,4)", "8(%r8,%r9,4)", "8(,%r9,4)"].into_iter();
    let sums = addresses.flat_map(|address| ["%r10d", "%r10"].map(|sum| format!("lea {address}, {sum}")));
    samples.filter(move |sample| is_wanted(&sample.instruction)).map(|sample| sample.text).chain(sums)
}
