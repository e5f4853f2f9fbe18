//! Turns Scenes into reels.

use std::collections::HashMap;

use super::{Can, Picture, columns::*, curve::Pen};
use crate::{
    content::Look,
    scene::{Happening, Scene, Thing},
    units::Ticks,
};

/// How far each curve may stray, in its own steps. Those of x and y come to less than a pixel.
const SLACK: [f64; CHANNELS] = [0.25, 1.38, 1.38, 1.5, 0.5, 0.5, 0.25];
const COMPRESSION: u8 = 6;

#[derive(Default)]
pub struct Camera {
    picture: Picture,
    take: Take,
    spare: Vec<usize>,
}

/// The reel that is being shot.
struct Take {
    ticks: u32,
    weight: usize,
    columns: Columns,
    costumes: HashMap<Costume, u32>,
    appearances: Vec<Appearance>,
    /// The places among them of those in the last Scene, in order of id.
    present: Vec<usize>,
    figures: FigureBytes,
    last_happening: u32,
    last_details: Vec<[i32; 3]>,
}

struct Appearance {
    last: Thing,
    costume: u32,
    entrance: u32,
    length: u32,
    first_age: Ticks,
    pens: [Pen; CHANNELS],
}

impl Default for Take {
    fn default() -> Self {
        Self {
            ticks: 0,
            weight: 0,
            columns: Columns::default(),
            costumes: HashMap::new(),
            appearances: Vec::new(),
            present: Vec::new(),
            figures: [0; _],
            last_happening: 0,
            last_details: Vec::new(),
        }
    }
}

fn place_of<T: PartialEq>(known: &mut Vec<T>, value: T) -> usize {
    known.iter().position(|it| *it == value).unwrap_or_else(|| {
        known.push(value);
        known.len() - 1
    })
}

fn readings(thing: &Thing, costume: u32) -> [f64; CHANNELS] {
    let Thing { position, angle, size, .. } = *thing;
    let health = thing.health.map_or(0, |health| health.value);
    let [x, y, angle, width, height] =
        [position.x, position.y, angle, size.x, size.y].map(f64::from);
    let values = [costume.into(), x, y, angle, width, height, health.into()];
    std::array::from_fn(|channel| values[channel] * STEPS[channel])
}

impl Camera {
    pub fn continuing(picture: Picture) -> Self {
        Self { picture, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.picture.reels.is_empty() && self.take.ticks == 0
    }

    /// It must be given every tick's Scene, from tick 0.
    pub fn shoot(&mut self, scene: &Scene) {
        let (take, looks) = (&mut self.take, &mut self.picture.looks);
        self.picture.chronicle.note(scene);
        take.columns.field = scene.field;
        take.columns.figures.push(&scene.figures, &mut take.figures);
        scene.happenings.iter().for_each(|happening| take.note(happening, looks));

        std::mem::swap(&mut take.present, &mut self.spare);
        let mut earlier = self.spare.drain(..).peekable();
        for thing in &scene.things {
            while earlier.next_if(|&it| take.appearances[it].last.id < thing.id).is_some() {}
            let goes_on = |last: Thing| last.id == thing.id && last.age.0 + 1 == thing.age.0;
            let place = match earlier.next_if(|&it| goes_on(take.appearances[it].last)) {
                Some(place) => take.follow(place, thing, looks),
                None => take.introduce(thing, looks),
            };
            take.present.push(place);
        }
        drop(earlier);
        take.ticks += 1;
        if take.ticks == LONGEST_REEL || take.weight > FULL {
            self.develop();
        }
    }

    /// All that has been shot so far.
    pub fn develop(&mut self) -> &Picture {
        let take = std::mem::take(&mut self.take);
        if take.ticks > 0 {
            let end = Ticks(self.picture.end().0 + take.ticks);
            let bytes = postcard::to_stdvec(&take.finish()).expect("columns are plain data");
            let bytes = miniz_oxide::deflate::compress_to_vec(&bytes, COMPRESSION).into();
            self.picture.reels.push(Can { end, bytes });
        }
        &self.picture
    }
}

impl Take {
    fn costume(&mut self, thing: &Thing, looks: &mut Vec<Look>) -> u32 {
        let Thing { tag, layer, pose, mark, .. } = *thing;
        let (look, most_health) =
            (place_of(looks, thing.look) as u16, thing.health.map(|it| it.most));
        let costume = Costume { tag, look, layer, pose, mark, most_health };
        *self.costumes.entry(costume).or_insert_with(|| {
            self.columns.costumes.push(costume);
            self.columns.costumes.len() as u32 - 1
        })
    }

    fn introduce(&mut self, thing: &Thing, looks: &mut Vec<Look>) -> usize {
        let costume = self.costume(thing, looks);
        let (entrance, pens) = (self.ticks, readings(thing, costume).map(Pen::new));
        self.appearances.push(Appearance {
            last: *thing,
            costume,
            entrance,
            length: 1,
            first_age: thing.age,
            pens,
        });
        self.weight += 1;
        self.appearances.len() - 1
    }

    fn follow(&mut self, place: usize, thing: &Thing, looks: &mut Vec<Look>) -> usize {
        let worn =
            |it: &Thing| (it.tag, it.look, it.layer, it.pose, it.mark, it.health.map(|it| it.most));
        if worn(thing) != worn(&self.appearances[place].last) {
            self.appearances[place].costume = self.costume(thing, looks);
        }
        let it = &mut self.appearances[place];
        for ((pen, value), slack) in it.pens.iter_mut().zip(readings(thing, it.costume)).zip(SLACK)
        {
            self.weight += usize::from(pen.extend(value, slack));
        }
        (it.last, it.length) = (*thing, it.length + 1);
        place
    }

    fn note(&mut self, happening: &Happening, looks: &mut Vec<Look>) {
        let columns = &mut self.columns.happenings;
        let (id, look) = happening.subject.unzip();
        let look = look.map(|look| place_of(looks, look) as u16);
        let kind = place_of(&mut columns.known_kinds, (happening.cue, look));
        self.last_details.resize(columns.known_kinds.len(), [0; 3]);
        let place = happening.position.round().as_ivec2();
        let details = [place.x, place.y, id.map_or(0, |id| id.0.cast_signed())];
        let last = std::mem::replace(&mut self.last_details[kind], details);
        for ((column, now), last) in columns.details.iter_mut().zip(details).zip(last) {
            column.push(now.wrapping_sub(last));
        }
        columns
            .tick_steps
            .push(self.ticks - std::mem::replace(&mut self.last_happening, self.ticks));
        columns.kinds.push(kind as u32);
        columns.points.push(happening.points);
        self.weight += 1;
    }

    fn finish(mut self) -> Columns {
        let mut columns = self.columns;
        self.appearances.sort_by_key(|it| it.last.id);
        let mut last_starts = vec![[0; CHANNELS]; columns.costumes.len()];
        let (mut id, mut entrance) = (0, 0);
        for it in self.appearances {
            columns.id_steps.push(it.last.id.0 - std::mem::replace(&mut id, it.last.id.0));
            columns
                .entrance_steps
                .push(it.entrance as i32 - std::mem::replace(&mut entrance, it.entrance as i32));
            columns.lengths.push(it.length);
            columns.first_ages.push(it.first_age.0);
            let curves = it.pens.map(Pen::finish);
            let expected = &mut last_starts[curves[Channel::Costume as usize][0].value as usize];
            for (channel, (knots, column)) in curves.iter().zip(&mut columns.curves).enumerate() {
                column.starts.push(knots[0].value.wrapping_sub(expected[channel]));
                if channel != Channel::Costume as usize {
                    expected[channel] = knots[0].value;
                }
                column.counts.push(knots.len() as u32 - 1);
                for (index, &[from, to]) in knots.array_windows().enumerate() {
                    column.spans.push(if to.tick + 1 == it.length {
                        0
                    } else {
                        to.tick - from.tick
                    });
                    let before = knots[index.saturating_sub(1)];
                    column.bends.push(to.value.wrapping_sub(straight_on(before, from, to.tick)));
                }
            }
        }
        columns
    }
}
