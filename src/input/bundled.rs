//! The models inside the binary, and which of them a CPU's name or the host gets.
//!
//! A core that differs from its model gets a small file on top of that model, made here, which lists the core's own
//! extensions. The file is named after the core, so an overlay that extends it still knows which CPU it is for.

use std::sync::OnceLock;

use serde::{Deserialize, Deserializer};

use crate::cpus::{Core, Identified, this_host};
use crate::diagnostic::Diagnostic;
use crate::isa::Isa;
use crate::model::{Model, ModelText, Trust};
use crate::yaml::{self, Compiled, Style};

/// The path under machine-models/, the text and the compiled form of each model file. The build script lists them.
static FILES: &[(&str, &str, Compiled)] = include!(concat!(env!("OUT_DIR"), "/models.rs"));
static INDEX: Compiled = Compiled::new(include_bytes!(concat!(env!("OUT_DIR"), "/index.bin")));

/// A bundled model, as the CPU picker and `model list` show it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BundledCpu {
    pub arch: String,
    pub description: String,
    #[serde(deserialize_with = "isa")]
    pub isa: Isa,
    /// LLVM's name for it.
    pub llvm: String,
    /// What to tell a compiler that does not know that name, best first: a CPU, or a whole flag.
    #[serde(default)]
    pub older: Vec<String>,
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
#[derive(Clone, Debug, PartialEq)]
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
    (0..INDEX.item_count()).filter_map(cpu_in_row).collect()
}

fn cpu_in_row(row: u32) -> Option<BundledCpu> {
    yaml::from_value(INDEX.item(row)).ok()
}

impl BundledCpu {
    /// The CPU that has a model of its own under this name, in any case.
    pub fn modelled(name: &str) -> Option<Self> {
        INDEX.listing(&name.to_ascii_lowercase()).find_map(cpu_in_row)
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

    /// The host's CPU, for the widest instruction set that the host runs.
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

    /// Reads only the top-level keys, since loading the model for it would double the time to start.
    fn extensions_of_model(&self) -> Option<Vec<String>> {
        ["", "derived/"].into_iter().find_map(|folder| {
            let mut keys = bundled_file(&format!("{folder}{}.yml", self.arch)).ok()?.compiled?.header();
            yaml::from_value(keys.as_mapping_mut()?.remove("extensions")?).ok()
        })
    }

    /// Its `arch`, or the name of the core that it stands in for.
    pub fn cpu_name(&self) -> &str {
        self.trust.stands_in_for().unwrap_or(&self.arch)
    }

    pub fn default_for(isa: Isa) -> Option<Self> {
        (0..INDEX.item_count()).filter_map(cpu_in_row).find(|cpu| cpu.default && cpu.isa == isa)
    }

    /// The bundled CPU that `model` is, or that the user's files extend.
    pub(super) fn under(model: &Model) -> Option<Self> {
        let top = model.files().into_iter().rfind(|file| file.bundled)?;
        Self::named(top.name.strip_suffix(".yml")?).ok()
    }

    /// The names by which a compiler may know the CPU of `model`, or one whose code it runs; the best comes first.
    pub(super) fn names_for_compilers(model: &Model) -> Vec<String> {
        let Some(cpu) = Self::under(model).or_else(|| Self::named(&model.arch).ok()) else { return Vec::new() };
        let mut names = Vec::new();
        if let Some(variant) = &cpu.variant {
            names.push(variant.name.trim_end_matches(cpu.isa.cpu_name_suffix()).to_owned());
        }
        let has = |name: &String| model.core.extensions.as_ref().is_none_or(|own| own.iter().any(|it| it == name));
        if cpu.extensions_of_model().is_none_or(|listed| listed.iter().all(has)) {
            names.push(cpu.llvm);
            names.extend(cpu.older);
        } else if Self::host_for(model.isa).is_some_and(|host| host.cpu_name() == cpu.cpu_name()) {
            // The host lacks something that the CPU's name would permit, as a virtual machine often does.
            names = vec![NATIVE.into()];
        }
        names
    }

    pub(super) fn text(&self) -> Result<ModelText, Diagnostic> {
        let file = format!("{}.yml", self.arch);
        let Some(Variant { name, extensions }) = &self.variant else { return bundled_file(&file) };
        let keys = yaml::map([("extends", file.into()), ("extensions", yaml::list(extensions.clone()))]);
        Ok(ModelText::generated(format!("{name}.yml"), Style::Plain.block(&keys, &[])))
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
    let Some(&(_, text, compiled)) = FILES.iter().find(|(name, ..)| *name == path) else {
        return Err(Diagnostic::error(format!("no model {path} is bundled")));
    };
    Ok(ModelText { name: path.into(), text: text.into(), bundled: true, compiled: Some(compiled) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpus::Host;
    use crate::input::ModelChoice;
    use crate::isa::COMPLETE_LIST;

    #[test]
    fn every_cpu_of_the_index_is_found_by_each_of_its_names() {
        let listed: Vec<BundledCpu> = yaml::deserialize(include_str!("../../machine-models/index.yml")).unwrap();
        assert_eq!(listed, bundled_cpus());
        for cpu in listed {
            for name in cpu.aliases.iter().chain([&cpu.arch]) {
                assert_eq!(BundledCpu::named(&name.to_uppercase()).unwrap().arch, cpu.arch);
            }
            assert!(BundledCpu::default_for(cpu.isa).is_some());
        }
        assert_eq!(BundledCpu::named("znver4").unwrap().arch, "zen4");
        assert!(BundledCpu::named("ze").unwrap_err().message.contains("zen4"));
    }

    #[test]
    fn the_compiled_form_of_each_model_is_what_its_text_gives() {
        assert!(FILES.len() > bundled_cpus().len());
        for &(name, text, compiled) in FILES {
            let (mut keys, root) = yaml::parse_with_positions(text, 2).unwrap();
            let entries = keys.as_mapping_mut().unwrap().shift_remove("instruction_forms").unwrap_or_default();
            assert_eq!(compiled.header(), keys, "{name}");
            let items: Vec<_> = (0..compiled.item_count()).map(|number| compiled.item(number)).collect();
            assert!(items == yaml::items(&entries), "{name}");
            let spans = root.pair("instruction_forms").map(|[_, list]| list.item_spans(text));
            assert!(compiled.spans().eq(spans.unwrap_or_default()), "{name}");
        }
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
