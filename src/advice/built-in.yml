# The built-in rules, in the format of docs/rules.md. Each continues, so that one instruction can get several.
# The hints of promote, vectorise, accumulators and unroll depend on each other, and are in report/advice/hint.rs.
# A plan applies the rules in this order: first what tidies the loop, then what widens it, then what arranges the result.
rules:
  frame:
    pattern: load | store
    title: keep the locals in registers
    message: keep the variables that are on the stack on {lines} in registers
    hint: compile with optimisation, or give the loop fewer values to keep
    action: frame
    continue: true

  promote:
    pattern: store | any_of[inputs](memory | !instruction & any_of[inputs](memory))
    title: keep it in a register
    message: keep the value that goes through memory on {lines} in a register
    action: promote
    continue: true

  hoist:
    pattern: is_constant & !copy & !zero & !nop | any_of[inputs](load & !instruction & is_constant)
    title: hoist the invariant
    message: hoist the invariant {what} on {lines} out of the loop
    hint: put the value that does not change into a local variable before the loop
    action: hoist
    continue: true

  dead:
    pattern: is_dead
    title: drop dead code
    message: remove the dead code on {lines}, whose results are never used
    rewrite: {replace: "", equivalent: true}
    continue: true

  redundant_move:
    pattern: copy & !masked & arg(0)(!immediate)
    title: drop the moves
    message: remove the redundant {moves} on {lines}
    action: redundant_move
    continue: true

  false_dependency:
    pattern: critical
    title: break the false dependency
    message: break the false dependency on {registers}, the destination on {lines}
    action: false_dependency
    continue: true

  reciprocal:
    pattern: div & float & arg(0)(!is_constant)@x & arg(1)(is_constant)@divisor
    title: multiply by the reciprocal
    message: multiply by a reciprocal instead of dividing by an invariant on {lines}
    hint:
      c: &reciprocal_hint compute `1 / divisor` before the loop, and multiply by that
      fortran: *reciprocal_hint
      rust: compute `1.0 / divisor` before the loop, and multiply by that
    rewrite:
      temporaries: [reciprocal]
      before: "{reciprocal} = one; {reciprocal} = div {reciprocal}, {divisor}"
      replace: "{out} = mul {x}, {reciprocal}"
      invertible: [divisor]
      rounding: true
      equivalent: true
    continue: true

  integer_reciprocal:
    pattern: (div | udiv) & integer & any_of[inputs](is_constant)
    title: multiply by the reciprocal
    message: multiply by a fixed-point reciprocal instead of dividing by an invariant on {lines}
    hint: make the divisor a constant if it can be one, and the compiler multiplies instead
    action: integer_reciprocal
    continue: true

  tree:
    pattern: associative & any_arg(0, 1)(associative & used_once & !carried)
    title: regroup as a tree
    message: regroup the serial {operation} on {lines} as a tree
    hint: combine the new terms first, as in `sum + ((a + b) + (c + d))`; if there is only one, unroll by hand
    action: tree
    continue: true

  fuse:
    pattern: >
      add & !any_of[outputs](flags)
      & either_arg(0, 1)(mul(used_once, !masked, !carried, same_shape(output), arg(0)@a, arg(1)@b)@product, @c)
    title: fuse into FMA
    message: &fuse fuse the multiply and add on {lines} into one FMA
    hint: &fuse_hint
      c: write `fma(a, b, c)` (`fmaf` for floats), or compile with `-ffp-contract=fast`, for a CPU that has FMA
      fortran: compile with `-ffp-contract=fast`, for a CPU that has FMA
      rust: write `a.mul_add(b, c)`, for a CPU that has FMA
    rewrite: {replace: "{out} = fma {a}, {b}, {c}", remove: [product], rounding: true, equivalent: true}
    continue: true
  fuse/product-subtracted:
    pattern: >
      sub & !any_of[outputs](flags) & arg(0)@c
      & arg(1)(mul, used_once, !masked, !carried, same_shape(output), arg(0)@a, arg(1)@b)@product
    title: fuse into FMA
    message: *fuse
    hint: *fuse_hint
    rewrite: {replace: "{out} = fnma {a}, {b}, {c}", remove: [product], rounding: true, equivalent: true}
    continue: true
  fuse/subtracted-from-product:
    pattern: >
      sub & float & arg(1)@c
      & arg(0)(mul, used_once, !masked, !carried, same_shape(output), arg(0)@a, arg(1)@b)@product
    title: fuse into FMA
    message: *fuse
    hint: *fuse_hint
    rewrite: {replace: "{out} = fms {a}, {b}, {c}", remove: [product], rounding: true, equivalent: true}
    continue: true

  vectorise:
    pattern: scalar & (load | store)
    title: vectorise
    message: vectorise the scalar work on {lines}, {count} elements at a time
    action: vectorise
    continue: true

  split_fma:
    pattern: fma & critical & arg(0)(!critical)@a & arg(1)(!critical)@b & arg(2)@c
    title: split the FMA
    message: &split split the FMA on {lines} into a multiply and an add, to shorten the chain
    hint: &split_hint
      c: write `a * b + c`, and compile with `-ffp-contract=off`
      fortran: compile with `-ffp-contract=off`
      rust: write `a * b + c` instead of `mul_add`
    rewrite:
      temporaries: [product]
      replace: "{product} = mul {a}, {b}; {out} = add {c}, {product}"
      rounding: true
      equivalent: true
    continue: true
  split_fma/product-subtracted:
    pattern: fnma & critical & arg(0)(!critical)@a & arg(1)(!critical)@b & arg(2)@c
    title: split the FMA
    message: *split
    hint: *split_hint
    rewrite:
      temporaries: [product]
      replace: "{product} = mul {a}, {b}; {out} = sub {c}, {product}"
      rounding: true
      equivalent: true
    continue: true

  accumulators:
    pattern: critical & (associative | sub | fma | fnma | accumulate)
    title: "{count} accumulators"
    message: use {count} accumulators for the {chains} on {lines}
    action: accumulators
    continue: true

  unroll:
    pattern: branch
    title: unroll by {count}
    message: unroll by {count}, to spread the loop's own overhead on {lines}
    action: unroll
    continue: true

  branch_fusion:
    pattern: branch & arg(0)(flags, instruction, !carried)
    title: let the branch fuse
    message: move the compare next to its branch on {lines}, so that they fuse
    action: branch_fusion
    continue: true

  schedule:
    pattern: any_of(branch, return)
    title: reorder the instructions
    message: reorder and rename the instructions on {lines}, {stages}, so that fewer wait
    hint: compile with `-mtune` for this CPU, and declare the pointers `restrict` so that loads may pass stores
    action: schedule
    continue: true
