//! From a profile or a binary to the loop in the source.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use object::{Object, ObjectSegment};

use crate::support::{BINARY, Run, folder_with, run_in, tool, workbench};
use crate::terminal::{Terminal, command};

const HOT: &str = "\
double a[2000], b[2000];
__attribute__((noinline)) double solver(void) {
    double s = 0, p = 1;
    for (int i = 0; i < 2000; i++) s += a[i];
    for (int i = 0; i < 2000; i++) p *= b[i];
    return s + p;
}
__attribute__((noinline)) long setup(long x) {
    for (long i = 0; i < 300000; i++) x = x * x + i;
    return x;
}
__attribute__((noinline)) long square(long x) { return x * x; }
int main(int count, char **words) {
    double t = setup(count) + square(count);
    for (int r = 0; r < 60000; r++) { t += solver(); __asm__ volatile(\"\" ::: \"memory\"); }
    return t == 1.5;
}
";

fn built(flags: &str) -> tempfile::TempDir {
    let folder = folder_with(&[("hot.c", HOT)]);
    tool(folder.path(), &format!("cc -O1 {flags} hot.c -o hot"));
    folder
}

/// The offset into `hot` of the loop that came from `line`.
fn offset_of(folder: &Path, line: u32) -> u64 {
    use object::ObjectSymbol;
    let found = &run_in(folder, &format!("analyze --json hot --loop hot.c:{line}")).loops()[0];
    let (function, offset) = found["label"].as_str().unwrap().split_once("+0x").unwrap();
    let bytes = fs::read(folder.join("hot")).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let address = file.symbol_by_name(function).unwrap().address() + u64::from_str_radix(offset, 16).unwrap();
    let segment = file.segments().find(|it| (it.address()..it.address() + it.size()).contains(&address)).unwrap();
    address - segment.address() + segment.file_range().0
}

/// Writes `perf.data`, and a `perf` for which it has these weights on the loops of these lines.
fn fake_profile(folder: &Path, weights: &[(u32, u32)]) {
    let program = folder.join("hot").display().to_string();
    let mut printed = format!(" 7 PERF_RECORD_MMAP2 7/7: [0x550000000000(0x100000) @ 0 fe:00 1 1]: r-xp {program}\n");
    for &(line, weight) in weights {
        let address = 0x5500_0000_0000 + offset_of(folder, line);
        printed +=
            &format!(" 8 {weight} cycles:P: {address:x} ({program})\n 8 999 cache-misses: {address:x} ({program})\n");
    }
    printed += " 7 100 cycles:P: ffffffff81799156 ([kernel.kallsyms])\n";
    fs::write(folder.join("printed"), printed).unwrap();
    fs::write(folder.join("perf"), "#!/bin/sh\nif [ \"$1\" = script ]; then cat printed; fi\n").unwrap();
    fs::set_permissions(folder.join("perf"), fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.join("perf.data"), "PERFILE2").unwrap();
}

fn with_fake_perf(folder: &Path, line: &str) -> Run {
    Run::of(workbench().args(line.split(' ')).current_dir(folder).env("PERF", "./perf"))
}

#[test]
fn a_profiles_loops_come_hottest_first_with_their_share_of_all_samples() {
    let folder = built("-g");
    fake_profile(folder.path(), &[(9, 50), (4, 250), (5, 600)]);
    let run = with_fake_perf(folder.path(), "analyze --json perf.data");
    assert_eq!(run.source_lines(), [5, 4, 9]);
    assert_eq!(run.loops().iter().map(|it| it["share"].as_f64().unwrap()).collect::<Vec<_>>(), [0.6, 0.25, 0.05]);
    assert!(run.stdout.contains("10% of the samples are in [kernel.kallsyms]"), "{}", run.stdout);
    assert_eq!(with_fake_perf(folder.path(), "advise --json --top 2 perf.data").source_lines(), [5, 4]);
    assert_eq!(with_fake_perf(folder.path(), "analyze --json --function solver perf.data").source_lines(), [5, 4]);

    let summary = with_fake_perf(folder.path(), "analyze --summary --top 2 perf.data").stdout;
    let rows: Vec<Vec<&str>> = summary.lines().skip(2).map(|row| row.split_whitespace().take(2).collect()).collect();
    assert_eq!(rows, [["60.0%", "hot.c:5"], ["25.0%", "hot.c:4"]], "{summary}");
}

#[test]
fn a_profile_is_not_laid_over_another_build_or_read_without_perf() {
    let folder = built("-g");
    fake_profile(folder.path(), &[(4, 900)]);
    fs::write(
        folder.path().join("perf"),
        format!("#!/bin/sh\n[ \"$1\" = script ] && exec cat printed\necho 0123abcd {}/hot\n", folder.path().display()),
    )
    .unwrap();
    let run = with_fake_perf(folder.path(), "analyze perf.data");
    assert!(run.status == 1 && run.stderr.contains("was built again since"), "{}", run.stderr);

    fs::remove_file(folder.path().join("perf")).unwrap();
    let run = with_fake_perf(folder.path(), "analyze perf.data");
    assert!(run.status == 1 && run.stderr.contains("`perf` cannot be run"), "{}", run.stderr);
}

#[test]
fn the_screen_opens_on_the_hottest_loop_and_its_overview_sorts_searches_and_reaches_every_function() {
    let folder = built("-g");
    fake_profile(folder.path(), &[(9, 50), (4, 250), (5, 600)]);
    let mut program = command(BINARY, folder.path(), &["perf.data"]);
    program.env("PERF", "./perf");
    let mut terminal = Terminal::spawn(program, (140, 40));
    terminal.sees("60.0%").sees("p *= b[i]").press("l").sees("Overview").sees("hot.c:9");
    terminal.press("\t\t\t\t").sees("by source").press("\r").sees("s += a[i]").sees("25.0%");
    terminal.press("lsquare").sees("another function").press("\r").sees("cy/run").sees("latency");
    terminal.press("lhot.c:9").sees("1 of 3").press("\r").sees("x = x * x + i");
}

#[test]
fn a_mistyped_name_opens_a_list_of_the_nearest() {
    let folder = built("-g");
    let mut terminal = Terminal::spawn(command(BINARY, folder.path(), &["hot", "--function", "setpu"]), (100, 30));
    terminal.sees("the nearest names").press("\r").sees("x = x * x + i");
}

#[test]
fn perf_annotate_is_weighed_across_functions() {
    let function = |name: &str, samples: u32, heat: &str| {
        format!(
            " Percent |\tSource code & Disassembly of a for cycles ({samples} samples, percent: local period)\n\
             \x20        : 0000000000001100 <{name}>:\n  {heat} :   1100:   add    %rdx,%rax\n    0.00 :   1103:   jne    1100 <{name}>\n"
        )
    };
    let folder = folder_with(&[("a.txt", &(function("cold", 10, "100.00") + &function("hot", 990, " 50.00")))]);
    let loops = run_in(folder.path(), "analyze --json a.txt").loops();
    assert_eq!((&loops[0]["function"], &loops[0]["share"]), (&"hot".into(), &0.495.into()));
    assert_eq!(loops[1]["share"], 0.01);
}

#[test]
fn binaries_of_every_kind_show_their_source() {
    for flags in ["-g", "-gdwarf-4", "-g -gz", "-g -c", "-g -c -ffunction-sections", "-g -shared -fPIC", "-g -no-pie"] {
        let folder = built(flags);
        assert_eq!(run_in(folder.path(), "analyze --json hot --function solver").source_lines(), [4, 5], "{flags}");
        let report = run_in(folder.path(), "analyze hot --loop ./hot.c:9").stdout;
        assert!(report.contains("x = x * x + i") && report.contains("from hot.c:9"), "{flags}: {report}");
    }
    let run = run_in(built("-g").path(), "analyze hot --loop hot.c:20");
    assert!(run.status == 1 && run.stderr.contains("the nearest are at hot.c:15, hot.c:9"), "{}", run.stderr);
}

#[test]
#[ignore = "needs binutils"]
fn a_separate_debug_file_gives_lines_and_names_only_if_it_is_of_the_same_build() {
    for flags in ["-g", "-g -Wl,--build-id=none"] {
        let folder = built(flags);
        tool(folder.path(), "objcopy --only-keep-debug hot hot.debug");
        tool(folder.path(), "objcopy --strip-all --add-gnu-debuglink=hot.debug hot");
        assert_eq!(run_in(folder.path(), "analyze --json hot --function setup").source_lines(), [9]);

        tool(folder.path(), &format!("cc -O2 {flags} hot.c -o other"));
        tool(folder.path(), "objcopy --only-keep-debug other hot.debug");
        assert!(run_in(folder.path(), "analyze --json hot").loops().iter().all(|found| found["source"].is_null()));
    }
}

#[test]
#[ignore = "needs g++ and clang"]
fn a_loop_of_a_library_belongs_to_the_line_that_calls_it() {
    let source = "#include <numeric>\n#include <vector>\nlong other(long);\ndouble total(const std::vector<double> &v) {\n\
                  other(1);\ndouble sum = std::accumulate(v.begin(), v.end(), 0.0);\nreturn sum * other(2);\n}\n";
    let folder = folder_with(&[("total.cpp", source)]);
    for compiler in ["g++", "clang++-22"] {
        let mut files = vec![format!("total.cpp --compiler {compiler}")];
        for (name, flags) in [("a.o", "-g -c"), ("b.so", "-g -gsplit-dwarf -shared -fPIC"), ("c.s", "-gdwarf-4 -S")] {
            tool(folder.path(), &format!("{compiler} -O2 {flags} total.cpp -o {name}"));
            files.push(name.into());
        }
        for file in files {
            let loops = run_in(folder.path(), &format!("analyze --json --function total {file}")).loops();
            let source = &loops[0]["source"];
            assert_eq!((&source["file"], &source["line"]), (&"total.cpp".into(), &6.into()), "{compiler} {file}");
        }
    }
}

#[test]
fn a_loop_of_rusts_iterators_belongs_to_the_line_that_uses_them() {
    let source = "#[inline(never)]\npub fn dot(a: &[f64], b: &[f64]) -> f64 {\n    let pairs = a.iter().zip(b);\n    pairs.fold(0.0, |sum, (x, y)| sum + x * y)\n}\n";
    let folder = folder_with(&[("dot.rs", source)]);
    assert!(run_in(folder.path(), "analyze --json dot.rs").source_lines().iter().all(|&line| line == 4));
}

#[test]
#[ignore = "needs perf, and leave to sample"]
fn a_recorded_profile_opens_on_its_hottest_lines() {
    let folder = built("-g");
    for options in ["", "-g"] {
        tool(folder.path(), &format!("perf record -q -N {options} -e cpu-clock:u -o perf.data ./hot"));
        let mut lines = run_in(folder.path(), "analyze --json --top 2 perf.data").source_lines();
        lines.sort_unstable();
        assert_eq!(lines, [4, 5]);
    }
}

#[test]
#[ignore = "needs gcc with OpenMP"]
fn a_parallel_loop_belongs_to_its_for() {
    let source = "static inline float cube(float x) {\n    return x * x * x;\n}\n\
                  void cubes(float *a, const float *b, long n) {\n#pragma omp parallel for\n\
                  for (long i = 0; i < n; i++) {\nfloat x = b[i] + 1;\nx /= b[i];\na[i] = cube(x);\n}\n\
                  #pragma omp parallel for\nfor (long i = 0; i < n; i++)\nfor (long j = 0; j < n; j++)\n\
                  a[i * n + j] += b[j];\n}\n";
    let folder = folder_with(&[("cubes.c", source)]);
    tool(folder.path(), "gcc -O1 -g -fopenmp -c cubes.c");
    let lines = |options: &str| {
        let loops = run_in(folder.path(), &format!("analyze --json {options}")).loops();
        let mut lines: Vec<u64> = loops.iter().map(|found| found["source"]["line"].as_u64().unwrap()).collect();
        lines.sort_unstable();
        lines
    };
    assert_eq!(lines("cubes.o"), [6, 13]);
    assert_eq!(lines("cubes.c -- -O1 -fopenmp"), [6, 13]);
    assert_eq!(lines("cubes.o --loop cubes.c:6"), [6]);
    assert_eq!(lines("cubes.c --loop cubes.c:6 -- -O1 -fopenmp"), [6]);
}
