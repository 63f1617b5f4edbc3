# Written by `workbench model derive --arch a64fx`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for a64fx, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Fujitsu A64FX
arch_code: a64fx
isa: aarch64
extensions: [base, aes, complxnum, crc, fullfp16, lor, lse, rdm, sha2, sve]
ports: [BR, EAGA, EAGB, EXA, EXB, FLA, FLB, PR]
store_slots: 0
load_latency: {b: 5, d: 5, h: 5, p: 11, q: 5, s: 4, v: 8, w: 4, x: 4, z: 11}
load_throughput:
- {dst: p, port_pressure: [[1, [EAGA]]]}
- {dst: z, port_pressure: [[1, [EAGA]]]}
load_throughput_default: [[1, [EAGA, EAGB]]]
store_throughput:
- {src: p, port_pressure: [[1, [EAGA]], [1, [FLB]]]}
- {src: z, port_pressure: [[1, [EAGA]], [1, [FLA]]]}
store_throughput_default: [[1, [EAGA, EAGB]]]
instruction_forms:
- name: [abs, frecpe, frecpx, neg, scvtf, sqabs, sqneg, suqadd, ucvtf, usqadd]
  operands: [d, d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, mov, mvn, neg, rev16, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, fabs, fneg, frecpe, neg, scvtf, sqabs, sqneg, suqadd, ucvtf, usqadd]
  operands: [v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, fabs, fneg, frecpe, neg, rev64, scvtf, sqabs, sqneg, suqadd, ucvtf, urecpe, usqadd]
  operands: [v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frecpe,
    frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, fsqrt, neg, rev32, rev64, scvtf, sqabs, sqneg,
    suqadd, ucvtf, usqadd]
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, fabs, fneg, frecpe, neg, rev64, scvtf, sqabs, sqneg, suqadd, ucvtf, urecpe, usqadd]
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, mov, mvn, neg, rev16, rev32, rev64, sqabs, sqneg, suqadd, usqadd]
  operands: [v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, fabs, fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, fneg, frecpe,
    frinta, frinti, frintm, frintn, frintp, frintx, frintz, frsqrte, fsqrt, neg, rev32, rev64, scvtf, sqabs, sqneg,
    suqadd, ucvtf, usqadd]
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, cnot, mov, not, rbit]
  operands: [z.b, p/m, z.b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, cnot, fabs, fneg, frecpx, mov, not, rbit, revb, revh, revw, sxtb, sxth, sxtw, uxtb, uxth, uxtw]
  operands: [z.d, p/m, z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, cnot, fabs, fneg, frecpx, mov, not, rbit, revb, sxtb, uxtb]
  operands: [z.h, p/m, z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [abs, cnot, fabs, fneg, frecpx, mov, not, rbit, revb, revh, sxtb, sxth, uxtb, uxth]
  operands: [z.s, p/m, z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [adc, adcs, bic, bics, eon, lsr, orn, sbc, sbcs]
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [adc, adcs, bic, bics, eon, lsr, orn, sbc, sbcs]
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [add, cmhi, cmhs, cmtst, fabd, facge, facgt, fadd, frecps, fsub, sqadd, sqsub, sshl, sub, uqadd, uqsub, ushl]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, and, bic, cmhi, cmhs, cmtst, eor, orn, orr, sabd, shadd, shsub, sqadd, sqsub, srhadd, sub, uabd, uhadd,
    uhsub, uqadd, uqsub, urhadd]
  operands: [v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, cmhi, cmhs, cmtst, facge, facgt, rax1, sha512su1, sqadd, sqsub, sub, uqadd, uqsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, addp, cmhi, cmhs, cmtst, facge, facgt, sabd, shadd, shsub, sqadd, sqsub, srhadd, sshl, sub, uabd, uhadd,
    uhsub, uqadd, uqsub, urhadd, ushl]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, addp, cmhi, cmhs, cmtst, facge, facgt, fdiv, sabd, shadd, shsub, sqadd, sqsub, srhadd, sshl, sub, uabd,
    uhadd, uhsub, uqadd, uqsub, urhadd, ushl]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, cmhi, cmhs, cmtst, facge, facgt, sabd, shadd, shsub, sqadd, sqsub, srhadd, sub, uabd, uhadd, uhsub, uqadd,
    uqsub, urhadd]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, addp, and, bic, cmhi, cmhs, cmtst, eor, orn, orr, sabd, shadd, shsub, sqadd, sqsub, srhadd, sshl, sub,
    uabd, uhadd, uhsub, uqadd, uqsub, urhadd, ushl]
  operands: [v.8b, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, cmhi, cmhs, cmtst, facge, facgt, fdiv, sabd, shadd, shsub, sqadd, sqsub, srhadd, sub, uabd, uhadd, uhsub,
    uqadd, uqsub, urhadd]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, adds, sub, subs]
  operands: [w, w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [add, adds, and, ands, orr, sub, subs]
  operands: [w, w, w|imm]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [add, adds, sub, subs]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [add, adds, sub, subs]
  operands: [x, x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [add, adds, and, ands, orr, sub, subs]
  operands: [x, x, x|imm]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [add, and, asrr, bic, eor, lslr, lsrr, orr, sabd, smax, smin, sub, subr, uabd, umax, umin]
  operands: [z.b, p/m, z.b, z.b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, sqadd, sqsub, uqadd, uqsub]
  operands: [z.b, z.b, imm|z.b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, and, asrr, bic, eor, fmax, fmaxnm, fmin, fminnm, lslr, lsrr, orr, sabd, smax, smin, sub, subr, uabd, umax,
    umin]
  operands: [z.d, p/m, z.d, z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, sqadd, sqsub, uqadd, uqsub]
  operands: [z.d, z.d, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, and, asrr, bic, eor, fmax, fmaxnm, fmin, fminnm, lslr, lsrr, orr, sabd, smax, smin, sub, subr, uabd, umax,
    umin]
  operands: [z.h, p/m, z.h, z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, sqadd, sqsub, uqadd, uqsub]
  operands: [z.h, z.h, imm|z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, and, asrr, bic, eor, fmax, fmaxnm, fmin, fminnm, lslr, lsrr, orr, sabd, smax, smin, sub, subr, uabd, umax,
    umin]
  operands: [z.s, p/m, z.s, z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [add, sqadd, sqsub, uqadd, uqsub]
  operands: [z.s, z.s, imm|z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [d, v.2d]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addp, smaxp, sminp, umaxp, uminp]
  operands: [v.16b, v.16b, v.16b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addp, fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [v.2d, v.2d, v.2d]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addp, fmaxnmp, fmaxp, fminnmp, fminp, smaxp, sminp, umaxp, uminp]
  operands: [v.4s, v.4s, v.4s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addp, fmaxnmp, fmaxp, fminnmp, fminp, smaxp, sminp, umaxp, uminp]
  operands: [v.8h, v.8h, v.8h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [addpl, addvl, asr, lsl, lsr]
  operands: [x, x, imm]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: addv
  operands: [b, v.8b|v.16b]
  latency: 12
  port_pressure: [[1, [FLA, FLB]]]
- name: addv
  operands: [h, v.4h|v.8h]
  latency: 12
  port_pressure: [[1, [FLA, FLB]]]
- name: addv
  operands: [s, v.4s]
  latency: 12
  port_pressure: [[1, [FLA, FLB]]]
- name: [adr, adrp]
  operands: [x, label]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: adr
  operands: [z.d, mem/zbase/z]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: adr
  operands: [z.d, mem/zbase/z/scaled]
  latency: 5
  port_pressure: [[2, [FLA]]]
- name: adr
  operands: [z.s, mem/zbase/z|mem/zbase/z/scaled]
  latency: 5
  port_pressure: [[2, [FLA]]]
- name: [aesd, aese, aesimc, aesmc]
  operands: [v.16b, v.16b]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: [and, ands, bic, bics, brkn, brkns, brkpa, brkpas, brkpb, brkpbs, eor, eors, nand, nands, nor, nors, orn, orns,
    orr, orrs]
  operands: [p.b, p/z, p.b, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [and, ands, bic, bics, eon, orn, orr]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [and, ands, bic, bics, eon, orn, orr]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [and, eor, orr, smax, smin, sub, subr, umax, umin]
  operands: [z.b, z.b, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [and, eor, orr, smax, smin, sub, subr, umax, umin]
  operands: [z.d, z.d, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [and, bic, eor, ftssel, orr, sub]
  operands: [z.d, z.d, z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [and, eor, orr, smax, smin, sub, subr, umax, umin]
  operands: [z.h, z.h, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [and, eor, orr, smax, smin, sub, subr, umax, umin]
  operands: [z.s, z.s, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [andv, eorv, orv, smaxv, sminv, umaxv, uminv]
  operands: [b, p, z.b]
  latency: 46
  port_pressure: [[10, [FLA, FLB]]]
- name: [andv, eorv, orv, smaxv, sminv, uaddv, umaxv, uminv]
  operands: [d, p, z.d]
  latency: 34
  port_pressure: [[7, [FLA, FLB]]]
- name: [andv, eorv, orv, smaxv, sminv, umaxv, uminv]
  operands: [h, p, z.h]
  latency: 42
  port_pressure: [[9, [FLA, FLB]]]
- name: [andv, eorv, orv, smaxv, sminv, umaxv, uminv]
  operands: [s, p, z.s]
  latency: 38
  port_pressure: [[8, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [w, w, imm]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: [asr, lsl]
  operands: [w, w, w]
  latency: 2
  port_pressure: [[1, [EXA, EXB]]]
- name: [asr, lsl]
  operands: [x, x, x]
  latency: 2
  port_pressure: [[1, [EXA, EXB]]]
- name: [asr, lsl, lsr]
  operands: [z.b, p/m, z.b, imm|z.b|z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [z.b, z.b, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [z.d, p/m, z.d, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [z.d, z.d, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [z.h, p/m, z.h, imm|z.d|z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [z.h, z.h, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [z.s, p/m, z.s, imm|z.d|z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [asr, lsl, lsr]
  operands: [z.s, z.s, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: asrd
  operands: [z.b, p/m, z.b, imm]
  latency: 8
  port_pressure: [[1, [FLA]], [1, [FLA, PR]]]
- name: asrd
  operands: [z.d, p/m, z.d, imm]
  latency: 8
  port_pressure: [[1, [FLA]], [1, [FLA, PR]]]
- name: asrd
  operands: [z.h, p/m, z.h, imm]
  latency: 8
  port_pressure: [[1, [FLA]], [1, [FLA, PR]]]
- name: asrd
  operands: [z.s, p/m, z.s, imm]
  latency: 8
  port_pressure: [[1, [FLA]], [1, [FLA, PR]]]
- name: [autia1716, autiasp, autiaz, autib1716, autibsp, autibz, bti, chkfeat, clrbhb, clrex, csdb, dgh, esb, gcsb, isb,
    nop, pacia1716, paciasp, paciaz, pacib1716, pacibsp, pacibz, pssbb, setffr, sev, sevl, smstart, smstop, ssbb, wfe,
    wfi, xpaclri, yield]
  operands: []
  latency: 1
  port_pressure: []
- name: [b, b.al, b.eq, b.ge, b.gt, b.hi, b.hs, b.le, b.lo, b.ls, b.lt, b.mi, b.ne, b.nv, b.pl, b.vc, b.vs, bl]
  operands: [label]
  latency: 1
  port_pressure: [[1, [BR]]]
- name: [bcax, eor3]
  operands: [v.16b, v.16b, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [bfi, bfxil]
  operands: [w, w, imm, imm]
  latency: 4
  port_pressure: [[1, [EXA, EXB]]]
- name: [bfi, bfxil]
  operands: [x, x, imm, imm]
  latency: 4
  port_pressure: [[1, [EXA, EXB]]]
- name: [bic, mvni, orr]
  operands: [v.2s|v.4h|v.4s|v.8h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [bif, bit, bsl]
  operands: [v.16b, v.16b, v.16b]
  latency: 5
  port_pressure: [[1, [FLA, FLB]]]
- name: [bif, bit, bsl]
  operands: [v.8b, v.8b, v.8b]
  latency: 5
  port_pressure: [[1, [FLA, FLB]]]
- name: [blr, br, ret]
  operands: [x]
  latency: 1
  port_pressure: [[1, [BR]]]
- name: brk
  operands: [imm]
  latency: 1
  port_pressure: [[1, [BR]]]
- name: [brka, brkb, mov]
  operands: [p.b, p/m|p/z, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [brkas, brkbs, movs, not, nots]
  operands: [p.b, p/z, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [cas, casa, casab, casah, casal, casalb, casalh, casb, cash, casl, caslb, caslh, swp, swpa, swpab, swpah, swpal,
    swpalb, swpalh, swpb, swph, swpl, swplb, swplh]
  operands: [w, w, mem/offset]
  latency: 12
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [cas, casa, casal, casl, swp, swpa, swpal, swpl]
  operands: [x, x, mem/offset]
  latency: 12
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [casp, caspa, caspal, caspl]
  operands: [w, w, w, w, mem/offset]
  latency: 12
  port_pressure: [[2, [EAGA, EAGB]]]
- name: [casp, caspa, caspal, caspl]
  operands: [x, x, x, x, mem/offset]
  latency: 12
  port_pressure: [[2, [EAGA, EAGB]]]
- name: [cbnz, cbz]
  operands: [w|x, label]
  latency: 1
  port_pressure: [[1, [BR]]]
- name: [ccmn, ccmp]
  operands: [w, w|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [ccmn, ccmp]
  operands: [x, x|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cinc, cinv, cneg]
  operands: [w, w, cond]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cinc, cinv, cneg]
  operands: [x, x, cond]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [clasta, clastb]
  operands: [b, p, b, z.b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [clasta, clastb]
  operands: [d, p, d, z.d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [clasta, clastb]
  operands: [h, p, h, z.h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [clasta, clastb]
  operands: [s, p, s, z.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [clasta, clastb]
  operands: [w, p, w, z.b|z.h|z.s]
  latency: 29
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: [clasta, clastb]
  operands: [x, p, x, z.d]
  latency: 29
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: [clasta, clastb, splice]
  operands: [z.b, p, z.b, z.b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [clasta, clastb, splice]
  operands: [z.d, p, z.d, z.d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [clasta, clastb, splice]
  operands: [z.h, p, z.h, z.h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [clasta, clastb, splice]
  operands: [z.s, p, z.s, z.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [cls, clz, cnt]
  operands: [v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz]
  operands: [v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz]
  operands: [v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz]
  operands: [v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz, cnt]
  operands: [v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz]
  operands: [v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz]
  operands: [w, w]
  latency: 2
  port_pressure: [[1, [FLA]]]
- name: [cls, clz]
  operands: [x, x]
  latency: 2
  port_pressure: [[1, [FLA]]]
- name: [cls, clz, neg]
  operands: [z.b, p/m, z.b]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz, neg]
  operands: [z.d, p/m, z.d]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz, neg]
  operands: [z.h, p/m, z.h]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cls, clz, neg]
  operands: [z.s, p/m, z.s]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [d, d, d|imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmeq, cmge, cmgt]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmeq, cmge, cmgt, fcmeq, fcmge, fcmgt]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, shl, sli, sri, srsra, sshr, ssra, ucvtf, ursra, ushr, usra]
  operands: [d, d, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.16b, v.16b, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, fcmle, fcmlt, scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, fcmle, fcmlt, scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, fcmle, fcmlt, scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, shl, sli, sri, sshr, ushr]
  operands: [v.8b, v.8b, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmle, cmlt, fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [cmn, cmp]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cmn, cmp, mov, tst]
  operands: [w, w|imm]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cmn, cmp]
  operands: [x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cmn, cmp]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cmn, cmp, mov, tst]
  operands: [x, x|imm]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cmpeq, cmpge, cmpgt, cmphi, cmphs, cmpne]
  operands: [p.b, p/z, z.b, imm|z.b|z.d]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [cmpeq, cmpge, cmpgt, cmphi, cmphs, cmpne]
  operands: [p.d, p/z, z.d, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [cmpeq, cmpge, cmpgt, cmphi, cmphs, cmpne]
  operands: [p.h, p/z, z.h, imm|z.d|z.h]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [cmpeq, cmpge, cmpgt, cmphi, cmphs, cmpne]
  operands: [p.s, p/z, z.s, imm|z.d|z.s]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [cmple, cmplo, cmpls, cmplt]
  operands: [p.b, p/z, z.b, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [cmple, cmplo, cmpls, cmplt]
  operands: [p.d, p/z, z.d, imm]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [cmple, cmplo, cmpls, cmplt]
  operands: [p.h, p/z, z.h, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [cmple, cmplo, cmpls, cmplt]
  operands: [p.s, p/z, z.s, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: cnt
  operands: [z.b, p/m, z.b]
  latency: 4
  port_pressure: [[1, [FLB]]]
- name: cnt
  operands: [z.d, p/m, z.d]
  latency: 4
  port_pressure: [[1, [FLB]]]
- name: cnt
  operands: [z.h, p/m, z.h]
  latency: 4
  port_pressure: [[1, [FLB]]]
- name: cnt
  operands: [z.s, p/m, z.s]
  latency: 4
  port_pressure: [[1, [FLB]]]
- name: [cntb, cntd, cnth, cntw, decb, decd, dech, decw, incb, incd, inch, incw]
  operands: [x]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: [cntb, cntd, cnth, cntw, decb, decd, dech, decw, incb, incd, inch, incw]
  operands: [x, option]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: [cntb, cntd, cnth, cntw, decb, decd, dech, decw, incb, incd, inch, incw]
  operands: [x, option, imm]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: cntp
  operands: [x, p, p.b|p.d|p.h|p.s]
  latency: 6
  port_pressure: [[1, [EXA]], [1, [PR]]]
- name: compact
  operands: [z.d, p, z.d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: compact
  operands: [z.s, p, z.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [crc32b, crc32cb, crc32ch, crc32h]
  operands: [w, w, w]
  latency: 10
  port_pressure: [[1, [EXB]]]
- name: [crc32cw, crc32w]
  operands: [w, w, w]
  latency: 12
  port_pressure: [[1, [EXB]]]
- name: [crc32cx, crc32x]
  operands: [w, w, x]
  latency: 20
  port_pressure: [[1, [EXB]]]
- name: [csel, csinc, csinv, csneg]
  operands: [w, w, w, cond]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [csel, csinc, csinv, csneg]
  operands: [x, x, x, cond]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [cset, csetm]
  operands: [w|x, cond]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [ctermeq, ctermne]
  operands: [w, w]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [ctermeq, ctermne]
  operands: [x, x]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [dc, ic, msr]
  operands: [option, x]
  latency: 1
  port_pressure: []
- name: [dcps1, dcps2, dcps3, hint, hlt, hvc, smc, svc]
  operands: [imm]
  latency: 1
  port_pressure: []
- name: [decd, incd, sqdecd, sqincd, uqdecd, uqincd]
  operands: [z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [decd, incd, sqdecd, sqincd, uqdecd, uqincd]
  operands: [z.d, option]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [decd, incd, sqdecd, sqincd, uqdecd, uqincd]
  operands: [z.d, option, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [dech, inch, sqdech, sqinch, uqdech, uqinch]
  operands: [z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [dech, inch, sqdech, sqinch, uqdech, uqinch]
  operands: [z.h, option]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [dech, inch, sqdech, sqinch, uqdech, uqinch]
  operands: [z.h, option, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [decp, incp]
  operands: [x, p.b|p.d|p.h|p.s]
  latency: 7
  port_pressure: [[1, [EXA]], [1, [EXB]], [1, [PR]]]
- name: [decp, incp]
  operands: [z.d, p.d]
  latency: 12
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [decp, incp]
  operands: [z.h, p.h]
  latency: 12
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [decp, incp]
  operands: [z.s, p.s]
  latency: 12
  port_pressure: [[1, [FLA]], [1, [PR]]]
- name: [decw, incw, sqdecw, sqincw, uqdecw, uqincw]
  operands: [z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [decw, incw, sqdecw, sqincw, uqdecw, uqincw]
  operands: [z.s, option]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [decw, incw, sqdecw, sqincw, uqdecw, uqincw]
  operands: [z.s, option, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [dmb, dsb, smstart, smstop]
  operands: [option]
  latency: 1
  port_pressure: []
- name: [drps, eret, ret]
  operands: []
  latency: 1
  port_pressure: [[1, [BR]]]
- name: dup
  operands: [v.2d, x|v.d/lane]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: dup
  operands: [v.2s|v.4s, w|v.s/lane]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: dup
  operands: [v.4h|v.8h, w|v.h/lane]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: dup
  operands: [v.8b|v.16b, w|v.b/lane]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: eor
  operands: [w, w, imm]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: eor
  operands: [w, w, w]
  latency: 2
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: eor
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: eor
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: eor
  operands: [x, x, x|imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: ext
  operands: [v.16b, v.16b, v.16b, imm]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: ext
  operands: [v.8b, v.8b, v.8b, imm]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: ext
  operands: [z.b, z.b, z.b, imm]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: extr
  operands: [w, w, w, imm]
  latency: 2
  port_pressure: [[1, [EXA, EXB]]]
- name: extr
  operands: [x, x, x, imm]
  latency: 2
  port_pressure: [[1, [EXA, EXB]]]
- name: [fabd, facge, facgt, fadd, fmulx, frecps, frsqrts, fsub, sqadd, sqsub, uqadd, uqsub]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, facge, facgt, frecps, sqadd, sqsub, uqadd, uqsub]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fsub]
  operands: [v.2s, v.2s, v.2s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fsub]
  operands: [v.4h, v.4h, v.4h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fsub]
  operands: [v.4s, v.4s, v.4s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fsub]
  operands: [v.8h, v.8h, v.8h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fmad, fmla, fmls, fmsb, fmulx, fnmad, fnmla, fnmls, fnmsb, fscale, fsub, fsubr, mad, mla, mls, msb,
    mul, smulh, umulh]
  operands: [z.d, p/m, z.d, z.d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fmad, fmla, fmls, fmsb, fmulx, fnmad, fnmla, fnmls, fnmsb, fscale, fsub, fsubr, mad, mla, mls, msb,
    mul, smulh, umulh]
  operands: [z.h, p/m, z.h, z.h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabd, fadd, fmad, fmla, fmls, fmsb, fmulx, fnmad, fnmla, fnmls, fnmsb, fscale, fsub, fsubr, mad, mla, mls, msb,
    mul, smulh, umulh]
  operands: [z.s, p/m, z.s, z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fabs, fmov, fneg]
  operands: [d, d]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fabs, fmov, fneg, frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [h, h]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fabs, fmov, fneg]
  operands: [s, s]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [facge, facgt]
  operands: [p.d, p/z, z.d, z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [facge, facgt]
  operands: [p.h, p/z, z.h, z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [facge, facgt]
  operands: [p.s, p/z, z.s, z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fadd, fmax, fmaxnm, fmin, fminnm, fsub]
  operands: [s, s, s]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fadd, fsub, fsubr]
  operands: [z.d, p/m, z.d, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [fadd, fmul, fsub, ftsmul]
  operands: [z.d, z.d, z.d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fadd, fsub, fsubr]
  operands: [z.h, p/m, z.h, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [fadd, fmul, fsub, ftsmul]
  operands: [z.h, z.h, z.h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fadd, fsub, fsubr]
  operands: [z.s, p/m, z.s, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [fadd, fmul, fsub, ftsmul]
  operands: [z.s, z.s, z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fadda
  operands: [d, p, d, z.d]
  latency: 108
  port_pressure: [[15, [FLA, FLB]]]
- name: fadda
  operands: [h, p, h, z.h]
  latency: 468
  port_pressure: [[63, [FLA, FLB]]]
- name: fadda
  operands: [s, p, s, z.s]
  latency: 228
  port_pressure: [[31, [FLA, FLB]]]
- name: faddp
  operands: [d, v.2d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddp
  operands: [h, v.2h]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddp
  operands: [s, v.2s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddp
  operands: [v.2d, v.2d, v.2d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddp
  operands: [v.2s, v.2s, v.2s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddp
  operands: [v.4h, v.4h, v.4h]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddp
  operands: [v.4s, v.4s, v.4s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddp
  operands: [v.8h, v.8h, v.8h]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: faddv
  operands: [d, p, z.d]
  latency: 45
  port_pressure: [[7, [FLA, FLB]]]
- name: faddv
  operands: [h, p, z.h]
  latency: 75
  port_pressure: [[11, [FLA, FLB]]]
- name: faddv
  operands: [s, p, z.s]
  latency: 60
  port_pressure: [[9, [FLA, FLB]]]
- name: [fcadd, fcmla, xar]
  operands: [v.2d, v.2d, v.2d, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcadd, fcmla]
  operands: [v.2s, v.2s, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcadd
  operands: [v.4h, v.4h, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcadd
  operands: [v.4s, v.4s, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcadd
  operands: [v.8h, v.8h, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcadd
  operands: [z.d, p/m, z.d, z.d, imm]
  latency: 15
  port_pressure: [[1, [FLA]], [1, [FLB]]]
- name: fcadd
  operands: [z.h, p/m, z.h, z.h, imm]
  latency: 15
  port_pressure: [[1, [FLA]], [1, [FLB]]]
- name: fcadd
  operands: [z.s, p/m, z.s, z.s, imm]
  latency: 15
  port_pressure: [[1, [FLA]], [1, [FLB]]]
- name: [fccmp, fccmpe]
  operands: [d, d, imm, cond]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fccmp, fccmpe]
  operands: [h, h, imm, cond]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fccmp, fccmpe]
  operands: [s, s, imm, cond]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [h, h, h|imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcmeq, fcmge, fcmgt, fcmne]
  operands: [p.d, p/z, z.d, imm|z.d]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fcmeq, fcmge, fcmgt, fcmne]
  operands: [p.h, p/z, z.h, imm|z.h]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fcmeq, fcmge, fcmgt, fcmne]
  operands: [p.s, p/z, z.s, imm|z.s]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [s, s, s|imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcmla
  operands: [v.4h, v.4h, v.4h|v.h/lane, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcmla
  operands: [v.4s, v.4s, v.4s|v.s/lane, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcmla
  operands: [v.8h, v.8h, v.8h|v.h/lane, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcmla
  operands: [z.d, p/m, z.d, z.d, imm]
  latency: 15
  port_pressure: [[3, [FLA, FLB]]]
- name: fcmla
  operands: [z.h, p/m, z.h, z.h, imm]
  latency: 15
  port_pressure: [[3, [FLA, FLB]]]
- name: fcmla
  operands: [z.h, z.h, z.h/lane, imm]
  latency: 15
  port_pressure: [[3, [FLA, FLB]]]
- name: fcmla
  operands: [z.s, p/m, z.s, z.s, imm]
  latency: 15
  port_pressure: [[3, [FLA, FLB]]]
- name: fcmla
  operands: [z.s, z.s, z.s/lane, imm]
  latency: 15
  port_pressure: [[3, [FLA, FLB]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [h, h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcmle, fcmlt]
  operands: [p.d, p/z, z.d, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fcmle, fcmlt]
  operands: [p.h, p/z, z.h, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fcmle, fcmlt]
  operands: [p.s, p/z, z.s, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fcmle, fcmlt, fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [s, s, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcmp, fcmpe]
  operands: [d, d|imm]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fcmp, fcmpe]
  operands: [h, h|imm]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fcmp, fcmpe]
  operands: [s, s|imm]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: fcmuo
  operands: [p.d, p/z, z.d, z.d]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: fcmuo
  operands: [p.h, p/z, z.h, z.h]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: fcmuo
  operands: [p.s, p/z, z.s, z.s]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: fcsel
  operands: [d, d, d, cond]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcsel
  operands: [h, h, h, cond]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcsel
  operands: [s, s, s, cond]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvt
  operands: [d, h|s]
  latency: 9
  port_pressure: [[2, [FLA, FLB]]]
- name: fcvt
  operands: [h, d|s]
  latency: 9
  port_pressure: [[2, [FLA, FLB]]]
- name: fcvt
  operands: [s, d|h]
  latency: 9
  port_pressure: [[2, [FLA, FLB]]]
- name: fcvt
  operands: [z.d, p/m, z.h|z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvt
  operands: [z.h, p/m, z.d|z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvt
  operands: [z.s, p/m, z.d|z.h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [d, d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frecpe, frecpx, frsqrte, scvtf,
    sqabs, sqneg, suqadd, ucvtf, usqadd]
  operands: [h, h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [s, s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [v.2d, v.2d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [v.2s, v.2s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [v.4s, v.4s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, d|h|s]
  latency: 9
  port_pressure: [[2, [FLA, FLB]]]
- name: fcvtl
  operands: [v.2d, v.2s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvtl
  operands: [v.4s, v.4h]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvtl2
  operands: [v.2d, v.4s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvtl2
  operands: [v.4s, v.8h]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtn, fcvtxn]
  operands: [v.2s, v.2d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvtn
  operands: [v.4h, v.4s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtn2, fcvtxn2]
  operands: [v.4s, v.2d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvtn2
  operands: [v.8h, v.4s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fcvtxn
  operands: [s, d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtzs, fcvtzu]
  operands: [v.2d, v.2d, imm]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtzs, fcvtzu]
  operands: [v.2s, v.2s, imm]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtzs, fcvtzu]
  operands: [v.4s, v.4s, imm]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, d|h|s, imm]
  latency: 9
  port_pressure: [[2, [FLA, FLB]]]
- name: [fcvtzs, fcvtzu]
  operands: [z.d|z.s, p/m, z.d|z.h|z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fcvtzs, fcvtzu, frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [z.h, p/m, z.h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fdiv, frsqrts]
  operands: [d, d, d]
  latency: 43
  port_pressure: [[1, [FLA]]]
- name: fdiv
  operands: [h, h, h]
  latency: 43
  port_pressure: [[1, [FLA]]]
- name: [fdiv, frsqrts]
  operands: [s, s, s]
  latency: 29
  port_pressure: [[1, [FLA]]]
- name: [fdiv, frsqrts]
  operands: [v.2d, v.2d, v.2d]
  latency: 43
  port_pressure: [[1, [FLA]]]
- name: [fdiv, frsqrts]
  operands: [v.2s, v.2s, v.2s]
  latency: 29
  port_pressure: [[1, [FLA]]]
- name: [fdiv, frsqrts]
  operands: [v.4s, v.4s, v.4s]
  latency: 29
  port_pressure: [[1, [FLA]]]
- name: [fdiv, fdivr]
  operands: [z.d, p/m, z.d, z.d]
  latency: 154
  port_pressure: [[154, [FLA]]]
- name: [fdiv, fdivr]
  operands: [z.h, p/m, z.h, z.h]
  latency: 134
  port_pressure: [[134, [FLA]]]
- name: [fdiv, fdivr]
  operands: [z.s, p/m, z.s, z.s]
  latency: 98
  port_pressure: [[98, [FLA]]]
- name: [fexpa, frecpe, frsqrte, mov]
  operands: [z.d, z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fexpa, frecpe, frsqrte]
  operands: [z.h, z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fexpa, frecpe, frsqrte]
  operands: [z.s, z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [d, d, d, d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [h, h, h, h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [s, s, s, s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [d, d, d]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [h, h, h]
  latency: 4
  port_pressure: [[2, [FLA, FLB]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [v.2d, v.2d, v.2d]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [v.2s, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [v.4h, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [v.4s, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [v.8h, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [z.d, p/m, z.d, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [z.h, p/m, z.h, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [z.s, p/m, z.s, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [h, v.2h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [s, v.2s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp, smaxp, sminp, umaxp, uminp]
  operands: [v.2s, v.2s, v.2s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp, smaxp, sminp, umaxp, uminp]
  operands: [v.4h, v.4h, v.4h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [d, p, z.d]
  latency: 54
  port_pressure: [[11, [FLA, FLB]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [h, p, z.h]
  latency: 54
  port_pressure: [[11, [FLA, FLB]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv, smaxv, sminv, umaxv, uminv]
  operands: [h, v.4h|v.8h]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [s, p, z.s]
  latency: 44
  port_pressure: [[9, [FLA, FLB]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv, smaxv, sminv, umaxv, uminv]
  operands: [s, v.4s]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmulx]
  operands: [d, d, v.d/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmulx]
  operands: [h, h, v.h/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmulx]
  operands: [s, s, v.s/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmul, fmulx]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmul, fmulx, mla, mls]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmul, fmulx, mla, mls]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmul, fmulx, mla, mls, sqdmulh, sqrdmulh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmul, fmulx, mla, mls, sqdmulh, sqrdmulh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [fmla, fmls, fmul]
  operands: [z.d, z.d, z.d/lane]
  latency: 15
  port_pressure: [[2, [FLA, FLB]]]
- name: [fmla, fmls, fmul]
  operands: [z.h, z.h, z.h/lane]
  latency: 15
  port_pressure: [[2, [FLA, FLB]]]
- name: [fmla, fmls, fmul]
  operands: [z.s, z.s, z.s/lane]
  latency: 15
  port_pressure: [[2, [FLA, FLB]]]
- name: fmov
  operands: [d, x|imm]
  latency: 4
  port_pressure: [[2, [FLA]]]
- name: fmov
  operands: [h, w|x|imm]
  latency: 4
  port_pressure: [[2, [FLA]]]
- name: fmov
  operands: [s, w|imm]
  latency: 4
  port_pressure: [[2, [FLA]]]
- name: fmov
  operands: [v.2d|v.2s|v.4h|v.4s|v.8h, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: fmov
  operands: [v.d/lane, x]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: fmov
  operands: [w, h|s]
  latency: 4
  port_pressure: [[2, [FLA]]]
- name: fmov
  operands: [x, d|h]
  latency: 4
  port_pressure: [[2, [FLA]]]
- name: fmov
  operands: [x, v.d/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: fmov
  operands: [z.d|z.h|z.s, imm]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: fmov
  operands: [z.d|z.h|z.s, p/m, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: fmul
  operands: [d, d, d|v.d/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fmul
  operands: [h, h, h|v.h/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fmul
  operands: [s, s, s|v.s/lane]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fmul
  operands: [z.d, p/m, z.d, imm|z.d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fmul
  operands: [z.h, p/m, z.h, imm|z.h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fmul
  operands: [z.s, p/m, z.s, imm|z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fmulx
  operands: [d, d, d]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fmulx
  operands: [s, s, s]
  latency: 15
  port_pressure: [[1, [FLA, FLB]]]
- name: fnmul
  operands: [d, d, d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fnmul
  operands: [h, h, h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: fnmul
  operands: [s, s, s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frecpe, frecpx, scvtf, sqabs, sqneg, suqadd, ucvtf, usqadd]
  operands: [s, s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: frecps
  operands: [v.2d, v.2d, v.2d]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: frecps
  operands: [v.2s, v.2s, v.2s]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [frecps, frsqrts]
  operands: [v.4h, v.4h, v.4h]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [frecps, sha1su0]
  operands: [v.4s, v.4s, v.4s]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [frecps, frsqrts]
  operands: [v.8h, v.8h, v.8h]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [frecps, frsqrts]
  operands: [z.d, z.d, z.d]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [frecps, frsqrts]
  operands: [z.h, z.h, z.h]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [frecps, frsqrts]
  operands: [z.s, z.s, z.s]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [d, d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [s, s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [v.2d, v.2d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [v.2s, v.2s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [v.4s, v.4s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [z.d, p/m, z.d]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frinta, frinti, frintm, frintn, frintp, frintx, frintz]
  operands: [z.s, p/m, z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [frsqrte, fsqrt]
  operands: [d, d]
  latency: 43
  port_pressure: [[1, [FLA]]]
- name: [frsqrte, fsqrt]
  operands: [s, s]
  latency: 29
  port_pressure: [[1, [FLA]]]
- name: [frsqrte, fsqrt]
  operands: [v.2d, v.2d]
  latency: 43
  port_pressure: [[1, [FLA]]]
- name: [frsqrte, fsqrt, ursqrte]
  operands: [v.2s, v.2s]
  latency: 29
  port_pressure: [[1, [FLA]]]
- name: [frsqrte, fsqrt, ursqrte]
  operands: [v.4s, v.4s]
  latency: 29
  port_pressure: [[1, [FLA]]]
- name: fsqrt
  operands: [h, h]
  latency: 43
  port_pressure: [[1, [FLA]]]
- name: fsqrt
  operands: [z.d, p/m, z.d]
  latency: 154
  port_pressure: [[154, [FLA]]]
- name: fsqrt
  operands: [z.h, p/m, z.h]
  latency: 134
  port_pressure: [[134, [FLA]]]
- name: fsqrt
  operands: [z.s, p/m, z.s]
  latency: 98
  port_pressure: [[98, [FLA]]]
- name: ftmad
  operands: [z.d, z.d, z.d, imm]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: ftmad
  operands: [z.h, z.h, z.h, imm]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: ftmad
  operands: [z.s, z.s, z.s, imm]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [ftssel, sub]
  operands: [z.h, z.h, z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [ftssel, sub]
  operands: [z.s, z.s, z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: index
  operands: [z.b|z.h, imm, imm]
  latency: 13
  port_pressure: [[2, [FLA]]]
- name: index
  operands: [z.b|z.h, imm, w]
  latency: 17
  port_pressure: [[2, [EXA]], [2, [FLA]]]
- name: index
  operands: [z.b|z.h, w, imm]
  latency: 17
  port_pressure: [[2, [EXA]], [2, [FLA]]]
- name: index
  operands: [z.b|z.h, w, w]
  latency: 17
  port_pressure: [[2, [EXA]], [2, [FLA]], [1, [FLB]]]
- name: index
  operands: [z.d, imm, x]
  latency: 13
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: index
  operands: [z.d, x, imm]
  latency: 13
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: index
  operands: [z.d, x, x]
  latency: 17
  port_pressure: [[1, [EXA]], [2, [FLA]]]
- name: index
  operands: [z.d|z.s, imm, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: index
  operands: [z.s, imm, w]
  latency: 13
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: index
  operands: [z.s, w, imm]
  latency: 13
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: index
  operands: [z.s, w, w]
  latency: 17
  port_pressure: [[1, [EXA]], [2, [FLA]]]
- name: insr
  operands: [z.b, b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: insr
  operands: [z.b|z.h|z.s, w]
  latency: 10
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: insr
  operands: [z.d, d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: insr
  operands: [z.d, x]
  latency: 10
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: insr
  operands: [z.h, h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: insr
  operands: [z.s, s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [lasta, lastb]
  operands: [b, p, z.b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [lasta, lastb]
  operands: [d, p, z.d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [lasta, lastb]
  operands: [h, p, z.h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [lasta, lastb]
  operands: [s, p, z.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [lasta, lastb]
  operands: [w, p, z.b|z.h|z.s]
  latency: 29
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: [lasta, lastb]
  operands: [x, p, z.d]
  latency: 29
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: ld1
  operands: [v.1d|v.2d|v.2s|v.4h|v.8b|v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.8b*2, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: ld1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.8b*2, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ld1
  operands: [v.1d*3|v.1d*4|v.2d*3|v.2d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.8b*3|v.8b*4, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]]]
  slots: 2
- name: ld1
  operands: [v.1d*3|v.1d*4|v.2d*3|v.2d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.8b*3|v.8b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: ld1
  operands: [v.4s|v.8h|v.16b|v.4s*2|v.8h*2|v.16b*2, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ld1
  operands: [v.4s|v.8h|v.16b|v.4s*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: ld1
  operands: [v.4s*3|v.4s*4|v.8h*3|v.8h*4|v.16b*3|v.16b*4, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
  slots: 2
- name: ld1
  operands: [v.4s*3|v.4s*4|v.8h*3|v.8h*4|v.16b*3|v.16b*4, mem/post|mem/post/x]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, FLA]]]
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]], [1, [EAGA, EAGB, FLA]]]
- name: [ld1b, ldff1b]
  operands: [z.b|z.d|z.h|z.s, p/z, mem/x|mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1b, ld1sb, ldff1b, ldff1sb]
  operands: [z.d, p/z, mem/z]
  latency: 20
  port_pressure: [[2, [EAGA]], [2, [EAGB]], [1, [EXA]], [1, [FLA]]]
- name: [ld1b, ld1d, ld1h, ld1sb, ld1sh, ld1sw, ld1w, ldff1b, ldff1d, ldff1h, ldff1sb, ldff1sh, ldff1sw, ldff1w]
  operands: [z.d, p/z, mem/zbase]
  latency: 16
  port_pressure: [[2, [EAGA]], [2, [EAGB]], [1, [FLA]]]
- name: [ld1b, ld1sb, ldff1b, ldff1sb]
  operands: [z.s, p/z, mem/z]
  latency: 23
  port_pressure: [[4, [EAGA]], [4, [EAGB]], [1, [EXA]], [2, [FLA]]]
- name: [ld1b, ld1h, ld1sb, ld1sh, ld1w, ldff1b, ldff1h, ldff1sb, ldff1sh, ldff1w]
  operands: [z.s, p/z, mem/zbase]
  latency: 19
  port_pressure: [[4, [EAGA]], [4, [EAGB]], [2, [FLA]]]
- name: [ld1d, ld1rqd, ld1sw, ldff1d, ldff1sw, ldnt1d]
  operands: [z.d, p/z, mem/offset|mem/x/scaled]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1d, ld1h, ld1sh, ld1sw, ld1w, ldff1d, ldff1h, ldff1sh, ldff1sw, ldff1w]
  operands: [z.d, p/z, mem/z|mem/z/scaled]
  latency: 20
  port_pressure: [[2, [EAGA]], [2, [EAGB]], [1, [EXA]], [1, [FLA]]]
- name: [ld1h, ldff1h]
  operands: [z.d|z.h|z.s, p/z, mem/offset|mem/x/scaled]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1h, ld1sh, ld1w, ldff1h, ldff1sh, ldff1w]
  operands: [z.s, p/z, mem/z|mem/z/scaled]
  latency: 23
  port_pressure: [[4, [EAGA]], [4, [EAGB]], [1, [EXA]], [2, [FLA]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/offset]
  latency: 12
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA, FLB]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: [ld1rb, ldnf1b]
  operands: [z.b|z.d|z.h|z.s, p/z, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1rd, ld1rsw, ldnf1d, ldnf1sw]
  operands: [z.d, p/z, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1rh, ld1rsb, ldnf1h, ldnf1sb]
  operands: [z.d|z.h|z.s, p/z, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1rqb, ldnt1b]
  operands: [z.b, p/z, mem/x|mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1rqh, ldnt1h]
  operands: [z.h, p/z, mem/offset|mem/x/scaled]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1rqw, ldnt1w]
  operands: [z.s, p/z, mem/offset|mem/x/scaled]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1rsh, ld1rw, ldnf1sh, ldnf1w]
  operands: [z.d|z.s, p/z, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1sb, ldff1sb]
  operands: [z.d|z.h|z.s, p/z, mem/x|mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ld1sh, ld1w, ldff1sh, ldff1w]
  operands: [z.d|z.s, p/z, mem/offset|mem/x/scaled]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: ld2
  operands: [v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, FLA]]]
- name: ld2
  operands: [v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]], [1, [EAGA, EAGB, FLA]]]
- name: ld2b
  operands: [z.b*2, p/z, mem/x|mem/offset]
  latency: 15
  port_pressure: [[9, [EAGA, EAGB]]]
- name: ld2d
  operands: [z.d*2, p/z, mem/offset]
  latency: 11
  port_pressure: [[2, [EAGA, EAGB]]]
- name: ld2d
  operands: [z.d*2, p/z, mem/x/scaled]
  latency: 12
  port_pressure: [[3, [EAGA, EAGB]]]
- name: ld2h
  operands: [z.h*2, p/z, mem/offset|mem/x/scaled]
  latency: 15
  port_pressure: [[9, [EAGA, EAGB]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: ld2w
  operands: [z.s*2, p/z, mem/offset]
  latency: 11
  port_pressure: [[2, [EAGA, EAGB]]]
- name: ld2w
  operands: [z.s*2, p/z, mem/x/scaled]
  latency: 12
  port_pressure: [[3, [EAGA, EAGB]]]
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
  slots: 2
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, FLA]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]], [1, [EAGA, EAGB, FLA]]]
  slots: 2
- name: ld3b
  operands: [z.b*3, p/z, mem/x|mem/offset]
  latency: 15
  port_pressure: [[13, [EAGA, EAGB]]]
  slots: 2
- name: ld3d
  operands: [z.d*3, p/z, mem/offset]
  latency: 11
  port_pressure: [[3, [EAGA, EAGB]]]
  slots: 2
- name: ld3d
  operands: [z.d*3, p/z, mem/x/scaled]
  latency: 12
  port_pressure: [[4, [EAGA, EAGB]]]
  slots: 2
- name: ld3h
  operands: [z.h*3, p/z, mem/offset|mem/x/scaled]
  latency: 15
  port_pressure: [[13, [EAGA, EAGB]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: ld3w
  operands: [z.s*3, p/z, mem/offset]
  latency: 11
  port_pressure: [[3, [EAGA, EAGB]]]
  slots: 2
- name: ld3w
  operands: [z.s*3, p/z, mem/x/scaled]
  latency: 12
  port_pressure: [[4, [EAGA, EAGB]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 11
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, FLA]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]], [1, [EAGA, EAGB, FLA]]]
  slots: 2
- name: ld4b
  operands: [z.b*4, p/z, mem/x|mem/offset]
  latency: 15
  port_pressure: [[17, [EAGA, EAGB]]]
  slots: 2
- name: ld4d
  operands: [z.d*4, p/z, mem/offset]
  latency: 11
  port_pressure: [[4, [EAGA, EAGB]]]
  slots: 2
- name: ld4d
  operands: [z.d*4, p/z, mem/x/scaled]
  latency: 12
  port_pressure: [[5, [EAGA, EAGB]]]
  slots: 2
- name: ld4h
  operands: [z.h*4, p/z, mem/offset|mem/x/scaled]
  latency: 15
  port_pressure: [[17, [EAGA, EAGB]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: ld4w
  operands: [z.s*4, p/z, mem/offset]
  latency: 11
  port_pressure: [[4, [EAGA, EAGB]]]
  slots: 2
- name: ld4w
  operands: [z.s*4, p/z, mem/x/scaled]
  latency: 12
  port_pressure: [[5, [EAGA, EAGB]]]
  slots: 2
- name: [ldadd, ldadda, ldaddab, ldaddah, ldaddal, ldaddalb, ldaddalh, ldaddb, ldaddh, ldaddl, ldaddlb, ldaddlh, ldclr,
    ldclra, ldclrab, ldclrah, ldclral, ldclralb, ldclralh, ldclrb, ldclrh, ldclrl, ldclrlb, ldclrlh, ldeor, ldeora,
    ldeorab, ldeorah, ldeoral, ldeoralb, ldeoralh, ldeorb, ldeorh, ldeorl, ldeorlb, ldeorlh, ldset, ldseta, ldsetab,
    ldsetah, ldsetal, ldsetalb, ldsetalh, ldsetb, ldseth, ldsetl, ldsetlb, ldsetlh, ldsmax, ldsmaxa, ldsmaxab, ldsmaxah,
    ldsmaxal, ldsmaxalb, ldsmaxalh, ldsmaxb, ldsmaxh, ldsmaxl, ldsmaxlb, ldsmaxlh, ldsmin, ldsmina, ldsminab, ldsminah,
    ldsminal, ldsminalb, ldsminalh, ldsminb, ldsminh, ldsminl, ldsminlb, ldsminlh, ldumax, ldumaxa, ldumaxab, ldumaxah,
    ldumaxal, ldumaxalb, ldumaxalh, ldumaxb, ldumaxh, ldumaxl, ldumaxlb, ldumaxlh, ldumin, ldumina, lduminab, lduminah,
    lduminal, lduminalb, lduminalh, lduminb, lduminh, lduminl, lduminlb, lduminlh]
  operands: [w, w, mem/offset]
  latency: 12
  port_pressure: [[1, [EAGA]]]
- name: [ldadd, ldadda, ldaddal, ldaddl, ldclr, ldclra, ldclral, ldclrl, ldeor, ldeora, ldeoral, ldeorl, ldset, ldseta,
    ldsetal, ldsetl, ldsmax, ldsmaxa, ldsmaxal, ldsmaxl, ldsmin, ldsmina, ldsminal, ldsminl, ldumax, ldumaxa, ldumaxal,
    ldumaxl, ldumin, ldumina, lduminal, lduminl]
  operands: [x, x, mem/offset]
  latency: 12
  port_pressure: [[1, [EAGA]]]
- name: [ldar, ldaxr, ldxr, stllr]
  operands: [w|x, mem/offset]
  latency: 4
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldarb, ldarh, ldaxrb, ldaxrh, ldxrb, ldxrh, stllrb, stllrh]
  operands: [w, mem/offset]
  latency: 4
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldaxp, ldnp, ldp, ldxp]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldaxp, ldnp, ldp, ldpsw, ldxp]
  operands: [x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ldlar
  operands: [w|x, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA]]]
- name: [ldlarb, ldlarh]
  operands: [w, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA]]]
- name: [ldnp, ldp]
  operands: [s, s, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ldp
  operands: [d, d, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldp
  operands: [q, q, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldp
  operands: [s, s, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldp
  operands: [w, w, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldp
  operands: [x, x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldpsw
  operands: [x, x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: ldr
  operands: [b|d|h|q|s|w|x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldr
  operands: [d|q|w|x, label]
  latency: 5
  port_pressure: [[1, [EAGB]]]
- name: ldr
  operands: [s, label]
  latency: 4
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ldr
  operands: [s, mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldr, ldrsh]
  operands: [w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldrb, ldrh]
  operands: [w, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldrb
  operands: [w, mem/w|mem/x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ldrh
  operands: [w, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldrsb, ldrsh]
  operands: [w|x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB, EXA, EXB]]]
- name: ldrsb
  operands: [w|x, mem/w|mem/x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ldrsw
  operands: [x, label]
  latency: 4
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ldrsw
  operands: [x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: ldrsw
  operands: [x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldtr, ldtrsb, ldtrsh, ldursb, ldursh]
  operands: [w|x, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldtrb, ldtrh, ldurb, ldurh]
  operands: [w, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [ldtrsw, ldursw]
  operands: [x, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ldur
  operands: [s|x, mem/offset]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [mad, mla, mls, msb, mul, smulh, umulh]
  operands: [z.b, p/m, z.b, z.b]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [madd, msub]
  operands: [w, w, w, w]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [madd, msub]
  operands: [x, x, x, x]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [mla, mls]
  operands: [v.16b, v.16b, v.16b]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [mla, mls]
  operands: [v.8b, v.8b, v.8b]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [mneg, mul]
  operands: [w, w, w]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [mneg, mul]
  operands: [x, x, x]
  latency: 5
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: mov
  operands: [b, v.b/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [d, v.d/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [h, v.h/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [mov, movs, rev]
  operands: [p.b, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: mov
  operands: [s, v.s/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [v.b/lane, w|v.b/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [v.d/lane, x|v.d/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [v.h/lane, w|v.h/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [v.s/lane, w|v.s/lane]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [w, v.s/lane]
  latency: 25
  port_pressure: [[1, [FLA, FLB]]]
- name: mov
  operands: [x, v.d/lane]
  latency: 25
  port_pressure: [[1, [FLA, FLB]]]
- name: mov
  operands: [z.b, b|imm|z.b/lane]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.b, p/m, b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.b|z.d|z.h|z.s, p/m|p/z, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.b|z.h|z.s, p/m, w]
  latency: 8
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: mov
  operands: [z.b|z.h|z.s, w]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.d, d|imm|z.d/lane]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.d, p/m, d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.d, p/m, x]
  latency: 8
  port_pressure: [[1, [EXA]], [1, [FLA]]]
- name: mov
  operands: [z.d, x]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.h, h|imm|z.h/lane]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.h, p/m, h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.q, q|z.q/lane]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.s, p/m, s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: mov
  operands: [z.s, s|imm|z.s/lane]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: movi
  operands: [d, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: movi
  operands: [v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, imm]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: movi
  operands: [v.2s|v.4s, imm, msl]
  latency: 4
  port_pressure: [[1, [FLA]]]
- name: movk
  operands: [w|x, imm]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: movprfx
  operands: [z, z]
  latency: 1
  port_pressure: []
- name: movprfx
  operands: [z.b, p/m|p/z, z.b]
  latency: 1
  port_pressure: []
- name: movprfx
  operands: [z.d, p/m|p/z, z.d]
  latency: 1
  port_pressure: []
- name: movprfx
  operands: [z.h, p/m|p/z, z.h]
  latency: 1
  port_pressure: []
- name: movprfx
  operands: [z.s, p/m|p/z, z.s]
  latency: 1
  port_pressure: []
- name: mrs
  operands: [x, option]
  latency: 1
  port_pressure: []
- name: [mul, pmul, saba, uaba]
  operands: [v.16b, v.16b, v.16b]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: mul
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: mul
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: mul
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [mul, pmul, saba, uaba]
  operands: [v.8b, v.8b, v.8b]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: mul
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: mul
  operands: [z.b, z.b, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: mul
  operands: [z.d, z.d, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: mul
  operands: [z.h, z.h, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: mul
  operands: [z.s, z.s, imm]
  latency: 9
  port_pressure: [[1, [FLA]]]
- name: [mvn, neg, negs, ngc, ngcs, rev, rev16]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [mvn, tst]
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [mvn, neg, negs, ngc, ngcs, rev, rev16, rev32]
  operands: [x, x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [mvn, tst]
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: mvni
  operands: [v.2s|v.4s, imm, msl]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [neg, negs]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [neg, negs]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: [pfalse, rdffr]
  operands: [p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [pfirst, pnext]
  operands: [p.b, p, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: pmull
  operands: [v.1q, v.1d, v.1d]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: pmull
  operands: [v.8h, v.8b, v.8b]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: pmull2
  operands: [v.1q, v.2d, v.2d]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: pmull2
  operands: [v.8h, v.16b, v.16b]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: pnext
  operands: [p.d, p, p.d]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: pnext
  operands: [p.h, p, p.h]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: pnext
  operands: [p.s, p, p.s]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: prfb
  operands: [prfop, p, mem/x|mem/offset]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: prfb
  operands: [prfop, p, mem/z]
  latency: 1
  port_pressure: [[2, [EAGA, EAGB]], [1, [EXA]], [1, [FLA]]]
- name: [prfb, prfd, prfh, prfw]
  operands: [prfop, p, mem/zbase]
  latency: 1
  port_pressure: [[2, [EAGA, EAGB]], [1, [FLA]]]
- name: [prfd, prfh, prfw]
  operands: [prfop, p, mem/offset|mem/x/scaled]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [prfd, prfh, prfw]
  operands: [prfop, p, mem/z/scaled]
  latency: 1
  port_pressure: [[2, [EAGA, EAGB]], [1, [EXA]], [1, [FLA]]]
- name: prfm
  operands: [prfop, label|mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]]]
- name: prfum
  operands: [prfop, mem/offset]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]]]
- name: ptest
  operands: [p, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [ptrue, ptrues]
  operands: [p.b|p.d|p.h|p.s]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [ptrue, ptrues]
  operands: [p.b|p.d|p.h|p.s, option]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [punpkhi, punpklo]
  operands: [p.h, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: rbit
  operands: [v.16b, v.16b]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: rbit
  operands: [v.8b, v.8b]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB, EXA, EXB]]]
- name: rbit
  operands: [w, w]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: rbit
  operands: [x, x]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [rdffr, rdffrs]
  operands: [p.b, p/z]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: rdvl
  operands: [x, imm]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: rev
  operands: [p.d, p.d]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: rev
  operands: [p.h, p.h]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: rev
  operands: [p.s, p.s]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: rev
  operands: [z.b, z.b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: rev
  operands: [z.d, z.d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: rev
  operands: [z.h, z.h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: rev
  operands: [z.s, z.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: ror
  operands: [w, w, w|imm]
  latency: 2
  port_pressure: [[1, [EXA, EXB]]]
- name: ror
  operands: [x, x, x|imm]
  latency: 2
  port_pressure: [[1, [EXA, EXB]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.2s, v.2d, imm]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.4h, v.4s, imm]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.8b, v.8h, imm]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.16b, v.8h, imm]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.4s, v.2d, imm]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.8h, v.4s, imm]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [saba, uaba]
  operands: [v.2s, v.2s, v.2s]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [saba, uaba]
  operands: [v.4h, v.4h, v.4h]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [saba, uaba]
  operands: [v.4s, v.4s, v.4s]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [saba, uaba]
  operands: [v.8h, v.8h, v.8h]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.2d, v.2s, v.2s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.4s, v.4h, v.4h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.8h, v.8b, v.8b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.1d, v.2s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.2d, v.4s]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.2s, v.4h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.4h, v.8b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.4s, v.8h]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.8h, v.16b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.2d, v.2s, v.2s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.4s, v.4h, v.4h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.8h, v.8b, v.8b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddlv, uaddlv]
  operands: [d, v.4s]
  latency: 12
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddlv, uaddlv]
  operands: [h, v.8b|v.16b]
  latency: 12
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddlv, uaddlv]
  operands: [s, v.4h|v.8h]
  latency: 12
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddv, uaddv]
  operands: [d, p, z.b]
  latency: 46
  port_pressure: [[10, [FLA, FLB]]]
- name: [saddv, uaddv]
  operands: [d, p, z.h]
  latency: 42
  port_pressure: [[9, [FLA, FLB]]]
- name: [saddv, uaddv]
  operands: [d, p, z.s]
  latency: 38
  port_pressure: [[8, [FLA, FLB]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.2d, v.2d, v.2s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.4s, v.4s, v.4h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.8h, v.8h, v.8b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.2d, v.2d, v.4s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.4s, v.4s, v.8h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.8h, v.8h, v.16b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sbfiz, sbfx, ubfiz, ubfx]
  operands: [w, w, imm, imm]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: [sbfiz, sbfx, ubfiz, ubfx]
  operands: [x, x, imm, imm]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: [scvtf, ucvtf]
  operands: [d|h|s, w|x]
  latency: 9
  port_pressure: [[2, [FLA, FLB]]]
- name: [scvtf, ucvtf]
  operands: [d|h|s, w|x, imm]
  latency: 9
  port_pressure: [[2, [FLA, FLB]]]
- name: [scvtf, ucvtf]
  operands: [z.d|z.s, p/m, z.d|z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [scvtf, ucvtf]
  operands: [z.h, p/m, z.d|z.h|z.s]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [sdiv, udiv]
  operands: [w, w, w]
  latency: 39
  port_pressure: [[39, [EXB]]]
- name: [sdiv, udiv]
  operands: [x, x, x]
  latency: 23
  port_pressure: [[23, [EXB]]]
- name: [sdiv, sdivr, udiv, udivr]
  operands: [z.d, p/m, z.d, z.d]
  latency: 178
  port_pressure: [[178, [FLA]]]
- name: [sdiv, sdivr, udiv, udivr]
  operands: [z.s, p/m, z.s, z.s]
  latency: 114
  port_pressure: [[114, [FLA]]]
- name: [sdot, udot]
  operands: [z.d, z.h, z.h]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [sdot, udot]
  operands: [z.d, z.h, z.h/lane]
  latency: 15
  port_pressure: [[1, [FLA]], [1, [FLB]]]
- name: [sdot, udot]
  operands: [z.s, z.b, z.b]
  latency: 9
  port_pressure: [[1, [FLA, FLB]]]
- name: [sdot, udot]
  operands: [z.s, z.b, z.b/lane]
  latency: 15
  port_pressure: [[1, [FLA]], [1, [FLB]]]
- name: sel
  operands: [p.b, p, p.b, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: sel
  operands: [z.b, p, z.b, z.b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: sel
  operands: [z.d, p, z.d, z.d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: sel
  operands: [z.h, p, z.h, z.h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: sel
  operands: [z.s, p, z.s, z.s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sha1c, sha1m, sha1p]
  operands: [q, s, v.4s]
  latency: 12
  port_pressure: [[1, [FLA]]]
- name: sha1h
  operands: [s, s]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: [sha1su1, sha256su0]
  operands: [v.4s, v.4s]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: [sha256h, sha256h2]
  operands: [q, q, v.4s]
  latency: 12
  port_pressure: [[1, [FLA]]]
- name: sha256su1
  operands: [v.4s, v.4s, v.4s]
  latency: 8
  port_pressure: [[1, [FLA]]]
- name: [sha512h, sha512h2]
  operands: [q, q, v.2d]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [shll, sshll, ushll]
  operands: [v.2d, v.2s, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [shll, sshll, ushll]
  operands: [v.4s, v.4h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [shll, sshll, ushll]
  operands: [v.8h, v.8b, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.2d, v.4s, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.4s, v.8h, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.8h, v.16b, imm]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [smaddl, smsubl, umaddl, umsubl]
  operands: [x, w, w, x]
  latency: 6
  port_pressure: [[1, [FLA, FLB]]]
- name: [smax, smin, umax, umin]
  operands: [v.16b, v.16b, v.16b]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smax, smin, umax, umin]
  operands: [v.2s, v.2s, v.2s]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smax, smin, umax, umin]
  operands: [v.4h, v.4h, v.4h]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smax, smin, umax, umin]
  operands: [v.4s, v.4s, v.4s]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smax, smin, umax, umin]
  operands: [v.8b, v.8b, v.8b]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smax, smin, umax, umin]
  operands: [v.8h, v.8h, v.8h]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smaxp, sminp, umaxp, uminp]
  operands: [v.8b, v.8b, v.8b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [b, v.8b|v.16b]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.2d, v.2s, v.2s|v.s/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smlal, smlsl, smull, umlal, umlsl, umull]
  operands: [v.8h, v.8b, v.8b]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.2d, v.4s, v.4s|v.s/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.4s, v.8h, v.8h|v.h/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smlal2, smlsl2, smull2, umlal2, umlsl2, umull2]
  operands: [v.8h, v.16b, v.16b]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [smnegl, smull, umnegl, umull]
  operands: [x, w, w]
  latency: 6
  port_pressure: [[1, [FLA, FLB]]]
- name: [smov, umov]
  operands: [w, v.b/lane|v.h/lane]
  latency: 25
  port_pressure: [[1, [FLA, FLB]]]
- name: smov
  operands: [x, v.b/lane|v.h/lane|v.s/lane]
  latency: 25
  port_pressure: [[1, [FLA, FLB]]]
- name: [smulh, umulh]
  operands: [x, x, x]
  latency: 5
  port_pressure: [[1, [EXA]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [b, b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqadd, sqsub, uqadd, uqsub]
  operands: [b, b, b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdecb, sqdecd, sqdech, sqdecw, sqincb, sqincd, sqinch, sqincw]
  operands: [x]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [sqdecb, sqdecd, sqdech, sqdecw, sqincb, sqincd, sqinch, sqincw]
  operands: [x, option, imm]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [sqdecb, sqdecd, sqdech, sqdecw, sqincb, sqincd, sqinch, sqincw]
  operands: [x, w, option]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [sqdecb, sqdecd, sqdech, sqdecw, sqincb, sqincd, sqinch, sqincw]
  operands: [x, w, option, imm]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [sqdecb, sqdecd, sqdech, sqdecw, sqincb, sqincd, sqinch, sqincw]
  operands: [x, w|option]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [sqdecp, sqincp]
  operands: [x, p.b|p.d|p.h|p.s]
  latency: 6
  port_pressure: [[3, [EXA, EXB]], [1, [FLB]]]
- name: [sqdecp, sqincp]
  operands: [x, p.b|p.d|p.h|p.s, w]
  latency: 6
  port_pressure: [[3, [EXA, EXB]], [1, [FLB]]]
- name: [sqdecp, sqincp, uqdecp, uqincp]
  operands: [z.d, p.d]
  latency: 12
  port_pressure: [[1, [EXA, EXB]], [1, [FLB]]]
- name: [sqdecp, sqincp, uqdecp, uqincp]
  operands: [z.h, p.h]
  latency: 12
  port_pressure: [[1, [EXA, EXB]], [1, [FLB]]]
- name: [sqdecp, sqincp, uqdecp, uqincp]
  operands: [z.s, p.s]
  latency: 12
  port_pressure: [[1, [EXA, EXB]], [1, [FLB]]]
- name: [sqdmlal, sqdmlsl]
  operands: [d, s, s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdmlal, sqdmlsl]
  operands: [d, s, v.s/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdmlal, sqdmlsl]
  operands: [s, h, h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdmlal, sqdmlsl]
  operands: [s, h, v.h/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [h, h, h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [s, s, s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqdmulh, sqrdmlah, sqrdmlsh, sqrdmulh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: sqdmull
  operands: [d, s, s|v.s/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: sqdmull
  operands: [s, h, h|v.h/lane]
  latency: 14
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqrshl, uqrshl]
  operands: [b, b, b]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [d, d, d]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, uqrshl]
  operands: [h, h, h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, uqrshl]
  operands: [s, s, s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, sshl, tbl, uqrshl, urshl, ushl]
  operands: [v.16b, v.16b, v.16b]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, sshl, uqrshl, urshl, ushl]
  operands: [v.2d, v.2d, v.2d]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [v.2s, v.2s, v.2s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [v.4h, v.4h, v.4h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, sshl, uqrshl, urshl, ushl]
  operands: [v.4s, v.4s, v.4s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, uqrshl, urshl]
  operands: [v.8b, v.8b, v.8b]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshl, srshl, sshl, uqrshl, urshl, ushl]
  operands: [v.8h, v.8h, v.8h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [b, h, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [h, s, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [s, d, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [sqshl, uqshl]
  operands: [b, b, b|imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [d, d, d|imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [h, h, h|imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [s, s, s|imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqshl, uqshl]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [b, b, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [d, d, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [h, h, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [s, s, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [v.16b, v.16b, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [v.2d, v.2d, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [v.2s, v.2s, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [v.4h, v.4h, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [v.4s, v.4s, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [v.8b, v.8b, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: sqshlu
  operands: [v.8h, v.8h, imm]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [b, h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [h, s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [s, d]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn, sqxtun, uqxtn, xtn]
  operands: [v.2s, v.2d]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn, sqxtun, uqxtn, xtn]
  operands: [v.4h, v.4s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn, sqxtun, uqxtn, xtn]
  operands: [v.8b, v.8h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn2, sqxtun2, uqxtn2, xtn2]
  operands: [v.16b, v.8h]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn2, sqxtun2, uqxtn2, xtn2]
  operands: [v.4s, v.2d]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [sqxtn2, sqxtun2, uqxtn2, xtn2]
  operands: [v.8h, v.4s]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: [srshr, urshr]
  operands: [d, d, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.16b, v.16b, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2d, v.2d, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2s, v.2s, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4h, v.4h, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4s, v.4s, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8b, v.8b, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: [srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8h, v.8h, imm]
  latency: 8
  port_pressure: [[1, [FLA, FLB]]]
- name: st1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: st1
  operands: [v.1d*2|v.1d*3|v.1d*4|v.2d*2|v.2d*3|v.2d*4|v.2s*2|v.2s*3|v.2s*4|v.4h*2|v.4h*3|v.4h*4|v.4s*2|v.4s*3|v.4s*4|v.8b*2|v.8b*3|v.8b*4|v.8h*2|v.8h*3|v.8h*4|v.16b*2|v.16b*3|v.16b*4|v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: st1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: st1
  operands: [v.1d*3|v.1d*4|v.2d*3|v.2d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.4s*3|v.4s*4|v.8b*3|v.8b*4|v.8h*3|v.8h*4|v.16b*3|v.16b*4, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: st1b
  operands: [z.b|z.d|z.h|z.s, p, mem/x|mem/offset]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: st1b
  operands: [z.d, p, mem/z]
  latency: 20
  port_pressure: [[4, [EAGA]], [4, [EAGB]], [4, [EXA]], [4, [FLA]]]
- name: [st1b, st1d, st1h, st1w]
  operands: [z.d, p, mem/zbase]
  latency: 16
  port_pressure: [[4, [EAGA]], [4, [EAGB]], [4, [FLA]]]
- name: st1b
  operands: [z.s, p, mem/z]
  latency: 20
  port_pressure: [[8, [EAGA]], [8, [EAGB]], [8, [EXA]], [8, [FLA]]]
- name: [st1b, st1h, st1w]
  operands: [z.s, p, mem/zbase]
  latency: 16
  port_pressure: [[8, [EAGA]], [8, [EAGB]], [12, [FLA]]]
- name: [st1d, stnt1d]
  operands: [z.d, p, mem/offset|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: [st1d, st1h, st1w]
  operands: [z.d, p, mem/z|mem/z/scaled]
  latency: 20
  port_pressure: [[4, [EAGA]], [4, [EAGB]], [4, [EXA]], [4, [FLA]]]
- name: st1h
  operands: [z.d|z.h|z.s, p, mem/offset|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: [st1h, st1w]
  operands: [z.s, p, mem/z|mem/z/scaled]
  latency: 20
  port_pressure: [[8, [EAGA]], [8, [EAGB]], [8, [EXA]], [8, [FLA]]]
- name: st1w
  operands: [z.d|z.s, p, mem/offset|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: st2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: st2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: st2b
  operands: [z.b*2, p, mem/x|mem/offset]
  latency: 12
  port_pressure: [[9, [EAGA, EAGB]], [8, [FLA]]]
- name: st2d
  operands: [z.d*2, p, mem/offset]
  latency: 12
  port_pressure: [[3, [EAGA, EAGB]], [2, [FLA]]]
- name: st2d
  operands: [z.d*2, p, mem/x/scaled]
  latency: 11
  port_pressure: [[2, [EAGA, EAGB]], [2, [FLA]]]
- name: st2h
  operands: [z.h*2, p, mem/offset|mem/x/scaled]
  latency: 12
  port_pressure: [[9, [EAGA, EAGB]], [8, [FLA]]]
- name: st2w
  operands: [z.s*2, p, mem/offset]
  latency: 12
  port_pressure: [[3, [EAGA, EAGB]], [2, [FLA]]]
- name: st2w
  operands: [z.s*2, p, mem/x/scaled]
  latency: 11
  port_pressure: [[2, [EAGA, EAGB]], [2, [FLA]]]
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: st3b
  operands: [z.b*3, p, mem/x|mem/offset]
  latency: 15
  port_pressure: [[13, [EAGA, EAGB]], [12, [FLA]]]
  slots: 2
- name: st3d
  operands: [z.d*3, p, mem/offset]
  latency: 12
  port_pressure: [[4, [EAGA, EAGB]], [3, [FLA]]]
  slots: 2
- name: st3d
  operands: [z.d*3, p, mem/x/scaled]
  latency: 11
  port_pressure: [[3, [EAGA, EAGB]], [3, [FLA]]]
  slots: 2
- name: st3h
  operands: [z.h*3, p, mem/offset|mem/x/scaled]
  latency: 15
  port_pressure: [[13, [EAGA, EAGB]], [12, [FLA]]]
  slots: 2
- name: st3w
  operands: [z.s*3, p, mem/offset]
  latency: 12
  port_pressure: [[4, [EAGA, EAGB]], [3, [FLA]]]
  slots: 2
- name: st3w
  operands: [z.s*3, p, mem/x/scaled]
  latency: 11
  port_pressure: [[3, [EAGA, EAGB]], [3, [FLA]]]
  slots: 2
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4|v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4|v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
  slots: 2
- name: st4b
  operands: [z.b*4, p, mem/x|mem/offset]
  latency: 15
  port_pressure: [[17, [EAGA, EAGB]], [16, [FLA]]]
  slots: 2
- name: st4d
  operands: [z.d*4, p, mem/offset]
  latency: 12
  port_pressure: [[5, [EAGA, EAGB]], [4, [FLA]]]
  slots: 2
- name: st4d
  operands: [z.d*4, p, mem/x/scaled]
  latency: 11
  port_pressure: [[4, [EAGA, EAGB]], [4, [FLA]]]
  slots: 2
- name: st4h
  operands: [z.h*4, p, mem/offset|mem/x/scaled]
  latency: 15
  port_pressure: [[17, [EAGA, EAGB]], [16, [FLA]]]
  slots: 2
- name: st4w
  operands: [z.s*4, p, mem/offset]
  latency: 12
  port_pressure: [[5, [EAGA, EAGB]], [4, [FLA]]]
  slots: 2
- name: st4w
  operands: [z.s*4, p, mem/x/scaled]
  latency: 11
  port_pressure: [[4, [EAGA, EAGB]], [4, [FLA]]]
  slots: 2
- name: [stadd, staddl, stclr, stclrl, steor, steorl, stset, stsetl, stsmax, stsmaxl, stsmin, stsminl, stumax, stumaxl,
    stumin, stuminl]
  operands: [w|x, mem/offset]
  latency: 12
  port_pressure: [[1, [EAGA]]]
- name: [staddb, staddh, staddlb, staddlh, stclrb, stclrh, stclrlb, stclrlh, steorb, steorh, steorlb, steorlh, stsetb,
    stseth, stsetlb, stsetlh, stsmaxb, stsmaxh, stsmaxlb, stsmaxlh, stsminb, stsminh, stsminlb, stsminlh, stumaxb,
    stumaxh, stumaxlb, stumaxlh, stuminb, stuminh, stuminlb, stuminlh]
  operands: [w, mem/offset]
  latency: 12
  port_pressure: [[1, [EAGA]]]
- name: stlr
  operands: [w|x, mem/offset]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [stlrb, stlrh]
  operands: [w, mem/offset]
  latency: 1
  port_pressure: [[1, [EAGA, EAGB]]]
- name: [stlxp, stxp]
  operands: [w, w, w, mem/offset]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB]]]
- name: [stlxp, stxp]
  operands: [w, x, x, mem/offset]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB]]]
- name: [stlxr, stxr]
  operands: [w, w|x, mem/offset]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB]]]
- name: [stlxrb, stlxrh, stxrb, stxrh]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[2, [EAGA, EAGB]]]
- name: stnt1b
  operands: [z.b, p, mem/x|mem/offset]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: stnt1h
  operands: [z.h, p, mem/offset|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: stnt1w
  operands: [z.s, p, mem/offset|mem/x/scaled]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [FLA]]]
- name: str
  operands: [b|d|h|q|s|w|x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: [strb, strh]
  operands: [w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: sttr
  operands: [w|x, mem/offset]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: [sttrb, sttrh]
  operands: [w, mem/offset]
  latency: 0
  port_pressure: [[1, [EAGA, EAGB]], [1, [EAGA, EAGB, EXA, EXB]]]
- name: sub
  operands: [z.b, z.b, z.b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sunpkhi, sunpklo, uunpkhi, uunpklo]
  operands: [z.d, z.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [sunpkhi, sunpklo, uunpkhi, uunpklo]
  operands: [z.h, z.b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [sunpkhi, sunpklo, uunpkhi, uunpklo]
  operands: [z.s, z.h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [sxtb, sxth]
  operands: [w|x, w]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: [sxtl, uxtl]
  operands: [v.2d, v.2s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sxtl, uxtl]
  operands: [v.4s, v.4h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sxtl, uxtl]
  operands: [v.8h, v.8b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sxtl2, uxtl2]
  operands: [v.2d, v.4s]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sxtl2, uxtl2]
  operands: [v.4s, v.8h]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: [sxtl2, uxtl2]
  operands: [v.8h, v.16b]
  latency: 4
  port_pressure: [[1, [FLA, FLB]]]
- name: sxtw
  operands: [x, w]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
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
  operands: [v.16b, v.16b*2, v.16b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [tbl, tbx]
  operands: [v.16b, v.16b*3|v.16b*4, v.16b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
  slots: 2
- name: tbl
  operands: [v.8b, v.16b, v.8b]
  latency: 6
  port_pressure: [[1, [FLB]]]
- name: tbl
  operands: [v.8b, v.16b*2, v.8b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b*3|v.16b*4, v.8b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
  slots: 2
- name: [tbl, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [z.b, z.b, z.b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [tbl, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [z.d, z.d, z.d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [tbl, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [z.h, z.h, z.h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [tbl, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [z.s, z.s, z.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [tbnz, tbz]
  operands: [w|x, imm, label]
  latency: 1
  port_pressure: [[1, [BR]]]
- name: tbx
  operands: [v.16b, v.16b|v.16b*2, v.16b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: tbx
  operands: [v.8b, v.16b|v.16b*2, v.8b]
  latency: 10
  port_pressure: [[1, [FLA, FLB]]]
- name: [trn1, trn2]
  operands: [p.b, p.b, p.b]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [trn1, trn2]
  operands: [p.d, p.d, p.d]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [trn1, trn2]
  operands: [p.h, p.h, p.h]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [trn1, trn2]
  operands: [p.s, p.s, p.s]
  latency: 3
  port_pressure: [[1, [PR]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.16b, v.16b, v.16b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.2d, v.2d, v.2d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.2s, v.2s, v.2s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.4h, v.4h, v.4h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.4s, v.4s, v.4s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.8b, v.8b, v.8b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.8h, v.8h, v.8h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [uqdecb, uqdecd, uqdech, uqdecw, uqincb, uqincd, uqinch, uqincw]
  operands: [w|x]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [uqdecb, uqdecd, uqdech, uqdecw, uqincb, uqincd, uqinch, uqincw]
  operands: [w|x, option]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [uqdecb, uqdecd, uqdech, uqdecw, uqincb, uqincd, uqinch, uqincw]
  operands: [w|x, option, imm]
  latency: 2
  port_pressure: [[2, [EXA, EXB]]]
- name: [uqdecp, uqincp]
  operands: [w|x, p.b|p.d|p.h|p.s]
  latency: 6
  port_pressure: [[3, [EXA, EXB]], [1, [FLB]]]
- name: [uxtb, uxth]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [EXA, EXB]]]
- name: [uzp1, uzp2, zip1, zip2]
  operands: [p.b, p.b, p.b]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [uzp1, uzp2, zip1, zip2]
  operands: [p.d, p.d, p.d]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [uzp1, uzp2, zip1, zip2]
  operands: [p.h, p.h, p.h]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [uzp1, uzp2, zip1, zip2]
  operands: [p.s, p.s, p.s]
  latency: 6
  port_pressure: [[1, [FLA]]]
- name: [whilele, whilelo, whilels, whilelt]
  operands: [p.b|p.d|p.h|p.s, w, w]
  latency: 4
  port_pressure: [[1, [EAGA]], [1, [FLB]]]
- name: [whilele, whilelo, whilels, whilelt]
  operands: [p.b|p.d|p.h|p.s, x, x]
  latency: 4
  port_pressure: [[1, [EAGA]], [1, [FLB]]]
- name: wrffr
  operands: [p.b]
  latency: 3
  port_pressure: [[1, [EAGA]], [1, [FLB]]]
