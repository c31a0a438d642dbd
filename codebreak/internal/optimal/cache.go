package optimal

import (
	"math/bits"
	"sync/atomic"
)

// key names a set of candidates and a depth: the XOR of 128 random bits for each.
type key struct{ a, b uint64 }

func (k key) xor(o key) key { return key{k.a ^ o.a, k.b ^ o.b} }

// randomKey is the SplitMix64 sequence, so that keys are the same in every run.
func randomKey(index uint64) key {
	mix := func(z uint64) uint64 {
		z *= 0x9e3779b97f4a7c15
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		return z ^ z>>31
	}
	return key{mix(2*index + 1), mix(2*index + 2)}
}

// proof says how a bound was reached. A later value says more.
type proof uint8

const (
	counted proof = iota // from the set's size
	peeked               // from a scan of the guesses, or a search that fell short
	exact
)

// known is a lower bound on a set's total.
type known struct {
	total int
	proof proof
}

// An entry is two words: data, and key.a XOR data, so that a read torn by
// another thread's write fails the comparison and no lock is needed. data has
// the total in 22 bits, the proof in 2, and the low 40 bits of key.b. The rest
// of key.b picks the bucket.
type entry struct{ check, data atomic.Uint64 }

const (
	entryBytes  = 16
	bucketSlots = 4 // one cache line
	keyShift    = 24
	proofShift  = 22
)

type cache struct{ buckets [][bucketSlots]entry }

func newCache(bytes int64) *cache {
	return &cache{make([][bucketSlots]entry, max(bytes/(entryBytes*bucketSlots), 1))}
}

func (c *cache) bucket(k key) *[bucketSlots]entry {
	index, _ := bits.Mul64(k.b, uint64(len(c.buckets)))
	return &c.buckets[index]
}

func (e *entry) holds(k key) (data uint64, ok bool) {
	data = e.data.Load()
	return data, e.check.Load()^data == k.a && data>>keyShift == k.b<<keyShift>>keyShift
}

func unpack(data uint64) known {
	return known{int(data & Infinite), proof(data >> proofShift & 3)}
}

func (c *cache) get(k key) (known, bool) {
	bucket := c.bucket(k)
	for i := range bucket {
		if data, ok := bucket[i].holds(k); ok {
			return unpack(data), true
		}
	}
	return known{}, false
}

// put keeps the stronger of two bounds for one set. In a full bucket the least
// total gives way, as it is the cheapest to find again.
func (c *cache) put(k key, bound known) {
	bucket := c.bucket(k)
	victim, least := 0, Infinite+1
	for i := range bucket {
		data, ok := bucket[i].holds(k)
		old := unpack(data)
		if ok {
			if old.proof == exact || old.total > bound.total {
				return
			}
			victim = i
			break
		}
		if old.total < least {
			victim, least = i, old.total
		}
	}
	data := k.b<<keyShift | uint64(bound.proof)<<proofShift | uint64(bound.total)
	bucket[victim].data.Store(data)
	bucket[victim].check.Store(k.a ^ data)
}
