//! Micro-ops as bytes, laid out as [`OpcodeTable::micro_ops`](super::table::OpcodeTable::micro_ops) says.

use crate::uop::MicroOp;

pub fn encode(ops: &[MicroOp]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for op in ops {
        bytes.push(op.kind as u8);
        list(&mut bytes, &op.outputs, |bytes, output| {
            bytes.extend((output.value.index() as u32).to_le_bytes());
            bytes.extend(output.delay.ticks().to_le_bytes());
        });
        list(&mut bytes, &op.inputs, |bytes, input| {
            bytes.extend((input.value.index() as u32).to_le_bytes());
            bytes.extend(input.distance.to_le_bytes());
            bytes.extend(input.latency.ticks().to_le_bytes());
        });
        list(&mut bytes, &op.ports, |bytes, used| {
            bytes.extend(used.ports.0.to_le_bytes());
            bytes.extend(used.cycles.ticks().to_le_bytes());
        });
        bytes.extend(op.latency.ticks().to_le_bytes());
        bytes.extend(op.dispatch_slots.to_le_bytes());
    }
    bytes
}

fn list<T>(bytes: &mut Vec<u8>, items: &[T], item: impl Fn(&mut Vec<u8>, &T)) {
    let count = u16::try_from(items.len()).unwrap_or(u16::MAX);
    bytes.extend(count.to_le_bytes());
    for each in &items[..count.into()] {
        item(bytes, each);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bytecode::stream::{Decoded, Value, decode};
    use crate::bytecode::table::{MICRO_OPS, OpcodeTable};
    use crate::units::{Cycles, InstructionId, PortSet, PortUse};
    use crate::uop::{Input, Output, ValueId};

    fn random_ops(random: &mut fastrand::Rng) -> Vec<MicroOp> {
        let any_value = |random: &mut fastrand::Rng| ValueId::new(random.u32(..) as usize);
        let time = |random: &mut fastrand::Rng| Cycles::from_ticks(random.i64(-9000..90_000));
        (0..random.usize(1..8))
            .map(|_| MicroOp {
                kind: MICRO_OPS[random.usize(..MICRO_OPS.len())].0,
                instruction: InstructionId::new(0),
                inputs: (0..random.u8(..4))
                    .map(|_| Input { value: any_value(random), distance: random.u16(..), latency: time(random) })
                    .collect(),
                outputs: (0..random.u8(..3))
                    .map(|_| Output { value: any_value(random), delay: time(random) })
                    .collect(),
                ports: (0..random.u8(..3))
                    .map(|_| PortUse { ports: PortSet(random.u64(..)), cycles: time(random) })
                    .collect(),
                latency: time(random),
                dispatch_slots: random.u16(..),
            })
            .collect()
    }

    fn micro_op(decoded: Decoded) -> MicroOp {
        use Value::*;
        let opcode = decoded.opcode();
        let [Results(outputs), Inputs(inputs), Ports(ports), Latency(latency), DispatchSlots(dispatch_slots)] =
            <[Value; 5]>::try_from(decoded.operands).unwrap()
        else {
            panic!("operands in the wrong order")
        };
        let kind = MICRO_OPS[usize::from(opcode)].0;
        MicroOp {
            kind,
            instruction: InstructionId::new(0),
            inputs: inputs.into(),
            outputs: outputs.into(),
            ports: ports.into(),
            latency,
            dispatch_slots,
        }
    }

    #[test]
    fn decoding_gives_the_program_back() {
        let mut random = fastrand::Rng::with_seed(1);
        let table = OpcodeTable::micro_ops();
        for _ in 0..200 {
            let ops = random_ops(&mut random);
            let decoded: Vec<_> = decode(&encode(&ops), &table).map(|each| micro_op(each.unwrap())).collect();
            assert_eq!(decoded, ops);
        }
    }
}
