//! Classic Shooter's stages: a banner, then enemies one by one or as a squadron, for ever.

use crate::{
    content::Stage,
    scene::Cause,
    sim::{
        player::LifeLost,
        prelude::*,
        shooter::{
            enemy::{Enemy, Hangar},
            flight::{Flight, squadron_offset},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let wave = Wave::new(app.world().resource());
    app.insert_resource(wave)
        .add_rules(Phase::Act, send_enemies)
        .add_rules(Phase::Pay, reach_the_floor)
        .add_rules(Phase::Judge, clear)
        .add_rules(Phase::Show, show);
}

/// The most rows of a squadron that start inside the field. The rest follow from above it.
const ROWS_IN_VIEW: u32 = 3;

#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
struct Wave {
    /// The time until the next enemy. Before the first, the banner shows.
    wait: Ticks,
    sent: u32,
}

impl Wave {
    fn new(rules: &WaveRules) -> Self {
        Self { wait: rules.banner.ticks(), sent: 0 }
    }
}

fn send_enemies(
    mut wave: ResMut<Wave>,
    mut hangar: Hangar,
    mut report: ResMut<Report>,
    rules: Res<WaveRules>,
    clock: Res<Clock>,
) {
    if wave.sent == 0 && wave.wait == rules.banner.ticks() {
        report.tell(Cue::StageBegan, Vec2::ZERO);
    }
    let total = rules.enemies.at(*hangar.stage);
    if wave.sent >= total || !wave.wait.count_down() {
        return;
    }
    wave.wait = rules.apart.ticks();
    let squadron = rules.squadron;
    if !hangar.stage.0.is_multiple_of(squadron.every) {
        // With the pool full, this enemy waits for the next turn.
        let kind = hangar.any_kind();
        wave.sent += u32::from(hangar.send(kind).is_some());
        return;
    }

    let count = total.min(hangar.objects.capacity(Pool::Enemies) as u32);
    let rows = count.div_ceil(squadron.columns.max(1));
    let columns = count.div_ceil(rows.max(1));
    let front = hangar.field.top() - (rows.min(ROWS_IN_VIEW) as f32 - 0.4) * squadron.pitch.y;
    for index in 0..count {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let cell = Vec2::new(column as f32 - (in_row - 1) as f32 / 2.0, row as f32);
        let station = Vec2::Y * front + cell * squadron.pitch;
        let flight = Flight::InSquadron { station, since: clock.now, rules: squadron };
        let kind = hangar.any_kind();
        hangar.place(kind, station + squadron_offset(&squadron, Ticks::ZERO), flight);
    }
    wave.sent = total;
}

fn reach_the_floor(
    enemies: Query<(Entity, &Position, &Appearance), With<Enemy>>,
    mut objects: Objects,
    mut lost_lives: MessageWriter<LifeLost>,
    mut score: ResMut<Score>,
    field: Res<Field>,
) {
    for (entity, position, appearance) in &enemies {
        if position.y - appearance.size.y / 2.0 <= field.floor() && objects.remove(entity) {
            score.note_hit(Cause::Floor);
            lost_lives.write(LifeLost(position.0));
        }
    }
}

fn clear(
    enemies: Query<Entity, With<Enemy>>,
    objects: Objects,
    mut wave: ResMut<Wave>,
    mut stage: ResMut<Stage>,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    rules: Res<WaveRules>,
) {
    if wave.sent >= rules.enemies.at(*stage)
        && enemies.iter().all(|enemy| objects.is_leaving(enemy))
    {
        score.totals.stages_cleared += 1;
        stage.0 += 1;
        *wave = Wave::new(&rules);
        report.tell(Cue::StageCleared, Vec2::ZERO);
    }
}

fn show(
    mut scene: ResMut<Scene>,
    enemies: Query<(), With<Enemy>>,
    wave: Res<Wave>,
    stage: Res<Stage>,
    rules: Res<WaveRules>,
) {
    let gone = wave.sent.saturating_sub(enemies.count() as u32);
    scene.figures.stage = Some(*stage);
    scene.figures.banner = wave.sent == 0;
    scene.figures.progress = Some(Gauge { value: gone, most: rules.enemies.at(*stage) });
}
