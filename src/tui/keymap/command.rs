//! Every command, declared once, in groups by the part of the screen that carries it out.
//!
//! Each part matches its own group exhaustively, so a new command does not compile until it has been given a meaning.

use crate::tui::views::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Movement),
    General(GeneralCommand),
    Shell(ShellCommand),
    /// Opens a picker.
    Open(List),
    /// Opens a full-screen view, or closes it.
    Show(&'static View),
    Page(PageCommand),
    Pane(PaneCommand),
    Loop(LoopCommand),
    Model(ModelCommand),
    Text(TextCommand),
    Field(FieldCommand),
}

struct Words {
    name: &'static str,
    label: &'static str,
    description: &'static str,
}

/// Declares a group. Each row has the variant, its name in the config file, its label and its description.
macro_rules! commands {
    ($(#[$doc:meta])* $group:ident { $($command:ident $name:literal $label:literal $description:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $group { $($command,)* }

        impl $group {
            fn words(self) -> Words {
                match self { $(Self::$command => Words { name: $name, label: $label, description: $description },)* }
            }
        }
    };
}

commands! {
    /// These move the cursor of whatever has the keyboard.
    Movement {
        Down "down" "down" "Move down",
        Up "up" "up" "Move up",
        PageDown "page-down" "page down" "Move down a page",
        PageUp "page-up" "page up" "Move up a page",
        First "first" "first" "Go to the top",
        Last "last" "last" "Go to the bottom",
        Left "left" "left" "Scroll left",
        Right "right" "right" "Scroll right",
    }
}

commands! {
    /// What these mean depends on what has the keyboard.
    GeneralCommand {
        Choose "choose" "choose" "Choose the selected row",
        Sort "sort" "sort" "Sort the Overview by its next column",
        Accept "accept" "accept" "Accept the text",
        Back "back" "back" "Close, or go back",
        Copy "copy" "copy" "Copy the line, entry, listing or page",
        Reload "reload" "reload" "Read the files again",
        Quit "quit" "quit" "Quit",
    }
}

commands! {
    /// These are the same whatever is being viewed.
    ShellCommand {
        Help "help" "help" "Show the keys",
        ToggleMouse "toggle-mouse" "mouse" "Mouse off (to select text) or on",
        Redraw "redraw" "redraw" "Redraw the screen",
        Suspend "suspend" "suspend" "Suspend",
    }
}

commands! {
    /// What a picker offers.
    List {
        Loops "pick-loop" "loops" "Overview of all loops and functions",
        Cpus "pick-cpu" "arch" "Choose a CPU",
        Files "pick-file" "files" "Choose a file",
        Themes "pick-theme" "theme" "Choose a theme",
        Forms "search" "search" "Search instruction forms",
        Notes "notes" "notes" "List caveats and diagnostics",
        Commands "palette" "commands" "Find a command by name",
    }
}

commands! {
    /// These turn the pages of a full-screen view.
    PageCommand {
        NextPage "next-page" "page" "Show the view's next page",
        PreviousPage "previous-page" "page" "Show the view's previous page",
    }
}

commands! {
    /// These change how the four panes show the loop.
    PaneCommand {
        NextPane "next-pane" "pane" "Focus the next pane",
        PreviousPane "previous-pane" "pane" "Focus the previous pane",
        NextInChain "next-in-chain" "chain" "Next line of the slowest chain",
        ToggleListing "toggle-listing" "machine code" "Micro-ops or machine code",
        ToggleFolding "toggle-folding" "fold" "Fold or unfold source and names",
        Zoom "zoom" "zoom" "Zoom the focused pane in or out",
    }
}

commands! {
    /// These act on the loop as a whole.
    LoopCommand {
        NextLoop "next-loop" "next loop" "Show the next loop",
        PreviousLoop "previous-loop" "previous loop" "Show the previous loop",
        Query "query" "match" "Mark what matches a pattern",
        ToggleSyntax "toggle-syntax" "syntax" "AT&T or Intel syntax",
        WriteRewrite "write-rewrite" "write" "Write the advised or generated kernel",
        NextLevel "next-level" "level" "Put the arrays in the next level",
        SetSize "set-size" "size" "Give the size of the arrays",
        SetElements "set-elements" "elements" "Give the elements per iteration",
        Measure "measure" "bench" "Measure the loop on this host",
        CopyReport "copy-report" "copy report" "Copy the whole report",
    }
}

commands! {
    /// These change the model, or start to.
    ModelCommand {
        EditLatency "edit-latency" "edit" "Edit the latency",
        EditPorts "edit-ports" "ports" "Edit the ports",
        Slower "slower" "slower" "Add a cycle to the latency",
        Faster "faster" "faster" "Take a cycle off the latency",
        Calibrate "calibrate" "calibrate" "Calibrate this form on this host",
        PickPorts "pick-ports" "toggle ports" "Toggle ports in the heatmap",
        TogglePort "toggle-port" "toggle" "Use this port, or stop using it",
        EditModel "edit-model" "yaml" "Edit the entry's text, or create it",
        OpenExternally "open-externally" "$EDITOR" "Open the kernel or model in $EDITOR",
        Save "save" "save" "Save the model",
        Undo "undo" "undo" "Undo",
        Redo "redo" "redo" "Redo",
        DropEdits "drop-edits" "drop edits" "Drop this CPU's edits",
    }
}

commands! {
    /// These belong to the editor of the model's text.
    TextCommand {
        Find "find" "find" "Find text",
        FindNext "find-next" "next" "Go to the next match",
        FindPrevious "find-previous" "previous" "Go to the previous match",
        SelectAll "select-all" "all" "Select all",
        CopySelection "copy-selection" "copy" "Copy the selection, or else quit",
        Cut "cut" "cut" "Cut the selection",
        Paste "paste" "paste" "Paste what was cut or copied",
    }
}

commands! {
    /// These belong to the two fields of a quick edit.
    FieldCommand {
        Keep "keep" "keep" "Keep the edit",
        Revert "revert" "revert" "Revert the edit",
        OtherField "other-field" "latency/ports" "Switch latency and ports",
    }
}

impl Command {
    fn words(self) -> Words {
        match self {
            Self::Move(command) => command.words(),
            Self::General(command) => command.words(),
            Self::Shell(command) => command.words(),
            Self::Open(list) => list.words(),
            Self::Show(view) => Words { name: view.command, label: view.label, description: view.description },
            Self::Page(command) => command.words(),
            Self::Pane(command) => command.words(),
            Self::Loop(command) => command.words(),
            Self::Model(command) => command.words(),
            Self::Text(command) => command.words(),
            Self::Field(command) => command.words(),
        }
    }

    /// What the config file calls it.
    pub fn name(self) -> &'static str {
        self.words().name
    }

    /// A word for the key bar.
    pub fn label(self) -> &'static str {
        self.words().label
    }

    /// A line for the help and the palette.
    pub fn description(self) -> &'static str {
        self.words().description
    }

    /// Whether it has a use on the listing of a raw stream, where there is no loop, no model and no way back.
    pub fn applies_to_streams(self) -> bool {
        match self {
            Self::Move(_) | Self::Shell(_) | Self::Page(_) => true,
            Self::General(command) => !matches!(command, GeneralCommand::Back | GeneralCommand::Sort),
            Self::Open(list) => matches!(list, List::Themes | List::Notes | List::Commands),
            Self::Show(_) | Self::Pane(_) | Self::Loop(_) | Self::Model(_) | Self::Text(_) | Self::Field(_) => false,
        }
    }
}

/// A movement as a distance. Positive is down, or to the right.
#[derive(Clone, Copy)]
pub enum Step {
    Rows(isize),
    Sideways(isize),
}

impl Movement {
    /// `page` is the number of rows in a page.
    pub fn step(self, page: usize) -> Step {
        match self {
            Self::Down => Step::Rows(1),
            Self::Up => Step::Rows(-1),
            Self::PageDown => Step::Rows(page as isize),
            Self::PageUp => Step::Rows(-(page as isize)),
            Self::First => Step::Rows(isize::MIN),
            Self::Last => Step::Rows(isize::MAX),
            Self::Left => Step::Sideways(-1),
            Self::Right => Step::Sideways(1),
        }
    }
}
