# Written by `workbench model derive --arch a57-a32`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for cortex-a57, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Arm Cortex-A57 (32-bit)
arch_code: a57-a32
isa: arm
extensions: [base, acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]
ports: [B, I0, I1, L, M, S, W, X]
store_slots: 0
load_latency: {d: 5, r: 4, s: 5}
load_throughput: []
load_throughput_default: [[1, [L]]]
store_throughput: []
store_throughput_default: [[1, [S]]]
instruction_forms:
- name: [adc, adcs, add, adds, and, ands, bic, bics, eor, eors, orr, orrs, rsb, rsbs, rsc, rscs, sbc, sbcs, sub, subs]
  operands: [r, r, r, asr|lsr|ror|rrx|asr=r|lsl=1|lsl=2|lsl=3|lsl=4|lsl=r|lsl>4|lsr=r|ror=r]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [adc, adcs, add, adds, and, ands, asr, bic, bics, eor, eors, lsl, lsr, orr, orrs, ror, rsb, rsbs, rsc, rscs,
    sbc, sbcs, sub, subs]
  operands: [r, r, r|imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [adc, adcs, add, adds, and, ands, bic, bics, eor, eors, orr, orrs, rsb, rsbs, rsc, rscs, sbc, sbcs, sub, subs]
  operands: [r/cond, r, r, asr=r|lsl=r|lsr=r|ror=r]
  latency: 2
  port_pressure: [[1, [I0, I1]]]
- name: adr
  operands: [r, imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [aesd, aese, aesimc, aesmc, sha1h, sha1su1, sha256su0]
  operands: [q, q]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [asr, asrs, lsl, lsls, lsr, lsrs, ror, rors, sel]
  operands: [r/cond, r, r]
  latency: 2
  port_pressure: [[1, [I0, I1]]]
- name: [asrs, lsls, lsrs, rors]
  operands: [r, r, r|imm]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [b, beq, bge, bgt, bhi, bhs, ble, blo, bls, blt, bmi, bne, bpl, bvc, bvs]
  operands: [label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: bfc
  operands: [r, imm, imm]
  latency: 2
  port_pressure: [[1, [M]]]
- name: bfi
  operands: [r, r, imm, imm]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [bkpt, clrex, cpsid, cpsie, csdb, dbg, dmb, dsb, hint, hlt, hvc, isb, nop, pssbb, sev, sevl, smc, ssbb, svc,
    udf, wfe, wfi, yield]
  operands: []
  latency: 0
  port_pressure: []
- name: [bl, blx]
  operands: [label]
  latency: 1
  port_pressure: [[1, [B]], [1, [I0, I1]]]
- name: blx
  operands: [r]
  latency: 2
  port_pressure: [[1, [B]], [1, [I0, I1]]]
- name: [bx, bxj]
  operands: [r]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [clz, rbit, rev, rev16, revsh, rrx, sxtb, sxth, uxtb, uxth]
  operands: [r, r]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cmn, cmp, mvns, teq, tst]
  operands: [r, r, asr|lsr|ror|rrx|asr=r|lsl=1|lsl=2|lsl=3|lsl=4|lsl=r|lsl>4|lsr=r|ror=r]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [cmn, cmp, mov, movs, mvn, mvns, teq, tst]
  operands: [r, r|imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cmn, cmp, mvn, mvns, teq, tst]
  operands: [r/cond, r, asr=r|lsl=r|lsr=r|ror=r]
  latency: 2
  port_pressure: [[1, [I0, I1]]]
- name: [crc32b, crc32cb, crc32ch, crc32cw, crc32h, crc32w]
  operands: [r, r, r]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [ldm, ldmdb]
  operands: [r*11|r*12, mem/offset]
  latency: 8
  port_pressure: [[12, [L]]]
  slots: 6
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*11|r*12, mem/post]
  latency: 8
  port_pressure: [[12, [I0, I1]], [12, [L]]]
  slots: 6
- name: ldm
  operands: [r*11/cond, mem/offset]
  latency: 9
  port_pressure: [[12, [I0, I1]], [12, [L]]]
  slots: 6
- name: [ldm, ldmda, ldmdb]
  operands: [r*13, mem/offset]
  latency: 9
  port_pressure: [[14, [L]]]
  slots: 7
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*13|r*14, mem/post]
  latency: 9
  port_pressure: [[14, [I0, I1]], [14, [L]]]
  slots: 7
- name: [ldm, ldmda, ldmdb]
  operands: [r*14, mem/offset]
  latency: 10
  port_pressure: [[14, [I0, I1]], [14, [L]]]
  slots: 7
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*15|r*16, mem/offset]
  latency: 11
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 8
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*16, mem/post]
  latency: 10
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 8
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*2, mem/offset]
  latency: 3
  port_pressure: [[2, [L]]]
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*2, mem/post]
  latency: 3
  port_pressure: [[2, [I0, I1]], [2, [L]]]
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*3|r*4, mem/offset]
  latency: 4
  port_pressure: [[4, [L]]]
  slots: 2
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*3|r*4, mem/post]
  latency: 4
  port_pressure: [[4, [I0, I1]], [4, [L]]]
  slots: 2
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*5|r*6, mem/offset]
  latency: 5
  port_pressure: [[6, [L]]]
  slots: 3
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*5|r*6, mem/post]
  latency: 5
  port_pressure: [[6, [I0, I1]], [6, [L]]]
  slots: 3
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*7|r*8, mem/offset]
  latency: 6
  port_pressure: [[8, [L]]]
  slots: 4
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*7|r*8, mem/post]
  latency: 6
  port_pressure: [[8, [I0, I1]], [8, [L]]]
  slots: 4
- name: [ldm, ldmda]
  operands: [r*9|r*10, mem/offset]
  latency: 7
  port_pressure: [[10, [L]]]
  slots: 5
- name: [ldm, ldmda, ldmdb, ldmib]
  operands: [r*9|r*10, mem/post]
  latency: 7
  port_pressure: [[10, [I0, I1]], [10, [L]]]
  slots: 5
- name: [ldmda, ldmib]
  operands: [r*11, mem/offset]
  latency: 8
  port_pressure: [[12, [L]]]
  slots: 6
- name: [ldmda, ldmib]
  operands: [r*12, mem/offset]
  latency: 9
  port_pressure: [[12, [I0, I1]], [12, [L]]]
  slots: 6
- name: [ldmdb, ldmib]
  operands: [r*10, mem/offset]
  latency: 8
  port_pressure: [[10, [I0, I1]], [10, [L]]]
  slots: 5
- name: [ldmdb, ldmib]
  operands: [r*9, mem/offset]
  latency: 7
  port_pressure: [[10, [L]]]
  slots: 5
- name: ldmib
  operands: [r*13|r*14, mem/offset]
  latency: 10
  port_pressure: [[14, [I0, I1]], [14, [L]]]
  slots: 7
- name: ldmib
  operands: [r*8/cond, mem/offset]
  latency: 7
  port_pressure: [[8, [I0, I1]], [8, [L]]]
  slots: 4
- name: ldr
  operands: [r, mem/pre|mem/post|mem/pre/r|mem/post/r|mem/post/r/scaled]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldr
  operands: [r, mem/r/scaled|mem/pre/r/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrb
  operands: [r, mem/pre|mem/post|mem/pre/r|mem/post/r|mem/pre/r/scaled|mem/post/r/scaled]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrb
  operands: [r, mem/r/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: [ldrbt, ldrh, ldrht, ldrsb, ldrsbt, ldrsh, ldrsht, ldrt]
  operands: [r, mem/post|mem/post/r]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: [ldrbt, ldrt]
  operands: [r, mem/post/r/scaled]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [M]]]
- name: ldrd
  operands: [r, r, mem/post|mem/pre/r|mem/post/r]
  latency: 4
  port_pressure: [[2, [I0, I1]], [2, [L]]]
- name: ldrd
  operands: [r, r, mem/pre]
  latency: 5
  port_pressure: [[2, [I0, I1]], [2, [L]]]
- name: ldrd
  operands: [r, r, mem/r|mem/offset]
  latency: 4
  port_pressure: [[2, [L]]]
- name: mcr
  operands: [imm, imm, r, imm, imm, imm]
  latency: 0
  port_pressure: []
- name: [mcrr, mrrc]
  operands: [imm, imm, r, r, imm]
  latency: 0
  port_pressure: []
- name: [mla, mlas, mls, smlabb, smlabt, smlad, smladx, smlatb, smlatt, smlawb, smlawt, smlsd, smlsdx, smmla, smmlar,
    smmls, smmlsr, usada8]
  operands: [r, r, r, r]
  latency: 3
  port_pressure: [[1, [M]]]
- name: movt
  operands: [r, imm]
  latency: 2
  port_pressure: [[1, [M]]]
- name: mrc
  operands: [imm, imm, r|imm, imm, imm, imm]
  latency: 0
  port_pressure: []
- name: mrs
  operands: [r, imm]
  latency: 0
  port_pressure: []
- name: msr
  operands: [imm, r|imm]
  latency: 0
  port_pressure: []
- name: [mul, muls, smmul, smmulr, smuad, smuadx, smulbb, smulbt, smultb, smultt, smulwb, smulwt, smusd, smusdx, usad8]
  operands: [r, r, r]
  latency: 3
  port_pressure: [[1, [M]]]
- name: mvn
  operands: [r, r, asr|lsr|ror|rrx|asr=r|lsl=1|lsl=2|lsl=3|lsl=4|lsl=r|lsl>4|lsr=r|ror=r]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [orn, orns]
  operands: [r, r, imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [pkhbt, qadd, qadd16, qadd8, qsub, qsub16, qsub8, shadd16, shadd8, shsub16, shsub8, sxtab, sxtah, uhadd16,
    uhadd8, uhsub16, uhsub8, uqadd16, uqadd8, uqsub16, uqsub8, uxtab, uxtah]
  operands: [r, r, r]
  latency: 2
  port_pressure: [[1, [M]]]
- name: pkhbt
  operands: [r, r, r, lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: pkhtb
  operands: [r, r, r, asr]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [pld, pldw, pli]
  operands: [mem/r|mem/offset|mem/r/scaled]
  latency: 4
  port_pressure: [[1, [L]]]
- name: [qasx, qdadd, qdsub, qsax, sasx, shasx, shsax, ssax, uasx, uhasx, uhsax, uqasx, uqsax, usax]
  operands: [r, r, r]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [M]]]
- name: [rrxs, sxtb16, uxtb16]
  operands: [r, r]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [sadd16, sadd8, ssub16, ssub8, uadd16, uadd8, usub16, usub8]
  operands: [r, r, r]
  latency: 2
  port_pressure: [[1, [I0, I1]], [1, [M]]]
- name: [sadd16, sadd8, ssub16, ssub8, uadd16, uadd8, usub16, usub8]
  operands: [r/cond, r, r]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [M]]]
- name: [sasx, ssax, uasx, usax]
  operands: [r/cond, r, r]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [M]]]
- name: [sbfx, ubfx]
  operands: [r, r, imm, imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [sdiv, udiv]
  operands: [r, r, r]
  latency: 20
  port_pressure: [[20, [M]]]
- name: sel
  operands: [r, r, r]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [sha1c, sha1m, sha1p, sha256h, sha256h2, sha256su1]
  operands: [q, q, q]
  latency: 6
  port_pressure: [[2, [W]]]
- name: sha1su0
  operands: [q, q, q]
  latency: 6
  port_pressure: [[2, [W, X]]]
- name: [smlal, smlalbb, smlalbt, smlald, smlaldx, smlaltb, smlaltt, smlsld, smlsldx, smull, smulls, umaal, umlal,
    umull]
  operands: [r, r, r, r]
  latency: 4
  port_pressure: [[2, [M]]]
- name: [smlals, umlals, umulls]
  operands: [r, r, r, r]
  latency: 5
  port_pressure: [[2, [I0, I1]], [2, [M]]]
- name: [ssat, ssat16, usat, usat16]
  operands: [r, imm, r]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [ssat, usat]
  operands: [r, imm, r, asr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [stlex, stlexb, stlexh, strex, strexb, strexh]
  operands: [r, r, mem/offset]
  latency: 1
  port_pressure: [[1, [S]]]
- name: [stlexd, strexd]
  operands: [r, r, r, mem/offset]
  latency: 1
  port_pressure: [[1, [S]]]
- name: [stm, stmda, stmdb, stmib]
  operands: [r*2, mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: [stm, stmda, stmdb, stmib]
  operands: [r*3|r*4|r*5|r*6|r*7|r*8|r*9|r*10|r*11|r*12|r*13|r*14|r*15|r*16, mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
  slots: 2
- name: [str, strb]
  operands: [r, mem/post/r|mem/pre/r/scaled|mem/post/r/scaled]
  latency: 0
  port_pressure: [[1, [M]], [1, [S]]]
- name: [str, strb]
  operands: [r, mem/pre|mem/post|mem/pre/r]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: [strbt, strt]
  operands: [r, mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: [strbt, strt]
  operands: [r, mem/post/r|mem/post/r/scaled]
  latency: 0
  port_pressure: [[1, [M]], [1, [S]]]
- name: strd
  operands: [r, r, mem/pre|mem/post|mem/pre/r|mem/post/r]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: strh
  operands: [r, mem/pre|mem/post|mem/pre/r|mem/post/r]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: strht
  operands: [r, mem/post|mem/post/r]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: [sxtab, sxtah, uxtab, uxtah]
  operands: [r, r, r, ror]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [sxtab16, uxtab16]
  operands: [r, r, r]
  latency: 4
  port_pressure: [[1, [M]]]
- name: [sxtab16, uxtab16]
  operands: [r, r, r, ror]
  latency: 4
  port_pressure: [[1, [M]]]
- name: [sxtb, sxth, uxtb, uxth]
  operands: [r, r, ror]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [sxtb16, uxtb16]
  operands: [r, r, ror]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [vaba.s16, vaba.s32, vaba.s8, vaba.u16, vaba.u32, vaba.u8, vqrshl.s16, vqrshl.s32, vqrshl.s64, vqrshl.s8,
    vqrshl.u16, vqrshl.u32, vqrshl.u64, vqrshl.u8, vrshl.s16, vrshl.s32, vrshl.s64, vrshl.s8, vrshl.u16, vrshl.u32,
    vrshl.u64, vrshl.u8]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vaba.s16, vaba.s32, vaba.s8, vaba.u16, vaba.u32, vaba.u8, vqrshl.s16, vqrshl.s32, vqrshl.s64, vqrshl.s8,
    vqrshl.u16, vqrshl.u32, vqrshl.u64, vqrshl.u8, vqshl.s16, vqshl.s32, vqshl.s64, vqshl.s8, vqshl.u16, vqshl.u32,
    vqshl.u64, vqshl.u8, vrshl.s16, vrshl.s32, vrshl.s64, vrshl.s8, vrshl.u16, vrshl.u32, vrshl.u64, vrshl.u8]
  operands: [q, q, q]
  latency: 5
  port_pressure: [[1, [X]]]
- name: [vabal.s16, vabal.s32, vabal.s8, vabal.u16, vabal.u32, vabal.u8]
  operands: [q, d, d]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vabd.f32, vacge.f32, vacgt.f32, vadd.f32, vadd.f64, vmax.f32, vmax.s16, vmax.s32, vmax.s8, vmax.u16, vmax.u32,
    vmax.u8, vmaxnm.f32, vmaxnm.f64, vmin.f32, vmin.s16, vmin.s32, vmin.s8, vmin.u16, vmin.u32, vmin.u8, vminnm.f32,
    vminnm.f64, vmul.f64, vnmul.f64, vpadd.f32, vpmax.f32, vpmin.f32, vsub.f32, vsub.f64]
  operands: [d, d, d]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vabd.f32, vacge.f32, vacgt.f32, vadd.f32, vmax.f32, vmax.s16, vmax.s32, vmax.s8, vmax.u16, vmax.u32, vmax.u8,
    vmaxnm.f32, vmin.f32, vmin.s16, vmin.s32, vmin.s8, vmin.u16, vmin.u32, vmin.u8, vminnm.f32, vsub.f32]
  operands: [q, q, q]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vabd.s16, vabd.s32, vabd.s8, vabd.u16, vabd.u32, vabd.u8, vadd.i16, vadd.i32, vadd.i64, vadd.i8, vand, vbif,
    vbit, vbsl, vcge.u16, vcge.u32, vcge.u8, vcgt.u16, vcgt.u32, vcgt.u8, veor, vhadd.s16, vhadd.s32, vhadd.s8,
    vhadd.u16, vhadd.u32, vhadd.u8, vhsub.s16, vhsub.s32, vhsub.s8, vhsub.u16, vhsub.u32, vhsub.u8, vorn, vpadd.i16,
    vpadd.i32, vpadd.i8, vpmax.s16, vpmax.s32, vpmax.s8, vpmax.u16, vpmax.u32, vpmax.u8, vpmin.s16, vpmin.s32, vpmin.s8,
    vpmin.u16, vpmin.u32, vpmin.u8, vqadd.s16, vqadd.s32, vqadd.s64, vqadd.s8, vqadd.u16, vqadd.u32, vqadd.u64,
    vqadd.u8, vqsub.s16, vqsub.s32, vqsub.s64, vqsub.s8, vqsub.u16, vqsub.u32, vqsub.u64, vqsub.u8, vrhadd.s16,
    vrhadd.s32, vrhadd.s8, vrhadd.u16, vrhadd.u32, vrhadd.u8, vseleq.f64, vselge.f64, vselgt.f64, vselvs.f64, vsub.i16,
    vsub.i32, vsub.i64, vsub.i8, vtst.16, vtst.32, vtst.8]
  operands: [d, d, d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vabd.s16, vabd.s32, vabd.s8, vabd.u16, vabd.u32, vabd.u8, vadd.i16, vadd.i32, vadd.i64, vadd.i8, vand, vbif,
    vbit, vbsl, vcge.u16, vcge.u32, vcge.u8, vcgt.u16, vcgt.u32, vcgt.u8, veor, vhadd.s16, vhadd.s32, vhadd.s8,
    vhadd.u16, vhadd.u32, vhadd.u8, vhsub.s16, vhsub.s32, vhsub.s8, vhsub.u16, vhsub.u32, vhsub.u8, vorn, vqadd.s16,
    vqadd.s32, vqadd.s64, vqadd.s8, vqadd.u16, vqadd.u32, vqadd.u64, vqadd.u8, vqsub.s16, vqsub.s32, vqsub.s64,
    vqsub.s8, vqsub.u16, vqsub.u32, vqsub.u64, vqsub.u8, vrhadd.s16, vrhadd.s32, vrhadd.s8, vrhadd.u16, vrhadd.u32,
    vrhadd.u8, vsub.i16, vsub.i32, vsub.i64, vsub.i8, vtst.16, vtst.32, vtst.8]
  operands: [q, q, q]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vabdl.s16, vabdl.s32, vabdl.s8, vabdl.u16, vabdl.u32, vabdl.u8, vaddl.s16, vaddl.s32, vaddl.s8, vaddl.u16,
    vaddl.u32, vaddl.u8, vsubl.s16, vsubl.s32, vsubl.s8, vsubl.u16, vsubl.u32, vsubl.u8]
  operands: [q, d, d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vabs.f32, vabs.f64, vabs.s16, vabs.s32, vabs.s8, vcls.s16, vcls.s32, vcls.s8, vclz.i16, vclz.i32, vclz.i8,
    vcnt.8, vmvn, vneg.f32, vneg.f64, vneg.s16, vneg.s32, vneg.s8, vpaddl.s16, vpaddl.s32, vpaddl.s8, vpaddl.u16,
    vpaddl.u32, vpaddl.u8, vqabs.s16, vqabs.s32, vqabs.s8, vqneg.s16, vqneg.s32, vqneg.s8, vrev16.8, vrev32.16,
    vrev32.8, vrev64.16, vrev64.32, vrev64.8, vswp]
  operands: [d, d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vabs.f32, vabs.s16, vabs.s32, vabs.s8, vcls.s16, vcls.s32, vcls.s8, vclz.i16, vclz.i32, vclz.i8, vcnt.8, vmvn,
    vneg.f32, vneg.s16, vneg.s32, vneg.s8, vpaddl.s16, vpaddl.s32, vpaddl.s8, vpaddl.u16, vpaddl.u32, vpaddl.u8,
    vqabs.s16, vqabs.s32, vqabs.s8, vqneg.s16, vqneg.s32, vqneg.s8, vrev16.8, vrev32.16, vrev32.8, vrev64.16, vrev64.32,
    vrev64.8, vswp]
  operands: [q, q]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vabs.f32, vneg.f32]
  operands: [s, s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vadd.f32, vmaxnm.f32, vminnm.f32, vmul.f32, vnmul.f32, vsub.f32]
  operands: [s, s, s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vaddhn.i16, vaddhn.i32, vaddhn.i64, vraddhn.i16, vraddhn.i32, vraddhn.i64, vrsubhn.i16, vrsubhn.i32,
    vrsubhn.i64, vsubhn.i16, vsubhn.i32, vsubhn.i64]
  operands: [d, q, q]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vaddw.s16, vaddw.s32, vaddw.s8, vaddw.u16, vaddw.u32, vaddw.u8, vsubw.s16, vsubw.s32, vsubw.s8, vsubw.u16,
    vsubw.u32, vsubw.u8]
  operands: [q, q, d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vbic, vceq.f32, vceq.i16, vceq.i32, vceq.i8, vcge.f32, vcge.s16, vcge.s32, vcge.s8, vcgt.f32, vcgt.s16,
    vcgt.s32, vcgt.s8, vorr]
  operands: [d, d, d|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vbic, vceq.f32, vceq.i16, vceq.i32, vceq.i8, vcge.f32, vcge.s16, vcge.s32, vcge.s8, vcgt.f32, vcgt.s16,
    vcgt.s32, vcgt.s8, vorr]
  operands: [q, q, q|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vcle.f32, vcle.s16, vcle.s32, vcle.s8, vclt.f32, vclt.s16, vclt.s32, vclt.s8]
  operands: [d, d, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vcle.f32, vcle.s16, vcle.s32, vcle.s8, vclt.f32, vclt.s16, vclt.s32, vclt.s8]
  operands: [q, q, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vcmp.f32, vcmpe.f32]
  operands: [s, s|imm]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vcmp.f32, vcmpe.f32]
  operands: [s/cond, s|imm]
  latency: 6
  port_pressure: [[1, [X]], [1, [W, X]]]
- name: [vcmp.f64, vcmpe.f64]
  operands: [d, d|imm]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vcmp.f64, vcmpe.f64]
  operands: [d/cond, d|imm]
  latency: 6
  port_pressure: [[1, [X]], [1, [W, X]]]
- name: vcvt.f16.f32
  operands: [d, q]
  latency: 8
  port_pressure: [[1, [W, X]]]
- name: vcvt.f32.f16
  operands: [q, d]
  latency: 8
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f32.f64, vcvt.s32.f64, vcvt.u32.f64, vcvta.s32.f64, vcvta.u32.f64, vcvtb.f16.f64, vcvtm.s32.f64,
    vcvtm.u32.f64, vcvtn.s32.f64, vcvtn.u32.f64, vcvtp.s32.f64, vcvtp.u32.f64, vcvtr.s32.f64, vcvtr.u32.f64,
    vcvtt.f16.f64]
  operands: [s, d]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f32.s16, vcvt.f32.s32, vcvt.f32.u16, vcvt.f32.u32, vcvt.s16.f32, vcvt.s32.f32, vcvt.u16.f32, vcvt.u32.f32]
  operands: [s, s, imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f32.s32, vcvt.f32.u32, vcvt.s32.f32, vcvt.u32.f32, vcvta.s32.f32, vcvta.u32.f32, vcvtm.s32.f32,
    vcvtm.u32.f32, vcvtn.s32.f32, vcvtn.u32.f32, vcvtp.s32.f32, vcvtp.u32.f32, vrecpe.f32, vrecpe.u32, vrinta.f32,
    vrinta.f64, vrintm.f32, vrintm.f64, vrintn.f32, vrintn.f64, vrintp.f32, vrintp.f64, vrintr.f64, vrintx.f32,
    vrintx.f64, vrintz.f32, vrintz.f64, vrsqrte.f32, vrsqrte.u32]
  operands: [d, d]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f32.s32, vcvt.f32.u32, vcvt.f64.s16, vcvt.f64.s32, vcvt.f64.u16, vcvt.f64.u32, vcvt.s16.f64, vcvt.s32.f32,
    vcvt.s32.f64, vcvt.u16.f64, vcvt.u32.f32, vcvt.u32.f64]
  operands: [d, d, imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f32.s32, vcvt.f32.u32, vcvt.s32.f32, vcvt.u32.f32, vcvta.s32.f32, vcvta.u32.f32, vcvtm.s32.f32,
    vcvtm.u32.f32, vcvtn.s32.f32, vcvtn.u32.f32, vcvtp.s32.f32, vcvtp.u32.f32, vrecpe.f32, vrecpe.u32, vrinta.f32,
    vrintm.f32, vrintn.f32, vrintp.f32, vrintx.f32, vrintz.f32, vrsqrte.f32, vrsqrte.u32]
  operands: [q, q]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f32.s32, vcvt.f32.u32, vcvt.s32.f32, vcvt.u32.f32]
  operands: [q, q, imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f32.s32, vcvt.f32.u32, vcvt.s32.f32, vcvt.u32.f32, vcvta.s32.f32, vcvta.u32.f32, vcvtb.f16.f32,
    vcvtb.f32.f16, vcvtm.s32.f32, vcvtm.u32.f32, vcvtn.s32.f32, vcvtn.u32.f32, vcvtp.s32.f32, vcvtp.u32.f32,
    vcvtr.s32.f32, vcvtr.u32.f32, vcvtt.f16.f32, vcvtt.f32.f16, vrinta.f32, vrintm.f32, vrintn.f32, vrintp.f32,
    vrintr.f32, vrintx.f32, vrintz.f32]
  operands: [s, s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [vcvt.f64.f32, vcvt.f64.s32, vcvt.f64.u32, vcvtb.f64.f16, vcvtt.f64.f16]
  operands: [d, s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: vdiv.f32
  operands: [s, s, s]
  latency: 17
  port_pressure: [[17, [W]]]
- name: vdiv.f64
  operands: [d, d, d]
  latency: 32
  port_pressure: [[32, [W]]]
- name: [vdup.16, vdup.32, vdup.8]
  operands: [d|q, d/lane]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vdup.16, vdup.32, vdup.8]
  operands: [d|q, r]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: vext
  operands: [d, d, d, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: vext
  operands: [q, q, q, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vfma.f32, vfma.f64, vfms.f32, vfms.f64, vfnma.f64, vfnms.f64, vmla.f64, vmls.f64, vnmla.f64, vnmls.f64,
    vrecps.f32, vrsqrts.f32]
  operands: [d, d, d]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [vfma.f32, vfms.f32, vrecps.f32, vrsqrts.f32]
  operands: [q, q, q]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [vfma.f32, vfms.f32, vfnma.f32, vfnms.f32, vmla.f32, vmls.f32, vnmla.f32, vnmls.f32]
  operands: [s, s, s]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [vld1.16, vld1.32, vld1.64, vld1.8]
  operands: [d|d*2, mem/post|mem/post/r]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: [vld1.16, vld1.32, vld1.64, vld1.8]
  operands: [d*3|d*4, mem/offset]
  latency: 6
  port_pressure: [[1, [L]]]
- name: [vld1.16, vld1.32, vld1.64, vld1.8]
  operands: [d*3|d*4, mem/post|mem/post/r]
  latency: 6
  port_pressure: [[1, [I0, I1]], [1, [L]]]
  slots: 2
- name: [vld1.16, vld1.32, vld1.8]
  operands: [d/all|d/lane|d*2/all, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [vld1.16, vld1.32, vld1.8]
  operands: [d/all|d/lane|d*2/all, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
- name: [vld2.16, vld2.32, vld2.8]
  operands: [d*2, mem/offset]
  latency: 9
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [vld2.16, vld2.32, vld2.8]
  operands: [d*2, mem/post|mem/post/r]
  latency: 9
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
- name: [vld2.16, vld2.32, vld2.8]
  operands: [d*2/all, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
- name: [vld2.16, vld2.32, vld2.8]
  operands: [d*2/all|d*2/lane, mem/offset]
  latency: 8
  port_pressure: [[2, [L]], [2, [W, X]]]
- name: [vld2.16, vld2.32, vld2.8]
  operands: [d*2/lane, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[1, [I0, I1]], [2, [L]], [2, [W, X]]]
- name: [vld2.16, vld2.32, vld2.8]
  operands: [d*4, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
  slots: 2
- name: [vld2.16, vld2.32, vld2.8]
  operands: [d*4, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
  slots: 2
- name: vld3.16
  operands: [d*3|d*3/lane, mem/offset]
  latency: 9
  port_pressure: [[3, [L]], [3, [W, X]]]
  slots: 2
- name: vld3.16
  operands: [d*3|d*3/lane, mem/post|mem/post/r]
  latency: 9
  port_pressure: [[3, [I0, I1]], [3, [L]], [3, [W, X]]]
  slots: 2
- name: [vld3.16, vld3.8]
  operands: [d*3/all, mem/offset]
  latency: 8
  port_pressure: [[3, [L]], [3, [W, X]]]
  slots: 2
- name: [vld3.16, vld3.8]
  operands: [d*3/all, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[3, [I0, I1]], [3, [L]], [3, [W, X]]]
  slots: 2
- name: vld3.32
  operands: [d*3/all|d*3/lane, mem/offset]
  latency: 8
  port_pressure: [[3, [L]], [3, [W, X]]]
  slots: 2
- name: vld3.32
  operands: [d*3/all|d*3/lane, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[3, [I0, I1]], [3, [L]], [3, [W, X]]]
  slots: 2
- name: vld3.8
  operands: [d*3/lane, mem/offset]
  latency: 9
  port_pressure: [[3, [L]], [3, [W, X]]]
  slots: 2
- name: vld3.8
  operands: [d*3/lane, mem/post|mem/post/r]
  latency: 9
  port_pressure: [[3, [I0, I1]], [3, [L]], [3, [W, X]]]
  slots: 2
- name: vld4.16
  operands: [d*4, mem/post/r]
  latency: 9
  port_pressure: [[4, [I0, I1]], [4, [L]], [4, [W, X]]]
  slots: 2
- name: [vld4.16, vld4.8]
  operands: [d*4|d*4/lane, mem/offset]
  latency: 9
  port_pressure: [[4, [L]], [4, [W, X]]]
  slots: 2
- name: [vld4.16, vld4.8]
  operands: [d*4/all, mem/offset]
  latency: 8
  port_pressure: [[4, [L]], [4, [W, X]]]
  slots: 2
- name: [vld4.16, vld4.8]
  operands: [d*4/all, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[4, [I0, I1]], [4, [L]], [4, [W, X]]]
  slots: 2
- name: vld4.16
  operands: [d*4/lane, mem/post|mem/post/r]
  latency: 9
  port_pressure: [[4, [I0, I1]], [4, [L]], [4, [W, X]]]
  slots: 2
- name: vld4.32
  operands: [d*4, mem/offset]
  latency: 9
  port_pressure: [[4, [L]], [4, [W, X]]]
  slots: 2
- name: vld4.32
  operands: [d*4, mem/post|mem/post/r]
  latency: 9
  port_pressure: [[4, [I0, I1]], [4, [L]], [4, [W, X]]]
  slots: 2
- name: vld4.32
  operands: [d*4/all|d*4/lane, mem/offset]
  latency: 8
  port_pressure: [[4, [L]], [4, [W, X]]]
  slots: 2
- name: vld4.32
  operands: [d*4/all|d*4/lane, mem/post|mem/post/r]
  latency: 8
  port_pressure: [[4, [I0, I1]], [4, [L]], [4, [W, X]]]
  slots: 2
- name: vld4.8
  operands: [d*4|d*4/lane, mem/post|mem/post/r]
  latency: 9
  port_pressure: [[4, [I0, I1]], [4, [L]], [4, [W, X]]]
  slots: 2
- name: [vldm, vldmdb]
  operands: [d|s, mem/post]
  latency: 5
  port_pressure: [[2, [I0, I1]], [2, [L]]]
- name: vldm
  operands: [d|s|d*2|s*2, mem/offset]
  latency: 5
  port_pressure: [[2, [L]]]
- name: [vldm, vldmdb]
  operands: [d*10|s*10, mem/post]
  latency: 10
  port_pressure: [[12, [I0, I1]], [12, [L]]]
  slots: 5
- name: [vldm, vldmdb]
  operands: [d*10/cond|s*10/cond, mem/post]
  latency: 16
  port_pressure: [[12, [I0, I1]], [12, [L]]]
  slots: 5
- name: vldm
  operands: [d*11|d*12|s*11|s*12, mem/offset]
  latency: 10
  port_pressure: [[12, [L]]]
  slots: 6
- name: [vldm, vldmdb]
  operands: [d*11|s*11, mem/post]
  latency: 10
  port_pressure: [[12, [I0, I1]], [12, [L]]]
  slots: 6
- name: vldm
  operands: [d*11/cond|d*12/cond|s*11/cond|s*12/cond, mem/offset]
  latency: 16
  port_pressure: [[12, [L]]]
  slots: 6
- name: [vldm, vldmdb]
  operands: [d*11/cond|s*11/cond, mem/post]
  latency: 16
  port_pressure: [[12, [I0, I1]], [12, [L]]]
  slots: 6
- name: [vldm, vldmdb]
  operands: [d*12|s*12, mem/post]
  latency: 11
  port_pressure: [[14, [I0, I1]], [14, [L]]]
  slots: 6
- name: [vldm, vldmdb]
  operands: [d*12/cond|s*12/cond, mem/post]
  latency: 18
  port_pressure: [[14, [I0, I1]], [14, [L]]]
  slots: 6
- name: vldm
  operands: [d*13|d*14|s*13|s*14, mem/offset]
  latency: 11
  port_pressure: [[14, [L]]]
  slots: 7
- name: [vldm, vldmdb]
  operands: [d*13|s*13, mem/post]
  latency: 11
  port_pressure: [[14, [I0, I1]], [14, [L]]]
  slots: 7
- name: vldm
  operands: [d*13/cond|d*14/cond|s*13/cond|s*14/cond, mem/offset]
  latency: 18
  port_pressure: [[14, [L]]]
  slots: 7
- name: [vldm, vldmdb]
  operands: [d*13/cond|s*13/cond, mem/post]
  latency: 18
  port_pressure: [[14, [I0, I1]], [14, [L]]]
  slots: 7
- name: [vldm, vldmdb]
  operands: [d*14|s*14, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 7
- name: [vldm, vldmdb]
  operands: [d*14/cond|s*14/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 7
- name: vldm
  operands: [d*15|d*16|s*15|s*16, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 8
- name: [vldm, vldmdb]
  operands: [d*15|d*16|s*15|s*16, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 8
- name: vldm
  operands: [d*15/cond|d*16/cond|s*15/cond|s*16/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 8
- name: [vldm, vldmdb]
  operands: [d*15/cond|d*16/cond|s*15/cond|s*16/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 8
- name: [vldm, vldmdb]
  operands: [d*17|d*18|s*17|s*18, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 9
- name: [vldm, vldmdb]
  operands: [d*17/cond|d*18/cond|s*17/cond|s*18/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 9
- name: [vldm, vldmdb]
  operands: [d*19|d*20|s*19|s*20, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 10
- name: [vldm, vldmdb]
  operands: [d*19/cond|d*20/cond|s*19/cond|s*20/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 10
- name: [vldm, vldmdb]
  operands: [d*2|s*2, mem/post]
  latency: 6
  port_pressure: [[4, [I0, I1]], [4, [L]]]
- name: [vldm, vldmdb]
  operands: [d*2/cond|s*2/cond, mem/post]
  latency: 8
  port_pressure: [[4, [I0, I1]], [4, [L]]]
- name: [vldm, vldmdb]
  operands: [d*21|d*22|s*21|s*22, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 11
- name: [vldm, vldmdb]
  operands: [d*21/cond|d*22/cond|s*21/cond|s*22/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 11
- name: vldm
  operands: [d*23|d*24|s*23|s*24, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 12
- name: vldm
  operands: [d*23/cond|d*24/cond|s*23/cond|s*24/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 12
- name: [vldm, vldmdb]
  operands: [d*25|d*26|s*25|s*26, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 13
- name: [vldm, vldmdb]
  operands: [d*25/cond|d*26/cond|s*25/cond|s*26/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 13
- name: [vldm, vldmdb]
  operands: [d*27|d*28|s*27|s*28, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 14
- name: [vldm, vldmdb]
  operands: [d*27/cond|d*28/cond|s*27/cond|s*28/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 14
- name: vldm
  operands: [d*29|d*30|s*29|s*30, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 15
- name: vldm
  operands: [d*29/cond|d*30/cond|s*29/cond|s*30/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 15
- name: vldm
  operands: [d*3|d*4|s*3|s*4, mem/offset]
  latency: 6
  port_pressure: [[4, [L]]]
  slots: 2
- name: [vldm, vldmdb]
  operands: [d*3|s*3, mem/post]
  latency: 6
  port_pressure: [[4, [I0, I1]], [4, [L]]]
  slots: 2
- name: vldm
  operands: [d*3/cond|d*4/cond|s*3/cond|s*4/cond, mem/offset]
  latency: 8
  port_pressure: [[4, [L]]]
  slots: 2
- name: [vldm, vldmdb]
  operands: [d*3/cond|s*3/cond, mem/post]
  latency: 8
  port_pressure: [[4, [I0, I1]], [4, [L]]]
  slots: 2
- name: vldm
  operands: [d*31|d*32|s*31|s*32, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 16
- name: vldm
  operands: [d*31/cond|d*32/cond|s*31/cond|s*32/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 16
- name: [vldm, vldmdb]
  operands: [d*4|s*4, mem/post]
  latency: 7
  port_pressure: [[6, [I0, I1]], [6, [L]]]
  slots: 2
- name: [vldm, vldmdb]
  operands: [d*4/cond|s*4/cond, mem/post]
  latency: 10
  port_pressure: [[6, [I0, I1]], [6, [L]]]
  slots: 2
- name: vldm
  operands: [d*5|d*6|s*5|s*6, mem/offset]
  latency: 7
  port_pressure: [[6, [L]]]
  slots: 3
- name: [vldm, vldmdb]
  operands: [d*5|s*5, mem/post]
  latency: 7
  port_pressure: [[6, [I0, I1]], [6, [L]]]
  slots: 3
- name: vldm
  operands: [d*5/cond|d*6/cond|s*5/cond|s*6/cond, mem/offset]
  latency: 10
  port_pressure: [[6, [L]]]
  slots: 3
- name: [vldm, vldmdb]
  operands: [d*5/cond|s*5/cond, mem/post]
  latency: 10
  port_pressure: [[6, [I0, I1]], [6, [L]]]
  slots: 3
- name: [vldm, vldmdb]
  operands: [d*6|s*6, mem/post]
  latency: 8
  port_pressure: [[8, [I0, I1]], [8, [L]]]
  slots: 3
- name: [vldm, vldmdb]
  operands: [d*6/cond|s*6/cond, mem/post]
  latency: 12
  port_pressure: [[8, [I0, I1]], [8, [L]]]
  slots: 3
- name: vldm
  operands: [d*7|d*8|s*7|s*8, mem/offset]
  latency: 8
  port_pressure: [[8, [L]]]
  slots: 4
- name: [vldm, vldmdb]
  operands: [d*7|s*7, mem/post]
  latency: 8
  port_pressure: [[8, [I0, I1]], [8, [L]]]
  slots: 4
- name: vldm
  operands: [d*7/cond|d*8/cond|s*7/cond|s*8/cond, mem/offset]
  latency: 12
  port_pressure: [[8, [L]]]
  slots: 4
- name: [vldm, vldmdb]
  operands: [d*7/cond|s*7/cond, mem/post]
  latency: 12
  port_pressure: [[8, [I0, I1]], [8, [L]]]
  slots: 4
- name: [vldm, vldmdb]
  operands: [d*8|s*8, mem/post]
  latency: 9
  port_pressure: [[10, [I0, I1]], [10, [L]]]
  slots: 4
- name: [vldm, vldmdb]
  operands: [d*8/cond|s*8/cond, mem/post]
  latency: 14
  port_pressure: [[10, [I0, I1]], [10, [L]]]
  slots: 4
- name: [vldm, vldmdb]
  operands: [d*9|s*9, mem/post]
  latency: 9
  port_pressure: [[10, [I0, I1]], [10, [L]]]
  slots: 5
- name: vldm
  operands: [d*9|s*9|d*10|s*10, mem/offset]
  latency: 9
  port_pressure: [[10, [L]]]
  slots: 5
- name: [vldm, vldmdb]
  operands: [d*9/cond|s*9/cond, mem/post]
  latency: 14
  port_pressure: [[10, [I0, I1]], [10, [L]]]
  slots: 5
- name: vldm
  operands: [d*9/cond|s*9/cond|d*10/cond|s*10/cond, mem/offset]
  latency: 14
  port_pressure: [[10, [L]]]
  slots: 5
- name: [vldm, vldmdb]
  operands: [d/cond|s/cond, mem/post]
  latency: 6
  port_pressure: [[2, [I0, I1]], [2, [L]]]
- name: vldm
  operands: [d/cond|s/cond|d*2/cond|s*2/cond, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
- name: vldm
  operands: [s*17|s*18, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 9
- name: vldm
  operands: [s*17/cond|s*18/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 9
- name: vldm
  operands: [s*19|s*20, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 10
- name: vldm
  operands: [s*19/cond|s*20/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 10
- name: vldm
  operands: [s*21|s*22, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 11
- name: vldm
  operands: [s*21/cond|s*22/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 11
- name: vldm
  operands: [s*23|s*24, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 12
- name: vldm
  operands: [s*23/cond|s*24/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 12
- name: vldm
  operands: [s*25|s*26, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 13
- name: vldm
  operands: [s*25/cond|s*26/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 13
- name: vldm
  operands: [s*27|s*28, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 14
- name: vldm
  operands: [s*27/cond|s*28/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 14
- name: vldm
  operands: [s*29|s*30, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 15
- name: vldm
  operands: [s*29/cond|s*30/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 15
- name: vldm
  operands: [s*31|s*32, mem/offset]
  latency: 12
  port_pressure: [[16, [L]]]
  slots: 16
- name: vldm
  operands: [s*31/cond|s*32/cond, mem/offset]
  latency: 20
  port_pressure: [[16, [L]]]
  slots: 16
- name: vldmdb
  operands: [d*23|d*24|s*24, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 12
- name: vldmdb
  operands: [d*23/cond|d*24/cond|s*24/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 12
- name: vldmdb
  operands: [d*29|d*30, mem/post]
  latency: 12
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 15
- name: vldmdb
  operands: [d*29/cond|d*30/cond, mem/post]
  latency: 20
  port_pressure: [[16, [I0, I1]], [16, [L]]]
  slots: 15
- name: [vmla.f32, vmls.f32]
  operands: [d, d, d|d/lane]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [vmla.f32, vmls.f32]
  operands: [q, q, q|d/lane]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [vmla.i16, vmla.i32, vmls.i16, vmls.i32, vmul.i16, vmul.i32, vqdmulh.s16, vqdmulh.s32, vqrdmulh.s16,
    vqrdmulh.s32]
  operands: [d, d, d|d/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [vmla.i16, vmla.i32, vmls.i16, vmls.i32, vmul.i16, vmul.i32, vqdmulh.s16, vqdmulh.s32, vqrdmulh.s16,
    vqrdmulh.s32]
  operands: [q, q, q|d/lane]
  latency: 6
  port_pressure: [[1, [W]]]
- name: [vmla.i8, vmls.i8, vmul.i8, vmul.p8]
  operands: [d, d, d]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [vmla.i8, vmls.i8, vmul.i8, vmul.p8]
  operands: [q, q, q]
  latency: 6
  port_pressure: [[1, [W]]]
- name: [vmlal.s16, vmlal.s32, vmlal.u16, vmlal.u32, vmlsl.s16, vmlsl.s32, vmlsl.u16, vmlsl.u32, vmull.s16, vmull.s32,
    vmull.u16, vmull.u32, vqdmlal.s16, vqdmlal.s32, vqdmlsl.s16, vqdmlsl.s32, vqdmull.s16, vqdmull.s32]
  operands: [q, d, d|d/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [vmlal.s8, vmlal.u8, vmlsl.s8, vmlsl.u8, vmull.p8, vmull.s8, vmull.u8]
  operands: [q, d, d]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [vmov, vmov.f64]
  operands: [d, d|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: vmov
  operands: [d, r, r]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: vmov
  operands: [q, q|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: vmov
  operands: [r, r, d]
  latency: 5
  port_pressure: [[2, [L]]]
- name: vmov
  operands: [r, r, s, s]
  latency: 5
  port_pressure: [[2, [L]]]
- name: vmov
  operands: [r, s]
  latency: 5
  port_pressure: [[1, [L]]]
- name: vmov
  operands: [s, r]
  latency: 5
  port_pressure: [[1, [L]]]
- name: vmov
  operands: [s, s, r, r]
  latency: 5
  port_pressure: [[1, [L]]]
- name: [vmov.16, vmov.32, vmov.8]
  operands: [d/lane, r]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [vmov.32, vmov.s16, vmov.s8, vmov.u16, vmov.u8]
  operands: [r, d/lane]
  latency: 6
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: vmov.f32
  operands: [s, s|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vmovl.s16, vmovl.s32, vmovl.s8, vmovl.u16, vmovl.u32, vmovl.u8]
  operands: [q, d]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vmovn.i16, vmovn.i32, vmovn.i64]
  operands: [d, q]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: vmrs
  operands: [r|imm, imm]
  latency: 0
  port_pressure: []
- name: vmsr
  operands: [imm, r]
  latency: 0
  port_pressure: []
- name: vmul.f32
  operands: [d, d, d|d/lane]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: vmul.f32
  operands: [q, q, q|d/lane]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: vmull.p64
  operands: [q, d, d]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [vpadal.s16, vpadal.s32, vpadal.s8, vpadal.u16, vpadal.u32, vpadal.u8]
  operands: [d, d]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vpadal.s16, vpadal.s32, vpadal.s8, vpadal.u16, vpadal.u32, vpadal.u8]
  operands: [q, q]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vqmovn.s16, vqmovn.s32, vqmovn.s64, vqmovn.u16, vqmovn.u32, vqmovn.u64, vqmovun.s16, vqmovun.s32, vqmovun.s64]
  operands: [d, q]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vqrshrn.s16, vqrshrn.s32, vqrshrn.s64, vqrshrn.u16, vqrshrn.u32, vqrshrn.u64, vqrshrun.s16, vqrshrun.s32,
    vqrshrun.s64, vqshrn.s16, vqshrn.s32, vqshrn.s64, vqshrn.u16, vqshrn.u32, vqshrn.u64, vqshrun.s16, vqshrun.s32,
    vqshrun.s64, vrshrn.i16, vrshrn.i32, vrshrn.i64]
  operands: [d, q, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vqshl.s16, vqshl.s32, vqshl.s64, vqshl.s8, vqshl.u16, vqshl.u32, vqshl.u64, vqshl.u8]
  operands: [d, d, d|imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vqshl.s16, vqshl.s32, vqshl.s64, vqshl.s8, vqshl.u16, vqshl.u32, vqshl.u64, vqshl.u8, vqshlu.s16, vqshlu.s32,
    vqshlu.s64, vqshlu.s8, vrshr.s16, vrshr.s32, vrshr.s64, vrshr.s8, vrshr.u16, vrshr.u32, vrshr.u64, vrshr.u8,
    vrsra.s16, vrsra.s32, vrsra.s64, vrsra.s8, vrsra.u16, vrsra.u32, vrsra.u64, vrsra.u8, vsra.s16, vsra.s32, vsra.s64,
    vsra.s8, vsra.u16, vsra.u32, vsra.u64, vsra.u8]
  operands: [q, q, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vqshlu.s16, vqshlu.s32, vqshlu.s64, vqshlu.s8, vrshr.s16, vrshr.s32, vrshr.s64, vrshr.s8, vrshr.u16, vrshr.u32,
    vrshr.u64, vrshr.u8, vrsra.s16, vrsra.s32, vrsra.s64, vrsra.s8, vrsra.u16, vrsra.u32, vrsra.u64, vrsra.u8, vsli.16,
    vsli.32, vsli.64, vsli.8, vsra.s16, vsra.s32, vsra.s64, vsra.s8, vsra.u16, vsra.u32, vsra.u64, vsra.u8, vsri.16,
    vsri.32, vsri.64, vsri.8]
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vseleq.f32, vselge.f32, vselgt.f32, vselvs.f32]
  operands: [s, s, s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vshl.i16, vshl.i32, vshl.i64, vshl.i8, vshr.s16, vshr.s32, vshr.s64, vshr.s8, vshr.u16, vshr.u32, vshr.u64,
    vshr.u8]
  operands: [d, d, imm]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vshl.i16, vshl.i32, vshl.i64, vshl.i8, vshr.s16, vshr.s32, vshr.s64, vshr.s8, vshr.u16, vshr.u32, vshr.u64,
    vshr.u8]
  operands: [q, q, imm]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vshl.s16, vshl.s32, vshl.s64, vshl.s8, vshl.u16, vshl.u32, vshl.u64, vshl.u8]
  operands: [d, d, d]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vshl.s16, vshl.s32, vshl.s64, vshl.s8, vshl.u16, vshl.u32, vshl.u64, vshl.u8]
  operands: [q, q, q]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [vshll.i16, vshll.i32, vshll.i8]
  operands: [q, d, imm]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vshrn.i16, vshrn.i32, vshrn.i64]
  operands: [d, q, imm]
  latency: 3
  port_pressure: [[1, [X]]]
- name: [vsli.16, vsli.32, vsli.64, vsli.8, vsri.16, vsri.32, vsri.64, vsri.8]
  operands: [q, q, imm]
  latency: 5
  port_pressure: [[1, [X]]]
- name: vsqrt.f32
  operands: [s, s]
  latency: 17
  port_pressure: [[17, [W]]]
- name: vsqrt.f64
  operands: [d, d]
  latency: 32
  port_pressure: [[32, [W]]]
- name: [vst1.16, vst1.32, vst1.64, vst1.8]
  operands: [d|d*2, mem/post|mem/post/r]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: [vst1.16, vst1.32, vst1.64, vst1.8]
  operands: [d*3|d*4, mem/post|mem/post/r]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
  slots: 2
- name: [vst1.16, vst1.32, vst1.8]
  operands: [d/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
- name: [vst1.16, vst1.32, vst1.8]
  operands: [d/lane, mem/post|mem/post/r]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
- name: [vst2.16, vst2.32, vst2.8]
  operands: [d*2|d*2/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
- name: [vst2.16, vst2.32, vst2.8]
  operands: [d*2|d*2/lane, mem/post|mem/post/r]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
- name: [vst2.16, vst2.32, vst2.8, vst4.16, vst4.32, vst4.8]
  operands: [d*4, mem/offset]
  latency: 4
  port_pressure: [[1, [S]], [1, [W, X]]]
  slots: 2
- name: [vst2.16, vst2.32, vst2.8, vst4.16, vst4.32, vst4.8]
  operands: [d*4, mem/post|mem/post/r]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
  slots: 2
- name: vst3.16
  operands: [d*3, mem/post]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
  slots: 2
- name: [vst3.16, vst3.32, vst3.8]
  operands: [d*3|d*3/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
  slots: 2
- name: vst3.16
  operands: [d*3/lane, mem/post|mem/post/r]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
  slots: 2
- name: [vst3.32, vst3.8]
  operands: [d*3|d*3/lane, mem/post|mem/post/r]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
  slots: 2
- name: [vst4.16, vst4.32, vst4.8]
  operands: [d*4/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
  slots: 2
- name: [vst4.16, vst4.32, vst4.8]
  operands: [d*4/lane, mem/post|mem/post/r]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
  slots: 2
- name: [vstm, vstmdb]
  operands: [d|s|d*2|s*2, mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: vstm
  operands: [d*3|d*4|d*5|d*6|d*7|d*8|d*9|s*3|s*4|s*5|s*6|s*7|s*8|s*9|d*10|d*11|d*12|d*13|d*14|d*15|d*16|d*17|d*18|d*19|d*20|d*21|d*22|d*23|d*24|d*25|d*26|d*27|d*28|d*29|d*30|d*31|d*32|s*10|s*11|s*12|s*13|s*14|s*15|s*16|s*17|s*18|s*19|s*20|s*21|s*22|s*23|s*24|s*25|s*26|s*27|s*28|s*29|s*30|s*31|s*32, mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
  slots: 2
- name: vstmdb
  operands: [d*3|d*4|d*5|d*6|d*7|d*8|d*9|s*3|s*4|s*5|s*6|s*7|s*8|s*9|d*10|d*11|d*12|d*13|d*14|d*15|d*16|d*17|d*18|d*19|d*20|d*21|d*22|d*23|d*24|d*25|d*26|d*27|d*28|d*29|d*30|s*10|s*11|s*12|s*13|s*14|s*15|s*16|s*17|s*18|s*19|s*20|s*21|s*22|s*24|s*25|s*26|s*27|s*28, mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
  slots: 2
- name: [vtbl, vtbx]
  operands: [d, d|d*2, d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [vtbl, vtbx]
  operands: [d, d*3|d*4, d]
  latency: 6
  port_pressure: [[1, [W, X]]]
- name: [vtrn.16, vtrn.32, vtrn.8, vuzp.16, vuzp.8, vzip.16, vzip.8]
  operands: [d, d]
  latency: 3
  port_pressure: [[2, [W, X]]]
- name: [vtrn.16, vtrn.32, vtrn.8]
  operands: [q, q]
  latency: 3
  port_pressure: [[2, [W, X]]]
- name: [vuzp.16, vuzp.32, vuzp.8, vzip.16, vzip.32, vzip.8]
  operands: [q, q]
  latency: 6
  port_pressure: [[2, [W, X]]]
