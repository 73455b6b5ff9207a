use super::*;
use crate::cube::*;
#[test]
fn probe() {
    for (macros, n) in [(true, 1000), (false, std::env::var("N").unwrap().parse().unwrap())] {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut lens, mut times, mut peaks) = (vec![], vec![], vec![]);
        for _ in 0..n {
            let cube = Cube::random(Size::Three, &mut rng);
            let t = std::time::Instant::now();
            let mut s = Staged::new(cube, macros);
            let mut peak = (0, 0);
            let st = loop { if let Some(x) = s.advance(20) { break x } if let Some(q) = &s.search { peak = peak.max((q.size()/1000, (q.goal().fraction()*24.0).round() as u8)) } };
            times.push(t.elapsed()); peaks.push(peak);
            let all: Vec<_> = st.into_iter().flat_map(|s| s.1).collect();
            assert!(testing::solves(cube.facelets(Size::Three), &all));
            lens.push(all.len());
        }
        lens.sort(); times.sort(); peaks.sort();
        println!("mean {} max {} median {:?} max {:?} peaks {:?}", lens.iter().sum::<usize>() as f64 / n as f64, lens[n-1], times[n/2], times[n-1], &peaks[n-n.min(8)..]);
    }
}
