//! Writes changes into the RON text that a file was read from, so that its comments, its layout
//! and every value that has not changed stay as their author typed them.

use std::fmt;

use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, SeqAccess, Visitor},
};

/// `old` and `new` are the value of `source` before and after the changes, both as the game would
/// write it. `origins` gives the place in `source` of each of the new `levels`.
pub fn rewrite(source: &str, old: &str, new: &str, origins: &[Option<usize>]) -> String {
    let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };
    Rewriter { newline, origins }.value(source, old, new, None)
}

/// A struct, a tuple or a list, cut into pieces that together are its text.
struct Container<'a> {
    head: Line<'a>,
    items: Vec<Item<'a>>,
    ends_with_comma: bool,
    tail: &'a str,
}

/// Text, and the comment that ends its last line.
#[derive(Clone, Copy, Default)]
struct Line<'a> {
    text: &'a str,
    comment: &'a str,
}

struct Item<'a> {
    field: Option<String>,
    /// Its indentation, the comments above it, and the name of its field.
    before: &'a str,
    value: &'a str,
    /// Up to its comma.
    after: Line<'a>,
}

/// The values in a container, as slices of its text.
struct Values<'a>(Vec<(Option<String>, &'a RawValue)>);

impl<'de> Visitor<'de> for Values<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a struct, a tuple or a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut values: A) -> Result<Self, A::Error> {
        while let Some(value) = values.next_element()? {
            self.0.push((None, value));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((field, value)) = fields.next_entry()? {
            self.0.push((Some(field), value));
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Values<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

/// The comment that takes the rest of the line, and what follows it.
fn split_comment(text: &str) -> (&str, &str) {
    let line = text.lines().next().filter(|line| line.trim_start().starts_with("//"));
    text.split_at(line.map_or(0, str::len))
}

impl<'a> Container<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let Values(values) = ron::from_str(text).ok()?;
        let start = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        let end = |part: &str| start(part) + part.len();
        let (bracket, rest) = text.split_at(usize::from(text.starts_with('[')));
        let (comment, mut rest) = split_comment(rest);
        let (head, mut items) = (Line { text: bracket, comment }, Vec::new());
        let mut ends_with_comma = false;
        for (field, raw) in values {
            // A raw value has the comments around it, up to its comma.
            let (value, past_raw) = (raw.trim().get_ron(), &text[end(raw.get_ron())..]);
            let past_comma = past_raw.trim_start().strip_prefix(',');
            let (before, mut after) = (text.get(start(rest)..start(value))?, Line::default());
            after.text = past_comma.map_or("", |past| &text[end(value)..start(past) - 1]);
            (after.comment, rest) = split_comment(past_comma.unwrap_or(&text[end(value)..]));
            ends_with_comma = past_comma.is_some();
            items.push(Item { field, before, value, after });
        }
        Some(Self { head, items, ends_with_comma, tail: rest })
    }

    fn field(&self, name: &Option<String>) -> Option<&'a str> {
        self.items.iter().find(|item| item.field == *name).map(|item| item.value)
    }
}

/// Collects text, and keeps a comment from swallowing what follows it.
struct Output {
    text: String,
    newline: &'static str,
    is_in_comment: bool,
}

impl Output {
    fn push(&mut self, text: &str) {
        if !text.is_empty() && std::mem::take(&mut self.is_in_comment) {
            self.text.extend((!text.starts_with(['\r', '\n'])).then_some(self.newline));
        }
        self.text.push_str(text);
    }

    fn push_comment(&mut self, comment: &str) {
        if !comment.trim().is_empty() {
            self.push(comment);
            self.is_in_comment = true;
        }
    }
}

struct Rewriter<'a> {
    newline: &'static str,
    origins: &'a [Option<usize>],
}

impl Rewriter<'_> {
    fn value(&self, source: &str, old: &str, new: &str, field: Option<&str>) -> String {
        if old == new {
            return source.to_owned();
        }
        match [source, old, new].map(Container::parse) {
            [Some(source), Some(old), Some(new)] => {
                self.container(&source, &old, &new, field == Some("levels"))
            }
            _ => new.replace('\n', self.newline),
        }
    }

    fn container(
        &self,
        source: &Container,
        old: &Container,
        new: &Container,
        moves: bool,
    ) -> String {
        let is_struct = source.items.iter().any(|item| item.field.is_some());
        let items = match is_struct {
            true => self.fields(source, old, new),
            false => self.elements(source, old, new, moves),
        };
        // An added item is indented like the last one or, if there is none, as the game would.
        let indented = source.items.last().or(new.items.last()).map_or("", |item| item.before);
        let indent = indented.rsplit_once('\n').map_or(" ".to_owned(), |(_, line)| {
            format!("{}{}", self.newline, &line[..line.len() - line.trim_start().len()])
        });

        let mut out = Output { text: String::new(), newline: self.newline, is_in_comment: false };
        out.push(source.head.text);
        out.push_comment(source.head.comment);
        for (index, (item, value)) in items.iter().enumerate() {
            let after = item.map_or(Line::default(), |item| item.after);
            out.push(item.map_or(&indent, |item| item.before));
            out.push(value);
            out.push(after.text);
            if index + 1 < items.len() || source.ends_with_comma || source.items.is_empty() {
                out.push(",");
            }
            out.push_comment(after.comment);
        }
        // An erased row leaves its comments behind. A removed level takes them with it.
        for item in source.items.iter().skip(items.len()).filter(|_| !moves) {
            let comments = [item.before, item.after.text, item.after.comment].map(str::trim);
            for comment in comments.into_iter().filter(|comment| !comment.is_empty()) {
                out.push(&indent);
                out.push_comment(comment);
            }
        }
        out.push(source.tail);
        out.text
    }

    /// Each field's new text, with the item of the source whose place it takes.
    fn fields<'a>(
        &self,
        source: &'a Container,
        old: &Container,
        new: &Container,
    ) -> Vec<(Option<&'a Item<'a>>, String)> {
        let written = source.items.iter().map(|item| {
            let [old, new] = [old, new].map(|it| it.field(&item.field).unwrap_or_default());
            (Some(item), self.value(item.value, old, new, item.field.as_deref()))
        });
        let added = new.items.iter().filter(|item| {
            source.field(&item.field).is_none() && old.field(&item.field) != Some(item.value)
        });
        let added = added.map(|Item { field, value, .. }| {
            let name = field.as_deref().unwrap_or_default();
            (None, format!("{name}: {}", value.replace('\n', self.newline)))
        });
        written.chain(added).collect()
    }

    fn elements<'a>(
        &self,
        source: &'a Container,
        old: &Container,
        new: &Container,
        moves: bool,
    ) -> Vec<(Option<&'a Item<'a>>, String)> {
        let element = |(index, new): (usize, &Item)| {
            let origin = if moves { *self.origins.get(index)? } else { Some(index) }?;
            let (item, old) = (source.items.get(origin)?, old.items.get(origin));
            Some((
                Some(item),
                self.value(item.value, old.map_or("", |it| it.value), new.value, None),
            ))
        };
        let added = |new: &Item| (None, new.value.replace('\n', self.newline));
        new.items.iter().enumerate().map(|it| element(it).unwrap_or_else(|| added(it.1))).collect()
    }
}
