package codes

// A reply's index orders replies by bulls plus cows, then by bulls. All bulls
// but one with one cow cannot happen, so the winning reply takes that index
// and is the last.

// Replies is the number of reply indexes.
func (s *Space) Replies() int { return (s.Length+1)*(s.Length+2)/2 - 1 }

// Win is the index of the winning reply.
func (s *Space) Win() int { return s.Replies() - 1 }

// Unpack turns a reply's index into bulls and cows.
func (s *Space) Unpack(reply int) (bulls, cows int) {
	if reply == s.Win() {
		return s.Length, 0
	}
	common := 0
	for reply > common {
		common++
		reply -= common
	}
	return reply, common - reply
}

// Reply is the index of the reply that either code gives to the other.
func (s *Space) Reply(a, b ID) int {
	x, y := &s.Features[a], &s.Features[b]
	var held [4]uint64
	for _, feature := range x.Occurrences[:s.Length] {
		held[feature>>6] |= 1 << (feature & 63)
	}
	bulls, common := 0, 0
	for place, feature := range y.Occurrences[:s.Length] {
		common += int(held[feature>>6] >> (feature & 63) & 1)
		if x.Places[place] == y.Places[place] {
			bulls++
		}
	}
	return min(common*(common+1)/2+bulls, s.Win())
}

// Split sorts secrets into one group for each reply to guess.
func (s *Space) Split(guess ID, secrets []ID) [][]ID {
	replies := make([]uint8, len(secrets))
	var sizes [MaxReplies]int
	for i, secret := range secrets {
		replies[i] = uint8(s.Reply(guess, secret))
		sizes[replies[i]]++
	}
	groups := make([][]ID, s.Replies())
	room := make([]ID, len(secrets))
	for reply := range groups {
		groups[reply], room = room[:0:sizes[reply]], room[sizes[reply]:]
	}
	for i, secret := range secrets {
		groups[replies[i]] = append(groups[replies[i]], secret)
	}
	return groups
}
