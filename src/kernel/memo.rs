//! Room for what a later layer works out about code that several loops share.

use std::any::Any;
use std::fmt;
use std::sync::OnceLock;

/// Holds one result, of a type that this layer need not know.
#[derive(Default)]
pub struct Memo(OnceLock<Box<dyn Any + Send + Sync>>);

impl Memo {
    /// Computes the result when first asked. Every call must ask for the same type.
    pub fn get_or_init<T: Any + Send + Sync>(&self, compute: impl FnOnce() -> T) -> &T {
        let kept = self.0.get_or_init(|| Box::new(compute()));
        kept.downcast_ref().expect("a memo holds one type")
    }
}

impl fmt::Debug for Memo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memo").finish_non_exhaustive()
    }
}
