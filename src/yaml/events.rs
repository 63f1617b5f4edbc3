//! A safe view of libyaml's events, which carry the positions that serde_yaml drops.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

use super::positions::{Kind, Node, Position};
use crate::diagnostic::Diagnostic;
use crate::units::{Line, Name};

pub enum Event {
    /// A scalar, an alias, or the start of a list or a map, whose children follow.
    Start(Node),
    /// The end of the innermost list or map, or of the document.
    End { byte: usize },
}

pub struct Events<'text> {
    /// It points to itself, so it must not move.
    parser: Box<MaybeUninit<unsafe_libyaml::yaml_parser_t>>,
    text: PhantomData<&'text str>,
    /// Where the text has Unicode's line separators. libyaml counts them as line ends, and editors do not.
    separators: Vec<usize>,
}

impl<'text> Events<'text> {
    pub fn new(text: &'text str) -> Self {
        let mut parser = Box::new(MaybeUninit::uninit());
        // SAFETY: The parser is initialised before its other uses, and `'text` keeps its input alive.
        unsafe {
            assert!(unsafe_libyaml::yaml_parser_initialize(parser.as_mut_ptr()).ok);
            unsafe_libyaml::yaml_parser_set_encoding(parser.as_mut_ptr(), unsafe_libyaml::YAML_UTF8_ENCODING);
            unsafe_libyaml::yaml_parser_set_input_string(parser.as_mut_ptr(), text.as_ptr(), text.len() as u64);
        }
        let mut separators = Vec::new();
        if !text.is_ascii() {
            separators.extend(text.match_indices(['\u{85}', '\u{2028}', '\u{2029}']).map(|(byte, _)| byte));
        }
        Self { parser, text: PhantomData, separators }
    }

    pub fn next(&mut self) -> Result<Event, Diagnostic> {
        loop {
            let mut raw = MaybeUninit::uninit();
            // SAFETY: The parser is initialised. If it succeeds it has filled the event, which is freed after its use.
            let event = unsafe {
                if unsafe_libyaml::yaml_parser_parse(self.parser.as_mut_ptr(), raw.as_mut_ptr()).fail {
                    return Err(self.error());
                }
                let event = convert(raw.assume_init_ref(), &self.separators);
                unsafe_libyaml::yaml_event_delete(raw.as_mut_ptr());
                event
            };
            if let Some(event) = event {
                return Ok(event);
            }
        }
    }

    fn error(&self) -> Diagnostic {
        // SAFETY: The parser is initialised.
        let parser = unsafe { self.parser.assume_init_ref() };
        let mut problem = "the parser failed".into();
        if !parser.problem.is_null() {
            // SAFETY: libyaml describes a problem with a static C string.
            problem = unsafe { CStr::from_ptr(parser.problem.cast()) }.to_string_lossy();
        }
        position(parser.problem_mark, &self.separators).place(Diagnostic::error(format!("invalid YAML: {problem}")))
    }
}

impl Drop for Events<'_> {
    fn drop(&mut self) {
        // SAFETY: The parser is initialised, and is not used again.
        unsafe { unsafe_libyaml::yaml_parser_delete(self.parser.as_mut_ptr()) }
    }
}

fn position(mark: unsafe_libyaml::yaml_mark_t, separators: &[usize]) -> Position {
    let miscounted = separators.partition_point(|&byte| byte < mark.index as usize);
    Position { line: Line::from_index((mark.line as usize).saturating_sub(miscounted)), column: mark.column as u32 + 1 }
}

/// Returns `None` for the events that only open the stream or the document.
///
/// # Safety
/// The parser must have filled `event`, so that its type tells which field of its data is valid.
unsafe fn convert(event: &unsafe_libyaml::yaml_event_t, separators: &[usize]) -> Option<Event> {
    let bytes = event.start_mark.index as usize..event.end_mark.index as usize;
    // SAFETY: Each arm reads the field that belongs to its type.
    let kind = unsafe {
        match event.type_ {
            unsafe_libyaml::YAML_STREAM_START_EVENT | unsafe_libyaml::YAML_DOCUMENT_START_EVENT => return None,
            unsafe_libyaml::YAML_ALIAS_EVENT => Kind::Alias,
            unsafe_libyaml::YAML_SCALAR_EVENT => {
                let text = std::slice::from_raw_parts(event.data.scalar.value, event.data.scalar.length as usize);
                Kind::Scalar(Name::from_utf8_lossy(text))
            }
            unsafe_libyaml::YAML_SEQUENCE_START_EVENT => {
                Kind::List { flow: event.data.sequence_start.style == unsafe_libyaml::YAML_FLOW_SEQUENCE_STYLE }
            }
            unsafe_libyaml::YAML_MAPPING_START_EVENT => {
                Kind::Map { flow: event.data.mapping_start.style == unsafe_libyaml::YAML_FLOW_MAPPING_STYLE }
            }
            _ => return Some(Event::End { byte: bytes.end }),
        }
    };
    Some(Event::Start(Node { kind, bytes, position: position(event.start_mark, separators), children: Vec::new() }))
}
