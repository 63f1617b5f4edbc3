//! How the screen knows that a result still holds.
//!
//! Kernels and models are large and never change: reading a file again or editing it makes a new one. So comparing two
//! of them by identity is enough, and costs nothing. [`Shared`] does that, and a [`Memo`] keeps a value for as long as
//! its key, made of such handles, stays equal.

use std::ops::Deref;
use std::sync::Arc;

/// One version of something. It equals only its own clones.
pub struct Shared<T>(Arc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> From<&Arc<T>> for Shared<T> {
    fn from(value: &Arc<T>) -> Self {
        Self(value.clone())
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// The value for the last key that was asked for.
pub struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(known, _)| *known != key);
        let (_, value) = self.0.get_or_insert_with(|| (key, make()));
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_kept_for_one_version_and_not_for_an_equal_one() {
        let (first, second) = (Shared::new("text"), Shared::new("text"));
        let mut memo = Memo::default();
        assert_eq!(*memo.get(first.clone(), || 1), 1);
        assert_eq!(*memo.get(first, || 2), 1);
        assert_eq!(*memo.get(second, || 3), 3);
    }
}
