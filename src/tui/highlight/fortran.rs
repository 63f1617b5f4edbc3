//! A grammar for single lines of Fortran, which syntect does not come with.

use syntect::parsing::syntax_definition::{Context, MatchOperation, MatchPattern, Pattern};
use syntect::parsing::{Scope, SyntaxDefinition, SyntaxSet, SyntaxSetBuilder};

pub const EXTENSION: &str = "f90";

const PATTERNS: [(&str, &str); 6] = [
    ("comment", r"!.*"),
    ("string", r#"'[^']*'|"[^"]*""#),
    ("constant", r"(?i)\b\d+(\.\d*)?([ed][-+]?\d+)?(_\w+)?|\.(true|false)\."),
    ("keyword.operator", r"(?i)\.[a-z]+\.|[-+*/=<>%&]"),
    (
        "keyword",
        r"(?i)\b(call|case|concurrent|continue|cycle|(end)?(do|if|where)|else(if)?|end|exit|forall|function|go ?to|return|select|subroutine|then|while)\b",
    ),
    ("storage", r"(?i)\b(character|complex|double precision|integer|logical|real)\b"),
];

pub fn grammar() -> SyntaxSet {
    let pattern = |&(scope, expression): &(&str, &str)| {
        let scopes = Scope::new(scope).into_iter().collect();
        Pattern::Match(MatchPattern::new(false, expression.into(), scopes, None, MatchOperation::None, None))
    };
    let context = Context { patterns: PATTERNS.iter().map(pattern).collect(), ..Context::new(false) };
    let mut builder = SyntaxSetBuilder::new();
    builder.add(SyntaxDefinition {
        name: "Fortran".into(),
        file_extensions: vec![EXTENSION.into()],
        scope: Scope::default(),
        first_line_match: None,
        hidden: false,
        variables: Default::default(),
        // The parser starts in the context of this name.
        contexts: [("__start".into(), context)].into(),
    });
    builder.build()
}
