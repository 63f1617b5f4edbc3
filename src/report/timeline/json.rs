//! The `timeline` key of a loop.

use serde::Serialize;

use super::{TimelineReport, Warning, stage};
use crate::analysis::StallReason;
use crate::analysis::timeline::{TimedOp, Wait, WaitReason};
use crate::report::json::Figure;
use crate::units::Line;

#[derive(Serialize)]
pub struct TimelineJson<'a> {
    cycles: Figure,
    iterations: usize,
    omitted: usize,
    notes: Vec<String>,
    note_kinds: Vec<&'static str>,
    micro_ops: Vec<OpJson<'a>>,
}

#[derive(Serialize)]
struct OpJson<'a> {
    iteration: usize,
    line: Line,
    text: &'a str,
    kind: &'static str,
    ports: Vec<&'a str>,
    dispatched: Figure,
    issued: Figure,
    finished: Figure,
    retired: Figure,
    waits: Vec<WaitJson<'a>>,
}

#[derive(Serialize)]
struct WaitJson<'a> {
    cause: &'static str,
    from: Figure,
    cycles: Figure,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Line>,
    #[serde(skip_serializing_if = "Option::is_none")]
    register: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    iterations_back: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ports: Vec<&'a str>,
}

impl<'a> TimelineReport<'a> {
    pub fn json(&self) -> TimelineJson<'a> {
        let op_json = |timed: &TimedOp| OpJson {
            iteration: timed.iteration + 1,
            line: self.statement(timed.op).outer_line(),
            text: &self.statement(timed.op).text,
            kind: stage(self.program().ops[timed.op].kind),
            ports: self.report.port_names(timed.ports),
            dispatched: Figure(timed.dispatched),
            issued: Figure(timed.issued),
            finished: Figure(timed.finished),
            retired: Figure(timed.retired),
            waits: timed.waits.iter().map(|wait| self.wait_json(wait)).collect(),
        };
        let warnings = self.warnings();
        TimelineJson {
            cycles: Figure(self.timeline.cycles),
            iterations: self.timeline.iterations,
            omitted: self.timeline.omitted,
            notes: warnings.iter().map(Warning::to_string).collect(),
            note_kinds: warnings.iter().map(Warning::kind).collect(),
            micro_ops: self.timeline.ops.iter().map(op_json).collect(),
        }
    }

    fn wait_json(&self, wait: &Wait) -> WaitJson<'a> {
        let plain = |cause| WaitJson {
            cause,
            from: Figure(wait.from),
            cycles: Figure(wait.cycles()),
            message: self.awaited(wait.reason),
            line: None,
            register: None,
            iterations_back: None,
            ports: Vec::new(),
        };
        match wait.reason {
            WaitReason::Input { producer, value, distance } => WaitJson {
                line: Some(self.statement(producer).outer_line()),
                register: self.program().carriers[value].name(),
                iterations_back: Some(distance),
                ..plain("input")
            },
            WaitReason::Port { ports, holder } => WaitJson {
                line: holder.map(|holder| self.statement(holder).outer_line()),
                ports: self.report.port_names(ports),
                ..plain("port")
            },
            WaitReason::Queue | WaitReason::Dispatch(StallReason::Scheduler) => plain("scheduler"),
            WaitReason::Dispatch(StallReason::Fetch) => plain("fetch"),
            WaitReason::Dispatch(StallReason::ReorderBuffer) => plain("reorder_buffer"),
            WaitReason::Dispatch(StallReason::LoadQueue) => plain("load_queue"),
            WaitReason::Dispatch(StallReason::StoreQueue) => plain("store_queue"),
            WaitReason::Dispatch(StallReason::Input) => plain("input"),
            WaitReason::Dispatch(StallReason::Port) => plain("port"),
            WaitReason::Dispatch(StallReason::Pairing) => plain("pairing"),
            WaitReason::Dispatch(StallReason::Held) => plain("held"),
        }
    }
}
