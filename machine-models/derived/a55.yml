# Written by `workbench model derive --arch a55`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for cortex-a55, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Arm Cortex-A55
arch_code: a55
isa: aarch64
extensions: [base, aes, crc, dotprod, fullfp16, lor, lse, rcpc, rdm, sha2]
ports: [ALU0, ALU1, B, Div, FPALU0, FPALU1, FPDIV, FPMAC0, FPMAC1, Ld, MAC, St]
store_slots: 0
load_latency: {b: 3, d: 3, h: 3, q: 3, s: 3, v: 4, w: 3, x: 3}
load_throughput: []
load_throughput_default: [[1, [Ld]]]
store_throughput: []
store_throughput_default: [[1, [St]]]
instruction_forms:
- name: [abs, sqneg, suqadd, usqadd]
  operands: [d, d]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [abs, sqneg, suqadd, usqadd]
  operands: [v.16b, v.16b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [abs, sqneg, suqadd, usqadd]
  operands: [v.2d, v.2d]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [abs, sqneg, suqadd, usqadd]
  operands: [v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [abs, sqneg, suqadd, usqadd]
  operands: [v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [abs, sqneg, suqadd, usqadd]
  operands: [v.4s, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [abs, sqneg, suqadd, usqadd]
  operands: [v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [abs, sqneg, suqadd, usqadd]
  operands: [v.8h, v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [adc, adcs, bic, bics, crc32b, crc32cb, crc32ch, crc32cw, crc32h, crc32w, eon, orn, sbc, sbcs]
  operands: [w, w, w]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [adc, adcs, bic, bics, eon, orn, sbc, sbcs]
  operands: [x, x, x]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [add, cmhi, cmhs, sshl, sub, ushl]
  operands: [d, d, d]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [add, cmhi, cmhs, shadd, shsub, smax, smaxp, smin, sminp, srhadd, sshl, sub, uhadd, uhsub, umax, umaxp, umin,
    uminp, urhadd, ushl]
  operands: [v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [add, cmhi, cmhs, sshl, sub, ushl]
  operands: [v.2d, v.2d, v.2d]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [add, cmhi, cmhs, shadd, shsub, smax, smaxp, smin, sminp, srhadd, sshl, sub, uhadd, uhsub, umax, umaxp, umin,
    uminp, urhadd, ushl]
  operands: [v.2s, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [add, cmhi, cmhs, shadd, shsub, smax, smaxp, smin, sminp, srhadd, sshl, sub, uhadd, uhsub, umax, umaxp, umin,
    uminp, urhadd, ushl]
  operands: [v.4h, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [add, cmhi, cmhs, shadd, shsub, srhadd, sshl, sub, uhadd, uhsub, urhadd, ushl]
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [add, cmhi, cmhs, shadd, shsub, smax, smaxp, smin, sminp, srhadd, sshl, sub, uhadd, uhsub, umax, umaxp, umin,
    uminp, urhadd, ushl]
  operands: [v.8b, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [add, cmhi, cmhs, shadd, shsub, smax, smaxp, smin, sminp, srhadd, sshl, sub, uhadd, uhsub, umax, umaxp, umin,
    uminp, urhadd, ushl]
  operands: [v.8h, v.8h, v.8h]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [add, adds, sub, subs]
  operands: [w, w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [add, adds, and, ands, asr, eor, lsl, lsr, orr, ror, sub, subs]
  operands: [w, w, w|imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [add, adds, sub, subs]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [add, adds, sub, subs]
  operands: [x, x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [add, adds, and, ands, asr, eor, lsl, lsr, orr, ror, sub, subs]
  operands: [x, x, x|imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [addhn, subhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addhn, subhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addhn, subhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addhn2, subhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addhn2, subhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addhn2, subhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addp, faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [d, v.2d]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [addp, cmtst, pmul, sabd, sqadd, sqsub, srshl, uabd, uqadd, uqsub, urshl]
  operands: [v.16b, v.16b, v.16b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addp, cmtst, sqadd, sqsub, srshl, uqadd, uqsub, urshl]
  operands: [v.2d, v.2d, v.2d]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addp, cmtst, sabd, sqadd, sqsub, srshl, uabd, uqadd, uqsub, urshl]
  operands: [v.2s, v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [addp, cmtst, sabd, sqadd, sqsub, srshl, uabd, uqadd, uqsub, urshl]
  operands: [v.4h, v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [addp, cmtst, sabd, sqadd, sqsub, srshl, uabd, uqadd, uqsub, urshl]
  operands: [v.4s, v.4s, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [addp, cmtst, pmul, sabd, sqadd, sqsub, srshl, uabd, uqadd, uqsub, urshl]
  operands: [v.8b, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [addp, cmtst, sabd, sqadd, sqsub, srshl, uabd, uqadd, uqsub, urshl]
  operands: [v.8h, v.8h, v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: addv
  operands: [b, v.8b|v.16b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: addv
  operands: [h, v.4h|v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: addv
  operands: [s, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [adr, adrp]
  operands: [x, label]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [aesd, aese, aesimc, aesmc, cls, clz, cnt, rbit, rev16, rev32, rev64, sqabs]
  operands: [v.16b, v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [and, bic, eor, orn, orr]
  operands: [v.16b, v.16b, v.16b]
  latency: 1
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [and, bic, eor, orn, orr]
  operands: [v.8b, v.8b, v.8b]
  latency: 1
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [and, ands, bic, bics, eon, eor, orn, orr]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [and, ands, bic, bics, eon, eor, orn, orr]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [autia1716, autiasp, autiaz, autib1716, autibsp, autibz, bti, chkfeat, clrbhb, clrex, csdb, dgh, drps, eret,
    esb, gcsb, isb, nop, pacia1716, paciasp, paciaz, pacib1716, pacibsp, pacibz, pssbb, ret, sev, sevl, smstart, smstop,
    ssbb, wfe, wfi, xpaclri, yield]
  operands: []
  latency: 1
  port_pressure: [[1, [B]]]
- name: [b, b.al, b.eq, b.ge, b.gt, b.hi, b.hs, b.le, b.lo, b.ls, b.lt, b.mi, b.ne, b.nv, b.pl, b.vc, b.vs, bl]
  operands: [label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [bcax, eor3]
  operands: [v.16b, v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [w, w, imm, imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [x, x, imm, imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [bic, mvni, orr]
  operands: [v.2s|v.4h, imm]
  latency: 1
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [bic, mvni, orr]
  operands: [v.4s|v.8h, imm]
  latency: 1
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [bif, bit, bsl, mla, mls, mul, saba, sqrshl, trn1, trn2, uaba, uqrshl, uzp1, uzp2, zip1, zip2]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [bif, bit, bsl, mla, mls, mul, sqrshl, trn1, trn2, uqrshl, uzp1, uzp2, zip1, zip2]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [blr, br, ret]
  operands: [x]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [brk, dcps1, dcps2, dcps3, hint, hlt, hvc, smc, svc]
  operands: [imm]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [cbnz, cbz]
  operands: [w|x, label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [ccmn, ccmp]
  operands: [w, w|imm, imm, cond]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [ccmn, ccmp]
  operands: [x, x|imm, imm, cond]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cinc, cinv, cneg]
  operands: [w, w, cond]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cinc, cinv, cneg]
  operands: [x, x, cond]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cls, clz, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frecpe,
    frinta, frinti, frintm, frintn, frintp, frintx, frintz, rev64, scvtf, sqabs, ucvtf, urecpe]
  operands: [v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cls, clz, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frecpe,
    frinta, frinti, frintm, frintn, frintp, frintx, frintz, rev32, rev64, scvtf, sqabs, ucvtf]
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cls, clz, fabs, fneg, frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, rev64, sha1su1,
    sha256su0, sqabs, urecpe]
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cls, clz, cnt, rbit, rev16, rev32, rev64, sqabs]
  operands: [v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cls, clz, fabs, fneg, frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, rev32, rev64, sqabs]
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cls, clz, mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, uxtb, uxth]
  operands: [w, w]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cls, clz, mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, rev32]
  operands: [x, x]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [d, d, d|imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [d, d, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmle, cmlt]
  operands: [v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmle, cmlt]
  operands: [v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmle, cmlt, shl, sshr, ushr]
  operands: [v.2s, v.2s, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmle, cmlt, shl, sshr, ushr]
  operands: [v.4h, v.4h, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmle, cmlt]
  operands: [v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmle, cmlt, shl, sshr, ushr]
  operands: [v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [cmle, cmlt]
  operands: [v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [cmn, cmp]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cmn, cmp, mov, tst]
  operands: [w, w|imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cmn, cmp]
  operands: [x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cmn, cmp]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cmn, cmp, mov, tst]
  operands: [x, x|imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cmtst, sqadd, sqsub, srshl, uqadd, uqsub, urshl]
  operands: [d, d, d]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [crc32cx, crc32x]
  operands: [w, w, x]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [csel, csinc, csinv, csneg]
  operands: [w, w, w, cond]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [csel, csinc, csinv, csneg]
  operands: [x, x, x, cond]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [cset, csetm]
  operands: [w|x, cond]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [dc, ic, msr]
  operands: [option, x]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [dmb, dsb, smstart, smstop]
  operands: [option]
  latency: 1
  port_pressure: [[1, [B]]]
- name: dup
  operands: [v.16b, w|v.b/lane]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: dup
  operands: [v.2d, x|v.d/lane]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: dup
  operands: [v.2s, w|v.s/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: dup
  operands: [v.4h, w|v.h/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: dup
  operands: [v.4s, w|v.s/lane]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: dup
  operands: [v.8b, w|v.b/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: dup
  operands: [v.8h, w|v.h/lane]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: ext
  operands: [v.16b, v.16b, v.16b, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: ext
  operands: [v.8b, v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: extr
  operands: [w, w, w, imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: extr
  operands: [x, x, x, imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, frecps, fsub, sqrshl, uqrshl]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, frecps, fsub, sqdmulh, sqrdmulh, sqrshl, uqrshl]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, frecps, fsub, sqdmulh, sqrdmulh, sqrshl, uqrshl]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, fmul, fmulx,
    frecps, fsub, rax1, sha512su1, sqrshl, trn1, trn2, uqrshl, uzp1, uzp2, zip1, zip2]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, frecps, fsub, mla,
    mls, mul, sqdmulh, sqrdmulh, sqrshl, trn1, trn2, uqrshl, uzp1, uzp2, zip1, zip2]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, frecps, fsub, mla,
    mls, mul, sqdmulh, sqrdmulh, sqrshl, trn1, trn2, uqrshl, uzp1, uzp2, zip1, zip2]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, fmul, fmulx,
    frecps, fsub, saba, sha1su0, sha256su1, smax, smaxp, smin, sminp, sqrshl, trn1, trn2, uaba, umax, umaxp, umin,
    uminp, uqrshl, uzp1, uzp2, zip1, zip2]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, fmul, fmulx,
    frecps, fsub, saba, sqrshl, trn1, trn2, uaba, uqrshl, uzp1, uzp2, zip1, zip2]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fmov, fneg, frecpe,
    frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, sqabs]
  operands: [d, d]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fmov, fneg, frecpe,
    frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, sqabs]
  operands: [h, h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fmov, fneg, frecpe,
    frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, sqabs]
  operands: [s, s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fabs, fneg, frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, sqabs]
  operands: [v.2d, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [h, v.2h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [s, v.2s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fccmp, fccmpe]
  operands: [d, d, imm, cond]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fccmp, fccmpe]
  operands: [h, h, imm, cond]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fccmp, fccmpe]
  operands: [s, s, imm, cond]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [d, d, d|imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [h, h, h|imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [s, s, s|imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fcmeq, fcmge, fcmgt, sqshl, uqshl]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, sqshlu]
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, sqshlu]
  operands: [h, h, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, sqshlu]
  operands: [s, s, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, sli, sqshlu, sri, srsra, ursra]
  operands: [v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, sli, sqshlu, sri, ucvtf]
  operands: [v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, sli, sqshlu, sri, ucvtf]
  operands: [v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, sli, sqshlu, sri, srsra, ursra]
  operands: [v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fcmle, fcmlt, sli, sqshlu, sri, srsra, ursra]
  operands: [v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fcmp, fcmpe]
  operands: [d, d|imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmp, fcmpe]
  operands: [h, h|imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcmp, fcmpe]
  operands: [s, s|imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcsel
  operands: [d, d, d, cond]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcsel
  operands: [h, h, h, cond]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcsel
  operands: [s, s, s, cond]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvt
  operands: [d, h|s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvt
  operands: [h, d|s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvt
  operands: [s, d|h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, d|h|s]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvtl
  operands: [v.2d, v.2s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvtl
  operands: [v.4s, v.4h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvtl2
  operands: [v.2d, v.4s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvtl2
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtn, fcvtxn]
  operands: [v.2s, v.2d]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvtn
  operands: [v.4h, v.4s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtn2, fcvtxn2]
  operands: [v.4s, v.2d]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fcvtn2
  operands: [v.8h, v.4s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtxn, sqxtn, sqxtun, uqxtn]
  operands: [s, d]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, d|h|s, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fdiv, frsqrts]
  operands: [d, d, d]
  latency: 22
  port_pressure: [[19, [FPDIV]]]
- name: [fdiv, frsqrts]
  operands: [h, h, h]
  latency: 8
  port_pressure: [[5, [FPDIV]]]
- name: fdiv
  operands: [s, s, s]
  latency: 13
  port_pressure: [[10, [FPDIV]]]
- name: [fdiv, frsqrts]
  operands: [v.2d, v.2d, v.2d]
  latency: 22
  port_pressure: [[19, [FPDIV]]]
- name: fdiv
  operands: [v.2s, v.2s, v.2s]
  latency: 13
  port_pressure: [[10, [FPDIV]]]
- name: [fdiv, frsqrts]
  operands: [v.4h, v.4h, v.4h]
  latency: 8
  port_pressure: [[5, [FPDIV]]]
- name: fdiv
  operands: [v.4s, v.4s, v.4s]
  latency: 13
  port_pressure: [[10, [FPDIV]]]
- name: [fdiv, frsqrts]
  operands: [v.8h, v.8h, v.8h]
  latency: 8
  port_pressure: [[5, [FPDIV]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [d, d, d, d]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [h, h, h, h]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [s, s, s, s]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [h, v.4h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [h, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv, smaxv, sminv, umaxv, uminv]
  operands: [s, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [fmla, fmls]
  operands: [d, d, v.d/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmla, fmls]
  operands: [h, h, v.h/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmla, fmls]
  operands: [s, s, v.s/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmla, fmls]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmla, fmls]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmla, fmls]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmla, fmls]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: [fmla, fmls]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: fmov
  operands: [d, x|imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmov
  operands: [h, w|x|imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmov
  operands: [s, w|imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmov
  operands: [v.2d|v.4s|v.8h, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: fmov
  operands: [v.2s|v.4h, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmov
  operands: [v.d/lane, x]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmov
  operands: [w, h|s]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmov
  operands: [x, d|h|v.d/lane]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fnmul]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: fmul
  operands: [d, d, v.d/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fnmul]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: fmul
  operands: [h, h, v.h/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fnmul]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [FPMAC0, FPMAC1]]]
- name: fmul
  operands: [s, s, v.s/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fmulx]
  operands: [v.2d, v.2d, v.d/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fmulx]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fmulx]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fmulx]
  operands: [v.4s, v.4s, v.s/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [fmul, fmulx]
  operands: [v.8h, v.8h, v.h/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmulx
  operands: [d, d, d|v.d/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmulx
  operands: [h, h, h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: fmulx
  operands: [s, s, s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: frsqrte
  operands: [d, d]
  latency: 22
  port_pressure: [[19, [FPDIV]]]
- name: frsqrte
  operands: [h, h]
  latency: 8
  port_pressure: [[5, [FPDIV]]]
- name: frsqrte
  operands: [s, s]
  latency: 12
  port_pressure: [[9, [FPDIV]]]
- name: [frsqrte, fsqrt]
  operands: [v.2d, v.2d]
  latency: 22
  port_pressure: [[19, [FPDIV]]]
- name: [frsqrte, fsqrt, ursqrte]
  operands: [v.2s, v.2s]
  latency: 12
  port_pressure: [[9, [FPDIV]]]
- name: [frsqrte, fsqrt]
  operands: [v.4h, v.4h]
  latency: 8
  port_pressure: [[5, [FPDIV]]]
- name: [frsqrte, fsqrt, ursqrte]
  operands: [v.4s, v.4s]
  latency: 12
  port_pressure: [[9, [FPDIV]]]
- name: [frsqrte, fsqrt]
  operands: [v.8h, v.8h]
  latency: 8
  port_pressure: [[5, [FPDIV]]]
- name: frsqrts
  operands: [s, s, s]
  latency: 12
  port_pressure: [[9, [FPDIV]]]
- name: frsqrts
  operands: [v.2s, v.2s, v.2s]
  latency: 12
  port_pressure: [[9, [FPDIV]]]
- name: frsqrts
  operands: [v.4s, v.4s, v.4s]
  latency: 12
  port_pressure: [[9, [FPDIV]]]
- name: fsqrt
  operands: [d, d]
  latency: 22
  port_pressure: [[29, [FPDIV]]]
- name: fsqrt
  operands: [h, h]
  latency: 22
  port_pressure: [[29, [FPDIV]]]
- name: fsqrt
  operands: [s, s]
  latency: 22
  port_pressure: [[29, [FPDIV]]]
- name: ld1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 6
  port_pressure: [[3, [Ld]]]
- name: ld1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[3, [Ld]]]
  slots: 2
- name: ld1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 7
  port_pressure: [[4, [Ld]]]
- name: ld1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[4, [Ld]]]
  slots: 2
- name: ld1
  operands: [v.2d|v.4s|v.8h|v.16b|v.1d*2|v.2s*2|v.4h*2|v.8b*2, mem/post|mem/offset|mem/post/x]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: [ld1, ld2]
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/offset|mem/post/x]
  latency: 7
  port_pressure: [[4, [Ld]]]
- name: [ld1, ld3]
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 9
  port_pressure: [[6, [Ld]]]
- name: [ld1, ld3]
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[6, [Ld]]]
  slots: 2
- name: [ld1, ld4]
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 11
  port_pressure: [[8, [Ld]]]
- name: [ld1, ld4]
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 11
  port_pressure: [[8, [Ld]]]
  slots: 2
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/offset|mem/post/x]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/offset|mem/post/x]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ld2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/offset|mem/post/x]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/offset|mem/post/x]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ld3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 6
  port_pressure: [[3, [Ld]]]
- name: ld3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[3, [Ld]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [Ld]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [Ld]]]
  slots: 2
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 7
  port_pressure: [[4, [Ld]]]
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[4, [Ld]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [Ld]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [Ld]]]
  slots: 2
- name: [ldapr, ldar, ldaxr, ldlar, ldxr]
  operands: [w|x, mem/offset]
  latency: 3
  port_pressure: [[1, [Ld]]]
- name: [ldaprb, ldaprh, ldarb, ldarh, ldaxrb, ldaxrh, ldlarb, ldlarh, ldxrb, ldxrh]
  operands: [w, mem/offset]
  latency: 3
  port_pressure: [[1, [Ld]]]
- name: [ldaxp, ldnp, ldxp]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: [ldaxp, ldnp, ldxp]
  operands: [x, x, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ldnp
  operands: [d, d, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ldnp
  operands: [q, q, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ldnp
  operands: [s, s, mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ldp
  operands: [d, d, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ldp
  operands: [q, q, mem/pre|mem/post|mem/offset]
  latency: 6
  port_pressure: [[6, [Ld]]]
- name: ldp
  operands: [s, s, mem/pre|mem/post|mem/offset]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldp
  operands: [w, w, mem/pre|mem/post|mem/offset]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldp
  operands: [x, x, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [Ld]]]
- name: ldpsw
  operands: [x, x, mem/pre|mem/post|mem/offset]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldr
  operands: [b, mem/w|mem/x]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldr
  operands: [d|h|q|s|w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldr
  operands: [d|q|s|w|x, label]
  latency: 3
  port_pressure: [[1, [Ld]]]
- name: ldrb
  operands: [w, mem/w|mem/x]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldrh
  operands: [w, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldrsb
  operands: [w|x, mem/w|mem/x]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldrsh
  operands: [w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: ldrsw
  operands: [x, label]
  latency: 3
  port_pressure: [[1, [Ld]]]
- name: ldrsw
  operands: [x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [Ld]]]
- name: [madd, msub]
  operands: [w, w, w, w]
  latency: 4
  port_pressure: [[1, [MAC]]]
- name: [madd, msub]
  operands: [x, x, x, x]
  latency: 4
  port_pressure: [[1, [MAC]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.2s, v.2s, v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4h, v.4h, v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [mneg, mul]
  operands: [w, w, w]
  latency: 4
  port_pressure: [[1, [MAC]]]
- name: [mneg, mul, smulh, umulh]
  operands: [x, x, x]
  latency: 4
  port_pressure: [[1, [MAC]]]
- name: mov
  operands: [b, v.b/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: mov
  operands: [d, v.d/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: mov
  operands: [h, v.h/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: mov
  operands: [s|w, v.s/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [mov, mvn]
  operands: [v.16b, v.16b]
  latency: 1
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [mov, mvn]
  operands: [v.8b, v.8b]
  latency: 1
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: mov
  operands: [v.b/lane, w|v.b/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: mov
  operands: [v.d/lane, x|v.d/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: mov
  operands: [v.h/lane, w|v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: mov
  operands: [v.s/lane, w|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: mov
  operands: [x, v.d/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: movi
  operands: [d|v.2s|v.4h|v.8b, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: movi
  operands: [v.2d|v.4s|v.8h|v.16b, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: movi
  operands: [v.2s, imm, msl]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: movi
  operands: [v.4s, imm, msl]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: movk
  operands: [w|x, imm]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: mrs
  operands: [x, option]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [mvn, tst]
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [mvn, tst]
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: mvni
  operands: [v.2s, imm, msl]
  latency: 1
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: mvni
  operands: [v.4s, imm, msl]
  latency: 1
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: neg
  operands: [d, d]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: neg
  operands: [v.16b, v.16b]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: neg
  operands: [v.2d, v.2d]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: neg
  operands: [v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: neg
  operands: [v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: neg
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: neg
  operands: [v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: neg
  operands: [v.8h, v.8h]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [neg, negs]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [neg, negs]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: pmull
  operands: [v.1q, v.1d, v.1d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [pmull, sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.8h, v.8b, v.8b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: pmull2
  operands: [v.1q, v.2d, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [pmull2, sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: prfm
  operands: [prfop, label|mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 3
  port_pressure: [[1, [Ld]]]
- name: prfum
  operands: [prfop, mem/offset]
  latency: 3
  port_pressure: [[1, [Ld]]]
- name: [raddhn, rsubhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [raddhn, rsubhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [raddhn, rsubhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [raddhn2, rsubhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [raddhn2, rsubhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [raddhn2, rsubhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: rshrn
  operands: [v.2s, v.2d, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: rshrn
  operands: [v.4h, v.4s, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: rshrn
  operands: [v.8b, v.8h, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: rshrn2
  operands: [v.16b, v.8h, imm]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: rshrn2
  operands: [v.4s, v.2d, imm]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: rshrn2
  operands: [v.8h, v.4s, imm]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saba, uaba]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saba, uaba]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saba, uaba]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabal, uabal]
  operands: [v.2d, v.2s, v.2s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabal, uabal]
  operands: [v.4s, v.4h, v.4h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabal, smlal, smlsl, smull, uabal, umlal, umlsl, umull]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabal2, uabal2]
  operands: [v.2d, v.4s, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabal2, uabal2]
  operands: [v.4s, v.8h, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabal2, smlal2, smlsl2, smull2, uabal2, umlal2, umlsl2, umull2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.2d, v.2s, v.2s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.4s, v.4h, v.4h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sadalp, uadalp]
  operands: [v.1d, v.2s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sadalp, uadalp]
  operands: [v.2d, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sadalp, uadalp]
  operands: [v.2s, v.4h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sadalp, uadalp]
  operands: [v.4h, v.8b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sadalp, uadalp]
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sadalp, uadalp]
  operands: [v.8h, v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddlp, uaddlp]
  operands: [v.1d, v.2s]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [saddlp, uaddlp]
  operands: [v.2d, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddlp, uaddlp]
  operands: [v.2s, v.4h]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [saddlp, uaddlp]
  operands: [v.4h, v.8b]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [saddlp, uaddlp]
  operands: [v.4s, v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddlp, uaddlp]
  operands: [v.8h, v.16b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddlv, uaddlv]
  operands: [d, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddlv, uaddlv]
  operands: [h, v.8b|v.16b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddlv, uaddlv]
  operands: [s, v.4h|v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.2d, v.2d, v.2s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.4s, v.4s, v.4h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.8h, v.8h, v.8b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.2d, v.2d, v.4s]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.4s, v.4s, v.8h]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.8h, v.8h, v.16b]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [scvtf, ucvtf]
  operands: [d, d|w|x]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [scvtf, ucvtf]
  operands: [d, d|w|x, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [scvtf, ucvtf]
  operands: [h, h|w|x]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [scvtf, ucvtf]
  operands: [h, h|w|x, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [scvtf, ucvtf]
  operands: [s, s|w|x]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [scvtf, ucvtf]
  operands: [s, s|w|x, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sdiv, udiv]
  operands: [w, w, w]
  latency: 8
  port_pressure: [[8, [Div]]]
- name: [sdiv, udiv]
  operands: [x, x, x]
  latency: 8
  port_pressure: [[8, [Div]]]
- name: [sdot, udot]
  operands: [v.2s, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sdot, udot]
  operands: [v.2s, v.8b, v.b/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sdot, udot]
  operands: [v.4s, v.16b, v.16b|v.b/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sha1c, sha1m, sha1p]
  operands: [q, s, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: sha1h
  operands: [s, s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sha256h, sha256h2]
  operands: [q, q, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sha512h, sha512h2]
  operands: [q, q, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [shl, sshr, ushr]
  operands: [v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [shl, sshr, ushr]
  operands: [v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [shl, sshr, ushr]
  operands: [v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [shl, sshr, ushr]
  operands: [v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [shll, sshll, ushll]
  operands: [v.2d, v.2s, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [shll, sshll, ushll]
  operands: [v.4s, v.4h, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [shll, sshll, ushll]
  operands: [v.8h, v.8b, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.2d, v.4s, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.4s, v.8h, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.8h, v.16b, imm]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: shrn
  operands: [v.2s, v.2d, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: shrn
  operands: [v.4h, v.4s, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: shrn
  operands: [v.8b, v.8h, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: shrn2
  operands: [v.16b, v.8h, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: shrn2
  operands: [v.4s, v.2d, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: shrn2
  operands: [v.8h, v.4s, imm]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sli, sqshlu, sri, srsra, ursra]
  operands: [v.16b, v.16b, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sli, sqshlu, sri]
  operands: [v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [smaddl, smsubl, umaddl, umsubl]
  operands: [x, w, w, x]
  latency: 4
  port_pressure: [[1, [MAC]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [b, v.8b|v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [h, v.4h|v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.2d, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.2d, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.4s, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [smnegl, smull, umnegl, umull]
  operands: [x, w, w]
  latency: 4
  port_pressure: [[1, [MAC]]]
- name: [smov, umov]
  operands: [w, v.b/lane|v.h/lane]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: smov
  operands: [x, v.b/lane|v.h/lane|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: sqabs
  operands: [b, b]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [b, b, b]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [h, h, h]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [s, s, s]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [d, s, s|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [s, h, h|v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [h, h, v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [s, s, v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqneg, suqadd, usqadd]
  operands: [b, b]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqneg, suqadd, usqadd]
  operands: [h, h]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqneg, suqadd, usqadd]
  operands: [s, s]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [h, h, h|v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [s, s, s|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqrshl, uqrshl]
  operands: [b, b, b]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [b, h, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [h, s, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [s, d, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.2s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.4h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.8b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.16b, v.8h, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.4s, v.2d, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.8h, v.4s, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqshl, uqshl]
  operands: [b, b, b|imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqshl, uqshl]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqshl, uqshl]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: sqshlu
  operands: [b, b, imm]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [b, h]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [h, s]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.2s, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.4h, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.8b, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.16b, v.8h]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.4s, v.2d]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.8h, v.4s]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [d, d, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [v.16b, v.16b, imm]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [v.2d, v.2d, imm]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [v.2s, v.2s, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [v.4h, v.4h, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [v.4s, v.4s, imm]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [v.8b, v.8b, imm]
  latency: 3
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [srshr, ssra, urshr, usra]
  operands: [v.8h, v.8h, imm]
  latency: 3
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srsra, ursra]
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srsra, ursra]
  operands: [v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srsra, ursra]
  operands: [v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [srsra, ursra]
  operands: [v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: st1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/offset|mem/post/x]
  latency: 4
  port_pressure: [[1, [St]]]
- name: st1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 5
  port_pressure: [[2, [St]]]
- name: st1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [St]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 5
  port_pressure: [[4, [St]]]
- name: st1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[4, [St]]]
  slots: 2
- name: st2
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/offset|mem/post/x]
  latency: 5
  port_pressure: [[4, [St]]]
- name: st2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/offset|mem/post/x]
  latency: 5
  port_pressure: [[2, [St]]]
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 5
  port_pressure: [[4, [St]]]
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[4, [St]]]
  slots: 2
- name: st3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 5
  port_pressure: [[2, [St]]]
- name: st3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [St]]]
  slots: 2
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 5
  port_pressure: [[4, [St]]]
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[4, [St]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 5
  port_pressure: [[2, [St]]]
- name: st4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [St]]]
  slots: 2
- name: [stllr, stlr]
  operands: [w|x, mem/offset]
  latency: 1
  port_pressure: [[1, [St]]]
- name: [stllrb, stllrh, stlrb, stlrh]
  operands: [w, mem/offset]
  latency: 1
  port_pressure: [[1, [St]]]
- name: [stlxp, stxp]
  operands: [w, w, w, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld]], [1, [St]]]
- name: [stlxp, stxp]
  operands: [w, x, x, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld]], [1, [St]]]
- name: [stlxr, stxr]
  operands: [w, w|x, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld]], [1, [St]]]
- name: [stlxrb, stlxrh, stxrb, stxrh]
  operands: [w, w, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld]], [1, [St]]]
- name: [sxtb, sxth]
  operands: [w|x, w]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: [sxtl, uxtl]
  operands: [v.2d, v.2s]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sxtl, uxtl]
  operands: [v.4s, v.4h]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sxtl, uxtl]
  operands: [v.8h, v.8b]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sxtl2, uxtl2]
  operands: [v.2d, v.4s]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sxtl2, uxtl2]
  operands: [v.4s, v.8h]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [sxtl2, uxtl2]
  operands: [v.8h, v.16b]
  latency: 2
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: sxtw
  operands: [x, w]
  latency: 3
  port_pressure: [[1, [ALU0, ALU1]]]
- name: sys
  operands: [imm, option, option, imm]
  latency: 1
  port_pressure: [[1, [B]]]
- name: sys
  operands: [imm, option, option, imm, x]
  latency: 1
  port_pressure: [[1, [B]]]
- name: sysl
  operands: [x, imm, option, option, imm]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [tbl, tbx]
  operands: [v.16b, v.16b|v.16b*2|v.16b*3|v.16b*4, v.16b]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b|v.16b*2|v.16b*3|v.16b*4, v.8b]
  latency: 4
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: [tbnz, tbz]
  operands: [w|x, imm, label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: xar
  operands: [v.2d, v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[2, [FPALU0, FPALU1]]]
- name: xtn
  operands: [v.2s, v.2d]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: xtn
  operands: [v.4h, v.4s]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: xtn
  operands: [v.8b, v.8h]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: xtn2
  operands: [v.16b, v.8h]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: xtn2
  operands: [v.4s, v.2d]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
- name: xtn2
  operands: [v.8h, v.4s]
  latency: 2
  port_pressure: [[1, [FPALU0, FPALU1]]]
