//! One proof on many threads, which read one table. The first keeps the books, and searches too.

use crate::status::Status;
use crate::{flags, tables};
use jobs::none_in;
use jobs::optimal::table_failed;
use puzzle::Error;
use puzzle::cube::{Cube, Turn};
use solve::optimal::{Faces, Prover, Search, Table, TableSize};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::thread;

pub struct Team {
    largest: TableSize,
    folder: Option<PathBuf>,
    threads: usize,
    status: Status,
    /// Proofs take turns by this lock.
    table: Mutex<Option<Table>>,
}

impl Team {
    pub fn new(flags: &flags::Tables, threads: usize, status: Status) -> Self {
        let usual = || Some(dirs::cache_dir()?.join("quarterturn").join("tables"));
        Self {
            largest: TableSize::fitting(flags.table_mb).unwrap_or(TableSize::Small),
            folder: flags.cache_dir.clone().or_else(usual).filter(|_| flags.cache),
            threads,
            status,
            table: Mutex::default(),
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
        let mut held = self.table.lock().expect("no proof panics");
        let is_over = |it: &Prover| it.proven().is_some() || usize::from(it.proof.depth()) > most;
        while !is_over(&prover) {
            let wanted = prover.table_worth_having(self.largest);
            match held.as_ref().filter(|table| table.size() >= wanted) {
                _ if prover.step_two_phase(held.is_some()) => {}
                Some(table) => self.search(&mut prover, table, is_over),
                None => {
                    *held = None;
                    let table =
                        tables::obtain(wanted, self.folder.as_deref(), self.threads, &self.status);
                    *held = Some(table.map_err(table_failed)?);
                }
            }
        }
        self.status.end();
        Ok(prover.proven().filter(|turns| turns.len() <= most).map(Vec::from))
    }

    /// Searches until the proof is over, or has outgrown the table.
    fn search(&self, prover: &mut Prover, table: &Table, is_over: impl Fn(&Prover) -> bool) {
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
            while !is_over(prover) && prover.table_worth_having(self.largest) <= table.size() {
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
