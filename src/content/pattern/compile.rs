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

/// The elements that each one may hold, or `None` for a name that BulletML does not have.
fn may_hold(name: &str) -> Option<&'static str> {
    Some(match name {
        "bulletml" => "action bullet fire",
        "action" => STEPS,
        "repeat" => "times action actionRef",
        "fire" => "direction speed bullet bulletRef",
        "bullet" => "direction speed action actionRef",
        "changeDirection" => "direction term",
        "changeSpeed" => "speed term",
        "accel" => "horizontal vertical term",
        "actionRef" | "fireRef" | "bulletRef" => "param",
        "direction" | "speed" | "horizontal" | "vertical" | "term" | "times" | "wait" | "param"
        | "vanish" => "",
        _ => return None,
    })
}

struct Compiler<'a> {
    elements: &'a [Element],
    /// Each element's place in its own table of the pattern.
    places: Vec<usize>,
    labels: BTreeMap<(&'a str, &'a str), usize>,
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
        if has_block(element) {
            let steps =
                element.children.iter().filter_map(|&child| compiler.step(child).transpose());
            pattern.blocks.push(steps.collect::<Result<_, _>>()?);
        }
    }
    match pattern.tops.len() {
        0 => Err(root.fault("no action's label starts with \"top\", so nothing would run")),
        1..=MOST_TOPS => Ok(pattern),
        _ => Err(root.fault(format!("more \"top\" actions than the limit of {MOST_TOPS}"))),
    }
}

fn has_block(element: &Element) -> bool {
    matches!(element.name.as_str(), "action" | "repeat" | "bullet")
}

impl<'a> Compiler<'a> {
    fn new(elements: &'a [Element]) -> Result<Self, PatternError> {
        let mut compiler = Self { elements, places: Vec::new(), labels: BTreeMap::new() };
        let (mut blocks, mut fires, mut bullets) = (0, 0, 0);
        for element in elements {
            let name = element.name.as_str();
            let allowed = may_hold(name).unwrap_or_default();
            for child in compiler.children(element) {
                if may_hold(&child.name).is_none() {
                    return Err(child.fault(format!("<{}> is no element of BulletML", child.name)));
                }
                if !allowed.split(' ').any(|allowed| allowed == child.name) {
                    return Err(child.fault(format!("<{}> cannot be inside <{name}>", child.name)));
                }
            }
            let place = match name {
                "fire" => fires,
                "bullet" => bullets,
                _ => blocks,
            };
            compiler.places.push(place);
            compiler.labels.extend(element.label.as_deref().map(|label| ((name, label), place)));
            blocks += usize::from(has_block(element));
            fires += usize::from(name == "fire");
            bullets += usize::from(name == "bullet");
        }
        Ok(compiler)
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

    /// `None` for the children of a block that are no steps.
    fn step(&self, index: usize) -> Result<Option<Step>, PatternError> {
        let element = &self.elements[index];
        let number = |name| expression(self.needed(element, name)?);
        Ok(Some(match element.name.as_str() {
            "action" | "actionRef" => Step::Run(self.call(index)?),
            "fire" | "fireRef" => Step::Fire(self.call(index)?),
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
            _ => return Ok(None),
        }))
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
        if element.children.len() > MOST_PARAMETERS {
            return Err(element.fault(format!("more <param> than the limit of {MOST_PARAMETERS}")));
        }
        let parameters = self.children(element).map(expression).collect::<Result<_, _>>()?;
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
        None | Some("absolute") => Basis::Absolute,
        Some("relative") => Basis::Relative,
        Some("sequence") => Basis::Sequence,
        Some(other) => {
            return Err(element.fault(format!("<{}> has no type \"{other}\"", element.name)));
        }
    };
    Ok(Amount { basis, value: expression(element)? })
}
