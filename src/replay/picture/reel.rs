//! An unpacked reel. Its bytes may be anything, so whatever does not add up gives `None`.

use std::ops::Range;

use bevy::math::Vec2;

use super::{
    columns::*,
    curve::{self, Knot},
};
use crate::{
    content::{Look, rules::Field},
    scene::{Figures, Gauge, Happening, Scene, Thing, ThingId},
    units::{TICKS_PER_SECOND, Ticks},
};

const LARGEST: usize = 16 << 20;

pub struct Reel {
    field: Vec2,
    costumes: Vec<(Costume, Look)>,
    appearances: Vec<Appearance>,
    knots: Vec<Knot>,
    /// One for each tick.
    figures: Vec<Figures>,
    /// In order of tick.
    happenings: Vec<(u32, Happening)>,
}

struct Appearance {
    id: ThingId,
    ticks: Range<u32>,
    first_age: u32,
    /// Where each curve's knots are among the reel's.
    curves: [Range<u32>; CHANNELS],
}

impl Reel {
    pub fn unpack(bytes: &[u8], looks: &[Look]) -> Option<Self> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(bytes, LARGEST).ok()?;
        let columns: Columns = postcard::from_bytes(&bytes).ok()?;
        if columns.id_steps.len() + columns.happenings.kinds.len() > 2 * FULL {
            return None;
        }
        let dress = |&costume: &Costume| Some((costume, *looks.get(usize::from(costume.look))?));
        let mut knots = Vec::new();
        Some(Self {
            field: Some(columns.field).filter(|&size| Field::is_sound(size))?,
            costumes: columns.costumes.iter().map(dress).collect::<Option<_>>()?,
            appearances: appearances(&columns, &mut knots)?,
            knots,
            figures: columns.figures.read()?,
            happenings: happenings(&columns.happenings, looks)?,
        })
    }

    pub fn show(&self, tick: u32, scene: &mut Scene) -> Option<()> {
        (scene.field, scene.figures) = (self.field, *self.figures.get(tick as usize)?);
        let later = &self.happenings[self.happenings.partition_point(|it| it.0 < tick)..];
        scene.happenings.clear();
        scene.happenings.extend(later.iter().take_while(|it| it.0 == tick).map(|it| it.1));
        scene.things.clear();
        for appearance in self.appearances.iter().filter(|it| it.ticks.contains(&tick)) {
            scene.things.push(self.thing(appearance, tick - appearance.ticks.start)?);
        }
        Some(())
    }

    fn thing(&self, appearance: &Appearance, tick: u32) -> Option<Thing> {
        let read = |channel: Channel| {
            let Range { start, end } = appearance.curves[channel as usize];
            let (value, slope) = curve::read(&self.knots[start as usize..end as usize], tick);
            (value / STEPS[channel as usize], slope / STEPS[channel as usize])
        };
        let [(x, rightwards), (y, upwards)] = [Channel::X, Channel::Y].map(read);
        let (Costume { tag, layer, pose, mark, most_health, .. }, look) =
            *self.costumes.get(read(Channel::Costume).0.round() as usize)?;
        Some(Thing {
            id: appearance.id,
            tag,
            look,
            layer,
            pose,
            mark,
            size: Vec2::from([Channel::Width, Channel::Height].map(|side| read(side).0 as f32)),
            position: Vec2::new(x as f32, y as f32),
            velocity: Vec2::new(rightwards as f32, upwards as f32) * TICKS_PER_SECOND as f32,
            angle: read(Channel::Angle).0 as f32,
            health: most_health
                .map(|most| Gauge { value: read(Channel::Health).0.round() as u32, most }),
            age: Ticks(appearance.first_age.saturating_add(tick)),
        })
    }
}

fn appearances(columns: &Columns, knots: &mut Vec<Knot>) -> Option<Vec<Appearance>> {
    let mut lines = columns.curves.each_ref().map(|it| it.spans.iter().zip(&it.bends));
    let mut last_starts = vec![[0_i32; CHANNELS]; columns.costumes.len()];
    let (mut id, mut entrance) = (0_u32, 0_u32);
    let read = |(index, &id_step): (usize, &u32)| {
        id = id.checked_add(id_step)?;
        entrance = entrance.checked_add_signed(*columns.entrance_steps.get(index)?)?;
        let length = *columns.lengths.get(index).filter(|it| (1..=LONGEST_REEL).contains(it))?;
        let costume = *columns.curves[Channel::Costume as usize].starts.get(index)?;
        let expected = last_starts.get_mut(usize::try_from(costume).ok()?)?;
        let mut curves: [Range<u32>; CHANNELS] = Default::default();
        for (channel, column) in columns.curves.iter().enumerate() {
            let value = column.starts.get(index)?.wrapping_add(expected[channel]);
            if channel != Channel::Costume as usize {
                expected[channel] = value;
            }
            let (first, mut from) = (knots.len() as u32, Knot { tick: 0, value });
            let mut before = from;
            knots.push(from);
            for _ in 0..*column.counts.get(index)? {
                let (&span, &bend) = lines[channel].next()?;
                let tick = if span == 0 { length - 1 } else { from.tick.checked_add(span)? };
                let tick = Some(tick).filter(|tick| (from.tick + 1..length).contains(tick))?;
                let to = Knot { tick, value: straight_on(before, from, tick).wrapping_add(bend) };
                (before, from) = (from, to);
                knots.push(to);
            }
            curves[channel] = first..knots.len() as u32;
        }
        let (ticks, first_age) =
            (entrance..entrance.checked_add(length)?, *columns.first_ages.get(index)?);
        Some(Appearance { id: ThingId(id), ticks, first_age, curves })
    };
    columns.id_steps.iter().enumerate().map(read).collect()
}

fn happenings(columns: &Happenings, looks: &[Look]) -> Option<Vec<(u32, Happening)>> {
    let (mut tick, mut last_details) = (0_u32, vec![[0_i32; 3]; columns.known_kinds.len()]);
    let read = |(index, &step): (usize, &u32)| {
        tick = tick.checked_add(step)?;
        let kind = *columns.kinds.get(index)? as usize;
        let ((cue, look), details) = (*columns.known_kinds.get(kind)?, last_details.get_mut(kind)?);
        for (detail, column) in details.iter_mut().zip(&columns.details) {
            *detail = detail.wrapping_add(*column.get(index)?);
        }
        let [x, y, id] = *details;
        let subject = match look {
            Some(look) => Some((ThingId(id.cast_unsigned()), *looks.get(usize::from(look))?)),
            None => None,
        };
        let (position, points) = (Vec2::new(x as f32, y as f32), *columns.points.get(index)?);
        Some((tick, Happening { cue, position, subject, points }))
    };
    columns.tick_steps.iter().enumerate().map(read).collect()
}
