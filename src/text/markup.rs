//! The markup that people keep cases in: block comments, HTML, Markdown fences and quotes.
//!
//! It is read as a blank. It never hides a case, so it gets no note.

use std::io::Read;

use super::source::{Source, Stop, ends_line};

/// These open or close a block.
const BRACKETS: [&str; 8] = ["(*", "*)", "\"\"\"", "'''", "<!--", "-->", "#if", "#endif"];
const FENCES: [&str; 2] = ["```", "~~~"];
const BLOCK_TAGS: [&str; 7] = ["pre", "p", "div", "br", "textarea", "body", "html"];
const INLINE_TAGS: [&str; 3] = ["code", "samp", "span"];

/// The most bytes in a tag or after a fence. The source keeps more than this behind its cursor.
const LONGEST: usize = 512;

impl<R: Read> Source<R> {
    /// Moves past any markup that begins here, with the character `first`.
    #[inline]
    pub(super) fn skip_markup(&mut self, first: char) -> Result<bool, Stop> {
        if first == '.' || !first.is_ascii_punctuation() {
            return Ok(false);
        }
        let is_block = self.attempt(Self::comment_edge)?
            || self.one_of(&BRACKETS)?.is_some()
            || self.attempt(Self::fence)?
            || self.attempt(|source| source.tag(&BLOCK_TAGS))?;
        let is_markup = is_block
            || self.attempt(|source| source.tag(&INLINE_TAGS))?
            || self.literal("&nbsp;")?
            || self.attempt(Self::margin)?;
        self.cursor.markup.block_edge |= is_block;
        self.cursor.markup.has_blocks |= is_block;
        self.cursor.markup.on_line |= is_markup;
        Ok(is_markup)
    }

    /// `/*` or `*/`, with any number of stars.
    fn comment_edge(&mut self) -> Result<bool, Stop> {
        let (opens, mut stars) = (self.literal("/")?, 0);
        while stars < LONGEST && self.literal("*")? {
            stars += 1;
        }
        Ok(stars > 0 && (self.literal("/")? || opens))
    }

    /// A fence, with the name of its language.
    fn fence(&mut self) -> Result<bool, Stop> {
        let Some(fence) = self.one_of(&FENCES)? else { return Ok(false) };
        for _ in 0..LONGEST {
            if !self.peek()?.is_some_and(|next| fence.contains(next) || next.is_ascii_alphabetic())
            {
                break;
            }
            self.advance()?;
        }
        Ok(true)
    }

    /// An opening or closing tag with one of these `names`, and any attributes.
    fn tag(&mut self, names: &[&str]) -> Result<bool, Stop> {
        if !self.literal("<")? {
            return Ok(false);
        }
        let mut inside = String::new();
        while inside.len() < LONGEST
            && let Some(symbol) = self.peek()?.filter(|&symbol| !ends_line(symbol))
        {
            self.advance()?;
            if symbol == '>' {
                let name = inside.split([' ', '/']).find(|part| !part.is_empty());
                return Ok(name.is_some_and(|name| names.contains(&name)));
            }
            inside.push(symbol.to_ascii_lowercase());
        }
        Ok(false)
    }

    /// The `*` down the side of a block comment, or the `>` of a quotation.
    fn margin(&mut self) -> Result<bool, Stop> {
        Ok(!self.cursor.markup.past_margin
            && self.one_of(&["*", ">"])?.is_some()
            && self.peek()?.is_none_or(char::is_whitespace))
    }

    fn one_of(&mut self, texts: &[&'static str]) -> Result<Option<&'static str>, Stop> {
        for text in texts {
            if self.literal(text)? {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }
}
