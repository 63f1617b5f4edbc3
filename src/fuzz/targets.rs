//! Each parser, with what follows it, and the inputs to start from.

use std::process::Command;
use std::sync::LazyLock;

use super::{files_in, repository};
use crate::advice::{Adviser, Rule, parse_pattern, query};
use crate::analysis::Options;
use crate::bytecode::{BUNDLED_TABLES, Stream};
use crate::cli::Script;
use crate::input::{BundledCpu, ModelChoice, Sample, StreamSource, load_rules};
use crate::isa::Isa;
use crate::kernel::BinaryFile;
use crate::kernel::BinaryInput;
use crate::kernel::FileBytes;
use crate::kernel::{Binary, Kernel, Selection, tokens};
use crate::model::Model;
use crate::prediction::Prediction;
use crate::report::text::TextReport;
use crate::report::{LoopReport, json};

pub struct Target {
    pub name: &'static str,
    pub seeds: fn() -> Vec<Vec<u8>>,
    pub run: fn(&[u8]),
}

pub static TARGETS: [Target; 10] = [
    Target { name: "x86", seeds: || kernels(Isa::X86), run: kernel },
    Target { name: "aarch64", seeds: || kernels(Isa::AArch64), run: kernel },
    Target { name: "arm", seeds: || kernels(Isa::Arm), run: kernel },
    Target {
        name: "listing",
        seeds: || {
            files(&[
                "tests/cases/45-objdump-listing.s",
                "tests/cases/46-perf-annotate.s",
                "src/kernel/tests/listings.rs",
            ])
        },
        run: kernel,
    },
    Target { name: "object", seeds: objects, run: object },
    Target { name: "model", seeds: models, run: model },
    Target { name: "pattern", seeds: patterns, run: pattern },
    Target {
        name: "rules",
        seeds: || quoted("docs/rules.md").into_iter().chain(files(&["src/advice/built-in.yml"])).collect(),
        run: rules,
    },
    Target { name: "bytecode", seeds: streams, run: bytecode },
    Target { name: "batch", seeds: || quoted("docs/bench.md"), run: batch },
];

static MODELS: LazyLock<[Model; 3]> = LazyLock::new(|| {
    let choice = |isa| ModelChoice { arch: BundledCpu::default_for(isa).map(|cpu| cpu.arch), file: None };
    Isa::ALL.map(|isa| choice(isa).load(isa).unwrap().model)
});
static LOOPS: LazyLock<Kernel> = LazyLock::new(|| parse(&files(&["tests/advice/x86.s"])[0]));

fn files(paths: &[&str]) -> Vec<Vec<u8>> {
    paths.iter().map(|path| std::fs::read(repository(path)).expect(path)).collect()
}

/// The blocks of code in a page of the manual.
fn quoted(page: &str) -> Vec<Vec<u8>> {
    let text = String::from_utf8(files(&[page]).remove(0)).unwrap();
    text.split("```").skip(1).step_by(2).filter_map(|block| Some(block.split_once('\n')?.1.into())).collect()
}

fn kernels(isa: Isa) -> Vec<Vec<u8>> {
    let samples = Sample::all().into_iter().map(|sample| sample.text.into());
    let all = samples.chain(files_in("tests/cases")).chain(files_in("tests/macros"));
    // The tests of a reader quote its most unusual syntax.
    let tests = ["src/isa/x86/text/tests/mod.rs", "src/isa/aarch64/tests.rs", "src/isa/arm/tests.rs"][isa as usize];
    let tests = String::from_utf8(files(&[tests, "src/kernel/tests/expansion.rs"]).concat()).unwrap();
    let strings: Vec<&str> = tests.split('"').skip(1).step_by(2).collect();
    let unusual =
        strings.chunks(4).map(|lines| lines.join("\n").replace("\\n", "\n").replace("\\\\", "\\").into_bytes());
    all.chain(unusual).filter(|text| parse(text).isa == isa).collect()
}

fn objects() -> Vec<Vec<u8>> {
    let object = |flags: &[&str]| {
        with_file(b"", |path| {
            Command::new("cc")
                .args(flags)
                .arg(repository("tests/programs/integer.c"))
                .arg("-o")
                .arg(path)
                .status()
                .unwrap();
            std::fs::read(path).unwrap()
        })
    };
    vec![object(&["-O1", "-c"]), object(&["-O2", "-shared", "-fPIC", "-nostdlib", "-s"])]
}

fn models() -> Vec<Vec<u8>> {
    let overlay = |path| [b"isa: x86\nports: [ALU0, ALU1, FP0, FP1, AGU0, LD0]\n", &files(&[path])[0][..3000]].concat();
    let real = ["machine-models/zen4.yml", "machine-models/zen5.yml"].map(overlay);
    let real = real.map(|text| {
        String::from_utf8(text).unwrap().replace("extends", "#").replace("\nports: [D", "\n#").into_bytes()
    });
    [files(&["tests/models/toy.yml"]), quoted("docs/models.md"), quoted("docs/pipeline.md"), real.into()].concat()
}

fn patterns() -> Vec<Vec<u8>> {
    let tests = String::from_utf8(files(&["tests/cli/advice.rs"]).remove(0)).unwrap();
    tests.split('"').filter(|text| parse_pattern(text).is_ok()).map(Vec::from).collect()
}

/// Each is a table and a stream at once.
fn streams() -> Vec<Vec<u8>> {
    let table = |(_, text): (&str, &str)| text.replace(": {", ":\t{").replace("0x0", "0x2").into_bytes();
    [BUNDLED_TABLES.map(table).into(), quoted("docs/bytecode.md"), vec![(0..=8).cycle().take(90).collect()]].concat()
}

fn with_file<T>(contents: &[u8], work: impl FnOnce(&std::path::Path) -> T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    work(file.path())
}

fn parse(input: &[u8]) -> Kernel {
    Kernel::parse(String::from_utf8_lossy(input).into(), &Selection { with_borders: true, ..Selection::default() })
}

fn report(kernel: &Kernel, loops: std::ops::Range<usize>, model: &Model, rules: &[Rule]) {
    // Time grows with the length of a loop, and `.rept` makes long ones.
    for source in kernel.loops.iter().skip(loops.start).take(loops.len()).filter(|source| source.body.len() < 2000) {
        let (options, rules) = (Options::default(), if source.body.len() < 20 { rules } else { &[] });
        let prediction = &Prediction::new(source, model, options);
        let report = LoopReport { file: "", source, model, prediction };
        let _ = (TextReport { report, position: (1, 1), reason: None }.to_string(), json::render(report).unwrap());
        prediction.micro_op_listing("", source, prediction.issue().as_ref());
        let advised = Adviser { rules, model, options, traces: false }.advise(source, prediction);
        for advice in &advised.advice {
            crate::report::advice::advised_file(kernel, source, advice);
        }
    }
}

fn kernel(input: &[u8]) {
    let kernel = parse(input);
    for line in kernel.text.lines() {
        tokens(kernel.isa, line);
    }
    report(
        &kernel,
        0..3,
        &MODELS[kernel.isa as usize],
        if input.len().is_multiple_of(4) { Rule::built_in() } else { &[] },
    );
}

fn object(input: &[u8]) {
    let files = vec![BinaryFile::new("".as_ref(), FileBytes::new(input.to_vec()))];
    if let Ok(binary) = Binary::open(BinaryInput { files, ..Default::default() }, &Selection::default()) {
        report(&binary.whole(), 0..1, &MODELS[binary.isa as usize], &[]);
    }
}

fn model(input: &[u8]) {
    let loaded = with_file(input, |path| ModelChoice { arch: None, file: Some(path.into()) }.load(Isa::X86));
    if let Ok(chosen) = loaded {
        chosen.model.warnings();
        if chosen.model.files().len() == 1 {
            let _ = (chosen.model.check(), chosen.model.dump());
        }
        let first = input.len() % LOOPS.loops.len();
        report(&LOOPS, first..first + 2, &chosen.model, &[]);
    }
}

fn pattern(input: &[u8]) {
    if let Ok(parsed) = parse_pattern(&String::from_utf8_lossy(input)) {
        let source = &LOOPS.loops[input.len() % LOOPS.loops.len()];
        let _ = query(
            &parsed.pattern,
            &MODELS[0],
            source,
            &Prediction::new(source, &MODELS[0], Options::default()).analysis,
        );
    }
}

fn rules(input: &[u8]) {
    if let Ok(mut rules) = with_file(input, |path| load_rules(&[path.into()])) {
        rules.retain(|rule| !rule.is_built_in);
        let first = input.len() % LOOPS.loops.len();
        report(&LOOPS, first..first + 3, &MODELS[0], &rules);
    }
}

fn bytecode(input: &[u8]) {
    let (own, names) = with_file(input, |path| {
        let source = StreamSource { path: path.into(), table: path.into(), names: Some(path.into()) };
        (source.table(), source.names().unwrap_or_default())
    });
    let bundled =
        || StreamSource { path: "".into(), table: BUNDLED_TABLES[input.len() % 2].0.into(), names: None }.table();
    let table = &own.or_else(|_| bundled()).unwrap();
    Stream { bytes: input, table, names: &names }.list(usize::MAX, |_, _| Ok::<_, ()>(())).unwrap();
}

fn batch(input: &[u8]) {
    // `--batch -` would wait for standard input.
    if !String::from_utf8_lossy(input).split(|c: char| c.is_whitespace() || "=#".contains(c)).any(|word| word == "-") {
        let _ = with_file(input, |path| Script::read(["bench".into(), "--batch".into(), path.into()].into_iter()));
    }
}
