# Written by `workbench model derive --arch zen4`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for znver4, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: AMD Zen 4
arch_code: zen4
isa: x86
extensions: [base, adx, aes, avx, avx2, avx512bf16, avx512bitalg, avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vbmi2, avx512vl, avx512vnni, avx512vpopcntdq, bmi, bmi2, f16c, fma, gfni, lzcnt, movbe, pclmul, popcnt, rdrnd, rdseed, sha, sse3, sse4.1, sse4.2, sse4a, ssse3, vaes, vpclmulqdq]
ports: [AGU0, AGU1, AGU2, ALU0, ALU1, ALU2, ALU3, BR, FP0, FP1, FP2, FP3, FP4, FP5, FST, LS0, LS1, LS2, LD0, LD1, LD2, ST0, ST1]
store_slots: 0
load_latency: {gpr: 4, k: 7, mm: 7, xmm: 7, ymm: 7, zmm: 7}
load_throughput:
- {dst: k, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
- {dst: mm, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
- {dst: xmm, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
- {dst: ymm, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
- {dst: zmm, port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]}
load_throughput_default: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
store_throughput:
- {src: mm, port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]}
- {src: xmm, port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]}
- {src: ymm, port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]}
- {src: zmm, port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]}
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
- name: [add, and, cmp, or, sub, test, tzcnt, xor]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [add, and, or, sub, xor]
  operands: [r32, m32]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [add, and, blsi, blsmsk, blsr, cmp, lzcnt, or, popcnt, sub, test, xor]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [add, and, or, sub, xor]
  operands: [r64, m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [1, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [1, [ST0, ST1]]]
- name: [add, and, blsi, blsmsk, blsr, cmp, lzcnt, or, popcnt, sub, test, xor]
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
- name: [addpd, addps, addsd, addss, addsubpd, addsubps, cvtdq2pd, cvtdq2ps, cvtpd2ps, cvtps2dq, cvtps2pd, cvtsd2ss,
    cvtss2sd, cvttps2dq, subpd, subps, subsd, subss, vcvtdq2pd, vcvtdq2ps, vcvtneps2bf16, vcvtpd2ps, vcvtph2ps,
    vcvtps2dq, vcvtps2pd, vcvtps2qq, vcvtps2udq, vcvtps2uqq, vcvtqq2pd, vcvttps2dq, vcvttps2qq, vcvttps2udq,
    vcvttps2uqq, vcvtudq2pd, vcvtudq2ps, vcvtuqq2pd, vgetexppd, vgetexpps]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [aesdec, aesdeclast, aesenc, aesenclast, aesimc, rcpps, rcpss, vaesimc, vrcp14pd, vrcp14ps, vrcpps]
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
- name: [andnpd, andnps, andpd, andps, gf2p8mulb, movq, orpd, orps, paddb, paddd, paddq, paddw, pand, pandn, pcmpeqb,
    pcmpeqd, pcmpeqq, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtq, pcmpgtw, pmaxsb, pmaxsd, pmaxsw, pmaxub, pmaxud, pmaxuw,
    pminsb, pminsd, pminsw, pminub, pminud, pminuw, por, psubb, psubd, psubq, psubw, pxor, vmovq, xorpd, xorps]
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
- name: [blendpd, blendps, vpsraq]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [blendvpd, blendvps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [bsf, bsr]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [ALU1]]]
- name: [bsf, bsr]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [ALU1]]]
- name: [bsf, bsr]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [ALU1]]]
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
- name: [bt, tzcnt]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [ALU1, ALU2]]]
- name: [bt, tzcnt]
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
- name: [cmppd, cmpps]
  operands: [imm, m128, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [cmppd, cmpps, cmpsd, cmpss, vprold, vprolq, vprord, vprorq, vpslldq, vpsrldq]
  operands: [imm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [cmpsb, cmpsd, cmpsq, cmpsw, lodsb, lodsd, lodsq, lodsw, scasb, scasd, scasq, scasw]
  operands: []
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: cmpsd
  operands: [imm, m64, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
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
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [40, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
  slots: 26
- name: cmpxchg8b
  operands: [m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [20, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
  slots: 15
- name: [comisd, comiss, ucomisd, ucomiss, vcomisd, vcomiss, vucomisd, vucomiss]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[2, [FP0, FP1]]]
  slots: 2
- name: [cpuid, endbr32, endbr64, f2xm1, fcompp, fcos, fdecstp, fincstp, fnclex, fninit, fpatan, fprem, fprem1, fptan,
    frndint, fscale, fsin, fsincos, fxtract, fyl2x, fyl2xp1, int3, monitorx, mwaitx, rdpkru, rdpru, rdtsc, rdtscp,
    saveprevssp, syscall, ud2, wait, wrpkru, xgetbv]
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
- name: [cvtpd2dq, cvttpd2dq, vcvtpd2dq, vcvtpd2qq, vcvtpd2udq, vcvtpd2uqq, vcvttpd2dq, vcvttpd2qq, vcvttpd2udq,
    vcvttpd2uqq]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
- name: [cvtpd2pi, cvttpd2pi]
  operands: [xmm, mm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
- name: [cvtpi2pd, cvtpi2ps]
  operands: [m64, xmm]
  latency: 10
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [cvtpi2pd, cvtpi2ps]
  operands: [mm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [cvtps2pi, cvttps2pi]
  operands: [xmm, mm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [cvtsd2si, cvttsd2si, vcvtsd2si, vcvtsd2usi, vcvttsd2usi]
  operands: [xmm, r32|r64]
  latency: 1
  port_pressure: [[1, [FP2, FP3]]]
- name: cvtsi2sd
  operands: [m32|m64, xmm]
  latency: 11
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: cvtsi2sd
  operands: [r32|r64, xmm]
  latency: 5
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: cvtsi2ss
  operands: [m32|m64, xmm]
  latency: 10
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: cvtsi2ss
  operands: [r32|r64, xmm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [cvtss2si, cvttss2si, vcvtss2si, vcvtss2usi, vcvttsd2si, vcvttss2si, vcvttss2usi]
  operands: [xmm, r32|r64]
  latency: 5
  port_pressure: [[5, [FP2, FP3]]]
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
  latency: 10
  port_pressure: [[10, [ALU0]]]
  slots: 2
- name: [div, idiv]
  operands: [r32]
  latency: 12
  port_pressure: [[12, [ALU0]]]
  slots: 2
- name: [div, idiv]
  operands: [r64]
  latency: 18
  port_pressure: [[18, [ALU0]]]
  slots: 2
- name: [div, idiv]
  operands: [r8]
  latency: 9
  port_pressure: [[9, [ALU0]]]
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
  latency: 7
  port_pressure: [[6, [FP0, FP1]]]
  slots: 3
- name: dpps
  operands: [imm, xmm, xmm]
  latency: 11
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
- name: [gf2p8affineinvqb, gf2p8affineqb]
  operands: [imm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [haddpd, haddps, hsubpd, hsubps]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[2, [FP2]]]
  slots: 3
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
- name: [incsspd, rdsspd]
  operands: [r32]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [incsspq, rdpid, rdsspq]
  operands: [r64]
  latency: ~
  port_pressure: [[100, [ALU0, ALU1, ALU2, ALU3]]]
- name: [insertps, pshufd, pshufhw, pshuflw, shufpd, shufps, vpermilpd, vpermilps, vpshufd, vpshufhw, vpshuflw, vpslld,
    vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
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
- name: [kaddb, kaddd, kaddq, kaddw, kandb, kandd, kandnb, kandnd, kandnq, kandnw, kandq, kandw, korb, kord, korq, korw,
    kunpckbw, kunpckdq, kunpckwd, kxnorb, kxnord, kxnorq, kxnorw, kxorb, kxord, kxorq, kxorw]
  operands: [k, k, k]
  latency: 1
  port_pressure: [[1, [FP2, FP3]]]
- name: [kmovb, kmovd, kmovw]
  operands: [k, k|r32]
  latency: 1
  port_pressure: [[1, [FP2, FP3]]]
- name: kmovb
  operands: [k, m8]
  latency: 0
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP4, FP5]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: kmovb
  operands: [m8, k]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [kmovb, kmovd, kmovw]
  operands: [r32, k]
  latency: 1
  port_pressure: [[1, [FP4, FP5]]]
- name: kmovd
  operands: [k, m32]
  latency: 0
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP4, FP5]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: kmovd
  operands: [m32, k]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: kmovq
  operands: [k, k|r64]
  latency: 1
  port_pressure: [[1, [FP2, FP3]]]
- name: kmovq
  operands: [k, m64]
  latency: 0
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP4, FP5]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: kmovq
  operands: [m64, k]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: kmovq
  operands: [r64, k]
  latency: 1
  port_pressure: [[1, [FP4, FP5]]]
- name: kmovw
  operands: [k, m16]
  latency: 0
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP4, FP5]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: kmovw
  operands: [m16, k]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [knotb, knotd, knotq, knotw, kortestb, kortestd, kortestq, kortestw, ktestb, ktestd, ktestq, ktestw]
  operands: [k, k]
  latency: 1
  port_pressure: [[1, [FP2, FP3]]]
- name: [kshiftlb, kshiftld, kshiftlq, kshiftlw, kshiftrb, kshiftrd, kshiftrq, kshiftrw]
  operands: [imm, k, k]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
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
- name: [maxpd, maxps, minpd, minps]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [FP0, FP1]]]
- name: [maxsd, minsd]
  operands: [m64, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [maxsd, maxss, minsd, minss, pabsb, pabsd, pabsw, paddsb, paddsw, paddusb, paddusw, pavgb, pavgw, psignb,
    psignd, psignw, pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw, psubsb, psubsw, psubusb, psubusw, vpabsb,
    vpabsd, vpabsq, vpabsw, vpconflictd, vpconflictq, vplzcntd, vplzcntq, vpopcntb, vpopcntd, vpopcntq, vpopcntw]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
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
- name: [movapd, movaps, movdqa, movdqu, movupd, movups, vmovapd, vmovaps, vmovdqa, vmovdqa32, vmovdqa64, vmovdqu,
    vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovupd, vmovups]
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
- name: [movddup, vbroadcasti32x2, vmovddup]
  operands: [m64, xmm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [movddup, movhlps, movlhps, movsd, movshdup, movsldup, movss, pshufb, punpckhbw, punpckhdq, punpckhqdq,
    punpckhwd, punpcklbw, punpckldq, punpcklqdq, punpcklwd, unpckhpd, unpckhps, unpcklpd, unpcklps, vbroadcasti32x2,
    vbroadcastss, vmovddup, vmovshdup, vmovsldup]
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
- name: [movq, pabsb, pabsd, pabsw, paddb, paddd, paddq, paddsb, paddsw, paddusb, paddusw, paddw, pand, pandn, pavgb,
    pavgw, pcmpeqb, pcmpeqd, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsw, pmaxub, pminsw, pminub, por, psignb, psignd,
    psignw, psubb, psubd, psubq, psubsb, psubsw, psubusb, psubusw, psubw, pxor]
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
- name: [mulpd, mulps, mulsd, mulss, phminposuw, vphminposuw]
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
    psubusb, psubusw, vpabsb, vpabsw, vpopcntb, vpopcntw]
  operands: [m128, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [packssdw, packsswb, packuswb, pshufb, pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw, punpckhbw,
    punpckhdq, punpckhwd, punpcklbw, punpckldq, punpcklwd]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [packssdw, packsswb, packusdw, packuswb, pmovsxbd, pmovsxbq, pmovsxbw, pmovsxdq, pmovsxwd, pmovsxwq, pmovzxbd,
    pmovzxbq, pmovzxbw, pmovzxdq, pmovzxwd, pmovzxwq]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: [palignr, pshufw]
  operands: [imm, mm, mm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: palignr
  operands: [imm, xmm, xmm]
  latency: 2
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
  port_pressure: [[3, [FP0, FP1]]]
  slots: 4
- name: [pcmpestri, vpcmpestri]
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[12, [FP0, FP1, FP2, FP3]]]
  slots: 8
- name: [pcmpestrm, vpcmpestrm]
  operands: [imm, xmm, xmm]
  latency: 7
  port_pressure: [[12, [FP0, FP1, FP2, FP3]]]
  slots: 7
- name: [pcmpistri, vpcmpistri]
  operands: [imm, xmm, xmm]
  latency: 2
  port_pressure: [[8, [FP0, FP1, FP2, FP3]]]
  slots: 4
- name: [pcmpistrm, vpcmpistrm]
  operands: [imm, xmm, xmm]
  latency: 7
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
  slots: 3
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
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [m128, xmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [pslldq, psrldq]
  operands: [imm, xmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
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
- name: [roundpd, roundps, roundsd, roundss, vgetmantpd, vgetmantps, vrndscalepd, vrndscaleps, vroundpd, vroundps]
  operands: [imm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [rsqrtps, rsqrtss, vrsqrtps]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [FP1]]]
- name: rstorssp
  operands: [m64]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [3, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]], [2, [ST0, ST1]]]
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
  latency: 5
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [ALU1, ALU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: ud1
  operands: [mem, r32|r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vaddpd, vaddps, vaddsd, vaddss, vaddsubpd, vaddsubps, vcvtne2ps2bf16, vcvtsd2ss, vcvtss2sd, vgetexpsd,
    vgetexpss, vscalefpd, vscalefps, vscalefsd, vscalefss, vsubpd, vsubps, vsubsd, vsubss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vaddpd, vaddps, vaddsubpd, vaddsubps, vscalefpd, vscalefps, vsubpd, vsubps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vaddpd, vaddps, vscalefpd, vscalefps, vsubpd, vsubps]
  operands: [zmm, zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
- name: [vaesdec, vaesdeclast, vaesenc, vaesenclast, vfmadd132pd, vfmadd132ps, vfmadd213pd, vfmadd213ps, vfmadd231pd,
    vfmadd231ps, vfmaddsub132pd, vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps,
    vfmsub132pd, vfmsub132ps, vfmsub213pd, vfmsub213ps, vfmsub231pd, vfmsub231ps, vfmsubadd132pd, vfmsubadd132ps,
    vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd, vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd213pd,
    vfnmadd213ps, vfnmadd231pd, vfnmadd231ps, vfnmsub132pd, vfnmsub132ps, vfnmsub213pd, vfnmsub213ps, vfnmsub231pd,
    vfnmsub231ps, vrcp14sd, vrcp14ss, vrcpss]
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
- name: [vaesdec, vaesdeclast, vaesenc, vaesenclast]
  operands: [zmm, zmm, zmm]
  latency: 4
  port_pressure: [[1, [FP0, FP1]]]
- name: valignd
  operands: [imm, m256|m32/bcst, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: valignd
  operands: [imm, m512|m32/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [valignd, valignq]
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP1, FP2]]]
- name: [valignd, valignq]
  operands: [imm, xmm, xmm, xmm/k|xmm/kz]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [valignd, valignq]
  operands: [imm, ymm, ymm, ymm]
  latency: 4
  port_pressure: [[2, [FP1, FP2]]]
- name: [valignd, valignq]
  operands: [imm, ymm, ymm, ymm/k|ymm/kz]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [valignd, valignq]
  operands: [imm, zmm, zmm, zmm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: [valignd, valignq]
  operands: [imm, zmm, zmm, zmm/k|zmm/kz]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
- name: valignq
  operands: [imm, m256|m64/bcst, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: valignq
  operands: [imm, m512|m64/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vandnpd, vandnps, vandpd, vandps, vgf2p8mulb, vorpd, vorps, vpaddb, vpaddd, vpaddq, vpaddw, vpand, vpandd,
    vpandn, vpandnd, vpandnq, vpandq, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb, vpminsd, vpminsw,
    vpminub, vpminud, vpminuw, vpmultishiftqb, vpor, vpord, vporq, vpsubb, vpsubd, vpsubq, vpsubw, vpxor, vpxord,
    vpxorq, vxorpd, vxorps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vandnpd, vandnps, vandpd, vandps, vgf2p8mulb, vorpd, vorps, vpaddb, vpaddd, vpaddq, vpaddw, vpand, vpandd,
    vpandn, vpandnd, vpandnq, vpandq, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb, vpminsd, vpminsw,
    vpminub, vpminud, vpminuw, vpmultishiftqb, vpor, vpord, vporq, vpsubb, vpsubd, vpsubq, vpsubw, vpxor, vpxord,
    vpxorq, vxorpd, vxorps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vandnpd, vandnps, vandpd, vandps, vgf2p8mulb, vorpd, vorps, vpaddb, vpaddd, vpaddq, vpaddsb, vpaddsw, vpaddusb,
    vpaddusw, vpaddw, vpandd, vpandnd, vpandnq, vpandq, vpavgb, vpavgw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud,
    vpmaxuw, vpminsb, vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpmultishiftqb, vpord, vporq, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw, vpxord, vpxorq, vxorpd, vxorps]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: [vblendmpd, vblendmps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vblendmpd, vblendmps, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqq, vpsignb, vpsignd,
    vpsignw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vblendmpd, vblendmps]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP0, FP1]]]
- name: [vblendpd, vblendps]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vblendpd, vblendps]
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
- name: [vbroadcastf32x2, vbroadcasti32x2]
  operands: [m64, ymm|zmm]
  latency: 7
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vbroadcastf32x2, vbroadcasti32x2]
  operands: [xmm, ymm|zmm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: [vbroadcastf32x4, vbroadcastf64x2, vbroadcasti32x4, vbroadcasti64x2]
  operands: [m128, ymm|zmm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vbroadcastf32x8, vbroadcastf64x4, vbroadcasti32x8, vbroadcasti64x4]
  operands: [m256, zmm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vbroadcastsd
  operands: [m64, ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vbroadcastsd
  operands: [m64, zmm|ymm/k|ymm/kz]
  latency: 9
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: vbroadcastsd
  operands: [xmm, ymm|zmm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vbroadcastss, vpbroadcastd]
  operands: [m32, xmm|ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vbroadcastss
  operands: [m32, zmm|xmm/k|ymm/k|xmm/kz|ymm/kz]
  latency: 9
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: vbroadcastss
  operands: [xmm, ymm|zmm|xmm/k|xmm/kz]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vcmppd, vcmpps]
  operands: [imm, m128, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vcmppd, vcmpps]
  operands: [imm, xmm, xmm, k]
  latency: 2
  port_pressure: [[1, [FP0, FP1]]]
- name: [vcmppd, vcmpps, vfixupimmpd, vfixupimmps, vpshldd, vpshldq, vpshldw, vpshrdd, vpshrdq, vpshrdw, vrangepd,
    vrangeps, vrangesd, vrangess]
  operands: [imm, xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vcmppd, vcmpps]
  operands: [imm, ymm, ymm, k|ymm]
  latency: 2
  port_pressure: [[1, [FP0, FP1]]]
- name: [vcmppd, vcmpps]
  operands: [imm, zmm, zmm, k]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: vcmpsd
  operands: [imm, m64, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vcmpsd, vcmpss]
  operands: [imm, xmm, xmm, k|xmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vcompresspd, vcompressps, vpcompressb, vpcompressd, vpcompressq, vpcompressw]
  operands: [xmm, m128]
  latency: 2
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vcompresspd, vcompressps, vpcompressb, vpcompressd, vpcompressq, vpcompressw]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP1, FP2]]]
- name: [vcompresspd, vcompressps, vpcompressb, vpcompressd, vpcompressq, vpcompressw]
  operands: [ymm, m256]
  latency: 4
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vcompresspd, vcompressps, vpcompressb, vpcompressd, vpcompressq, vpcompressw, vpexpandb, vpexpandw]
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[2, [FP1, FP2]]]
- name: [vcompresspd, vcompressps, vpcompressb, vpcompressd, vpcompressq, vpcompressw]
  operands: [zmm, m512]
  latency: 5
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vcompresspd, vcompressps, vpcompressb, vpcompressd, vpcompressq, vpcompressw, vpexpandb, vpexpandw]
  operands: [zmm, zmm]
  latency: 5
  port_pressure: [[2, [FP1, FP2]]]
- name: [vcvtdq2pd, vcvtudq2pd]
  operands: [xmm, ymm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtdq2pd, vcvtph2ps, vcvtudq2pd]
  operands: [ymm, zmm]
  latency: 4
  port_pressure: [[4, [FP2, FP3]]]
  slots: 4
- name: [vcvtdq2ps, vcvtudq2ps, vgetexppd, vgetexpps]
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vcvtdq2ps, vcvtudq2ps]
  operands: [zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: vcvtne2ps2bf16
  operands: [ymm, ymm, ymm]
  latency: 6
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: vcvtne2ps2bf16
  operands: [zmm, zmm, zmm]
  latency: 6
  port_pressure: [[4, [FP2, FP3]]]
  slots: 4
- name: [vcvtneps2bf16, vcvtpd2ps]
  operands: [ymm, xmm]
  latency: 6
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtneps2bf16, vcvtpd2ps]
  operands: [zmm, ymm]
  latency: 6
  port_pressure: [[4, [FP2, FP3]]]
  slots: 4
- name: [vcvtpd2dq, vcvtpd2udq, vcvttpd2dq, vcvttpd2udq]
  operands: [ymm, xmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtpd2dq, vcvtpd2udq, vcvttpd2dq, vcvttpd2udq]
  operands: [zmm, ymm]
  latency: 3
  port_pressure: [[4, [FP2, FP3]]]
  slots: 2
- name: [vcvtpd2qq, vcvtpd2uqq, vcvtqq2pd, vcvttpd2qq, vcvttpd2uqq, vcvtuqq2pd]
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtpd2qq, vcvtpd2uqq, vcvttpd2qq, vcvttpd2uqq]
  operands: [zmm, zmm]
  latency: 3
  port_pressure: [[4, [FP2, FP3]]]
  slots: 2
- name: [vcvtph2ps, vcvtps2pd]
  operands: [xmm, ymm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtps2dq, vcvtps2udq, vcvttps2dq, vcvttps2udq]
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[1, [FP2, FP3]]]
- name: [vcvtps2dq, vcvtps2udq, vcvttps2dq, vcvttps2udq]
  operands: [zmm, zmm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: vcvtps2pd
  operands: [ymm, zmm]
  latency: 6
  port_pressure: [[4, [FP2, FP3]]]
  slots: 4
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
- name: vcvtps2ph
  operands: [imm, zmm, ymm]
  latency: 6
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq]
  operands: [xmm, ymm]
  latency: 4
  port_pressure: [[1, [FP2, FP3]]]
- name: [vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq]
  operands: [ymm, zmm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtqq2pd, vcvtuqq2pd]
  operands: [zmm, zmm]
  latency: 4
  port_pressure: [[4, [FP2, FP3]]]
  slots: 4
- name: [vcvtqq2ps, vcvtuqq2ps]
  operands: [xmm|ymm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vcvtqq2ps, vcvtuqq2ps]
  operands: [zmm, ymm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtsi2sd, vcvtusi2sd]
  operands: [m32|m64, xmm, xmm]
  latency: 11
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vcvtsi2sd, vcvtusi2sd]
  operands: [r32|r64, xmm, xmm]
  latency: 5
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: [vcvtsi2ss, vcvtusi2ss]
  operands: [m32|m64, xmm, xmm]
  latency: 10
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vcvtsi2ss, vcvtusi2ss]
  operands: [r32|r64, xmm, xmm]
  latency: 4
  port_pressure: [[2, [FP2, FP3]]]
  slots: 2
- name: vdbpsadbw
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vdbpsadbw
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vdbpsadbw
  operands: [imm, zmm, zmm, zmm]
  latency: 4
  port_pressure: [[4, [FP0, FP1, FP2, FP3]]]
- name: [vdivpd, vdivsd]
  operands: [xmm, xmm, xmm]
  latency: 13
  port_pressure: [[5, [FP1]]]
- name: vdivpd
  operands: [ymm, ymm, ymm]
  latency: 13
  port_pressure: [[5, [FP1]]]
- name: vdivpd
  operands: [zmm, zmm, zmm]
  latency: 13
  port_pressure: [[10, [FP1]]]
- name: [vdivps, vdivss]
  operands: [xmm, xmm, xmm]
  latency: 11
  port_pressure: [[3, [FP1]]]
- name: vdivps
  operands: [ymm, ymm, ymm]
  latency: 11
  port_pressure: [[3, [FP1]]]
- name: vdivps
  operands: [zmm, zmm, zmm]
  latency: 11
  port_pressure: [[6, [FP1]]]
- name: vdpbf16ps
  operands: [m128|m32/bcst, xmm, xmm]
  latency: 11
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vdpbf16ps
  operands: [m256|m32/bcst, ymm, ymm]
  latency: 11
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vdpbf16ps
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 11
  port_pressure: [[2, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vdpbf16ps
  operands: [xmm, xmm, xmm]
  latency: 6
  port_pressure: [[6, [FP2, FP3]]]
  slots: 2
- name: vdpbf16ps
  operands: [ymm, ymm, ymm]
  latency: 6
  port_pressure: [[6, [FP2, FP3]]]
  slots: 2
- name: vdpbf16ps
  operands: [zmm, zmm, zmm]
  latency: 6
  port_pressure: [[6, [FP2, FP3]]]
  slots: 2
- name: vdppd
  operands: [imm, xmm, xmm, xmm]
  latency: 7
  port_pressure: [[6, [FP0, FP1]]]
  slots: 3
- name: vdpps
  operands: [imm, xmm, xmm, xmm]
  latency: 11
  port_pressure: [[8, [FP0, FP1]]]
  slots: 8
- name: vdpps
  operands: [imm, ymm, ymm, ymm]
  latency: 11
  port_pressure: [[8, [FP0, FP1]]]
  slots: 7
- name: [verr, verw]
  operands: [m16]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vexpandpd, vexpandps, vpexpandb, vpexpandd, vpexpandq, vpexpandw]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
  slots: 2
- name: [vexpandpd, vexpandps, vpexpandd, vpexpandq]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
  slots: 2
- name: [vexpandpd, vexpandps, vpexpandd, vpexpandq]
  operands: [zmm, zmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
  slots: 2
- name: [vextractf128, vextracti128]
  operands: [imm, ymm, xmm]
  latency: 4
  port_pressure: [[1, [FP0]]]
- name: [vextractf32x4, vextractf64x2]
  operands: [imm, ymm|zmm, m128]
  latency: 2
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
- name: [vextractf32x4, vextractf64x2]
  operands: [imm, ymm|zmm, xmm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vextractf32x8, vextractf64x4]
  operands: [imm, zmm, m256]
  latency: 2
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
- name: [vextractf32x8, vextractf64x4]
  operands: [imm, zmm, ymm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vextracti32x4, vextracti64x2]
  operands: [imm, ymm|zmm, m128]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
- name: [vextracti32x4, vextracti64x2]
  operands: [imm, ymm|zmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: [vextracti32x8, vextracti64x4]
  operands: [imm, zmm, m256]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
- name: [vextracti32x8, vextracti64x4]
  operands: [imm, zmm, ymm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: [vfixupimmpd, vrangepd]
  operands: [imm, m128|m64/bcst, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vfixupimmpd, vrangepd]
  operands: [imm, m256|m64/bcst, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vfixupimmpd
  operands: [imm, m512|m64/bcst, zmm, zmm/k|zmm/kz]
  latency: 9
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vfixupimmpd, vfixupimmps, vpshldd, vpshldq, vpshldw, vpshrdd, vpshrdq, vpshrdw, vrangepd, vrangeps]
  operands: [imm, ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vfixupimmpd, vfixupimmps]
  operands: [imm, zmm, zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
- name: [vfixupimmpd, vfixupimmps]
  operands: [imm, zmm, zmm, zmm/k|zmm/kz]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vfixupimmps, vrangeps]
  operands: [imm, m128|m32/bcst, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vfixupimmps, vrangeps]
  operands: [imm, m256|m32/bcst, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vfixupimmps
  operands: [imm, m512|m32/bcst, zmm, zmm/k|zmm/kz]
  latency: 9
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vfixupimmsd
  operands: [imm, m64, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vfixupimmsd, vfixupimmss, vgetmantsd, vgetmantss, vrndscalesd, vrndscaless, vroundsd, vroundss]
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vfixupimmsd, vfixupimmss]
  operands: [imm, xmm, xmm, xmm/k|xmm/kz]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: vfixupimmss
  operands: [imm, m32, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vfmadd132pd, vfmadd132ps, vfmadd213pd, vfmadd213ps, vfmadd231pd, vfmadd231ps, vfmaddsub132pd, vfmaddsub132ps,
    vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd, vfmsub132ps, vfmsub213pd, vfmsub213ps,
    vfmsub231pd, vfmsub231ps, vfmsubadd132pd, vfmsubadd132ps, vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd,
    vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd213pd, vfnmadd213ps, vfnmadd231pd, vfnmadd231ps, vfnmsub132pd,
    vfnmsub132ps, vfnmsub213pd, vfnmsub213ps, vfnmsub231pd, vfnmsub231ps]
  operands: [zmm, zmm, zmm]
  latency: 4
  port_pressure: [[2, [FP0, FP1]]]
- name: [vfmadd132sd, vfmadd132ss, vfmadd213sd, vfmadd213ss, vfmadd231sd, vfmadd231ss, vfmsub132sd, vfmsub132ss,
    vfmsub213sd, vfmsub213ss, vfmsub231sd, vfmsub231ss, vfnmadd132sd, vfnmadd132ss, vfnmadd213sd, vfnmadd213ss,
    vfnmadd231sd, vfnmadd231ss, vfnmsub132sd, vfnmsub132ss, vfnmsub213sd, vfnmsub213ss, vfnmsub231sd, vfnmsub231ss]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[2, [FP0, FP1]]]
- name: vfmsub231ss
  operands: [xmm, xmm, xmm/kz]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vfpclasspd, vfpclassps]
  operands: [imm, xmm|ymm, k]
  latency: 2
  port_pressure: [[1, [FP0, FP1]]]
- name: [vfpclasspd, vfpclassps]
  operands: [imm, zmm, k]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vfpclasssd, vfpclassss]
  operands: [imm, xmm, k]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vgatherdpd, vpgatherdq]
  operands: [m64/xmm, xmm/k|ymm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdpd, vpgatherdq]
  operands: [m64/ymm, zmm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdpd, vgatherqpd, vpgatherdq, vpgatherqq]
  operands: [xmm, m64/xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdpd, vpgatherdq]
  operands: [ymm, m64/xmm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdps, vpgatherdd]
  operands: [m32/xmm, xmm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdps, vpgatherdd]
  operands: [m32/ymm, ymm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherdps, vpgatherdd]
  operands: [m32/zmm, zmm/k]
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
  operands: [m64/xmm, xmm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqpd, vpgatherqq]
  operands: [m64/ymm, ymm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqpd, vpgatherqq]
  operands: [m64/zmm, zmm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqpd, vpgatherqq]
  operands: [ymm, m64/ymm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqps, vpgatherqd]
  operands: [m32/xmm|m32/ymm, xmm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqps, vpgatherqd]
  operands: [m32/zmm, ymm/k]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgatherqps, vpgatherqd]
  operands: [xmm, m32/xmm|m32/ymm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vgetexppd, vgetexpps]
  operands: [zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
- name: [vgetmantpd, vgetmantps, vreducepd, vreduceps, vrndscalepd, vrndscaleps, vroundpd, vroundps]
  operands: [imm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP2, FP3]]]
- name: [vgetmantpd, vgetmantps, vrndscalepd, vrndscaleps]
  operands: [imm, zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP2, FP3]]]
- name: [vgf2p8affineinvqb, vgf2p8affineqb]
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [vgf2p8affineinvqb, vgf2p8affineqb]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [vgf2p8affineinvqb, vgf2p8affineqb]
  operands: [imm, zmm, zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP0, FP3]]]
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[2, [FP2]]]
  slots: 3
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[2, [FP2]]]
  slots: 3
- name: vinsertf128
  operands: [imm, m128, ymm, ymm]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP0]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vinsertf128, vinsertf32x4, vinsertf64x2]
  operands: [imm, xmm, ymm, ymm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vinsertf32x4, vinsertf64x2]
  operands: [imm, xmm, zmm, zmm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vinsertf32x8, vinsertf64x4]
  operands: [imm, ymm, zmm, zmm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vinserti128, vinserti32x4, vinserti64x2]
  operands: [imm, xmm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: [vinserti32x4, vinserti64x2]
  operands: [imm, xmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: [vinserti32x8, vinserti64x4]
  operands: [imm, ymm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: [vinsertps, vshufpd, vshufps]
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
- name: [vmaxpd, vminpd]
  operands: [m128|m64/bcst, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vmaxpd, vminpd]
  operands: [m256|m64/bcst, ymm, ymm/k|ymm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vmaxpd, vmaxps, vminpd, vminps]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[1, [FP0, FP1]]]
- name: [vmaxpd, vminpd, vpshldvd, vpshldvq, vpshldvw, vpshrdvd, vpshrdvq, vpshrdvw, vpshufb]
  operands: [xmm, xmm, xmm/k|xmm/kz]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vmaxpd, vmaxps, vminpd, vminps]
  operands: [ymm, ymm, ymm]
  latency: 2
  port_pressure: [[1, [FP0, FP1]]]
- name: [vmaxpd, vminpd, vpshldvd, vpshldvq, vpshldvw, vpshrdvd, vpshrdvq, vpshrdvw]
  operands: [ymm, ymm, ymm/k|ymm/kz]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vmaxpd, vmaxps, vminpd, vminps, vpmaxsq, vpmaxuq, vpminsq, vpminuq, vprolvd, vprolvq, vprorvd, vprorvq,
    vpshufb]
  operands: [zmm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vmaxsd, vminsd]
  operands: [m64, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vmaxsd, vmaxss, vminsd, vminss, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqq, vpmaxsq,
    vpmaxuq, vpminsq, vpminuq, vprolvd, vprolvq, vprorvd, vprorvq, vpsignb, vpsignd, vpsignw, vpslld, vpsllq, vpsllw,
    vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vmovapd, vmovaps, vmovdqa, vmovdqa32, vmovdqa64, vmovdqu, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovupd,
    vmovups]
  operands: [ymm, ymm]
  latency: 0
  port_pressure: []
- name: [vmovapd, vmovaps, vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovupd, vmovups]
  operands: [zmm, zmm]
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
  operands: [m512, zmm]
  latency: 7
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vmovddup
  operands: [xmm, xmm/k|xmm/kz]
  latency: 2
  port_pressure: [[2, [FP1, FP2]]]
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: vmovddup
  operands: [ymm, ymm/k|ymm/kz]
  latency: 2
  port_pressure: [[2, [FP1, FP2]]]
- name: vmovddup
  operands: [zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP1, FP2]]]
- name: [vmovhlps, vmovlhps, vmovsd, vmovss, vpshufb, vpsllvd, vpsllvq, vpsllvw, vpsravd, vpsravq, vpsravw, vpsrlvd,
    vpsrlvq, vpsrlvw, vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd,
    vunpckhpd, vunpckhps, vunpcklpd, vunpcklps]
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
- name: vmovsd
  operands: [m64, xmm/k]
  latency: 8
  port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vmovsd
  operands: [xmm, m64/k]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
- name: [vmovshdup, vmovsldup]
  operands: [zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
- name: vmovss
  operands: [m32, xmm/k]
  latency: 8
  port_pressure: [[1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vmovss
  operands: [xmm, m32/k]
  latency: 1
  port_pressure: [[1, [FP4, FP5]], [1, [FST]], [1, [LS0, LS1, LS2]], [1, [ST0, ST1]]]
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
- name: [vmulpd, vmulps, vmulsd, vmulss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP1]]]
- name: [vmulpd, vmulps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP0, FP1]]]
- name: [vmulpd, vmulps]
  operands: [zmm, zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP0, FP1]]]
- name: [vpabsb, vpabsw]
  operands: [m256, ymm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpabsb, vpabsd, vpabsw]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vpabsb, vpabsd, vpabsw]
  operands: [ymm, ymm/k|ymm/kz]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpabsb, vpabsd, vpabsq, vpabsw, vpopcntb, vpopcntd, vpopcntq, vpopcntw]
  operands: [zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: [vpabsd, vpconflictd, vpopcntd]
  operands: [m128|m32/bcst, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpabsd, vpconflictd]
  operands: [m256|m32/bcst, ymm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpabsq, vpconflictq, vpopcntq]
  operands: [m128|m64/bcst, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpabsq, vpopcntb, vpopcntd, vpopcntq, vpopcntw]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb]
  operands: [ymm, ymm, ymm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb]
  operands: [zmm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqq, vpsignb, vpsignd, vpsignw, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw]
  operands: [m128, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqq, vpsignb, vpsignd, vpsignw, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw]
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [ymm, ymm, ymm/k|ymm/kz]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: vpalignr
  operands: [imm, xmm, xmm, xmm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: vpalignr
  operands: [imm, ymm, ymm, ymm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: vpalignr
  operands: [imm, zmm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpblendd, vpblendw, vpternlogd, vpternlogq]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpblendd, vpblendw, vpternlogd, vpternlogq]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpblendmb, vpblendmd, vpblendmq, vpblendmw]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP3]]]
- name: [vpblendmb, vpblendmd, vpblendmq, vpblendmw]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP3]]]
- name: [vpblendmb, vpblendmd, vpblendmq, vpblendmw]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP0, FP3]]]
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
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpbroadcastb
  operands: [m8, ymm/k|ymm/kz]
  latency: 8
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpbroadcastb, vpbroadcastd, vpbroadcastw]
  operands: [r32|xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpbroadcastb, vpbroadcastd, vpbroadcastw]
  operands: [r32|xmm, ymm|zmm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: vpbroadcastd
  operands: [m32, zmm|ymm/k|ymm/kz]
  latency: 7
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpbroadcastmb2q, vpbroadcastmw2d]
  operands: [k, xmm|ymm|zmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: vpbroadcastq
  operands: [m64, xmm|ymm]
  latency: 7
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpbroadcastq
  operands: [m64, zmm|ymm/k|ymm/kz]
  latency: 7
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpbroadcastq
  operands: [r64|xmm, xmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: vpbroadcastq
  operands: [r64|xmm, ymm|zmm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: vpbroadcastw
  operands: [m16, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpbroadcastw
  operands: [m16, ymm/k|ymm/kz]
  latency: 8
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpclmulqdq
  operands: [imm, xmm, xmm, xmm]
  latency: 4
  port_pressure: [[3, [FP0, FP1]]]
  slots: 4
- name: vpclmulqdq
  operands: [imm, ymm, ymm, ymm]
  latency: 4
  port_pressure: [[3, [FP0, FP1]]]
  slots: 4
- name: vpclmulqdq
  operands: [imm, zmm, zmm, zmm]
  latency: 4
  port_pressure: [[3, [FP0, FP1]]]
  slots: 4
- name: [vpcmpb, vpcmpd, vpcmpq, vpcmpub, vpcmpud, vpcmpuq, vpcmpuw, vpcmpw]
  operands: [imm, xmm, xmm, k]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpb, vpcmpd, vpcmpq, vpcmpub, vpcmpud, vpcmpuq, vpcmpuw, vpcmpw]
  operands: [imm, ymm, ymm, k]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpb, vpcmpd, vpcmpq, vpcmpub, vpcmpud, vpcmpuq, vpcmpuw, vpcmpw]
  operands: [imm, zmm, zmm, k]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpeqb, vpcmpeqd, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw]
  operands: [xmm, xmm, k|xmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpeqb, vpcmpeqd, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw]
  operands: [ymm, ymm, k|ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpeqb, vpcmpeqd, vpcmpeqq, vpcmpeqw, vptestmb, vptestmd, vptestmq, vptestmw, vptestnmb, vptestnmd,
    vptestnmq, vptestnmw]
  operands: [zmm, zmm, k]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpeqq, vptestmb, vptestmd, vptestmq, vptestmw, vptestnmb, vptestnmd, vptestnmq, vptestnmw]
  operands: [xmm, xmm, k]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: vpcmpeqq
  operands: [ymm, ymm, k]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpgtb, vpcmpgtw]
  operands: [m512, zmm, k]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw]
  operands: [zmm, zmm, k]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw]
  operands: [zmm, zmm, k/k]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vpcmpgtd
  operands: [m512|m32/bcst, zmm, k]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpcmpgtq
  operands: [m512|m64/bcst, zmm, k]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpconflictd
  operands: [m512|m32/bcst, zmm]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpconflictd, vpconflictq]
  operands: [ymm, ymm]
  latency: 6
  port_pressure: [[2, [FP0, FP1]], [2, [FP1, FP2]], [2, [FP2, FP3]]]
  slots: 4
- name: [vpconflictd, vpconflictq]
  operands: [zmm, zmm]
  latency: 6
  port_pressure: [[2, [FP0, FP1]], [2, [FP1, FP2]], [2, [FP2, FP3]]]
  slots: 4
- name: vpconflictq
  operands: [m256|m64/bcst, ymm]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpconflictq
  operands: [m512|m64/bcst, zmm]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds]
  operands: [m128|m32/bcst, xmm, xmm]
  latency: 11
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds]
  operands: [m256|m32/bcst, ymm, ymm]
  latency: 11
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds]
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 11
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds, vpmadd52huq, vpmadd52luq]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[4, [FP0, FP1]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds, vpmadd52huq, vpmadd52luq]
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[4, [FP0, FP1]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds, vpmadd52huq, vpmadd52luq]
  operands: [zmm, zmm, zmm]
  latency: 4
  port_pressure: [[4, [FP0, FP1]]]
- name: vperm2f128
  operands: [imm, m256, ymm, ymm]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vperm2f128, vperm2i128]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP1]]]
- name: [vpermb, vpermw]
  operands: [m128, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermb, vpermi2b, vpermi2w, vpermt2b, vpermt2w, vpermw]
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermb, vpermi2b, vpermi2w, vpermt2b, vpermt2w, vpermw]
  operands: [m512, zmm, zmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermb, vpermw]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpermb, vpermi2b, vpermi2d, vpermi2pd, vpermi2ps, vpermi2q, vpermi2w, vpermpd, vpermq, vpermt2b, vpermt2d,
    vpermt2pd, vpermt2ps, vpermt2q, vpermt2w, vpermw]
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpermb, vpermd, vpermi2b, vpermi2d, vpermi2pd, vpermi2ps, vpermi2q, vpermi2w, vpermpd, vpermps, vpermt2b,
    vpermt2d, vpermt2pd, vpermt2ps, vpermt2q, vpermt2w, vpermw]
  operands: [zmm, zmm, zmm]
  latency: 5
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpermd, vpermps]
  operands: [m256, ymm, ymm]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpermd
  operands: [m256, ymm, ymm/k|ymm/kz]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: vpermd
  operands: [m32/bcst, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermd, vpermi2d, vpermt2d]
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermd, vpermps]
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [FP1]]]
- name: [vpermd, vpermps]
  operands: [ymm, ymm, ymm/k|ymm/kz]
  latency: 4
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpermi2b, vpermi2w, vpermt2b, vpermt2w]
  operands: [m128, xmm, xmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermi2b, vpermi2d, vpermi2pd, vpermi2ps, vpermi2q, vpermi2w, vpermt2b, vpermt2d, vpermt2pd, vpermt2ps,
    vpermt2q, vpermt2w]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpermi2d, vpermt2d]
  operands: [m128|m32/bcst, xmm, xmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermi2d, vpermt2d]
  operands: [m256|m32/bcst, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermi2pd, vpermt2pd]
  operands: [m128|m64/bcst, xmm, xmm]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermi2pd, vpermpd, vpermt2pd]
  operands: [m256|m64/bcst, ymm, ymm]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermi2pd, vpermpd, vpermt2pd]
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermi2ps, vpermt2ps]
  operands: [m128|m32/bcst, xmm, xmm]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermi2ps, vpermt2ps]
  operands: [m256|m32/bcst, ymm, ymm]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermi2ps, vpermps, vpermt2ps]
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermi2q, vpermt2q]
  operands: [m128|m64/bcst, xmm, xmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermi2q, vpermq, vpermt2q]
  operands: [m256|m64/bcst, ymm, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermi2q, vpermt2q]
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpermilpd, vpermilps, vpshufd, vpshufhw, vpshuflw, vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq,
    vpsrlw]
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpermilpd, vpermilps, vpshufd, vpshufhw, vpshuflw]
  operands: [imm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
- name: vpermilpd
  operands: [m128|m64/bcst, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpermilpd, vprolvq, vprorvq]
  operands: [m256|m64/bcst, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpermilpd
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpermilpd, vpermilps]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpermilpd, vpermilps]
  operands: [xmm, xmm, xmm/k|xmm/kz]
  latency: 2
  port_pressure: [[2, [FP1, FP2, FP3]]]
- name: [vpermilpd, vpermilps]
  operands: [ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FP1, FP2, FP3]]]
- name: [vpermilpd, vpermilps]
  operands: [zmm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP1, FP2, FP3]]]
- name: vpermilps
  operands: [m128|m32/bcst, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpermilps, vprolvd, vprorvd]
  operands: [m256|m32/bcst, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpermilps
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpermpd, vpermq]
  operands: [imm, m256, ymm]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [1, [FP1]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpermpd
  operands: [imm, m256, ymm/k|ymm/kz]
  latency: 9
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: [vpermpd, vpermq]
  operands: [imm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [FP1]]]
- name: vpermpd
  operands: [imm, ymm, ymm/k|ymm/kz]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: vpermpd
  operands: [imm, zmm, zmm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: vpermps
  operands: [m256, ymm, ymm/k|ymm/kz]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: vpermps
  operands: [m32/bcst, ymm, ymm]
  latency: 14
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 3
- name: vpermq
  operands: [imm, m256, ymm/k|ymm/kz]
  latency: 8
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpermq
  operands: [imm, m64/bcst, ymm]
  latency: 8
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpermq
  operands: [imm, ymm, ymm/k|ymm/kz]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: vpermq
  operands: [imm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [FP1]]]
- name: vpermq
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
  slots: 2
- name: [vpexpandb, vpexpandw]
  operands: [m256, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vpexpandb, vpexpandw]
  operands: [m512, zmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [FP0]]]
  slots: 3
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[3, [FP0]]]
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
- name: [vplzcntd, vplzcntq]
  operands: [m128, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vplzcntd, vplzcntq]
  operands: [m256, ymm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vplzcntd
  operands: [m32/bcst, xmm|ymm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vplzcntd
  operands: [m512|m32/bcst, zmm]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vplzcntd, vplzcntq]
  operands: [ymm, ymm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vplzcntd, vplzcntq]
  operands: [zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: vplzcntq
  operands: [m512|m64/bcst, zmm]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vplzcntq
  operands: [m64/bcst, xmm|ymm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmadd52huq, vpmadd52luq]
  operands: [m128|m64/bcst, xmm, xmm]
  latency: 11
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmadd52huq, vpmadd52luq]
  operands: [m256|m64/bcst, ymm, ymm]
  latency: 11
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmadd52huq, vpmadd52luq]
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 11
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmulld, vpmullq, vpmullw, vpmuludq, vpshldvd,
    vpshldvq, vpshldvw, vpshrdvd, vpshrdvq, vpshrdvw]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmulld, vpmullq, vpmullw, vpmuludq, vpshldvd,
    vpshldvq, vpshldvw, vpshrdvd, vpshrdvq, vpshrdvw]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: [vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmulld, vpmullq, vpmullw, vpmuludq, vpshldvd,
    vpshldvq, vpshldvw, vpshrdvd, vpshrdvq, vpshrdvw]
  operands: [zmm, zmm, zmm]
  latency: 3
  port_pressure: [[2, [FP0, FP3]]]
- name: [vpmaxsq, vpmaxuq, vpminsq, vpminuq]
  operands: [m128|m64/bcst, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmaxsq, vpmaxuq, vpminsq, vpminuq]
  operands: [m256|m64/bcst, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmaxsq, vpmaxuq, vpminsq, vpminuq]
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmaxsq, vpmaxuq, vpminsq, vpminuq, vprolvd, vprolvq, vprorvd, vprorvq, vpshufb]
  operands: [ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vpmovb2m, vpmovd2m, vpmovq2m, vpmovw2m]
  operands: [xmm|ymm|zmm, k]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: [vpmovdb, vpmovqw, vpmovsdb, vpmovsqw, vpmovusdb, vpmovusqw]
  operands: [xmm, m32]
  latency: 2
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovdb, vpmovdw, vpmovqb, vpmovqd, vpmovqw, vpmovsdb, vpmovsdw, vpmovsqb, vpmovsqd, vpmovsqw, vpmovswb,
    vpmovusdb, vpmovusdw, vpmovusqb, vpmovusqd, vpmovusqw, vpmovuswb, vpmovwb]
  operands: [xmm|ymm, xmm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpmovdb, vpmovqw, vpmovsdb, vpmovsqw, vpmovusdb, vpmovusqw]
  operands: [ymm, m64]
  latency: 2
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovdb, vpmovqw, vpmovsdb, vpmovsqw, vpmovusdb, vpmovusqw]
  operands: [zmm, m128]
  latency: 5
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovdb, vpmovqb, vpmovqw, vpmovsdb, vpmovsqb, vpmovsqw, vpmovusdb, vpmovusqb, vpmovusqw]
  operands: [zmm, xmm]
  latency: 5
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpmovdw, vpmovqd, vpmovsdw, vpmovsqd, vpmovswb, vpmovusdw, vpmovusqd, vpmovuswb, vpmovwb]
  operands: [xmm, m64]
  latency: 2
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovdw, vpmovqd, vpmovsdw, vpmovsqd, vpmovswb, vpmovusdw, vpmovusqd, vpmovuswb, vpmovwb]
  operands: [ymm, m128]
  latency: 2
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovdw, vpmovqd, vpmovsdw, vpmovsqd, vpmovswb, vpmovusdw, vpmovusqd, vpmovuswb, vpmovwb]
  operands: [zmm, m256]
  latency: 5
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovdw, vpmovqd, vpmovsdw, vpmovsqd, vpmovswb, vpmovusdw, vpmovusqd, vpmovuswb, vpmovwb]
  operands: [zmm, ymm]
  latency: 5
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpmovm2b, vpmovm2d, vpmovm2q, vpmovm2w]
  operands: [k, xmm|ymm|zmm]
  latency: 0
  port_pressure: []
- name: [vpmovqb, vpmovsqb, vpmovusqb]
  operands: [xmm, m16]
  latency: 2
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovqb, vpmovsqb, vpmovusqb]
  operands: [ymm, m32]
  latency: 2
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovqb, vpmovsqb, vpmovusqb]
  operands: [zmm, m64]
  latency: 5
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovsxbd, vpmovsxwq, vpmovzxbd, vpmovzxwq]
  operands: [m128, zmm]
  latency: 11
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovsxbd, vpmovsxwq, vpmovzxbd, vpmovzxwq]
  operands: [m64, ymm]
  latency: 11
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovsxbd, vpmovsxbq, vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq,
    vpmovzxwd, vpmovzxwq]
  operands: [xmm, xmm|ymm]
  latency: 2
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpmovsxbd, vpmovsxbq, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxwq]
  operands: [xmm, zmm]
  latency: 4
  port_pressure: [[2, [FP1, FP2]]]
- name: [vpmovsxbq, vpmovzxbq]
  operands: [m32, ymm]
  latency: 11
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovsxbq, vpmovzxbq]
  operands: [m64, zmm]
  latency: 11
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovzxbw, vpmovzxdq, vpmovzxwd]
  operands: [m128, ymm]
  latency: 11
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovzxbw, vpmovzxdq, vpmovzxwd]
  operands: [m256, zmm]
  latency: 11
  port_pressure: [[3, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovzxbw, vpmovzxdq, vpmovzxwd]
  operands: [ymm, zmm]
  latency: 4
  port_pressure: [[2, [FP1, FP2]]]
- name: [vprold, vprolq, vprord, vprorq, vpslldq, vpsrldq]
  operands: [imm, m128, xmm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprold, vprolq, vprord, vprorq, vpslldq, vpsrldq]
  operands: [imm, m256, ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprold, vprord]
  operands: [imm, m32/bcst, xmm|ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprold, vprord]
  operands: [imm, m512|m32/bcst, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprold, vprolq, vprord, vprorq, vpslldq, vpsrldq]
  operands: [imm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vprold, vprolq, vprord, vprorq, vpslldq, vpsrldq]
  operands: [imm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vprolq, vprorq]
  operands: [imm, m512|m64/bcst, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprolq, vprorq]
  operands: [imm, m64/bcst, xmm|ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprolvd, vprorvd]
  operands: [m128|m32/bcst, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprolvd, vprorvd]
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: [vprolvq, vprorvq]
  operands: [m128|m64/bcst, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vprolvq, vprorvq]
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
  slots: 2
- name: vpsadbw
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vpsadbw
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vpsadbw
  operands: [zmm, zmm, zmm]
  latency: 4
  port_pressure: [[4, [FP0, FP1, FP2, FP3]]]
- name: [vpscatterdd, vscatterdps]
  operands: [xmm, m32/xmm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterdd, vscatterdps]
  operands: [ymm, m32/ymm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterdd, vscatterdps]
  operands: [zmm, m32/zmm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterdq, vscatterdpd]
  operands: [xmm|ymm, m64/xmm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterdq, vscatterdpd]
  operands: [zmm, m64/ymm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterqd, vscatterqps]
  operands: [xmm, m32/xmm/k|m32/ymm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterqd, vscatterqps]
  operands: [ymm, m32/zmm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterqq, vscatterqpd]
  operands: [xmm, m64/xmm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterqq, vscatterqpd]
  operands: [ymm, m64/ymm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpscatterqq, vscatterqpd]
  operands: [zmm, m64/zmm/k]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: [vpshldd, vpshrdd]
  operands: [imm, m128|m32/bcst, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldd, vpshrdd]
  operands: [imm, m256|m32/bcst, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldd, vpshrdd]
  operands: [imm, m512|m32/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldd, vpshldq, vpshldw, vpshrdd, vpshrdq, vpshrdw, vrangepd, vrangeps]
  operands: [imm, zmm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vpshldq, vpshrdq]
  operands: [imm, m128|m64/bcst, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldq, vpshrdq]
  operands: [imm, m256|m64/bcst, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldq, vpshrdq]
  operands: [imm, m512|m64/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvd, vpshrdvd]
  operands: [m128|m32/bcst, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvd, vpshrdvd]
  operands: [m256|m32/bcst, ymm, ymm/k|ymm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvd, vpshrdvd]
  operands: [m512|m32/bcst, zmm, zmm/k|zmm/kz]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvd, vpshldvq, vpshldvw, vpshrdvd, vpshrdvq, vpshrdvw]
  operands: [zmm, zmm, zmm/k|zmm/kz]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vpshldvq, vpshrdvq]
  operands: [m128|m64/bcst, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvq, vpshrdvq]
  operands: [m256|m64/bcst, ymm, ymm/k|ymm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvq, vpshrdvq]
  operands: [m512|m64/bcst, zmm, zmm/k|zmm/kz]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvw, vpshrdvw]
  operands: [m128, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvw, vpshrdvw]
  operands: [m256, ymm, ymm/k|ymm/kz]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldvw, vpshrdvw]
  operands: [m512, zmm, zmm/k|zmm/kz]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldw, vpshrdw]
  operands: [imm, m128, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldw, vpshrdw]
  operands: [imm, m256, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpshldw, vpshrdw]
  operands: [imm, m512, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpshufb
  operands: [m128, xmm, xmm/k|xmm/kz]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpshufb
  operands: [m256, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpshufb
  operands: [m512, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpshufbitqmb
  operands: [m128, xmm, k]
  latency: 9
  port_pressure: [[1, [FP0, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpshufbitqmb
  operands: [xmm, xmm, k]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: vpshufbitqmb
  operands: [ymm, ymm, k]
  latency: 3
  port_pressure: [[1, [FP0, FP3]]]
- name: vpshufbitqmb
  operands: [zmm, zmm, k]
  latency: 3
  port_pressure: [[2, [FP0, FP3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, m128, xmm/k|xmm/kz]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, m256, ymm/k|ymm/kz]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpslld, vpsrad, vpsrld]
  operands: [imm, m32/bcst, xmm/k|ymm/k|xmm/kz|ymm/kz]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpslld, vpsrad, vpsrld]
  operands: [imm, m512|m32/bcst, zmm]
  latency: 8
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, xmm, xmm/k|xmm/kz]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, ymm, ymm/k|ymm/kz]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, xmm, xmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, ymm, ymm]
  latency: 9
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [FP0, FP1]]]
- name: [vpslldq, vpsrldq]
  operands: [imm, m512, zmm]
  latency: 9
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpsllq, vpsraq, vpsrlq]
  operands: [imm, m512|m64/bcst, zmm]
  latency: 8
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpsllq, vpsrlq]
  operands: [imm, m64/bcst, xmm/k|ymm/k|xmm/kz|ymm/kz]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpsllvd, vpsllvq, vpsllvw, vpsravd, vpsravq, vpsravw, vpsrlvd, vpsrlvq, vpsrlvw, vpunpckhbw, vpunpckhdq,
    vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd, vunpckhps, vunpcklpd,
    vunpcklps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vpsllvd, vpsllvq, vpsllvw, vpsravd, vpsravq, vpsravw, vpsrlvd, vpsrlvq, vpsrlvw]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
  slots: 2
- name: [vpsllw, vpsraw, vpsrlw]
  operands: [imm, m512, zmm]
  latency: 8
  port_pressure: [[2, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpsraq
  operands: [imm, m128, xmm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpsraq
  operands: [imm, m256, ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpsraq
  operands: [imm, m64/bcst, xmm|ymm]
  latency: 8
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpsraq
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP0, FP1]]]
- name: [vpsubb, vpsubw]
  operands: [m512, zmm, zmm]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpsubb, vpsubd, vpsubq, vpsubw]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [FP0, FP1, FP2, FP3]]]
- name: [vpsubb, vpsubd, vpsubq, vpsubw]
  operands: [zmm, zmm, zmm/k|zmm/kz]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vpsubd
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vpsubq
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpternlogd, vpternlogq]
  operands: [imm, zmm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP0, FP1, FP2, FP3]]]
- name: vptest
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]], [1, [FP4, FP5]], [1, [FST]]]
  slots: 2
- name: [vptestmb, vptestmw, vptestnmb, vptestnmw]
  operands: [m128, xmm, k/k]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmb, vptestmw, vptestnmb, vptestnmw]
  operands: [m256, ymm, k]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmb, vptestmw, vptestnmb, vptestnmw]
  operands: [m512, zmm, k/k]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmb, vptestmd, vptestmq, vptestmw, vptestnmb, vptestnmd, vptestnmq, vptestnmw]
  operands: [xmm, xmm, k/k]
  latency: 3
  port_pressure: [[3, [FP0, FP1]]]
- name: [vptestmb, vptestmd, vptestmq, vptestmw, vptestnmb, vptestnmd, vptestnmq, vptestnmw]
  operands: [ymm, ymm, k]
  latency: 4
  port_pressure: [[4, [FP0, FP1]]]
- name: [vptestmb, vptestmd, vptestmq, vptestmw, vptestnmb, vptestnmd, vptestnmq, vptestnmw]
  operands: [zmm, zmm, k/k]
  latency: 5
  port_pressure: [[5, [FP0, FP1]]]
- name: [vptestmd, vptestnmd]
  operands: [m128|m32/bcst, xmm, k/k]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmd, vptestnmd]
  operands: [m256|m32/bcst, ymm, k]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmd, vptestnmd]
  operands: [m512|m32/bcst, zmm, k/k]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmq, vptestnmq]
  operands: [m128|m64/bcst, xmm, k/k]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmq, vptestnmq]
  operands: [m256|m64/bcst, ymm, k]
  latency: 8
  port_pressure: [[1, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vptestmq, vptestnmq]
  operands: [m512|m64/bcst, zmm, k/k]
  latency: 8
  port_pressure: [[2, [FP0, FP1, FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd,
    vunpckhps, vunpcklpd, vunpcklps]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
- name: vrangepd
  operands: [imm, m512|m64/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vrangeps
  operands: [imm, m512|m32/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vrangesd
  operands: [imm, m64, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vrangess
  operands: [imm, m32, xmm, xmm]
  latency: 9
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vrcp14pd, vrcp14ps, vrcpps]
  operands: [ymm, ymm]
  latency: 5
  port_pressure: [[1, [FP0, FP1]]]
- name: [vrcp14pd, vrcp14ps, vrsqrt14pd, vrsqrt14ps]
  operands: [zmm, zmm]
  latency: 5
  port_pressure: [[2, [FP0, FP1]]]
- name: vreducepd
  operands: [imm, m128|m64/bcst, xmm]
  latency: 10
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vreducepd
  operands: [imm, m512|m64/bcst, zmm]
  latency: 10
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vreducepd, vreduceps]
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[6, [FP2, FP3]]]
  slots: 2
- name: [vreducepd, vreduceps]
  operands: [imm, zmm, zmm]
  latency: 6
  port_pressure: [[6, [FP2, FP3]]]
  slots: 2
- name: vreduceps
  operands: [imm, m128|m32/bcst, xmm]
  latency: 10
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vreduceps
  operands: [imm, m512|m32/bcst, zmm]
  latency: 10
  port_pressure: [[2, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vreducesd
  operands: [imm, m64, xmm, xmm]
  latency: 10
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vreducesd, vreducess]
  operands: [imm, xmm, xmm, xmm]
  latency: 6
  port_pressure: [[6, [FP2, FP3]]]
  slots: 2
- name: vreducess
  operands: [imm, m32, xmm, xmm]
  latency: 10
  port_pressure: [[1, [FP2, FP3]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vrsqrt14pd, vrsqrt14ps]
  operands: [m128, xmm]
  latency: 12
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vrsqrt14pd, vrsqrt14ps]
  operands: [m256, ymm]
  latency: 12
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vrsqrt14pd
  operands: [m512|m64/bcst, zmm]
  latency: 12
  port_pressure: [[2, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vrsqrt14pd
  operands: [m64/bcst, xmm|ymm]
  latency: 12
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vrsqrt14pd, vrsqrt14ps]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[2, [FP0, FP1]]]
- name: [vrsqrt14pd, vrsqrt14ps]
  operands: [ymm, ymm]
  latency: 5
  port_pressure: [[2, [FP0, FP1]]]
- name: vrsqrt14ps
  operands: [m32/bcst, xmm|ymm]
  latency: 12
  port_pressure: [[1, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: vrsqrt14ps
  operands: [m512|m32/bcst, zmm]
  latency: 12
  port_pressure: [[2, [FP1]], [1, [FP4, FP5]], [1, [LS0, LS1, LS2]], [1, [LD0, LD1, LD2]]]
- name: [vrsqrt14sd, vrsqrt14ss, vrsqrtss]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FP1]]]
- name: vrsqrtps
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[1, [FP1]]]
- name: [vshuff32x4, vshuff64x2, vshufi32x4, vshufi64x2]
  operands: [imm, ymm, ymm, ymm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vshuff32x4, vshuff64x2, vshufi32x4, vshufi64x2]
  operands: [imm, zmm, zmm, zmm]
  latency: 2
  port_pressure: [[1, [FP1]]]
- name: [vshufpd, vshufps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FP1, FP2]]]
- name: [vshufpd, vshufps]
  operands: [imm, zmm, zmm, zmm]
  latency: 1
  port_pressure: [[2, [FP1, FP2]]]
- name: vsqrtpd
  operands: [ymm, ymm]
  latency: 21
  port_pressure: [[9, [FP1]]]
- name: vsqrtpd
  operands: [zmm, zmm]
  latency: 21
  port_pressure: [[18, [FP1]]]
- name: vsqrtps
  operands: [ymm, ymm]
  latency: 15
  port_pressure: [[5, [FP1]]]
- name: vsqrtps
  operands: [zmm, zmm]
  latency: 15
  port_pressure: [[10, [FP1]]]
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
- name: wrssd
  operands: [r32, m32]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
- name: wrssq
  operands: [r64, m64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1, AGU2]], [100, [ALU0, ALU1, ALU2, ALU3]], [2, [LS0, LS1, LS2]], [2, [ST0, ST1]]]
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
  slots: 2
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
  slots: 2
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
