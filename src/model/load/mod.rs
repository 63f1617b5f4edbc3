//! From the texts of model files to a `Model`.
//!
//! A model is a chain of files, each of which lies on the one below it. `extends` may list several. `--model mine.yml` may load these:
//!
//! ```text
//! layer 4   mine.yml             extends: zen4     the user's overlay
//! layer 3   zen4.yml                               measured corrections
//! layer 2   shared/zen-19h.yml                     what Zen 3 and Zen 4 have in common
//! layer 1   shared/zen.yml                         what all Zen cores have in common
//! layer 0   derived/zen4.yml                       the base: every form, from LLVM
//! ```
//!
//! Loading takes two steps, since an entry names ports, and a higher file may add or drop some.
//!
//! 1. Each file starts as `Unresolved`: only its top-level keys are read. They say what it extends. `chain` merges
//!    them from the base upwards: a map key by key, anything else as a whole, and `~` unsets.
//! 2. With the ports known, each file becomes a `Layer`, which finds its entries by name. Entries are not merged:
//!    `cost::lookup` goes down the layers for each instruction.
//!
//! A base has thousands of entries, of which a loop needs a few. So a layer reads as few as it can:
//!
//! | File | Its entries are read |
//! |---|---|
//! | Bundled | When first used, from the form that the build script compiled |
//! | The user's | At once and in parallel, so that no error is found late |
//! | The user's, large and seen before | When first used, since `layer::cache` remembers their names and faults |
//! | Being typed | Only around the change (`layer::reparse`) |
//! | With anchors, or not a block list | With the whole document |

pub(super) mod chain;
pub(super) mod layer;
pub(super) mod unresolved;
