//! The options that compilers have for only some instruction sets.

pub struct CompilerOptions {
    /// What GCC and Clang take before a CPU's name, to use its instructions and tune for it.
    pub cpu: &'static str,
    pub wide_vectors: Option<WideVectors>,
    /// What they take before the length of scalable vectors, in bits.
    pub vector_length: Option<&'static str>,
    /// Vector arithmetic takes denormals for zero, so compilers use it only if they are allowed to.
    pub vectors_flush_denormals: bool,
}

/// Vectors that compilers often avoid unless they are asked for them.
pub struct WideVectors {
    pub extension: &'static str,
    pub cc: &'static str,
    pub rustc: &'static str,
}
