//! Objects, executables, libraries and archives to loops.
//!
//! A large library has millions of instructions and the user looks at a few dozen, so each step is taken only on demand:
//!
//! 1. Opening a file reads only its tables (`container`, `image`), and cuts its code into functions (`function`).
//! 2. A `search` sweeps one function for lengths and control flow alone (`flow`), and finds [`Site`]s in its graph.
//! 3. [`Binary::decode`] turns a site into a [`Loop`]: it decodes its instructions (`decoder`) and, if that matters, the
//!    code before it (`approach`).
//!
//! Debug information (`debug`) is read when a loop is first decoded. A `profile` decides which loops there are, and their
//! order. A [`Line`](crate::units::Line) counts lines of its function's listing, or of the text that was assembled
//! (`written`).

mod approach;
mod by_source;
mod container;
mod debug;
mod debug_file;
mod decoder;
mod flow;
mod function;
mod image;
mod input;
mod profile;
mod search;
mod unsized_symbols;
mod written;

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

pub use self::container::is_binary;
pub use self::debug_file::build_id;
use self::decoder::{Decoded, Decoder};
use self::function::{Function, View};
use self::image::Image;
pub use self::input::{BinaryFile, BinaryInput, Disk, FileBytes};
pub use self::search::Site;
use self::search::{PARALLEL_FROM, Search, SiteInstruction};
pub use self::written::{WrittenLine, WrittenLines};
use super::openmp::{is_outlined, parallel_header};
use super::{Kernel, Loop, Selection, Statement, capped};
use crate::diagnostic::{Diagnostic, Severity};
use crate::isa::{self, Isa};

/// Longer names are cut short.
const MAX_NAME_BYTES: usize = 4096;
/// Room in a listing for the machine code of all but the longest instructions.
const CODE_COLUMNS: usize = 20;

pub struct Binary {
    pub isa: Isa,
    pub diagnostics: Vec<Diagnostic>,
    disk: Option<Arc<dyn Disk>>,
    is_profiled: bool,
    is_package: bool,
    images: Vec<Image>,
    functions: Vec<Function>,
    searches: Vec<Search>,
    with_bypassed: bool,
    decoder: Decoder,
}

/// Which function of a binary a kernel is.
#[derive(Clone)]
pub struct Part {
    pub binary: Arc<Binary>,
    pub search: usize,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.search == other.search && Arc::ptr_eq(&self.binary, &other.binary)
    }
}

impl fmt::Debug for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Part").field("search", &self.search).finish_non_exhaustive()
    }
}

fn readable(name: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&name[..name.len().min(MAX_NAME_BYTES)])
}

impl Binary {
    /// Succeeds only if `selection` finds a loop.
    pub fn open(input: BinaryInput, selection: &Selection) -> Result<Self, Diagnostic> {
        let mut warnings = Vec::new();
        let (isa, images) = read_images(&input, selection.isa, &mut warnings)?;
        let functions =
            images.iter().enumerate().flat_map(|(number, image)| function::functions(number, image)).collect();
        let mut binary = Self {
            isa,
            diagnostics: Vec::new(),
            is_profiled: input.files.iter().any(|file| !file.samples.is_empty()),
            is_package: input.is_package,
            disk: input.disk,
            images,
            functions,
            searches: Vec::new(),
            with_bypassed: selection.with_bypassed,
            decoder: Decoder::default(),
        };
        binary.searches = search::plan(&binary, selection, &mut warnings)?;
        binary.diagnostics = capped(warnings);
        Ok(binary)
    }

    /// How many functions there are to search. The first has a loop.
    pub fn searches(&self) -> usize {
        self.searches.len()
    }

    /// The loops that the searches with these numbers find, in order.
    pub fn sites(&self, searches: Range<usize>) -> Vec<Site> {
        let run = |number: usize| self.searches[number].run(self, number);
        if searches.len() < PARALLEL_FROM {
            searches.flat_map(run).collect()
        } else {
            searches.into_par_iter().flat_map_iter(run).collect()
        }
    }

    /// The demangled name of every function that has one, in order.
    pub fn function_names(&self) -> Vec<String> {
        (0..self.functions.len()).into_par_iter().filter_map(|function| View::new(self, function).demangled()).collect()
    }

    /// The part of a profile's samples that is in its loops and blocks.
    pub fn listed_share(&self) -> f64 {
        self.searches.iter().filter_map(|search| search.share).sum()
    }

    /// Keeps only the first `count` loops of a profile, which are its hottest.
    pub fn keep_hottest(&mut self, count: usize) {
        if self.is_profiled {
            self.searches.truncate(count.max(1));
        }
    }

    fn view(&self, search: usize) -> View<'_> {
        View::new(self, self.searches[search].function)
    }

    pub fn decode(&self, site: &Site) -> Loop {
        let view = View::new(self, site.function_index);
        let decode = |steps: &[SiteInstruction]| {
            let mut statements = Vec::with_capacity(steps.len());
            for &SiteInstruction { extent, line, taken } in steps {
                let Decoded { text, instruction } = self.decoder.decode(view, extent);
                let end = extent.address.saturating_add(instruction.code.len() as u64);
                let addresses = if view.section.may_shift { None } else { Some(extent.address..end) };
                let mut statement = Statement::new(line, text.to_string(), instruction);
                if let Some(written) = view.section.written_at(extent.address) {
                    statement.origin.clone_from(&written.origin);
                    statement.invocation.clone_from(&written.invocation);
                }
                statement.source = view.source_line(extent.address);
                if let Some((disk, source)) = self.disk.as_ref().zip(statement.source.as_mut()) {
                    disk.quote(source);
                }
                statements.push(Statement { taken, addresses, heat: view.heat(extent), ..statement });
            }
            statements
        };
        let body = decode(&site.steps);
        let mut found = Loop {
            header: None,
            macro_name: None,
            label: site.label.clone(),
            function: site.function.as_deref().map(str::to_owned),
            macro_names: Default::default(),
            approach: site.routine.approach(view, site.index, &body),
            body,
            assumed_path: site.assumed_path.clone(),
            bypassed: decode(&site.bypassed),
            unknown_offset: None,
            is_whole_file: false,
            borders: None,
            continuation: None,
            role: site.is_among_all.then(|| site.routine.role(view, site.index)),
            is_named: !site.is_among_all,
            is_block: site.is_block,
            share: site.share,
        };
        let outermost = |index: usize| view.outermost_line(site.steps[index].extent.address);
        if let Some(disk) = self.disk.as_deref()
            && !found.is_block
            && found.function.as_deref().is_some_and(is_outlined)
        {
            let body: Vec<&Statement> = found.body.iter().collect();
            found.header = found.position().and_then(|own| parallel_header(&body, own, outermost, disk));
        }
        found
    }

    /// An error for each instruction of `found`, the loop at `site`, that could not be decoded.
    pub fn problems(&self, site: &Site, found: &Loop) -> Vec<Diagnostic> {
        let view = View::new(self, site.function_index);
        let mut problems = Vec::new();
        for (statement, &SiteInstruction { extent, line, .. }) in found.body.iter().zip(&site.steps) {
            if statement.instruction.guessed
                && let Some(kind) = isa::undecoded(view.code(), extent, &view)
            {
                let message = format!("`{}` in the loop at {} is {kind}", statement.text, site.label);
                problems.push(Diagnostic::error(message).on_line(line));
            }
        }
        if let Some(last) = found.body.last()
            && found.is_block
            && last.instruction.flow != isa::Flow::Exit
        {
            problems.push(super::select::goes_on(&site.label).on_line(last.line));
        }
        problems
    }

    /// Every loop, with the listing of the first one's function.
    pub fn whole(&self) -> Kernel {
        self.kernel(0..self.searches())
    }

    /// The loops of one function, with its listing.
    pub fn part(self: &Arc<Self>, search: usize) -> Kernel {
        Kernel { part: Some(Part { binary: self.clone(), search }), ..self.kernel(search..search + 1) }
    }

    fn kernel(&self, searches: Range<usize>) -> Kernel {
        let text = listing(self.view(searches.start));
        let (loops, diagnostics) = self.loops(searches);
        Kernel::new(self.isa, text, loops, diagnostics)
    }

    fn loops(&self, searches: Range<usize>) -> (Vec<Loop>, Vec<Diagnostic>) {
        let mut loops = Vec::new();
        let mut problems = Vec::new();
        for site in self.sites(searches) {
            let found = self.decode(&site);
            problems.extend(self.problems(&site, &found));
            loops.push(found);
        }
        (loops, [self.diagnostics.clone(), capped(problems)].concat())
    }

    /// The position of the loop `steps` after the one at `from`, going round at the ends.
    pub fn seek(&self, from: (usize, usize), steps: isize) -> (usize, usize) {
        let count = |search: usize| self.searches[search].run(self, search).len() as isize;
        let mut search = from.0;
        let mut index = from.1 as isize + steps;
        while index < 0 {
            search = search.checked_sub(1).unwrap_or(self.searches() - 1);
            index += count(search);
        }
        while let beyond @ 0.. = index - count(search) {
            search = (search + 1) % self.searches();
            index = beyond;
        }
        (search, index as usize)
    }

    /// The search of the function that has the name of `old`'s in an earlier build, if it still has a loop.
    pub fn follow(&self, old: &Part) -> Option<usize> {
        fn name(view: View<'_>) -> Option<Cow<'_, str>> {
            Some(view.text(&view.symbol()?.name))
        }
        let wanted = name(old.binary.view(old.search))?;
        let is_namesake = |&search: &usize| name(self.view(search)).as_ref() == Some(&wanted);
        let namesakes = (0..self.searches()).filter(is_namesake).filter(|&it| !self.sites(it..it + 1).is_empty());
        namesakes.min_by_key(|&search| self.searches[search].only != old.binary.searches[old.search].only)
    }
}

/// The members that have code. An archive's other members are warned of, unless they are all there is.
fn read_images(
    input: &BinaryInput,
    preferred: Option<Isa>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Isa, Vec<Image>), Diagnostic> {
    let mut common_isa = None;
    let mut images = Vec::new();
    let mut failures = Vec::new();
    let mut without_code = Diagnostic::error("this archive holds no objects");
    let mut members = Vec::new();
    for (index, from) in input.files.iter().enumerate() {
        members.extend(container::members(&from.bytes, preferred, warnings)?.into_iter().map(|it| (index, from, it)));
    }
    for (index, from, member) in members {
        let read = container::parse(member.bytes).and_then(|(file, isa)| {
            let debug_file = input.disk.as_ref().and_then(|disk| debug_file::find(&file, &from.path, &**disk));
            let image = Image::read(&file, isa, member.bytes, from, debug_file)?;
            if image.sections.iter().all(|section| section.code.is_empty()) {
                without_code = container::without_code(&file);
            } else if *common_isa.get_or_insert(isa) == isa {
                images.push(Image { member: member.name.clone(), file: index, ..image });
            } else {
                return Err(Diagnostic::error(format!("this object is for {isa}, unlike those before it")));
            }
            Ok(())
        });
        failures.extend(read.err().map(|error| match &member.name {
            Some(name) => Diagnostic { message: format!("{name}: {}", error.message), ..error },
            None if input.files.len() > 1 => {
                Diagnostic { message: format!("{}: {}", from.path.display(), error.message), ..error }
            }
            None => error,
        }));
    }
    let Some(isa) = common_isa else { return Err(failures.into_iter().next().unwrap_or(without_code)) };
    // With link-time optimisation, a package's libraries hold no machine code, but its programs do.
    if !input.is_package {
        warnings.extend(failures.into_iter().map(|failure| Diagnostic { severity: Severity::Warning, ..failure }));
    }
    Ok((isa, images))
}

/// One function as objdump would print it: a heading, then a line for each instruction.
fn listing(view: View) -> String {
    let code = view.code();
    let name = view.demangled().unwrap_or_else(|| view.text(&view.section.name).into_owned());
    let member = view.image.member.as_ref().map(|member| format!("{member}: ")).unwrap_or_default();
    let mut text = format!("{:08x} <{member}{name}>:", code.address).replace('\n', " ");
    for isa::Outline { extent, .. } in view.sweep().outlines {
        let group = |group: &[u8]| group.iter().rev().map(|byte| format!("{byte:02x}")).collect::<String>();
        let bytes = code.of(extent).chunks(extent.mode.group_bytes()).map(group).collect::<Vec<_>>().join(" ");
        let width = (CODE_COLUMNS / extent.mode.group_bytes()).max(8);
        let instruction = isa::disassemble(code, extent, &view).replace('\n', " ");
        let _ = write!(text, "\n{:6x}: {bytes:width$} \t{instruction}", extent.address);
    }
    text
}
