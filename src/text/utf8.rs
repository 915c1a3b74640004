//! An input as UTF-8.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

type Decoder<R> = DecodeReaderBytes<R, Vec<u8>>;

pub(super) enum Utf8<R> {
    Already(R),
    /// The decoder is called through a pointer, so that a program that never makes one does not link it. With its
    /// tables it would be a sixth of the web page.
    Decoded(Decoder<R>, fn(&mut Decoder<R>, &mut [u8]) -> io::Result<usize>),
}

impl<R: Read> Utf8<R> {
    /// From UTF-8, or from UTF-16 with a byte order mark.
    pub(super) fn decoded(input: R) -> Self {
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self::Decoded(decoder, Read::read)
    }
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Already(input) => input.read(buffer),
            Self::Decoded(decoder, read) => read(decoder, buffer),
        }
    }
}
