//! Sorting for code whose speed does not matter. The standard library's sort is compiled anew for
//! each use, at some 2 kB of a device's download.

use std::cmp::Ordering;

/// As `slice::sort_by_key`: equal items keep their order.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let swaps = swaps(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    swaps.into_iter().enumerate().for_each(|(place, from)| items.swap(place, from));
}

/// As `collect`, which would sort for a `BTreeMap` or a `BTreeSet`.
pub(crate) fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

/// For each place in turn, where its item is after the swaps before it.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    for place in 0..count {
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}

#[test]
fn it_sorts_as_the_standard_library_does() {
    for count in 0..200 {
        let mut ours: Vec<u64> = (count..2 * count).map(super::raw::mix).collect();
        let mut theirs = ours.clone();
        sort_by_key(&mut ours, |it| it % 17);
        theirs.sort_by_key(|it| it % 17);
        assert_eq!(ours, theirs);
    }
}
