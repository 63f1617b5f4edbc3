//! The keys that each command has unless the config file says otherwise. The help lists them in this order.

use crossterm::event::KeyCode;

use super::Command::{self, Field, General, Loop, Model, Move, Open, Page, Pane, Shell, Show, Text};
use super::FieldCommand::*;
use super::GeneralCommand::*;
use super::List;
use super::LoopCommand::*;
use super::ModelCommand::*;
use super::Movement::*;
use super::PageCommand::*;
use super::PaneCommand::*;
use super::ShellCommand::*;
use super::TextCommand::*;
use super::key::{Key, control, key, letter};
use crate::tui::views;

pub type DefaultBinding = (Command, &'static [Key]);

pub const EVERYWHERE: &[DefaultBinding] =
    &[(Shell(Redraw), &[control('l')]), (Shell(Suspend), &[control('z')]), (General(Quit), &[control('c')])];

pub const PANES: &[DefaultBinding] = &[
    (Move(Down), &[key(KeyCode::Down), letter('j')]),
    (Move(Up), &[key(KeyCode::Up), letter('k')]),
    (Move(PageDown), &[key(KeyCode::PageDown), control('d'), control('f')]),
    (Move(PageUp), &[key(KeyCode::PageUp), control('u'), control('b')]),
    (Move(First), &[key(KeyCode::Home), letter('g')]),
    (Move(Last), &[key(KeyCode::End), letter('G')]),
    (Move(Left), &[key(KeyCode::Left), letter('H'), letter('h')]),
    (Move(Right), &[key(KeyCode::Right), letter('L')]),
    (Pane(NextPane), &[key(KeyCode::Tab)]),
    (Pane(PreviousPane), &[key(KeyCode::BackTab)]),
    (Pane(NextInChain), &[letter('c')]),
    (Loop(NextLoop), &[letter(']'), letter('n')]),
    (Loop(PreviousLoop), &[letter('['), letter('N')]),
    (Open(List::Loops), &[letter('l')]),
    (Open(List::Cpus), &[letter('a')]),
    (Open(List::Files), &[letter('f')]),
    (Open(List::Themes), &[control('t')]),
    (Loop(NextLevel), &[letter('D')]),
    (Loop(SetSize), &[letter('S')]),
    (Loop(SetElements), &[letter('E')]),
    (Show(&views::memory::VIEW), &[letter('R')]),
    (Show(&views::advice::VIEW), &[letter('A')]),
    (Loop(WriteRewrite), &[letter('W')]),
    (Loop(Query), &[letter('Q')]),
    (Show(&views::timeline::VIEW), &[letter('t')]),
    (Show(&views::what_if::VIEW), &[letter('w')]),
    (Show(&views::compare::VIEW), &[letter('C')]),
    (Show(&views::generator::VIEW), &[letter('K')]),
    (Open(List::Forms), &[letter('/')]),
    (Open(List::Notes), &[letter('d')]),
    (Loop(Measure), &[letter('b')]),
    (Model(EditLatency), &[letter('e')]),
    (Model(EditPorts), &[letter('p')]),
    (Model(Slower), &[letter('+'), letter('=')]),
    (Model(Faster), &[letter('-')]),
    (Model(Calibrate), &[letter('B')]),
    (Model(PickPorts), &[letter('P')]),
    (Model(EditModel), &[letter('i')]),
    (Model(OpenExternally), &[letter('o')]),
    (Model(Save), &[control('s')]),
    (Model(Undo), &[letter('u')]),
    (Model(Redo), &[control('r')]),
    (Model(DropEdits), &[letter('U')]),
    (Pane(ToggleListing), &[letter('m')]),
    (Loop(ToggleSyntax), &[letter('x')]),
    (Pane(ToggleFolding), &[letter('z')]),
    (Pane(Zoom), &[letter('Z')]),
    (General(Copy), &[letter('y')]),
    (Loop(CopyReport), &[letter('Y')]),
    (Shell(ToggleMouse), &[letter('M')]),
    (Open(List::Commands), &[letter(':'), control('p')]),
    (General(Reload), &[letter('r')]),
    (General(Back), &[key(KeyCode::Esc)]),
    (Shell(Help), &[letter('?')]),
    (General(Quit), &[letter('q')]),
];

/// These lose their default key to a config file that uses it. That is no clash, since the file may be older than they.
pub const YIELDING: &[Command] =
    &[Loop(NextLevel), Loop(SetSize), Loop(SetElements), Show(&views::memory::VIEW), Loop(ToggleSyntax), General(Sort)];

pub const VIEW: &[DefaultBinding] = &[
    (General(Choose), &[key(KeyCode::Enter)]),
    (Page(NextPage), &[key(KeyCode::Tab)]),
    (Page(PreviousPage), &[key(KeyCode::BackTab)]),
];

pub const PICKER: &[DefaultBinding] = &[
    (Move(Down), &[key(KeyCode::Down), control('n')]),
    (Move(Up), &[key(KeyCode::Up), control('p')]),
    (Move(PageDown), &[key(KeyCode::PageDown)]),
    (Move(PageUp), &[key(KeyCode::PageUp)]),
    (General(Choose), &[key(KeyCode::Enter)]),
    (General(Sort), &[key(KeyCode::Tab)]),
    (General(Back), &[key(KeyCode::Esc)]),
];

pub const EDIT: &[DefaultBinding] = &[
    (Field(Keep), &[key(KeyCode::Enter)]),
    (Field(Revert), &[key(KeyCode::Esc)]),
    (Field(OtherField), &[key(KeyCode::Tab), key(KeyCode::BackTab)]),
];

/// Ctrl-Z and Ctrl-C mean here what they do in other editors.
pub const TEXT: &[DefaultBinding] = &[
    (Model(Save), &[control('s')]),
    (Model(Undo), &[control('z')]),
    (Model(Redo), &[control('y'), control('r')]),
    (Text(Find), &[control('f')]),
    (Text(FindNext), &[control('n')]),
    (Text(FindPrevious), &[control('p')]),
    (Open(List::Forms), &[control('g')]),
    (Text(SelectAll), &[control('a')]),
    (Text(CopySelection), &[control('c')]),
    (Text(Cut), &[control('x')]),
    (Text(Paste), &[control('v')]),
    (Model(OpenExternally), &[control('o')]),
    (Shell(Help), &[key(KeyCode::F(1))]),
    (General(Back), &[key(KeyCode::Esc)]),
];

pub const PORTS: &[DefaultBinding] = &[
    (Model(TogglePort), &[letter(' ')]),
    (Move(Left), &[key(KeyCode::Left), letter('h')]),
    (Move(Right), &[key(KeyCode::Right), letter('l')]),
    (Move(Down), &[key(KeyCode::Down), letter('j')]),
    (Move(Up), &[key(KeyCode::Up), letter('k')]),
    (Model(Undo), &[letter('u')]),
    (Model(Save), &[control('s')]),
    (General(Back), &[key(KeyCode::Esc), key(KeyCode::Enter), letter('P'), letter('q')]),
];

pub const PROMPT: &[DefaultBinding] =
    &[(General(Accept), &[key(KeyCode::Enter)]), (General(Back), &[key(KeyCode::Esc)])];

pub const HELP: &[DefaultBinding] = &[
    (Move(Down), &[key(KeyCode::Down), letter('j')]),
    (Move(Up), &[key(KeyCode::Up), letter('k')]),
    (Move(PageDown), &[key(KeyCode::PageDown), letter(' ')]),
    (Move(PageUp), &[key(KeyCode::PageUp)]),
    (General(Back), &[key(KeyCode::Esc), letter('?'), letter('q'), key(KeyCode::Enter)]),
];
