# Written by `workbench model derive --arch a57`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for cortex-a57, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Arm Cortex-A57
arch_code: a57
isa: aarch64
extensions: [base, aes, crc, sha2]
ports: [B, I0, I1, L, M, S, W, X]
store_slots: 0
load_latency: {b: 5, d: 5, h: 5, q: 5, s: 5, v: 5, w: 4, x: 4}
load_throughput: []
load_throughput_default: [[1, [L]]]
store_throughput:
- {src: q, port_pressure: [[2, [S]]]}
store_throughput_default: [[1, [S]]]
instruction_forms:
- name: [abs, fabs, fneg, neg, sqabs, sqneg, suqadd, usqadd]
  operands: [d, d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [abs, cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [abs, fabs, fneg, neg, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [abs, cls, clz, fabs, fneg, neg, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [abs, cls, clz, neg, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [abs, cls, clz, fabs, fneg, neg, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [abs, cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [abs, cls, clz, neg, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [adc, adcs, bic, bics, eon, orn, sbc, sbcs]
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [adc, adcs, bic, bics, eon, orn, ror, sbc, sbcs]
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [add, cmhi, cmhs, cmtst, sqadd, sqsub, sshl, sub, uqadd, uqsub, ushl]
  operands: [d, d, d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, addp, and, bic, cmhi, cmhs, cmtst, eor, orn, orr, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd,
    sqsub, srhadd, sub, trn1, trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd]
  operands: [v.16b, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, addp, cmhi, cmhs, cmtst, rax1, sha512su1, sqadd, sqsub, sub, trn1, trn2, uqadd, uqsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, addp, cmhi, cmhs, cmtst, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sshl, sub,
    trn1, trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.2s, v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, addp, cmhi, cmhs, cmtst, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sshl, sub,
    trn1, trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.4h, v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, addp, cmhi, cmhs, cmtst, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, trn1,
    trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd]
  operands: [v.4s, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, addp, and, bic, bif, bit, bsl, cmhi, cmhs, cmtst, eor, orn, orr, sabd, shadd, shsub, smax, smaxp, smin,
    sminp, sqadd, sqsub, srhadd, sshl, sub, trn1, trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub,
    urhadd, ushl, uzp1, uzp2, zip1, zip2]
  operands: [v.8b, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, addp, cmhi, cmhs, cmtst, sabd, shadd, shsub, smax, smaxp, smin, sminp, sqadd, sqsub, srhadd, sub, trn1,
    trn2, uabd, uhadd, uhsub, umax, umaxp, umin, uminp, uqadd, uqsub, urhadd]
  operands: [v.8h, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [add, adds, sub, subs]
  operands: [w, w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [add, adds, and, ands, asr, eor, lsl, lsr, orr, ror, sub, subs]
  operands: [w, w, w|imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [add, adds, sub, subs]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [add, adds, sub, subs]
  operands: [x, x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [add, adds, and, ands, asr, eor, lsl, lsr, orr, sub, subs]
  operands: [x, x, x|imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: addp
  operands: [d, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [b, v.16b]
  latency: 8
  port_pressure: [[2, [X]]]
- name: addv
  operands: [b, v.8b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.4h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.8h]
  latency: 7
  port_pressure: [[1, [X]], [1, [W, X]]]
- name: addv
  operands: [s, v.4s]
  latency: 7
  port_pressure: [[1, [X]], [1, [W, X]]]
- name: [adr, adrp]
  operands: [x, label]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [aesd, aese, aesimc, aesmc]
  operands: [v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [and, ands, bic, bics, eon, eor, orn, orr]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [and, ands, bic, bics, eon, eor, orn, orr]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [autia1716, autiasp, autiaz, autib1716, autibsp, autibz, bti, chkfeat, clrbhb, clrex, csdb, dgh, gcsb, isb, nop,
    pacia1716, paciasp, paciaz, pacib1716, pacibsp, pacibz, pssbb, sev, sevl, smstart, smstop, ssbb, wfe, wfi, xpaclri,
    yield]
  operands: []
  latency: 1
  port_pressure: []
- name: [b, b.al, b.eq, b.ge, b.gt, b.hi, b.hs, b.le, b.lo, b.ls, b.lt, b.mi, b.ne, b.nv, b.pl, b.vc, b.vs]
  operands: [label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [bcax, eor3]
  operands: [v.16b, v.16b, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [W, X]]]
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
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [bif, bit, bsl]
  operands: [v.16b, v.16b, v.16b]
  latency: 3
  port_pressure: [[2, [W, X]]]
- name: bl
  operands: [label]
  latency: 1
  port_pressure: [[1, [B]], [1, [I0, I1]]]
- name: blr
  operands: [x]
  latency: 2
  port_pressure: [[1, [B]], [1, [I0, I1]]]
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
  port_pressure: [[1, [I0, I1]]]
- name: [ccmn, ccmp]
  operands: [x, x|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cinc, cinv, cneg]
  operands: [w, w, cond]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cinc, cinv, cneg]
  operands: [x, x, cond]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cls, clz, mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, uxtb, uxth]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cls, clz, mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, rev32]
  operands: [x, x]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cmeq, cmge, cmgt]
  operands: [d, d, d|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [d, d, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.16b, v.16b, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.2d, v.2d, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.2s, v.2s, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.4h, v.4h, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.4s, v.4s, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.8b, v.8b, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.8h, v.8h, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [cmn, cmp]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [cmn, cmp, mov, tst]
  operands: [w, w|imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cmn, cmp]
  operands: [x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [cmn, cmp]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [cmn, cmp, mov, tst]
  operands: [x, x|imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [crc32b, crc32cb, crc32ch, crc32cw, crc32h, crc32w]
  operands: [w, w, w]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [crc32cx, crc32x]
  operands: [w, w, x]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [csel, csinc, csinv, csneg]
  operands: [w, w, w, cond]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [csel, csinc, csinv, csneg]
  operands: [x, x, x, cond]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [cset, csetm]
  operands: [w|x, cond]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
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
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: dup
  operands: [v.2d, x]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: dup
  operands: [v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, w]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: dup
  operands: [v.2s|v.4s, v.s/lane]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: dup
  operands: [v.4h|v.8h, v.h/lane]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: dup
  operands: [v.8b|v.16b, v.b/lane]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: ext
  operands: [v.16b, v.16b, v.16b, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: ext
  operands: [v.8b, v.8b, v.8b, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: extr
  operands: [w, w, w, imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: extr
  operands: [x, x, x, imm]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [M]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, fnmul, fsub]
  operands: [d, d, d]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, fnmul, fsub]
  operands: [s, s, s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, fsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fabd, facge, facgt, fadd, faddp, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, fsub]
  operands: [v.2s, v.2s, v.2s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fabd, facge, facgt, fadd, fmax, fmaxnm, fmin, fminnm, fsub]
  operands: [v.4s, v.4s, v.4s]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fabs, fneg, sqabs, sqneg, suqadd, usqadd]
  operands: [s, s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [d, v.2d]
  latency: 9
  port_pressure: [[3, [W, X]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [s, v.2s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [v.2d, v.2d, v.2d]
  latency: 9
  port_pressure: [[3, [W, X]]]
- name: [faddp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [v.4s, v.4s, v.4s]
  latency: 9
  port_pressure: [[3, [W, X]]]
- name: [fccmp, fccmpe]
  operands: [d, d, imm, cond]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [fccmp, fccmpe]
  operands: [s, s, imm, cond]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [d, d, d|imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [s, s, s|imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fcmle, fcmlt]
  operands: [d, d, imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcmle, fcmlt]
  operands: [s, s, imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.2d, v.2d, imm]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.2s, v.2s, imm]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.4s, v.4s, imm]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fcmp, fcmpe, fmov]
  operands: [d, d|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [fcmp, fcmpe, fmov]
  operands: [s, s|imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: fcsel
  operands: [d, d, d, cond]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: fcsel
  operands: [s, s, s, cond]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: fcvt
  operands: [d, h|s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: fcvt
  operands: [h, d|s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: fcvt
  operands: [s, d|h]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frecpx, frinta, frinti,
    frintm, frintn, frintp, frintx, frintz, frsqrte]
  operands: [d, d]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frecpx, frinta, frinti,
    frintm, frintn, frintp, frintx, frintz, frsqrte]
  operands: [s, s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frinta, frinti, frintm,
    frintn, frintp, frintx, frintz, frsqrte]
  operands: [v.2d, v.2d]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frinta, frinti, frintm,
    frintn, frintp, frintx, frintz, frsqrte, urecpe, ursqrte]
  operands: [v.2s, v.2s]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frinta, frinti, frintm,
    frintn, frintp, frintx, frintz, frsqrte, urecpe, ursqrte]
  operands: [v.4s, v.4s]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, d|s]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: fcvtl
  operands: [v.2d, v.2s]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: fcvtl
  operands: [v.4s, v.4h]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: fcvtl2
  operands: [v.2d, v.4s]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: fcvtl2
  operands: [v.4s, v.8h]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: [fcvtn, fcvtxn]
  operands: [v.2s, v.2d]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: fcvtn
  operands: [v.4h, v.4s]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: [fcvtn2, fcvtxn2]
  operands: [v.4s, v.2d]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: fcvtn2
  operands: [v.8h, v.4s]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: fcvtxn
  operands: [s, d]
  latency: 8
  port_pressure: [[3, [W, X]]]
- name: [fcvtzs, fcvtzu]
  operands: [d, d, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [fcvtzs, fcvtzu]
  operands: [s, s, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, d|s, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: fdiv
  operands: [d, d, d]
  latency: 32
  port_pressure: [[32, [W]]]
- name: fdiv
  operands: [s, s, s]
  latency: 17
  port_pressure: [[17, [W]]]
- name: fdiv
  operands: [v.2d, v.2d, v.2d]
  latency: 64
  port_pressure: [[64, [W]]]
- name: fdiv
  operands: [v.2s, v.2s, v.2s]
  latency: 17
  port_pressure: [[17, [W]]]
- name: fdiv
  operands: [v.4s, v.4s, v.4s]
  latency: 34
  port_pressure: [[34, [W]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [d, d, d, d]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [s, s, s, s]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [s, v.4s]
  latency: 10
  port_pressure: [[3, [W, X]]]
- name: [fmla, fmls]
  operands: [d, d, v.d/lane]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [fmla, fmls]
  operands: [s, s, v.s/lane]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [fmla, fmls]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 10
  port_pressure: [[2, [W, X]]]
- name: [fmla, fmls]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [fmla, fmls]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 10
  port_pressure: [[2, [W, X]]]
- name: fmov
  operands: [d|v.d/lane, x]
  latency: 5
  port_pressure: [[1, [L]]]
- name: fmov
  operands: [s, w]
  latency: 5
  port_pressure: [[1, [L]]]
- name: fmov
  operands: [v.2d|v.2s|v.4s, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: fmov
  operands: [w, s]
  latency: 5
  port_pressure: [[1, [L]]]
- name: fmov
  operands: [x, d|v.d/lane]
  latency: 5
  port_pressure: [[1, [L]]]
- name: [fmul, fmulx]
  operands: [d, d, d|v.d/lane]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fmul, fmulx]
  operands: [s, s, s|v.s/lane]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fmul, fmulx]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [fmul, fmulx]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 5
  port_pressure: [[1, [W, X]]]
- name: [fmul, fmulx]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 5
  port_pressure: [[2, [W, X]]]
- name: [frecps, frsqrts]
  operands: [d, d, d]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [frecps, frsqrts]
  operands: [s, s, s]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [frecps, frsqrts]
  operands: [v.2d, v.2d, v.2d]
  latency: 9
  port_pressure: [[2, [W, X]]]
- name: [frecps, frsqrts]
  operands: [v.2s, v.2s, v.2s]
  latency: 9
  port_pressure: [[1, [W, X]]]
- name: [frecps, frsqrts]
  operands: [v.4s, v.4s, v.4s]
  latency: 9
  port_pressure: [[2, [W, X]]]
- name: fsqrt
  operands: [d, d]
  latency: 32
  port_pressure: [[32, [W]]]
- name: fsqrt
  operands: [s, s]
  latency: 17
  port_pressure: [[17, [W]]]
- name: fsqrt
  operands: [v.2d, v.2d]
  latency: 64
  port_pressure: [[64, [W]]]
- name: fsqrt
  operands: [v.2s, v.2s]
  latency: 17
  port_pressure: [[17, [W]]]
- name: fsqrt
  operands: [v.4s, v.4s]
  latency: 34
  port_pressure: [[34, [W]]]
- name: ld1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b|v.1d*2|v.2s*2|v.4h*2|v.8b*2|v.d/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ld1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2|v.d/lane, mem/offset]
  latency: 5
  port_pressure: [[1, [L]]]
- name: ld1
  operands: [v.1d*3|v.1d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.8b*3|v.8b*4, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
  slots: 2
- name: ld1
  operands: [v.1d*3|v.1d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.8b*3|v.8b*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [2, [L]]]
  slots: 2
- name: ld1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
- name: ld1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [2, [L]]]
- name: ld1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 7
  port_pressure: [[3, [L]]]
  slots: 2
- name: ld1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [I0, I1]], [3, [L]]]
  slots: 2
- name: ld1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[4, [L]]]
  slots: 2
- name: ld1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [4, [L]]]
  slots: 2
- name: ld1
  operands: [v.b/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: ld1
  operands: [v.b/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
- name: ld1r
  operands: [v.1d, mem/offset]
  latency: 5
  port_pressure: [[1, [L]]]
- name: ld1r
  operands: [v.1d, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ld1r
  operands: [v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: ld1r
  operands: [v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
- name: ld2
  operands: [v.2d*2|v.s*2/lane, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
- name: ld2
  operands: [v.2d*2|v.s*2/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [2, [L]]]
- name: ld2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.d*2/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: ld2
  operands: [v.2s*2|v.4h*2|v.8b*2|v.d*2/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
- name: ld2
  operands: [v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 9
  port_pressure: [[2, [L]], [2, [W, X]]]
- name: ld2
  operands: [v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [2, [L]], [2, [W, X]]]
- name: ld2
  operands: [v.b*2/lane|v.h*2/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [2, [W, X]]]
- name: ld2
  operands: [v.b*2/lane|v.h*2/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [2, [W, X]]]
- name: ld2r
  operands: [v.1d*2, mem/offset]
  latency: 5
  port_pressure: [[1, [L]]]
- name: ld2r
  operands: [v.1d*2, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ld2r
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [2, [W, X]]]
- name: ld2r
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [2, [W, X]]]
- name: ld2r
  operands: [v.2s*2|v.4h*2|v.8b*2, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: ld2r
  operands: [v.2s*2|v.4h*2|v.8b*2, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [1, [W, X]]]
- name: ld3
  operands: [v.2d*3, mem/offset]
  latency: 8
  port_pressure: [[4, [L]]]
  slots: 2
- name: ld3
  operands: [v.2d*3, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [4, [L]]]
  slots: 2
- name: ld3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 9
  port_pressure: [[2, [L]], [2, [W, X]]]
  slots: 2
- name: ld3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [2, [L]], [2, [W, X]]]
  slots: 2
- name: ld3
  operands: [v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 10
  port_pressure: [[3, [L]], [4, [W, X]]]
  slots: 2
- name: ld3
  operands: [v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 10
  port_pressure: [[1, [I0, I1]], [3, [L]], [4, [W, X]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.h*3/lane, mem/offset]
  latency: 9
  port_pressure: [[1, [L]], [3, [W, X]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.h*3/lane, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [1, [L]], [3, [W, X]]]
  slots: 2
- name: ld3
  operands: [v.d*3/lane, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
  slots: 2
- name: ld3
  operands: [v.d*3/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [2, [L]]]
  slots: 2
- name: ld3
  operands: [v.s*3/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [2, [W, X]]]
  slots: 2
- name: ld3
  operands: [v.s*3/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [2, [W, X]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [2, [L]]]
  slots: 2
- name: ld3r
  operands: [v.2d*3, mem/offset]
  latency: 9
  port_pressure: [[2, [L]], [3, [W, X]]]
  slots: 2
- name: ld3r
  operands: [v.2d*3, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [2, [L]], [3, [W, X]]]
  slots: 2
- name: ld3r
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [2, [W, X]]]
  slots: 2
- name: ld3r
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [2, [W, X]]]
  slots: 2
- name: ld3r
  operands: [v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 9
  port_pressure: [[1, [L]], [3, [W, X]]]
  slots: 2
- name: ld3r
  operands: [v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [1, [L]], [3, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.2d*4, mem/offset]
  latency: 8
  port_pressure: [[4, [L]]]
  slots: 2
- name: ld4
  operands: [v.2d*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [4, [L]]]
  slots: 2
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 9
  port_pressure: [[2, [L]], [2, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [2, [L]], [2, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 11
  port_pressure: [[4, [L]], [4, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 11
  port_pressure: [[1, [I0, I1]], [4, [L]], [4, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane, mem/offset]
  latency: 9
  port_pressure: [[2, [L]], [3, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [2, [L]], [3, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.s*4/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [2, [W, X]]]
  slots: 2
- name: ld4
  operands: [v.s*4/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [2, [W, X]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [2, [L]]]
  slots: 2
- name: ld4r
  operands: [v.2d*4, mem/offset]
  latency: 9
  port_pressure: [[2, [L]], [4, [W, X]]]
  slots: 2
- name: ld4r
  operands: [v.2d*4, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [2, [L]], [4, [W, X]]]
  slots: 2
- name: ld4r
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 8
  port_pressure: [[1, [L]], [2, [W, X]]]
  slots: 2
- name: ld4r
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [1, [L]], [2, [W, X]]]
  slots: 2
- name: ld4r
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 9
  port_pressure: [[2, [L]], [3, [W, X]]]
  slots: 2
- name: ld4r
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 9
  port_pressure: [[1, [I0, I1]], [2, [L]], [3, [W, X]]]
  slots: 2
- name: [ldar, ldaxr, ldxr]
  operands: [w|x, mem/offset]
  latency: 4
  port_pressure: [[1, [L]]]
- name: [ldarb, ldarh, ldaxrb, ldaxrh, ldxrb, ldxrh]
  operands: [w, mem/offset]
  latency: 4
  port_pressure: [[1, [L]]]
- name: [ldaxp, ldxp]
  operands: [w, w, mem/offset]
  latency: 4
  port_pressure: [[1, [L]]]
- name: [ldaxp, ldxp]
  operands: [x, x, mem/offset]
  latency: 4
  port_pressure: [[1, [L]]]
- name: [ldnp, ldp]
  operands: [q, q, mem/offset]
  latency: 6
  port_pressure: [[2, [L]]]
- name: ldp
  operands: [d, d, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldp
  operands: [q, q, mem/pre|mem/post]
  latency: 6
  port_pressure: [[1, [I0, I1]], [2, [L]]]
- name: ldp
  operands: [s, s, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldp
  operands: [w, w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldp
  operands: [x, x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldpsw
  operands: [x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [I0, I1]], [2, [L]]]
- name: ldpsw
  operands: [x, x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [I0, I1]], [2, [L]]]
- name: ldr
  operands: [b|d|h|q|s, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldr
  operands: [d|q|s, label]
  latency: 5
  port_pressure: [[1, [L]]]
- name: ldr
  operands: [h|q, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 6
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldr
  operands: [w|x, label]
  latency: 4
  port_pressure: [[1, [L]]]
- name: ldr
  operands: [w|x, mem/w|mem/x|mem/pre|mem/post|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrb
  operands: [w, mem/w|mem/x|mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrh
  operands: [w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrh
  operands: [w, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrsb
  operands: [w|x, mem/w|mem/x|mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrsh
  operands: [w|x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrsh
  operands: [w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: ldrsw
  operands: [x, label]
  latency: 4
  port_pressure: [[1, [L]]]
- name: ldrsw
  operands: [x, mem/w|mem/x|mem/pre|mem/post|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: [madd, msub]
  operands: [w, w, w, w]
  latency: 3
  port_pressure: [[1, [M]]]
- name: [madd, msub]
  operands: [x, x, x, x]
  latency: 5
  port_pressure: [[1, [M]]]
- name: [mla, mls, mul, pmul]
  operands: [v.16b, v.16b, v.16b]
  latency: 6
  port_pressure: [[2, [W]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 6
  port_pressure: [[2, [W]]]
- name: [mla, mls, mul, pmul]
  operands: [v.8b, v.8b, v.8b]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 6
  port_pressure: [[2, [W]]]
- name: [mneg, mul]
  operands: [w, w, w]
  latency: 3
  port_pressure: [[1, [M]]]
- name: [mneg, mul]
  operands: [x, x, x]
  latency: 5
  port_pressure: [[1, [M]]]
- name: mov
  operands: [b, v.b/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [d, v.d/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [h, v.h/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [s, v.s/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [v.b/lane, w|v.b/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [v.d/lane, x|v.d/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [v.h/lane, w|v.h/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [v.s/lane, w|v.s/lane]
  latency: 8
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: mov
  operands: [w, v.s/lane]
  latency: 6
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: mov
  operands: [x, v.d/lane]
  latency: 6
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: movi
  operands: [d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [movi, mvni]
  operands: [v.2s|v.4s, imm, msl]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: movk
  operands: [w|x, imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: mrs
  operands: [x, option]
  latency: 1
  port_pressure: []
- name: [mvn, tst]
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [mvn, tst]
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [neg, negs]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: [neg, negs]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [M]]]
- name: pmull
  operands: [v.1q, v.1d, v.1d]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [pmull, smlal, smlsl, smull, umlal, umlsl, umull]
  operands: [v.8h, v.8b, v.8b]
  latency: 5
  port_pressure: [[1, [W]]]
- name: pmull2
  operands: [v.1q, v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [pmull2, smlal2, smlsl2, smull2, umlal2, umlsl2, umull2]
  operands: [v.8h, v.16b, v.16b]
  latency: 5
  port_pressure: [[1, [W]]]
- name: prfm
  operands: [prfop, label|mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [L]]]
- name: prfum
  operands: [prfop, mem/offset]
  latency: 4
  port_pressure: [[1, [L]]]
- name: ror
  operands: [x, x, imm]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [M]]]
- name: [rshrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.2s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [rshrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.4h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [rshrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.8b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [rshrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.16b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [rshrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.4s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [rshrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.8h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.16b, v.16b, v.16b]
  latency: 5
  port_pressure: [[2, [X]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.4s, v.4s, v.4s]
  latency: 5
  port_pressure: [[2, [X]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [saba, sqrshl, srshl, uaba, uqrshl, urshl]
  operands: [v.8h, v.8h, v.8h]
  latency: 5
  port_pressure: [[2, [X]]]
- name: [sabal, uabal]
  operands: [v.2d, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sabal, uabal]
  operands: [v.4s, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sabal, uabal]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sabal2, uabal2]
  operands: [v.2d, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sabal2, uabal2]
  operands: [v.4s, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sabal2, uabal2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.2d, v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.4s, v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sabdl, saddl, ssubl, uabdl, uaddl, usubl]
  operands: [v.8h, v.8b, v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sabdl2, saddl2, ssubl2, uabdl2, uaddl2, usubl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sadalp, uadalp]
  operands: [v.1d, v.2s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sadalp, uadalp]
  operands: [v.2d, v.4s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sadalp, uadalp]
  operands: [v.2s, v.4h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sadalp, uadalp]
  operands: [v.4h, v.8b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sadalp, uadalp]
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sadalp, uadalp]
  operands: [v.8h, v.16b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [saddlp, uaddlp]
  operands: [v.1d, v.2s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddlp, sxtl2, uaddlp, uxtl2]
  operands: [v.2d, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddlp, uaddlp]
  operands: [v.2s, v.4h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddlp, uaddlp]
  operands: [v.4h, v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddlp, sxtl2, uaddlp, uxtl2]
  operands: [v.4s, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddlp, sxtl2, uaddlp, uxtl2]
  operands: [v.8h, v.16b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddlv, uaddlv]
  operands: [d, v.4s]
  latency: 7
  port_pressure: [[1, [X]], [1, [W, X]]]
- name: [saddlv, uaddlv]
  operands: [h, v.16b]
  latency: 8
  port_pressure: [[2, [X]]]
- name: [saddlv, uaddlv]
  operands: [h, v.8b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [saddlv, uaddlv]
  operands: [s, v.4h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [saddlv, uaddlv]
  operands: [s, v.8h]
  latency: 7
  port_pressure: [[1, [X]], [1, [W, X]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.2d, v.2d, v.2s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.4s, v.4s, v.4h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.8h, v.8h, v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.2d, v.2d, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.4s, v.4s, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.8h, v.8h, v.16b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sbfiz, sbfx, ubfiz, ubfx]
  operands: [w, w, imm, imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [sbfiz, sbfx, ubfiz, ubfx]
  operands: [x, x, imm, imm]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [scvtf, ucvtf]
  operands: [d, d|w|x]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [d, d|w|x, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [s, s|w|x]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [s, s|w|x, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [v.2d, v.2d]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [v.2d, v.2d, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [v.2s, v.2s]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [v.2s, v.2s, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [v.4s, v.4s]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [scvtf, ucvtf]
  operands: [v.4s, v.4s, imm]
  latency: 10
  port_pressure: [[1, [L]], [1, [W, X]]]
- name: [sdiv, udiv]
  operands: [w, w, w]
  latency: 19
  port_pressure: [[19, [M]]]
- name: [sdiv, udiv]
  operands: [x, x, x]
  latency: 35
  port_pressure: [[35, [M]]]
- name: [sha1c, sha1m, sha1p]
  operands: [q, s, v.4s]
  latency: 6
  port_pressure: [[2, [W]]]
- name: sha1h
  operands: [s, s]
  latency: 3
  port_pressure: [[1, [W]]]
- name: sha1su0
  operands: [v.4s, v.4s, v.4s]
  latency: 6
  port_pressure: [[2, [W, X]]]
- name: [sha1su1, sha256su0]
  operands: [v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [W]]]
- name: [sha256h, sha256h2]
  operands: [q, q, v.4s]
  latency: 6
  port_pressure: [[2, [W]]]
- name: sha256su1
  operands: [v.4s, v.4s, v.4s]
  latency: 6
  port_pressure: [[2, [W]]]
- name: [sha512h, sha512h2]
  operands: [q, q, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [shll, sshll, ushll]
  operands: [v.2d, v.2s, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [shll, sshll, ushll]
  operands: [v.4s, v.4h, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [shll, sshll, ushll]
  operands: [v.8h, v.8b, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.2d, v.4s, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.4s, v.8h, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.8h, v.16b, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: shrn
  operands: [v.2s, v.2d, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: shrn
  operands: [v.4h, v.4s, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: shrn
  operands: [v.8b, v.8h, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: shrn2
  operands: [v.16b, v.8h, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: shrn2
  operands: [v.4s, v.2d, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: shrn2
  operands: [v.8h, v.4s, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [smaddl, smsubl, umaddl, umsubl]
  operands: [x, w, w, x]
  latency: 3
  port_pressure: [[1, [M]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [b, v.8b]
  latency: 7
  port_pressure: [[1, [X]], [1, [W, X]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [s, v.4s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.2d, v.2s, v.2s|v.s/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.2d, v.4s, v.4s|v.s/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.4s, v.8h, v.8h|v.h/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [smnegl, smull, umnegl, umull]
  operands: [x, w, w]
  latency: 3
  port_pressure: [[1, [M]]]
- name: [smov, umov]
  operands: [w, v.b/lane|v.h/lane]
  latency: 6
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: smov
  operands: [x, v.b/lane|v.h/lane|v.s/lane]
  latency: 6
  port_pressure: [[1, [I0, I1]], [1, [L]]]
- name: [smulh, umulh]
  operands: [x, x, x]
  latency: 6
  port_pressure: [[1, [M]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [b, b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [h, h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [b, b, b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [h, h, h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [s, s, s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [d, s, s|v.s/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [s, h, h|v.h/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [sqdmulh, sqrdmulh]
  operands: [h, h, h|v.h/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [sqdmulh, sqrdmulh]
  operands: [s, s, s|v.s/lane]
  latency: 5
  port_pressure: [[1, [W]]]
- name: [sqrshl, uqrshl]
  operands: [b, b, b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqrshl, uqrshl]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqrshl, uqrshl]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [v.2d, v.2d, v.2d]
  latency: 5
  port_pressure: [[2, [X]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [b, h, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [h, s, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [s, d, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [b, b, b|imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [d, d, d|imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [h, h, h|imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [s, s, s|imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 5
  port_pressure: [[2, [X]]]
- name: [sqshl, uqshl]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 5
  port_pressure: [[2, [X]]]
- name: [sqshl, uqshl]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 5
  port_pressure: [[2, [X]]]
- name: [sqshl, uqshl]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshl, uqshl]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 5
  port_pressure: [[2, [X]]]
- name: sqshlu
  operands: [b, b, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: sqshlu
  operands: [h, h, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: sqshlu
  operands: [s, s, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.16b, v.16b, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [b, h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [h, s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [s, d]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.2s, v.2d]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.4h, v.4s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.8b, v.8h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.16b, v.8h]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.4s, v.2d]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.8h, v.4s]
  latency: 4
  port_pressure: [[1, [X]]]
- name: [sshl, ushl]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[2, [X]]]
- name: [sshl, ushl]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[2, [X]]]
- name: [sshl, ushl]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[2, [X]]]
- name: [sshl, ushl]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[2, [X]]]
- name: st1
  operands: [v.1d|v.2s|v.4h|v.8b, mem/post|mem/post/x]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: st1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2, mem/offset]
  latency: 2
  port_pressure: [[2, [S]]]
- name: st1
  operands: [v.1d*2|v.2s*2|v.4h*2|v.8b*2, mem/post|mem/post/x]
  latency: 2
  port_pressure: [[1, [I0, I1]], [2, [S]]]
- name: st1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 3
  port_pressure: [[3, [S]]]
  slots: 2
- name: st1
  operands: [v.1d*3|v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [3, [S]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 4
  port_pressure: [[4, [S]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1]], [4, [S]]]
  slots: 2
- name: st1
  operands: [v.2d|v.4s|v.8h|v.16b, mem/offset]
  latency: 0
  port_pressure: [[2, [S]]]
- name: st1
  operands: [v.2d|v.4s|v.8h|v.16b, mem/post|mem/post/x]
  latency: 0
  port_pressure: [[1, [I0, I1]], [2, [S]]]
- name: st1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 4
  port_pressure: [[4, [S]]]
- name: st1
  operands: [v.2d*2|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1]], [4, [S]]]
- name: st1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 6
  port_pressure: [[6, [S]]]
  slots: 2
- name: st1
  operands: [v.2d*3|v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [6, [S]]]
  slots: 2
- name: st1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[8, [S]]]
  slots: 2
- name: st1
  operands: [v.2d*4|v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [8, [S]]]
  slots: 2
- name: st1
  operands: [v.b/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [S]]]
- name: st1
  operands: [v.b/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: st1
  operands: [v.d/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
- name: st1
  operands: [v.d/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
- name: st2
  operands: [v.2d*2, mem/offset]
  latency: 4
  port_pressure: [[4, [S]]]
- name: st2
  operands: [v.2d*2, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1]], [4, [S]]]
- name: st2
  operands: [v.2s*2|v.4h*2|v.8b*2, mem/offset]
  latency: 3
  port_pressure: [[2, [S]], [1, [W, X]]]
- name: st2
  operands: [v.2s*2|v.4h*2|v.8b*2, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [2, [S]], [1, [W, X]]]
- name: st2
  operands: [v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 4
  port_pressure: [[4, [S]], [2, [W, X]]]
- name: st2
  operands: [v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1]], [4, [S]], [2, [W, X]]]
- name: st2
  operands: [v.b*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
- name: st2
  operands: [v.b*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
- name: st2
  operands: [v.d*2/lane, mem/offset]
  latency: 2
  port_pressure: [[2, [S]]]
- name: st2
  operands: [v.d*2/lane, mem/post|mem/post/x]
  latency: 2
  port_pressure: [[1, [I0, I1]], [2, [S]]]
- name: st3
  operands: [v.2d*3, mem/offset]
  latency: 6
  port_pressure: [[6, [S]]]
  slots: 2
- name: st3
  operands: [v.2d*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [6, [S]]]
  slots: 2
- name: st3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/offset]
  latency: 3
  port_pressure: [[3, [S]], [2, [W, X]]]
  slots: 2
- name: st3
  operands: [v.2s*3|v.4h*3|v.8b*3, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [3, [S]], [2, [W, X]]]
  slots: 2
- name: st3
  operands: [v.4s*3|v.8h*3|v.16b*3, mem/offset]
  latency: 6
  port_pressure: [[6, [S]], [4, [W, X]]]
  slots: 2
- name: st3
  operands: [v.4s*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [I0, I1]], [6, [S]], [4, [W, X]]]
  slots: 2
- name: st3
  operands: [v.b*3/lane|v.h*3/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
  slots: 2
- name: st3
  operands: [v.b*3/lane|v.h*3/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
  slots: 2
- name: st3
  operands: [v.d*3/lane, mem/offset]
  latency: 3
  port_pressure: [[2, [S]], [1, [W, X]]]
  slots: 2
- name: st3
  operands: [v.d*3/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [2, [S]], [1, [W, X]]]
  slots: 2
- name: st3
  operands: [v.s*3/lane, mem/offset]
  latency: 3
  port_pressure: [[3, [S]]]
  slots: 2
- name: st3
  operands: [v.s*3/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [3, [S]]]
  slots: 2
- name: st4
  operands: [v.2d*4, mem/offset]
  latency: 8
  port_pressure: [[8, [S]]]
  slots: 2
- name: st4
  operands: [v.2d*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [8, [S]]]
  slots: 2
- name: st4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/offset]
  latency: 4
  port_pressure: [[4, [S]], [2, [W, X]]]
  slots: 2
- name: st4
  operands: [v.2s*4|v.4h*4|v.8b*4, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1]], [4, [S]], [2, [W, X]]]
  slots: 2
- name: st4
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[8, [S]], [4, [W, X]]]
  slots: 2
- name: st4
  operands: [v.4s*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [I0, I1]], [8, [S]], [4, [W, X]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.h*4/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [S]], [1, [W, X]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.h*4/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [1, [S]], [1, [W, X]]]
  slots: 2
- name: st4
  operands: [v.d*4/lane, mem/offset]
  latency: 3
  port_pressure: [[2, [S]], [1, [W, X]]]
  slots: 2
- name: st4
  operands: [v.d*4/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [I0, I1]], [2, [S]], [1, [W, X]]]
  slots: 2
- name: st4
  operands: [v.s*4/lane, mem/offset]
  latency: 4
  port_pressure: [[4, [S]]]
  slots: 2
- name: st4
  operands: [v.s*4/lane, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [I0, I1]], [4, [S]]]
  slots: 2
- name: stlr
  operands: [w|x, mem/offset]
  latency: 1
  port_pressure: [[1, [S]]]
- name: [stlrb, stlrh]
  operands: [w, mem/offset]
  latency: 1
  port_pressure: [[1, [S]]]
- name: [stlxp, stxp]
  operands: [w, w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [L]], [1, [S]]]
- name: [stlxp, stxp]
  operands: [w, x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [L]], [1, [S]]]
- name: [stlxr, stxr]
  operands: [w, w|x, mem/offset]
  latency: 5
  port_pressure: [[1, [L]], [1, [S]]]
- name: [stlxrb, stlxrh, stxrb, stxrh]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [L]], [1, [S]]]
- name: [stnp, stp]
  operands: [d, d, mem/offset]
  latency: 0
  port_pressure: [[2, [S]]]
- name: [stnp, stp]
  operands: [q, q, mem/offset]
  latency: 0
  port_pressure: [[1, [I0, I1]], [4, [S]]]
- name: [stnp, stp]
  operands: [x, x, mem/offset]
  latency: 0
  port_pressure: [[2, [S]]]
- name: stp
  operands: [d, d, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [2, [S]]]
- name: stp
  operands: [q, q, mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [4, [S]]]
- name: stp
  operands: [q, q, mem/pre]
  latency: 0
  port_pressure: [[3, [I0, I1]], [4, [S]]]
- name: stp
  operands: [s, s, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [1, [S]]]
- name: stp
  operands: [w, w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [1, [S]]]
- name: stp
  operands: [x, x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [2, [S]]]
- name: str
  operands: [b, mem/w|mem/x]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: str
  operands: [b|d|h|s|w|x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [1, [S]]]
- name: str
  operands: [d|h|s|w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: str
  operands: [q, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [2, [S]]]
- name: str
  operands: [q, mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [I0, I1]], [2, [S]]]
- name: [strb, strh]
  operands: [w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [I0, I1]], [1, [S]]]
- name: strb
  operands: [w, mem/w|mem/x]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: strh
  operands: [w, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [I0, I1]], [1, [S]]]
- name: [sxtb, sxth]
  operands: [w|x, w]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
- name: [sxtl, uxtl]
  operands: [v.2d, v.2s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sxtl, uxtl]
  operands: [v.4s, v.4h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [sxtl, uxtl]
  operands: [v.8h, v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: sxtw
  operands: [x, w]
  latency: 1
  port_pressure: [[1, [I0, I1]]]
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
- name: [tbl, tbx, uzp1, uzp2, zip1, zip2]
  operands: [v.16b, v.16b, v.16b]
  latency: 6
  port_pressure: [[3, [W, X]]]
- name: [tbl, tbx]
  operands: [v.16b, v.16b*2, v.16b]
  latency: 9
  port_pressure: [[5, [W, X]]]
- name: [tbl, tbx]
  operands: [v.16b, v.16b*3, v.16b]
  latency: 12
  port_pressure: [[7, [W, X]]]
  slots: 2
- name: [tbl, tbx]
  operands: [v.16b, v.16b*4, v.16b]
  latency: 15
  port_pressure: [[9, [W, X]]]
  slots: 2
- name: [tbl, tbx]
  operands: [v.8b, v.16b, v.8b]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b*2, v.8b]
  latency: 6
  port_pressure: [[2, [W, X]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b*3, v.8b]
  latency: 9
  port_pressure: [[3, [W, X]]]
  slots: 2
- name: [tbl, tbx]
  operands: [v.8b, v.16b*4, v.8b]
  latency: 12
  port_pressure: [[4, [W, X]]]
  slots: 2
- name: [tbnz, tbz]
  operands: [w|x, imm, label]
  latency: 1
  port_pressure: [[1, [B]]]
- name: [uzp1, uzp2, zip1, zip2]
  operands: [v.2d, v.2d, v.2d]
  latency: 6
  port_pressure: [[3, [W, X]]]
- name: [uzp1, uzp2, zip1, zip2]
  operands: [v.4s, v.4s, v.4s]
  latency: 6
  port_pressure: [[3, [W, X]]]
- name: [uzp1, uzp2, zip1, zip2]
  operands: [v.8h, v.8h, v.8h]
  latency: 6
  port_pressure: [[3, [W, X]]]
- name: xar
  operands: [v.2d, v.2d, v.2d, imm]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: xtn
  operands: [v.2s, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: xtn
  operands: [v.4h, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: xtn
  operands: [v.8b, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: xtn2
  operands: [v.16b, v.8h]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: xtn2
  operands: [v.4s, v.2d]
  latency: 3
  port_pressure: [[1, [W, X]]]
- name: xtn2
  operands: [v.8h, v.4s]
  latency: 3
  port_pressure: [[1, [W, X]]]
