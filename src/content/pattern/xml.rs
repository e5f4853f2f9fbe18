//! XML as a flat list of elements. No DTD or entity is read, let alone fetched.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::PatternError;
use crate::content::plain_line;

const DEEPEST: usize = 64;

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    pub label: Option<String>,
    pub kind: Option<String>,
    pub text: String,
    /// Their places in the list.
    pub children: Vec<usize>,
}

impl Element {
    pub fn fault(&self, cause: impl AsRef<str>) -> PatternError {
        fault(self.line, cause)
    }

    fn opened(tag: &BytesStart, line: usize) -> Result<Self, PatternError> {
        let name = String::from_utf8_lossy(tag.local_name().as_ref()).into_owned();
        let mut element = Self { name, line, ..Self::default() };
        // The reader's own check for repeats takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| fault(line, error.to_string()))?;
            let slot = match attribute.key.as_ref() {
                b"label" => &mut element.label,
                b"type" => &mut element.kind,
                _ if element.name == "bulletml" => continue,
                other => {
                    let other = String::from_utf8_lossy(other);
                    return Err(fault(line, format!("`{other}` is no attribute of BulletML")));
                }
            };
            if slot.replace(String::from_utf8_lossy(&attribute.value).trim().into()).is_some() {
                return Err(fault(line, "an attribute is given twice"));
            }
        }
        Ok(element)
    }
}

/// A cause may quote the file, so it is made one short line of plain text.
pub fn fault(line: usize, cause: impl AsRef<str>) -> PatternError {
    PatternError::At { line, cause: plain_line(cause.as_ref(), 160) }
}

/// The elements in the order that they open, so the root is first.
pub fn read(text: &str) -> Result<Vec<Element>, PatternError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at as u64).collect();
    let line_at = |position: u64| 1 + breaks.partition_point(|&at| at < position);
    let mut reader = Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let (mut elements, mut open) = (Vec::<Element>::new(), Vec::<usize>::new());
    loop {
        let line = line_at(reader.buffer_position());
        let event = reader.read_event().map_err(|error| {
            fault(line_at(reader.error_position()), format!("broken XML: {error}"))
        })?;
        let content = match event {
            Event::Start(tag) => {
                let index = elements.len();
                match open.last() {
                    _ if open.len() == DEEPEST => {
                        return Err(fault(
                            line,
                            format!("nested deeper than the limit of {DEEPEST}"),
                        ));
                    }
                    Some(&parent) => elements[parent].children.push(index),
                    None if index > 0 => return Err(fault(line, "more follows the root element")),
                    None => {}
                }
                elements.push(Element::opened(&tag, line)?);
                open.push(index);
                continue;
            }
            Event::End(_) => {
                open.pop();
                continue;
            }
            Event::Text(text) => String::from_utf8_lossy(&text).into_owned(),
            Event::CData(text) => String::from_utf8_lossy(&text).into_owned(),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => character.into(),
                _ => return Err(fault(line, "entities are not read; write the value itself")),
            },
            Event::Eof => break,
            _ => continue,
        };
        if let Some(&parent) = open.last() {
            elements[parent].text.push_str(&content);
        }
    }
    match open.last().map(|&index| &elements[index]) {
        Some(element) => {
            Err(element.fault(format!("broken XML: <{}> is never closed", element.name)))
        }
        None => Ok(elements),
    }
}
