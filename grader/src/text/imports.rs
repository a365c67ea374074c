//! Reads the text of an import statement, in any of the languages.

#[derive(Debug, PartialEq, Eq)]
pub struct Import {
    /// What is imported, with dots between its parts: `random`, `random.randint`, `random.*`.
    pub path: String,
    /// What the file calls it, if that is one name.
    pub alias: Option<String>,
    pub row: usize,
}

/// In bytes. Each name that is taken from a module repeats its path.
const LONGEST_MODULE: usize = 200;

/// What one statement imports.
pub fn read(statement: &str, row: usize) -> Vec<Import> {
    if let Some(header) = statement.strip_prefix('#') {
        let name = header.split(['<', '>', '"']).nth(1).unwrap_or_default();
        return vec![Import { path: name.to_owned(), alias: None, row }];
    }
    let code = statement.lines().map(|line| line.split('#').next().unwrap_or_default());
    let code = code.collect::<Vec<_>>().join(" ").replace(['(', ')', ';', '\\'], " ");
    let (keyword, rest) = code.split_once(char::is_whitespace).unwrap_or(("import", &code));
    let (module, names) = match (keyword, rest.find(['"', '\''])) {
        ("package" | "using", _) => return Vec::new(),
        ("from", _) => rest.split_once(" import").map_or((rest.into(), ""), |(m, n)| (m.into(), n)),
        (_, Some(quote)) => {
            let names = rest[..quote].trim_end().trim_end_matches("from");
            let module = module_name(&rest[quote..]);
            if !names.contains('{') {
                let alias = names.split_whitespace().last().map(str::to_owned);
                return vec![Import { path: module, alias, row }];
            }
            (module, names)
        }
        _ => rest.split_once('{').map_or((String::new(), rest), |(m, n)| (m.into(), n)),
    };
    let module = module.split_whitespace().last().unwrap_or_default().replace("::", ".");
    let module = &module[..module.floor_char_boundary(LONGEST_MODULE)];
    let import = |item: &str| {
        let words: Vec<&str> =
            item.split([' ', '\t', '{', '}']).filter(|w| !w.is_empty()).collect();
        let (name, alias) = match words[..] {
            [.., name, "as", alias] => (name, Some(alias)),
            [.., name] => (name, None),
            [] => return None,
        };
        let path = format!("{}.{}", module.trim_matches('.'), name.replace("::", "."));
        let path = path.trim_matches('.').to_owned();
        let alias = alias.or(Some(last_part(&path)).filter(|name| *name != "*"));
        Some(Import { alias: alias.map(str::to_owned), path, row })
    };
    names.split(',').filter_map(import).collect()
}

/// What a call such as `require("fs")` imports, given its argument.
pub fn by_name(argument: &str, row: usize) -> Option<Import> {
    argument.starts_with(['"', '\'']).then(|| Import {
        path: module_name(argument),
        alias: None,
        row,
    })
}

fn module_name(quoted: &str) -> String {
    let name = quoted.trim().trim_matches(['"', '\'']);
    let name = name.trim_start_matches("node:").trim_start_matches(['.', '/']);
    let bare = [".js", ".mjs", ".cjs"].iter().find_map(|extension| name.strip_suffix(extension));
    bare.unwrap_or(name).replace('/', ".")
}

/// The last part of a dotted path.
pub fn last_part(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}
