//! Opens a file as a kernel. A binary is disassembled, source code is compiled, and assembly is read as it is, after
//! the C preprocessor if it needs that.

mod assembler_flags;
mod reserved;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::compiler::{Failure, Language, Toolchain};
use super::text::{decode, read_bytes, read_text};
use super::{Sample, source_lines};
use crate::diagnostic::Diagnostic;
use crate::kernel::{
    Binary, Included, Kernel, Outside, Selection, Surroundings, first_preprocessor_directive, is_binary,
    unsupported_language, with_line_feeds,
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
        let bytes = match Sample::at(&self.path) {
            Some(sample) => sample.text.into(),
            None => read_bytes(&self.path)?,
        };
        if is_binary(&bytes) {
            let binary = Binary::open(bytes, &self.selection);
            return binary.map(Opened::Binary).map_err(|error| error.in_file(self.path.to_string_lossy()));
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
        let quoted = source_lines::quote(&mut kernel, &self.path);
        used.extend(quoted.into_iter().filter(|path| path.is_relative()));
        Ok(Opened::Text(kernel))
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
                kernel.diagnostics.extend(preprocessed.notice);
                kernel
            }
            (Ok(compiled), _) => {
                let mut kernel = self.assemble(compiled.assembly, None, used);
                for diagnostic in kernel.diagnostics.iter_mut().filter(|diagnostic| diagnostic.line.is_some()) {
                    diagnostic.file = Some(self.assembly_name());
                }
                kernel.diagnostics.extend(compiled.notice);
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
        let surroundings =
            Surroundings { name: &self.path.to_string_lossy(), preprocessed, preamble: &preamble, include: &include };
        Kernel::parse_in(surroundings, text, &self.selection)
    }
}
