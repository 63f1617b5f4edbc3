//! Small loops that other analysers get wrong. The expected chains in cases.json are model-labelled.

use serde::Deserialize;

use crate::support::{analyze, repository};

#[derive(Deserialize)]
struct Case {
    file: String,
    isa: String,
    kind: String,
    instructions: usize,
    must_chain: Vec<Vec<u64>>,
    must_not_chain: Vec<u64>,
}

fn check(isa: &str, arch: &str) {
    let read = |file: &str| std::fs::read_to_string(repository("tests/cases").join(file)).unwrap();
    let cases: Vec<Case> = serde_json::from_str(&read("cases.json")).unwrap();
    assert!(cases.iter().any(|case| case.isa == isa));
    for case in cases.iter().filter(|case| case.isa == isa) {
        let result = analyze(arch, &read(&case.file));
        let chains: Vec<Vec<u64>> = result["chains"]
            .as_array()
            .unwrap()
            .iter()
            .map(|chain| Vec::deserialize(&chain["lines"]).unwrap())
            .collect();
        let context = format!("{} on {arch} ({}): {chains:?}", case.file, case.kind);
        assert_eq!(result["instructions"].as_array().unwrap().len(), case.instructions, "{context}");
        for lines in &case.must_chain {
            assert!(chains.iter().any(|chain| lines.iter().all(|line| chain.contains(line))), "{context}");
        }
        assert!(!chains.iter().flatten().any(|line| case.must_not_chain.contains(line)), "{context}");
    }
}

#[test]
fn x86_chains_are_right_on_every_model() {
    for arch in ["zen4", "skx", "spr", "icx", "zen5"] {
        check("x86", arch);
    }
}

#[test]
fn arm_chains_are_right() {
    check("arm", "a57-a32");
}

#[test]
fn aarch64_chains_are_right_on_the_models_with_sve() {
    for arch in ["v2", "n2", "v1", "a64fx"] {
        check("aarch64", arch);
    }
}
