//! The checks that a solution's pictures suggest.

use toml_edit::Array;

use super::suggest::Expectations;
use super::take::Take;

/// A drawing that differs goes to a person, since one solution cannot say what the handout leaves
/// free. A plot's looks are always free.
pub fn keys(takes: &[Take]) -> Expectations {
    let pictures = || takes.iter().flat_map(|take| &take.transcript.pictures);
    let charts = || pictures().filter_map(|it| it.plot()).flat_map(|plot| &plot.charts);
    if charts().next().is_none() || pictures().any(|it| it.drawing().is_some()) {
        return pictures().next().map(|_| ("picture", true.into())).into_iter().collect();
    }
    let is_labelled = charts().any(|it| {
        let mut labels = [&it.title, &it.x_label, &it.y_label].into_iter().chain(&it.legend);
        labels.any(|label| !label.is_empty())
    });
    let aspects = ["kind", "data"].into_iter().chain(is_labelled.then_some("labels"));
    vec![("plot", aspects.collect::<Array>().into())]
}
