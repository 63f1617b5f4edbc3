# Written by `workbench model derive --arch zen1`. Corrections belong in a model that extends this one.
# The figures are those of LLVM 22.1.8's scheduling model for znver1, as llvm-mca prints them.
# LLVM is under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
micro_architecture: AMD Zen
arch_code: zen1
isa: x86
extensions: [base, adx, aes, avx, avx2, bmi, bmi2, f16c, fma, lzcnt, movbe, pclmul, popcnt, rdrnd, rdseed, sha, sse3, sse4.1, sse4.2, sse4a, ssse3]
ports: [AGU0, AGU1, ALU0, ALU1, ALU2, ALU3, IDIV, FPU0, FPU1, FPU2, FPU3, Multiplier]
store_slots: 0
load_latency: {gpr: 4, mm: 7, xmm: 7, ymm: 7}
load_throughput: []
load_throughput_default: [[1, [AGU0, AGU1]]]
store_throughput: []
store_throughput_default: [[1, [AGU0, AGU1]]]
instruction_forms:
- name: [adc, add, and, or, sar, sbb, shl, shr, sub, xor]
  operands: [imm, m8|m16|m32|m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [adc, add, and, cmp, mov, or, sbb, sub, test, xor]
  operands: [imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, add, and, or, sbb, sub, xchg, xor]
  operands: [r16, m16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [adc, add, and, bt, cmova, cmovae, cmovb, cmovbe, cmove, cmovg, cmovge, cmovl, cmovle, cmovne, cmovno, cmovnp,
    cmovns, cmovo, cmovp, cmovs, cmp, cmpxchg, mov, or, popcnt, sbb, sub, test, xadd, xor]
  operands: [r16, r16]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, add, and, or, sbb, sub, xchg, xor]
  operands: [r32, m32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [adc, adcx, add, adox, and, bt, cmova, cmovae, cmovb, cmovbe, cmove, cmovg, cmovge, cmovl, cmovle, cmovne,
    cmovno, cmovnp, cmovns, cmovo, cmovp, cmovs, cmp, cmpxchg, mov, or, popcnt, sbb, sub, test, xadd, xor]
  operands: [r32, r32]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, add, and, or, sbb, sub, xchg, xor]
  operands: [r64, m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [adc, adcx, add, adox, and, bt, cmova, cmovae, cmovb, cmovbe, cmove, cmovg, cmovge, cmovl, cmovle, cmovne,
    cmovno, cmovnp, cmovns, cmovo, cmovp, cmovs, cmp, cmpxchg, mov, or, popcnt, sbb, sub, test, xadd, xor]
  operands: [r64, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [adc, add, and, or, sbb, sub, xchg, xor]
  operands: [r8, m8]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [adc, add, and, cmp, cmpxchg, mov, or, sbb, sub, test, xadd, xor]
  operands: [r8, r8]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [addpd, addps, addsd, addss, addsubpd, addsubps, subpd, subps, subsd, subss]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU2, FPU3]]]
- name: [aesdec, aesdeclast, aesenc, aesenclast, aesimc, mulpd, mulsd, vaesimc]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [aeskeygenassist, vaeskeygenassist]
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [andn, bextr, bzhi, sarx, shlx, shrx]
  operands: [r32, r32, r32]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [andn, bextr, bzhi, sarx, shlx, shrx]
  operands: [r64, r64, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [andnpd, andnps, andpd, andps, movapd, movaps, movdqa, movdqu, movq, movupd, movups, orpd, orps, pand, pandn,
    por, pxor, vmovapd, vmovaps, vmovdqa, vmovdqu, vmovq, vmovupd, vmovups, xorpd, xorps]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [blendpd, blendps, cmppd, cmpps, cmpsd, cmpss]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [blendvpd, blendvps, maxpd, maxps, maxsd, maxss, minpd, minps, minsd, minss]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [blsi, blsmsk, blsr, tzcnt]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [blsi, blsmsk, blsr, tzcnt]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: bsf
  operands: [r16, r16]
  latency: 3
  port_pressure: [[12, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 6
- name: bsf
  operands: [r32, r32]
  latency: 3
  port_pressure: [[12, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 6
- name: bsf
  operands: [r64, r64]
  latency: 3
  port_pressure: [[12, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 6
- name: bsr
  operands: [r16, r16]
  latency: 4
  port_pressure: [[16, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 6
- name: bsr
  operands: [r32, r32]
  latency: 4
  port_pressure: [[16, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 6
- name: bsr
  operands: [r64, r64]
  latency: 4
  port_pressure: [[16, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 6
- name: bswap
  operands: [r32|r64]
  latency: 1
  port_pressure: [[4, [ALU0, ALU1, ALU2, ALU3]]]
- name: bt
  operands: [imm, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [btc, btr, bts]
  operands: [imm, m16|m32|m64]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [imm, r16|r32|r64]
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r16, m16]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r16, r16]
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r32, m32]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r32, r32]
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r64, m64]
  latency: 6
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [btc, btr, bts]
  operands: [r64, r64]
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: call
  operands: [m64]
  latency: 5
  port_pressure: [[2, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: call
  operands: [r64|label]
  latency: 1
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [cbw, cdq, cdqe, clc, cld, cmc, cqo, cwd, cwde, stc, std]
  operands: []
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [clflush, clflushopt]
  operands: [m8]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]]]
- name: clzero
  operands: []
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [cmpsb, cmpsd, cmpsq, cmpsw, lodsb, lodsd, lodsq, lodsw, popf, pushf, scasb, scasd, scasq, scasw, stosb, stosd,
    stosq, stosw]
  operands: []
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: cmpxchg
  operands: [r16, m16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 5
- name: cmpxchg
  operands: [r32, m32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 5
- name: cmpxchg
  operands: [r64, m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 5
- name: cmpxchg
  operands: [r8, m8]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 5
- name: cmpxchg16b
  operands: [m128]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: cmpxchg8b
  operands: [m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 18
- name: [comisd, comiss, ucomisd, ucomiss, vcomisd, vcomiss, vucomisd, vucomiss]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU0, FPU1]], [1, [FPU2]]]
  slots: 2
- name: [cpuid, endbr32, endbr64, f2xm1, fcos, fnclex, fninit, fpatan, fprem, fprem1, fptan, frndint, fscale, fsin,
    fsincos, fxtract, fyl2x, fyl2xp1, int3, lahf, monitorx, mwaitx, pause, rdtsc, rdtscp, syscall, ud2, vzeroall,
    vzeroupper, xgetbv]
  operands: []
  latency: ~
  port_pressure: []
- name: crc32
  operands: [m16|m32, r32]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0]]]
- name: crc32
  operands: [m64, r64]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0]]]
- name: crc32
  operands: [m8, r32|r64]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0]]]
- name: crc32
  operands: [r16|r32, r32]
  latency: 3
  port_pressure: [[1, [FPU0]]]
- name: crc32
  operands: [r64, r64]
  latency: 3
  port_pressure: [[1, [FPU0]]]
- name: crc32
  operands: [r8, r32|r64]
  latency: 3
  port_pressure: [[1, [FPU0]]]
- name: [cvtdq2pd, cvtpi2pd, cvtpi2ps, vcvtdq2pd]
  operands: [m64, xmm]
  latency: 12
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU3]]]
- name: [cvtdq2pd, cvtpd2dq, cvttpd2dq]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [FPU1, FPU2]], [1, [FPU3]]]
- name: [cvtdq2ps, cvtps2dq, cvttps2dq, vcvtdq2ps, vcvtps2dq, vcvttps2dq]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [FPU3]]]
- name: [cvtpd2pi, cvtps2pi, cvttpd2pi, cvttps2pi]
  operands: [xmm, mm]
  latency: 4
  port_pressure: [[1, [FPU3]]]
- name: [cvtpd2ps, cvtsd2ss, cvtss2sd, vcvtpd2ps]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU3]]]
- name: cvtpi2pd
  operands: [mm, xmm]
  latency: 3
  port_pressure: [[1, [FPU3]]]
- name: cvtpi2ps
  operands: [mm, xmm]
  latency: 5
  port_pressure: [[1, [FPU3]]]
- name: cvtps2pd
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU3]]]
- name: [cvtsd2si, cvttsd2si, vcvtsd2si, vcvttsd2si]
  operands: [xmm, r32|r64]
  latency: 5
  port_pressure: [[1, [FPU2]], [1, [FPU3]]]
- name: [cvtsi2sd, cvtsi2ss]
  operands: [m32|m64, xmm]
  latency: 12
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU3]]]
- name: cvtsi2sd
  operands: [r32|r64, xmm]
  latency: 5
  port_pressure: [[1, [FPU3]], [1, [FPU0, FPU1, FPU3]]]
- name: cvtsi2ss
  operands: [r32|r64, xmm]
  latency: 5
  port_pressure: [[1, [FPU3]]]
- name: cvtss2sd
  operands: [m32, xmm]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU3]]]
  slots: 2
- name: [cvtss2si, cvttss2si, vcvtss2si, vcvttss2si]
  operands: [xmm, r32|r64]
  latency: 5
  port_pressure: [[1, [FPU1, FPU2]], [1, [FPU3]]]
- name: [dec, inc, neg, not]
  operands: [m8|m16|m32|m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [dec, inc, neg, not]
  operands: [r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [div, idiv]
  operands: [r16]
  latency: 17
  port_pressure: [[1, [ALU2]], [17, [IDIV]]]
  slots: 2
- name: [div, idiv]
  operands: [r32]
  latency: 25
  port_pressure: [[1, [ALU2]], [25, [IDIV]]]
  slots: 2
- name: [div, idiv]
  operands: [r64]
  latency: 41
  port_pressure: [[1, [ALU2]], [41, [IDIV]]]
  slots: 2
- name: [div, idiv]
  operands: [r8]
  latency: 15
  port_pressure: [[1, [ALU2]], [15, [IDIV]]]
- name: [divpd, divsd]
  operands: [xmm, xmm]
  latency: 13
  port_pressure: [[5, [FPU3]]]
- name: [divps, divss]
  operands: [xmm, xmm]
  latency: 10
  port_pressure: [[3, [FPU3]]]
- name: [dppd, dpps, mpsadbw, pclmulqdq, pcmpestri, pcmpestrm, pcmpistri, pcmpistrm, vpcmpestri, vpcmpestrm, vpcmpistri,
    vpcmpistrm]
  operands: [imm, m128, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [dppd, dpps, mpsadbw, pclmulqdq, pcmpestri, pcmpestrm, pcmpistri, pcmpistrm, vpcmpestri, vpcmpestrm, vpcmpistri,
    vpcmpistrm]
  operands: [imm, xmm, xmm]
  latency: ~
  port_pressure: []
- name: emms
  operands: []
  latency: 2
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: enter
  operands: [imm, imm]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: [extractps, vextractps]
  operands: [imm, xmm, m32]
  latency: 2
  port_pressure: [[5, [AGU0, AGU1]], [2, [FPU2]], [1, [FPU1, FPU2]]]
  slots: 2
- name: [extractps, vextractps]
  operands: [imm, xmm, r32|r64]
  latency: 2
  port_pressure: [[2, [FPU2]], [1, [FPU1, FPU2]]]
  slots: 2
- name: extrq
  operands: [imm, imm, xmm]
  latency: 2
  port_pressure: [[1, [FPU2]], [1, [FPU1, FPU2]]]
- name: extrq
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[1, [FPU2]], [1, [FPU1, FPU2]]]
- name: fabs
  operands: []
  latency: 2
  port_pressure: [[1, [FPU3]]]
- name: [fadd, fsub, fsubr]
  operands: [m32|m64]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU2, FPU3]]]
- name: [fadd, faddp, fsub, fsubp, fsubr, fsubrp]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [FPU2, FPU3]]]
- name: [fbld, fbstp, sgdt, sidt]
  operands: [m80]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [fchs, fxam]
  operands: []
  latency: 1
  port_pressure: [[1, [FPU3]]]
- name: [fcmovb, fcmovbe, fcmove, fcmovnb, fcmovnbe, fcmovne, fcmovnu, fcmovu]
  operands: [st, st]
  latency: ~
  port_pressure: []
- name: [fcom, fcomp]
  operands: [m32|m64]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0]]]
- name: [fcom, fcomp, fucom, fucomp]
  operands: [st, st]
  latency: 1
  port_pressure: [[1, [FPU0]]]
- name: [fcomi, fcomip, fucomi, fucomip]
  operands: [st, st]
  latency: 9
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU2]]]
- name: [fcompp, fnop, ftst, fucompp, wait]
  operands: []
  latency: 1
  port_pressure: [[1, [FPU0]]]
- name: [fdecstp, fincstp, fld1, fldl2e, fldl2t, fldlg2, fldln2, fldpi]
  operands: []
  latency: 11
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU3]]]
- name: [fdiv, fdivr]
  operands: [m32|m64]
  latency: 17
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU3]]]
- name: [fdiv, fdivp, fdivr, fdivrp]
  operands: [st, st]
  latency: 10
  port_pressure: [[3, [FPU3]]]
- name: [ffree, ffreep]
  operands: [st]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU3]]]
- name: [fiadd, fisub, fisubr]
  operands: [m16|m32]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU2, FPU3]]]
- name: [ficom, ficomp]
  operands: [m16|m32]
  latency: 12
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU0, FPU3]]]
  slots: 2
- name: [fidiv, fidivr]
  operands: [m16|m32]
  latency: 17
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU3]]]
- name: fild
  operands: [m16|m32|m64]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU3]]]
  slots: 2
- name: fimul
  operands: [m16|m32]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1]]]
- name: fist
  operands: [m16|m32]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU2, FPU3]]]
- name: [fistp, fisttp]
  operands: [m16|m32|m64]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU2, FPU3]]]
- name: fld
  operands: [m32|m64]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]]]
- name: fld
  operands: [st]
  latency: 1
  port_pressure: [[1, [FPU1, FPU3]]]
- name: [fldcw, fnstcw, fnstsw, sldt, smsw, str, verr, verw]
  operands: [m16]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [fldenv, fnstenv]
  operands: [m224]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: fldz
  operands: []
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU3]]]
- name: fmul
  operands: [m32|m64]
  latency: 10
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1]]]
- name: [fmul, fmulp]
  operands: [st, st]
  latency: 3
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [fnsave, frstor]
  operands: [m864]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: fnstsw
  operands: [r16]
  latency: ~
  port_pressure: []
- name: fsqrt
  operands: []
  latency: 20
  port_pressure: [[20, [FPU3]]]
- name: [fst, fstp]
  operands: [m32|m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [fst, fstp, fstpnce]
  operands: [st]
  latency: 5
  port_pressure: [[1, [FPU2, FPU3]]]
  slots: 2
- name: fxch
  operands: [st, st]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [fxrstor, fxrstor64, fxsave, fxsave64]
  operands: [m4096]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [haddpd, haddps, hsubpd, hsubps]
  operands: [xmm, xmm]
  latency: 7
  port_pressure: []
- name: imul
  operands: [imm, r16, r16]
  latency: 3
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
- name: imul
  operands: [imm, r32, r32]
  latency: 3
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
- name: imul
  operands: [imm, r64, r64]
  latency: 4
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
  slots: 2
- name: imul
  operands: [r16, r16]
  latency: 3
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
- name: [imul, mul]
  operands: [r16|r32]
  latency: 3
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
- name: imul
  operands: [r32, r32]
  latency: 3
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
- name: [imul, mul]
  operands: [r64]
  latency: 4
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
  slots: 2
- name: imul
  operands: [r64, r64]
  latency: 4
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
  slots: 2
- name: [imul, mul]
  operands: [r8]
  latency: 4
  port_pressure: [[1, [ALU1]], [1, [Multiplier]]]
- name: [insertps, palignr, pshufd, pshufhw, pshuflw, shufpd, shufps, vpshufd, vpshufhw, vpshuflw, vpslldq, vpsrldq]
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: insertq
  operands: [imm, imm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU1]], [1, [FPU0, FPU3]]]
- name: insertq
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU1]], [1, [FPU0, FPU3]]]
- name: int
  operands: [imm]
  latency: ~
  port_pressure: []
- name: [iretd, iretq, ret, retf]
  operands: []
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU3]]]
  slots: 2
- name: [ja, jae, jb, jbe, je, jg, jge, jl, jle, jne, jno, jnp, jns, jo, jp, js]
  operands: [label]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: jmp
  operands: [r64|label]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [jrcxz, loop, loope, loopne]
  operands: [label]
  latency: 1
  port_pressure: [[1, [ALU0, ALU3]]]
- name: [lar, lsl]
  operands: [m16, r16|r32|r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [lar, lsl]
  operands: [r16, r16]
  latency: ~
  port_pressure: []
- name: [lar, lsl, ud1]
  operands: [r32, r32]
  latency: ~
  port_pressure: []
- name: [lar, lsl, ud1]
  operands: [r64, r64]
  latency: ~
  port_pressure: []
- name: [ldmxcsr, stmxcsr, vldmxcsr, vstmxcsr]
  operands: [m32]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: lea
  operands: [mem, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: leave
  operands: []
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [lfence, mfence, pushfq, sfence]
  operands: []
  latency: 1
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [lfs, lgs, lss]
  operands: [m32, r16]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [lfs, lgs, lss]
  operands: [m48, r32]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [lfs, lgs, lss]
  operands: [m80, r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: lzcnt
  operands: [r16, r16]
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: lzcnt
  operands: [r32, r32]
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: lzcnt
  operands: [r64, r64]
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: mov
  operands: [m8, r8]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]]]
- name: movbe
  operands: [m16, r16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movbe
  operands: [m32, r32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movbe
  operands: [m64, r64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movbe
  operands: [r16, m16]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movbe
  operands: [r32, m32]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movbe
  operands: [r64, m64]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movd
  operands: [mm|xmm, r32]
  latency: 2
  port_pressure: [[1, [FPU2]]]
- name: movd
  operands: [r32, mm|xmm]
  latency: 3
  port_pressure: [[1, [FPU2]]]
- name: [movddup, vmovddup]
  operands: [m64, xmm]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU2]]]
- name: [movddup, movhlps, movlhps, movsd, movshdup, movsldup, movss, packssdw, packsswb, packusdw, packuswb, pmovsxbd,
    pmovsxbq, pmovsxbw, pmovsxdq, pmovsxwd, pmovsxwq, pmovzxbd, pmovzxbq, pmovzxbw, pmovzxdq, pmovzxwd, pmovzxwq,
    pshufb, punpckhbw, punpckhdq, punpckhqdq, punpckhwd, punpcklbw, punpckldq, punpcklqdq, punpcklwd, sha1msg2,
    unpckhpd, unpckhps, unpcklpd, unpcklps, vbroadcastss, vmovddup, vmovshdup, vmovsldup, vpbroadcastb, vpbroadcastd,
    vpbroadcastq, vpbroadcastw, vpmovsxbd, vpmovsxbq, vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq,
    vpmovzxbw, vpmovzxdq, vpmovzxwd, vpmovzxwq]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: movdq2q
  operands: [xmm, mm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [movhpd, movhps, movlpd, movlps]
  operands: [m64, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU2]]]
- name: [movmskpd, movmskps, vpmovmskb]
  operands: [xmm, r32|r64]
  latency: 1
  port_pressure: [[1, [FPU2]]]
- name: movntsd
  operands: [xmm, m64]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU2]]]
- name: movntss
  operands: [xmm, m32]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU2]]]
- name: [movq, pand, pandn, por, pxor]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: movq
  operands: [mm|xmm, r64]
  latency: 2
  port_pressure: [[1, [FPU2]]]
- name: movq
  operands: [r64, mm|xmm]
  latency: 3
  port_pressure: [[1, [FPU2]]]
- name: movq2dq
  operands: [mm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [movsb, movsd, movsq, movsw]
  operands: []
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: [movshdup, movsldup, vmovshdup, vmovsldup]
  operands: [m128, xmm]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU2]]]
- name: [movsx, movzx]
  operands: [m8, r16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [movsx, movzx]
  operands: [r16, r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [movsx, movzx]
  operands: [r8, r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: movsxd
  operands: [r32, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [mulps, mulss]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU0, FPU1]]]
- name: mulx
  operands: [r32, r32, r32]
  latency: 3
  port_pressure: [[1, [ALU1]], [2, [Multiplier]]]
- name: mulx
  operands: [r64, r64, r64]
  latency: 3
  port_pressure: [[1, [ALU1]], [2, [Multiplier]]]
- name: nop
  operands: []
  latency: 1
  port_pressure: []
- name: nop
  operands: [mem|r16|r32|r64]
  latency: 1
  port_pressure: []
- name: [pabsb, pabsd, pabsw, paddb, paddd, paddq, paddsb, paddsw, paddusb, paddusw, paddw, pavgb, pavgw, pcmpeqb,
    pcmpeqd, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsw, pmaxub, pminsw, pminub, psignb, psignd, psignw, psubb, psubd,
    psubq, psubsb, psubsw, psubusb, psubusw, psubw]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU3]]]
- name: [pabsb, pabsd, pabsw, paddb, paddd, paddq, paddsb, paddsw, paddusb, paddusw, paddw, pavgb, pavgw, pcmpeqb,
    pcmpeqd, pcmpeqq, pcmpeqw, pcmpgtb, pcmpgtd, pcmpgtw, pmaxsb, pmaxsd, pmaxsw, pmaxub, pmaxud, pmaxuw, pminsb,
    pminsd, pminsw, pminub, pminud, pminuw, psignb, psignd, psignw, psubb, psubd, psubq, psubsb, psubsw, psubusb,
    psubusw, psubw, vpabsb, vpabsd, vpabsw]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU3]]]
- name: [packssdw, packsswb, packuswb, pshufb, punpckhbw, punpckhdq, punpckhwd, punpcklbw, punpckldq, punpcklwd]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: [palignr, pshufw]
  operands: [imm, mm, mm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: pblendvb
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0]]]
- name: pblendw
  operands: [imm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU3]]]
- name: pcmpgtq
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU3]]]
- name: [pdep, pext]
  operands: [m32, r32, r32]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [pdep, pext]
  operands: [m64, r64, r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [pdep, pext]
  operands: [r32, r32, r32]
  latency: ~
  port_pressure: []
- name: [pdep, pext]
  operands: [r64, r64, r64]
  latency: ~
  port_pressure: []
- name: [pextrb, vpextrb]
  operands: [imm, xmm, m8]
  latency: 2
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU2]], [2, [FPU1, FPU2]]]
  slots: 2
- name: [pextrb, vpextrb, vpextrw]
  operands: [imm, xmm, r32|r64]
  latency: 2
  port_pressure: [[2, [FPU2]], [1, [FPU1, FPU2]]]
- name: [pextrd, vpextrd]
  operands: [imm, xmm, m32]
  latency: 2
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU2]], [2, [FPU1, FPU2]]]
  slots: 2
- name: [pextrd, vpextrd]
  operands: [imm, xmm, r32]
  latency: 2
  port_pressure: [[2, [FPU2]], [1, [FPU1, FPU2]]]
- name: [pextrq, vpextrq]
  operands: [imm, xmm, m64]
  latency: 2
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU2]], [2, [FPU1, FPU2]]]
  slots: 2
- name: [pextrq, vpextrq]
  operands: [imm, xmm, r64]
  latency: 2
  port_pressure: [[2, [FPU2]], [1, [FPU1, FPU2]]]
- name: pextrw
  operands: [imm, mm|xmm, r32|r64]
  latency: 2
  port_pressure: [[2, [FPU2]], [1, [FPU1, FPU2]]]
- name: [pextrw, vpextrw]
  operands: [imm, xmm, m16]
  latency: 2
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU2]], [2, [FPU1, FPU2]]]
  slots: 2
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [mm, mm]
  latency: 3
  port_pressure: []
- name: [phaddd, phaddsw, phaddw, phsubd, phsubsw, phsubw]
  operands: [xmm, xmm]
  latency: 3
  port_pressure: []
- name: [phminposuw, pmaddubsw, pmaddwd, pmuldq, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq, vphminposuw]
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU0]]]
- name: pinsrb
  operands: [imm, m8, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: pinsrb
  operands: [imm, r32|r64, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: pinsrd
  operands: [imm, m32, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: pinsrd
  operands: [imm, r32, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: pinsrq
  operands: [imm, m64, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: pinsrq
  operands: [imm, r64, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: pinsrw
  operands: [imm, m16, mm|xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: pinsrw
  operands: [imm, r32|r64, mm|xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [pmaddubsw, pmaddwd, pmulhrsw, pmulhuw, pmulhw, pmullw, pmuludq]
  operands: [mm, mm]
  latency: 4
  port_pressure: [[1, [FPU0]]]
- name: pmovmskb
  operands: [mm|xmm, r32|r64]
  latency: 1
  port_pressure: [[1, [FPU2]]]
- name: pmulld
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[2, [FPU0]]]
- name: pop
  operands: [m16]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]]]
  slots: 2
- name: pop
  operands: [r16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]]]
- name: pop
  operands: [r64]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]]]
- name: popfq
  operands: []
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [prefetch, prefetchnta, prefetcht0, prefetcht1, prefetcht2, prefetchw]
  operands: [mem]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]]]
- name: psadbw
  operands: [mm, mm]
  latency: 3
  port_pressure: [[1, [FPU0]]]
- name: psadbw
  operands: [xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU0]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [imm, mm|xmm]
  latency: 1
  port_pressure: [[1, [FPU2]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [mm, mm]
  latency: 1
  port_pressure: [[1, [FPU2]]]
- name: [pslld, psllq, psllw, psrad, psraw, psrld, psrlq, psrlw]
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU2]]]
- name: [pslldq, psrldq]
  operands: [imm, xmm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: [ptest, sha1msg1, sha256msg1, vptest, vtestpd, vtestps]
  operands: [xmm, xmm]
  latency: 2
  port_pressure: [[2, [FPU1, FPU2]]]
- name: push
  operands: [imm|r16|r64]
  latency: 0
  port_pressure: [[1, [AGU0, AGU1]]]
- name: push
  operands: [m16]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [rcl, rcr]
  operands: [r8|imm, m8|m16|m32|m64]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: [rcl, rcr, rol, ror, sar, shl, shr]
  operands: [r8|imm, r8|r16|r32|r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [rcpps, rcpss, rsqrtps, rsqrtss, vrcpps, vrsqrtps]
  operands: [xmm, xmm]
  latency: 5
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [rdfsbase, rdgsbase, wrfsbase, wrgsbase]
  operands: [r32|r64]
  latency: ~
  port_pressure: []
- name: [rdrand, rdseed, sldt, smsw, str, verr, verw]
  operands: [r16|r32|r64]
  latency: ~
  port_pressure: []
- name: [ret, retf]
  operands: [imm]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [rorx, shld, shrd]
  operands: [imm, r32, r32]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [rorx, shld, shrd]
  operands: [imm, r64, r64]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [roundpd, roundps, roundsd, roundss, vroundpd, vroundps]
  operands: [imm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU3]]]
- name: sahf
  operands: []
  latency: 2
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [seta, setae, setb, setbe, sete, setg, setge, setl, setle, setne, setno, setnp, setns, seto, setp, sets]
  operands: [r8]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: sha1nexte
  operands: [xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU1]]]
- name: sha1rnds4
  operands: [imm, xmm, xmm]
  latency: 6
  port_pressure: [[1, [FPU1]]]
- name: sha256msg2
  operands: [m128, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: sha256msg2
  operands: [xmm, xmm]
  latency: ~
  port_pressure: []
- name: sha256rnds2
  operands: [xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU1]]]
- name: [shld, shrd]
  operands: [imm, r16, m16]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [shld, shrd]
  operands: [imm, r16, r16]
  latency: 1
  port_pressure: [[1, [ALU0, ALU1, ALU2, ALU3]]]
- name: [shld, shrd]
  operands: [imm, r32, m32]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [shld, shrd]
  operands: [imm, r64, m64]
  latency: 5
  port_pressure: [[1, [AGU0, AGU1]], [1, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [shld, shrd]
  operands: [r8, r16, m16]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: [shld, shrd]
  operands: [r8, r16, r16]
  latency: ~
  port_pressure: []
- name: [shld, shrd]
  operands: [r8, r32, m32]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: [shld, shrd]
  operands: [r8, r32, r32]
  latency: ~
  port_pressure: []
- name: [shld, shrd]
  operands: [r8, r64, m64]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: [shld, shrd]
  operands: [r8, r64, r64]
  latency: ~
  port_pressure: []
- name: [sqrtpd, sqrtsd, vsqrtpd]
  operands: [xmm, xmm]
  latency: 20
  port_pressure: [[8, [FPU3]]]
- name: [sqrtps, sqrtss, vsqrtps]
  operands: [xmm, xmm]
  latency: 14
  port_pressure: [[5, [FPU3]]]
- name: tzcnt
  operands: [r16, r16]
  latency: 2
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: ud1
  operands: [mem, r32|r64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vaddpd, vaddps, vaddsd, vaddss, vaddsubpd, vaddsubps, vsubpd, vsubps, vsubsd, vsubss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU2, FPU3]]]
- name: [vaddpd, vaddps, vaddsubpd, vaddsubps, vsubpd, vsubps]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [FPU2, FPU3]]]
  slots: 2
- name: [vaesdec, vaesdeclast, vaesenc, vaesenclast, vmulpd, vmulsd]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [vandnpd, vandnps, vandpd, vandps, vorpd, vorps, vpand, vpandn, vpor, vpxor, vxorpd, vxorps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [vandnpd, vandnps, vandpd, vandps, vorpd, vorps, vpand, vpandn, vpor, vpxor, vxorpd, vxorps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0, FPU1, FPU2, FPU3]]]
  slots: 2
- name: [vblendpd, vblendps, vcmppd, vcmpps, vcmpsd, vcmpss, vpblendd]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [vblendpd, vblendps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [vblendvpd, vblendvps]
  operands: [xmm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [vblendvpd, vblendvps]
  operands: [ymm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0, FPU1]]]
  slots: 2
- name: [vbroadcastf128, vbroadcasti128]
  operands: [m128, ymm]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU3]]]
  slots: 2
- name: vbroadcastsd
  operands: [m64, ymm]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU2]]]
- name: [vbroadcastsd, vbroadcastss, vpbroadcastb, vpbroadcastd, vpbroadcastq, vpbroadcastw]
  operands: [xmm, ymm]
  latency: 2
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: [vbroadcastss, vpbroadcastd]
  operands: [m32, xmm|ymm]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU2]]]
- name: [vcmppd, vcmpps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0, FPU1]]]
  slots: 2
- name: vcvtdq2pd
  operands: [m128, ymm]
  latency: 12
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU3]]]
- name: vcvtdq2pd
  operands: [xmm, xmm|ymm]
  latency: 5
  port_pressure: [[1, [FPU1, FPU2]], [1, [FPU3]]]
- name: [vcvtdq2ps, vcvtps2dq, vcvttps2dq]
  operands: [ymm, ymm]
  latency: 5
  port_pressure: [[1, [FPU3]]]
- name: [vcvtpd2dq, vcvttpd2dq]
  operands: [xmm|ymm, xmm]
  latency: 5
  port_pressure: [[1, [FPU1, FPU2]], [1, [FPU3]]]
- name: vcvtpd2ps
  operands: [ymm, xmm]
  latency: 5
  port_pressure: [[2, [FPU3]]]
  slots: 2
- name: vcvtph2ps
  operands: [m128, ymm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: vcvtph2ps
  operands: [m64, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: vcvtph2ps
  operands: [xmm, xmm|ymm]
  latency: ~
  port_pressure: []
- name: vcvtps2pd
  operands: [xmm, xmm|ymm]
  latency: 3
  port_pressure: [[1, [FPU3]]]
- name: vcvtps2ph
  operands: [imm, xmm, m64]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: vcvtps2ph
  operands: [imm, xmm|ymm, xmm]
  latency: ~
  port_pressure: []
- name: vcvtps2ph
  operands: [imm, ymm, m128]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vcvtsd2ss, vcvtss2sd]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU3]]]
- name: [vcvtsi2sd, vcvtsi2ss]
  operands: [m32|m64, xmm, xmm]
  latency: 12
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU3]]]
- name: vcvtsi2sd
  operands: [r32|r64, xmm, xmm]
  latency: 5
  port_pressure: [[1, [FPU3]], [1, [FPU0, FPU1, FPU3]]]
- name: vcvtsi2ss
  operands: [r32|r64, xmm, xmm]
  latency: 5
  port_pressure: [[1, [FPU3]]]
- name: vcvtss2sd
  operands: [m32, xmm, xmm]
  latency: 11
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU3]]]
  slots: 2
- name: [vdivpd, vdivsd]
  operands: [xmm, xmm, xmm]
  latency: 13
  port_pressure: [[5, [FPU3]]]
- name: vdivpd
  operands: [ymm, ymm, ymm]
  latency: 15
  port_pressure: [[9, [FPU3]]]
  slots: 2
- name: [vdivps, vdivss]
  operands: [xmm, xmm, xmm]
  latency: 10
  port_pressure: [[3, [FPU3]]]
- name: vdivps
  operands: [ymm, ymm, ymm]
  latency: 10
  port_pressure: [[6, [FPU3]]]
  slots: 2
- name: [vdppd, vdpps, vmpsadbw, vpclmulqdq]
  operands: [imm, m128, xmm, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vdppd, vdpps, vmpsadbw, vpclmulqdq]
  operands: [imm, xmm, xmm, xmm]
  latency: ~
  port_pressure: []
- name: [vdpps, vmpsadbw]
  operands: [imm, m256, ymm, ymm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vdpps, vmpsadbw]
  operands: [imm, ymm, ymm, ymm]
  latency: ~
  port_pressure: []
- name: [vextractf128, vextracti128]
  operands: [imm, ymm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU3]]]
- name: [vfmadd132pd, vfmadd132ps, vfmadd132sd, vfmadd132ss, vfmadd213pd, vfmadd213ps, vfmadd213sd, vfmadd213ss,
    vfmadd231pd, vfmadd231ps, vfmadd231sd, vfmadd231ss, vfmaddsub132pd, vfmaddsub132ps, vfmaddsub213pd, vfmaddsub213ps,
    vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd, vfmsub132ps, vfmsub132sd, vfmsub132ss, vfmsub213pd, vfmsub213ps,
    vfmsub213sd, vfmsub213ss, vfmsub231pd, vfmsub231ps, vfmsub231sd, vfmsub231ss, vfmsubadd132pd, vfmsubadd132ps,
    vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd, vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd132sd,
    vfnmadd132ss, vfnmadd213pd, vfnmadd213ps, vfnmadd213sd, vfnmadd213ss, vfnmadd231pd, vfnmadd231ps, vfnmadd231sd,
    vfnmadd231ss, vfnmsub132pd, vfnmsub132ps, vfnmsub132sd, vfnmsub132ss, vfnmsub213pd, vfnmsub213ps, vfnmsub213sd,
    vfnmsub213ss, vfnmsub231pd, vfnmsub231ps, vfnmsub231sd, vfnmsub231ss, vrcpss, vrsqrtss]
  operands: [xmm, xmm, xmm]
  latency: 5
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [vfmadd132pd, vfmadd132ps, vfmadd213pd, vfmadd213ps, vfmadd231pd, vfmadd231ps, vfmaddsub132pd, vfmaddsub132ps,
    vfmaddsub213pd, vfmaddsub213ps, vfmaddsub231pd, vfmaddsub231ps, vfmsub132pd, vfmsub132ps, vfmsub213pd, vfmsub213ps,
    vfmsub231pd, vfmsub231ps, vfmsubadd132pd, vfmsubadd132ps, vfmsubadd213pd, vfmsubadd213ps, vfmsubadd231pd,
    vfmsubadd231ps, vfnmadd132pd, vfnmadd132ps, vfnmadd213pd, vfnmadd213ps, vfnmadd231pd, vfnmadd231ps, vfnmsub132pd,
    vfnmsub132ps, vfnmsub213pd, vfnmsub213ps, vfnmsub231pd, vfnmsub231ps]
  operands: [ymm, ymm, ymm]
  latency: 5
  port_pressure: [[2, [FPU0, FPU1]]]
  slots: 2
- name: [vgatherdpd, vgatherqpd, vpgatherdq, vpgatherqq]
  operands: [xmm, m64/xmm, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vgatherdpd, vpgatherdq]
  operands: [ymm, m64/xmm, ymm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vgatherdps, vpgatherdd]
  operands: [xmm, m32/xmm, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vgatherdps, vpgatherdd]
  operands: [ymm, m32/ymm, ymm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vgatherqpd, vpgatherqq]
  operands: [ymm, m64/ymm, ymm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vgatherqps, vpgatherqd]
  operands: [xmm, m32/xmm|m32/ymm, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [xmm, xmm, xmm]
  latency: 7
  port_pressure: []
- name: [vhaddpd, vhaddps, vhsubpd, vhsubps]
  operands: [ymm, ymm, ymm]
  latency: 7
  port_pressure: []
- name: [vinsertf128, vinserti128]
  operands: [imm, xmm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FPU0, FPU1, FPU3]]]
- name: [vinsertps, vpalignr, vshufpd, vshufps]
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: [vmaskmovpd, vmaskmovps]
  operands: [m128, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1]]]
- name: [vmaskmovpd, vmaskmovps]
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU0, FPU1]]]
  slots: 2
- name: [vmaskmovpd, vmaskmovps]
  operands: [xmm, xmm, m128]
  latency: 3
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1]]]
- name: [vmaskmovpd, vmaskmovps]
  operands: [ymm, ymm, m256]
  latency: 4
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU0, FPU1]]]
  slots: 2
- name: [vmaxpd, vmaxps, vmaxsd, vmaxss, vminpd, vminps, vminsd, vminss]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1]]]
- name: [vmaxpd, vmaxps, vminpd, vminps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0, FPU1]]]
  slots: 2
- name: [vmovapd, vmovaps, vmovupd, vmovups]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: vmovd
  operands: [r32, xmm]
  latency: 3
  port_pressure: [[1, [FPU2]]]
- name: vmovd
  operands: [xmm, r32]
  latency: 2
  port_pressure: [[1, [FPU2]]]
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [m256, ymm]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU1, FPU2]]]
  slots: 2
- name: [vmovddup, vmovshdup, vmovsldup]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: [vmovdqa, vmovdqu]
  operands: [ymm, ymm]
  latency: 2
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
  slots: 2
- name: [vmovhlps, vmovlhps, vmovsd, vmovss, vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb, vpunpckhbw,
    vpunpckhdq, vpunpckhqdq, vpunpckhwd, vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd, vunpckhps,
    vunpcklpd, vunpcklps]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: [vmovhpd, vmovhps, vmovlpd, vmovlps]
  operands: [m64, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU2]]]
- name: [vmovmskpd, vmovmskps]
  operands: [xmm|ymm, r32|r64]
  latency: 1
  port_pressure: [[1, [FPU2]]]
- name: vmovq
  operands: [r64, xmm]
  latency: 3
  port_pressure: [[1, [FPU2]]]
- name: vmovq
  operands: [xmm, r64]
  latency: 2
  port_pressure: [[1, [FPU2]]]
- name: vmulpd
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[2, [FPU0, FPU1]]]
  slots: 2
- name: [vmulps, vmulss]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU0, FPU1]]]
- name: vmulps
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [FPU0, FPU1]]]
  slots: 2
- name: [vpabsb, vpabsd, vpabsw]
  operands: [ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0, FPU1, FPU3]]]
  slots: 2
- name: [vpackssdw, vpacksswb, vpackusdw, vpackuswb, vpshufb, vpunpckhbw, vpunpckhdq, vpunpckhqdq, vpunpckhwd,
    vpunpcklbw, vpunpckldq, vpunpcklqdq, vpunpcklwd, vunpckhpd, vunpckhps, vunpcklpd, vunpcklps]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: [vpaddb, vpaddd, vpaddq, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpaddw, vpavgb, vpavgw, vpcmpeqb, vpcmpeqd,
    vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb,
    vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpsignb, vpsignd, vpsignw, vpsubb, vpsubd, vpsubq, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw, vpsubw]
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU3]]]
- name: [vpaddb, vpaddd, vpaddq, vpaddsb, vpaddsw, vpaddusb, vpaddusw, vpaddw, vpavgb, vpavgw, vpcmpeqb, vpcmpeqd,
    vpcmpeqq, vpcmpeqw, vpcmpgtb, vpcmpgtd, vpcmpgtw, vpmaxsb, vpmaxsd, vpmaxsw, vpmaxub, vpmaxud, vpmaxuw, vpminsb,
    vpminsd, vpminsw, vpminub, vpminud, vpminuw, vpsignb, vpsignd, vpsignw, vpsubb, vpsubd, vpsubq, vpsubsb, vpsubsw,
    vpsubusb, vpsubusw, vpsubw]
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0, FPU1, FPU3]]]
  slots: 2
- name: [vpalignr, vshufpd, vshufps]
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: vpblendd
  operands: [imm, m128, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU0, FPU1]]]
  slots: 2
- name: vpblendd
  operands: [imm, m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU0, FPU1]]]
  slots: 2
- name: vpblendd
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1]]]
  slots: 2
- name: vpblendvb
  operands: [xmm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0]]]
- name: vpblendvb
  operands: [ymm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0]]]
  slots: 2
- name: vpblendw
  operands: [imm, xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU3]]]
- name: vpblendw
  operands: [imm, ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU0, FPU1, FPU3]]]
  slots: 2
- name: vpbroadcastb
  operands: [m8, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU1, FPU2]]]
  slots: 2
- name: vpbroadcastb
  operands: [m8, ymm]
  latency: 9
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU1]]]
  slots: 2
- name: vpbroadcastq
  operands: [m64, xmm|ymm]
  latency: 7
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU1, FPU2]]]
- name: vpbroadcastw
  operands: [m16, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU1, FPU2]]]
  slots: 2
- name: vpbroadcastw
  operands: [m16, ymm]
  latency: 9
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU1]]]
  slots: 2
- name: vpcmpgtq
  operands: [m256, ymm, ymm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU0, FPU3]]]
  slots: 2
- name: vpcmpgtq
  operands: [xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU3]]]
- name: vpcmpgtq
  operands: [ymm, ymm, ymm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU3]]]
- name: [vperm2f128, vperm2i128]
  operands: [imm, ymm, ymm, ymm]
  latency: 3
  port_pressure: [[3, [FPU0]], [3, [FPU1, FPU2]]]
  slots: 8
- name: [vpermd, vpermps]
  operands: [ymm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: [vpermilpd, vpermilps]
  operands: [imm|xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU1, FPU2]]]
- name: [vpermilpd, vpermilps]
  operands: [imm|ymm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: [vpermpd, vpermq]
  operands: [imm, ymm, ymm]
  latency: 2
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: []
- name: [vphaddd, vphaddsw, vphaddw, vphsubd, vphsubsw, vphsubw]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: []
- name: vpinsrb
  operands: [imm, m8, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [vpinsrb, vpinsrw]
  operands: [imm, r32|r64, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: vpinsrd
  operands: [imm, m32, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: vpinsrd
  operands: [imm, r32, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: vpinsrq
  operands: [imm, m64, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: vpinsrq
  operands: [imm, r64, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU0, FPU1, FPU2, FPU3]]]
- name: vpinsrw
  operands: [imm, m16, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [1, [FPU0, FPU1, FPU2, FPU3]]]
- name: [vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmullw, vpmuludq]
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU0]]]
- name: [vpmaddubsw, vpmaddwd, vpmuldq, vpmulhrsw, vpmulhuw, vpmulhw, vpmullw, vpmuludq]
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[2, [FPU0]]]
  slots: 2
- name: vpmaskmovd
  operands: [m128, xmm, xmm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: vpmaskmovd
  operands: [m256, ymm, ymm]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vpmaskmovd, vpmaskmovq]
  operands: [xmm, xmm, m128]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [vpmaskmovd, vpmaskmovq]
  operands: [ymm, ymm, m256]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: vpmaskmovq
  operands: [m128, xmm, xmm]
  latency: 8
  port_pressure: [[1, [AGU0, AGU1]], [2, [FPU0, FPU1]]]
  slots: 2
- name: vpmaskmovq
  operands: [m256, ymm, ymm]
  latency: 9
  port_pressure: [[1, [AGU0, AGU1]], [3, [FPU0, FPU1]]]
  slots: 2
- name: vpmovmskb
  operands: [ymm, r32|r64]
  latency: 2
  port_pressure: [[2, [FPU2]]]
  slots: 2
- name: [vpmovsxbd, vpmovsxbq, vpmovsxbw, vpmovsxdq, vpmovsxwd, vpmovsxwq, vpmovzxbd, vpmovzxbq, vpmovzxbw, vpmovzxdq,
    vpmovzxwd, vpmovzxwq]
  operands: [xmm, ymm]
  latency: 1
  port_pressure: [[4, [FPU1, FPU2]]]
  slots: 3
- name: vpmulld
  operands: [xmm, xmm, xmm]
  latency: 4
  port_pressure: [[2, [FPU0]]]
- name: vpmulld
  operands: [ymm, ymm, ymm]
  latency: 4
  port_pressure: [[4, [FPU0]]]
  slots: 2
- name: vpsadbw
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[1, [FPU0]]]
- name: vpsadbw
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[2, [FPU0]]]
  slots: 2
- name: [vpshufd, vpshufhw, vpshuflw, vpslldq, vpsrldq]
  operands: [imm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU1, FPU2]]]
  slots: 2
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm|xmm, xmm, xmm]
  latency: 1
  port_pressure: [[1, [FPU2]]]
- name: [vpslld, vpsllq, vpsllw, vpsrad, vpsraw, vpsrld, vpsrlq, vpsrlw]
  operands: [imm|xmm, ymm, ymm]
  latency: 1
  port_pressure: [[2, [FPU2]]]
  slots: 2
- name: [vpsllvd, vpsllvq, vpsravd, vpsrlvd, vpsrlvq]
  operands: [xmm, xmm, xmm]
  latency: 3
  port_pressure: [[2, [FPU1]]]
- name: [vpsllvd, vpsllvq, vpsravd, vpsrlvd, vpsrlvq]
  operands: [ymm, ymm, ymm]
  latency: 3
  port_pressure: [[4, [FPU1]]]
  slots: 2
- name: [vptest, vtestpd, vtestps]
  operands: [ymm, ymm]
  latency: 4
  port_pressure: [[4, [FPU1, FPU2]]]
  slots: 3
- name: [vrcpps, vrsqrtps]
  operands: [ymm, ymm]
  latency: 5
  port_pressure: [[2, [FPU0, FPU1]]]
  slots: 2
- name: [vroundpd, vroundps]
  operands: [imm, ymm, ymm]
  latency: 4
  port_pressure: [[1, [FPU3]]]
- name: [vroundsd, vroundss]
  operands: [imm, xmm, xmm, xmm]
  latency: 4
  port_pressure: [[1, [FPU3]]]
- name: vsqrtpd
  operands: [ymm, ymm]
  latency: 20
  port_pressure: [[16, [FPU3]]]
  slots: 2
- name: vsqrtps
  operands: [ymm, ymm]
  latency: 14
  port_pressure: [[10, [FPU3]]]
  slots: 2
- name: vsqrtsd
  operands: [xmm, xmm, xmm]
  latency: 20
  port_pressure: [[8, [FPU3]]]
- name: vsqrtss
  operands: [xmm, xmm, xmm]
  latency: 14
  port_pressure: [[5, [FPU3]]]
- name: xadd
  operands: [r16, m16]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: xadd
  operands: [r32, m32]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: xadd
  operands: [r64, m64]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: xadd
  operands: [r8, m8]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
- name: xchg
  operands: [r16, r16]
  latency: 1
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xchg
  operands: [r32, r32]
  latency: 1
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xchg
  operands: [r64, r64]
  latency: 1
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: xchg
  operands: [r8, r8]
  latency: 1
  port_pressure: [[2, [ALU0, ALU1, ALU2, ALU3]]]
  slots: 2
- name: [xrstor, xrstor64, xsavec, xsavec64]
  operands: [mem]
  latency: ~
  port_pressure: [[1, [AGU0, AGU1]]]
- name: [xsave, xsave64, xsaveopt, xsaveopt64]
  operands: [mem]
  latency: ~
  port_pressure: [[2, [AGU0, AGU1]]]
