//! Keeps GCC from writing a C++ module's compiled interface into the user's tree.
//!
//! GCC writes it even with `-S`, to `gcm.cache` or to where the build's mapper file says. We give it a mapper in which
//! the source's own module goes to the scratch folder, and the modules that it imports stay where they are.

use std::process::Command;
use std::{fs, io};

use super::Job;
use crate::input::text::read_text;
use crate::input::write::{Content, Output};

const MAPPER_FLAG: &str = "-fmodule-mapper=";

impl Job<'_> {
    pub(super) fn redirect_cpp_module(&self, command: &mut Command) -> io::Result<()> {
        if !self.has(&["-fmodules-ts", MAPPER_FLAG]) && !self.line.arguments.contains(&"-fmodules".into()) {
            return Ok(());
        }
        let Some(module) = self.text.lines().find_map(module_with_interface) else { return Ok(()) };
        // Of two lines for one module, the first counts.
        let mut mapper = format!("{module} {}\n", self.scratch.join("module.gcm").display());
        match self.line.arguments.iter().rev().find_map(|flag| flag.strip_prefix(MAPPER_FLAG)) {
            Some(file) => mapper += &read_text(&self.line.directory.join(file)).unwrap_or_default(),
            None => {
                for file in fs::read_dir(self.line.directory.join("gcm.cache")).into_iter().flatten().flatten() {
                    if let Some(name) = file.file_name().to_string_lossy().strip_suffix(".gcm") {
                        mapper += &format!("{} gcm.cache/{name}.gcm\n", name.replace('-', ":"));
                    }
                }
            }
        }
        let path = self.scratch.join("modules.map");
        Output::new(&path, Content::Private).write(mapper.as_bytes()).map_err(io::Error::other)?;
        command.arg(format!("{MAPPER_FLAG}{}", path.display()));
        Ok(())
    }
}

/// The name in `export module m;` or `module m:part;`.
fn module_with_interface(line: &str) -> Option<String> {
    let mut words = line.split_once(';')?.0.split_whitespace().peekable();
    let is_exported = words.next_if_eq(&"export").is_some();
    words.next_if_eq(&"module")?;
    let name: String = words.collect();
    (is_exported || name.find(':').is_some_and(|at| at > 0)).then_some(name)
}
