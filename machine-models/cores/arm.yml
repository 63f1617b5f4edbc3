# The cores that run 32-bit Arm code, from the least to the most powerful. Only one has a model.
# README.md describes the keys and names the sources.

# Before Armv7
- {name: Arm7 to Arm10, nearest: a57-a32, names: [arm926ej-s, arm710t, arm720t, arm740t, arm7tdmi, arm7tdmi-s, arm8, arm810, arm9, arm920, arm920t, arm922t, arm940t, arm946e-s, arm966e-s, arm968e-s, arm9e, arm9tdmi, arm1020e, arm1020t, arm1022e, arm1026ej-s, arm10e, arm10tdmi, ep9312], ids: [arm-41-810, arm-41-920, arm-41-922, arm-41-926, arm-41-940, arm-41-946, arm-41-966, arm-41-a20, arm-41-a22, arm-41-a26], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]}
- {name: StrongARM, nearest: a57-a32, names: [strongarm, strongarm110, strongarm1100, strongarm1110], ids: [arm-44-a10, arm-44-a11, arm-69-b11], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Faraday FA526 to FA726, nearest: a57-a32, names: [fa526, fa606te, fa626, fa626te, fa726te, fmp626], ids: [arm-66-526, arm-66-626], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]}
- {name: XScale, nearest: a57-a32, names: [xscale, iwmmxt, iwmmxt2], ids: [arm-69-200, arm-69-210, arm-69-212, arm-69-242, arm-69-243, arm-69-290, arm-69-292, arm-69-2c2, arm-69-2c3, arm-69-2d0, arm-69-2d2, arm-69-411, arm-69-41c, arm-69-41d, arm-69-41f, arm-69-682, arm-69-683, arm-69-688, arm-69-689, arm-69-c12], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Marvell Feroceon, nearest: a57-a32, names: [feroceon], ids: [arm-56-131], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Arm11 without VFP, nearest: a57-a32, names: [arm1136j-s, arm1156t2-s, arm1176jz-s, mpcorenovfp], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Arm11, nearest: a57-a32, names: [arm1176jzf-s, arm1136jf-s, arm1156t2f-s, mpcore], ids: [arm-41-b02, arm-41-b36, arm-41-b56, arm-41-b76], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp3, vfp4]}

# Microcontrollers and real-time cores
- {name: Arm Cortex-M0, nearest: a57-a32, names: [cortex-m0, cortex-m0plus, cortex-m1, sc000, cortex-m0.small-multiply, cortex-m0plus.small-multiply, cortex-m1.small-multiply], ids: [arm-41-c20, arm-41-c21, arm-41-c60], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Arm Cortex-M23, nearest: a57-a32, names: [cortex-m23], ids: [arm-41-d20], lacks: [aes, crc, fp-armv8, fp16, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Arm Cortex-M3, nearest: a57-a32, names: [cortex-m3, sc300], ids: [arm-41-c23], lacks: [acquire-release, aes, crc, fp-armv8, fp16, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Arm Cortex-M4, nearest: a57-a32, names: [cortex-m4], ids: [arm-41-c24], lacks: [acquire-release, aes, crc, fp-armv8, neon, sha2]}
- {name: Arm Cortex-M33, nearest: a57-a32, names: [cortex-m33, cortex-m35p, star-mc1], ids: [arm-41-d21], lacks: [aes, crc, neon, sha2]}
- {name: Arm Cortex-M7, nearest: a57-a32, names: [cortex-m7], ids: [arm-41-c27], lacks: [acquire-release, aes, crc, neon, sha2]}
- {name: Arm Cortex-M52, nearest: a57-a32, names: [cortex-m52, star-mc3], ids: [arm-41-d24], adds: [fullfp16], lacks: [aes, crc, neon, sha2]}
- {name: Arm Cortex-M55, nearest: a57-a32, names: [cortex-m55], ids: [arm-41-d22], adds: [fullfp16], lacks: [aes, crc, neon, sha2]}
- {name: Arm Cortex-M85, nearest: a57-a32, names: [cortex-m85], ids: [arm-41-d23], adds: [fullfp16], lacks: [aes, crc, neon, sha2]}
- {name: Arm Cortex-R4, nearest: a57-a32, names: [cortex-r4], ids: [arm-41-c14], lacks: [acquire-release, aes, crc, fp-armv8, fp16, neon, sha2, vfp2, vfp3, vfp4]}
- {name: Arm Cortex-R4F, nearest: a57-a32, names: [cortex-r4f], lacks: [acquire-release, aes, crc, fp-armv8, fp16, neon, sha2, vfp4]}
- {name: Arm Cortex-R5, nearest: a57-a32, names: [cortex-r5], ids: [arm-41-c15], lacks: [acquire-release, aes, crc, fp-armv8, fp16, neon, sha2, vfp4]}
- {name: Arm Cortex-R7, nearest: a57-a32, names: [cortex-r7, cortex-r8], ids: [arm-41-c17, arm-41-c18], lacks: [acquire-release, aes, crc, fp-armv8, neon, sha2, vfp4]}
- {name: Arm Cortex-R52, nearest: a57-a32, names: [cortex-r52, cortex-r52plus], ids: [arm-41-d13, arm-41-d16], lacks: [aes, sha2]}

# Application cores, in order
- {name: Armv7-A, nearest: a57-a32, names: [armv7-a, generic-armv7-a, generic], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, sha2, vfp4]}
- {name: Marvell PJ4, nearest: a57-a32, names: [marvell-pj4], ids: [arm-56-581, arm-56-584], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, neon, sha2, vfp4]}
- {name: Arm Cortex-A5, nearest: a57-a32, names: [cortex-a5], ids: [arm-41-c05], lacks: [acquire-release, aes, crc, fp-armv8, hwdiv, sha2]}
- {name: Arm Cortex-A7, nearest: a57-a32, names: [cortex-a7], ids: [arm-41-c07], lacks: [acquire-release, aes, crc, fp-armv8, sha2]}
- {name: Arm Cortex-A8, nearest: a57-a32, names: [cortex-a8], ids: [arm-41-c08], lacks: [acquire-release, aes, crc, fp-armv8, fp16, hwdiv, sha2, vfp4]}
- {name: Arm Cortex-A32, nearest: a57-a32, names: [cortex-a32], ids: [arm-41-d01]}
- {name: Arm Cortex-A35, nearest: a57-a32, names: [cortex-a35], ids: [arm-41-d04]}
- {name: Arm Cortex-A53, nearest: a57-a32, names: [cortex-a53], ids: [arm-41-d03, arm-42-100, arm-51-801]}
- {name: Arm Cortex-A55, nearest: a57-a32, names: [cortex-a55], ids: [arm-41-d05, arm-51-803, arm-51-805], adds: [dotprod, fullfp16, v8.1a]}
- {name: Arm Cortex-A510, nearest: a57-a32, names: [cortex-a510], ids: [arm-41-d46], adds: [bf16, dotprod, fp16fml, fullfp16, i8mm, sb, v8.1a, v8.3a]}

# Application cores, out of order
- {name: Qualcomm Scorpion, nearest: a57-a32, names: [scorpion], ids: [arm-51-00f, arm-51-02d], lacks: [acquire-release, aes, crc, fp-armv8, hwdiv, sha2, vfp4]}
- {name: Arm Cortex-A9, nearest: a57-a32, names: [cortex-a9], ids: [arm-41-c09], lacks: [acquire-release, aes, crc, fp-armv8, hwdiv, sha2, vfp4]}
- {name: Qualcomm Krait, nearest: a57-a32, names: [krait], ids: [arm-51-04d, arm-51-06f], lacks: [acquire-release, aes, crc, fp-armv8, sha2]}
- {name: Apple Swift, nearest: a57-a32, names: [swift], ids: [arm-61-000], lacks: [acquire-release, aes, crc, fp-armv8, sha2]}
- {name: Arm Cortex-A17, nearest: a57-a32, names: [cortex-a17, cortex-a12], ids: [arm-41-c0d, arm-41-c0e], lacks: [acquire-release, aes, crc, fp-armv8, sha2]}
- {name: Arm Cortex-A15, nearest: a57-a32, names: [cortex-a15], ids: [arm-41-c0f, arm-42-00f], lacks: [acquire-release, aes, crc, fp-armv8, sha2]}
- {name: Applied Micro X-Gene, nearest: a57-a32, names: [xgene1], ids: [arm-50-000]}
- {name: Arm Cortex-A57, model: a57-a32, names: [cortex-a57], ids: [arm-41-d07]}
- {name: Arm Cortex-A72, nearest: a57-a32, names: [cortex-a72], ids: [arm-41-d08]}
- {name: Arm Cortex-A73, nearest: a57-a32, names: [cortex-a73], ids: [arm-41-d09, arm-51-800]}
- {name: Qualcomm Kryo, nearest: a57-a32, names: [kryo], ids: [arm-51-200, arm-51-201, arm-51-205, arm-51-211]}
- {name: Apple Cyclone, nearest: a57-a32, names: [cyclone]}
- {name: Arm Cortex-A75, nearest: a57-a32, names: [cortex-a75], ids: [arm-41-d0a, arm-51-802], adds: [dotprod, fullfp16, v8.1a]}
- {name: Samsung Exynos M1 to M3, nearest: a57-a32, names: [exynos-m3, exynos-m1], ids: [arm-53-001, arm-53-002]}
- {name: Samsung Exynos M4 or M5, nearest: a57-a32, names: [exynos-m4, exynos-m5], ids: [arm-53-003, arm-53-004], adds: [dotprod, fullfp16, v8.1a]}
- {name: Arm Cortex-A76, nearest: a57-a32, names: [cortex-a76, cortex-a76ae], ids: [arm-41-d0b, arm-41-d0e, arm-48-d40, arm-51-804], adds: [dotprod, fullfp16, v8.1a]}
- {name: Arm Neoverse N1, nearest: a57-a32, names: [neoverse-n1], ids: [arm-41-d0c], adds: [dotprod, fullfp16, v8.1a]}
- {name: Arm Cortex-A77, nearest: a57-a32, names: [cortex-a77], ids: [arm-41-d0d, arm-48-d41], adds: [dotprod, fullfp16, v8.1a]}
- {name: Arm Cortex-A78, nearest: a57-a32, names: [cortex-a78, cortex-a78ae, cortex-a78c], ids: [arm-41-d41, arm-41-d42, arm-41-d4b], adds: [dotprod, fullfp16, v8.1a]}
- {name: Arm Cortex-A710, nearest: a57-a32, names: [cortex-a710], ids: [arm-41-d47], adds: [bf16, dotprod, fp16fml, fullfp16, i8mm, sb, v8.1a, v8.3a]}
- {name: Arm Neoverse N2, nearest: a57-a32, names: [neoverse-n2], ids: [arm-41-d49, arm-6d-d49], adds: [bf16, dotprod, fp16fml, fullfp16, i8mm, sb, v8.1a, v8.3a]}
- {name: Arm Cortex-X1, nearest: a57-a32, names: [cortex-x1, cortex-x1c], ids: [arm-41-d44, arm-41-d4c], adds: [dotprod, fullfp16, v8.1a]}
- {name: Arm Neoverse V1, nearest: a57-a32, names: [neoverse-v1], ids: [arm-41-d40], adds: [bf16, dotprod, fp16fml, fullfp16, i8mm, v8.1a, v8.3a]}

# Cores that are newer than this table
- {unknown: [any], nearest: a57-a32}
