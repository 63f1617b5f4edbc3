# Arm Cortex-A72: the Cortex-A57's figures, which LLVM lends it, with the units that Arm made faster. None was measured.
extends: a57.yml
micro_architecture: Arm Cortex-A72
arch_code: a72
extensions: [base, aes, crc, sha2]

instruction_forms:
# Floating point
- {name: [fadd, fsub, fabd, faddp, fmul, fmulx, fnmul], latency: 4}
- {name: [fmla, fmls], latency: 7, operand_latency: {0: 3}}
- {name: [fmadd, fmsub, fnmadd, fnmsub], latency: 7, operand_latency: {3: 3}}
- {name: [frecps, frsqrts], latency: 7}
- {name: [fmax, fmin, fmaxnm, fminnm, fmaxp, fminp, fcmeq, fcmge, fcmgt, fcmle, fcmlt, facge, facgt], latency: 3}
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, scvtf, ucvtf, frinta, frinti,
    frintm, frintn, frintp, frintx, frintz, fcvt]
  operands: [h|s|d|v.8b|v.4h|v.2s|v.1d, h|s|d|v.8b|v.4h|v.2s|v.1d]
  latency: 3
- name: [fcvtas, fcvtau, fcvtms, fcvtmu, fcvtns, fcvtnu, fcvtps, fcvtpu, fcvtzs, fcvtzu, scvtf, ucvtf, frinta, frinti,
    frintm, frintn, frintp, frintx, frintz]
  operands: [v.16b|v.8h|v.4s|v.2d, v.16b|v.8h|v.4s|v.2d]
  latency: 4
- {name: fdiv, operands: [s, any, any], latency: 11, port_pressure: [[1, [W]], [4.5, [DIV]]]}
- {name: fdiv, operands: [d, any, any], latency: 18, port_pressure: [[1, [W]], [16, [DIV]]]}
- {name: fdiv, operands: [v.2s, any, any], latency: 11, port_pressure: [[1, [W]], [9, [DIV]]]}
- {name: fdiv, operands: [v.4s, any, any], latency: 22, port_pressure: [[1, [W]], [18, [DIV]]]}
- {name: fdiv, operands: [v.2d, any, any], latency: 36, port_pressure: [[1, [W]], [32, [DIV]]]}
- {name: fsqrt, operands: [s, any], latency: 17, port_pressure: [[1, [W]], [7.5, [DIV]]]}
- {name: fsqrt, operands: [d, any], latency: 32, port_pressure: [[1, [W]], [30, [DIV]]]}
- {name: fsqrt, operands: [v.2s, any], latency: 17, port_pressure: [[1, [W]], [15, [DIV]]]}
- {name: fsqrt, operands: [v.4s, any], latency: 34, port_pressure: [[1, [W]], [30, [DIV]]]}
- {name: fsqrt, operands: [v.2d, any], latency: 64, port_pressure: [[1, [W]], [60, [DIV]]]}

# Integers
- {name: [sdiv, udiv], operands: [w, w, w], latency: 12, port_pressure: [[12, [M]]]}
- {name: [sdiv, udiv], operands: [x, x, x], latency: 20, port_pressure: [[20, [M]]]}
- name: [crc32b, crc32h, crc32w, crc32x, crc32cb, crc32ch, crc32cw, crc32cx]
  latency: 2
  port_pressure: [[1, [M]]]
  operand_latency: {1: 1}
- {name: [mul, mla, mls, sqdmulh, sqrdmulh], operands: [v.8b|v.4h|v.2s|v.1d, any, any], latency: 4}
- {name: [mul, mla, mls, sqdmulh, sqrdmulh], operands: [v.16b|v.8h|v.4s|v.2d, any, any], latency: 5}
- name: [smlal, smlal2, smlsl, smlsl2, umlal, umlal2, umlsl, umlsl2, smull, smull2, umull, umull2]
  operands: [v, any, any]
  latency: 4
