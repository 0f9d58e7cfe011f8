//! A baseline: a minimised graph of the words' sorted letters, the method of the Scrabble engine
//! wolges.
//!
//! A node's 32 bits are loaded together with the mask of its children's letters, and the walk goes
//! only to children that the rack can pay for. Since paths share their ends, a node also has the
//! number of alphagrams under its elder siblings, whose sum along a path leads to the words.

use std::collections::{BTreeMap, HashMap};

use crate::word_map::{pack, tile};
use crate::{Visit, bits_of};

const LETTERS: u32 = (1 << 26) - 1;
const ENDS_A_WORD: u32 = 1 << 26;

/// From the lowest: the mask in 27 bits, the first child in 19, and the alphagrams before it in 18.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node(u64);

impl Node {
    /// The bits above the mask are not cleared.
    fn mask(self) -> u32 {
        self.0 as u32
    }

    fn children(self) -> u32 {
        (self.0 >> 27) as u32 & ((1 << 19) - 1)
    }

    fn before(self) -> u32 {
        (self.0 >> 46) as u32
    }
}

pub struct AlphagramGraph {
    root: Node,
    nodes: Vec<Node>,
    /// Where each alphagram's words start in `text`, and the end.
    starts: Vec<u32>,
    text: Vec<u8>,
}

/// What is left of the rack, and who is told of words.
struct Walk<'a, V> {
    graph: &'a AlphagramGraph,
    counts: [u8; 32],
    visit: &'a mut V,
}

impl AlphagramGraph {
    pub fn new(words: &[&str]) -> Self {
        let mut racks: BTreeMap<Vec<u8>, Vec<u8>> = BTreeMap::new();
        for word in words {
            racks.entry(crate::sorted(word)).or_default().extend(word.bytes());
        }
        let (mut starts, mut text) = (vec![0], Vec::new());
        for words in racks.values() {
            text.extend(words);
            starts.push(text.len() as u32);
        }
        let alphagrams: Vec<&[u8]> = racks.keys().map(Vec::as_slice).collect();
        let mut nodes = Vec::new();
        let root = add(&alphagrams, 0, &mut nodes, &mut HashMap::new());
        assert!(nodes.len() < 1 << 19 && alphagrams.len() < 1 << 18);
        Self { root, nodes, starts, text }
    }

    #[inline(always)]
    fn child(&self, node: Node, letter: usize) -> Node {
        self.nodes[(node.children() + (node.mask() & ((1 << letter) - 1)).count_ones()) as usize]
    }

    #[inline(always)]
    fn read(&self, number: u32, length: usize, visit: &mut impl Visit) {
        let bounds = &self.starts[number as usize..number as usize + 2];
        let mut words = &self.text[bounds[0] as usize..bounds[1] as usize];
        while let Some((word, rest)) = words.split_at_checked(length) {
            visit.word(word);
            words = rest;
        }
    }

    #[inline(always)]
    pub fn anagrams(&self, letters: &str, visit: &mut impl Visit) {
        let mut rack = pack(letters);
        let (mut node, mut number) = (self.root, 0);
        for _ in 0..letters.len() {
            let letter = rack.trailing_zeros() as usize / 4 % 32;
            if node.mask() >> letter & 1 == 0 {
                return;
            }
            rack -= tile(letter);
            node = self.child(node, letter);
            number += node.before();
        }
        if node.mask() & ENDS_A_WORD != 0 {
            self.read(number, letters.len(), visit);
        }
    }

    #[inline(always)]
    pub fn within(&self, tiles: &str, visit: &mut impl Visit) {
        let (counts, present) = crate::count(tiles);
        let mut walk = Walk { graph: self, counts, visit };
        #[allow(unsafe_code, reason = "`main` has found that the processor has these")]
        unsafe {
            walk.below(self.root, 0, 1, present, counts[26].into());
        }
    }
}

impl<V: Visit> Walk<'_, V> {
    /// # Safety
    /// An x86-64 processor must have the instructions named here.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,popcnt"))]
    #[allow(unsafe_code, reason = "it is compiled for instructions that the caller checks")]
    unsafe fn below(&mut self, node: Node, number: u32, length: usize, present: u32, blanks: u32) {
        let playable = |present, blanks| if blanks > 0 { LETTERS } else { present };
        for letter in bits_of(node.mask() & playable(present, blanks)) {
            let child = self.graph.child(node, letter);
            let number = number + child.before();
            if child.mask() & ENDS_A_WORD != 0 {
                self.graph.read(number, length, self.visit);
            }
            let (count, tiles) = (self.counts[letter], present >> letter & 1);
            let present = present & !(u32::from(count == 1) << letter);
            let blanks = blanks + tiles - 1;
            if child.mask() & playable(present, blanks) != 0 {
                self.counts[letter] = count - tiles as u8;
                unsafe { self.below(child, number, length + 1, present, blanks) };
                self.counts[letter] = count;
            }
        }
    }
}

/// The node for sorted alphagrams that share `depth` letters. Equal lists of children are kept once.
fn add(
    alphagrams: &[&[u8]],
    depth: usize,
    nodes: &mut Vec<Node>,
    known: &mut HashMap<Vec<Node>, u32>,
) -> Node {
    let mut before = usize::from(alphagrams[0].len() == depth);
    let (mut mask, mut children) = (before as u32 * ENDS_A_WORD, Vec::new());
    for group in alphagrams[before..].chunk_by(|a, b| a[depth] == b[depth]) {
        mask |= 1 << (group[0][depth] - b'a');
        children.push(Node(add(group, depth + 1, nodes, known).0 | (before as u64) << 46));
        before += group.len();
    }
    let children = *known.entry(children).or_insert_with_key(|children| {
        nodes.extend(children);
        (nodes.len() - children.len()) as u32
    });
    Node(u64::from(mask) | u64::from(children) << 27)
}
