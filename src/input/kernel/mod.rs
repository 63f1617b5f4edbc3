//! Opens a file as a kernel. A binary is disassembled, source code is compiled, and assembly is read as it is, after
//! the C preprocessor or NASM if it needs those. A profile and a package lead to binaries.

mod assembler_flags;
mod reserved;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Sample;
use super::compiler::{Failure, Language, Toolchain, has_nasm_directives, is_manifest};
use super::profile::{self, Profile};
use super::source_lines::Sources;
use super::text::{decode, magic, read_shared, read_text};
use crate::diagnostic::{Diagnostic, Severity};
use crate::kernel::{
    Binary, BinaryFile, BinaryInput, FileBytes, Included, Kernel, Outside, Selection, Surroundings,
    first_preprocessor_directive, is_binary, unsupported_language, with_line_feeds,
};

#[derive(Clone, Debug)]
pub struct KernelSource {
    /// As given; `-` is standard input, which can be loaded only once.
    pub path: PathBuf,
    pub selection: Selection,
    pub toolchain: Toolchain,
}

pub enum Opened {
    Text(Kernel),
    Binary(Binary),
}

impl Opened {
    /// The kernel with all its loops, which for a binary means those of every function.
    pub fn whole(self) -> Kernel {
        match self {
            Self::Text(kernel) => kernel,
            Self::Binary(binary) => binary.whole(),
        }
    }
}

impl KernelSource {
    /// Opens the file for the screen, which starts with only the first function of a binary that has a loop.
    pub fn load_noting(&self, used: &mut Vec<PathBuf>) -> Result<Kernel, Diagnostic> {
        Ok(match self.open(used)? {
            Opened::Text(kernel) => kernel,
            Opened::Binary(binary) => Arc::new(binary).part(0),
        })
    }

    /// Adds to `used` the other files whose change would change the result, even if that is an error.
    pub fn open(&self, used: &mut Vec<PathBuf>) -> Result<Opened, Diagnostic> {
        if let Some(stray) = self.toolchain.stray_file(&self.path) {
            let message = format!("{stray} stands among the compiler's flags; name the files to analyse before `--`");
            return Err(Diagnostic::error(message).in_file(self.path.to_string_lossy()));
        }
        if is_manifest(&self.path) {
            return match self.toolchain.build_package(&self.path, used) {
                Ok(files) => self.open_binary(files, true).map(Opened::Binary),
                Err(Failure::Errors(errors)) => Ok(Opened::Text(Kernel::refused(String::new(), errors))),
                Err(Failure::NotRun(error)) => Err(error.in_file(self.path.to_string_lossy())),
            };
        }
        if magic(&self.path) == profile::MAGIC {
            return self.open_profile(used).map_err(|error| error.or_in_file(&self.path.to_string_lossy()));
        }
        let bytes = match Sample::at(&self.path) {
            Some(sample) => FileBytes::new(sample.text),
            None => read_shared(&self.path)?,
        };
        if is_binary(&bytes) {
            return self.open_binary(vec![BinaryFile::new(&self.path, bytes)], false).map(Opened::Binary);
        }
        if bytes.starts_with(profile::MAGIC) {
            return Err(
                Diagnostic::error("this is a profile; save it as a file, and name that").in_file(self.assembly_name())
            );
        }
        let text = with_line_feeds(decode(&bytes));
        // A preprocessor cannot read UTF-16, and would make nonsense of it without an error.
        let is_utf16 = encoding_rs::Encoding::for_bom(&bytes).is_some_and(|(found, _)| found != encoding_rs::UTF_8);
        drop(bytes);
        let known_files = used.len();
        let mut kernel = match Language::of(&self.path) {
            None | Some(Language::Assembly) if is_utf16 => match first_preprocessor_directive(&text) {
                Some(line) => {
                    let error = Diagnostic::error("the C preprocessor cannot read UTF-16; save the file as UTF-8");
                    Kernel::refused(text, vec![error.on_line(line)])
                }
                None => self.assemble(text, None, used),
            },
            Some(language) => self.compile(language, text, used)?,
            None if has_nasm_directives(&text) => self.open_nasm(text, used)?,
            None => self.open_assembly(text, used)?,
        };
        if self.selection.with_borders && matches!(Language::of(&self.path), None | Some(Language::Assembly)) {
            let others = used[known_files..].iter().filter(|path| **path != self.path);
            let files = others.filter_map(|path| read_text(path).ok()).collect();
            kernel
                .check_text_with(&Outside { files, names: assembler_flags::names(&self.toolchain.assembler_flags()) });
        }
        let reserved = reserved::reserved_registers(kernel.isa, &self.toolchain);
        for borders in kernel.loops.iter_mut().filter_map(|found| found.borders.as_mut()) {
            borders.reserved = reserved;
        }
        let quoted = Sources::of(&self.path).quote_all(&mut kernel);
        used.extend(quoted.into_iter().filter(|path| path.is_relative()));
        Ok(Opened::Text(kernel))
    }

    fn open_binary(&self, files: Vec<BinaryFile>, is_package: bool) -> Result<Binary, Diagnostic> {
        let input = BinaryInput { files, disk: Some(Arc::new(Sources::of(&self.path))), is_package };
        Binary::open(input, &self.selection).map_err(|error| error.in_file(self.path.to_string_lossy()))
    }

    fn open_profile(&self, used: &mut Vec<PathBuf>) -> Result<Opened, Diagnostic> {
        let mut profile = Profile::read(&self.path)?;
        used.append(&mut profile.named);
        let opened = self.open_binary(std::mem::take(&mut profile.files), false);
        let mut binary = opened.map_err(|error| {
            let causes = profile.warnings.iter().map(|warning| format!("; {}", warning.message));
            Diagnostic { message: error.message.clone() + &causes.collect::<String>(), ..error }
        })?;
        if self.selection.is_open() {
            profile.warn_of_rest(binary.listed_share());
        }
        binary.diagnostics.append(&mut profile.warnings);
        Ok(Opened::Binary(binary))
    }

    /// Our own reader follows the simpler directives, and its loops can be rewritten. Whatever it has any doubt about
    /// is left to NASM.
    fn open_nasm(&self, text: String, used: &mut Vec<PathBuf>) -> Result<Kernel, Diagnostic> {
        let mut own = self.assemble(text.clone(), None, used);
        let is_sure = own.diagnostics.is_empty() && self.toolchain.flags.is_empty();
        if is_sure || !self.path.is_file() || self.watched().is_none() {
            return Ok(own);
        }
        match self.toolchain.run_nasm(&self.path, &text, used) {
            Ok(assembled) => {
                let mut kernel = Kernel::of_assembled(text, assembled.object, assembled.written, &self.selection);
                kernel.diagnostics.extend(assembled.notice);
                Ok(kernel)
            }
            Err(Failure::Errors(errors)) => Ok(Kernel::refused(text, errors)),
            Err(Failure::NotRun(_)) if own.diagnostics.is_empty() => Ok(own),
            Err(Failure::NotRun(error)) => {
                // What our own reader makes of the file stands, with its doubts.
                let has_failed = own.loops.is_empty() || own.diagnostics.iter().any(Diagnostic::is_error);
                let severity = if has_failed { Severity::Error } else { Severity::Warning };
                own.diagnostics.insert(0, Diagnostic { severity, ..error });
                Ok(own)
            }
        }
    }

    /// The file to watch for changes.
    pub fn watched(&self) -> Option<&Path> {
        if self.path == Path::new("-") { None } else { Some(&self.path) }
    }

    /// The name of the text that the kernel's line numbers refer to.
    pub fn assembly_name(&self) -> String {
        let name = self.watched().map_or("<stdin>".into(), Path::to_string_lossy);
        match Language::of(&self.path) {
            None | Some(Language::Assembly) => name.into(),
            Some(_) => format!("{name} (assembly)"),
        }
    }

    /// Preprocesses assembly that has directives such as `#ifdef`, whatever the file is named. An assembler would take
    /// them for comments and assemble both branches, which nobody intends.
    fn open_assembly(&self, text: String, used: &mut Vec<PathBuf>) -> Result<Kernel, Diagnostic> {
        let Some(line) = first_preprocessor_directive(&text) else { return Ok(self.assemble(text, None, used)) };
        if !self.path.is_file() || self.watched().is_none() {
            let error =
                Diagnostic::error("this line is for the C preprocessor; save the text as a .S file").on_line(line);
            let error = unsupported_language(&text).unwrap_or(error);
            return Ok(Kernel::refused(text, vec![error]));
        }
        let mut kernel = self.compile(Language::Assembly, text, used)?;
        if !kernel.loops.is_empty() {
            let message = "the file is preprocessed because of this line, which a compiler does only if it is named .S";
            kernel.diagnostics.push(Diagnostic::warning(message).on_line(line));
        }
        Ok(kernel)
    }

    fn compile(&self, language: Language, text: String, used: &mut Vec<PathBuf>) -> Result<Kernel, Diagnostic> {
        let name = self.path.to_string_lossy();
        Ok(match (self.toolchain.compile(language, &self.path, &text, used), language) {
            (Ok(preprocessed), Language::Assembly) => {
                let mut kernel = self.assemble(text, Some(&preprocessed.assembly), used);
                // The preprocessor moves text within its line.
                for diagnostic in &mut kernel.diagnostics {
                    diagnostic.column = None;
                }
                kernel.diagnostics.extend(preprocessed.notices);
                kernel
            }
            (Ok(compiled), _) => {
                let mut kernel = self.assemble(compiled.assembly, None, used);
                for diagnostic in kernel.diagnostics.iter_mut().filter(|diagnostic| diagnostic.line.is_some()) {
                    diagnostic.file = Some(self.assembly_name());
                }
                kernel.diagnostics.extend(compiled.notices);
                kernel
            }
            (Err(Failure::Errors(errors)), Language::Assembly) => {
                let errors = unsupported_language(&text).map_or(errors, |refusal| vec![refusal]);
                Kernel::refused(text, errors)
            }
            (Err(Failure::Errors(errors)), _) => Kernel::refused(text, errors),
            (Err(Failure::NotRun(_)), Language::Assembly) if !self.needs_preprocessor(&text) => {
                self.assemble(text, None, used)
            }
            (Err(Failure::NotRun(error)), _) => return Err(error.in_file(name)),
        })
    }

    fn needs_preprocessor(&self, text: &str) -> bool {
        first_preprocessor_directive(text).is_some()
            || self.toolchain.assembler_flags().iter().any(|flag| flag.starts_with("-D") || flag == "-include")
    }

    fn assemble(&self, text: String, preprocessed: Option<&str>, used: &mut Vec<PathBuf>) -> Kernel {
        let preamble = match assembler_flags::preamble(&self.toolchain.assembler_flags()) {
            Ok(preamble) => preamble,
            Err(error) => return Kernel::refused(text, vec![error]),
        };
        let used = RefCell::new(used);
        let directories = self.toolchain.include_directories();
        let include = |name: &str, includer: &str| {
            let nearby = [Path::new(includer).with_file_name(name), name.into()];
            for path in nearby.into_iter().chain(directories.iter().map(|directory| directory.join(name))) {
                // A file that later appears in one of these places would change the result too.
                used.borrow_mut().push(path.clone());
                if path.is_file() {
                    return Ok(Included { name: path.to_string_lossy().into(), text: read_text(&path)? });
                }
            }
            Err(Diagnostic::error("it is not beside the file, in the working directory or in an -I directory"))
        };
        let surroundings = Surroundings {
            name: &self.path.to_string_lossy(),
            preprocessed,
            preamble: &preamble,
            include: &include,
            disk: Some(&Sources::of(&self.path)),
        };
        Kernel::parse_in(surroundings, text, &self.selection)
    }
}
