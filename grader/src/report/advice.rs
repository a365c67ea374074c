//! One plain sentence for each of the ways a beginner's program usually stops.

use crate::types::{Crash, Ending, Limit};

const SHADOWED: &str = "Either a file of yours has the name of one of Python's modules, and needs \
                        another, or two of your files import each other.";

/// An error's kind, a piece of its message, and what it means. The first row that fits is taken.
#[rustfmt::skip]
const MEANINGS: &[(&str, &str, &str)] = &[
    ("SyntaxError", "never closed", "A bracket is opened on this line and never closed."),
    ("SyntaxError", "unexpected EOF", "The file ends while a bracket is still open."),
    ("SyntaxError", "unmatched", "This line closes a bracket that was never opened."),
    ("SyntaxError", "does not match", "A bracket is closed with a bracket of another kind."),
    ("SyntaxError", "string literal", "A piece of text is missing its closing quotation mark."),
    ("SyntaxError", "expected ':'", "This line needs a colon at its end."),
    ("SyntaxError", "call to 'print'", "In Python 3, print needs round brackets around what it shows."),
    ("SyntaxError", "'=='", "One equals sign stores a value, and it takes two to compare values."),
    ("SyntaxError", "invalid character", "This line has a character that Python cannot read, often a curly quote pasted from a document."),
    ("SyntaxError", "Non-UTF-8", "The file is not saved as UTF-8, so save it again with that encoding."),
    ("SyntaxError", "null bytes", "The file is not plain UTF-8 text, so save it again from your Python editor."),
    ("SyntaxError", "outside", "This statement belongs inside a function or loop, so check how far it is indented."),
    ("SyntaxError", "", "Python cannot read this line, so look here and just above for a missing bracket, quote, comma or colon."),
    ("IndentationError", "expected an indented", "The lines after one that ends in a colon must be indented further."),
    ("IndentationError", "", "This line does not line up with the other lines of its block."),
    ("TabError", "", "The indentation mixes tabs and spaces, so indent these lines again with spaces only."),
    ("NameError", "", "Python does not know this name, so check its spelling and that it is set or imported before this line runs."),
    ("UnboundLocalError", "", "The function uses this variable before it has given it a value."),
    ("TypeError", "returned non-string", "__str__ must return its text, and not print it."),
    ("TypeError", "NoneType", "A value here is None, which often comes from a function that has no return statement."),
    ("TypeError", "positional argument", "The function is called with a different number of values than its def line lists."),
    ("TypeError", "not callable", "Brackets follow something that is not a function, perhaps a variable that took a function's name."),
    ("TypeError", "concatenate str", "Text can only be joined to other text, so convert the other value first."),
    ("TypeError", "'str'", "Text is used where a number is needed: input() and sys.argv always give text until you convert it."),
    ("TypeError", "'float'", "A whole number is needed here, and / always gives a number with a decimal point."),
    ("TypeError", "", "A value on this line is of the wrong type for what is done with it."),
    ("ValueError", "invalid literal", "int() was given text that is not a whole number."),
    ("ValueError", "convert string to float", "float() was given text that is not a number."),
    ("ValueError", "unpack", "The number of names on the left is not the number of values on the right."),
    ("ValueError", "", "A function was given a value that it cannot work with."),
    ("IndexError", "", "This line asks for an item that is not there: positions start at 0 and stop one short of the length."),
    ("KeyError", "", "The dictionary has no entry with this key."),
    ("ZeroDivisionError", "", "This line divides by zero, so that case needs handling before the division."),
    ("AttributeError", "NoneType", "The value before the dot is None, which often comes from a function that has no return statement."),
    ("AttributeError", "partially initialized", SHADOWED),
    ("AttributeError", "module", "The module has nothing of this name, so check the spelling and that no file of yours is named like the module."),
    ("AttributeError", "", "The value before the dot has nothing of this name, so check the spelling and the value's type."),
    ("RecursionError", "", "A function keeps calling itself and does not stop soon enough."),
    ("OverflowError", "", "A number grew too large to be kept as a float."),
    ("EOFError", "", "The program asked for more input than there is."),
    ("FileNotFoundError", "", "There is no file of this name in the folder where the program runs."),
    ("ImportError", "partially initialized", SHADOWED),
    ("ImportError", "", "The module has nothing of this name, so check the spelling of the import."),
    ("ModuleNotFoundError", "", "Python cannot find this module, so check the spelling of the import."),
    ("SIGSEGV", "", "The program used memory that is not its own, often through a bad pointer or an index past the end of an array."),
    ("SIGFPE", "", "The program divided a whole number by zero."),
];

/// The same for an error in the grader's own call, which never reached a line of the program's.
#[rustfmt::skip]
const MISMATCHES: &[(&str, &str, &str)] = &[
    ("NameError", "", "The program defines nothing of this name, so check that it is spelt exactly as in the handout."),
    ("AttributeError", "NoneType", "Something that the program should have returned is None, so look for a missing return statement."),
    ("AttributeError", "", "The object has nothing of this name, so check that it is spelt exactly as in the handout."),
    ("TypeError", "takes no arguments", "The class has no __init__ method. That name has two underscores on each side."),
    ("TypeError", "argument", "The def line lists other parameters than this call gives, so compare it with the handout."),
];

pub fn advice(ending: &Ending) -> Option<&'static str> {
    match ending {
        Ending::Crashed(crash) => meaning(crash),
        Ending::Limit(Limit::Cpu) => {
            Some("Look for a loop that never ends, or for work that is done over and over.")
        }
        Ending::Limit(Limit::Output) => Some("Look for a loop that prints and never ends."),
        Ending::Limit(Limit::Memory) => Some("Look for a list or a text that never stops growing."),
        Ending::Limit(Limit::Deadlock) => Some("End each line and flush it before you read again."),
        Ending::NoFunction(_) => Some("Check that the name is spelt exactly as in the handout."),
        Ending::NoModule(_) => Some(
            "Check the spelling of the import. A module of your own must be in the same folder.",
        ),
        _ => None,
    }
}

fn meaning(crash: &Crash) -> Option<&'static str> {
    let fits = |(kind, piece, _): &&(&str, &str, &str)| {
        crash.kind == *kind && crash.message.contains(piece)
    };
    let mismatches = MISMATCHES.iter().filter(|_| crash.frames.is_empty());
    mismatches.chain(MEANINGS).find(fits).map(|(_, _, meaning)| *meaning)
}
