//! The child's memory: regions at fixed addresses with nothing mapped around them, and a way back for results.

use std::marker::PhantomData;
use std::{io, ptr};

pub const PAGE_BYTES: u64 = 4096;

/// Memory that exists only in the child.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    /// The start of a page.
    pub address: u64,
    pub bytes: &'a [u8],
    /// Code can be run and read; data can be read and written.
    pub is_code: bool,
    /// The room after `bytes`. It takes memory only where it is touched, in huge pages if the system gives them.
    pub spare_bytes: usize,
}

impl Placed<'_> {
    /// Maps the memory and fills it. This is safe to call between `fork` and `exit`.
    pub fn map(&self) -> io::Result<()> {
        let length = (self.bytes.len() + self.spare_bytes).max(1);
        // Without `MAP_FIXED` the address is a wish, granted if it is free, so nothing of ours is replaced.
        let start = map(self.address, length, libc::MAP_PRIVATE | libc::MAP_NORESERVE)?;
        if start as u64 != self.address {
            return Err(io::Error::from_raw_os_error(libc::EEXIST));
        }
        // SAFETY: the mapping is new, writable and long enough.
        unsafe {
            #[cfg(target_os = "linux")]
            if self.spare_bytes > 0 {
                // A parent may have turned huge pages off for this process. If either call fails, pages stay small.
                let off: libc::c_long = 0;
                libc::prctl(libc::PR_SET_THP_DISABLE, off, off, off, off);
                libc::madvise(start, length, libc::MADV_HUGEPAGE);
            }
            ptr::copy_nonoverlapping(self.bytes.as_ptr(), start.cast(), self.bytes.len());
            if self.is_code && libc::mprotect(start, length, libc::PROT_READ | libc::PROT_EXEC) < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    }
}

/// Values in memory that a forked child shares with us, so that we see its changes.
pub struct Shared<T: Copy> {
    start: *mut libc::c_void,
    count: usize,
    values: PhantomData<T>,
}

impl<T: Copy> Shared<T> {
    pub fn new(values: &[T]) -> io::Result<Self> {
        let start = map(0, size_of_val(values).max(1), libc::MAP_SHARED)?;
        // SAFETY: the mapping is new, writable, aligned to a page and long enough.
        unsafe { ptr::copy_nonoverlapping(values.as_ptr(), start.cast(), values.len()) };
        Ok(Self { start, count: values.len(), values: PhantomData })
    }

    pub fn as_ptr(&self) -> *mut [T] {
        ptr::slice_from_raw_parts_mut(self.start.cast(), self.count)
    }

    /// Call this only once the child has ended.
    pub fn values(&self) -> &[T] {
        // SAFETY: `new` initialised them, and they live as long as `self`.
        unsafe { &*self.as_ptr() }
    }
}

impl<T: Copy> Drop for Shared<T> {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `new` made, and no borrow of it remains.
        unsafe { libc::munmap(self.start, size_of_val(self.values()).max(1)) };
    }
}

fn map(wish: u64, length: usize, sharing: libc::c_int) -> io::Result<*mut libc::c_void> {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    // SAFETY: a new anonymous mapping touches no existing memory.
    let start = unsafe { libc::mmap(wish as *mut _, length, access, sharing | libc::MAP_ANONYMOUS, -1, 0) };
    if start == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(start) }
}
