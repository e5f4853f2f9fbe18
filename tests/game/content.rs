use prismfall::{
    content::{Mode, Rules, Seed, Setup},
    sim::{TickInput, modes::stress::Crowd},
};

fn fusion() -> Rules {
    Rules::of(&Setup::new(Mode::Fusion, Seed(1))).unwrap()
}

fn first_rows(rules: &mut Rules) -> &mut Vec<String> {
    let formations = &mut rules.siege.as_mut().unwrap().sectors[0].formations;
    &mut std::sync::Arc::make_mut(formations)[0].1.rows
}

#[test]
fn every_formation_fits_the_field_and_has_turrets_and_bricks_to_break() {
    let rules = fusion();
    let (siege, legend) = (rules.siege.unwrap(), rules.bricks.unwrap().legend);
    let formations: Vec<_> = siege.sectors.iter().flat_map(|it| it.formations.iter()).collect();
    assert!(formations.len() >= 36);
    for (name, formation) in formations {
        let hits: u32 = formation.cells().filter_map(|cell| legend.get(&cell.symbol)?.hits).sum();
        assert!((24..=45).contains(&hits), "{name} holds {hits} hit points");
        assert!(
            formation.columns() <= 14
                && formation
                    .cells()
                    .any(|cell| siege.sectors[0].turrets.contains_key(&cell.symbol)),
            "{name}"
        );
    }
}

#[test]
fn rules_that_do_not_hold_together_are_refused_with_the_cause() {
    let faults: [(fn(&mut Rules), &str); 5] = [
        (|rules| rules.ball = None, "`paddle` needs `ball`"),
        (|rules| rules.field.size.x = f32::NAN, "each side of the field"),
        (
            |rules| _ = rules.enemies.as_mut().unwrap().kinds.remove("dart"),
            "no enemy is named `dart`",
        ),
        (|rules| _ = first_rows(rules)[1].pop(), "row 2 has 13 cells"),
        (|rules| first_rows(rules)[0].replace_range(..1, "?"), "row 1 has `?`"),
    ];
    for (spoil, cause) in faults {
        let mut rules = fusion();
        spoil(&mut rules);
        let problem = rules.check().unwrap_err();
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn a_stress_scene_keeps_its_whole_crowd_in_the_field() {
    for (crowd, bricks) in [(Crowd::Balls, 1000), (Crowd::Bullets, 200), (Crowd::Bodies, 200)] {
        let mut game = crowd.build(200).unwrap();
        (0..600).for_each(|_| game.tick(TickInput::default()));
        let scene = game.scene();
        let inside =
            scene.things.iter().filter(|thing| thing.position.abs().cmple(scene.field / 2.0).all());
        assert_eq!(inside.count(), 200 + bricks, "{crowd:?}");
    }
}

/// With a second one, `cargo install --git URL` asks which is meant.
#[test]
fn the_project_is_one_package() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for folder in std::fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(!folder.join("Cargo.toml").exists(), "{folder:?}");
    }
}
