//! One proof on many threads, which read one table. The first keeps the books, and searches too.

use crate::status::Status;
use crate::{flags, tables};
use jobs::none_in;
use jobs::optimal::table_failed;
use puzzle::Error;
use puzzle::cube::{Cube, Turn};
use solve::optimal::{Faces, Prover, Search, Table, TableError, TableSize};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::thread;

pub struct Team {
    /// Where tables are kept, if they are.
    pub folder: Option<PathBuf>,
    threads: usize,
    status: Status,
    /// Proofs take turns by this lock.
    held: Mutex<Held>,
}

struct Held {
    table: Option<Table>,
    /// Less than was asked for, once memory has run out.
    largest: TableSize,
}

impl Team {
    pub fn new(flags: &flags::Tables, threads: usize, status: Status) -> Self {
        let named = std::env::var_os("QUARTERTURN_CACHE_DIR").filter(|name| !name.is_empty());
        let largest = TableSize::fitting(flags.table_mb).unwrap_or(TableSize::Small);
        let usual = || Some(dirs::cache_dir()?.join("quarterturn").join("tables"));
        Self {
            folder: flags
                .cache_dir
                .clone()
                .or(named.map(PathBuf::from))
                .or_else(usual)
                .filter(|_| flags.cache),
            threads,
            status,
            held: Mutex::new(Held { table: None, largest }),
        }
    }

    /// A shortest solution, unless it has more than `most` turns.
    pub fn prove(
        &self,
        cube: &Cube,
        faces: Faces,
        most: usize,
    ) -> Result<Option<Vec<Turn>>, Error> {
        let mut prover = Prover::new(cube, faces).ok_or_else(|| none_in(faces))?;
        let mut held = self.held.lock().expect("no proof panics");
        let is_over = |it: &Prover| it.proven().is_some() || usize::from(it.proof.depth()) > most;
        while !is_over(&prover) {
            let (largest, wanted) = (held.largest, prover.table_worth_having(held.largest));
            match held.table.as_ref().filter(|table| table.size() >= wanted) {
                _ if prover.step_two_phase(held.table.is_some()) => {}
                Some(table) => self.search(&mut prover, table, |prover| {
                    is_over(prover) || prover.table_worth_having(largest) > table.size()
                }),
                None => self.obtain(wanted, &mut held)?,
            }
        }
        self.status.end();
        Ok(prover.proven().filter(|turns| turns.len() <= most).map(Vec::from))
    }

    /// Where memory is short, it settles for the next smaller table from now on.
    fn obtain(&self, size: TableSize, held: &mut Held) -> Result<(), Error> {
        held.table = None;
        let obtained = tables::obtain(size, self.folder.as_deref(), self.threads, &self.status);
        match (obtained, TableSize::fitting(size.megabytes() - 1)) {
            (Err(error @ TableError::Memory(_)), Some(smaller)) => {
                self.status.say(&format!("{}, so a smaller one is used", table_failed(error)));
                held.largest = smaller;
            }
            (obtained, _) => held.table = Some(obtained.map_err(table_failed)?),
        }
        Ok(())
    }

    fn search(&self, prover: &mut Prover, table: &Table, stops: impl Fn(&mut Prover) -> bool) {
        let ((lend, lent), (hand_in, handed_in)) = (channel::<(u32, Search)>(), channel());
        let (lent, is_stopped) = (Mutex::new(lent), AtomicBool::new(false));
        let take = || lent.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(|| {
                    while let Some((ticket, mut search)) = take() {
                        while !search.step(table) {
                            if is_stopped.load(Relaxed) {
                                return;
                            }
                        }
                        _ = hand_in.send((ticket, search.findings));
                    }
                });
            }
            let (mut out, mut shown) = (0, None);
            while !stops(prover) {
                let proof = &mut prover.proof;
                // With a second share waiting, no helper waits for this thread to finish a step.
                while out < 2 * (self.threads - 1)
                    && let Some(share) = proof.lend()
                {
                    _ = lend.send((share.ticket, proof.search(share)));
                    out += 1;
                }
                let standing = (proof.depth(), proof.best().map_or(0, <[Turn]>::len));
                if shown.replace(standing) != Some(standing) {
                    self.status.begin(words_for(standing));
                }
                self.status.show(proof.fraction());
                if !prover.step_two_phase(true) {
                    prover.search(table);
                }
                for (ticket, findings) in handed_in.try_iter() {
                    prover.proof.settle(ticket, &findings);
                    out -= 1;
                }
            }
            is_stopped.store(true, Relaxed);
            drop(lend);
        });
    }
}

fn words_for((depth, best): (u8, usize)) -> String {
    match best {
        0 => format!("Trying {depth} moves"),
        _ => format!("Trying {depth} moves (best so far: {best})"),
    }
}
