//! What a symbol's name says.

/// Whether compilers use such a name for a place inside a function.
pub fn is_local(name: &str, mach_o: bool) -> bool {
    let numbered = name.strip_prefix('L').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    name.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '$'))
        || numbered
        || ["LBB", "Ltmp", "ltmp", "Lloh", "Lfunc_"].iter().any(|start| name.starts_with(start))
        || mach_o && name.starts_with('L')
}

/// Whether a compiler made the label for debug information, so that it changes or goes with `-g`.
pub fn is_debug_label(name: &str) -> bool {
    let stem = name.trim_start_matches('.').trim_end_matches(|c: char| c.is_ascii_digit());
    matches!(stem, "Ltmp" | "Lfunc_begin" | "LVL" | "LBB" | "LBE" | "LBI" | "LFB")
}

pub fn demangle(name: &str, mach_o: bool) -> String {
    let name = if mach_o || name.starts_with("__Z") { name.strip_prefix('_').unwrap_or(name) } else { name };
    // The version of a dynamic symbol, as in `memcpy@@GLIBC_2.14`.
    let name = name.split_once("@@").map_or(name, |(name, _)| name);
    let rust = || {
        let symbol = rustc_demangle::try_demangle(name).ok()?;
        let short = format!("{symbol:#}");
        // Without a hash, the older Rust scheme is just C++'s.
        (name.starts_with("_R") || short != symbol.to_string()).then_some(short)
    };
    let cpp = || cpp_demangle::Symbol::new(name.as_bytes()).ok()?.demangle().ok();
    let is_mangled = name.starts_with("_Z") || name.starts_with("_R");
    is_mangled.then(|| rust().or_else(cpp)).flatten().unwrap_or_else(|| name.to_owned())
}

/// A demangled name without its return type, template arguments and parameters.
pub fn abbreviate(function: &str) -> String {
    // The brackets of `<T as Trait>::f` and `operator<` are part of the name.
    if function.starts_with('<') {
        return function.to_owned();
    }
    let function = function.replace("(anonymous namespace)::", "");
    let mut name = String::new();
    let mut depth = 0_usize;
    for (at, c) in function.char_indices() {
        if depth == 0 && name.ends_with("operator") && !c.is_alphanumeric() && c != '_' {
            let rest = &function[at..];
            let operators = ["()", "<=>", "<<=", "<<", "<=", "<"];
            let bracketed = operators.into_iter().find(|operator| rest.starts_with(operator));
            name += bracketed.or(rest.split(['(', '<']).next()).unwrap_or_default().trim_end();
            break;
        }
        match c {
            '<' => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            '(' => break,
            ' ' => name.clear(),
            _ => name.push(c),
        }
    }
    if name.is_empty() { function } else { name }
}

/// Whether `wanted` names the demangled `function`: whole, or without its parameters, templates or namespaces.
pub fn names_function(wanted: &str, function: &str) -> bool {
    let ends_with_wanted = |name: &str| {
        name.strip_suffix(wanted).is_some_and(|scope| scope.is_empty() || scope.ends_with("::") || scope.ends_with(' '))
    };
    ends_with_wanted(function) || function.match_indices(['(', '<']).any(|(at, _)| ends_with_wanted(&function[..at]))
}

const NEVER_RETURN: &[&str] = &[
    "abort",
    "exit",
    "Exit",
    "quick_exit",
    "pthread_exit",
    "err",
    "errx",
    "longjmp",
    "siglongjmp",
    "longjmp_chk",
    "assert_fail",
    "assert_rtn",
    "stack_chk_fail",
    "chk_fail",
    "fortify_fail",
    "libc_fatal",
    "cxa_throw",
    "cxa_rethrow",
    "cxa_bad_cast",
    "cxa_bad_typeid",
    "cxa_call_unexpected",
    "cxa_throw_bad_array_new_length",
    "clang_call_terminate",
    "Unwind_Resume",
    "ZSt9terminatev",
    "gfortran_runtime_error",
    "gfortran_runtime_error_at",
    "gfortran_os_error",
    "gfortran_os_error_at",
    "gfortran_stop_string",
    "gfortran_stop_numeric",
    "gfortran_error_stop_string",
    "gfortran_error_stop_numeric",
];

/// Parts of the names, mangled or not, of the C++ and Rust libraries' failure paths.
const NEVER_RETURN_PARTS: &[&str] = &[
    "__throw_",
    "__glibcxx_assert_fail",
    "4core9panicking",
    "core::panicking::",
    "unwrap_failed",
    "expect_failed",
    "_index_len_fail",
    "_index_order_fail",
    "slice_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
    "handle_alloc_error",
    "capacity_overflow",
    "7raw_vec12handle_error",
    "raw_vec::handle_error",
];

/// Whether the operand of a call names a library function that is known not to return.
pub fn never_returns(callee: &str) -> bool {
    let mut words = callee.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let inside_function = callee.contains("+0x");
    !inside_function
        && (!callee.contains("::") && words.any(|word| NEVER_RETURN.contains(&word.trim_start_matches('_')))
            || NEVER_RETURN_PARTS.iter().any(|part| callee.contains(part)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn long_names_are_shortened() {
        for (long, short) in [
            ("bool a::operator==<a::M<int, b>>(a::M const&)", "a::operator=="),
            ("a::V<b::S<char>>::operator()(int) const", "a::V::operator()"),
            ("a::operator<<(S&, int)", "a::operator<<"),
            ("a::(anonymous namespace)::operators(int)", "a::operators"),
        ] {
            assert_eq!(super::abbreviate(long), short);
        }
    }
}
