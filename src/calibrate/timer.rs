//! Gets each probe's time: from the journal, or else from a CPU.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Journal, Unmeasured};
use crate::generate::probes::{ISA, Probe};
use crate::host::{self, Doubt, Effort};
use crate::kernel::Loop;
use crate::units::Cycles;

/// What runs the probes: the host, or in tests the simulator.
pub trait Cpu {
    /// The time of one iteration.
    fn time(&mut self, probe: &Loop) -> Result<Cycles, Unmeasured>;
}

pub struct Host;

impl Cpu for Host {
    fn time(&mut self, probe: &Loop) -> Result<Cycles, Unmeasured> {
        let measured = host::measure(probe, ISA, Effort::QUICK).map_err(|it| Unmeasured::CannotRun(it.cause))?;
        // The inference allows for a divider's data.
        match measured.doubts.into_iter().find(|doubt| !matches!(doubt, Doubt::Division(_))) {
            None => Ok(measured.cycles.median),
            Some(doubt) => Err(Unmeasured::Doubted(doubt)),
        }
    }
}

pub struct Timer<'a> {
    cpu: &'a mut dyn Cpu,
    journal: Journal,
    /// A probe is timed once in each round.
    pub round: u8,
}

impl<'a> Timer<'a> {
    pub fn new(cpu: &'a mut dyn Cpu, journal: Journal) -> Self {
        Self { cpu, journal, round: 0 }
    }

    pub fn iteration(&mut self, probe: &Probe) -> Result<Cycles, Unmeasured> {
        self.judged(probe, Ok)
    }

    /// What `judge` makes of the time. One that it rejects is not kept, so the next call measures again.
    pub fn judged<T>(
        &mut self,
        probe: &Probe,
        judge: impl Fn(Cycles) -> Result<T, Unmeasured>,
    ) -> Result<T, Unmeasured> {
        let key = xxh3_64_with_seed(probe.text().as_bytes(), self.round.into());
        if let Some(cycles) = self.journal.get(key) {
            return judge(cycles);
        }
        let cycles = self.cpu.time(&probe.as_loop()?)?.rounded();
        let judgement = judge(cycles)?;
        self.journal.record(key, cycles);
        Ok(judgement)
    }

    pub fn per_copy(&mut self, probe: &Probe) -> Result<Cycles, Unmeasured> {
        Ok(self.iteration(probe)? / probe.copies as f64)
    }
}

/// The whole number that `measured` is, to within what timing can tell.
pub fn whole(measured: Cycles) -> Option<Cycles> {
    let nearest = measured.0.round();
    let tolerance = (0.1 + 0.02 * nearest).min(0.4);
    if (measured.0 - nearest).abs() <= tolerance { Some(Cycles(nearest)) } else { None }
}
