//! `workbench gen zip`: the kernels are run, analysed, ranked and benchmarked.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use crate::screen::{LARGE, Project, kernel};
use crate::support::{bundled_cpus, repository, run, run_with_input, tool};
use crate::terminal::ENTER;

fn generated(options: &str) -> String {
    let run = run(&format!("gen zip {options}").split(' ').collect::<Vec<_>>());
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

/// All 48, as assembly at several unroll factors and as C.
fn check_results(isa: &str, compiler: &str, emulator: &str) {
    let project = Project::new("");
    let folder = project.path("");
    fs::copy(repository("tests/programs/zip-driver.c"), project.path("driver.c")).unwrap();
    tool(&folder, &format!("{compiler} -O2 -c driver.c"));
    let assembly = ["", " --unroll 3", " --unroll 8"].map(|options| ("zip.s", options, ""));
    let c = [("zip.c", " --inline-c", "-O0"), ("zip.c", " --inline-c --unroll 2", "-O2 -Wall -Wextra -Werror")];
    for (file, options, flags) in assembly.into_iter().chain(c) {
        project.write(file, &generated(&format!("--isa {isa} --all{options}")));
        let link = if emulator.is_empty() { "" } else { "-static" };
        tool(&folder, &format!("{compiler} {flags} {link} driver.o {file} -o program"));
        assert_eq!(tool(&folder, &format!("{emulator} {}", project.path("program").display())), b"2304\n");
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn x86_kernels_match_the_reference() {
    check_results("x86", "cc", "");
}

#[test]
#[ignore = "needs cross compilers, clang and qemu"]
fn all_kernels_match_the_reference_with_gcc_and_clang() {
    check_results("x86", "clang-22", "");
    for (isa, triple, flags) in [("aarch64", "aarch64-linux-gnu", ""), ("arm", "arm-linux-gnueabihf", "-mfpu=neon")] {
        check_results(isa, &format!("{triple}-gcc"), &format!("qemu-{isa}"));
        check_results(isa, &format!("clang-22 --target={triple} {flags}"), &format!("qemu-{isa}"));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_c_asserts_its_preconditions() {
    let project = Project::new("");
    let main = "int main(void) { _Alignas(8) uint8_t a[64] = {0}; zip_1x8_3(a, 12, 0, a + 16, 1, 0); }";
    project.write("zip.c", &(generated("--isa x86 --rows 1 --leftovers 3 --inline-c") + main));
    tool(&project.path(""), "cc zip.c -o program");
    let output = std::process::Command::new(project.path("program")).current_dir(project.path("")).output().unwrap();
    assert!(output.status.signal().is_some() && String::from_utf8_lossy(&output.stderr).contains("count % 8 == 3"));
}

#[test]
fn every_model_knows_every_instruction_of_the_loops() {
    let sources = ["x86", "aarch64", "arm"].map(|isa| generated(&format!("--isa {isa} --all")));
    for cpu in bundled_cpus() {
        let runs = sources.iter().map(|source| run_with_input(&["analyze", "--json", "--arch", &cpu, "-"], source));
        let file = runs.filter(|run| run.status == 0).map(|run| run.json().remove(0)).next().unwrap();
        let loops = file["loops"].as_array().unwrap();
        assert_eq!((loops.len(), &file["diagnostics"]), (48, &serde_json::json!([])), "{cpu}");
        assert!(loops.iter().all(|each| each["guessed"] == false && each["cycles"].as_f64() > Some(0.0)), "{cpu}");
    }
}

#[test]
fn the_samples_are_what_the_generator_prints() {
    for isa in ["x86", "aarch64", "arm"] {
        let sample = fs::read_to_string(repository(&format!("sample-kernels/zip-{isa}.s"))).unwrap();
        assert_eq!(sample, generated(&format!("--isa {isa} --rows 3 --leftovers 5 --aligned")));
    }
}

#[test]
fn a_value_out_of_range_is_refused_with_the_range() {
    for (option, value, range) in
        [("--rows", "0", "1 to 3"), ("--leftovers", "8", "0 to 7"), ("--unroll", "-1", "1 to 8")]
    {
        let run = run(&["gen", "zip", "--isa", "arm", "--sweep", option, value]);
        assert!(run.status == 2 && run.stderr.contains(range), "{}", run.stderr);
    }
}

#[test]
fn a_sweep_ranks_by_bytes_per_cycle() {
    let rows = run(&["gen", "zip", "--isa", "x86", "--sweep", "--rows", "1", "--arch", "skx", "--json"]).json();
    let figure = |row: &serde_json::Value, key: &str| row[key].as_f64().unwrap();
    assert_eq!(rows.len(), 16 * 4);
    assert!(rows.is_sorted_by_key(|row| -figure(row, "bytes_per_cycle")) && rows[0]["unroll"] != 1);
    let bytes = |row| figure(row, "bytes_per_cycle") * figure(row, "cycles") / figure(row, "unroll");
    assert!(rows.iter().all(|row| (bytes(row) - 8.0).abs() < 0.01));
    assert_eq!(generated("--isa aarch64 --sweep --unroll 1").lines().count(), 1 + 48);
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn bench_checks_the_output_of_what_is_in_the_file() {
    let checked = |source: String| run_with_input(&["bench", "--mode", "C", "--json", "-"], source).json();
    let all = checked(generated("--isa x86 --all"));
    assert!(all.len() == 48 && all.iter().all(|case| case["state"] == "PASSED" && case["total"] == 4));
    let good = generated("--isa x86 --rows 3 --leftovers 5");
    let spoilt =
        [("paddd", "psubd", "of the output is"), ("movzbl", "movzwl", "SIGSEGV"), ("%eax", "%ebx", "callee-saved")];
    for (right, wrong, cause) in spoilt {
        let case = checked(good.replace(right, wrong)).remove(0);
        assert!(case["state"] == "FAILED" && case["reason"].as_str().unwrap().contains(cause), "{case}");
    }
    assert_eq!(checked(generated("--isa arm --rows 1"))[0]["state"], "UNIMPLEMENTED");
}

#[test]
fn the_generator_view_steps_and_writes() {
    let project = Project::new(&kernel(1));
    let mut terminal = project.open(&["--arch", "skx", "k.s"], LARGE);
    terminal.sees("cy/it").press("KhjLL").sees("zip_2x8_2 on skx").sees("bytes/cycle").sees("psadbw");
    terminal.press("jLjL").sees("zip_2x8_2_aligned on skx").sees("movhps 8(%rdi,%rdx)");
    terminal.press("W").press(ENTER).sees("Wrote zip_2x8_2_aligned.s");
    let written = fs::read_to_string(project.path("zip_2x8_2_aligned.s")).unwrap();
    let (written, _) = written.split_once("/* Written by workbench gen, checksum").unwrap();
    assert_eq!(written, generated("--isa x86 --rows 2 --leftovers 2 --aligned --unroll 2"));
}
