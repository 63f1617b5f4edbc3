//! SSE, AVX and AVX-512 instructions, on vectors and on scalar floats.

use super::two_operand;
use crate::isa::operation::stem_of;
use crate::isa::x86::X86;
use crate::isa::x86::operation::{ELEMENTS, FLOAT, PACKED};
use crate::isa::{Arg, Asm, Inexpressible, Opcode, Printing, Register, RegisterFile, Selector, Shape, args};

pub fn select(
    mut selector: Selector,
    opcode: Opcode,
    shape: Shape,
    to: &Arg,
    sources: &[Arg],
) -> Result<Vec<Asm>, Inexpressible> {
    let is_upper = |operand: &Arg| operand.register().is_some_and(|register| X86.number_of(register) >= 16);
    let evex = shape.bits == 512 || is_upper(to) || sources.iter().any(is_upper);
    selector.vex |= evex || shape.bits > 128 || opcode.is_fused();
    Vectors { selector, shape, evex }.select(opcode, to, sources)
}

/// The products of four 32-bit lanes with SSE2 alone, which multiplies two at a time: the odd ones, then the even ones.
pub fn product_by_halves(
    selector: Selector,
    to: &Arg,
    [a, b]: [&Arg; 2],
    [odd, even]: [Register; 2],
) -> Result<Vec<Asm>, Inexpressible> {
    let vectors = Vectors { selector, shape: Shape::vector(128, 32, false), evex: false };
    Ok(vec![
        vectors.asm("pshufd", args![odd, a, 0xf5])?,
        vectors.asm("pshufd", args![even, b, 0xf5])?,
        vectors.asm("pmuludq", args![odd, even])?,
        vectors.asm("movdqa", args![even, a])?,
        vectors.asm("pmuludq", args![even, b])?,
        vectors.asm("shufps", args![even, odd, 0x88])?,
        vectors.asm("pshufd", args![to, even, 0xd8])?,
    ])
}

/// Mnemonics are given to its methods without their `v`.
#[derive(Clone, Copy)]
struct Vectors {
    selector: Selector,
    shape: Shape,
    evex: bool,
}

impl Vectors {
    fn select(self, opcode: Opcode, to: &Arg, sources: &[Arg]) -> Result<Vec<Asm>, Inexpressible> {
        let Self { selector, shape, .. } = self;
        let single = match (opcode, sources) {
            (Opcode::Move, [from]) => self.asm(&self.copy(from.is_memory() || to.is_memory()), args![to, from])?,
            (Opcode::Zero, _) => {
                // Writing the low lanes clears the rest.
                let low = self.low();
                low.in_place(&low.mnemonic(Opcode::Xor)?, to, to)?
            }
            (Opcode::One, _) if shape.float => return self.one(to),
            (Opcode::Transfer, [from]) => self.transfer(to, from)?,
            (Opcode::Broadcast, [from]) => return self.spread(to, from),
            (Opcode::Sqrt, [from]) if shape.is_scalar() => self.in_place(&self.mnemonic(opcode)?, to, from)?,
            (Opcode::Sqrt, [from]) => self.asm(&self.mnemonic(opcode)?, args![to, from])?,
            (Opcode::Fma | Opcode::Fnma | Opcode::Fms, [a, b, c]) if shape.float => {
                return self.fused(opcode, to, [a, b, c]);
            }
            (Opcode::Compare | Opcode::One, _) => return Err(Inexpressible::NoInstruction(opcode)),
            (_, [a, b]) if selector.vex => return self.three_operand(opcode, to, a, b),
            _ => return two_operand(selector, opcode, &self.mnemonic(opcode)?, shape, to, sources),
        };
        Ok(vec![single])
    }

    fn prefixed(self, mnemonic: &str) -> String {
        if self.selector.vex { format!("v{mnemonic}") } else { mnemonic.into() }
    }

    fn asm(self, mnemonic: &str, operands: Vec<Arg>) -> Result<Asm, Inexpressible> {
        self.selector.uniform(&self.prefixed(mnemonic), self.shape, operands)
    }

    /// `to = to op source`
    fn in_place(self, mnemonic: &str, to: &Arg, source: &Arg) -> Result<Asm, Inexpressible> {
        self.asm(mnemonic, if self.selector.vex { args![to, to, source] } else { args![to, source] })
    }

    fn element_letter(self, opcode: Opcode) -> Result<char, Inexpressible> {
        let found = ELEMENTS.iter().find(|(_, bits)| *bits == self.shape.element);
        found.map(|&(letter, _)| letter).ok_or(Inexpressible::NoInstruction(opcode))
    }

    fn float_suffix(self, scalar: bool) -> String {
        format!("{}{}", if scalar { 's' } else { 'p' }, if self.shape.element == 64 { 'd' } else { 's' })
    }

    fn mnemonic(self, opcode: Opcode) -> Result<String, Inexpressible> {
        if self.shape.float {
            let suffix = self.float_suffix(self.shape.is_scalar() && !opcode.is_bitwise());
            Ok(format!("{}{suffix}", stem_of(FLOAT, opcode)?))
        } else if opcode.is_bitwise() {
            Ok(format!("{}{}", stem_of(PACKED, opcode)?, if self.evex { "d" } else { "" }))
        } else {
            Ok(format!("{}{}", stem_of(PACKED, opcode)?, self.element_letter(opcode)?))
        }
    }

    fn copy(self, accesses_memory: bool) -> String {
        // EVEX has no plain `vmovdqa`, and a float's copy does the same.
        let as_floats = self.shape.float || self.evex;
        match self.shape.bits {
            32 if accesses_memory => "movss".into(),
            64 if accesses_memory => "movsd".into(),
            _ if accesses_memory && as_floats => format!("movu{}", self.float_suffix(false)),
            _ if accesses_memory => "movdqu".into(),
            _ if as_floats => format!("mova{}", self.float_suffix(false)),
            _ => "movdqa".into(),
        }
    }

    /// The bits of 1.0 are a run of ones, which two shifts cut from a register that is all ones.
    fn one(self, to: &Arg) -> Result<Vec<Asm>, Inexpressible> {
        if self.shape.bits == 256 && !self.evex {
            // Only AVX2 has these instructions at this width.
            let mut code = self.low().one(to)?;
            code.push(self.repeat_low_half(to)?);
            return Ok(code);
        }
        let (ones, letter) = if self.shape.element == 64 { (10, 'q') } else { (7, 'd') };
        let fill =
            if self.evex { self.asm("pternlogd", args![to, to, to, 0xff])? } else { self.in_place("pcmpeqd", to, to)? };
        let left =
            self.in_place(&format!("psll{letter}"), to, &Arg::Immediate(i64::from(self.shape.element) - ones))?;
        let right = self.in_place(&format!("psrl{letter}"), to, &Arg::Immediate(2))?;
        Ok(vec![fill, left, right])
    }

    fn element(self) -> Shape {
        Shape { bits: self.shape.element, ..self.shape }
    }

    fn transfer(self, to: &Arg, from: &Arg) -> Result<Asm, Inexpressible> {
        let shaped = |operand: &Arg| {
            let shape = if is_general(operand) { Shape::general(self.shape.element.max(32)) } else { self.element() };
            self.selector.shaped(operand, shape)
        };
        let mnemonic = self.prefixed(if self.shape.element == 64 { "movq" } else { "movd" });
        Ok(Asm::new(self.selector.syntax, mnemonic, vec![shaped(to)?, shaped(from)?]))
    }

    /// A broadcast that needs no later extension than arithmetic on the same vectors does.
    fn spread(self, to: &Arg, from: &Arg) -> Result<Vec<Asm>, Inexpressible> {
        let Self { selector, shape, evex } = self;
        let is_direct = evex || shape.element < 32 || !shape.float && shape.bits > 128;
        let mut code = Vec::new();
        let mut from = from;
        if is_general(from) {
            code.push(self.transfer(to, from)?);
            from = to;
        } else if from.is_memory() && !is_direct && !(selector.vex && shape.float) {
            code.extend(selector.copy(self.element(), to, from)?);
            from = to;
        }
        if is_direct || from.is_memory() {
            code.push(self.broadcast(to, from)?);
            return Ok(code);
        }
        code.push(self.low().asm("pshufd", args![to, from, if shape.element == 64 { 0x44 } else { 0 }])?);
        if shape.bits > 128 {
            code.push(self.repeat_low_half(to)?);
        }
        Ok(code)
    }

    fn low(self) -> Self {
        Self { shape: Shape { bits: 128, ..self.shape }, ..self }
    }

    fn repeat_low_half(self, to: &Arg) -> Result<Asm, Inexpressible> {
        let (whole, half) = (self.selector.shaped(to, self.shape)?, self.selector.shaped(to, self.low().shape)?);
        Ok(Asm::new(self.selector.syntax, "vinsertf128", args![&whole, &whole, half, 1]))
    }

    fn broadcast(self, to: &Arg, from: &Arg) -> Result<Asm, Inexpressible> {
        let Self { selector, shape, .. } = self;
        let mnemonic = if !shape.float {
            format!("vpbroadcast{}", self.element_letter(Opcode::Broadcast)?)
        } else if shape.element == 64 && shape.bits == 128 {
            "vmovddup".into()
        } else {
            format!("vbroadcast{}", self.float_suffix(true))
        };
        let operands = vec![selector.shaped(to, shape)?, selector.shaped(from, self.element())?];
        Ok(Asm::new(selector.syntax, mnemonic, operands))
    }

    /// Only the last operand can be in memory.
    fn three_operand(self, opcode: Opcode, to: &Arg, a: &Arg, b: &Arg) -> Result<Vec<Asm>, Inexpressible> {
        let mnemonic = self.mnemonic(opcode)?;
        if !a.is_memory() {
            return Ok(vec![self.asm(&mnemonic, args![to, a, b])?]);
        }
        if opcode.is_associative() && !b.is_memory() {
            return Ok(vec![self.asm(&mnemonic, args![to, b, a])?]);
        }
        if b.is(to) {
            return Err(Inexpressible::OverwritesSource);
        }
        Ok(vec![self.asm(&self.copy(true), args![to, a])?, self.asm(&mnemonic, args![to, to, b])?])
    }

    /// `a × b + c`. The destination must be one of the sources, and the digits of the mnemonic say which.
    fn fused(self, opcode: Opcode, to: &Arg, [a, b, c]: [&Arg; 3]) -> Result<Vec<Asm>, Inexpressible> {
        let (a, b) = if b.is(to) || a.is_memory() { (b, a) } else { (a, b) };
        let mut code = Vec::new();
        let (order, operands) = if c.is(to) {
            ("231", args![to, a, b])
        } else if a.is(to) && b.is_memory() {
            ("132", args![to, c, b])
        } else if a.is(to) {
            ("213", args![to, b, c])
        } else {
            code.push(self.asm(&self.copy(c.is_memory() || to.is_memory()), args![to, c])?);
            ("231", args![to, a, b])
        };
        if operands[1].is_memory() {
            return Err(Inexpressible::NoInstruction(opcode));
        }
        let mnemonic = format!("{}{order}{}", stem_of(FLOAT, opcode)?, self.float_suffix(self.shape.is_scalar()));
        code.push(self.asm(&mnemonic, operands)?);
        Ok(code)
    }
}

fn is_general(operand: &Arg) -> bool {
    operand.register().is_some_and(|register| register.file == RegisterFile::General)
}
