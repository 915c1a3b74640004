//! Each operation of each back end that runs here, against the same operation on plain words.

use super::backend::Backend;
use super::bytes::Bytes;
use super::register::Register;
use super::task::{Instructions, Task};
use super::words::{MAX_WIDTH, Mask, Words};

/// Words that are empty, full, sparse, dense, small and negative, in every mix of lanes.
fn samples() -> Vec<u64> {
    let scramble = |word: &u64| Some(word.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ 1);
    let vary =
        |word: u64| [0, 0, !0, 1 << (word >> 58), word >> 58, word, word, !word][word as usize % 8];
    std::iter::successors(Some(1010), scramble).map(vary).take(4000).collect()
}

fn lanes<W: Register>(vector: W) -> Vec<u64> {
    let mut words = vec![0; W::WIDTH];
    vector.store(&mut words);
    words
}

fn flags<M: Mask>(mask: M) -> Vec<u64> {
    assert_eq!((mask.bits() >> M::WIDTH, mask.any()), (0, mask.bits() != 0));
    (0..M::WIDTH).map(|lane| u64::from(mask.bits() >> lane & 1)).collect()
}

fn plain<W: Register>(first: &[u64], second: &[u64], operation: fn(u64, u64) -> u64) -> Vec<u64> {
    Vec::from_iter((0..W::WIDTH).map(|lane| operation(first[lane], second[lane])))
}

fn check_register<W: Register>(first: &[u64], second: &[u64]) {
    let (a, b, plain) =
        (W::load(first), W::load(second), |operation| plain::<W>(first, second, operation));
    assert_eq!(lanes(W::splat(first[0]) | W::ZERO), vec![first[0]; W::WIDTH]);
    assert_eq!(lanes(a & b), plain(|a, b| a & b));
    assert_eq!(lanes(a | b), plain(|a, b| a | b));
    assert_eq!(lanes(a ^ !b), plain(|a, b| a ^ !b));
    assert_eq!(lanes(a.shift_up(8)), plain(|a, _| a << 8));
    assert_eq!(lanes(a.shift_down(1)), plain(|a, _| a >> 1));
}

fn check_words<W: Words>(first: &[u64], second: &[u64]) {
    check_register::<W>(first, second);
    let (a, b, plain) =
        (W::load(first), W::load(second), |operation| plain::<W>(first, second, operation));
    assert_eq!(lanes(a.shift_up_by(b & W::splat(63))), plain(|a, b| a << (b % 64)));
    assert_eq!(
        lanes(a.double_bytes()),
        plain(|a, _| u64::from_le_bytes(a.to_le_bytes().map(|byte| byte << 1)))
    );
    assert_eq!(lanes(a.wrapping_add(b)), plain(u64::wrapping_add));
    assert_eq!(lanes(a.wrapping_sub(b)), plain(u64::wrapping_sub));
    assert_eq!(lanes(a.popcount()), plain(|a, _| a.count_ones().into()));
    assert_eq!(flags(a.greater(b)), plain(|a, b| (a.cast_signed() > b.cast_signed()).into()));

    let (a_empty, b_empty) = (a.where_empty(), b.where_empty());
    assert_eq!(flags(a_empty & !b_empty), plain(|a, b| (a == 0 && b != 0).into()));
    assert_eq!(flags(a_empty | b_empty), plain(|a, b| (a == 0 || b == 0).into()));
    assert_eq!(lanes(a.only_in(b_empty)), plain(|a, b| if b == 0 { a } else { 0 }));
    assert_eq!(lanes(a.replaced_in(!b_empty, b)), plain(|a, b| if b == 0 { a } else { b }));

    let mut packed = vec![0; W::WIDTH];
    a.pack(!b_empty, &mut packed);
    let chosen = (0..W::WIDTH).filter(|&lane| second[lane] != 0).map(|lane| first[lane]);
    assert!(packed.starts_with(&Vec::from_iter(chosen)));

    for lane in 0..W::WIDTH {
        let mut alone = [0; MAX_WIDTH];
        alone[lane] = first[lane];
        assert_eq!(W::load(&alone).any(), first[lane] != 0);
    }
}

struct Check;

impl Task for Check {
    type Output = ();

    fn run<I: Instructions>(self) {
        assert!(I::Words::WIDTH <= MAX_WIDTH);
        for words in samples().windows(2 * MAX_WIDTH) {
            check_words::<I::Words>(words, &words[MAX_WIDTH..]);
            check_register::<I::Register>(words, &words[MAX_WIDTH..]);
            let (rows, template) = (words.first_chunk::<8>().unwrap(), words[8]);
            let matches = |bit: usize| {
                rows[bit / 8].to_le_bytes()[bit % 8] == template.to_le_bytes()[bit % 8]
            };
            let expected: u64 = (0..64).filter(|&bit| matches(bit)).map(|bit| 1_u64 << bit).sum();
            assert_eq!(I::matching(rows, template), expected);

            let text: [u8; 128] = std::array::from_fn(|at| words[at / 8].to_le_bytes()[at % 8]);
            let stride = words[0] as usize % 16;
            let row =
                |row: usize| u64::from_le_bytes(std::array::from_fn(|at| text[row * stride + at]));
            assert_eq!(super::task::rows(&text, stride), std::array::from_fn(row));
            if (1..=8).contains(&stride) {
                let own = |word: u64| word << (64 - 8 * stride);
                assert_eq!(
                    I::narrow_rows(&text, stride).map(own),
                    std::array::from_fn(row).map(own)
                );
            }

            let place = |at: usize| Some(text[16 + at] % 20).filter(|&place| place < 16);
            let places = Bytes(std::array::from_fn(|at| place(at).unwrap_or(Bytes::NOWHERE)));
            let picked = |at: usize| place(at).map_or(0, |place| text[usize::from(place)]);
            let bytes = Bytes(*text.first_chunk().unwrap());
            assert_eq!(I::shuffle(bytes, places).0, std::array::from_fn(picked));
        }
    }
}

#[test]
fn every_operation_of_every_back_end_is_the_plain_one_in_each_lane() {
    Backend::available().for_each(|backend| super::run!(backend, Check));
}

/// Every test of "each back end" passes over those that do not run here. This says which, past the capture.
#[test]
fn each_back_end_runs_here_or_is_named_as_untested() {
    use std::io::Write;
    for (name, cause) in Backend::unavailable() {
        writeln!(std::io::stderr(), "warning: {name} is NOT TESTED: {cause}").unwrap();
    }
    let known = Backend::available().count() + Backend::unavailable().count();
    assert_eq!(known, if cfg!(target_arch = "x86_64") { 3 } else { 1 });
}
