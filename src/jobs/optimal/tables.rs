//! A thread's tables, which it builds, loads and copies out.

use super::{Answer, Shared};
use crate::{Deadline, Job, Phase, Progress, Step, texts};
use puzzle::{Code, Error};
use serde::Serialize;
use solve::optimal::{Builder, Loader, Memory, Table, TableError, TableSize};
use std::rc::Rc;
use std::sync::Arc;
use ts_rs::TS;

pub type Allocate = fn(TableSize) -> Result<Arc<dyn Memory>, TableError>;

#[derive(Default)]
enum Contents {
    #[default]
    Nothing,
    Building(TableSize, Box<Builder>),
    Loading(Box<Loader>),
    Ready(Box<Table>),
}

pub struct Tables {
    allocate: Allocate,
    /// It serves quick proofs until a larger one is ready.
    small: Contents,
    larger: Contents,
    /// The largest table that was ever begun here. WebAssembly never gives memory back.
    largest: Option<TableSize>,
}

/// A table, and how a thread stands to it.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "TableDescription")]
pub struct Description {
    megabytes: u32,
    chunks: usize,
    /// It has a place of its own, so it can be supplied while a larger one is.
    small: bool,
    /// The megabytes of the table that is ready, or 0.
    held: u32,
    /// That table is of an earlier format.
    outdated: bool,
    /// The thread has taken more memory than that table needs.
    oversized: bool,
    /// The thread has taken much memory that the table could not use again.
    outgrown: bool,
}

impl Tables {
    pub fn new(allocate: Allocate) -> Self {
        Self { allocate, small: Contents::Nothing, larger: Contents::Nothing, largest: None }
    }

    pub fn ready(&self) -> Option<&Table> {
        match (&self.larger, &self.small) {
            (Contents::Ready(table), _) | (_, Contents::Ready(table)) => Some(table),
            _ => None,
        }
    }

    fn place(&mut self, size: TableSize) -> &mut Contents {
        if size == TableSize::Small { &mut self.small } else { &mut self.larger }
    }

    fn put(&mut self, table: Table) {
        self.small = Contents::Nothing;
        let place = self.place(table.size());
        *place = Contents::Ready(Box::new(table));
    }

    /// Works towards a table at least as large as `size`, and in place of an outdated one. There is
    /// progress until it is ready.
    pub fn build(
        &mut self,
        size: TableSize,
        deadline: &Deadline,
    ) -> Result<Option<Progress>, Error> {
        let will_do = |it: &Table| it.size() > size || (it.size() == size && !it.is_outdated());
        if self.ready().is_some_and(will_do) {
            return Ok(None);
        }
        let mut builder = match std::mem::take(self.place(size)) {
            Contents::Building(begun, builder) if begun == size => builder,
            other => Box::new(Builder::new(size, self.replace(other, size).map_err(table_failed)?)),
        };
        while !builder.step() {
            if deadline.has_passed() {
                let fraction = Some(builder.fraction());
                *self.place(size) = Contents::Building(size, builder);
                return Ok(Some(Progress {
                    phase: Phase::Tables,
                    fraction,
                    ..Progress::default()
                }));
            }
        }
        self.put(builder.finish().map_err(table_failed)?);
        Ok(None)
    }

    pub fn describe(&self, size: TableSize) -> Description {
        Description {
            megabytes: size.megabytes(),
            chunks: size.chunks(),
            small: size == TableSize::Small,
            held: self.ready().map_or(0, |table| table.size().megabytes()),
            outdated: self.ready().is_some_and(Table::is_outdated),
            oversized: self.largest > Some(size),
            outgrown: self.largest.is_some_and(|old| TableSize::Small < old && old < size),
        }
    }

    pub fn chunk(&self, size: TableSize, index: usize) -> Option<Vec<u8>> {
        self.ready().filter(|table| table.size() == size)?.chunk(index)
    }

    pub fn load(&mut self, size: TableSize, index: usize, chunk: &[u8]) -> Result<(), TableError> {
        if self.ready().is_some_and(|table| table.size() > size) {
            return Ok(());
        }
        let mut loader = match std::mem::take(self.place(size)) {
            Contents::Loading(loader) if index > 0 => loader,
            other => Box::new(Loader::new(size, self.replace(other, size)?)),
        };
        if loader.add(chunk)? {
            self.put(loader.finish()?);
        } else {
            *self.place(size) = Contents::Loading(loader);
        }
        Ok(())
    }

    fn replace(&mut self, old: Contents, size: TableSize) -> Result<Arc<dyn Memory>, TableError> {
        drop(old);
        self.largest = self.largest.max(Some(size));
        (self.allocate)(size)
    }
}

/// The largest table of at most `megabytes`.
pub fn table_within(megabytes: u32) -> Result<TableSize, Error> {
    let least = TableSize::Small.megabytes() as usize;
    TableSize::fitting(megabytes).ok_or_else(|| Error::bad_option(texts::table_too_small(least)))
}

pub fn table_failed(error: TableError) -> Error {
    match error {
        TableError::Memory(size) => {
            Error::new(Code::OutOfMemory, texts::no_memory_for_table(size.megabytes() as usize))
        }
        TableError::Damaged => Error::bad_option(texts::table_damaged()),
    }
}

pub fn build(size: TableSize, shared: Rc<Shared>) -> Box<dyn Job> {
    Box::new(move |deadline: &Deadline| {
        Ok(match shared.tables.borrow_mut().build(size, deadline)? {
            None => Step::Done(Answer::Nothing.into()),
            progress => Step::Working(progress),
        })
    })
}
