/// What everyone saw of the last few turns. No rule reads it, but a computer guesses at the hands from it.
///
/// It is no part of a position's data, so two positions that differ in nothing else are equal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recent<T>(pub T);

impl<T> PartialEq for Recent<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Recent<T> {}
