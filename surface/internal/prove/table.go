package prove

import (
	"math/bits"
	"sync/atomic"
)

// key names a question. Which lines are alive, and which of their cells are
// empty, is all that matters: marks on dead lines do not tell positions apart.
type key struct {
	cells uint64 // exact
	lines uint64 // a hash of the lines, the depth and whose turn it is
}

// An entry is two words: data, and key.cells XOR data, so that a read torn by
// another thread's write fails the comparison. data is key.lines with its low
// byte replaced by the answer and the work that it took.
type entry struct{ check, data atomic.Uint64 }

const bucketSlots = 4

type table struct{ buckets [][bucketSlots]entry }

func newTable(bytes int64) *table {
	return &table{make([][bucketSlots]entry, max(bytes/(16*bucketSlots), 1))}
}

func (t *table) bucket(k key) *[bucketSlots]entry {
	index, _ := bits.Mul64(k.lines^mix(k.cells), uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) get(k key) (wins, found bool) {
	bucket := t.bucket(k)
	for i := range bucket {
		if data := bucket[i].data.Load(); data>>8 == k.lines>>8 && bucket[i].check.Load()^data == k.cells {
			return data&1 == 1, true
		}
	}
	return false, false
}

// put replaces the entry that took the least work.
func (t *table) put(k key, wins bool, nodes int64) {
	bucket, victim := t.bucket(k), 0
	for i := range bucket {
		if uint8(bucket[i].data.Load()) < uint8(bucket[victim].data.Load()) {
			victim = i
		}
	}
	data := k.lines&^0xff | uint64(bits.Len64(uint64(nodes))+1)<<1
	if wins {
		data |= 1
	}
	bucket[victim].data.Store(data)
	bucket[victim].check.Store(k.cells ^ data)
}
