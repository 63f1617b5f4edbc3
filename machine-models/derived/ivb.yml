# Written by `workbench model derive --arch ivb`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for ivybridge, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Intel Ivy Bridge
arch_code: ivb
isa: x86
extensions: [base, aes, avx, f16c, pclmul, popcnt, rdrnd, sse3, sse4.1, sse4.2, ssse3]
ports: [IDIV, DIV, 0, 1, 4, 5, 2, 3]
store_slots: 0
load_latency: {gpr: 5, mm: 5, xmm: 6, ymm: 7}
load_throughput: []
load_throughput_default: [[1, [2, 3]]]
store_throughput: []
store_throughput_default: [[1, [4]], [1, [2, 3]]]
instruction_forms:
- name: [adc, sbb]
  operands: [imm, m8|m16|m32|m64]
  latency: 7
  port_pressure: [[1, [4]], [3, [0, 1, 5]], [2, [2, 3]]]
  slots: 3
- name: [adc, sbb]
  operands: [imm, r8|r16|r32|r64]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [adc, sbb]
  operands: [r16, m16]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 3
- name: [adc, cmovae, cmovb, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp, cmovns, cmovo, cmovp, cmovs,
    sbb]
  operands: [r16, r16]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [adc, sbb]
  operands: [r32, m32]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 3
- name: [adc, cmovae, cmovb, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp, cmovns, cmovo, cmovp, cmovs,
    sbb]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [adc, sbb]
  operands: [r64, m64]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 3
- name: [adc, cmovae, cmovb, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp, cmovns, cmovo, cmovp, cmovs,
    sbb]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [adc, sbb]
  operands: [r8, m8]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 3
- name: [adc, sbb]
  operands: [r8, r8]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r8, r8]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [addpd, addps, addsd, addss, addsubpd, addsubps, cvtdq2ps, cvtps2dq, cvttps2dq, maxpd, maxps, maxsd, maxss,
    minpd, minps, minsd, minss, subpd, subps, subsd, subss, vcvtdq2ps, vcvtps2dq, vcvttps2dq]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [andnpd, andnps, andpd, andps, movapd, movaps, movddup, movhlps, movlhps, movsd, movshdup, movsldup, movss,
    movupd, movups, orpd, orps, unpckhpd, unpckhps, unpcklpd, unpcklps, vmovapd, vmovaps, vmovddup, vmovshdup,
    vmovsldup, vmovupd, vmovups, xorpd, xorps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [blendpd, blendps]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [blendvpd, blendvps]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: [bsf, bsr, imul, popcnt]
  operands: [r16, r16]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [bsf, bsr, imul, popcnt]
  operands: [r32, r32]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [bsf, bsr, crc32, imul, popcnt]
  operands: [r64, r64]
  latency: 3
  port_pressure: [[1, [1]]]
- name: bswap
  operands: [r32]
  latency: 1
  port_pressure: [[1, [1]]]
- name: bswap
  operands: [r64]
  latency: 2
  port_pressure: [[1, [1]], [1, [0, 5]]]
  slots: 2
- name: [bt, btc, btr, bts]
  operands: [imm, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: bt
  operands: [r16, m16]
  latency: 9
  port_pressure: [[1, [4]], [1, [5]], [1, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: [bt, btc, btr, bts]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: bt
  operands: [r32, m32]
  latency: 9
  port_pressure: [[1, [4]], [1, [5]], [1, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: [bt, btc, btr, bts]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: bt
  operands: [r64, m64]
  latency: 9
  port_pressure: [[1, [4]], [1, [5]], [1, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: [bt, btc, btr, bts]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [btc, btr, bts]
  operands: [r16, m16]
  latency: 6
  port_pressure: [[1, [4]], [1, [5]], [1, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: [btc, btr, bts]
  operands: [r32, m32]
  latency: 6
  port_pressure: [[1, [4]], [1, [5]], [1, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: [btc, btr, bts]
  operands: [r64, m64]
  latency: 6
  port_pressure: [[1, [4]], [1, [5]], [1, [0, 5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: call
  operands: [m64]
  latency: 9
  port_pressure: [[1, [4]], [1, [5]], [2, [2, 3]]]
  slots: 3
- name: call
  operands: [r64|label]
  latency: 4
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3]]]
  slots: 3
- name: [cbw, cdqe, cld, cmc, cwde, stc, std]
  operands: []
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [cdq, cqo, lahf, sahf]
  operands: []
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [clc, nop]
  operands: []
  latency: 1
  port_pressure: []
- name: clflush
  operands: [m8]
  latency: 6
  port_pressure: [[1, [0, 1]], [1, [4]], [1, [5]], [1, [2, 3]]]
  slots: 3
- name: [cmova, cmovbe]
  operands: [r16, r16]
  latency: 3
  port_pressure: [[2, [0, 5]], [1, [0, 1, 5]]]
  slots: 3
- name: [cmova, cmovbe]
  operands: [r32, r32]
  latency: 3
  port_pressure: [[2, [0, 5]], [1, [0, 1, 5]]]
  slots: 3
- name: [cmova, cmovbe]
  operands: [r64, r64]
  latency: 3
  port_pressure: [[2, [0, 5]], [1, [0, 1, 5]]]
  slots: 3
- name: [cmppd, cmpps, cmpsd, cmpss, roundpd, roundps, roundsd, roundss, vroundpd, vroundps]
  operands: [imm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cmpsb, cmpsd, cmpsq, cmpsw]
  operands: []
  latency: 8
  port_pressure: [[3, [0, 1, 5]], [2, [2, 3]]]
  slots: 4
- name: cmpxchg
  operands: [r16, m16]
  latency: 10
  port_pressure: [[1, [4]], [2, [5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: cmpxchg
  operands: [r16, r16]
  latency: 5
  port_pressure: [[1, [0, 5]], [3, [0, 1, 5]]]
  slots: 4
- name: cmpxchg
  operands: [r32, m32]
  latency: 10
  port_pressure: [[1, [4]], [2, [5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: cmpxchg
  operands: [r32, r32]
  latency: 5
  port_pressure: [[1, [0, 5]], [3, [0, 1, 5]]]
  slots: 4
- name: cmpxchg
  operands: [r64, m64]
  latency: 10
  port_pressure: [[1, [4]], [2, [5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: cmpxchg
  operands: [r64, r64]
  latency: 5
  port_pressure: [[1, [0, 5]], [3, [0, 1, 5]]]
  slots: 4
- name: cmpxchg
  operands: [r8, m8]
  latency: 10
  port_pressure: [[1, [4]], [2, [5]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 5
- name: cmpxchg
  operands: [r8, r8]
  latency: 5
  port_pressure: [[1, [0, 5]], [3, [0, 1, 5]]]
  slots: 4
- name: cmpxchg16b
  operands: [m128]
  latency: 7
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 2
- name: cmpxchg8b
  operands: [m64]
  latency: 6
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 2
- name: [comisd, comiss, ucomisd, ucomiss, vcomisd, vcomiss, vucomisd, vucomiss]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [0]], [1, [1]]]
  slots: 2
- name: [cpuid, endbr32, endbr64, f2xm1, fcompp, fcos, fnclex, fpatan, fprem, fprem1, fptan, frndint, fscale, fsin,
    fsincos, fxtract, fyl2x, fyl2xp1, int3, rdtsc, rdtscp, syscall, ud2, wait, xgetbv]
  operands: []
  latency: ~
  port_pressure: [[1, [0, 1, 5]]]
- name: crc32
  operands: [r16|r32, r32]
  latency: 3
  port_pressure: [[1, [1]]]
- name: crc32
  operands: [r8, r32|r64]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cvtdq2pd, cvtpd2dq, cvtpd2ps, cvtsd2ss, cvttpd2dq]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: [cvtpd2pi, cvttpd2pi]
  operands: [xmm, mm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: cvtpi2pd
  operands: [m64, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [5]], [1, [2, 3]]]
  slots: 2
- name: cvtpi2pd
  operands: [mm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: cvtpi2ps
  operands: [m64, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtpi2ps
  operands: [mm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cvtps2pd, vcvtps2pd]
  operands: [m64, xmm]
  latency: 8
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [cvtps2pd, ptest, vptest]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [cvtps2pi, cvttps2pi]
  operands: [xmm, mm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cvtsd2si, cvtss2si, cvttsd2si, cvttss2si, vcvtsd2si, vcvtss2si, vcvttsd2si, vcvttss2si]
  operands: [xmm, r32|r64]
  latency: 5
  port_pressure: [[1, [0]], [1, [1]]]
  slots: 2
- name: cvtsi2sd
  operands: [m32|m64, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtsi2sd
  operands: [r32|r64, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: cvtsi2ss
  operands: [m32|m64, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [5]], [1, [2, 3]]]
  slots: 2
- name: cvtsi2ss
  operands: [r32|r64, xmm]
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: cvtss2sd
  operands: [m32, xmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: cvtss2sd
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: cwd
  operands: []
  latency: 2
  port_pressure: [[1, [0]], [1, [0, 1, 5]]]
  slots: 2
- name: [dec, inc, neg, not]
  operands: [r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [div, idiv]
  operands: [r8|r16|r32|r64]
  latency: 25
  port_pressure: [[10, [IDIV]], [1, [0]]]
- name: [divpd, divsd]
  operands: [xmm, xmm]
  latency: 22
  port_pressure: [[22, [DIV]], [1, [0]]]
- name: [divps, divss, sqrtps, sqrtss, vsqrtps]
  operands: [xmm, xmm]
  latency: 14
  port_pressure: [[14, [DIV]], [1, [0]]]
- name: dppd
  operands: [imm, xmm, xmm]
  latency: 9
  port_pressure: [[1, [0]], [1, [1]], [1, [5]]]
  slots: 3
- name: dpps
  operands: [imm, m128, xmm]
  latency: 18
  port_pressure: [[1, [0]], [2, [1]], [2, [5]], [1, [2, 3]]]
  slots: 5
- name: dpps
  operands: [imm, xmm, xmm]
  latency: 12
  port_pressure: [[1, [0]], [2, [1]], [1, [5]]]
  slots: 4
- name: emms
  operands: []
  latency: 31
  port_pressure: [[31, [0, 1, 5]]]
  slots: 31
- name: enter
  operands: [imm, imm]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
- name: [extractps, vextractps]
  operands: [imm, xmm, m32]
  latency: 3
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3]]]
  slots: 3
- name: [extractps, vextractps]
  operands: [imm, xmm, r32|r64]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [fabs, fchs, fdecstp, fincstp, fldz, fnop]
  operands: []
  latency: 1
  port_pressure: [[1, [5]]]
- name: [fadd, fsub, fsubr]
  operands: [m32|m64]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [fadd, faddp, fsub, fsubp, fsubr, fsubrp]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [1]]]
- name: fbld
  operands: [m80]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [fbstp, sgdt, sidt]
  operands: [m80]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [1, [2, 3]]]
- name: [fcmovb, fcmovbe, fcmove, fcmovnb, fcmovnbe, fcmovne, fcmovnu, fcmovu]
  operands: [st, st]
  latency: 3
  port_pressure: [[2, [5]], [1, [0, 5]]]
  slots: 3
- name: [fcom, fcomp]
  operands: [m32|m64]
  latency: 8
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [fcom, fcomp, fucom, fucomp]
  operands: [st, st]
  latency: 1
  port_pressure: [[1, [1]]]
- name: [fcomi, fcomip, fucomi, fucomip]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [0]], [1, [1]], [1, [5]]]
  slots: 3
- name: [fdiv, fdivr]
  operands: [m32|m64]
  latency: 31
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [fdiv, fdivp, fdivr, fdivrp]
  operands: [st, st]
  latency: 14
  port_pressure: [[14, [DIV]], [1, [0]]]
- name: [ffree, ffreep, fld, fst, fstp, fstpnce]
  operands: [st]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [fiadd, fisub, fisubr]
  operands: [m16|m32]
  latency: 13
  port_pressure: [[2, [1]], [1, [2, 3]]]
  slots: 2
- name: [ficom, ficomp]
  operands: [m16|m32]
  latency: 11
  port_pressure: [[2, [1]], [1, [2, 3]]]
  slots: 2
- name: [fidiv, fidivr]
  operands: [m16|m32]
  latency: 34
  port_pressure: [[1, [0]], [1, [1]], [1, [2, 3]]]
  slots: 2
- name: fild
  operands: [m16|m32|m64]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: fimul
  operands: [m16|m32]
  latency: 15
  port_pressure: [[1, [0]], [1, [1]], [1, [2, 3]]]
  slots: 2
- name: fist
  operands: [m16|m32]
  latency: 8
  port_pressure: [[1, [1]], [1, [4]], [2, [2, 3]]]
  slots: 4
- name: fistp
  operands: [m16|m32|m64]
  latency: 8
  port_pressure: [[1, [1]], [1, [4]], [2, [2, 3]]]
  slots: 4
- name: fisttp
  operands: [m16|m32|m64]
  latency: 4
  port_pressure: [[1, [1]], [1, [4]], [1, [2, 3]]]
  slots: 3
- name: fld
  operands: [m32|m64|m80]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [5]], [1, [2, 3]]]
  slots: 2
- name: fld1
  operands: []
  latency: 1
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: fldcw
  operands: [m16]
  latency: 8
  port_pressure: [[1, [4]], [2, [5]], [2, [2, 3]]]
  slots: 4
- name: fldenv
  operands: [m224]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [fldl2e, fldl2t, fldlg2, fldln2, fldpi]
  operands: []
  latency: 1
  port_pressure: [[1, [0]], [1, [1]]]
  slots: 2
- name: fmul
  operands: [m32|m64]
  latency: 12
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [fmul, fmulp]
  operands: [st, st]
  latency: 5
  port_pressure: [[1, [0]]]
- name: fninit
  operands: []
  latency: 5
  port_pressure: [[1, [5]], [3, [0, 1, 5]]]
  slots: 4
- name: fnsave
  operands: [m864]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [1, [2, 3]]]
- name: fnstcw
  operands: [m16]
  latency: 6
  port_pressure: [[1, [4]], [1, [5]], [2, [2, 3]]]
  slots: 4
- name: fnstenv
  operands: [m224]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [1, [2, 3]]]
- name: fnstsw
  operands: [m16]
  latency: 2
  port_pressure: [[1, [0]], [1, [4]], [2, [2, 3]]]
  slots: 4
- name: fnstsw
  operands: [r16]
  latency: 2
  port_pressure: [[1, [0]], [1, [0, 1, 5]]]
  slots: 2
- name: frstor
  operands: [m864]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: fsqrt
  operands: []
  latency: 24
  port_pressure: [[24, [DIV]], [1, [0]]]
- name: fst
  operands: [m32|m64]
  latency: 1
  port_pressure: [[1, [4]], [2, [2, 3]]]
  slots: 3
- name: fstp
  operands: [m32|m64|m80]
  latency: 1
  port_pressure: [[1, [4]], [2, [2, 3]]]
  slots: 3
- name: [ftst, fucompp]
  operands: []
  latency: 3
  port_pressure: [[1, [1]]]
- name: fxam
  operands: []
  latency: 1
  port_pressure: [[1, [0]]]
- name: fxch
  operands: [st, st]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [fxrstor, fxrstor64]
  operands: [m4096]
  latency: 6
  port_pressure: [[1, [0, 1]], [1, [4]], [2, [5]], [1, [2, 3]]]
  slots: 4
- name: [fxsave, fxsave64]
  operands: [m4096]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [1, [2, 3]]]
- name: [haddpd, haddps, hsubpd, hsubps]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: imul
  operands: [imm, r16, r16]
  latency: 4
  port_pressure: [[1, [1]], [1, [0, 1, 5]]]
  slots: 2
- name: imul
  operands: [imm, r32, r32]
  latency: 3
  port_pressure: [[1, [1]]]
- name: imul
  operands: [imm, r64, r64]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [imul, mul]
  operands: [r16]
  latency: 4
  port_pressure: [[1, [1]], [1, [0, 5]], [2, [0, 1, 5]]]
  slots: 4
- name: [imul, mul]
  operands: [r32]
  latency: 4
  port_pressure: [[1, [1]], [1, [0, 5]], [1, [0, 1, 5]]]
  slots: 3
- name: [imul, mul]
  operands: [r64]
  latency: 4
  port_pressure: [[1, [0]], [1, [1]]]
  slots: 2
- name: [imul, mul]
  operands: [r8]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [insertps, shufpd, shufps]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: int
  operands: [imm]
  latency: ~
  port_pressure: [[1, [0, 1, 5]]]
- name: [iretd, iretq, ret, retf]
  operands: []
  latency: 6
  port_pressure: [[1, [5]], [1, [2, 3]]]
- name: [ja, jae, jb, jbe, je, jg, jge, jl, jle, jne, jno, jnp, jns, jo, jp, js]
  operands: [label]
  latency: 1
  port_pressure: [[1, [5]]]
- name: jmp
  operands: [r64|label]
  latency: 1
  port_pressure: [[1, [5]]]
- name: jrcxz
  operands: [label]
  latency: 2
  port_pressure: [[1, [5]], [1, [0, 1, 5]]]
  slots: 2
- name: [lar, lsl]
  operands: [m16, r16|r32|r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [lar, lsl]
  operands: [r16, r16]
  latency: ~
  port_pressure: [[1, [0, 1, 5]]]
- name: [lar, lsl, ud1]
  operands: [r32, r32]
  latency: ~
  port_pressure: [[1, [0, 1, 5]]]
- name: [lar, lsl, ud1]
  operands: [r64, r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5]]]
- name: [ldmxcsr, vldmxcsr]
  operands: [m32]
  latency: 6
  port_pressure: [[1, [0]], [1, [4]], [1, [5]], [1, [2, 3]]]
  slots: 3
- name: lea
  operands: [mem, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [leave, lodsb, lodsw]
  operands: []
  latency: 7
  port_pressure: [[2, [0, 1, 5]], [1, [2, 3]]]
  slots: 2
- name: [lfence, mfence, sfence]
  operands: []
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3]]]
  slots: 2
- name: [lfs, lgs, lss]
  operands: [m32, r16]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [lfs, lgs, lss]
  operands: [m48, r32]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [lfs, lgs, lss]
  operands: [m80, r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [lodsd, lodsq]
  operands: []
  latency: 6
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: loop
  operands: [label]
  latency: 3
  port_pressure: [[1, [1]], [3, [5]], [4, [0, 1, 5]]]
  slots: 8
- name: [loope, loopne]
  operands: [label]
  latency: 4
  port_pressure: [[1, [1]], [3, [5]], [2, [0, 5]], [6, [0, 1, 5]]]
  slots: 12
- name: mov
  operands: [m16, r16]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: mov
  operands: [m8, r8]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: movd
  operands: [mm|xmm, r32]
  latency: 2
  port_pressure: [[1, [0]]]
- name: movd
  operands: [r32, mm|xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: movdq2q
  operands: [xmm, mm]
  latency: 2
  port_pressure: [[1, [5]], [1, [0, 1, 5]]]
  slots: 2
- name: [movdqa, movdqu, movq, pand, pandn, por, pxor, vmovdqa, vmovdqu, vmovq]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [movhpd, movhps, movlpd, movlps]
  operands: [m64, xmm]
  latency: 7
  port_pressure: [[1, [5]], [1, [2, 3]]]
- name: [movmskpd, movmskps, pmovmskb, vpmovmskb]
  operands: [xmm, r32|r64]
  latency: 2
  port_pressure: [[1, [0]]]
- name: movq
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: movq
  operands: [mm|xmm, r64]
  latency: 2
  port_pressure: [[1, [0]]]
- name: movq
  operands: [r64, mm|xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: movq2dq
  operands: [mm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [movsb, movsd, movsq, movsw]
  operands: []
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 1, 5]], [2, [2, 3]]]
  slots: 4
- name: [movsx, movzx]
  operands: [m8, r16]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: [movsx, movzx]
  operands: [r16, r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [movsx, movzx]
  operands: [r8, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: movsxd
  operands: [r32, r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: mpsadbw
  operands: [imm, xmm, xmm]
  latency: 7
  port_pressure: [[1, [0]], [2, [1, 5]]]
  slots: 3
- name: [mulpd, mulps, mulsd, mulss, pcmpgtq, phminposuw, pmaddubsw, pmaddwd, pmuldq, pmulhrsw, pmulhuw, pmulhw, pmulld,
    pmullw, pmuludq, psadbw, rcpps, rcpss, rsqrtps, rsqrtss, vphminposuw, vrcpps, vrsqrtps]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: nop
  operands: [mem|r16|r32|r64]
  latency: 1
  port_pressure: []
- name: [pabsb, pabsd, pabsw, paddq, pshufb, psignb, psignd, psignw, psubq]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [pabsb, pabsd, pabsw, packssdw, packsswb, packusdw, packuswb, paddb, paddd, paddq, paddsb, paddsw, paddusb,
    paddusw, paddw, pavgb, pavgw, pcmpeqb, pcmpeqd, pcmpeqq, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsb, pmaxsd, pmaxsw,
    pmaxub, pmaxud, pmaxuw, pminsb, pminsd, pminsw, pminub, pminud, pminuw, pmovsxbd, pmovsxbq, pmovsxbw, pmovsxdq,
    pmovsxwd, pmovsxwq, pmovzxbd, pmovzxbq, pmovzxbw, pmovzxdq, pmovzxwd, pmovzxwq, pshufb, psignb, psignd, psignw,
    psubb, psubd, psubq, psubsb, psubsw, psubusb, psubusw, psubw, punpckhbw, punpckhdq, punpckhqdq, punpckhwd,
    punpcklbw, punpckldq, punpcklqdq, punpcklwd, vpabsb, vpabsd, vpabsw, vpmovsxbd, vpmovsxbq, vpmovsxbw, vpmovsxdq,
    vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq, vpmovzxwd, vpmovzxwq]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [packssdw, packsswb, packuswb, punpckhbw, punpckhdq, punpckhwd, punpcklbw, punpckldq, punpcklwd]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [paddb, paddd, paddsb, paddsw, paddusb, paddusw, paddw, pavgb, pavgw, pcmpeqb, pcmpeqd, pcmpeqw, pcmpgtb,
    pcmpgtd, pcmpgtw, pmaxsw, pmaxub, pminsw, pminub, psubb, psubd, psubsb, psubsw, psubusb, psubusw, psubw]
  operands: [mm, mm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: palignr
  operands: [imm, mm, mm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [palignr, pblendw, pshufd, pshufhw, pshuflw, vpshufd, vpshufhw, vpshuflw, vpslldq, vpsrldq]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [pand, pandn, por, pxor]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: pause
  operands: []
  latency: 4
  port_pressure: [[1, [5]], [3, [0, 1, 5]]]
  slots: 4
- name: pblendvb
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [1, 5]]]
  slots: 2
- name: pclmulqdq
  operands: [imm, m128, xmm]
  latency: 20
  port_pressure: [[17, [0, 1, 5]], [1, [2, 3]]]
- name: pclmulqdq
  operands: [imm, xmm, xmm]
  latency: 14
  port_pressure: [[18, [0, 1, 5]]]
- name: [pcmpestri, vpcmpestri]
  operands: [imm, m128, xmm]
  latency: 10
  port_pressure: [[7, [0, 1, 5]], [1, [2, 3]]]
- name: [pcmpestri, vpcmpestri]
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[8, [0, 1, 5]]]
- name: [pcmpestrm, vpcmpestrm]
  operands: [imm, m128, xmm]
  latency: 17
  port_pressure: [[7, [0, 1, 5]], [1, [2, 3]]]
- name: [pcmpestrm, vpcmpestrm]
  operands: [imm, xmm, xmm]
  latency: 11
  port_pressure: [[8, [0, 1, 5]]]
- name: [pcmpistri, pcmpistrm, vpcmpistri, vpcmpistrm]
  operands: [imm, xmm, xmm]
  latency: 11
  port_pressure: [[3, [0]]]
  slots: 3
- name: [pextrb, vpextrb]
  operands: [imm, xmm, m8]
  latency: 3
  port_pressure: [[1, [4]], [1, [1, 5]], [1, [2, 3]]]
  slots: 3
- name: [pextrb, vpextrb, vpextrw]
  operands: [imm, xmm, r32|r64]
  latency: 3
  port_pressure: [[1, [0]], [1, [1, 5]]]
  slots: 2
- name: [pextrd, vpextrd]
  operands: [imm, xmm, r32]
  latency: 3
  port_pressure: [[1, [0]], [1, [1, 5]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, r64]
  latency: 3
  port_pressure: [[1, [0]], [1, [1, 5]]]
  slots: 2
- name: pextrw
  operands: [imm, mm|xmm, r32|r64]
  latency: 3
  port_pressure: [[1, [0]], [1, [1, 5]]]
  slots: 2
- name: [pextrw, vpextrw]
  operands: [imm, xmm, m16]
  latency: 3
  port_pressure: [[1, [4]], [1, [1, 5]], [1, [2, 3]]]
  slots: 3
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [mm, mm]
  latency: 3
  port_pressure: [[3, [1, 5]]]
  slots: 3
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[3, [1, 5]]]
  slots: 3
- name: pinsrb
  operands: [imm, m8, xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: pinsrb
  operands: [imm, r32|r64, xmm]
  latency: 2
  port_pressure: [[1, [5]], [1, [1, 5]]]
  slots: 2
- name: pinsrd
  operands: [imm, m32, xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: pinsrd
  operands: [imm, r32, xmm]
  latency: 2
  port_pressure: [[1, [5]], [1, [1, 5]]]
  slots: 2
- name: pinsrq
  operands: [imm, m64, xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: pinsrq
  operands: [imm, r64, xmm]
  latency: 2
  port_pressure: [[1, [5]], [1, [1, 5]]]
  slots: 2
- name: pinsrw
  operands: [imm, m16, mm|xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: pinsrw
  operands: [imm, r32|r64, mm|xmm]
  latency: 2
  port_pressure: [[1, [5]], [1, [1, 5]]]
  slots: 2
- name: [pmaddubsw, pmaddwd, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq, psadbw]
  operands: [mm, mm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: pmovmskb
  operands: [mm, r32|r64]
  latency: 1
  port_pressure: [[1, [0]]]
- name: pop
  operands: [m16|m64]
  latency: 5
  port_pressure: [[1, [2, 3]]]
- name: pop
  operands: [r16|r64]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: [popf, popfq]
  operands: []
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: [prefetchnta, prefetcht0, prefetcht1, prefetcht2]
  operands: [mem]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: pshufw
  operands: [imm, mm, mm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [imm, xmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [mm|imm, mm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [0]], [1, [1, 5]]]
  slots: 2
- name: [pslldq, psrldq]
  operands: [imm, xmm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: push
  operands: [imm|r16|r64]
  latency: 4
  port_pressure: [[1, [4]], [1, [2, 3]]]
  slots: 2
- name: push
  operands: [m16|m64]
  latency: 5
  port_pressure: [[1, [4]], [1, [2, 3]]]
- name: [pushf, pushfq]
  operands: []
  latency: 4
  port_pressure: [[1, [0]], [1, [4]], [1, [1, 5]], [1, [2, 3]]]
  slots: 4
- name: rcl
  operands: [imm, m8|m16|m32|m64]
  latency: 9
  port_pressure: [[7, [0, 5]], [4, [2, 3]]]
  slots: 10
- name: rcl
  operands: [imm, r8|r16|r32|r64]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]], [4, [0, 5]], [2, [0, 1, 5]]]
  slots: 8
- name: [rcl, rcr]
  operands: [r8, m8|m16|m32|m64]
  latency: 10
  port_pressure: [[7, [0, 5]], [4, [2, 3]]]
  slots: 10
- name: [rcl, rcr]
  operands: [r8, r8|r16|r32|r64]
  latency: 5
  port_pressure: [[8, [0, 5]]]
  slots: 8
- name: rcr
  operands: [imm, m8|m16|m32|m64]
  latency: 8
  port_pressure: [[7, [0, 5]], [4, [2, 3]]]
  slots: 10
- name: rcr
  operands: [imm, r8|r16|r32|r64]
  latency: 3
  port_pressure: [[1, [1]], [1, [5]], [4, [0, 5]], [2, [0, 1, 5]]]
  slots: 8
- name: [rdfsbase, rdgsbase, wrfsbase, wrgsbase]
  operands: [r32|r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5]]]
- name: [rdrand, smsw, verr, verw]
  operands: [r16|r32|r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5]]]
- name: [ret, retf]
  operands: [imm]
  latency: 6
  port_pressure: [[1, [5]], [1, [2, 3]]]
- name: [rol, ror]
  operands: [imm, r8|r16|r32|r64]
  latency: 2
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: [rol, ror, sar, shl, shr]
  operands: [r8, r8|r16|r32|r64]
  latency: 3
  port_pressure: [[3, [0, 5]]]
  slots: 3
- name: [sar, shl, shr]
  operands: [imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [scasb, scasd, scasq, scasw]
  operands: []
  latency: 6
  port_pressure: [[2, [0, 1, 5]], [1, [2, 3]]]
- name: [seta, setbe]
  operands: [r8]
  latency: 2
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: [setae, setb, sete, setg, setge, setl, setle, setne, setno, setnp, setns, seto, setp, sets]
  operands: [r8]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [shld, shrd]
  operands: [imm, r16, r16]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [shld, shrd]
  operands: [imm, r32, r32]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [shld, shrd]
  operands: [imm, r64, r64]
  latency: 2
  port_pressure: [[1, [0, 5]], [1, [0, 1, 5]]]
  slots: 2
- name: [shld, shrd]
  operands: [r8, r16, r16]
  latency: 4
  port_pressure: [[3, [0, 5]], [1, [0, 1, 5]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r32, r32]
  latency: 4
  port_pressure: [[3, [0, 5]], [1, [0, 1, 5]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r64, r64]
  latency: 4
  port_pressure: [[3, [0, 5]], [1, [0, 1, 5]]]
  slots: 4
- name: [sldt, smsw, str]
  operands: [m16]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [1, [2, 3]]]
- name: [sldt, str]
  operands: [r16|r32|r64]
  latency: 7
  port_pressure: [[1, [1]], [2, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [sqrtpd, sqrtsd, vsqrtpd]
  operands: [xmm, xmm]
  latency: 21
  port_pressure: [[21, [DIV]], [1, [0]]]
- name: [stmxcsr, vstmxcsr]
  operands: [m32]
  latency: 4
  port_pressure: [[1, [0]], [1, [4]], [1, [5]], [1, [2, 3]]]
  slots: 4
- name: [stosb, stosd, stosq, stosw]
  operands: []
  latency: 4
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [1, [2, 3]]]
  slots: 3
- name: ud1
  operands: [mem, r32|r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [vaddpd, vaddps, vaddsd, vaddss, vaddsubpd, vaddsubps, vmaxpd, vmaxps, vmaxsd, vmaxss, vminpd, vminps, vminsd,
    vminss, vsubpd, vsubps, vsubsd, vsubss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vaddpd, vaddps, vaddsubpd, vaddsubps, vmaxpd, vmaxps, vminpd, vminps, vsubpd, vsubps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vandnpd, vandnps, vandpd, vandps, vmovhlps, vmovlhps, vmovsd, vmovss, vorpd, vorps, vunpckhpd, vunpckhps,
    vunpcklpd, vunpcklps, vxorpd, vxorps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vandnpd, vandnps, vandpd, vandps, vorpd, vorps, vunpckhpd, vunpckhps, vunpcklpd, vunpcklps, vxorpd, vxorps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vblendpd, vblendps]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [vblendpd, vblendps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [vblendvpd, vblendvps]
  operands: [xmm, xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: [vblendvpd, vblendvps]
  operands: [ymm, ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: vbroadcastf128
  operands: [m128, ymm]
  latency: 7
  port_pressure: [[1, [5]], [1, [2, 3]]]
- name: vbroadcastsd
  operands: [m64, ymm]
  latency: 7
  port_pressure: [[1, [5]], [1, [2, 3]]]
- name: vbroadcastss
  operands: [m32, ymm]
  latency: 7
  port_pressure: [[1, [5]], [1, [2, 3]]]
- name: [vcmppd, vcmpps, vcmpsd, vcmpss, vroundsd, vroundss]
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vcmppd, vcmpps]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: vcvtdq2pd
  operands: [xmm, xmm|ymm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: [vcvtdq2ps, vcvtps2dq, vcvttps2dq]
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vcvtpd2dq, vcvtpd2ps, vcvttpd2dq]
  operands: [xmm|ymm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: vcvtph2ps
  operands: [m64, xmm]
  latency: 9
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: vcvtph2ps
  operands: [xmm, xmm|ymm]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: vcvtps2pd
  operands: [xmm, xmm|ymm]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, xmm, m64]
  latency: 10
  port_pressure: [[1, [0]], [1, [1]], [1, [4]], [1, [2, 3]]]
  slots: 4
- name: vcvtps2ph
  operands: [imm, xmm|ymm, xmm]
  latency: 10
  port_pressure: [[1, [0]], [1, [1]], [1, [5]]]
  slots: 3
- name: vcvtps2ph
  operands: [imm, ymm, m128]
  latency: 10
  port_pressure: [[1, [0]], [1, [1]], [1, [4]], [1, [2, 3]]]
  slots: 4
- name: vcvtsd2ss
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: vcvtsi2sd
  operands: [m32|m64, xmm, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: vcvtsi2sd
  operands: [r32|r64, xmm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: vcvtsi2ss
  operands: [m32|m64, xmm, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [5]], [1, [2, 3]]]
  slots: 2
- name: vcvtsi2ss
  operands: [r32|r64, xmm, xmm]
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: vcvtss2sd
  operands: [m32, xmm, xmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: vcvtss2sd
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [vdivpd, vdivsd]
  operands: [xmm, xmm, xmm]
  latency: 22
  port_pressure: [[22, [DIV]], [1, [0]]]
- name: vdivpd
  operands: [ymm, ymm, ymm]
  latency: 45
  port_pressure: [[44, [DIV]], [2, [0]], [1, [0, 5]]]
  slots: 3
- name: [vdivps, vdivss, vsqrtss]
  operands: [xmm, xmm, xmm]
  latency: 14
  port_pressure: [[14, [DIV]], [1, [0]]]
- name: vdivps
  operands: [ymm, ymm, ymm]
  latency: 29
  port_pressure: [[28, [DIV]], [2, [0]], [1, [0, 5]]]
  slots: 3
- name: vdppd
  operands: [imm, xmm, xmm, xmm]
  latency: 9
  port_pressure: [[1, [0]], [1, [1]], [1, [5]]]
  slots: 3
- name: vdpps
  operands: [imm, m128, xmm, xmm]
  latency: 18
  port_pressure: [[1, [0]], [2, [1]], [2, [5]], [1, [2, 3]]]
  slots: 5
- name: vdpps
  operands: [imm, m256, ymm, ymm]
  latency: 19
  port_pressure: [[1, [0]], [2, [1]], [2, [5]], [1, [2, 3]]]
  slots: 5
- name: vdpps
  operands: [imm, xmm, xmm, xmm]
  latency: 12
  port_pressure: [[1, [0]], [2, [1]], [1, [5]]]
  slots: 4
- name: vdpps
  operands: [imm, ymm, ymm, ymm]
  latency: 12
  port_pressure: [[1, [0]], [2, [1]], [1, [5]]]
  slots: 4
- name: [verr, verw]
  operands: [m16]
  latency: 7
  port_pressure: [[2, [5]], [1, [2, 3]]]
  slots: 2
- name: vextractf128
  operands: [imm, ymm, m128]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3]]]
- name: vextractf128
  operands: [imm, ymm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [ymm, ymm, ymm]
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: vinsertf128
  operands: [imm, m128, ymm, ymm]
  latency: 7
  port_pressure: [[1, [0, 5]], [1, [2, 3]]]
- name: vinsertf128
  operands: [imm, xmm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vinsertps, vshufpd, vshufps]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vmaskmovpd, vmaskmovps]
  operands: [m128, xmm, xmm]
  latency: 8
  port_pressure: [[2, [0, 5]], [1, [2, 3]]]
  slots: 2
- name: [vmaskmovpd, vmaskmovps]
  operands: [m256, ymm, ymm]
  latency: 9
  port_pressure: [[2, [0, 5]], [1, [2, 3]]]
  slots: 2
- name: [vmaskmovpd, vmaskmovps]
  operands: [xmm, xmm, m128]
  latency: 4
  port_pressure: [[2, [0, 1]], [1, [4]], [1, [2, 3]]]
  slots: 4
- name: [vmaskmovpd, vmaskmovps]
  operands: [ymm, ymm, m256]
  latency: 4
  port_pressure: [[2, [0, 1]], [1, [4]], [1, [2, 3]]]
  slots: 4
- name: [vmovapd, vmovaps, vmovddup, vmovshdup, vmovsldup, vmovupd, vmovups]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vmovd
  operands: [r32, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vmovd
  operands: [xmm, r32]
  latency: 2
  port_pressure: [[1, [0]]]
- name: [vmovdqa, vmovdqu]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [vmovhpd, vmovhps, vmovlpd, vmovlps]
  operands: [m64, xmm, xmm]
  latency: 7
  port_pressure: [[1, [5]], [1, [2, 3]]]
- name: [vmovmskpd, vmovmskps]
  operands: [xmm|ymm, r32|r64]
  latency: 2
  port_pressure: [[1, [0]]]
- name: vmovq
  operands: [r64, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vmovq
  operands: [xmm, r64]
  latency: 2
  port_pressure: [[1, [0]]]
- name: vmpsadbw
  operands: [imm, xmm, xmm, xmm]
  latency: 7
  port_pressure: [[1, [0]], [2, [1, 5]]]
  slots: 3
- name: [vmulpd, vmulps, vmulsd, vmulss, vpcmpgtq, vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmulld,
    vpmullw, vpmuludq, vpsadbw, vrcpss, vrsqrtss]
  operands: [xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: [vmulpd, vmulps]
  operands: [ymm, ymm, ymm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpaddb, vpaddd, vpaddq, vpaddsb, vpaddsw, vpaddusb, vpaddusw,
    vpaddw, vpavgb, vpavgw, vpcmpeqb, vpcmpeqd, vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtw, vpmaxsb, vpmaxsd,
    vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb, vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpshufb, vpsignb, vpsignd,
    vpsignw, vpsubb, vpsubd, vpsubq, vpsubsb, vpsubsw, vpsubusb, vpsubusw, vpsubw, vpunpckhbw, vpunpckhdq, vpunpckhqdq,
    vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [vpalignr, vpblendw]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [vpand, vpandn, vpor, vpxor]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: vpblendvb
  operands: [xmm, xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [1, 5]]]
  slots: 2
- name: vpclmulqdq
  operands: [imm, m128, xmm, xmm]
  latency: 20
  port_pressure: [[17, [0, 1, 5]], [1, [2, 3]]]
- name: vpclmulqdq
  operands: [imm, xmm, xmm, xmm]
  latency: 14
  port_pressure: [[18, [0, 1, 5]]]
- name: [vperm2f128, vshufpd, vshufps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpermilpd, vpermilps]
  operands: [imm|xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpermilpd, vpermilps]
  operands: [imm|ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[3, [1, 5]]]
  slots: 3
- name: vpinsrb
  operands: [imm, m8, xmm, xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: [vpinsrb, vpinsrw]
  operands: [imm, r32|r64, xmm, xmm]
  latency: 2
  port_pressure: [[1, [5]], [1, [1, 5]]]
  slots: 2
- name: vpinsrd
  operands: [imm, m32, xmm, xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: vpinsrd
  operands: [imm, r32, xmm, xmm]
  latency: 2
  port_pressure: [[1, [5]], [1, [1, 5]]]
  slots: 2
- name: vpinsrq
  operands: [imm, m64, xmm, xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: vpinsrq
  operands: [imm, r64, xmm, xmm]
  latency: 2
  port_pressure: [[1, [5]], [1, [1, 5]]]
  slots: 2
- name: vpinsrw
  operands: [imm, m16, xmm, xmm]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [2, 3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[1, [0]], [1, [1, 5]]]
  slots: 2
- name: vptest
  operands: [ymm, ymm]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [vrcpps, vrsqrtps]
  operands: [ymm, ymm]
  latency: 7
  port_pressure: [[2, [0]], [1, [0, 5]]]
  slots: 3
- name: [vroundpd, vroundps]
  operands: [imm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: vsqrtpd
  operands: [ymm, ymm]
  latency: 45
  port_pressure: [[44, [DIV]], [2, [0]], [1, [0, 5]]]
  slots: 3
- name: vsqrtps
  operands: [ymm, ymm]
  latency: 29
  port_pressure: [[28, [DIV]], [2, [0]], [1, [0, 5]]]
  slots: 3
- name: vsqrtsd
  operands: [xmm, xmm, xmm]
  latency: 21
  port_pressure: [[21, [DIV]], [1, [0]]]
- name: [vtestpd, vtestps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vtestpd, vtestps]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: vzeroall
  operands: []
  latency: 9
  port_pressure: [[2, [5]]]
  slots: 20
- name: vzeroupper
  operands: []
  latency: 1
  port_pressure: []
  slots: 4
- name: xadd
  operands: [r16, m16]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 1, 5]], [2, [2, 3]]]
  slots: 4
- name: [xadd, xchg]
  operands: [r16, r16]
  latency: 2
  port_pressure: [[3, [0, 1, 5]]]
  slots: 3
- name: xadd
  operands: [r32, m32]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 1, 5]], [2, [2, 3]]]
  slots: 4
- name: [xadd, xchg]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[3, [0, 1, 5]]]
  slots: 3
- name: xadd
  operands: [r64, m64]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 1, 5]], [2, [2, 3]]]
  slots: 4
- name: [xadd, xchg]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[3, [0, 1, 5]]]
  slots: 3
- name: xadd
  operands: [r8, m8]
  latency: 7
  port_pressure: [[1, [4]], [2, [0, 1, 5]], [2, [2, 3]]]
  slots: 4
- name: [xadd, xchg]
  operands: [r8, r8]
  latency: 2
  port_pressure: [[3, [0, 1, 5]]]
  slots: 3
- name: xchg
  operands: [r16, m16]
  latency: 7
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 2
- name: xchg
  operands: [r32, m32]
  latency: 7
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 2
- name: xchg
  operands: [r64, m64]
  latency: 7
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 2
- name: xchg
  operands: [r8, m8]
  latency: 7
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
  slots: 2
- name: [xrstor, xrstor64]
  operands: [mem]
  latency: ~
  port_pressure: [[1, [0, 1, 5]], [1, [2, 3]]]
- name: [xsave, xsave64, xsaveopt, xsaveopt64]
  operands: [mem]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5]], [2, [2, 3]]]
