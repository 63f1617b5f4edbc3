//! Compiles the YAML of machine-models/, so that the program parses none of it as it starts.
//!
//! Each file gets a compiled twin under the same path in `OUT_DIR`. `models.rs` there lists the models, each with its
//! text and its twin. src/yaml/compiled/ describes the form.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

// The parts that read the form are unused here.
#[allow(dead_code)]
#[path = "src/yaml"]
mod yaml {
    pub mod compiled;
    pub mod split;
}

use yaml::compiled::compile::compile;

const FOLDER: &str = "machine-models";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let source = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(FOLDER);
    let output = PathBuf::from(env::var("OUT_DIR")?);

    let mut models = String::new();
    for name in yaml_files(&source, "")? {
        let (list_key, indexed_keys) = if name == "index.yml" {
            (None, &["arch", "llvm", "aliases"][..])
        } else if name.starts_with("cores/") {
            (None, &["names", "ids", "unknown"][..])
        } else {
            (Some("instruction_forms"), &["name"][..])
        };
        let text = fs::read_to_string(source.join(&name))?;
        let compiled = compile(&text, list_key, indexed_keys).map_err(|error| format!("{FOLDER}/{name}: {error}"))?;
        let twin = output.join(&name).with_extension("bin");
        fs::create_dir_all(twin.parent().unwrap_or(&output))?;
        fs::write(&twin, compiled)?;
        if list_key.is_some() {
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{FOLDER}/{name}\"))");
            let twin = format!("include_bytes!({:?})", Path::new(&name).with_extension("bin"));
            models += &format!("    ({name:?}, {text}, Compiled::new({twin})),\n");
        }
    }
    fs::write(output.join("models.rs"), format!("&[\n{models}]\n"))?;
    Ok(())
}

/// The paths of the YAML files in the folder `prefix` of `root` and below it, relative to `root` and sorted.
fn yaml_files(root: &Path, prefix: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join(prefix))? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            names.extend(yaml_files(root, &format!("{name}/"))?);
        } else if name.ends_with(".yml") && !entry.file_name().to_string_lossy().starts_with('.') {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
