//! Keeps those of a build's flags that decide the code, and drops those that write files or ask for anything but
//! assembly.
//!
//! In the tables, a closing `*` stands for any ending.

use super::Language;
use super::line::is_input;

/// Flags that write files, whether the driver or the compiler behind it gets them.
const WRITES: &str = "-M -MM -MD -MMD -MG -MP -MV -MF* -MT* -MQ* -MJ* --dependencies --user-dependencies \
    --write-dependencies --write-user-dependencies --print-missing-file-dependencies -fdeps-* -sys-header-deps \
    -save-temps* --save-temps* -save-stats* --save-stats* -stats-file=* -fdump-* --dump=* -da -fopt-info* \
    -fstack-usage -fcallgraph-info* -ftest-coverage -fprofile-note=* -coverage-notes-file=* -gsplit-dwarf* \
    -ftime-trace* -time=* -fproc-stat-report* -fsave-optimization-record* -foptimization-record-* -qopt-report* \
    -aux-info=* --serialize-diagnostics=* -fdiagnostics-* -fcrash-diagnostics* -gen-reproducer* -fcompare-debug* \
    -fmodule-output* -fmodules-cache-path=* -fthin-link-bitcode=* -info-output-file=* --info-output-file=* \
    -pass-remarks-output=* -gen-interfaces* --output=*";
/// The same, with the file or name as the next word.
const WRITES_TO: &str = "-o --output -MF -MT -MQ -MJ -aux-info -dumpdir -dumpbase -dumpbase-ext --dumpdir --dumpbase \
    --dumpbase-ext --dump -serialize-diagnostics --serialize-diagnostics -serialize-diagnostic-file -dependency-file \
    -dependency-dot -module-dependency-dir -header-include-file -diagnostic-log-file -opt-record-file \
    -opt-record-format -opt-record-passes -split-dwarf-file -split-dwarf-output -stack-usage-file \
    -coverage-notes-file -gen-cdb-fragment-path -index-store-path -index-unit-output-path -info-output-file";
/// Flags that stop at another stage, or change the output from what we read. With `-flto`, the code is made later.
const OTHER_OUTPUT: &str = "-c -S -E --compile --assemble --preprocess -fsyntax-only -emit-* -ast-* --precompile \
    --analyze -fanalyzer -fmodule-only -flto* -ffat-lto-objects -fwhole-program-vtables -fsplit-lto-unit \
    -fvirtual-function-elimination -fembed-bitcode* -ipo -P -C -CC -dM -dD -dN -dI -dU -fdirectives-only -H -v -### \
    -fcolor-diagnostics -fansi-escape-codes -fmessage-length=* -fdebug-prefix-map=* -ffile-prefix-map=* \
    -fdebug-compilation-dir=* -ffile-compilation-dir=*";
/// Flags of the driver alone: the output, the linker's and libtool's. Warnings are no concern of ours, and with
/// `-Werror` a flag that our stage does not use would fail the run.
const NOT_COMPILING: &str = "- -o* -l* -L* -Wl,* -shared -rdynamic -pie -no-pie -s -static-lib* -fuse-ld=* -Werror \
    -Werror=* -prefer-pic -prefer-non-pic -no-suppress -no-undefined -avoid-version -export-dynamic -bundle -dynamiclib";
const NOT_COMPILING_WITH_VALUE: &str = "-l -L -Xlinker -z -T -u -e -framework -rpath -install_name -version-info \
    -undefined -compatibility_version -current_version -fdebug-compilation-dir";
/// Flags that are kept, and whose next word is therefore no input.
const WITH_VALUE: &str = "-I -D -U -A -B -F -x -include -imacros -include-pch -isystem -iquote -idirafter -isysroot \
    -iprefix -iwithprefix -iwithprefixbefore --include --sysroot --param -target -arch -specs --config -wrapper \
    -fintrinsic-modules-path --defsym -defsym";
/// Name the folder that Fortran's modules are written to, and also read from.
const MODULE_FOLDER: &str = "-J -module -module-dir";
/// The assembler's listings and dependency files.
const ASSEMBLER_WRITES: &str = "-a* --listing* --MD=* -MD=*";

/// Options of rustc that are dropped, each with its value. We choose the number of units so as to get one file.
const RUST_DROPPED: &str = "-o --out-dir --emit --error-format --json --color --diagnostic-width --print \
    --remap-path-prefix --cap-lints -Cincremental -Ccodegen-units -Cextra-filename -Csave-temps -Clto \
    -Clinker-plugin-lto -Csplit-debuginfo -Zself-profile* -Zdump-* -Zunpretty -Zno-codegen -Zno-analysis \
    -Zremark-dir -Ztemps-dir -Zllvm-time-trace -Zmetrics-dir -Znll-facts* -Zsplit-dwarf-out-dir";
/// Its options without a value, besides those of one letter.
const RUST_SWITCHES: &str = "--test --verbose --version --help";
const RUST_LETTERS_WITH_VALUE: &str = "CZLloAWDF";

fn is_in(table: &str, word: &str) -> bool {
    let matches = |pattern: &str| pattern.strip_suffix('*').map_or(word == pattern, |start| word.starts_with(start));
    table.split_ascii_whitespace().any(matches)
}

/// Whether the word after `flag` belongs to it.
pub fn takes_value(flag: &str, language: Language) -> bool {
    if language != Language::Rust {
        let tables = [WRITES_TO, NOT_COMPILING_WITH_VALUE, WITH_VALUE, MODULE_FOLDER];
        return tables.iter().any(|table| is_in(table, flag)) || Tool::of_flag(flag).is_some();
    }
    match flag.strip_prefix('-') {
        Some(letter) if letter.len() == 1 => RUST_LETTERS_WITH_VALUE.contains(letter),
        _ => flag.starts_with("--") && !flag.contains('=') && !is_in(RUST_SWITCHES, flag),
    }
}

/// The `arguments` that bear on the code of one source file.
pub fn for_assembly(arguments: &[String], language: Language) -> Vec<String> {
    if language == Language::Rust { for_rustc(arguments) } else { for_cc(arguments) }
}

fn for_cc(arguments: &[String]) -> Vec<String> {
    let mut kept = Vec::new();
    let mut module_folders = Vec::new();
    let mut passed = PassedFlags::default();
    let arguments = with_values_apart(arguments);
    let mut words = arguments.iter();
    while let Some(flag) = words.next() {
        let value = if takes_value(flag, Language::C) { words.next() } else { None };
        if let Some((tool, value)) = Tool::of_flag(flag).zip(value) {
            if passed.keeps(tool, value) {
                kept.extend([flag.clone(), value.clone()]);
            }
        } else if let Some((tool, start, list)) = Tool::of_list(flag) {
            let rest: Vec<&str> = list.split(',').filter(|word| passed.keeps(tool, word)).collect();
            if !rest.is_empty() {
                kept.push(format!("{start},{}", rest.join(",")));
            }
        } else if is_in("--defsym* -defsym* --alternate", flag) {
            // These come from the assembler's own command line.
            kept.extend([flag].into_iter().chain(value).map(|word| format!("-Wa,{word}")));
        } else if flag == "-x" && value.is_some_and(|language| language == "none") {
            // Our source comes last, and must still get the language that was named for it.
        } else if is_in(MODULE_FOLDER, flag) {
            module_folders.extend(value.map(|folder| format!("-I{folder}")));
        } else if let Some(folder) = flag.strip_prefix("-J").or_else(|| flag.strip_prefix("-module-dir")) {
            module_folders.push(format!("-I{}", folder.trim_start_matches('=')));
        } else if flag == "--coverage" || flag == "-coverage" {
            // This is the half that puts counters into the code; the other half writes notes.
            kept.push("-fprofile-arcs".into());
        } else {
            let tables = [WRITES, WRITES_TO, OTHER_OUTPUT, NOT_COMPILING, NOT_COMPILING_WITH_VALUE];
            if !is_input(flag) && !tables.iter().any(|table| is_in(table, flag)) {
                kept.push(flag.clone());
                kept.extend(value.cloned());
            }
        }
    }
    kept.extend(module_folders);
    kept
}

/// `-Xclang=-flag` becomes `-Xclang -flag`.
fn with_values_apart(arguments: &[String]) -> Vec<String> {
    let mut words = Vec::new();
    for word in arguments {
        match word.split_once('=') {
            Some((flag, value)) if Tool::of_flag(flag).is_some() => words.extend([flag.to_owned(), value.to_owned()]),
            _ => words.push(word.clone()),
        }
    }
    words
}

/// A program behind the driver, to which flags can be passed on.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Preprocessor,
    Compiler,
    Llvm,
    Assembler,
}

impl Tool {
    fn of_flag(flag: &str) -> Option<Self> {
        match flag {
            "-Xpreprocessor" => Some(Self::Preprocessor),
            "-Xclang" | "-Xflang" => Some(Self::Compiler),
            "-mllvm" => Some(Self::Llvm),
            "-Xassembler" => Some(Self::Assembler),
            _ => None,
        }
    }

    /// `-Wp,a,b` gives the preprocessor, `-Wp` and `a,b`.
    fn of_list(flag: &str) -> Option<(Self, &str, &str)> {
        match flag.split_once(',')? {
            (start @ "-Wp", list) => Some((Self::Preprocessor, start, list)),
            (start @ "-Wa", list) => Some((Self::Assembler, start, list)),
            _ => None,
        }
    }
}

/// A flag and its value may be passed on separately, as in `-Xclang -dependency-file -Xclang k.d`.
#[derive(Default)]
struct PassedFlags {
    /// The tool whose last flag was dropped, and is yet to get its value.
    awaiting_value: Option<Tool>,
}

impl PassedFlags {
    fn keeps(&mut self, tool: Tool, word: &str) -> bool {
        if self.awaiting_value == Some(tool) {
            self.awaiting_value = None;
            if !word.starts_with('-') {
                return false;
            }
        }
        // Behind the driver, `-MD` names its file.
        if is_in(WRITES_TO, word) || is_in("-MD -MMD --MD", word) {
            self.awaiting_value = Some(tool);
            return false;
        }
        match tool {
            Tool::Assembler => !is_in(ASSEMBLER_WRITES, word) || word == "-alternate",
            _ => !is_in(WRITES, word) && !is_in(OTHER_OUTPUT, word),
        }
    }
}

/// Each option becomes one word, as in `-Copt-level=3` and `--edition=2021`.
fn for_rustc(arguments: &[String]) -> Vec<String> {
    let mut kept = Vec::new();
    let mut words = arguments.iter();
    while let Some(flag) = words.next() {
        let mut option = flag.clone();
        if takes_value(flag, Language::Rust)
            && let Some(value) = words.next()
        {
            option = format!("{flag}{}{value}", if flag.starts_with("--") { "=" } else { "" });
        }
        if let Some(setting) = option.strip_prefix("--codegen=") {
            option = format!("-C{setting}");
        }
        let name = option.split('=').next().unwrap_or_default().replace('_', "-");
        if !is_input(&option) && !option.starts_with("-o") && !is_in(RUST_DROPPED, &name) {
            kept.push(option.replacen("-Copt_level", "-Copt-level", 1));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(language: Language, line: &str, kept: &str) {
        assert_eq!(for_assembly(&shlex::split(line).unwrap(), language).join(" "), kept);
    }

    #[test]
    fn what_decides_the_code_is_kept() {
        let line = "-O3 -march=native -include a.c -D X=b.o -x c -Xclang -load -Xclang p.so -mllvm -other -Mvect \
                    -Wa,--defsym,A=1 -Wp,-D_FORTIFY_SOURCE=2 --param a=1 -fprofile-use=p -pthread -static";
        check(Language::C, line, line);
    }

    #[test]
    fn a_dropped_flag_takes_its_value_with_it() {
        check(
            Language::C,
            "-MT k.o -O2 -MF k.d -MQx -ok.o ../k.c m.o libz.so.1 -l m -Xlinker -O1 -dumpdir d/ -g",
            "-O2 -g",
        );
        check(Language::C, "-Wp,-MD,k.d,-DA -Wp,-MT -Wp,k.o -Wp,-MMD -Wp,-DB", "-Wp,-DA -Wp,-DB");
        check(Language::C, "-Xclang -dependency-file -O1 -Xclang k.d -Xclang -emit-llvm", "-O1");
        check(Language::C, "-Wa,-adhln=k.lst,-Iinc,--MD,k.d --coverage", "-Wa,-Iinc -fprofile-arcs");
        check(Language::C, "-x c++ k.c -x none link.ld -Xclang=-emit-llvm -undefined error", "-x c++");
        check(Language::Fortran, "-J mod -Jother -module m -Iinc", "-Iinc -Imod -Iother -Im");
    }

    #[test]
    fn cargos_line_keeps_its_settings_and_dependencies() {
        check(
            Language::Rust,
            "--crate-name k src/lib.rs --json=artifacts --emit dep-info,link -C opt-level=3 --codegen incremental=i \
             -C linker_plugin_lto --out-dir d -L dependency=d --extern m=d/libm.rlib -o x -g",
            "--crate-name=k -Copt-level=3 -Ldependency=d --extern=m=d/libm.rlib -g",
        );
    }
}
