//! Every way to fill a small gap, as a graph in which each gap is solved once.

use rustc_hash::FxHashMap;

use super::puzzle::{Gap, Piece, Puzzle};

/// Past this many edges and gaps the graph starts afresh, which bounds its memory.
const CAPACITY: usize = 1 << 20;

/// A gap's edges. One that has none is either filled, or cannot be.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    start: u32,
    end: u32,
}

/// A piece that leads to at least one phrase.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) first_word: u32,
    pub(super) end_word: u32,
    pub(super) next: Node,
}

impl Node {
    pub(super) fn is_end(self) -> bool {
        self.start == self.end
    }
}

#[derive(Default)]
pub(super) struct Graph {
    edges: Vec<Edge>,
    solved: FxHashMap<Gap, Node>,
    /// The edges of the nodes that are being built, innermost last.
    pending: Vec<Edge>,
}

impl Graph {
    pub(super) fn edges(&self, node: Node) -> &[Edge] {
        &self.edges[node.start as usize..node.end as usize]
    }

    /// None if the gap cannot be filled. Nodes given earlier are no longer valid.
    pub(super) fn solve(&mut self, puzzle: &Puzzle, gap: Gap, pieces: &[Piece]) -> Option<Node> {
        if self.edges.len() + self.solved.len() > CAPACITY {
            self.edges.clear();
            self.solved.clear();
        }
        self.node(puzzle, gap, pieces)
    }

    #[inline]
    fn node(&mut self, puzzle: &Puzzle, gap: Gap, pieces: &[Piece]) -> Option<Node> {
        if gap.bag == 0 {
            return Some(Node::default());
        }
        if gap.words <= 1 {
            let &Piece { first_word, end_word, .. } =
                puzzle.filler(gap).filter(|_| gap.words == 1)?;
            self.edges.push(Edge { first_word, end_word, next: Node::default() });
            return Some(Node { start: self.edges.len() as u32 - 1, end: self.edges.len() as u32 });
        }
        let known = self.solved.get(&gap).copied();
        Some(known.unwrap_or_else(|| self.build(puzzle, gap, pieces))).filter(|node| !node.is_end())
    }

    fn build(&mut self, puzzle: &Puzzle, gap: Gap, pieces: &[Piece]) -> Node {
        // The last word is looked up, so the one before it need not narrow the pieces for it.
        let narrowed = (gap.words > 2).then(|| puzzle.narrow(pieces, gap));
        let pieces = narrowed.as_deref().unwrap_or(pieces);
        let mark = self.pending.len();
        for piece in puzzle.branches(pieces, gap).iter().filter(|piece| puzzle.fits(piece, gap)) {
            if let Some(next) =
                puzzle.after(gap, piece).and_then(|rest| self.node(puzzle, rest, pieces))
            {
                self.pending.push(Edge {
                    first_word: piece.first_word,
                    end_word: piece.end_word,
                    next,
                });
            }
        }
        let start = self.edges.len() as u32;
        self.edges.extend(self.pending.drain(mark..));
        let node = Node { start, end: self.edges.len() as u32 };
        self.solved.insert(gap, node);
        node
    }
}
