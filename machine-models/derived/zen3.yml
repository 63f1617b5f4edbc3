# Written by `workbench model derive --arch zen3`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for znver3, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: AMD Zen 3
arch_code: zen3
isa: x86
extensions: [base, adx, aes, avx, avx2, bmi, bmi2, f16c, fma, lzcnt, movbe, pclmul, popcnt, rdrnd, rdseed, sha, sse3, sse4.1, sse4.2, sse4a, ssse3, vaes, vpclmulqdq]
ports: [AGU0, AGU1, AGU2, ALU0, ALU1, ALU2, ALU3, BR, FP0, FP1, FP2, FP3, FP4, FP5, FST, LS0, LS1, LS2, LD0, LD1, LD2, ST0, ST1]
store_slots: 0
load_latency: {gpr: 4, mm: 7, xmm: 7, ymm: 7}
load_throughput:
- {dst: mm, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
- {dst: xmm, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
- {dst: ymm, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
load_throughput_default: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
store_throughput:
- {src: mm, port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]}
- {src: xmm, port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]}
- {src: ymm, port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]}
store_throughput_default: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
instruction_forms:
- name: [adc, sbb]
  operands: [imm, m8|m16|m32|m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [adc, sbb]
  operands: [imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, sbb]
  operands: [r16, m16]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [adc, lzcnt, mov, popcnt, sbb]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, sbb]
  operands: [r32, m32]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [adc, adcx, adox, sbb]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, sbb]
  operands: [r64, m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [adc, adcx, adox, sbb]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, sbb]
  operands: [r8, m8]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [7, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [adc, mov, sbb]
  operands: [r8, r8]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [add, and, or, sub, xor]
  operands: [imm, m8|m16|m32|m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [add, and, cmp, or, sub, test, xor]
  operands: [imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [add, and, or, sub, xor]
  operands: [r16, m16]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [add, and, cmp, or, sub, test, xor]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [add, and, or, sub, xor]
  operands: [r32, m32]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [add, and, cmp, lzcnt, or, popcnt, sub, test, xor]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [add, and, or, sub, xor]
  operands: [r64, m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [add, and, cmp, lzcnt, or, popcnt, sub, test, xor]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [add, and, or, sub, xor]
  operands: [r8, m8]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [add, and, cmp, or, sub, test, xor]
  operands: [r8, r8]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [addpd, addps, addsd, addss, addsubpd, addsubps, cvtdq2pd, cvtdq2ps, cvtpd2dq, cvtpd2ps, cvtps2dq, cvtps2pd,
    cvtsd2ss, cvtss2sd, cvttpd2dq, cvttps2dq, subpd, subps, subsd, subss, vcvtdq2pd, vcvtdq2ps, vcvtpd2dq, vcvtpd2ps,
    vcvtph2ps, vcvtps2dq, vcvtps2pd, vcvttpd2dq, vcvttps2dq]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [aesdec, aesdeclast, aesenc, aesenclast, aesimc, vaesimc]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [FP0, FP1]]]
- name: [aeskeygenassist, vaeskeygenassist]
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FP0, FP1]]]
- name: andn
  operands: [r32, r32, r32]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: andn
  operands: [r64, r64, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [andnpd, andnps, andpd, andps, movq, orpd, orps, paddb, paddd, paddq, paddw, pand, pandn, pcmpeqb, pcmpeqd,
    pcmpeqq, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtq, pcmpgtw, pmaxsb, pmaxsd, pmaxsw, pmaxub, pmaxud, pmaxuw, pminsb,
    pminsd, pminsw, pminub, pminud, pminuw, por, psubb, psubd, psubq, psubw, pxor, vmovq, xorpd, xorps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [bextr, bzhi, sarx, shlx, shrx]
  operands: [r32, r32, r32]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: [bextr, bzhi, sarx, shlx, shrx]
  operands: [r64, r64, r64]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: [blendpd, blendps, cmppd, cmpps, cmpsd, cmpss]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [blendvpd, blendvps, maxpd, maxps, maxsd, maxss, minpd, minps, minsd, minss, pabsb, pabsd, pabsw, paddsb,
    paddsw, paddusb, paddusw, pavgb, pavgw, psignb, psignd, psignw, psubsb, psubsw, psubusb, psubusw, vpabsb, vpabsd,
    vpabsw]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [blsi, blsmsk, blsr]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [blsi, blsmsk, blsr]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: bsf
  operands: [r16, r16]
  latency: 3
  port_pressure: [[3, [ALU1]]]
  slots: 6
- name: bsf
  operands: [r32, r32]
  latency: 3
  port_pressure: [[3, [ALU1]]]
  slots: 6
- name: bsf
  operands: [r64, r64]
  latency: 3
  port_pressure: [[3, [ALU1]]]
  slots: 6
- name: bsr
  operands: [r16, r16]
  latency: 4
  port_pressure: [[4, [ALU1]]]
  slots: 6
- name: bsr
  operands: [r32, r32]
  latency: 4
  port_pressure: [[4, [ALU1]]]
  slots: 6
- name: bsr
  operands: [r64, r64]
  latency: 4
  port_pressure: [[4, [ALU1]]]
  slots: 6
- name: bswap
  operands: [r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: bt
  operands: [imm, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: bt
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: bt
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: bt
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: [btc, btr, bts]
  operands: [imm, m16|m32|m64]
  latency: 6
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU1, ALU2]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
  slots: 4
- name: [btc, btr, bts]
  operands: [imm, r16|r32|r64]
  latency: 2
  port_pressure: [[2, [ALU1, ALU2]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r16, m16]
  latency: 6
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU1, ALU2]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
  slots: 9
- name: [btc, btr, bts]
  operands: [r16, r16]
  latency: 2
  port_pressure: [[2, [ALU1, ALU2]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r32, m32]
  latency: 6
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU1, ALU2]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
  slots: 9
- name: [btc, btr, bts]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[2, [ALU1, ALU2]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r64, m64]
  latency: 6
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU1, ALU2]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
  slots: 9
- name: [btc, btr, bts]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[2, [ALU1, ALU2]]]
  slots: 2
- name: call
  operands: [m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, BR]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
- name: call
  operands: [r64|label]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, BR]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [cbw, cdq, cdqe, clc, cld, cmc, cqo, cwd, cwde, stc, std]
  operands: []
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [clflush, clflushopt, clwb]
  operands: [m8]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [clzero, popf, popfq]
  operands: []
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [cmova, cmovae, cmovb, cmovbe, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp, cmovns, cmovo,
    cmovp, cmovs]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [ALU0, ALU3]]]
- name: [cmova, cmovae, cmovb, cmovbe, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp, cmovns, cmovo,
    cmovp, cmovs]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [ALU0, ALU3]]]
- name: [cmova, cmovae, cmovb, cmovbe, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp, cmovns, cmovo,
    cmovp, cmovs]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU3]]]
- name: [cmpsb, cmpsd, cmpsq, cmpsw, lodsb, lodsd, lodsq, lodsw, scasb, scasd, scasq, scasw]
  operands: []
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: cmpxchg
  operands: [r16, r16]
  latency: 3
  port_pressure: [[12, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 5
- name: cmpxchg
  operands: [r32, r32]
  latency: 3
  port_pressure: [[12, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 5
- name: cmpxchg
  operands: [r64, r64]
  latency: 3
  port_pressure: [[12, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 5
- name: cmpxchg
  operands: [r8, m8]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [12, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 5
- name: cmpxchg
  operands: [r8, r8]
  latency: 3
  port_pressure: [[12, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 3
- name: cmpxchg16b
  operands: [m128]
  latency: 8
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [59, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
  slots: 28
- name: cmpxchg8b
  operands: [m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [24, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
  slots: 19
- name: [comisd, comiss, ucomisd, ucomiss, vcomisd, vcomiss, vucomisd, vucomiss]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[2, [FP0, FP1]]]
  slots: 2
- name: [cpuid, endbr32, endbr64, f2xm1, fcompp, fcos, fdecstp, fincstp, fnclex, fninit, fpatan, fprem, fprem1, fptan,
    frndint, fscale, fsin, fsincos, fxtract, fyl2x, fyl2xp1, int3, monitorx, mwaitx, rdpkru, rdpru, rdtsc, rdtscp,
    syscall, ud2, wait, wrpkru, xgetbv]
  operands: []
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: crc32
  operands: [r16|r32, r32]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: [crc32, imul]
  operands: [r64, r64]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: crc32
  operands: [r8, r32|r64]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: [cvtpd2pi, cvttpd2pi]
  operands: [xmm, mm]
  latency: 1
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: cvtpi2pd
  operands: [m64, xmm]
  latency: 8
  port_pressure: [[6, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: cvtpi2pd
  operands: [mm, xmm]
  latency: 2
  port_pressure: [[6, [FP2, FP3]]]
  slots: 2
- name: cvtpi2ps
  operands: [m64, xmm]
  latency: 10
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: cvtpi2ps
  operands: [mm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
  slots: 2
- name: [cvtps2pi, cvttps2pi]
  operands: [xmm, mm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [cvtsd2si, cvtss2si, cvttsd2si, cvttss2si, vcvtsd2si, vcvtss2si, vcvttsd2si, vcvttss2si]
  operands: [xmm, r32|r64]
  latency: 2
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [cvtsi2sd, cvtsi2ss]
  operands: [m32|m64, xmm]
  latency: 10
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [cvtsi2sd, cvtsi2ss]
  operands: [r32|r64, xmm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [dec, inc, neg, not]
  operands: [m8|m16|m32|m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [dec, inc, neg, not]
  operands: [r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [div, idiv]
  operands: [r16]
  latency: 11
  port_pressure: [[11, [ALU0]]]
  slots: 2
- name: [div, idiv]
  operands: [r32]
  latency: 13
  port_pressure: [[13, [ALU0]]]
  slots: 2
- name: [div, idiv]
  operands: [r64]
  latency: 17
  port_pressure: [[17, [ALU0]]]
  slots: 2
- name: [div, idiv]
  operands: [r8]
  latency: 10
  port_pressure: [[10, [ALU0]]]
  slots: 2
- name: [divpd, divsd]
  operands: [xmm, xmm]
  latency: 13
  port_pressure: [[5, [FP1]]]
- name: [divps, divss]
  operands: [xmm, xmm]
  latency: 11
  port_pressure: [[3, [FP1]]]
- name: dppd
  operands: [imm, xmm, xmm]
  latency: 9
  port_pressure: [[6, [FP0, FP1]]]
  slots: 3
- name: dpps
  operands: [imm, xmm, xmm]
  latency: 15
  port_pressure: [[8, [FP0, FP1]]]
  slots: 8
- name: emms
  operands: []
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: enter
  operands: [imm, imm]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
- name: [extractps, pextrd, vextractps, vpextrd]
  operands: [imm, xmm, m32]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: [extractps, pextrb, vextractps, vpextrb, vpextrw]
  operands: [imm, xmm, r32|r64]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: extrq
  operands: [imm, imm, xmm]
  latency: 3
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]]]
  slots: 2
- name: [extrq, insertq]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]]]
- name: [fabs, fchs]
  operands: []
  latency: 1
  port_pressure: [[2, [FP0, FP1]]]
- name: [fadd, fsub, fsubr]
  operands: [m32|m64]
  latency: 10
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fadd, faddp, fsub, fsubp, fsubr, fsubrp]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: fbld
  operands: [m80]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fbstp, sgdt, sidt]
  operands: [m80]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [fcmovb, fcmovbe, fcmove, fcmovnb, fcmovnbe, fcmovne, fcmovnu, fcmovu]
  operands: [st, st]
  latency: 7
  port_pressure: [[28, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 7
- name: [fcom, fcomp]
  operands: [m32|m64]
  latency: 10
  port_pressure: [[2, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fcom, fcomi, fcomip, fcomp, fucom, fucomi, fucomip, fucomp]
  operands: [st, st]
  latency: 3
  port_pressure: [[2, [FP0, FP1]]]
- name: [fdiv, fdivr]
  operands: [m32|m64]
  latency: 18
  port_pressure: [[3, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fdiv, fdivp, fdivr, fdivrp]
  operands: [st, st]
  latency: 11
  port_pressure: [[3, [FP1]]]
- name: [ffree, ffreep]
  operands: [st]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [fiadd, fimul, fisub, fisubr]
  operands: [m16|m32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [24, [FP0, FP1, FP2, FP3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [ficom, ficomp]
  operands: [m16|m32]
  latency: 10
  port_pressure: [[2, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fidiv, fidivr]
  operands: [m16|m32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [62, [FP0, FP1, FP2, FP3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: fild
  operands: [m16|m32|m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: fist
  operands: [m16|m32]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [fistp, fisttp]
  operands: [m16|m32|m64]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: fld
  operands: [m32|m64|m80]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fld, fst, fstp, fstpnce]
  operands: [st]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [fld1, fldl2e, fldl2t, fldlg2, fldln2, fldpi]
  operands: []
  latency: 11
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: fldcw
  operands: [m16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: fldenv
  operands: [m224]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: fldz
  operands: []
  latency: 8
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: fmul
  operands: [m32|m64]
  latency: 10
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fmul, fmulp]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [FP0, FP1]]]
- name: [fnop, nop, pause]
  operands: []
  latency: 0
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: fnsave
  operands: [m864]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: fnstcw
  operands: [m16]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: fnstenv
  operands: [m224]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [fnstsw, sldt, smsw, str]
  operands: [m16]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: fnstsw
  operands: [r16]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: frstor
  operands: [m864]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: fsqrt
  operands: []
  latency: 22
  port_pressure: [[23, [FP1]]]
- name: fst
  operands: [m32|m64]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: fstp
  operands: [m32|m64|m80]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [ftst, fucompp]
  operands: []
  latency: 3
  port_pressure: [[2, [FP0, FP1]]]
- name: fxam
  operands: []
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
  slots: 2
- name: fxch
  operands: [st, st]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [fxrstor, fxrstor64]
  operands: [m4096]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [fxsave, fxsave64]
  operands: [m4096]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [haddpd, haddps, hsubpd, hsubps]
  operands: [xmm, xmm]
  latency: 6
  port_pressure: [[2, [FP2]]]
  slots: 4
- name: imul
  operands: [imm, r16, r16]
  latency: 4
  port_pressure: [[4, [ALU1]]]
  slots: 2
- name: imul
  operands: [imm, r32, r32]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: imul
  operands: [imm, r64, r64]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: [imul, mul]
  operands: [r16]
  latency: 3
  port_pressure: [[3, [ALU1]]]
  slots: 3
- name: imul
  operands: [r16, r16]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: imul
  operands: [r32, r32]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: [imul, mul]
  operands: [r32|r64]
  latency: 3
  port_pressure: [[3, [ALU1]]]
  slots: 2
- name: [imul, mul]
  operands: [r8]
  latency: 3
  port_pressure: [[3, [ALU1]]]
- name: [insertps, palignr, pshufd, pshufhw, pshuflw, shufpd, shufps, vpermilpd, vpermilps, vpshufd, vpshufhw, vpshuflw,
    vpslldq, vpsrldq]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: insertq
  operands: [imm, imm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]]]
  slots: 2
- name: int
  operands: [imm]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [iretd, iretq, ret, retf]
  operands: []
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, BR]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [ja, jae, jb, jbe, je, jg, jge, jl, jle, jne, jno, jnp, jns, jo, jp, jrcxz, js, loop, loope, loopne]
  operands: [label]
  latency: 1
  port_pressure: [[1, [ALU0, BR]]]
- name: jmp
  operands: [r64|label]
  latency: 1
  port_pressure: [[1, [ALU0, BR]]]
- name: [lahf, sahf]
  operands: []
  latency: 1
  port_pressure: [[1, [ALU3]]]
- name: [lar, lsl]
  operands: [m16, r16|r32|r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [lar, lsl]
  operands: [r16, r16]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [lar, lsl, ud1]
  operands: [r32, r32]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [lar, lsl, ud1]
  operands: [r64, r64]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [ldmxcsr, vldmxcsr]
  operands: [m32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [6, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: lea
  operands: [mem, r16]
  latency: 2
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: lea
  operands: [mem, r32|r64]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]]]
- name: leave
  operands: []
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: lfence
  operands: []
  latency: 1
  port_pressure: [[30, [LS0, LS1, LS2]]]
- name: [lfs, lgs, lss]
  operands: [m32, r16]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [lfs, lgs, lss]
  operands: [m48, r32]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [lfs, lgs, lss]
  operands: [m80, r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [lzcnt, popcnt]
  operands: [m16, r16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: mfence
  operands: []
  latency: 1
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: mov
  operands: [imm, r32|r64]
  latency: 1
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
- name: mov
  operands: [imm, r8|r16]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: mov
  operands: [m16, r16]
  latency: 5
  port_pressure: [[3, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: mov
  operands: [m8, r8]
  latency: 5
  port_pressure: [[3, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: mov
  operands: [r32, r32]
  latency: 0
  port_pressure: []
- name: mov
  operands: [r64, r64]
  latency: 0
  port_pressure: []
- name: [movapd, movaps, movdqa, movdqu, movupd, movups, vmovapd, vmovaps, vmovdqa, vmovdqu, vmovupd, vmovups]
  operands: [xmm, xmm]
  latency: 0
  port_pressure: []
- name: movbe
  operands: [m16, r16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: movbe
  operands: [m32, r32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: movbe
  operands: [m64, r64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: movbe
  operands: [r16, m16]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: movbe
  operands: [r32, m32]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: movbe
  operands: [r64, m64]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [4, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: movd
  operands: [mm|xmm, r32]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
- name: movd
  operands: [r32, mm]
  latency: 1
  port_pressure: [[4, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]]]
  slots: 2
- name: [movd, vmovd]
  operands: [r32, xmm]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
- name: [movddup, vmovddup]
  operands: [m64, xmm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [movddup, movhlps, movlhps, movsd, movshdup, movsldup, movss, packssdw, packsswb, packusdw, packuswb, pmovsxbd,
    pmovsxbq, pmovsxbw, pmovsxdq, pmovsxwd, pmovsxwq, pmovzxbd, pmovzxbq, pmovzxbw, pmovzxdq, pmovzxwd, pmovzxwq,
    pshufb, pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw, punpckhbw, punpckhdq, punpckhqdq, punpckhwd,
    punpcklbw, punpckldq, punpcklqdq, punpcklwd, unpckhpd, unpckhps, unpcklpd, unpcklps, vbroadcastss, vmovddup,
    vmovshdup, vmovsldup, vpbroadcastb, vpbroadcastd, vpbroadcastq, vpbroadcastw, vpmovsxbd, vpmovsxbq, vpmovsxbw,
    vpmovsxdq, vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq, vpmovzxwd, vpmovzxwq]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: movdq2q
  operands: [xmm, mm]
  latency: 0
  port_pressure: []
- name: [movhpd, movhps, movlpd, movlps]
  operands: [m64, xmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [movmskpd, movmskps]
  operands: [xmm, r32|r64]
  latency: 1
  port_pressure: [[1, [FP2]]]
- name: movntsd
  operands: [xmm, m64]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
- name: movntss
  operands: [xmm, m32]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
- name: [movq, paddb, paddd, paddq, paddw, pand, pandn, pcmpeqb, pcmpeqd, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsw,
    pmaxub, pminsw, pminub, por, psubb, psubd, psubq, psubw, pxor]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: movq
  operands: [mm|xmm, r64]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
- name: movq
  operands: [r64, mm]
  latency: 1
  port_pressure: [[4, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]]]
  slots: 2
- name: [movq, vmovq]
  operands: [r64, xmm]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
- name: movq2dq
  operands: [mm, xmm]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]]]
  slots: 2
- name: [movsb, movsd, movsq, movsw]
  operands: []
  latency: ~
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
- name: [movshdup, movsldup, vmovshdup, vmovsldup]
  operands: [m128, xmm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [movsx, movzx]
  operands: [m8, r16]
  latency: 5
  port_pressure: [[3, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [movsx, movzx]
  operands: [r8, r16]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [movsx, movzx]
  operands: [r8|r16, r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movsxd
  operands: [r32, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: mpsadbw
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
  slots: 4
- name: [mulpd, mulps, mulsd, mulss, phminposuw, rcpps, rcpss, vphminposuw, vrcpps]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP1]]]
- name: mulx
  operands: [r32, r32, r32]
  latency: 4
  port_pressure: [[1, [ALU1]]]
  slots: 2
- name: mulx
  operands: [r64, r64, r64]
  latency: 4
  port_pressure: [[1, [ALU1]]]
  slots: 2
- name: nop
  operands: [mem|r16|r32|r64]
  latency: 0
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [pabsb, pabsd, pabsw, paddsb, paddsw, paddusb, paddusw, pavgb, pavgw, psignb, psignd, psignw, psubsb, psubsw,
    psubusb, psubusw, vpabsb, vpabsd, vpabsw]
  operands: [m128, xmm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [pabsb, pabsd, pabsw, paddsb, paddsw, paddusb, paddusw, pavgb, pavgw, psignb, psignd, psignw, psubsb, psubsw,
    psubusb, psubusw]
  operands: [m64, mm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [pabsb, pabsd, pabsw, paddsb, paddsw, paddusb, paddusw, pavgb, pavgw, psignb, psignd, psignw, psubsb, psubsw,
    psubusb, psubusw]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [packssdw, packsswb, packuswb, pshufb, pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw, punpckhbw,
    punpckhdq, punpckhwd, punpcklbw, punpckldq, punpcklwd]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [palignr, pshufw]
  operands: [imm, mm, mm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: pblendvb
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP3]]]
- name: pblendw
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: pclmulqdq
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[4, [FP0, FP1]]]
  slots: 4
- name: [pcmpestri, vpcmpestri]
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[12, [FP0, FP1, FP2, FP3]]]
  slots: 8
- name: [pcmpestrm, vpcmpestrm]
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[12, [FP0, FP1, FP2, FP3]]]
  slots: 7
- name: [pcmpistri, vpcmpistri]
  operands: [imm, xmm, xmm]
  latency: 2
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
  slots: 4
- name: [pcmpistrm, vpcmpistrm]
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
  slots: 3
- name: [pdep, pext]
  operands: [m32, r32, r32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [pdep, pext]
  operands: [m64, r64, r64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [pdep, pext]
  operands: [r32, r32, r32]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: [pdep, pext]
  operands: [r64, r64, r64]
  latency: 3
  port_pressure: [[1, [ALU1]]]
- name: [pextrb, vpextrb]
  operands: [imm, xmm, m8]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: [pextrd, vpextrd]
  operands: [imm, xmm, r32]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, m64]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, r64]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: pextrw
  operands: [imm, mm|xmm, r32|r64]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: [pextrw, vpextrw]
  operands: [imm, xmm, m16]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [mm, mm]
  latency: 2
  port_pressure: [[2, [FP0]]]
  slots: 3
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0]]]
  slots: 4
- name: pinsrb
  operands: [imm, m8, xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: pinsrb
  operands: [imm, r32|r64, xmm]
  latency: 2
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: pinsrd
  operands: [imm, m32, xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: pinsrd
  operands: [imm, r32, xmm]
  latency: 2
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: pinsrq
  operands: [imm, m64, xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: pinsrq
  operands: [imm, r64, xmm]
  latency: 2
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: pinsrw
  operands: [imm, m16, mm|xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: pinsrw
  operands: [imm, r32|r64, mm|xmm]
  latency: 2
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: [pmaddubsw, pmaddwd, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq]
  operands: [mm, mm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [pmaddubsw, pmaddwd, pmuldq, pmulhrsw, pmulhuw, pmulhw, pmulld, pmullw, pmuludq]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: pmovmskb
  operands: [mm|xmm, r32|r64]
  latency: 1
  port_pressure: [[1, [FP2]]]
- name: pop
  operands: [r16|r64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [prefetch, prefetchnta, prefetcht0, prefetcht1, prefetcht2, prefetchw]
  operands: [mem]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: psadbw
  operands: [mm, mm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: psadbw
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [imm, mm|xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [pslldq, psrldq]
  operands: [imm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [ptest, vptest]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [FST]]]
  slots: 2
- name: push
  operands: [imm|r16|r64]
  latency: 0
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [pushf, pushfq]
  operands: []
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: rcl
  operands: [r8|imm, m8|m16|m32|m64]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [8, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 11
- name: rcl
  operands: [r8|imm, r8|r16|r32|r64]
  latency: 4
  port_pressure: [[8, [ALU1, ALU2]]]
  slots: 9
- name: rcr
  operands: [imm, m8|m16|m32|m64]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [8, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 10
- name: rcr
  operands: [r8, m8|m16|m32|m64]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [8, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 9
- name: rcr
  operands: [r8|imm, r8|r16|r32|r64]
  latency: 3
  port_pressure: [[6, [ALU1, ALU2]]]
  slots: 7
- name: [rdfsbase, rdgsbase, wrfsbase, wrgsbase]
  operands: [r32|r64]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: rdpid
  operands: [r64]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [rdrand, rdseed, sldt, smsw, str, verr, verw]
  operands: [r16|r32|r64]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [ret, retf]
  operands: [imm]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU0, BR]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [rol, ror, sar, shl, shr]
  operands: [r8|imm, m8|m16|m32|m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU1, ALU2]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
  slots: 2
- name: [rol, ror, sar, shl, shr]
  operands: [r8|imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: rorx
  operands: [imm, r32, r32]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: rorx
  operands: [imm, r64, r64]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: [roundpd, roundps, roundsd, roundss, vroundpd, vroundps]
  operands: [imm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [rsqrtps, rsqrtss, vrsqrtps]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP1]]]
- name: [seta, setae, setb, setbe, sete, setg, setge, setl, setle, setne, setno, setnp, setns, seto, setp, sets]
  operands: [m8]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [ALU0, ALU3]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: [seta, setae, setb, setbe, sete, setg, setge, setl, setle, setne, setno, setnp, setns, seto, setp, sets]
  operands: [r8]
  latency: 1
  port_pressure: [[2, [ALU0, ALU3]]]
- name: sfence
  operands: []
  latency: 1
  port_pressure: [[1, [LS0, LS1, LS2]]]
- name: sha1msg1
  operands: [m128, xmm]
  latency: 9
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [FP0, FP1, FP2, FP3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: sha1msg1
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
  slots: 2
- name: [sha1msg2, sha1nexte]
  operands: [m128, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [FP0, FP1, FP2, FP3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [sha1msg2, sha1nexte]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: sha1rnds4
  operands: [imm, m128, xmm]
  latency: 10
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: sha1rnds4
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
- name: sha256msg1
  operands: [m128, xmm]
  latency: 9
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [3, [FP0, FP1, FP2, FP3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: sha256msg1
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[3, [FP0, FP1, FP2, FP3]]]
  slots: 2
- name: sha256msg2
  operands: [m128, xmm]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [8, [FP0, FP1, FP2, FP3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 5
- name: sha256msg2
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
  slots: 4
- name: sha256rnds2
  operands: [m128, xmm]
  latency: 11
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: sha256rnds2
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
- name: [shld, shrd]
  operands: [imm, r16, r16]
  latency: 2
  port_pressure: [[3, [ALU1, ALU2]]]
  slots: 4
- name: [shld, shrd]
  operands: [imm, r32, r32]
  latency: 2
  port_pressure: [[3, [ALU1, ALU2]]]
  slots: 4
- name: [shld, shrd]
  operands: [imm, r64, r64]
  latency: 2
  port_pressure: [[3, [ALU1, ALU2]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r16, r16]
  latency: 2
  port_pressure: [[3, [ALU1, ALU2]]]
  slots: 5
- name: [shld, shrd]
  operands: [r8, r32, r32]
  latency: 2
  port_pressure: [[3, [ALU1, ALU2]]]
  slots: 5
- name: [shld, shrd]
  operands: [r8, r64, r64]
  latency: 2
  port_pressure: [[3, [ALU1, ALU2]]]
  slots: 5
- name: [shld, shrd]
  operands: [r8|imm, r16, m16]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [4, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 6
- name: [shld, shrd]
  operands: [r8|imm, r32, m32]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [4, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 6
- name: [shld, shrd]
  operands: [r8|imm, r64, m64]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [4, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 6
- name: [sqrtpd, sqrtsd, vsqrtpd]
  operands: [xmm, xmm]
  latency: 21
  port_pressure: [[9, [FP1]]]
- name: [sqrtps, sqrtss, vsqrtps]
  operands: [xmm, xmm]
  latency: 15
  port_pressure: [[5, [FP1]]]
- name: [stmxcsr, vstmxcsr]
  operands: [m32]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [60, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: [stosb, stosd, stosq, stosw]
  operands: []
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: tzcnt
  operands: [m16, r16]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: tzcnt
  operands: [r16, r16]
  latency: 2
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: tzcnt
  operands: [r32, r32]
  latency: 2
  port_pressure: [[1, [ALU1, ALU2]]]
  slots: 2
- name: tzcnt
  operands: [r64, r64]
  latency: 2
  port_pressure: [[1, [ALU1, ALU2]]]
  slots: 2
- name: ud1
  operands: [mem, r32|r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vaddpd, vaddps, vaddsd, vaddss, vaddsubpd, vaddsubps, vcvtsd2ss, vcvtss2sd, vsubpd, vsubps, vsubsd, vsubss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vaddpd, vaddps, vaddsubpd, vaddsubps, vsubpd, vsubps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vaesdec, vaesdeclast, vaesenc, vaesenclast, vfmadd132pd, vfmadd132ps, vfmadd132sd, vfmadd132ss, vfmadd213pd,
    vfmadd213ps, vfmadd213sd, vfmadd213ss, vfmadd231pd, vfmadd231ps, vfmadd231sd, vfmadd231ss, vfmaddsub132pd,
    vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd, vfmsub132ps,
    vfmsub132sd, vfmsub132ss, vfmsub213pd, vfmsub213ps, vfmsub213sd, vfmsub213ss, vfmsub231pd, vfmsub231ps, vfmsub231sd,
    vfmsub231ss, vfmsubadd132pd, vfmsubadd132ps, vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd, vfmsubadd231ps,
    vfnmadd132pd, vfnmadd132ps, vfnmadd132sd, vfnmadd132ss, vfnmadd213pd, vfnmadd213ps, vfnmadd213sd, vfnmadd213ss,
    vfnmadd231pd, vfnmadd231ps, vfnmadd231sd, vfnmadd231ss, vfnmsub132pd, vfnmsub132ps, vfnmsub132sd, vfnmsub132ss,
    vfnmsub213pd, vfnmsub213ps, vfnmsub213sd, vfnmsub213ss, vfnmsub231pd, vfnmsub231ps, vfnmsub231sd, vfnmsub231ss]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FP0, FP1]]]
- name: [vaesdec, vaesdeclast, vaesenc, vaesenclast, vfmadd132pd, vfmadd132ps, vfmadd213pd, vfmadd213ps, vfmadd231pd,
    vfmadd231ps, vfmaddsub132pd, vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps,
    vfmsub132pd, vfmsub132ps, vfmsub213pd, vfmsub213ps, vfmsub231pd, vfmsub231ps, vfmsubadd132pd, vfmsubadd132ps,
    vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd, vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd213pd,
    vfnmadd213ps, vfnmadd231pd, vfnmadd231ps, vfnmsub132pd, vfnmsub132ps, vfnmsub213pd, vfnmsub213ps, vfnmsub231pd,
    vfnmsub231ps]
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [FP0, FP1]]]
- name: [vandnpd, vandnps, vandpd, vandps, vorpd, vorps, vpaddb, vpaddd, vpaddq, vpaddw, vpand, vpandn, vpcmpeqb,
    vpcmpeqd, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw,
    vpminsb, vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpor, vpsubb, vpsubd, vpsubq, vpsubw, vpxor, vxorpd, vxorps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vandnpd, vandnps, vandpd, vandps, vorpd, vorps, vpaddb, vpaddd, vpaddq, vpaddw, vpand, vpandn, vpcmpeqb,
    vpcmpeqd, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw,
    vpminsb, vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpor, vpsubb, vpsubd, vpsubq, vpsubw, vpxor, vxorpd, vxorps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vblendpd, vblendps, vcmppd, vcmpps, vcmpsd, vcmpss]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vblendpd, vblendps, vcmppd, vcmpps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vblendvpd, vblendvps]
  operands: [xmm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vblendvpd, vblendvps]
  operands: [ymm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vbroadcastf128, vbroadcasti128]
  operands: [m128, ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vbroadcastsd
  operands: [m64, ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vbroadcastsd, vbroadcastss, vpbroadcastb, vpbroadcastd, vpbroadcastq, vpbroadcastw]
  operands: [xmm, ymm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vbroadcastss, vpbroadcastd]
  operands: [m32, xmm|ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vcvtdq2pd, vcvtph2ps, vcvtps2pd]
  operands: [xmm, ymm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtdq2ps, vcvtps2dq, vcvttps2dq]
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vcvtpd2dq, vcvtpd2ps, vcvttpd2dq]
  operands: [ymm, xmm]
  latency: 6
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, xmm, m64]
  latency: 3
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
- name: vcvtps2ph
  operands: [imm, ymm, xmm]
  latency: 6
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtsi2sd, vcvtsi2ss]
  operands: [m32|m64, xmm, xmm]
  latency: 10
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vcvtsi2sd, vcvtsi2ss]
  operands: [r32|r64, xmm, xmm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vdivpd, vdivsd]
  operands: [xmm, xmm, xmm]
  latency: 13
  port_pressure: [[5, [FP1]]]
- name: vdivpd
  operands: [ymm, ymm, ymm]
  latency: 13
  port_pressure: [[5, [FP1]]]
- name: [vdivps, vdivss]
  operands: [xmm, xmm, xmm]
  latency: 11
  port_pressure: [[3, [FP1]]]
- name: vdivps
  operands: [ymm, ymm, ymm]
  latency: 11
  port_pressure: [[3, [FP1]]]
- name: vdppd
  operands: [imm, xmm, xmm, xmm]
  latency: 9
  port_pressure: [[6, [FP0, FP1]]]
  slots: 3
- name: vdpps
  operands: [imm, xmm, xmm, xmm]
  latency: 15
  port_pressure: [[8, [FP0, FP1]]]
  slots: 8
- name: vdpps
  operands: [imm, ymm, ymm, ymm]
  latency: 15
  port_pressure: [[8, [FP0, FP1]]]
  slots: 7
- name: [verr, verw]
  operands: [m16]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vextractf128, vextracti128]
  operands: [imm, ymm, xmm]
  latency: 4
  port_pressure: [[1, [FP0]]]
- name: [vgatherdpd, vgatherqpd, vpgatherdq, vpgatherqq]
  operands: [xmm, m64/xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdpd, vpgatherdq]
  operands: [ymm, m64/xmm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdps, vpgatherdd]
  operands: [xmm, m32/xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdps, vpgatherdd]
  operands: [ymm, m32/ymm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqpd, vpgatherqq]
  operands: [ymm, m64/ymm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqps, vpgatherqd]
  operands: [xmm, m32/xmm|m32/ymm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [xmm, xmm, xmm]
  latency: 6
  port_pressure: [[2, [FP2]]]
  slots: 4
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [ymm, ymm, ymm]
  latency: 6
  port_pressure: [[2, [FP2]]]
  slots: 3
- name: vinsertf128
  operands: [imm, m128, ymm, ymm]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP0]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vinsertf128, vinserti128]
  operands: [imm, xmm, ymm, ymm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vinsertps, vpalignr, vshufpd, vshufps]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [m128, xmm, xmm]
  latency: 8
  port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vmaskmovpd, vpmaskmovq]
  operands: [xmm, xmm, m128]
  latency: 1
  port_pressure: [[4, [FP4, FP5]], [4, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 10
- name: [vmaskmovpd, vpmaskmovq]
  operands: [ymm, ymm, m256]
  latency: 1
  port_pressure: [[6, [FP4, FP5]], [6, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 18
- name: [vmaskmovps, vpmaskmovd]
  operands: [xmm, xmm, m128]
  latency: 1
  port_pressure: [[6, [FP4, FP5]], [6, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 18
- name: [vmaskmovps, vpmaskmovd]
  operands: [ymm, ymm, m256]
  latency: 1
  port_pressure: [[12, [FP4, FP5]], [12, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
  slots: 42
- name: [vmaxpd, vmaxps, vmaxsd, vmaxss, vminpd, vminps, vminsd, vminss, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb,
    vpavgw, vpcmpeqq, vpsignb, vpsignd, vpsignw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vmaxpd, vmaxps, vminpd, vminps, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqq, vpsignb,
    vpsignd, vpsignw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vmovapd, vmovaps, vmovdqa, vmovdqu, vmovupd, vmovups]
  operands: [ymm, ymm]
  latency: 0
  port_pressure: []
- name: vmovd
  operands: [xmm, r32]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [m256, ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vmovhlps, vmovlhps, vmovsd, vmovss, vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb, vpsllvd, vpsllvq,
    vpsravd, vpsrlvd, vpsrlvq, vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq,
    vpunpcklwd, vunpckhpd, vunpckhps, vunpcklpd, vunpcklps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vmovhpd, vmovhps, vmovlpd, vmovlps]
  operands: [m64, xmm, xmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vmovmskpd, vmovmskps, vpmovmskb]
  operands: [xmm|ymm, r32|r64]
  latency: 1
  port_pressure: [[1, [FP2]]]
- name: vmovq
  operands: [xmm, r64]
  latency: 1
  port_pressure: [[2, [FP4, FP5]]]
- name: vmpsadbw
  operands: [imm, xmm, xmm, xmm]
  latency: 4
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
  slots: 4
- name: vmpsadbw
  operands: [imm, ymm, ymm, ymm]
  latency: 4
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
  slots: 3
- name: [vmulpd, vmulps, vmulsd, vmulss, vrcpss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP1]]]
- name: [vmulpd, vmulps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP0, FP1]]]
- name: [vpabsb, vpabsd, vpabsw]
  operands: [m256, ymm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpabsb, vpabsd, vpabsw]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb, vpsllvd, vpsllvq, vpsravd, vpsrlvd, vpsrlvq, vpunpckhbw,
    vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd, vunpckhps,
    vunpcklpd, vunpcklps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqq, vpsignb, vpsignd, vpsignw, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw]
  operands: [m128, xmm, xmm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqq, vpsignb, vpsignd, vpsignw, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw]
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpalignr, vshufpd, vshufps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpblendd, vpblendw]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpblendd, vpblendw]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: vpblendvb
  operands: [xmm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP3]]]
- name: vpblendvb
  operands: [ymm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP3]]]
- name: vpbroadcastb
  operands: [m8, ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpbroadcastq
  operands: [m64, xmm|ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpbroadcastw
  operands: [m16, ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpclmulqdq
  operands: [imm, xmm, xmm, xmm]
  latency: 4
  port_pressure: [[4, [FP0, FP1]]]
  slots: 4
- name: vpclmulqdq
  operands: [imm, ymm, ymm, ymm]
  latency: 4
  port_pressure: [[4, [FP0, FP1]]]
  slots: 4
- name: vperm2f128
  operands: [imm, m256, ymm, ymm]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vperm2f128, vperm2i128]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP1]]]
- name: vpermd
  operands: [m256, ymm, ymm]
  latency: 12
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: vpermd
  operands: [ymm, ymm, ymm]
  latency: 5
  port_pressure: [[1, [FP1]]]
  slots: 2
- name: [vpermilpd, vpermilps, vpshufd, vpshufhw, vpshuflw, vpslldq, vpsrldq]
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpermilpd, vpermilps]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpermilpd, vpermilps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP1, FP2]]]
- name: vpermpd
  operands: [imm, m256, ymm]
  latency: 13
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermpd, vpermq]
  operands: [imm, ymm, ymm]
  latency: 6
  port_pressure: [[1, [FP1]]]
  slots: 2
- name: vpermps
  operands: [m256, ymm, ymm]
  latency: 14
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: vpermps
  operands: [ymm, ymm, ymm]
  latency: 7
  port_pressure: [[1, [FP1]]]
  slots: 2
- name: vpermq
  operands: [imm, m256, ymm]
  latency: 13
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0]]]
  slots: 4
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FP0]]]
  slots: 3
- name: vpinsrb
  operands: [imm, m8, xmm, xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpinsrb, vpinsrw]
  operands: [imm, r32|r64, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: vpinsrd
  operands: [imm, m32, xmm, xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpinsrd
  operands: [imm, r32, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: vpinsrq
  operands: [imm, m64, xmm, xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpinsrq
  operands: [imm, r64, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP4, FP5]]]
  slots: 2
- name: vpinsrw
  operands: [imm, m16, xmm, xmm]
  latency: 8
  port_pressure: [[3, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmulld, vpmullw, vpmuludq]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmulld, vpmullw, vpmuludq]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [vpmovsxbd, vpmovsxbq, vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq,
    vpmovzxwd, vpmovzxwq]
  operands: [xmm, ymm]
  latency: 4
  port_pressure: [[3, [FP1, FP2]]]
  slots: 2
- name: vpsadbw
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vpsadbw
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm|xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm|xmm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: vptest
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [FST]]]
  slots: 2
- name: vrcpps
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP0, FP1]]]
- name: [vroundpd, vroundps]
  operands: [imm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vroundsd, vroundss]
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: vrsqrtps
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP1]]]
- name: vrsqrtss
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP1]]]
- name: vsqrtpd
  operands: [ymm, ymm]
  latency: 21
  port_pressure: [[9, [FP1]]]
- name: vsqrtps
  operands: [ymm, ymm]
  latency: 15
  port_pressure: [[5, [FP1]]]
- name: vsqrtsd
  operands: [xmm, xmm, xmm]
  latency: 21
  port_pressure: [[9, [FP1]]]
- name: vsqrtss
  operands: [xmm, xmm, xmm]
  latency: 15
  port_pressure: [[5, [FP1]]]
- name: [vtestpd, vtestps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
  slots: 2
- name: [vtestpd, vtestps]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
  slots: 2
- name: vzeroall
  operands: []
  latency: 10
  port_pressure: [[24, [FP0, FP1, FP2, FP3]]]
  slots: 18
- name: vzeroupper
  operands: []
  latency: 0
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: xadd
  operands: [r16, m16]
  latency: 4
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: xadd
  operands: [r16, r16]
  latency: 0
  port_pressure: [[8, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xadd
  operands: [r32, m32]
  latency: 4
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: xadd
  operands: [r32, r32]
  latency: 0
  port_pressure: [[8, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xadd
  operands: [r64, m64]
  latency: 4
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: xadd
  operands: [r64, r64]
  latency: 0
  port_pressure: [[8, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xadd
  operands: [r8, m8]
  latency: 4
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: xadd
  operands: [r8, r8]
  latency: 0
  port_pressure: [[8, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xchg
  operands: [r16, m16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 5
- name: xchg
  operands: [r16, r16]
  latency: 1
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xchg
  operands: [r32, m32]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: xchg
  operands: [r32, r32]
  latency: 0
  port_pressure: []
  slots: 2
- name: xchg
  operands: [r64, m64]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: xchg
  operands: [r64, r64]
  latency: 0
  port_pressure: []
  slots: 2
- name: xchg
  operands: [r8, m8]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 5
- name: xchg
  operands: [r8, r8]
  latency: 1
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [xrstor, xrstor64]
  operands: [mem]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [xsave, xsave64, xsaveopt, xsaveopt64]
  operands: [mem]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
- name: [xsavec, xsavec64]
  operands: [mem]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
