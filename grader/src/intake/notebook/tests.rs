use proptest::prelude::*;
use serde_json::json;

use super::*;

fn python(cell: &str) -> String {
    Code::of(cell).lines.join("\n").replace("# %% set aside:", "#")
}

fn script(saved: serde_json::Value) -> Result<String> {
    Notebook::read(saved.to_string().as_bytes()).map(|it| it.script)
}

#[test]
fn what_only_ipython_knows_is_set_aside() {
    for (cell, wanted) in [
        ("%matplotlib inline\nx = 1", "# %matplotlib inline\nx = 1"),
        ("if x:\n    !echo it's (\ny?", "if x:\n    pass  # !echo it's (\n# y?"),
        ("!pip install a \\\n  b\nx", "# !pip install a \\\n#   b\nx"),
        ("pip install numpy", "# pip install numpy"),
        ("cd work", "# cd work"),
        ("??math.sin", "# ??math.sin"),
        ("names = !ls", "names = []  # names = !ls"),
        ("%time x = f(1)\ny = %time f(2)", "x = f(1)\ny = f(2)"),
        ("%run tools.py", "from tools import *"),
        ("\n%%time\nx = 1", "\n# %%time\nx = 1"),
        ("%%bash\necho hi", "# %%bash\n# echo hi"),
        ("  if x:\n      y = 1", "if x:\n    y = 1"),
        (">>> if x:\n...     y = 1", "if x:\n    y = 1"),
    ] {
        assert_eq!(python(cell), wanted);
    }
}

#[test]
fn python_that_looks_like_a_magic_is_kept() {
    for cell in [
        "x = (7\n  % 2)",
        "x = 7 \\\n  % 2",
        "if (a\n    != b): pass",
        "s = '''\n%d left\n!\nReady?\n'''",
        "s = \"\\\"(\"  # why?",
        "ls = [1]",
        "x %= 2",
        "print('a = %d' % 1)",
    ] {
        assert_eq!(python(cell), cell);
    }
}

#[test]
fn a_cell_may_write_a_file_only_beside_the_notebook() {
    let written = |name: &str| Code::of(&format!("%%writefile {name}\nx = 1")).written;
    assert_eq!(written("tools.py"), Some(("tools.py".to_owned(), "x = 1\n".to_owned())));
    assert_eq!([written("../tools.py"), written("/tools.py")], [None, None]);
}

#[test]
fn each_editors_way_of_saving_gives_the_same_script() {
    let output = json!([{"output_type": "stream", "text": ["42\n"]}]);
    let code = json!({"cell_type": "code", "source": ["x = 1\r\n", "x"], "outputs": output});
    let text = json!({"cell_type": "markdown", "source": "Hi ![](data:image/png;base64,iVBO+/=)"});
    let old = json!({"cell_type": "code", "input": ["x = 1", "x"], "language": "python"});
    for saved in [
        json!({"cells": [text, code], "metadata": {"language_info": {"name": "python"}}}),
        json!({"nbformat": 4, "metadata": {"kernelspec": {"name": "python3"}}, "cells": [text, code]}),
        json!({"nbformat": 3, "worksheets": [{"cells": [text, old]}]}),
    ] {
        let script = script(saved).unwrap();
        assert_eq!(
            script,
            "# %% notebook\n\n# %% cell 1\n# Hi ![](...)\n\n# %% cell 2\nx = 1\nx\n\n"
        );
        assert_eq!(cells::place(script.as_bytes(), 8).unwrap(), "cell 2, line 2");
    }
}

#[test]
fn a_notebook_that_cannot_be_run_says_why() {
    let refusal = |saved| script(saved).unwrap_err().to_string();
    let in_r = json!({"cells": [], "metadata": {"kernelspec": {"language": "R"}}});
    assert!(refusal(in_r).contains("is in R"));
    assert!(refusal(json!({"nbformat": 4})).contains("no list of cells"));
    assert!(refusal(json!({"cells": [7]})).contains("damaged at line 1"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_line_of_a_cell_gives_one_line(cell in "(%|%%time|!|\\?|'|'''|\\(|\\)|\\\\|\n| |é|x|=|#){0,30}") {
        let lines = Code::of(&cell).lines;
        prop_assert_eq!(lines.len(), cell.lines().count());
        prop_assert!(lines.iter().all(|line| !line.contains('\n')));
    }
}
