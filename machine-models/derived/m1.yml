# Written by `workbench model derive --arch m1`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for apple-m1, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Apple M1 (performance core)
arch_code: m1
isa: aarch64
extensions: [base, aes, altnzcv, complxnum, crc, dotprod, flagm, fp16fml, fptoint, fullfp16, jsconv, lor, lse, pauth, rcpc, rcpc-immo, rdm, sb, sha2, sha3]
ports: [B0, B1, BR, FloatDiv0, FloatDiv1, I0, I1, I2, I3, ID, IM, IS0, IS1, IntDiv, LS0, LS1, V0, V1, V2, VC, VD, VM0, VM1]
store_slots: 0
load_latency: {b: 4, d: 4, h: 4, q: 4, s: 4, v: 5, w: 4, x: 4}
load_throughput: []
load_throughput_default: [[1, [LS0, LS1]]]
store_throughput: []
store_throughput_default: [[1, [LS0, LS1]]]
instruction_forms:
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [d, d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [abs, sqabs, sqneg, suqadd, usqadd]
  operands: [v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [adc, adcs, sbc, sbcs]
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [adc, adcs, pacga, sbc, sbcs]
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [add, cmtst, frecps, frsqrts, sshl, sub, ushl]
  operands: [d, d, d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, addp, and, bic, bif, bit, bsl, cmtst, eor, orn, orr, shadd, shsub, srhadd, sshl, sub, trn1, trn2, uhadd,
    uhsub, urhadd, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, addp, cmtst, fdiv, rax1, sha512su1, sshl, sub, trn1, trn2, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.2d, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, addp, cmtst, fdiv, shadd, shsub, srhadd, sshl, sub, trn1, trn2, uhadd, uhsub, urhadd, ushl, uzp1, uzp2,
    zip1, zip2]
  operands: [v.2s, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, addp, cmtst, fabd, fadd, faddp, fdiv, fsub, shadd, shsub, srhadd, sshl, sub, trn1, trn2, uhadd, uhsub,
    urhadd, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.4h, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, addp, cmtst, fdiv, shadd, shsub, srhadd, sshl, sub, trn1, trn2, uhadd, uhsub, urhadd, ushl, uzp1, uzp2,
    zip1, zip2]
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, addp, and, bic, bif, bit, bsl, cmtst, eor, orn, orr, shadd, shsub, srhadd, sshl, sub, trn1, trn2, uhadd,
    uhsub, urhadd, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.8b, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, addp, cmtst, fabd, fadd, faddp, fdiv, fmaxnmp, fmaxp, fminnmp, fminp, fsub, shadd, shsub, srhadd, sshl,
    sub, trn1, trn2, uhadd, uhsub, urhadd, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.8h, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [add, adds, and, ands, eor, orr, sub, subs]
  operands: [w, w, imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [add, adds, and, ands, bic, bics, crc32b, crc32cb, crc32ch, crc32cw, crc32h, crc32w, eon, eor, orn, orr, sub,
    subs]
  operands: [w, w, w]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [add, adds, sub, subs]
  operands: [w, w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [add, adds, and, ands, eor, orr, sub, subs]
  operands: [x, x, imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [add, adds, sub, subs]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [add, adds, and, ands, bic, bics, eon, eor, orn, orr, sub, subs]
  operands: [x, x, x]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [add, adds, sub, subs]
  operands: [x, x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: addp
  operands: [d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [b, v.8b|v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.4h|v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [s, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [adr, adrp]
  operands: [x, label]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [aesd, aese, aesimc, aesmc]
  operands: [v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: [and, ands, bic, bics, eon, eor, orn, orr]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [and, ands, bic, bics, eon, eor, orn, orr]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [asr, lsl, lsr]
  operands: [w, w, w|imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: [asr, lsl, lsr]
  operands: [x, x, x|imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: [autda, autdb, autia, autib, cls, clz, ngc, ngcs, pacda, pacdb, pacia, pacib, rbit, rev, rev16, rev32]
  operands: [x, x]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [autia1716, autiasp, autiaz, autib1716, autibsp, autibz, bti, chkfeat, clrbhb, csdb, dgh, esb, gcsb, nop,
    pacia1716, paciasp, paciaz, pacib1716, pacibsp, pacibz, sev, sevl, wfe, wfi, xpaclri, yield]
  operands: []
  latency: 0
  port_pressure: []
- name: [axflag, cfinv, smstart, smstop, xaflag]
  operands: []
  latency: ~
  port_pressure: []
- name: [b, b.al, b.eq, b.ge, b.gt, b.hi, b.hs, b.le, b.lo, b.ls, b.lt, b.mi, b.ne, b.nv, b.pl, b.vc, b.vs, bl]
  operands: [label]
  latency: 0
  port_pressure: [[1, [B0, B1]], [1, [I0, I1, I2, I3]]]
- name: [bcax, eor3]
  operands: [v.16b, v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [w, w, imm, imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [x, x, imm, imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: [bic, mvni, orr]
  operands: [v.2s|v.4h|v.4s|v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [blr, br, ret]
  operands: [x]
  latency: 0
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]]]
- name: [brk, dcps1, dcps2, dcps3, hlt, hvc, smc, svc]
  operands: [imm]
  latency: ~
  port_pressure: []
- name: [cbnz, cbz]
  operands: [w|x, label]
  latency: 0
  port_pressure: [[1, [B0, B1]], [1, [I0, I1, I2, I3]]]
- name: [ccmn, ccmp]
  operands: [w, w|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [ccmn, ccmp]
  operands: [x, x|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [cinc, cinv, cneg]
  operands: [w, w, cond]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [cinc, cinv, cneg]
  operands: [x, x, cond]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [clrex, pssbb, ssbb, tsb]
  operands: []
  latency: 1
  port_pressure: [[1, [LS0, LS1]]]
- name: [cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64]
  operands: [v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cls, clz, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frint32x,
    frint32z, frint64x, frint64z, frinta, frinti, frintm, frintn, frintp, frintx, frintz, fsqrt, neg, rev64, scvtf,
    ucvtf]
  operands: [v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cls, clz, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frinta,
    frinti, frintm, frintn, frintp, frintx, frintz, fsqrt, neg, rev32, rev64, scvtf, ucvtf]
  operands: [v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cls, clz, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frint32x,
    frint32z, frint64x, frint64z, frinta, frinti, frintm, frintn, frintp, frintx, frintz, fsqrt, neg, rev64, scvtf,
    ucvtf]
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64]
  operands: [v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cls, clz, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frinta,
    frinti, frintm, frintn, frintp, frintx, frintz, fsqrt, neg, rev32, rev64, scvtf, ucvtf]
  operands: [v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cls, clz, ngc, ngcs, rbit, rev, rev16]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmgt]
  operands: [d, d, d|imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmgt]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmgt]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, facge, facgt, fmax, fmaxnm, fmin, fminnm, sqadd, sqrshl, sqsub, srshl, uqadd, uqrshl, uqsub, urshl]
  operands: [d, d, d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srshl, uabd, umax, umaxp, umin, uminp, uqadd,
    uqrshl, uqsub, urshl]
  operands: [v.16b, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, sqadd, sqrshl, sqsub,
    srshl, uqadd, uqrshl, uqsub, urshl]
  operands: [v.2d, v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, sabd, smax, smaxp, smin,
    sminp, sqadd, sqrshl, sqsub, srshl, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urshl]
  operands: [v.2s, v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, sabd, smax, smaxp, smin,
    sminp, sqadd, sqrshl, sqsub, srshl, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urshl]
  operands: [v.4h, v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, sabd, smax, smaxp, smin,
    sminp, sqadd, sqrshl, sqsub, srshl, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urshl]
  operands: [v.4s, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srshl, uabd, umax, umaxp, umin, uminp, uqadd,
    uqrshl, uqsub, urshl]
  operands: [v.8b, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmhi, cmhs, facge, facgt, fmax, fmaxnm, fmin, fminnm, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub,
    srshl, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urshl]
  operands: [v.8h, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, fcmle, fcmlt]
  operands: [d, d, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, srshr, urshr]
  operands: [v.16b, v.16b, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, fcmle, fcmlt, srshr, urshr]
  operands: [v.2d, v.2d, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, fcmle, fcmlt, srshr, urshr]
  operands: [v.2s, v.2s, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, fcmle, fcmlt, srshr, urshr]
  operands: [v.4h, v.4h, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, fcmle, fcmlt, srshr, urshr]
  operands: [v.4s, v.4s, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, srshr, urshr]
  operands: [v.8b, v.8b, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmle, cmlt, fcmle, fcmlt, srshr, urshr]
  operands: [v.8h, v.8h, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [cmn, cmp, mov, mvn, neg, negs, tst]
  operands: [w, w]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [cmn, cmp]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [cmn, cmp, mov, movk, tst]
  operands: [w|x, imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [cmn, cmp]
  operands: [x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [cmn, cmp, mov, mvn, neg, negs, tst]
  operands: [x, x]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [cmn, cmp]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [crc32cx, crc32x]
  operands: [w, w, x]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [csel, csinc, csinv, csneg]
  operands: [w, w, w, cond]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [csel, csinc, csinv, csneg]
  operands: [x, x, x, cond]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [cset, csetm]
  operands: [w|x, cond]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: [dc, ic, msr]
  operands: [option, x]
  latency: ~
  port_pressure: []
- name: [dmb, dsb]
  operands: [option]
  latency: 1
  port_pressure: [[1, [LS0, LS1]]]
- name: [drps, eret, ret]
  operands: []
  latency: 0
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]]]
- name: dup
  operands: [v.2d, x|v.d/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: dup
  operands: [v.2s|v.4s, w|v.s/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: dup
  operands: [v.4h|v.8h, w|v.h/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: dup
  operands: [v.8b|v.16b, w|v.b/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: ext
  operands: [v.16b, v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: ext
  operands: [v.8b, v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: extr
  operands: [w, w, w, imm]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: extr
  operands: [x, x, x, imm]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [fabd, fadd, fsub]
  operands: [d, d, d]
  latency: 5
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabd, fadd, fmax, fmaxnm, fmin, fminnm, frecps, frsqrts, fsub]
  operands: [h, h, h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabd, fadd, fsub]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabd, fadd, faddp, fsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 5
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabd, fadd, faddp, fsub]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabd, fadd, faddp, fsub]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frint32x, frint32z,
    frint64x, frint64z, frinta, frinti, frintm, frintn, frintp, frintx, frintz, neg, scvtf, ucvtf]
  operands: [d, d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frinta, frinti,
    frintm, frintn, frintp, frintx, frintz, scvtf, ucvtf]
  operands: [h, h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frint32x, frint32z,
    frint64x, frint64z, frinta, frinti, frintm, frintn, frintp, frintx, frintz, scvtf, ucvtf]
  operands: [s, s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frint32x, frint32z,
    frint64x, frint64z, frinta, frinti, frintm, frintn, frintp, frintx, frintz, fsqrt, neg, scvtf, ucvtf]
  operands: [v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [facge, facgt, sqadd, sqrshl, sqsub, uqadd, uqrshl, uqsub]
  operands: [h, h, h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [facge, facgt, fmax, fmaxnm, fmin, fminnm, sqadd, sqrshl, sqsub, uqadd, uqrshl, uqsub]
  operands: [s, s, s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: faddp
  operands: [d, v.2d]
  latency: 5
  port_pressure: [[1, [V0, V1, V2]]]
- name: faddp
  operands: [h, v.2h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: faddp
  operands: [s, v.2s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcadd, fcmla, xar]
  operands: [v.2d, v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcadd, fcmla]
  operands: [v.2s, v.2s, v.2s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcadd
  operands: [v.4h, v.4h, v.4h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcadd
  operands: [v.4s, v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcadd
  operands: [v.8h, v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fccmp, fccmpe]
  operands: [d, d, imm, cond]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VC]], [1, [VM0, VM1]]]
- name: [fccmp, fccmpe]
  operands: [h, h, imm, cond]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VC]], [1, [VM0, VM1]]]
- name: [fccmp, fccmpe]
  operands: [s, s, imm, cond]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VC]], [1, [VM0, VM1]]]
- name: [fcmeq, fcmgt]
  operands: [h, h, h|imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmeq, fcmgt]
  operands: [s, s, s|imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [d, d, d|imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [h, h, h|imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [s, s, s|imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmge, sqshl, uqshl]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcmla
  operands: [v.4h, v.4h, v.4h|v.h/lane, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcmla
  operands: [v.4s, v.4s, v.4s|v.s/lane, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcmla
  operands: [v.8h, v.8h, v.8h|v.h/lane, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmle, fcmlt]
  operands: [h, h, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmle, fcmlt]
  operands: [s, s, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcmp, fcmpe]
  operands: [d, d|imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VC]], [1, [VM0, VM1]]]
- name: [fcmp, fcmpe]
  operands: [h, h|imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VC]], [1, [VM0, VM1]]]
- name: [fcmp, fcmpe]
  operands: [s, s|imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VC]], [1, [VM0, VM1]]]
- name: fcsel
  operands: [d, d, d, cond]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcsel
  operands: [h, h, h, cond]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcsel
  operands: [s, s, s, cond]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcvt
  operands: [d, h|s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcvt
  operands: [h, d|s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvt, sqxtn, sqxtun, uqxtn]
  operands: [s, d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcvt
  operands: [s, h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, d|s]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtl, sxtl, uxtl]
  operands: [v.2d, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtl, sxtl, uxtl]
  operands: [v.4s, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtl2, saddlp, sxtl2, uaddlp, uxtl2]
  operands: [v.2d, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtl2, saddlp, sxtl2, uaddlp, uxtl2]
  operands: [v.4s, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtn, fcvtxn, xtn]
  operands: [v.2s, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtn, xtn]
  operands: [v.4h, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtn2, fcvtxn2, xtn2]
  operands: [v.4s, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtn2, xtn2]
  operands: [v.8h, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fcvtxn
  operands: [s, d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sqshlu, sri, srshr, srsra, sshr, ssra, ucvtf, urshr, ursra, ushr, usra]
  operands: [d, d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, sqshlu, ucvtf]
  operands: [h, h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, sqshlu, ucvtf]
  operands: [s, s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sqshlu, sri, sshr, ucvtf, ushr]
  operands: [v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sqshlu, sri, sshr, ucvtf, ushr]
  operands: [v.2s, v.2s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sqshlu, sri, sshr, ucvtf, ushr]
  operands: [v.4h, v.4h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sqshlu, sri, sshr, ucvtf, ushr]
  operands: [v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sqshlu, sri, sshr, ucvtf, ushr]
  operands: [v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, d|s, imm]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, h, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: fdiv
  operands: [d, d, d]
  latency: 17
  port_pressure: [[17, [FloatDiv0, FloatDiv1]], [2, [V0, V1, V2]], [2, [VD]]]
- name: fdiv
  operands: [h, h, h]
  latency: 17
  port_pressure: [[17, [FloatDiv0, FloatDiv1]], [2, [V0, V1, V2]], [2, [VD]]]
- name: fdiv
  operands: [s, s, s]
  latency: 17
  port_pressure: [[17, [FloatDiv0, FloatDiv1]], [2, [V0, V1, V2]], [2, [VD]]]
- name: fjcvtzs
  operands: [w, d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [d, d, d, d]
  latency: 10
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [h, h, h, h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [s, s, s, s]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [d, v.2d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [h, v.2h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [s, v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [h, v.4h|v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [s, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: fmla
  operands: [d, d, v.d/lane]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmla, fmls, fmul]
  operands: [h, h, v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fmla
  operands: [s, s, v.s/lane]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmla, fmls]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 10
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: fmla
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmla, fmls, fmul, fmulx, sqrdmlah, sqrdmlsh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmla, frecps]
  operands: [v.4s, v.4s, v.4s]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: fmla
  operands: [v.4s, v.4s, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmla, fmls, fmul, fmulx, sqrdmlah, sqrdmlsh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmlal, fmlal2, fmlsl, fmlsl2]
  operands: [v.2s, v.2h, v.2h|v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmlal, fmlal2, fmlsl, fmlsl2]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmls, fmul, fmulx]
  operands: [d, d, v.d/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmls, fmul]
  operands: [s, s, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmls, fmul, fmulx, sqrdmlah, sqrdmlsh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmls, fmul, fmulx, sqrdmlah, sqrdmlsh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fmov
  operands: [d, d|imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fmov
  operands: [d|v.d/lane, x]
  latency: 5
  port_pressure: [[1, [LS0, LS1]]]
- name: fmov
  operands: [h, h|imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fmov
  operands: [h, w|x]
  latency: 5
  port_pressure: [[1, [LS0, LS1]]]
- name: fmov
  operands: [s, s|imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fmov
  operands: [s, w]
  latency: 5
  port_pressure: [[1, [LS0, LS1]]]
- name: fmov
  operands: [v.2d|v.2s|v.4h|v.4s|v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: fmov
  operands: [w, s]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: fmov
  operands: [w|x, h]
  latency: 5
  port_pressure: [[1, [LS0, LS1]]]
- name: fmov
  operands: [x, d|v.d/lane]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: [fmul, fmulx, fnmul]
  operands: [d, d, d]
  latency: 5
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmul, fnmul]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmul, fnmul]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmul, fmulx]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 5
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [fmulx, sqrdmlah, sqrdmlsh]
  operands: [h, h, h|v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [fmulx, sqrdmlah, sqrdmlsh]
  operands: [s, s, s|v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [frecpe, frecpx]
  operands: [d, d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [frecpe, frecpx]
  operands: [h, h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [frecpe, frecpx]
  operands: [s, s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: frecpe
  operands: [v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [frecpe, urecpe, ursqrte]
  operands: [v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: frecpe
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [frecpe, urecpe, ursqrte]
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: frecpe
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [frecps, frsqrts]
  operands: [s, s, s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: frecps
  operands: [v.2d, v.2d, v.2d]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frecps
  operands: [v.2s, v.2s, v.2s]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frecps
  operands: [v.4h, v.4h, v.4h]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frecps
  operands: [v.8h, v.8h, v.8h]
  latency: 8
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [d, d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [h, h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [s, s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrte
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrts
  operands: [v.2d, v.2d, v.2d]
  latency: 10
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrts
  operands: [v.2s, v.2s, v.2s]
  latency: 10
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrts
  operands: [v.4h, v.4h, v.4h]
  latency: 10
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrts
  operands: [v.4s, v.4s, v.4s]
  latency: 10
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: frsqrts
  operands: [v.8h, v.8h, v.8h]
  latency: 10
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: fsqrt
  operands: [d, d]
  latency: 17
  port_pressure: [[17, [FloatDiv0, FloatDiv1]], [2, [V0, V1, V2]], [2, [VD]]]
- name: fsqrt
  operands: [h, h]
  latency: 17
  port_pressure: [[17, [FloatDiv0, FloatDiv1]], [2, [V0, V1, V2]], [2, [VD]]]
- name: fsqrt
  operands: [s, s]
  latency: 17
  port_pressure: [[17, [FloatDiv0, FloatDiv1]], [2, [V0, V1, V2]], [2, [VD]]]
- name: hint
  operands: [imm]
  latency: 0
  port_pressure: []
- name: isb
  operands: []
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: ld1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b|v.1d*2|v.2s*2|v.4h*2|v.8b*2, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ld1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2, mem/offset]
  latency: 5
  port_pressure: [[1, [LS0, LS1]]]
- name: ld1
  operands: [v.1d*3|v.1d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.8b*3|v.8b*4, mem/offset]
  latency: 5
  port_pressure: [[2, [LS0, LS1]]]
  slots: 2
- name: ld1
  operands: [v.1d*3|v.1d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.8b*3|v.8b*4, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]]]
  slots: 2
- name: ld1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 5
  port_pressure: [[2, [LS0, LS1]]]
- name: ld1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]]]
- name: ld1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 5
  port_pressure: [[3, [LS0, LS1]]]
  slots: 2
- name: ld1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [3, [LS0, LS1]]]
  slots: 2
- name: ld1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 5
  port_pressure: [[4, [LS0, LS1]]]
  slots: 2
- name: ld1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [4, [LS0, LS1]]]
  slots: 2
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: ld2
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 7
  port_pressure: [[2, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: ld2
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: ld2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: ld2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: ld3
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 7
  port_pressure: [[3, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [3, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3
  operands: [v.2s*3|v.4h*3|v.8b*3|v.d*3/lane, mem/offset]
  latency: 7
  port_pressure: [[2, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3
  operands: [v.2s*3|v.4h*3|v.8b*3|v.d*3/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3, mem/offset]
  latency: 7
  port_pressure: [[2, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3r
  operands: [v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld3r
  operands: [v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 9
  port_pressure: [[4, [LS0, LS1]], [8, [V0, V1, V2]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1, I2, I3]], [4, [LS0, LS1]], [8, [V0, V1, V2]]]
  slots: 2
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4|v.d*4/lane, mem/offset]
  latency: 7
  port_pressure: [[2, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: ld4
  operands: [v.d*4/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4, mem/offset]
  latency: 7
  port_pressure: [[2, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: ld4r
  operands: [v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: ld4r
  operands: [v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: [ldapr, ldapur, ldapursb, ldapursh, ldar, ldaxr, ldlar, ldxr, stllr, stlr, stlur]
  operands: [w|x, mem/offset]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: [ldaprb, ldaprh, ldapurb, ldapurh, ldarb, ldarh, ldaxrb, ldaxrh, ldlarb, ldlarh, ldxrb, ldxrh, stllrb, stllrh,
    stlrb, stlrh, stlurb, stlurh]
  operands: [w, mem/offset]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: ldapursw
  operands: [x, mem/offset]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: [ldaxp, ldxp]
  operands: [w, w, mem/offset]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: [ldaxp, ldxp]
  operands: [x, x, mem/offset]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: ldp
  operands: [d, d, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldp
  operands: [q, q, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldp
  operands: [s, s, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldp
  operands: [w, w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: [ldp, ldpsw]
  operands: [x, x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldr
  operands: [b, mem/w|mem/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: ldr
  operands: [b|d|h|q|s|w|x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldr
  operands: [d|h|q|s|w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: ldr
  operands: [d|q|s|w|x, label]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: [ldrb, ldrh]
  operands: [w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldrb
  operands: [w, mem/w|mem/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: ldrh
  operands: [w, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: [ldrsb, ldrsh]
  operands: [w|x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldrsb
  operands: [w|x, mem/w|mem/x]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: ldrsh
  operands: [w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: ldrsw
  operands: [x, label]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: ldrsw
  operands: [x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: ldrsw
  operands: [x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: [madd, msub]
  operands: [w, w, w, w]
  latency: 4
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]], [1, [IM]]]
- name: [madd, msub]
  operands: [x, x, x, x]
  latency: 5
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]], [1, [IM]]]
- name: [mla, mls, mul]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [mla, mls, mul]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [mneg, mul]
  operands: [w, w, w]
  latency: 4
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]], [1, [IM]]]
- name: [mneg, mul, smulh, umulh]
  operands: [x, x, x]
  latency: 5
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]], [1, [IM]]]
- name: mov
  operands: [b, v.b/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: mov
  operands: [d, v.d/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: mov
  operands: [h, v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: mov
  operands: [s, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: mov
  operands: [v.b/lane, w|v.b/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: mov
  operands: [v.d/lane, x|v.d/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: mov
  operands: [v.h/lane, w|v.h/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: mov
  operands: [v.s/lane, w|v.s/lane]
  latency: 7
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: mov
  operands: [w, v.s/lane]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: mov
  operands: [x, v.d/lane]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: movi
  operands: [d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [movi, mvni]
  operands: [v.2s|v.4s, imm, msl]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: mrs
  operands: [x, option]
  latency: ~
  port_pressure: []
- name: [mvn, tst]
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [mvn, tst]
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [neg, negs]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: [neg, negs]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: pmul
  operands: [v.16b, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: pmul
  operands: [v.8b, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: pmull
  operands: [v.1q, v.1d, v.1d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: pmull
  operands: [v.8h, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: pmull2
  operands: [v.1q, v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: pmull2
  operands: [v.8h, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: prfm
  operands: [prfop, label|mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: prfum
  operands: [prfop, mem/offset]
  latency: 4
  port_pressure: [[1, [LS0, LS1]]]
- name: rmif
  operands: [x, imm, imm]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]]]
- name: ror
  operands: [w, w, imm]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: ror
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: ror
  operands: [x, x, imm]
  latency: 2
  port_pressure: [[2, [I0, I1, I2, I3]], [2, [IS0, IS1]]]
- name: ror
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.2s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.4h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.8b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.16b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.4s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.8h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saba, uaba]
  operands: [v.16b, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [saba, uaba]
  operands: [v.2s, v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [saba, uaba]
  operands: [v.4h, v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [saba, uaba]
  operands: [v.4s, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [saba, uaba]
  operands: [v.8b, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [saba, uaba]
  operands: [v.8h, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sabal, uabal]
  operands: [v.2d, v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sabal, uabal]
  operands: [v.4s, v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sabal, uabal]
  operands: [v.8h, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sabal2, uabal2]
  operands: [v.2d, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sabal2, uabal2]
  operands: [v.4s, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sabal2, uabal2]
  operands: [v.8h, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sabdl, uabdl]
  operands: [v.2d, v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sabdl, uabdl]
  operands: [v.4s, v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sabdl, uabdl]
  operands: [v.8h, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sabdl2, uabdl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sabdl2, uabdl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sabdl2, uabdl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sadalp, uadalp]
  operands: [v.1d, v.2s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sadalp, uadalp]
  operands: [v.2d, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sadalp, uadalp]
  operands: [v.2s, v.4h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sadalp, uadalp]
  operands: [v.4h, v.8b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sadalp, uadalp]
  operands: [v.4s, v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sadalp, uadalp]
  operands: [v.8h, v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.2d, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.4s, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.8h, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddlp, uaddlp]
  operands: [v.1d, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddlp, uaddlp]
  operands: [v.2s, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddlp, uaddlp]
  operands: [v.4h, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddlp, sxtl2, uaddlp, uxtl2]
  operands: [v.8h, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddlv, uaddlv]
  operands: [d, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddlv, uaddlv]
  operands: [h, v.8b|v.16b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddlv, uaddlv]
  operands: [s, v.4h|v.8h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.2d, v.2d, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.4s, v.4s, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.8h, v.8h, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.2d, v.2d, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.4s, v.4s, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.8h, v.8h, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [scvtf, ucvtf]
  operands: [d|s, w|x]
  latency: 10
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: [scvtf, ucvtf]
  operands: [d|s, w|x, imm]
  latency: 10
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: [scvtf, ucvtf]
  operands: [h, w|x]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [scvtf, ucvtf]
  operands: [h, w|x, imm]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sdiv, udiv]
  operands: [w, w, w]
  latency: 10
  port_pressure: [[2, [B0, B1]], [2, [I0, I1, I2, I3]], [2, [ID]], [10, [IntDiv]]]
- name: [sdiv, udiv]
  operands: [x, x, x]
  latency: 13
  port_pressure: [[2, [B0, B1]], [2, [I0, I1, I2, I3]], [2, [ID]], [13, [IntDiv]]]
- name: [sdot, udot]
  operands: [v.2s, v.8b, v.8b|v.b/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sdot, udot]
  operands: [v.4s, v.16b, v.16b|v.b/lane]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sha1c, sha1m, sha1p]
  operands: [q, s, v.4s]
  latency: 6
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: sha1h
  operands: [s, s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: sha1su0
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: [sha1su1, sha256su0]
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: [sha256h, sha256h2]
  operands: [q, q, v.4s]
  latency: 6
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: sha256su1
  operands: [v.4s, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VD]]]
- name: [sha512h, sha512h2]
  operands: [q, q, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shl, sli, sqshlu, sri, sshr, ushr]
  operands: [v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shl, sli, sqshlu, sri, sshr, ushr]
  operands: [v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shll, sshll, ushll]
  operands: [v.2d, v.2s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shll, sshll, ushll]
  operands: [v.4s, v.4h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shll, sshll, ushll]
  operands: [v.8h, v.8b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.2d, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.4s, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.8h, v.16b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [smaddl, smsubl, umaddl, umsubl]
  operands: [x, w, w, x]
  latency: 4
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]], [1, [IM]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.2d, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [smlal, smlsl, smull, umlal, umlsl, umull]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.2d, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.4s, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [smlal2, smlsl2, smull2, umlal2, umlsl2, umull2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [smnegl, smull, umnegl, umull]
  operands: [x, w, w]
  latency: 4
  port_pressure: [[1, [B0, B1]], [1, [BR]], [1, [I0, I1, I2, I3]], [1, [IM]]]
- name: [smov, umov]
  operands: [w, v.b/lane|v.h/lane]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: smov
  operands: [x, v.b/lane|v.h/lane|v.s/lane]
  latency: 5
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: [smstart, smstop]
  operands: [option]
  latency: ~
  port_pressure: []
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [b, b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [h, h]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [s, s]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqadd, sqrshl, sqsub, uqadd, uqrshl, uqsub]
  operands: [b, b, b]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqdmlal, sqdmlsl]
  operands: [d, s, s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sqdmlal, sqdmlsl]
  operands: [s, h, h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [h, h, h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [s, s, s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: sqdmull
  operands: [d, s, s]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: sqdmull
  operands: [d, s, v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: sqdmull
  operands: [s, h, h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: sqdmull
  operands: [s, h, v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [b, h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [h, s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [s, d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqshl, uqshl]
  operands: [b, b, b|imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqshl, uqshl]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqshl, uqshl]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: sqshlu
  operands: [b, b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [b, h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [h, s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.2s, v.2d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.4h, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.8b, v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.16b, v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.4s, v.2d]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.8h, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1, V2]]]
- name: [srsra, ssra, ursra, usra]
  operands: [v.16b, v.16b, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [srsra, ssra, ursra, usra]
  operands: [v.2d, v.2d, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [srsra, ssra, ursra, usra]
  operands: [v.2s, v.2s, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [srsra, ssra, ursra, usra]
  operands: [v.4h, v.4h, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [srsra, ssra, ursra, usra]
  operands: [v.4s, v.4s, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [srsra, ssra, ursra, usra]
  operands: [v.8b, v.8b, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: [srsra, ssra, ursra, usra]
  operands: [v.8h, v.8h, imm]
  latency: 3
  port_pressure: [[1, [V0, V1, V2]], [1, [VM0, VM1]]]
- name: st1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: st1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2|v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 6
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: st1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2|v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: st1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 6
  port_pressure: [[2, [LS0, LS1]], [1, [V0, V1, V2]]]
  slots: 2
- name: st1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [1, [V0, V1, V2]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 6
  port_pressure: [[2, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: st1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 4
  port_pressure: [[2, [LS0, LS1]]]
- name: st1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]]]
- name: st1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 4
  port_pressure: [[3, [LS0, LS1]]]
  slots: 2
- name: st1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [3, [LS0, LS1]]]
  slots: 2
- name: st1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 4
  port_pressure: [[4, [LS0, LS1]]]
  slots: 2
- name: st1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1, I2, I3]], [4, [LS0, LS1]]]
  slots: 2
- name: st2
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 6
  port_pressure: [[2, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: st2
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [2, [V0, V1, V2]]]
- name: st2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 6
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: st2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: st3
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 6
  port_pressure: [[3, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: st3
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [3, [LS0, LS1]], [3, [V0, V1, V2]]]
  slots: 2
- name: st3
  operands: [v.2s*3|v.4h*3|v.8b*3|v.d*3/lane, mem/offset]
  latency: 6
  port_pressure: [[2, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: st3
  operands: [v.2s*3|v.4h*3|v.8b*3|v.d*3/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: st3
  operands: [v.b*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 6
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
  slots: 2
- name: st3
  operands: [v.b*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[4, [LS0, LS1]], [8, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1, I2, I3]], [4, [LS0, LS1]], [8, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 8
  port_pressure: [[2, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [4, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.d*4/lane, mem/offset]
  latency: 6
  port_pressure: [[2, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: st4
  operands: [v.d*4/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1, I2, I3]], [2, [LS0, LS1]], [2, [V0, V1, V2]]]
  slots: 2
- name: [stlxp, stxp]
  operands: [w, w, w, mem/offset]
  latency: 8
  port_pressure: [[2, [LS0, LS1]]]
- name: [stlxp, stxp]
  operands: [w, x, x, mem/offset]
  latency: 8
  port_pressure: [[2, [LS0, LS1]]]
- name: [stlxr, stxr]
  operands: [w, w|x, mem/offset]
  latency: 8
  port_pressure: [[2, [LS0, LS1]]]
- name: [stlxrb, stlxrh, stxrb, stxrh]
  operands: [w, w, mem/offset]
  latency: 8
  port_pressure: [[2, [LS0, LS1]]]
- name: [stnp, stp]
  operands: [d, d, mem/offset]
  latency: 0
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: stnp
  operands: [q, q, mem/offset]
  latency: 0
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: [stnp, stp]
  operands: [s, s, mem/offset]
  latency: 0
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: [stnp, stp]
  operands: [w, w, mem/offset]
  latency: 0
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: [stnp, stp]
  operands: [x, x, mem/offset]
  latency: 0
  port_pressure: [[1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: stp
  operands: [d, d, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: stp
  operands: [q, q, mem/offset]
  latency: 0
  port_pressure: [[2, [LS0, LS1]]]
- name: stp
  operands: [q, q, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: stp
  operands: [s, s, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: stp
  operands: [w, w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: stp
  operands: [x, x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]], [1, [V0, V1, V2]]]
- name: str
  operands: [b, mem/w|mem/x]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: str
  operands: [b|d|h|q|s|w|x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: str
  operands: [d|h|q|s|w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: [strb, strh]
  operands: [w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [LS0, LS1]]]
- name: strb
  operands: [w, mem/w|mem/x]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: strh
  operands: [w, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]], [1, [LS0, LS1]]]
- name: [sxtb, sxth]
  operands: [w|x, w]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: [sxtl, uxtl]
  operands: [v.8h, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: sxtw
  operands: [x, w]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: sys
  operands: [imm, option, option, imm]
  latency: ~
  port_pressure: []
- name: sys
  operands: [imm, option, option, imm, x]
  latency: ~
  port_pressure: []
- name: sysl
  operands: [x, imm, option, option, imm]
  latency: ~
  port_pressure: []
- name: [tbl, tbx]
  operands: [v.16b, v.16b|v.16b*2|v.16b*3|v.16b*4, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b|v.16b*2|v.16b*3|v.16b*4, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: [tbnz, tbz]
  operands: [w|x, imm, label]
  latency: 0
  port_pressure: [[1, [B0, B1]], [1, [I0, I1, I2, I3]]]
- name: [uxtb, uxth]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [I0, I1, I2, I3]], [1, [IS0, IS1]]]
- name: xtn
  operands: [v.8b, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
- name: xtn2
  operands: [v.16b, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1, V2]]]
