//! The file of `explain --svg`. It replaces only a picture that tempter drew and nobody has edited.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::draft::Draft;
use crate::failure::{Failure, Outcome};
use crate::show;

/// No picture of ours has more.
const MOST_BYTES: u64 = 32 << 20;

/// The last line of a picture has this, and then a checksum of all before it.
const SEAL: &str = "<!-- drawn by tempter: ";

/// Fails if a picture may not be written to `path`.
pub fn check(path: &Path) -> Outcome {
    if !path.is_file() {
        return Ok(());
    }
    // Opening it for writing respects a file that has been made read-only.
    let (file, mut old) = (File::options().read(true).write(true).open(path), Vec::new());
    let read = file.and_then(|file| file.take(MOST_BYTES).read_to_end(&mut old));
    read.map_err(Failure::file("write", path))?;
    // Git may have changed the line endings.
    if old.is_empty() || is_ours(&String::from_utf8_lossy(&old).replace('\r', "")) {
        return Ok(());
    }
    Err(Failure::new(format!(
        "will not overwrite {}, which tempter did not draw, or which has been edited since; \
         give another name, or remove it",
        show::path(path)
    )))
}

pub fn save(picture: &str, path: &Path) -> Outcome {
    check(path)?;
    let draft = |path: &Path| {
        let mut draft = Draft::new(path)?;
        draft.write(sealed(picture)).map(|()| draft)
    };
    let cannot_write = Failure::file("write", path);
    match fs::metadata(path) {
        Ok(old) if old.is_file() => draft(&path.canonicalize().map_err(cannot_write)?)?.replace(),
        Ok(_) => fs::write(path, sealed(picture)).map_err(cannot_write),
        Err(_) => draft(path)?.finish(),
    }
}

fn is_ours(text: &str) -> bool {
    match text.split_once(SEAL) {
        Some((picture, _)) => text == sealed(picture),
        // The library draws the same picture with no seal.
        None => tempter::picture::is_svg_of_scenes(text),
    }
}

/// `picture`, and then its 64-bit FNV-1a hash in a comment.
fn sealed(picture: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{picture}{SEAL}{:016x} -->\n", picture.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}
