//! An open picker, and the lists that every viewer offers.

use std::cell::Cell;

use super::{Shell, Typed};
use crate::analysis::Data;
use crate::input::ModelChoice;
use crate::isa::Isa;
use crate::model::{FormSummary, Model};
use crate::report::overview::{self, Order};
use crate::tui::cache::Shared;
use crate::tui::catalogue::SitePosition;
use crate::tui::keymap::{Binding, Command, GeneralCommand, KeyContext, List};
use crate::tui::picker::{Column, Item, Picker};
use crate::tui::worker::Forms;
use crate::tui::worker::{FileId, LoopRef};
use crate::units::Line;

/// What a row of a picker or of a view stands for.
#[derive(Clone)]
pub enum Choice {
    Loop(LoopRef),
    /// A loop in a binary.
    Site(SitePosition),
    /// A function or a loop that is not among those listed.
    Name(String),
    Cpu(Isa, ModelChoice),
    Data(Data),
    File(FileId),
    Theme(String),
    Command(Command),
    Form(Shared<Model>, FormSummary),
    /// A note's full text, and the line of the kernel that it is about.
    Note(String, Option<Line>),
    /// An index into the loop's body.
    Statement(usize),
}

pub struct OpenList {
    pub list: List,
    pub picker: Picker<Choice>,
    /// The items must be made again. That is done once for a whole batch of keys.
    pub outdated: bool,
    /// The worker has yet to deliver the items.
    pub loading: bool,
    /// What the title says of how many items there are.
    pub extent: String,
    /// Only the loops have more than one.
    pub order: Order,
    /// What the list of forms searches.
    pub forms: Option<std::sync::Arc<Forms>>,
    /// The first row in view.
    pub top: Cell<usize>,
}

impl OpenList {
    /// It has no items until it is refreshed.
    pub fn new(list: List, selected: usize) -> Self {
        let picker = Picker::new(list.columns(), selected);
        Self {
            list,
            picker,
            outdated: true,
            loading: false,
            extent: String::new(),
            order: Order::default(),
            forms: None,
            top: Cell::new(0),
        }
    }

    pub fn sort(&mut self) {
        if self.list == List::Loops {
            self.order = self.order.next();
            self.picker.selected = 0;
            self.outdated = true;
        }
    }

    pub fn type_in(&mut self, typed: Typed) {
        let before = self.picker.query.text.clone();
        typed.enter_into(&mut self.picker.query);
        if self.picker.query.text != before {
            self.picker.selected = 0;
            self.outdated = true;
        }
    }

    /// A click chooses a row. Where rows have a preview, the first click only shows that.
    pub fn click(&mut self, index: usize) -> Option<GeneralCommand> {
        let chooses = self.picker.selected == index || !self.list.has_preview();
        self.picker.selected = index;
        chooses.then_some(GeneralCommand::Choose)
    }
}

const fn words(title: &'static str) -> Column {
    Column { title, numeric: false, matched: true }
}

const fn remark(title: &'static str) -> Column {
    Column { title, numeric: false, matched: false }
}

const fn figure(title: &'static str) -> Column {
    Column { title, numeric: true, matched: false }
}

const fn of_loops(index: usize) -> Column {
    let (title, numeric) = overview::COLUMNS[index];
    // The source and the name are what a query finds.
    Column { title, numeric, matched: index == 1 || index == 2 }
}

impl List {
    pub fn title(self) -> &'static str {
        match self {
            Self::Loops => "Overview",
            Self::Cpus => "CPUs",
            Self::Themes => "Themes",
            Self::Files => "Files",
            Self::Forms => "Instruction forms",
            Self::Notes => "Notes",
            Self::Commands => "Commands",
        }
    }

    /// Whether more about the selected row is shown below the list.
    pub fn has_preview(self) -> bool {
        matches!(self, Self::Forms | Self::Notes)
    }

    fn columns(self) -> &'static [Column] {
        match self {
            Self::Loops => {
                const { &[of_loops(0), of_loops(1), of_loops(2), of_loops(3), of_loops(4), of_loops(5), of_loops(6)] }
            }
            Self::Cpus => const { &[words("arch"), words("description")] },
            Self::Themes => const { &[words("theme"), remark("description")] },
            Self::Files => const { &[words("file"), words("about")] },
            Self::Forms => {
                const {
                    &[
                        words("form"),
                        figure("latency"),
                        figure("throughput"),
                        figure("uops"),
                        remark("extension"),
                        remark("ports"),
                    ]
                }
            }
            Self::Commands => const { &[remark("keys"), words("command")] },
            Self::Notes => const { &[words("note")] },
        }
    }
}

pub fn themes(shell: &Shell) -> Vec<Item<Choice>> {
    let mut items = Vec::new();
    for theme in &shell.theme.listed {
        let cells = vec![theme.name.clone(), theme.description.clone()];
        items.push(Item { cells, value: Choice::Theme(theme.name.clone()) });
    }
    items
}

/// The palette: what the keys can do in `context`, with plain movement last.
pub fn commands(shell: &Shell, context: KeyContext) -> Vec<Item<Choice>> {
    let mut bindings = shell.keymap.reachable(context);
    bindings.retain(|binding| binding.command != Command::Open(List::Commands));
    bindings.sort_by_key(|binding| matches!(binding.command, Command::Move(_)));
    let item = |binding: &Binding| Item {
        cells: vec![binding.spelt_keys(), binding.command.description().into()],
        value: Choice::Command(binding.command),
    };
    bindings.iter().map(item).collect()
}

pub fn note(text: impl ToString, line: Option<Line>) -> Item<Choice> {
    let text = text.to_string();
    Item { cells: vec![text.clone()], value: Choice::Note(text, line) }
}
