//! Compiles a source file again with more flags. Each build is made once, whichever loops and threads ask for it.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;

use super::compiler::{Compiler, Language, MissedLoop, Remark, Toolchain, missed_loops, reasons_for};
use super::{BundledCpu, KernelSource, read_text};
use crate::advice::flags::{Recompiled, Search, Tweak, is_vectorised};
use crate::analysis::Options;
use crate::kernel::{Kernel, Loop, Selection};
use crate::model::Model;
use crate::prediction::{Original, Prediction};

/// What compiling again has shown of one loop.
#[derive(Default)]
pub struct Findings {
    /// The fastest first.
    pub recompiled: Vec<Recompiled>,
    /// Why the compiler did not vectorise it.
    pub remarks: Vec<Remark>,
    pub language: Option<Language>,
}

#[derive(Default)]
struct Build {
    /// Empty if the compiler failed.
    loops: Arc<[Loop]>,
    missed: Vec<MissedLoop>,
}

type Pending = Arc<OnceLock<Arc<Build>>>;

pub struct Rebuilds {
    source: KernelSource,
    compiler: OnceLock<Option<Compiler>>,
    /// By the flags that were added.
    builds: Mutex<HashMap<Vec<String>, Pending>>,
}

impl Rebuilds {
    /// `None` for a file that is not compiled. Nothing is run yet.
    pub fn of(source: &KernelSource) -> Option<Self> {
        if !Language::is_compiled(&source.path) {
            return None;
        }
        Some(Self { source: source.clone(), compiler: OnceLock::new(), builds: Mutex::default() })
    }

    /// Waits for the compiler. `source` is a loop of the file as the user's flags build it.
    pub fn findings(&self, source: &Loop, prediction: &Prediction, model: &Model, options: Options) -> Findings {
        let mut findings = Findings { language: Language::of(&self.source.path), ..Findings::default() };
        if source.is_lesser_copy() {
            return findings;
        }
        let Some(compiler) = self.compiler.get_or_init(|| self.source.toolchain.identify(&self.source.path)) else {
            return findings;
        };
        let mut first = self.build(&compiler.remark_flags());
        if first.loops.is_empty() {
            first = self.build(&[]);
        }
        let Some(original) = Original::new(source, prediction, &first.loops) else { return findings };
        // An inlined copy may be vectorised where another is not, and the remarks do not say which is which.
        if !is_vectorised(source, prediction) {
            findings.remarks = reasons_for(source, &first.missed);
        }
        if Search::suits(source, prediction) {
            let compile = |sets: &[Vec<String>]| self.build_each(sets, &first);
            let search = Search { source, prediction, original, model, options, compile: &compile };
            findings.recompiled = search.run(&self.tweaks(compiler, model));
        }
        findings
    }

    /// Frees the builds.
    pub fn clear(&self) {
        self.builds.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    fn tweaks(&self, compiler: &Compiler, model: &Model) -> Vec<Tweak> {
        // A compiler that is older than the CPU refuses its name.
        for name in BundledCpu::names_for_compilers(model) {
            let flag = compiler.cpu_flag(&name, model);
            if compiler.targets(&flag, model) {
                break;
            } else if !self.build(std::slice::from_ref(&flag)).loops.is_empty() {
                return compiler.tweaks(model, Some(flag));
            }
        }
        compiler.tweaks(model, None)
    }

    /// `first` is the build without added flags.
    fn build_each(&self, sets: &[Vec<String>], first: &Build) -> Vec<Arc<[Loop]>> {
        thread::scope(|scope| {
            for flags in sets {
                if !flags.is_empty() && self.pending(flags).get().is_none() {
                    scope.spawn(|| self.build(flags));
                }
            }
        });
        let loops =
            |flags: &Vec<String>| if flags.is_empty() { first.loops.clone() } else { self.build(flags).loops.clone() };
        sets.iter().map(loops).collect()
    }

    fn pending(&self, added: &[String]) -> Pending {
        self.builds.lock().unwrap_or_else(PoisonError::into_inner).entry(added.to_vec()).or_default().clone()
    }

    fn build(&self, added: &[String]) -> Arc<Build> {
        self.pending(added).get_or_init(|| Arc::new(self.compile(added).unwrap_or_default())).clone()
    }

    fn compile(&self, added: &[String]) -> Option<Build> {
        let _turn = Turn::wait();
        let path = &self.source.path;
        let toolchain = Toolchain { added: added.to_vec(), ..self.source.toolchain.clone() };
        let compiled = toolchain.compile(Language::of(path)?, path, &read_text(path).ok()?, &mut Vec::new()).ok()?;
        // The user's choice of a label or of lines means nothing in another build.
        let mut loops = Kernel::parse(compiled.assembly, &Selection::default()).loops;
        loops.retain(|found| !found.is_whole_file);
        Some(Build { loops: loops.into(), missed: missed_loops(&compiled.printed) })
    }
}

/// The right to run a compiler. There are as many as there are cores.
struct Turn;

static RUNNING: Mutex<usize> = Mutex::new(0);
static FINISHED: Condvar = Condvar::new();

impl Turn {
    fn wait() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        *FINISHED.wait_while(running, |running| *running >= cores).unwrap_or_else(PoisonError::into_inner) += 1;
        Self
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        FINISHED.notify_one();
    }
}
