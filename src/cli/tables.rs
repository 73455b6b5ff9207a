//! Gets the optimal solver's table: from disk, or by building it on every thread.

use crate::status::Status;
use solve::optimal::{Builder, CHUNK_BYTES, Loader, Table, TableError, TableSize};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;

/// With a folder, the table is loaded if it was saved, and saved if it was not.
pub fn obtain(
    size: TableSize,
    folder: Option<&Path>,
    threads: usize,
    status: &Status,
) -> Result<Table, TableError> {
    let Some(folder) = folder else { return build(size, threads, status) };
    let path = file_in(folder, size);
    if let Ok(file) = File::open(&path) {
        match load(size, file, status) {
            Err(TableError::Damaged) => {
                status.say(&format!("{} is damaged, and is built again", path.display()))
            }
            loaded => return loaded,
        }
    }
    let table = build(size, threads, status)?;
    if let Err(error) = save(&table, folder) {
        status.say(&format!("The table could not be saved in {}: {error}", folder.display()));
    }
    Ok(table)
}

fn file_in(folder: &Path, size: TableSize) -> PathBuf {
    folder.join(format!("{}.table", size.megabytes()))
}

fn build(size: TableSize, threads: usize, status: &Status) -> Result<Table, TableError> {
    status.begin(format!("Building the {} MB table", size.megabytes()));
    let memory = size.allocate()?;
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(|| {
                let mut builder = Builder::new(size, memory.clone());
                while !builder.step() {}
            });
        }
        let mut builder = Builder::new(size, memory.clone());
        while !builder.step() {
            status.show(builder.fraction());
        }
        builder.finish()
    })
}

fn load(size: TableSize, file: File, status: &Status) -> Result<Table, TableError> {
    status.begin(format!("Loading the {} MB table", size.megabytes()));
    let (mut loader, mut chunk) = (Loader::new(size, size.allocate()?), Vec::new());
    for index in 0..size.chunks() {
        status.show(index as f64 / size.chunks() as f64);
        chunk.clear();
        (&file)
            .take(CHUNK_BYTES as u64)
            .read_to_end(&mut chunk)
            .map_err(|_| TableError::Damaged)?;
        loader.add(&chunk)?;
    }
    loader.finish()
}

/// It gets its name only when it is whole. Other commands may be writing the same part file, which
/// does no harm, since they write the same bytes. One that was left by Ctrl-C is written over.
fn save(table: &Table, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let path = file_in(folder, table.size());
    let part = path.with_extension("part");
    let mut file = File::options().write(true).create(true).truncate(false).open(&part)?;
    (0..).map_while(|index| table.chunk(index)).try_for_each(|chunk| file.write_all(&chunk))?;
    fs::rename(&part, &path).or_else(|error| if part.exists() { Err(error) } else { Ok(()) })
}
