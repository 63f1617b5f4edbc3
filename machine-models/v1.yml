# Arm Neoverse V1: corrections to LLVM's figures. None was measured.
extends: derived/v1.yml
dispatch_width: 8
vector_bits: 256
taken_branches_per_cycle: 2
macro_fusion:
- {first: [cmp, cmn, tst], then: [b.*]}
move_elimination: [w, x]
zero_elimination: [w, x]
store_forwarding: {general: 5, vector: 6, failed: 11}

instruction_forms:
# Accumulators are forwarded late.
- name: [fmla, fmls, fnmla, fnmls, fcmla, fmlal, fmlal2, fmlsl, fmlsl2, bfmlalb, bfmlalt, sqrdmlah, sqrdmlsh, sqdmlal,
    sqdmlal2, sqdmlsl, sqdmlsl2]
  operand_latency: {0: 2}
- {name: [fmadd, fmsub, fnmadd, fnmsub, fmad, fmsb, fnmad, fnmsb], operand_latency: {3: 2}}
- name: [mla, mls, smlal, smlal2, smlsl, smlsl2, umlal, umlal2, umlsl, umlsl2, saba, sabal, sabal2, sadalp, ssra, srsra,
    uaba, uabal, uabal2, uadalp, usra, ursra, sdot, udot, usdot, sudot, smmla, ummla, usmmla]
  operand_latency: {0: 1}
- {name: [madd, msub, smaddl, smsubl, umaddl, umsubl, mad, msb], operand_latency: {3: 1}}
- {name: [crc32b, crc32h, crc32w, crc32x, crc32cb, crc32ch, crc32cw, crc32cx], operand_latency: {1: 1}}
- {name: [mla, mls], operands: [z.d, any, any, any], operand_latency: {0: 3}}
- {name: [mad, msb], operands: [z.d, any, any, any], operand_latency: {3: 3}}
- {name: bfdot, operand_latency: {0: 2}}
- {name: bfmmla, operand_latency: {0: 3}}

# The moves that are not eliminated.
- {name: mov, operands: [w|x, w|x], latency: 1, port_pressure: [[1, [S0, S1, M0, M1]]]}

# These fuse with the aese or aesd before them, which is assumed to be there.
- {name: [aesmc, aesimc], latency: 0, port_pressure: []}

# Write-back is one addition, and a plain load needs none.
- name: [ldr, ldrb, ldrh, ldrsb, ldrsh, ldrsw, ldur, ldurb, ldurh, ldursb, ldursh, ldursw]
  operands: [w|x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: [ldr, ldur]
  operands: [b|h|s|d|q, mem/pre|mem/post]
  latency: 6
  port_pressure: [[1, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: [ldp, ldnp]
  operands: [w, w, mem/pre|mem/post]
  latency: 4
  port_pressure: [[1, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: [ldp, ldnp]
  operands: [x, x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: [ldp, ldnp]
  operands: [s|d, s|d, mem/pre|mem/post]
  latency: 6
  port_pressure: [[1, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: [ldp, ldnp]
  operands: [q, q, mem/pre|mem/post]
  latency: 6
  port_pressure: [[2, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: ld1
  operands: [v.16b|v.8h|v.4s|v.2d, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[1, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: ld1
  operands: [v.16b*2|v.8h*2|v.4s*2|v.2d*2, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[2, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: ld1
  operands: [v.16b*3|v.8h*3|v.4s*3|v.2d*3, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[3, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: ld1
  operands: [v.16b*4|v.8h*4|v.4s*4|v.2d*4, mem/post|mem/post/x]
  latency: 7
  port_pressure: [[4, [L0, L1, L2]], [1, [S0, S1, M0, M1]]]
- name: [str, strb, strh, stur, sturb, sturh]
  operands: [w|x, mem/pre|mem/post]
  port_pressure: [[1, [L0, L1]], [1, [D0, D1]], [1, [S0, S1, M0, M1]]]
- name: stp
  operands: [w|x, w|x, mem/pre|mem/post]
  port_pressure: [[1, [L0, L1]], [1, [D0, D1]], [1, [S0, S1, M0, M1]]]
- name: str
  operands: [b|h|s|d|q, mem/pre|mem/post]
  port_pressure: [[1, [L0, L1]], [1, [V0, V1]], [1, [S0, S1, M0, M1]]]
- {name: [stp, stnp], operands: [q, q, mem], port_pressure: [[2, [L0, L1]], [2, [V0, V1]]]}
- name: [stp, stnp]
  operands: [q, q, mem/pre|mem/post]
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]], [1, [S0, S1, M0, M1]]]
- name: st1
  operands: [v.16b|v.8h|v.4s|v.2d, mem/post|mem/post/x]
  port_pressure: [[1, [L0, L1]], [1, [V0, V1]], [1, [S0, S1, M0, M1]]]
- name: st1
  operands: [v.16b*2|v.8h*2|v.4s*2|v.2d*2, mem/post|mem/post/x]
  port_pressure: [[2, [L0, L1]], [2, [V0, V1]], [1, [S0, S1, M0, M1]]]
- name: st1
  operands: [v.16b*3|v.8h*3|v.4s*3|v.2d*3, mem/post|mem/post/x]
  port_pressure: [[3, [L0, L1]], [3, [V0, V1]], [1, [S0, S1, M0, M1]]]
- name: st1
  operands: [v.16b*4|v.8h*4|v.4s*4|v.2d*4, mem/post|mem/post/x]
  port_pressure: [[4, [L0, L1]], [4, [V0, V1]], [1, [S0, S1, M0, M1]]]

# Division takes longer for more significant digits. These are the slowest cases, as the latencies are.
- {name: [sdiv, udiv], operands: [w, w, w], latency: 12, port_pressure: [[12, [M0]]]}
- {name: [sdiv, udiv], operands: [x, x, x], latency: 20, port_pressure: [[20, [M0]]]}

# A barrier waits for the work before it, which is not modelled.
- {name: [dmb, dsb, isb], latency: ~}
