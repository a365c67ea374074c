use crate::intake::Table;
use crate::text::decode;

fn cells(bytes: &[u8]) -> Vec<Vec<String>> {
    let table = Table::parse(bytes).unwrap();
    [table.header].into_iter().chain(table.rows.into_iter().map(|row| row.cells)).collect()
}

fn refusal(bytes: &[u8]) -> String {
    Table::parse(bytes).unwrap_err().to_string()
}

#[test]
fn every_way_to_save_a_table_reads_alike() {
    let clean = cells("id,name,points\n007,\"Núñez, José\",\"8,5\"\n8,Müller,\n".as_bytes());
    assert_eq!(clean[1], ["007", "Núñez, José", "8,5"]);
    let texts = [
        "id;name;points\r\n007;Núñez, José;8,5\r\n8;Müller;\r\n",
        "id\tname\tpoints\r007\tNúñez, José\t8,5\r8\tMüller",
        "id;name;points\n=\"007\";Núñez, José;8,5\n\"=\"\"8\"\"\";Müller;\n",
        "sep=;\nid;name;points\n007;Núñez, José;8,5\n8;Müller\n",
        "\n;;\n id ; name ;points;;\n\n007;Núñez, José;8,5;;\n;;\n8;Müller;;;\n;;\n",
        "Grades, spring;;\n\nid;name;points\n007;Núñez, José;8,5\n8;Müller;\n",
    ];
    for text in texts {
        let utf16 = |bom: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            bom.encode_utf16().chain(text.encode_utf16()).flat_map(order).collect()
        };
        let saved = [
            text.into(),
            format!("\u{feff}{text}").into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        ];
        for bytes in saved {
            assert_eq!(cells(&bytes), clean, "{text:?}");
        }
    }
}

#[test]
fn commas_in_every_row_do_not_make_a_header_into_a_title() {
    for title in ["", "Marks, spring\n"] {
        let text = format!("{title}id;name;points\n1;Lee, Ann;2,5\n2;Ek, Bo;0,5\n3;Wu, Cy;1,5\n");
        assert_eq!(
            cells(text.as_bytes())[..2],
            [["id", "name", "points"], ["1", "Lee, Ann", "2,5"]]
        );
    }
}

#[test]
fn rows_know_their_lines() {
    let table = Table::parse(b"\nid,note\n\n1,\"two\nlines\"\n\n\n2,x\n").unwrap();
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| row.line)), [4, 8]);
}

#[test]
fn a_table_that_would_be_misread_is_refused() {
    assert!(refusal(b"id,points\n1,8\n2,8,5\n").starts_with("line 3 has more cells"));
    assert!(refusal(b"id,name\n1,\"Nia\n2,Bo\n").starts_with("line 2 opens a quotation"));
    assert!(refusal(b"\xd0\xcf\x11\xe0").contains("save it as CSV"));
    assert!(refusal(b"\xef\xbb\xbf\r\n").contains("empty"));
}

#[test]
fn other_code_pages_are_told_apart() {
    let text = "Фамилия, имя\nКузнецова Анна Сергеевна\n";
    assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(text).0), text);
}
