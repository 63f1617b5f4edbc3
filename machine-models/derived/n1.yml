# Written by `workbench model derive --arch n1`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for neoverse-n1, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Arm Neoverse N1
arch_code: n1
isa: aarch64
extensions: [base, aes, crc, dotprod, fullfp16, lor, lse, rcpc, rdm, sha2]
ports: [B, D0, D1, L0, L1, M, S0, S1, V0, V1]
store_slots: 0
load_latency: {b: 5, d: 5, h: 5, q: 5, s: 5, v: 5, w: 4, x: 4}
load_throughput: []
load_throughput_default: [[1, [L0, L1]]]
store_throughput:
- {src: q, port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]}
- {src: w, port_pressure: [[1, [D0, D1]], [1, [L0, L1]]]}
- {src: x, port_pressure: [[1, [D0, D1]], [1, [L0, L1]]]}
store_throughput_default: [[1, [L0, L1]], [1, [V0, V1]]]
instruction_forms:
- name: [abs, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, neg, scvtf,
    sqabs, sqneg, suqadd, ucvtf, usqadd]
  operands: [d, d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [abs, cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [abs, fabs, fneg, frecpe, frsqrte, neg, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [abs, cls, clz, fabs, fneg, neg, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [abs, cls, clz, fabs, fneg, neg, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [abs, cls, clz, fabs, fneg, neg, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [abs, cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [abs, cls, clz, fabs, fneg, neg, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [adc, adcs, bic, eon, orn, sbc, sbcs]
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [adc, adcs, bic, eon, orn, sbc, sbcs]
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [add, cmhi, cmhs, cmtst, fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, fmulx, fsub, sqadd, sqsub, sub,
    uqadd, uqsub]
  operands: [d, d, d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, addp, and, bic, bif, bit, bsl, cmhi, cmhs, cmtst, eor, mla, mls, mul, orn, orr, sabd, shadd, shsub, smax,
    smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, tbx, trn1, trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd,
    uqsub, urhadd, uzp1, uzp2, zip1, zip2]
  operands: [v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, addp, cmhi, cmhs, cmtst, fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm,
    fminnmp, fminp, fsub, rax1, sha512su1, sqadd, sqsub, sub, trn1, trn2, uqadd, uqsub, uzp1, uzp2, zip1, zip2]
  operands: [v.2d, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, addp, cmhi, cmhs, cmtst, fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm,
    fminnmp, fminp, fsub, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, trn1, trn2, uabd,
    uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd, uzp1, uzp2, zip1, zip2]
  operands: [v.2s, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, addp, cmhi, cmhs, cmtst, fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm,
    fminnmp, fminp, fsub, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, trn1, trn2, uabd,
    uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd, uzp1, uzp2, zip1, zip2]
  operands: [v.4h, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, addp, cmhi, cmhs, cmtst, fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm,
    fminnmp, fminp, fsub, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, trn1, trn2, uabd,
    uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd, uzp1, uzp2, zip1, zip2]
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, addp, and, bic, bif, bit, bsl, cmhi, cmhs, cmtst, eor, mla, mls, mul, orn, orr, sabd, shadd, shsub, smax,
    smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, trn1, trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd,
    uqsub, urhadd, uzp1, uzp2, zip1, zip2]
  operands: [v.8b, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, addp, cmhi, cmhs, cmtst, fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm,
    fminnmp, fminp, fsub, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, trn1, trn2, uabd,
    uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd, uzp1, uzp2, zip1, zip2]
  operands: [v.8h, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [add, adds, sub, subs]
  operands: [w, w, w, asr|lsr|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [add, adds, sub, subs]
  operands: [w, w, w, lsl=1|lsl=2|lsl=3|lsl=4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [add, adds, and, asr, eor, lsl, lsr, orr, ror, sub, subs]
  operands: [w, w, w|imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [add, adds, sub, subs]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [add, adds, sub, subs]
  operands: [x, x, x, asr|lsr|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [add, adds, sub, subs]
  operands: [x, x, x, lsl=1|lsl=2|lsl=3|lsl=4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [add, adds, and, asr, eor, lsl, lsr, orr, ror, sub, subs]
  operands: [x, x, x|imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [addp, faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [d, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [b, v.16b]
  latency: 6
  port_pressure: [[2, [V1]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [b, v.8b]
  latency: 5
  port_pressure: [[1, [V1]], [1, [V0, V1]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.4h]
  latency: 3
  port_pressure: [[1, [V1]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.8h]
  latency: 5
  port_pressure: [[1, [V1]], [1, [V0, V1]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [s, v.4s]
  latency: 3
  port_pressure: [[1, [V1]]]
- name: [adr, adrp]
  operands: [x, label]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [aesd, aese, aesimc, aesmc]
  operands: [v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [and, bic, eon, eor, orn, orr]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [and, bic, eon, eor, orn, orr]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: ands
  operands: [w, w, imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [ands, bics, crc32b, crc32cb, crc32ch, crc32cw, crc32h, crc32w, mneg, mul]
  operands: [w, w, w]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [ands, bics]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: ands
  operands: [x, x, imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [ands, bics]
  operands: [x, x, x]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [ands, bics]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [autia1716, autiasp, autiaz, autib1716, autibsp, autibz, bti, chkfeat, clrbhb, clrex, csdb, dgh, esb, gcsb, isb,
    nop, pacia1716, paciasp, paciaz, pacib1716, pacibsp, pacibz, psb, pssbb, sev, sevl, smstart, smstop, ssbb, wfe, wfi,
    xpaclri, yield]
  operands: []
  latency: 1
  port_pressure: []
- name: [b, b.al, b.eq, b.ge, b.gt, b.hi, b.hs, b.le, b.lo, b.ls, b.lt, b.mi, b.ne, b.nv, b.pl, b.vc, b.vs]
  operands: [label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [bcax, eor3]
  operands: [v.16b, v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [bfi, bfxil]
  operands: [w, w, imm, imm]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [bfi, bfxil]
  operands: [x, x, imm, imm]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [bic, mvni, orr]
  operands: [v.2s|v.4h|v.4s|v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: bl
  operands: [label]
  latency: 1
  port_pressure: [[1, [B]], [1, [M, S0, S1]]]
- name: blr
  operands: [x]
  latency: 1
  port_pressure: [[1, [B]], [1, [M, S0, S1]]]
- name: [br, ret]
  operands: [x]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [brk, dcps1, dcps2, dcps3, hint, hlt, hvc, smc, svc]
  operands: [imm]
  latency: 1
  port_pressure: []
- name: [cbnz, cbz]
  operands: [w|x, label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [ccmn, ccmp]
  operands: [w, w|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [ccmn, ccmp]
  operands: [x, x|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cinc, cinv, cneg]
  operands: [w, w, cond]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cinc, cinv, cneg]
  operands: [x, x, cond]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cls, clz, mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, uxtb, uxth]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cls, clz, mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, rev32]
  operands: [x, x]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [d, d, d|imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, shl, sli, sri, srshr, srsra, sshr, ssra, ucvtf, urshr, ursra,
    ushr, usra]
  operands: [d, d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt]
  operands: [v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.2s, v.2s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.4h, v.4h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt]
  operands: [v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [cmn, cmp]
  operands: [w, w, asr|lsr|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [cmn, cmp, neg, negs]
  operands: [w, w, lsl=1|lsl=2|lsl=3|lsl=4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cmn, cmp, mov]
  operands: [w, w|imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cmn, cmp]
  operands: [x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [cmn, cmp]
  operands: [x, x, asr|lsr|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [cmn, cmp, neg, negs]
  operands: [x, x, lsl=1|lsl=2|lsl=3|lsl=4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cmn, cmp, mov]
  operands: [x, x|imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [crc32cx, crc32x]
  operands: [w, w, x]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [csel, csinc, csinv, csneg]
  operands: [w, w, w, cond]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [csel, csinc, csinv, csneg]
  operands: [x, x, x, cond]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [cset, csetm]
  operands: [w|x, cond]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [dc, ic, msr]
  operands: [option, x]
  latency: 1
  port_pressure: []
- name: [dmb, dsb, smstart, smstop]
  operands: [option]
  latency: 1
  port_pressure: []
- name: [drps, eret, ret]
  operands: []
  latency: 1
  port_pressure: [[1, [B]]]
- name: dup
  operands: [v.2d, v.d/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: dup
  operands: [v.2d, x]
  latency: 3
  port_pressure: [[1, [M]]]
- name: dup
  operands: [v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, w]
  latency: 3
  port_pressure: [[1, [M]]]
- name: dup
  operands: [v.2s|v.4s, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: dup
  operands: [v.4h|v.8h, v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: dup
  operands: [v.8b|v.16b, v.b/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: ext
  operands: [v.16b, v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: ext
  operands: [v.8b, v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: extr
  operands: [w, w, w, imm]
  latency: 3
  port_pressure: [[1, [M]], [1, [M, S0, S1]]]
- name: extr
  operands: [x, x, x, imm]
  latency: 3
  port_pressure: [[1, [M]], [1, [M, S0, S1]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, fmulx, fsub, sqadd, sqsub, uqadd, uqsub]
  operands: [h, h, h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, fmulx, fsub, sqadd, sqsub, uqadd, uqsub]
  operands: [s, s, s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, scvtf, sqabs,
    sqneg, suqadd, ucvtf, usqadd]
  operands: [h, h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, scvtf, sqabs,
    sqneg, suqadd, ucvtf, usqadd]
  operands: [s, s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [h, v.2h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [s, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fccmp, fccmpe]
  operands: [d, d, imm, cond]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [fccmp, fccmpe]
  operands: [h, h, imm, cond]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [fccmp, fccmpe]
  operands: [s, s, imm, cond]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [h, h, h|imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [s, s, s|imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [h, h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [s, s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fcmp, fcmpe]
  operands: [d, d|imm]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [fcmp, fcmpe]
  operands: [h, h|imm]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [fcmp, fcmpe]
  operands: [s, s|imm]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: fcsel
  operands: [d, d, d, cond]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: fcsel
  operands: [h, h, h, cond]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: fcsel
  operands: [s, s, s, cond]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: fcvt
  operands: [d, h|s]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fcvt
  operands: [h, d|s]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fcvt
  operands: [s, d|h]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frinta, frinti, frintm, frintn,
    frintp, frintx, frintz, scvtf, ucvtf]
  operands: [v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frinta, frinti, frintm,
    frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf, urecpe, ursqrte]
  operands: [v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frinta, frinti, frintm,
    frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf]
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frinta, frinti, frintm,
    frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf, urecpe, ursqrte]
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frinta, frinti, frintm,
    frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf]
  operands: [v.8h, v.8h]
  latency: 6
  port_pressure: [[4, [V0]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, d|h|s]
  latency: 4
  port_pressure: [[1, [V0]], [1, [V1]]]
- name: fcvtl
  operands: [v.2d, v.2s]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: fcvtl
  operands: [v.4s, v.4h]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: fcvtl2
  operands: [v.2d, v.4s]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: fcvtl2
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: [fcvtn, fcvtxn]
  operands: [v.2s, v.2d]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: fcvtn
  operands: [v.4h, v.4s]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: [fcvtn2, fcvtxn2]
  operands: [v.4s, v.2d]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: fcvtn2
  operands: [v.8h, v.4s]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: fcvtxn
  operands: [s, d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, d|h|s, imm]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fdiv
  operands: [d, d, d]
  latency: 15
  port_pressure: [[7, [V0]]]
- name: fdiv
  operands: [h, h, h]
  latency: 7
  port_pressure: [[7, [V0]]]
- name: fdiv
  operands: [s, s, s]
  latency: 10
  port_pressure: [[7, [V0]]]
- name: fdiv
  operands: [v.2d, v.2d, v.2d]
  latency: 15
  port_pressure: [[7, [V0]]]
- name: fdiv
  operands: [v.2s, v.2s, v.2s]
  latency: 10
  port_pressure: [[7, [V0]]]
- name: fdiv
  operands: [v.4h, v.4h, v.4h]
  latency: 7
  port_pressure: [[7, [V0]]]
- name: fdiv
  operands: [v.4s, v.4s, v.4s]
  latency: 10
  port_pressure: [[7, [V0]]]
- name: fdiv
  operands: [v.8h, v.8h, v.8h]
  latency: 13
  port_pressure: [[10, [V0]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [d, d, d, d]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [h, h, h, h]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [s, s, s, s]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [h, v.4h]
  latency: 5
  port_pressure: [[1, [V0, V1]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [h, v.8h]
  latency: 8
  port_pressure: [[3, [V0, V1]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [s, v.4s]
  latency: 5
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [d, d, v.d/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [h, h, v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [s, s, v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [fmla, fmls]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: fmov
  operands: [d, d|imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: fmov
  operands: [d|v.d/lane, x]
  latency: 3
  port_pressure: [[1, [M]]]
- name: fmov
  operands: [h, h|imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: fmov
  operands: [h, w|x]
  latency: 3
  port_pressure: [[1, [M]]]
- name: fmov
  operands: [s, s|imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: fmov
  operands: [s, w]
  latency: 3
  port_pressure: [[1, [M]]]
- name: fmov
  operands: [v.2d|v.2s|v.4h|v.4s|v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: fmov
  operands: [w, h|s]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: fmov
  operands: [x, d|h|v.d/lane]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: fmul
  operands: [d, d, d|v.d/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fmul
  operands: [h, h, h|v.h/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fmul
  operands: [s, s, s|v.s/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: [fmul, fmulx]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: [fmul, fmulx]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: [fmul, fmulx]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: [fmul, fmulx]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: [fmul, fmulx]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fmulx
  operands: [d, d, v.d/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fmulx
  operands: [h, h, v.h/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fmulx
  operands: [s, s, v.s/lane]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fnmul
  operands: [d, d, d]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fnmul
  operands: [h, h, h]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: fnmul
  operands: [s, s, s]
  latency: 3
  port_pressure: [[1, [V0, V1]]]
- name: [frecpe, frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte]
  operands: [d, d]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: [frecpe, frecpx, frsqrte]
  operands: [h, h]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: [frecpe, frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte]
  operands: [s, s]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: [frecps, frsqrts]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frecps, frsqrts]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frecps, frsqrts]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frecps, frsqrts]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frecps, frsqrts]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frecps, frsqrts]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frecps, frsqrts]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frecps, frsqrts]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [V0, V1]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [h, h]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: fsqrt
  operands: [d, d]
  latency: 17
  port_pressure: [[7, [V0]]]
- name: fsqrt
  operands: [h, h]
  latency: 7
  port_pressure: [[7, [V0]]]
- name: fsqrt
  operands: [s, s]
  latency: 10
  port_pressure: [[7, [V0]]]
- name: fsqrt
  operands: [v.2d, v.2d]
  latency: 17
  port_pressure: [[7, [V0]]]
- name: fsqrt
  operands: [v.2s, v.2s]
  latency: 10
  port_pressure: [[7, [V0]]]
- name: fsqrt
  operands: [v.4h, v.4h]
  latency: 7
  port_pressure: [[7, [V0]]]
- name: fsqrt
  operands: [v.4s, v.4s]
  latency: 10
  port_pressure: [[7, [V0]]]
- name: fsqrt
  operands: [v.8h, v.8h]
  latency: 13
  port_pressure: [[10, [V0]]]
- name: ld1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: ld1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 5
  port_pressure: [[2, [L0, L1]]]
- name: ld1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ld1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 6
  port_pressure: [[3, [L0, L1]]]
  slots: 2
- name: ld1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]]]
  slots: 2
- name: ld1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 6
  port_pressure: [[4, [L0, L1]]]
  slots: 2
- name: ld1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[4, [L0, L1]], [1, [M, S0, S1]]]
  slots: 2
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 7
  port_pressure: [[1, [L0, L1]], [1, [V0, V1]]]
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/offset]
  latency: 7
  port_pressure: [[1, [L0, L1]], [1, [V0, V1]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 7
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 7
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 8
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 7
  port_pressure: [[2, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 7
  port_pressure: [[2, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 10
  port_pressure: [[4, [L0, L1]], [4, [V0, V1]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 10
  port_pressure: [[4, [L0, L1]], [1, [M, S0, S1]], [4, [V0, V1]]]
  slots: 2
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 8
  port_pressure: [[3, [L0, L1]], [4, [V0, V1]]]
  slots: 2
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [4, [V0, V1]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 8
  port_pressure: [[4, [L0, L1]], [4, [V0, V1]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[4, [L0, L1]], [1, [M, S0, S1]], [4, [V0, V1]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[4, [L0, L1]], [4, [V0, V1]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[4, [L0, L1]], [1, [M, S0, S1]], [4, [V0, V1]]]
  slots: 2
- name: [ldapr, ldar, ldaxr, ldlar, ldxr]
  operands: [w|x, mem/offset]
  latency: 4
  port_pressure: [[1, [L0, L1]]]
- name: [ldaprb, ldaprh, ldarb, ldarh, ldaxrb, ldaxrh, ldlarb, ldlarh, ldxrb, ldxrh]
  operands: [w, mem/offset]
  latency: 4
  port_pressure: [[1, [L0, L1]]]
- name: [ldaxp, ldxp]
  operands: [w, w, mem/offset]
  latency: 4
  port_pressure: [[2, [L0, L1]]]
- name: [ldaxp, ldnp, ldp, ldxp]
  operands: [x, x, mem/offset]
  latency: 4
  port_pressure: [[2, [L0, L1]]]
- name: ldnp
  operands: [d, d, mem/offset]
  latency: 5
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ldnp
  operands: [q, q, mem/offset]
  latency: 4
  port_pressure: [[2, [L0, L1]]]
- name: ldnp
  operands: [s, s, mem/offset]
  latency: 5
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ldp
  operands: [d, d, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ldp
  operands: [q, q, mem/pre|mem/post|mem/offset]
  latency: 7
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ldp
  operands: [s, s, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ldp
  operands: [w, w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ldp
  operands: [x, x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]]]
- name: ldpsw
  operands: [x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: ldpsw
  operands: [x, x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [L0, L1]], [2, [M, S0, S1]]]
- name: ldr
  operands: [b, mem/w|mem/x|mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: ldr
  operands: [d|q|s, label]
  latency: 5
  port_pressure: [[1, [L0, L1]]]
- name: ldr
  operands: [d|s, mem/w|mem/x|mem/pre|mem/post|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: ldr
  operands: [h|q, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: ldr
  operands: [h|q, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 6
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: ldr
  operands: [w|x, label]
  latency: 4
  port_pressure: [[1, [L0, L1]]]
- name: [ldr, ldrsb, ldrsh]
  operands: [w|x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: [ldrb, ldrh]
  operands: [w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: ldrsw
  operands: [x, label]
  latency: 4
  port_pressure: [[1, [L0, L1]]]
- name: ldrsw
  operands: [x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: [madd, msub]
  operands: [w, w, w, w]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [madd, msub]
  operands: [x, x, x, x]
  latency: 4
  port_pressure: [[3, [M]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.2s, v.2s, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.4h, v.4h, v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.4s, v.4s, v.4s]
  latency: 5
  port_pressure: [[2, [V0]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.4s, v.4s, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.8h, v.8h, v.8h]
  latency: 5
  port_pressure: [[2, [V0]]]
- name: [mla, mls, mul, sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.8h, v.8h, v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [mneg, mul]
  operands: [x, x, x]
  latency: 4
  port_pressure: [[3, [M]]]
- name: mov
  operands: [b|v.b/lane, v.b/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: mov
  operands: [d|v.d/lane, v.d/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: mov
  operands: [h|v.h/lane, v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: mov
  operands: [s|v.s/lane, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: mov
  operands: [v.b/lane|v.h/lane|v.s/lane, w]
  latency: 5
  port_pressure: [[1, [M]], [1, [V0, V1]]]
- name: mov
  operands: [v.d/lane, x]
  latency: 5
  port_pressure: [[1, [M]], [1, [V0, V1]]]
- name: mov
  operands: [w, v.s/lane]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: mov
  operands: [x, v.d/lane]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: movi
  operands: [d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [movi, mvni]
  operands: [v.2s|v.4s, imm, msl]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [movk, tst]
  operands: [w|x, imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: mrs
  operands: [x, option]
  latency: 1
  port_pressure: []
- name: mvn
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: mvn
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [neg, negs]
  operands: [w, w, asr|lsr|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [neg, negs]
  operands: [x, x, asr|lsr|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: pmul
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: pmul
  operands: [v.8b, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: pmull
  operands: [v.1q, v.1d, v.1d]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: pmull
  operands: [v.8h, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [V0]]]
- name: pmull2
  operands: [v.1q, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: pmull2
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[2, [V0]]]
- name: prfm
  operands: [prfop, label|mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [L0, L1]]]
- name: prfum
  operands: [prfop, mem/offset]
  latency: 4
  port_pressure: [[1, [L0, L1]]]
- name: [rshrn, sqrshrn, sqrshrun, sqshrn, uqrshrn, uqshrn]
  operands: [v.2s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [rshrn, sqrshrn, sqrshrun, sqshrn, uqrshrn, uqshrn]
  operands: [v.4h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [rshrn, sqrshrn, sqrshrun, sqshrn, uqrshrn, uqshrn]
  operands: [v.8b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [rshrn2, sqrshrn2, sqrshrun2, sqshrn2, uqrshrn2, uqshrn2]
  operands: [v.16b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [rshrn2, sqrshrn2, sqrshrun2, sqshrn2, uqrshrn2, uqshrn2]
  operands: [v.4s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [rshrn2, sqrshrn2, sqrshrun2, sqshrn2, uqrshrn2, uqshrn2]
  operands: [v.8h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sabal, uabal]
  operands: [v.2d, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sabal, uabal]
  operands: [v.4s, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sabal, uabal]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sabal2, uabal2]
  operands: [v.2d, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sabal2, uabal2]
  operands: [v.4s, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sabal2, uabal2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.2d, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.4s, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.8h, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sadalp, uadalp]
  operands: [v.1d, v.2s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sadalp, uadalp]
  operands: [v.2d, v.4s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sadalp, uadalp]
  operands: [v.2s, v.4h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sadalp, uadalp]
  operands: [v.4h, v.8b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sadalp, uadalp]
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sadalp, uadalp]
  operands: [v.8h, v.16b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [saddlp, uaddlp]
  operands: [v.1d, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddlp, uaddlp]
  operands: [v.2d, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddlp, uaddlp]
  operands: [v.2s, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddlp, uaddlp]
  operands: [v.4h, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddlp, uaddlp]
  operands: [v.4s, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddlp, uaddlp]
  operands: [v.8h, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddlv, uaddlv]
  operands: [d, v.4s]
  latency: 3
  port_pressure: [[1, [V1]]]
- name: [saddlv, uaddlv]
  operands: [h, v.16b]
  latency: 6
  port_pressure: [[2, [V1]]]
- name: [saddlv, uaddlv]
  operands: [h, v.8b]
  latency: 5
  port_pressure: [[1, [V1]], [1, [V0, V1]]]
- name: [saddlv, uaddlv]
  operands: [s, v.4h]
  latency: 3
  port_pressure: [[1, [V1]]]
- name: [saddlv, uaddlv]
  operands: [s, v.8h]
  latency: 5
  port_pressure: [[1, [V1]], [1, [V0, V1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.2d, v.2d, v.2s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.4s, v.4s, v.4h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.8h, v.8h, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.2d, v.2d, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.4s, v.4s, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.8h, v.8h, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sbfiz, sbfx, ubfiz, ubfx]
  operands: [w, w, imm, imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [sbfiz, sbfx, ubfiz, ubfx]
  operands: [x, x, imm, imm]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [scvtf, ucvtf]
  operands: [d|h|s, w|x]
  latency: 6
  port_pressure: [[1, [M]], [1, [V0]]]
- name: [scvtf, ucvtf]
  operands: [d|h|s, w|x, imm]
  latency: 6
  port_pressure: [[1, [M]], [1, [V0]]]
- name: [sdiv, udiv]
  operands: [w, w, w]
  latency: 12
  port_pressure: [[5, [M]]]
- name: [sdiv, udiv]
  operands: [x, x, x]
  latency: 20
  port_pressure: [[5, [M]]]
- name: [sdot, udot]
  operands: [v.2s, v.8b, v.8b|v.b/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sdot, udot]
  operands: [v.4s, v.16b, v.16b|v.b/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sha1c, sha1m, sha1p]
  operands: [q, s, v.4s]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: sha1h
  operands: [s, s]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [sha1su0, sha256su1]
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [sha1su1, sha256su0]
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V0]]]
- name: [sha256h, sha256h2]
  operands: [q, q, v.4s]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [sha512h, sha512h2]
  operands: [q, q, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.2s, v.2s, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.4h, v.4h, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shll, sshll, ushll]
  operands: [v.2d, v.2s, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shll, sshll, ushll]
  operands: [v.4s, v.4h, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shll, sshll, ushll]
  operands: [v.8h, v.8b, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.2d, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.4s, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.8h, v.16b, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: shrn
  operands: [v.2s, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: shrn
  operands: [v.4h, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: shrn
  operands: [v.8b, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: shrn2
  operands: [v.16b, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: shrn2
  operands: [v.4s, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: shrn2
  operands: [v.8h, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [smaddl, smsubl, umaddl, umsubl]
  operands: [x, w, w, x]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.2d, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [smlal, smlsl, smull, umlal, umlsl, umull]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.2d, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.4s, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [smlal2, smlsl2, smull2, umlal2, umlsl2, umull2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [smnegl, smull, umnegl, umull]
  operands: [x, w, w]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [smov, umov]
  operands: [w, v.b/lane|v.h/lane]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: smov
  operands: [x, v.b/lane|v.h/lane|v.s/lane]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [smulh, umulh]
  operands: [x, x, x]
  latency: 5
  port_pressure: [[3, [M]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [b, b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [b, b, b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [d, s, s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [d, s, v.s/lane]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [s, h, h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [s, h, v.h/lane]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [h, h, v.h/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [V0]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [s, s, v.s/lane]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqrshl, uqrshl]
  operands: [b, b, b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqrshl, uqrshl]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqrshl, uqrshl]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [b, h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [h, s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [s, d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqshl, uqshl]
  operands: [b, b, b|imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [d, d, d|imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [h, h, h|imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [s, s, s|imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshl, uqshl]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: sqshlu
  operands: [b, b, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: sqshlu
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: sqshlu
  operands: [h, h, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: sqshlu
  operands: [s, s, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.16b, v.16b, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: sqshrun
  operands: [v.2s, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: sqshrun
  operands: [v.4h, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: sqshrun
  operands: [v.8b, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: sqshrun2
  operands: [v.16b, v.8h, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: sqshrun2
  operands: [v.4s, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: sqshrun2
  operands: [v.8h, v.4s, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [b, h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [h, s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [s, d]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.2s, v.2d]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.4h, v.4s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.8b, v.8h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.16b, v.8h]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.4s, v.2d]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.8h, v.4s]
  latency: 4
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [d, d, d]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [v.2d, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [v.2s, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [v.4h, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [v.8b, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sshl, ushl]
  operands: [v.8h, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: st1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 0
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: st1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2, mem/offset]
  latency: 2
  port_pressure: [[1, [L0, L1]], [2, [V0, V1]]]
- name: st1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2, mem/post|mem/post/x]
  latency: 2
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: st1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 3
  port_pressure: [[2, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 2
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 2
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 2
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]
- name: st1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 2
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: st1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 4
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 5
  port_pressure: [[4, [L0, L1]], [4, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[4, [L0, L1]], [1, [M, S0, S1]], [4, [V0, V1]]]
  slots: 2
- name: st1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 4
  port_pressure: [[1, [L0, L1]], [1, [V0, V1]]]
- name: st1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: st2
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 5
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]
- name: st2
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: st2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 4
  port_pressure: [[1, [L0, L1]], [1, [V0, V1]]]
- name: st2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: st3
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 6
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st3
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: st3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 5
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]
  slots: 2
- name: st3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
  slots: 2
- name: st3
  operands: [v.b*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 4
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st3
  operands: [v.b*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: st3
  operands: [v.d*3/lane, mem/offset]
  latency: 5
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st3
  operands: [v.d*3/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.2d*4, mem/offset]
  latency: 6
  port_pressure: [[4, [L0, L1]], [4, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.2d*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[4, [L0, L1]], [1, [M, S0, S1]], [4, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 7
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 9
  port_pressure: [[6, [L0, L1]], [6, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[6, [L0, L1]], [1, [M, S0, S1]], [6, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 5
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.d*4/lane, mem/offset]
  latency: 4
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]]]
  slots: 2
- name: st4
  operands: [v.d*4/lane, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[3, [L0, L1]], [1, [M, S0, S1]], [3, [V0, V1]]]
  slots: 2
- name: [stllr, stlr]
  operands: [w|x, mem/offset]
  latency: 1
  port_pressure: [[1, [D0, D1]], [1, [L0, L1]]]
- name: [stllrb, stllrh, stlrb, stlrh]
  operands: [w, mem/offset]
  latency: 1
  port_pressure: [[1, [D0, D1]], [1, [L0, L1]]]
- name: [stlxp, stxp]
  operands: [w, w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]]]
- name: [stlxp, stxp]
  operands: [w, x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]]]
- name: [stlxr, stxr]
  operands: [w, w|x, mem/offset]
  latency: 5
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]]]
- name: [stlxrb, stlxrh, stxrb, stxrh]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]]]
- name: [stnp, stp]
  operands: [d, d, mem/offset]
  latency: 0
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]
- name: [stnp, stp]
  operands: [q, q, mem/offset]
  latency: 0
  port_pressure: [[4, [L0, L1]], [2, [V0, V1]]]
- name: stnp
  operands: [w, w, mem/offset]
  latency: 0
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]]]
- name: [stnp, stp]
  operands: [x, x, mem/offset]
  latency: 0
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]]]
- name: stp
  operands: [d, d, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: stp
  operands: [q, q, mem/pre|mem/post]
  latency: 0
  port_pressure: [[4, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: stp
  operands: [s, s, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: stp
  operands: [w, w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]], [1, [M, S0, S1]]]
- name: stp
  operands: [x, x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [D0, D1]], [2, [L0, L1]], [1, [M, S0, S1]]]
- name: str
  operands: [b|d|s, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: str
  operands: [h, mem/w|mem/x|mem/pre|mem/post|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]], [1, [V0, V1]]]
- name: str
  operands: [q, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [L0, L1]], [1, [M, S0, S1]], [2, [V0, V1]]]
- name: str
  operands: [w|x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [D0, D1]], [1, [L0, L1]], [1, [M, S0, S1]]]
- name: [strb, strh]
  operands: [w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [D0, D1]], [1, [L0, L1]], [1, [M, S0, S1]]]
- name: stur
  operands: [b|d|h|s, mem/offset]
  latency: 0
  port_pressure: [[1, [L0, L1]], [1, [M, S0, S1]]]
- name: stur
  operands: [q, mem/offset]
  latency: 0
  port_pressure: [[2, [L0, L1]], [2, [M, S0, S1]]]
- name: [sxtb, sxth]
  operands: [w|x, w]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: [sxtl, uxtl]
  operands: [v.2d, v.2s]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sxtl, uxtl]
  operands: [v.4s, v.4h]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sxtl, uxtl]
  operands: [v.8h, v.8b]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sxtl2, uxtl2]
  operands: [v.2d, v.4s]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sxtl2, uxtl2]
  operands: [v.4s, v.8h]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: [sxtl2, uxtl2]
  operands: [v.8h, v.16b]
  latency: 2
  port_pressure: [[1, [V1]]]
- name: sxtw
  operands: [x, w]
  latency: 1
  port_pressure: [[1, [M, S0, S1]]]
- name: sys
  operands: [imm, option, option, imm]
  latency: 1
  port_pressure: []
- name: sys
  operands: [imm, option, option, imm, x]
  latency: 1
  port_pressure: []
- name: sysl
  operands: [x, imm, option, option, imm]
  latency: 1
  port_pressure: []
- name: tbl
  operands: [v.16b, v.16b|v.16b*2, v.16b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: tbl
  operands: [v.16b, v.16b*3, v.16b]
  latency: 4
  port_pressure: [[4, [V0, V1]]]
  slots: 2
- name: tbl
  operands: [v.16b, v.16b*4, v.16b]
  latency: 4
  port_pressure: [[3, [V0, V1]]]
  slots: 2
- name: tbl
  operands: [v.8b, v.16b|v.16b*2, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: tbl
  operands: [v.8b, v.16b*3, v.8b]
  latency: 4
  port_pressure: [[4, [V0, V1]]]
  slots: 2
- name: tbl
  operands: [v.8b, v.16b*4, v.8b]
  latency: 4
  port_pressure: [[3, [V0, V1]]]
  slots: 2
- name: [tbnz, tbz]
  operands: [w|x, imm, label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: tbx
  operands: [v.16b, v.16b*2, v.16b]
  latency: 4
  port_pressure: [[4, [V0, V1]]]
- name: tbx
  operands: [v.16b, v.16b*3, v.16b]
  latency: 6
  port_pressure: [[3, [V0, V1]]]
  slots: 2
- name: tbx
  operands: [v.16b, v.16b*4, v.16b]
  latency: 6
  port_pressure: [[5, [V0, V1]]]
  slots: 2
- name: tbx
  operands: [v.8b, v.16b, v.8b]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: tbx
  operands: [v.8b, v.16b*2, v.8b]
  latency: 4
  port_pressure: [[4, [V0, V1]]]
- name: tbx
  operands: [v.8b, v.16b*3, v.8b]
  latency: 6
  port_pressure: [[3, [V0, V1]]]
  slots: 2
- name: tbx
  operands: [v.8b, v.16b*4, v.8b]
  latency: 6
  port_pressure: [[5, [V0, V1]]]
  slots: 2
- name: tst
  operands: [w, w]
  latency: 2
  port_pressure: [[1, [M]]]
- name: tst
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: tst
  operands: [x, x]
  latency: 2
  port_pressure: [[1, [M]]]
- name: tst
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: xar
  operands: [v.2d, v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: xtn
  operands: [v.2s, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: xtn
  operands: [v.4h, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: xtn
  operands: [v.8b, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: xtn2
  operands: [v.16b, v.8h]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: xtn2
  operands: [v.4s, v.2d]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
- name: xtn2
  operands: [v.8h, v.4s]
  latency: 2
  port_pressure: [[1, [V0, V1]]]
