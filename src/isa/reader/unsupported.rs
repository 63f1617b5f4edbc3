//! Names the instruction sets and languages that look like assembly that we read, and are not.
//!
//! Only statements that our readers did not know are brought here, so a sign need not rule out x86 or Arm. It must rule
//! out the other languages, which is why common mnemonics such as `add` and `beq` are in no list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    Go,
    Helium,
    Armasm,
    RiscV,
    Xtensa,
    PowerPc,
    Mips,
    S390,
    LoongArch,
    Sparc,
    WebAssembly,
    Ptx,
    AmdGpu,
    LlvmIr,
}

/// Whole mnemonics, or with a `*` their starts.
#[rustfmt::skip]
const MNEMONICS: [(Unsupported, &str); 10] = [
    (Unsupported::Helium, "le letp dls wls dlstp.* wlstp.* lctp vctp.* vpst* vpt.* vptt.* vpte.* vpsel* vpnot vldrb.* \
        vldrh.* vldrw.* vldrd.* vstrb.* vstrh.* vstrw.* vstrd.* vld20.* vld40.* vst20.* vst40.* vaddv.* vaddva.* \
        vaddlv* vmlav* vmladav* vmlaldav* vmlalv* vmlsdav* vmlsldav* vrmlaldavh* vmaxv.* vminv.* vmaxnmv.* vminnmv.* \
        vidup.* vddup.* viwdup.* vdwdup.* vmovlb.* vmovlt.* vmovnb.* vmovnt.* vqmovnb.* vqmovnt.* vmullb.* vmullt.* \
        vcmul.* vfmas.* vmlas.* vmulh.* vrmulh.* vbrsr.* vshlc"),
    (Unsupported::RiscV, "vsetvli vsetivli vle8.v vle16.v vle32.v vle64.v vse8.v vse16.v vse32.v vse64.v auipc addiw \
        slli srli srai slliw sext.w sh1add sh2add sh3add flw fsw fsd bltu bgeu c.* fmv.* fcvt.s.* fcvt.d.* csrr"),
    (Unsupported::Xtensa, "l32i l32i.n s32i s32i.n l32r l8ui l16ui l16si s8i s16i addi.n add.n mov.n movi.n addx2 \
        addx4 addx8 call0 call4 call8 callx0 callx8 retw retw.n ret.n loopnez loopgtz blti bgei beqi bnei extui"),
    (Unsupported::PowerPc, "bdnz* mtctr mflr mtlr blr lwz lwzu lwzx stw stwu stdu lfd* lfs* stfd* stfs* cmpwi cmpdi \
        cmplw* cmpld* rlwinm rldic* clrldi sldi mullw mulld mr lxv* stxv* xvmadd* xxlxor addis addic*"),
    (Unsupported::Mips, "addiu addu daddiu daddu subu dsubu lwc1 ldc1 swc1 sdc1 mtc1 mflo"),
    (Unsupported::S390, "brct* lgr lgfr lghi aghi agr agrk stmg lmg lg sllg risbg* cgij* clgij* larl brasl ltgr"),
    (Unsupported::LoongArch, "addi.d addi.w ld.d ld.w st.d st.w ldx.* ldptr.* stptr.* alsl.* slli.d bstrpick.* \
        pcalau12i jirl fld.d fld.s fst.d fst.s xvld xvst"),
    (Unsupported::WebAssembly, "local.* i32.* i64.* f32.* f64.* v128.* i32x4.* f32x4.* f64x2.* br_if end_loop end_block"),
    (Unsupported::Ptx, "ld.global.* st.global.* ld.param.* ld.shared.* setp.* cvta.* mad.lo.* fma.rn.* bra.uni"),
    (Unsupported::AmdGpu, "s_* v_* global_load_* global_store_* buffer_load_* ds_read_* ds_write_*"),
];

impl Unsupported {
    /// What a statement without label and comment shows that it is written in.
    pub fn of_statement(statement: &str) -> Option<Self> {
        let statement = statement.trim_ascii();
        let (mnemonic, operands) = statement.split_once([' ', '\t']).unwrap_or((statement, ""));
        let operands = operands.trim_ascii_start();
        if let Some(shown) = Self::of_shape(mnemonic, operands) {
            return Some(shown);
        }
        let mnemonic = mnemonic.to_ascii_lowercase();
        let matches = |name: &str| name.strip_suffix('*').map_or(name == mnemonic, |start| mnemonic.starts_with(start));
        let listed = MNEMONICS.iter().find(|(_, names)| names.split_ascii_whitespace().any(matches));
        listed.map(|&(language, _)| language).or_else(|| Self::of_registers(operands))
    }

    fn of_shape(mnemonic: &str, operands: &str) -> Option<Self> {
        let is_upper_case =
            mnemonic.starts_with(|c: char| c.is_ascii_uppercase()) && !mnemonic.contains(char::is_lowercase);
        let has_go_address = ["(SB)", "(FP)", "(SP)", "(AX)", "(BX)", "(CX)", "(DX)", "(SI)", "(DI)", "(R"]
            .iter()
            .any(|address| operands.contains(address));
        let has_go_constant = operands.starts_with('$') && operands.contains(',') && !operands.contains('%');
        let is_armasm_area = mnemonic.eq_ignore_ascii_case("area") && operands.contains(',');
        let is_armasm_word =
            ["PROC", "FUNCTION", "ENDP", "ENDFUNC", "MEND"].iter().any(|word| mnemonic == *word || operands == *word);
        if is_upper_case && (has_go_address || has_go_constant) {
            Some(Self::Go)
        } else if is_armasm_area
            || is_armasm_word
            || mnemonic.starts_with('|') && mnemonic.len() > 2 && mnemonic.ends_with('|')
        {
            Some(Self::Armasm)
        } else if mnemonic.starts_with('%') && operands.starts_with("= ")
            || mnemonic == "br" && (operands.starts_with("label ") || operands.starts_with("i1 "))
        {
            Some(Self::LlvmIr)
        } else {
            None
        }
    }

    fn of_registers(operands: &str) -> Option<Self> {
        operands.split(|c: char| " \t,()[]".contains(c)).find_map(|word| {
            let bank = word.trim_end_matches(|c: char| c.is_ascii_digit());
            match bank {
                _ if bank.len() == word.len() => None,
                "a" | "t" | "fa" | "ft" | "fs" => Some(Self::RiscV),
                "%o" | "%i" | "%l" | "%g" => Some(Self::Sparc),
                "%rd" | "%p" => Some(Self::Ptx),
                _ => None,
            }
        })
    }

    /// Whether this language's statements are taken for `other`'s when only their registers or common mnemonics show.
    pub fn is_mistaken_for(self, other: Self) -> bool {
        self == Self::Xtensa && other == Self::RiscV
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Go => "Go assembly (Plan 9 syntax)",
            Self::Helium => "Armv8.1-M code with Helium (MVE) or low-overhead loops",
            Self::Armasm => "armasm syntax",
            Self::RiscV => "RISC-V assembly",
            Self::Xtensa => "Xtensa assembly",
            Self::PowerPc => "PowerPC assembly",
            Self::Mips => "MIPS assembly",
            Self::S390 => "s390x assembly",
            Self::LoongArch => "LoongArch assembly",
            Self::Sparc => "SPARC assembly",
            Self::WebAssembly => "WebAssembly",
            Self::Ptx => "NVIDIA PTX",
            Self::AmdGpu => "AMDGPU assembly",
            Self::LlvmIr => "LLVM IR",
        }
    }
}
