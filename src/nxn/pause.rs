//! The searches are `async` only so that they can stop and go on. Nothing is ever waited for.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Gives the thread back. No more than a few milliseconds of work lie between two of these.
pub async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(once).await;
}

/// Work that is done a step at a time, and may be dropped between any two.
pub struct Work<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Work<'a, T> {
    pub fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(work))
    }

    /// The result, once there is one.
    pub fn step(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}
