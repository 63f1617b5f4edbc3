use super::{Timeline, WaitReason};
use crate::analysis::simulator::checker::random;
use crate::units::Cycles;
use crate::uop::Kind;

#[test]
fn every_cycle_before_issue_has_a_true_cause() {
    let mut input_waits = 0;
    let mut port_waits = 0;
    for program in random::programs(7, 120) {
        let timeline = Timeline::of(&program).unwrap();
        for timed in &timeline.ops {
            let mut now = timed.dispatched + Cycles::ONE;
            for wait in timed.waits.iter().filter(|wait| wait.from > timed.dispatched) {
                assert_eq!(wait.from, now);
                now = wait.until;
                match wait.reason {
                    WaitReason::Input { producer, distance, .. } => {
                        let Some(iteration) = timed.iteration.checked_sub(distance.into()) else { continue };
                        let produced = &timeline.ops[iteration * program.ops.len() + producer.index()];
                        assert_eq!(produced.issued + program.ops[producer].latency, wait.until);
                        input_waits += 1;
                    }
                    WaitReason::Port { ports: wanted, holder } => {
                        assert!(timed.ports.overlaps(wanted));
                        assert!(program.ops[holder.unwrap()].possible_ports().overlaps(wanted));
                        port_waits += 1;
                    }
                    reason => panic!("{reason:?} after dispatch, on a core without buffers before its queues"),
                }
            }
            assert_eq!(now, timed.issued);
            assert!(timed.issued < timed.finished && timed.finished <= timed.retired);
            assert!(timed.dispatched >= Cycles::ZERO || program.ops[timed.op].kind == Kind::StoreCommit);
        }
    }
    assert!(input_waits > 100 && port_waits > 100, "{input_waits} {port_waits}");
}
