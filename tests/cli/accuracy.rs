//! Predictions against loops measured on hardware (docs/accuracy.md).

use serde::Deserialize;

use crate::support::{repository, run};

/// Each a little above the present figure, so that the error cannot grow unnoticed.
const MEAN_ERROR_LIMITS: [(&str, f64); 3] = [("zen3", 0.077), ("zen4", 0.025), ("zen5", 0.122)];

#[derive(Deserialize)]
struct Measured {
    id: String,
    cycles: f64,
    asm: String,
}

#[test]
fn the_mean_error_on_the_measured_kernels_does_not_grow() {
    for (arch, limit) in MEAN_ERROR_LIMITS {
        let mean = mean_error(arch);
        assert!(mean <= limit, "the mean error on {arch} is {:.2}%", 100.0 * mean);
    }
}

fn mean_error(arch: &str) -> f64 {
    let text = std::fs::read_to_string(repository(&format!("tests/measured/{arch}-kernels.jsonl"))).unwrap();
    let kernels: Vec<Measured> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<_> = kernels.iter().map(|kernel| format!("{}/{}.s", folder.path().display(), kernel.id)).collect();
    files.iter().zip(&kernels).for_each(|(file, kernel)| std::fs::write(file, &kernel.asm).unwrap());

    let mut arguments = vec!["analyze", "--json", "--arch", arch];
    arguments.extend(files.iter().map(String::as_str));
    let results = run(&arguments).json();
    assert_eq!(results.len(), kernels.len());
    let error = |(result, kernel): (&serde_json::Value, &Measured)| {
        assert_eq!(result["loops"][0]["guessed"], false, "{}", kernel.id);
        (result["loops"][0]["cycles"].as_f64().unwrap() / kernel.cycles - 1.0).abs()
    };
    results.iter().zip(&kernels).map(error).sum::<f64>() / kernels.len() as f64
}
