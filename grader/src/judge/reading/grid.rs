//! Finds a table of whole numbers among banners, borders and brackets.

use crate::text::pattern;

type Row = Vec<i64>;

/// The rows of the largest block of lines of numbers.
///
/// `width` is how many numbers a row should have. It settles what is a heading, an index or a
/// row of digits with no spaces; it never makes a wrong table right.
pub fn grid(text: &str, width: usize) -> Vec<Row> {
    // Brackets round one number are a cell's, and those round several are a row's.
    let text = pattern!(r"[\[(] *(-?[0-9]+) *[\])]").replace_all(text, " $1 ");
    let text = pattern!(r"\][ ,]*\[|\)[ ,]*\(").replace_all(&text, "\n");
    let table = |row: &dyn Fn(&str) -> Option<Row>| {
        without_indexes(without_headings(largest_block(&text, row), width), width)
    };
    let bare = table(&|line| row(line, width));
    let labelled = table(&|line| row(without_label(line), width));
    // Any prose may hold one list of numbers, so it takes two to make a table.
    let framed = Some(table(&|line| even_run(line, width))).filter(|rows| rows.len() > 1);
    // Of readings that fit equally well, the one that leaves least out.
    let fit = |rows: &Vec<Row>| {
        let full = rows.iter().filter(|row| width > 1 && row.len() == width).count();
        (full == width && full == rows.len(), full)
    };
    let readings = [framed.unwrap_or_default(), labelled, bare];
    readings.into_iter().filter(|rows| !rows.is_empty()).max_by_key(fit).unwrap_or_default()
}

fn largest_block(text: &str, row: &dyn Fn(&str) -> Option<Row>) -> Vec<Row> {
    let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric));
    let rows: Vec<Option<Row>> = lines.map(row).collect();
    let blocks = rows.split(Option::is_none).map(|block| block.iter().flatten().cloned().collect());
    blocks
        .max_by_key(|block: &Vec<Row>| block.iter().map(Vec::len).sum::<usize>())
        .unwrap_or_default()
}

/// What follows "Row 2:" or "matrix =".
fn without_label(line: &str) -> &str {
    let label = pattern!(r"^[^:=|\[>]*\p{L}[^:=|\[>]*[:=|\[>]");
    label.find(line).map_or(line, |label| &line[label.end()..])
}

/// The longest run of numbers with the same thing between them. That leaves out a label or a sum
/// beside the row, which is set apart in some other way.
fn even_run(line: &str, width: usize) -> Option<Row> {
    let mut numbers: Vec<_> = pattern!(r"[0-9]+").find_iter(line).collect();
    numbers.retain(|number| !line[..number.start()].ends_with(char::is_alphabetic));
    let gap = |pair: &[regex::Match<'_>]| line[pair[0].end()..pair[1].start()].trim();
    let pairs: Vec<_> = numbers.windows(2).collect();
    let runs = pairs.chunk_by(|one, next| gap(one) == gap(next));
    let runs = runs.filter(|run| !gap(run[0]).contains(char::is_alphabetic));
    let run = runs.max_by_key(|run| run.len())?;
    row(&line[run[0][0].start()..run[run.len() - 1][1].end()], width)
}

fn row(line: &str, width: usize) -> Option<Row> {
    if line.contains(char::is_alphabetic) {
        return None;
    }
    let cell = pattern!(r"(?:(?:^|[^0-9-])(-))?([0-9]+)(?:\.0+(?-u:\b))?");
    let cells: Vec<_> = cell.captures_iter(line).collect();
    match cells.as_slice() {
        [] => None,
        [only] if width > 1 && only[2].len() >= width => Some(unspaced(&only[2])),
        _ => {
            let sign = |cell: &regex::Captures<'_>| if cell.get(1).is_some() { -1 } else { 1 };
            cells.iter().map(|cell| Some(sign(cell) * cell[2].parse::<i64>().ok()?)).collect()
        }
    }
}

/// Reads "0123" as four numbers. Past ten columns nobody could tell where they part.
fn unspaced(digits: &str) -> Row {
    digits.bytes().map(|digit| i64::from(digit - b'0')).collect()
}

/// Drops shorter lines of numbers above and below a table that is complete without them.
fn without_headings(rows: Vec<Row>, width: usize) -> Vec<Row> {
    let start = rows.iter().position(|row| row.len() == width).unwrap_or(0);
    let end = rows.iter().rposition(|row| row.len() == width).map_or(0, |last| last + 1);
    if end - start == width { rows[start..end].to_vec() } else { rows }
}

/// Drops a first column that counts the rows, and with it a first row that counts the columns.
fn without_indexes(rows: Vec<Row>, width: usize) -> Vec<Row> {
    let counts =
        |cells: Vec<i64>| (0..=1).any(|from| cells.iter().copied().eq((from..).take(width)));
    let body = match rows.split_first() {
        Some((head, body)) if body.len() == width && counts(head.clone()) => body,
        _ => &rows,
    };
    if width > 1
        && body.iter().all(|row| row.len() == width + 1)
        && counts(body.iter().map(|row| row[0]).collect())
    {
        return body.iter().map(|row| row[1..].to_vec()).collect();
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoration_is_not_part_of_the_table() {
        for text in [
            "A 3 x 3 table\n1 2 0\n\n0 1 2\n2 0 1\nDone in 1 go",
            "+---+\n| 1 | 2 | 0 |\n+---+\n| 0 | 1 | 2 |\n| 2 | 0 | 1 |",
            "Matrix: [[1, 2, 0], [0, 1, 2], [2, 0, 1]]",
            "Size: 3\nRow 1: 1,2,0\nRow 2: 0,1,2\nRow 3: 2,0,1",
            "=== 3 ===\n120\n012\n201",
            "    0 1 2\n0 | 1 2 0\n1 | 0 1 2\n2 | 2 0 1",
            "[1][2][0]\n(0) (1) (2)\n[ 2 ], [ 0 ], [ 1 ]",
            "R1  01 02 00 (sum 3)\nR2  00 01 02 (sum 3)\nR3  02 00 01 (sum 3)",
            "6:00 | 1 2 0\n7:00 | 0 1 2\n8:00 | 2 0 1",
            "I. 1 * 2 * 0\nII. 0 * 1 * 2\nIII. 2 * 0 * 1",
            "1-2-0\n0-1-2\n2-0-1",
        ] {
            assert_eq!(grid(text, 3), [[1, 2, 0], [0, 1, 2], [2, 0, 1]], "{text}");
        }
    }

    #[test]
    fn a_wrong_table_stays_wrong() {
        assert_eq!(grid("0 1\n1 0\n0 1", 2).len(), 3);
        assert_eq!(grid("0 1\n-1 0", 2), [[0, 1], [-1, 0]]);
        assert_eq!(grid("R1 1 0 1\nR2 0 1 0", 2), [[1, 0, 1], [0, 1, 0]]);
        assert!(grid("7 is not from 0 to 3", 4).is_empty());
    }
}
