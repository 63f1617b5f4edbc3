# Written by `workbench model derive --arch tx2`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for thunderx2t99, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Marvell ThunderX2
arch_code: tx2
isa: aarch64
extensions: [base, aes, crc, lor, lse, rdm, sha2]
ports: [0, 1, 2, 3, 4, 5]
store_slots: 0
load_latency: {b: 4, d: 4, h: 4, q: 4, s: 4, v: 4, w: 4, x: 4}
load_throughput: []
load_throughput_default: [[1, [4, 5]]]
store_throughput: []
store_throughput_default: [[1, [4, 5]]]
instruction_forms:
- name: [abs, neg, scvtf, ucvtf]
  operands: [d, d]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [abs, neg]
  operands: [v.16b, v.16b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [abs, neg, scvtf, ucvtf]
  operands: [v.2d, v.2d]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [abs, neg, scvtf, ucvtf]
  operands: [v.2s, v.2s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [abs, neg]
  operands: [v.4h, v.4h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [abs, neg, scvtf, ucvtf]
  operands: [v.4s, v.4s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [abs, neg]
  operands: [v.8b, v.8b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [abs, neg]
  operands: [v.8h, v.8h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [adc, adcs, bic, bics, eon, orn, sbc, sbcs]
  operands: [w, w, w]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [adc, adcs, bic, bics, eon, orn, sbc, sbcs]
  operands: [x, x, x]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [add, cmhi, cmhs, sqadd, sqrshl, sqsub, srshl, sub, uqadd, uqrshl, uqsub, urshl]
  operands: [d, d, d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, addp, cmhi, cmhs, mla, mls, mul, pmul, saba, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srhadd,
    srshl, sshl, sub, uaba, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urhadd, urshl, ushl]
  operands: [v.16b, v.16b, v.16b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, addp, cmhi, cmhs, sqadd, sqrshl, sqsub, srshl, sshl, sub, uqadd, uqrshl, uqsub, urshl, ushl]
  operands: [v.2d, v.2d, v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, cmhi, cmhs, saba, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srhadd, srshl, sub, uaba, uabd,
    umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urhadd, urshl]
  operands: [v.2s, v.2s, v.2s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, cmhi, cmhs, saba, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srhadd, srshl, sub, uaba, uabd,
    umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urhadd, urshl]
  operands: [v.4h, v.4h, v.4h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, addp, cmhi, cmhs, saba, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srhadd, srshl, sshl, sub,
    uaba, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urhadd, urshl, ushl]
  operands: [v.4s, v.4s, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, cmhi, cmhs, mla, mls, mul, pmul, saba, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srhadd,
    srshl, sub, uaba, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urhadd, urshl]
  operands: [v.8b, v.8b, v.8b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, addp, cmhi, cmhs, saba, sabd, smax, smaxp, smin, sminp, sqadd, sqrshl, sqsub, srhadd, srshl, sshl, sub,
    uaba, uabd, umax, umaxp, umin, uminp, uqadd, uqrshl, uqsub, urhadd, urshl, ushl]
  operands: [v.8h, v.8h, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [add, adds, sub, subs]
  operands: [w, w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [add, adds, and, ands, asr, lsl, lsr, orr, ror, sub, subs]
  operands: [w, w, w|imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [add, adds, sub, subs]
  operands: [x, x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [add, adds, sub, subs]
  operands: [x, x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [add, adds, and, ands, asr, lsl, lsr, orr, ror, sub, subs]
  operands: [x, x, x|imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.2s, v.2d, v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.4h, v.4s, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [addhn, raddhn, rsubhn, subhn]
  operands: [v.8b, v.8h, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.16b, v.8h, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.4s, v.2d, v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [addhn2, raddhn2, rsubhn2, subhn2]
  operands: [v.8h, v.4s, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: addp
  operands: [d, v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [addp, cmtst, shadd, shsub, sshl, uhadd, uhsub, ushl]
  operands: [v.2s, v.2s, v.2s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [addp, cmtst, shadd, shsub, sshl, uhadd, uhsub, ushl]
  operands: [v.4h, v.4h, v.4h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [addp, cmtst, shadd, shsub, sshl, uhadd, uhsub, ushl]
  operands: [v.8b, v.8b, v.8b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: addv
  operands: [b, v.8b|v.16b]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: addv
  operands: [h, v.4h|v.8h]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: [addv, smaxv, sminv, umaxv, uminv]
  operands: [s, v.4s]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: [adr, adrp]
  operands: [x, label]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [aesd, aese, aesimc, aesmc]
  operands: [v.16b, v.16b]
  latency: 5
  port_pressure: [[1, [1]]]
- name: [and, bic, bif, bit, bsl, eor, orn, orr, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.16b, v.16b, v.16b]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [and, bic, bif, bit, bsl, eor, orn, orr, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.8b, v.8b, v.8b]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [and, ands, bic, bics, eon, orn, orr]
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [and, ands, bic, bics, eon, orn, orr]
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [autia1716, autiasp, autiaz, autib1716, autibsp, autibz, bti, chkfeat, clrbhb, clrex, csdb, dgh, gcsb, isb, nop,
    pacia1716, paciasp, paciaz, pacib1716, pacibsp, pacibz, pssbb, sev, sevl, smstart, smstop, ssbb, wfe, wfi, xpaclri,
    yield]
  operands: []
  latency: 1
  port_pressure: []
- name: [b, b.al, b.eq, b.ge, b.gt, b.hi, b.hs, b.le, b.lo, b.ls, b.lt, b.mi, b.ne, b.nv, b.pl, b.vc, b.vs, bl]
  operands: [label]
  latency: 1
  port_pressure: [[1, [2]]]
- name: [bcax, eor3]
  operands: [v.16b, v.16b, v.16b, v.16b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [w, w, imm, imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [bfi, bfxil, sbfiz, sbfx, ubfiz, ubfx]
  operands: [x, x, imm, imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [bic, orr]
  operands: [v.2s|v.4h|v.4s|v.8h, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [blr, br, ret]
  operands: [x]
  latency: 1
  port_pressure: [[1, [2]]]
- name: brk
  operands: [imm]
  latency: 1
  port_pressure: [[1, [2]]]
- name: [cas, casb, cash, ldadd, ldaddb, ldaddh, ldclr, ldclrb, ldclrh, ldeor, ldeorb, ldeorh, ldset, ldsetb, ldseth,
    ldsmax, ldsmaxa, ldsmaxab, ldsmaxah, ldsmaxal, ldsmaxalb, ldsmaxalh, ldsmaxb, ldsmaxh, ldsmaxl, ldsmaxlb, ldsmaxlh,
    ldsmin, ldsmina, ldsminab, ldsminah, ldsminal, ldsminalb, ldsminalh, ldsminb, ldsminh, ldsminl, ldsminlb, ldsminlh,
    ldumax, ldumaxa, ldumaxab, ldumaxah, ldumaxal, ldumaxalb, ldumaxalh, ldumaxb, ldumaxh, ldumaxl, ldumaxlb, ldumaxlh,
    ldumin, ldumina, lduminab, lduminah, lduminal, lduminalb, lduminalh, lduminb, lduminh, lduminl, lduminlb, lduminlh,
    swp, swpb, swph]
  operands: [w, w, mem/offset]
  latency: 8
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [cas, ldadd, ldclr, ldeor, ldset, ldsmax, ldsmaxa, ldsmaxal, ldsmaxl, ldsmin, ldsmina, ldsminal, ldsminl,
    ldumax, ldumaxa, ldumaxal, ldumaxl, ldumin, ldumina, lduminal, lduminl, swp]
  operands: [x, x, mem/offset]
  latency: 8
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [casa, casab, casah, casl, caslb, caslh, ldadda, ldaddab, ldaddah, ldaddl, ldaddlb, ldaddlh, ldclra, ldclrab,
    ldclrah, ldclrl, ldclrlb, ldclrlh, ldeora, ldeorab, ldeorah, ldeorl, ldeorlb, ldeorlh, ldseta, ldsetab, ldsetah,
    ldsetl, ldsetlb, ldsetlh, swpa, swpab, swpah, swpl, swplb, swplh]
  operands: [w, w, mem/offset]
  latency: 12
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [casa, casl, ldadda, ldaddl, ldclra, ldclrl, ldeora, ldeorl, ldseta, ldsetl, swpa, swpl]
  operands: [x, x, mem/offset]
  latency: 12
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [casal, casalb, casalh, ldaddal, ldaddalb, ldaddalh, ldclral, ldclralb, ldclralh, ldeoral, ldeoralb, ldeoralh,
    ldsetal, ldsetalb, ldsetalh, swpal, swpalb, swpalh]
  operands: [w, w, mem/offset]
  latency: 16
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [casal, ldaddal, ldclral, ldeoral, ldsetal, swpal]
  operands: [x, x, mem/offset]
  latency: 16
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [casp, caspa, caspal, caspl]
  operands: [w, w, w, w, mem/offset]
  latency: 5
  port_pressure: [[2, [4, 5]]]
- name: [casp, caspa, caspal, caspl]
  operands: [x, x, x, x, mem/offset]
  latency: 5
  port_pressure: [[2, [4, 5]]]
- name: [cbnz, cbz]
  operands: [w|x, label]
  latency: 1
  port_pressure: [[1, [2]]]
- name: [ccmn, ccmp]
  operands: [w, w|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [ccmn, ccmp]
  operands: [x, x|imm, imm, cond]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cinc, cinv, cneg]
  operands: [w, w, cond]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cinc, cinv, cneg]
  operands: [x, x, cond]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cls, clz, cnt, mov, mvn, rbit, rev16, rev32, rev64]
  operands: [v.16b, v.16b]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [cls, clz, fabs, fneg, frecpe, rev64, urecpe]
  operands: [v.2s, v.2s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [cls, clz, rev32, rev64]
  operands: [v.4h, v.4h]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [cls, clz, fabs, fneg, frecpe, rev64, urecpe]
  operands: [v.4s, v.4s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [cls, clz, cnt, mov, mvn, rbit, rev16, rev32, rev64]
  operands: [v.8b, v.8b]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [cls, clz, rev32, rev64]
  operands: [v.8h, v.8h]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [cls, clz]
  operands: [w, w]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cls, clz]
  operands: [x, x]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [d, d, d|imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [v.16b, v.16b, imm|v.16b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [v.4h, v.4h, imm|v.4h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [v.8b, v.8b, imm|v.8b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmeq, cmge, cmgt, sqshl, uqshl]
  operands: [v.8h, v.8h, imm|v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, sqshlu, srshr, urshr]
  operands: [d, d, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.16b, v.16b, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, fcvtzs, fcvtzu, sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2d, v.2d, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, fcvtzs, fcvtzu, sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.2s, v.2s, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4h, v.4h, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, fcvtzs, fcvtzu, sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.4s, v.4s, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8b, v.8b, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmle, cmlt, sqshlu, srshr, srsra, ssra, urshr, ursra, usra]
  operands: [v.8h, v.8h, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [cmn, cmp]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|sxtx=0|sxtx>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cmn, cmp, mov, tst]
  operands: [w, w|imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cmn, cmp]
  operands: [x, w, sxtb=0|sxtb>0|sxth=0|sxth>0|sxtw=0|sxtw>0|uxtb=0|uxtb>0|uxth=0|uxth>0|uxtw=0|uxtw>0]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cmn, cmp]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4|sxtx=0|sxtx>0|uxtx=0|uxtx>0]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cmn, cmp, mov, tst]
  operands: [x, x|imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cmtst, fabd, facge, facgt, fcmeq, fcmge, fcmgt, frecps, sshl, ushl]
  operands: [d, d, d]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [cmtst, shadd, shsub, uhadd, uhsub]
  operands: [v.16b, v.16b, v.16b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [cmtst, rax1, sha512su1]
  operands: [v.2d, v.2d, v.2d]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [cmtst, shadd, shsub, uhadd, uhsub]
  operands: [v.4s, v.4s, v.4s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [cmtst, shadd, shsub, uhadd, uhsub]
  operands: [v.8h, v.8h, v.8h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [crc32b, crc32cb, crc32ch, crc32cw, crc32h, crc32w]
  operands: [w, w, w]
  latency: 4
  port_pressure: [[1, [1]]]
- name: [crc32cx, crc32x]
  operands: [w, w, x]
  latency: 4
  port_pressure: [[1, [1]]]
- name: [csel, csinc, csinv, csneg]
  operands: [w, w, w, cond]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [csel, csinc, csinv, csneg]
  operands: [x, x, x, cond]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [cset, csetm]
  operands: [w|x, cond]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [dc, ic, msr]
  operands: [option, x]
  latency: 1
  port_pressure: []
- name: [dcps1, dcps2, dcps3, hint, hlt, hvc, smc, svc]
  operands: [imm]
  latency: 1
  port_pressure: []
- name: [dmb, dsb, smstart, smstop]
  operands: [option]
  latency: 1
  port_pressure: []
- name: [drps, eret, ret]
  operands: []
  latency: 1
  port_pressure: [[1, [2]]]
- name: dup
  operands: [v.2d, x|v.d/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: dup
  operands: [v.2s|v.4s, w|v.s/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: dup
  operands: [v.4h|v.8h, w|v.h/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: dup
  operands: [v.8b|v.16b, w|v.b/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: eor
  operands: [w, w, imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: eor
  operands: [w, w, w]
  latency: 2
  port_pressure: [[2, [0, 1, 2]]]
- name: eor
  operands: [w, w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 2
  port_pressure: [[2, [0, 1, 2]]]
- name: eor
  operands: [x, x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: eor
  operands: [x, x, x|imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: ext
  operands: [v.16b, v.16b, v.16b, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: ext
  operands: [v.8b, v.8b, v.8b, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: extr
  operands: [w, w, w, imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: extr
  operands: [x, x, x, imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [fabd, facge, facgt, fcmeq, fcmge, fcmgt, frecps]
  operands: [s, s, s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [fabd, fadd, faddp, frecps, fsub]
  operands: [v.2d, v.2d, v.2d]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fabd, fadd, faddp, frecps, fsub]
  operands: [v.2s, v.2s, v.2s]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fabd, fadd, faddp, frecps, fsub]
  operands: [v.4s, v.4s, v.4s]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fabs, fmov, fneg, frecpe, frecpx]
  operands: [d, d]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fabs, fmov, fneg, frecpe, frecpx]
  operands: [s, s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fabs, fneg, frecpe]
  operands: [v.2d, v.2d]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.2d, v.2d, v.2d]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.2s, v.2s, v.2s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [facge, facgt, fmax, fmaxnm, fmaxnmp, fmaxp, fmin, fminnm, fminnmp, fminp, trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.4s, v.4s, v.4s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fadd, fsub]
  operands: [d, d, d]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fadd, fsub]
  operands: [s, s, s]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: faddp
  operands: [d, v.2d]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: faddp
  operands: [s, v.2s]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fccmp, fccmpe]
  operands: [d, d, imm, cond]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fccmp, fccmpe]
  operands: [s, s, imm, cond]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmeq, fcmge, fcmgt, fcmle, fcmlt]
  operands: [d, d, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmeq, fcmge, fcmgt, fcmle, fcmlt]
  operands: [s, s, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.2d, v.2d, imm|v.2d]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.2s, v.2s, imm|v.2s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmeq, fcmge, fcmgt]
  operands: [v.4s, v.4s, imm|v.4s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmle, fcmlt]
  operands: [v.2d, v.2d, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmle, fcmlt]
  operands: [v.2s, v.2s, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmle, fcmlt]
  operands: [v.4s, v.4s, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmp, fcmpe]
  operands: [d, d|imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fcmp, fcmpe]
  operands: [s, s|imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: fcsel
  operands: [d, d, d, cond]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: fcsel
  operands: [s, s, s, cond]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: fcvt
  operands: [d, h|s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: fcvt
  operands: [h, d|s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: fcvt
  operands: [s, d|h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frinta, frinti, frintm, frintn,
    frintp, frintx, frintz, sqabs, sqneg, suqadd, usqadd]
  operands: [d, d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frinta, frinti, frintm, frintn,
    frintp, frintx, frintz, sqabs, sqneg, suqadd, usqadd]
  operands: [s, s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frinta, frinti, frintm, frintn,
    frintp, frintx, frintz, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2d, v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frinta, frinti, frintm, frintn,
    frintp, frintx, frintz, sqabs, sqneg, suqadd, usqadd]
  operands: [v.2s, v.2s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, frinta, frinti, frintm, frintn,
    frintp, frintx, frintz, sqabs, sqneg, suqadd, usqadd]
  operands: [v.4s, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu]
  operands: [w|x, d|s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: fcvtl
  operands: [v.2d, v.2s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: fcvtl
  operands: [v.4s, v.4h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtl2, sadalp, saddlp, uadalp, uaddlp]
  operands: [v.2d, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtl2, sadalp, saddlp, uadalp, uaddlp]
  operands: [v.4s, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtn, fcvtxn, sqxtn, sqxtun, uqxtn, xtn]
  operands: [v.2s, v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtn, sqxtn, sqxtun, uqxtn, xtn]
  operands: [v.4h, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtn2, fcvtxn2, sqxtn2, sqxtun2, uqxtn2, xtn2]
  operands: [v.4s, v.2d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtn2, sqxtn2, sqxtun2, uqxtn2, xtn2]
  operands: [v.8h, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtxn, sqxtn, sqxtun, uqxtn]
  operands: [s, d]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fcvtzs, fcvtzu, scvtf, shl, sli, sri, srsra, sshr, ssra, ucvtf, ursra, ushr, usra]
  operands: [d, d, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [fcvtzs, fcvtzu, scvtf, ucvtf]
  operands: [s, s, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [fcvtzs, fcvtzu]
  operands: [w|x, d|s, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [fdiv, frsqrts]
  operands: [d, d, d]
  latency: 23
  port_pressure: [[12, [0, 1]]]
- name: [fdiv, frsqrts]
  operands: [s, s, s]
  latency: 16
  port_pressure: [[8, [0, 1]]]
- name: [fdiv, frsqrts]
  operands: [v.2d, v.2d, v.2d]
  latency: 23
  port_pressure: [[12, [0, 1]]]
- name: [fdiv, frsqrts]
  operands: [v.2s, v.2s, v.2s]
  latency: 16
  port_pressure: [[8, [0, 1]]]
- name: [fdiv, frsqrts]
  operands: [v.4s, v.4s, v.4s]
  latency: 16
  port_pressure: [[8, [0, 1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [d, d, d, d]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: [fmadd, fmsub, fnmadd, fnmsub]
  operands: [s, s, s, s]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [d, d, d]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fmax, fmaxnm, fmin, fminnm]
  operands: [s, s, s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [d, v.2d]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fmaxnmp, fmaxp, fminnmp, fminp]
  operands: [s, v.2s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fmaxnmv, fmaxv, fminnmv, fminv]
  operands: [s, v.4s]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fmla, fmls]
  operands: [d, d, v.d/lane]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fmla, fmls]
  operands: [s, s, v.s/lane]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fmla, fmls]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fmla, fmls]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: [fmla, fmls]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 6
  port_pressure: [[1, [0, 1]]]
- name: fmov
  operands: [d, x|imm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: fmov
  operands: [s, w|imm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: fmov
  operands: [v.2d|v.2s|v.4s, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: fmov
  operands: [v.d/lane, x]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: fmov
  operands: [w, s]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: fmov
  operands: [x, d]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: fmov
  operands: [x, v.d/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [fmul, fmulx]
  operands: [d, d, d|v.d/lane]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: [fmul, fmulx]
  operands: [s, s, s|v.s/lane]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: [fmul, fmulx]
  operands: [v.2d, v.2d, v.2d|v.d/lane]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: [fmul, fmulx]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: [fmul, fmulx]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: fnmul
  operands: [d, d, d]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: fnmul
  operands: [s, s, s]
  latency: 6
  port_pressure: [[2, [0, 1]]]
- name: [frsqrte, fsqrt]
  operands: [d, d]
  latency: 23
  port_pressure: [[12, [0, 1]]]
- name: [frsqrte, fsqrt]
  operands: [s, s]
  latency: 16
  port_pressure: [[8, [0, 1]]]
- name: [frsqrte, fsqrt]
  operands: [v.2d, v.2d]
  latency: 23
  port_pressure: [[12, [0, 1]]]
- name: [frsqrte, fsqrt, ursqrte]
  operands: [v.2s, v.2s]
  latency: 16
  port_pressure: [[8, [0, 1]]]
- name: [frsqrte, fsqrt, ursqrte]
  operands: [v.4s, v.4s]
  latency: 16
  port_pressure: [[8, [0, 1]]]
- name: ld1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b|v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: ld1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 4
  port_pressure: [[1, [4, 5]]]
- name: ld1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 5
  port_pressure: [[1, [4, 5]]]
  slots: 2
- name: ld1
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: ld1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 6
  port_pressure: [[1, [4, 5]]]
  slots: 2
- name: ld1
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
- name: ld1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/offset]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
- name: ld1r
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
- name: ld2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/offset]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
- name: ld2r
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: ld3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: ld3
  operands: [v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/offset]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: ld3r
  operands: [v.1d*3|v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: ld4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 6
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: ld4
  operands: [v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/offset]
  latency: 6
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: ld4r
  operands: [v.1d*4|v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: [ldar, ldaxr, ldxr]
  operands: [w|x, mem/offset]
  latency: 4
  port_pressure: [[1, [4, 5]]]
- name: [ldarb, ldarh, ldaxrb, ldaxrh, ldxrb, ldxrh]
  operands: [w, mem/offset]
  latency: 4
  port_pressure: [[1, [4, 5]]]
- name: [ldaxp, ldxp]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [4, 5]]]
- name: [ldaxp, ldxp]
  operands: [x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [4, 5]]]
- name: [ldlar, staddl, stclrl, steorl, stsetl]
  operands: [w|x, mem/offset]
  latency: 12
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [ldlarb, ldlarh, staddlb, staddlh, stclrlb, stclrlh, steorlb, steorlh, stsetlb, stsetlh]
  operands: [w, mem/offset]
  latency: 12
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: ldnp
  operands: [d, d, mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldnp
  operands: [q, q, mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldnp
  operands: [s, s, mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldnp
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: [ldnp, ldpsw]
  operands: [x, x, mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldp
  operands: [d, d, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldp
  operands: [q, q, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldp
  operands: [s, s, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldp
  operands: [w, w, mem/pre|mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldp
  operands: [x, x, mem/post|mem/offset]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldp
  operands: [x, x, mem/pre]
  latency: 5
  port_pressure: [[3, [0, 1, 2]], [1, [4, 5]]]
- name: ldpsw
  operands: [x, x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: ldr
  operands: [b, mem/w|mem/x]
  latency: 4
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: ldr
  operands: [b|d|h|q|s|w|x, mem/pre|mem/post]
  latency: 5
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldr
  operands: [d|h|q|s|w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: ldr
  operands: [d|q|s|w|x, label]
  latency: 4
  port_pressure: [[1, [4, 5]]]
- name: ldr
  operands: [q|s, mem/offset]
  latency: 5
  port_pressure: [[1, [4, 5]]]
- name: [ldrb, ldrh]
  operands: [w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldrb
  operands: [w, mem/w|mem/x]
  latency: 6
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldrh
  operands: [w, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [ldrsb, ldrsh]
  operands: [w|x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldrsb
  operands: [w|x, mem/w|mem/x]
  latency: 6
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: ldrsh
  operands: [w|x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 4
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: ldrsw
  operands: [x, label]
  latency: 4
  port_pressure: [[1, [4, 5]]]
- name: ldrsw
  operands: [x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: ldrsw
  operands: [x, mem/w|mem/x|mem/w/scaled|mem/x/scaled]
  latency: 6
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: [madd, msub]
  operands: [w, w, w, w]
  latency: 5
  port_pressure: [[1, [0, 1, 2]]]
- name: [madd, msub]
  operands: [x, x, x, x]
  latency: 5
  port_pressure: [[1, [0, 1, 2]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [mla, mls, mul, sqdmulh, sqrdmulh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [mneg, mul]
  operands: [w, w, w]
  latency: 5
  port_pressure: [[1, [0, 1, 2]]]
- name: [mneg, mul]
  operands: [x, x, x]
  latency: 5
  port_pressure: [[1, [0, 1, 2]]]
- name: mov
  operands: [b, v.b/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: mov
  operands: [d|x, v.d/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: mov
  operands: [h, v.h/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: mov
  operands: [s|w, v.s/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: mov
  operands: [v.b/lane, w|v.b/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: mov
  operands: [v.d/lane, x|v.d/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: mov
  operands: [v.h/lane, w|v.h/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: mov
  operands: [v.s/lane, w|v.s/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: movi
  operands: [d, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: movi
  operands: [v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, imm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: movi
  operands: [v.2s|v.4s, imm, msl]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: movk
  operands: [w|x, imm]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: mrs
  operands: [x, option]
  latency: 1
  port_pressure: []
- name: [mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, uxtb, uxth]
  operands: [w, w]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [mvn, tst]
  operands: [w, w, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [mvn, neg, negs, ngc, ngcs, rbit, rev, rev16, rev32]
  operands: [x, x]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [mvn, tst]
  operands: [x, x, asr|lsr|ror|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: mvni
  operands: [v.2s|v.4h|v.4s|v.8h, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: mvni
  operands: [v.2s|v.4s, imm, msl]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [neg, negs]
  operands: [w, w, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [neg, negs]
  operands: [x, x, asr|lsr|lsl=1|lsl=2|lsl=3|lsl=4|lsl>4]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: pmull
  operands: [v.1q, v.1d, v.1d]
  latency: 5
  port_pressure: [[1, [1]]]
- name: pmull
  operands: [v.8h, v.8b, v.8b]
  latency: 5
  port_pressure: [[1, [1]]]
- name: pmull2
  operands: [v.1q, v.2d, v.2d]
  latency: 5
  port_pressure: [[1, [1]]]
- name: pmull2
  operands: [v.8h, v.16b, v.16b]
  latency: 5
  port_pressure: [[1, [1]]]
- name: prfm
  operands: [prfop, label|mem/w|mem/x|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 6
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: prfum
  operands: [prfop, mem/offset]
  latency: 6
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.2s, v.2d, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.4h, v.4s, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [rshrn, shrn, sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [v.8b, v.8h, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.16b, v.8h, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.4s, v.2d, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [rshrn2, shrn2, sqrshrn2, sqrshrun2, sqshrn2, sqshrun2, uqrshrn2, uqshrn2]
  operands: [v.8h, v.4s, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.2d, v.2s, v.2s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sabal, sabdl, uabal, uabdl]
  operands: [v.4s, v.4h, v.4h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sabal, sabdl, smlal, smlsl, smull, uabal, uabdl, umlal, umlsl, umull]
  operands: [v.8h, v.8b, v.8b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sabal2, sabdl2, uabal2, uabdl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sabal2, sabdl2, smlal2, smlsl2, smull2, uabal2, uabdl2, umlal2, umlsl2, umull2]
  operands: [v.8h, v.16b, v.16b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.1d, v.2s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.2s, v.4h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.4h, v.8b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sadalp, saddlp, uadalp, uaddlp]
  operands: [v.8h, v.16b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.2d, v.2s, v.2s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.4s, v.4h, v.4h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddl, ssubl, uaddl, usubl]
  operands: [v.8h, v.8b, v.8b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.2d, v.4s, v.4s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.4s, v.8h, v.8h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddl2, ssubl2, uaddl2, usubl2]
  operands: [v.8h, v.16b, v.16b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddlv, uaddlv]
  operands: [d, v.4s]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: [saddlv, uaddlv]
  operands: [h, v.8b|v.16b]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: [saddlv, uaddlv]
  operands: [s, v.4h|v.8h]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.2d, v.2d, v.2s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.4s, v.4s, v.4h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddw, ssubw, uaddw, usubw]
  operands: [v.8h, v.8h, v.8b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.2d, v.2d, v.4s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.4s, v.4s, v.8h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [saddw2, ssubw2, uaddw2, usubw2]
  operands: [v.8h, v.8h, v.16b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [scvtf, ucvtf]
  operands: [d|s, w|x]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [scvtf, ucvtf]
  operands: [d|s, w|x, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [scvtf, ucvtf]
  operands: [s, s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.2d, v.2d, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.2s, v.2s, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [scvtf, shl, sli, sri, sshr, ucvtf, ushr]
  operands: [v.4s, v.4s, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sdiv, udiv]
  operands: [w, w, w]
  latency: 39
  port_pressure: [[39, [1]]]
- name: [sdiv, udiv]
  operands: [x, x, x]
  latency: 23
  port_pressure: [[23, [1]]]
- name: [sha1c, sha1m, sha1p]
  operands: [q, s, v.4s]
  latency: 7
  port_pressure: [[1, [1]]]
- name: sha1h
  operands: [s, s]
  latency: 7
  port_pressure: [[1, [1]]]
- name: [sha1su0, sha256su1]
  operands: [v.4s, v.4s, v.4s]
  latency: 7
  port_pressure: [[1, [1]]]
- name: [sha1su1, sha256su0]
  operands: [v.4s, v.4s]
  latency: 7
  port_pressure: [[1, [1]]]
- name: [sha256h, sha256h2]
  operands: [q, q, v.4s]
  latency: 7
  port_pressure: [[1, [1]]]
- name: [sha512h, sha512h2]
  operands: [q, q, v.2d]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.16b, v.16b, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.4h, v.4h, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.8b, v.8b, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shl, sli, sri, sshr, ushr]
  operands: [v.8h, v.8h, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shll, sshll, ushll]
  operands: [v.2d, v.2s, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shll, sshll, ushll]
  operands: [v.4s, v.4h, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shll, sshll, ushll]
  operands: [v.8h, v.8b, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.2d, v.4s, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.4s, v.8h, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [shll2, sshll2, ushll2]
  operands: [v.8h, v.16b, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [smaddl, smsubl, umaddl, umsubl]
  operands: [x, w, w, x]
  latency: 2
  port_pressure: [[1, [0, 1, 2]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [b, v.16b]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [b, v.8b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [h, v.4h]
  latency: 10
  port_pressure: [[1, [0, 1]]]
- name: [smaxv, sminv, umaxv, uminv]
  operands: [h, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.2d, v.2s, v.2s|v.s/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [smlal, smlsl, smull, sqdmlal, sqdmlsl, sqdmull, umlal, umlsl, umull]
  operands: [v.4s, v.4h, v.4h|v.h/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.2d, v.4s, v.4s|v.s/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [smlal2, smlsl2, smull2, sqdmlal2, sqdmlsl2, sqdmull2, umlal2, umlsl2, umull2]
  operands: [v.4s, v.8h, v.8h|v.h/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [smnegl, smull, umnegl, umull]
  operands: [x, w, w]
  latency: 2
  port_pressure: [[1, [0, 1, 2]]]
- name: [smov, umov]
  operands: [w, v.b/lane|v.h/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: smov
  operands: [x, v.b/lane|v.h/lane|v.s/lane]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [smulh, umulh]
  operands: [x, x, x]
  latency: 4
  port_pressure: [[1, [1]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [b, b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [h, h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.16b, v.16b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.4h, v.4h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.8b, v.8b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqabs, sqneg, suqadd, usqadd]
  operands: [v.8h, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqadd, sqrshl, sqsub, uqadd, uqrshl, uqsub]
  operands: [b, b, b]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqadd, sqrshl, sqsub, uqadd, uqrshl, uqsub]
  operands: [h, h, h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqadd, sqrshl, sqsub, uqadd, uqrshl, uqsub]
  operands: [s, s, s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqdmlal, sqdmlsl]
  operands: [d, s, s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqdmlal, sqdmlsl]
  operands: [d, s, v.s/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqdmlal, sqdmlsl]
  operands: [s, h, h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqdmlal, sqdmlsl]
  operands: [s, h, v.h/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [h, h, h|v.h/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqdmulh, sqrdmulh]
  operands: [s, s, s|v.s/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: sqdmull
  operands: [d, s, s|v.s/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: sqdmull
  operands: [s, h, h|v.h/lane]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [h, h, h|v.h/lane]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [s, s, s|v.s/lane]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.2s, v.2s, v.2s|v.s/lane]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.4h, v.4h, v.4h|v.h/lane]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.4s, v.4s, v.4s|v.s/lane]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqrdmlah, sqrdmlsh]
  operands: [v.8h, v.8h, v.8h|v.h/lane]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [b, h, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [h, s, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqrshrn, sqrshrun, sqshrn, sqshrun, uqrshrn, uqshrn]
  operands: [s, d, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqshl, uqshl]
  operands: [b, b, b|imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqshl, uqshl]
  operands: [h, h, h|imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqshl, uqshl]
  operands: [s, s, s|imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: sqshlu
  operands: [b, b, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: sqshlu
  operands: [h, h, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: sqshlu
  operands: [s, s, imm]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [b, h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqxtn, sqxtun, uqxtn]
  operands: [h, s]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqxtn, sqxtun, uqxtn, xtn]
  operands: [v.8b, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: [sqxtn2, sqxtun2, uqxtn2, xtn2]
  operands: [v.16b, v.8h]
  latency: 7
  port_pressure: [[1, [0, 1]]]
- name: st1
  operands: [v.1d|v.2d|v.2s|v.4h|v.4s|v.8b|v.8h|v.16b, mem/post|mem/post/x]
  latency: 0
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: st1
  operands: [v.1d*2|v.1d*3|v.1d*4|v.2d*2|v.2d*3|v.2d*4|v.2s*2|v.2s*3|v.2s*4|v.4h*2|v.4h*3|v.4h*4|v.4s*2|v.4s*3|v.4s*4|v.8b*2|v.8b*3|v.8b*4|v.8h*2|v.8h*3|v.8h*4|v.16b*2|v.16b*3|v.16b*4, mem/offset]
  latency: 1
  port_pressure: [[1, [4, 5]]]
- name: st1
  operands: [v.1d*2|v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: st1
  operands: [v.1d*3|v.1d*4|v.2d*3|v.2d*4|v.2s*3|v.2s*4|v.4h*3|v.4h*4|v.4s*3|v.4s*4|v.8b*3|v.8b*4|v.8h*3|v.8h*4|v.16b*3|v.16b*4, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: st1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
- name: st1
  operands: [v.b/lane|v.d/lane|v.h/lane|v.s/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
- name: st2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
- name: st2
  operands: [v.2d*2|v.2s*2|v.4h*2|v.4s*2|v.8b*2|v.8h*2|v.16b*2|v.b*2/lane|v.d*2/lane|v.h*2/lane|v.s*2/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: st3
  operands: [v.2d*3|v.2s*3|v.4h*3|v.4s*3|v.8b*3|v.8h*3|v.16b*3|v.b*3/lane|v.d*3/lane|v.h*3/lane|v.s*3/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4|v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/offset]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [4, 5]]]
  slots: 2
- name: st4
  operands: [v.2d*4|v.2s*4|v.4h*4|v.4s*4|v.8b*4|v.8h*4|v.16b*4|v.b*4/lane|v.d*4/lane|v.h*4/lane|v.s*4/lane, mem/post|mem/post/x]
  latency: 1
  port_pressure: [[1, [0, 1]], [1, [0, 1, 2]], [1, [4, 5]]]
  slots: 2
- name: [stadd, stclr, steor, stllr, stset, stsmax, stsmaxl, stsmin, stsminl, stumax, stumaxl, stumin, stuminl]
  operands: [w|x, mem/offset]
  latency: 8
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [staddb, staddh, stclrb, stclrh, steorb, steorh, stllrb, stllrh, stsetb, stseth, stsmaxb, stsmaxh, stsmaxlb,
    stsmaxlh, stsminb, stsminh, stsminlb, stsminlh, stumaxb, stumaxh, stumaxlb, stumaxlh, stuminb, stuminh, stuminlb,
    stuminlh]
  operands: [w, mem/offset]
  latency: 8
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: stlr
  operands: [w|x, mem/offset]
  latency: 1
  port_pressure: [[1, [3]], [1, [4, 5]]]
- name: [stlrb, stlrh]
  operands: [w, mem/offset]
  latency: 1
  port_pressure: [[1, [3]], [1, [4, 5]]]
- name: [stlxp, stxp]
  operands: [w, w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [3]], [2, [4, 5]]]
- name: [stlxp, stxp]
  operands: [w, x, x, mem/offset]
  latency: 5
  port_pressure: [[1, [3]], [2, [4, 5]]]
- name: [stlxr, stxr]
  operands: [w, w|x, mem/offset]
  latency: 5
  port_pressure: [[1, [3]], [2, [4, 5]]]
- name: [stlxrb, stlxrh, stxrb, stxrh]
  operands: [w, w, mem/offset]
  latency: 5
  port_pressure: [[1, [3]], [2, [4, 5]]]
- name: [stnp, stp]
  operands: [s, s, mem/offset]
  latency: 0
  port_pressure: [[1, [3]], [1, [4, 5]]]
- name: stp
  operands: [d, d, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: stp
  operands: [q, q, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: stp
  operands: [s, s, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: stp
  operands: [w, w, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: stp
  operands: [x, x, mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: str
  operands: [b, mem/w|mem/x|mem/pre|mem/post|mem/offset]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: str
  operands: [d|h|q|w|x, mem/w|mem/x|mem/pre|mem/post|mem/offset|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: str
  operands: [s, mem/offset]
  latency: 0
  port_pressure: [[1, [3]], [1, [4, 5]]]
- name: str
  operands: [s, mem/w|mem/x|mem/pre|mem/post|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: [strb, strh]
  operands: [w, mem/offset]
  latency: 0
  port_pressure: [[1, [3]], [1, [4, 5]]]
- name: strb
  operands: [w, mem/w|mem/x|mem/pre|mem/post]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: strh
  operands: [w, mem/w|mem/x|mem/pre|mem/post|mem/w/scaled|mem/x/scaled]
  latency: 0
  port_pressure: [[2, [0, 1, 2]], [1, [4, 5]]]
- name: sttr
  operands: [w|x, mem/offset]
  latency: 0
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [sttrb, sttrh]
  operands: [w, mem/offset]
  latency: 0
  port_pressure: [[1, [0, 1, 2]], [1, [4, 5]]]
- name: [sxtb, sxth]
  operands: [w|x, w]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
- name: [sxtl, uxtl]
  operands: [v.2d, v.2s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sxtl, uxtl]
  operands: [v.4s, v.4h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sxtl, uxtl]
  operands: [v.8h, v.8b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sxtl2, uxtl2]
  operands: [v.2d, v.4s]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sxtl2, uxtl2]
  operands: [v.4s, v.8h]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: [sxtl2, uxtl2]
  operands: [v.8h, v.16b]
  latency: 7
  port_pressure: [[4, [0, 1]]]
- name: sxtw
  operands: [x, w]
  latency: 1
  port_pressure: [[1, [0, 1, 2]]]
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
  operands: [v.16b, v.16b|v.16b*2, v.16b]
  latency: 8
  port_pressure: [[1, [0, 1]]]
- name: [tbl, tbx]
  operands: [v.16b, v.16b*3|v.16b*4, v.16b]
  latency: 8
  port_pressure: [[1, [0, 1]]]
  slots: 2
- name: [tbl, tbx]
  operands: [v.8b, v.16b|v.16b*2, v.8b]
  latency: 8
  port_pressure: [[1, [0, 1]]]
- name: [tbl, tbx]
  operands: [v.8b, v.16b*3|v.16b*4, v.8b]
  latency: 8
  port_pressure: [[1, [0, 1]]]
  slots: 2
- name: [tbnz, tbz]
  operands: [w|x, imm, label]
  latency: 1
  port_pressure: [[1, [2]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.4h, v.4h, v.4h]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [trn1, trn2, uzp1, uzp2, zip1, zip2]
  operands: [v.8h, v.8h, v.8h]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: xar
  operands: [v.2d, v.2d, v.2d, imm]
  latency: 7
  port_pressure: [[4, [0, 1]]]
