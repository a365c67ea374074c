//! What each language calls the things that checks look for: a table of tree-sitter node kinds.

use tree_sitter::{Language, Parser, Tree};

use crate::types::Construct;

use Construct::*;

impl Construct {
    pub fn includes(self, other: Self) -> bool {
        self == other || self == Loop && matches!(other, While | For | Comprehension)
    }

    /// How a sentence names it.
    pub fn phrase(self) -> String {
        let word = format!("{self:?}").to_lowercase();
        match self {
            While | For => format!("a `{word}` loop"),
            Recursion => word,
            Switch => "`switch` or `match`".into(),
            Raise => "`raise` or `throw`".into(),
            Ternary => "a conditional expression".into(),
            Interpolation => "a formatted string".into(),
            Loop | Class | Lambda | Comprehension | List | Dictionary | Set | Slice => {
                format!("a {word}")
            }
            _ => format!("`{word}`"),
        }
    }
}

pub struct Grammar {
    extensions: &'static [&'static str],
    language: fn() -> Language,
    /// A program begins in its `main` function, which no statement calls.
    pub starts_at_main: bool,
    /// Other files of the language are part of the program without being imported.
    pub links_files: bool,
    pub functions: &'static [&'static str],
    /// Each kind of call, with the field that names what is called.
    pub calls: &'static [(&'static str, &'static str)],
    pub imports: &'static [&'static str],
    /// Each kind that makes a variable, with the field that names it.
    pub bindings: &'static [(&'static str, &'static str)],
    /// Constructs whose kind is this language's own. The rest are in [`SHARED`].
    constructs: &'static [(&'static str, Construct)],
}

/// Kinds that mean the same in every grammar that has them.
const SHARED: &[(&str, Construct)] = &[
    ("while_statement", While),
    ("do_statement", While),
    ("for_statement", For),
    ("if_statement", If),
    ("switch_statement", Switch),
    ("conditional_expression", Ternary),
    ("ternary_expression", Ternary),
    ("break_statement", Break),
    ("continue_statement", Continue),
    ("goto_statement", Goto),
    ("return_statement", Return),
    ("try_statement", Try),
    ("throw_statement", Raise),
    ("assert_statement", Assert),
    ("class_declaration", Class),
    ("struct_specifier", Class),
    ("lambda_expression", Lambda),
    ("initializer_list", List),
];

pub static PYTHON: Grammar = Grammar {
    extensions: &["py", "pyw", "ipynb"],
    language: || tree_sitter_python::LANGUAGE.into(),
    starts_at_main: false,
    links_files: false,
    functions: &["function_definition"],
    calls: &[("call", "function")],
    imports: &["import_statement", "import_from_statement", "future_import_statement"],
    bindings: &[
        ("assignment", "left"),
        ("for_statement", "left"),
        ("for_in_clause", "left"),
        ("named_expression", "name"),
    ],
    constructs: &[
        ("match_statement", Switch),
        ("yield", Yield),
        ("raise_statement", Raise),
        ("with_statement", With),
        ("global_statement", Global),
        ("class_definition", Class),
        ("lambda", Lambda),
        ("list_comprehension", Comprehension),
        ("set_comprehension", Comprehension),
        ("dictionary_comprehension", Comprehension),
        ("generator_expression", Comprehension),
        ("list", List),
        ("dictionary", Dictionary),
        ("set", Set),
        ("slice", Slice),
        ("interpolation", Interpolation),
    ],
};

const C: Grammar = Grammar {
    extensions: &["c"],
    language: || tree_sitter_c::LANGUAGE.into(),
    starts_at_main: true,
    links_files: true,
    functions: &["function_definition"],
    calls: &[("call_expression", "function")],
    imports: &["preproc_include"],
    bindings: &[("declaration", "declarator")],
    constructs: &[],
};

const CPP: Grammar = Grammar {
    extensions: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
    language: || tree_sitter_cpp::LANGUAGE.into(),
    imports: &["preproc_include", "using_declaration"],
    constructs: &[("for_range_loop", For), ("class_specifier", Class)],
    ..C
};

const JAVA: Grammar = Grammar {
    extensions: &["java"],
    language: || tree_sitter_java::LANGUAGE.into(),
    starts_at_main: true,
    links_files: true,
    functions: &["method_declaration", "constructor_declaration"],
    calls: &[("method_invocation", "name"), ("object_creation_expression", "type")],
    imports: &["import_declaration", "package_declaration"],
    bindings: &[("variable_declarator", "name")],
    constructs: &[
        ("enhanced_for_statement", For),
        ("switch_expression", Switch),
        ("try_with_resources_statement", Try),
        ("record_declaration", Class),
        ("array_initializer", List),
    ],
};

const RUST: Grammar = Grammar {
    extensions: &["rs"],
    language: || tree_sitter_rust::LANGUAGE.into(),
    starts_at_main: true,
    links_files: true,
    functions: &["function_item"],
    calls: &[("call_expression", "function"), ("macro_invocation", "macro")],
    imports: &["use_declaration", "extern_crate_declaration"],
    bindings: &[("let_declaration", "pattern"), ("for_expression", "pattern")],
    constructs: &[
        ("while_expression", While),
        ("loop_expression", While),
        ("for_expression", For),
        ("if_expression", If),
        ("match_expression", Switch),
        ("break_expression", Break),
        ("continue_expression", Continue),
        ("return_expression", Return),
        ("struct_item", Class),
        ("closure_expression", Lambda),
        ("array_expression", List),
    ],
};

const JAVASCRIPT: Grammar = Grammar {
    extensions: &["js", "mjs", "cjs"],
    language: || tree_sitter_javascript::LANGUAGE.into(),
    starts_at_main: false,
    links_files: false,
    functions: &[
        "function_declaration",
        "generator_function_declaration",
        "method_definition",
        "function_expression",
        "arrow_function",
    ],
    calls: &[("call_expression", "function"), ("new_expression", "constructor")],
    imports: &["import_statement"],
    bindings: &[("variable_declarator", "name")],
    constructs: &[
        ("for_in_statement", For),
        ("yield_expression", Yield),
        ("arrow_function", Lambda),
        ("array", List),
        ("object", Dictionary),
        ("template_substitution", Interpolation),
    ],
};

static ALL: [&Grammar; 6] = [&PYTHON, &C, &CPP, &JAVA, &RUST, &JAVASCRIPT];

impl Grammar {
    pub fn of(file: &str) -> Option<&'static Self> {
        let extension = file.rsplit_once('.')?.1.to_lowercase();
        ALL.into_iter().find(|grammar| grammar.extensions.contains(&extension.as_str()))
    }

    pub fn is_python(&self) -> bool {
        self.is(&PYTHON)
    }

    pub fn is(&self, other: &Self) -> bool {
        self.extensions == other.extensions
    }

    pub fn parse(&self, text: &str) -> Tree {
        let mut parser = Parser::new();
        parser.set_language(&(self.language)()).expect("the tests load every grammar");
        parser.parse(text, None).expect("a parser with a language and no deadline gives a tree")
    }

    pub fn construct(&self, kind: &str) -> Option<Construct> {
        let mut known = self.constructs.iter().chain(SHARED);
        known.find(|(name, _)| *name == kind).map(|&(_, construct)| construct)
    }
}
