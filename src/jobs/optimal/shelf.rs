//! A thread's table, and the calls that build it, load it and copy it out.

use super::{Bytes, Reply, bytes, number, table_size};
use crate::{Answer, Code, Failure, Job, Options, Progress, Slice, Step, Tables};
use serde::Serialize;
use solve::optimal::{Builder, Loader, Table, TableError, TableSize};

#[derive(Default)]
enum Contents {
    #[default]
    Nothing,
    Building(TableSize, Box<Builder>),
    Loading(Box<Loader>),
    Ready(Box<Table>),
}

#[derive(Default)]
pub struct Shelf {
    /// It serves quick proofs until a larger one is ready.
    small: Contents,
    larger: Contents,
    /// The largest table that was ever begun here. WebAssembly never gives memory back.
    largest: Option<TableSize>,
}

/// How the shelf stands to the table that `tableMB` allows.
#[derive(Clone, Debug, Serialize)]
pub struct Description {
    megabytes: u32,
    chunks: usize,
    /// It has a place of its own, so it can be supplied while a larger one is.
    small: bool,
    /// The megabytes of the table that is ready, or 0.
    held: u32,
    /// The thread has taken more memory than that table needs.
    oversized: bool,
    /// The thread has taken much memory that the table could not use again.
    outgrown: bool,
}

impl From<TableError> for Failure {
    fn from(error: TableError) -> Self {
        let code = match error {
            TableError::Memory(_) => Code::OutOfMemory,
            TableError::Damaged => Code::BadOption,
        };
        Self::new(code, error.to_string())
    }
}

impl Shelf {
    pub fn table(&self) -> Option<&Table> {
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

    /// Works towards a table at least as large as `size`. There is progress until it is ready.
    pub fn build(&mut self, size: TableSize, slice: &Slice) -> Result<Option<Progress>, Failure> {
        if self.table().is_some_and(|table| table.size() >= size) {
            return Ok(None);
        }
        let mut builder = match std::mem::take(self.place(size)) {
            Contents::Building(begun, builder) if begun == size => builder,
            other => {
                self.make_room(other, size);
                Box::new(Builder::new(size)?)
            }
        };
        while !builder.step() {
            if slice.is_over() {
                let fraction = Some(builder.fraction());
                *self.place(size) = Contents::Building(size, builder);
                return Ok(Some(Progress { phase: "tables", fraction, ..Progress::default() }));
            }
        }
        self.put(builder.finish()?);
        Ok(None)
    }

    fn load(&mut self, size: TableSize, index: u32, chunk: &[u8]) -> Result<(), TableError> {
        if self.table().is_some_and(|table| table.size() > size) {
            return Ok(());
        }
        let mut loader = match std::mem::take(self.place(size)) {
            Contents::Loading(loader) if index > 0 => loader,
            other => {
                self.make_room(other, size);
                Box::new(Loader::new(size)?)
            }
        };
        if loader.add(chunk)? {
            self.put(loader.finish()?);
        } else {
            *self.place(size) = Contents::Loading(loader);
        }
        Ok(())
    }

    fn make_room(&mut self, old: Contents, size: TableSize) {
        drop(old);
        self.largest = self.largest.max(Some(size));
    }
}

pub fn done(reply: Reply) -> Result<Step, Failure> {
    Ok(Step::Done(Answer::Optimal(reply)))
}

pub fn describe(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let size = table_size(options)?;
    Ok(Box::new(move |tables: &mut Tables, _: &Slice| {
        let shelf = &tables.optimal.shelf;
        done(Reply::Shelf(Description {
            megabytes: size.megabytes(),
            chunks: size.chunks(),
            small: size == TableSize::Small,
            held: shelf.table().map_or(0, |table| table.size().megabytes()),
            oversized: shelf.largest > Some(size),
            outgrown: shelf.largest.is_some_and(|old| TableSize::Small < old && old < size),
        }))
    }))
}

pub fn build(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let size = table_size(options)?;
    Ok(Box::new(move |tables: &mut Tables, slice: &Slice| {
        match tables.optimal.shelf.build(size, slice)? {
            None => done(Reply::Nothing),
            progress => Ok(Step::Working(progress)),
        }
    }))
}

/// Gives nothing once a larger table has taken this one's place.
pub fn chunk(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let (size, index) = (table_size(options)?, number(options, "index", u32::MAX)? as usize);
    Ok(Box::new(move |tables: &mut Tables, _: &Slice| {
        let table = tables.optimal.shelf.table().filter(|table| table.size() == size);
        let chunk = table.and_then(|table| table.chunk(index));
        done(chunk.map_or(Reply::Nothing, |chunk| Reply::Chunk(Bytes(chunk))))
    }))
}

pub fn load(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let (size, index) = (table_size(options)?, number(options, "index", u32::MAX)?);
    let chunk = bytes(options, "chunk")?.to_vec();
    Ok(Box::new(move |tables: &mut Tables, _: &Slice| {
        tables.optimal.shelf.load(size, index, &chunk)?;
        done(Reply::Nothing)
    }))
}
