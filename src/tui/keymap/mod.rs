//! Every command, declared once, and the keys bound to it. The help and the key bar are made from these tables.

mod user;

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub use self::user::{bound, rebind};
use super::views::{self, View};

macro_rules! commands {
    ($($command:ident $label:literal $description:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($command,)* Show(&'static View) }

        impl Command {
            /// A word for the key bar.
            pub fn label(self) -> &'static str {
                match self { $(Self::$command => $label,)* Self::Show(view) => view.label }
            }

            pub fn description(self) -> &'static str {
                match self { $(Self::$command => $description,)* Self::Show(view) => view.description }
            }
        }
    };
}

commands! {
    Down "down" "Move down",
    Up "up" "Move up",
    PageDown "page down" "Move down a page",
    PageUp "page up" "Move up a page",
    First "first" "Go to the top",
    Last "last" "Go to the bottom",
    Left "left" "Scroll left",
    Right "right" "Scroll right",
    NextPane "pane" "Focus the next pane",
    PreviousPane "pane" "Focus the previous pane",
    NextInChain "chain" "Next line of the slowest chain",
    NextLoop "next loop" "Show the next loop",
    PreviousLoop "previous loop" "Show the previous loop",
    PickLoop "loops" "Choose a loop",
    PickCpu "arch" "Choose a CPU",
    PickFile "files" "Choose a file",
    PickTheme "theme" "Choose a theme",
    Search "search" "Search instruction forms",
    Query "match" "Mark what matches a pattern",
    WriteRewrite "write" "Write the advised or generated kernel",
    Notes "notes" "List caveats and diagnostics",
    Measure "bench" "Measure the loop on this host",
    EditLatency "edit" "Edit the latency",
    EditPorts "ports" "Edit the ports",
    Slower "slower" "Add a cycle to the latency",
    Faster "faster" "Take a cycle off the latency",
    Calibrate "calibrate" "Calibrate this form on this host",
    PickPorts "toggle ports" "Toggle ports in the heatmap",
    TogglePort "toggle" "Use this port, or stop using it",
    EditModel "yaml" "Edit the entry's text, or create it",
    OpenExternally "$EDITOR" "Open the kernel or model in $EDITOR",
    Save "save" "Save the model",
    Undo "undo" "Undo",
    Redo "redo" "Redo",
    Find "find" "Find text",
    FindNext "next" "Go to the next match",
    FindPrevious "previous" "Go to the previous match",
    SelectAll "all" "Select all",
    CopySelection "copy" "Copy the selection, or else quit",
    Cut "cut" "Cut the selection",
    Paste "paste" "Paste what was cut or copied",
    Accept "accept" "Accept the text",
    DropEdits "drop edits" "Drop this CPU's edits",
    ToggleListing "machine code" "Micro-ops or machine code",
    ToggleFolding "fold" "Fold or unfold source and names",
    Zoom "zoom" "Zoom the focused pane in or out",
    Copy "copy" "Copy the line, entry, listing or page",
    CopyReport "copy report" "Copy the whole report",
    ToggleMouse "mouse" "Mouse off (to select text) or on",
    Palette "commands" "Find a command by name",
    Reload "reload" "Read the files again",
    Back "back" "Close, or go back",
    Help "help" "Show the keys",
    Redraw "redraw" "Redraw the screen",
    Suspend "suspend" "Suspend",
    Quit "quit" "Quit",
    Choose "choose" "Choose the selected row",
    NextPage "page" "Show the view's next page",
    PreviousPage "page" "Show the view's previous page",
    Keep "keep" "Keep the edit",
    Revert "revert" "Revert the edit",
    OtherField "latency/ports" "Switch latency and ports",
}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Panes,
    /// A full-screen view, which has the keys of the panes besides its own.
    View,
    /// The listing of a raw stream, which has those of them that need no loop.
    Stream,
    Picker,
    Edit,
    /// The model's text.
    Text,
    /// The heatmap, with a cursor on one port.
    Ports,
    Prompt,
    Question,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    control: bool,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            KeyCode::Char(letter) if self.control => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::F(number) => write!(f, "F{number}"),
            KeyCode::Char(letter) => write!(f, "{letter}"),
            KeyCode::Up => f.write_str("↑"),
            KeyCode::Down => f.write_str("↓"),
            KeyCode::Left => f.write_str("←"),
            KeyCode::Right => f.write_str("→"),
            KeyCode::PageUp => f.write_str("PgUp"),
            KeyCode::PageDown => f.write_str("PgDn"),
            KeyCode::BackTab => f.write_str("Shift-Tab"),
            code => write!(f, "{code:?}"),
        }
    }
}

const fn key(code: KeyCode) -> Key {
    Key { code, control: false }
}

const fn letter(letter: char) -> Key {
    key(KeyCode::Char(letter))
}

const fn control(letter: char) -> Key {
    Key { code: KeyCode::Char(letter), control: true }
}

pub type Binding = (Command, &'static [Key]);

const EVERYWHERE: &[Binding] =
    &[(Command::Redraw, &[control('l')]), (Command::Suspend, &[control('z')]), (Command::Quit, &[control('c')])];

const PANES: &[Binding] = &[
    (Command::Down, &[key(KeyCode::Down), letter('j')]),
    (Command::Up, &[key(KeyCode::Up), letter('k')]),
    (Command::PageDown, &[key(KeyCode::PageDown), control('d'), control('f')]),
    (Command::PageUp, &[key(KeyCode::PageUp), control('u'), control('b')]),
    (Command::First, &[key(KeyCode::Home), letter('g')]),
    (Command::Last, &[key(KeyCode::End), letter('G')]),
    (Command::Left, &[key(KeyCode::Left), letter('H'), letter('h')]),
    (Command::Right, &[key(KeyCode::Right), letter('L')]),
    (Command::NextPane, &[key(KeyCode::Tab)]),
    (Command::PreviousPane, &[key(KeyCode::BackTab)]),
    (Command::NextInChain, &[letter('c')]),
    (Command::NextLoop, &[letter(']'), letter('n')]),
    (Command::PreviousLoop, &[letter('['), letter('N')]),
    (Command::PickLoop, &[letter('l')]),
    (Command::PickCpu, &[letter('a')]),
    (Command::PickFile, &[letter('f')]),
    (Command::PickTheme, &[control('t')]),
    (Command::Show(&views::advice::VIEW), &[letter('A')]),
    (Command::WriteRewrite, &[letter('W')]),
    (Command::Query, &[letter('Q')]),
    (Command::Show(&views::timeline::VIEW), &[letter('t')]),
    (Command::Show(&views::what_if::VIEW), &[letter('w')]),
    (Command::Show(&views::compare::VIEW), &[letter('C')]),
    (Command::Show(&views::generator::VIEW), &[letter('K')]),
    (Command::Search, &[letter('/')]),
    (Command::Notes, &[letter('d')]),
    (Command::Measure, &[letter('b')]),
    (Command::EditLatency, &[letter('e')]),
    (Command::EditPorts, &[letter('p')]),
    (Command::Slower, &[letter('+'), letter('=')]),
    (Command::Faster, &[letter('-')]),
    (Command::Calibrate, &[letter('B')]),
    (Command::PickPorts, &[letter('P')]),
    (Command::EditModel, &[letter('i')]),
    (Command::OpenExternally, &[letter('o')]),
    (Command::Save, &[control('s')]),
    (Command::Undo, &[letter('u')]),
    (Command::Redo, &[control('r')]),
    (Command::DropEdits, &[letter('U')]),
    (Command::ToggleListing, &[letter('m')]),
    (Command::ToggleFolding, &[letter('z')]),
    (Command::Zoom, &[letter('Z')]),
    (Command::Copy, &[letter('y')]),
    (Command::CopyReport, &[letter('Y')]),
    (Command::ToggleMouse, &[letter('M')]),
    (Command::Palette, &[letter(':'), control('p')]),
    (Command::Reload, &[letter('r')]),
    (Command::Back, &[key(KeyCode::Esc)]),
    (Command::Help, &[letter('?')]),
    (Command::Quit, &[letter('q')]),
];

const WITHOUT_A_LOOP: &[Command] = {
    use Command::*;
    &[
        Down,
        Up,
        PageDown,
        PageUp,
        First,
        Last,
        Left,
        Right,
        PickTheme,
        Notes,
        Copy,
        ToggleMouse,
        Palette,
        Reload,
        Help,
        Quit,
    ]
};

const VIEW: &[Binding] = &[
    (Command::Choose, &[key(KeyCode::Enter)]),
    (Command::NextPage, &[key(KeyCode::Tab)]),
    (Command::PreviousPage, &[key(KeyCode::BackTab)]),
];

const PICKER: &[Binding] = &[
    (Command::Down, &[key(KeyCode::Down), control('n')]),
    (Command::Up, &[key(KeyCode::Up), control('p')]),
    (Command::PageDown, &[key(KeyCode::PageDown)]),
    (Command::PageUp, &[key(KeyCode::PageUp)]),
    (Command::Choose, &[key(KeyCode::Enter)]),
    (Command::Back, &[key(KeyCode::Esc)]),
];

const EDIT: &[Binding] = &[
    (Command::Keep, &[key(KeyCode::Enter)]),
    (Command::Revert, &[key(KeyCode::Esc)]),
    (Command::OtherField, &[key(KeyCode::Tab), key(KeyCode::BackTab)]),
];

/// Ctrl-Z and Ctrl-C mean here what they do in other editors.
const TEXT: &[Binding] = &[
    (Command::Save, &[control('s')]),
    (Command::Undo, &[control('z')]),
    (Command::Redo, &[control('y'), control('r')]),
    (Command::Find, &[control('f')]),
    (Command::FindNext, &[control('n')]),
    (Command::FindPrevious, &[control('p')]),
    (Command::Search, &[control('g')]),
    (Command::SelectAll, &[control('a')]),
    (Command::CopySelection, &[control('c')]),
    (Command::Cut, &[control('x')]),
    (Command::Paste, &[control('v')]),
    (Command::OpenExternally, &[control('o')]),
    (Command::Help, &[key(KeyCode::F(1))]),
    (Command::Back, &[key(KeyCode::Esc)]),
];

const PORTS: &[Binding] = &[
    (Command::TogglePort, &[letter(' ')]),
    (Command::Left, &[key(KeyCode::Left), letter('h')]),
    (Command::Right, &[key(KeyCode::Right), letter('l')]),
    (Command::Down, &[key(KeyCode::Down), letter('j')]),
    (Command::Up, &[key(KeyCode::Up), letter('k')]),
    (Command::Undo, &[letter('u')]),
    (Command::Save, &[control('s')]),
    (Command::Back, &[key(KeyCode::Esc), key(KeyCode::Enter), letter('P'), letter('q')]),
];

const PROMPT: &[Binding] = &[(Command::Accept, &[key(KeyCode::Enter)]), (Command::Back, &[key(KeyCode::Esc)])];

const HELP: &[Binding] = &[
    (Command::Down, &[key(KeyCode::Down), letter('j')]),
    (Command::Up, &[key(KeyCode::Up), letter('k')]),
    (Command::PageDown, &[key(KeyCode::PageDown), letter(' ')]),
    (Command::PageUp, &[key(KeyCode::PageUp)]),
    (Command::Back, &[key(KeyCode::Esc), letter('?'), letter('q'), key(KeyCode::Enter)]),
];

/// The groups of bindings that the help lists, with their headings.
pub const SECTIONS: [(&str, &[Binding]); 8] = [
    ("Panes", PANES),
    ("Views", VIEW),
    ("Lists", PICKER),
    ("Editing", EDIT),
    ("Editor", TEXT),
    ("Heatmap", PORTS),
    ("Prompts", PROMPT),
    ("Everywhere", EVERYWHERE),
];

/// The commands that open a view.
pub fn view_commands() -> impl Iterator<Item = Command> {
    PANES.iter().map(|&(command, _)| command).filter(|command| matches!(command, Command::Show(_)))
}

impl Mode {
    fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        let own = match self {
            Self::Panes => PANES,
            Self::View | Self::Stream => VIEW,
            Self::Picker => PICKER,
            Self::Edit => EDIT,
            Self::Text => TEXT,
            Self::Ports => PORTS,
            Self::Prompt | Self::Question => PROMPT,
            Self::Help => HELP,
        };
        let inherited = if matches!(self, Self::View | Self::Stream) { PANES } else { &[] };
        let applies = move |(command, _): &&Binding| self != Self::Stream || WITHOUT_A_LOOP.contains(command);
        bound(own).iter().chain(bound(inherited).iter().filter(applies)).chain(bound(EVERYWHERE))
    }

    pub fn command(self, event: KeyEvent) -> Option<Command> {
        let pressed = Key { code: event.code, control: event.modifiers.contains(KeyModifiers::CONTROL) };
        self.bindings().find(|(_, keys)| keys.contains(&pressed)).map(|(command, _)| *command)
    }

    pub fn binds(self, command: Command) -> bool {
        self.bindings().any(|(bound, _)| *bound == command)
    }

    /// Each command once, with the keys that lead to it here.
    pub fn reachable(self) -> Vec<(Command, Vec<Key>)> {
        let mut commands: Vec<(Command, Vec<Key>)> = Vec::new();
        for &(command, keys) in self.bindings() {
            let is_free = |key: &Key| commands.iter().all(|(_, taken)| !taken.contains(key));
            let free: Vec<Key> = keys.iter().copied().filter(is_free).collect();
            match commands.iter_mut().find(|(listed, _)| *listed == command) {
                Some((_, listed)) => listed.extend(free),
                None if free.is_empty() && !keys.is_empty() => {}
                None => commands.push((command, free)),
            }
        }
        commands
    }

    /// The first key that is bound to `command`, as hints name it.
    pub fn key_for(self, command: Command) -> String {
        let binding = self.bindings().find(|(bound, _)| *bound == command);
        binding.and_then(|(_, keys)| keys.first()).map(Key::to_string).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_commands() {
        for mode in [Mode::Panes, Mode::Picker, Mode::Edit, Mode::Ports, Mode::Prompt, Mode::Help] {
            let keys: Vec<Key> = mode.bindings().flat_map(|(_, keys)| keys.iter().copied()).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key} is bound twice in {mode:?}");
            }
        }
    }

    #[test]
    fn the_manual_lists_every_binding() {
        for (command, keys) in SECTIONS.iter().flat_map(|(_, bindings)| *bindings) {
            let keys: Vec<String> = keys.iter().map(|key| format!("`{key}`")).collect();
            let row = format!("| {} | {} |", keys.join(" "), command.description());
            assert!(include_str!("../../../docs/keys.md").contains(&row), "docs/keys.md lacks {row}");
        }
    }
}
