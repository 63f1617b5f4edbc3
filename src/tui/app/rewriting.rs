//! Writes an advised or a generated kernel to a file.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use super::{CommandError, Dialog, LiveAnalysis, OpenView, Prompt};
use crate::advice::Advice;
use crate::generate::zip::{self, Variant};
use crate::input::{Content, Output};
use crate::report::advice::{advised_file, assumptions, not_a_drop_in};
use crate::tui::views::{advice, generator};

/// Why a rewrite cannot stand in for the loop.
pub struct NotADropIn(Vec<crate::advice::Refusal>);

impl Display for NotADropIn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&not_a_drop_in(&self.0))
    }
}

/// The kernels that can be written, as things stand on screen.
#[derive(Clone, Copy)]
pub struct Rewrites<'a> {
    pub(super) live: &'a LiveAnalysis,
    pub(super) view: Option<&'a OpenView>,
}

impl<'a> Rewrites<'a> {
    /// Whether the open view shows a kernel that could be written.
    pub fn is_in_view(self) -> bool {
        self.advice_in_view().is_some_and(|advice| advice.rewrite.is_some()) || self.generated().is_some()
    }

    /// The advice that comes with a rewrite, the best first.
    fn advised(self) -> impl Iterator<Item = &'a Advice> {
        self.with_pages().filter(|advice| advice.rewrite.is_some())
    }

    /// The advice that has a page of its own in the Advice view.
    fn with_pages(self) -> impl Iterator<Item = &'a Advice> {
        let advised = self.live.snapshot().and_then(|shown| shown.advice_so_far());
        advised.into_iter().flat_map(|advised| &advised.advice).filter(|advice| advice.has_new_loop())
    }

    /// The advice on the open page of the Advice view.
    fn advice_in_view(self) -> Option<&'a Advice> {
        let open = self.view?;
        if *open.view != advice::VIEW || open.pages.is_outdated(self.live.request_id()) {
            return None;
        }
        self.with_pages().nth(open.pages.current)
    }

    /// That on the open page, else the best drop-in, else the best, which is then refused with its reasons.
    fn advice_to_write(self) -> Option<&'a Advice> {
        let best_drop_in = || self.advised().find(|advice| advice.is_drop_in());
        self.advice_in_view().or_else(best_drop_in).or_else(|| self.advised().next())
    }

    /// What the Generator view shows, if it is open.
    fn generated(self) -> Option<Variant> {
        let is_shown = *self.view?.view == generator::VIEW && self.live.snapshot().is_some();
        is_shown.then(|| self.live.variant())
    }

    /// The prompt for the file, which holds the text to write.
    pub(super) fn ask_for_name(self) -> Result<Dialog, CommandError> {
        let shown = self.live.snapshot().ok_or(CommandError::NoRewrite)?;
        if let Some(variant) = self.generated()
            && let Ok(text) = zip::assembly(shown.model.isa, &[variant])
        {
            return Ok(Dialog::prompt(Prompt::KernelName(text), format!("{}.s", variant.name())));
        }
        let advice = self.advice_to_write().ok_or(CommandError::NoRewrite)?;
        let text = match advised_file(&shown.source.kernel, shown.source.get(), advice) {
            Some(Ok(text)) => text,
            Some(Err(reasons)) => return Err(CommandError::NotADropIn(NotADropIn(reasons))),
            None => return Err(CommandError::OnlyFlags),
        };
        let path = self.live.shown_file().watched.as_deref().unwrap_or(Path::new("kernel"));
        let name = format!("{}-{}.s", path.with_extension("").display(), advice.rule);
        Ok(Dialog::prompt(Prompt::KernelName(text), name))
    }

    /// Returns the notice that says what was written.
    pub(super) fn write(self, text: &str, path: &str) -> Result<String, CommandError> {
        let advice = if self.generated().is_some() { None } else { self.advice_to_write() };
        let content = if advice.is_some() { Content::Rewrite } else { Content::Generated };
        // A bare `-` would be standard output.
        let output =
            Output { path: &Path::new(".").join(path), content, force: false, inputs: &self.live.kernel_paths() };
        output
            .write(text.as_bytes())
            .map_err(|error| CommandError::CannotWrite { path: path.into(), cause: error.cause })?;

        let mut notice = format!("Wrote {path}.");
        let Some(advice) = advice else { return Ok(notice) };
        for assumption in assumptions(advice) {
            notice += &format!(" It {assumption}.");
        }
        if self.advice_in_view().is_none()
            && let Some(best) = self.advised().next()
            && !best.is_drop_in()
        {
            notice += &format!(" Better advice, {}, is not a drop-in.", best.rule);
        }
        Ok(notice)
    }
}
