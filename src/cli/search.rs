//! `workbench model search`

use std::collections::HashSet;
use std::io::{self, Write};
use std::process::ExitCode;

use super::model_files;
use super::print_lines;
use crate::input::{ModelChoice, bundled_cpus};
use crate::model::{FormIndex, Model};
use crate::report::forms::{Elsewhere, FIGURES, figures, figures_on};
use crate::report::printable;
use crate::report::styled::plain_columns;

const ALL_CPUS: &str = "all";

#[derive(clap::Args)]
pub struct SearchArgs {
    /// A mnemonic or a part of one, then operands, `load` or `store` if you like, as in `fmaddpd ymm`; or a whole
    /// instruction. `--arch A,B` and `--arch all` give a row for each CPU
    #[arg(required = true)]
    query: Vec<String>,
    /// Show at most this many forms
    #[arg(long, default_value_t = 40, value_name = "N")]
    limit: usize,
}

pub fn run(args: &SearchArgs, choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    let query = args.query.join(" ");
    let mut names: Vec<String> = match choice.arch.as_deref() {
        Some(list) if list.eq_ignore_ascii_case(ALL_CPUS) => bundled_cpus().into_iter().map(|cpu| cpu.arch).collect(),
        Some(list) if list.contains(',') => list.split(',').map(|name| name.trim().to_owned()).collect(),
        _ => return on_one_cpu(&query, args.limit, choice),
    };
    names.retain(|name| !name.is_empty());
    let mut models = Vec::new();
    if choice.file.is_some() {
        models.push(model_files::load_and_warn(None, choice)?.model);
    }
    for name in names {
        models.push(ModelChoice { arch: Some(name), file: None }.load_without_code()?.model);
    }
    on_several_cpus(&query, args.limit, &models)
}

fn on_one_cpu(query: &str, limit: usize, choice: &ModelChoice) -> anyhow::Result<ExitCode> {
    let chosen = model_files::load_and_warn(None, choice)?;
    let model = &chosen.model;
    let hits = FormIndex::new(model).search(query, limit.saturating_add(1));
    let others = ModelChoice::other_models(model);
    let elsewhere =
        Elsewhere::find(query, model, !hits.is_empty(), &Vec::from_iter(others.iter().map(FormIndex::new)), limit);
    if hits.is_empty() {
        let hint = elsewhere.first().map(|it| format!("; `{}` is on {}", it.form.form, it.cpus.join(", ")));
        anyhow::bail!("no form of {} matches `{query}`{}", model.arch, hint.unwrap_or_default());
    }

    let row = |form: &str, cells: [String; 5]| [form.to_owned()].into_iter().chain(cells).collect();
    let mut rows: Vec<Vec<String>> = vec![row("Form", FIGURES.map(String::from))];
    rows.extend(hits.iter().take(limit).map(|hit| row(&hit.form, figures(model, hit))));
    let reason = chosen.reason.map(|reason| format!(", {reason}")).unwrap_or_default();
    writeln!(io::stdout(), "{}", printable(&format!("{} ({}{reason})", model.arch, model.description)))?;
    print_lines(plain_columns(&rows))?;
    note_more(hits.len(), limit)?;
    if !elsewhere.is_empty() {
        let mut rows = vec![vec![format!("Not on {}", model.arch), "Extension".into(), "CPUs that have it".into()]];
        for Elsewhere { form, cpus, .. } in elsewhere {
            rows.push(vec![form.form, form.example.extensions.join("+"), cpus.join(", ")]);
        }
        writeln!(io::stdout())?;
        print_lines(plain_columns(&rows))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn on_several_cpus(query: &str, limit: usize, models: &[Model]) -> anyhow::Result<ExitCode> {
    let indices: Vec<FormIndex> = models.iter().map(FormIndex::new).collect();
    // If any CPU has the very mnemonic, what merely resembles it on the others is not meant.
    let mut found: Vec<_> = indices.iter().map(|index| index.exact(query)).collect();
    if found.iter().all(Vec::is_empty) {
        found = indices.iter().map(|index| index.search(query, limit.saturating_add(1))).collect();
    }
    let mut forms = Vec::new();
    let mut seen = HashSet::new();
    for (model, hits) in models.iter().zip(&found) {
        forms.extend(hits.iter().filter(|hit| seen.insert((model.isa, &hit.form))).map(|hit| (model.isa, hit)));
    }
    anyhow::ensure!(!forms.is_empty(), "no form of these CPUs matches `{query}`");

    let mut rows: Vec<Vec<String>> = vec![["Form", "CPU"].into_iter().chain(FIGURES).map(String::from).collect()];
    for (isa, form) in forms.iter().take(limit) {
        for model in models.iter().filter(|model| model.isa == *isa) {
            rows.push(
                [form.form.clone(), model.cpu_name().into()].into_iter().chain(figures_on(model, form)).collect(),
            );
        }
    }
    print_lines(plain_columns(&rows))?;
    note_more(forms.len(), limit)?;
    Ok(ExitCode::SUCCESS)
}

fn note_more(found: usize, limit: usize) -> io::Result<()> {
    if found > limit {
        writeln!(io::stdout(), "and more; raise --limit to see them")?;
    }
    Ok(())
}
