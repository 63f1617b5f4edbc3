# Written by `workbench model derive --arch bdw`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for broadwell, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: Intel Broadwell
arch_code: bdw
isa: x86
extensions: [base, adx, aes, avx, avx2, bmi, bmi2, f16c, fma, lzcnt, movbe, pclmul, popcnt, rdrnd, rdseed, sse3, sse4.1, sse4.2, ssse3]
ports: [IDIV, DIV, 0, 1, 2, 3, 4, 5, 6, 7]
store_slots: 1
load_latency: {gpr: 5, mm: 5, xmm: 5, ymm: 6}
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
- name: [addpd, addps, addsd, addss, addsubpd, addsubps, comisd, comiss, cvtdq2ps, cvtps2dq, cvttps2dq, maxpd, maxps,
    maxsd, maxss, minpd, minps, minsd, minss, subpd, subps, subsd, subss, ucomisd, ucomiss, vcomisd, vcomiss, vcvtdq2ps,
    vcvtps2dq, vcvttps2dq, vucomisd, vucomiss]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [andn, bzhi]
  operands: [r32, r32, r32]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [andn, bzhi]
  operands: [r64, r64, r64]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [andnpd, andnps, andpd, andps, movapd, movaps, movddup, movhlps, movlhps, movsd, movshdup, movsldup, movss,
    movupd, movups, orpd, orps, packssdw, packsswb, packusdw, packuswb, pmovsxbd, pmovsxbq, pmovsxbw, pmovsxdq,
    pmovsxwd, pmovsxwq, pmovzxbd, pmovzxbq, pmovzxbw, pmovzxdq, pmovzxwd, pmovzxwq, pshufb, punpckhbw, punpckhdq,
    punpckhqdq, punpckhwd, punpcklbw, punpckldq, punpcklqdq, punpcklwd, unpckhpd, unpckhps, unpcklpd, unpcklps,
    vbroadcastss, vmovapd, vmovaps, vmovddup, vmovshdup, vmovsldup, vmovupd, vmovups, vpbroadcastd, vpbroadcastq,
    vpmovsxbd, vpmovsxbq, vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq,
    vpmovzxwd, vpmovzxwq, xorpd, xorps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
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
  port_pressure: [[2, [5]]]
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
- name: clflush
  operands: [m8]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [6]], [1, [0, 1, 5, 6]]]
- name: [cmova, cmovbe]
  operands: [r16, r16]
  latency: 2
  port_pressure: [[1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [cmova, cmovbe]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [cmova, cmovbe]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[1, [0, 6]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: [cmppd, cmpps, cmpsd, cmpss]
  operands: [imm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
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
  latency: 20
  port_pressure: [[2, [0]], [1, [2, 3]], [1, [4]], [4, [5]], [4, [0, 6]], [6, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 17
- name: cmpxchg8b
  operands: [m64]
  latency: 15
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [1, 5]], [4, [0, 6]], [5, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 12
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
- name: [cvtdq2pd, cvtpi2pd, vcvtdq2pd]
  operands: [m64, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [cvtdq2pd, cvtpd2dq, cvtpd2ps, cvtsd2ss, cvttpd2dq, vcvtdq2pd, vcvtpd2dq, vcvtpd2ps, vcvttpd2dq]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: [cvtpd2pi, cvtps2pi, cvttpd2pi, cvttps2pi]
  operands: [xmm, mm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: cvtpi2pd
  operands: [mm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: cvtpi2ps
  operands: [m64, xmm]
  latency: 8
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtpi2ps
  operands: [mm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [cvtps2pd, vcvtps2pd]
  operands: [m64, xmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [cvtps2pd, cvtss2sd, pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw, ptest, vcvtps2pd, vptest]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [cvtps2pi, cvttps2pi]
  operands: [m64, mm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [cvtsd2si, cvtss2si, cvttsd2si, cvttss2si, vcvtsd2si, vcvtss2si, vcvttsd2si, vcvttss2si]
  operands: [xmm, r32|r64]
  latency: 4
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
  operands: [m32, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtsi2ss
  operands: [m64, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: cvtsi2ss
  operands: [r32, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: cvtsi2ss
  operands: [r64, xmm]
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: cvtss2sd
  operands: [m32, xmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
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
  operands: [m8|m16|m32|m64]
  latency: 34
  port_pressure: [[2, [0]], [2, [1]], [1, [2, 3]], [2, [5]], [1, [0, 1, 5, 6]]]
  slots: 7
- name: div
  operands: [r16|r32|r64]
  latency: 80
  port_pressure: [[7, [0]], [7, [1]], [1, [0, 1]], [3, [5]], [3, [6]], [11, [0, 1, 5, 6]]]
  slots: 32
- name: div
  operands: [r8]
  latency: 25
  port_pressure: [[10, [IDIV]], [1, [0]]]
- name: divpd
  operands: [xmm, xmm]
  latency: 14
  port_pressure: [[8, [DIV]], [1, [0]]]
- name: divps
  operands: [xmm, xmm]
  latency: 11
  port_pressure: [[5, [DIV]], [1, [0]]]
- name: divsd
  operands: [m64, xmm]
  latency: 19
  port_pressure: [[8, [DIV]], [1, [0]], [1, [2, 3]]]
- name: divsd
  operands: [xmm, xmm]
  latency: 14
  port_pressure: [[4, [DIV]], [1, [0]]]
- name: divss
  operands: [m32, xmm]
  latency: 16
  port_pressure: [[5, [DIV]], [1, [0]], [1, [2, 3]]]
- name: divss
  operands: [xmm, xmm]
  latency: 11
  port_pressure: [[3, [DIV]], [1, [0]]]
- name: dppd
  operands: [imm, xmm, xmm]
  latency: 9
  port_pressure: [[1, [0]], [1, [1]], [1, [5]]]
  slots: 3
- name: dpps
  operands: [imm, m128, xmm]
  latency: 19
  port_pressure: [[2, [0]], [1, [1]], [1, [2, 3]], [1, [5]], [1, [0, 6]]]
  slots: 5
- name: dpps
  operands: [imm, xmm, xmm]
  latency: 14
  port_pressure: [[2, [0]], [1, [1]], [1, [5]]]
  slots: 4
- name: emms
  operands: []
  latency: 31
  port_pressure: [[8, [0, 1]], [1, [1, 5]], [21, [0, 1, 5]], [1, [0, 1, 5, 6]]]
  slots: 31
- name: [endbr32, endbr64, f2xm1, fcompp, fcos, fpatan, fprem, fprem1, fptan, frndint, fscale, fsin, fsincos, fxtract,
    fyl2x, fyl2xp1, int3, ud2]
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
  latency: 2
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [extractps, pextrb, vextractps, vpextrb, vpextrw]
  operands: [imm, xmm, r32|r64]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [fabs, fchs]
  operands: []
  latency: 1
  port_pressure: [[1, [5]]]
- name: [fadd, fsub, fsubr]
  operands: [m32|m64]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [fadd, faddp, fcmovb, fcmovbe, fcmove, fcmovnb, fcmovnbe, fcmovne, fcmovnu, fcmovu, fcomi, fcomip, fsub, fsubp,
    fsubr, fsubrp, fucomi, fucomip]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [1]]]
- name: fbld
  operands: [m80]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: fbstp
  operands: [m80]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [fcom, fcomp]
  operands: [m32|m64]
  latency: 7
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: [fcom, fcomp, fucom, fucomp]
  operands: [st, st]
  latency: 1
  port_pressure: [[1, [1]]]
- name: fdecstp
  operands: []
  latency: 2
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: fdiv
  operands: [m32|m64]
  latency: 21
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [fdiv, fdivp]
  operands: [st, st]
  latency: 20
  port_pressure: [[1, [0]]]
- name: fdivr
  operands: [m32|m64]
  latency: 26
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
  latency: 12
  port_pressure: [[2, [1]], [1, [2, 3]]]
  slots: 2
- name: [ficom, ficomp]
  operands: [m16|m32]
  latency: 10
  port_pressure: [[2, [1]], [1, [2, 3]]]
  slots: 2
- name: fidiv
  operands: [m16|m32]
  latency: 24
  port_pressure: [[1, [0]], [1, [1]], [1, [2, 3]]]
  slots: 2
- name: fidivr
  operands: [m16|m32]
  latency: 29
  port_pressure: [[1, [0]], [1, [1]], [1, [2, 3]]]
  slots: 2
- name: fild
  operands: [m16|m32|m64]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: fimul
  operands: [m16|m32]
  latency: 14
  port_pressure: [[1, [0]], [1, [1]], [1, [2, 3]]]
  slots: 2
- name: [fincstp, fldz, fnop]
  operands: []
  latency: 1
  port_pressure: [[1, [0, 1]]]
- name: fist
  operands: [m16|m32]
  latency: 3
  port_pressure: [[1, [1]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: [fistp, fisttp]
  operands: [m16|m32|m64]
  latency: 3
  port_pressure: [[1, [1]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: fld
  operands: [m32|m64|m80]
  latency: 7
  port_pressure: [[1, [2, 3]]]
- name: [fld, fst, fstp, fstpnce]
  operands: [st]
  latency: 1
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: [fld1, fldl2e, fldl2t, fldlg2, fldln2, fldpi]
  operands: []
  latency: 1
  port_pressure: [[2, [0, 1]]]
  slots: 2
- name: fldcw
  operands: [m16]
  latency: 7
  port_pressure: [[1, [0]], [1, [0, 1]], [1, [2, 3]]]
  slots: 2
- name: fldenv
  operands: [m224]
  latency: 60
  port_pressure: [[2, [0]], [2, [0, 1]], [8, [2, 3]], [1, [0, 5]], [2, [0, 1, 5]], [10, [0, 6]], [39, [0, 1, 5, 6]]]
  slots: 63
- name: fmul
  operands: [m32|m64]
  latency: 11
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [fmul, fmulp]
  operands: [st, st]
  latency: 5
  port_pressure: [[1, [0]]]
- name: fnclex
  operands: []
  latency: 4
  port_pressure: [[4, [0, 1, 5, 6]]]
  slots: 4
- name: fninit
  operands: []
  latency: 75
  port_pressure: [[3, [0, 1]], [6, [5]], [6, [0, 1, 5, 6]]]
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
  latency: 114
  port_pressure: [[9, [0]], [9, [1]], [11, [4]], [8, [5]], [1, [6]], [21, [0, 6]], [30, [0, 1, 5, 6]], [11, [2, 3, 7]]]
  slots: 99
- name: fnstsw
  operands: [m16]
  latency: 4
  port_pressure: [[1, [0]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: fnstsw
  operands: [r16]
  latency: 4
  port_pressure: [[1, [0]], [1, [0, 1, 5, 6]]]
  slots: 2
- name: frstor
  operands: [m864]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: fsqrt
  operands: []
  latency: 23
  port_pressure: [[9, [DIV]], [1, [0]]]
- name: fst
  operands: [m32|m64]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: fstp
  operands: [m32|m64|m80]
  latency: 1
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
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
  latency: 14
  port_pressure: [[2, [0]], [1, [1]], [4, [6]], [5, [0, 1, 5, 6]]]
  slots: 12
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
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: idiv
  operands: [m8|m16|m32|m64]
  latency: 35
  port_pressure: [[2, [0]], [2, [1]], [1, [2, 3]], [2, [5]], [1, [0, 1, 5, 6]]]
  slots: 7
- name: idiv
  operands: [r8|r16|r32|r64]
  latency: 25
  port_pressure: [[10, [IDIV]], [1, [0]]]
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
- name: [lar, lsl]
  operands: [m16, r16|r32|r64]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]], [2, [6]], [1, [0, 1, 5, 6]]]
  slots: 4
- name: lar
  operands: [r16, r16]
  latency: 14
  port_pressure: [[2, [1]], [1, [2, 3]], [2, [6]], [3, [0, 1, 5, 6]]]
  slots: 8
- name: lar
  operands: [r32, r32]
  latency: 14
  port_pressure: [[2, [1]], [1, [2, 3]], [2, [6]], [3, [0, 1, 5, 6]]]
  slots: 8
- name: lar
  operands: [r64, r64]
  latency: 14
  port_pressure: [[2, [1]], [1, [2, 3]], [2, [6]], [3, [0, 1, 5, 6]]]
  slots: 8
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
  port_pressure: [[1, [1, 5]], [2, [6]], [2, [0, 6]], [2, [0, 1, 5, 6]]]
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
  latency: 1
  port_pressure: [[1, [0]]]
- name: movd
  operands: [r32, mm|xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: movdq2q
  operands: [xmm, mm]
  latency: 2
  port_pressure: [[1, [0, 1]], [1, [0, 1, 5]]]
  slots: 2
- name: [movdqa, movdqu, movq, pand, pandn, por, pxor, vmovdqa, vmovdqu, vmovq]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [movhpd, movhps, movlpd, movlps]
  operands: [m64, xmm]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [movmskpd, movmskps, pmovmskb]
  operands: [xmm, r32|r64]
  latency: 3
  port_pressure: [[1, [0]]]
- name: [movq, pand, pandn, por, pxor]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: movq
  operands: [mm|xmm, r64]
  latency: 1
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
  latency: 7
  port_pressure: [[1, [0]], [2, [5]]]
  slots: 3
- name: [mulpd, mulps, mulsd, mulss]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [0, 1]]]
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
- name: [pabsb, pabsd, pabsw, paddb, paddd, paddq, paddsb, paddsw, paddusb, paddusw, paddw, pavgb, pavgw, pcmpeqb,
    pcmpeqd, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsw, pmaxub, pminsw, pminub, psignb, psignd, psignw, psubb, psubd,
    psubq, psubsb, psubsw, psubusb, psubusw, psubw]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [pabsb, pabsd, pabsw, paddb, paddd, paddq, paddsb, paddsw, paddusb, paddusw, paddw, pavgb, pavgw, pcmpeqb,
    pcmpeqd, pcmpeqq, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsb, pmaxsd, pmaxsw, pmaxub, pmaxud, pmaxuw, pminsb,
    pminsd, pminsw, pminub, pminud, pminuw, psignb, psignd, psignw, psubb, psubd, psubq, psubsb, psubsw, psubusb,
    psubusw, psubw, vpabsb, vpabsd, vpabsw]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [packssdw, packsswb, packuswb]
  operands: [mm, mm]
  latency: 3
  port_pressure: [[2, [5]]]
  slots: 2
- name: [palignr, pshufw]
  operands: [imm, mm, mm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: pause
  operands: []
  latency: 5
  port_pressure: [[1, [6]], [4, [0, 1, 5, 6]]]
  slots: 5
- name: pclmulqdq
  operands: [imm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0]]]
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
- name: [pcmpgtq, phminposuw, pmaddubsw, pmaddwd, pmuldq, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq, psadbw, rcpps,
    rcpss, rsqrtps, rsqrtss, vphminposuw, vrcpps, vrsqrtps]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: [pcmpistri, pcmpistrm, vpcmpistri, vpcmpistrm]
  operands: [imm, xmm, xmm]
  latency: 11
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
  latency: 2
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [pextrd, vpextrd]
  operands: [imm, xmm, r32]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, m64]
  latency: 2
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, r64]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: pextrw
  operands: [imm, mm|xmm, r32|r64]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [pextrw, vpextrw]
  operands: [imm, xmm, m16]
  latency: 2
  port_pressure: [[1, [4]], [1, [5]], [1, [2, 3, 7]]]
  slots: 2
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [mm, mm]
  latency: 3
  port_pressure: [[2, [5]], [1, [1, 5]]]
  slots: 3
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[2, [5]], [1, [1, 5]]]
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
- name: [pmaddubsw, pmaddwd, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq, psadbw]
  operands: [mm, mm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: pmovmskb
  operands: [mm, r32|r64]
  latency: 1
  port_pressure: [[1, [0]]]
- name: pmulld
  operands: [xmm, xmm]
  latency: 10
  port_pressure: [[2, [0]]]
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
- name: popf
  operands: []
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: popfq
  operands: []
  latency: 22
  port_pressure: [[1, [2, 3]], [1, [6]], [16, [0, 1, 5, 6]]]
  slots: 17
- name: [prefetch, prefetchnta, prefetcht0, prefetcht1, prefetcht2, prefetchw]
  operands: [mem]
  latency: 6
  port_pressure: [[1, [2, 3]]]
- name: [pshufb, punpckhbw, punpckhdq, punpckhwd, punpcklbw, punpckldq, punpcklwd]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [imm, mm|xmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [m128, xmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [pslldq, psrldq]
  operands: [imm, xmm]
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
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [1, 5]], [4, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 8
- name: [rcl, rcr]
  operands: [r8, r16|r32|r64]
  latency: 11
  port_pressure: [[2, [1]], [2, [0, 6]], [3, [0, 1, 5, 6]]]
  slots: 7
- name: rcl
  operands: [r8, r8]
  latency: 11
  port_pressure: [[1, [1]], [1, [1, 5]], [4, [0, 6]], [3, [0, 1, 5, 6]]]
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
  port_pressure: [[2, [1]], [1, [2, 3]], [1, [1, 5]], [3, [0, 6]], [3, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 9
- name: rcr
  operands: [r8, m8]
  latency: 19
  port_pressure: [[2, [1]], [1, [2, 3]], [1, [1, 5]], [3, [0, 6]], [3, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 9
- name: rcr
  operands: [r8, r8]
  latency: 14
  port_pressure: [[2, [1]], [1, [1, 5]], [3, [0, 6]], [4, [0, 1, 5, 6]]]
  slots: 10
- name: [rdfsbase, rdgsbase, wrfsbase, wrgsbase]
  operands: [r32|r64]
  latency: ~
  port_pressure: [[1, [0, 1, 5, 6]]]
- name: rdrand
  operands: [r16|r32|r64]
  latency: 9
  port_pressure: [[1, [2, 3]], [1, [0, 6]], [3, [0, 1, 5, 6]]]
  slots: 5
- name: [rdseed, smsw, verr, verw]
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
  operands: [r8, m8|m16|m32|m64]
  latency: 8
  port_pressure: [[1, [2, 3]], [1, [4]], [2, [0, 6]], [1, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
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
- name: [roundpd, roundps, roundsd, roundss, vroundpd, vroundps]
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[2, [1]]]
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
  port_pressure: [[1, [0, 6]], [1, [0, 1, 5, 6]]]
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
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r16, r16]
  latency: 6
  port_pressure: [[1, [1]], [1, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r32, m32]
  latency: 11
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r32, r32]
  latency: 6
  port_pressure: [[1, [1]], [1, [0, 6]], [2, [0, 1, 5, 6]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r64, m64]
  latency: 11
  port_pressure: [[1, [1]], [1, [2, 3]], [1, [0, 6]], [2, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 4
- name: [shld, shrd]
  operands: [r8, r64, r64]
  latency: 6
  port_pressure: [[1, [1]], [1, [0, 6]], [2, [0, 1, 5, 6]]]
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
- name: [sqrtpd, vsqrtpd]
  operands: [xmm, xmm]
  latency: 16
  port_pressure: [[14, [DIV]], [1, [0]]]
- name: [sqrtps, vsqrtps]
  operands: [xmm, xmm]
  latency: 11
  port_pressure: [[7, [DIV]], [1, [0]]]
- name: sqrtsd
  operands: [m64, xmm]
  latency: 21
  port_pressure: [[14, [DIV]], [1, [0]], [1, [2, 3]]]
- name: sqrtsd
  operands: [xmm, xmm]
  latency: 16
  port_pressure: [[8, [DIV]], [1, [0]]]
- name: sqrtss
  operands: [m32, xmm]
  latency: 16
  port_pressure: [[7, [DIV]], [1, [0]], [1, [2, 3]]]
- name: sqrtss
  operands: [xmm, xmm]
  latency: 11
  port_pressure: [[4, [DIV]], [1, [0]]]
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
- name: [vaddpd, vaddps, vaddsd, vaddss, vaddsubpd, vaddsubps, vmaxpd, vmaxps, vmaxsd, vmaxss, vminpd, vminps, vminsd,
    vminss, vsubpd, vsubps, vsubsd, vsubss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vaddpd, vaddps, vaddsubpd, vaddsubps, vmaxpd, vmaxps, vminpd, vminps, vsubpd, vsubps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vandnpd, vandnps, vandpd, vandps, vmovhlps, vmovlhps, vmovsd, vmovss, vorpd, vorps, vpackssdw, vpacksswb,
    vpackusdw, vpackuswb, vpshufb, vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq,
    vpunpcklwd, vunpckhpd, vunpckhps, vunpcklpd, vunpcklps, vxorpd, vxorps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vandnpd, vandnps, vandpd, vandps, vorpd, vorps, vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb,
    vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd,
    vunpckhps, vunpcklpd, vunpcklps, vxorpd, vxorps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vblendpd, vblendps, vpblendd]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vblendpd, vblendps, vpblendd]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vblendvpd, vblendvps, vpblendvb]
  operands: [xmm, xmm, xmm, xmm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vblendvpd, vblendvps, vpblendvb]
  operands: [ymm, ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [5]]]
  slots: 2
- name: [vbroadcastsd, vbroadcastss, vpbroadcastd, vpbroadcastq, vpmovsxbd, vpmovsxbq, vpmovsxbw, vpmovsxdq, vpmovsxwd,
    vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq, vpmovzxwd, vpmovzxwq]
  operands: [xmm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vcmppd, vcmpps, vcmpsd, vcmpss]
  operands: [imm, xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vcmppd, vcmpps]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: vcvtdq2pd
  operands: [m128, ymm]
  latency: 11
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: vcvtdq2pd
  operands: [xmm, ymm]
  latency: 6
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: [vcvtdq2ps, vcvtps2dq, vcvttps2dq]
  operands: [ymm, ymm]
  latency: 3
  port_pressure: [[1, [1]]]
- name: [vcvtpd2dq, vcvtpd2ps, vcvttpd2dq]
  operands: [ymm, xmm]
  latency: 6
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: vcvtph2ps
  operands: [m128, ymm]
  latency: 7
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: vcvtph2ps
  operands: [m64, xmm]
  latency: 7
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: vcvtph2ps
  operands: [xmm, xmm|ymm]
  latency: 2
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: vcvtps2pd
  operands: [m128, ymm]
  latency: 9
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: vcvtps2pd
  operands: [xmm, ymm]
  latency: 4
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, xmm, m64]
  latency: 4
  port_pressure: [[1, [1]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, ymm, m128]
  latency: 6
  port_pressure: [[1, [1]], [1, [4]], [1, [2, 3, 7]]]
  slots: 2
- name: vcvtps2ph
  operands: [imm, ymm, xmm]
  latency: 6
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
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
  operands: [m32, xmm, xmm]
  latency: 9
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: vcvtsi2ss
  operands: [m64, xmm, xmm]
  latency: 10
  port_pressure: [[1, [1]], [1, [2, 3]]]
- name: vcvtsi2ss
  operands: [r32, xmm, xmm]
  latency: 4
  port_pressure: [[1, [1]], [1, [5]]]
  slots: 2
- name: vcvtsi2ss
  operands: [r64, xmm, xmm]
  latency: 5
  port_pressure: [[1, [1]], [2, [5]]]
  slots: 3
- name: vcvtss2sd
  operands: [m32, xmm, xmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [vcvtss2sd, vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, xmm, xmm]
  latency: 2
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: vdivpd
  operands: [xmm, xmm, xmm]
  latency: 14
  port_pressure: [[8, [DIV]], [1, [0]]]
- name: vdivpd
  operands: [ymm, ymm, ymm]
  latency: 23
  port_pressure: [[16, [DIV]], [2, [0]], [1, [0, 1, 5]]]
  slots: 3
- name: vdivps
  operands: [xmm, xmm, xmm]
  latency: 11
  port_pressure: [[5, [DIV]], [1, [0]]]
- name: vdivps
  operands: [ymm, ymm, ymm]
  latency: 17
  port_pressure: [[10, [DIV]], [2, [0]], [1, [0, 1, 5]]]
  slots: 3
- name: vdivsd
  operands: [m64, xmm, xmm]
  latency: 19
  port_pressure: [[8, [DIV]], [1, [0]], [1, [2, 3]]]
- name: vdivsd
  operands: [xmm, xmm, xmm]
  latency: 14
  port_pressure: [[4, [DIV]], [1, [0]]]
- name: vdivss
  operands: [m32, xmm, xmm]
  latency: 16
  port_pressure: [[5, [DIV]], [1, [0]], [1, [2, 3]]]
- name: vdivss
  operands: [xmm, xmm, xmm]
  latency: 11
  port_pressure: [[3, [DIV]], [1, [0]]]
- name: vdppd
  operands: [imm, xmm, xmm, xmm]
  latency: 9
  port_pressure: [[1, [0]], [1, [1]], [1, [5]]]
  slots: 3
- name: vdpps
  operands: [imm, m128, xmm, xmm]
  latency: 19
  port_pressure: [[2, [0]], [1, [1]], [1, [2, 3]], [1, [5]], [1, [0, 6]]]
  slots: 5
- name: vdpps
  operands: [imm, m256, ymm, ymm]
  latency: 20
  port_pressure: [[2, [0]], [1, [1]], [1, [2, 3]], [1, [5]], [1, [0, 6]]]
  slots: 5
- name: vdpps
  operands: [imm, xmm, xmm, xmm]
  latency: 14
  port_pressure: [[2, [0]], [1, [1]], [1, [5]]]
  slots: 4
- name: vdpps
  operands: [imm, ymm, ymm, ymm]
  latency: 14
  port_pressure: [[2, [0]], [1, [1]], [1, [5]]]
  slots: 4
- name: [verr, verw]
  operands: [m16]
  latency: ~
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5, 6]]]
- name: [vextractf128, vextracti128]
  operands: [imm, ymm, m128]
  latency: 3
  port_pressure: [[1, [4]], [1, [2, 3, 7]]]
- name: [vextractf128, vextracti128]
  operands: [imm, ymm, xmm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vfmadd132pd, vfmadd132ps, vfmadd132sd, vfmadd132ss, vfmadd213pd, vfmadd213ps, vfmadd213sd, vfmadd213ss,
    vfmadd231pd, vfmadd231ps, vfmadd231sd, vfmadd231ss, vfmaddsub132pd, vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps,
    vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd, vfmsub132ps, vfmsub132sd, vfmsub132ss, vfmsub213pd, vfmsub213ps,
    vfmsub213sd, vfmsub213ss, vfmsub231pd, vfmsub231ps, vfmsub231sd, vfmsub231ss, vfmsubadd132pd, vfmsubadd132ps,
    vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd, vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd132sd,
    vfnmadd132ss, vfnmadd213pd, vfnmadd213ps, vfnmadd213sd, vfnmadd213ss, vfnmadd231pd, vfnmadd231ps, vfnmadd231sd,
    vfnmadd231ss, vfnmsub132pd, vfnmsub132ps, vfnmsub132sd, vfnmsub132ss, vfnmsub213pd, vfnmsub213ps, vfnmsub213sd,
    vfnmsub213ss, vfnmsub231pd, vfnmsub231ps, vfnmsub231sd, vfnmsub231ss]
  operands: [xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [vfmadd132pd, vfmadd132ps, vfmadd213pd, vfmadd213ps, vfmadd231pd, vfmadd231ps, vfmaddsub132pd, vfmaddsub132ps,
    vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd, vfmsub132ps, vfmsub213pd, vfmsub213ps,
    vfmsub231pd, vfmsub231ps, vfmsubadd132pd, vfmsubadd132ps, vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd,
    vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd213pd, vfnmadd213ps, vfnmadd231pd, vfnmadd231ps, vfnmsub132pd,
    vfnmsub132ps, vfnmsub213pd, vfnmsub213ps, vfnmsub231pd, vfnmsub231ps]
  operands: [ymm, ymm, ymm]
  latency: 5
  port_pressure: [[1, [0, 1]]]
- name: [vgatherdpd, vgatherqpd, vpgatherdq, vpgatherqq]
  operands: [xmm, m64/xmm, xmm]
  latency: 17
  port_pressure: [[2, [2, 3]], [1, [4]], [3, [5]], [1, [0, 1, 5, 6]]]
  slots: 6
- name: [vgatherdpd, vpgatherdq]
  operands: [ymm, m64/xmm, ymm]
  latency: 18
  port_pressure: [[4, [2, 3]], [1, [4]], [3, [5]], [1, [0, 1, 5, 6]]]
  slots: 8
- name: [vgatherdps, vpgatherdd]
  operands: [xmm, m32/xmm, xmm]
  latency: 19
  port_pressure: [[4, [2, 3]], [1, [4]], [4, [5]], [1, [0, 1, 5, 6]]]
  slots: 9
- name: [vgatherdps, vpgatherdd]
  operands: [ymm, m32/ymm, ymm]
  latency: 21
  port_pressure: [[8, [2, 3]], [1, [4]], [4, [5]], [1, [0, 1, 5, 6]]]
  slots: 13
- name: [vgatherqpd, vpgatherqq]
  operands: [ymm, m64/ymm, ymm]
  latency: 18
  port_pressure: [[4, [2, 3]], [1, [4]], [3, [5]], [1, [0, 1, 5, 6]]]
  slots: 8
- name: [vgatherqps, vpgatherqd]
  operands: [xmm, m32/xmm, xmm]
  latency: 19
  port_pressure: [[2, [2, 3]], [1, [4]], [5, [5]], [1, [0, 1, 5, 6]]]
  slots: 8
- name: [vgatherqps, vpgatherqd]
  operands: [xmm, m32/ymm, xmm]
  latency: 19
  port_pressure: [[4, [2, 3]], [1, [4]], [4, [5]], [1, [0, 1, 5, 6]]]
  slots: 9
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
- name: [vinsertf128, vinserti128]
  operands: [imm, m128, ymm, ymm]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [0, 1, 5]]]
- name: [vinsertf128, vinserti128]
  operands: [imm, xmm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vinsertps, vpalignr, vpblendw, vshufpd, vshufps]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [m128, xmm, xmm]
  latency: 7
  port_pressure: [[1, [2, 3]], [2, [5]]]
  slots: 2
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [2, 3]], [2, [5]]]
  slots: 2
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [xmm, xmm, m128]
  latency: 4
  port_pressure: [[1, [0]], [1, [1]], [1, [2, 3]], [1, [4]]]
  slots: 3
- name: [vmaskmovpd, vmaskmovps, vpmaskmovd, vpmaskmovq]
  operands: [ymm, ymm, m256]
  latency: 4
  port_pressure: [[1, [0]], [1, [1]], [1, [2, 3]], [1, [4]]]
  slots: 3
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
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vmovdqa, vmovdqu]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vmovhpd, vmovhps, vmovlpd, vmovlps]
  operands: [m64, xmm, xmm]
  latency: 6
  port_pressure: [[1, [2, 3]], [1, [5]]]
- name: [vmovmskpd, vmovmskps, vpmovmskb]
  operands: [xmm|ymm, r32|r64]
  latency: 3
  port_pressure: [[1, [0]]]
- name: vmovq
  operands: [r64, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: vmovq
  operands: [xmm, r64]
  latency: 1
  port_pressure: [[1, [0]]]
- name: vmpsadbw
  operands: [imm, xmm, xmm, xmm]
  latency: 7
  port_pressure: [[1, [0]], [2, [5]]]
  slots: 3
- name: vmpsadbw
  operands: [imm, ymm, ymm, ymm]
  latency: 7
  port_pressure: [[1, [0]], [2, [5]]]
  slots: 3
- name: [vmulpd, vmulps, vmulsd, vmulss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [0, 1]]]
- name: [vmulpd, vmulps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [0, 1]]]
- name: [vpabsb, vpabsd, vpabsw]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [vpaddb, vpaddd, vpaddq, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpaddw, vpavgb, vpavgw, vpcmpeqb, vpcmpeqd,
    vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb,
    vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpsignb, vpsignd, vpsignw, vpsubb, vpsubd, vpsubq, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw, vpsubw]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [vpaddb, vpaddd, vpaddq, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpaddw, vpavgb, vpavgw, vpcmpeqb, vpcmpeqd,
    vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb,
    vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpsignb, vpsignd, vpsignw, vpsubb, vpsubd, vpsubq, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw, vpsubw]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [1, 5]]]
- name: [vpalignr, vpblendw, vshufpd, vshufps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpand, vpandn, vpor, vpxor]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: [vpand, vpandn, vpor, vpxor]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0, 1, 5]]]
- name: vpbroadcastb
  operands: [m8, xmm|ymm]
  latency: 8
  port_pressure: [[1, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 2
- name: [vpbroadcastb, vpbroadcastw]
  operands: [xmm, xmm|ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: vpbroadcastw
  operands: [m16, xmm|ymm]
  latency: 8
  port_pressure: [[1, [2, 3]], [1, [5]], [1, [0, 1, 5]]]
  slots: 2
- name: vpclmulqdq
  operands: [imm, xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: [vpcmpgtq, vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmullw, vpmuludq, vpsadbw, vrcpss,
    vrsqrtss]
  operands: [xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: [vpcmpgtq, vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmullw, vpmuludq, vpsadbw]
  operands: [ymm, ymm, ymm]
  latency: 5
  port_pressure: [[1, [0]]]
- name: [vperm2f128, vperm2i128]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpermd, vpermps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vpermilpd, vpermilps]
  operands: [imm|xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpermilpd, vpermilps]
  operands: [imm|ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpermpd, vpermq]
  operands: [imm, ymm, ymm]
  latency: 3
  port_pressure: [[1, [5]]]
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [5]], [1, [1, 5]]]
  slots: 3
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [5]], [1, [1, 5]]]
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
- name: vpmulld
  operands: [xmm, xmm, xmm]
  latency: 10
  port_pressure: [[2, [0]]]
  slots: 2
- name: vpmulld
  operands: [ymm, ymm, ymm]
  latency: 10
  port_pressure: [[2, [0]]]
  slots: 2
- name: [vpshufd, vpshufhw, vpshuflw, vpslldq, vpsrldq]
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [5]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, xmm, xmm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [m128, ymm, ymm]
  latency: 7
  port_pressure: [[1, [0]], [1, [2, 3]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [xmm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [vpsllvd, vpsravd, vpsrlvd]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [0]], [1, [5]]]
  slots: 3
- name: [vpsllvd, vpsravd, vpsrlvd]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [0]], [1, [5]]]
  slots: 3
- name: [vpsllvq, vpsrlvq]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: [vpsllvq, vpsrlvq]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [0]]]
- name: vptest
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[1, [0]], [1, [5]]]
  slots: 2
- name: [vrcpps, vrsqrtps]
  operands: [ymm, ymm]
  latency: 11
  port_pressure: [[2, [0]], [1, [0, 1, 5]]]
  slots: 3
- name: [vroundpd, vroundps]
  operands: [imm, ymm, ymm]
  latency: 6
  port_pressure: [[2, [1]]]
  slots: 2
- name: [vroundsd, vroundss]
  operands: [imm, xmm, xmm, xmm]
  latency: 6
  port_pressure: [[2, [1]]]
  slots: 2
- name: vsqrtpd
  operands: [ymm, ymm]
  latency: 29
  port_pressure: [[28, [DIV]], [2, [0]], [1, [0, 1, 5]]]
  slots: 3
- name: vsqrtps
  operands: [ymm, ymm]
  latency: 21
  port_pressure: [[14, [DIV]], [2, [0]], [1, [0, 1, 5]]]
  slots: 3
- name: vsqrtsd
  operands: [m64, xmm, xmm]
  latency: 21
  port_pressure: [[14, [DIV]], [1, [0]], [1, [2, 3]]]
- name: vsqrtsd
  operands: [xmm, xmm, xmm]
  latency: 16
  port_pressure: [[8, [DIV]], [1, [0]]]
- name: vsqrtss
  operands: [m32, xmm, xmm]
  latency: 16
  port_pressure: [[7, [DIV]], [1, [0]], [1, [2, 3]]]
- name: vsqrtss
  operands: [xmm, xmm, xmm]
  latency: 11
  port_pressure: [[4, [DIV]], [1, [0]]]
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
  latency: 8
  port_pressure: [[1, [5]], [1, [6]]]
  slots: 20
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
- name: [xrstor, xrstor64]
  operands: [mem]
  latency: 23
  port_pressure: [[1, [2, 3]], [3, [6]], [15, [0, 1, 5, 6]]]
  slots: 18
- name: [xsave, xsaveopt, xsaveopt64]
  operands: [mem]
  latency: 29
  port_pressure: [[1, [2, 3]], [1, [4]], [6, [6]], [19, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 26
- name: xsave64
  operands: [mem]
  latency: 28
  port_pressure: [[1, [2, 3]], [1, [4]], [5, [6]], [19, [0, 1, 5, 6]], [1, [2, 3, 7]]]
  slots: 25
