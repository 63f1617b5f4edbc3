//! Which section the assembler is filling.

use rustc_hash::FxHashMap;

/// The section after `.struct`, in which labels are plain numbers.
const ABSOLUTE: &str = "*ABS*";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Code,
    /// Code that the compiler expects to run rarely.
    ColdCode,
    Data,
    /// Debug and unwind tables, which mention labels without ever jumping to them.
    Metadata,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Section(u32);

pub struct Sections {
    by_name: FxHashMap<String, Section>,
    contents: Vec<Contents>,
    current: Section,
    previous: Section,
    stack: Vec<(Section, Section)>,
}

impl Default for Sections {
    fn default() -> Self {
        let text = Section(0);
        let by_name = [(".text".to_owned(), text)].into_iter().collect();
        Self { by_name, contents: vec![Contents::Code], current: text, previous: text, stack: Vec::new() }
    }
}

impl Sections {
    pub fn current(&self) -> Section {
        self.current
    }

    pub fn contents(&self, section: Section) -> Contents {
        self.contents[section.0 as usize]
    }

    pub fn name(&self, section: Section) -> Option<&str> {
        self.by_name.iter().find(|(_, known)| **known == section).map(|(name, _)| name.as_str())
    }

    /// Whether a structure's offsets are being defined.
    pub fn is_absolute(&self) -> bool {
        self.by_name.get(ABSOLUTE) == Some(&self.current)
    }

    /// An instruction shows that the current section is code, whatever its name.
    pub fn note_instruction(&mut self) {
        let contents = &mut self.contents[self.current.0 as usize];
        if *contents != Contents::ColdCode {
            *contents = Contents::Code;
        }
    }

    /// Starts a section that is unlike any before.
    pub fn open(&mut self, contents: Contents) {
        self.previous = std::mem::replace(&mut self.current, Section(self.contents.len() as u32));
        self.contents.push(contents);
    }

    /// Follows `name` if it is a directive that changes section.
    pub fn directive(&mut self, name: &str, arguments: &str) {
        match name {
            ".text" | ".subsection" if !matches!(arguments, "" | "0") => self.switch(&format!(".text {arguments}")),
            ".text" | ".subsection" => self.switch(".text"),
            ".data" if !matches!(arguments, "" | "0") => self.switch(&format!(".data {arguments}")),
            ".data" | ".bss" | ".rodata" | ".const" | ".cstring" | ".const_data" | ".static_data" | ".static_const"
            | ".literal4" | ".literal8" | ".literal16" | ".lbss" | ".tdata" | ".tbss" => self.switch(name),
            ".struct" | ".offset" => self.switch(ABSOLUTE),
            ".section" | ".sect" | ".segment" => self.switch(arguments),
            ".pushsection" => {
                self.stack.push((self.current, self.previous));
                self.switch(arguments);
            }
            ".popsection" => {
                if let Some((current, previous)) = self.stack.pop() {
                    self.current = current;
                    self.previous = previous;
                }
            }
            ".previous" => std::mem::swap(&mut self.current, &mut self.previous),
            _ => {}
        }
    }

    fn switch(&mut self, arguments: &str) {
        let mut fields = arguments.split(',').map(|field| field.trim().trim_matches('"'));
        let first = fields.next().unwrap_or("");
        let second = fields.next().unwrap_or("");
        // Mach-O names a segment and then a section; ELF, a section and then its flags.
        let (name, flags) =
            if first.starts_with("__") && second.starts_with("__") { (second, "") } else { (first, second) };
        let name = if name == "__text" { ".text" } else { name };
        if let Some(&section) = self.by_name.get(name) {
            self.previous = std::mem::replace(&mut self.current, section);
            return;
        }
        let mentions = |words: &[&str]| words.iter().any(|word| name.contains(word));
        self.open(if name.starts_with(".text.unlikely") || name.starts_with(".text.split") {
            Contents::ColdCode
        } else if name.starts_with(".text") || flags.contains('x') {
            Contents::Code
        } else if mentions(&["debug", "eh_frame", "except_tab", "note"]) {
            Contents::Metadata
        } else {
            Contents::Data
        });
        self.by_name.insert(name.to_owned(), self.current);
    }
}
