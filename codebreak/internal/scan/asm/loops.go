package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	pairsPerPass = 7  // replies are counted two to a byte
	nibbleRows   = 15 // rows that a nibble can count
	costOffset   = 48
)

func at(base, index reg.Register, offset int) operand.Mem {
	if index == nil {
		return operand.Mem{Base: base, Disp: offset}
	}
	return operand.Mem{Base: base, Index: index, Scale: 1, Disp: offset}
}

// zeros makes one accumulator for each vector of a row.
func (v isa) zeros() (parts []reg.VecVirtual) {
	for range rowBytes / v.bytes {
		parts = append(parts, v.zero())
	}
	return parts
}

func (v isa) replies() {
	v.begin("replies", "func(block, planes *[64]uint8, secrets *uint8, count, length int, win uint8)")
	block, planes, secret := param("block"), param("planes"), param("secrets")
	count, length := param("count"), param("length")
	win, triangle := v.spread(param("win")), v.lookup(triangles)

	build.Label("secret")
	bulls, common := v.zeros(), v.zeros()
	place := copyOf(length)
	build.Label("place")
	for half, sums := range [][]reg.VecVirtual{bulls, common} {
		plane := rowOffset(build.MOVBQZX, at(secret, place, 8*half-1))
		for i, sum := range sums {
			build.VPADDB(at(planes, plane, i*v.bytes), sum, sum)
		}
	}
	repeat("place", place)
	for i, reply := range common {
		build.VPSHUFB(reply, triangle, reply)
		build.VPADDB(bulls[i], reply, reply)
		build.VPMINUB(win, reply, reply)
		v.move(reply, at(block, nil, i*v.bytes))
	}
	build.ADDQ(operand.U8(16), secret)
	build.ADDQ(operand.U8(rowBytes), block)
	repeat("secret", count)
	v.end()
}

// tally counts fourteen replies, from first on, in the nibbles of seven
// registers, and moves them to memory before a nibble can overflow.
func (v isa) tally() {
	v.begin("tally", "func(counts, block *[64]uint8, rows *uint16, count int, first uint8)")
	counts, block := param("counts"), param("block")
	first := build.AllocLocal(v.bytes)
	v.move(v.spread(param("first")), first)
	nothing := v.zero()
	for offset := 0; offset < 2*pairsPerPass*rowBytes; offset += v.bytes {
		v.move(nothing, at(counts, nil, offset))
	}
	var tables []reg.VecVirtual
	for pair := range pairsPerPass {
		tables = append(tables, v.lookup(nibbles.Offset(16*pair)))
	}
	for part := 0; part < rowBytes; part += v.bytes {
		batchLabel, rowLabel := fmt.Sprint("batch", part), fmt.Sprint("row", part)
		row, left := param("rows"), param("count")
		build.Label(batchLabel)
		batch := build.GP64()
		build.MOVQ(operand.U32(nibbleRows), batch)
		build.CMPQ(left, batch)
		build.CMOVQLT(left, batch)
		build.SUBQ(batch, left)
		var sums []reg.VecVirtual
		for range pairsPerPass {
			sums = append(sums, v.zero())
		}

		build.Label(rowLabel)
		reply, scratch := v.vec(), v.vec()
		v.move(at(block, rowOffset(build.MOVWQZX, at(row, nil, 0)), part), reply)
		build.VPSUBB(first, reply, reply)
		build.VPMINUB(fifteens, reply, reply) // other passes' replies look up a zero
		for pair, sum := range sums {
			build.VPSHUFB(reply, tables[pair], scratch)
			build.VPADDB(scratch, sum, sum)
		}
		build.ADDQ(operand.U8(2), row)
		repeat(rowLabel, batch)

		for pair, sum := range sums {
			for nibble := range 2 {
				total := at(counts, nil, (2*pair+nibble)*rowBytes+part)
				if nibble == 1 {
					build.VPSRLW(operand.U8(4), sum, sum)
				}
				v.and(fifteens, sum, scratch)
				build.VPADDB(total, scratch, scratch)
				v.move(scratch, total)
			}
		}
		build.TESTQ(left, left)
		build.JNZ(operand.LabelRef(batchLabel))
	}
	v.end()
}

// fold writes a Summary: rows of gains, costs and worst sizes, then the squares.
func (v isa) fold() {
	v.begin("fold", "func(summary, counts *[64]uint8, replies int, second, third uint8) uint8")
	summary := param("summary")
	thresholds := []reg.VecVirtual{v.spread(param("second")), v.spread(param("third"))}
	one, offset, least := v.constant(1), v.constant(costOffset), v.constant(255)
	for part := 0; part < rowBytes; part += v.bytes {
		label := fmt.Sprint("reply", part)
		counts, left := param("counts"), param("replies")
		gain, over, worst := v.zero(), v.zero(), v.zero()
		squares := []reg.VecVirtual{v.zero(), v.zero()}
		size, scratch := v.vec(), v.vec()

		build.Label(label)
		v.move(at(counts, nil, part), size)
		build.VPMINUB(one, size, scratch)
		build.VPADDB(scratch, gain, gain)
		build.VPMAXUB(size, worst, worst)
		for _, threshold := range thresholds {
			build.VPSUBUSB(threshold, size, scratch)
			build.VPADDUSB(scratch, over, over)
		}
		for half, sum := range squares {
			build.VPMOVZXBW(at(counts, nil, part+half*v.bytes/2), scratch)
			build.VPMULLW(scratch, scratch, scratch)
			build.VPADDW(scratch, sum, sum)
		}
		build.ADDQ(operand.U8(rowBytes), counts)
		repeat(label, left)

		build.VPADDB(size, gain, gain) // the last reply is the win
		build.VPSUBB(gain, offset, scratch)
		build.VPADDUSB(scratch, over, over)
		build.VPMINUB(over, least, least)
		for row, result := range []reg.VecVirtual{gain, over, worst} {
			v.move(result, at(summary, nil, row*rowBytes+part))
		}
		for half, sum := range squares {
			v.move(sum, at(summary, nil, 3*rowBytes+2*part+half*v.bytes))
		}
	}
	v.returnExtreme(least, build.VPMINUB)
}

// gains gathers a bit for each reply seen, sixteen replies to a range, and counts the bits.
func (v isa) gains(name string, ranges int) {
	v.begin(name, "func(gains, table *[64]uint8, blocks, height int, rows *uint16, count int, bits *[4][16]uint8) uint8")
	gains, block, blocks, stride, bits := param("gains"), param("table"), param("blocks"), param("height"), param("bits")
	build.SHLQ(operand.U8(6), stride)
	most := v.zero()
	// VPSHUFB gives zero where the top bit is set: these shifts set it for
	// the replies of the other range.
	var shifts []reg.VecVirtual
	if ranges > 1 {
		shifts = []reg.VecVirtual{v.constant(0x70), v.constant(0xf0)}
	}

	build.Label("block")
	sums := v.zeros()
	for r := range ranges {
		label := fmt.Sprint("row", r)
		tables := []reg.VecVirtual{v.lookup(at(bits, nil, 32*r)), v.lookup(at(bits, nil, 32*r+16))}
		seen := [][]reg.VecVirtual{v.zeros(), v.zeros()}
		row, left := param("rows"), param("count")
		build.Label(label)
		offset := rowOffset(build.MOVWQZX, at(row, nil, 0))
		for i := range sums {
			reply, scratch := v.vec(), v.vec()
			v.move(at(block, offset, i*v.bytes), reply)
			if shifts != nil {
				build.VPADDB(shifts[r], reply, reply)
			}
			for half, table := range tables {
				build.VPSHUFB(reply, table, scratch)
				v.or(scratch, seen[half][i], seen[half][i])
			}
		}
		build.ADDQ(operand.U8(2), row)
		repeat(label, left)

		popcount, scratch := v.lookup(popcounts), v.vec()
		for _, masks := range seen {
			for i, mask := range masks {
				for nibble := range 2 {
					if nibble == 1 {
						build.VPSRLW(operand.U8(4), mask, mask)
					}
					v.and(fifteens, mask, scratch)
					build.VPSHUFB(scratch, popcount, scratch)
					build.VPADDB(scratch, sums[i], sums[i])
				}
			}
		}
	}
	for i, sum := range sums {
		v.move(sum, at(gains, nil, i*v.bytes))
		build.VPMAXUB(sum, most, most)
	}
	build.ADDQ(operand.U8(rowBytes), gains)
	build.ADDQ(stride, block)
	repeat("block", blocks)
	v.returnExtreme(most, build.VPMAXUB)
}
