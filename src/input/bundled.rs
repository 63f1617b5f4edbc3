//! The models inside the binary, and which of them a CPU's name or the host gets.
//!
//! A core that differs from its model gets a small file on top of that model, made here, which lists the core's own
//! extensions. The file is named after the core, so an overlay that extends it still knows which CPU it is for.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer};

use crate::cpus::{Core, Identified, this_host};
use crate::diagnostic::Diagnostic;
use crate::isa::Isa;
use crate::model::{Model, ModelText, Trust};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/machine-models");
const INDEX: &str = include_str!("../../machine-models/index.yml");

/// A bundled model, as the CPU picker and `model list` show it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BundledCpu {
    pub arch: String,
    pub description: String,
    #[serde(deserialize_with = "isa")]
    pub isa: Isa,
    /// LLVM's name for it.
    pub llvm: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub default: bool,
    #[serde(default)]
    pub trust: Trust,
    #[serde(skip)]
    variant: Option<Variant>,
}

/// A core that is not quite the one that its model describes.
#[derive(Clone, Debug)]
struct Variant {
    /// A name that [`BundledCpu::named`] finds it by.
    name: String,
    extensions: Vec<String>,
}

const NATIVE: &str = "native";

fn isa<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Isa, D::Error> {
    Isa::from_name(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("unknown isa"))
}

pub fn bundled_cpus() -> Vec<BundledCpu> {
    cpus_mentioning("").cloned().collect()
}

/// Parses only the lines of the index that contain `word`, and each only once.
fn cpus_mentioning(word: &str) -> impl Iterator<Item = &'static BundledCpu> {
    type Parsed = OnceLock<Option<BundledCpu>>;
    static LINES: LazyLock<Vec<(&str, Parsed)>> =
        LazyLock::new(|| INDEX.lines().filter_map(|line| Some((line.strip_prefix("- ")?, OnceLock::new()))).collect());
    let lines = LINES.iter().filter(move |(line, _)| line.contains(word));
    lines.filter_map(|(line, cpu)| cpu.get_or_init(|| serde_yaml::from_str(line).ok()).as_ref())
}

impl BundledCpu {
    /// The CPU that has a model of its own under this name, in any case.
    pub fn modelled(name: &str) -> Option<Self> {
        let wanted = name.to_ascii_lowercase();
        let is_wanted = |cpu: &&Self| cpu.arch == wanted || cpu.llvm == wanted || cpu.aliases.contains(&wanted);
        cpus_mentioning(&wanted).find(is_wanted).cloned()
    }

    /// Any core, by any of its names, in any case.
    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        let wanted = name.to_ascii_lowercase();
        let with_suffix = |isa: Isa| Self::core_named(wanted.strip_suffix(isa.cpu_name_suffix())?, isa);
        let found = Self::modelled(&wanted)
            .or_else(|| Isa::ALL.into_iter().find_map(|isa| Self::core_named(&wanted, isa)))
            .or_else(|| Isa::ALL.into_iter().find_map(with_suffix));
        found.ok_or_else(|| unknown_name(name))
    }

    /// The same, but a name that several instruction sets share is taken for `isa`.
    pub fn named_for(name: &str, isa: Isa) -> Result<Self, Diagnostic> {
        let cpu = Self::named(name)?;
        if cpu.isa == isa {
            return Ok(cpu);
        }
        Ok(Self::core_named(&name.to_ascii_lowercase(), isa).unwrap_or(cpu))
    }

    fn core_named(name: &str, isa: Isa) -> Option<Self> {
        if name == NATIVE {
            return Self::host_for(isa);
        }
        // gcc names a pair of big and little cores as in `cortex-a76.cortex-a55`.
        let big_core = || Core::named(isa, name.split_once(".cortex-")?.0);
        let core = Core::named(isa, name).or_else(big_core)?;
        Self::of_core(&core, |of_model| core.extensions(of_model))
    }

    /// For the widest instruction set that the host runs.
    pub fn host() -> Option<Self> {
        Isa::ALL.into_iter().find_map(Self::host_for)
    }

    pub fn host_for(isa: Isa) -> Option<Self> {
        static HOSTS: [OnceLock<Option<BundledCpu>>; Isa::ALL.len()] = [const { OnceLock::new() }; _];
        HOSTS[isa as usize].get_or_init(|| Self::of_host(&this_host()?.identify(isa)?)).clone()
    }

    fn of_host(host: &Identified) -> Option<Self> {
        Self::of_core(&host.core, |of_model| host.extensions(of_model))
    }

    /// `extensions` gives the core's, from those of its model.
    fn of_core(core: &Core, extensions: impl Fn(&[String]) -> Vec<String>) -> Option<Self> {
        let mut cpu = Self::modelled(core.arch())?;
        let of_model = cpu.extensions_of_model()?;
        let extensions = extensions(&of_model);
        if core.has_own_model() && extensions == of_model {
            return Some(cpu);
        }
        if !core.has_own_model() {
            cpu.trust = Trust::StandIn(core.name.clone());
        }
        let name = core.names.iter().find(|&name| *name != cpu.arch).map_or(NATIVE, String::as_str);
        let suffix = cpu.isa.cpu_name_suffix();
        cpu.variant = Some(Variant { name: format!("{name}{suffix}"), extensions });
        Some(cpu)
    }

    /// Reads the one line, since loading the model for it would double the time to start.
    fn extensions_of_model(&self) -> Option<Vec<String>> {
        ["", "derived/"].into_iter().find_map(|folder| {
            let text = FILES.get_file(format!("{folder}{}.yml", self.arch))?.contents();
            let key = b"\nextensions: ";
            let list = &text[memchr::memmem::find(text, key)? + key.len()..];
            serde_yaml::from_slice(&list[..memchr::memchr(b'\n', list)?]).ok()
        })
    }

    /// Its `arch`, or the name of the core that it stands in for.
    pub fn cpu_name(&self) -> &str {
        self.trust.stands_in_for().unwrap_or(&self.arch)
    }

    pub fn default_for(isa: Isa) -> Option<Self> {
        cpus_mentioning("default").find(|cpu| cpu.default && cpu.isa == isa).cloned()
    }

    /// The bundled CPU that `model` is, or that the user's files extend.
    pub(super) fn under(model: &Model) -> Option<Self> {
        let top = model.files().into_iter().rfind(|file| file.bundled)?;
        Self::named(top.name.strip_suffix(".yml")?).ok()
    }

    pub(super) fn text(&self) -> Result<ModelText, Diagnostic> {
        let file = format!("{}.yml", self.arch);
        let Some(Variant { name, extensions }) = &self.variant else { return bundled_file(&file) };
        let text = format!("extends: {file}\nextensions: [{}]\n", extensions.join(", "));
        Ok(ModelText { name: format!("{name}.yml"), text: text.into(), bundled: true })
    }
}

fn unknown_name(name: &str) -> Diagnostic {
    if name.eq_ignore_ascii_case(NATIVE) {
        return Diagnostic::error("this system does not say which CPU it has; name one in place of `native`");
    }
    let known: Vec<String> = bundled_cpus().into_iter().map(|cpu| cpu.arch).collect();
    Diagnostic::error(format!(
        "unknown CPU `{name}`; the bundled ones are {}. LLVM's and gcc's names for other cores work too",
        known.join(", ")
    ))
}

/// `path` is relative to machine-models/.
pub(super) fn bundled_file(path: &str) -> Result<ModelText, Diagnostic> {
    let text = FILES.get_file(path).and_then(|file| file.contents_utf8());
    let text = text.ok_or_else(|| Diagnostic::error(format!("no model {path} is bundled")))?;
    Ok(ModelText { name: path.into(), text: text.into(), bundled: true })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpus::Host;
    use crate::input::ModelChoice;
    use crate::isa::COMPLETE_LIST;

    #[test]
    fn every_cpu_of_the_index_is_found_by_each_of_its_names() {
        let listed: Vec<BundledCpu> = serde_yaml::from_str(INDEX).unwrap();
        assert_eq!(listed.len(), bundled_cpus().len());
        for cpu in listed {
            for name in cpu.aliases.iter().chain([&cpu.arch]) {
                assert_eq!(BundledCpu::named(&name.to_uppercase()).unwrap().arch, cpu.arch);
            }
            assert!(BundledCpu::default_for(cpu.isa).is_some());
        }
        assert_eq!(BundledCpu::named("znver4").unwrap().arch, "zen4");
        assert!(BundledCpu::named("ze").unwrap_err().message.contains("zen4"));
    }

    fn load(arch: &str, isa: Isa) -> Model {
        ModelChoice { arch: Some(arch.into()), file: None }.load(isa).unwrap().model
    }

    #[test]
    fn the_line_of_extensions_is_what_the_model_loads() {
        for cpu in bundled_cpus() {
            let listed = cpu.extensions_of_model().unwrap();
            assert_eq!(load(&cpu.arch, cpu.isa).core.extensions.clone().unwrap(), listed, "{}", cpu.arch);
            assert!(listed.iter().any(|name| name == COMPLETE_LIST), "{}", cpu.arch);
        }
    }

    #[test]
    fn every_name_of_every_core_gets_its_model_and_leads_back_to_the_core() {
        for isa in Isa::ALL {
            for core in Core::all(isa) {
                assert_eq!(BundledCpu::modelled(core.arch()).unwrap().isa, isa, "{}", core.name);
                for name in &core.names {
                    let cpu = BundledCpu::named_for(name, isa).unwrap();
                    assert_eq!(cpu.arch, core.arch(), "{name}");
                    assert_eq!(cpu.trust == Trust::StandIn(core.name.clone()), !core.has_own_model(), "{name}");
                    let again = BundledCpu::named(cpu.text().unwrap().name.trim_end_matches(".yml")).unwrap();
                    assert_eq!((again.isa, again.trust), (isa, cpu.trust), "{name}");
                }
            }
        }
    }

    #[test]
    fn a_host_without_an_option_keeps_its_model_and_loses_the_extension() {
        let raspberry_pi_4 = "Features: fp asimd evtstrm crc32 cpuid\nCPU implementer: 0x41\nCPU part: 0xd08\n";
        let host = Host::Arm(raspberry_pi_4.into()).identify(Isa::AArch64).unwrap();
        let cpu = BundledCpu::of_host(&host).unwrap();
        assert_eq!(cpu.cpu_name(), "a72");
        assert_eq!(cpu.text().unwrap().text, "extends: a72.yml\nextensions: [base, crc]\n");
    }
}
