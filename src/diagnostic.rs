//! A problem in the user's input, with its position.

use std::fmt;

use serde::Serialize;

use crate::units::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// Set where the problem lies in another file than the one being read, such as a model's parent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// `None` when the whole file is meant.
    pub line: Option<Line>,
    /// In characters, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    pub severity: Severity,
    pub message: String,
    /// A compiler's own quotation of the place.
    #[serde(skip)]
    pub excerpt: Vec<String>,
    /// For a name that finds nothing, those that may have been meant, the likeliest first.
    #[serde(skip)]
    pub nearest: Box<[String]>,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        let (message, excerpt) = (message.into(), Vec::new());
        Self {
            file: None,
            line: None,
            column: None,
            severity: Severity::Error,
            message,
            excerpt,
            nearest: Box::default(),
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn in_file(self, file: impl Into<String>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    pub fn on_line(self, line: Line) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn at_column(self, column: u32) -> Self {
        Self { column: Some(column), ..self }
    }

    /// The same diagnostic, placed in `file` unless it names one already.
    pub fn or_in_file(&self, file: &str) -> Self {
        Self { file: self.file.clone().or_else(|| Some(file.to_owned())), ..self.clone() }
    }
}

/// `file:line:column: severity: message`, as compilers print it and editors parse it.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = [self.file.clone(), self.line.map(|n| n.to_string()), self.column.map(|n| n.to_string())];
        let position = position.into_iter().flatten().collect::<Vec<_>>().join(":");
        if !position.is_empty() {
            write!(f, "{position}: ")?;
        }
        let severity = match self.severity {
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        write!(f, "{severity}: {}", self.message)
    }
}

impl std::error::Error for Diagnostic {}
