use std::collections::VecDeque;

/// Fills each sample that is not a number, from the rim inward, with the mean of its known neighbours. Gives how many it filled.
pub fn fill_voids(samples: &mut [f32], width: usize) -> usize {
    let length = samples.len();
    let neighbours = |index: usize| {
        let x = index % width;
        [
            (x > 0, index.wrapping_sub(1)),
            (x + 1 < width, index + 1),
            (index >= width, index.wrapping_sub(width)),
            (index + width < length, index + width),
        ]
        .into_iter()
        .filter_map(|(exists, index)| exists.then_some(index))
    };
    let on_rim =
        |index: &usize| samples[*index].is_nan() && neighbours(*index).any(|other| !samples[other].is_nan());
    let (mut rim, mut filled) = (VecDeque::from_iter((0..length).filter(on_rim)), 0);
    while let Some(index) = rim.pop_front() {
        if samples[index].is_nan() {
            let known =
                || neighbours(index).map(|other| f64::from(samples[other])).filter(|value| !value.is_nan());
            samples[index] = (known().sum::<f64>() / known().count() as f64) as f32;
            filled += 1;
            rim.extend(neighbours(index).filter(|other| samples[*other].is_nan()));
        }
    }
    filled
}
