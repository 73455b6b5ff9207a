//! A table that is filled a little at a time, while the search does without it.

use std::sync::{Mutex, OnceLock};

/// Does a little work, and hands the table over when it is full.
type Work<T> = Box<dyn FnMut() -> Option<T> + Send>;

pub struct Gradual<T> {
    full: OnceLock<T>,
    work: Mutex<Option<Work<T>>>,
}

impl<T: Send + 'static> Gradual<T> {
    /// `fill` does a little, and says whether the table is now full. Until its first call there is no table.
    pub fn new(start: fn() -> T, mut fill: impl FnMut(&mut T) -> bool + Send + 'static) -> Self {
        let mut table = None;
        let work = move || if fill(table.get_or_insert_with(start)) { table.take() } else { None };
        Self { full: OnceLock::new(), work: Mutex::new(Some(Box::new(work))) }
    }

    #[inline]
    pub fn get(&self) -> Option<&T> {
        self.full.get()
    }

    /// Does a little of the work, unless another thread is at it. Says whether there was any left.
    pub fn fill_a_little(&self) -> bool {
        let Ok(mut work) = self.work.try_lock() else { return true };
        let Some(step) = work.as_mut() else { return false };
        if let Some(table) = step() {
            self.full.get_or_init(|| table);
            *work = None;
        }
        true
    }
}
