//! Why a command did nothing, and how the footer says so.

use std::fmt::{self, Display, Formatter};

use super::calibrating::CalibrationFailure;
use super::rewriting::NotADropIn;
use crate::diagnostic::Diagnostic;
use crate::input::WriteRefusal;

pub enum CommandError {
    NoModel,
    NoInstruction,
    NoChain,
    NoOtherLoop,
    OneSyntax,
    NoLoopToMeasure,
    NoOtherLevel,
    UnknownCaches,
    /// This text is no level and no size, and what to do instead.
    BadData(String, &'static str),
    BadElements(String),
    NoSourceFile,
    NoRewrite,
    OnlyFlags,
    NoEdits,
    NothingToSave,
    NothingToUndo,
    NothingToRedo,
    /// The editor's text lacks this.
    NotFound(String),
    /// An earlier edit has left the model's text invalid.
    BrokenEdit(Diagnostic),
    /// The model does not allow this edit.
    InvalidEdit(Diagnostic),
    Unreadable(Diagnostic),
    CannotSave {
        path: String,
        cause: WriteRefusal,
    },
    CannotWrite {
        path: String,
        cause: WriteRefusal,
    },
    NotADropIn(NotADropIn),
    CannotCalibrate {
        form: String,
        cause: CalibrationFailure,
    },
    /// Another CPU was chosen while this form was being calibrated.
    CpuChanged {
        form: String,
    },
}

impl Display for CommandError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoModel => f.write_str("There is no model yet."),
            Self::NoInstruction => f.write_str("Only an analysed instruction can be edited."),
            Self::NoChain => f.write_str("Nothing is carried from one iteration to the next."),
            Self::NoOtherLoop => f.write_str("There is no other loop."),
            Self::OneSyntax => f.write_str("This instruction set has only one syntax."),
            Self::NoLoopToMeasure => f.write_str("There is no loop to measure."),
            Self::NoOtherLevel => f.write_str("This model has no `memory_levels` beyond L1."),
            Self::UnknownCaches => {
                f.write_str("Cannot measure sizes, since the system does not tell those of its caches.")
            }
            Self::BadData(text, advice) => write!(f, "`{text}`: {advice}."),
            Self::BadElements(text) => write!(f, "`{text}` is no number of elements; write a whole number above 0."),
            Self::NoSourceFile => f.write_str("This loop has no source file to open."),
            Self::OnlyFlags => f.write_str("This advice has no file to write: add its flags to your build."),
            Self::NoRewrite => f.write_str("There is no rewrite to write."),
            Self::NoEdits => f.write_str("There are no edits to drop."),
            Self::NothingToSave => f.write_str("There is nothing to save."),
            Self::NothingToUndo => f.write_str("There is nothing to undo."),
            Self::NothingToRedo => f.write_str("There is nothing to redo."),
            Self::NotFound(text) => write!(f, "`{text}` is not in this file."),
            Self::BrokenEdit(error) => write!(f, "First fix or undo this: {error}"),
            Self::InvalidEdit(error) => f.write_str(&error.message),
            Self::Unreadable(error) => error.fmt(f),
            Self::CannotSave { path, cause } => write!(f, "Cannot save {path}: {cause}. The edits are still here."),
            Self::CannotWrite { path, cause } => write!(f, "Cannot write {path}: {cause}."),
            Self::NotADropIn(reasons) => write!(f, "This is {reasons}."),
            Self::CannotCalibrate { form, cause } => write!(f, "Cannot calibrate {form}: {cause}."),
            Self::CpuChanged { form } => {
                write!(f, "Dropped the figures for {form}, since the CPU on screen has changed.")
            }
        }
    }
}
