//! BulletML's arithmetic, compiled to postfix order.

use serde::Serialize;
use smallvec::SmallVec;

pub const MOST_PARAMETERS: usize = 16;
const DEEPEST: usize = 64;
const LARGEST_VALUE: f64 = 1e9;

#[derive(Debug, PartialEq, Serialize)]
pub struct Expression(Vec<Operation>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Operation {
    Number(f64),
    Rank,
    Random,
    Parameter(usize),
    Negate,
    Combine(char),
}

pub trait Variables {
    fn rank(&self) -> f64;
    fn random(&mut self) -> f64;
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut parser = Parser { rest: text, operations: Vec::new() };
        parser.sum(0)?;
        if parser.rest.trim().is_empty() {
            Ok(Self(parser.operations))
        } else {
            Err(parser.expected("an operator"))
        }
    }

    /// The work of finding its value.
    pub fn cost(&self) -> usize {
        self.0.len()
    }

    /// Always finite: what has no value, such as a division by zero, is 0. A parameter that was
    /// not passed is 1.
    pub fn value(&self, parameters: &[f64], variables: &mut impl Variables) -> f64 {
        let mut stack = SmallVec::<[f64; 16]>::new();
        for &operation in &self.0 {
            let mut pop = || stack.pop().unwrap_or(0.0);
            let value = match operation {
                Operation::Number(number) => number,
                Operation::Rank => variables.rank(),
                Operation::Random => variables.random(),
                Operation::Parameter(index) => parameters.get(index).copied().unwrap_or(1.0),
                Operation::Negate => -pop(),
                Operation::Combine(operator) => match (pop(), operator, pop()) {
                    (right, '+', left) => left + right,
                    (right, '-', left) => left - right,
                    (right, '*', left) => left * right,
                    (right, '/', left) => left / right,
                    (right, _, left) => left % right,
                },
            };
            stack.push(if value.is_finite() { value } else { 0.0 });
        }
        stack.pop().unwrap_or(0.0).clamp(-LARGEST_VALUE, LARGEST_VALUE)
    }
}

struct Parser<'a> {
    rest: &'a str,
    operations: Vec<Operation>,
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> String {
        match self.rest.split_whitespace().next() {
            None => format!("it ends where {what} should be"),
            Some(found) => format!("expected {what}, found `{found:.20}`"),
        }
    }

    fn take(&mut self, signs: &str) -> Option<char> {
        self.rest = self.rest.trim_start();
        let sign = self.rest.chars().next().filter(|&sign| signs.contains(sign))?;
        self.rest = &self.rest[1..];
        Some(sign)
    }

    fn sum(&mut self, depth: usize) -> Result<(), String> {
        self.product(depth)?;
        while let Some(operator) = self.take("+-") {
            self.product(depth)?;
            self.operations.push(Operation::Combine(operator));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), String> {
        self.factor(depth)?;
        while let Some(operator) = self.take("*/%") {
            self.factor(depth)?;
            self.operations.push(Operation::Combine(operator));
        }
        Ok(())
    }

    fn factor(&mut self, depth: usize) -> Result<(), String> {
        if depth > DEEPEST {
            return Err(format!("nested deeper than the limit of {DEEPEST}"));
        }
        match self.take("+-(") {
            Some('(') => {
                self.sum(depth + 1)?;
                self.take(")").ok_or_else(|| self.expected("`)`"))?;
            }
            Some(sign) => {
                self.factor(depth + 1)?;
                self.operations.extend((sign == '-').then_some(Operation::Negate));
            }
            None => {
                let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '$';
                let rest = self.rest.trim_start_matches(is_in_word);
                let word = &self.rest[..self.rest.len() - rest.len()];
                let value = operand(word).ok_or_else(|| self.expected("a number or a variable"))?;
                self.operations.push(value);
                self.rest = rest;
            }
        }
        Ok(())
    }
}

fn operand(word: &str) -> Option<Operation> {
    match word.strip_prefix('$') {
        Some("rank") => Some(Operation::Rank),
        Some("rand") => Some(Operation::Random),
        Some(number) => {
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            (index < MOST_PARAMETERS).then_some(Operation::Parameter(index))
        }
        None => word.parse().ok().filter(|it: &f64| it.is_finite()).map(Operation::Number),
    }
}
