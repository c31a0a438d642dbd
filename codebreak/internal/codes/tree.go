package codes

// Tree is a strategy: a guess, and a subtree for each reply that can follow.
type Tree struct {
	Guess ID
	// Wins says that the guess is one of the candidates here.
	Wins bool
	// Next is indexed by reply. It is nil when nothing follows.
	Next []*Tree
	// Total is the sum of guesses over the candidates; Depth, the longest game.
	Total, Depth int
}

// Grow makes the tree that plays guess on set and asks follow for each group.
func (s *Space) Grow(guess ID, set []ID, follow func(group []ID) *Tree) *Tree {
	tree := &Tree{Guess: guess, Total: len(set), Depth: 1}
	if len(set) == 1 && set[0] == guess {
		tree.Wins = true
		return tree
	}
	tree.Next = make([]*Tree, s.Win())
	for reply, group := range s.Split(guess, set) {
		switch {
		case len(group) == 0:
		case reply == s.Win():
			tree.Wins = true
		default:
			child := follow(group)
			if child == nil {
				return nil
			}
			tree.Next[reply] = child
			tree.Total += child.Total
			tree.Depth = max(tree.Depth, child.Depth+1)
		}
	}
	return tree
}
