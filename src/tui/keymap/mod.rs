//! Which command a key stands for. The help, the palette and the key bar are made from the same tables.
//!
//! Bindings come in [`Section`]s, which are also the headings of the help and of the config file. What has the keyboard
//! is a [`KeyContext`], and each context consults a few sections in turn. In a full-screen view, for example, Tab is
//! found in the section of the views, and turns the page; `j` is found only in that of the panes, and Ctrl-L in the last.

mod command;
mod defaults;
mod key;
mod user;

use crossterm::event::KeyEvent;

pub use self::command::{
    Command, FieldCommand, GeneralCommand, List, LoopCommand, ModelCommand, Movement, PageCommand, PaneCommand,
    ShellCommand, Step, TextCommand,
};
use self::defaults::DefaultBinding;
use self::key::Key;

/// What has the keyboard, as far as the keys are concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    Panes,
    /// A full-screen view, which has the keys of the panes besides its own.
    View,
    /// The listing of a raw stream, which has those of a view that need no loop.
    Stream,
    Picker,
    QuickEdit,
    /// The model's text.
    Text,
    /// The heatmap, with a cursor on one port.
    Ports,
    Prompt,
    Question,
    Help,
}

impl KeyContext {
    /// The first of these that binds a key decides what it means.
    fn sections(self) -> &'static [Section] {
        match self {
            Self::Panes => &[Section::Panes, Section::Everywhere],
            Self::View | Self::Stream => &[Section::Views, Section::Panes, Section::Everywhere],
            Self::Picker => &[Section::Lists, Section::Everywhere],
            Self::QuickEdit => &[Section::Editing, Section::Everywhere],
            Self::Text => &[Section::Editor, Section::Everywhere],
            Self::Ports => &[Section::Heatmap, Section::Everywhere],
            Self::Prompt | Self::Question => &[Section::Prompts, Section::Everywhere],
            Self::Help => &[Section::Help, Section::Everywhere],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Panes,
    Views,
    Lists,
    Editing,
    Editor,
    Heatmap,
    Prompts,
    Everywhere,
    /// The keys of the help itself, which it does not list and the config file does not change.
    Help,
}

impl Section {
    /// Those that the help lists and the config file may change.
    pub const LISTED: [Self; 8] = [
        Self::Panes,
        Self::Views,
        Self::Lists,
        Self::Editing,
        Self::Editor,
        Self::Heatmap,
        Self::Prompts,
        Self::Everywhere,
    ];

    /// The config file has it in lower case.
    pub fn heading(self) -> String {
        format!("{self:?}")
    }

    fn defaults(self) -> &'static [DefaultBinding] {
        match self {
            Self::Panes => defaults::PANES,
            Self::Views => defaults::VIEW,
            Self::Lists => defaults::PICKER,
            Self::Editing => defaults::EDIT,
            Self::Editor => defaults::TEXT,
            Self::Heatmap => defaults::PORTS,
            Self::Prompts => defaults::PROMPT,
            Self::Everywhere => defaults::EVERYWHERE,
            Self::Help => defaults::HELP,
        }
    }
}

#[derive(Debug)]
pub struct Binding {
    pub command: Command,
    keys: Vec<Key>,
}

impl Binding {
    /// The keys, separated by spaces.
    pub fn spelt_keys(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// The bindings that are in force.
#[derive(Debug)]
pub struct Keymap {
    /// Indexed by [`Section`]. Each has the rows of its defaults, in their order.
    sections: Vec<Vec<Binding>>,
}

impl Default for Keymap {
    fn default() -> Self {
        let binding = |&(command, keys): &DefaultBinding| Binding { command, keys: keys.to_vec() };
        let all = Section::LISTED.into_iter().chain([Section::Help]);
        Self { sections: all.map(|section| section.defaults().iter().map(binding).collect()).collect() }
    }
}

impl Keymap {
    pub fn section(&self, section: Section) -> &[Binding] {
        &self.sections[section as usize]
    }

    fn bindings(&self, context: KeyContext) -> impl Iterator<Item = &Binding> {
        let all = context.sections().iter().flat_map(|&section| self.section(section));
        all.filter(move |binding| context != KeyContext::Stream || binding.command.applies_to_streams())
    }

    pub fn command(&self, context: KeyContext, event: KeyEvent) -> Option<Command> {
        let pressed = Key::from(event);
        self.bindings(context).find(|binding| binding.keys.contains(&pressed)).map(|binding| binding.command)
    }

    pub fn binds(&self, context: KeyContext, command: Command) -> bool {
        self.bindings(context).any(|binding| binding.command == command)
    }

    /// Each command once, with the keys that lead to it in `context`. One whose keys are all hidden is left out.
    pub fn reachable(&self, context: KeyContext) -> Vec<Binding> {
        let mut reachable: Vec<Binding> = Vec::new();
        for binding in self.bindings(context) {
            let is_free = |key: &Key| reachable.iter().all(|earlier| !earlier.keys.contains(key));
            let free: Vec<Key> = binding.keys.iter().copied().filter(is_free).collect();
            if let Some(listed) = reachable.iter_mut().find(|listed| listed.command == binding.command) {
                listed.keys.extend(free);
            } else if !free.is_empty() || binding.keys.is_empty() {
                reachable.push(Binding { command: binding.command, keys: free });
            }
        }
        reachable
    }

    /// The first key that is bound to `command`, as hints name it. It is empty if there is none.
    pub fn key_for(&self, context: KeyContext, command: Command) -> String {
        let binding = self.bindings(context).find(|binding| binding.command == command);
        binding.and_then(|binding| binding.keys.first()).map(Key::to_string).unwrap_or_default()
    }
}

/// The commands that open a view.
pub fn view_commands() -> impl Iterator<Item = Command> {
    defaults::PANES.iter().map(|&(command, _)| command).filter(|command| matches!(command, Command::Show(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_commands() {
        use KeyContext::*;
        let keymap = Keymap::default();
        for context in [Panes, Picker, QuickEdit, Ports, Prompt, Help] {
            let keys: Vec<Key> = keymap.bindings(context).flat_map(|binding| binding.keys.clone()).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key} is bound twice in {context:?}");
            }
        }
    }

    #[test]
    fn the_manual_lists_every_binding() {
        for (command, keys) in Section::LISTED.into_iter().flat_map(Section::defaults) {
            let keys: Vec<String> = keys.iter().map(|key| format!("`{key}`")).collect();
            let row = format!("| {} | {} |", keys.join(" "), command.description());
            assert!(include_str!("../../../docs/keys.md").contains(&row), "docs/keys.md lacks {row}");
        }
    }
}
