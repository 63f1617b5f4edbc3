//! Where the user is in a full-screen view.

use std::cell::Cell;

use super::shell::Copied;
use super::{Choice, SIDEWAYS_STEP, Target, cycle};
use crate::generate::zip::Variant;
use crate::tui::keymap::{PageCommand, Step};
use crate::tui::views::{Page, PageRow, View, generator};
use crate::tui::worker::RequestId;

pub struct OpenView {
    pub view: &'static View,
    pub pages: Pager,
}

impl OpenView {
    /// What a step to the side makes of `variant`, if the cursor is on one of the Generator view's settings.
    pub fn stepped_variant(&self, variant: Variant, direction: isize) -> Option<Variant> {
        if *self.view != generator::VIEW {
            return None;
        }
        generator::stepped(self.pages.cursor, variant, direction)
    }
}

/// Pages of rows, with a cursor on one.
#[derive(Default)]
pub struct Pager {
    /// Empty until the worker has built them.
    pub all: Vec<Page>,
    /// The request that they answer.
    built_for: Option<RequestId>,
    /// An index into `all`.
    pub current: usize,
    /// An index into the rows of the current page.
    pub cursor: usize,
    /// The first row in view.
    pub top: Cell<usize>,
    /// The first column in view, after the frozen ones.
    pub left: Cell<usize>,
    /// The columns of a row that were last brought into sight.
    pub followed: Cell<Option<(usize, usize)>>,
}

impl Pager {
    pub fn page(&self) -> Option<&Page> {
        self.all.get(self.current)
    }

    pub fn row(&self) -> Option<&PageRow> {
        self.page()?.rows.get(self.cursor)
    }

    pub fn is_outdated(&self, latest: RequestId) -> bool {
        self.built_for != Some(latest)
    }

    /// Takes new pages, and keeps the cursor on the row with the same key.
    pub(super) fn replace(&mut self, request: RequestId, pages: Vec<Page>) {
        let key = self.row().and_then(|row| row.key.clone());
        let is_first = self.all.is_empty();
        // A page that the user has turned to stays open when others arrive before it.
        let open = self.page().map(|page| &page.name);
        let moved = pages.iter().position(|page| Some(&page.name) == open);
        self.current = match moved {
            Some(index) if self.current > 0 && pages.len() > self.all.len() => index,
            _ => self.current.min(pages.len().saturating_sub(1)),
        };
        self.all = pages;
        self.built_for = Some(request);
        let Some(page) = self.page() else { return };
        let same = page.rows.iter().position(|row| key.is_some() && row.key == key);
        // Keys that came before the first pages count from the row that a page starts on.
        let otherwise = if is_first { page.start.saturating_add(self.cursor) } else { self.cursor };
        self.place_cursor(same.unwrap_or(otherwise));
    }

    fn place_cursor(&mut self, row: usize) {
        self.cursor = self.page().map_or(row, |page| row.min(page.rows.len().saturating_sub(1)));
    }

    pub(super) fn scroll_to_start(&mut self) {
        self.top.set(0);
        self.left.set(0);
        self.followed.set(None);
    }

    pub(super) fn run(&mut self, command: PageCommand) {
        let direction = match command {
            PageCommand::NextPage => 1,
            PageCommand::PreviousPage => -1,
        };
        // A key that comes before the first pages counts too.
        self.current = match self.all.len() {
            0 => self.current.saturating_add_signed(direction),
            count => cycle(self.current, direction, count),
        };
        self.cursor = self.page().map_or(0, |page| page.start);
        self.top.set(0);
        self.left.set(0);
    }

    pub(super) fn step(&mut self, step: Step) {
        match step {
            Step::Rows(rows) => self.place_cursor(self.cursor.saturating_add_signed(rows)),
            Step::Sideways(direction) => self.left.update(|left| left.saturating_add_signed(direction * SIDEWAYS_STEP)),
        }
    }

    /// Follows the link of the row under the cursor, or else returns what the row stands for.
    pub(super) fn choose(&mut self) -> Option<Choice> {
        let row = self.row()?;
        let Some(target) = row.leads_to else { return row.choice.clone() };
        self.place_cursor(target);
        None
    }

    /// Moves the cursor to the row that was clicked. Returns whether it was there already, which chooses the row.
    pub(super) fn click(&mut self, under: &[Target]) -> bool {
        let Some(&Target::ViewRow(row)) = under.last() else { return false };
        let is_second_click = self.cursor == row;
        self.place_cursor(row);
        is_second_click
    }

    pub(super) fn copied(&self) -> Option<Copied> {
        let page = self.page()?;
        let texts = page.notes.iter().chain(&page.heading).chain(page.rows.iter().map(|row| &row.text));
        let lines: Vec<String> = texts.map(ToString::to_string).collect();
        Some(Copied { noun: "page", text: lines.join("\n") })
    }
}
