//! Checks BulletML's elements, and resolves their labels.

use std::collections::BTreeMap;

use super::{
    Amount, Basis, Bullet, Calibre, Call, Expression, Fire, Launch, Pattern, PatternError, Step,
    expression::MOST_PARAMETERS,
    xml::{Element, fault},
};

const MOST_TOPS: usize = 64;
const STEPS: &str =
    "action actionRef repeat fire fireRef changeDirection changeSpeed accel wait vanish";
const OTHER_ELEMENTS: &str =
    "bullet bulletRef direction speed horizontal vertical term times param";

fn is_one_of(names: &str, element: &Element) -> bool {
    names.split(' ').any(|name| name == element.name)
}

struct Compiler<'a> {
    elements: &'a [Element],
    /// Each element's place in its own table of the pattern.
    places: Vec<usize>,
    labels: BTreeMap<(&'a str, &'a str), usize>,
    /// By its place, the block of each `fire` that has steps after its bullet.
    fire_blocks: BTreeMap<usize, usize>,
}

pub fn compile(elements: &[Element]) -> Result<Pattern, PatternError> {
    let root = elements.first().filter(|root| root.name == "bulletml");
    let root =
        root.ok_or_else(|| fault(1, "not BulletML: there is no <bulletml> around it all"))?;
    let compiler = Compiler::new(elements)?;
    let mut pattern =
        Pattern { is_horizontal: root.kind.as_deref() == Some("horizontal"), ..Pattern::default() };
    for (index, element) in elements.iter().enumerate() {
        let label = element.label.as_deref().unwrap_or_default();
        match element.name.as_str() {
            "action" if label.starts_with("top") => pattern.tops.push(compiler.places[index]),
            "fire" => pattern.fires.push(compiler.fire(element)?),
            "bullet" => pattern.bullets.push(Bullet {
                launch: compiler.launch(element)?,
                calibre: Calibre::of_label(label),
                block: pattern.blocks.len(),
            }),
            // Each is read again where it is used, but a second of its kind never is.
            "direction" | "speed" | "horizontal" | "vertical" => _ = amount(element)?,
            "term" | "times" => _ = expression(element)?,
            "bulletRef" => _ = compiler.call(index)?,
            _ => {}
        }
        if compiler.has_block(element) {
            pattern.blocks.push(compiler.block(index)?);
        }
    }
    match pattern.tops.len() {
        0 => Err(root.fault("no action's label starts with \"top\", so nothing would run")),
        1..=MOST_TOPS => Ok(pattern),
        _ => Err(root.fault(format!("more \"top\" actions than the limit of {MOST_TOPS}"))),
    }
}

impl<'a> Compiler<'a> {
    fn new(elements: &'a [Element]) -> Result<Self, PatternError> {
        let mut compiler = Self {
            elements,
            places: Vec::new(),
            labels: BTreeMap::new(),
            fire_blocks: BTreeMap::new(),
        };
        let (mut blocks, mut fires, mut bullets) = (0, 0, 0);
        for element in elements {
            let name = element.name.as_str();
            let is_known = |it: &&Element| is_one_of(STEPS, it) || is_one_of(OTHER_ELEMENTS, it);
            if let Some(child) = compiler.children(element).find(|child| !is_known(child)) {
                return Err(child.fault(format!("<{}> is no element of BulletML", child.name)));
            }
            let place = match name {
                "fire" => fires,
                "bullet" => bullets,
                _ => blocks,
            };
            compiler.places.push(place);
            compiler.labels.extend(element.label.as_deref().map(|label| ((name, label), place)));
            let has_block = compiler.has_block(element);
            compiler.fire_blocks.extend((name == "fire" && has_block).then_some((place, blocks)));
            blocks += usize::from(has_block);
            fires += usize::from(name == "fire");
            bullets += usize::from(name == "bullet");
        }
        Ok(compiler)
    }

    /// The children that are run, by libbulletml's rules: it goes on from a `repeat`'s action or
    /// a `fire`'s bullet to whatever follows that, and ignores every other misplaced element.
    fn steps(&self, parent: &Element) -> Vec<usize> {
        let is = |names, child: &usize| is_one_of(names, &self.elements[*child]);
        let children = parent.children.iter().copied();
        let (runs, settings): (Vec<_>, _) = match parent.name.as_str() {
            "action" => (children.collect(), ""),
            "bullet" => (children.filter(|it| is("action actionRef", it)).collect(), ""),
            "repeat" => (children.skip_while(|it| !is("action actionRef", it)).collect(), "times"),
            "fire" => (
                children.skip_while(|it| !is("bullet bulletRef", it)).collect(),
                "direction speed bullet bulletRef",
            ),
            _ => return Vec::new(),
        };
        runs.into_iter().filter(|child| !is(settings, child)).collect()
    }

    fn has_block(&self, element: &Element) -> bool {
        is_one_of("action repeat bullet", element) || !self.steps(element).is_empty()
    }

    fn block(&self, index: usize) -> Result<Vec<Step>, PatternError> {
        let parent = &self.elements[index];
        let shot = (parent.name == "fire").then(|| self.call(index).map(Step::Fire));
        let steps = self.steps(parent).into_iter().map(|child| self.step(child, parent));
        shot.into_iter().chain(steps).collect()
    }

    fn children(&self, parent: &'a Element) -> impl Iterator<Item = &'a Element> + use<'a> {
        let elements = self.elements;
        parent.children.iter().map(move |&child| &elements[child])
    }

    fn child(&self, parent: &'a Element, name: &str) -> Option<&'a Element> {
        self.children(parent).find(|child| child.name == name)
    }

    fn needed(&self, parent: &'a Element, name: &str) -> Result<&'a Element, PatternError> {
        let missing = || parent.fault(format!("<{}> needs a <{name}>", parent.name));
        self.child(parent, name).ok_or_else(missing)
    }

    fn optional(&self, parent: &'a Element, name: &str) -> Result<Option<Amount>, PatternError> {
        self.child(parent, name).map(amount).transpose()
    }

    fn step(&self, index: usize, parent: &Element) -> Result<Step, PatternError> {
        let element = &self.elements[index];
        let number = |name| expression(self.needed(element, name)?);
        Ok(match element.name.as_str() {
            "action" | "actionRef" => Step::Run(self.call(index)?),
            "fire" | "fireRef" => {
                let call = self.call(index)?;
                match self.fire_blocks.get(&call.target) {
                    Some(&block) => Step::Run(Call { target: block, ..call }),
                    None => Step::Fire(call),
                }
            }
            "repeat" => {
                self.needed(element, "actionRef").or(self.needed(element, "action"))?;
                Step::Repeat { times: number("times")?, block: self.places[index] }
            }
            "changeDirection" => Step::ChangeDirection {
                to: amount(self.needed(element, "direction")?)?,
                term: number("term")?,
            },
            "changeSpeed" => Step::ChangeSpeed {
                to: amount(self.needed(element, "speed")?)?,
                term: number("term")?,
            },
            "accel" => Step::Accelerate {
                horizontal: self.optional(element, "horizontal")?,
                vertical: self.optional(element, "vertical")?,
                term: number("term")?,
            },
            "wait" => Step::Wait(expression(element)?),
            "vanish" => Step::Vanish,
            name => {
                return Err(element.fault(format!("<{name}> cannot be inside <{}>", parent.name)));
            }
        })
    }

    fn call(&self, index: usize) -> Result<Call, PatternError> {
        let element = &self.elements[index];
        let Some(wanted) = element.name.strip_suffix("Ref") else {
            return Ok(Call { target: self.places[index], parameters: None });
        };
        let label = element.label.as_deref();
        let label = label.ok_or_else(|| element.fault(format!("<{wanted}Ref> needs a label")))?;
        let missing = || element.fault(format!("no <{wanted}> has the label \"{label}\""));
        let target = *self.labels.get(&(wanted, label)).ok_or_else(missing)?;
        let parameters = self.children(element).filter(|child| child.name == "param");
        let parameters = parameters.map(expression).collect::<Result<Vec<_>, _>>()?;
        if parameters.len() > MOST_PARAMETERS {
            return Err(element.fault(format!("more <param> than the limit of {MOST_PARAMETERS}")));
        }
        Ok(Call { target, parameters: Some(parameters) })
    }

    fn launch(&self, element: &'a Element) -> Result<Launch, PatternError> {
        Ok(Launch {
            direction: self.optional(element, "direction")?,
            speed: self.optional(element, "speed")?,
        })
    }

    fn fire(&self, element: &'a Element) -> Result<Fire, PatternError> {
        let is_bullet = |&&child: &&usize| self.elements[child].name.starts_with("bullet");
        let bullet = element.children.iter().find(is_bullet);
        let bullet =
            bullet.ok_or_else(|| element.fault("<fire> needs a <bullet> or a <bulletRef>"))?;
        Ok(Fire { launch: self.launch(element)?, bullet: self.call(*bullet)? })
    }
}

fn expression(element: &Element) -> Result<Expression, PatternError> {
    let blame = |cause| element.fault(format!("bad expression in <{}>: {cause}", element.name));
    Expression::parse(&element.text).map_err(blame)
}

fn amount(element: &Element) -> Result<Amount, PatternError> {
    let is_direction = element.name == "direction";
    let basis = match element.kind.as_deref() {
        None | Some("aim") if is_direction => Basis::Aim,
        None | Some("absolute" | "aim") => Basis::Absolute,
        Some("relative") => Basis::Relative,
        Some("sequence") => Basis::Sequence,
        Some(other) => {
            return Err(element.fault(format!("<{}> has no type \"{other}\"", element.name)));
        }
    };
    Ok(Amount { basis, value: expression(element)? })
}
