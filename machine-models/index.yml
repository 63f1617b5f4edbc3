# The bundled CPUs. Each has its model in ARCH.yml.
#   aliases  other names for --arch, in lower case; `arch` and `llvm` work too
#   older    what advice on flags tells a compiler that does not know `llvm`, best first: a CPU whose code it runs, or a flag
#   trust    `measured` against whole loops on this CPU, `derived` from LLVM's tables for it (if omitted), or `borrowed from CORE`
#   default  the CPU for its ISA when the host does not run that ISA
# cores/ says which hosts these CPUs are, and which of them is nearest to each other core.
- {arch: snb, llvm: sandybridge, aliases: [sandy-bridge, corei7-avx], isa: x86, description: Intel Sandy Bridge, trust: derived}
- {arch: ivb, llvm: ivybridge, aliases: [ivy-bridge, core-avx-i], isa: x86, description: Intel Ivy Bridge, trust: measured}
- {arch: hsw, llvm: haswell, aliases: [core-avx2], isa: x86, description: Intel Haswell, trust: measured}
- {arch: bdw, llvm: broadwell, isa: x86, description: Intel Broadwell, trust: derived}
- {arch: skl, llvm: skylake, aliases: [kabylake, coffeelake, cometlake], isa: x86, description: Intel Skylake client, trust: measured}
- {arch: skx, llvm: skylake-avx512, aliases: [skylake-server, skylake-x, skylake-sp], isa: x86, description: Intel Skylake-SP, trust: derived}
- {arch: csx, llvm: cascadelake, older: [skylake-avx512], aliases: [cascade-lake, clx], isa: x86, description: Intel Cascade Lake, trust: derived}
- {arch: icl, llvm: icelake-client, older: [skylake-avx512], aliases: [icelake, rocketlake, rkl], isa: x86, description: Intel Ice Lake client, trust: derived}
- {arch: icx, llvm: icelake-server, older: [skylake-avx512], aliases: [icelake-sp], isa: x86, description: Intel Ice Lake server, trust: derived}
- {arch: adl, llvm: alderlake, older: [skylake], aliases: [alder-lake, raptorlake, rpl], isa: x86, description: Intel Alder Lake P-core, trust: derived}
- {arch: spr, llvm: sapphirerapids, older: [icelake-server, skylake-avx512], aliases: [sapphire-rapids, emeraldrapids, emr], isa: x86, description: Intel Sapphire Rapids, trust: derived}
- {arch: gnr, llvm: graniterapids, older: [sapphirerapids, icelake-server, skylake-avx512], aliases: [granite-rapids], isa: x86, description: Intel Granite Rapids, trust: borrowed from Sapphire Rapids}
- {arch: lnc, llvm: lunarlake, older: [alderlake, skylake], aliases: [lioncove, lion-cove, lunar-lake, lnl, arrow-lake, arl], isa: x86, description: Intel Lion Cove, trust: derived}
- {arch: grt, llvm: gracemont, older: [alderlake, haswell], aliases: [alderlake-n, alder-lake-n, twinlake], isa: x86, description: Intel Gracemont, trust: borrowed from Golden Cove}
- {arch: zen1, llvm: znver1, aliases: [zen, zen+, naples], isa: x86, description: AMD Zen, trust: measured}
- {arch: zen2, llvm: znver2, older: [znver1], aliases: [rome], isa: x86, description: AMD Zen 2, trust: derived}
- {arch: zen3, llvm: znver3, older: [znver2, znver1], aliases: [milan], isa: x86, description: AMD Zen 3, trust: measured}
- {arch: zen4, llvm: znver4, older: [x86-64-v4, znver2], aliases: [genoa], isa: x86, description: AMD Zen 4, trust: measured, default: true}
- {arch: zen5, llvm: znver5, older: [znver4, x86-64-v4, znver2], aliases: [turin], isa: x86, description: AMD Zen 5, trust: measured}
- {arch: a53, llvm: cortex-a53, isa: aarch64, description: Arm Cortex-A53, trust: borrowed from Cortex-A55}
- {arch: a55, llvm: cortex-a55, isa: aarch64, description: Arm Cortex-A55}
- {arch: a510, llvm: cortex-a510, older: [cortex-a55], isa: aarch64, description: Arm Cortex-A510}
- {arch: a57, llvm: cortex-a57, isa: aarch64, description: Arm Cortex-A57}
- {arch: a72, llvm: cortex-a72, aliases: [graviton], isa: aarch64, description: Arm Cortex-A72, trust: measured}
- {arch: a76, llvm: cortex-a76, isa: aarch64, description: Arm Cortex-A76, trust: borrowed from Neoverse N1}
- {arch: a78, llvm: cortex-a78, older: [cortex-a76], isa: aarch64, description: Arm Cortex-A78, trust: borrowed from Neoverse N2}
- {arch: n1, llvm: neoverse-n1, older: [cortex-a76], aliases: [graviton2, altra], isa: aarch64, description: Arm Neoverse N1}
- {arch: n2, llvm: neoverse-n2, older: [neoverse-n1], aliases: [cobalt-100], isa: aarch64, description: Arm Neoverse N2}
- {arch: n3, llvm: neoverse-n3, older: [neoverse-n2, neoverse-n1], isa: aarch64, description: Arm Neoverse N3}
- {arch: v1, llvm: neoverse-v1, older: [-march=armv8.4-a+sve], aliases: [graviton3], isa: aarch64, description: Arm Neoverse V1}
- {arch: v2, llvm: neoverse-v2, older: [neoverse-n2, neoverse-n1], aliases: [grace, graviton4], isa: aarch64, description: Arm Neoverse V2, default: true}
- {arch: v3, llvm: neoverse-v3, older: [neoverse-v2, neoverse-n2, neoverse-n1], isa: aarch64, description: Arm Neoverse V3}
- {arch: tx2, llvm: thunderx2t99, aliases: [thunderx2], isa: aarch64, description: Marvell ThunderX2}
- {arch: a64fx, llvm: a64fx, older: [-march=armv8.2-a+sve], isa: aarch64, description: Fujitsu A64FX}
- {arch: tsv110, llvm: tsv110, aliases: [kunpeng920], isa: aarch64, description: HiSilicon TaiShan v110}
- {arch: m1, llvm: apple-m1, older: [-march=armv8.4-a], aliases: [firestorm], isa: aarch64, description: Apple M1 (performance core), trust: borrowed from Cyclone}
- {arch: a57-a32, llvm: cortex-a57, aliases: [cortex-a57-a32], isa: arm, description: Arm Cortex-A57 (32-bit), default: true}
