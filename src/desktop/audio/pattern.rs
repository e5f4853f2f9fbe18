//! The notation of one part in one section: a word for each sixteenth.

pub const STEPS_PER_BAR: usize = 16;

#[derive(Clone, Copy, Debug)]
pub enum Pitch {
    /// Of the scale, from 0.
    Degree(i32),
    /// The root, third, fifth or seventh of the bar's chord, from 0.
    ChordTone(i32),
    Chord {
        tones: i32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub step: usize,
    pub steps: usize,
    pub pitch: Pitch,
    /// In semitones.
    pub shift: i32,
    pub gain: f32,
}

/// Reads a pattern, and repeats it to fill a section of `steps`.
pub fn read(text: &str, steps: usize) -> Result<Vec<Stroke>, String> {
    let (mut strokes, mut step) = (Vec::<Stroke>::new(), 0);
    for word in text.split_whitespace() {
        match word {
            "|" if step % STEPS_PER_BAR == 0 => continue,
            "|" => return Err(format!("a bar line comes after {step} steps")),
            "." => {}
            "-" => match strokes.last_mut().filter(|last| last.step + last.steps == step) {
                Some(last) => last.steps += 1,
                None => return Err(format!("step {} holds no note", step + 1)),
            },
            _ => strokes.push(stroke(word, step).ok_or(format!("`{word}` is not a note"))?),
        }
        step += 1;
    }
    if step == 0 || !steps.is_multiple_of(step) {
        return Err(format!("its {step} steps do not divide the section's {steps}"));
    }
    let shifted =
        |start| strokes.iter().map(move |stroke| Stroke { step: start + stroke.step, ..*stroke });
    Ok((0..steps).step_by(step).flat_map(shifted).collect())
}

fn stroke(word: &str, step: usize) -> Option<Stroke> {
    let mut symbols = word.chars();
    let pitch = match symbols.next()? {
        digit @ '1'..='7' => Pitch::Degree(digit as i32 - '1' as i32),
        letter @ 'a'..='d' => Pitch::ChordTone(letter as i32 - 'a' as i32),
        'x' => Pitch::Degree(0),
        'T' => Pitch::Chord { tones: 3 },
        'S' => Pitch::Chord { tones: 4 },
        _ => return None,
    };
    let mut stroke = Stroke { step, steps: 1, pitch, shift: 0, gain: 1.0 };
    for symbol in symbols {
        match symbol {
            '\'' => stroke.shift += 12,
            ',' => stroke.shift -= 12,
            '#' => stroke.shift += 1,
            'b' => stroke.shift -= 1,
            '!' => stroke.gain *= 1.35,
            '?' => stroke.gain *= 0.5,
            _ => return None,
        }
    }
    Some(stroke)
}
