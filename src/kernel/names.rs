//! From the name that a person gives a function to the symbols that compilers make of it.
//!
//! | Symbol | Named by |
//! |---|---|
//! | `triad.constprop.0`, `triad._omp_fn.1`, `triad.cold` | `triad` |
//! | `_ZN2la3VecIdE3dotEv` | `dot`, `Vec::dot`, `la::Vec<double>::dot()` |
//! | Rust's `<la::Vec<T> as core::ops::Mul>::mul::{{closure}}` | `mul`, `Vec::mul` |
//! | Fortran's `__la_MOD_triad`, `la_mp_triad_`, `_QMlaPtriad` | `triad`, `TRIAD`, `la::triad` |

use rayon::prelude::*;

use super::symbols::{abbreviate, demangle, names_function};

/// How many names are offered after a mistyped one.
const NEAREST: usize = 8;
/// Longer names are compared by their start, since the time grows with the product of the lengths.
const COMPARED_BYTES: usize = 100;

/// The words that compilers put after a function's name and a dot, for a copy or a part of it.
const CLONE_WORDS: &[&str] = &[
    "DIR",
    "__uniq",
    "_omp_cpyfn",
    "_omp_fn",
    "_loopfn",
    "argelim",
    "argprom",
    "clone",
    "cold",
    "constprop",
    "default",
    "extracted",
    "isra",
    "llvm",
    "localalias",
    "lto_priv",
    "omp_outlined",
    "omp_outlined_debug__",
    "part",
    "simdclone",
    "specialized",
];
/// The starts of those that name the target of a copy, as in `triad.avx2`.
const TARGET_WORDS: &[&str] = &["_M", "arch_", "avx", "sse"];

/// How well a name fits a symbol. Only the symbols that fit best are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The symbol may be Fortran's spelling of the name.
    Fortran,
    /// The symbol is the function, or a copy or part of it.
    Exact,
}

pub fn fit(wanted: &str, symbol: &str, mach_o: bool) -> Option<Fit> {
    if symbol == wanted {
        return Some(Fit::Exact);
    }
    let whole = demangle(symbol, mach_o);
    let original = demangle(without_clone_suffix(symbol), mach_o);
    let path = wanted.strip_prefix("crate::").unwrap_or(wanted);
    if names_function(wanted, &whole)
        || abbreviate(&whole) == wanted
        || without_clone_suffix(symbol) == wanted
        || names_function(wanted, &original)
        || names_function(path, &plain_path(&original))
    {
        return Some(Fit::Exact);
    }
    names_function(&wanted.to_lowercase(), &fortran_path(&original)?).then_some(Fit::Fortran)
}

/// Those of `fitting` that fit best.
pub fn best<T>(fitting: Vec<(Fit, T)>) -> Vec<T> {
    let best = fitting.iter().map(|(fit, _)| *fit).max();
    fitting.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, found)| found).collect()
}

/// Whether the symbol is for the rarely run code that a compiler moved out of a function.
pub fn is_cold_part(symbol: &str) -> bool {
    symbol.split('.').skip(1).any(|word| word.trim_end_matches(']') == "cold")
}

pub fn without_clone_suffix(symbol: &str) -> &str {
    for (at, _) in symbol.match_indices('.') {
        let (name, suffix) = (&symbol[..at], &symbol[at + 1..]);
        let word = suffix.split(['.', ']']).next().unwrap_or_default();
        let is_clone = CLONE_WORDS.contains(&word)
            || TARGET_WORDS.iter().any(|start| word.starts_with(start))
            || word.parse::<u64>().is_ok()
            || suffix.starts_with(".omp_par");
        // Rust's older mangling writes `::` as two dots.
        if is_clone && !name.is_empty() && !name.ends_with('.') {
            return name.trim_end_matches(" [clone ");
        }
    }
    symbol
}

/// A demangled name as a path of plain words, without types, traits and closures.
fn plain_path(function: &str) -> String {
    let mut path = String::new();
    // Rust's `<Type as Trait>::method` keeps the type.
    let mut rest = function.trim_start_matches(['<', '&']).trim_start_matches("mut ");
    if rest.len() == function.len() {
        path = abbreviate(function);
    } else {
        path.extend(rest.split(['<', '>', ' ']).next());
        rest = rest.rsplit_once(">::").map_or("", |(before, method)| match method.strip_prefix('<') {
            Some(_) => before.rsplit("::").next().unwrap_or_default(),
            None => method,
        });
        path = format!("{path}::{}", abbreviate(rest));
    }
    let words = path.split("::").filter(|word| !word.is_empty() && !word.starts_with('{'));
    words.map(|word| word.split("[abi:").next().unwrap_or(word)).collect::<Vec<_>>().join("::")
}

/// `module::procedure` in lower case, if a Fortran compiler may have made the symbol.
fn fortran_path(symbol: &str) -> Option<String> {
    if !symbol.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return None;
    }
    // flang starts each part with a capital, and the names themselves are in lower case.
    if let Some(parts) = symbol.strip_prefix("_Q") {
        let parts: Vec<&str> = parts.split(char::is_uppercase).filter(|part| !part.is_empty()).collect();
        return Some(parts.join("::"));
    }
    // This is gfortran's form for a module. The others are Intel's, and the usual one for an external procedure.
    let path = match symbol.strip_prefix("__") {
        Some(rest) if rest.contains("_MOD_") => rest.replace("_MOD_", "::"),
        _ => symbol.trim_end_matches('_').replace("_mp_", "::").replace("_IP_", "::"),
    };
    Some(path.to_lowercase())
}

/// Those of `names`, which are demangled, that `wanted` may be a slip for or a part of, the likeliest first.
pub fn nearest(wanted: &str, names: &[String]) -> Box<[String]> {
    let cut = |name: &str| name[..name.floor_char_boundary(COMPARED_BYTES)].to_lowercase();
    let wanted = cut(&abbreviate(wanted));
    let slips = (wanted.len() / 3).clamp(1, 4);
    let distance = |name: &String| {
        let original = plain_path(without_clone_suffix(name));
        let path = fortran_path(&original).unwrap_or(original);
        let scopes = wanted.matches("::").count();
        let tail = path.rmatch_indices("::").nth(scopes).map_or(&path[..], |(at, _)| &path[at + 2..]);
        let edits = [tail, name].map(|it| strsim::osa_distance(&cut(it), &wanted)).into_iter().min()?;
        let is_part = wanted.len() > 2 && path.to_lowercase().contains(&wanted);
        (edits <= slips || is_part).then_some(edits)
    };
    let mut near: Vec<(usize, &String)> = names.par_iter().filter_map(|name| Some((distance(name)?, name))).collect();
    near.sort();
    near.dedup();
    near.into_iter().take(NEAREST).map(|(_, name)| name.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_name_fits_what_compilers_make_of_it() {
        let mul = "_ZN58_$LT$la..Vec$LT$T$GT$$u20$as$u20$core..ops..arith..Mul$GT$3mul17h0123456789abcdefE";
        for (wanted, symbol) in [
            ("f", "f.constprop.0.isra.0"),
            ("f", "f.llvm.123"),
            ("f", "f.lto_priv.0"),
            ("f", "f._omp_fn.0"),
            ("f", "_Z1fi.omp_outlined"),
            ("f", "f(int) [clone .part.0]"),
            ("Vec::dot", "_ZN2la3VecIdE3dotEv.cold"),
            ("name", "_Z4nameB5cxx11v"),
            ("Vec::mul", mul),
            ("crate::norm", "_ZN2la4norm28_$u7b$$u7b$closure$u7d$$u7d$17h0123456789abcdefE.llvm.77"),
        ] {
            assert_eq!(fit(wanted, symbol, false), Some(Fit::Exact), "{symbol}");
        }
        for symbol in
            ["triad_", "TRIAD", "__la_MOD_triad._omp_fn.0", "la_mp_triad_", "_QPtriad..omp_par", "_QMlaPtriad"]
        {
            assert_eq!(fit("Triad", symbol, false), Some(Fit::Fortran), "{symbol}");
        }
        for (wanted, symbol) in
            [("main", "main.sum"), ("triad", "my_triad_"), ("la", "__la_MOD_triad"), ("f", "f2.cold")]
        {
            assert_eq!(fit(wanted, symbol, false), None, "{symbol}");
        }
    }

    #[test]
    fn the_nearest_names_are_slips_and_then_longer_names() {
        let names = ["main", "dav1d_solver_neon", "la::solve(int)", "__m_MOD_solver"].map(String::from);
        assert_eq!(*nearest("solver", &names), ["__m_MOD_solver", "la::solve(int)", "dav1d_solver_neon"]);
        assert!(nearest("quux", &names).is_empty());
    }
}
