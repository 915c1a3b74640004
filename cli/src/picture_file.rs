//! The file of `--svg`. It replaces only a picture that tempter drew and nobody has edited.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use tempter::picture::{self, Subject};

use crate::failure::{Failure, Outcome};
use crate::new_file::NewFile;
use crate::show;

/// No picture of ours has more.
const MOST_BYTES: u64 = 32 << 20;

/// The last line of a picture has this, and then a checksum of all before it.
const SEAL: &str = "<!-- drawn by tempter: ";

/// The first pictures of a command, on their way to a file if one was named.
pub struct PictureFile<'a, S> {
    path: Option<&'a Path>,
    most: usize,
    noun: &'static str,
    /// One more than the most shows that some are left out.
    scenes: Vec<S>,
}

impl<'a, S: Subject> PictureFile<'a, S> {
    pub fn new(path: Option<&'a Path>, most: usize, noun: &'static str) -> Outcome<Self> {
        path.map_or(Ok(()), check).map(|()| Self { path, most, noun, scenes: Vec::new() })
    }

    pub fn wants_more(&self) -> bool {
        self.path.is_some() && self.scenes.len() <= self.most
    }

    pub fn add(&mut self, scene: S) {
        if self.wants_more() {
            self.scenes.push(scene);
        }
    }

    /// Writes the file, unless the command's `outcome` is a fault. Returns that outcome, or a fault of its own.
    pub fn save(self, outcome: Outcome) -> Outcome {
        let Self { most, noun, scenes, .. } = self;
        let Some(path) =
            self.path.filter(|_| outcome.as_ref().err().is_none_or(Failure::is_thorough))
        else {
            return outcome;
        };
        let picture = match scenes.split_at_checked(most) {
            _ if scenes.is_empty() => {
                return Err(Failure::new(format!("there is no {noun} to draw")));
            }
            Some((first, [_, ..])) => picture::svg_with_note(
                first,
                &format!("These are only the first {most} {noun}s. The input has more."),
            ),
            _ => picture::svg(&scenes),
        };
        save(&picture, path).and(outcome)
    }
}

/// Fails if a picture may not be written to `path`.
fn check(path: &Path) -> Outcome {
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

fn save(picture: &str, path: &Path) -> Outcome {
    check(path)?;
    let file = |path: &Path| NewFile::with_text(path, sealed(picture));
    let cannot_write = Failure::file("write", path);
    match fs::metadata(path) {
        Ok(old) if old.is_file() => file(&path.canonicalize().map_err(cannot_write)?)?.replace(),
        Ok(_) => fs::write(path, sealed(picture)).map_err(cannot_write),
        Err(_) => file(path)?.finish(),
    }
}

fn is_ours(text: &str) -> bool {
    match text.split_once(SEAL) {
        Some((picture, _)) => text == sealed(picture),
        // The library draws the same picture with no seal.
        None => picture::is_svg_of_scenes(text),
    }
}

/// `picture`, and then its 64-bit FNV-1a hash in a comment.
fn sealed(picture: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{picture}{SEAL}{:016x} -->\n", picture.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}
