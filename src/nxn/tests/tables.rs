use super::*;
use crate::tables::{FORMAT, load, missing, stored};
use crate::{Work, hash, reduction};

fn all_parts() -> Vec<(u8, Vec<u8>)> {
    for width in 4..=7 {
        Work::new(reduction::prepare(sized(width), |_| ())).finish();
        assert!(missing(sized(width)).is_empty());
    }
    (0..=u8::MAX).filter_map(|part| Some((part, stored(part)?))).collect()
}

#[test]
fn the_tables_are_those_of_their_format() {
    let sums = all_parts().into_iter().map(|(_, bytes)| *bytes.last_chunk().unwrap());
    let sum = hash(sums.map(u64::from_le_bytes));
    assert_eq!(
        (FORMAT, sum),
        (1, 16_652_966_198_187_372_573),
        "stored tables would mislead: raise FORMAT"
    );
}

#[test]
fn only_a_whole_part_of_this_format_is_loaded() {
    let (part, bytes) = all_parts().swap_remove(0);
    for at in [0, 1, 2, 1000, bytes.len() - 1] {
        let mut damaged = bytes.clone();
        damaged[at] ^= 2;
        assert!(!load(part, damaged) && !load(part, bytes[..at].to_vec()), "{at}");
    }
    assert!(!load(part + 1, bytes.clone()));
    assert!(load(part, bytes));
}
