# Written by `workbench model derive --arch tsv110`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for tsv110, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: HiSilicon TaiShan v110
arch_code: tsv110
isa: aarch64
extensions: [base, aes, complxnum, crc, dotprod, fp16fml, fullfp16, jsconv, lor, lse, rdm, sha2]
ports: [AB0, AB1, ALU, FSU1, FSU2, Ld0St, Ld1, MDU]
store_slots: 0
load_latency: {b: 5, d: 5, h: 5, q: 5, s: 5, v: 5, w: 4, x: 4}
load_throughput: []
load_throughput_default: [[1, [Ld0St, Ld1]]]
store_throughput:
- {src: v, port_pressure: [[1, [FSU1, FSU2]]]}
store_throughput_default: [[1, [Ld0St]]]
instruction_forms:
- name: [abs, neg]
  operands: [d, d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [abs, cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64]
  operands: [v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [abs, neg]
  operands: [v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [abs, cls, clz, neg, rev64]
  operands: [v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [abs, cls, clz, neg, rev32, rev64]
  operands: [v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [abs, cls, clz, neg, rev64]
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [abs, cls, clz, cnt, mov, mvn, neg, rbit, rev16, rev32, rev64]
  operands: [v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [abs, cls, clz, neg, rev32, rev64]
  operands: [v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [adc, bic, eon, orn, sbc]
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [adc, bic, eon, orn, sbc]
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [adcs, bics, sbcs]
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [adcs, bics, sbcs]
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [add, cmhi, cmhs, cmtst, sub]
  operands: [d, d, d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, addp, and, bic, bif, bit, bsl, cmhi, cmhs, cmtst, eor, orn, orr, smax, smaxp, smin, sminp, sub, umax,
    umaxp, umin, uminp, uzp1, uzp2, zip1, zip2]
  operands: [v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, addp, cmhi, cmhs, cmtst, sub, uzp1, uzp2, zip1, zip2]
  operands: [v.2d, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, addp, cmhi, cmhs, cmtst, smax, smaxp, smin, sminp, sub, umax, umaxp, umin, uminp, uzp1, uzp2, zip1, zip2]
  operands: [v.2s, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, addp, cmhi, cmhs, cmtst, smax, smaxp, smin, sminp, sub, umax, umaxp, umin, uminp, uzp1, uzp2, zip1, zip2]
  operands: [v.4h, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, addp, cmhi, cmhs, cmtst, smax, smaxp, smin, sminp, sub, umax, umaxp, umin, uminp, uzp1, uzp2, zip1, zip2]
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, addp, and, bic, bif, bit, bsl, cmhi, cmhs, cmtst, eor, orn, orr, smax, smaxp, smin, sminp, sub, umax,
    umaxp, umin, uminp, uzp1, uzp2, zip1, zip2]
  operands: [v.8b, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, addp, cmhi, cmhs, cmtst, smax, smaxp, smin, sminp, sub, umax, umaxp, umin, uminp, uzp1, uzp2, zip1, zip2]
  operands: [v.8h, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [add, sub]
  operands: [w, w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [add, sub]
  operands: [w, w, w, uxtb=0]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [add, and, asr, eor, lsl, lsr, orr, ror, sub]
  operands: [w, w, w|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [add, sub]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [add, sub]
  operands: [x, x, w, uxtb=0]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [add, sub]
  operands: [x, x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [add, and, asr, eor, lsl, lsr, orr, ror, sub]
  operands: [x, x, x|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: addp
  operands: [d, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [adds, subs]
  operands: [w, w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [adds, subs]
  operands: [w, w, w, uxtb=0]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [adds, ands, subs]
  operands: [w, w, w|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [adds, subs]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [adds, subs]
  operands: [x, x, w, uxtb=0]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [adds, subs]
  operands: [x, x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [adds, ands, subs]
  operands: [x, x, x|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: addv
  operands: [b, v.16b]
  latency: 8
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: addv
  operands: [b, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.8h]
  latency: 8
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: addv
  operands: [s, v.4s]
  latency: 8
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [adr, adrp]
  operands: [x, label]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [aesd, aese, aesimc, aesmc]
  operands: [v.16b, v.16b]
  latency: 3
  port_pressure: [[1, [FSU1]]]
- name: [and, bic, eon, eor, orn, orr]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [and, bic, eon, eor, orn, orr]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [ands, bics]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [ands, bics]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [autia1716, autiasp, autiaz, autib1716, autibsp, autibz, bti, chkfeat, clrbhb, clrex, csdb, dgh, esb, gcsb, isb,
    nop, pacia1716, paciasp, paciaz, pacib1716, pacibsp, pacibz, psb, pssbb, sev, sevl, smstart, smstop, ssbb, wfe, wfi,
    xpaclri, yield]
  operands: []
  latency: 1
  port_pressure: []
- name: [b, b.al, b.eq, b.ge, b.gt, b.hi, b.hs, b.le, b.lo, b.ls, b.lt, b.mi, b.ne, b.nv, b.pl, b.vc, b.vs, bl]
  operands: [label]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [bcax, eor3]
  operands: [v.16b, v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [w, w, imm, imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [x, x, imm, imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [bic, orr]
  operands: [v.2s|v.4h|v.4s|v.8h, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [blr, br, ret]
  operands: [x]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [brk, dcps1, dcps2, dcps3, hint, hlt, hvc, smc, svc]
  operands: [imm]
  latency: 1
  port_pressure: []
- name: [cbnz, cbz]
  operands: [w|x, label]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [ccmn, ccmp]
  operands: [w, w|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [ccmn, ccmp]
  operands: [x, x|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [cinc, cinv, cneg]
  operands: [w, w, cond]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [cinc, cinv, cneg]
  operands: [x, x, cond]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [cls, clz, mvn, neg, ngc, rbit, rev, rev16, uxtb, uxth]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [cls, clz, mvn, neg, ngc, rbit, rev, rev16, rev32]
  operands: [x, x]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [cmeq, cmge, cmgt]
  operands: [d, d, d|imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [d, d, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [v.2s, v.2s, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [v.4h, v.4h, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmle, cmlt]
  operands: [v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [cmn, cmp]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [cmn, cmp, tst]
  operands: [w, w|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [cmn, cmp]
  operands: [w|x, w, uxtb=0]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [cmn, cmp]
  operands: [x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [cmn, cmp]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [cmn, cmp, tst]
  operands: [x, x|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: [crc32b, crc32cb, crc32ch, crc32cw, crc32h, crc32w]
  operands: [w, w, w]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [crc32cx, crc32x]
  operands: [w, w, x]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [csel, csinc, csinv, csneg]
  operands: [w, w, w, cond]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [csel, csinc, csinv, csneg]
  operands: [x, x, x, cond]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [cset, csetm]
  operands: [w|x, cond]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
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
  port_pressure: [[1, [AB0, AB1]]]
- name: dup
  operands: [v.2d, v.d/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: dup
  operands: [v.2d, x]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: dup
  operands: [v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, w]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: dup
  operands: [v.2s|v.4s, v.s/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: dup
  operands: [v.4h|v.8h, v.h/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: dup
  operands: [v.8b|v.16b, v.b/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: ext
  operands: [v.16b, v.16b, v.16b, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: ext
  operands: [v.8b, v.8b, v.8b, imm]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: extr
  operands: [w, w, w, imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: extr
  operands: [x, x, x, imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [fabd, facge, facgt, fadd, fcmeq, fcmge, fcmgt, fmulx, frecps, frsqrts, fsub, sshl, ushl]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabd, facge, facgt, fadd, fcmeq, fcmge, fcmgt, fmul, fmulx, fnmul, frecps, frsqrts, fsub]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabd, facge, facgt, fcmeq, fcmge, fcmgt, fmulx, frecps, frsqrts]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabd, frecps, frsqrts, rax1, sha512su1, trn1, trn2]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabd, frecps, frsqrts, sshl, trn1, trn2, ushl]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabd, fdiv, frecps, frsqrts, sshl, trn1, trn2, ushl]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabd, frecps, frsqrts, trn1, trn2]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabd, fdiv, frecps, frsqrts, trn1, trn2]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [d, d]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [h, h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [s, s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg]
  operands: [v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp]
  operands: [v.2d, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp]
  operands: [v.2s, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp]
  operands: [v.4h, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp]
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp]
  operands: [v.8h, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fadd, fnmul, fsub]
  operands: [s, s, s]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fadd, faddp, fsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fadd, faddp, fsub]
  operands: [v.2s, v.2s, v.2s]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fadd, faddp, fsub]
  operands: [v.4h, v.4h, v.4h]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fadd, faddp, fsub]
  operands: [v.4s, v.4s, v.4s]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fadd, faddp, fsub]
  operands: [v.8h, v.8h, v.8h]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: faddp
  operands: [d, v.2d]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: faddp
  operands: [h, v.2h]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: faddp
  operands: [s, v.2s]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcadd, fcmla, xar]
  operands: [v.2d, v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcadd, fcmla]
  operands: [v.2s, v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcadd
  operands: [v.4h, v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcadd
  operands: [v.4s, v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcadd
  operands: [v.8h, v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fccmp, fccmpe]
  operands: [d, d, imm, cond]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fccmp, fccmpe]
  operands: [h, h, imm, cond]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fccmp, fccmpe]
  operands: [s, s, imm, cond]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt, fcmle, fcmlt]
  operands: [d, d, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt, fcmle, fcmlt]
  operands: [h, h, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt, fcmle, fcmlt]
  operands: [s, s, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcmla
  operands: [v.4h, v.4h, v.4h|v.h/lane, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcmla
  operands: [v.4s, v.4s, v.4s|v.s/lane, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcmla
  operands: [v.8h, v.8h, v.8h|v.h/lane, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.2d, v.2d, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.2s, v.2s, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.4h, v.4h, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.4s, v.4s, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu]
  operands: [v.8h, v.8h, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmp, fcmpe]
  operands: [d, d|imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmp, fcmpe]
  operands: [h, h|imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcmp, fcmpe]
  operands: [s, s|imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcsel
  operands: [d, d, d, cond]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcsel
  operands: [h, h, h, cond]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcsel
  operands: [s, s, s, cond]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvt
  operands: [d, h|s]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvt
  operands: [h, d|s]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvt
  operands: [s, d|h]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, d|s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, h]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvtl
  operands: [v.2d, v.2s]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvtl
  operands: [v.4s, v.4h]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvtl2
  operands: [v.2d, v.4s]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvtl2
  operands: [v.4s, v.8h]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcvtn, fcvtxn]
  operands: [v.2s, v.2d]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvtn
  operands: [v.4h, v.4s]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcvtn2, fcvtxn2]
  operands: [v.4s, v.2d]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvtn2
  operands: [v.8h, v.4s]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fcvtxn
  operands: [s, d]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [h, h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [s, s, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, d|h|s, imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fdiv
  operands: [d, d, d]
  latency: 18
  port_pressure: [[18, [FSU1]]]
- name: fdiv
  operands: [h, h, h]
  latency: 18
  port_pressure: [[18, [FSU1]]]
- name: fdiv
  operands: [s, s, s]
  latency: 11
  port_pressure: [[11, [FSU1]]]
- name: fdiv
  operands: [v.2d, v.2d, v.2d]
  latency: 38
  port_pressure: [[38, [FSU1]]]
- name: fdiv
  operands: [v.2s, v.2s, v.2s]
  latency: 11
  port_pressure: [[11, [FSU1]]]
- name: fdiv
  operands: [v.4s, v.4s, v.4s]
  latency: 24
  port_pressure: [[24, [FSU1]]]
- name: fjcvtzs
  operands: [w, d]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [d, d, d, d]
  latency: 7
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [h, h, h, h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [s, s, s, s]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [d, d, d]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [h, h, h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [s, s, s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [d, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [h, v.2h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [s, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [h, v.4h|v.8h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls]
  operands: [d, d, v.d/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls]
  operands: [h, h, v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls]
  operands: [s, s, v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls, sqrdmlah, sqrdmlsh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls, sqrdmlah, sqrdmlsh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls, sqrdmlah, sqrdmlsh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmla, fmls, sqrdmlah, sqrdmlsh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmlal, fmlal2, fmlsl, fmlsl2]
  operands: [v.2s, v.2h, v.2h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmlal, fmlal2, fmlsl, fmlsl2]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmov
  operands: [d, d|imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmov
  operands: [d|v.d/lane, x]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: fmov
  operands: [h, h|w|x|imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmov
  operands: [s, s|imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmov
  operands: [s, w]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: fmov
  operands: [v.2d|v.2s|v.4h|v.4s|v.8h, imm]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmov
  operands: [w, s]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: fmov
  operands: [w|x, h]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmov
  operands: [x, d|v.d/lane]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: fmul
  operands: [d, d, d|v.d/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmul, fmulx]
  operands: [h, h, v.h/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmul
  operands: [s, s, s|v.s/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmul, fmulx]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmul, fmulx]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmul, fmulx]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmul, fmulx]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [fmul, fmulx]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmulx
  operands: [d, d, v.d/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fmulx
  operands: [s, s, v.s/lane]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fnmul
  operands: [d, d, d]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf]
  operands: [d, d]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte]
  operands: [h, h]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frecpx, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf]
  operands: [s, s]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf]
  operands: [v.2d, v.2d]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf, urecpe, ursqrte]
  operands: [v.2s, v.2s]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf]
  operands: [v.4h, v.4h]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf, urecpe, ursqrte]
  operands: [v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [frecpe, frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, scvtf, ucvtf]
  operands: [v.8h, v.8h]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fsqrt
  operands: [d, d]
  latency: 31
  port_pressure: [[31, [FSU2]]]
- name: fsqrt
  operands: [h, h]
  latency: 18
  port_pressure: [[18, [FSU1]]]
- name: fsqrt
  operands: [s, s]
  latency: 17
  port_pressure: [[17, [FSU2]]]
- name: fsqrt
  operands: [v.2d, v.2d]
  latency: 64
  port_pressure: [[64, [FSU2]]]
- name: fsqrt
  operands: [v.2s, v.2s]
  latency: 17
  port_pressure: [[17, [FSU2]]]
- name: fsqrt
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: fsqrt
  operands: [v.4s, v.4s]
  latency: 36
  port_pressure: [[36, [FSU2]]]
- name: fsqrt
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: ld1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b|v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ld1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 5
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: ld1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 6
  port_pressure: [[3, [Ld0St, Ld1]]]
  slots: 2
- name: ld1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [AB0, AB1, ALU]], [3, [Ld0St, Ld1]]]
  slots: 2
- name: ld1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 6
  port_pressure: [[2, [Ld0St, Ld1]]]
  slots: 2
- name: ld1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [Ld0St, Ld1]]]
  slots: 2
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 7
  port_pressure: [[1, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/offset]
  latency: 7
  port_pressure: [[1, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 7
  port_pressure: [[2, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 7
  port_pressure: [[2, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 8
  port_pressure: [[3, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
  slots: 2
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [AB0, AB1, ALU]], [3, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 8
  port_pressure: [[3, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [AB0, AB1, ALU]], [3, [FSU1, FSU2]], [1, [Ld0St, Ld1]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 10
  port_pressure: [[4, [FSU1, FSU2]], [4, [Ld0St, Ld1]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 10
  port_pressure: [[1, [AB0, AB1, ALU]], [4, [FSU1, FSU2]], [4, [Ld0St, Ld1]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 8
  port_pressure: [[3, [FSU1, FSU2]], [2, [Ld0St, Ld1]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [AB0, AB1, ALU]], [3, [FSU1, FSU2]], [2, [Ld0St, Ld1]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[3, [FSU1, FSU2]], [2, [Ld0St, Ld1]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [AB0, AB1, ALU]], [3, [FSU1, FSU2]], [2, [Ld0St, Ld1]]]
  slots: 2
- name: [ldar, ldaxr, ldlar, ldxr]
  operands: [w|x, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: [ldarb, ldarh, ldaxrb, ldaxrh, ldlarb, ldlarh, ldxrb, ldxrh]
  operands: [w, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: [ldaxp, ldxp]
  operands: [w, w, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: [ldaxp, ldxp]
  operands: [x, x, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: ldp
  operands: [d, d, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldp
  operands: [q, q, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldp
  operands: [s, s, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldp
  operands: [w, w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldp
  operands: [x, x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldpsw
  operands: [x, x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldr
  operands: [b, mem/w|mem/x]
  latency: 6
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldr
  operands: [b|d|h|q|s, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldr
  operands: [d|h|q|s, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 6
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldr
  operands: [d|q|s, label]
  latency: 5
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: ldr
  operands: [w|x, label]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: [ldr, ldrsb, ldrsh]
  operands: [w|x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: [ldrb, ldrh]
  operands: [w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: ldrsw
  operands: [x, label]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: ldrsw
  operands: [x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St, Ld1]]]
- name: [madd, msub]
  operands: [w, w, w, w]
  latency: 3
  port_pressure: [[1, [MDU]]]
- name: [madd, msub]
  operands: [x, x, x, x]
  latency: 4
  port_pressure: [[1, [MDU]]]
- name: [mla, mls, mul]
  operands: [v.16b, v.16b, v.16b]
  latency: 8
  port_pressure: [[2, [FSU1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 8
  port_pressure: [[2, [FSU1]]]
- name: [mla, mls, mul, sqrshl, srshl, uqrshl, urshl]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 8
  port_pressure: [[2, [FSU1]]]
- name: [mneg, mul]
  operands: [w, w, w]
  latency: 3
  port_pressure: [[1, [MDU]]]
- name: [mneg, mul, smulh, umulh]
  operands: [x, x, x]
  latency: 4
  port_pressure: [[1, [MDU]]]
- name: mov
  operands: [b, v.b/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: mov
  operands: [d, v.d/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: mov
  operands: [h, v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: mov
  operands: [s, v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: mov
  operands: [v.b/lane, v.b/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: mov
  operands: [v.b/lane|v.h/lane|v.s/lane, w]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: mov
  operands: [v.d/lane, v.d/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: mov
  operands: [v.d/lane, x]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: mov
  operands: [v.h/lane, v.h/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: mov
  operands: [v.s/lane, v.s/lane]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: mov
  operands: [w, v.s/lane]
  latency: 3
  port_pressure: [[1, [FSU1]]]
- name: mov
  operands: [w, w|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: mov
  operands: [x, v.d/lane]
  latency: 3
  port_pressure: [[1, [FSU1]]]
- name: mov
  operands: [x, x|imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: movi
  operands: [d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [movi, mvni]
  operands: [v.2s|v.4s, imm, msl]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: movk
  operands: [w|x, imm]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: mrs
  operands: [x, option]
  latency: 1
  port_pressure: []
- name: mvn
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: mvn
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: mvni
  operands: [v.2s|v.4h|v.4s|v.8h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: neg
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: neg
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [MDU]]]
- name: [negs, ngcs]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: negs
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [negs, ngcs]
  operands: [x, x]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: negs
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: [pmul, trn1, trn2]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [pmul, sshl, trn1, trn2, ushl]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: pmull
  operands: [v.1q, v.1d, v.1d]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: pmull
  operands: [v.8h, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: pmull2
  operands: [v.1q, v.2d, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: pmull2
  operands: [v.8h, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: prfm
  operands: [prfop, label|mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: prfum
  operands: [prfop, mem/offset]
  latency: 4
  port_pressure: [[1, [Ld0St, Ld1]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.2s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.4h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.8b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.16b, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.4s, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.8h, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [saba, sabd, shadd, shsub, sqadd, sqsub, srhadd, uaba, uabd, uhadd, uhsub, uqadd, uqsub, urhadd]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saba, sabd, shadd, shsub, sqadd, sqsub, srhadd, uaba, uabd, uhadd, uhsub, uqadd, uqsub, urhadd]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saba, sabd, shadd, shsub, sqadd, sqsub, srhadd, uaba, uabd, uhadd, uhsub, uqadd, uqsub, urhadd]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saba, sabd, shadd, shsub, sqadd, sqsub, srhadd, uaba, uabd, uhadd, uhsub, uqadd, uqsub, urhadd]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saba, sabd, shadd, shsub, sqadd, sqsub, srhadd, uaba, uabd, uhadd, uhsub, uqadd, uqsub, urhadd]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saba, sabd, shadd, shsub, sqadd, sqsub, srhadd, uaba, uabd, uhadd, uhsub, uqadd, uqsub, urhadd]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.2d, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.4s, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sadalp, uadalp]
  operands: [v.1d, v.2s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sadalp, uadalp]
  operands: [v.2d, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sadalp, uadalp]
  operands: [v.2s, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sadalp, uadalp]
  operands: [v.4h, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sadalp, uadalp]
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sadalp, uadalp]
  operands: [v.8h, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.2d, v.2s, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.4s, v.4h, v.4h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.8h, v.8b, v.8b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlp, uaddlp]
  operands: [v.1d, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlp, uaddlp]
  operands: [v.2d, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlp, uaddlp]
  operands: [v.2s, v.4h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlp, uaddlp]
  operands: [v.4h, v.8b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlp, uaddlp]
  operands: [v.4s, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlp, uaddlp]
  operands: [v.8h, v.16b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlv, uaddlv]
  operands: [d, v.4s]
  latency: 8
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlv, uaddlv]
  operands: [h, v.16b]
  latency: 8
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlv, uaddlv]
  operands: [h, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlv, uaddlv]
  operands: [s, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddlv, uaddlv]
  operands: [s, v.8h]
  latency: 8
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.2d, v.2d, v.2s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.4s, v.4s, v.4h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.8h, v.8h, v.8b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.2d, v.2d, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.4s, v.4s, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.8h, v.8h, v.16b]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [scvtf, ucvtf]
  operands: [d|s, w|x]
  latency: 5
  port_pressure: [[1, [ALU]], [1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [d|s, w|x, imm]
  latency: 5
  port_pressure: [[1, [ALU]], [1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [h, h|w|x]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [h, w|x, imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [v.2d, v.2d, imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [v.2s, v.2s, imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [v.4h, v.4h, imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [v.4s, v.4s, imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [scvtf, ucvtf]
  operands: [v.8h, v.8h, imm]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sdiv, udiv]
  operands: [w, w, w]
  latency: 12
  port_pressure: [[12, [MDU]]]
- name: [sdiv, udiv]
  operands: [x, x, x]
  latency: 20
  port_pressure: [[20, [MDU]]]
- name: [sdot, udot]
  operands: [v.2s, v.8b, v.8b|v.b/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sdot, udot]
  operands: [v.4s, v.16b, v.16b|v.b/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sha1c, sha1m, sha1p]
  operands: [q, s, v.4s]
  latency: 5
  port_pressure: [[1, [FSU1]]]
- name: sha1h
  operands: [s, s]
  latency: 2
  port_pressure: [[2, [FSU1, FSU2]]]
- name: sha1su0
  operands: [v.4s, v.4s, v.4s]
  latency: 2
  port_pressure: [[2, [FSU1, FSU2]]]
- name: [sha1su1, sha256su0]
  operands: [v.4s, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]]]
- name: [sha256h, sha256h2]
  operands: [q, q, v.4s]
  latency: 5
  port_pressure: [[1, [FSU1]]]
- name: sha256su1
  operands: [v.4s, v.4s, v.4s]
  latency: 3
  port_pressure: [[1, [FSU1]]]
- name: [sha512h, sha512h2]
  operands: [q, q, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [shl, sli, sqshlu, sri, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.16b, v.16b, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [shl, sli, sqshlu, sri, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [shl, sli, sqshlu, sri, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [shl, sli, sqshlu, sri, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [shl, sli, sqshlu, sri, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [shl, sli, sqshlu, sri, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [shl, sli, sqshlu, sri, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [shll, sshll, ushll]
  operands: [v.2d, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [shll, sshll, ushll]
  operands: [v.4s, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [shll, sshll, ushll]
  operands: [v.8h, v.8b, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.2d, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.4s, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.8h, v.16b, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [smaddl, smsubl, umaddl, umsubl]
  operands: [x, w, w, x]
  latency: 3
  port_pressure: [[1, [MDU]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [b, v.8b|v.16b]
  latency: 8
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.2d, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [smlal, smlsl, smull, umlal, umlsl, umull]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.2d, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.4s, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [smlal2, smlsl2, smull2, umlal2, umlsl2, umull2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [smnegl, smull, umnegl, umull]
  operands: [x, w, w]
  latency: 3
  port_pressure: [[1, [MDU]]]
- name: [smov, umov]
  operands: [w, v.b/lane|v.h/lane]
  latency: 3
  port_pressure: [[1, [FSU1]]]
- name: smov
  operands: [x, v.b/lane|v.h/lane|v.s/lane]
  latency: 3
  port_pressure: [[1, [FSU1]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [b, b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [d, d]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [h, h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [s, s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [b, b, b]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [d, s, s]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [d, s, v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [s, h, h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sqdmlal, sqdmlsl, sqdmull]
  operands: [s, h, v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [h, h, h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [s, s, s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [h, h, h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [s, s, s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sqrshl, uqrshl]
  operands: [b, b, b]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, uqrshl]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, uqrshl]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, srshl, sshl, uqrshl, urshl, ushl]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, srshl, sshl, uqrshl, urshl, ushl]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, srshl, sshl, uqrshl, urshl, ushl]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshl, srshl, sshl, uqrshl, urshl, ushl]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [b, h, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [h, s, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [s, d, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [b, b, b|imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [d, d, d|imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [h, h, h|imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [s, s, s|imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshl, uqshl]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: sqshlu
  operands: [b, b, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: sqshlu
  operands: [h, h, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: sqshlu
  operands: [s, s, imm]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [b, h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [h, s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [s, d]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.2s, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.4h, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [v.8b, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.16b, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.4s, v.2d]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sqxtn2, sqxtun2, uqxtn2]
  operands: [v.8h, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1]]]
- name: [sshr, ushr]
  operands: [v.16b, v.16b, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sshr, ushr]
  operands: [v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sshr, ushr]
  operands: [v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sshr, ushr]
  operands: [v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sshr, ushr]
  operands: [v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sshr, ushr]
  operands: [v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sshr, ushr]
  operands: [v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
- name: st1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
- name: st1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
  slots: 2
- name: st1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 6
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
  slots: 2
- name: st1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 3
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
- name: st2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 5
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
  slots: 2
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
  slots: 2
- name: st4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 6
  port_pressure: [[1, [FSU1, FSU2]]]
- name: st4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [FSU1, FSU2]]]
  slots: 2
- name: [stllr, stlr]
  operands: [w|x, mem/offset]
  latency: 1
  port_pressure: [[1, [Ld0St]]]
- name: [stllrb, stllrh, stlrb, stlrh]
  operands: [w, mem/offset]
  latency: 1
  port_pressure: [[1, [Ld0St]]]
- name: [stlxp, stxp]
  operands: [w, w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [Ld0St]], [1, [Ld0St, Ld1]]]
- name: [stlxp, stxp]
  operands: [w, x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [Ld0St]], [1, [Ld0St, Ld1]]]
- name: [stlxr, stxr]
  operands: [w, w|x, mem/offset]
  latency: 5
  port_pressure: [[1, [Ld0St]], [1, [Ld0St, Ld1]]]
- name: [stlxrb, stlxrh, stxrb, stxrh]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [Ld0St]], [1, [Ld0St, Ld1]]]
- name: [stnp, stp]
  operands: [d, d, mem/offset]
  latency: 0
  port_pressure: [[2, [Ld0St]]]
- name: [stnp, stp]
  operands: [q, q, mem/offset]
  latency: 0
  port_pressure: [[2, [Ld0St]]]
- name: [stnp, stp]
  operands: [s, s, mem/offset]
  latency: 0
  port_pressure: [[2, [Ld0St]]]
- name: stp
  operands: [d, d, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [Ld0St]]]
- name: stp
  operands: [q, q, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [Ld0St]]]
- name: stp
  operands: [s, s, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [2, [Ld0St]]]
- name: stp
  operands: [w, w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St]]]
- name: stp
  operands: [x, x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St]]]
- name: str
  operands: [b, mem/w|mem/x|mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St]]]
- name: str
  operands: [d|h|q|s|w|x, mem/w|mem/x|mem/pre|mem/post|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St]]]
- name: strb
  operands: [w, mem/w|mem/x|mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St]]]
- name: strh
  operands: [w, mem/w|mem/x|mem/pre|mem/post|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [AB0, AB1, ALU]], [1, [Ld0St]]]
- name: [sxtb, sxth]
  operands: [w|x, w]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
- name: [sxtl, uxtl]
  operands: [v.2d, v.2s]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sxtl, uxtl]
  operands: [v.4s, v.4h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sxtl, uxtl]
  operands: [v.8h, v.8b]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sxtl2, uxtl2]
  operands: [v.2d, v.4s]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sxtl2, uxtl2]
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [sxtl2, uxtl2]
  operands: [v.8h, v.16b]
  latency: 4
  port_pressure: [[1, [FSU1, FSU2]]]
- name: sxtw
  operands: [x, w]
  latency: 1
  port_pressure: [[1, [AB0, AB1, ALU]]]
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
- name: [tbl, tbx]
  operands: [v.16b, v.16b, v.16b]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [tbl, tbx]
  operands: [v.16b, v.16b*2, v.16b]
  latency: 4
  port_pressure: [[2, [FSU1, FSU2]]]
- name: [tbl, tbx]
  operands: [v.16b, v.16b*3, v.16b]
  latency: 6
  port_pressure: [[3, [FSU1, FSU2]]]
  slots: 2
- name: [tbl, tbx]
  operands: [v.16b, v.16b*4, v.16b]
  latency: 8
  port_pressure: [[4, [FSU1, FSU2]]]
  slots: 2
- name: [tbl, tbx]
  operands: [v.8b, v.16b, v.8b]
  latency: 2
  port_pressure: [[1, [FSU1, FSU2]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b*2, v.8b]
  latency: 4
  port_pressure: [[2, [FSU1, FSU2]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b*3, v.8b]
  latency: 6
  port_pressure: [[3, [FSU1, FSU2]]]
  slots: 2
- name: [tbl, tbx]
  operands: [v.8b, v.16b*4, v.8b]
  latency: 8
  port_pressure: [[4, [FSU1, FSU2]]]
  slots: 2
- name: [tbnz, tbz]
  operands: [w|x, imm, label]
  latency: 1
  port_pressure: [[1, [AB0, AB1]]]
- name: tst
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: tst
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [AB0, AB1]]]
- name: xtn
  operands: [v.2s, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: xtn
  operands: [v.4h, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: xtn
  operands: [v.8b, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: xtn2
  operands: [v.16b, v.8h]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: xtn2
  operands: [v.4s, v.2d]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
- name: xtn2
  operands: [v.8h, v.4s]
  latency: 2
  port_pressure: [[1, [FSU1]], [1, [FSU2]]]
