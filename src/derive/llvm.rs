//! Asks LLVM's programs about a CPU.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::fmt::Write as _;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

use super::enumerate::{Disassembled, enumerate};
use super::extensions;
use super::forms::Form;
use super::table::Table;
use crate::isa::{Encoding, FormSource, Isa, Reader, Sample, Sampler};

/// The release that the bundled models come from.
const RELEASE: &str = "22";

pub struct Llvm {
    mca: PathBuf,
    /// llvm-mca has figures even for x86 forms that a CPU lacks, so the compiler is asked for its features.
    clang: PathBuf,
    /// LLVM's version, such as `22.1.8`.
    pub(super) version: String,
    /// Enumerating takes seconds, and serves every CPU of the ISA.
    enumerated: RefCell<FxHashMap<Isa, Vec<Sample>>>,
}

/// All that LLVM knows about one CPU.
pub struct Tables {
    pub isa: Isa,
    /// The ports' names, indexed by `Port`.
    pub ports: Vec<String>,
    pub forms: Vec<Form>,
    pub extensions: BTreeSet<&'static str>,
}

impl Llvm {
    /// Programs that are not named are taken from the path, and clang from beside llvm-mca.
    pub fn find(mca: Option<PathBuf>, clang: Option<PathBuf>) -> Result<Self> {
        let mca = mca.unwrap_or_else(|| versioned("llvm-mca".into(), RELEASE));
        let text = run(&mca, &["--version"], "")?;
        let version = text.split_once("LLVM version").and_then(|(_, rest)| rest.split_whitespace().next());
        let version = version.with_context(|| format!("{} is not llvm-mca", mca.display()))?;
        let release = version.split('.').next().unwrap_or(RELEASE);
        ensure!(
            release.parse().is_ok_and(|release: u32| release >= 21),
            "{} is from LLVM {version}; 21 or later is needed",
            mca.display()
        );
        let clang = clang.unwrap_or_else(|| versioned(mca.with_file_name("clang"), release));
        Ok(Self { mca, clang, version: version.into(), enumerated: RefCell::default() })
    }

    pub(super) fn tables(&self, cpu: &str, isa: Option<Isa>) -> Result<Tables> {
        let sampler = self.sampler(cpu, isa)?;
        let mut samples = self.samples(sampler, cpu)?;
        let extensions = extensions::of_cpu(self, sampler, cpu, &samples)?;
        let mut seen = FxHashSet::default();
        samples.retain(|sample| seen.insert((sample.instruction.mnemonic.clone(), Form::words(&sample.instruction))));

        // llvm-mca silently skips what it cannot read, so each sample gets a named region of its own.
        // The nop between regions is what gets refused after a prefix such as `movprfx`.
        let mut source = String::new();
        for (index, sample) in samples.iter().enumerate() {
            writeln!(source, "# LLVM-MCA-BEGIN {index}\n{}\n# LLVM-MCA-END\nnop", sample.text)?;
        }
        let arguments = [
            &format!("-mtriple={}", sampler.triple),
            &format!("-mcpu={cpu}"),
            "-instruction-tables=full",
            "-resource-pressure=0",
            "-skip-unsupported-instructions=any",
        ];
        let optional = match sampler.forms {
            FormSource::Listed { .. } => &[],
            FormSource::Encoded(encoding) => encoding.extensions,
        };
        let mut table = Table::parse(&run(&self.mca, &[&arguments, optional].concat(), &source)?)
            .with_context(|| format!("cannot read the tables that {} printed", self.mca.display()))?;
        let form = |(index, sample): (usize, Sample)| Some(Form::new(sample.instruction, table.rows.remove(&index)?));
        let forms = samples.into_iter().enumerate().filter_map(form).collect();
        Ok(Tables { isa: sampler.isa, ports: table.ports, forms, extensions })
    }

    fn samples(&self, sampler: &Sampler, cpu: &str) -> Result<Vec<Sample>> {
        match sampler.forms {
            FormSource::Listed { cpu_option, samples } => {
                let features = self.features(sampler, &format!("{cpu_option}{cpu}"))?;
                Ok(samples(&features.iter().map(String::as_str).collect::<Vec<_>>()))
            }
            FormSource::Encoded(encoding) => {
                let mut enumerated = self.enumerated.borrow_mut();
                if let Entry::Vacant(place) = enumerated.entry(sampler.isa) {
                    place.insert(read(self.enumerate(encoding)?));
                }
                Ok(enumerated[&sampler.isa].clone())
            }
        }
    }

    /// One instruction of each form.
    pub(super) fn enumerate(&self, encoding: &Encoding) -> Result<Vec<Disassembled>> {
        enumerate(&self.assembler(), encoding)
    }

    /// The llvm-mc beside llvm-mca.
    pub(super) fn assembler(&self) -> PathBuf {
        let release = self.version.split('.').next().unwrap_or(RELEASE);
        versioned(self.mca.with_file_name("llvm-mc"), release)
    }

    /// Finds the ISA in which LLVM has a CPU of this name.
    fn sampler(&self, cpu: &str, isa: Option<Isa>) -> Result<&'static Sampler> {
        let samplers =
            Isa::ALL.into_iter().map(|isa| isa.sampler()).filter(|sampler| isa.is_none_or(|isa| isa == sampler.isa));
        for sampler in samplers.clone() {
            let triple = format!("-mtriple={}", sampler.triple);
            let help = command(&self.mca, &[&triple, "-mcpu=help"], "")?;
            let help = String::from_utf8_lossy(&help.stderr);
            let mut cpus = help.lines().take_while(|line| !line.starts_with("Available features"));
            if cpus.any(|line| line.split_whitespace().next() == Some(cpu)) {
                return Ok(sampler);
            }
        }
        let isas: Vec<_> = samplers.map(|sampler| sampler.isa.name()).collect();
        bail!("{} knows no {} CPU named `{}`", self.mca.display(), isas.join(" or "), cpu.escape_debug())
    }

    /// The features that clang gives a CPU. `cpu` is the compiler option that selects it.
    pub(super) fn features(&self, sampler: &Sampler, cpu: &str) -> Result<Vec<String>> {
        let target = format!("--target={}", sampler.triple);
        let code = run(&self.clang, &[&target, cpu, "-S", "-emit-llvm", "-o-", "-xc", "-"], "void f(void) {}")?;
        let list = code.split_once("\"target-features\"=\"").and_then(|(_, rest)| rest.split('"').next());
        let list = list.with_context(|| format!("{} listed no features for {cpu}", self.clang.display()))?;
        Ok(list.split(',').filter_map(|feature| feature.strip_prefix('+')).map(String::from).collect())
    }
}

/// Leaves out what the ISA's tables do not list.
pub(super) fn read(forms: Vec<Disassembled>) -> Vec<Sample> {
    let mut reader = Reader::detect(&forms.iter().flat_map(|form| [&form.text, "\n"]).collect::<String>());
    let sample = |Disassembled { text, .. }| {
        let instruction = reader.instruction(&text, &|_| None).ok()??;
        (!instruction.guessed).then_some(Sample { text, instruction })
    };
    forms.into_iter().filter_map(sample).collect()
}

/// Distributions install `clang-22`, and often an older `clang`; LLVM's own builds have only `clang`.
fn versioned(program: PathBuf, release: &str) -> PathBuf {
    let mut name = program.clone().into_os_string();
    name.push(format!("-{release}"));
    if run(name.as_ref(), &["--version"], "").is_ok() { name.into() } else { program }
}

pub(super) fn command(program: &Path, arguments: &[&str], input: &str) -> Result<std::process::Output> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let output = Command::new(program).args(arguments).stdin(file).output();
    output.with_context(|| format!("cannot run {} (--llvm-mca and --clang name LLVM's programs)", program.display()))
}

pub(super) fn run(program: &Path, arguments: &[&str], input: &str) -> Result<String> {
    let output = command(program, arguments, input)?;
    let errors = String::from_utf8_lossy(&output.stderr);
    let cause = errors.lines().find(|line| line.contains("error")).or(errors.lines().next()).unwrap_or_default();
    ensure!(output.status.success(), "{} failed: {cause}", program.display());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
