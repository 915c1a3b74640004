//! The markup that people keep cases in: block comments, HTML, Markdown fences and quotes. It is read
//! as a blank.

use super::remains::Remains;
use super::source::{Source, Stop};
use crate::board::ends_line;

/// These end a row, as comment brackets and fences do.
const BRACKETS: [&str; 6] = ["\"\"\"", "'''", "<!--", "-->", "#if", "#endif"];
const BLOCK_TAGS: [&str; 9] = ["pre", "p", "div", "br", "li", "tr", "textarea", "body", "html"];

/// The most bytes in a tag or after a fence. The source keeps more than this behind its cursor.
const LONGEST: usize = 512;

impl Source<'_> {
    /// Moves past any markup that begins here, with the character `first`.
    #[inline]
    pub(super) fn skip_markup(&mut self, first: char) -> Result<bool, Stop> {
        let at = self.cursor;
        let ends_row = match first {
            '/' | '(' | '*' if self.attempt(Self::stars)? => true,
            '`' | '~' if self.attempt(|source| source.fence(first))? => true,
            '"' | '\'' | '<' | '-' | '#' if self.one_of(&BRACKETS)? => true,
            '<' if self.attempt(Self::tag)? => false,
            '\x1b' if self.attempt(Self::colour)? => false,
            '&' if self.literal("&nbsp;")? => false,
            '*' | '>' if self.attempt(Self::margin)? => false,
            _ => return Ok(false),
        };
        self.cursor.ends_row |= ends_row;
        self.cursor.on_line = true;
        self.first_text.get_or_insert(at);
        Ok(true)
    }

    /// Stars with a `/` or a bracket at either end; or more of them than a row could have as walls.
    fn stars(&mut self) -> Result<bool, Stop> {
        let (opens, mut stars) = (self.one_of(&["/", "("])?, 0);
        while self.literal("*")? {
            stars += 1;
        }
        Ok(stars > 0 && (self.one_of(&["/", ")"])? || opens || stars > 16))
    }

    /// A fence, with the name of its language.
    fn fence(&mut self, symbol: char) -> Result<bool, Stop> {
        let is_fence = self.one_of(&["```", "~~~"])?;
        while is_fence
            && self.peek()?.is_some_and(|next| next == symbol || next.is_ascii_alphabetic())
        {
            self.advance()?;
        }
        Ok(is_fence)
    }

    /// An opening or closing tag, whose attributes hold no case.
    fn tag(&mut self) -> Result<bool, Stop> {
        self.advance()?;
        self.literal("/")?;
        let mut inside = String::new();
        while inside.len() < LONGEST
            && let Some(symbol) = self.peek()?.filter(|&it| it != '<' && !ends_line(it))
            && (!inside.is_empty() || symbol.is_ascii_alphabetic())
        {
            self.advance()?;
            if symbol == '>' {
                let name = inside.split([' ', '/']).next().unwrap_or_default().to_lowercase();
                self.cursor.ends_row |= BLOCK_TAGS.contains(&&*name);
                let mut remains = Remains::new(false);
                inside.chars().chain([' ']).for_each(|symbol| remains.see(symbol, self.cursor));
                return Ok(remains.found.is_none());
            }
            inside.push(symbol);
        }
        Ok(false)
    }

    /// A terminal's code for a colour, as a log has it.
    fn colour(&mut self) -> Result<bool, Stop> {
        let mut room = LONGEST * usize::from(self.literal("\x1b[")?);
        while room > 0 && self.peek()?.is_some_and(|it| it.is_ascii_digit() || it == ';') {
            (_, room) = (self.advance()?, room - 1);
        }
        Ok(room > 0 && self.literal("m")?)
    }

    /// The `*` down the side of a block comment, or the `>` of a quotation.
    fn margin(&mut self) -> Result<bool, Stop> {
        self.advance()?;
        Ok(!self.cursor.past_margin && self.peek()?.is_none_or(char::is_whitespace))
    }

    fn one_of(&mut self, texts: &[&str]) -> Result<bool, Stop> {
        texts.iter().try_fold(false, |found, text| Ok(found || self.literal(text)?))
    }
}
