//! Included files, the preprocessor and the user's compiler.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{BINARY, tool, workbench};
use crate::terminal::{Terminal, command};
use crate::writes::snapshot;

/// Its loop is x86 whatever the host.
const PRODUCT: &str = "#include \"count.h\"\n/* a\n comment */\n#define STEP(r) imulq %rsi, r; nop\n.L3:\n.rept COUNT\n\
                       \tSTEP(%rax)\n.endr\n#if 0\n\tud2\n#endif\n\tjne .L3\n";
const SUM: &str = "#include \"type.h\"\nT sum(T *a, long n) {\n\tT s = 1;\n\tfor (long i = 0; i < n; i++)\n\t\ts *= a[i];\n\treturn s;\n}\n";

struct Project(TempDir);

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            project.write(name, text);
        }
        project
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Also checks that the run changes nothing in the project.
    fn analyze(&self, arguments: &[&str]) -> Value {
        let before = snapshot(self.0.path());
        let mut command = workbench();
        let output = command
            .env_remove("CC")
            .env_remove("RUSTC")
            .current_dir(&self.0)
            .args(["analyze", "--json"])
            .args(arguments)
            .output()
            .unwrap();
        assert!(snapshot(self.0.path()) == before, "{arguments:?} changed the project");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The line gives the loops of `plain`, whether it comes after `--`, there in quotes, or as `--compiler`.
    fn assert_works_as(&self, file: &str, line: &str, plain: &[&str]) {
        let expected = column(&self.analyze(&[&[file], plain].concat()), "text");
        assert!(!expected.is_empty());
        let words = shlex::split(line).unwrap();
        let mut ways = vec![vec!["--", line], vec!["--compiler", line]];
        // A shell would have taken a line of several commands apart.
        if !line.contains(['&', ';', '`']) {
            ways.push(["--"].into_iter().chain(words.iter().map(String::as_str)).collect());
        }
        for way in ways {
            let report = self.analyze(&[&[file], &way[..]].concat());
            assert_eq!(column(&report, "text").len(), expected.len(), "{way:?}: {report}");
            assert_eq!(report["diagnostics"], json!([]), "{way:?}");
        }
    }

    fn open(&self, arguments: &[&str]) -> Terminal {
        Terminal::spawn(command(BINARY, self.0.path(), arguments), (140, 40))
    }
}

fn column(report: &Value, key: &str) -> Vec<Value> {
    let loops = report["loops"].as_array().unwrap().iter();
    loops.flat_map(|found| found["instructions"].as_array().unwrap()).map(|row| row[key].clone()).collect()
}

fn first_message(report: &Value) -> &str {
    report["diagnostics"][0]["message"].as_str().unwrap()
}

#[test]
fn includes_are_found_beside_the_file_and_through_flags() {
    let main = ".include \"near.i\"\n1: twice\njne 1b\n";
    let project = Project::new(&[
        ("src/k.s", main),
        ("src/near.i", ".include \"far.i\"\n"),
        ("lib/far.i", ".macro twice\nnop\nnop\n.endm\n"),
    ]);
    let report = project.analyze(&["src/k.s", "--", "-I", "lib"]);
    assert_eq!(column(&report, "line"), [2, 2, 3]);
    assert_eq!(column(&report, "expanded_from")[1], json!({"file": "lib/far.i", "line": 3}));
    assert!(first_message(&project.analyze(&["src/k.s"])).starts_with("cannot include `far.i`"));
}

#[test]
fn preprocessed_lines_are_the_users() {
    let project = Project::new(&[("k.S", PRODUCT), ("count.h", "#define COUNT N\n"), ("plain.S", "1: jne 1b\n")]);
    let report = project.analyze(&["k.S", "--arch", "zen4", "--", "-DN=2"]);
    assert_eq!(column(&report, "line"), [7, 7, 7, 7, 12]);
    assert_eq!(report["loops"][0]["cycles"], 6.0);
    assert_eq!(column(&project.analyze(&["plain.S", "--compiler", "./absent"]), "line"), [1]);
    assert!(first_message(&project.analyze(&["k.S", "--compiler", "./absent"])).starts_with("cannot run the compiler"));
}

#[test]
fn another_machines_code_is_preprocessed_for_that_machine() {
    let (own, foreign, body, jump) = match std::env::consts::ARCH {
        "x86_64" => ("__x86_64__", "__aarch64__", "add x0, x0, x1", "b.ne 1b"),
        _ => ("__aarch64__", "__x86_64__", "addq %rax, %rbx", "jne 1b"),
    };
    let text = format!("1:\n#ifdef {foreign}\n{body}\n#endif\n#ifdef {own}\nnop\n#endif\n{jump}\n");
    let project = Project::new(&[("k.S", &text), ("feature.S", &format!("#if __ARM_FEATURE_SVE\n#endif\n{text}"))]);
    let report = project.analyze(&["k.S"]);
    assert_eq!((column(&report, "text"), &report["diagnostics"]), (vec![json!(body), json!(jump)], &json!([])));
    assert!(first_message(&project.analyze(&["feature.S"])).starts_with("this tests `__ARM_FEATURE`"));
    assert_eq!(project.analyze(&["feature.S", "--", "-D__ARM_FEATURE_SVE"])["diagnostics"], json!([]));
}

#[test]
fn c_is_compiled_whatever_its_name() {
    let project = Project::new(&[("-a b.c", SUM), ("type.h", "#define T double\n")]);
    let report = project.analyze(&["./-a b.c"]);
    assert!(column(&report, "source").contains(&json!({"file": "-a b.c", "line": 5})), "{report}");
    assert!(first_message(&report).starts_with("compiled with -O2"));
    let report = project.analyze(&["./-a b.c", "--compiler", "env cc", "--", "-O1", "-c", "-o", "a.o", "-flto"]);
    assert_eq!((&report["diagnostics"], &report["loops"][0]["function"]), (&json!([]), &json!("sum")));
}

fn c_project() -> Project {
    Project::new(&[
        ("src/k.c", SUM),
        ("inc/type.h", "#define T NUMBER\n"),
        ("src/other.c", "#error not this one\n"),
        ("build/k.d", "kept"),
        ("k.o", "kept"),
        ("flags.rsp", "-DNUMBER=double '-I' inc\r\n@more.rsp"),
        ("more.rsp", "-MD -MF build/k.d -o k.o"),
    ])
}

const PLAIN: [&str; 4] = ["--", "-O1", "-Iinc", "-DNUMBER=double"];

#[test]
fn each_build_tools_line_works_and_writes_nothing() {
    let project = c_project();
    for line in [
        "cc -O1 -Iinc -DNUMBER=double ./src/../src/k.c src/other.c k.o libx.a -ok -lm -L. -Wl,-Map=k.map",
        "cd build && /usr/bin/env cc -DNUMBER=double -I../inc -O1 -MD -MT k.o -MF k.d -o k.o -c ../src/k.c",
        "[1/2] ccache cc -Iinc -DNUMBER=double -fdiagnostics-color=always -O1 -MD -MQ k.o -MF k.o.d -o k.o -c src/k.c",
        "/bin/sh ./libtool --tag=CC --mode=compile cc -Iinc -DNUMBER=double -O1 -MT k.lo -MD -MP -c -o k.lo src/k.c",
        "cc -Wp,-MMD,build/k.d -Iinc -DNUMBER=double -DKBUILD_MODNAME='\"k\"' -O1 -c -o k.o src/k.c ; ./objtool k.o",
        "cc -O1 @flags.rsp -c src/k.c",
    ] {
        project.assert_works_as("src/k.c", line, &PLAIN);
    }
}

/// GCC's and Clang's.
const WRITING_FLAGS: &str = "-M; -MM; -MMD; -MFk.d -MD; -Wp,-MD,k.d; -Xpreprocessor -MD -Xpreprocessor k.d; -E; \
    -fsyntax-only; -flto=auto; -emit-llvm; -save-temps; -save-temps=cwd; --save-temps; -Wa,-a=k.lst; -Wa,-adhln; \
    -fdump-tree-all=k.txt; -fdump-ada-spec; -fopt-info-vec-all=k.txt; -fstack-usage -dumpdir build/; -dumpbase ./k -da; \
    -ftest-coverage -fprofile-note=k.gcno; -g -gsplit-dwarf; -ftime-trace=build; -fsave-optimization-record; -MJ k.json; \
    -foptimization-record-file=k.yaml; --serialize-diagnostics k.dia; -aux-info k.txt; -time=k.txt; --output=k.o; \
    -Xclang -dependency-file -Xclang k.d -Xclang -MT -Xclang k.o; -fdiagnostics-format=sarif-file; -save-stats";

fn assert_no_flag_writes(compiler: &str) {
    let project = c_project();
    project.write("k.S", "#define STEP imulq %rsi, %rax\n1: STEP\njne 1b\n");
    for file in ["src/k.c", "k.S"] {
        let report = |flags: &str| {
            let flags: Vec<&str> = flags.split_whitespace().collect();
            project.analyze(&[&[file, "--compiler", compiler], &PLAIN[..], &flags].concat())
        };
        let expected = column(&report(""), "text").len();
        for flags in WRITING_FLAGS.split(';') {
            let report = report(flags);
            assert!(expected > 0 && column(&report, "text").len() == expected, "{file} {flags}: {report}");
        }
        assert!(!column(&report("--coverage"), "text").is_empty());
    }
}

#[test]
fn no_flag_writes_into_the_project() {
    assert_no_flag_writes("cc");
}

#[test]
#[ignore = "needs clang-22"]
fn no_flag_of_clangs_writes_into_the_project() {
    assert_no_flag_writes("clang-22");
}

#[test]
fn the_compiler_in_a_pasted_line_is_the_one_that_runs() {
    let project = c_project();
    let report = project.analyze(&["src/k.c", "--", "absent-gcc", "-O2", "-c", "src/k.c"]);
    assert!(first_message(&report).starts_with("cannot run the compiler `absent-gcc`"), "{report}");
    project.write("more.rsp", "@flags.rsp");
    assert!(first_message(&project.analyze(&["src/k.c", "--", "@flags.rsp"])).contains("more than the limit"));
    assert!(first_message(&project.analyze(&["src/k.c", "--", "@gone.rsp"])).contains("gone.rsp: cannot read"));
}

#[test]
#[ignore = "needs gcc"]
fn the_builds_profile_is_used() {
    let main = "double a[9999];\nint main(int n, char **_) { return sum(a, 9000 + n) != 0; }\n";
    let project =
        Project::new(&[("k.c", &format!("{SUM}{main}")), ("type.h", "#define T double\n"), ("obj/.keep", "")]);
    for place in ["", "=counts"] {
        let flags = |step| format!("gcc -O2 -fno-inline -fprofile-{step}{place} k.c");
        tool(project.0.path(), &format!("{} -c -o obj/k.c.o", flags("generate")));
        tool(project.0.path(), "gcc -fprofile-generate obj/k.c.o -o train");
        tool(project.0.path(), project.0.path().join("train").to_str().unwrap());
        tool(project.0.path(), &format!("{} -S -o obj/k.c.s", flags("use")));
        let length = |arguments: &[&str]| column(&project.analyze(arguments), "text").len();
        let built = length(&["obj/k.c.s"]);
        assert_ne!(built, length(&["k.c", "--", "-O2", "-fno-inline"]));
        assert_eq!(built, length(&["k.c", "--", &format!("{} -c -o obj/k.c.o", flags("use"))]), "{place}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_module_leaves_no_interface() {
    let module = "export module m;\nimport n;\nexport double f(double *a) {\n\
                  double s = 1;\nfor (int i = 0; i < N; i++) s *= a[i];\nreturn s;\n}\n";
    let project =
        Project::new(&[("m.cpp", module), ("n.cpp", "export module n;\nexport inline constexpr int N = 999;\n")]);
    tool(project.0.path(), "g++ -std=c++20 -fmodules-ts -c n.cpp");
    let report = project.analyze(&["m.cpp", "--", "g++", "-std=c++20", "-fmodules-ts", "-O1", "-c", "m.cpp"]);
    assert!(!column(&report, "text").is_empty(), "{report}");
}

/// Without the MIR inliner, these loops come out otherwise.
const ITERATORS: &str = "#[inline(never)]\n\
    pub fn chained(a: &[u32], b: &[u32]) -> u32 { let mut s = 0; for v in a.iter().chain(b) { s ^= v; } s }\n\
    #[inline(never)]\n\
    pub fn counted(x: &mut [f64]) { for (i, v) in x.iter_mut().enumerate().skip(1).take(1000) { *v += i as f64; } }\n";

#[test]
fn rust_has_the_loops_of_a_release_build() {
    let main = "fn main() {\n    let a: Vec<u32> = std::env::args().map(|word| word.len() as u32).collect();\n\
                counted(std::hint::black_box(&mut [0.0; 9]));\n    println!(\"{}\", chained(&a, &a));\n}\n";
    for (kind, text) in [("lib", ITERATORS.to_owned()), ("bin", format!("{ITERATORS}{main}"))] {
        let project = Project::new(&[("kernel.rs", &text)]);
        tool(project.0.path(), &format!("rustc -Copt-level=3 --edition 2021 --crate-type {kind} --emit asm kernel.rs"));
        let mnemonics = |file| {
            let texts = column(&project.analyze(&[file]), "text");
            texts
                .iter()
                .map(|text| text.as_str().unwrap().split_whitespace().next().unwrap().into())
                .collect::<Vec<String>>()
        };
        let release = mnemonics("kernel.s");
        assert!(!release.is_empty());
        assert_eq!(mnemonics("kernel.rs"), release, "{kind}");
    }
}

#[test]
fn cargos_line_works_and_writes_nothing() {
    let project = Project::new(&[("src/lib.rs", &format!("pub const NAME: &str = env!(\"NAME\");\n{ITERATORS}"))]);
    let line = "NAME=k rustc --crate-name k --edition=2021 src/lib.rs --error-format=json --json=artifacts \
                --diagnostic-width=80 --crate-type lib --emit=dep-info,metadata,link -C opt-level=3 \
                -C linker-plugin-lto -C codegen-units=16 --check-cfg 'cfg(docsrs,test)' -C extra-filename=-12 \
                --out-dir target/deps -C incremental=target/incremental -C save-temps -L dependency=target/deps";
    for line in [line.to_owned(), format!("Running `{line}`")] {
        project.assert_works_as("src/lib.rs", &line, &["--", "NAME=k", "-Copt-level=3"]);
    }
}

#[test]
fn opening_a_file_runs_no_program_that_its_folder_chose() {
    let project = Project::new(&[("k.c", SUM), ("type.h", "typedef int T;\n"), ("k.rs", "pub fn f() {}\n")]);
    // `analyze` checks that the project is unchanged, which any of these would undo.
    for name in ["cc", "gcc", "as", "rustc", "bin/rustc"] {
        project.write(name, &format!("#!/bin/sh\ntouch {}/ran\n", project.0.path().display()));
        fs::set_permissions(project.0.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    assert!(!column(&project.analyze(&["k.c"]), "text").is_empty());
    project.write("rust-toolchain.toml", "[toolchain]\nchannel = \"stable\" # see https://example.org\n");
    assert!(!first_message(&project.analyze(&["k.rs"])).contains("would choose"));
    project.write("rust-toolchain.toml", &format!("[toolchain]\npath = \"{}\"\n", project.0.path().display()));
    assert!(first_message(&project.analyze(&["k.rs"])).contains("rust-toolchain.toml would choose the program"));
}

#[test]
fn compile_errors_have_their_place() {
    let report = Project::new(&[("k.c", "int f(void) {\n  return missing;\n}\n")]).analyze(&["k.c"]);
    let error = &report["diagnostics"][0];
    assert_eq!(json!([error["file"], error["line"], error["column"], report["loops"]]), json!(["k.c", 2, 10, []]));
}

#[test]
fn rust_keeps_small_public_functions_and_main() {
    let public = "pub fn product(a: &[f64]) -> f64 {\n    let mut s = 1.0;\n    for x in a { s *= x }\n    s\n}\n";
    let main = format!("{public}fn main() {{\n    while std::hint::black_box(true) {{}}\n}}\n");
    let project = Project::new(&[("my lib.rs", public), ("main.rs", &main)]);
    for (file, function) in [("my lib.rs", "product"), ("main.rs", "product"), ("main.rs", "main")] {
        let report = project.analyze(&[file, "--loop", function]);
        assert!(!column(&report, "line").is_empty(), "{report}");
    }
}

#[test]
#[ignore = "needs gfortran"]
fn fortran_leaves_no_module() {
    let text =
        "module m\ncontains\nreal function f(a, n)\nreal a(n)\nf = 1\ndo i = 1, n\nf = f * a(i)\nend do\nend\nend\n";
    for name in ["k.f90", "k.F90"] {
        let report = Project::new(&[(name, text)]).analyze(&[name]);
        assert!(column(&report, "source").contains(&json!({"file": name, "line": 7})), "{report}");
    }
}

const PRODUCT_OF_N: &str = "real function f(a)\nuse sizes\nreal a(n)\nf = 1\ndo i = 1, n\nf = f * a(i)\nend do\nend\n";

#[test]
#[ignore = "needs gfortran"]
fn fortran_finds_the_builds_modules_but_not_an_old_one_of_its_own() {
    let sizes = |n| format!("module sizes\ninteger, parameter :: n = {n}\nend\n");
    let project = Project::new(&[("sizes.f90", &sizes(777)), ("k.f90", PRODUCT_OF_N), ("mod/.keep", "")]);
    tool(project.0.path(), "gfortran -c sizes.f90 -Jmod");
    project.assert_works_as("k.f90", "gfortran -O1 -J mod -c k.f90 -o k.o", &["--", "-O1", "-Imod"]);

    tool(project.0.path(), "gfortran -c sizes.f90");
    project.write("both.f90", &format!("{}{PRODUCT_OF_N}", sizes(1)));
    // With one element there is no loop; with the old module's 777 there would be.
    let report = project.analyze(&["both.f90", "--", "-O1", "-Jmod"]);
    assert!(!report.to_string().contains("mulss"), "{report}");
    project.write("both.f90", &format!("{}{PRODUCT_OF_N}", sizes(999)));
    let report = project.analyze(&["both.f90", "--", "-O1"]);
    assert!(column(&report, "source").contains(&json!({"file": "both.f90", "line": 9})), "{report}");
}

#[test]
#[ignore = "needs gfortran"]
fn the_screen_follows_fortrans_includes_whatever_the_compiler_is_called() {
    for (name, statement) in [("k.f90", "include 'outer.h'"), ("k.F90", "#include \"outer.h\"")] {
        let project = Project::new(&[
            (name, &PRODUCT_OF_N.replace("use sizes", statement)),
            ("inc/outer.h", "include 'inner.h'\n"),
            ("hidden/inner.h", "parameter (n = 999)\n"),
            ("ftn", "exec gfortran -Ihidden \"$@\"\n"),
        ]);
        let mut terminal = project.open(&[name, "--compiler", "sh ftn", "--", "-O1", "-I", "inc"]);
        terminal.sees("cy/it");
        project.write("hidden/inner.h", "nonsense\n");
        terminal.sees("stale");
        project.write("inc/outer.h", "parameter (n = 999)\n");
        terminal.loses("stale");
    }
}

#[test]
fn the_screen_opens_on_a_compile_error_and_follows_headers() {
    let project = Project::new(&[("k.c", &SUM.replace("s = 1", "s = oops")), ("type.h", "#define T double\n")]);
    let mut terminal = project.open(&["k.c"]);
    terminal.sees("k.c:3:").sees("T s = oops;");
    project.write("k.c", SUM);
    terminal.sees("cy/it").sees("s *= a[i];").sees("compiled with -O2");
    project.write("type.h", "#error no type\n");
    terminal.sees("type.h:1:").sees("stale").sees("s *= a[i];");
    project.write("type.h", "#define T float\n");
    terminal.loses("stale");
}

#[test]
fn the_screen_shows_expansions_and_follows_includes() {
    let steps = |count| format!(".macro step r\n.rept {count}\nimulq %rsi, \\r\n.endr\n.endm\n");
    let project = Project::new(&[("k.s", ".include \"step.i\"\n1:\nstep %rbx\njne 1b\n"), ("step.i", &steps(1))]);
    let mut terminal = project.open(&["k.s", "--arch", "zen4"]);
    terminal.sees("3.00 cy/it").sees("step    %rbx").sees("imulq   %rsi, %rbx").sees("step.i:3");
    project.write("step.i", &steps(2));
    terminal.sees("6.00 cy/it");
}

#[test]
fn piped_compiler_output_shows_its_source_lines() {
    let project = Project::new(&[("k.c", SUM), ("type.h", "#define T double\n")]);
    let script = ["-c", r#"cc -O2 -g -S -o - k.c | "$WORKBENCH" -"#];
    let mut terminal = Terminal::spawn(command("sh", project.0.path(), &script), (140, 40));
    terminal.sees("<stdin>").sees("cy/it").sees("s *= a[i];");
    assert!(terminal.press("q").exit_status().success());
}

#[test]
fn the_rounds_of_a_repeat_are_shown_in_the_order_they_run() {
    let project = Project::new(&[("k.s", "1:\n.irp r, 8, 9\nincq %r\\r\nnegq %r\\r\n.endr\njne 1b\n")]);
    let mut terminal = project.open(&["k.s"]);
    let screen = terminal.sees("cy/it").sees("jne").text();
    let places = ["incq    %r8", "negq    %r8", "incq    %r9", "negq    %r9"].map(|text| screen.find(text));
    assert!(places[0].is_some() && places.is_sorted(), "{screen}");
}
