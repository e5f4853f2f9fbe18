//! The level sets of LBreakout2 and LBreakoutHD: records of 41 lines, whose places give their meaning.

use std::iter::Peekable;

use super::{LARGEST_GRID, Level, LevelError, grid::Grid};

const COLUMNS: usize = 14;
const ROWS: usize = 18;
/// Our own kinds of brick, which that format does not have.
const NOT_THEIRS: [char; 4] = ['Q', 'L', 'O', 'P'];

pub fn read(text: &str) -> Result<Vec<Level>, LevelError> {
    let text = text.replace("\r\n", "\n");
    let mut reader = Reader { lines: text.split_terminator(['\n', '\r']).peekable(), line: 0 };
    if reader.skip_blank_lines().is_some_and(|line| starts_with(line, "Version:")) {
        reader.next("the version")?;
    }
    let mut levels = Vec::new();
    while reader.skip_blank_lines().is_some() {
        levels.push(reader.level()?);
    }
    Ok(levels)
}

/// Why a level cannot be written in this format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misfit {
    Size,
    OwnBricks,
    Sways,
    Boss,
}

/// The file of the levels that fit, and the number of each that does not. A par is left out.
/// LBreakoutHD shows titles as UTF-8, and refuses a byte-order mark.
pub fn write(
    levels: impl Iterator<Item = Result<Level, Misfit>>,
) -> (String, Vec<(usize, Misfit)>) {
    let (mut text, mut misfits) = (String::from("Version: 1.00\n"), Vec::new());
    for (number, level) in (1..).zip(levels) {
        match level.and_then(|level| record(&level)) {
            Ok(record) => text.push_str(&record),
            Err(misfit) => misfits.push((number, misfit)),
        }
    }
    (text, misfits)
}

fn record(level: &Level) -> Result<String, Misfit> {
    fn padded<'a>(rows: impl Iterator<Item = &'a str>) -> String {
        let rows = rows.chain(std::iter::repeat("..............")).take(ROWS);
        rows.flat_map(|row| [row, "\n"]).collect()
    }
    let (author, title) = (level.author.line(), level.title.line());
    let (bricks, drops) = (padded(level.bricks.rows()), padded(level.drops.rows()));
    let text = format!("Level:\n{author}\n{title}\nBricks:\n{bricks}Bonus:\n{drops}");
    let size = level.bricks.size().as_usizevec2();
    let misfits = [
        (size.x != COLUMNS || size.y > ROWS, Misfit::Size),
        (bricks.contains(NOT_THEIRS), Misfit::OwnBricks),
        (!level.sways.is_empty(), Misfit::Sways),
        (level.boss.is_some(), Misfit::Boss),
    ];
    misfits.into_iter().find(|&(is_so, _)| is_so).map_or(Ok(text), |(_, misfit)| Err(misfit))
}

fn starts_with(line: &str, keyword: &str) -> bool {
    line.trim_start().get(..keyword.len()).is_some_and(|start| start.eq_ignore_ascii_case(keyword))
}

struct Reader<I: Iterator> {
    lines: Peekable<I>,
    /// The number of the line that was read last.
    line: usize,
}

impl<'a, I: Iterator<Item = &'a str>> Reader<I> {
    fn fault(&self, cause: String) -> LevelError {
        LevelError::At { line: self.line, cause }
    }

    /// Returns the line that comes next, without taking it.
    fn skip_blank_lines(&mut self) -> Option<&'a str> {
        while self.lines.next_if(|line| line.trim().is_empty()).is_some() {
            self.line += 1;
        }
        self.lines.peek().copied()
    }

    fn next(&mut self, expected: &str) -> Result<&'a str, LevelError> {
        let line = self
            .lines
            .next()
            .ok_or_else(|| self.fault(format!("the file ends here, before {expected}")))?;
        self.line += 1;
        Ok(line)
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), LevelError> {
        self.skip_blank_lines();
        let line = self.next(keyword)?;
        let found = || line.chars().take(20).collect::<String>();
        starts_with(line, keyword)
            .then_some(())
            .ok_or_else(|| self.fault(format!("expected {keyword:?}, found {:?}", found())))
    }

    fn level(&mut self) -> Result<Level, LevelError> {
        self.keyword("Level:")?;
        let author = self.next("the level's author")?.trim_ascii().to_owned().into();
        let title = self.next("the level's title")?.trim_ascii().to_owned().into();
        self.keyword("Bricks:")?;
        let bricks = self.grid()?;
        self.keyword("Bonus:")?;
        Ok(Level {
            title,
            author,
            par: None,
            bricks,
            drops: self.grid()?,
            sways: Vec::new(),
            boss: None,
        })
    }

    fn grid<const OF_BRICKS: bool>(&mut self) -> Result<Grid<OF_BRICKS>, LevelError> {
        let mut grid = Grid::default();
        for _ in 0..ROWS {
            let line = self.next("the last row of its level")?;
            Self::row::<OF_BRICKS>(line)
                .and_then(|row| grid.push_row(&row))
                .map_err(|cause| self.fault(cause))?;
        }
        Ok(grid)
    }

    /// What stands after the last column is ignored, as LBreakout ignores it.
    fn row<const OF_BRICKS: bool>(line: &str) -> Result<String, String> {
        if line.trim_end().len() > LARGEST_GRID {
            return Err(format!("this row is longer than the limit of {LARGEST_GRID} cells"));
        }
        // `F` to `K` mark the plain bricks that have grown.
        let plain = |symbol: char| {
            if OF_BRICKS && ('F'..='K').contains(&symbol) {
                symbol.to_ascii_lowercase()
            } else {
                symbol
            }
        };
        let row: String = line.chars().take(COLUMNS).map(plain).collect();
        let cells = row.chars().count();
        match (1..).zip(row.chars()).find(|(_, symbol)| OF_BRICKS && NOT_THEIRS.contains(symbol)) {
            _ if cells < COLUMNS => Err(format!("this row has {cells} cells, and needs {COLUMNS}")),
            Some((column, symbol)) => {
                Err(format!("{symbol:?} in column {column} is no known brick"))
            }
            None => Ok(row),
        }
    }
}
