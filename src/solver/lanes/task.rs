//! Work that is written once and compiled for each back end.

use super::bytes::Bytes;
use super::register::Register;
use super::words::Words;

/// What a back end supplies.
pub(crate) trait Instructions {
    /// One vector register.
    type Register: Register;
    /// The vector for one case in each lane, which may be several registers.
    type Words: Words;

    /// Whether [`shuffle`](Self::shuffle) is one instruction.
    const SHUFFLES: bool = false;

    /// The byte at each of `places`, which are below 16 or else [`Bytes::NOWHERE`].
    #[inline(always)]
    fn shuffle(bytes: Bytes, places: Bytes) -> Bytes {
        Bytes(places.0.map(|place| bytes.0.get(usize::from(place)).copied().unwrap_or(0)))
    }

    /// [`rows`] for a `stride` of 8 at most. The bytes of a row past the stride may be anything.
    #[cfg(any(feature = "text", test))]
    #[inline(always)]
    fn narrow_rows(text: &[u8; 128], stride: usize) -> [u64; 8] {
        rows(text, stride)
    }

    /// Compares eight rows of eight bytes with one `template` row. Bit `8 * row + column` of the
    /// result says that a byte matches.
    #[cfg(any(feature = "text", test))]
    fn matching(rows: &[u64; 8], template: u64) -> u64;
}

/// The first eight bytes of eight rows of `text`, which begin every `stride` bytes, 15 at most.
#[cfg(any(feature = "text", test))]
#[inline(always)]
pub(crate) fn rows(text: &[u8; 128], stride: usize) -> [u64; 8] {
    let mut rows = [0; 8];
    for (row, word) in rows.iter_mut().enumerate() {
        let bytes = text[row * (stride % 16)..].first_chunk().expect("the last row ends by 113");
        *word = u64::from_le_bytes(*bytes);
    }
    rows
}

/// How x86 moves narrow rows into place, for each stride: first the places of 32-bit words, which bring two
/// rows into each 16 bytes, and then the places of the bytes within those.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", any(feature = "text", test)))]
pub(super) static ROW_PLACES: [RowPlaces; 9] = {
    let (mut table, mut entry) = ([RowPlaces([[0; 8]; 2]); 9], 0);
    while entry < 9 * 64 {
        let (stride, byte) = (entry / 64, entry % 64);
        let (first, shift) = (byte / 16 * 2 * stride, 8 * (byte % 8));
        if byte % 4 == 0 {
            table[stride].0[0][byte / 8] |= ((first / 4 + byte % 16 / 4) as u64) << shift;
        }
        table[stride].0[1][byte / 8] |=
            ((first % 4 + byte / 8 % 2 * stride + byte % 8) as u64) << shift;
        entry += 1;
    }
    table
};

#[cfg(all(target_arch = "x86_64", target_feature = "sse2", any(feature = "text", test)))]
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct RowPlaces(pub(super) [[u64; 8]; 2]);

pub(crate) trait Task {
    type Output;

    /// Must be `#[inline(always)]`, to be compiled with the instructions of the back end.
    fn run<I: Instructions>(self) -> Self::Output;
}

/// Work that needs no vector type.
struct Plain<F>(F);

/// The task of doing `work`.
#[inline(always)]
pub(crate) fn plain<T>(work: impl FnOnce() -> T) -> impl Task<Output = T> {
    Plain(work)
}

impl<T, F: FnOnce() -> T> Task for Plain<F> {
    type Output = T;

    #[inline(always)]
    fn run<I: Instructions>(self) -> T {
        self.0()
    }
}

/// The shuffle of SSSE3, which the features of each x86 back end imply.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
macro_rules! x86_shuffle {
    () => {
        const SHUFFLES: bool = true;

        #[inline(always)]
        fn shuffle(bytes: Bytes, places: Bytes) -> Bytes {
            // SAFETY: both types are 16 bytes of plain integers, and `dispatch.rs` guarantees the features.
            unsafe {
                let [bytes, places] = transmute::<[Bytes; 2], [__m128i; 2]>([bytes, places]);
                transmute::<__m128i, Bytes>(_mm_shuffle_epi8(bytes, places))
            }
        }
    };
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) use x86_shuffle;
