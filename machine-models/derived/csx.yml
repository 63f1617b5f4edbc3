# Written by `workbench model derive --arch csx`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for cascadelake, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Intel Cascade Lake
arch_code: csx
isa: x86
extensions: [base, adx, aes, avx, avx2, avx512bw, avx512cd, avx512dq, avx512f, avx512vl, avx512vnni, bmi, bmi2, f16c, fma, lzcnt, movbe, pclmul, popcnt, rdrnd, rdseed, sse3, sse4.1, sse4.2, ssse3]
ports: [IDIV, DIV, 0, 1, 2, 3, 4, 5, 6, 7]
store_slots: 1
load_latency: {gpr: 5, k: 7, mm: 5, xmm: 6, ymm: 7, zmm: 7}
load_throughput: []
load_throughput_default: [[1, [2, 3]]]
store_throughput: []
store_throughput_default: [[1, [4]], [1, [2, 3, 7]]]
instruction_forms:
- name: [adc, sbb]
  operands: [imm, m8|m16|m32|m64]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [adc, rol, ror, sar, sbb, shl, shr]
  operands: [imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [adc, sbb]
  operands: [r16, m16]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [adc, bt, btc, btr, bts, cmovae, cmovb, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp, cmovns,
    cmovo, cmovp, cmovs, sbb]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [adc, sbb]
  operands: [r32, m32]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [adc, adcx, adox, bt, btc, btr, bts, cmovae, cmovb, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp,
    cmovns, cmovo, cmovp, cmovs, sbb]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [adc, sbb]
  operands: [r64, m64]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [adc, adcx, adox, bt, btc, btr, bts, cmovae, cmovb, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp,
    cmovns, cmovo, cmovp, cmovs, sbb]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [adc, sbb]
  operands: [r8, m8]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [adc, sbb]
  operands: [r8, r8]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [add, and, cmp, mov, or, sub, test, xor]
  operands: [r8, r8]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [addpd, addps, addsd, addss, addsubpd, addsubps, cvtdq2pd, cvtdq2ps, cvtps2dq, cvttps2dq, maxpd, maxps, maxsd,
    maxss, minpd, minps, minsd, minss, mulpd, mulps, mulsd, mulss, subpd, subps, subsd, subss, vcvtdq2pd, vcvtdq2ps,
    vcvtpd2qq, vcvtpd2uqq, vcvtps2dq, vcvtps2udq, vcvtqq2pd, vcvttpd2qq, vcvttpd2uqq, vcvttps2dq, vcvttps2udq,
    vcvtudq2ps, vcvtuqq2pd]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [aesdec, aesdeclast, aesenc, aesenclast, phminposuw, rcpps, rcpss, rsqrtps, rsqrtss, vphminposuw, vrcp14pd,
    vrcp14ps, vrcpps, vrsqrt14pd, vrsqrt14ps, vrsqrtps]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [0]]]
- name: [aesimc, vaesimc]
  operands: [xmm, xmm]
  latency: 8
  port_pressure: [[2, [0]]]
  slots: 2
- name: [aeskeygenassist, vaeskeygenassist]
  operands: [imm, m128, xmm]
  latency: 26
  port_pressure: [[3, [0]], [1, [2, 3]], [6, [5]], [1, [0, 1, 5]]]
  slots: 10
- name: [aeskeygenassist, vaeskeygenassist]
  operands: [imm, xmm, xmm]
  latency: 20
  port_pressure: [[3, [0]], [6, [5]], [2, [0, 1, 5]]]
  slots: 11
- name: [andn, bzhi]
  operands: [r32, r32, r32]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [andn, bzhi]
  operands: [r64, r64, r64]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [andnpd, andnps, andpd, andps, movapd, movaps, movdqa, movdqu, movq, movupd, movups, orpd, orps, paddb, paddd,
    paddq, paddw, pand, pandn, por, psubb, psubd, psubq, psubw, pxor, vmovapd, vmovaps, vmovdqa, vmovdqa32, vmovdqa64,
    vmovdqu, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovq, vmovupd, vmovups, xorpd, xorps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: bextr
  operands: [r32, r32, r32]
  latency: 2
  port_pressure: [[1, [1, 5]], [1, [0, 6]]]
  slots: 2
- name: bextr
  operands: [r64, r64, r64]
  latency: 2
  port_pressure: [[1, [1, 5]], [1, [0, 6]]]
  slots: 2
- name: [blendpd, blendps]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [blendvpd, blendvps, pblendvb]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [0, 1, 5]]]
  slots: 2
- name: [blsi, blsmsk, blsr]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [blsi, blsmsk, blsr]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [bsf, bsr, imul, lzcnt, popcnt, tzcnt]
  operands: [r16, r16]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [bsf, bsr, imul, lzcnt, popcnt, tzcnt]
  operands: [r32, r32]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [bsf, bsr, crc32, imul, lzcnt, popcnt, tzcnt]
  operands: [r64, r64]
  latency: 3
  port_pressure: [[1, [1]]]
- name: bswap
  operands: [r32]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: bswap
  operands: [r64]
  latency: 2
  port_pressure: [[1, [1, 5]], [1, [0, 6]]]
  slots: 2
- name: [bt, btc, btr, bts]
  operands: [imm, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: bt
  operands: [r16, m16]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: bt
  operands: [r32, m32]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: bt
  operands: [r64, m64]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: [btc, btr, bts]
  operands: [r16, m16]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r32, m32]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r64, m64]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: call
  operands: [label]
  latency: 2
  port_pressure: [[1, [4]], [1, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: call
  operands: [m64]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: call
  operands: [r64]
  latency: 2
  port_pressure: [[1, [4]], [1, [6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: [cbw, cdqe, cmc, cwde, stc, syscall]
  operands: []
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [cdq, cqo, lahf, sahf]
  operands: []
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [clc, nop]
  operands: []
  latency: 1
  port_pressure: []
- name: cld
  operands: []
  latency: 3
  port_pressure: [[1, [6]], [2, [0, 1, 5, 6]]]
  slots: 3
- name: [clflush, clflushopt]
  operands: [m8]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [6]], [1, [0, 1, 5, 6]]]
- name: clwb
  operands: [m8]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: [cmova, cmovbe]
  operands: [r16, r16]
  latency: 2
  port_pressure: [[2, [0, 6]]]
  slots: 2
- name: [cmova, cmovbe]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[2, [0, 6]]]
  slots: 2
- name: [cmova, cmovbe]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[2, [0, 6]]]
  slots: 2
- name: [cmppd, cmpps, cmpsd, cmpss]
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [cmpsb, cmpsd, cmpsq, cmpsw, lodsb, lodsd, lodsq, lodsw]
  operands: []
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: cmpxchg
  operands: [r16, m16]
  latency: 10
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: cmpxchg
  operands: [r16, r16]
  latency: 5
  port_pressure: [[2, [0, 6]], [3, [0, 1, 5, 6]]]
  slots: 5
- name: cmpxchg
  operands: [r32, m32]
  latency: 10
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: cmpxchg
  operands: [r32, r32]
  latency: 5
  port_pressure: [[2, [0, 6]], [3, [0, 1, 5, 6]]]
  slots: 5
- name: cmpxchg
  operands: [r64, m64]
  latency: 10
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: cmpxchg
  operands: [r64, r64]
  latency: 5
  port_pressure: [[2, [0, 6]], [3, [0, 1, 5, 6]]]
  slots: 5
- name: cmpxchg
  operands: [r8, m8]
  latency: 10
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: cmpxchg
  operands: [r8, r8]
  latency: 5
  port_pressure: [[2, [0, 6]], [3, [0, 1, 5, 6]]]
  slots: 5
- name: cmpxchg16b
  operands: [m128]
  latency: 22
  port_pressure: [[2, [0]], [1, [2, 3]], [1, [4]], [4, [5]], [4, [0, 6]], [6, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 17
- name: cmpxchg8b
  operands: [m64]
  latency: 15
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [1, 5]], [4, [0, 6]], [5, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 12
- name: [comisd, comiss, ucomisd, ucomiss, vcomisd, vcomiss, vtestpd, vtestps, vucomisd, vucomiss]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [0]]]
- name: [cpuid, rdtsc]
  operands: []
  latency: 18
  port_pressure: [[1, [5]], [1, [6]], [1, [0, 6]], [5, [0, 1, 5, 6]]]
  slots: 8
- name: crc32
  operands: [r16|r32, r32]
  latency: 3
  port_pressure: [[1, [1]]]
- name: crc32
  operands: [r8, r32|r64]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cvtdq2pd, vcvtdq2pd]
  operands: [m64, xmm]
  latency: 10
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [5]]]
  slots: 2
- name: [cvtpd2dq, cvtpd2ps, cvtps2pd, cvtsd2ss, cvtss2sd, cvttpd2dq, vcvtpd2dq, vcvtpd2ps, vcvtpd2udq, vcvtph2ps,
    vcvtps2pd, vcvtps2qq, vcvtps2uqq, vcvtqq2ps, vcvttpd2dq, vcvttpd2udq, vcvttps2qq, vcvttps2uqq, vcvtudq2pd,
    vcvtuqq2ps]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [cvtpd2pi, cvtps2pi, cvttpd2pi, cvttps2pi]
  operands: [xmm, mm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [cvtpi2pd, cvtps2pd, vcvtph2ps, vcvtps2pd]
  operands: [m64, xmm]
  latency: 9
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: cvtpi2pd
  operands: [mm, xmm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: cvtpi2ps
  operands: [m64, xmm]
  latency: 9
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: cvtpi2ps
  operands: [mm, xmm]
  latency: 6
  port_pressure: [[2, [5]]]
  slots: 2
- name: [cvtps2pi, cvttps2pi]
  operands: [m64, mm]
  latency: 9
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [cvtsd2si, cvttsd2si, vcvtsd2si, vcvtsd2usi, vcvttsd2si, vcvttsd2usi]
  operands: [xmm, r32|r64]
  latency: 6
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: cvtsi2sd
  operands: [m32|m64, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtsi2sd
  operands: [r32|r64, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: cvtsi2ss
  operands: [m32, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtsi2ss
  operands: [m64, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtsi2ss
  operands: [r32, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: cvtsi2ss
  operands: [r64, xmm]
  latency: 6
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: cvtss2sd
  operands: [m32, xmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [cvtss2si, cvttss2si, vcvtss2si, vcvttss2si]
  operands: [m32, r64]
  latency: 11
  port_pressure: [[2, [0, 1]], [1, [2, 3]]]
  slots: 2
- name: [cvtss2si, cvttss2si, vcvtss2si, vcvtss2usi, vcvttss2si, vcvttss2usi]
  operands: [xmm, r32]
  latency: 6
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [cvtss2si, cvttss2si, vcvtss2si, vcvtss2usi, vcvttss2si, vcvttss2usi]
  operands: [xmm, r64]
  latency: 7
  port_pressure: [[1, [0]], [1, [0, 1]], [1, [5]]]
  slots: 3
- name: cwd
  operands: []
  latency: 2
  port_pressure: [[1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [dec, inc, neg, not]
  operands: [r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: div
  operands: [m16|m32|m64]
  latency: 29
  port_pressure: [[10, [IDIV]], [1, [0]], [1, [2, 3]]]
- name: div
  operands: [r16|r32|r64]
  latency: 76
  port_pressure: [[7, [0]], [2, [1]], [8, [5]], [1, [0, 5]], [3, [6]], [11, [0, 1, 5, 6]]]
  slots: 32
- name: [div, idiv]
  operands: [r8]
  latency: 25
  port_pressure: [[10, [IDIV]], [1, [0]]]
- name: [divpd, divsd]
  operands: [xmm, xmm]
  latency: 14
  port_pressure: [[4, [DIV]], [1, [0]]]
- name: [divps, divss]
  operands: [xmm, xmm]
  latency: 11
  port_pressure: [[3, [DIV]], [1, [0]]]
- name: dppd
  operands: [imm, xmm, xmm]
  latency: 9
  port_pressure: [[1, [5]], [2, [0, 1, 5]]]
  slots: 3
- name: dpps
  operands: [imm, m128, xmm]
  latency: 19
  port_pressure: [[3, [0, 1]], [1, [2, 3]], [1, [5]], [1, [0, 6]]]
  slots: 5
- name: dpps
  operands: [imm, xmm, xmm]
  latency: 13
  port_pressure: [[3, [0, 1]], [1, [5]]]
  slots: 4
- name: emms
  operands: []
  latency: 10
  port_pressure: [[9, [0, 5]], [1, [0, 1, 5, 6]]]
  slots: 10
- name: [endbr32, endbr64, f2xm1, fcompp, fcos, fpatan, fprem, fprem1, fptan, frndint, fscale, fsin, fsincos, fxtract,
    fyl2x, fyl2xp1, int3, rdpkru, ud2, wrpkru]
  operands: []
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: enter
  operands: [imm, imm]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [extractps, pextrd, vextractps, vpextrd]
  operands: [imm, xmm, m32]
  latency: 3
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [extractps, pextrb, vextractps, vpextrb, vpextrw]
  operands: [imm, xmm, r32|r64]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [fabs, fchs]
  operands: []
  latency: 1
  port_pressure: [[1, [0]]]
- name: [fadd, fsub, fsubr]
  operands: [m32|m64]
  latency: 10
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [fadd, faddp, fsub, fsubp, fsubr, fsubrp]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [5]]]
- name: fbld
  operands: [m80]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: fbstp
  operands: [m80]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [fcmovb, fcmovbe, fcmove, fcmovnb, fcmovnbe, fcmovne, fcmovnu, fcmovu]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [fcom, fcomp]
  operands: [m32|m64]
  latency: 8
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [fcom, fcomp, fucom, fucomp]
  operands: [st, st]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [fcomi, fcomip, fucomi, fucomip]
  operands: [st, st]
  latency: 2
  port_pressure: [[1, [0]]]
- name: fdecstp
  operands: []
  latency: 2
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: fdiv
  operands: [m32|m64]
  latency: 22
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [fdiv, fdivp]
  operands: [st, st]
  latency: 20
  port_pressure: [[1, [0]]]
- name: fdivr
  operands: [m32|m64]
  latency: 27
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [fdivr, fdivrp]
  operands: [st, st]
  latency: 15
  port_pressure: [[1, [0]]]
- name: [ffree, ffreep]
  operands: [st]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [fiadd, fisub, fisubr]
  operands: [m16|m32]
  latency: 13
  port_pressure: [[1, [2, 3]], [2, [5]]]
  slots: 2
- name: [ficom, ficomp]
  operands: [m16|m32]
  latency: 11
  port_pressure: [[1, [2, 3]], [2, [5]]]
  slots: 2
- name: fidiv
  operands: [m16|m32]
  latency: 25
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [5]]]
  slots: 2
- name: fidivr
  operands: [m16|m32]
  latency: 30
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [5]]]
  slots: 2
- name: fild
  operands: [m16|m32|m64]
  latency: 10
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: fimul
  operands: [m16|m32]
  latency: 14
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [5]]]
  slots: 2
- name: [fincstp, fldz, fnop]
  operands: []
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: fist
  operands: [m16|m32]
  latency: 3
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [fistp, fisttp]
  operands: [m16|m32|m64]
  latency: 3
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: fld
  operands: [m32|m64|m80]
  latency: 8
  port_pressure: [[1, [2, 3]]]
- name: [fld, fst, fstp, fstpnce]
  operands: [st]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [fld1, fldl2e, fldl2t, fldlg2, fldln2, fldpi]
  operands: []
  latency: 1
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: fldcw
  operands: [m16]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [0, 5]]]
  slots: 2
- name: fldenv
  operands: [m224]
  latency: 62
  port_pressure: [[2, [0]], [8, [2, 3]], [5, [0, 5]], [10, [0, 6]], [39, [0, 1, 5, 6]]]
  slots: 63
- name: fmul
  operands: [m32|m64]
  latency: 11
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [fmul, fmulp]
  operands: [st, st]
  latency: 4
  port_pressure: [[1, [0]]]
- name: fnclex
  operands: []
  latency: 4
  port_pressure: [[4, [0, 1, 5, 6]]]
  slots: 4
- name: fninit
  operands: []
  latency: 75
  port_pressure: [[6, [5]], [3, [0, 5]], [6, [0, 1, 5, 6]]]
  slots: 15
- name: fnsave
  operands: [m864]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
- name: fnstcw
  operands: [m16]
  latency: 1
  port_pressure: [[1, [4]], [1, [6]], [1, [2, 3, 7]]]
  slots: 2
- name: fnstenv
  operands: [m224]
  latency: 105
  port_pressure: [[9, [0]], [1, [1]], [11, [4]], [16, [5]], [1, [6]], [21, [0, 6]], [30, [0, 1, 5, 6]], [11, [2, 3, 7]]]
  slots: 99
- name: fnstsw
  operands: [m16]
  latency: 3
  port_pressure: [[1, [0]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: fnstsw
  operands: [r16]
  latency: 3
  port_pressure: [[1, [0]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: frstor
  operands: [m864]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: fsqrt
  operands: []
  latency: 21
  port_pressure: [[7, [DIV]], [1, [0]]]
- name: fst
  operands: [m32|m64]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: fstp
  operands: [m32|m64|m80]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [ftst, fucompp, fxam]
  operands: []
  latency: 2
  port_pressure: [[1, [0]]]
- name: fxch
  operands: [st, st]
  latency: 17
  port_pressure: [[2, [0]], [1, [1]], [2, [5]], [2, [0, 5]], [4, [6]], [4, [0, 1, 5, 6]]]
  slots: 15
- name: fxrstor
  operands: [m4096]
  latency: 63
  port_pressure: [[4, [0]], [33, [2, 3]], [1, [0, 5]], [1, [1, 5]], [2, [6]], [2, [0, 6]], [47, [0, 1, 5, 6]]]
  slots: 89
- name: fxrstor64
  operands: [m4096]
  latency: 63
  port_pressure: [[4, [0]], [31, [2, 3]], [1, [0, 5]], [1, [1, 5]], [4, [6]], [2, [0, 6]], [45, [0, 1, 5, 6]]]
  slots: 87
- name: [fxsave, fxsave64]
  operands: [m4096]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
- name: [haddpd, haddps, hsubpd, hsubps]
  operands: [xmm, xmm]
  latency: 6
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: idiv
  operands: [m8|m16|m32|m64]
  latency: 28
  port_pressure: [[2, [0]], [1, [2, 3]], [4, [5]], [1, [0, 1, 5, 6]]]
  slots: 7
- name: idiv
  operands: [r16|r32|r64]
  latency: 102
  port_pressure: [[4, [0]], [2, [1]], [4, [5]], [8, [6]], [14, [0, 6]], [34, [0, 1, 5, 6]]]
  slots: 66
- name: imul
  operands: [imm, r16, r16]
  latency: 4
  port_pressure: [[1, [1]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [imul, shld, shrd]
  operands: [imm, r32, r32]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [imul, shld, shrd]
  operands: [imm, r64, r64]
  latency: 3
  port_pressure: [[1, [1]]]
- name: imul
  operands: [m16, r16]
  latency: 8
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [imul, mul]
  operands: [r16]
  latency: 4
  port_pressure: [[1, [1]], [1, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 4
- name: [imul, mul]
  operands: [r32]
  latency: 4
  port_pressure: [[1, [1]], [1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 3
- name: [imul, mul]
  operands: [r64]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: [imul, mul]
  operands: [r8]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [insertps, palignr, pblendw, pshufd, pshufhw, pshuflw, shufpd, shufps, vpshufd, vpshufhw, vpshuflw, vpslldq,
    vpsrldq]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: int
  operands: [imm]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [iretd, iretq, retf]
  operands: []
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 6]]]
- name: [ja, jae, jb, jbe, je, jg, jge, jl, jle, jmp, jne, jno, jnp, jns, jo, jp, js]
  operands: [label]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: jmp
  operands: [r64]
  latency: 1
  port_pressure: [[1, [6]]]
- name: jrcxz
  operands: [label]
  latency: 2
  port_pressure: [[1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [kaddb, kaddd, kaddq, kaddw, kunpckbw, kunpckdq, kunpckwd]
  operands: [k, k, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [kandb, kandd, kandnb, kandnd, kandnq, kandnw, kandq, kandw, korb, kord, korq, korw, kxnorb, kxnord, kxnorq,
    kxnorw, kxorb, kxord, kxorq, kxorw]
  operands: [k, k, k]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [kmovb, kmovd, kmovq, kmovw, knotb, knotd, knotq, knotw]
  operands: [k, k]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [kmovb, kmovd, kmovw]
  operands: [k, r32]
  latency: 3
  port_pressure: [[1, [0]]]
- name: kmovb
  operands: [m8, k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [kmovb, kmovd, kmovw]
  operands: [r32, k]
  latency: 1
  port_pressure: [[1, [5]]]
- name: kmovd
  operands: [m32, k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: kmovq
  operands: [k, r64]
  latency: 3
  port_pressure: [[1, [0]]]
- name: kmovq
  operands: [m64, k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: kmovq
  operands: [r64, k]
  latency: 1
  port_pressure: [[1, [5]]]
- name: kmovw
  operands: [m16, k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [kortestb, kortestd, kortestq, kortestw, ktestb, ktestd, ktestq, ktestw]
  operands: [k, k]
  latency: 3
  port_pressure: [[1, [0]]]
- name: [kshiftlb, kshiftld, kshiftlq, kshiftlw, kshiftrb, kshiftrd, kshiftrq, kshiftrw]
  operands: [imm, k, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [lar, lsl]
  operands: [m16, r16|r32|r64]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]], [2, [6]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: lar
  operands: [r16, r16]
  latency: 4
  port_pressure: [[1, [1]], [1, [6]], [2, [0, 1, 5, 6]]]
  slots: 4
- name: lar
  operands: [r32, r32]
  latency: 4
  port_pressure: [[1, [1]], [1, [6]], [2, [0, 1, 5, 6]]]
  slots: 4
- name: lar
  operands: [r64, r64]
  latency: 4
  port_pressure: [[1, [1]], [1, [6]], [2, [0, 1, 5, 6]]]
  slots: 4
- name: [ldmxcsr, vldmxcsr]
  operands: [m32]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: lea
  operands: [mem, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [leave, scasb, scasd, scasq, scasw]
  operands: []
  latency: 7
  port_pressure: [[1, [2, 3]], [2, [0, 1, 5, 6]]]
  slots: 2
- name: [lfence, wait, xgetbv]
  operands: []
  latency: 2
  port_pressure: [[2, [0, 1, 5, 6]]]
  slots: 2
- name: [lfs, lgs, lss]
  operands: [m32, r16]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: [lfs, lgs, lss]
  operands: [m48, r32]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: [lfs, lgs, lss]
  operands: [m80, r64]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: loop
  operands: [label]
  latency: 7
  port_pressure: [[1, [1, 5]], [1, [6]], [3, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 7
- name: [loope, loopne]
  operands: [label]
  latency: 11
  port_pressure: [[2, [0, 6]], [9, [0, 1, 5, 6]]]
  slots: 11
- name: lsl
  operands: [r16, r16]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [lsl, ud1]
  operands: [r32, r32]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [lsl, ud1]
  operands: [r64, r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [mfence, sfence]
  operands: []
  latency: 1
  port_pressure: [[1, [2, 3]], [1, [4]]]
  slots: 2
- name: mov
  operands: [m16, r16]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: mov
  operands: [m8, r8]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: movbe
  operands: [m16, r16]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [1, 5]]]
- name: movbe
  operands: [m32, r32]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [1, 5]]]
- name: movbe
  operands: [m64, r64]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [1, 5]]]
- name: movbe
  operands: [r16, m16]
  latency: 1
  port_pressure: [[1, [4]], [1, [1, 5]], [1, [2, 3, 7]]]
  slots: 2
- name: movbe
  operands: [r32, m32]
  latency: 1
  port_pressure: [[1, [4]], [1, [1, 5]], [1, [2, 3, 7]]]
  slots: 2
- name: movbe
  operands: [r64, m64]
  latency: 1
  port_pressure: [[1, [4]], [1, [1, 5]], [1, [2, 3, 7]]]
  slots: 2
- name: movd
  operands: [mm|xmm, r32]
  latency: 2
  port_pressure: [[1, [0]]]
- name: movd
  operands: [r32, mm|xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [movddup, movhlps, movlhps, movsd, movshdup, movsldup, movss, packssdw, packsswb, packusdw, packuswb, pmovsxbd,
    pmovsxbq, pmovsxbw, pmovsxdq, pmovsxwd, pmovsxwq, pmovzxbd, pmovzxbq, pmovzxbw, pmovzxdq, pmovzxwd, pmovzxwq,
    pshufb, punpckhbw, punpckhdq, punpckhqdq, punpckhwd, punpcklbw, punpckldq, punpcklqdq, punpcklwd, unpckhpd,
    unpckhps, unpcklpd, unpcklps, vbroadcasti32x2, vbroadcastss, vmovddup, vmovshdup, vmovsldup, vpmovsxbd, vpmovsxbq,
    vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq, vpmovzxwd, vpmovzxwq]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: movdq2q
  operands: [xmm, mm]
  latency: 2
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: [movhpd, movhps, movlpd, movlps]
  operands: [m64, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [movmskpd, movmskps]
  operands: [xmm, r32|r64]
  latency: 2
  port_pressure: [[1, [0]]]
- name: [movntdqa, vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovntdqa]
  operands: [m128, xmm]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [movq, pabsb, pabsd, pabsw, paddb, paddd, paddq, paddw, pand, pandn, por, psignb, psignd, psignw, psubb, psubd,
    psubq, psubw, pxor]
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
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: [movsb, movsd, movsq, movsw]
  operands: []
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [movsx, movzx]
  operands: [m8, r16]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: [movsx, movzx]
  operands: [r16, r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [movsx, movzx]
  operands: [r8, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: movsxd
  operands: [r32, r64]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: mpsadbw
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: mulx
  operands: [r32, r32, r32]
  latency: 4
  port_pressure: [[1, [1]], [1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: mulx
  operands: [r64, r64, r64]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 3
- name: nop
  operands: [mem|r16|r32|r64]
  latency: 1
  port_pressure: []
- name: [pabsb, pabsd, pabsw, paddsb, paddsw, paddusb, paddusw, pavgb, pavgw, pcmpeqb, pcmpeqd, pcmpeqq, pcmpeqw,
    pcmpgtb, pcmpgtd, pcmpgtw, pmaxsb, pmaxsd, pmaxsw, pmaxub, pmaxud, pmaxuw, pminsb, pminsd, pminsw, pminub, pminud,
    pminuw, psignb, psignd, psignw, psubsb, psubsw, psubusb, psubusw, vpabsb, vpabsd, vpabsq, vpabsw]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [packssdw, packsswb, packuswb]
  operands: [mm, mm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: [paddsb, paddsw, paddusb, paddusw, pavgb, pavgw, pcmpeqb, pcmpeqd, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsw,
    pmaxub, pminsw, pminub, psubsb, psubsw, psubusb, psubusw]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [palignr, pshufw]
  operands: [imm, mm, mm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: pause
  operands: []
  latency: 140
  port_pressure: [[1, [6]], [3, [0, 1, 5, 6]]]
  slots: 4
- name: pclmulqdq
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[1, [5]]]
- name: [pcmpestri, vpcmpestri]
  operands: [imm, xmm, xmm]
  latency: 18
  port_pressure: [[4, [0]], [3, [5]], [1, [0, 1, 5, 6]]]
  slots: 8
- name: [pcmpestrm, vpcmpestrm]
  operands: [imm, xmm, xmm]
  latency: 19
  port_pressure: [[4, [0]], [3, [5]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 9
- name: [pcmpgtq, psadbw]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [pcmpistri, pcmpistrm, vpcmpistri, vpcmpistrm]
  operands: [imm, xmm, xmm]
  latency: 10
  port_pressure: [[3, [0]]]
  slots: 3
- name: [pdep, pext]
  operands: [r32, r32, r32]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [pdep, pext]
  operands: [r64, r64, r64]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [pextrb, vpextrb]
  operands: [imm, xmm, m8]
  latency: 3
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [pextrd, vpextrd]
  operands: [imm, xmm, r32]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, m64]
  latency: 3
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, r64]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: pextrw
  operands: [imm, mm|xmm, r32|r64]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [pextrw, vpextrw]
  operands: [imm, xmm, m16]
  latency: 3
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [phaddd, phaddw, phsubd, phsubw]
  operands: [mm, mm]
  latency: 3
  port_pressure: [[2, [5]], [1, [0, 5]]]
  slots: 3
- name: [phaddd, phaddw, phsubd, phsubw]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[2, [5]], [1, [0, 1, 5]]]
  slots: 3
- name: [phaddsw, phsubsw]
  operands: [mm, mm]
  latency: 3
  port_pressure: [[1, [0]], [2, [5]]]
  slots: 3
- name: [phaddsw, phsubsw]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: pinsrb
  operands: [imm, m8, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: pinsrb
  operands: [imm, r32|r64, xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: pinsrd
  operands: [imm, m32, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: pinsrd
  operands: [imm, r32, xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: pinsrq
  operands: [imm, m64, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: pinsrq
  operands: [imm, r64, xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: pinsrw
  operands: [imm, m16, mm]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: pinsrw
  operands: [imm, m16, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: pinsrw
  operands: [imm, r32|r64, mm|xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: [pmaddubsw, pmaddwd, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq]
  operands: [mm, mm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: [pmaddubsw, pmaddwd, pmuldq, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq, vplzcntd, vplzcntq]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: pmovmskb
  operands: [mm|xmm, r32|r64]
  latency: 2
  port_pressure: [[1, [0]]]
- name: pmulld
  operands: [xmm, xmm]
  latency: 10
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [pop, push]
  operands: [m16|m64]
  latency: 5
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: pop
  operands: [r16|r64]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: [popf, popfq]
  operands: []
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: [prefetch, prefetchnta, prefetcht0, prefetcht1, prefetcht2, prefetchw]
  operands: [mem]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: psadbw
  operands: [mm, mm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: pshufb
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [imm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [m128, xmm]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [mm|imm, mm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [pslldq, psrldq]
  operands: [imm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [ptest, vptest]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [punpckhbw, punpckhdq, punpckhwd, punpcklbw, punpckldq, punpcklwd]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: push
  operands: [imm|r16|r64]
  latency: 1
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [pushf, pushfq]
  operands: []
  latency: 4
  port_pressure: [[1, [4]], [4, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 5
- name: rcl
  operands: [imm, m8|m16|m32|m64]
  latency: 11
  port_pressure: [[1, [2, 3]], [1, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: rcl
  operands: [imm, r8|r16|r32|r64]
  latency: 6
  port_pressure: [[2, [1]], [4, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 8
- name: rcl
  operands: [r8, m8|m16|m32|m64]
  latency: 16
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [1, 5]], [5, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 8
- name: [rcl, rcr]
  operands: [r8, r16|r32|r64]
  latency: 11
  port_pressure: [[2, [1]], [3, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 7
- name: rcl
  operands: [r8, r8]
  latency: 11
  port_pressure: [[1, [1]], [1, [1, 5]], [5, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 9
- name: rcr
  operands: [imm, m8|m16|m32|m64]
  latency: 10
  port_pressure: [[1, [2, 3]], [1, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: rcr
  operands: [imm, r8|r16|r32|r64]
  latency: 5
  port_pressure: [[2, [1]], [4, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 8
- name: rcr
  operands: [r8, m16|m32|m64]
  latency: 16
  port_pressure: [[2, [1]], [1, [2, 3]], [1, [1, 5]], [4, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 9
- name: rcr
  operands: [r8, m8]
  latency: 19
  port_pressure: [[2, [1]], [1, [2, 3]], [1, [1, 5]], [4, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 9
- name: rcr
  operands: [r8, r8]
  latency: 14
  port_pressure: [[2, [1]], [1, [1, 5]], [4, [0, 6]], [3, [0, 1, 5, 6]]]
  slots: 10
- name: [rdfsbase, rdgsbase, wrfsbase, wrgsbase]
  operands: [r32|r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [rdrand, rdseed, smsw, verr, verw]
  operands: [r16|r32|r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: rdtscp
  operands: []
  latency: 42
  port_pressure: [[2, [5]], [20, [0, 1, 5, 6]]]
  slots: 22
- name: ret
  operands: []
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [6]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [ret, retf]
  operands: [imm]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 6]]]
- name: [rol, ror]
  operands: [imm, m8|m16|m32|m64]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: [rol, ror, sar, shl, shr]
  operands: [r8, r8|r16|r32|r64]
  latency: 3
  port_pressure: [[3, [0, 6]]]
  slots: 3
- name: rorx
  operands: [imm, r32, r32]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: rorx
  operands: [imm, r64, r64]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [roundpd, roundps, roundsd, roundss, vgetmantpd, vgetmantps, vreducepd, vreduceps, vrndscalepd, vrndscaleps,
    vroundpd, vroundps]
  operands: [imm, xmm, xmm]
  latency: 8
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [sarx, shlx, shrx]
  operands: [r32, r32, r32]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [sarx, shlx, shrx]
  operands: [r64, r64, r64]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [seta, setbe]
  operands: [r8]
  latency: 2
  port_pressure: [[2, [0, 6]]]
  slots: 2
- name: [setae, setb, sete, setg, setge, setl, setle, setne, setno, setnp, setns, seto, setp, sets]
  operands: [r8]
  latency: 1
  port_pressure: [[1, [0, 6]]]
- name: [sgdt, sidt]
  operands: [m80]
  latency: 1
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
- name: [shld, shrd]
  operands: [imm, r16, m16]
  latency: 8
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [shld, shrd]
  operands: [imm, r16, r16]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [shld, shrd]
  operands: [imm, r32, m32]
  latency: 8
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [shld, shrd]
  operands: [imm, r64, m64]
  latency: 8
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: [shld, shrd]
  operands: [r8, r16, m16]
  latency: 11
  port_pressure: [[1, [1]], [1, [2, 3]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r16, r16]
  latency: 6
  port_pressure: [[1, [1]], [2, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r32, m32]
  latency: 11
  port_pressure: [[1, [1]], [1, [2, 3]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r32, r32]
  latency: 6
  port_pressure: [[1, [1]], [2, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r64, m64]
  latency: 11
  port_pressure: [[1, [1]], [1, [2, 3]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r64, r64]
  latency: 6
  port_pressure: [[1, [1]], [2, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: sldt
  operands: [m16]
  latency: ~
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
- name: sldt
  operands: [r16|r32|r64]
  latency: 6
  port_pressure: [[1, [1]], [1, [6]], [1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: smsw
  operands: [m16]
  latency: 1
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
- name: [sqrtpd, sqrtsd, vsqrtpd]
  operands: [xmm, xmm]
  latency: 18
  port_pressure: [[6, [DIV]], [1, [0]]]
- name: [sqrtps, sqrtss, vsqrtps]
  operands: [xmm, xmm]
  latency: 12
  port_pressure: [[3, [DIV]], [1, [0]]]
- name: std
  operands: []
  latency: 6
  port_pressure: [[1, [6]], [5, [0, 1, 5, 6]]]
  slots: 6
- name: [stmxcsr, vstmxcsr]
  operands: [m32]
  latency: 1
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [stosb, stosd, stosq, stosw]
  operands: []
  latency: 1
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 2
- name: str
  operands: [m16]
  latency: 5
  port_pressure: [[1, [4]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
- name: str
  operands: [r16|r32|r64]
  latency: 5
  port_pressure: [[1, [1]], [1, [6]], [1, [0, 6]]]
  slots: 3
- name: ud1
  operands: [mem, r32|r64]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: [vaddpd, vaddps, vaddsd, vaddss, vaddsubpd, vaddsubps, vfmadd132pd, vfmadd132ps, vfmadd132sd, vfmadd132ss,
    vfmadd213pd, vfmadd213ps, vfmadd213sd, vfmadd213ss, vfmadd231pd, vfmadd231ps, vfmadd231sd, vfmadd231ss,
    vfmaddsub132pd, vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd,
    vfmsub132ps, vfmsub132sd, vfmsub132ss, vfmsub213pd, vfmsub213ps, vfmsub213sd, vfmsub213ss, vfmsub231pd, vfmsub231ps,
    vfmsub231sd, vfmsub231ss, vfmsubadd132pd, vfmsubadd132ps, vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd,
    vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd132sd, vfnmadd132ss, vfnmadd213pd, vfnmadd213ps, vfnmadd213sd,
    vfnmadd213ss, vfnmadd231pd, vfnmadd231ps, vfnmadd231sd, vfnmadd231ss, vfnmsub132pd, vfnmsub132ps, vfnmsub132sd,
    vfnmsub132ss, vfnmsub213pd, vfnmsub213ps, vfnmsub213sd, vfnmsub213ss, vfnmsub231pd, vfnmsub231ps, vfnmsub231sd,
    vfnmsub231ss, vmaxpd, vmaxps, vmaxsd, vmaxss, vminpd, vminps, vminsd, vminss, vmulpd, vmulps, vmulsd, vmulss,
    vscalefpd, vscalefps, vscalefsd, vscalefss, vsubpd, vsubps, vsubsd, vsubss]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [vaddpd, vaddps, vaddsubpd, vaddsubps, vfmadd132pd, vfmadd132ps, vfmadd213pd, vfmadd213ps, vfmadd231pd,
    vfmadd231ps, vfmaddsub132pd, vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps,
    vfmsub132pd, vfmsub132ps, vfmsub213pd, vfmsub213ps, vfmsub231pd, vfmsub231ps, vfmsubadd132pd, vfmsubadd132ps,
    vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd, vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd213pd,
    vfnmadd213ps, vfnmadd231pd, vfnmadd231ps, vfnmsub132pd, vfnmsub132ps, vfnmsub213pd, vfnmsub213ps, vfnmsub231pd,
    vfnmsub231ps, vmaxpd, vmaxps, vminpd, vminps, vmulpd, vmulps, vscalefpd, vscalefps, vsubpd, vsubps]
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [vaddpd, vaddps, vfmadd132pd, vfmadd132ps, vfmadd213pd, vfmadd213ps, vfmadd231pd, vfmadd231ps, vfmaddsub132pd,
    vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd, vfmsub132ps,
    vfmsub213pd, vfmsub213ps, vfmsub231pd, vfmsub231ps, vfmsubadd132pd, vfmsubadd132ps, vfmsubadd213pd, vfmsubadd213ps,
    vfmsubadd231pd, vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd213pd, vfnmadd213ps, vfnmadd231pd, vfnmadd231ps,
    vfnmsub132pd, vfnmsub132ps, vfnmsub213pd, vfnmsub213ps, vfnmsub231pd, vfnmsub231ps, vmaxpd, vmaxps, vminpd, vminps,
    vmulpd, vmulps, vscalefpd, vscalefps, vsubpd, vsubps]
  operands: [zmm, zmm, zmm]
  latency: 4
  port_pressure: [[1, [0, 5]]]
- name: [vaesdec, vaesdeclast, vaesenc, vaesenclast, vrcp14sd, vrcp14ss, vrcpss, vrsqrt14sd, vrsqrt14ss, vrsqrtss]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [0]]]
- name: [valignd, valignq, vdbpsadbw]
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [valignd, valignq, vdbpsadbw, vperm2f128, vperm2i128, vshuff32x4, vshuff64x2, vshufi32x4, vshufi64x2]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [valignd, valignq, vdbpsadbw, vshuff32x4, vshuff64x2, vshufi32x4, vshufi64x2]
  operands: [imm, zmm, zmm, zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vandnpd, vandnps, vandpd, vandps, vblendmpd, vblendmps, vorpd, vorps, vpaddb, vpaddd, vpaddq, vpaddw, vpand,
    vpandd, vpandn, vpandnd, vpandnq, vpandq, vpblendmb, vpblendmd, vpblendmq, vpblendmw, vpor, vpord, vporq, vpsubb,
    vpsubd, vpsubq, vpsubw, vpxor, vpxord, vpxorq, vxorpd, vxorps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vandnpd, vandnps, vandpd, vandps, vblendmpd, vblendmps, vorpd, vorps, vpaddb, vpaddd, vpaddq, vpaddw, vpand,
    vpandd, vpandn, vpandnd, vpandnq, vpandq, vpblendmb, vpblendmd, vpblendmq, vpblendmw, vpor, vpord, vporq, vpsubb,
    vpsubd, vpsubq, vpsubw, vpxor, vpxord, vpxorq, vxorpd, vxorps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vandnpd, vandnps, vandpd, vandps, vorpd, vorps, vpandd, vpandnd, vpandnq, vpandq, vpord, vporq, vpxord, vpxorq,
    vxorpd, vxorps]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [vblendmpd, vpblendmq]
  operands: [m512|m64/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vblendmpd, vblendmps]
  operands: [zmm, zmm, zmm]
  latency: 2
  port_pressure: [[2, [0, 1, 5]]]
  slots: 2
- name: [vblendmps, vpblendmd]
  operands: [m512|m32/bcst, zmm, zmm]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vblendpd, vblendps, vpblendd, vpternlogd, vpternlogq]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vblendpd, vblendps, vpblendd, vpternlogd, vpternlogq]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vblendvpd, vblendvps, vpblendvb]
  operands: [xmm, xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [0, 1, 5]]]
  slots: 2
- name: [vblendvpd, vblendvps, vpblendvb]
  operands: [ymm, ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [0, 1, 5]]]
  slots: 2
- name: [vbroadcastf32x2, vbroadcasti32x2]
  operands: [m64, ymm|zmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vbroadcastf32x2, vbroadcasti32x2, vbroadcastsd, vpmovsxbd, vpmovsxbq, vpmovsxwq, vpmovzxbd, vpmovzxbq,
    vpmovzxwq]
  operands: [xmm, ymm|zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vbroadcastf32x4, vbroadcastf64x2, vbroadcasti32x4, vbroadcasti64x2]
  operands: [m128, ymm|zmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vbroadcastf32x8, vbroadcastf64x4, vbroadcasti32x8, vbroadcasti64x4]
  operands: [m256, zmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: vbroadcasti32x2
  operands: [m64, xmm]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vbroadcastsd, vpbroadcastq]
  operands: [m64, ymm/k]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: vbroadcastsd
  operands: [m64, zmm|ymm/kz]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vbroadcastss, vpbroadcastd]
  operands: [m32, xmm/kz]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vbroadcastss, vpbroadcastd]
  operands: [m32, ymm/k]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vbroadcastss, vpbroadcastd]
  operands: [m32, zmm|xmm/k|ymm/kz]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: vbroadcastss
  operands: [xmm, ymm|zmm|xmm/k|xmm/kz]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vcmppd, vcmpps, vcmpsd, vcmpss, vpcmpb, vpcmpd, vpcmpq, vpcmpub, vpcmpud, vpcmpuq, vpcmpuw, vpcmpw]
  operands: [imm, xmm, xmm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vcmppd, vcmpps, vcmpsd, vcmpss, vfixupimmpd, vfixupimmps, vfixupimmsd, vfixupimmss, vrangepd, vrangeps,
    vrangesd, vrangess]
  operands: [imm, xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [vcmppd, vcmpps, vpcmpb, vpcmpd, vpcmpq, vpcmpub, vpcmpud, vpcmpuq, vpcmpuw, vpcmpw]
  operands: [imm, ymm, ymm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vcmppd, vcmpps, vfixupimmpd, vfixupimmps, vrangepd, vrangeps]
  operands: [imm, ymm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [vcmppd, vcmpps, vpcmpb, vpcmpd, vpcmpq, vpcmpub, vpcmpud, vpcmpuq, vpcmpuw, vpcmpw]
  operands: [imm, zmm, zmm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vcompresspd, vcompressps, vpcompressd, vpcompressq]
  operands: [xmm, xmm]
  latency: 6
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vcompresspd, vcompressps, vpcompressd, vpcompressq]
  operands: [ymm, ymm]
  latency: 6
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vcompresspd, vcompressps, vpcompressd, vpcompressq]
  operands: [zmm, zmm]
  latency: 6
  port_pressure: [[2, [5]]]
  slots: 2
- name: vcvtdq2pd
  operands: [m128, ymm]
  latency: 13
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [5]]]
  slots: 2
- name: vcvtdq2pd
  operands: [m128, ymm/k|ymm/kz]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtdq2pd, vcvtph2ps, vcvtps2pd, vcvtudq2pd]
  operands: [m256, zmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: vcvtdq2pd
  operands: [m32/bcst, ymm|zmm|xmm/k|xmm/kz]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: vcvtdq2pd
  operands: [m64, xmm/k|xmm/kz]
  latency: 10
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: vcvtdq2pd
  operands: [xmm, xmm/k|xmm/kz]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vcvtdq2pd, vcvtph2ps, vcvtps2pd, vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq, vcvtudq2pd]
  operands: [xmm, ymm]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vcvtdq2pd, vcvtps2pd, vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq, vcvtudq2pd]
  operands: [ymm, zmm]
  latency: 7
  port_pressure: [[1, [5]], [1, [0, 5]]]
  slots: 2
- name: [vcvtdq2pd, vcvtudq2pd]
  operands: [ymm, zmm/k|zmm/kz]
  latency: 4
  port_pressure: [[1, [0, 5]]]
- name: [vcvtdq2ps, vcvtps2dq, vcvtps2udq, vcvttps2dq, vcvttps2udq, vcvtudq2ps]
  operands: [m512|m32/bcst, zmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtdq2ps, vcvtpd2qq, vcvtpd2uqq, vcvtps2dq, vcvtps2udq, vcvtqq2pd, vcvttpd2qq, vcvttpd2uqq, vcvttps2udq,
    vcvtudq2ps, vcvtuqq2pd]
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [vcvtdq2ps, vcvtpd2qq, vcvtpd2uqq, vcvtps2dq, vcvtps2udq, vcvtqq2pd, vcvttpd2qq, vcvttpd2uqq, vcvttps2dq,
    vcvttps2udq, vcvtudq2ps, vcvtuqq2pd]
  operands: [zmm, zmm]
  latency: 4
  port_pressure: [[1, [0, 5]]]
- name: [vcvtpd2dq, vcvtpd2udq, vcvttpd2dq, vcvttpd2udq]
  operands: [m128|m256|m64/bcst, xmm]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtpd2dq, vcvtpd2udq, vcvtqq2ps, vcvttpd2dq, vcvttpd2udq, vcvtuqq2ps]
  operands: [m512|m64/bcst, ymm]
  latency: 14
  port_pressure: [[1, [0, 1]], [1, [2, 3]], [1, [5]]]
  slots: 2
- name: [vcvtpd2dq, vcvtpd2ps, vcvtpd2udq, vcvtqq2ps, vcvttpd2dq, vcvttpd2udq, vcvtuqq2ps]
  operands: [ymm, xmm]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vcvtpd2dq, vcvtpd2ps, vcvtpd2udq, vcvtqq2ps, vcvttpd2dq, vcvttpd2udq, vcvtuqq2ps]
  operands: [zmm, ymm]
  latency: 7
  port_pressure: [[1, [5]], [1, [0, 5]]]
  slots: 2
- name: [vcvtpd2dq, vcvtpd2udq, vcvttpd2dq, vcvttpd2udq]
  operands: [zmm, ymm/k|ymm/kz]
  latency: 3
  port_pressure: [[1, [0, 5]]]
- name: [vcvtpd2qq, vcvtpd2uqq, vcvtqq2pd, vcvttpd2qq, vcvttpd2uqq, vcvtuqq2pd]
  operands: [m512|m64/bcst, zmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtpd2qq, vcvtpd2uqq, vcvtps2dq, vcvtps2udq, vcvttpd2qq, vcvttpd2uqq, vcvttps2dq, vcvttps2udq]
  operands: [zmm, zmm/k|zmm/kz]
  latency: 3
  port_pressure: [[1, [0, 5]]]
- name: vcvtph2ps
  operands: [m128, ymm]
  latency: 10
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: vcvtph2ps
  operands: [ymm, zmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [vcvtps2pd, vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq, vcvtudq2pd]
  operands: [m128, ymm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtps2pd, vcvtudq2pd]
  operands: [m32/bcst, xmm|ymm|zmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: vcvtps2pd
  operands: [ymm, zmm/k|zmm/kz]
  latency: 3
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, xmm, m64/k]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, ymm, m128/k]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, ymm, xmm]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, zmm, m256]
  latency: 7
  port_pressure: [[1, [0, 1]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, zmm, ymm]
  latency: 7
  port_pressure: [[1, [5]], [1, [0, 5]]]
  slots: 2
- name: [vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq]
  operands: [m256|m32/bcst, zmm]
  latency: 12
  port_pressure: [[1, [0, 1]], [1, [2, 3]], [1, [5]]]
  slots: 2
- name: [vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq]
  operands: [m32/bcst, xmm|ymm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq, vcvtudq2pd]
  operands: [m64, xmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtps2qq, vcvtps2uqq, vcvttps2qq, vcvttps2uqq]
  operands: [ymm, zmm/k|zmm/kz]
  latency: 3
  port_pressure: [[1, [0, 5]]]
- name: [vcvtqq2ps, vcvtuqq2ps]
  operands: [m128|m256|m64/bcst, xmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtqq2ps, vcvtuqq2ps]
  operands: [zmm, ymm/k|ymm/kz]
  latency: 4
  port_pressure: [[1, [0, 5]]]
- name: [vcvtsd2ss, vcvtss2sd]
  operands: [xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vcvtsd2usi, vcvttsd2usi]
  operands: [m64, r32]
  latency: 12
  port_pressure: [[1, [0]], [1, [0, 1]], [1, [2, 3]]]
  slots: 2
- name: [vcvtsi2sd, vcvtusi2sd]
  operands: [m32|m64, xmm, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [vcvtsi2sd, vcvtusi2sd]
  operands: [r32|r64, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vcvtsi2ss, vcvtusi2ss]
  operands: [m32, xmm, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [vcvtsi2ss, vcvtusi2ss]
  operands: [m64, xmm, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [vcvtsi2ss, vcvtusi2ss]
  operands: [r32, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vcvtsi2ss, vcvtusi2ss]
  operands: [r64, xmm, xmm]
  latency: 6
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: vcvtss2sd
  operands: [m32, xmm, xmm]
  latency: 11
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vcvtss2usi, vcvttss2usi]
  operands: [m32, r64]
  latency: 13
  port_pressure: [[1, [0]], [1, [0, 1]], [1, [2, 3]]]
  slots: 2
- name: vcvttps2dq
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [0, 1]]]
- name: vcvttps2dq
  operands: [ymm, ymm/k|ymm/kz]
  latency: 4
  port_pressure: [[1, [0, 1]]]
- name: [vdivpd, vdivsd]
  operands: [xmm, xmm, xmm]
  latency: 14
  port_pressure: [[4, [DIV]], [1, [0]]]
- name: vdivpd
  operands: [ymm, ymm, ymm]
  latency: 14
  port_pressure: [[8, [DIV]], [1, [0]]]
- name: vdivpd
  operands: [zmm, zmm, zmm]
  latency: 23
  port_pressure: [[16, [DIV]], [2, [0]], [1, [5]]]
  slots: 3
- name: [vdivps, vdivss]
  operands: [xmm, xmm, xmm]
  latency: 11
  port_pressure: [[3, [DIV]], [1, [0]]]
- name: vdivps
  operands: [ymm, ymm, ymm]
  latency: 11
  port_pressure: [[5, [DIV]], [1, [0]]]
- name: vdivps
  operands: [zmm, zmm, zmm]
  latency: 18
  port_pressure: [[10, [DIV]], [2, [0]], [1, [5]]]
  slots: 3
- name: vdppd
  operands: [imm, xmm, xmm, xmm]
  latency: 9
  port_pressure: [[1, [5]], [2, [0, 1, 5]]]
  slots: 3
- name: vdpps
  operands: [imm, m128, xmm, xmm]
  latency: 19
  port_pressure: [[3, [0, 1]], [1, [2, 3]], [1, [5]], [1, [0, 6]]]
  slots: 5
- name: vdpps
  operands: [imm, m256, ymm, ymm]
  latency: 20
  port_pressure: [[3, [0, 1]], [1, [2, 3]], [1, [5]], [1, [0, 6]]]
  slots: 5
- name: vdpps
  operands: [imm, xmm, xmm, xmm]
  latency: 13
  port_pressure: [[3, [0, 1]], [1, [5]]]
  slots: 4
- name: vdpps
  operands: [imm, ymm, ymm, ymm]
  latency: 13
  port_pressure: [[3, [0, 1]], [1, [5]]]
  slots: 4
- name: [verr, verw]
  operands: [m16]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: [vexpandpd, vexpandps, vpexpandd, vpexpandq]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vexpandpd, vexpandps, vpexpandd, vpexpandq]
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vexpandpd, vexpandps, vpexpandd, vpexpandq]
  operands: [zmm, zmm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vextractf128, vextracti128]
  operands: [imm, ymm, m128]
  latency: 3
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vextractf128, vextracti128]
  operands: [imm, ymm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vextractf32x4, vextractf64x2, vextracti32x4, vextracti64x2]
  operands: [imm, ymm|zmm, m128]
  latency: 3
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vextractf32x4, vextractf64x2, vextracti32x4, vextracti64x2]
  operands: [imm, ymm|zmm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vextractf32x8, vextractf64x4, vextracti32x8, vextracti64x4]
  operands: [imm, zmm, m256]
  latency: 3
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vextractf32x8, vextractf64x4, vextracti32x8, vextracti64x4]
  operands: [imm, zmm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vfixupimmpd, vfixupimmps, vrangepd, vrangeps]
  operands: [imm, zmm, zmm, zmm]
  latency: 4
  port_pressure: [[1, [0, 5]]]
- name: [vfpclasspd, vfpclassps]
  operands: [imm, xmm|ymm|zmm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vfpclasssd, vfpclassss]
  operands: [imm, xmm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vgatherdpd, vgatherqpd, vpgatherdq, vpgatherqq]
  operands: [m64/xmm, xmm/k]
  latency: 17
  port_pressure: [[1, [0]], [2, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherdpd, vpgatherdq]
  operands: [m64/xmm, ymm/k]
  latency: 19
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherdpd, vpgatherdq]
  operands: [m64/ymm, zmm/k]
  latency: 21
  port_pressure: [[1, [0]], [8, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherdpd, vgatherqpd, vpgatherdq, vpgatherqq]
  operands: [xmm, m64/xmm, xmm]
  latency: 18
  port_pressure: [[1, [0]], [2, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [vgatherdpd, vpgatherdq]
  operands: [ymm, m64/xmm, ymm]
  latency: 20
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [vgatherdps, vpgatherdd]
  operands: [m32/xmm, xmm/k]
  latency: 19
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherdps, vpgatherdd]
  operands: [m32/ymm, ymm/k]
  latency: 21
  port_pressure: [[1, [0]], [8, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherdps, vpgatherdd]
  operands: [m32/zmm, zmm/k]
  latency: 25
  port_pressure: [[1, [0]], [16, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherdps, vpgatherdd]
  operands: [xmm, m32/xmm, xmm]
  latency: 20
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [vgatherdps, vpgatherdd]
  operands: [ymm, m32/ymm, ymm]
  latency: 22
  port_pressure: [[1, [0]], [8, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [vgatherqpd, vpgatherqq]
  operands: [m64/ymm, ymm/k]
  latency: 19
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherqpd, vpgatherqq]
  operands: [m64/zmm, zmm/k]
  latency: 21
  port_pressure: [[1, [0]], [8, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherqpd, vpgatherqq]
  operands: [ymm, m64/ymm, ymm]
  latency: 20
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [vgatherqps, vpgatherqd]
  operands: [m32/xmm, xmm/k]
  latency: 17
  port_pressure: [[1, [0]], [2, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherqps, vpgatherqd]
  operands: [m32/ymm, xmm/k]
  latency: 19
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherqps, vpgatherqd]
  operands: [m32/zmm, ymm/k]
  latency: 21
  port_pressure: [[1, [0]], [8, [2, 3]], [1, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: [vgatherqps, vpgatherqd]
  operands: [xmm, m32/xmm, xmm]
  latency: 18
  port_pressure: [[1, [0]], [2, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [vgatherqps, vpgatherqd]
  operands: [xmm, m32/ymm, xmm]
  latency: 20
  port_pressure: [[1, [0]], [4, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 4
- name: [vgetexppd, vgetexpps]
  operands: [xmm, xmm]
  latency: 8
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [vgetexppd, vgetexpps]
  operands: [ymm, ymm]
  latency: 8
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [vgetexppd, vgetexpps]
  operands: [zmm, zmm]
  latency: 8
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: [vgetexpsd, vgetexpss]
  operands: [xmm, xmm, xmm]
  latency: 8
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [vgetmantpd, vgetmantps, vreducepd, vreduceps, vrndscalepd, vrndscaleps, vroundpd, vroundps]
  operands: [imm, ymm, ymm]
  latency: 8
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [vgetmantpd, vgetmantps, vreducepd, vreduceps, vrndscalepd, vrndscaleps]
  operands: [imm, zmm, zmm]
  latency: 8
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: [vgetmantsd, vgetmantss, vreducesd, vreducess, vrndscalesd, vrndscaless, vroundsd, vroundss]
  operands: [imm, xmm, xmm, xmm]
  latency: 8
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [xmm, xmm, xmm]
  latency: 6
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [ymm, ymm, ymm]
  latency: 6
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: [vinsertf128, vinserti128]
  operands: [imm, m128, ymm, ymm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vinsertf128, vinsertf32x4, vinsertf64x2, vinserti128, vinserti32x4, vinserti64x2]
  operands: [imm, xmm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vinsertf32x4, vinsertf64x2, vinserti32x4, vinserti64x2]
  operands: [imm, m128, ymm, ymm]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vinsertf32x4, vinsertf64x2, vinserti32x4, vinserti64x2]
  operands: [imm, m128, zmm, zmm]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vinsertf32x4, vinsertf64x2, vinserti32x4, vinserti64x2]
  operands: [imm, xmm, zmm, zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vinsertf32x8, vinsertf64x4, vinserti32x8, vinserti64x4]
  operands: [imm, m256, zmm, zmm]
  latency: 8
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vinsertf32x8, vinsertf64x4, vinserti32x8, vinserti64x4]
  operands: [imm, ymm, zmm, zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vinsertps, vpalignr, vpblendw, vshufpd, vshufps]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [m128, xmm, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [xmm, xmm, m128]
  latency: 1
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [4]]]
  slots: 2
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [ymm, ymm, m256]
  latency: 1
  port_pressure: [[1, [0]], [1, [2, 3]], [1, [4]]]
  slots: 2
- name: [vmovapd, vmovaps, vmovshdup, vmovsldup, vmovupd, vmovups]
  operands: [m128, xmm/kz]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vmovapd, vmovaps, vmovddup, vmovshdup, vmovsldup, vmovupd, vmovups]
  operands: [m256, ymm/kz]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vmovapd, vmovaps, vmovddup, vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovntdqa,
    vmovshdup, vmovsldup, vmovupd, vmovups]
  operands: [m512, zmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vmovapd, vmovaps, vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovupd, vmovups]
  operands: [xmm, m128/k]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vmovapd, vmovaps, vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovupd, vmovups]
  operands: [ymm, m256/k]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vmovapd, vmovaps, vmovdqa, vmovdqa32, vmovdqa64, vmovdqu, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovupd,
    vmovups]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vmovapd, vmovaps, vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovupd, vmovups]
  operands: [zmm, m512/k]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vmovapd, vmovaps, vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovupd, vmovups]
  operands: [zmm, zmm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: [vmovd, vpbroadcastb, vpbroadcastw]
  operands: [r32, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vmovd
  operands: [xmm, r32]
  latency: 2
  port_pressure: [[1, [0]]]
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [m256, ymm/k]
  latency: 8
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: vmovddup
  operands: [m64, xmm/k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vmovddup, vpbroadcastq]
  operands: [m64, xmm/kz]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [zmm, zmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vmovdqa32, vmovdqa64, vmovdqu16, vmovdqu32, vmovdqu64, vmovdqu8, vmovntdqa]
  operands: [m256, ymm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: vmovdqu8
  operands: [zmm, m512]
  latency: 0
  port_pressure: [[2, [4]], [1, [1, 5]], [2, [2, 3, 7]]]
  slots: 4
- name: [vmovhlps, vmovlhps, vmovsd, vmovss, vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb, vpunpckhbw,
    vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd, vunpckhps,
    vunpcklpd, vunpcklps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vmovhpd, vmovhps, vmovlpd, vmovlps]
  operands: [m64, xmm, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [vmovmskpd, vmovmskps, vpmovmskb]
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
- name: vmovsd
  operands: [m64, xmm/k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: vmovsd
  operands: [m64, xmm/kz]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: vmovsd
  operands: [xmm, m64/k]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vmovshdup, vmovsldup]
  operands: [m128, xmm/k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: vmovss
  operands: [m32, xmm/k]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: vmovss
  operands: [m32, xmm/kz]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: vmovss
  operands: [xmm, m32/k]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: vmpsadbw
  operands: [imm, xmm, xmm, xmm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: vmpsadbw
  operands: [imm, ymm, ymm, ymm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vpabsb, vpabsd, vpabsq, vpabsw]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [vpabsb, vpabsd, vpabsq, vpabsw]
  operands: [zmm, zmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb, vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd,
    vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd, vunpckhps, vunpcklpd, vunpcklps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb, vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd,
    vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd, vunpckhps, vunpcklpd, vunpcklps]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpaddb, vpaddd, vpaddq, vpaddw, vpsubb, vpsubd, vpsubq, vpsubw]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqb, vpcmpeqd, vpcmpeqq, vpcmpeqw, vpcmpgtb,
    vpcmpgtd, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb, vpminsd, vpminsw, vpminub,
    vpminud, vpminuw, vprolvd, vprolvq, vprorvd, vprorvq, vpsignb, vpsignd, vpsignw, vpsllvd, vpsllvq, vpsllvw, vpsravd,
    vpsravq, vpsravw, vpsrlvd, vpsrlvq, vpsrlvw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpcmpeqb, vpcmpeqd, vpcmpeqq, vpcmpeqw, vpcmpgtb,
    vpcmpgtd, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb, vpminsd, vpminsw, vpminub,
    vpminud, vpminuw, vprolvd, vprolvq, vprorvd, vprorvq, vpsignb, vpsignd, vpsignw, vpsllvd, vpsllvq, vpsllvw, vpsravd,
    vpsravq, vpsravw, vpsrlvd, vpsrlvq, vpsrlvw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpavgb, vpavgw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw,
    vpminsb, vpminsd, vpminsw, vpminub, vpminud, vpminuw, vprolvd, vprolvq, vprorvd, vprorvq, vpsllvd, vpsllvq, vpsllvw,
    vpsravd, vpsravq, vpsravw, vpsrlvd, vpsrlvq, vpsrlvw, vpsubsb, vpsubsw, vpsubusb, vpsubusw]
  operands: [zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpalignr, vpblendw, vshufpd, vshufps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpalignr, vshufpd, vshufps]
  operands: [imm, zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpblendmb, vpblendmw]
  operands: [m512, zmm, zmm]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vpblendmb, vpblendmd, vpblendmq, vpblendmw]
  operands: [zmm, zmm, zmm]
  latency: 2
  port_pressure: [[1, [0, 5]]]
- name: [vpbroadcastb, vpbroadcastw]
  operands: [r32, ymm|zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpbroadcastb, vpbroadcastw]
  operands: [xmm, xmm|ymm|zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpbroadcastb, vpbroadcastw]
  operands: [xmm, xmm/k|xmm/kz]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vpbroadcastd
  operands: [r32|xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vpbroadcastd
  operands: [r32|xmm, ymm|zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpbroadcastmb2q, vpbroadcastmw2d]
  operands: [k, xmm|ymm|zmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vpbroadcastq
  operands: [m64, zmm|xmm/k|ymm/kz]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: vpbroadcastq
  operands: [r64|xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vpbroadcastq
  operands: [r64|xmm, ymm|zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: vpclmulqdq
  operands: [imm, xmm, xmm, xmm]
  latency: 6
  port_pressure: [[1, [5]]]
- name: [vpcmpeqb, vpcmpeqd, vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw, vptestmb, vptestmd, vptestmq,
    vptestmw, vptestnmb, vptestnmd, vptestnmq, vptestnmw]
  operands: [xmm, xmm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vpcmpeqb, vpcmpeqd, vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw, vptestmb, vptestmd, vptestmq,
    vptestmw, vptestnmb, vptestnmd, vptestnmq, vptestnmw]
  operands: [ymm, ymm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vpcmpeqb, vpcmpeqd, vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtq, vpcmpgtw, vptestmb, vptestmd, vptestmq,
    vptestmw, vptestnmb, vptestnmd, vptestnmq, vptestnmw]
  operands: [zmm, zmm, k]
  latency: 4
  port_pressure: [[1, [5]]]
- name: [vpcmpgtq, vpermi2d, vpermi2pd, vpermi2ps, vpermi2q, vpermt2d, vpermt2pd, vpermt2ps, vpermt2q, vpmaxsq, vpmaxuq,
    vpminsq, vpminuq, vpsadbw]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpcmpgtq, vpermd, vpermi2d, vpermi2pd, vpermi2ps, vpermi2q, vpermps, vpermt2d, vpermt2pd, vpermt2ps, vpermt2q,
    vpmaxsq, vpmaxuq, vpminsq, vpminuq, vpsadbw]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: vpconflictd
  operands: [m128|m32/bcst, xmm]
  latency: 15
  port_pressure: [[1, [1]], [2, [0, 1]], [1, [2, 3]], [2, [5]], [2, [0, 1, 5]]]
  slots: 7
- name: vpconflictd
  operands: [xmm, xmm]
  latency: 22
  port_pressure: [[5, [0, 1]], [5, [5]], [4, [0, 1, 5]]]
  slots: 14
- name: vpconflictd
  operands: [ymm, ymm]
  latency: 37
  port_pressure: [[7, [0, 1]], [9, [5]], [5, [0, 1, 5]]]
  slots: 21
- name: vpconflictd
  operands: [zmm, zmm]
  latency: 67
  port_pressure: [[11, [0, 1]], [17, [5]], [7, [0, 1, 5]]]
  slots: 35
- name: vpconflictq
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[2, [5]], [1, [0, 1, 5]]]
  slots: 3
- name: vpconflictq
  operands: [ymm, ymm]
  latency: 22
  port_pressure: [[5, [0, 1]], [5, [5]], [4, [0, 1, 5]]]
  slots: 14
- name: vpconflictq
  operands: [zmm, zmm]
  latency: 37
  port_pressure: [[7, [0, 1]], [9, [5]], [5, [0, 1, 5]]]
  slots: 21
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds, vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmullw,
    vpmuludq]
  operands: [xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds, vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmullw,
    vpmuludq]
  operands: [ymm, ymm, ymm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [vpdpbusd, vpdpbusds, vpdpwssd, vpdpwssds, vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmullw,
    vpmuludq]
  operands: [zmm, zmm, zmm]
  latency: 5
  port_pressure: [[1, [0, 5]]]
- name: [vpermd, vpermi2d, vpermi2pd, vpermi2ps, vpermi2q, vpermps, vpermt2d, vpermt2pd, vpermt2ps, vpermt2q, vpmaxsq,
    vpmaxuq, vpminsq, vpminuq, vpsadbw]
  operands: [zmm, zmm, zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpermi2w, vpermt2w]
  operands: [xmm, xmm, xmm]
  latency: 7
  port_pressure: [[2, [5]], [1, [0, 1, 5]]]
  slots: 3
- name: [vpermi2w, vpermt2w]
  operands: [ymm, ymm, ymm]
  latency: 7
  port_pressure: [[2, [5]], [1, [0, 1, 5]]]
  slots: 3
- name: [vpermi2w, vpermt2w]
  operands: [zmm, zmm, zmm]
  latency: 7
  port_pressure: [[2, [5]], [1, [0, 1, 5]]]
  slots: 3
- name: [vpermilpd, vpermilps]
  operands: [imm|xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpermilpd, vpermilps]
  operands: [imm|ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpermilpd, vpermilps]
  operands: [imm|zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpermpd, vpermq]
  operands: [imm|ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpermpd, vpermq]
  operands: [imm|zmm, zmm, zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: vpermw
  operands: [xmm, xmm, xmm]
  latency: 6
  port_pressure: [[2, [5]]]
  slots: 2
- name: vpermw
  operands: [ymm, ymm, ymm]
  latency: 6
  port_pressure: [[2, [5]]]
  slots: 2
- name: vpermw
  operands: [zmm, zmm, zmm]
  latency: 6
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vphaddd, vphaddw, vphsubd, vphsubw]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [5]], [1, [0, 1, 5]]]
  slots: 3
- name: [vphaddd, vphaddw, vphsubd, vphsubw]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [5]], [1, [0, 1, 5]]]
  slots: 3
- name: [vphaddsw, vphsubsw]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: [vphaddsw, vphsubsw]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [0, 1]], [2, [5]]]
  slots: 3
- name: vpinsrb
  operands: [imm, m8, xmm, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [vpinsrb, vpinsrw]
  operands: [imm, r32|r64, xmm, xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: vpinsrd
  operands: [imm, m32, xmm, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: vpinsrd
  operands: [imm, r32, xmm, xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: vpinsrq
  operands: [imm, m64, xmm, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: vpinsrq
  operands: [imm, r64, xmm, xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: vpinsrw
  operands: [imm, m16, xmm, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [vplzcntd, vplzcntq]
  operands: [ymm, ymm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [vplzcntd, vplzcntq]
  operands: [zmm, zmm]
  latency: 5
  port_pressure: [[1, [0, 5]]]
- name: [vpmovb2m, vpmovd2m, vpmovq2m, vpmovw2m]
  operands: [xmm|ymm|zmm, k]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpmovdb, vpmovqb, vpmovqw, vpmovsdb, vpmovsqb, vpmovsqw, vpmovusdb, vpmovusqb]
  operands: [xmm|ymm|zmm, xmm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vpmovdw, vpmovsdw, vpmovsqd, vpmovswb, vpmovusdw, vpmovusqd, vpmovuswb, vpmovwb]
  operands: [xmm|ymm, xmm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vpmovdw, vpmovsdw, vpmovsqd, vpmovswb, vpmovusdw, vpmovusqd, vpmovuswb, vpmovwb]
  operands: [zmm, ymm]
  latency: 4
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vpmovm2b, vpmovm2d, vpmovm2q, vpmovm2w]
  operands: [k, xmm|ymm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vpmovm2b, vpmovm2d, vpmovm2q, vpmovm2w]
  operands: [k, zmm]
  latency: 1
  port_pressure: [[1, [0, 5]]]
- name: vpmovqd
  operands: [xmm|ymm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: vpmovqd
  operands: [zmm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovzxbw, vpmovzxdq, vpmovzxwd]
  operands: [xmm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovzxbw, vpmovzxdq, vpmovzxwd]
  operands: [ymm, zmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: vpmovusqw
  operands: [xmm, m32]
  latency: 3
  port_pressure: [[1, [4]], [2, [5]], [1, [2, 3, 7]]]
  slots: 3
- name: vpmovusqw
  operands: [xmm|ymm|zmm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: vpmovusqw
  operands: [ymm, m64]
  latency: 3
  port_pressure: [[1, [4]], [2, [5]], [1, [2, 3, 7]]]
  slots: 3
- name: vpmovusqw
  operands: [zmm, m128]
  latency: 3
  port_pressure: [[1, [4]], [2, [5]], [1, [2, 3, 7]]]
  slots: 3
- name: vpmulld
  operands: [xmm, xmm, xmm]
  latency: 10
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: vpmulld
  operands: [ymm, ymm, ymm]
  latency: 10
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: vpmulld
  operands: [zmm, zmm, zmm]
  latency: 10
  port_pressure: [[2, [0, 5]]]
  slots: 2
- name: vpmullq
  operands: [xmm, xmm, xmm]
  latency: 15
  port_pressure: [[3, [0, 1]]]
  slots: 3
- name: vpmullq
  operands: [ymm, ymm, ymm]
  latency: 15
  port_pressure: [[3, [0, 1]]]
  slots: 3
- name: vpmullq
  operands: [zmm, zmm, zmm]
  latency: 15
  port_pressure: [[3, [0, 5]]]
  slots: 3
- name: [vprold, vprolq, vprord, vprorq, vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [vprold, vprolq, vprord, vprorq, vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: [vprold, vprolq, vprord, vprorq, vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpscatterdd, vscatterdps]
  operands: [xmm, m32/xmm/k]
  latency: 7
  port_pressure: [[1, [0]], [4, [4]], [1, [5]], [2, [0, 1, 5, 6]], [4, [2, 3, 7]]]
  slots: 11
- name: [vpscatterdd, vscatterdps]
  operands: [ymm, m32/ymm/k]
  latency: 7
  port_pressure: [[1, [0]], [8, [4]], [1, [5]], [2, [0, 1, 5, 6]], [8, [2, 3, 7]]]
  slots: 19
- name: vpscatterdd
  operands: [zmm, m32/zmm/k]
  latency: 7
  port_pressure: [[1, [0]], [16, [4]], [1, [5]], [2, [0, 1, 5, 6]], [16, [2, 3, 7]]]
  slots: 35
- name: [vpscatterdq, vpscatterqq, vscatterdpd, vscatterqpd]
  operands: [xmm, m64/xmm/k]
  latency: 6
  port_pressure: [[1, [0]], [2, [4]], [2, [0, 1, 5, 6]], [2, [2, 3, 7]]]
  slots: 6
- name: [vpscatterdq, vscatterdpd]
  operands: [ymm, m64/xmm/k]
  latency: 6
  port_pressure: [[1, [0]], [4, [4]], [2, [0, 1, 5, 6]], [4, [2, 3, 7]]]
  slots: 10
- name: [vpscatterdq, vscatterdpd]
  operands: [zmm, m64/ymm/k]
  latency: 6
  port_pressure: [[1, [0]], [8, [4]], [2, [0, 1, 5, 6]], [8, [2, 3, 7]]]
  slots: 18
- name: [vpscatterqd, vscatterqps]
  operands: [xmm, m32/xmm/k|m32/ymm/k]
  latency: 7
  port_pressure: [[1, [0]], [2, [4]], [1, [5]], [2, [0, 1, 5, 6]], [2, [2, 3, 7]]]
  slots: 7
- name: [vpscatterqd, vscatterqps]
  operands: [ymm, m32/zmm/k]
  latency: 6
  port_pressure: [[1, [0]], [8, [4]], [2, [0, 1, 5, 6]], [8, [2, 3, 7]]]
  slots: 18
- name: [vpscatterqq, vscatterqpd]
  operands: [ymm, m64/ymm/k]
  latency: 6
  port_pressure: [[1, [0]], [4, [4]], [2, [0, 1, 5, 6]], [4, [2, 3, 7]]]
  slots: 10
- name: [vpscatterqq, vscatterqpd]
  operands: [zmm, m64/zmm/k]
  latency: 6
  port_pressure: [[1, [0]], [8, [4]], [2, [0, 1, 5, 6]], [8, [2, 3, 7]]]
  slots: 18
- name: [vpshufd, vpshufhw, vpshuflw, vpslldq, vpsrldq]
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpshufd, vpshufhw, vpshuflw, vpslldq, vpsrldq]
  operands: [imm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, xmm, xmm]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, ymm, ymm]
  latency: 8
  port_pressure: [[1, [0, 1]], [1, [2, 3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, zmm, zmm]
  latency: 8
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [0, 1]], [1, [5]]]
  slots: 2
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraq, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, zmm, zmm]
  latency: 4
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [vpternlogd, vpternlogq]
  operands: [imm, zmm, zmm, zmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: vptest
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [vrcp14pd, vrcp14ps, vrcpps, vrsqrt14pd, vrsqrt14ps, vrsqrtps]
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[1, [0]]]
- name: [vrcp14pd, vrcp14ps]
  operands: [zmm, zmm]
  latency: 4
  port_pressure: [[2, [0]], [1, [5]]]
  slots: 3
- name: [vrsqrt14pd, vrsqrt14ps]
  operands: [zmm, zmm]
  latency: 9
  port_pressure: [[2, [0]], [1, [5]]]
  slots: 3
- name: vscatterdps
  operands: [zmm, m32/zmm/k]
  latency: 6
  port_pressure: [[1, [0]], [16, [4]], [1, [5]], [2, [0, 1, 5, 6]], [16, [2, 3, 7]]]
  slots: 35
- name: vsqrtpd
  operands: [ymm, ymm]
  latency: 18
  port_pressure: [[12, [DIV]], [1, [0]]]
- name: vsqrtpd
  operands: [zmm, zmm]
  latency: 32
  port_pressure: [[24, [DIV]], [2, [0]], [1, [5]]]
  slots: 3
- name: vsqrtps
  operands: [ymm, ymm]
  latency: 12
  port_pressure: [[6, [DIV]], [1, [0]]]
- name: vsqrtps
  operands: [zmm, zmm]
  latency: 20
  port_pressure: [[12, [DIV]], [2, [0]], [1, [5]]]
  slots: 3
- name: vsqrtsd
  operands: [xmm, xmm, xmm]
  latency: 18
  port_pressure: [[6, [DIV]], [1, [0]]]
- name: vsqrtss
  operands: [xmm, xmm, xmm]
  latency: 12
  port_pressure: [[3, [DIV]], [1, [0]]]
- name: [vtestpd, vtestps]
  operands: [ymm, ymm]
  latency: 2
  port_pressure: [[1, [0]]]
- name: vzeroall
  operands: []
  latency: 12
  port_pressure: [[1, [1]], [4, [0, 5]], [5, [6]]]
  slots: 34
- name: vzeroupper
  operands: []
  latency: 0
  port_pressure: []
  slots: 4
- name: xadd
  operands: [r16, m16]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: [xadd, xchg]
  operands: [r16, r16]
  latency: 2
  port_pressure: [[3, [0, 1, 5, 6]]]
  slots: 3
- name: xadd
  operands: [r32, m32]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: [xadd, xchg]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[3, [0, 1, 5, 6]]]
  slots: 3
- name: xadd
  operands: [r64, m64]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: [xadd, xchg]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[3, [0, 1, 5, 6]]]
  slots: 3
- name: xadd
  operands: [r8, m8]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 3
- name: [xadd, xchg]
  operands: [r8, r8]
  latency: 2
  port_pressure: [[3, [0, 1, 5, 6]]]
  slots: 3
- name: xchg
  operands: [r16, m16]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [6]], [1, [0, 6]], [3, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 6
- name: xchg
  operands: [r32, m32]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [6]], [1, [0, 6]], [3, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 6
- name: xchg
  operands: [r64, m64]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [6]], [1, [0, 6]], [3, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 6
- name: xchg
  operands: [r8, m8]
  latency: 7
  port_pressure: [[1, [2, 3]], [1, [4]], [1, [6]], [1, [0, 6]], [3, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 6
- name: [xrstor, xrstor64]
  operands: [mem]
  latency: 37
  port_pressure: [[1, [1]], [1, [2, 3]], [8, [6]], [21, [0, 1, 5, 6]]]
  slots: 30
- name: [xsave, xsaveopt, xsaveopt64]
  operands: [mem]
  latency: 41
  port_pressure: [[1, [2, 3]], [1, [4]], [11, [6]], [26, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 38
- name: xsave64
  operands: [mem]
  latency: 40
  port_pressure: [[1, [2, 3]], [1, [4]], [10, [6]], [26, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 37
- name: [xsavec, xsavec64]
  operands: [mem]
  latency: 41
  port_pressure: [[1, [2, 3]], [1, [4]], [11, [6]], [26, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 39
