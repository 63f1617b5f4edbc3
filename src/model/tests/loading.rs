use std::path::Path;
use std::process::Command;

use super::*;
use crate::input::{ModelChoice, bundled_cpus};
use crate::model::load::layer::Layer;
use crate::model::load::unresolved::Unresolved;

const HEADER: &str = "isa: x86\nports: [A]\n";

/// The line of each entry.
fn lines(model: &Model) -> Vec<u32> {
    model.forms().iter().map(|form| model.entry(form.entry.unwrap()).line.0).collect()
}

#[test]
fn any_layout_loads_with_its_lines() {
    let (add, sub) = ("name: add, latency: 1, port_pressure: [[1, A]]", "name: sub, latency: 1, port_pressure: []");
    let json = r#"{"isa": "x86", "ports": ["A"], "instruction_forms": [
 {"name": "add", "latency": 1, "port_pressure": [[1, "A"]]},
 {
  "name": "sub", "latency": 1, "port_pressure": []}]}"#;
    let layouts = [
        (format!("{HEADER}instruction_forms: # all\n   - {{{add}}}\n\n   - {{{sub}}}"), [4, 6]),
        (format!("---\ninstruction_forms:\n- {{{add}}}\n-\n  {{{sub}}}\n{HEADER}...\n").replace('\n', "\r\n"), [3, 4]),
        (format!("{HEADER}instruction_forms: [{{{add}}},\n  {{{sub}}}]"), [3, 4]),
        (format!("{HEADER}instruction_forms:\n- &one {{{add}}}\n- <<: *one\n  name: sub"), [4, 5]),
        (format!("{HEADER}instruction_forms:\n- {{{add},\nuops: 1}}\n- {{{sub}}}"), [4, 6]),
        (json.to_owned(), [2, 3]),
    ];
    for (layout, expected) in layouts {
        let model = chain(&[&layout]).unwrap();
        assert_eq!((lines(&model), model.warnings()), (expected.to_vec(), vec![]), "{layout}");
        check(&model, &[("addq %rax, %rbx", "0+1: - | 1*A | -")]);
        let shown = model.entry(model.forms()[0].entry.unwrap()).yaml;
        assert!(shown.contains("add") && !shown.contains("sub"), "{shown}");
    }
}

#[test]
fn errors_have_their_position() {
    let error = |text: &str| chain(&[text]).unwrap_err();
    let broken = error(&BASE.replace("  latency: 1\n", "  latency: 1: 2\n"));
    assert_eq!((broken.file.as_deref(), broken.line, broken.column), (Some("0"), Some(Line(16)), Some(13)));
    assert_eq!(error("ports: [A]\nisa: mips").line, Some(Line(2)));
    assert!(error("").message.contains("no machine model"));
    assert!(error("isa: x86").message.contains("ports"));
    assert!(error(&format!("{BASE}instruction_forms: []")).message.contains("twice"));
}

#[test]
fn aliases_cannot_expand_without_limit() {
    let text = format!("{HEADER}a: &a {}\nb: [{}]", "x".repeat(10_000), "*a, ".repeat(1000));
    assert!(chain(&[&text]).unwrap_err().message.contains("limit"));
}

#[test]
fn faults_are_warnings_and_the_rest_is_used() {
    let model = chain(&[&format!(
        "{HEADER}store_throughput_default: [1, [A]]
instruction_forms:
- {{name: a, operands: [], latency: 1, port_pressure: [[1, [DIV]]]}}
- {{name: b, operands: [ximm], latency: 1, port_pressure: []}}
- {{name: c, operands: [], latency: -1, port_pressure: []}}
- {{name: d, operands: [], latency: 1, port_pressure: [[1, A, A]]}}
- just text
- {{name: e, operands: [{{class: register, name: mm0}}], latency: 1, port_pressure: []}}
- {{name: f, operands: [], latancy: 1, port_pressure: []}}"
    )])
    .unwrap();
    let warned: Vec<u32> = model.warnings().iter().map(|warning| warning.line.unwrap().0).collect();
    assert_eq!((warned, lines(&model)), (vec![3, 5, 6, 7, 8, 9, 10, 11], vec![10, 11]));
    check(&model, &[("movq %rax, (%rdi)", "0+0: - | - | 1*A")]);
}

#[test]
fn a_repeated_fault_is_one_warning() {
    let entry = "- {name: e, operands: [{class: register, name: mm0}], latency: 1, port_pressure: []}\n";
    let warnings = chain(&[&format!("{HEADER}instruction_forms:\n{}", entry.repeat(3))]).unwrap().warnings();
    let shown: Vec<String> = warnings.iter().map(Diagnostic::to_string).collect();
    assert_eq!(shown, ["0:4: warning: `mm0` is no register class; read as `mm` (here and in 2 more)"]);
}

#[test]
fn damaged_text_loads_as_the_whole_document_would() {
    let mut random = fastrand::Rng::with_seed(3);
    let describe = |layer: Layer| format!("{:?}", layer.entries().collect::<Vec<_>>());
    let ports = base().layers[0].ports.clone();
    for _ in 0..300 {
        let mut damaged = BASE.to_owned();
        let at = random.usize(BASE.find("instruction_forms").unwrap()..BASE.len());
        let insertion = random.choice(["\n", "\n- ", "\n  ", "'", "\"", "[", "]", "#", " ", "", "|\n", ": "]).unwrap();
        damaged.replace_range(at..at + random.usize(0..2), insertion);
        let load = |read: fn(ModelText) -> _| Layer::new(read(text("0", &damaged))?, &ports).map(describe);
        assert_eq!(load(Unresolved::read), load(Unresolved::read_whole), "{damaged}");
    }
}

#[test]
fn bundled_models_are_faultless_and_compiled_as_their_text_loads() {
    for cpu in bundled_cpus() {
        let lazy = ModelChoice { arch: Some(cpu.arch.clone()), file: None }.load(cpu.isa).unwrap().model;
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("machine-models/{}.yml", cpu.arch));
        let eager = ModelChoice { arch: None, file: Some(file) }.load(cpu.isa).unwrap().model;
        assert_eq!((&eager.arch, eager.warnings()), (&cpu.arch, vec![]));
        for (lazy, eager) in lazy.layers.iter().zip(eager.layers.iter()) {
            assert!(lazy.source.compiled.is_some());
            assert_eq!(lazy.names().count(), eager.names().count(), "{}", lazy.source.name);
            for name in eager.entries().flat_map(|(_, entry)| &entry.names) {
                assert!(
                    lazy.named(name).map(|(index, _)| index).eq(eager.named(name).map(|(index, _)| index)),
                    "{name}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs the osaca command on PATH"]
fn all_of_osacas_models_load() {
    // The command's first line names the Python that it is installed for.
    let script = r#"$(sed -n '1s/^#!//p' "$(command -v osaca)") -c 'import osaca; print(osaca.__path__[0])'"#;
    let package = Command::new("sh").args(["-c", script]).output().unwrap();
    let data = Path::new(str::from_utf8(&package.stdout).unwrap().trim()).join("data");
    let files = data.read_dir().unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "yml")).collect();
    assert_eq!(files.len(), 20);
    for file in files {
        let model = ModelChoice { arch: None, file: Some(file.clone()) }.load_or_default(Isa::X86).unwrap().model;
        let warnings = model.warnings();
        let skipped = warnings.iter().filter(|warning| warning.message.starts_with("skipped")).count();
        assert!(skipped <= 25 && model.forms().len() > 40, "{file:?}: {warnings:#?}");
        assert!(warnings.iter().all(|warning| warning.line.is_some()));
        if model.isa == Isa::X86 {
            let cost = model.cost(&instruction("addq %rsi, 24(%rdi)"));
            assert!(cost.guess.is_none() && !cost.ports().is_empty(), "{file:?}: {cost:?}");
        }
    }
}
