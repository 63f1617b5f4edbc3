# Arm Cortex-A53: the Cortex-A55's figures, with the differences. None was measured. LLVM's own model of this core gives
# all vector work one latency and no forwarding, so it is further off.
extends: a55.yml
micro_architecture: Arm Cortex-A53
arch_code: a53
extensions: [base, aes, crc, sha2]
# Loads and stores share one pipe.
store_throughput_default: [[1, [St]], [1, [Ld]]]

instruction_forms:
# The addition follows the multiplication.
- {name: [fmla, fmls], latency: 8, operand_latency: {0: 4}}
- {name: [fmadd, fmsub, fnmadd, fnmsub], latency: 8, operand_latency: {3: 4}}
- {name: [frecps, frsqrts], latency: 8}

# A vector load cannot issue beside vector arithmetic.
- name: [ldr, ldrb, ldrh, ldrsb, ldrsh, ldrsw, ldur, ldurb, ldurh, ldursb, ldursh, ldursw]
  operands: [w|x, mem]
  latency: 3
  port_pressure: [[1, [Ld]]]
- name: [ldr, ldrb, ldrh, ldrsb, ldrsh, ldrsw, ldur, ldurb, ldurh, ldursb, ldursh, ldursw]
  operands: [w|x, mem/pre|mem/post]
  latency: 3
  port_pressure: [[1, [Ld]], [1, [ALU0, ALU1]]]
- {name: [ldr, ldur], operands: [b|h|s|d, mem], latency: 3, port_pressure: [[1, [Ld]], [1, [FPALU0]], [1, [FPALU1]]]}
- name: [ldr, ldur]
  operands: [b|h|s|d, mem/pre|mem/post]
  latency: 3
  port_pressure: [[1, [Ld]], [1, [FPALU0]], [1, [FPALU1]], [1, [ALU0, ALU1]]]
- {name: [ldr, ldur], operands: [q, mem], latency: 4, port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]]]}
- name: [ldr, ldur]
  operands: [q, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]], [1, [ALU0, ALU1]]]
- {name: [ldp, ldnp], operands: [w, w, mem], latency: 3, port_pressure: [[1, [Ld]]]}
- {name: [ldp, ldnp], operands: [w, w, mem/pre|mem/post], latency: 3, port_pressure: [[1, [Ld]], [1, [ALU0, ALU1]]]}
- {name: [ldp, ldnp, ldpsw], operands: [x, x, mem], latency: 4, port_pressure: [[2, [Ld]]]}
- name: [ldp, ldnp, ldpsw]
  operands: [x, x, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [Ld]], [1, [ALU0, ALU1]]]
- {name: [ldp, ldnp], operands: [s, s, mem], latency: 3, port_pressure: [[1, [Ld]], [1, [FPALU0]], [1, [FPALU1]]]}
- name: [ldp, ldnp]
  operands: [s, s, mem/pre|mem/post]
  latency: 3
  port_pressure: [[1, [Ld]], [1, [FPALU0]], [1, [FPALU1]], [1, [ALU0, ALU1]]]
- {name: [ldp, ldnp], operands: [d, d, mem], latency: 4, port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]]]}
- name: [ldp, ldnp]
  operands: [d, d, mem/pre|mem/post]
  latency: 4
  port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]], [1, [ALU0, ALU1]]]
- {name: [ldp, ldnp], operands: [q, q, mem], latency: 6, port_pressure: [[4, [Ld]], [4, [FPALU0]], [4, [FPALU1]]]}
- name: [ldp, ldnp]
  operands: [q, q, mem/pre|mem/post]
  latency: 6
  port_pressure: [[4, [Ld]], [4, [FPALU0]], [4, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.8b|v.4h|v.2s|v.1d, mem]
  latency: 3
  port_pressure: [[1, [Ld]], [1, [FPALU0]], [1, [FPALU1]]]
- name: ld1
  operands: [v.8b|v.4h|v.2s|v.1d, mem/post|mem/post/x]
  latency: 3
  port_pressure: [[1, [Ld]], [1, [FPALU0]], [1, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.16b|v.8h|v.4s|v.2d, mem]
  latency: 4
  port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]]]
- name: ld1
  operands: [v.16b|v.8h|v.4s|v.2d, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.8b*2|v.4h*2|v.2s*2|v.1d*2, mem]
  latency: 4
  port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]]]
- name: ld1
  operands: [v.8b*2|v.4h*2|v.2s*2|v.1d*2, mem/post|mem/post/x]
  latency: 4
  port_pressure: [[2, [Ld]], [2, [FPALU0]], [2, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.16b*2|v.8h*2|v.4s*2|v.2d*2, mem]
  latency: 6
  port_pressure: [[4, [Ld]], [4, [FPALU0]], [4, [FPALU1]]]
- name: ld1
  operands: [v.16b*2|v.8h*2|v.4s*2|v.2d*2, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[4, [Ld]], [4, [FPALU0]], [4, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.8b*3|v.4h*3|v.2s*3|v.1d*3, mem]
  latency: 5
  port_pressure: [[3, [Ld]], [3, [FPALU0]], [3, [FPALU1]]]
- name: ld1
  operands: [v.8b*3|v.4h*3|v.2s*3|v.1d*3, mem/post|mem/post/x]
  latency: 5
  port_pressure: [[3, [Ld]], [3, [FPALU0]], [3, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.16b*3|v.8h*3|v.4s*3|v.2d*3, mem]
  latency: 8
  port_pressure: [[6, [Ld]], [6, [FPALU0]], [6, [FPALU1]]]
- name: ld1
  operands: [v.16b*3|v.8h*3|v.4s*3|v.2d*3, mem/post|mem/post/x]
  latency: 8
  port_pressure: [[6, [Ld]], [6, [FPALU0]], [6, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.8b*4|v.4h*4|v.2s*4|v.1d*4, mem]
  latency: 6
  port_pressure: [[4, [Ld]], [4, [FPALU0]], [4, [FPALU1]]]
- name: ld1
  operands: [v.8b*4|v.4h*4|v.2s*4|v.1d*4, mem/post|mem/post/x]
  latency: 6
  port_pressure: [[4, [Ld]], [4, [FPALU0]], [4, [FPALU1]], [1, [ALU0, ALU1]]]
- name: ld1
  operands: [v.16b*4|v.8h*4|v.4s*4|v.2d*4, mem]
  latency: 10
  port_pressure: [[8, [Ld]], [8, [FPALU0]], [8, [FPALU1]]]
- name: ld1
  operands: [v.16b*4|v.8h*4|v.4s*4|v.2d*4, mem/post|mem/post/x]
  latency: 10
  port_pressure: [[8, [Ld]], [8, [FPALU0]], [8, [FPALU1]], [1, [ALU0, ALU1]]]
- {name: [str, strb, strh, stur, sturb, sturh], operands: [w|x, mem], port_pressure: [[1, [St]], [1, [Ld]]]}
- name: [str, strb, strh, stur, sturb, sturh]
  operands: [w|x, mem/pre|mem/post]
  port_pressure: [[1, [St]], [1, [Ld]], [1, [ALU0, ALU1]]]
- {name: [str, stur], operands: [b|h|s|d|q, mem], port_pressure: [[1, [St]], [1, [Ld]]]}
- {name: [str, stur], operands: [b|h|s|d|q, mem/pre|mem/post], port_pressure: [[1, [St]], [1, [Ld]], [1, [ALU0, ALU1]]]}
- {name: [stp, stnp], operands: [w|x, w|x, mem], port_pressure: [[1, [St]], [1, [Ld]]]}
- {name: [stp, stnp], operands: [w|x, w|x, mem/pre|mem/post], port_pressure: [[1, [St]], [1, [Ld]], [1, [ALU0, ALU1]]]}
- {name: [stp, stnp], operands: [s|d, s|d, mem], port_pressure: [[1, [St]], [1, [Ld]]]}
- {name: [stp, stnp], operands: [s|d, s|d, mem/pre|mem/post], port_pressure: [[1, [St]], [1, [Ld]], [1, [ALU0, ALU1]]]}
- {name: [stp, stnp], operands: [q, q, mem], port_pressure: [[2, [St]], [2, [Ld]]]}
- {name: [stp, stnp], operands: [q, q, mem/pre|mem/post], port_pressure: [[2, [St]], [2, [Ld]], [1, [ALU0, ALU1]]]}
- {name: st1, operands: [v, mem], port_pressure: [[1, [St]], [1, [Ld]]]}
- {name: st1, operands: [v, mem/post|mem/post/x], port_pressure: [[1, [St]], [1, [Ld]], [1, [ALU0, ALU1]]]}
- {name: st1, operands: [v.8b*2|v.4h*2|v.2s*2|v.1d*2, mem], port_pressure: [[1, [St]], [1, [Ld]]]}
- name: st1
  operands: [v.8b*2|v.4h*2|v.2s*2|v.1d*2, mem/post|mem/post/x]
  port_pressure: [[1, [St]], [1, [Ld]], [1, [ALU0, ALU1]]]
- {name: st1, operands: [v.16b*2|v.8h*2|v.4s*2|v.2d*2, mem], port_pressure: [[2, [St]], [2, [Ld]]]}
- name: st1
  operands: [v.16b*2|v.8h*2|v.4s*2|v.2d*2, mem/post|mem/post/x]
  port_pressure: [[2, [St]], [2, [Ld]], [1, [ALU0, ALU1]]]
- {name: st1, operands: [v.8b*3|v.4h*3|v.2s*3|v.1d*3, mem], port_pressure: [[2, [St]], [2, [Ld]]]}
- name: st1
  operands: [v.8b*3|v.4h*3|v.2s*3|v.1d*3, mem/post|mem/post/x]
  port_pressure: [[2, [St]], [2, [Ld]], [1, [ALU0, ALU1]]]
- {name: st1, operands: [v.16b*3|v.8h*3|v.4s*3|v.2d*3, mem], port_pressure: [[3, [St]], [3, [Ld]]]}
- name: st1
  operands: [v.16b*3|v.8h*3|v.4s*3|v.2d*3, mem/post|mem/post/x]
  port_pressure: [[3, [St]], [3, [Ld]], [1, [ALU0, ALU1]]]
- {name: st1, operands: [v.8b*4|v.4h*4|v.2s*4|v.1d*4, mem], port_pressure: [[2, [St]], [2, [Ld]]]}
- name: st1
  operands: [v.8b*4|v.4h*4|v.2s*4|v.1d*4, mem/post|mem/post/x]
  port_pressure: [[2, [St]], [2, [Ld]], [1, [ALU0, ALU1]]]
- {name: st1, operands: [v.16b*4|v.8h*4|v.4s*4|v.2d*4, mem], port_pressure: [[4, [St]], [4, [Ld]]]}
- name: st1
  operands: [v.16b*4|v.8h*4|v.4s*4|v.2d*4, mem/post|mem/post/x]
  port_pressure: [[4, [St]], [4, [Ld]], [1, [ALU0, ALU1]]]
