//! matplotlib's figures. It takes seconds to load, so the judge's own tests have the finer cases.

use super::{assert_verdicts, lab};

const OPENING: &str = "import matplotlib.pyplot as plt
days, rain = ['Mon', 'Tue', 'Wed'], [3, 11, 7]
def label(): plt.title('Rain this week'); plt.ylabel('Rain (mm)')";

#[test]
#[ignore = "needs a Python with matplotlib"]
fn matplotlib_figures_are_kept_whether_shown_saved_or_neither() {
    let others = "plt.plot(rain); plt.show(); plt.pie(rain); plt.show(); plt.scatter(rain, rain)";
    let workspace =
        lab(&format!("{OPENING}\nplt.bar(days, rain); label(); plt.show()\n{others}\n"));
    assert!(workspace.read("lab/rubric.toml").contains(r#"plot = ["kind", "data", "labels"]"#));
    let right = "import matplotlib; matplotlib.use('TkAgg'); figure, axes = plt.subplots(2, 2)
for day, mm in zip(days[::-1], rain[::-1]): axes[0, 0].bar(day, mm)
axes[0, 0].set(title='Rainfall', ylabel='mm'); axes[0, 1].plot([0, 1, 2], rain, 'o--r')
axes[1, 0].pie(rain, shadow=True); axes[1, 1].plot(rain, rain, 'x')
figure.savefig('a.svg', dpi=20); plt.close()";
    // The labels come after `show`, and so go to the next figure.
    let late = format!("plt.bar(days, rain); plt.show(); label(); {others}");
    let cases = [(right, "pass"), (&late, "fail: Its plot has no title")];
    assert_verdicts(&workspace, "first", OPENING, &cases);
    assert_eq!(workspace.read("out/feedback/s01.html").matches("png;base64,").count(), 8);
}
