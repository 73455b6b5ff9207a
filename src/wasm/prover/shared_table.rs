//! A table outside this module, in memory that other workers can share: see www/prover/shared-table.js.

use solve::optimal::{Memory, TableError, TableSize};
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#shared-table")]
extern "C" {
    type SharedTable;

    /// Nothing, where workers cannot share memory.
    #[wasm_bindgen(catch)]
    fn open(megabytes: u32, words: usize) -> Result<Option<SharedTable>, JsValue>;
    #[wasm_bindgen(method)]
    fn gather(this: &SharedTable, numbers: &mut [u32]);
    #[wasm_bindgen(method)]
    fn read(this: &SharedTable, first: usize, words: &mut [u32]);
    #[wasm_bindgen(method)]
    fn write(this: &SharedTable, first: usize, words: &[u32]);
    #[wasm_bindgen(method)]
    fn raise(this: &SharedTable, word: usize, bits: u32) -> u32;
    #[wasm_bindgen(method)]
    fn close(this: &SharedTable);
}

pub fn allocate(size: TableSize) -> Result<Arc<dyn Memory>, TableError> {
    match open(size.megabytes(), size.words_of_memory()) {
        Ok(Some(table)) => Ok(Arc::new(Outside(table))),
        Ok(None) => size.allocate(),
        Err(_) => Err(TableError::Memory(size)),
    }
}

struct Outside(SharedTable);

impl Memory for Outside {
    fn gather(&self, numbers: &mut [u32]) {
        self.0.gather(numbers);
    }

    fn read(&self, first: usize, words: &mut [u32]) {
        self.0.read(first, words);
    }

    fn write(&self, first: usize, words: &[u32]) {
        self.0.write(first, words);
    }

    fn raise(&self, word: usize, bits: u32) -> u32 {
        self.0.raise(word, bits)
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        self.0.close();
    }
}
